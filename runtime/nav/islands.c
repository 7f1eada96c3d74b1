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

static void cut_row(ExIslands *islands, const ExTerrain *terrain, ExMobility mobility, int y)
{
    for (int x = 0; x < islands->area.width; x++) {
        if (!ex_can_stand(terrain, mobility, (ExPoint){x, y}))
            continue;

        Run run = {.start = (int16_t)x, .parent = islands->runs->len};
        while (ex_can_cross(terrain, mobility, (ExPoint){x, y}, (ExPoint){x + 1, y}))
            x++;
        run.end = (int16_t)(x + 1);
        g_array_append_val(islands->runs, run);
    }
}

static void join_rows(ExIslands *islands, const ExTerrain *terrain, ExMobility mobility, int y)
{
    for (guint above = islands->rows[y - 1], below = islands->rows[y];
         above < islands->rows[y] && below < islands->runs->len;) {
        const Run upper = *run_at(islands, above);
        const Run lower = *run_at(islands, below);

        for (int x = MAX(upper.start, lower.start); x < MIN(upper.end, lower.end); x++) {
            if (ex_can_cross(terrain, mobility, (ExPoint){x, y - 1}, (ExPoint){x, y})) {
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

ExIslands *ex_islands_new(const ExTerrain *terrain, ExMobility mobility)
{
    ExIslands *islands = g_new(ExIslands, 1);

    islands->area = ex_map_get_area(terrain->map);
    islands->runs = g_array_new(FALSE, FALSE, sizeof(Run));
    islands->rows = g_new0(guint, islands->area.height + 1);
    for (int y = 0; y < islands->area.height; y++) {
        cut_row(islands, terrain, mobility, y);
        islands->rows[y + 1] = islands->runs->len;
        if (y > 0)
            join_rows(islands, terrain, mobility, y);
    }
    for (guint i = 0; i < islands->runs->len; i++)
        run_at(islands, i)->parent = run_at(islands, run_at(islands, i)->parent)->parent;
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

    for (int y = 0; y < islands->area.height; y++) {
        for (guint i = islands->rows[y];
             i < islands->rows[y + 1] && (int64_t)(y - target.y) * (y - target.y) < best; i++) {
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
