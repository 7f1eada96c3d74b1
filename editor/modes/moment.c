#include "modes/moment.h"

#include "content/translation.h"
#include "modes/absentees.h"
#include "modes/aside.h"
#include "modes/selection.h"
#include "modes/stage.h"
#include "render/scene.h"

#define MOMENT_KEY "ex-moment"
#define START_COLOR UINT32_C(0xffffff90)

typedef struct {
    ExCampaign *campaign; /* the history may let go of its own */
    ExWorld *world;
} Moment;

static void moment_free(gpointer data)
{
    Moment *moment = data;

    ex_world_free(moment->world);
    ex_campaign_free(moment->campaign);
    g_free(moment);
}

static void reveal_everyone(ExPlace *place)
{
    g_array_set_size(place->shroud, 0);
    for (guint slot = 0; slot < place->conducts->len; slot++)
        ex_conduct_set(&g_array_index(place->conducts, ExConduct, slot), EX_CONDITION_INVISIBLE, false);
}

static Moment *moment_new(const ExWorld *world)
{
    Moment *moment = g_new(Moment, 1);

    *moment = (Moment){ex_campaign_snapshot(world->campaign, world->campaign),
                       ex_record_copy(&ex_world_record, world)};
    ex_campaign_share_language(moment->campaign, world->campaign);
    if (!ex_world_restore(moment->world, moment->campaign, NULL)) {
        moment_free(moment);
        return NULL;
    }
    reveal_everyone(moment->world->place);
    return moment;
}

void ex_moment_renew(ExEditor *self)
{
    const ExMission *mission = ex_editor_get_mission(self);

    g_object_set_data_full(G_OBJECT(self), MOMENT_KEY,
                           ex_editor_is_test_aside(self) ? moment_new(ex_editor_get_test_world(self)) : NULL,
                           moment_free);
    /* The patches are shown as the game has switched them. */
    if (self->terrain && mission && mission->patches->len > 0 && !ex_stage_renew_stamps(self)) {
        ex_stage_load_terrain(self, EX_FORGET_TERRAIN);
        ex_editor_announce(self, EX_CHANGED_TERRAIN);
    }
}

const ExWorld *ex_editor_get_moment(ExEditor *self)
{
    const Moment *moment =
        self->history && self->terrain ? g_object_get_data(G_OBJECT(self), MOMENT_KEY) : NULL;

    if (!moment || g_strcmp0(moment->world->here, self->chapter) != 0)
        return NULL;

    /* After an edit that the run has refused, its people may not fit the map. */
    const ExMap *played = moment->world->place->terrain->map;
    const ExMap *edited = self->terrain->map;
    return played->width == edited->width && played->height == edited->height &&
                   g_strcmp0(moment->world->place->map, self->map) == 0
               ? moment->world
               : NULL;
}

static void draw_start(ExEditor *self, const ExWorld *world, const ExPlacement *placement, ExFrame *frame)
{
    const ExPoint tile = {placement->x, placement->y};
    const ExVector start = ex_tile_get_centre(tile);
    const ExCharacter *character = ex_place_find_character(world->place, placement->id, NULL);
    const bool is_selected = ex_selection_has(self, placement->id);
    const bool is_in_view = ex_rect_contains(ex_rect_grow(ex_camera_get_tiles(&frame->camera), 1), tile);

    if (character && ex_point_equal(ex_character_get_tile(character), tile))
        return;
    if (is_in_view)
        ex_frame_add_ellipse(frame, EX_LAYER_GROUND, start,
                             (ExVector){EX_TILE_PIXELS / 3.0, EX_TILE_PIXELS / 6.0}, 1.5, START_COLOR);
    if (is_in_view && (is_selected || !character))
        ex_absentees_draw_ghost(self->campaign, placement, start, frame);
    if (character && is_selected)
        ex_frame_add_line(frame, EX_LAYER_GROUND, start, ex_scene_locate(world, character, world->tick), 1.5,
                          START_COLOR);
}

void ex_moment_draw_starts(ExEditor *self, ExFrame *frame)
{
    const ExWorld *world = ex_editor_get_moment(self);
    const GPtrArray *placements = ex_editor_get_mission(self)->characters;

    for (guint i = 0; world && !ex_camera_is_far(&frame->camera) && i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if (!ex_placement_is_crowd(placement) && !ex_editor_leaves_out(self, placement))
            draw_start(self, world, placement, frame);
    }
}
