promise_sources += files('collection.c')
