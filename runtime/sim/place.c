#include "sim/place.h"

#include "base/limits.h"

#include <string.h>

static const ExField goal_fields[] = {
    EX_INT(ExGoal, members, N_("Members")),
    EX_INT(ExGoal, x, N_("X")),
    EX_INT(ExGoal, y, N_("Y")),
    EX_INT(ExGoal, step, N_("Mobility"), .min = 0, .max = UINT8_MAX),
    EX_INT(ExGoal, swims, N_("Swims"), .min = 0, .max = 1),
};

static const ExRecord goal_record = EX_RECORD(ExGoal, "goal", goal_fields, N_("Goal"), .plain = true);

static const ExField place_fields[] = {
    EX_KEY(ExPlace),
    EX_REF(ExPlace, map, N_("Map"), .to = &ex_map_record),
    EX_BLOCK(ExPlace, characters, N_("Characters"), .to = &ex_character_record, .max = EX_MAX_CHARACTERS),
    EX_BLOCK(ExPlace, goals, N_("Goals"), .to = &goal_record, .max = EX_MAX_CHARACTERS + 1),
    EX_LIST(ExPlace, names, N_("Names"), .to = &ex_character_name_record),
};

static void clear_indexes(void *data)
{
    ExPlace *place = data;

    g_clear_pointer(&place->navigator, ex_navigator_free);
    g_clear_pointer(&place->terrain, ex_terrain_free);
    g_clear_pointer(&place->occupants, ex_grid_free);
    g_clear_pointer(&place->by_id, g_array_unref);
    for (int i = 0; i < EX_WHEEL_TICKS; i++)
        g_clear_pointer(&place->wheel[i], g_array_unref);
    place->n_walking = 0;
    place->last_step_end = 0;
}

const ExRecord ex_place_record =
    EX_RECORD(ExPlace, "place", place_fields, N_("Place"), .derived = offsetof(ExPlace, terrain),
              .clear_derived = clear_indexes);

/* The entry of the id table that holds @id, or the empty one where it belongs. */
static uint32_t *probe(const ExPlace *place, int64_t id)
{
    const guint mask = place->by_id->len - 1;

    for (guint i = (guint)ex_hash_mix(0, (uint64_t)id) & mask;; i = (i + 1) & mask) {
        uint32_t *entry = &g_array_index(place->by_id, uint32_t, i);

        if (*entry == 0 || ex_place_get_character(place, *entry - 1)->id == id)
            return entry;
    }
}

/* Sizes the table to be at most half full. */
static void index_ids(ExPlace *place)
{
    g_array_set_size(place->by_id, 0);
    g_array_set_size(place->by_id, 2U << g_bit_storage(place->characters->len));
    for (guint slot = 0; slot < place->characters->len; slot++)
        *probe(place, ex_place_get_character(place, slot)->id) = slot + 1;
}

ExCharacter *ex_place_find_character(const ExPlace *place, int64_t id, GError **error)
{
    const uint32_t entry = *probe(place, id);

    if (entry == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no character with the id %lld"),
                            (long long)id);
    return ex_place_get_character(place, entry - 1);
}

const char *ex_place_get_name(const ExPlace *place, int64_t id)
{
    for (guint i = 0; i < place->names->len; i++) {
        const ExCharacterName *entry = g_ptr_array_index(place->names, i);

        if (entry->id == id)
            return entry->name;
    }
    return NULL;
}

void ex_place_add_character(ExPlace *place, const ExCharacter *character)
{
    g_array_append_vals(place->characters, character, 1);
    ex_grid_set(place->occupants, ex_character_get_tile(character), place->characters->len);
    if (place->characters->len * 2 > place->by_id->len)
        index_ids(place);
    else
        *probe(place, character->id) = place->characters->len;
}

void ex_place_schedule(ExPlace *place, ExCharacter *character, uint32_t wake)
{
    const guint slot = ex_place_get_slot(place, character);

    character->wake = wake;
    g_array_append_val(place->wheel[wake % EX_WHEEL_TICKS], slot);
}

static bool restore_character(ExPlace *place, ExCharacter *character, GError **error)
{
    const ExPoint at = ex_character_get_tile(character);
    const bool walking = character->activity == EX_WALKING;

    if (!place->terrain || character->goal > place->goals->len ||
        (walking && character->goal == EX_NO_GOAL) ||
        ex_place_find_character(place, character->id, NULL) != character || ex_place_get_occupant(place, at))
        return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                       (long long)character->id);
    if (!ex_map_check_point(place->terrain->map, ex_map_get_area(place->terrain->map), at, error))
        return false;

    ex_grid_set(place->occupants, at, ex_place_get_slot(place, character) + 1);
    if (character->goal != EX_NO_GOAL)
        g_array_index(place->goals, ExGoal, character->goal - 1).members++;
    if (walking)
        ex_place_schedule(place, character, character->wake);
    place->n_walking += walking;
    place->last_step_end = MAX(place->last_step_end, character->step_end);
    return true;
}

bool ex_place_restore(ExPlace *place, const ExCampaign *campaign, GError **error)
{
    const ExMap *map = place->map ? ex_campaign_find(campaign, &ex_map_record, place->map, error) : NULL;

    clear_indexes(place);
    if (place->map && !map)
        return false;
    if (map) {
        place->terrain = ex_terrain_new(campaign, map);
        place->navigator = ex_navigator_new(place->terrain);
        place->occupants = ex_grid_new(ex_map_get_extent(map));
    }
    place->by_id = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    index_ids(place);
    for (int i = 0; i < EX_WHEEL_TICKS; i++)
        place->wheel[i] = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < place->goals->len; i++) {
        ExGoal *goal = &g_array_index(place->goals, ExGoal, i);

        goal->members = 0;
        if (map && !ex_map_check_point(map, ex_map_get_area(map), (ExPoint){goal->x, goal->y}, error))
            return false;
    }
    for (guint slot = 0; slot < place->characters->len; slot++) {
        if (!restore_character(place, ex_place_get_character(place, slot), error))
            return false;
    }
    return true;
}
