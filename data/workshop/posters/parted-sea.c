#include "parted-sea.h"

#define FOCUS 1250.0f
#define HORIZON 690.0f
#define EYE 7.0f
#define CREST 30.0f
#define NEAREST 20.0f
#define FARTHEST 1500.0f

Vector parted_sea_project(Vector point)
{
    const float scale = FOCUS / point.y;

    return vector(SEA_VIEW_WIDTH / 2.0f + point.x * scale, HORIZON + (EYE - point.z) * scale, scale);
}

float parted_sea_get_crest(int side, float y)
{
    return CREST * (1 + y / 900) + 6 * noise_smooth(vector(y / 15, 3.3f * side, 0.4f));
}

/* It is hollow like a breaker, and its lip hangs over the way. */
float parted_sea_get_wall(int side, float y, float z)
{
    const float level = z / parted_sea_get_crest(side, y);

    return 27 + 6.5f * sinf(HALF_TURN * saturate(0.9f * level)) - 3 * ease(0.7f, 1, level) +
           2.6f * noise_layered(vector((y + 0.35f * z) / 11, z / 34, 5.5f * side), 2);
}

/* How much of the pillar's light hangs in the air at a pixel. */
static float get_glow(float column, float row, float radius)
{
    const float above = greater(fabsf(row - 440) - 230, 0);

    return expf(-plane_length(column - SEA_VIEW_WIDTH / 2.0f, above) / radius);
}

static Colour add_air(Colour colour, int column, int row, float y)
{
    const Colour air = colour_between(0x123c58, 0xf09a40, 1.25f * get_glow(column, row, 190));

    /* What is near the eye is far from the fire. */
    return vector_mix(vector_scale(colour, mix(0.74f, 1, ease(22, 70, y))), air,
                      1 - expf(-y * y / (380 * 380) - y / 2500));
}

static float get_cloud(float column, float row)
{
    const float distance = 900 / (HORIZON + 260 - row);

    return noise_layered(vector((column - SEA_VIEW_WIDTH / 2.0f) / 420 * distance, 3.4f * distance, 7.3f), 5);
}

static Colour paint_sky(int column, int row)
{
    const float cloud = get_cloud(column, row);
    const Vector to_fire = vector_unit(vector(SEA_VIEW_WIDTH / 2.0f - column, 420 - row, 0));
    const float lit =
        saturate(0.4f + 4.5f * (cloud - get_cloud(column + 10 * to_fire.x, row + 10 * to_fire.y)));
    const float glow = get_glow(column, row, 300);
    Colour colour = colour_between(0x060c24, 0x1c2c58, row / HORIZON);

    if (noise_hash(column, row, 5) > 0.9985f)
        colour = vector_mix(colour, vector_all(1), noise_hash(column, row, 6));
    colour = vector_mix(colour,
                        vector_mix(colour_between(0x0c122c, 0x4a2430, glow),
                                   colour_between(0x2c4470, 0xff9448, 1.3f * glow), lit),
                        0.92f * ease(-0.12f, 0.22f, cloud));
    return vector_advance(colour, colour_from_rgb(0xd8601c), 0.75f * get_glow(column, row, 150));
}

static Colour paint_bed(int column, int row)
{
    const float y = EYE * FOCUS / (row + 0.5f - HORIZON);
    const float x = (column - SEA_VIEW_WIDTH / 2.0f) * y / FOCUS;
    const float ripple = sinf(4 * y + 6 * noise_smooth(vector(x / 2.5f, y / 3, 0))) * ease(110, 25, y);
    const float grain = noise_layered(vector(x / 1.5f, y / 2.5f, 2), 4);
    const Colour sand =
        colour_between(0x1c4458, 0xf0a050, expf(-x * x / 260) * (0.5f + 0.5f * ease(20, 150, y)));

    return add_air(vector_scale(sand, 1 + 0.13f * ripple + 0.3f * grain), column, row, y);
}

static float get_ripples(int side, float y, float z)
{
    /* They grow with the distance, or the farthest would be finer than the pixels. */
    const float along = -2000 / (y + 0.3f * z + 25);
    const float eddy = noise_smooth(vector(along / 2.5f, z / 4, 2.5f * side));

    return noise_layered(vector(along + 0.6f * eddy, z / 3.6f, 9.5f * side), 4);
}

/* Threads of light or of foam, where noise passes through nothing. */
static float get_lace(float y, float z, float seed)
{
    return ease(0.1f, 0, fabsf(noise_layered(vector((y + 0.3f * z) / 3, z / 3.6f, seed), 3)));
}

static Colour paint_water(int side, float y, float z, float level)
{
    const float ripples = get_ripples(side, y, z);
    /* How far the surface turns towards the pillar, in the large and in the small. */
    const float swell = (parted_sea_get_wall(side, y + 0.4f, z) - parted_sea_get_wall(side, y, z)) / 0.4f;
    const float facet = (get_ripples(side, y + y * y / 24000, z) - ripples) * 6;
    const float clarity = level + 0.3f * ripples - 0.45f * swell;
    const float fire = 0.3f + 0.7f * ease(30, 150, y);
    const float gleam =
        0.62f * facet + 1.1f * swell * ease(260, 90, y) + 0.52f * fire - 0.25f * fabsf(level - 0.4f);
    Colour colour = colour_between(0x031226, 0x07466a, ease(-0.1f, 0.45f, clarity));

    colour = vector_mix(colour, colour_from_rgb(0x0f8c94), ease(0.35f, 0.85f, clarity));
    colour = vector_mix(colour, colour_from_rgb(0x6ce0c4), ease(0.72f, 1.25f, clarity));
    colour = vector_advance(colour, colour_from_rgb(0x70e0d0),
                            get_lace(y, z, side) * (0.04f + 0.26f * level * level));
    colour = vector_mix(colour, colour_from_rgb(0xe07828), 0.7f * fire * ease(0.2f, 0.9f, gleam));
    return vector_mix(colour, colour_from_rgb(0xffdc88), sqrtf(fire) * ease(0.66f, 0.95f, gleam));
}

static Colour paint_wall(int side, int column, int row, float y)
{
    const float z = EYE + (HORIZON - row) * y / FOCUS;
    const float level = z / parted_sea_get_crest(side, y);
    const Vector bubble = vector(y / 2.2f, z / 1.5f, 4.5f * side);
    const float froth = noise_layered(bubble, 5);
    const float lit = 0.5f + 2.2f * (froth - noise_layered(vector_offset(bubble, 0.1f, 0.14f, 0), 5));
    const float tongues = 0.17f * noise_layered(vector(y / 2.6f, z / 14, side), 3);
    const float crest = level + tongues + 0.11f * froth;
    const float foam =
        greater(ease(0.86f, 0.9f, crest) + 0.55f * ease(0.62f, 0.9f, crest) * get_lace(2 * y, 1.6f * z, 7),
                0.75f * ease(1, 0.3f, z + 2.2f * froth));
    const Colour white = vector_mix(colour_from_rgb(0x3c7490),
                                    colour_between(0xc4e4ec, 0xffd8a0, ease(30, 130, y)), saturate(lit));
    const Colour water = vector_scale(paint_water(side, y, z, level), 1 - 0.4f * ease(0.76f, 0.88f, crest));

    return add_air(vector_mix(water, vector_scale(white, 0.6f + 0.4f * level), saturate(foam)), column, row,
                   y);
}

/* Walks away from the eye, and paints whatever stands farther into the way than all that was nearer. */
static void paint_side(cairo_surface_t *poster, int side, int row)
{
    int out = SEA_VIEW_WIDTH / 2; /* pixels from the middle that are not yet painted */
    Vector last = vector(SEA_VIEW_WIDTH, NEAREST, 0);

    while (last.y < FARTHEST && out > 0) {
        const float y = last.y * 1.008f;
        const float z = EYE + (HORIZON - row) * y / FOCUS;
        const float edge = parted_sea_get_wall(side, y, z) * FOCUS / y;

        if (z < 0)
            break;
        for (; out > 0 && out > edge; out--) {
            const int column = SEA_VIEW_WIDTH / 2 + (side > 0 ? out - 1 : -out);
            const float exact = mix(last.y, y, saturate((last.x - out) / (last.x - edge)));
            const float height = EYE + (HORIZON - row) * exact / FOCUS;
            const float over = height - parted_sea_get_crest(side, exact);
            const float clear =
                over < -3  ? 0
                : over > 3 ? 1
                           : ease(-0.3f, 0.4f,
                                  over + 2.6f * noise_layered(vector(exact / 2, height / 1.4f, side), 4));
            const Colour sky = clear > 0 ? paint_sky(column, row) : vector_all(0);

            poster_set_pixel(poster, column, row,
                             clear < 1 ? vector_mix(paint_wall(side, column, row, exact), sky, clear) : sky);
        }
        last = vector(edge, y, 0);
    }
    for (; out > 0; out--) {
        const int column = SEA_VIEW_WIDTH / 2 + (side > 0 ? out - 1 : -out);

        poster_set_pixel(poster, column, row,
                         row > HORIZON ? paint_bed(column, row) : paint_sky(column, row));
    }
}

void parted_sea_paint(cairo_surface_t *poster)
{
    for (int row = 0; row < SEA_VIEW_HEIGHT; row++) {
        paint_side(poster, -1, row);
        paint_side(poster, 1, row);
    }
    cairo_surface_mark_dirty(poster);
}
