#include "nav/islands.h"

/* A diagonal step needs the straight steps round it, so straight steps alone decide what is
 * connected. Each row is cut into runs of tiles joined side by side, and runs that touch are merged. */
typedef struct {
    int16_t start, end;
    uint32_t parent; /* an earlier run of the same island, or itself */
} Run;

struct ExIslands {
    ExRect area;
    GArray *runs;
    guint *rows; /* the first run of each row, and then the number of runs */
};

static Run *run_at(const ExIslands *islands, guint index)
{
    return &g_array_index(islands->runs, Run, index);
}

static guint find_root(ExIslands *islands, guint index)
{
    while (run_at(islands, index)->parent != index) {
        run_at(islands, index)->parent = run_at(islands, run_at(islands, index)->parent)->parent;
        index = run_at(islands, index)->parent;
    }
    return index;
}

static void cut_row(GArray *runs, const ExPassage *passage, int y)
{
    const ExNavCell *row = ex_passage_at(passage, (ExPoint){0, y});

    for (int x = 0; x < passage->area.width; x++) {
        if (!(row[x].going & EX_GOING_FIRM))
            continue;

        Run run = {.start = (int16_t)x};
        while (ex_nav_cell_is_open(&row[x], EX_EAST))
            x++;
        run.end = (int16_t)(x + 1);
        g_array_append_val(runs, run);
    }
}

static void join_rows(ExIslands *islands, const ExPassage *passage, int y)
{
    const ExNavCell *row = ex_passage_at(passage, (ExPoint){0, y});

    for (guint above = islands->rows[y - 1], below = islands->rows[y];
         above < islands->rows[y] && below < islands->rows[y + 1];) {
        const Run upper = *run_at(islands, above);
        const Run lower = *run_at(islands, below);

        for (int x = MAX(upper.start, lower.start); x < MIN(upper.end, lower.end); x++) {
            if (ex_nav_cell_is_open(&row[x], EX_NORTH)) {
                const guint first = find_root(islands, above);
                const guint second = find_root(islands, below);

                run_at(islands, MAX(first, second))->parent = MIN(first, second);
                break;
            }
        }
        if (upper.end < lower.end)
            above++;
        else
            below++;
    }
}

void ex_islands_update(ExIslands *islands, const ExPassage *passage, ExRect area)
{
    g_autoptr(GArray) old = islands->runs;
    guint old_start = 0;

    islands->runs = g_array_sized_new(FALSE, FALSE, sizeof(Run), old->len);
    for (int y = 0; y < islands->area.height; y++) {
        const guint old_end = islands->rows[y + 1];

        if (y >= area.y && y < area.y + area.height)
            cut_row(islands->runs, passage, y);
        else if (old_end > old_start)
            g_array_append_vals(islands->runs, &g_array_index(old, Run, old_start), old_end - old_start);
        islands->rows[y + 1] = islands->runs->len;
        old_start = old_end;
    }

    for (guint i = 0; i < islands->runs->len; i++)
        run_at(islands, i)->parent = i;
    for (int y = 1; y < islands->area.height; y++)
        join_rows(islands, passage, y);
    for (guint i = 0; i < islands->runs->len; i++)
        run_at(islands, i)->parent = run_at(islands, run_at(islands, i)->parent)->parent;
}

ExIslands *ex_islands_new(const ExPassage *passage)
{
    ExIslands *islands = g_new(ExIslands, 1);

    islands->area = passage->area;
    islands->runs = g_array_new(FALSE, FALSE, sizeof(Run));
    islands->rows = g_new0(guint, islands->area.height + 1);
    ex_islands_update(islands, passage, islands->area);
    return islands;
}

void ex_islands_free(ExIslands *islands)
{
    g_array_unref(islands->runs);
    g_free(islands->rows);
    g_free(islands);
}

uint32_t ex_islands_get(const ExIslands *islands, ExPoint at)
{
    if (!ex_rect_contains(islands->area, at))
        return EX_NO_ISLAND;

    for (guint low = islands->rows[at.y], high = islands->rows[at.y + 1]; low < high;) {
        const guint middle = low + (high - low) / 2;
        const Run *run = run_at(islands, middle);

        if (at.x < run->start)
            high = middle;
        else if (at.x >= run->end)
            low = middle + 1;
        else
            return run->parent + 1;
    }
    return EX_NO_ISLAND;
}

ExPoint ex_islands_find_nearest(const ExIslands *islands, uint32_t island, ExPoint target)
{
    ExPoint nearest = target;
    int64_t best = ex_islands_get(islands, target) == island ? 0 : INT64_MAX;

    /* The rows in order of their distance: the target's, the one above, the one below, and so on. */
    for (int turn = 1; (int64_t)(turn / 2) * (turn / 2) < best && turn <= 2 * islands->area.height + 1;
         turn++) {
        const int y = target.y + (turn % 2 ? turn / 2 : -(turn / 2));

        if (y < 0 || y >= islands->area.height)
            continue;
        for (guint i = islands->rows[y]; i < islands->rows[y + 1]; i++) {
            const Run *run = run_at(islands, i);
            const ExPoint point = {CLAMP(target.x, run->start, run->end - 1), y};

            if (run->parent + 1 == island && ex_point_distance_squared(point, target) < best) {
                best = ex_point_distance_squared(point, target);
                nearest = point;
            }
        }
    }
    return nearest;
}
