#include "document/autosave.h"

#include "document/snapshots.h"

/* One writing, which has the copy to itself while it runs. */
typedef struct {
    ExCampaign *snapshot;
    ExRecovery *recovery;
    GThread *thread;
    GSource *ended;
    GError *error;
} Writing;

struct ExAutosave {
    ExDocument *document;
    guint delay_ms;
    ExAutosaveFailed failed;
    gpointer data;
    ExRecovery *recovery; /* NULL if there is no copy, or if it is being written */
    Writing *writing;
    guint timer;
    bool is_failing;
};

static gpointer write_on_thread(gpointer data)
{
    Writing *writing = data;

    if (!writing->recovery)
        writing->recovery = ex_recovery_new(ex_store_get_root(writing->snapshot->store), &writing->error);
    if (writing->recovery)
        ex_recovery_write(writing->recovery, writing->snapshot, &writing->error);
    ex_campaign_free(writing->snapshot);
    g_source_attach(writing->ended, NULL);
    return NULL;
}

/* Waits for the thread, if there is one, and returns its error. */
static GError *conclude(ExAutosave *autosave)
{
    g_autofree Writing *writing = g_steal_pointer(&autosave->writing);

    if (!writing)
        return NULL;
    g_thread_join(writing->thread);
    g_source_destroy(writing->ended);
    g_source_unref(writing->ended);
    autosave->recovery = writing->recovery;
    return writing->error;
}

static void delete_copy(ExAutosave *autosave)
{
    g_autoptr(GError) ignored = conclude(autosave);

    g_clear_handle_id(&autosave->timer, g_source_remove);
    g_clear_pointer(&autosave->recovery, ex_recovery_delete);
}

static bool is_modified(const ExAutosave *autosave)
{
    return ex_campaign_is_modified(ex_document_get_campaign(autosave->document));
}

static gboolean on_written(gpointer data)
{
    ExAutosave *autosave = data;
    g_autoptr(GError) error = conclude(autosave);

    if (error && !autosave->is_failing)
        autosave->failed(error, autosave->data);
    autosave->is_failing = error != NULL;
    if (!is_modified(autosave))
        delete_copy(autosave);
    return G_SOURCE_REMOVE;
}

static gboolean start_writing(gpointer data)
{
    ExAutosave *autosave = data;

    if (autosave->writing)
        return G_SOURCE_CONTINUE;
    autosave->timer = 0;
    if (!is_modified(autosave))
        return G_SOURCE_REMOVE;

    Writing *writing = autosave->writing = g_new(Writing, 1);
    *writing = (Writing){ex_document_snapshot(autosave->document), g_steal_pointer(&autosave->recovery),
                         .ended = g_idle_source_new()};
    g_source_set_priority(writing->ended, G_PRIORITY_HIGH);
    g_source_set_callback(writing->ended, on_written, autosave, NULL);
    writing->thread = g_thread_new("autosave", write_on_thread, writing);
    return G_SOURCE_REMOVE;
}

/* The timer goes before input and drawing, so that no amount of those holds it up. */
static void on_changed(ExAutosave *autosave)
{
    if (!autosave->timer)
        autosave->timer =
            g_timeout_add_full(G_PRIORITY_HIGH, autosave->delay_ms, start_writing, autosave, NULL);
}

static void on_settled(ExAutosave *autosave)
{
    if (!is_modified(autosave) && !autosave->writing)
        delete_copy(autosave);
    else if (!autosave->recovery && !autosave->writing)
        on_changed(autosave);
}

ExAutosave *ex_autosave_new(ExDocument *document, guint delay_ms, ExAutosaveFailed failed, gpointer data)
{
    ExAutosave *autosave = g_new(ExAutosave, 1);

    *autosave = (ExAutosave){g_object_ref(document), delay_ms, failed, data};
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), autosave);
    g_signal_connect_swapped(document, "settled", G_CALLBACK(on_settled), autosave);
    return autosave;
}

void ex_autosave_free(ExAutosave *autosave)
{
    delete_copy(autosave);
    g_signal_handlers_disconnect_by_data(autosave->document, autosave);
    g_object_unref(autosave->document);
    g_free(autosave);
}

void ex_autosave_adopt(ExAutosave *autosave, ExRecovery *recovery)
{
    delete_copy(autosave);
    autosave->recovery = recovery;
    on_changed(autosave);
}

bool ex_autosave_is_at_rest(const ExAutosave *autosave)
{
    return !autosave->timer && !autosave->writing;
}
