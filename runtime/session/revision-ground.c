/* A map that is edited under those who are on it. The terrain itself follows in sim/backdrop.c. */
#include "session/revision-private.h"
#include "sim/groundwork.h"
#include "sim/upheaval.h"
#include "sim/visiting.h"

static bool is_stranded(const ExWorld *world, const ExCharacter *character)
{
    const ExTerrain *terrain = world->place->terrain;
    const ExPoint at = ex_character_get_tile(character);

    return ex_character_holds_tile(character) && ex_rect_contains(ex_map_get_area(terrain->map), at) &&
           !ex_can_stand(terrain, ex_mobility_of(ex_world_get_type(world, character)), at);
}

void ex_revision_note_stranded(ExPlaceRevision *part, const ExWorld *world)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (is_stranded(world, character))
            g_hash_table_add(part->stranded, g_memdup2(&character->id, sizeof character->id));
    }
}

void ex_revision_rescue(const ExPlaceRevision *part, ExWorld *world)
{
    g_autoptr(GHashTable) hopeless = g_hash_table_new(NULL, NULL);

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExCharacterType *type = ex_world_get_type(world, character);

        if (!is_stranded(world, character) || g_hash_table_contains(part->stranded, &character->id) ||
            g_hash_table_contains(hopeless, type) ||
            ex_upheaval_move_near(world, character, ex_character_get_tile(character)))
            continue;
        g_hash_table_add(hopeless, (gpointer)type);
        ex_revision_note(part->revision, _("There is nowhere on the map for “%s” to stand"), type->id);
    }
}

static const char *get_id(const GPtrArray *ids, guint index)
{
    return index < ids->len ? g_ptr_array_index(ids, index) : NULL;
}

static bool tile_differs(const ExMap *before, const ExMap *after, ExPoint at)
{
    const size_t index = ex_map_index(before, at);
    const ExTile old = before->rows.tiles[index], new = after->rows.tiles[index];

    return old.elevation != new.elevation ||
           g_strcmp0(get_id(before->grounds, old.ground), get_id(after->grounds, new.ground)) != 0 ||
           g_strcmp0(get_id(before->features, before->rows.features[index] - 1U),
                     get_id(after->features, after->rows.features[index] - 1U)) != 0;
}

static void note_covered(const ExRevision *revision, const ExPlace *place, const ExMap *before,
                         const ExMap *after)
{
    for (guint i = 0; i < place->alterations->len; i++) {
        const ExRect area = ex_groundwork_get_altered_tiles(place, i);

        EX_FOREACH_TILE (at, area) {
            if (tile_differs(before, after, at)) {
                ex_revision_note(revision,
                                 _("The game has changed the ground at (%d, %d), which lies over your edit"),
                                 at.x, at.y);
                return;
            }
        }
    }
}

void ex_revision_apply_ground(ExPlaceRevision *part, ExWorld *world)
{
    ExPlace *place = world->place;

    if (!place->terrain)
        return;

    const ExMap *before = ex_campaign_find(part->revision->former, &ex_map_record, place->map, NULL);
    const ExMap *after = ex_campaign_find(part->revision->campaign, &ex_map_record, place->map, NULL);
    if (before != after)
        note_covered(part->revision, place, before, after);
    if (ex_record_differs_in(&ex_map_record, "regions", before, after))
        part->changed = place->occupancy.extent;
    if (!ex_rect_is_empty(part->changed))
        ex_groundwork_note_change(place, part->changed);
    /* Visits go by the buildings' places in their lists. */
    if (ex_record_differs_in(&ex_map_record, "buildings", before, after) ||
        ex_record_differs_in(&ex_mission_record, "patches", part->before, part->after)) {
        g_array_set_size(place->visits, 0);
        ex_visiting_start(world);
    }
}
