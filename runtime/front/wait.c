#include "front/wait.h"

#include "front/prompt.h"
#include "front/screen-parts.h"

enum {
    /* Anything shorter is not worth a flash of the screen. */
    LOOK_INTERVAL_MS = 80,
    LOOKS_OF_PATIENCE = 4
};

struct _ExWaitScreen { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    const ExLabour *labour;
    gpointer data;
    ExProgress progress;
    GError *error;
    GThread *thread;
    GSource *bell; /* which the thread rings as it ends */
    guint timer;
    guint n_looks;
    GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(ExWaitScreen, ex_wait, ADW_TYPE_BIN)

static gpointer work(gpointer data)
{
    ExWaitScreen *self = data;

    self->labour->work(self->data, &self->progress, &self->error);
    g_source_set_ready_time(self->bell, 0);
    return NULL;
}

static gboolean on_bell(GSource *bell, GSourceFunc unused, gpointer data)
{
    g_autoptr(ExWaitScreen) self = g_object_ref(data);

    ex_screens_remove(EX_SCREENS(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self));
    self->labour->finish(self->data, self->error);
    return G_SOURCE_REMOVE;
}

static void on_cancel(ExWaitScreen *self, GtkWidget *button)
{
    ex_progress_cancel(&self->progress);
    gtk_widget_set_sensitive(button, FALSE);
}

static void show_plate(ExWaitScreen *self)
{
    GtkWidget *plate = ex_prompt_new_plate(_(self->labour->heading));

    self->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    ex_widget_set_accessible_name(GTK_WIDGET(self->bar), _("Progress"));
    gtk_box_append(GTK_BOX(plate), GTK_WIDGET(self->bar));

    GtkWidget *row = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 0, "buttons");
    GtkWidget *cancel = ex_screen_add_button(row, _("Cancel"), G_CALLBACK(on_cancel), self);
    gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(GTK_WIDGET(self), "scrim");
    adw_bin_set_child(ADW_BIN(self), plate);
    gtk_widget_grab_focus(cancel);
}

static gboolean look(gpointer data)
{
    ExWaitScreen *self = data;
    const double fraction = ex_progress_get_fraction(&self->progress);

    if (++self->n_looks == LOOKS_OF_PATIENCE)
        show_plate(self);
    if (self->bar && fraction > 0)
        gtk_progress_bar_set_fraction(self->bar, fraction);
    else if (self->bar)
        gtk_progress_bar_pulse(self->bar);
    return G_SOURCE_CONTINUE;
}

static void ex_wait_unroot(GtkWidget *widget)
{
    ExWaitScreen *self = EX_WAIT(widget);

    ex_progress_cancel(&self->progress);
    g_thread_join(self->thread);
    g_source_destroy(self->bell);
    g_source_remove(self->timer);
    GTK_WIDGET_CLASS(ex_wait_parent_class)->unroot(widget);
}

static void ex_wait_finalize(GObject *object)
{
    ExWaitScreen *self = EX_WAIT(object);

    self->labour->release(self->data);
    g_clear_error(&self->error);
    g_source_unref(self->bell);
    G_OBJECT_CLASS(ex_wait_parent_class)->finalize(object);
}

static void ex_wait_class_init(ExWaitScreenClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_wait_finalize;
    GTK_WIDGET_CLASS(klass)->unroot = ex_wait_unroot;
}

static void ex_wait_init(ExWaitScreen *self)
{
    static const GSourceFuncs bell_functions = {.dispatch = on_bell};

    self->bell = g_source_new((GSourceFuncs *)&bell_functions, sizeof(GSource));
    g_source_set_callback(self->bell, NULL, self, NULL);
    g_source_attach(self->bell, NULL);
    self->timer = g_timeout_add(LOOK_INTERVAL_MS, look, self);
}

void ex_wait_for(ExScreens *screens, const ExLabour *labour, gpointer data)
{
    ExWaitScreen *self = g_object_new(EX_TYPE_WAIT, NULL);

    self->labour = labour;
    self->data = data;
    self->thread = g_thread_new("wait", work, self);
    ex_screens_push(screens, GTK_WIDGET(self));
}

bool ex_wait_was_cancelled(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
