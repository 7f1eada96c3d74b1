#include "modes/log.h"

#include <string.h>

enum {
    LONGEST_ENTRY = 8000,
    /* Laying text out takes time, so the entries that wait are bounded by their size too. */
    MOST_BYTES = 40000
};

#define LOG_KEY "ex-log"

struct _ExLog { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    GMutex lock;
    GQueue entries;
    size_t n_bytes;
    guint n_dropped;
    guint idle;
};

G_DEFINE_FINAL_TYPE(ExLog, ex_log, G_TYPE_OBJECT)

static void entry_free(gpointer data)
{
    ExLogEntry *entry = data;

    g_free(entry->text);
    g_free(entry->address);
    g_free(entry);
}

static gboolean announce(gpointer data)
{
    ExLog *self = data;

    g_mutex_lock(&self->lock);
    self->idle = 0;
    g_mutex_unlock(&self->lock);
    g_signal_emit_by_name(self, "changed");
    return G_SOURCE_REMOVE;
}

void ex_log_add(ExLog *self, ExLogKind kind, const char *text, const char *address)
{
    const size_t length = strlen(text);
    g_autofree char *start = g_utf8_make_valid(text, (gssize)MIN(length, LONGEST_ENTRY));
    ExLogEntry *entry = g_new(ExLogEntry, 1);

    *entry =
        (ExLogEntry){kind, g_strconcat(start, length > LONGEST_ENTRY ? "…" : "", NULL), g_strdup(address)};
    g_mutex_lock(&self->lock);
    g_queue_push_tail(&self->entries, entry);
    self->n_bytes += strlen(entry->text);
    while (self->entries.length > EX_LOG_MOST_LINES / 2 || self->n_bytes > MOST_BYTES) {
        ExLogEntry *oldest = g_queue_pop_head(&self->entries);

        self->n_bytes -= strlen(oldest->text);
        self->n_dropped++;
        entry_free(oldest);
    }
    /* A game that takes every frame leaves no time for a lower priority. */
    if (!self->idle)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, announce, self, NULL);
    g_mutex_unlock(&self->lock);
}

void ex_log_print(const char *line, gpointer log)
{
    ex_log_add(log, EX_LOG_PRINTED, line, NULL);
}

GPtrArray *ex_log_take(ExLog *self)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(entry_free);

    g_mutex_lock(&self->lock);
    if (self->n_dropped > 0) {
        ExLogEntry *gap = g_new(ExLogEntry, 1);

        *gap = (ExLogEntry){
            EX_LOG_MESSAGE,
            g_strdup_printf(ngettext("(%u line is left out)", "(%u lines are left out)", self->n_dropped),
                            self->n_dropped)};
        g_ptr_array_add(entries, gap);
    }
    while (self->entries.length > 0)
        g_ptr_array_add(entries, g_queue_pop_head(&self->entries));
    self->n_bytes = 0;
    self->n_dropped = 0;
    g_mutex_unlock(&self->lock);
    return entries;
}

static void on_message(ExLog *self, const char *message)
{
    ex_log_add(self, EX_LOG_MESSAGE, message, NULL);
}

static void ex_log_finalize(GObject *object)
{
    ExLog *self = EX_LOG(object);

    g_clear_handle_id(&self->idle, g_source_remove);
    g_queue_clear_full(&self->entries, entry_free);
    g_mutex_clear(&self->lock);
    G_OBJECT_CLASS(ex_log_parent_class)->finalize(object);
}

static void ex_log_class_init(ExLogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_log_finalize;
    g_signal_new("changed", EX_TYPE_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_log_init(ExLog *self)
{
    g_mutex_init(&self->lock);
}

ExLog *ex_editor_get_log(ExEditor *editor)
{
    ExLog *self = g_object_get_data(G_OBJECT(editor), LOG_KEY);

    if (self)
        return self;
    self = g_object_new(EX_TYPE_LOG, NULL);
    g_object_set_data_full(G_OBJECT(editor), LOG_KEY, self, g_object_unref);
    g_signal_connect_object(editor, "message", G_CALLBACK(on_message), self, G_CONNECT_SWAPPED);
    return self;
}
