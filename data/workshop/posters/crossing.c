/* The people come through the sea, with the pillar of fire behind them. The menu covers the middle of the
 * picture, so the crests are in its upper corners and the nearest faces along its foot. */
#include "parted-sea.h"

#define NEAREST_WALKER 21.0f

/* So many of a sprite's pixels make one unit. */
#define SPRITE_PIXELS 42.0f

static void draw_spray(cairo_t *cr, int side)
{
    Random random = {.seed = 5 + side};

    for (int i = 0; i < 16000; i++) {
        const float y = 26 * powf(18, random_between(&random, 0, 1));
        const float gust = saturate(0.45f + 1.2f * noise_smooth(vector(y / 4.5f, side, 2)));
        const float flight = powf(random_between(&random, 0, 1), 2.5f) * gust;
        const float crest = parted_sea_get_crest(side, y);
        const Vector lip = vector(side * parted_sea_get_wall(side, y, crest), y, crest);
        const Vector thrown = vector_add(lip, random_in_ellipsoid(&random, vector_all(0.8f + 2.5f * flight)));
        const Vector at = parted_sea_project(vector_offset(thrown, -3 * side * flight, 0, 4.5f * flight));
        const Rgb colour = rgb_between(0x88b4c8, 0xffc080, ease(35, 130, y));

        if (i % 24 == 0)
            poster_add_glow(cr, at, 3 * at.z, colour, 0.09f);
        else
            poster_add_glow(cr, at, 1 + at.z * random_between(&random, 0.02f, 0.1f), colour,
                            0.6f * ease(520, 100, y));
    }
}

static gboolean draw_pillar(cairo_t *cr, const char *data, GError **error)
{
    static const Cutout fire = {PROMISE_ART "effects/great_fire.png", 18, 1, 150, 630};
    const Vector foot = parted_sea_project(vector(0, SEA_PILLAR_Y, 0));
    g_autoptr(cairo_surface_t) sheet = poster_load_sheet(data, &fire, vector_all(1), error);

    if (sheet == NULL)
        return FALSE;
    cairo_save(cr);
    cairo_translate(cr, foot.x, foot.y);
    cairo_scale(cr, 0.82, 1.04);
    poster_stamp(cr, sheet, &fire, 5, 0);
    cairo_restore(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SCREEN);
    for (int i = 0; i < 10; i++)
        poster_add_glow(cr, vector_offset(foot, 0, -50.0f * i, 0), 230 - 10 * i, 0xffa850, 0.2f);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    return TRUE;
}

static void draw_walker(cairo_t *cr, cairo_surface_t *sheet, const Cutout *cutout, Vector place,
                        Random *random)
{
    enum {
        N_DIRECTIONS = 8,
        SOUTH = 4
    };
    const Vector at = parted_sea_project(place);
    const float veer = place.x / place.y + random_between(random, -0.35f, 0.35f);
    const int direction = SOUTH + (veer < -0.3f) - (veer > 0.3f);
    const int variant = (int)random_between(random, 0, (float)cutout->rows / N_DIRECTIONS);
    const float size = random_between(random, 0.88f, 1.06f) / SPRITE_PIXELS;

    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, at.z, at.z);
    cairo_save(cr);
    cairo_scale(cr, 1, 0.45);
    poster_add_glow(cr, vector(0, 0.3f, 0), 1, 0x080c18, 0.8f);
    cairo_restore(cr);
    cairo_scale(cr, size, size);
    poster_stamp(cr, sheet, cutout, (int)random_between(random, 0, cutout->columns),
                 variant * N_DIRECTIONS + direction);
    cairo_restore(cr);
}

static void draw_torch(cairo_t *cr, Vector place)
{
    const Vector at = parted_sea_project(vector_offset(place, 0.5f, 0, 2.25f));

    cairo_move_to(cr, at.x, at.y);
    cairo_rel_line_to(cr, -0.12 * at.z, 1.1 * at.z);
    cairo_set_line_width(cr, 0.07 * at.z);
    poster_set_ink(cr, 0x3a2414, 1);
    cairo_stroke(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SCREEN);
    poster_add_glow(cr, at, 3 * at.z, 0xff8428, 0.42f);
    for (int i = 0; i < 6; i++)
        poster_add_glow(cr, vector_offset(at, 0.006f * i * i * at.z, -0.08f * i * at.z, 0),
                        (0.3f - 0.035f * i) * at.z, rgb_between(0xffe8a0, 0xff9030, i / 5.0f), 1);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

/* Veils all who are drawn so far, so that the farther they are, the more they sink into the pillar's light.
 */
static void add_haze(cairo_t *cr)
{
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    poster_set_ink(cr, 0xe88c3c, 0.07f);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static gboolean draw_people(cairo_t *cr, const char *data, GError **error)
{
    static const Cutout walkers[] = {
        {STOCK_ART "characters/israelite_walk.png", 8, 32, 30, 88},
        {STOCK_ART "characters/israelite_woman_walk.png", 8, 32, 28, 92},
        {STOCK_ART "characters/sheep_walk.png", 8, 24, 36, 48},
        {STOCK_ART "characters/camel_walk.png", 8, 16, 72, 124},
    };
    static const guint turns[] = {0, 1, 0, 1, 2, 0, 1, 0, 2, 1, 0, 3, 1, 0, 1, 2, 0, 1, 0, 1, 0, 1, 0};
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    Random random = {.seed = 14};
    float y = SEA_PILLAR_Y - 40;
    float next_haze = y;

    for (size_t i = 0; i < G_N_ELEMENTS(walkers); i++) {
        cairo_surface_t *sheet = poster_load_sheet(data, &walkers[i], colour_from_rgb(0xa08c90), error);

        if (sheet == NULL)
            return FALSE;
        g_ptr_array_add(sheets, sheet);
    }
    cairo_push_group(cr);
    for (size_t i = 0; y > NEAREST_WALKER; i++) {
        const guint kind = turns[i % G_N_ELEMENTS(turns)];
        const Vector place = vector(random_between(&random, -1, 1) * (18 + 5 * ease(20, 90, y)), y, 0);

        draw_walker(cr, sheets->pdata[kind], &walkers[kind], place, &random);
        if (kind == 0 && i % 17 == 0)
            draw_torch(cr, place);
        if (y < next_haze && y > 50) {
            add_haze(cr);
            next_haze = y - 18;
        }
        y -= 0.05f + 0.03f * ease(50, 20, y);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    return TRUE;
}

cairo_surface_t *paint_crossing(const char *data, GError **error)
{
    g_autoptr(cairo_surface_t) poster =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, SEA_VIEW_WIDTH, SEA_VIEW_HEIGHT);

    parted_sea_paint(poster);

    g_autoptr(cairo_t) cr = cairo_create(poster);
    draw_spray(cr, -1);
    draw_spray(cr, 1);
    return draw_pillar(cr, data, error) && draw_people(cr, data, error) ? g_steal_pointer(&poster) : NULL;
}
