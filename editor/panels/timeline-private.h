/* What the timeline's files share. */
#pragma once

#include "modes/scenes.h"
#include "panels/scenes.h"
#include "panels/timeline.h"

/* In pixels. */
enum {
    EX_TIMELINE_NAMES_WIDTH = 112,
    EX_TIMELINE_INSET = 8, /* between the names and the start */
    EX_TIMELINE_RULER_HEIGHT = 20,
    EX_TIMELINE_TOP = EX_TIMELINE_RULER_HEIGHT + 24, /* of the tracks, under the scenes */
    EX_TIMELINE_LANE_HEIGHT = 24
};

typedef enum {
    EX_HIT_NOTHING,
    EX_HIT_RULER,
    EX_HIT_SCENE,
    EX_HIT_SCENE_END,
    EX_HIT_NAME,
    EX_HIT_TRACK,
    EX_HIT_CLIP,
    EX_HIT_CLIP_START,
    EX_HIT_CLIP_END,
} ExTimelinePart;

typedef struct {
    ExTimelinePart part;
    int32_t id;
    int32_t position;
    double depth; /* in lanes */
    guint row;    /* the nearest */
} ExTimelineHit;

/* Nothing is edited until it ends. */
typedef struct {
    ExTimelineHit from, now;
    int32_t by; /* snapped */
    bool has_moved;
    bool copies;
} ExTimelineDrag;

struct ExTimeline {
    ExPanel panel;
    GtkWidget *area;
    GtkAdjustment *across; /* in ticks */
    GtkAdjustment *down;   /* in pixels */
    double scale;          /* pixels to a tick */
    /* While this is not 0, the scale follows the cutscene's length so that all of it shows, up to this. */
    double fitted_scale;
    char *shown_cutscene; /* its address */
    ExTimelineDrag drag;
    bool is_double_click;
    double pointer_x;
    int32_t shown_playhead, shown_chosen;
};

static inline double ex_timeline_get_x(const ExTimeline *self, double position)
{
    return EX_TIMELINE_NAMES_WIDTH + EX_TIMELINE_INSET +
           (position - gtk_adjustment_get_value(self->across)) * self->scale;
}

static inline double ex_timeline_get_position(const ExTimeline *self, double x)
{
    return gtk_adjustment_get_value(self->across) +
           (x - EX_TIMELINE_NAMES_WIDTH - EX_TIMELINE_INSET) / self->scale;
}

static inline double ex_timeline_get_y(const ExTimeline *self, double lane)
{
    return EX_TIMELINE_TOP + lane * EX_TIMELINE_LANE_HEIGHT - gtk_adjustment_get_value(self->down);
}

static inline guint ex_timeline_get_lane(const ExSchedule *schedule, const ExClipSlot *slot)
{
    return ex_schedule_get_row(schedule, slot->row)->first_lane + slot->lane;
}

ExTimelineHit ex_timeline_hit(const ExTimeline *self, double x, double y);

/* What is at @x stays there. */
void ex_timeline_zoom_at(ExTimeline *self, double factor, double x);

char *ex_timeline_name_row(ExEditor *editor, const ExScheduleRow *row);

/* The index that the dragged scene would have. */
guint ex_timeline_find_drop(const ExTimeline *self);

void ex_timeline_draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer self);
void ex_timeline_add_pointing(ExTimeline *self);
void ex_timeline_add_keys(ExTimeline *self);
