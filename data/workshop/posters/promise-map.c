/* The whole way from Goshen to the Jordan, with a small picture beside each place where something befell. */
#include "chart.h"

/* clang-format off */
static const Line seas[] = {
    LINE(0, EGYPTIAN_COAST, AT(34.68f, 31.9f), AT(34.86f, 32.35f), AT(34.93f, 32.86f), AT(35.1f, 32.82f), AT(35.1f, 33.1f),
         AT(35.3f, 34), AT(30, 34)),
    /* The Salt Sea, and the sea of Chinnereth */
    LINE(0, AT(35.55f, 31.8f), AT(35.42f, 31.74f), AT(35.35f, 31.5f), AT(35.34f, 31.2f), AT(35.41f, 30.98f), AT(35.54f, 31.13f),
         AT(35.47f, 31.28f), AT(35.6f, 31.35f), AT(35.62f, 31.75f)),
    LINE(0, AT(35.58f, 32.66f), AT(35.47f, 32.8f), AT(35.56f, 32.9f), AT(35.68f, 32.85f), AT(35.66f, 32.72f)),
    {0},
};

/* The Jordan, and then the Yarmuk, the Jabbok, the Arnon and the Zered. */
static const Line rivers[] = {
    LINE(5, AT(35.62f, 33.1f), AT(35.58f, 32.7f), AT(35.54f, 32.55f), AT(35.6f, 32.4f), AT(35.52f, 32.25f), AT(35.59f, 32.1f),
         AT(35.51f, 31.95f), AT(35.55f, 31.74f)),
    LINE(2, AT(36.3f, 32.78f), AT(36.05f, 32.68f), AT(35.85f, 32.76f), AT(35.57f, 32.62f)),
    LINE(2, AT(36.05f, 32.05f), AT(36, 32.22f), AT(35.75f, 32.2f), AT(35.57f, 32.1f)),
    LINE(2, AT(36.05f, 31.3f), AT(35.85f, 31.45f), AT(35.56f, 31.46f)),
    LINE(1.5f, AT(36, 30.82f), AT(35.75f, 30.98f), AT(35.46f, 31.05f)),
    {0},
};

/* Canaan with Gilead and Bashan, and the springs of Kadesh and of Elim. */
static const Line fields[] = {
    LINE(0, AT(34.25f, 31.4f), AT(34.7f, 31.25f), AT(35.2f, 31.33f), AT(35.3f, 31.8f), AT(35.7f, 31.82f), AT(35.95f, 32.05f),
         AT(36.05f, 32.4f), AT(36.45f, 32.7f), AT(36.4f, 33.3f), AT(34.5f, 33.3f)),
    LINE(0, AT(34.15f, 30.68f), AT(34.3f, 30.86f), AT(34.55f, 30.8f), AT(34.5f, 30.58f), AT(34.25f, 30.56f)),
    LINE(0, AT(33.15f, 29.42f), AT(33.28f, 29.52f), AT(33.46f, 29.44f), AT(33.36f, 29.32f), AT(33.2f, 29.33f)),
    {0},
};
/* clang-format on */

static const Range ranges[] = {
    {AT(35.15f, 31.6f), AT(35.28f, 32.45f), 42, 0.75f},
    {AT(35.82f, 31.75f), AT(35.85f, 32.5f), 40, 0.7f},
    {.reach = 0},
};

static const Chart chart = {1500, 1200, 30.6f, 36.8f, 33, 27.5f, {seas, rivers, fields, ranges}};

static void draw_ornaments(cairo_t *cr)
{
    static const Vector pyramids[] = {AT(31.02f, 29.96f), AT(30.87f, 29.85f)};
    static const Vector waves[] = {AT(31.9f, 32.05f),  AT(32.15f, 31.9f), AT(33.85f, 31.65f),
                                   AT(34.05f, 32.45f), AT(34.3f, 32.3f),  AT(31.4f, 32.6f),
                                   AT(34.75f, 27.8f),  AT(35, 27.7f)};
    /* Sinai, Hor and Nebo. The third number is the height. */
    static const Vector peaks[] = {{34, 28.33f, 60}, {35.3f, 30.42f, 52}, {36.1f, 31.6f, 42}};

    for (size_t i = 0; i < G_N_ELEMENTS(pyramids); i++) {
        chart_move_origin(&chart, cr, pyramids[i], 1);
        draw_pyramid(cr, 42 - 11 * (float)i);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(waves); i++) {
        chart_move_origin(&chart, cr, waves[i], 1.2f);
        draw_waves(cr);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(peaks); i++) {
        chart_move_origin(&chart, cr, peaks[i], 1);
        draw_peak(cr, peaks[i].z);
    }
    chart_move_origin(&chart, cr, (Vector)AT(33.1f, 32.15f), 1);
    poster_add_glow(cr, vector_all(0), 190, 0xbce8dc, 0.9f);
    draw_compass(cr, 104);
    cairo_identity_matrix(cr);
    draw_frame(cr, chart.width, chart.height);
}

/* One cell of a sheet's first column, which stands on a place and is @height pixels tall. */
typedef struct {
    const char *path;
    int columns, rows, row;
    Vector at;
    float height;
} Vignette;

static const Vignette vignettes[] = {
    /* Rameses and the chariots */
    {PROMISE_ART "buildings/pylon.png", 1, 1, 0, AT(31.5f, 30.92f), 74},
    {STOCK_ART "features/palm.png", 1, 4, 2, AT(31.1f, 30.75f), 56},
    {STOCK_ART "features/palm.png", 1, 4, 1, AT(31.12f, 28.7f), 56},
    {STOCK_ART "characters/egyptian_chariot_stand.png", 1, 8, 2, AT(31.75f, 29.98f), 62},
    /* The sea, Marah, Elim, Sin and Rephidim */
    {PROMISE_ART "effects/great_fire.png", 18, 1, 0, AT(32.8f, 30.1f), 165},
    {PROMISE_ART "characters/water_jar.png", 1, 1, 0, AT(33.12f, 29.62f), 36},
    {STOCK_ART "features/palm.png", 1, 4, 0, AT(33.3f, 29.42f), 54},
    {STOCK_ART "features/palm.png", 1, 4, 1, AT(33.42f, 29.35f), 62},
    {PROMISE_ART "characters/manna_basket.png", 1, 1, 0, AT(33.5f, 29), 34},
    {PROMISE_ART "buildings/horeb_rock.png", 1, 1, 0, AT(33.68f, 28.7f), 54},
    /* Sinai, and the way through the wilderness */
    {PROMISE_ART "effects/mountain_fire.png", 12, 1, 0, AT(34, 28.5f), 66},
    {STOCK_ART "characters/camel_walk.png", 8, 16, 2, AT(33.55f, 29.95f), 42},
    {STOCK_ART "characters/camel_walk.png", 8, 16, 10, AT(33.74f, 29.97f), 42},
    /* Kadesh, Hebron and the Arabah */
    {STOCK_ART "features/palm.png", 1, 4, 3, AT(34.2f, 30.72f), 52},
    {STOCK_ART "buildings/tent.png", 1, 1, 0, AT(33.95f, 30.58f), 44},
    {PROMISE_ART "features/vine.png", 1, 4, 0, AT(34.72f, 31.4f), 54},
    {PROMISE_ART "characters/bronze_serpent.png", 1, 1, 0, AT(35.4f, 29.75f), 104},
    /* Jahaz, Edrei and Gilgal */
    {PROMISE_ART "buildings/tower.png", 1, 1, 0, AT(36.42f, 31.15f), 62},
    {PROMISE_ART "buildings/city_gate.png", 1, 1, 0, AT(36.2f, 32.45f), 60},
    {PROMISE_ART "features/olive.png", 1, 3, 0, AT(35.12f, 32.45f), 46},
    {PROMISE_ART "buildings/memorial.png", 1, 1, 0, AT(35.2f, 32.1f), 44},
};

static gboolean draw_vignette(cairo_t *cr, const char *data, const Vignette *vignette, GError **error)
{
    Cutout cutout = {vignette->path, vignette->columns, vignette->rows};
    g_autoptr(cairo_surface_t) sheet = poster_load_sheet(data, &cutout, colour_from_rgb(0xf8ecd6), error);

    if (sheet == NULL)
        return FALSE;
    cutout.anchor_x = cairo_image_surface_get_width(sheet) / cutout.columns / 2;
    cutout.anchor_y = cairo_image_surface_get_height(sheet) / cutout.rows;
    chart_move_origin(&chart, cr, vignette->at, vignette->height / cutout.anchor_y);
    /* A pale ground sets it off from the hills. */
    poster_add_glow(cr, vector(0, -cutout.anchor_y / 2.0f, 0), 1.1f * cutout.anchor_y, 0xfcf0cc, 0.8f);
    poster_stamp(cr, sheet, &cutout, 0, vignette->row);
    return TRUE;
}

cairo_surface_t *paint_promise_map(const char *data, GError **error)
{
    g_autoptr(cairo_surface_t) poster = chart_paint(&chart);
    g_autoptr(cairo_t) cr = cairo_create(poster);

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_ornaments(cr);
    for (size_t i = 0; i < G_N_ELEMENTS(vignettes); i++) {
        if (!draw_vignette(cr, data, &vignettes[i], error))
            return NULL;
    }
    return g_steal_pointer(&poster);
}
