#include "sim/camping.h"

#include "sim/pitching.h"

enum {
    LONGEST_ROW = 2048,
    /* A push must gain this share of the radius. A rounder camp would take far longer to settle. */
    ROUNDNESS = 16,
};

typedef struct {
    ExMove moves[LONGEST_ROW];
    guint length;
    bool astir;
} Row;

/* Those who hold are not pushed, and nor is a leader by its followers. */
static bool is_camper(const ExWalker *walker, const ExCharacter *other)
{
    return other->camp == walker->character->camp &&
           ex_world_are_friends(walker->world, walker->character, other) &&
           (other->duty == walker->character->duty ||
            (other->duty == EX_DUTY_NONE && walker->character->duty == EX_DUTY_MARCH)) &&
           other->detour == 0 && other->pitch < EX_PITCH_CROSSING;
}

/* The way in which @member would be pushed: along @heading, or a little aside round what is in the way. */
static int find_push(const ExWalker *walker, const ExCharacter *member, int heading, int lean, Row *row)
{
    const ExPassage *passage = member->type == walker->character->type
                                   ? walker->passage
                                   : ex_stride_get_passage(walker->world, member);
    const ExPoint at = ex_character_get_tile(member);
    const ExNavCell *cell = ex_passage_at(passage, at);
    const ExTenancy *tenancy = ex_occupancy_at(&walker->place->occupancy, at);
    const int turns[] = {0, lean, -lean};

    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        const int way = ex_way_turn(heading, turns[i]);
        const ExCharacter *next = ex_nav_cell_is_open(cell, way)
                                      ? ex_place_get_tenant(walker->place, tenancy[passage->offsets[way]])
                                      : member;

        if (!next) {
            const uint64_t cost = ex_flow_get_cost(walker->flow, ex_point_step(at, way));

            if (cost + MAX(EX_STRAIGHT_COST, walker->cost / ROUNDNESS) <= walker->cost)
                return way;
        } else if (next != member && next != walker->character && is_camper(walker, next)) {
            if (!ex_character_is_mid_step(next, walker->world->tick))
                return way;
            row->astir = true;
        }
    }
    return EX_NO_WAY;
}

static bool find_row(const ExWalker *walker, int way, int heading, Row *row)
{
    ExCharacter *member = ex_walker_get_neighbour(walker, way);
    const int lean = ex_walker_get_whim(walker) % 2 ? 1 : -1;

    for (row->length = 0; member; row->length++) {
        const int push =
            row->length < LONGEST_ROW ? find_push(walker, member, heading, lean, row) : EX_NO_WAY;

        if (push == EX_NO_WAY)
            return false;
        row->moves[row->length] = (ExMove){member, push};
        member = ex_place_get_occupant(walker->place, ex_point_step(ex_character_get_tile(member), push));
    }
    return true;
}

static void push_row(const ExWalker *walker, int way, const Row *row)
{
    for (guint i = row->length; i-- > 0;) {
        ExCharacter *member = row->moves[i].character;

        ex_stride_take(walker->world, member,
                       member->type == walker->character->type ? walker->passage
                                                               : ex_stride_get_passage(walker->world, member),
                       row->moves[i].way);
    }
    ex_walker_step(walker, way);
}

ExCamping ex_camping_push_in(const ExWalker *walker, guint ways)
{
    static const int turns[] = {0, 1, -1, 2, -2};
    Row row;

    row.astir = false;
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        const int way = ex_way_turn(walker->best_way, turns[i]);
        const ExCharacter *first = ways >> way & 1 ? ex_walker_get_neighbour(walker, way) : NULL;

        if (!first || !is_camper(walker, first))
            continue;
        if (ex_character_is_mid_step(first, walker->world->tick)) {
            row.astir = true;
        } else if (find_row(walker, way, way, &row)) {
            push_row(walker, way, &row);
            return EX_CAMP_ENTERED;
        }
    }
    return row.astir ? EX_CAMP_ASTIR : EX_CAMP_FULL;
}
