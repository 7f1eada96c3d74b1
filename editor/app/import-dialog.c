#include "app/import-dialog.h"

#include "base/text.h"
#include "panels/form.h"
#include "player/chart.h"
#include "player/toolkit.h"
#include "terrain/importer.h"
#include "terrain/starter.h"

#include <string.h>

enum {
    PROGRESS_INTERVAL_MS = 50
};

struct _ExImportDialog { /* NOLINT(bugprone-reserved-identifier) */
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *import_button;
    GtkProgressBar *progress;
    GtkDrawingArea *preview;
    GtkLabel *summary;
    GtkLabel *failure;
    GtkEditable *mission_title;
    AdwBin *settings;

    ExEditor *editor;
    const ExImporter *importer;
    char *path;
    void *options;
    ExForm *form;
    ExChart chart;
    GTask *reading; /* with the present options, while that lasts */
    guint progress_timer;
    ExMap *map;    /* what came of it */
    bool accepted; /* the user is waiting for it */
};

G_DEFINE_FINAL_TYPE(ExImportDialog, ex_import_dialog, ADW_TYPE_WINDOW)

static void show_failure(ExImportDialog *self, const GError *error)
{
    g_autofree char *sentence = error ? ex_text_to_sentence(error->message) : NULL;

    ex_label_set_text(self->failure, sentence);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), error != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->summary), error == NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->preview), error == NULL);
    gtk_widget_set_sensitive(self->import_button, error == NULL);
}

static void show_map(ExImportDialog *self)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(self->editor->campaign, self->map);
    g_autofree char *summary = g_strdup_printf(_("%s, %d × %d tiles"), _(self->importer->label),
                                               self->map->width, self->map->height);

    ex_label_set_text(self->summary, summary);
    ex_chart_clear(&self->chart);
    ex_chart_update(&self->chart, terrain);
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
}

static void add_mission(ExImportDialog *self)
{
    ExEditor *editor = self->editor;
    g_autoptr(GError) error = NULL;
    g_autofree char *title = g_strstrip(g_strdup(gtk_editable_get_text(self->mission_title)));

    ex_document_begin(editor->document, _("Import Map"));
    g_autofree char *id =
        ex_starter_add_chapter_on(editor->document, title, g_steal_pointer(&self->map), &error);
    if (ex_document_finish(editor->document, id != NULL)) {
        ex_editor_open_chapter(editor, id);
        ex_view_show_whole_map(editor->view);
    }
    ex_editor_report(editor, error);
    gtk_window_close(GTK_WINDOW(self));
}

static void stop_reading(ExImportDialog *self)
{
    if (self->reading)
        g_cancellable_cancel(g_task_get_cancellable(self->reading));
    g_clear_object(&self->reading);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    gtk_widget_set_opacity(GTK_WIDGET(self->progress), 0);
}

static gboolean show_progress(gpointer data)
{
    ExImportDialog *self = data;

    gtk_progress_bar_set_fraction(self->progress,
                                  ex_import_get_progress(g_task_get_task_data(self->reading)));
    gtk_widget_set_opacity(GTK_WIDGET(self->progress), 1);
    return G_SOURCE_CONTINUE;
}

static void read_in_thread(GTask *task, gpointer source, gpointer import, GCancellable *cancellable)
{
    GError *error = NULL;
    ExMap *map = ex_import_run(import, cancellable, &error);

    if (map)
        g_task_return_pointer(task, map, (GDestroyNotify)ex_map_free);
    else
        g_task_return_error(task, error);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ExImportDialog) self = data;
    g_autoptr(GError) error = NULL;

    /* The dialog has closed since, or the options have changed. */
    if (G_TASK(result) != self->reading)
        return;

    self->map = g_task_propagate_pointer(self->reading, &error);
    stop_reading(self);
    show_failure(self, error);
    if (self->map && self->accepted)
        add_mission(self);
    else if (self->map)
        show_map(self);
}

static void start_reading(ExImportDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    ExImport *import =
        ex_import_new(self->importer, self->editor->campaign, self->path, self->options, &error);

    stop_reading(self);
    g_clear_pointer(&self->map, ex_map_free);
    self->accepted = false;
    ex_form_show(self->form, self->importer->options, self->options, NULL);
    show_failure(self, error);
    if (!import)
        return;

    self->reading = g_task_new(NULL, cancellable, on_read, g_object_ref(self));
    g_task_set_task_data(self->reading, import, (GDestroyNotify)ex_import_free);
    g_task_run_in_thread(self->reading, read_in_thread);
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExImportDialog *self = data;

    ex_field_set(field, self->options, value, NULL);
    start_reading(self);
}

static void on_import_clicked(ExImportDialog *self)
{
    ex_form_commit_typing(GTK_WINDOW(self));
    self->accepted = true;
    gtk_widget_set_sensitive(self->import_button, FALSE);
    if (self->map)
        add_mission(self);
}

static void ex_import_dialog_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(ex_import_dialog_parent_class)->unmap(widget);
    stop_reading(EX_IMPORT_DIALOG(widget));
}

static void ex_import_dialog_finalize(GObject *object)
{
    ExImportDialog *self = EX_IMPORT_DIALOG(object);

    ex_chart_clear(&self->chart);
    ex_map_free(self->map);
    ex_record_free(self->importer->options, self->options);
    g_free(self->path);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(ex_import_dialog_parent_class)->finalize(object);
}

static void ex_import_dialog_class_init(ExImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_import_dialog_finalize;
    widget_class->unmap = ex_import_dialog_unmap;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, import_button);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, mission_title);
    gtk_widget_class_bind_template_child(widget_class, ExImportDialog, settings);
    gtk_widget_class_bind_template_callback(widget_class, on_import_clicked);
}

static void ex_import_dialog_init(ExImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->preview, ex_chart_draw_fitted, &self->chart, NULL);
}

static void name_after_file(ExImportDialog *self)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    char *dot = strrchr(name, '.');

    adw_window_title_set_subtitle(self->heading, name);
    if (dot)
        *dot = '\0';
    gtk_editable_set_text(self->mission_title, name);
}

static void on_file_chosen(const char *path, gpointer data)
{
    ExEditor *editor = data;
    GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(editor->view)));
    g_autoptr(GError) error = NULL;
    const ExImporter *importer = ex_importer_find(editor->registry, path, &error);

    if (!importer) {
        ex_show_error(parent, _("The File Cannot Be Imported"), error->message);
        return;
    }

    ExImportDialog *self = g_object_new(EX_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    self->editor = g_object_ref(editor);
    self->importer = importer;
    self->path = g_strdup(path);
    self->options = ex_record_new(importer->options);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    ex_form_set_style(self->form, EX_FORM_WIDE);
    adw_bin_set_child(self->settings, ex_form_get_widget(self->form));
    name_after_file(self);
    start_reading(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->mission_title));
    gtk_window_present(GTK_WINDOW(self));
}

void ex_import_dialog_start(GtkWindow *parent, ExEditor *editor)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Maps and Pictures"));
    for (guint i = 0; i < editor->registry->importers->len; i++) {
        const ExImporter *importer = g_ptr_array_index(editor->registry->importers, i);

        for (const char *const *extension = importer->extensions; *extension; extension++)
            gtk_file_filter_add_suffix(filter, *extension);
    }
    ex_choose_file(parent, _("Choose a Map to Import"), filter, on_file_chosen, editor);
}
