#include "render/shroud.h"

#include "render/climate.h"
#include "sim/shroud.h"

static uint8_t get_thickness(const ExShroudState *state, double moment)
{
    const double settles = state->settles;
    const float eased = ex_ease_between(settles - EX_SHROUD_EASING_TICKS, settles, moment);

    return (uint8_t)(UINT8_MAX * (state->open ? 1 - eased : eased));
}

static uint8_t *sample(const ExPlace *place, double moment, ExRect squares, int tiles)
{
    uint8_t *samples = g_malloc_n((size_t)squares.width, (size_t)squares.height);
    uint8_t thicknesses[EX_REGIONS];
    size_t index = 0;

    for (int region = 0; region < EX_REGIONS; region++)
        thicknesses[region] = get_thickness(ex_shroud_get_state(place, region), moment);
    EX_FOREACH_TILE (square, squares) {
        const ExPoint tile = {square.x * tiles + tiles / 2, square.y * tiles + tiles / 2};

        samples[index++] =
            thicknesses[ex_terrain_get_tile(place->terrain, ex_map_clamp_to_area(place->terrain->map, tile))
                            .region];
    }
    return samples;
}

static int sum_across(const uint8_t *middle)
{
    return middle[-1] + 2 * middle[0] + middle[1];
}

/* Squares that follow each other in a row are one patch. */
static void add_to_patches(GArray *patches, ExPoint square)
{
    ExRect *last = patches->len > 0 ? &g_array_index(patches, ExRect, patches->len - 1) : NULL;

    if (last && last->y == square.y && last->x + last->width == square.x)
        last->width++;
    else
        g_array_append_vals(patches, &(ExRect){square.x, square.y, 1, 1}, 1);
}

ExVeil ex_shroud_paint(const ExWorld *world, double moment, ExRect squares, int side)
{
    if (!ex_shroud_is_on(world))
        return (ExVeil){0};

    const ExRect around = ex_rect_grow(squares, 1);
    const ExRect whole = {0, 0, squares.width, squares.height};
    g_autofree uint8_t *samples = sample(world->place, moment, around, side / EX_TILE_PIXELS);
    const ExVeil veil = {squares, side, g_malloc0_n((size_t)squares.width * (size_t)squares.height, 4),
                         g_array_new(FALSE, FALSE, sizeof(ExRect))};

    /* The blur rounds off the steps of a region's edge. */
    EX_FOREACH_TILE (at, whole) {
        const uint8_t *middle = &samples[(at.y + 1) * around.width + at.x + 1];
        const int sum =
            sum_across(middle - around.width) + 2 * sum_across(middle) + sum_across(middle + around.width);

        veil.pixels[4 * (at.y * squares.width + at.x) + 3] = (uint8_t)(sum / 16);
        if (sum > 0)
            add_to_patches(veil.patches, at);
    }
    return veil;
}

const ExWorld *ex_shroud_see_through(const ExWorld *world, ExUnshrouded *room)
{
    *room = (ExUnshrouded){*world, *world->place};
    room->place.shroud = &room->shroud;
    room->world.place = &room->place;
    return &room->world;
}
