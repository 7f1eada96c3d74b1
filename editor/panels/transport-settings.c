/* The legend of the scrubber's marks, which is also their filter, and the history's budget. */
#include "panels/milestones.h"
#include "panels/transport.h"
#include "session/snapshots.h"

#define BUDGET_KEY "history-megabytes"
#define KIND_KEY "ex-kind"

enum {
    MEGABYTE = 1000 * 1000,
    USUAL_MEGABYTES = EX_USUAL_SNAPSHOT_BUDGET / MEGABYTE,
    LEAST_MEGABYTES = 16,
    MOST_MEGABYTES = 64000,
    SWATCH_SCALE = 2
};

typedef struct {
    ExPanel panel;
    ExLayout *layout;
    GtkWidget *scrubber;
    GtkWidget *popover;
    GtkLabel *counts[EX_N_MILESTONE_KINDS];
    GtkSpinButton *budget;
    GtkLevelBar *gauge;
    GtkLabel *use;
} Settings;

static int get_megabytes(const Settings *self)
{
    return ex_layout_get_number(self->layout, BUDGET_KEY, USUAL_MEGABYTES, LEAST_MEGABYTES, MOST_MEGABYTES);
}

static void show_figures(const Settings *self)
{
    ExHistory *history = self->panel.editor->history;
    const GArray *milestones = ex_history_get_milestones(history);
    const double megabytes = (double)ex_history_weigh(history) / MEGABYTE;
    g_autofree char *use = g_strdup_printf(_("%'.1f MB in use"), megabytes);
    guint counts[EX_N_MILESTONE_KINDS] = {0};

    for (guint i = 0; i < milestones->len; i++)
        counts[g_array_index(milestones, ExMilestone, i).kind] +=
            g_array_index(milestones, ExMilestone, i).count;
    for (int kind = 0; kind < EX_N_MILESTONE_KINDS; kind++) {
        g_autofree char *count = g_strdup_printf("%'u", counts[kind]);

        ex_label_set_text(self->counts[kind], count);
    }
    gtk_level_bar_set_value(self->gauge, MIN(megabytes / get_megabytes(self), 1));
    ex_label_set_text(self->use, use);
}

static void apply_budget(const Settings *self)
{
    if (!self->panel.editor->history)
        return;
    ex_history_set_budget(self->panel.editor->history, (size_t)get_megabytes(self) * MEGABYTE);
    show_figures(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Settings *self = (Settings *)panel;

    if (!panel->editor->history)
        gtk_popover_popdown(GTK_POPOVER(self->popover));
    else if (changes & EX_CHANGED_PLAYING)
        apply_budget(self);
    else if (changes & EX_CHANGED_WORLD && gtk_widget_get_visible(self->popover))
        show_figures(self);
}

static void on_budget_changed(GtkSpinButton *spin, const Settings *self)
{
    ex_layout_set_number(self->layout, BUDGET_KEY, gtk_spin_button_get_value_as_int(spin));
    apply_budget(self);
}

static void on_shown(const Settings *self)
{
    gtk_spin_button_set_value(self->budget, get_megabytes(self));
    show_figures(self);
}

static void on_kind_toggled(GtkCheckButton *check, const Settings *self)
{
    ex_milestone_kind_show(GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(check), KIND_KEY)), self->layout,
                           gtk_check_button_get_active(check));
    gtk_widget_queue_draw(self->scrubber);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, SWATCH_SCALE * 0.75, SWATCH_SCALE * 0.75);
    ex_milestone_kind_use_color(GPOINTER_TO_UINT(kind), cr, 1);
    ex_milestone_kind_trace(GPOINTER_TO_UINT(kind), cr, 0, 0);
    cairo_fill(cr);
}

static GtkLabel *add_label(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
    return GTK_LABEL(label);
}

static GtkWidget *make_kind(Settings *self, ExMilestoneKind kind)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start", 4, "hexpand", TRUE, NULL);
    GtkDrawingArea *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SCALE * EX_MARK_PIXELS, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", row, "active",
                                    ex_milestone_kind_is_shown(kind, self->layout), NULL);

    gtk_drawing_area_set_draw_func(swatch, draw_swatch, GUINT_TO_POINTER(kind), NULL);
    gtk_box_append(row, GTK_WIDGET(swatch));
    gtk_widget_set_hexpand(GTK_WIDGET(add_label(row, ex_milestone_kind_get_label(kind), "body")), TRUE);
    self->counts[kind] = add_label(row, NULL, "numeric");
    gtk_widget_add_css_class(GTK_WIDGET(self->counts[kind]), "dim-label");
    ex_widget_set_accessible_name(check, ex_milestone_kind_get_label(kind));
    g_object_set_data(G_OBJECT(check), KIND_KEY, GUINT_TO_POINTER(kind));
    g_signal_connect(check, "toggled", G_CALLBACK(on_kind_toggled), self);
    return check;
}

static void add_budget(Settings *self, GtkBox *column)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *spin = gtk_spin_button_new_with_range(LEAST_MEGABYTES, MOST_MEGABYTES, LEAST_MEGABYTES);

    gtk_widget_set_margin_top(GTK_WIDGET(add_label(column, _("Memory for Going Back"), "heading")), 10);
    gtk_widget_set_hexpand(GTK_WIDGET(add_label(row, _("At most, in MB"), "body")), TRUE);
    self->budget = GTK_SPIN_BUTTON(spin);
    ex_widget_set_accessible_name(spin, _("At most, in MB"));
    g_signal_connect(spin, "value-changed", G_CALLBACK(on_budget_changed), self);
    gtk_box_append(row, spin);
    gtk_box_append(column, GTK_WIDGET(row));

    /* A full history is the normal case, and no cause for another colour. */
    self->gauge = g_object_new(GTK_TYPE_LEVEL_BAR, "margin-top", 6, NULL);
    gtk_level_bar_remove_offset_value(self->gauge, GTK_LEVEL_BAR_OFFSET_LOW);
    gtk_level_bar_remove_offset_value(self->gauge, GTK_LEVEL_BAR_OFFSET_HIGH);
    gtk_level_bar_remove_offset_value(self->gauge, GTK_LEVEL_BAR_OFFSET_FULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->gauge), _("Memory for Going Back"));
    gtk_box_append(column, GTK_WIDGET(self->gauge));
    self->use = add_label(column, NULL, "numeric");
    g_object_set(add_label(column, _("With less memory, all of a run can still be reached, but more slowly."),
                           "dim-label"),
                 "wrap", TRUE, "max-width-chars", 32, NULL);
}

GtkWidget *ex_transport_settings_new(ExEditor *editor, ExLayout *layout, GtkWidget *scrubber)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", column, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "direction", GTK_ARROW_UP, "icon-name",
                     "view-more-symbolic", "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    Settings *self = ex_panel_new(sizeof *self, (ExPanel){button, editor, update});

    self->layout = layout;
    self->scrubber = scrubber;
    self->popover = popover;
    gtk_widget_add_css_class(GTK_WIDGET(column), "transport-settings");
    add_label(column, _("Marks"), "heading");
    for (int kind = 0; kind < EX_N_MILESTONE_KINDS; kind++)
        gtk_box_append(column, make_kind(self, (ExMilestoneKind)kind));
    add_budget(self, column);
    g_signal_connect_swapped(popover, "show", G_CALLBACK(on_shown), self);
    ex_widget_set_label(button, _("Marks and Memory"));
    return ex_panel_start(&self->panel);
}
