#include "story/entrances.h"

#include "sim/acting.h"
#include "sim/carrying.h"
#include "sim/interlude.h"
#include "sim/movement.h"
#include "sim/vitals.h"

enum {
    SPARE_TILES = 8,    /* round the room that they need */
    WIDEST_SEARCH = 128 /* for someone who is brought near */
};

/* It takes no time, so not even a sleeper is seen to get up. */
static void stop(ExWorld *world, ExCharacter *character)
{
    ex_movement_stop(world, character);
    if (ex_acting_is_busy(world, character))
        ex_acting_cancel(world, character);
}

static void put(ExWorld *world, ExCharacter *character, ExPoint to)
{
    ExPlace *place = world->place;
    const ExPoint from = ex_character_get_tile(character);
    ExCharacter *load = ex_carrying_get_partner(world, character);

    if (ex_point_equal(from, to))
        return;
    if (ex_character_holds_tile(character)) {
        ex_place_relocate(place, character, to, world->tick);
        ex_place_retrace(place, ex_rect_grow(ex_rect_of_point(from), 1));
        ex_place_rouse_round(place, from, world->tick);
    } else {
        ex_place_drift(place, character, to);
        character->step_start = character->step_end = world->tick;
    }
    if (load)
        ex_place_drift(place, load, to);
    ex_vitals_review(world, character);
}

static bool has_room(const ExWorld *world, const ExCharacter *character, ExPoint at)
{
    const ExCharacter *occupant = ex_place_get_occupant(world->place, at);

    return character->activity == EX_FLYING ||
           ((!occupant || occupant == character) &&
            ex_can_stand(world->place->terrain, ex_mobility_of(ex_world_get_type(world, character)), at));
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer centre)
{
    const int64_t first = ex_point_distance_squared(*(const ExPoint *)a, *(const ExPoint *)centre);
    const int64_t second = ex_point_distance_squared(*(const ExPoint *)b, *(const ExPoint *)centre);

    return (first > second) - (first < second);
}

/* Enough tiles for @count, even in a corner, the nearest first. */
static GArray *list_tiles(const ExMap *map, ExPoint mark, guint count)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    int radius = 0;

    while ((guint)(radius * radius) < count)
        radius++;

    const ExRect area =
        ex_rect_intersect(ex_rect_grow(ex_rect_of_point(mark), radius + SPARE_TILES), ex_map_get_area(map));
    EX_FOREACH_TILE (at, area)
        g_array_append_val(tiles, at);
    g_array_sort_with_data(tiles, compare_distances, &mark);
    return tiles;
}

/* Takes out of @waiting those who already stand on the tiles that they will all fill. Moving them would leave
 * gaps. @first stands for the rest, as to what ground will do. */
static void leave_in_place(const ExWorld *world, const GArray *tiles, const ExCharacter *first,
                           GHashTable *waiting)
{
    guint n_wanted = g_hash_table_size(waiting);

    for (guint i = 0; i < tiles->len && n_wanted > 0; i++) {
        const ExPoint at = g_array_index(tiles, ExPoint, i);

        if (g_hash_table_remove(waiting, ex_place_get_occupant(world->place, at)) ||
            has_room(world, first, at))
            n_wanted--;
    }
}

bool ex_entrances_place(ExWorld *world, const GPtrArray *characters, ExPoint mark)
{
    g_autoptr(GArray) tiles = list_tiles(world->place->terrain->map, mark, characters->len);
    g_autoptr(GHashTable) waiting = g_hash_table_new(NULL, NULL);
    guint next = 0;
    bool all_fit = true;

    for (guint i = 0; i < characters->len; i++) {
        stop(world, g_ptr_array_index(characters, i));
        g_hash_table_add(waiting, g_ptr_array_index(characters, i));
    }
    leave_in_place(world, tiles, g_ptr_array_index(characters, 0), waiting);
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);
        guint index = next;

        /* A mount is listed for its rider too. */
        if (!g_hash_table_remove(waiting, character))
            continue;
        while (index < tiles->len && !has_room(world, character, g_array_index(tiles, ExPoint, index)))
            index++;
        all_fit &= index < tiles->len;
        if (index == tiles->len)
            continue;
        put(world, character, g_array_index(tiles, ExPoint, index));
        next = index + 1;
    }
    return all_fit;
}

typedef struct {
    const ExWorld *world;
    const ExCharacter *character;
    const ExIslands *islands;
    uint32_t island; /* or EX_NO_ISLAND, for any */
} Approach;

static bool is_on_the_approach(ExPoint at, gpointer data)
{
    const Approach *approach = data;

    return has_room(approach->world, approach->character, at) &&
           (approach->island == EX_NO_ISLAND || ex_islands_get(approach->islands, at) == approach->island);
}

void ex_entrances_bring_near(ExWorld *world, ExCharacter *character, ExPoint mark, ExPoint at)
{
    const ExIslands *islands = ex_navigator_get_islands(world->place->navigator,
                                                        ex_mobility_of(ex_world_get_type(world, character)));
    Approach approach = {world, character, islands, ex_islands_get(islands, mark)};
    const ExRect area = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), WIDEST_SEARCH),
                                          ex_map_get_area(world->place->terrain->map));
    ExPoint found;

    if (ex_world_get_type(world, character)->speed == 0 ||
        !ex_rect_find_nearest(area, at, is_on_the_approach, &approach, &found))
        return;
    ex_interlude_borrow(world, &(GPtrArray){(gpointer[]){character}, 1});
    stop(world, character);
    put(world, character, found);
    ex_character_face(character, mark);
}
