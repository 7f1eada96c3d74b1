#include "app/partition-dialog.h"

#include "modes/regions.h"
#include "panels/form.h"
#include "player/toolkit.h"
#include "terrain/partition.h"

enum {
    PROGRESS_INTERVAL_MS = 50
};

struct _ExPartitionDialog { /* NOLINT(bugprone-reserved-identifier) */
    AdwWindow parent_instance;
    GtkWidget *find_button;
    GtkWidget *warning;
    GtkProgressBar *progress;
    AdwBin *settings_bin;

    ExEditor *editor;
    ExPartitionSettings *settings;
    ExForm *form;
    GCancellable *cancellable;
    const ExPartition *partition; /* the task's, while it runs */
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(ExPartitionDialog, ex_partition_dialog, ADW_TYPE_WINDOW)

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExPartitionDialog *self = data;

    ex_field_set(field, self->settings, value, NULL);
    ex_form_show(self->form, &ex_partition_settings_record, self->settings, NULL);
}

static gboolean show_progress(gpointer data)
{
    ExPartitionDialog *self = data;

    gtk_progress_bar_set_fraction(self->progress, ex_partition_get_progress(self->partition));
    return G_SOURCE_CONTINUE;
}

static void find_in_thread(GTask *task, gpointer source, gpointer partition, GCancellable *cancellable)
{
    g_task_return_boolean(task, ex_partition_run(partition, cancellable, NULL));
}

static void on_found(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ExPartitionDialog) self = data;
    ExEditor *editor = self->editor;

    /* It fails only by being cancelled, which is how the dialog closes. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;

    const int count = ex_partition_apply(self->partition, editor->document, editor->map);
    g_autofree char *message = g_strdup_printf(ngettext("Found %d region", "Found %d regions", count), count);
    ex_regions_choose(editor, ex_terrain_get_tile(editor->terrain, (ExPoint){0}).region);
    ex_view_show_whole_map(editor->view);
    ex_editor_tell(editor, message);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_find_clicked(ExPartitionDialog *self)
{
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(GTK_WINDOW(self));
    ExPartition *partition =
        ex_partition_new(self->editor->campaign, self->editor->terrain->map, self->settings, &error);
    ex_editor_report(self->editor, error);
    if (!partition)
        return;

    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_found, g_object_ref(self));
    g_task_set_task_data(task, partition, (GDestroyNotify)ex_partition_free);
    g_task_run_in_thread(task, find_in_thread);
    self->partition = partition;
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
    gtk_widget_set_sensitive(self->find_button, FALSE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->settings_bin), FALSE);
}

static void ex_partition_dialog_unmap(GtkWidget *widget)
{
    ExPartitionDialog *self = EX_PARTITION_DIALOG(widget);

    GTK_WIDGET_CLASS(ex_partition_dialog_parent_class)->unmap(widget);
    g_cancellable_cancel(self->cancellable);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
}

static void ex_partition_dialog_finalize(GObject *object)
{
    ExPartitionDialog *self = EX_PARTITION_DIALOG(object);

    ex_record_free(&ex_partition_settings_record, self->settings);
    g_object_unref(self->cancellable);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(ex_partition_dialog_parent_class)->finalize(object);
}

static void ex_partition_dialog_class_init(ExPartitionDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_partition_dialog_finalize;
    widget_class->unmap = ex_partition_dialog_unmap;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/partition-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ExPartitionDialog, find_button);
    gtk_widget_class_bind_template_child(widget_class, ExPartitionDialog, warning);
    gtk_widget_class_bind_template_child(widget_class, ExPartitionDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, ExPartitionDialog, settings_bin);
    gtk_widget_class_bind_template_callback(widget_class, on_find_clicked);
}

static void ex_partition_dialog_init(ExPartitionDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cancellable = g_cancellable_new();
    self->settings = ex_record_new(&ex_partition_settings_record);
}

GtkWindow *ex_partition_dialog_new(GtkWindow *parent, ExEditor *editor)
{
    ExPartitionDialog *self = g_object_new(EX_TYPE_PARTITION_DIALOG, "transient-for", parent, NULL);
    const guint all_tiles = (guint)(editor->terrain->map->width * editor->terrain->map->height);

    self->editor = g_object_ref(editor);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    adw_bin_set_child(self->settings_bin, ex_form_get_widget(self->form));
    ex_form_show(self->form, &ex_partition_settings_record, self->settings, NULL);
    gtk_widget_set_visible(self->warning, editor->terrain->map->regions->len > 0 ||
                                              ex_survey_count_tiles(ex_regions_get_survey(editor),
                                                                    EX_DEFAULT_REGION) < all_tiles);
    gtk_window_set_focus(GTK_WINDOW(self), self->find_button);
    return GTK_WINDOW(self);
}
