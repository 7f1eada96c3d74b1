#include "document/billing.h"
#include "document/recut.h"
#include "panels/timeline-private.h"
#include "player/direction.h"

#include <math.h>

enum {
    GRIP_PIXELS = 6,
    SPARE_TICKS = 10 * EX_TICKS_A_SECOND, /* after the end */
    MARGIN_PIXELS = 24                    /* round what is scrolled into view */
};

#define TIMELINE_KEY "ex-timeline"
#define USUAL_SCALE 1.5
#define LEAST_SCALE 0.005
#define GREATEST_SCALE 24.0
#define ZOOM_STEP 1.5

static double get_span(const ExTimeline *self)
{
    return MAX(gtk_widget_get_width(self->area) - EX_TIMELINE_NAMES_WIDTH - EX_TIMELINE_INSET, 1);
}

static void configure(GtkAdjustment *adjustment, double value, double whole, double page, double step)
{
    gtk_adjustment_configure(adjustment, CLAMP(value, 0, MAX(whole - page, 0)), 0, MAX(whole, page), step,
                             page, page);
}

static void fit_scrollbars(ExTimeline *self, double left)
{
    ExEditor *editor = self->panel.editor;
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    int32_t end = MAX(schedule ? schedule->length : 0, ex_scenes_get_playhead(editor));

    for (guint i = 0; schedule && i < schedule->clips->len; i++)
        end = MAX(end, ex_schedule_get_clip(schedule, i)->end);
    configure(self->across, left, end + SPARE_TICKS, get_span(self) / self->scale,
              EX_TIMELINE_LANE_HEIGHT / self->scale);
    configure(self->down, gtk_adjustment_get_value(self->down),
              schedule ? (double)schedule->n_lanes * EX_TIMELINE_LANE_HEIGHT : 0,
              MAX(gtk_widget_get_height(self->area) - EX_TIMELINE_TOP, 1), EX_TIMELINE_LANE_HEIGHT);
    gtk_widget_queue_draw(self->area);
}

static void on_resized(ExTimeline *self)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(self->panel.editor);

    if (schedule && self->fitted_scale > 0 && gtk_widget_get_width(self->area) > 0) {
        const double scale = (get_span(self) - MARGIN_PIXELS) / MAX(schedule->length, EX_LEAST_SCENE_ROOM);

        self->scale = CLAMP(scale, LEAST_SCALE, self->fitted_scale);
    }
    fit_scrollbars(self, gtk_adjustment_get_value(self->across));
}

void ex_timeline_zoom_at(ExTimeline *self, double factor, double x)
{
    const double position = ex_timeline_get_position(self, x);

    self->fitted_scale = 0;
    self->scale = CLAMP(self->scale * factor, LEAST_SCALE, GREATEST_SCALE);
    fit_scrollbars(self, position - (x - EX_TIMELINE_NAMES_WIDTH - EX_TIMELINE_INSET) / self->scale);
}

static void zoom_at_playhead(ExTimeline *self, double factor)
{
    const double x = ex_timeline_get_x(self, ex_scenes_get_playhead(self->panel.editor));

    ex_timeline_zoom_at(self, factor, CLAMP(x, EX_TIMELINE_NAMES_WIDTH, gtk_widget_get_width(self->area)));
}

void ex_timeline_zoom_in(ExTimeline *self)
{
    zoom_at_playhead(self, ZOOM_STEP);
}

void ex_timeline_zoom_out(ExTimeline *self)
{
    zoom_at_playhead(self, 1 / ZOOM_STEP);
}

static void fit(ExTimeline *self, double greatest_scale)
{
    self->fitted_scale = greatest_scale;
    gtk_adjustment_set_value(self->across, 0);
    on_resized(self);
}

void ex_timeline_show_all(ExTimeline *self)
{
    fit(self, GREATEST_SCALE);
}

/* A short cutscene is not stretched, and so has room for what is to come. */
static void fit_if_newly_opened(ExTimeline *self)
{
    g_autofree char *address = ex_scenes_dup_address(self->panel.editor);

    if (g_strcmp0(address, self->shown_cutscene) == 0)
        return;
    g_free(self->shown_cutscene);
    self->shown_cutscene = g_steal_pointer(&address);
    gtk_adjustment_set_value(self->down, 0);
    fit(self, USUAL_SCALE);
}

static void hit_scene(const ExTimeline *self, const ExSchedule *schedule, double x, ExTimelineHit *hit)
{
    for (guint i = 0; i < schedule->scenes->len; i++) {
        const ExSceneSlot *slot = ex_schedule_get_scene(schedule, i);
        const double right = ex_timeline_get_x(self, slot->end);

        if (x >= ex_timeline_get_x(self, slot->start) && x < right) {
            hit->part = x >= right - GRIP_PIXELS ? EX_HIT_SCENE_END : EX_HIT_SCENE;
            hit->id = slot->scene->id;
        }
    }
}

static void hit_clip(const ExTimeline *self, const ExSchedule *schedule, double x, ExTimelineHit *hit)
{
    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);

        if (ex_timeline_get_lane(schedule, slot) != (guint)hit->depth)
            continue;

        const double left = ex_timeline_get_x(self, slot->start);
        const double right = MAX(ex_timeline_get_x(self, ex_clip_slot_get_reach(slot)), left + GRIP_PIXELS);
        const double grip =
            ex_clip_kind_has_duration(slot->clip->kind) ? MIN(GRIP_PIXELS, (right - left) / 4) : 0;
        if (x < left || x >= right)
            continue;
        hit->id = slot->clip->id;
        hit->part = x < left + grip ? EX_HIT_CLIP_START : x >= right - grip ? EX_HIT_CLIP_END : EX_HIT_CLIP;
    }
}

ExTimelineHit ex_timeline_hit(const ExTimeline *self, double x, double y)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(self->panel.editor);
    ExTimelineHit hit = {.position = (int32_t)MAX(lround(ex_timeline_get_position(self, x)), 0),
                         .depth = (y - ex_timeline_get_y(self, 0)) / EX_TIMELINE_LANE_HEIGHT};

    if (!schedule)
        return hit;
    while (hit.row + 1 < schedule->rows->len &&
           hit.depth >= ex_schedule_get_row(schedule, hit.row + 1)->first_lane)
        hit.row++;
    if (x < EX_TIMELINE_NAMES_WIDTH) {
        hit.part = y >= EX_TIMELINE_TOP && hit.depth < schedule->n_lanes ? EX_HIT_NAME : EX_HIT_NOTHING;
    } else if (y < EX_TIMELINE_RULER_HEIGHT) {
        hit.part = EX_HIT_RULER;
    } else if (y < EX_TIMELINE_TOP) {
        hit.part = EX_HIT_SCENE;
        hit_scene(self, schedule, x, &hit);
    } else {
        hit.part = EX_HIT_TRACK;
        hit_clip(self, schedule, x, &hit);
    }
    return hit;
}

guint ex_timeline_find_drop(const ExTimeline *self)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(self->panel.editor);
    guint index = 0;

    for (guint i = 0; i < schedule->scenes->len; i++) {
        const ExSceneSlot *slot = ex_schedule_get_scene(schedule, i);

        index +=
            slot->scene->id != self->drag.from.id && (slot->start + slot->end) / 2 < self->drag.now.position;
    }
    return index;
}

char *ex_timeline_name_row(ExEditor *editor, const ExScheduleRow *row)
{
    static const char *const names[] = {
        [EX_TRACK_DIALOGUE] = N_("Dialogue"),
        [EX_TRACK_CAMERA] = N_("Camera"),
        [EX_TRACK_SOUND] = N_("Sound"),
        [EX_TRACK_STAGE] = N_("Stage"),
    };

    return row->billing ? ex_billing_describe(row->billing, editor->campaign, ex_editor_get_mission(editor))
                        : g_strdup(_(names[row->track]));
}

static char *explain_scene(const ExSchedule *schedule, const ExSceneSlot *slot)
{
    const ExScene *scene = slot->scene;
    g_autofree char *name = ex_scenes_name_scene(scene, (guint)(slot - ex_schedule_get_scene(schedule, 0)));
    g_autofree char *branches = ex_scenes_describe_branches(schedule->cutscene, scene);
    GString *text = g_string_new(name);

    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Ends with: %s"), _(ex_indicator_choices[scene->ends].label));
    if (scene->conditions->len > 0)
        g_string_append_printf(text, "\n%s", _("It plays only if its conditions hold."));
    g_string_append(text, branches);
    if (!slot->is_reached)
        g_string_append_printf(text, "\n%s", _("It is not reached, so its times are estimates."));
    if (slot->trouble)
        g_string_append_printf(text, "\n%s", slot->trouble);
    return g_string_free(text, FALSE);
}

/* NULL if there is no such scene or clip. */
static char *explain(ExEditor *editor, int32_t id)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExSceneSlot *scene = schedule ? ex_schedule_find_scene(schedule, id) : NULL;
    const ExClipSlot *slot = schedule ? ex_schedule_find_clip(schedule, id) : NULL;

    if (!slot)
        return scene ? explain_scene(schedule, scene) : NULL;

    g_autofree char *label = ex_scenes_describe_clip(editor, slot->clip);
    g_autofree char *answers = ex_scenes_describe_answers(schedule->cutscene, slot->clip);
    g_autofree char *what = g_strconcat(label, answers, NULL);
    g_autofree char *track = ex_timeline_name_row(editor, ex_schedule_get_row(schedule, slot->row));
    g_autofree char *start = ex_scenes_format_time(ex_schedule_get_tick(schedule, slot->start));
    /* Translators: a track, when a clip starts on it, and how long that lasts. */
    g_autofree char *when = g_strdup_printf(_("%s, at %s, for %.1f s"), track, start,
                                            (double)(slot->end - slot->start) / EX_TICKS_A_SECOND);
    return g_strjoin("\n", what, slot->is_reached ? when : _("It is not reached."),
                     ex_scenes_find_trouble(slot), NULL);
}

static gboolean on_query_tooltip(ExTimeline *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *text =
        explain(editor, by_keyboard ? ex_scenes_get_chosen(editor) : ex_timeline_hit(self, x, y).id);

    gtk_tooltip_set_text(tooltip, text);
    return text && !self->drag.has_moved;
}

static void describe(const ExTimeline *self)
{
    g_autofree char *chosen = explain(self->panel.editor, ex_scenes_get_chosen(self->panel.editor));

    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        chosen
            ? chosen
            : _("Left and Right move the playhead, or with Ctrl choose a clip. Up and Down choose on another "
                "track. With Alt, Left and Right move what is chosen. Space plays."),
        -1);
}

static void scroll_to_playhead(const ExTimeline *self)
{
    const double playhead = self->shown_playhead;
    const double margin = MARGIN_PIXELS / self->scale;
    const double left = gtk_adjustment_get_value(self->across);
    const double page = gtk_adjustment_get_page_size(self->across);

    if (playhead >= left && playhead <= left + page)
        return;
    if (self->drag.from.part == EX_HIT_RULER)
        gtk_adjustment_clamp_page(self->across, playhead, playhead);
    else
        gtk_adjustment_set_value(self->across, playhead - margin);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExTimeline *self = (ExTimeline *)panel;
    ExEditor *editor = panel->editor;
    const int32_t playhead = ex_scenes_get_playhead(editor);
    const bool has_moved = playhead != self->shown_playhead;
    const bool has_changed =
        changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_WORLD | EX_CHANGED_TOOL);

    if (editor->current->mode != &ex_scenes_mode || editor->play || !(has_moved || has_changed))
        return;
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER))
        self->drag = (ExTimelineDrag){0};
    if (has_changed)
        fit_if_newly_opened(self);
    on_resized(self);
    self->shown_playhead = playhead;
    if (has_moved)
        scroll_to_playhead(self);
    if (!has_changed)
        return;
    describe(self);

    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExClipSlot *slot = schedule ? ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor)) : NULL;
    if (slot && slot->clip->id != self->shown_chosen && self->drag.from.part == EX_HIT_NOTHING) {
        const double top = (double)ex_timeline_get_lane(schedule, slot) * EX_TIMELINE_LANE_HEIGHT;

        gtk_adjustment_clamp_page(self->down, top, top + EX_TIMELINE_LANE_HEIGHT);
    }
    self->shown_chosen = ex_scenes_get_chosen(editor);
}

static GtkAdjustment *add_scrollbar(const ExTimeline *self, GtkOrientation orientation, const char *name)
{
    GtkWidget *bar = gtk_scrollbar_new(orientation, NULL);
    GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar));
    const bool is_across = orientation == GTK_ORIENTATION_HORIZONTAL;

    g_object_set(bar, is_across ? "margin-start" : "margin-top",
                 is_across ? EX_TIMELINE_NAMES_WIDTH : EX_TIMELINE_TOP, NULL);
    ex_widget_set_accessible_name(bar, name);
    gtk_grid_attach(GTK_GRID(self->panel.widget), bar, !is_across, is_across, 1, 1);
    g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self->area,
                            G_CONNECT_SWAPPED);
    return adjustment;
}

static void clear(ExPanel *panel)
{
    g_free(((ExTimeline *)panel)->shown_cutscene);
}

ExTimeline *ex_timeline_new(ExEditor *editor)
{
    ExTimeline *self = ex_panel_new(sizeof *self, (ExPanel){gtk_grid_new(), editor, update, clear});

    self->scale = USUAL_SCALE;
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "hexpand",
                              TRUE, "vexpand", TRUE, "focusable", TRUE, "has-tooltip", TRUE, NULL);
    g_object_set_data(G_OBJECT(self->area), TIMELINE_KEY, self);
    gtk_widget_add_css_class(self->panel.widget, "view");
    gtk_widget_add_css_class(self->area, "timeline");
    ex_widget_set_accessible_name(self->area, _("Tracks"));
    gtk_grid_attach(GTK_GRID(self->panel.widget), self->area, 0, 0, 1, 1);
    self->across = add_scrollbar(self, GTK_ORIENTATION_HORIZONTAL, _("Scroll Through Time"));
    self->down = add_scrollbar(self, GTK_ORIENTATION_VERTICAL, _("Scroll Through the Tracks"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), ex_timeline_draw, self, NULL);
    g_signal_connect_swapped(self->area, "resize", G_CALLBACK(on_resized), self);
    g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(on_query_tooltip), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
    ex_widget_keep_left_to_right(self->panel.widget);
    ex_timeline_add_pointing(self);
    ex_timeline_add_keys(self);
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_timeline_get_widget(const ExTimeline *self)
{
    return self->panel.widget;
}

ExVector ex_timeline_locate(GtkWidget *widget, int32_t position, int lane)
{
    const ExTimeline *self = g_object_get_data(G_OBJECT(widget), TIMELINE_KEY);

    return (ExVector){ex_timeline_get_x(self, position),
                      lane >= 0 ? ex_timeline_get_y(self, lane + 0.5)
                                : EX_TIMELINE_TOP + (lane + 0.5) * EX_TIMELINE_LANE_HEIGHT};
}
