#include "terrain/seas.h"

enum {
    SMALLEST_SEA = 256 /* tiles */
};

static GArray *trace_water(const ExMap *map, const ExFloorPlan *plan, uint32_t start, bool *seen)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(uint32_t));

    seen[start] = true;
    g_array_append_val(tiles, start);
    for (guint i = 0; i < tiles->len; i++) {
        for (int side = 0; side < EX_SIDES; side++) {
            const uint32_t next = g_array_index(tiles, uint32_t, i) + plan->strides[side];

            if (!seen[next] && ex_is_too_deep(map, plan, next)) {
                seen[next] = true;
                g_array_append_val(tiles, next);
            }
        }
    }
    return tiles;
}

static int compare_sizes(gconstpointer a, gconstpointer b)
{
    const guint first = (*(const GArray *const *)a)->len;
    const guint second = (*(const GArray *const *)b)->len;

    return (first < second) - (first > second);
}

GPtrArray *ex_find_seas(const ExMap *map, const ExFloorPlan *plan, guint most)
{
    GPtrArray *seas = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree bool *seen = g_new0(bool, plan->n_tiles);

    for (uint32_t tile = 0; tile < plan->n_tiles; tile++) {
        if (seen[tile] || !ex_is_too_deep(map, plan, tile))
            continue;

        g_autoptr(GArray) water = trace_water(map, plan, tile, seen);
        if (water->len >= SMALLEST_SEA)
            g_ptr_array_add(seas, g_steal_pointer(&water));
    }
    g_ptr_array_sort(seas, compare_sizes);
    g_ptr_array_set_size(seas, (int)MIN(seas->len, most));
    return seas;
}
