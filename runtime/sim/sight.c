#include "sim/sight.h"

#include "sim/battle.h"
#include "sim/teams.h"

enum {
    TICKS_A_VISIT = 4,
    /* Those without experience look at only one visit in so many, and those with all of it at each. */
    VISITS_A_LOOK = 4,
    WINDOW_TILES = EX_SQUARE_TILES + 2 * EX_MOST_SIGHT,
    REMEMBERED_SIDES = 4,
};

G_STATIC_ASSERT(WINDOW_TILES <= 64);

typedef enum {
    ZONE_FRONT,
    ZONE_ROUND,
    ZONE_AHEAD,
    ZONE_UNSEEN,
} Zone;

static bool is_between(int value, int least, int most)
{
    return value >= least && value <= most;
}

/* Ahead is a rectangle or, on a diagonal, two squares that overlap. */
static Zone find_zone(ExPoint offset, int way, int sight)
{
    const ExPoint step = ex_point_step((ExPoint){0}, way);
    const int ahead = offset.x * step.x + offset.y * step.y;
    const int farthest = MAX(ABS(offset.x), ABS(offset.y));

    if (sight == 0)
        return ZONE_UNSEEN;
    if (farthest == 1 && ahead > 0)
        return ZONE_FRONT;
    if (farthest <= sight / 2)
        return ZONE_ROUND;
    if (!ex_way_is_diagonal(way))
        return is_between(ahead, 1, sight) && ABS(offset.x * step.y + offset.y * step.x) <= sight / 2
                   ? ZONE_AHEAD
                   : ZONE_UNSEEN;

    const int nearest = MIN(offset.x * step.x, offset.y * step.y);
    const int side = 2 * sight / 3;
    return nearest >= 1 && (farthest <= side || (nearest > sight - side && farthest <= sight)) ? ZONE_AHEAD
                                                                                               : ZONE_UNSEEN;
}

bool ex_sight_is_clear(const ExTerrain *terrain, ExPoint from, ExPoint to)
{
    for (int step = ex_point_count_steps(from, to) - 1; step > 0; step--) {
        if (ex_terrain_is_solid(terrain, ex_line_get_tile(from, to, step)))
            return false;
    }
    return true;
}

static int get_sight(const ExWorld *world, const ExCharacter *character, bool is_lit)
{
    const int sight = ex_world_get_type(world, character)->sight;
    const ExWeather *weather = &world->place->weather;

    if (is_lit || sight == 0 || (weather->time != EX_TIME_NIGHT && !weather->dark))
        return sight;
    return MAX(sight * world->campaign->manifest->rules.battle.night_sight / 100, 1);
}

static bool is_visible(const ExConduct *conduct)
{
    return !ex_conduct_has(conduct, EX_CONDITION_HIDDEN | EX_CONDITION_INVISIBLE);
}

bool ex_sight_covers(const ExWorld *world, const ExCharacter *character, ExPoint at)
{
    return find_zone((ExPoint){at.x - character->x, at.y - character->y}, ex_facing_to_way(character->facing),
                     get_sight(world, character, false)) != ZONE_UNSEEN;
}

bool ex_sight_can_see(const ExWorld *world, const ExCharacter *character, const ExCharacter *other)
{
    const ExConduct *theirs = ex_world_get_conduct(world, other);
    const int sight = get_sight(world, character, ex_conduct_has(theirs, EX_CONDITION_TORCH));

    return is_visible(theirs) &&
           find_zone((ExPoint){other->x - character->x, other->y - character->y},
                     ex_facing_to_way(character->facing), sight) != ZONE_UNSEEN &&
           ex_sight_is_clear(world->place->terrain, ex_character_get_tile(character),
                             ex_character_get_tile(other));
}

/* The enemies of one side in and round a square, as a bit for each tile. */
typedef struct {
    ExSide side;
    uint64_t rows[WINDOW_TILES];
    uint64_t lit[WINDOW_TILES]; /* those of them with torches */
} Chart;

typedef struct {
    const ExWorld *world;
    ExWorld *changing; /* the same, or NULL to only ask whether anyone would react */
    ExPresence *presence;
    int reach; /* the longest sight */
    ExRect window;
    Chart charts[REMEMBERED_SIDES];
    guint n_charts;
} Survey;

static ExRect get_square(const Survey *survey, int column, int row)
{
    return ex_rect_intersect(
        (ExRect){column * EX_SQUARE_TILES, row * EX_SQUARE_TILES, EX_SQUARE_TILES, EX_SQUARE_TILES},
        ex_map_get_area(survey->world->place->terrain->map));
}

/* The squares that hold some tiles. */
static ExRect get_squares(ExRect tiles)
{
    return ex_rect_between((ExPoint){tiles.x / EX_SQUARE_TILES, tiles.y / EX_SQUARE_TILES},
                           (ExPoint){(tiles.x + tiles.width - 1) / EX_SQUARE_TILES,
                                     (tiles.y + tiles.height - 1) / EX_SQUARE_TILES});
}

static uint64_t find_enemy_sides(const ExPresence *presence, uint64_t sides)
{
    uint64_t enemies = 0;

    for (; sides != 0; sides &= sides - 1)
        enemies |= presence->enemies[__builtin_ctzll(sides)];
    return enemies;
}

/* Things are attacked only on orders. */
static void chart_tiles(const Survey *survey, Chart *chart, ExRect tiles)
{
    const ExWorld *world = survey->world;

    EX_FOREACH_TILE (at, tiles) {
        const ExCharacter *other =
            ex_place_get_tenant(world->place, *ex_occupancy_at(&world->place->occupancy, at));

        if (!other || ex_world_are_allied(world, chart->side.team, chart->side.affiliation, other) ||
            ex_world_get_type(world, other)->nature == EX_NATURE_OBJECT)
            continue;

        const ExConduct *conduct = ex_world_get_conduct(world, other);
        const uint64_t bit = (uint64_t)is_visible(conduct) << (at.x - survey->window.x);
        chart->rows[at.y - survey->window.y] |= bit;
        chart->lit[at.y - survey->window.y] |= ex_conduct_has(conduct, EX_CONDITION_TORCH) ? bit : 0;
    }
}

static const Chart *get_chart(Survey *survey, ExSide side)
{
    const ExPresence *presence = survey->presence;

    for (guint i = 0; i < MIN(survey->n_charts, REMEMBERED_SIDES); i++) {
        if (ex_side_equal(survey->charts[i].side, side))
            return &survey->charts[i];
    }

    const uint64_t enemies = find_enemy_sides(presence, ex_presence_get_bit(survey->presence, side));
    const ExRect squares = get_squares(survey->window);
    Chart *chart = &survey->charts[survey->n_charts++ % REMEMBERED_SIDES];
    *chart = (Chart){side};
    EX_FOREACH_TILE (square, squares) {
        if (presence->squares[square.y * presence->columns + square.x] & enemies)
            chart_tiles(survey, chart,
                        ex_rect_intersect(get_square(survey, square.x, square.y), survey->window));
    }
    return chart;
}

/* Between enemies who are as near, luck decides, so that no direction is favoured. */
static const ExCharacter *look(Survey *survey, const ExCharacter *character)
{
    const ExWorld *world = survey->world;
    const Chart *chart = get_chart(survey, ex_side_of(character));
    const ExPoint at = ex_character_get_tile(character);
    const int sights[] = {get_sight(world, character, false), get_sight(world, character, true)};
    const int way = ex_facing_to_way(character->facing);
    const ExRect box = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(at), sights[true]), survey->window);
    const uint64_t columns = ((UINT64_C(1) << box.width) - 1) << (box.x - survey->window.x);
    uint64_t best = (uint64_t)ZONE_UNSEEN << 48;
    ExPoint found = at;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (uint64_t bits = chart->rows[y - survey->window.y] & columns; bits != 0; bits &= bits - 1) {
            const int column = __builtin_ctzll(bits);
            const ExPoint tile = {survey->window.x + column, y};
            const Zone zone = find_zone((ExPoint){tile.x - at.x, tile.y - at.y}, way,
                                        sights[chart->lit[y - survey->window.y] >> column & 1]);
            uint64_t rank = (uint64_t)zone << 48 | (uint64_t)ex_point_distance_squared(at, tile) << 32;

            if (rank >= best || ex_point_equal(tile, at))
                continue;
            rank |= ex_hash_tile(world->seed ^ (uint32_t)character->id, tile.x, tile.y);
            if (rank < best && ex_sight_is_clear(world->place->terrain, at, tile)) {
                best = rank;
                found = tile;
            }
        }
    }
    return ex_point_equal(found, at) ? NULL : ex_place_get_occupant(world->place, found);
}

static bool is_alert(const ExWorld *world, const ExCharacter *character)
{
    const int skill = CLAMP(ex_teams_get_skill(world, character), 0, EX_MOST_EXPERIENCE);
    const guint visits = VISITS_A_LOOK - (guint)skill * (VISITS_A_LOOK - 1) / EX_MOST_EXPERIENCE;
    const ExConduct *conduct = ex_world_get_conduct(world, character);

    return (world->tick / TICKS_A_VISIT + ex_hash_tile(world->seed, (int)character->id, 1)) % visits == 0 ||
           (character->activity != EX_WALKING && conduct->stance == EX_STANCE_ATTACKING &&
            conduct->quarry == EX_NOBODY);
}

/* Returns whether it reacts, or would. */
static bool look_out(Survey *survey, ExCharacter *character)
{
    const ExWorld *world = survey->world;

    if ((survey->changing && !is_alert(world, character)) || !ex_battle_is_watchful(world, character))
        return false;

    const ExCharacter *enemy = look(survey, character);
    if (!enemy || !ex_battle_would_react(world, character, enemy))
        return false;
    if (survey->changing)
        ex_battle_react(survey->changing, character, enemy);
    return true;
}

/* A bit for each tile of a row of the window from which some enemy on a chart may be in sight. */
static uint64_t find_exposure(const Survey *survey, const Chart *chart, int row)
{
    uint64_t exposed = 0;

    for (int y = MAX(row - survey->reach, 0); y <= MIN(row + survey->reach, survey->window.height - 1); y++)
        exposed |= chart->rows[y];
    for (int i = 0; exposed != 0 && i < survey->reach; i++)
        exposed |= exposed << 1 | exposed >> 1;
    return exposed;
}

/* Most of a host is in squares of its own, and there only those near an enemy need be read. */
static bool look_through(Survey *survey, ExRect tiles, uint64_t *sides)
{
    const ExPlace *place = survey->world->place;
    const int first_side = __builtin_ctzll(*sides);
    const bool is_one_side = *sides == UINT64_C(1) << first_side && first_side < EX_SIDES - 1;
    uint64_t present = 0;
    bool reacts = false;

    survey->n_charts = 0;
    for (ExPoint at = {tiles.x, tiles.y}; at.y < tiles.y + tiles.height; at.y++) {
        const uint64_t exposed =
            is_one_side ? find_exposure(survey, get_chart(survey, survey->presence->sides[first_side]),
                                        at.y - survey->window.y)
                        : UINT64_MAX;

        for (at.x = tiles.x; at.x < tiles.x + tiles.width; at.x++) {
            ExCharacter *character = ex_place_get_tenant(place, *ex_occupancy_at(&place->occupancy, at));

            if (!character)
                continue;
            present |= is_one_side ? *sides : ex_presence_get_bit(survey->presence, ex_side_of(character));
            reacts |= exposed >> (at.x - survey->window.x) & 1 && look_out(survey, character);
        }
    }
    *sides = present;
    return reacts;
}

static bool visit(Survey *survey, int column, int row)
{
    const ExPresence *presence = survey->presence;
    uint64_t *sides = &presence->squares[row * presence->columns + column];
    const int reach = (survey->reach + EX_SQUARE_TILES - 1) / EX_SQUARE_TILES;
    uint64_t near = 0;

    for (int y = MAX(row - reach, 0); y <= MIN(row + reach, presence->rows - 1); y++) {
        for (int x = MAX(column - reach, 0); x <= MIN(column + reach, presence->columns - 1); x++)
            near |= presence->squares[y * presence->columns + x];
    }
    if (!(near & find_enemy_sides(presence, *sides)))
        return false;

    const ExRect tiles = get_square(survey, column, row);
    survey->window = ex_rect_intersect(ex_rect_grow(tiles, survey->reach),
                                       ex_map_get_area(survey->world->place->terrain->map));
    return look_through(survey, tiles, sides);
}

bool ex_sight_has_enemies(const ExWorld *world)
{
    ExPresence *presence = &world->place->presence;

    for (guint a = 0; presence->n_weighed != presence->n_sides && a < presence->n_sides; a++) {
        presence->enemies[a] = 0;
        for (guint b = 0; b < presence->n_sides; b++) {
            const ExCharacter other = {.team = presence->sides[b].team,
                                       .affiliation = presence->sides[b].affiliation};

            if (MAX(a, b) == EX_SIDES - 1 ||
                !ex_world_are_allied(world, presence->sides[a].team, presence->sides[a].affiliation, &other))
                presence->enemies[a] |= UINT64_C(1) << b;
        }
    }
    presence->n_weighed = presence->n_sides;
    for (guint side = 0; side < presence->n_sides; side++) {
        if (presence->enemies[side] != 0)
            return true;
    }
    return false;
}

/* Visits the squares that are due if the world is changing, and otherwise all, until someone would react. */
static bool sweep(const ExWorld *world, ExWorld *changing)
{
    if (!ex_sight_has_enemies(world))
        return false;

    Survey survey = {world, changing, &world->place->presence};
    const uint32_t turn = world->tick + ex_hash_tile(world->seed, 0, 0);
    for (guint i = 0; i < world->resolved_types->len; i++)
        survey.reach =
            MAX(survey.reach, ((const ExCharacterType *)g_ptr_array_index(world->resolved_types, i))->sight);
    for (int row = 0; row < survey.presence->rows; row++) {
        const uint64_t *squares = &survey.presence->squares[(size_t)row * survey.presence->columns];

        for (int column = changing ? (int)((turn + (guint)row) % TICKS_A_VISIT) : 0;
             column < survey.presence->columns; column += changing ? TICKS_A_VISIT : 1) {
            if (squares[column] != 0 && visit(&survey, column, row) && !changing)
                return true;
        }
    }
    return false;
}

bool ex_sight_is_at_rest(const ExWorld *world)
{
    return !sweep(world, NULL);
}

void ex_sight_step(ExWorld *world)
{
    if (!world->plot.freezes_battle)
        sweep(world, world);
}

typedef struct {
    int64_t who, other;
} Pair;

static const ExField pair_fields[] = {
    EX_INT(Pair, who, N_("Who"), .names = &ex_placement_record, .required = true),
    EX_INT(Pair, other, N_("Other"), .names = &ex_placement_record, .required = true),
};

static const ExRecord pair_arguments = EX_RECORD(Pair, "pair", pair_fields, NULL, .plain = true);

static ExValue *ask(const ExContext *context, const Pair *pair,
                    bool (*question)(const ExWorld *, const ExCharacter *, const ExCharacter *),
                    GError **error)
{
    const ExCharacter *who = ex_place_find_character(context->world->place, pair->who, error);
    const ExCharacter *other =
        who ? ex_place_find_character(context->world->place, pair->other, error) : NULL;

    return other ? ex_value_new_bool(question(context->world, who, other)) : NULL;
}

static ExValue *call_can_see(const ExContext *context, const void *arguments, GError **error)
{
    return ask(context, arguments, ex_sight_can_see, error);
}

static ExValue *call_are_friends(const ExContext *context, const void *arguments, GError **error)
{
    return ask(context, arguments, ex_world_are_friends, error);
}

static const ExFunction functions[] = {
    {"can_see", EX_ROLE_PLAY, N_("Asks whether one character has another in sight."), &pair_arguments, 2,
     N_("true or false"), call_can_see, N_("{who} can see {other}"), EX_TOPIC_BATTLE, EX_SORT_TRUTH},
    {"are_friends", EX_ROLE_PLAY, N_("Asks whether two characters are friends."), &pair_arguments, 2,
     N_("true or false"), call_are_friends, N_("{who} is a friend of {other}"), EX_TOPIC_BATTLE,
     EX_SORT_TRUTH},
};

void ex_sight_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
