#include "loom.h"

#include "buildings.h"

#define HALF_WIDTH 19.0f
#define HEIGHT 46.0f
#define WOVEN_HEIGHT 27.0f
#define THREAD_GAP 3.0f

static const Material timber = {.colour = 0x7a5230, .mottle = 0x96683c, .mottle_size = {4, 4, 12}};

static void add_beam(Model *model, float height, float radius)
{
    model_add(
        model, timber,
        shape_limb(vector(-HALF_WIDTH - 4, -2, height), vector(HALF_WIDTH + 4, -2, height), radius, radius));
}

void build_loom(Model *model, const Moment *moment)
{
    static const Rgb yarns[] = {0x2a4ea0, 0x6a2c86, 0xb82820};

    for (int side = -1; side <= 1; side += 2)
        model_add(model, timber, upright(vector(side * HALF_WIDTH, 0, 0), HEIGHT + 3, 1.9f));
    add_beam(model, 4, 1.7f);
    add_beam(model, WOVEN_HEIGHT + 7, 1);
    add_beam(model, HEIGHT, 1.7f);
    for (int thread = -5; thread <= 5; thread++)
        model_add(model, matte(0xf6f0e2), upright(vector(thread * THREAD_GAP, -1, 4), HEIGHT - 4, 0.55f));

    Part *cloth =
        model_add(model, (Material){.colour = 0xf6f0e2, .glow = 0.2f},
                  box_between(vector(3 - HALF_WIDTH, -2.5f, 6), vector(HALF_WIDTH - 3, 0, WOVEN_HEIGHT)));
    for (int i = 0; i < (int)G_N_ELEMENTS(yarns); i++) {
        part_paint(cloth, (Material){.colour = yarns[i], .glow = 0.2f},
                   shape_band(7 + 6.5f * i, 12 + 6.5f * i));
        model_add(model, matte(yarns[i]),
                  shape_ball(vector(HALF_WIDTH - 6.0f * i, -14 - 5.0f * (i % 2), 3), 3));
    }
}
