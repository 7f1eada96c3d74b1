#include "wilderness.h"

#define FOCUS 1900.0f
#define HORIZON 850.0f
#define EYE 11.0f
#define FARTHEST 4200.0f
#define PEAK_X 330.0f
#define PEAK_Y 1350.0f

/* Where the sun's disc is in the picture, and the way to the light that falls on the land. */
#define SUN_X 470.0f
#define SUN_Y 716.0f
#define SUNWARD vector_unit(vector(-1, 0.12f, 0.3f))

float wilderness_get_trail(float y)
{
    return y * (0.17f + 0.15f * sinf(2.5f * logf(y) - 0.6f) * ease(900, 60, y));
}

static float mound(float x, float y, float radius)
{
    return expf(-(x * x + y * y) / (radius * radius));
}

static float get_height(float x, float y, int layers)
{
    const float peak = 330 * expf(-plane_length(x - PEAK_X, y - PEAK_Y) / 330) * ease(700, 1100, y);
    const float shoulders = 95 * mound(x - 620, y - 950, 230) + 80 * mound(x + 60, y - 1650, 330) +
                            60 * mound(x + 600, y - 900, 170);
    const float rock = peak + shoulders + 200 * ease(1900, 3300, y);
    const float swell = noise_smooth(vector(x / 60, y / 75, 2));
    const float dunes = (1 - fabsf(sinf(x / 17 + y / 31 + 2.2f * swell))) * (0.75f + 0.5f * swell);
    const float crags = rock > 0.5f ? noise_ridged(vector(x / 210, y / 210, 1.5f), layers) : 0;

    return rock * (0.62f + 0.62f * crags) +
           4 * dunes * ease(3, 30 + y / 8, fabsf(x - wilderness_get_trail(y)));
}

Vector wilderness_project(float x, float y)
{
    return vector(VIEW_WIDTH / 2.0f + x * FOCUS / y, HORIZON + (EYE - get_height(x, y, 7)) * FOCUS / y,
                  FOCUS / y);
}

float wilderness_get_haze(float y)
{
    return 1 - expf(-y * y / (2300 * 2300) - y / 9000);
}

static float get_glow(float x, float y, float radius)
{
    return expf(-plane_length(x - SUN_X, 1.6f * (y - SUN_Y)) / radius);
}

static Colour paint_clear_sky(float x, float y)
{
    const float up = (HORIZON - y) / HORIZON + 0.16f * x / VIEW_WIDTH;
    Colour colour = colour_between(0xf7b264, 0xd3705c, ease(0.05f, 0.45f, up));

    colour = vector_mix(colour, colour_from_rgb(0x6b4673), ease(0.28f, 0.75f, up));
    colour = vector_mix(colour, colour_from_rgb(0x1b2350), ease(0.55f, 1.15f, up));
    return vector_mix(colour, colour_from_rgb(0xffe3a0), get_glow(x, y, 420));
}

static float get_cloud(float x, float y)
{
    const float distance = 1500 / (HORIZON + 130 - y);

    return noise_layered(vector((x - VIEW_WIDTH / 2.0f) / 1500 * distance, distance * 1.7f, 4.3f), 6);
}

static Colour paint_sky(int x, int y)
{
    const float cloud = get_cloud(x, y);
    const float cover = ease(0.04f, 0.4f, cloud) * ease(20, 260, y) * ease(HORIZON - 60, HORIZON - 260, y);
    const float lit = saturate(0.45f + 4 * (cloud - get_cloud(x - 8, y + 9)));
    const Colour bright = colour_between(0xe8836a, 0xffe0a0, get_glow(x, y, 900) * 1.4f);
    Colour colour = paint_clear_sky(x, y);

    if (noise_hash(x / 2, y / 2, 5) > 0.9988f)
        colour = vector_mix(colour, vector_all(1), ease(380, 0, y) * noise_hash(x / 2, y / 2, 6));
    colour = vector_mix(colour, colour_from_rgb(0xfffae0), ease(50, 42, plane_length(x - SUN_X, y - SUN_Y)));
    return vector_mix(colour, vector_mix(colour_from_rgb(0x563a62), bright, lit), 0.85f * cover);
}

static float get_sunlight(Vector point)
{
    float light = 1;

    for (int i = 0; i < 12 && light > 0; i++) {
        const float reach = (0.6f + point.y / 70) * powf(1.36f, i);
        const Vector along = vector_advance(point, SUNWARD, reach);

        light = lesser(light, 0.6f + 9 * (along.z - get_height(along.x, along.y, 4)) / reach);
    }
    return saturate(light);
}

static Colour paint_land(int column, int row, float x, float y)
{
    const float step = y / FOCUS;
    const float z = get_height(x, y, 7);
    const float rocky = ease(5, 16, z);
    const float ripples =
        sinf(9 * x + 5 * y + 7 * noise_smooth(vector(x / 3, y / 3, 0))) * 0.035f * ease(130, 30, y);
    const Vector normal = vector_unit(vector((z - get_height(x + step, y, 7)) / step + ripples,
                                             (z - get_height(x, y + step, 7)) / step, 1));
    const float sun = saturate(1.7f * vector_dot(normal, SUNWARD)) * get_sunlight(vector(x, y, z));
    const float trodden =
        ease(4.5f, 1.5f, fabsf(x - wilderness_get_trail(y)) + 2 * noise_smooth(vector(x, y / 2, 3)));
    const Colour stone =
        colour_between(0xb87552, 0x8d5746, 0.5f + noise_layered(vector(x / 150, y / 150, z / 9), 3));
    const Colour ground = vector_mix(colour_between(0xe6b87c, 0xbd8f60, 0.6f * trodden), stone, rocky);
    const Colour light = vector_advance(vector_scale(vector(0.4f, 0.31f, 0.5f), 0.65f + 0.35f * normal.z),
                                        vector(1.05f, 0.72f, 0.3f), sun);
    const Colour air = vector_mix(colour_from_rgb(0xb9707a), colour_from_rgb(0xffc880),
                                  saturate(1.25f * get_glow(column, row, 700)));
    const float dust = 0.4f * ease(250, 1100, y) * expf(-z / 35);
    const Colour colour = vector_mix(vector_multiply(ground, light), air, wilderness_get_haze(y));

    return vector_scale(vector_mix(colour, vector_mix(air, colour_from_rgb(0xf0a870), 0.5f), dust),
                        1 - 0.4f * ease(HORIZON + 150, VIEW_HEIGHT + 80, row));
}

/* Walks away from the eye, and paints whatever rises above all that was nearer. */
static void paint_column(cairo_surface_t *poster, int column)
{
    const float bearing = (column - VIEW_WIDTH / 2.0f) / FOCUS;
    int row = VIEW_HEIGHT - 1;
    Vector last = vector(0, VIEW_HEIGHT, 20);

    while (last.z < FARTHEST) {
        const float y = last.z * 1.004f;
        const float top = wilderness_project(bearing * y, y).y;

        for (; row >= 0 && row >= top; row--) {
            const float exact = mix(last.z, y, saturate((last.y - row) / (last.y - top)));

            poster_set_pixel(poster, column, row, paint_land(column, row, bearing * exact, exact));
        }
        last = vector(0, top, y);
    }
    for (; row >= 0; row--)
        poster_set_pixel(poster, column, row, paint_sky(column, row));
}

void wilderness_paint(cairo_surface_t *poster)
{
    for (int column = 0; column < VIEW_WIDTH; column++)
        paint_column(poster, column);
    cairo_surface_mark_dirty(poster);
}
