/* It is a GtkRange because only that has a value for a screen reader. All else about it is its own. */
#include "modes/aside.h"
#include "panels/scenes.h"
#include "panels/scrubber-drawing.h"
#include "panels/transport.h"
#include "player/play-transport.h"

#include <math.h>

enum {
    LEAST_WIDTH = 80,
    MOST_TOOLTIP_LINES = 8,
    DRAG_THRESHOLD_PIXELS = 3
};

#define EX_TYPE_SCRUBBER (ex_scrubber_get_type())
G_DECLARE_FINAL_TYPE(ExScrubber, ex_scrubber, EX, SCRUBBER, GtkRange)

struct _ExScrubber { /* NOLINT(bugprone-reserved-identifier) */
    GtkRange parent_instance;
    ExPanel *panel;
    const ExLayout *layout;
    bool has_dragged;
};

G_DEFINE_FINAL_TYPE(ExScrubber, ex_scrubber, GTK_TYPE_RANGE)

void ex_transport_go_by(ExEditor *editor, int64_t ticks)
{
    const int64_t tick = ex_play_get_destination(editor->play) + ticks;

    ex_play_seek(editor->play, (uint32_t)CLAMP(tick, 0, UINT32_MAX));
}

void ex_transport_go_to_mark(ExEditor *editor, const ExLayout *layout, int direction)
{
    const ExMilestone *next = ex_milestones_find_next(ex_history_get_milestones(editor->history), layout,
                                                      ex_play_get_destination(editor->play), direction);

    ex_play_seek(editor->play, next ? next->tick : direction > 0 ? UINT32_MAX : 0);
}

/* False if there is no test. */
static bool find_scale(ExScrubber *self, ExScrubberScale *scale)
{
    ExEditor *editor = self->panel->editor;

    if (!editor->history)
        return false;
    *scale = (ExScrubberScale){
        ex_history_get_start(editor->history), ex_play_get_destination(ex_editor_get_test_play(editor)),
        ex_history_get_end(editor->history), .width = gtk_widget_get_width(GTK_WIDGET(self)),
        ex_history_get_milestones(editor->history)};
    scale->span = ex_scrubber_choose_span(scale->end - scale->start);
    for (int kind = 0; kind < EX_N_MILESTONE_KINDS; kind++)
        scale->is_shown[kind] = ex_milestone_kind_is_shown((ExMilestoneKind)kind, self->layout);
    return true;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExEditor *editor = panel->editor;

    if (!editor->history || !(changes & (EX_CHANGED_WORLD | EX_CHANGED_MOMENT)))
        return;

    const uint32_t present = ex_play_get_destination(ex_editor_get_test_play(editor));
    const uint32_t end = ex_history_get_end(editor->history);
    g_autofree char *time = ex_scenes_format_time(present);
    g_autofree char *length = ex_scenes_format_time(end);
    /* TRANSLATORS: two times, as in “0:42.5 of 2:10.0”. */
    g_autofree char *value = g_strdup_printf(C_("time", "%s of %s"), time, length);
    gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(panel->widget)), present,
                             ex_history_get_start(editor->history), end, 1, EX_TICKS_A_SECOND, 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(panel->widget), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, value,
                                   -1);
    gtk_widget_queue_draw(panel->widget);
}

/* The wheel and a screen reader come this way. */
static void ex_scrubber_value_changed(GtkRange *range)
{
    const ExPanel *panel = EX_SCRUBBER(range)->panel;
    const uint32_t tick = (uint32_t)llround(gtk_range_get_value(range));

    if (panel && !panel->updating && ex_editor_take_test_up(panel->editor))
        ex_play_seek(panel->editor->play, tick);
}

static const ExMilestone *pick(const ExScrubberScale *scale, double x, double y)
{
    const ExMilestone *nearest = NULL;

    for (guint i = 0; i < scale->milestones->len; i++) {
        const ExMilestone *milestone = &g_array_index(scale->milestones, ExMilestone, i);

        if (ex_scrubber_hits(scale, milestone, x, y) &&
            (!nearest || fabs(ex_scrubber_get_x(scale, milestone->tick) - x) <
                             fabs(ex_scrubber_get_x(scale, nearest->tick) - x)))
            nearest = milestone;
    }
    return nearest;
}

/* A press on a mark goes to its very tick, which a pixel is far too wide to say. */
static void on_drag_begin(GtkGesture *drag, double x, double y, ExScrubber *self)
{
    ExScrubberScale scale;

    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    self->has_dragged = false;
    if (!ex_editor_take_test_up(self->panel->editor) || !find_scale(self, &scale))
        return;

    const ExMilestone *mark = pick(&scale, x, y);
    ex_play_seek(self->panel->editor->play, mark ? mark->tick : ex_scrubber_get_tick(&scale, x));
}

static void on_drag_update(GtkGestureDrag *drag, double east, double south, ExScrubber *self)
{
    ExScrubberScale scale;
    double x = 0;

    self->has_dragged |= fabs(east) >= DRAG_THRESHOLD_PIXELS;
    if (self->has_dragged && self->panel->editor->play && find_scale(self, &scale) &&
        gtk_gesture_drag_get_start_point(drag, &x, NULL))
        ex_play_seek(self->panel->editor->play, ex_scrubber_get_tick(&scale, x + east));
}

static gboolean on_key_pressed(ExScrubber *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    ExEditor *editor = self->panel->editor;
    const int64_t step =
        modifiers & GDK_SHIFT_MASK ? 1 : (modifiers & GDK_CONTROL_MASK ? 10 : 1) * EX_TICKS_A_SECOND;

    if (!editor->play)
        return FALSE;
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        ex_transport_go_by(editor, keyval == GDK_KEY_Right ? step : -step);
    else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
        ex_transport_go_to_mark(editor, self->layout, keyval == GDK_KEY_Page_Down ? 1 : -1);
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        ex_play_seek(editor->play, keyval == GDK_KEY_End ? UINT32_MAX : 0);
    else if (keyval == GDK_KEY_space)
        ex_play_set_paused(editor->play, !ex_play_is_paused(editor->play));
    else if (keyval == GDK_KEY_Escape && ex_play_is_seeking(editor->play))
        ex_play_cancel_seek(editor->play);
    else if (keyval == GDK_KEY_Escape)
        gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    else
        return FALSE;
    return TRUE;
}

static char *list_marks(const ExScrubberScale *scale, const ExWorld *world, double x, double y)
{
    GString *list = g_string_new(NULL);
    guint n_lines = 0;
    guint n_left_out = 0;

    for (guint i = 0; i < scale->milestones->len; i++) {
        const ExMilestone *milestone = &g_array_index(scale->milestones, ExMilestone, i);

        if (!ex_scrubber_hits(scale, milestone, x, y))
            continue;
        if (n_lines == MOST_TOOLTIP_LINES) {
            n_left_out += milestone->count;
            continue;
        }

        g_autofree char *time = ex_scenes_format_time(milestone->tick);
        g_autofree char *description = ex_milestone_describe(milestone, world);
        g_string_append_printf(list, "%s%s  %s", n_lines++ > 0 ? "\n" : "", time, description);
    }
    if (n_left_out > 0)
        g_string_append_printf(g_string_append_c(list, '\n'),
                               ngettext("and %'u more", "and %'u more", n_left_out), n_left_out);
    return g_string_free(list, FALSE);
}

static gboolean ex_scrubber_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                          GtkTooltip *tooltip)
{
    ExScrubber *self = EX_SCRUBBER(widget);
    ExScrubberScale scale;

    if (by_keyboard || !find_scale(self, &scale))
        return FALSE;

    g_autofree char *marks = list_marks(&scale, ex_editor_get_test_world(self->panel->editor), x, y);
    g_autofree char *time = ex_scenes_format_time(ex_scrubber_get_tick(&scale, x));
    gtk_tooltip_set_text(tooltip, *marks ? marks : time);
    gtk_tooltip_set_tip_area(tooltip,
                             &(GdkRectangle){x - EX_MARK_PIXELS / 2, 0, EX_MARK_PIXELS, EX_SCRUBBER_HEIGHT});
    return TRUE;
}

static void ex_scrubber_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ExScrubberScale scale;

    if (!find_scale(EX_SCRUBBER(widget), &scale))
        return;

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)scale.width, EX_SCRUBBER_HEIGHT));
    ex_scrubber_draw(&scale, widget, cr);
    cairo_destroy(cr);
}

static void ex_scrubber_class_init(ExScrubberClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    GTK_RANGE_CLASS(klass)->value_changed = ex_scrubber_value_changed;
    widget_class->snapshot = ex_scrubber_snapshot;
    widget_class->query_tooltip = ex_scrubber_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "scrubber");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void ex_scrubber_init(ExScrubber *self)
{
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *ex_scrubber_new(ExEditor *editor, const ExLayout *layout)
{
    ExScrubber *self =
        g_object_new(EX_TYPE_SCRUBBER, "width-request", LEAST_WIDTH, "height-request", EX_SCRUBBER_HEIGHT,
                     "hexpand", TRUE, "focusable", TRUE, "focus-on-click", FALSE, "has-tooltip", TRUE, NULL);

    self->layout = layout;
    self->panel = ex_panel_new(sizeof(ExPanel), (ExPanel){GTK_WIDGET(self), editor, update});
    ex_widget_set_accessible_name(GTK_WIDGET(self), _("Time in the Test"));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    return ex_panel_start(self->panel);
}
