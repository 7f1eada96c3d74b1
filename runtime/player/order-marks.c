#include "player/order-marks.h"

#include "content/translation.h"
#include "render/path-marks.h"
#include "render/scene.h"

#include <math.h>

enum {
    HOSTILE_COLOR = 0xff5040,
    PLAIN_COLOR = 0xffffff,
    SHADE_COLOR = 0x20140a,
    NOTE_LIFT = -16,
};

/* How far the ring of an order that waits has closed. */
#define WAITING 0.6

void ex_order_marks_add_ring(ExFrame *frame, ExPoint goal, bool is_hostile, double left)
{
    const double radius = (6 + 20 * left) / MIN(frame->camera.zoom, 1);

    ex_frame_add_ellipse(
        frame, EX_LAYER_TOP, ex_tile_get_centre(goal), (ExVector){radius, radius * 0.6}, 2.5,
        ex_rgba(is_hostile ? HOSTILE_COLOR : PLAIN_COLOR, (uint8_t)(UINT8_MAX * sqrt(left))));
}

/* The frame leaves out a note that would cover another, so those who share a goal share one. */
static void add_pending(ExFrame *frame, const ExPending *pending, ExVector feet)
{
    const bool is_hostile = ex_intent_is_hostile(&pending->intent);
    const ExVector goal = pending->has_goal ? ex_tile_get_centre(pending->intent.tile) : feet;

    if (pending->has_goal) {
        ex_frame_add_line(frame, EX_LAYER_GROUND, feet, goal, 3.5, ex_rgba(SHADE_COLOR, 0x40));
        ex_frame_add_line(frame, EX_LAYER_GROUND, feet, goal, 1.5,
                          ex_rgba(is_hostile ? HOSTILE_COLOR : PLAIN_COLOR, 0xe0));
        ex_order_marks_add_ring(frame, pending->intent.tile, is_hostile, WAITING);
    }
    ex_frame_add_label(frame, &(ExLabel){ex_intent_get_label(&pending->intent, frame->terrain->campaign),
                                         .at = goal, .color = EX_OPAQUE_WHITE,
                                         .background = ex_rgba(SHADE_COLOR, 0xd0), .lift = NOTE_LIFT});
}

static void add_path(ExFrame *frame, const ExPath *path)
{
    g_autofree ExPathMark *marks = g_new(ExPathMark, path->points->len);

    for (guint i = 0; i < path->points->len; i++) {
        const ExWaypoint *point = ex_path_get_point(path, i);

        marks[i] = (ExPathMark){point->tile, point->action
                                                 ? ex_translate_name(frame->terrain->campaign,
                                                                     &ex_action_record, &point->action->type)
                                                 : NULL};
    }
    ex_path_marks_add(frame, marks, path->points->len, path->current, path->loops);
}

void ex_order_marks_add(ExFrame *frame, const ExCommander *commander, double moment)
{
    const ExWorld *world = commander->session->world;

    if (commander->path)
        add_path(frame, commander->path);
    for (guint i = 0; i < commander->pending->len; i++) {
        const ExPending *pending = &g_array_index(commander->pending, ExPending, i);
        const ExCharacter *character = ex_place_find_character(world->place, pending->character, NULL);

        if (character)
            add_pending(frame, pending, ex_scene_locate(world, character, moment));
    }
}
