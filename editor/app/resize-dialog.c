#include "app/resize-dialog.h"

#include "document/resize.h"
#include "modes/job.h"
#include "panels/form.h"
#include "player/chart.h"
#include "player/direction.h"
#include "player/toolkit.h"

#define EX_TYPE_RESIZE_DIALOG (ex_resize_dialog_get_type())
G_DECLARE_FINAL_TYPE(ExResizeDialog, ex_resize_dialog, EX, RESIZE_DIALOG, AdwWindow)

enum {
    N_ANCHORS = EX_ANCHORS_ACROSS * EX_ANCHORS_ACROSS,
    MOST_LOSSES_SHOWN = 100,
    PREVIEW_MARGIN = 3
};

struct _ExResizeDialog { /* NOLINT(bugprone-reserved-identifier) */
    AdwWindow parent_instance;
    GtkBox *controls;
    GtkWidget *preview;
    GtkLabel *verdict;
    GtkLabel *losses;

    ExEditor *editor;
    char *map;
    ExMap size; /* only its width and height are set */
    ExResizeSettings *settings;
    ExForm *form;
    GtkToggleButton *anchors[N_ANCHORS];
    ExChart chart;
};

G_DEFINE_FINAL_TYPE(ExResizeDialog, ex_resize_dialog, ADW_TYPE_WINDOW)

static void add_rectangle(cairo_t *cr, ExRect rect)
{
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

static void fill_new_tiles(const ExResizeDialog *self, ExRect wanted, cairo_t *cr)
{
    const ExGround *ground =
        ex_campaign_find(self->editor->campaign, &ex_ground_record, self->settings->ground, NULL);

    add_rectangle(cr, wanted);
    cairo_save(cr);
    if (ground) {
        cairo_set_source_rgb(cr, (ground->color >> 16) / 255.0, (ground->color >> 8 & 0xff) / 255.0,
                             (ground->color & 0xff) / 255.0);
    } else {
        cairo_scale(cr, self->chart.span, self->chart.span);
        cairo_set_source_surface(cr, self->chart.surface, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    }
    cairo_fill(cr);
    cairo_restore(cr);
}

/* The map as it is, in the new one's frame. What is cut off is red. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ExResizeDialog *self = data;
    const ExPoint shift = ex_resize_get_shift(self->settings, &self->size);
    const ExRect old = ex_map_get_area(&self->size);
    const ExRect wanted = {-shift.x, -shift.y, self->settings->width, self->settings->height};
    const ExRect both = ex_rect_union(old, wanted);
    const double scale =
        MIN((width - 2.0 * PREVIEW_MARGIN) / both.width, (height - 2.0 * PREVIEW_MARGIN) / both.height);

    if (scale <= 0)
        return;
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -both.x - both.width / 2.0, -both.y - both.height / 2.0);
    fill_new_tiles(self, wanted, cr);
    ex_chart_draw(&self->chart, cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    add_rectangle(cr, old);
    add_rectangle(cr, ex_rect_intersect(old, wanted));
    cairo_set_source_rgba(cr, 0.75, 0.1, 0.15, 0.6);
    cairo_fill(cr);
    add_rectangle(cr, wanted);
    cairo_set_source_rgb(cr, 0.2, 0.52, 0.89);
    cairo_set_line_width(cr, PREVIEW_MARGIN / scale);
    cairo_stroke(cr);
}

static bool changes_size(const ExResizeDialog *self)
{
    return self->settings->width != self->size.width || self->settings->height != self->size.height;
}

/* The map may have been reloaded, or have gone, since the dialog opened. */
static bool is_current(const ExResizeDialog *self)
{
    return self->editor->terrain && g_str_equal(self->editor->map, self->map);
}

static void show_losses(const ExResizeDialog *self)
{
    g_autoptr(GPtrArray) losses =
        changes_size(self) && is_current(self)
            ? ex_resize_list_losses(self->editor->campaign, self->map, self->settings)
            : g_ptr_array_new();
    g_autofree char *size =
        g_strdup_printf(_("The map is %d × %d tiles"), self->size.width, self->size.height);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < MIN(losses->len, MOST_LOSSES_SHOWN); i++)
        g_string_append_printf(text, "%s\n", (const char *)g_ptr_array_index(losses, i));
    if (losses->len > MOST_LOSSES_SHOWN)
        g_string_append_printf(text, _("…and %u more"), losses->len - MOST_LOSSES_SHOWN);
    ex_label_set_text(self->losses, text->str);
    ex_label_set_text(self->verdict, !changes_size(self) ? size
                                     : losses->len > 0   ? _("If you resize it")
                                                         : _("Nothing is cut off"));
}

static void refresh(const ExResizeDialog *self)
{
    ex_form_show(self->form, &ex_resize_settings_record, self->settings, "width height ground");
    show_losses(self);
    gtk_widget_queue_draw(self->preview);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const ExResizeDialog *self = data;

    ex_field_set(field, self->settings, value, NULL);
    refresh(self);
}

static void on_anchor_toggled(ExResizeDialog *self)
{
    for (int i = 0; i < N_ANCHORS; i++) {
        if (gtk_toggle_button_get_active(self->anchors[i]))
            self->settings->anchor = i;
    }
    refresh(self);
}

static GtkWidget *make_anchors(ExResizeDialog *self)
{
    static const char *const signs[N_ANCHORS] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    const ExField *field = ex_record_find_field(&ex_resize_settings_record, "anchor", NULL);
    GtkBox *row = g_object_new(GTK_TYPE_BOX, NULL);
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "column-homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(grid), "choices");
    for (int i = 0; i < N_ANCHORS; i++) {
        self->anchors[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", signs[i], "group", self->anchors[0],
                                        "active", i == self->settings->anchor, NULL);
        ex_widget_set_label(GTK_WIDGET(self->anchors[i]), _(ex_anchor_choices[i].label));
        gtk_grid_attach(grid, GTK_WIDGET(self->anchors[i]), i % EX_ANCHORS_ACROSS, i / EX_ANCHORS_ACROSS, 1,
                        1);
    }
    for (int i = 0; i < N_ANCHORS; i++)
        g_signal_connect_swapped(self->anchors[i], "clicked", G_CALLBACK(on_anchor_toggled), self);
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "tooltip-text", _(field->help),
                                     "xalign", 0.0F, "hexpand", TRUE, NULL));
    ex_widget_keep_left_to_right(GTK_WIDGET(grid));
    gtk_box_append(row, GTK_WIDGET(grid));
    return GTK_WIDGET(row);
}

typedef struct {
    const ExCampaign *campaign;
    char *map;
    ExResizeSettings *settings;
    ExResize *resize;
} Work;

static bool prepare(gpointer data, ExProgress *progress, GError **error)
{
    Work *work = data;

    work->resize = ex_resize_prepare(work->campaign, work->map, work->settings, progress, error);
    return work->resize != NULL;
}

/* The view stays on the same ground. */
static void finish(ExEditor *editor, gpointer data)
{
    const Work *work = data;
    const ExCamera camera = *ex_view_get_camera(editor->view);
    const ExVector by = ex_tile_get_corner(work->resize->shift);
    g_autofree char *message =
        g_strdup_printf(_("The map is %d × %d tiles"), work->settings->width, work->settings->height);
    g_autoptr(GError) error = NULL;

    if (!ex_resize_apply(work->resize, editor->document, &error)) {
        ex_editor_report(editor, error);
        return;
    }
    ex_editor_set_area(editor, NULL);
    ex_view_look_at(editor->view, (ExVector){camera.centre.x + by.x, camera.centre.y + by.y}, camera.zoom);
    ex_editor_tell(editor, message);
}

static void work_free(gpointer data)
{
    Work *work = data;

    g_clear_pointer(&work->resize, ex_resize_free);
    ex_record_free(&ex_resize_settings_record, work->settings);
    g_free(work->map);
    g_free(work);
}

static void on_resize_clicked(ExResizeDialog *self)
{
    static const ExJobClass resizing = {N_("Resizing the Map"), prepare, finish, work_free};
    g_autoptr(ExResizeDialog) kept = g_object_ref(self);
    const ExResizeSettings seen = *self->settings;

    /* Nobody has seen yet what a size that is still being typed would cut off. */
    ex_form_commit_typing(GTK_WINDOW(self));
    if ((self->settings->width != seen.width || self->settings->height != seen.height) &&
        (self->settings->width < self->size.width || self->settings->height < self->size.height))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    if (changes_size(self) && is_current(self))
        ex_job_start(self->editor, &resizing,
                     g_memdup2(&(Work){self->editor->campaign, g_strdup(self->map),
                                       ex_record_copy(&ex_resize_settings_record, self->settings)},
                               sizeof(Work)));
    gtk_window_destroy(GTK_WINDOW(kept));
}

static void ex_resize_dialog_finalize(GObject *object)
{
    ExResizeDialog *self = EX_RESIZE_DIALOG(object);

    ex_chart_clear(&self->chart);
    ex_record_free(&ex_resize_settings_record, self->settings);
    g_free(self->map);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(ex_resize_dialog_parent_class)->finalize(object);
}

static void ex_resize_dialog_class_init(ExResizeDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_resize_dialog_finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/resize-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ExResizeDialog, controls);
    gtk_widget_class_bind_template_child(widget_class, ExResizeDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, ExResizeDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, ExResizeDialog, losses);
    gtk_widget_class_bind_template_callback(widget_class, on_resize_clicked);
}

static void ex_resize_dialog_init(ExResizeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->settings = ex_record_new(&ex_resize_settings_record);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
}

GtkWindow *ex_resize_dialog_new(GtkWindow *parent, ExEditor *editor)
{
    ExResizeDialog *self = g_object_new(EX_TYPE_RESIZE_DIALOG, "transient-for", parent, NULL);

    self->editor = g_object_ref(editor);
    self->map = g_strdup(editor->map);
    self->size.width = self->settings->width = editor->terrain->map->width;
    self->size.height = self->settings->height = editor->terrain->map->height;
    self->form = ex_form_new(editor->campaign, on_edited, self);
    ex_chart_update(&self->chart, editor->terrain);
    gtk_box_append(self->controls, ex_form_get_widget(self->form));
    gtk_box_append(self->controls, make_anchors(self));
    refresh(self);
    gtk_widget_child_focus(GTK_WIDGET(self->controls), GTK_DIR_TAB_FORWARD);
    return GTK_WINDOW(self);
}
