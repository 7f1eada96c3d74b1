pride_sources = files('collection.c', 'finds.c', 'lion-head.c', 'lions.c', 'prey.c', 'savanna.c', 'views.c')
