#include "carvings.h"

#include "masonry.h"
#include "noise.h"

#define MOST_STROKES 4
#define RELIEF_DEPTH 0.35f
#define OCHRE 0xa4522c
#define LINEN 0xf4ecd8

/* A line with round ends. One with no width marks the end of a list. */
typedef struct {
    float from_x, from_z, to_x, to_z;
    float from_width, to_width;
    Rgb paint;
} Stroke;

static Shape stroke_shape(const Stroke *stroke)
{
    return shape_limb(vector(stroke->from_x, 0, stroke->from_z), vector(stroke->to_x, 0, stroke->to_z),
                      stroke->from_width, stroke->to_width);
}

Colour pattern_signs(Colour plain, Vector point)
{
    static const Stroke signs[][MOST_STROKES] = {
        /* The sun over a bar, water, an ankh, a bird, two reeds, and a snake. */
        {{0, 1.2f, 0, 1.2f, 1.9f, 1.9f}, {-2.6f, -2.6f, 2.6f, -2.6f, 0.6f, 0.6f}},
        {{-3, 2, 3, 2, 0.6f, 0.6f}, {-3, 0, 3, 0, 0.6f, 0.6f}, {-3, -2, 3, -2, 0.6f, 0.6f}},
        {{0, 2.3f, 0, 1, 1.3f, 0.6f}, {-2.2f, 0, 2.2f, 0, 0.6f, 0.6f}, {0, 0, 0, -3.2f, 0.5f, 0.7f}},
        {{0.8f, 0.8f, -2.8f, -2, 1.4f, 0.4f},
         {1.2f, 2.6f, 2.9f, 2.4f, 1, 0.3f},
         {0.6f, 0, 0.8f, -3.2f, 0.4f, 0.5f}},
        {{-1.6f, 2.4f, -1.6f, -3.2f, 1.1f, 0.4f}, {1.6f, 2.4f, 1.6f, -3.2f, 1.1f, 0.4f}},
        {{2.4f, 2.6f, 0.8f, 2.6f, 0.8f, 0.6f},
         {0.8f, 2.6f, 1.4f, -0.6f, 0.6f, 0.7f},
         {1.4f, -0.6f, -2.2f, -0.6f, 0.7f, 0.6f},
         {-2.2f, -0.6f, -2.8f, -3, 0.6f, 0.4f}},
    };
    const gsize count = G_N_ELEMENTS(signs);
    const float across = point.x / SIGN_SIZE + 0.5f;
    const float up = point.z / SIGN_SIZE;
    const Stroke *sign = signs[(gsize)(noise_hash((int)floorf(across), (int)floorf(up), 4) * count)];
    const Vector within = vector_scale(vector(fraction(across) - 0.5f, 0, fraction(up) - 0.5f), SIGN_SIZE);

    for (int i = 0; i < MOST_STROKES && sign[i].from_width > 0; i++) {
        const Shape cut = stroke_shape(&sign[i]);

        if (shape_distance(&cut, within) < 0)
            return vector_multiply(plain, vector(0.56f, 0.5f, 0.48f));
    }
    return plain;
}

static void add_relief(Model *model, Transform wall, const Stroke *strokes)
{
    const Transform flattened = transform_scale(wall, vector(1, RELIEF_DEPTH, 1));

    /* Each stroke stands a little proud of the one before, and so covers it. */
    for (int i = 0; strokes[i].from_width > 0; i++)
        model_add_in(model, transform_move(flattened, vector(0, -0.15f * i, 0)), matte(strokes[i].paint),
                     stroke_shape(&strokes[i]));
}

/* Legs and head from the side, and shoulders from the front. */
static void add_body(Model *model, Transform wall)
{
    static const Stroke body[] = {
        {-1, 19, -6, 1.5f, 2.2f, 1.1f, OCHRE},
        {1, 19, 6, 1.5f, 2.2f, 1.1f, OCHRE},
        {-6, 0.8f, -2, 0.6f, 1, 0.6f, OCHRE},
        {6, 0.8f, 10, 0.6f, 1, 0.6f, OCHRE},
        {0, 23, 0, 31, 2.2f, 3.8f, OCHRE},
        {-5, 33.5f, 5, 33.5f, 1.5f, 1.5f, OCHRE},
        {0.4f, 35, 0.9f, 39, 1.2f, 2.5f, OCHRE},
        {-1.2f, 23, -3.2f, 14.5f, 1.3f, 1, LINEN},
        {1.2f, 23, 6.5f, 14.5f, 1.3f, 1, LINEN},
        {0, 22, 0.8f, 16.4f, 1.8f, 2.9f, LINEN},
        {-3.2f, 14.5f, 6.5f, 14.5f, 1, 1, LINEN},
        {-2, 23.6f, 2, 23.6f, 0.8f, 0.8f, EGYPTIAN_YELLOW},
        {-2.2f, 33.6f, 2.2f, 33.6f, 1.6f, 1.6f, EGYPTIAN_GREEN},
        {0},
    };

    add_relief(model, wall, body);
}

void carving_add_king(Model *model, Transform wall)
{
    static const Stroke king[] = {
        {-5, 33.5f, -11, 36, 1.4f, 1.1f, OCHRE},
        {-11, 36, -10, 43, 1.1f, 1, OCHRE},
        {-13, 41, -4, 49, 0.5f, 0.9f, EGYPTIAN_YELLOW},
        {5, 33.5f, 9, 28, 1.4f, 1.1f, OCHRE},
        {9, 28, 15, 30, 1.1f, 1, OCHRE},
        {0, 42, -1.4f, 45, 2.8f, 3.2f, EGYPTIAN_BLUE},
        {0},
    };

    add_body(model, wall);
    add_relief(model, wall, king);
}

void carving_add_idol(Model *model, Transform wall)
{
    static const Stroke idol[] = {
        {-5, 33.5f, -6, 20, 1.4f, 1, OCHRE},
        {5, 33.5f, 11, 27, 1.4f, 1, OCHRE},
        {12, 1, 12, 38, 0.6f, 0.6f, EGYPTIAN_GREEN},
        {-0.8f, 40, -1.8f, 35, 2.8f, 2, EGYPTIAN_BLUE},
        {0.4f, 46, 0.4f, 46, 3.6f, 3.6f, EGYPTIAN_RED},
        {0},
    };
    const Transform facing_back = transform_scale(wall, vector(-1, 1, 1));

    add_body(model, facing_back);
    add_relief(model, facing_back, idol);
}

void carving_add_winged_sun(Model *model, Transform wall)
{
    static const Stroke half[] = {
        {3, -1.5f, 19, 0, 2.4f, 1, EGYPTIAN_GREEN},
        {3, 1, 24, 2, 2.4f, 1, EGYPTIAN_BLUE},
        {3, 2.8f, 24, 3, 0.8f, 0.6f, EGYPTIAN_YELLOW},
        {0, 0.4f, 0, 0.4f, 4, 4, EGYPTIAN_RED},
        {0},
    };

    add_relief(model, wall, half);
    add_relief(model, transform_scale(wall, vector(-1, 1, 1)), half);
}
