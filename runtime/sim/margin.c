#include "sim/margin.h"

#include "sim/carrying.h"
#include "sim/casting.h"
#include "sim/corpses.h"
#include "sim/legacy.h"
#include "sim/movement.h"
#include "sim/spawning.h"
#include "sim/yielding.h"

enum {
    WAIT_TICKS = 4,
    BAULKS_BEFORE_GIVING_UP = 30,
    /* If someone stands on the way out, the edge will do for so far on either side. */
    TILES_ROUND_A_KEEPER = 8,
};

const ExEventType ex_left_event = {"left",
                                   N_("A character has left the world by the margin, or has been removed. "
                                      "The tile is its last on the map, and the text is its type."),
                                   N_("{character} leaves the map"), EX_TOPIC_MOVING};

typedef struct {
    ExNode node;
    ExValue *who;
    ExPoint to;
    int64_t next_id;
    int32_t count; /* still to come */
} Convoy;

#define CONVOY_FIELDS(fewest) \
    EX_VALUE(Convoy, who, N_("Who"), .required = true, \
             .help = N_("A table as for spawn, with a tile of the map’s edge or margin.")), \
        EX_INT(Convoy, count, N_("Count"), .min = (fewest), .max = EX_MAX_CHARACTERS, .fallback = 1), \
        EX_POINT(Convoy, to, N_("Destination"), .unit = EX_UNIT_TILES, .required = true)

static const ExField convoy_fields[] = {CONVOY_FIELDS(1), EX_INT(Convoy, next_id, N_("Next id"))};
static const ExField enter_fields[] = {CONVOY_FIELDS(0)};

const ExRecord ex_convoy_record = EX_RECORD(Convoy, "convoy", convoy_fields, N_("Convoy"));
static const ExRecord enter_arguments = EX_RECORD(Convoy, "enter", enter_fields, NULL);

/* The straight step from the map's edge into the margin, or EX_NO_WAY. */
static int find_way_out(const ExMap *map, ExPoint at)
{
    for (int way = 0; way < EX_WAYS; way += 2) {
        if (!ex_rect_contains(ex_map_get_area(map), ex_point_step(at, way)))
            return way;
    }
    return EX_NO_WAY;
}

void ex_margin_decide(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;
    const ExPoint at = ex_character_get_tile(character);
    const ExPoint edge = ex_map_clamp_to_area(place->terrain->map, at);
    const ExCharacter *other = ex_place_get_occupant(place, edge);
    const ExWalker walker = {world,     place,
                             character, ex_stride_get_passage(world, character),
                             .at = at,  .tenancy = ex_occupancy_at(&place->occupancy, at)};

    if (character->duty == EX_DUTY_GONE) {
        ex_movement_stop(world, character);
        character->duty = EX_DUTY_GONE;
        g_array_append_val(place->gone, character->id);
    } else if (!other) {
        ex_walker_step(&walker, ex_way_towards(at, edge));
    } else if (!ex_yielding_squeeze_in(&walker, ex_way_towards(at, edge))) {
        const bool will_pass = other->activity == EX_WALKING || ex_character_is_mid_step(other, world->tick);

        character->baulks += !will_pass;
        if (character->baulks < BAULKS_BEFORE_GIVING_UP)
            ex_walker_wait(&walker, WAIT_TICKS);
        else
            ex_movement_give_up(world, character, EX_DECIDED_WAY_IS_BLOCKED);
    }
    ex_presence_mark(&place->presence, character);
}

bool ex_margin_is_exit(const ExWalker *walker, ExPoint at)
{
    if (walker->character->duty != EX_DUTY_LEAVE ||
        find_way_out(walker->place->terrain->map, at) == EX_NO_WAY)
        return false;

    const ExGoal *goal = ex_goals_get(walker->place->goals, walker->character->goal);
    const ExCharacter *keeper = ex_place_get_occupant(walker->place, ex_goal_get_tile(goal));
    const uint64_t tiles = ex_flow_get_cost(walker->flow, at) / EX_STRAIGHT_COST;

    /* The more there are, the wider the front on which they go. */
    return ex_point_equal(walker->flow->goal, ex_goal_get_tile(goal)) &&
           ex_point_equal(ex_goal_get_tile(goal), ex_goal_get_target(goal)) &&
           (tiles * tiles < ex_goal_count_walkers(goal) ||
            (tiles <= TILES_ROUND_A_KEEPER && keeper && keeper->activity == EX_STANDING));
}

bool ex_margin_try_leaving(const ExWalker *walker)
{
    if (!ex_margin_is_exit(walker, walker->at))
        return false;

    ExCharacter *character = walker->character;
    const int way = find_way_out(walker->place->terrain->map, walker->at);
    const ExCharacter *other = ex_walker_get_neighbour(walker, way);
    if (!other) {
        character->duty = EX_DUTY_GONE;
        ex_walker_step(walker, way);
    } else if (other->duty == EX_DUTY_GONE) {
        ex_place_schedule(walker->place, character, MAX(other->step_end, walker->world->tick) + 1);
    } else {
        return false;
    }
    return true;
}

/* One member of a convoy, on its tile of the margin. */
static ExPlacement *describe_member(const ExWorld *world, const Convoy *convoy, GError **error)
{
    ExPlacement *arguments = convoy->who ? ex_record_parse(&ex_spawn_record, convoy->who, error) : NULL;
    g_autoptr(ExPlacement) member =
        arguments ? ex_placement_from_arguments(&ex_spawn_record, arguments) : NULL;
    const ExMap *map = world->place->terrain->map;

    ex_record_free(&ex_spawn_record, arguments);
    if (!convoy->who)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is missing"), "who");
    if (!member || !ex_map_check_edge(map, (ExPoint){member->x, member->y}, error))
        return NULL;

    ExPoint at = {member->x, member->y};
    if (ex_rect_contains(ex_map_get_area(map), at))
        at = ex_point_step(at, find_way_out(map, at));
    member->x = at.x;
    member->y = at.y;
    return ex_spawn_check_margin(world, member, error) ? g_steal_pointer(&member) : NULL;
}

/* Whether the last to appear gave up in the margin, and could now get in. */
static bool can_try_again(const ExWorld *world, const Convoy *convoy, const ExCharacter *last)
{
    const ExPlace *place = world->place;
    const ExCharacter *ahead =
        ex_place_get_occupant(place, ex_map_clamp_to_area(place->terrain->map, ex_character_get_tile(last)));

    return last->id == convoy->next_id - 1 && last->activity == EX_STANDING &&
           ex_stride_is_movable(world, last) && (!ahead || ahead->activity == EX_WALKING);
}

/* The convoy's next member, if it has something to do now. */
static ExPlacement *find_next(const ExWorld *world, const Convoy *convoy)
{
    g_autoptr(ExPlacement) next = world->place->terrain ? describe_member(world, convoy, NULL) : NULL;
    const ExCharacter *other = next ? ex_place_get_occupant(world->place, (ExPoint){next->x, next->y}) : NULL;

    return !other || can_try_again(world, convoy, other) ? g_steal_pointer(&next) : NULL;
}

bool ex_margin_is_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->place->convoys->len; i++) {
        g_autoptr(ExPlacement) next = find_next(world, g_ptr_array_index(world->place->convoys, i));

        if (next)
            return false;
    }
    return true;
}

int ex_margin_count_coming(const ExPlace *place, guint index, int64_t *latest)
{
    const Convoy *convoy = g_ptr_array_index(place->convoys, index);

    *latest = convoy->next_id - 1;
    return convoy->count;
}

/* Returns whether there are more to come. A convoy whose way in is blocked waits. */
static bool advance(ExWorld *world, Convoy *convoy)
{
    ExPlace *place = world->place;
    g_autoptr(ExPlacement) next = find_next(world, convoy);
    ExCharacter *member = next ? ex_place_get_occupant(place, (ExPoint){next->x, next->y}) : NULL;

    if (!next)
        return true;
    if (!member) {
        member = ex_spawn_in_margin(world, next, convoy->next_id++, NULL);
        convoy->count--;
    }
    if (member)
        ex_movement_send_one(world, member, ex_map_clamp_to_area(place->terrain->map, convoy->to),
                             EX_DUTY_NONE);
    return member && convoy->count > 0;
}

/* Pointers to characters do not survive this. */
static void see_off(ExWorld *world, ExCharacter *character)
{
    ExPlace *place = world->place;

    ex_legacy_see_off(world, character);
    ex_world_report(
        world, (ExEvent){&ex_left_event, character->id, ex_world_get_type(world, character)->id,
                         .at = ex_map_clamp_to_area(place->terrain->map, ex_character_get_tile(character)),
                         .amount = character->team |
                                   (ex_world_is_commandable(world, character) ? EX_LEFT_COMMANDABLE : 0)});
    ex_place_remove_character(place, character, world->tick);
}

void ex_margin_step(ExWorld *world)
{
    ExPlace *place = world->place;

    for (guint i = 0; i < place->gone->len; i++) {
        const int64_t id = g_array_index(place->gone, int64_t, i);
        ExCharacter *character = ex_place_find_character(place, id, NULL);

        /* It may have died on the threshold. Its load goes with it. */
        if (!character)
            continue;
        if (ex_place_get_conduct(place, character)->partner != EX_NOBODY && character->activity != EX_CARRIED)
            g_array_append_val(place->gone, ex_place_get_conduct(place, character)->partner);
        see_off(world, character);
    }
    g_array_set_size(place->gone, 0);

    for (guint i = 0; i < place->convoys->len;) {
        if (advance(world, g_ptr_array_index(place->convoys, i)))
            i++;
        else
            ex_record_free(&ex_convoy_record, g_ptr_array_steal_index(place->convoys, i));
    }
}

static ExValue *call_enter(const ExContext *context, const void *data, GError **error)
{
    const Convoy *arguments = data;
    ExWorld *world = context->world;
    const ExMap *map = ex_context_get_map(context, error);
    g_autoptr(ExPlacement) member = map ? describe_member(world, arguments, error) : NULL;
    const int64_t first_id = member && ex_casting_check_placement(world, member, error) &&
                                     ex_map_check_point(map, ex_map_get_area(map), arguments->to, error)
                                 ? ex_spawn_reserve_ids(world, arguments->count, error)
                                 : 0;

    if (first_id == 0)
        return NULL;
    if (arguments->count == 0)
        return ex_value_new_list();

    Convoy *convoy = ex_record_new(&ex_convoy_record);
    ex_record_copy_into(&enter_arguments, convoy, arguments);
    convoy->next_id = first_id;
    g_ptr_array_add(world->place->convoys, convoy);

    ExValue *ids = ex_value_new_list();
    for (int i = 0; i < convoy->count; i++)
        ex_value_append(ids, ex_value_new_int(convoy->next_id + i));
    return ids;
}

typedef struct {
    ExNode node;
    GArray *who;
} Removal;

static const ExField removal_fields[] = {EX_NUMBERS(Removal, who, N_("Who"), .required = true)};
static const ExRecord removal_arguments = EX_RECORD(Removal, "remove_character", removal_fields, NULL);

static ExValue *call_remove(const ExContext *context, const void *arguments, GError **error)
{
    const GArray *ids = ((const Removal *)arguments)->who;
    ExWorld *world = context->world;
    g_autoptr(GPtrArray) known = ex_world_find_characters(world, ids, error);
    g_autoptr(GArray) partners = g_array_new(FALSE, FALSE, sizeof(int64_t));

    if (!known)
        return NULL;
    for (guint i = 0; i < ids->len; i++) {
        ExCharacter *character = ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL);

        if (!character)
            continue;
        g_array_append_val(partners, ex_world_get_conduct(world, character)->partner);
        ex_movement_stop(world, character);
        see_off(world, character);
    }
    /* Only now, so that a load that goes too does not fall first. */
    for (guint i = 0; i < partners->len; i++)
        ex_carrying_bereave(world, g_array_index(partners, int64_t, i));
    ex_corpses_gather(world);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"enter", EX_ROLE_PLAY, N_("Has a convoy walk in from the margin, one after another, and go to a tile."),
     &enter_arguments, 3, N_("a list of the ids that they will have"), call_enter,
     N_("Have {count} of {who} walk in from the margin to {to}"), EX_TOPIC_CHARACTERS},
    {"remove_character", EX_ROLE_PLAY,
     N_("Takes characters or things off the map at once. They have left it, and have not died."),
     &removal_arguments, 1, NULL, call_remove, N_("Take {who} off the map"), EX_TOPIC_CHARACTERS},
};

void ex_margin_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_left_event);
}
