#include "nav/route.h"

enum {
    LONGEST_SHORTCUT = 64
};

/* The lengths of the stretches that are tried. A long one is tried as often as two of them fit. */
static const guint shortcuts[] = {8, 16, 32, LONGEST_SHORTCUT};

typedef struct {
    ExPoint at;
    uint64_t cost; /* from the start */
} Mark;

struct ExTrail {
    const ExPassage *passage;
    Mark *marks;
    guint length, room;
    guint n_steps; /* ever added, whatever has become of them */
};

double ex_route_get_length(const GArray *route)
{
    double length = 0;

    for (guint i = 1; i < route->len; i++) {
        const int way =
            ex_way_towards(g_array_index(route, ExPoint, i - 1), g_array_index(route, ExPoint, i));

        length += ex_way_is_diagonal(way) ? G_SQRT2 : 1;
    }
    return length;
}

uint64_t ex_route_get_time(const GArray *route, const ExPassage *passage)
{
    uint64_t time = 0;

    for (guint i = 1; i < route->len; i++) {
        const ExPoint from = g_array_index(route, ExPoint, i - 1);

        time += ex_passage_get_time(passage, ex_passage_at(passage, from),
                                    ex_way_towards(from, g_array_index(route, ExPoint, i)));
    }
    return time;
}

ExTrail *ex_trail_new(const ExPassage *passage)
{
    ExTrail *trail = g_new0(ExTrail, 1);

    trail->passage = passage;
    trail->room = 1;
    trail->marks = g_new(Mark, trail->room);
    return trail;
}

void ex_trail_free(ExTrail *trail)
{
    g_free(trail->marks);
    g_free(trail);
}

void ex_trail_start(ExTrail *trail, ExPoint at)
{
    trail->marks[0] = (Mark){at, 0};
    trail->length = 1;
    trail->n_steps = 0;
}

/* Some steps of one way, which a direct line mixes with some of a neighbouring way. */
typedef struct {
    int way;
    int count;
} Strand;

/* Takes the steps of @first wherever they are open, and those of @second otherwise. If that reaches the
 * end of the trail for less, it becomes the trail from the mark @from. */
static bool try_line(ExTrail *trail, guint from, Strand first, Strand second)
{
    const ExPassage *passage = trail->passage;
    const uint64_t to_beat = trail->marks[trail->length - 1].cost;
    const int count = first.count + second.count;
    const ExNavCell *cell = ex_passage_at(passage, trail->marks[from].at);
    Mark line[LONGEST_SHORTCUT];
    Mark mark = trail->marks[from];

    for (int i = 0; i < count; i++) {
        int way = first.way;

        if (first.count > 0 && ex_nav_cell_is_open(cell, first.way)) {
            first.count--;
        } else if (second.count > 0 && ex_nav_cell_is_open(cell, second.way)) {
            way = second.way;
            second.count--;
        } else {
            return false;
        }
        mark = line[i] =
            (Mark){ex_point_step(mark.at, way), mark.cost + ex_passage_get_cost(passage, cell, way)};
        cell += passage->offsets[way];
    }
    if (mark.cost >= to_beat)
        return false;

    trail->length = from + 1;
    for (int i = 0; i < count; i++)
        trail->marks[trail->length++] = line[i];
    return true;
}

static void straighten(ExTrail *trail, guint steps)
{
    const guint from = trail->length - 1 - MIN(steps, trail->length - 1);
    const Mark start = trail->marks[from];
    const Mark end = trail->marks[trail->length - 1];

    if (end.cost - start.cost <= ex_estimate_cost(start.at, end.at))
        return;

    const int across = ABS(end.at.x - start.at.x);
    const int down = ABS(end.at.y - start.at.y);
    const ExPoint level = across > down ? (ExPoint){end.at.x, start.at.y} : (ExPoint){start.at.x, end.at.y};
    const Strand diagonal = {ex_way_towards(start.at, end.at), MIN(across, down)};
    const Strand straight = {ex_way_towards(start.at, level), ABS(across - down)};

    if (!try_line(trail, from, diagonal, straight) && diagonal.count > 0 && straight.count > 0)
        try_line(trail, from, straight, diagonal);
}

void ex_trail_extend(ExTrail *trail, const uint8_t *ways, guint count)
{
    if (trail->length + count > trail->room) {
        trail->room = 2 * (trail->length + count);
        trail->marks = g_renew(Mark, trail->marks, trail->room);
    }
    for (guint i = 0; i < count; i++) {
        const Mark last = trail->marks[trail->length - 1];
        const guint cost =
            ex_passage_get_cost(trail->passage, ex_passage_at(trail->passage, last.at), ways[i]);

        trail->marks[trail->length++] = (Mark){ex_point_step(last.at, ways[i]), last.cost + cost};
        trail->n_steps++;
        for (size_t size = 0; size < G_N_ELEMENTS(shortcuts) && trail->n_steps % (shortcuts[size] / 2) == 0;
             size++)
            straighten(trail, shortcuts[size]);
    }
}

GArray *ex_trail_finish(ExTrail *trail, uint64_t *cost)
{
    for (size_t size = 0; size < G_N_ELEMENTS(shortcuts); size++)
        straighten(trail, shortcuts[size]);

    GArray *route = g_array_sized_new(FALSE, FALSE, sizeof(ExPoint), trail->length);
    g_array_set_size(route, trail->length);
    for (guint i = 0; i < trail->length; i++)
        g_array_index(route, ExPoint, i) = trail->marks[i].at;
    *cost = trail->marks[trail->length - 1].cost;
    return route;
}
