#include "sim/upheaval.h"

#include "sim/acting.h"
#include "sim/carrying.h"
#include "sim/corpses.h"
#include "sim/crowd.h"
#include "sim/movement.h"
#include "sim/teams.h"

static void leave_team(const ExWorld *world, const ExCharacter *character)
{
    ExStanding *standing = ex_teams_get_standing(world, character->team);

    standing->members -=
        standing->members > 0 && ex_world_get_type(world, character)->nature != EX_NATURE_OBJECT;
}

void ex_upheaval_change_team(ExWorld *world, ExCharacter *character, uint16_t team)
{
    leave_team(world, character);
    ex_teams_get_standing(world, team)->members +=
        ex_world_get_type(world, character)->nature != EX_NATURE_OBJECT;
    ex_place_change_team(world->place, character, team);
}

void ex_upheaval_unload(ExWorld *world, ExCharacter *character)
{
    const ExCharacter *partner = ex_carrying_get_partner(world, character);

    if (partner) {
        ex_carrying_bereave(world, partner->id);
        ex_carrying_bereave(world, character->id);
    }
}

static void dismiss_corpses(ExPlace *place, const GArray *ids)
{
    g_autoptr(GHashTable) unwanted = g_hash_table_new(g_int64_hash, g_int64_equal);
    guint n_kept = 0;

    for (guint i = 0; place->corpses->len > 0 && i < ids->len; i++)
        g_hash_table_add(unwanted, &g_array_index(ids, int64_t, i));
    for (guint i = 0; i < place->corpses->len; i++) {
        if (!g_hash_table_contains(unwanted, &g_array_index(place->corpses, ExCorpse, i).id))
            g_array_index(place->corpses, ExCorpse, n_kept++) = g_array_index(place->corpses, ExCorpse, i);
    }
    g_array_set_size(place->corpses, n_kept);
    g_hash_table_remove_all(place->corpse_index);
}

void ex_upheaval_dismiss(ExWorld *world, const GArray *ids)
{
    /* From the last, so that the slots of a crowd are given up without any shifting. */
    for (guint i = ids->len; i-- > 0;) {
        ExCharacter *character = ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL);

        if (!character)
            continue;

        const int64_t partner = ex_world_get_conduct(world, character)->partner;
        ex_movement_stop(world, character);
        leave_team(world, character);
        ex_place_remove_character(world->place, character, world->tick);
        ex_carrying_bereave(world, partner);
    }
    dismiss_corpses(world->place, ids);
}

/* Where someone was going. */
typedef struct {
    ExPoint from;
    ExPoint target;
    ExDuty duty;
    bool walks;
} Course;

static Course pick_up(ExWorld *world, ExCharacter *character)
{
    const bool walks = character->activity == EX_WALKING;
    const Course course = {ex_character_get_tile(character),
                           walks ? ex_goal_get_target(ex_goals_get(world->place->goals, character->goal))
                                 : (ExPoint){0},
                           character->duty == EX_DUTY_GONE ? EX_DUTY_LEAVE : character->duty, walks};

    ex_movement_stop(world, character);
    ex_place_lift(world->place, character, EX_CARRIED, world->tick);
    return course;
}

static void put_down(ExWorld *world, ExCharacter *character, ExPoint at, const Course *course)
{
    ExConduct *conduct = ex_world_get_conduct(world, character);
    ExCharacter *load = ex_carrying_get_partner(world, character);
    const bool wanders = conduct->errand == EX_ERRAND_WANDER;

    ex_place_set_down(world->place, character, ex_world_get_type(world, character), at, world->tick);
    if (ex_acting_is_busy(world, character))
        character->activity = EX_ACTING;
    if (load)
        ex_place_drift(world->place, load, at);
    if (wanders || conduct->errand == EX_ERRAND_RETURN) {
        conduct->post_x = conduct->origin_x = (int16_t)at.x;
        conduct->post_y = conduct->origin_y = (int16_t)at.y;
    }
    if (course->walks)
        ex_movement_send_one(world, character,
                             wanders || conduct->errand == EX_ERRAND_RETURN ? at : course->target,
                             course->duty);
    if (course->walks && character->activity == EX_WALKING)
        return;
    character->duty = (uint8_t)course->duty;
    if (course->walks)
        ex_movement_note_arrival(world, character);
}

typedef struct {
    const ExPlace *place;
    const ExCharacter *character;
    ExMobility mobility;
} Search;

static bool is_free(ExPoint at, gpointer data)
{
    const Search *search = data;
    const ExCharacter *occupant = ex_place_get_occupant(search->place, at);

    return (!occupant || occupant == search->character) &&
           ex_can_stand(search->place->terrain, search->mobility, at);
}

bool ex_upheaval_move_near(ExWorld *world, ExCharacter *character, ExPoint at)
{
    const ExMap *map = world->place->terrain->map;
    Search search = {world->place, character, ex_mobility_of(ex_world_get_type(world, character))};

    at = ex_map_clamp_to_area(map, at);
    if (character->activity == EX_CARRIED)
        ex_upheaval_unload(world, character);
    if (!ex_character_holds_tile(character)) {
        ex_place_drift(world->place, character, at);
        return true;
    }
    if (!ex_rect_find_nearest(ex_map_get_area(map), at, is_free, &search, &at))
        return false;

    const Course course = pick_up(world, character);
    put_down(world, character, at, &course);
    return true;
}

bool ex_upheaval_spread(ExWorld *world, const GPtrArray *members, const ExPlacement *crowd, GError **error)
{
    ExPlacement wanted = *crowd;
    g_autofree Course *courses = g_new(Course, members->len + 1);
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    wanted.count = (int32_t)members->len;
    if (members->len == 0 || !ex_placement_check_area(crowd, world->place->terrain->map, error))
        return members->len == 0;
    for (guint i = 0; i < members->len; i++)
        courses[i] = pick_up(world, g_ptr_array_index(members, i));

    const uint32_t luck = ex_random_draw(world->seed, "crowd", (int64_t)crowd->id * EX_CROWD_IDS + 1, 0);
    g_autoptr(ExCrowd) arrangement = ex_crowd_new(world->place, &wanted, NULL, error);
    const bool fits = arrangement && ex_crowd_arrange(arrangement, luck, error);
    EX_FOREACH_TILE (at, wanted.area) {
        if (fits && ex_crowd_get_member(arrangement, at) >= 0)
            g_array_append_val(tiles, at);
    }
    /* From the last, whom the place finds soonest among those who hold no tile. */
    for (guint i = members->len; i-- > 0;)
        put_down(world, g_ptr_array_index(members, i),
                 fits ? g_array_index(tiles, ExPoint, i) : courses[i].from, &courses[i]);
    return fits;
}
