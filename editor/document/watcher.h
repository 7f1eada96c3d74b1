/* Watches a campaign's folder. Once a burst of changes has settled, it reads and parses them on a thread, and
 * holds them until they are taken. With nothing changing, it does nothing. */
#pragma once

#include "document/reload.h"

typedef struct ExWatcher ExWatcher;

typedef struct {
    GPtrArray *arrivals; /* ExArrival */
    GPtrArray *media; /* the paths of pictures, sounds and scripts in use that have changed, come or gone */
} ExDiskNews;

void ex_news_free(ExDiskNews *news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExDiskNews, ex_news_free)

typedef void (*ExWatcherReady)(gpointer data);

/* @ready is called whenever there is news to take. */
ExWatcher *ex_watcher_new(ExDocument *document, ExWatcherReady ready, gpointer data);
void ex_watcher_free(ExWatcher *watcher);

/* NULL if there is none, or if more is on its way. */
ExDiskNews *ex_watcher_take_news(ExWatcher *watcher);

/* Call this after reloading, for anything found meanwhile was compared with the campaign as it was. */
void ex_watcher_look_again(ExWatcher *watcher);

/* Whether it has looked at all that it has heard of. */
bool ex_watcher_is_at_rest(const ExWatcher *watcher);
