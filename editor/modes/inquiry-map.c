/* Pointing at someone in a play test, and marking on the map where they are going and whom they are after. */
#include "modes/inquiry.h"
#include "modes/marks.h"
#include "modes/route-marks.h"
#include "player/play-aids.h"
#include "render/scene.h"
#include "render/shroud.h"
#include "sim/corpses.h"
#include "story/people.h"
#include "trace/facts.h"
#include "trace/telling.h"

#include <math.h>

enum {
    NAME_DROP = 22 /* view pixels */
};

#define OWN_COLOR UINT32_C(0x62a0eaff)
#define HOSTILE_COLOR UINT32_C(0xf66151ff)
#define FRIENDLY_COLOR UINT32_C(0x8ff0a4ff)
#define PLATE_COLOR UINT32_C(0x1c71d8e6)
#define INK_COLOR UINT32_C(0xffffffff)

/* In tiles. */
#define RING_RADIUS 0.6
#define CORPSE_RADIUS 0.75

/* The last to have died there. */
static int64_t pick_corpse(const ExWorld *world, ExVector point)
{
    const GArray *corpses = world->place->corpses;

    for (guint i = corpses->len; i-- > 0;) {
        const ExCorpse *corpse = &g_array_index(corpses, ExCorpse, i);
        const ExVector centre = ex_tile_get_centre((ExPoint){corpse->x, corpse->y});

        if (hypot(centre.x - point.x, centre.y - point.y) <= CORPSE_RADIUS * EX_TILE_PIXELS)
            return corpse->id;
    }
    return EX_NOBODY;
}

/* Any click on someone inspects them, besides whatever it means to the game. */
static gboolean on_clicked(ExInquiry *self, const ExPointer *pointer, ExPlay *play)
{
    const ExWorld *world = ex_play_get_world(play);
    ExUnshrouded unshrouded;
    const ExCharacter *character =
        ex_scene_pick(ex_shroud_see_through(world, &unshrouded), world->tick, pointer->at);
    const int64_t id = character ? character->id : pick_corpse(world, pointer->at);

    if (id != EX_NOBODY)
        ex_inquiry_inspect(self, id);
    return self->only_inspects || pointer->modifiers & GDK_ALT_MASK;
}

static void draw_target(ExFrame *frame, const ExWorld *world, double moment, const ExCharacter *character)
{
    const ExCharacter *target = ex_facts_find_target(world, character);

    if (!target)
        return;

    const uint32_t color = ex_world_are_friends(world, character, target) ? FRIENDLY_COLOR : HOSTILE_COLOR;
    const ExVector here = ex_scene_locate(world, character, moment);
    const ExVector there = ex_scene_locate(world, target, moment);
    const bool flees = ex_world_get_conduct(world, character)->stance == EX_STANCE_RETREATING;
    ex_mark_ring(frame, there, RING_RADIUS, color);
    ex_mark_arrow(frame, flees ? there : here, flees ? here : there, color);
}

static void draw(gpointer data, ExFrame *frame, const ExWorld *world, double moment)
{
    const ExInquiry *self = data;
    const ExCharacter *character =
        self->character ? ex_place_find_character(world->place, self->character, NULL) : NULL;
    ExPoint tile;

    if (!self->character || !ex_people_locate(world, self->character, &tile))
        return;

    const ExVector feet = character ? ex_scene_locate(world, character, moment) : ex_tile_get_centre(tile);
    g_autofree char *name = ex_tell_name(world, self->character);
    if (character) {
        ex_route_marks_add(frame, world, moment, character, OWN_COLOR);
        draw_target(frame, world, moment, character);
    }
    ex_mark_ring(frame, feet, RING_RADIUS, OWN_COLOR);
    ex_frame_add_label(frame,
                       &(ExLabel){name, NULL, feet, INK_COLOR, PLATE_COLOR, -NAME_DROP, .is_urgent = true});
}

void ex_inquiry_join_map(ExInquiry *self, ExPlay *play)
{
    g_signal_connect_object(play, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
    ex_play_add_aid(play, draw, self);
}

void ex_inquiry_look_at_character(ExInquiry *self)
{
    const ExSession *session = ex_inquiry_get_session(self);
    ExView *view = self->editor->view;
    ExPoint tile;

    if (session && ex_people_locate(session->world, self->character, &tile))
        ex_view_look_at(view, ex_tile_get_centre(tile), ex_view_get_camera(view)->zoom);
}
