caravan_sources = files('cave.c', 'collection.c', 'goods.c', 'places.c', 'town.c', 'townsfolk.c')
