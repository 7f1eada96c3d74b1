#include "render/flurries.h"

#include "base/hash.h"

#include <math.h>

/* The air is cut into cells, each of which starts a few streaks over and over. Sizes are in view pixels. */
enum {
    CELL = 96,
    MOST_DROPS = 16,
    MOST_GRAINS = 2,
    /* The longest way that a streak goes. */
    REACH = 2 * CELL,
    RAIN_COLOR = 0xe6f0ff,
    SAND_COLOR = 0xfff4d8,
};

/* The share of a drop's life for which it falls; it splashes for the rest. */
#define FALLING 0.7
#define DROP_TICKS 14.0
#define GRAIN_TICKS 50.0

typedef struct {
    ExVector end; /* in device pixels */
    double age;   /* from 0 to 1 */
    double size;  /* from 0.6 to 1 */
} Streak;

static Streak find_streak(const ExFrame *frame, ExPoint cell, uint32_t index, double lives)
{
    const uint32_t luck = ex_hash_tile(index, cell.x, cell.y);
    const double time = lives + (luck & 0xffff) / 65536.0;
    const uint32_t spot = ex_hash_tile(luck, (int)time, 0);
    const double side = CELL / frame->camera.zoom;
    const ExVector end = {(cell.x + (spot & 0xff) / 256.0) * side,
                          (cell.y + (spot >> 8 & 0xff) / 256.0) * side};

    return (Streak){ex_camera_to_device(&frame->camera, end), time - floor(time),
                    0.6 + 0.4 * (spot >> 24) / UINT8_MAX};
}

/* It fades from its head, which is @offset from the streak's end, to its tail, which is @trail from that. */
static void add_stroke(ExFrame *frame, const Streak *streak, ExVector offset, ExVector trail, uint32_t color)
{
    const double scale = frame->camera.scale;
    const ExVector head = {streak->end.x + offset.x * scale, streak->end.y + offset.y * scale};
    const ExVector tail = {head.x + trail.x * scale, head.y + trail.y * scale};
    const ExVector width = fabs(trail.x) > fabs(trail.y) ? (ExVector){0, scale} : (ExVector){scale, 0};
    const ExCorner corners[] = {
        {(float)head.x, (float)head.y, color},
        {(float)(head.x + width.x), (float)(head.y + width.y), color},
        {(float)(tail.x + width.x), (float)(tail.y + width.y), color & ~0xffU},
        {(float)tail.x, (float)tail.y, color & ~0xffU},
    };

    g_array_append_vals(frame->shapes[EX_LAYER_AIR], corners, G_N_ELEMENTS(corners));
}

static void add_drop(ExFrame *frame, const Streak *drop, float storm, float presence)
{
    const double slant = 0.15 + 0.35 * storm;
    const double opacity = UINT8_MAX * presence * drop->size;

    if (drop->age < FALLING) {
        const double height = (1 - drop->age / FALLING) * 150 * drop->size;
        const double length = (24 + 14 * storm) * drop->size;

        add_stroke(frame, drop, (ExVector){-slant * height, -height}, (ExVector){-slant * length, -length},
                   ex_rgba(RAIN_COLOR, (uint8_t)(opacity * MIN(drop->age * 8, 1))));
        return;
    }

    const double spread = (drop->age - FALLING) / (1 - FALLING);
    for (int side = -1; side <= 1; side += 2)
        add_stroke(frame, drop, (ExVector){side * (2 + 4 * spread), -1 - 3 * spread},
                   (ExVector){-3.0 * side, 2.5}, ex_rgba(RAIN_COLOR, (uint8_t)(opacity * (1 - spread))));
}

static void add_grain(ExFrame *frame, const Streak *grain, float presence)
{
    const double left = (1 - grain->age) * 150 * grain->size;

    add_stroke(frame, grain, (ExVector){-left, 4 * sin(left / 30)}, (ExVector){-40 * grain->size, 0},
               ex_rgba(SAND_COLOR, (uint8_t)(170 * presence * sin(G_PI * grain->age))));
}

void ex_flurries_add(ExFrame *frame, double moment, const ExClimate *climate)
{
    const float drops = climate->rain * MOST_DROPS;
    const float grains = (2 * climate->shimmer - 1) * MOST_GRAINS;

    if (drops <= 0 && grains <= 0)
        return;

    const ExRect cells = ex_rect_grow(ex_frame_get_squares(frame, CELL / frame->camera.zoom), REACH / CELL);
    EX_FOREACH_TILE (cell, cells) {
        for (int i = 0; (float)i < drops; i++) {
            const Streak drop = find_streak(frame, cell, (uint32_t)i, moment / DROP_TICKS);

            add_drop(frame, &drop, climate->storm, MIN(drops - (float)i, 1));
        }
        for (int i = 0; (float)i < grains; i++) {
            const Streak grain = find_streak(frame, cell, (uint32_t)(MOST_DROPS + i), moment / GRAIN_TICKS);

            add_grain(frame, &grain, MIN(grains - (float)i, 1));
        }
    }
}
