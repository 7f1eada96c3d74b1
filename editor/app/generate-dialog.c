#include "app/generate-dialog.h"

#include "panels/form.h"
#include "player/chart.h"
#include "player/toolkit.h"
#include "terrain/generator.h"

enum {
    PROGRESS_INTERVAL_MS = 50,
    GREATEST_RANDOM_SEED = 99999
};

struct _ExGenerateDialog { /* NOLINT(bugprone-reserved-identifier) */
    AdwWindow parent_instance;
    GtkWidget *generate_button;
    GtkWidget *body;
    GtkProgressBar *progress;
    GtkDrawingArea *preview;
    GtkLabel *failure;
    GtkCheckButton *only_area;
    AdwBin *settings;

    ExEditor *editor;
    ExLandscape *landscape;
    ExForm *form;
    ExChart chart;
    guint preview_source;
    GCancellable *cancellable;
    const ExGenerator *generator; /* the task's, while it runs */
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(ExGenerateDialog, ex_generate_dialog, ADW_TYPE_WINDOW)

static ExRect get_area(const ExGenerateDialog *self)
{
    return gtk_check_button_get_active(self->only_area) ? ex_mask_get_bounds(self->editor->area)
                                                        : ex_map_get_area(self->editor->terrain->map);
}

static void show_failure(ExGenerateDialog *self, const GError *error)
{
    ex_label_set_text(self->failure, error ? error->message : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), error != NULL);
    gtk_widget_set_sensitive(self->generate_button, error == NULL);
}

static gboolean update_preview(gpointer data)
{
    ExGenerateDialog *self = data;
    const ExCampaign *campaign = self->editor->campaign;
    g_autoptr(GError) error = NULL;
    g_autoptr(ExMap) map = ex_generator_preview(campaign, self->landscape, self->editor->terrain->map,
                                                get_area(self), EX_CHART_SIZE, &error);
    g_autoptr(ExTerrain) terrain = map ? ex_terrain_new(campaign, map) : NULL;

    self->preview_source = 0;
    ex_chart_clear(&self->chart);
    if (terrain)
        ex_chart_update(&self->chart, terrain);
    show_failure(self, error);
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
    return G_SOURCE_REMOVE;
}

static void refresh(ExGenerateDialog *self)
{
    ex_form_show(self->form, &ex_landscape_record, self->landscape, NULL);
    if (!self->preview_source)
        self->preview_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_preview, self, NULL);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExGenerateDialog *self = data;

    ex_field_set(field, self->landscape, value, NULL);
    refresh(self);
}

static void on_new_seed_clicked(ExGenerateDialog *self)
{
    self->landscape->seed = (uint32_t)g_random_int_range(1, GREATEST_RANDOM_SEED + 1);
    refresh(self);
}

static gboolean show_progress(gpointer data)
{
    ExGenerateDialog *self = data;

    gtk_progress_bar_set_fraction(self->progress, ex_generator_get_progress(self->generator));
    return G_SOURCE_CONTINUE;
}

static void generate_in_thread(GTask *task, gpointer source, gpointer generator, GCancellable *cancellable)
{
    GError *error = NULL;
    ExMap *map = ex_generator_run(generator, cancellable, &error);

    if (map)
        g_task_return_pointer(task, map, (GDestroyNotify)ex_map_free);
    else
        g_task_return_error(task, error);
}

static void on_generated(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ExGenerateDialog) self = data;
    g_autoptr(GError) error = NULL;
    /* It fails only by being cancelled, which is how the dialog closes. */
    ExMap *map = g_task_propagate_pointer(G_TASK(result), NULL);

    if (!map)
        return;

    ExEditor *editor = self->editor;
    const bool whole = !gtk_check_button_get_active(self->only_area);
    ex_document_begin(editor->document, _("Generate Terrain"));
    ex_document_finish(editor->document,
                       ex_document_put_file(editor->document, &ex_map_record, editor->map, map, &error));
    ex_editor_report(editor, error);
    if (whole)
        ex_view_show_whole_map(editor->view);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_generate_clicked(ExGenerateDialog *self)
{
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(GTK_WINDOW(self));

    const ExEditor *editor = self->editor;
    ExMap *map = ex_record_copy(&ex_map_record, editor->terrain->map);
    ExGenerator *generator =
        gtk_check_button_get_active(self->only_area) && editor->area
            ? ex_generator_new_within(editor->campaign, self->landscape, map, editor->area, &error)
            : ex_generator_new(editor->campaign, self->landscape, map, ex_map_get_area(map), &error);
    show_failure(self, error);
    if (!generator)
        return;

    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_generated, g_object_ref(self));
    g_clear_handle_id(&self->preview_source, g_source_remove);
    g_task_set_task_data(task, generator, (GDestroyNotify)ex_generator_free);
    g_task_run_in_thread(task, generate_in_thread);
    self->generator = generator;
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
    gtk_widget_set_sensitive(self->generate_button, FALSE);
    gtk_widget_set_sensitive(self->body, FALSE);
}

static void ex_generate_dialog_unmap(GtkWidget *widget)
{
    ExGenerateDialog *self = EX_GENERATE_DIALOG(widget);

    GTK_WIDGET_CLASS(ex_generate_dialog_parent_class)->unmap(widget);
    g_cancellable_cancel(self->cancellable);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_handle_id(&self->preview_source, g_source_remove);
}

static void ex_generate_dialog_finalize(GObject *object)
{
    ExGenerateDialog *self = EX_GENERATE_DIALOG(object);

    ex_chart_clear(&self->chart);
    ex_landscape_free(self->landscape);
    g_object_unref(self->cancellable);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(ex_generate_dialog_parent_class)->finalize(object);
}

static void ex_generate_dialog_class_init(ExGenerateDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_generate_dialog_finalize;
    widget_class->unmap = ex_generate_dialog_unmap;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/generate-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, generate_button);
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, body);
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, only_area);
    gtk_widget_class_bind_template_child(widget_class, ExGenerateDialog, settings);
    gtk_widget_class_bind_template_callback(widget_class, on_generate_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_new_seed_clicked);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void ex_generate_dialog_init(ExGenerateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cancellable = g_cancellable_new();
    gtk_drawing_area_set_draw_func(self->preview, ex_chart_draw_fitted, &self->chart, NULL);
}

GtkWindow *ex_generate_dialog_new(GtkWindow *parent, ExEditor *editor)
{
    ExGenerateDialog *self = g_object_new(EX_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);
    const bool has_area = editor->area != NULL;

    self->editor = g_object_ref(editor);
    self->landscape = ex_landscape_new_from_map(editor->terrain->map);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    ex_form_set_style(self->form, EX_FORM_WIDE);
    adw_bin_set_child(self->settings, ex_form_get_widget(self->form));
    gtk_widget_set_sensitive(GTK_WIDGET(self->only_area), has_area);
    gtk_check_button_set_active(self->only_area, has_area);
    gtk_window_set_focus(GTK_WINDOW(self), self->generate_button);
    refresh(self);
    return GTK_WINDOW(self);
}
