/* The people follow the pillar of fire towards the mountain. */
#include "wilderness.h"

#define PILLAR_Y 640.0f
#define NEAREST_WALKER 36.0f
#define SILHOUETTE 0x21131c

/* So many of a stock sprite's pixels make one unit of the land. */
#define SPRITE_PIXELS 40.0f

/* Strands of light twist round a core, and spread as they rise. */
static void draw_pillar(cairo_t *cr)
{
    const Vector foot = wilderness_project(wilderness_get_trail(PILLAR_Y), PILLAR_Y);
    Random random = {.seed = 3};

    cairo_set_operator(cr, CAIRO_OPERATOR_SCREEN);
    poster_add_glow(cr, foot, 260, 0xff9a3c, 0.6f);
    for (int i = 0; i < 5200; i++) {
        const float rise = random_between(&random, 0, 1);
        const float spread = 9 + 20 * rise + 70 * powf(rise, 5);
        const float twist = sinf(17 * rise + (float)(i % 4) * FULL_TURN / 4);
        const float stray = random_between(&random, -0.5f, 0.5f);
        const float sway = 16 * rise * noise_smooth(vector(5 * rise, 0, 0));
        const Vector at =
            vector_offset(foot, sway + spread * (0.7f * twist + stray), -rise * (foot.y + 20), 0);

        if (i < 12)
            poster_add_glow(cr, vector_offset(foot, 0, -foot.y * (float)i / 12, 0), 200, 0xff8a3c, 0.22f);
        poster_add_glow(cr, at, spread * random_between(&random, 0.3f, 0.9f),
                        rgb_between(0xffc860, 0xff6420, rise + fabsf(stray)), 0.3f * (1.08f - rise));
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static void draw_walker(cairo_t *cr, cairo_surface_t *sheet, const Cutout *cutout, float x, float y,
                        Random *random)
{
    enum {
        N_DIRECTIONS = 8
    };
    const Vector at = wilderness_project(x, y);
    const float veer = (wilderness_get_trail(y + 1) - wilderness_get_trail(y)) - x / y;
    const int direction = veer > 0.08f ? 1 : veer < -0.08f ? N_DIRECTIONS - 1 : 0;
    const int variant = (int)random_between(random, 0, (float)cutout->rows / N_DIRECTIONS);

    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, at.z, at.z);
    cairo_save(cr);
    cairo_scale(cr, 2, 0.13);
    cairo_arc(cr, 0.85, -0.3, 1, 0, FULL_TURN);
    cairo_restore(cr);
    poster_set_ink(cr, 0x3a2038, 0.33f);
    cairo_fill(cr);
    cairo_scale(cr, 1 / SPRITE_PIXELS, 1 / SPRITE_PIXELS);
    poster_stamp(cr, sheet, cutout, (int)random_between(random, 0, cutout->columns),
                 variant * N_DIRECTIONS + direction);
    cairo_restore(cr);
}

static gboolean draw_people(cairo_t *cr, const char *data, GError **error)
{
    static const Cutout walkers[] = {
        {STOCK_ART "characters/israelite_walk.png", 8, 32, 30, 88},
        {STOCK_ART "characters/israelite_woman_walk.png", 8, 32, 28, 92},
        {STOCK_ART "characters/sheep_walk.png", 8, 24, 36, 48},
        {STOCK_ART "characters/camel_walk.png", 8, 16, 72, 124},
    };
    static const guint turns[] = {0, 1, 0, 1, 2, 0, 1, 0, 2, 1, 0, 3, 1, 0, 1, 2, 0};
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    Random random = {.seed = 11};
    float y = PILLAR_Y - 30;

    for (size_t i = 0; i < G_N_ELEMENTS(walkers); i++) {
        cairo_surface_t *sheet = poster_load_sheet(data, &walkers[i], colour_from_rgb(0xd89c80), error);

        if (sheet == NULL)
            return FALSE;
        g_ptr_array_add(sheets, sheet);
    }
    for (size_t i = 0; y > NEAREST_WALKER; i++) {
        const guint kind = turns[i % G_N_ELEMENTS(turns)];
        const float aside = random_between(&random, -1, 1) * (2.8f + y / 90);

        draw_walker(cr, sheets->pdata[kind], &walkers[kind], wilderness_get_trail(y) + aside, y, &random);
        y -= 0.36f;
    }
    return TRUE;
}

static void draw_frond(cairo_t *cr, Vector from, float bearing, float length, Random *random)
{
    enum {
        N_LEAFLETS = 44
    };
    Vector heading = vector_around(bearing, 1, 0);

    for (int i = 0; i < N_LEAFLETS; i++) {
        const float along = (float)i / N_LEAFLETS;
        const Vector to = vector_advance(from, heading, length / N_LEAFLETS);

        for (int side = -1; side <= 1; side += 2) {
            const float turn = atan2f(heading.y, heading.x) + side * random_between(random, 0.65f, 0.9f);
            const float reach = length * 0.2f * sinf(HALF_TURN * (0.08f + 0.82f * along));
            const Vector tip = vector_add(to, vector_around(turn, reach, 0));

            cairo_move_to(cr, from.x, from.y);
            cairo_line_to(cr, tip.x, tip.y + reach * 0.35f);
            cairo_line_to(cr, to.x, to.y);
            cairo_set_line_width(cr, 1.6);
            cairo_fill_preserve(cr);
            cairo_stroke(cr);
        }
        from = to;
        heading = vector_unit(vector_offset(heading, 0, 0.07f * along, 0));
    }
}

static void draw_palm(cairo_t *cr, Vector foot, Vector crown, float size)
{
    enum {
        N_RINGS = 90,
        N_FRONDS = 19
    };
    Random random = {.seed = (int)size};

    poster_set_ink(cr, SILHOUETTE, 1);
    for (int i = 0; i <= N_RINGS; i++) {
        const float up = (float)i / N_RINGS;

        cairo_arc(cr, mix(foot.x, crown.x, up * up), mix(foot.y, crown.y, up),
                  size * (0.075f - 0.025f * up + 0.006f * (float)(i % 2)), 0, FULL_TURN);
        cairo_fill(cr);
    }
    for (int i = 0; i < N_FRONDS; i++) {
        const float bearing = mix(-235, 55, (float)i / (N_FRONDS - 1)) + random_between(&random, -6, 6);

        draw_frond(cr, crown, bearing * DEGREES, size * random_between(&random, 0.85f, 1.1f), &random);
    }
}

cairo_surface_t *paint_title(const char *data, GError **error)
{
    g_autoptr(cairo_surface_t) poster =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, VIEW_WIDTH, VIEW_HEIGHT);

    wilderness_paint(poster);

    g_autoptr(cairo_t) cr = cairo_create(poster);
    draw_pillar(cr);
    if (!draw_people(cr, data, error))
        return NULL;
    draw_palm(cr, vector(60, VIEW_HEIGHT, 0), vector(150, 520, 0), 270);
    draw_palm(cr, vector(170, VIEW_HEIGHT, 0), vector(320, 860, 0), 190);
    draw_palm(cr, vector(2370, VIEW_HEIGHT, 0), vector(2290, 700, 0), 230);
    return g_steal_pointer(&poster);
}
