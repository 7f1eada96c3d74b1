promise_sources += files('collection.c', 'loom.c')
