/* The ground split open. It has no ground of its own, so it suits any that it lies on. */
#include "strokes.h"
#include "wonders.h"

#define HALF_LENGTH 236.0f
#define HALF_WIDTH 108.0f
#define SLAB 30.0f /* the ground breaks off in slabs of about this size */
#define DEPTH 120  /* of the far wall, down to where it is lost in the dark */

static Plate find_slab(Vector at)
{
    return noise_plate(at.x / SLAB + 0.25f * noise_smooth(vector_scale(at, 0.09f)),
                       1.3f * at.y / SLAB + 0.25f * noise_smooth(vector(at.x / 11, at.y / 11, 4)), 16);
}

/* Less than 1 within the rift's rough outline. */
static float measure_outline(Vector at)
{
    const float along = at.x / HALF_LENGTH;
    const float middle = 17 * sinf(8 * along) + 8 * along;

    return powf(fabsf(along), 2.2f) + fabsf(at.y - middle) / HALF_WIDTH;
}

static gboolean is_open(Vector at)
{
    return measure_outline(at) < 0.84f + 0.3f * find_slab(at).lot;
}

/* @depth is how far the place is under the far lip. */
static Colour paint_wall(Vector at, float depth)
{
    const Vector lip = vector_offset(at, 0, depth, 0);
    const float bed = noise_layered(vector(at.x / 90, depth / 7, 3), 3);
    const float crag = noise_layered(vector(at.x / 13, at.y / 60, 6), 3);
    const Colour rock = colour_between(0x6a4028, 0xc8965c,
                                       0.4f + 0.6f * bed + 0.7f * crag + 0.4f * (find_slab(lip).lot - 0.5f));

    return vector_mix(colour_from_rgb(0x0a0608), rock, powf(saturate(1 - depth / DEPTH), 1.7f));
}

static void paint_rim(Picture *picture, int x, int y)
{
    const Vector at = place_of(picture, x, y);
    const Plate slab = find_slab(at);
    const float nearness =
        ease(1.62f, 0.95f, measure_outline(at) + 0.5f * noise_smooth(vector(at.x / 34, at.y / 34, 8)));

    picture_blend(picture, x, y, colour_between(0x4a2e1a, 0xd8b884, slab.lot), 0.36f * nearness);
    picture_blend(picture, x, y, colour_from_rgb(0x24140c),
                  ease(0.085f * nearness + 0.001f, 0, slab.margin) * ease(0, 0.3f, nearness));
    if (is_open(vector_offset(at, 0, 3, 0)) || is_open(vector_offset(at, 0, -3, 0)))
        picture_blend(picture, x, y, colour_from_rgb(0xf4dcac), 0.7f);
}

Picture *paint_chasm(float phase)
{
    Picture *picture = picture_new((Area){-310, -200, 310, 200});

    for (int x = 0; x < picture->width; x++) {
        float depth = 0;

        for (int y = 0; y < picture->height; y++) {
            const Vector at = place_of(picture, x, y);

            depth = is_open(at) ? depth + 1 : 0;
            if (depth > 0)
                picture_blend(picture, x, y, paint_wall(at, depth), 1);
            else
                paint_rim(picture, x, y);
        }
    }
    return picture;
}
