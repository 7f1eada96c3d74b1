#include "modes/job.h"

#include "player/toolkit.h"

enum {
    PATIENCE_MS = 40,
    /* Where no edit follows, there is more time to spare a dialog. */
    LONGER_PATIENCE_MS = 60,
    LOOK_INTERVAL_MS = 30,
    DIALOG_WIDTH = 360
};

struct ExJob {
    const ExJobClass *class;
    gpointer data;
    ExProgress progress;
    GError *error;
    bool succeeded;
    GThread *thread;
    GAsyncQueue *ended; /* the thread puts the job here as it ends */
    GtkWindow *dialog;
    GtkProgressBar *bar;
    guint timer;
};

static gpointer work_on_thread(gpointer data)
{
    ExJob *job = data;

    job->succeeded = job->class->work(job->data, &job->progress, &job->error);
    g_async_queue_push(job->ended, job);
    return NULL;
}

static void conclude(ExEditor *editor)
{
    ExJob *job = g_steal_pointer(&editor->job);

    g_thread_join(job->thread);
    g_clear_handle_id(&job->timer, g_source_remove);
    g_clear_pointer(&job->dialog, gtk_window_destroy);
    if (!ex_progress_is_cancelled(&job->progress) && job->error)
        ex_editor_report(editor, job->error);
    else if (!ex_progress_is_cancelled(&job->progress))
        job->class->finish(editor, job->data);
    if (job->class->free_data)
        job->class->free_data(job->data);
    g_clear_error(&job->error);
    g_async_queue_unref(job->ended);
    g_free(job);
}

static gboolean show_progress(gpointer data)
{
    ExJob *job = data;
    const double fraction = ex_progress_get_fraction(&job->progress);

    if (fraction > 0)
        gtk_progress_bar_set_fraction(job->bar, fraction);
    else
        gtk_progress_bar_pulse(job->bar);
    return G_SOURCE_CONTINUE;
}

static gboolean look(gpointer data)
{
    ExEditor *editor = data;

    if (!g_async_queue_try_pop(editor->job->ended))
        return show_progress(editor->job);
    conclude(editor);
    return G_SOURCE_CONTINUE;
}

/* The dialog stays until the thread has let go of the campaign. */
static gboolean on_close_request(ExJob *job)
{
    ex_progress_cancel(&job->progress);
    return TRUE;
}

static void show_dialog(GtkWindow *parent, ExJob *job)
{
    GtkBox *content =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _(job->class->title), "wrap", TRUE, NULL);
    GtkWidget *cancel = g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline", TRUE, "halign",
                                     GTK_ALIGN_CENTER, "action-name", "window.close", NULL);
    GtkEventController *escape = gtk_shortcut_controller_new();

    job->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    job->dialog =
        g_object_new(ADW_TYPE_WINDOW, "title", _(job->class->title), "modal", TRUE, "resizable", FALSE,
                     "transient-for", parent, "default-width", DIALOG_WIDTH, "content", content, NULL);
    gtk_widget_add_css_class(heading, "title-4");
    gtk_widget_add_css_class(GTK_WIDGET(content), "job");
    ex_widget_set_accessible_name(GTK_WIDGET(job->bar), _("Progress"));
    gtk_box_append(content, heading);
    gtk_box_append(content, GTK_WIDGET(job->bar));
    gtk_box_append(content, cancel);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(escape),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(job->dialog), escape);
    g_signal_connect_swapped(job->dialog, "close-request", G_CALLBACK(on_close_request), job);
    gtk_window_present(job->dialog);
}

void ex_job_start(ExEditor *editor, const ExJobClass *class, gpointer data)
{
    ExJob *job = g_new(ExJob, 1);

    ex_job_abandon(editor);
    *job = (ExJob){class, data, .ended = g_async_queue_new()};
    editor->job = job;
    job->thread = g_thread_new("job", work_on_thread, job);
    if (g_async_queue_timeout_pop(job->ended, (guint64)PATIENCE_MS * 1000)) {
        conclude(editor);
        return;
    }
    show_dialog(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(editor->view))), job);
    job->timer = g_timeout_add(LOOK_INTERVAL_MS, look, editor);
}

void ex_job_abandon(ExEditor *editor)
{
    if (!editor->job)
        return;
    ex_progress_cancel(&editor->job->progress);
    conclude(editor);
}

bool ex_job_run(GtkWindow *parent, const char *title, ExWork work, gpointer data, GError **error)
{
    const ExJobClass class = {title, work};
    g_autoptr(GAsyncQueue) ended = g_async_queue_new();
    ExJob job = {&class, data, .ended = ended};

    job.thread = g_thread_new("job", work_on_thread, &job);
    if (!g_async_queue_timeout_pop(ended, (guint64)LONGER_PATIENCE_MS * 1000)) {
        show_dialog(parent, &job);
        job.timer = g_timeout_add(LOOK_INTERVAL_MS, show_progress, &job);
        while (!g_async_queue_try_pop(ended))
            g_main_context_iteration(NULL, TRUE);
        g_source_remove(job.timer);
        gtk_window_destroy(job.dialog);
    }
    g_thread_join(job.thread);
    if (g_error_matches(job.error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_error_free(job.error);
    else if (job.error)
        g_propagate_error(error, job.error);
    return job.succeeded;
}
