#include "flames.h"

#include "noise.h"
#include "render.h"

#define HEARTH_STONES 10
#define LOGS 5

/* In pixels of the screen. */
typedef struct {
    float base; /* above the ground */
    float height, half_width;
    float taper; /* 1 for a cone; the less, the more like a column */
    float grain; /* the size of its tongues */
    float rise;  /* of those, in one loop */
    float twist; /* how far they slant, as if they wound round it */
    int sparks;
} Flame;

/* Noise that rises, and fades into the noise that follows it, so that it loops. */
static float rising_noise(const Flame *flame, float x, float height, float phase, float seed)
{
    float sum = 0;

    for (int turn = 0; turn < 2; turn++) {
        const float y = height + flame->twist * x - (phase - turn) * flame->rise;

        sum += sqrtf(turn ? phase : 1 - phase) *
               noise_layered(vector(x / flame->grain, y / flame->grain / 2.2f, seed), 3);
    }
    return sum;
}

static Colour glow_of(float heat)
{
    if (heat < 0.35f)
        return colour_between(0xc42a08, 0xf8780f, heat / 0.35f);
    return heat < 0.7f ? colour_between(0xf8780f, 0xffcc3c, heat / 0.35f - 1)
                       : colour_between(0xffcc3c, 0xfffadc, heat / 0.35f - 2);
}

static float measure_heat(const Flame *flame, float x, float height, float phase)
{
    const float up = saturate(height / flame->height);
    const float sway = rising_noise(flame, 0.3f * x, 0.6f * height, phase, 7) * flame->grain * (0.3f + up);
    const float width = flame->half_width * (0.12f + 0.88f * powf(1 - up, flame->taper));
    const float out = plane_length((x + sway) / width, lesser(height - 0.3f * flame->half_width, 0) /
                                                           (0.55f * flame->half_width));
    const float body = 1 - out * out - 1.1f * up * up * up - 4 * greater(height / flame->height - 1, 0);

    return 0.8f * body + rising_noise(flame, x, height, phase, 0) * (0.55f + 0.6f * up);
}

static void add_sparks(Picture *picture, const Flame *flame, float phase)
{
    for (int spark = 0; spark < flame->sparks; spark++) {
        const float life = fraction(phase + noise_hash(spark, 1, 0));
        const float x = flame->half_width * (2 * noise_hash(spark, 2, 0) - 1) * (0.9f + 0.7f * life) +
                        2 * sinf(7 * life + spark);
        const float height =
            flame->base + flame->height * 0.8f * noise_hash(spark, 3, 0) + flame->rise * life;

        for (int i = 0; i < 6; i++)
            picture_blend(picture, picture->anchor.x + (int)(ART_SCALE * x) + i % 2,
                          picture->anchor.y - (int)(ART_SCALE * height) + i / 2, glow_of(0.9f - 0.7f * life),
                          ease(1, 0.5f, life));
    }
}

static void add_flame(Picture *picture, const Flame *flame, float phase)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const float heat = measure_heat(flame, (x + 0.5f - picture->anchor.x) / ART_SCALE,
                                            (picture->anchor.y - y - 0.5f) / ART_SCALE - flame->base, phase);

            picture_blend(picture, x, y, glow_of(heat), ease(-0.04f, 0.2f, heat));
        }
    }
    add_sparks(picture, flame, phase);
}

/* The ground that a fire has blackened or lights up. */
static void add_pool(Picture *picture, float radius, Rgb colour, float alpha)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const float out = plane_length(x - picture->anchor.x, 2.0f * (y - picture->anchor.y)) / ART_SCALE;

            picture_blend(picture, x, y, colour_from_rgb(colour), alpha * ease(radius, 0.3f * radius, out));
        }
    }
}

static void add_hearth(Picture *picture)
{
    static const Finish finish = {.outline = 0.45f, .occlusion_reach = 2};
    g_autoptr(Model) model = model_new();

    for (int i = 0; i < HEARTH_STONES; i++) {
        const float size = 3 + 1.2f * noise_hash(i, 4, 0);
        Part *stone = model_add(model, matte(rgb_between(0x77665a, 0xa89078, noise_hash(i, 5, 0))),
                                shape_ellipsoid(vector_around(FULL_TURN * i / HEARTH_STONES, 12.5f, 1),
                                                vector(size, size, 0.8f * size)));

        part_roughen(stone, 0.5f, vector_all(2.5f));
    }
    for (int i = 0; i < LOGS; i++) {
        const float bearing = 0.5f + FULL_TURN * i / LOGS;

        model_add(model, matte(0x45291a),
                  shape_limb(vector_around(bearing, 9.5f, 1.5f), vector_around(bearing, 1, 6), 1.8f, 1.4f));
    }

    g_autoptr(Picture) hearth = render_sprite(model, &finish);
    for (int y = 0; y < hearth->height; y++) {
        for (int x = 0; x < hearth->width; x++) {
            const Pixel pixel = picture_get(hearth, x, y);

            picture_blend(picture, x - hearth->anchor.x + picture->anchor.x,
                          y - hearth->anchor.y + picture->anchor.y, pixel.colour, pixel.alpha);
        }
    }
}

Picture *paint_campfire(float phase)
{
    static const Flame flame = {2, 25, 7.5f, 0.75f, 3.6f, 26, .sparks = 4};
    Picture *picture = picture_new((Area){-48, -104, 48, 28});

    add_pool(picture, 20, 0x2a1c14, 0.8f);
    add_pool(picture, 9, 0xf06414, 0.9f);
    add_hearth(picture);
    add_flame(picture, &flame, phase);
    return picture;
}

Picture *paint_pillar_of_fire(float phase)
{
    static const Flame flame = {0, 250, 27, 0.22f, 11, 75, .twist = 0.7f, .sparks = 36};
    Picture *picture = picture_new((Area){-110, -590, 110, 50});

    add_pool(picture, 48, 0xffa030, 0.55f);
    add_flame(picture, &flame, phase);
    return picture;
}
