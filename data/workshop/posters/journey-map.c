/* The example's map, which ends at the Dead Sea. */
#include "chart.h"

/* clang-format off */
static const Line seas[] = {
    LINE(0, EGYPTIAN_COAST, AT(34.65f, 31.85f), AT(35, 33)),
    LINE(0, AT(35.5f, 31.8f), AT(35.39f, 31.5f), AT(35.38f, 31.2f), AT(35.42f, 31.03f), AT(35.51f, 31.15f),
         AT(35.47f, 31.28f), AT(35.57f, 31.35f), AT(35.58f, 31.8f)),
    {0},
};

static const Line fields[] = {
    LINE(0, AT(34.25f, 31.4f), AT(34.7f, 31.3f), AT(35.15f, 31.42f), AT(35.25f, 32), AT(34.5f, 32)),
    {0},
};
/* clang-format on */

static const Chart chart = {1500, 1000, 29.9f, 36.5f, 31.75f, 27.45f, {.seas = seas, .fields = fields}};

static void draw_ornaments(cairo_t *cr)
{
    static const Vector pyramids[] = {AT(30.82f, 29.99f), AT(30.64f, 29.9f), AT(30.5f, 29.81f)};
    static const Vector waves[] = {AT(32.55f, 31.5f),  AT(32.8f, 31.36f),  AT(33.65f, 31.52f),
                                   AT(33.95f, 31.42f), AT(34.75f, 27.75f), AT(35, 27.63f),
                                   AT(33.95f, 27.64f)};

    for (size_t i = 0; i < G_N_ELEMENTS(pyramids); i++) {
        chart_move_origin(&chart, cr, pyramids[i], 1);
        draw_pyramid(cr, 40 - 9 * (float)i);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(waves); i++) {
        chart_move_origin(&chart, cr, waves[i], 1);
        draw_waves(cr);
    }
    chart_move_origin(&chart, cr, (Vector)AT(31.72f, 28.08f), 1);
    draw_compass(cr, 88);
    cairo_identity_matrix(cr);
    draw_frame(cr, chart.width, chart.height);
}

static gboolean draw_stock(cairo_t *cr, const char *data, GError **error)
{
    static const Cutout palm = {STOCK_ART "features/palm.png", 1, 4, 98, 234};
    static const Cutout boat = {STOCK_ART "characters/boat_stand.png", 1, 8, 62, 98};
    static const Cutout camel = {STOCK_ART "characters/camel_walk.png", 8, 16, 72, 124};
    static const struct {
        const Cutout *cutout;
        Vector at;
        float scale;
        int row;
    } figures[] = {
        {&palm, AT(33, 29.62f), 0.17f, 0},      {&palm, AT(33.09f, 29.58f), 0.2f, 1},
        {&palm, AT(31.72f, 30.95f), 0.18f, 2},  {&palm, AT(31.42f, 30.72f), 0.2f, 0},
        {&palm, AT(30.6f, 30.8f), 0.19f, 3},    {&palm, AT(30.98f, 28.5f), 0.19f, 1},
        {&palm, AT(30.66f, 27.9f), 0.19f, 2},   {&boat, AT(33.22f, 31.42f), 0.55f, 2},
        {&camel, AT(33.72f, 29.92f), 0.27f, 2}, {&camel, AT(33.9f, 29.9f), 0.27f, 10},
        {&camel, AT(34.08f, 29.87f), 0.27f, 2},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        const Cutout *cutout = figures[i].cutout;
        g_autoptr(cairo_surface_t) sheet = poster_load_sheet(data, cutout, colour_from_rgb(0xf2e2c6), error);

        if (sheet == NULL)
            return FALSE;
        chart_move_origin(&chart, cr, figures[i].at, figures[i].scale);
        poster_stamp(cr, sheet, cutout, (int)(3 * i) % cutout->columns, figures[i].row);
    }
    return TRUE;
}

cairo_surface_t *paint_journey_map(const char *data, GError **error)
{
    g_autoptr(cairo_surface_t) poster = chart_paint(&chart);
    g_autoptr(cairo_t) cr = cairo_create(poster);

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_ornaments(cr);
    return draw_stock(cr, data, error) ? g_steal_pointer(&poster) : NULL;
}
