#include "likeness.h"

#include "locks.h"

#define EYE_LEVEL 54
#define RIM_WIDTH 6 /* in samples */

/* Deepens the planes that face_paint() only hints at: the sockets, the temples and the far cheek. */
static void model_face(Easel *easel, const Face *face)
{
    const Rgb shadow = rgb_between(face->skin, 0x40141c, 0.7f);

    easel->masked = FALSE;
    easel_stroke(easel, CURVE(AT(15, -26), AT(20, -10), AT(19, 4), AT(20, 12)), 7, (Paint){shadow, 0.22f, 3});
    easel_dab(easel, vector(5.5f, -2.5f, 0), vector(2, 3, 0), (Paint){shadow, 0.3f, 2});
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_stroke(easel, CURVE(AT(4, -3), AT(11, -5.4f), AT(19, -2.5f)), 2.2f,
                     (Paint){shadow, 0.14f + 0.2f * face->age, 1.2f});
        easel_stroke(easel, CURVE(AT(6, 5.5f), AT(11, 9), AT(18, 7.5f)), 0.9f,
                     (Paint){shadow, 0.3f * face->age * face->age, 0.5f});
    }
    easel->mirror = 1;
}

static void paint_person(Easel *easel, const Likeness *likeness)
{
    const Sitter *sitter = &likeness->sitter;
    const gboolean has_locks = sitter->hair_length > 0 && likeness->wave > 0;

    easel->tilt = sitter->tilt;
    sitter_paint_nape(easel, sitter);
    if (has_locks)
        locks_paint_nape(easel, sitter, likeness->wave);
    easel->tilt = 0;
    sitter_paint_shoulders(easel, sitter);
    if (likeness->dress != NULL)
        likeness->dress(easel, sitter);

    easel->tilt = sitter->tilt;
    easel->turn = sitter->turn;
    face_paint(easel, &sitter->face);
    model_face(easel, &sitter->face);
    if (sitter->hair_length > 0)
        sitter_paint_hair(easel, sitter);
    if (has_locks)
        locks_paint_hair(easel, sitter, likeness->wave);
    if (sitter->face.beard > 0)
        locks_paint_beard(easel, &sitter->face, likeness->wave);
    if (sitter->curly)
        sitter_paint_curls(easel, sitter->face.hair);
    sitter_paint_headwear(easel, sitter);
    if (likeness->crown != NULL)
        likeness->crown(easel, sitter);
}

/* The ground is black, so that the colours can be added to what shows of a backdrop. */
static Easel *paint_sitter(const Likeness *likeness)
{
    Easel *easel = easel_new(0x000000, 0x000000);

    easel->origin = vector(EASEL_SIZE / 2.0f - 0.4f * likeness->sitter.turn, EYE_LEVEL, 0);
    easel->zoom = 1.04f;
    easel->breadth = likeness->breadth;
    easel->drop = likeness->drop;
    if (likeness->instead != NULL)
        likeness->instead(easel, &likeness->sitter);
    else
        paint_person(easel, likeness);
    return easel;
}

static float coverage(const Easel *sitter, int x, int y)
{
    return sitter->covered[CLAMP(y, 0, EASEL_SAMPLES - 1)][CLAMP(x, 0, EASEL_SAMPLES - 1)];
}

/* How much of the light from behind and to the right reaches a sample. */
static float rim(const Easel *sitter, int x, int y)
{
    float open = 0;

    for (int step = 2; step < 2 + RIM_WIDTH; step++)
        open += ease(0.95f, 0.5f, coverage(sitter, x + step, y - step / 2));
    return open / RIM_WIDTH * ease(0.5f, 1, coverage(sitter, x, y));
}

static Colour screen(Colour colour, Rgb light, float strength)
{
    return vector_advance(
        colour, vector_multiply(vector_subtract(vector_all(1), colour), colour_from_rgb(light)), strength);
}

Picture *likeness_paint(const Likeness *likeness)
{
    const Colour sunny = {1.14f, 1.08f, 0.98f};
    const Colour shady = {0.78f, 0.76f, 0.86f};
    g_autofree Easel *backdrop = backdrop_paint(likeness->backdrop);
    g_autofree Easel *sitter = paint_sitter(likeness);
    Picture *picture = picture_new((Area){0, 0, EASEL_SAMPLES, EASEL_SAMPLES});

    for (int y = 0; y < EASEL_SAMPLES; y++) {
        for (int x = 0; x < EASEL_SAMPLES; x++) {
            const float across = 2.0f * x / EASEL_SAMPLES - 1;
            const float down = 2.0f * (y - EYE_LEVEL * EASEL_SAMPLING) / EASEL_SAMPLES;
            const float from_face = plane_length(across, down);
            const Colour light =
                vector_mix(sunny, shady, ease(-0.35f, 0.6f, across + 0.25f * down) * (1 - likeness->glory));
            Colour colour = vector_advance(vector_multiply(sitter->colours[y][x], light),
                                           backdrop->colours[y][x], 1 - coverage(sitter, x, y));

            colour = vector_lesser(colour, vector_all(1));
            colour = screen(colour, backdrop_get_glow(likeness->backdrop), 0.6f * rim(sitter, x, y));
            colour = screen(colour, 0xffd878, 0.26f * likeness->glory * ease(1.1f, 0.1f, from_face));
            picture_set(picture, x, y,
                        (Pixel){vector_scale(colour, mix(1, 0.68f, ease(0.75f, 1.55f, from_face))), 1, 0});
        }
    }
    return picture;
}
