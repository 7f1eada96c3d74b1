caravan_sources = files('collection.c', 'goods.c', 'places.c', 'town.c', 'townsfolk.c')
