#include "sim/movement.h"

#include "sim/walking.h"

static int compare_slots(gconstpointer a, gconstpointer b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

void ex_movement_step(ExWorld *world)
{
    ExPlace *place = world->place;
    GArray **spoke = &place->wheel[world->tick % EX_WHEEL_TICKS];

    if ((*spoke)->len == 0)
        return;

    g_autoptr(GArray) due = g_steal_pointer(spoke);
    *spoke = g_array_new(FALSE, FALSE, sizeof(guint));
    /* In the order of slots, which a loaded game shares, and not the order of scheduling. */
    g_array_sort(due, compare_slots);

    for (guint i = 0; i < due->len; i++) {
        ExCharacter *walker = ex_place_get_character(place, g_array_index(due, guint, i));

        if (walker->activity != EX_WALKING || walker->wake % EX_WHEEL_TICKS != world->tick % EX_WHEEL_TICKS)
            continue;
        if (walker->wake > world->tick)
            ex_place_schedule(place, walker, walker->wake);
        else
            ex_walking_decide(world, walker);
    }
}

/* Returns 1 + the goal's index. Those sent to one tile, even by separate orders, make one camp. */
static uint32_t claim_goal(ExPlace *place, ExMobility mobility, ExPoint at)
{
    const ExGoal wanted = {
        .x = (int16_t)at.x, .y = (int16_t)at.y, .step = mobility.step, .swims = mobility.swims};
    guint unused = place->goals->len;

    for (guint i = 0; i < place->goals->len; i++) {
        const ExGoal *goal = &g_array_index(place->goals, ExGoal, i);

        if (goal->members == 0)
            unused = MIN(unused, i);
        else if (goal->x == wanted.x && goal->y == wanted.y && goal->step == wanted.step &&
                 goal->swims == wanted.swims)
            return i + 1;
    }
    g_array_set_size(place->goals, MAX(place->goals->len, unused + 1));
    g_array_index(place->goals, ExGoal, unused) = wanted;
    return unused + 1;
}

static void send(ExWorld *world, ExCharacter *character, uint32_t goal)
{
    ExPlace *place = world->place;

    if (character->goal != EX_NO_GOAL)
        g_array_index(place->goals, ExGoal, character->goal - 1).members--;
    g_array_index(place->goals, ExGoal, goal - 1).members++;
    place->n_walking += character->activity != EX_WALKING;

    character->goal = goal;
    character->activity = EX_WALKING;
    character->nearest = EX_UNREACHABLE;
    character->waits = 0;
    character->setbacks = 0;
    ex_place_schedule(place, character, MAX(world->tick, character->step_end));
}

/* Those on one island, with one mobility, have the same nearest tile to the target. */
static void send_all(ExWorld *world, const GPtrArray *characters, ExPoint target)
{
    g_autoptr(GHashTable) goals = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);
        const ExCharacterType *type = ex_world_get_type(world, character);
        const ExMobility mobility = ex_mobility_of(type);
        const ExIslands *islands = ex_navigator_get_islands(world->place->navigator, mobility);
        const uint32_t island = ex_islands_get(islands, ex_character_get_tile(character));
        const int64_t key = (int64_t)island << 16 | mobility.step << 8 | mobility.swims;
        uint32_t goal = GPOINTER_TO_UINT(g_hash_table_lookup(goals, &key));

        if (type->speed == 0 || island == EX_NO_ISLAND)
            continue;
        if (goal == EX_NO_GOAL) {
            goal = claim_goal(world->place, mobility, ex_islands_find_nearest(islands, island, target));
            g_hash_table_insert(goals, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(goal));
        }
        send(world, character, goal);
    }
}

typedef struct {
    ExNode node;
    GArray *who;
    int32_t x, y;
} MoveArguments;

static const ExField move_fields[] = {
    EX_NUMBERS(MoveArguments, who, N_("Who"), .required = true),
    EX_INT(MoveArguments, x, N_("X"), .required = true),
    EX_INT(MoveArguments, y, N_("Y"), .required = true),
};

static const ExRecord move_arguments = EX_RECORD(MoveArguments, "move", move_fields, NULL);

static ExValue *call_move(const ExContext *context, const void *data, GError **error)
{
    const MoveArguments *arguments = data;
    const ExPoint target = {arguments->x, arguments->y};
    const ExMap *map = ex_context_get_map(context, error);
    g_autoptr(GPtrArray) characters = g_ptr_array_sized_new(arguments->who->len);

    if (!map || !ex_map_check_point(map, ex_map_get_area(map), target, error))
        return NULL;
    for (guint i = 0; i < arguments->who->len; i++) {
        ExCharacter *character =
            ex_place_find_character(context->world->place, g_array_index(arguments->who, int64_t, i), error);

        if (!character)
            return NULL;
        g_ptr_array_add(characters, character);
    }
    send_all(context->world, characters, target);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"move", EX_ROLE_PLAY, N_("Sends a character or a group to a tile, or as near to it as they can get."),
     &move_arguments, 3, NULL, call_move},
};

void ex_movement_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_halted_event);
}
