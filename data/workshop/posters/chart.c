#include "chart.h"

enum {
    /* No distance from the shore matters beyond this. */
    OFFING = 90
};

/* clang-format off */
static const Line seas[] = {
    /* The Red Sea, with its two gulfs */
    LINE(0, AT(33.95f, 27), AT(33.66f, 27.35f), AT(33.52f, 27.65f), AT(33.55f, 27.85f), AT(33.32f, 28.06f),
         AT(33.08f, 28.34f), AT(32.84f, 28.6f), AT(32.62f, 28.93f), AT(32.62f, 29.15f), AT(32.56f, 29.35f),
         AT(32.31f, 29.58f), AT(32.46f, 29.85f), AT(32.52f, 30.02f), AT(32.64f, 29.9f), AT(32.72f, 29.6f),
         AT(32.87f, 29.37f), AT(32.97f, 29.2f), AT(33.19f, 29.02f), AT(33.2f, 28.7f), AT(33.3f, 28.52f),
         AT(33.6f, 28.27f), AT(33.78f, 28.03f), AT(34.05f, 27.82f), AT(34.25f, 27.69f), AT(34.43f, 27.98f),
         AT(34.4f, 28.3f), AT(34.52f, 28.5f), AT(34.64f, 28.97f), AT(34.74f, 29.3f), AT(34.92f, 29.54f),
         AT(35.02f, 29.55f), AT(34.96f, 29.3f), AT(34.87f, 28.9f), AT(34.82f, 28.55f), AT(34.64f, 28.17f),
         AT(34.6f, 28.03f), AT(34.85f, 28.08f), AT(35.15f, 28.04f), AT(35.4f, 27.7f), AT(35.7f, 27.33f), AT(35.9f, 27)),
    /* The Bitter Lakes and the lake of the Faiyum */
    LINE(0, AT(32.3f, 30.42f), AT(32.31f, 30.29f), AT(32.47f, 30.26f), AT(32.58f, 30.18f), AT(32.54f, 30.3f),
         AT(32.42f, 30.38f), AT(32.35f, 30.44f)),
    LINE(0, AT(30.4f, 29.44f), AT(30.6f, 29.41f), AT(30.85f, 29.49f), AT(30.68f, 29.55f), AT(30.5f, 29.5f)),
    {0},
};

static const Line rivers[] = {
    LINE(7, AT(30.9f, 27.3f), AT(30.86f, 27.65f), AT(30.9f, 27.85f), AT(30.72f, 28.2f), AT(30.84f, 28.45f),
         AT(30.88f, 28.72f), AT(31.08f, 29), AT(31.23f, 29.3f), AT(31.22f, 29.55f), AT(31.31f, 29.8f), AT(31.2f, 30.13f)),
    LINE(5, AT(31.2f, 30.13f), AT(30.93f, 30.28f), AT(30.8f, 30.55f), AT(30.82f, 30.8f), AT(30.72f, 31.02f),
         AT(30.52f, 31.2f), AT(30.4f, 31.5f)),
    LINE(5, AT(31.2f, 30.13f), AT(31.08f, 30.35f), AT(31.26f, 30.55f), AT(31.22f, 30.9f), AT(31.5f, 31.12f),
         AT(31.7f, 31.28f), AT(31.84f, 31.54f)),
    LINE(4, AT(31.2f, 30.13f), AT(31.42f, 30.35f), AT(31.55f, 30.6f), AT(31.85f, 30.78f), AT(32.2f, 30.88f), AT(32.52f, 31.1f)),
    LINE(3, AT(31.08f, 30.35f), AT(30.98f, 30.7f), AT(31.06f, 31), AT(30.92f, 31.3f), AT(31, 31.6f)),
    LINE(2, AT(31.55f, 30.58f), AT(31.8f, 30.52f), AT(32.1f, 30.57f), AT(32.28f, 30.55f), AT(32.33f, 30.42f)),
    LINE(2, AT(31.08f, 29), AT(31, 29.22f), AT(30.8f, 29.3f), AT(30.66f, 29.46f)),
    {0},
};

static const Line fields[] = {
    LINE(0, AT(31.2f, 30), AT(30.7f, 30.45f), AT(30.1f, 31), AT(30, 31.6f), AT(32, 31.8f), AT(32.3f, 31),
         AT(31.85f, 30.55f), AT(31.35f, 30.1f)),
    LINE(0, AT(31, 29.25f), AT(30.6f, 29.12f), AT(30.45f, 29.42f), AT(31.02f, 29.55f)),
    {0},
};
/* clang-format on */

static const Range ranges[] = {
    {AT(33.65f, 28.8f), AT(34.1f, 28.2f), 80, 1.15f}, {AT(34, 28.6f), AT(34.5f, 29.1f), 65, 0.8f},
    {AT(33.2f, 29.45f), AT(34.2f, 29.2f), 55, 0.5f},  {AT(33.2f, 30.35f), AT(33.9f, 30.6f), 40, 0.35f},
    {AT(34.6f, 30.3f), AT(35.1f, 31.4f), 60, 0.45f},  {AT(35.3f, 29.4f), AT(35.85f, 31.6f), 60, 0.8f},
    {AT(35.25f, 28.9f), AT(36.1f, 27.6f), 90, 1},     {AT(32.35f, 28.8f), AT(33.2f, 27.4f), 70, 0.85f},
    {AT(31.9f, 29.4f), AT(32.2f, 29.85f), 45, 0.5f},  {.reach = 0},
};

static const Country egypt = {seas, rivers, fields, ranges};

static Vector project(const Chart *chart, Vector place)
{
    return vector((place.x - chart->west) / (chart->east - chart->west) * chart->width,
                  (chart->north - place.y) / (chart->north - chart->south) * chart->height, 0);
}

/* Fills the shapes, or with a @margin draws bands so much wider than the lines. */
static void draw_lines(const Chart *chart, cairo_t *cr, const Line *lines, float margin)
{
    for (const Line *line = lines; line != NULL && line->count > 0; line++) {
        g_autofree Vector *points = g_new(Vector, line->count);

        for (size_t i = 0; i < line->count; i++)
            points[i] = project(chart, line->points[i]);
        poster_trace(cr, points, line->count);
        cairo_set_line_width(cr, line->width * margin);
        if (margin > 0)
            cairo_stroke(cr);
        else
            cairo_fill(cr);
    }
}

/* How much of each pixel two lists of shapes cover, or a band @margin wide along the rivers. */
static cairo_surface_t *make_mask(const Chart *chart, const Line *shapes, const Line *more, float margin)
{
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, chart->width, chart->height);
    g_autoptr(cairo_t) cr = cairo_create(mask);

    draw_lines(chart, cr, shapes, 0);
    draw_lines(chart, cr, more, 0);
    if (margin > 0) {
        draw_lines(chart, cr, egypt.rivers, margin);
        draw_lines(chart, cr, chart->canaan.rivers, margin);
    }
    cairo_surface_flush(mask);
    return mask;
}

static Vector at_scale(float x, float y, float size, float seed)
{
    return vector(x / size, y / size, seed);
}

/* Noise frays the mask's edges. */
static gboolean is_covered(const Chart *chart, cairo_surface_t *mask, int x, int y)
{
    const int across = CLAMP(x + (int)(9 * noise_layered(at_scale(x, y, 26, 1), 3)), 0, chart->width - 1);
    const int down = CLAMP(y + (int)(9 * noise_layered(at_scale(x, y, 26, 7), 3)), 0, chart->height - 1);

    return cairo_image_surface_get_data(mask)[down * cairo_image_surface_get_stride(mask) + across] > 0x7f;
}

/* One sweep of a chamfer transform, which @step leads forwards or backwards. */
static void spread(const Chart *chart, float *distances, int step)
{
    static const int before[][2] = {{-1, 0},  {-1, -1}, {0, -1}, {1, -1},
                                    {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    for (int i = step > 0 ? 0 : chart->width * chart->height - 1; i >= 0 && i < chart->width * chart->height;
         i += step) {
        for (size_t n = 0; n < G_N_ELEMENTS(before); n++) {
            const int x = i % chart->width + step * before[n][0];
            const int y = i / chart->width + step * before[n][1];

            if (x >= 0 && x < chart->width && y >= 0 && y < chart->height)
                distances[i] = lesser(distances[i], distances[y * chart->width + x] +
                                                        plane_length(before[n][0], before[n][1]));
        }
    }
}

/* Each pixel's distance from the edge of what is covered, negative within. */
static float *measure(const Chart *chart, const Line *shapes, const Line *more, float margin)
{
    g_autoptr(cairo_surface_t) mask = make_mask(chart, shapes, more, margin);
    g_autofree float *within = g_new(float, (size_t)chart->width * chart->height);
    float *without = g_new(float, (size_t)chart->width * chart->height);

    for (int i = 0; i < chart->width * chart->height; i++) {
        without[i] = is_covered(chart, mask, i % chart->width, i / chart->width) ? 0 : OFFING;
        within[i] = OFFING - without[i];
    }
    for (int step = 1; step >= -1; step -= 2) {
        spread(chart, within, step);
        spread(chart, without, step);
    }
    for (int i = 0; i < chart->width * chart->height; i++)
        without[i] -= within[i];
    return without;
}

/* Adds that of some ranges to @most. */
static float add_ruggedness(const Chart *chart, const Range *list, float x, float y, float most)
{
    for (const Range *range = list; range != NULL && range->reach > 0; range++) {
        const Vector from = project(chart, range->from);
        const Vector along = vector_subtract(project(chart, range->to), from);
        const Vector offset = vector_subtract(vector(x, y, 0), from);
        const float share = saturate(vector_dot(offset, along) / vector_dot(along, along));
        const float away = vector_length(vector_advance(offset, along, -share)) / range->reach;

        most += range->height * expf(-away * away) * (1 - saturate(most));
    }
    return most;
}

static float relief(const Chart *chart, float x, float y)
{
    const float ruggedness =
        add_ruggedness(chart, chart->canaan.ranges, x, y, add_ruggedness(chart, egypt.ranges, x, y, 0));

    return (0.035f + ruggedness) * noise_ridged(at_scale(x, y, 62, 3.5f), 5) +
           0.06f * noise_layered(at_scale(x, y, 120, 5), 3);
}

static Colour paint_land(const Chart *chart, float x, float y, float inland, float from_fields)
{
    const float height = relief(chart, x, y);
    const float lush = ease(7, -5, from_fields + 9 * noise_layered(at_scale(x, y, 9, 4), 2));
    const float slope =
        (relief(chart, x + 0.7f, y + 0.7f) - height) * 15 * ease(0, 22, inland) * (1 - 0.7f * lush);
    const float plot = noise_plate(x / 13, y / 9, 3).lot;
    Colour colour = colour_between(0xefd9a4, 0xdcb77a, 0.45f + noise_layered(at_scale(x, y, 190, 2), 4));

    colour = vector_mix(colour, colour_between(0xc8935c, 0xa05c3c, height * 1.5f),
                        ease(0.02f, 0.4f, height) * ease(0, 25, inland));
    colour =
        vector_mix(colour, colour_between(0x6c8c46, 0x9aac58, plot * 0.6f + 0.4f * ease(-45, 0, from_fields)),
                   lush * 0.92f);
    colour = vector_mix(colour, colour_from_rgb(0xf8ecc8), 0.6f * ease(9, 0, inland));
    return vector_mix(colour, colour_from_rgb(slope > 0 ? 0xfff0cc : 0x5a3228), lesser(fabsf(slope), 0.68f));
}

static Colour paint_sea(float x, float y, float offshore)
{
    const float depth = ease(0, OFFING, offshore + 16 * noise_layered(at_scale(x, y, 70, 6), 3));
    const float ripple = ease(0.8f, 1, cosf(sqrtf(offshore) * 5)) * ease(48, 6, offshore);

    return vector_mix(colour_between(0x7cc0b6, 0x2b7189, sqrtf(depth)), colour_from_rgb(0xe6f2dc),
                      0.3f * ripple);
}

cairo_surface_t *chart_paint(const Chart *chart)
{
    cairo_surface_t *poster = cairo_image_surface_create(CAIRO_FORMAT_RGB24, chart->width, chart->height);
    g_autofree float *shore = measure(chart, egypt.seas, chart->canaan.seas, 0);
    g_autofree float *green = measure(chart, egypt.fields, chart->canaan.fields, 5);
    g_autofree float *bank = measure(chart, NULL, NULL, 1.3f);

    for (int i = 0; i < chart->width * chart->height; i++) {
        const int x = i % chart->width;
        const int y = i / chart->width;
        const float from_edge = lesser(lesser(x, chart->width - x), lesser(y, chart->height - y));
        const float age = ease(170, 0, from_edge + 90 * noise_layered(at_scale(x, y, 110, 8), 4));
        Colour colour =
            shore[i] > 0 ? paint_land(chart, x, y, shore[i], green[i]) : paint_sea(x, y, -shore[i]);

        colour = vector_mix(colour, colour_from_rgb(INK), 0.6f * ease(2.4f, 0.6f, fabsf(shore[i])));
        colour = vector_mix(colour, colour_between(0x7cc0b6, 0x35553f, ease(-1.6f, 1.2f, bank[i])),
                            ease(2.6f, 0.8f, bank[i]) * ease(-3, -1, shore[i]));
        colour = vector_multiply(colour, colour_between(0xffffff, 0xc9a274, 0.55f * age));
        poster_set_pixel(poster, x, y,
                         vector_scale(colour, 1 + 0.025f * noise_smooth(at_scale(x, y, 2.2f, 0))));
    }
    cairo_surface_mark_dirty(poster);
    return poster;
}

void chart_move_origin(const Chart *chart, cairo_t *cr, Vector place, float scale)
{
    const Vector to = project(chart, place);

    cairo_identity_matrix(cr);
    cairo_translate(cr, to.x, to.y);
    cairo_scale(cr, scale, scale);
}
