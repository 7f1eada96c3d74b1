#include "modes/stage.h"

#include "modes/arrows.h"
#include "modes/moment.h"
#include "modes/patches.h"
#include "modes/probe.h"

void ex_stage_drop_findings(ExEditor *self)
{
    g_clear_pointer(&self->stage, ex_world_free);
    if (self->probe)
        ex_probe_forget_trip(self->probe);
    g_clear_pointer(&self->arrows, ex_arrows_free);
    g_clear_pointer(&self->survey, ex_survey_free);
}

void ex_stage_drop_terrain(ExEditor *self)
{
    ex_stage_drop_findings(self);
    g_clear_pointer(&self->navigator, ex_navigator_free);
    g_clear_pointer(&self->terrain, ex_terrain_free);
}

void ex_stage_confine_area(ExEditor *self, const ExMap *map)
{
    const ExRect limit = map ? ex_map_get_area(map) : (ExRect){0};

    if (self->area && !ex_rect_covers(limit, self->area->bounds)) {
        g_autoptr(ExMask) whole = self->area;

        self->area = ex_mask_copy(whole, (ExPoint){0}, limit);
    }
}

void ex_stage_load_terrain(ExEditor *self, ExForget forget)
{
    g_autoptr(GError) error = NULL;
    const ExMission *mission =
        self->chapter ? ex_campaign_find(self->campaign, &ex_mission_record, self->chapter, &error) : NULL;
    const ExMap *map =
        mission ? ex_campaign_find(self->campaign, &ex_map_record, mission->map, &error) : NULL;

    ex_stage_drop_terrain(self);
    /* A tool may be holding the name while its own edit brings it here. */
    if (g_strcmp0(self->map, map ? mission->map : NULL) != 0) {
        g_free(self->map);
        self->map = map ? g_strdup(mission->map) : NULL;
    }
    g_free(self->failure);
    self->terrain = map ? ex_terrain_new(self->campaign, map) : NULL;
    if (map) {
        g_autoptr(GPtrArray) patches = ex_patches_list_shown(self);

        ex_stamps_add_patches(self->terrain, patches);
    }
    self->failure = error ? g_strdup(error->message) : NULL;
    ex_stage_confine_area(self, map);
    self->art_revision += forget == EX_FORGET_EVERYTHING;
    ex_view_set_terrain(self->view,
                        self->play ? ex_play_get_world(self->play)->place->terrain : self->terrain, forget);
}

bool ex_stage_renew_stamps(ExEditor *self)
{
    g_autoptr(GPtrArray) patches = ex_patches_list_shown(self);

    return ex_terrain_renew_stamps(self->terrain, patches);
}

void ex_editor_renew_stamps(ExEditor *self)
{
    const bool reload = self->terrain && !ex_stage_renew_stamps(self);

    if (reload)
        ex_stage_load_terrain(self, EX_FORGET_TERRAIN);
    ex_editor_announce(self, reload ? EX_CHANGED_TERRAIN : EX_CHANGED_WORLD);
}

uint64_t ex_stage_hash_footing(ExEditor *self)
{
    const GPtrArray *placements = ex_editor_get_mission(self)->characters;
    uint64_t hash = 1;

    for (guint i = 0; !self->has_strays && i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExCharacter *alone = ex_place_find_character(self->stage->place, placement->id, NULL);
        const ExRect area =
            ex_rect_intersect(ex_rect_grow(placement->area, 1), ex_map_get_extent(self->terrain->map));

        if (alone && (alone->x != placement->x || alone->y != placement->y))
            return 0;
        EX_FOREACH_TILE (at, area) {
            const ExTile tile = ex_terrain_get_tile(self->terrain, at);

            hash = ex_hash_mix(hash, (uint64_t)tile.region << 16 | (uint64_t)(uint8_t)tile.elevation << 8 |
                                         ex_terrain_is_solid(self->terrain, at));
        }
    }
    return self->has_strays ? 0 : hash;
}

const ExWorld *ex_editor_get_world(ExEditor *self)
{
    if (self->play)
        return ex_play_get_world(self->play);
    return ex_editor_get_moment(self) ? ex_editor_get_moment(self) : ex_stage_get_start(self);
}

const ExWorld *ex_stage_get_start(ExEditor *self)
{
    if (!self->stage && self->terrain) {
        /* Whoever cannot be placed is in the problems list. */
        g_autoptr(ExProblems) problems = ex_problems_new();

        self->stage = ex_world_new_on(self->campaign, self->chapter, NULL, self->difficulty, problems, NULL);
        self->has_strays = problems->len > 0;
        self->footing = self->stage ? ex_stage_hash_footing(self) : 0;
    }
    return self->stage;
}

ExNavigator *ex_editor_get_navigator(ExEditor *self)
{
    if (!self->navigator)
        self->navigator = ex_navigator_new(self->terrain);
    return self->navigator;
}
