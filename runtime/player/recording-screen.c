#include "player/recording-screen.h"

#include "base/text.h"
#include "player/scrim.h"
#include "player/text-size.h"

enum {
    PLATE_WIDTH = 620,
    PLATE_HEIGHT = 440,
    NOTE_MARGIN = 8,
    SECONDS_A_MINUTE = 60
};

struct _ExRecordingScreen { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    char *file_name;
    ExRecordingTake take;
    gpointer data;

    GtkWidget *form;
    GtkTextView *note;
    GtkLabel *news, *trouble;
    GtkWidget *save, *close;
};

G_DEFINE_FINAL_TYPE(ExRecordingScreen, ex_recording_screen, ADW_TYPE_BIN)

static void leave(ExRecordingScreen *self)
{
    g_signal_emit_by_name(self, "closed");
}

typedef struct {
    ExRecording *recording;
    char *path;
} Storing;

static void storing_free(gpointer data)
{
    Storing *storing = data;

    g_clear_pointer(&storing->recording, ex_recording_free);
    g_free(storing->path);
    g_free(storing);
}

static void store(GTask *task, gpointer screen, gpointer data, GCancellable *cancellable)
{
    Storing *storing = data;
    g_autoptr(ExRecording) recording = g_steal_pointer(&storing->recording);
    GError *error = NULL;

    if (ex_recording_store(recording, storing->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void set_busy(const ExRecordingScreen *self, bool is_busy)
{
    gtk_widget_grab_focus(self->close);
    gtk_widget_set_sensitive(self->form, !is_busy);
    gtk_widget_set_sensitive(self->save, !is_busy);
    gtk_button_set_label(GTK_BUTTON(self->close), is_busy ? _("Close") : _("Cancel"));
    ex_part_show_text(self->news, is_busy ? _("Saving…") : NULL);
    ex_part_show_text(self->trouble, NULL);
}

/* The note stays, for another try. */
static void show_trouble(ExRecordingScreen *self, const GError *error)
{
    g_autofree char *cause = ex_text_to_sentence(error->message);

    set_busy(self, false);
    ex_part_show_text(self->trouble, cause);
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        ex_show_error(gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default())),
                      _("The Recording Was Not Saved"), cause);
}

static void show_success(const ExRecordingScreen *self, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *news = g_strdup_printf(_("The recording is saved as\n%s\n\nSend that file to the "
                                              "campaign’s author, or attach it to your bug report."),
                                            name);

    gtk_widget_set_visible(self->form, FALSE);
    gtk_widget_set_visible(self->save, FALSE);
    gtk_widget_add_css_class(self->close, "main");
    gtk_widget_set_vexpand(GTK_WIDGET(self->news), TRUE);
    ex_part_show_text(self->news, news);
}

static void on_stored(GObject *screen, GAsyncResult *result, gpointer application)
{
    const Storing *storing = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    const bool is_stored = g_task_propagate_boolean(G_TASK(result), &error);

    g_application_release(application);
    if (is_stored)
        show_success(EX_RECORDING_SCREEN(screen), storing->path);
    else
        show_trouble(EX_RECORDING_SCREEN(screen), error);
}

/* The editor's chooser lists recordings by their extension. But nobody has agreed to replace another file. */
static char *complete_path(const char *path)
{
    g_autofree char *longer = g_strconcat(path, EX_RECORDING_EXTENSION, NULL);

    return g_str_has_suffix(path, EX_RECORDING_EXTENSION) || g_file_test(path, G_FILE_TEST_EXISTS) ||
                   g_file_test(longer, G_FILE_TEST_EXISTS)
               ? g_strdup(path)
               : g_steal_pointer(&longer);
}

static void on_path_chosen(const char *path, gpointer data)
{
    g_autoptr(ExRecordingScreen) self = g_object_ref(data);
    g_autofree char *note = NULL;
    g_autoptr(GError) error = NULL;

    g_object_get(gtk_text_view_get_buffer(self->note), "text", &note, NULL);

    ExRecording *recording = self->take(self->data, g_strstrip(note), &error);
    if (error)
        show_trouble(self, error);
    if (!recording)
        return;

    g_autoptr(GTask) task = g_task_new(self, NULL, on_stored, g_application_get_default());
    Storing *storing = g_new(Storing, 1);
    *storing = (Storing){recording, complete_path(path)};
    /* The file is still written if the window closes meanwhile. */
    g_application_hold(g_application_get_default());
    set_busy(self, true);
    g_task_set_task_data(task, storing, storing_free);
    g_task_run_in_thread(task, store);
}

static void choose_path(ExRecordingScreen *self)
{
    ex_choose_new_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Save a Recording"),
                       self->file_name, on_path_chosen, self);
}

static gboolean ex_recording_screen_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(EX_RECORDING_SCREEN(widget)->note));
}

static void ex_recording_screen_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(ex_recording_screen_parent_class)->map(widget);
    gtk_widget_grab_focus(widget);
}

static void ex_recording_screen_finalize(GObject *object)
{
    g_free(EX_RECORDING_SCREEN(object)->file_name);
    G_OBJECT_CLASS(ex_recording_screen_parent_class)->finalize(object);
}

static void ex_recording_screen_class_init(ExRecordingScreenClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_recording_screen_finalize;
    GTK_WIDGET_CLASS(klass)->map = ex_recording_screen_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_recording_screen_grab_focus;
    g_signal_new("closed", EX_TYPE_RECORDING_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void add_form(ExRecordingScreen *self, GtkWidget *plate)
{
    self->form = ex_part_add_box(plate, GTK_ORIENTATION_VERTICAL, 8, NULL);
    ex_part_add_prose(
        self->form,
        _("A recording lets the campaign’s author watch this game, from where you began or loaded "
          "it until now. It holds the game, its language and your note, and nothing else about you."),
        "detail");
    ex_part_add_prose(self->form, _("What went wrong? You may leave this empty."), NULL);
    self->note = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                              "left-margin", NOTE_MARGIN, "right-margin", NOTE_MARGIN, "top-margin",
                              NOTE_MARGIN, "bottom-margin", NOTE_MARGIN, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->note), _("Your note"));
    gtk_box_append(GTK_BOX(self->form), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->note,
                                                     "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                                                     "css-classes", (const char *[]){"note", NULL}, NULL));
}

static GtkLabel *add_tidings(GtkWidget *plate, const char *style)
{
    GtkLabel *label = ex_part_add_prose(plate, NULL, style);

    g_object_set(label, "xalign", 0.5F, "yalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "visible", FALSE,
                 NULL);
    return label;
}

static void ex_recording_screen_init(ExRecordingScreen *self)
{
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, "plate");

    gtk_widget_add_css_class(plate, "saves");
    g_object_set(ex_part_add_line(plate, _("Save a Recording"), "name"), "xalign", 0.5F, NULL);
    add_form(self, plate);
    self->news = add_tidings(plate, NULL);
    self->trouble = add_tidings(plate, "damage");

    GtkWidget *row = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    g_object_set(row, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    self->save = ex_part_add_button(row, _("Save As…"), NULL, G_CALLBACK(choose_path), self);
    self->close = ex_part_add_button(row, _("Cancel"), NULL, G_CALLBACK(leave), self);
    gtk_widget_add_css_class(self->save, "main");
    ex_scrim_escape_to(plate, self->close);
    adw_bin_set_child(ADW_BIN(self), ex_scrim_new_confined(plate, PLATE_WIDTH, PLATE_HEIGHT));
    ex_text_size_follow(GTK_WIDGET(self), true);
}

GtkWidget *ex_recording_screen_new(const ExWorld *world, ExRecordingTake take, gpointer data)
{
    ExRecordingScreen *self = g_object_new(EX_TYPE_RECORDING_SCREEN, NULL);
    const guint seconds = world->plot.clock / EX_TICKS_A_SECOND;

    self->file_name = g_strdup_printf("%s-%s-%um%02us" EX_RECORDING_EXTENSION, world->campaign->manifest->id,
                                      world->chapter, seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
    self->take = take;
    self->data = data;
    return GTK_WIDGET(self);
}
