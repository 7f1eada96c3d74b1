#include "sim/groundwork.h"

#include "sim/effort.h"
#include "sim/movement.h"
#include "sim/vitals.h"

#define NO_FEATURE_ID "none"

enum {
    RESCUE_TILES = 8
};

/* Of the tiles in an area, or else of a region's access. */
typedef struct {
    ExNode node;
    ExRect area;
    char *ground;
    char *feature;
    int32_t elevation;
    int32_t region;
    ExAccess access;
} Alteration;

static const ExField alteration_fields[] = {
    EX_RECT(Alteration, area, N_("Area"), .required = true),
    EX_REF(Alteration, ground, N_("Ground"), .to = &ex_ground_record),
    EX_INT(Alteration, elevation, N_("Elevation"), .min = INT8_MIN, .max = INT8_MAX, .optional = true),
    EX_REF(Alteration, feature, N_("Terrain feature"), .to = &ex_feature_record,
           .help = N_("“none” removes it.")),
    EX_INT(Alteration, region, N_("Region"), .min = 0, .max = EX_REGIONS - 1, .optional = true),
    EX_ENUM(Alteration, access, N_("Access"), .choices = ex_access_choices),
};

const ExRecord ex_alteration_record =
    EX_RECORD(Alteration, "alteration", alteration_fields, N_("Change to the ground"));

static const ExRecord change_ground_arguments = {
    .name = "change_ground", .size = sizeof(Alteration), .fields = alteration_fields, .n_fields = 4};

/* Sets @index to where a map's list has a type, which is added if need be. */
static bool list_type(const ExPlace *place, const ExRecord *record, GPtrArray *ids, guint most,
                      const char *id, guint *index, GError **error)
{
    const ExType *type = ex_campaign_find(place->terrain->campaign, record, id, error);

    if (!type || g_ptr_array_find_with_equal_func(ids, type->id, g_str_equal, index))
        return type != NULL;
    if (ids->len >= most)
        return ex_fail(error, EX_ERROR_LIMIT, _("the map has no room for “%s”: it lists %u types already"),
                       id, most);
    *index = ids->len;
    g_ptr_array_add(ids, g_strdup(type->id));
    return true;
}

static bool alter_tiles(ExPlace *place, const Alteration *alteration, GError **error)
{
    ExMap *map = place->own_map;
    const ExRect area = alteration->area;
    const ExPoint last = {area.x + area.width - 1, area.y + area.height - 1};
    const bool adds_feature = alteration->feature && !g_str_equal(alteration->feature, NO_FEATURE_ID);
    const guint most_grounds =
        EX_MAP_MAX_GROUNDS - MIN(place->terrain->n_stamped_grounds, EX_MAP_MAX_GROUNDS);
    const guint most_features =
        EX_MAP_MAX_FEATURES - MIN(place->terrain->n_stamped_features, EX_MAP_MAX_FEATURES);
    guint ground = 0;
    guint feature = 0;

    if (!ex_map_check_point(map, ex_map_get_extent(map), (ExPoint){area.x, area.y}, error) ||
        !ex_map_check_point(map, ex_map_get_extent(map), last, error) ||
        (adds_feature && !list_type(place, &ex_feature_record, map->features, most_features,
                                    alteration->feature, &feature, error)) ||
        (alteration->ground && !list_type(place, &ex_ground_record, map->grounds, most_grounds,
                                          alteration->ground, &ground, error)))
        return false;

    EX_FOREACH_TILE (at, area) {
        ExTile *tile = &map->rows.tiles[ex_map_index(map, at)];

        if (alteration->ground)
            tile->ground = (uint8_t)ground;
        if (alteration->elevation != EX_UNSET)
            tile->elevation = (int8_t)alteration->elevation;
        if (alteration->feature)
            map->rows.features[ex_map_index(map, at)] = (uint8_t)(adds_feature ? 1 + feature : EX_NO_FEATURE);
    }
    return true;
}

static void alter_access(ExMap *map, const Alteration *alteration)
{
    ExRegion *region = (ExRegion *)ex_map_find_region(map, alteration->region);

    if (!region) {
        region = ex_record_new(&ex_region_record);
        region->id = alteration->region;
        g_ptr_array_add(map->regions, region);
    }
    region->access = alteration->access;
}

static void follow_map(ExTerrain *terrain, const ExMap *map, ExRect changed)
{
    terrain->map = map;
    ex_terrain_resolve_types(terrain);
    ex_terrain_touch(terrain, changed);
}

static bool alter(ExPlace *place, const Alteration *alteration, GError **error)
{
    if (!place->own_map)
        place->own_map = ex_record_copy(&ex_map_record, place->terrain->map);
    if (alteration->region != EX_UNSET)
        alter_access(place->own_map, alteration);
    else if (!alter_tiles(place, alteration, error))
        return false;
    follow_map(place->terrain, place->own_map, alteration->area);
    if (place->charted)
        follow_map(place->charted, place->own_map, alteration->area);
    return true;
}

bool ex_groundwork_restore(ExPlace *place, GError **error)
{
    for (guint i = 0; i < place->alterations->len; i++) {
        if (!alter(place, g_ptr_array_index(place->alterations, i), error))
            return false;
    }
    return true;
}

static void undo(ExPlace *place, const ExMap *original, const Alteration *alteration)
{
    ExMap *map = place->own_map;

    if (alteration->region != EX_UNSET) {
        const ExRegion *region = ex_map_find_region(original, alteration->region);

        alter_access(map, &(Alteration){.region = alteration->region, .access = region ? region->access : 0});
    } else {
        EX_FOREACH_TILE (at, alteration->area) {
            const size_t index = ex_map_index(map, at);

            map->rows.tiles[index] = original->rows.tiles[index];
            map->rows.features[index] = original->rows.features[index];
        }
    }
    follow_map(place->terrain, map, alteration->area);
    if (place->charted)
        follow_map(place->charted, map, alteration->area);
}

void ex_groundwork_rewind(ExPlace *place, const GPtrArray *former)
{
    const GPtrArray *wanted = place->alterations;
    const ExMap *original = ex_campaign_find(place->terrain->campaign, &ex_map_record, place->map, NULL);
    guint n_shared = 0;

    while (n_shared < MIN(former->len, wanted->len) &&
           ex_record_equal(&ex_alteration_record, former->pdata[n_shared], wanted->pdata[n_shared]))
        n_shared++;
    for (guint i = n_shared; i < former->len; i++)
        undo(place, original, g_ptr_array_index(former, i));
    /* What was undone may have lain over any of those that stay. */
    for (guint i = n_shared < former->len ? 0 : n_shared; i < wanted->len; i++)
        alter(place, g_ptr_array_index(wanted, i), NULL);
}

ExRect ex_groundwork_get_altered_tiles(const ExPlace *place, guint index)
{
    const Alteration *alteration = g_ptr_array_index(place->alterations, index);

    return alteration->region == EX_UNSET ? alteration->area : (ExRect){0};
}

ExRect ex_groundwork_take_changes(ExPlace *place)
{
    const ExPoint from = ex_rect_clamp(place->occupancy.extent, place->changed_from);
    const ExPoint to = ex_rect_clamp(ex_rect_grow(place->occupancy.extent, 1), place->changed_to);

    place->changed_from = place->changed_to = (ExPoint){0};
    return (ExRect){from.x, from.y, to.x - from.x, to.y - from.y};
}

void ex_groundwork_note_change(ExPlace *place, ExRect area)
{
    const ExRect changed = ex_rect_union(ex_groundwork_take_changes(place), area);

    place->changed_from = (ExPoint){changed.x, changed.y};
    place->changed_to = (ExPoint){changed.x + changed.width, changed.y + changed.height};
}

/* Whether nothing of @earlier is left after @later. */
static bool supersedes(const Alteration *later, const Alteration *earlier)
{
    return later->region == earlier->region && ex_rect_covers(later->area, earlier->area) &&
           (later->ground || !earlier->ground) && (later->feature || !earlier->feature) &&
           (later->elevation != EX_UNSET || earlier->elevation == EX_UNSET);
}

typedef struct {
    const ExPlace *place;
    ExMobility mobility;
} Rescue;

static bool is_refuge(ExPoint at, gpointer data)
{
    const Rescue *rescue = data;

    return ex_can_stand(rescue->place->terrain, rescue->mobility, at) &&
           !ex_place_get_occupant(rescue->place, at);
}

/* Returns whether they have moved. */
static bool rescue_if_stranded(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;
    const ExPoint at = ex_character_get_tile(character);
    Rescue rescue = {place, ex_mobility_of(ex_world_get_type(world, character))};
    const ExRect near = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), RESCUE_TILES),
                                          ex_map_get_area(place->terrain->map));
    const bool is_drowning = rescue.mobility.element == EX_WADES && !ex_terrain_is_solid(place->terrain, at);
    ExPoint refuge;

    if (ex_can_stand(place->terrain, rescue.mobility, at))
        return false;
    if (!is_drowning && ex_rect_find_nearest(near, at, is_refuge, &rescue, &refuge)) {
        ex_place_relocate(place, character, refuge, world->tick);
        return true;
    }
    if (character->activity == EX_WALKING)
        ex_movement_give_up(world, character, EX_DECIDED_THERE_IS_NO_ROUTE);
    return false;
}

void ex_groundwork_review(ExWorld *world, ExRect area)
{
    ExPlace *place = world->place;
    bool any_moved = false;

    area = ex_rect_intersect(area, ex_map_get_area(place->terrain->map));
    EX_FOREACH_TILE (at, area) {
        ExCharacter *character = ex_place_get_occupant(place, at);

        any_moved |= character && rescue_if_stranded(world, character);
    }
    if (any_moved)
        ex_place_retrace(place, ex_rect_grow(area, 1));
    ex_vitals_review_area(world, area);
}

/* Takes @alteration. */
static ExValue *carry_out(ExPlace *place, Alteration *alteration, GError **error)
{
    if (!alter(place, alteration, error)) {
        ex_record_free(&ex_alteration_record, alteration);
        return NULL;
    }
    ex_effort_spend(place, 1, EX_EFFORT_ALTERING);
    ex_effort_spend_on_area(place, alteration->area, EX_EFFORT_CHANGING);
    ex_effort_spend(place, place->alterations->len, EX_EFFORT_LOOKING);
    for (guint i = place->alterations->len; i-- > 0;) {
        if (supersedes(alteration, g_ptr_array_index(place->alterations, i)))
            ex_record_free(&ex_alteration_record, g_ptr_array_steal_index(place->alterations, i));
    }
    g_ptr_array_add(place->alterations, alteration);

    ex_groundwork_note_change(place, alteration->area);
    return ex_value_new_null();
}

static ExValue *call_change_ground(const ExContext *context, const void *arguments, GError **error)
{
    if (!ex_context_get_map(context, error))
        return NULL;

    Alteration *alteration = ex_record_new(&ex_alteration_record);
    ex_record_copy_into(&change_ground_arguments, alteration, arguments);

    ExValue *result = carry_out(context->world->place, alteration, error);
    if (result)
        ex_groundwork_review(context->world, ((const Alteration *)arguments)->area);
    return result;
}

typedef struct {
    ExNode node;
    ExValue *region;
    ExAccess access;
} AccessArguments;

static const ExField access_fields[] = {
    EX_VALUE(AccessArguments, region, N_("Region"), .names = &ex_region_record, .required = true,
             .help = EX_REGIONS_HELP),
    EX_ENUM(AccessArguments, access, N_("Access"), .choices = ex_access_choices, .required = true),
};

static const ExRecord access_arguments = EX_RECORD(AccessArguments, "change_access", access_fields, NULL);

static ExValue *call_change_access(const ExContext *context, const void *data, GError **error)
{
    const AccessArguments *arguments = data;
    const ExMap *map = ex_context_get_map(context, error);
    bool named[EX_REGIONS];

    if (!map || !ex_map_name_regions(map, arguments->region, named, error))
        return NULL;
    for (int region = 0; region < EX_REGIONS; region++) {
        if (!named[region])
            continue;

        Alteration *alteration = ex_record_new(&ex_alteration_record);
        alteration->area = ex_map_get_area(map);
        alteration->region = region;
        alteration->access = arguments->access;
        ex_value_free(carry_out(context->world->place, alteration, NULL));
    }
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"change_ground", EX_ROLE_PLAY,
     N_("Changes the given parts of an area’s tiles for the rest of the game. Walkers find new routes."),
     &change_ground_arguments, 1, NULL, call_change_ground, N_("Change the ground of {area} to {ground}"),
     EX_TOPIC_MAP},
    {"change_access", EX_ROLE_PLAY, N_("Opens, closes or prefers a region for the rest of the game."),
     /* Translators: the last blank is “Open”, “Preferred” or “Closed”. */
     &access_arguments, 2, NULL, call_change_access, N_("Make the region {region} {access}"), EX_TOPIC_MAP},
};

void ex_groundwork_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
