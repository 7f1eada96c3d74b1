#include "document/watcher.h"

#include "document/scan.h"
#include "document/snapshots.h"

#include <gio/gio.h>

enum {
    QUIET_MS = 400,
    EVENT_INTERVAL_MS = 100,
    /* A folder that never comes to rest is looked at all the same. */
    LONGEST_BURST_SECONDS = 10
};

struct ExWatcher {
    ExDocument *document;
    ExWatcherReady ready;
    gpointer data;
    GHashTable *monitors; /* by their folders */
    GHashTable *stamps;   /* as the last scan found them; NULL before the first */
    GPtrArray *arrivals;  /* these two have yet to be taken */
    GPtrArray *media;
    GCancellable *scanning;
    guint timer;
    gint64 burst_start_us; /* 0 between bursts */
};

static GPtrArray *paths_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void ex_news_free(ExDiskNews *news)
{
    g_ptr_array_unref(news->arrivals);
    g_ptr_array_unref(news->media);
    g_free(news);
}

static void stop_scanning(ExWatcher *watcher)
{
    g_cancellable_cancel(watcher->scanning);
    g_clear_object(&watcher->scanning);
    g_clear_handle_id(&watcher->timer, g_source_remove);
}

static gboolean start_scanning(gpointer data);

void ex_watcher_look_again(ExWatcher *watcher)
{
    stop_scanning(watcher);
    g_clear_pointer(&watcher->arrivals, g_ptr_array_unref);
    watcher->timer = g_timeout_add(QUIET_MS, start_scanning, watcher);
}

static void on_event(ExWatcher *watcher, GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    const gint64 now = g_get_monotonic_time();

    if (name[0] == '.')
        return;
    if (watcher->burst_start_us == 0)
        watcher->burst_start_us = now;
    if (now - watcher->burst_start_us < (gint64)LONGEST_BURST_SECONDS * G_USEC_PER_SEC)
        ex_watcher_look_again(watcher);
    else if (!watcher->timer)
        watcher->timer = g_timeout_add(QUIET_MS, start_scanning, watcher);
}

static void monitor_free(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static gboolean is_not_among(gpointer folder, gpointer monitor, gpointer folders)
{
    return !g_hash_table_contains(folders, folder);
}

/* Returns whether any folder is new: files may have come into it since the scan. */
static bool watch_folders(ExWatcher *watcher, GHashTable *folders)
{
    g_autofree const char **paths = (const char **)g_hash_table_get_keys_as_array(folders, NULL);
    bool has_new = false;

    g_hash_table_foreach_remove(watcher->monitors, is_not_among, folders);
    for (const char **path = paths; *path; path++) {
        if (g_hash_table_contains(watcher->monitors, *path))
            continue;

        g_autoptr(GFile) folder = g_file_new_for_path(*path);
        GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_file_monitor_set_rate_limit(monitor, EVENT_INTERVAL_MS);
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), watcher);
        g_hash_table_insert(watcher->monitors, g_strdup(*path), monitor);
        has_new = true;
    }
    return has_new;
}

static void on_scanned(GObject *source, GAsyncResult *result, gpointer data)
{
    ExWatcher *watcher = data;
    ExScan *scan = g_task_get_task_data(G_TASK(result));

    /* The watcher may be gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    g_clear_object(&watcher->scanning);
    g_clear_pointer(&watcher->stamps, g_hash_table_unref);
    watcher->stamps = g_hash_table_ref(scan->stamps);
    for (guint i = 0; i < scan->media->len; i++) {
        if (!g_ptr_array_find_with_equal_func(watcher->media, scan->media->pdata[i], g_str_equal, NULL))
            g_ptr_array_add(watcher->media, g_strdup(scan->media->pdata[i]));
    }
    if (watch_folders(watcher, scan->folders)) {
        ex_watcher_look_again(watcher);
        return;
    }
    watcher->burst_start_us = 0;
    g_clear_pointer(&watcher->arrivals, g_ptr_array_unref);
    watcher->arrivals = g_steal_pointer(&scan->arrivals);
    if (watcher->arrivals->len > 0 || watcher->media->len > 0)
        watcher->ready(watcher->data);
}

static void scan_on_thread(GTask *task, gpointer source, gpointer scan, GCancellable *cancellable)
{
    ex_scan_run(scan);
    g_task_return_boolean(task, TRUE);
}

static gboolean start_scanning(gpointer data)
{
    ExWatcher *watcher = data;

    if (watcher->scanning)
        return G_SOURCE_CONTINUE;
    watcher->timer = 0;
    watcher->scanning = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, watcher->scanning, on_scanned, watcher);
    g_task_set_task_data(task, ex_scan_new(ex_document_snapshot(watcher->document), watcher->stamps),
                         (GDestroyNotify)ex_scan_free);
    g_task_run_in_thread(task, scan_on_thread);
    return G_SOURCE_REMOVE;
}

ExWatcher *ex_watcher_new(ExDocument *document, ExWatcherReady ready, gpointer data)
{
    ExWatcher *watcher = g_new(ExWatcher, 1);

    *watcher = (ExWatcher){g_object_ref(document), ready, data,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free),
                           .media = paths_new()};
    start_scanning(watcher);
    return watcher;
}

void ex_watcher_free(ExWatcher *watcher)
{
    stop_scanning(watcher);
    g_hash_table_unref(watcher->monitors);
    g_clear_pointer(&watcher->stamps, g_hash_table_unref);
    g_clear_pointer(&watcher->arrivals, g_ptr_array_unref);
    g_ptr_array_unref(watcher->media);
    g_object_unref(watcher->document);
    g_free(watcher);
}

ExDiskNews *ex_watcher_take_news(ExWatcher *watcher)
{
    if (!watcher->arrivals || (watcher->arrivals->len == 0 && watcher->media->len == 0))
        return NULL;

    ExDiskNews *news = g_new(ExDiskNews, 1);
    *news = (ExDiskNews){g_steal_pointer(&watcher->arrivals), watcher->media};
    watcher->media = paths_new();
    return news;
}

bool ex_watcher_is_at_rest(const ExWatcher *watcher)
{
    return !watcher->timer && !watcher->scanning;
}
