#include "prey.h"

#include "gait.h"

#define BLACK 0x26201e
#define WHITE 0xf6f2e8
#define BACK_HEIGHT 19.0f

/* The parts that each kind paints and adds to. The trunk's frame is at its middle, and the head's at the
 * poll. */
typedef struct {
    Transform trunk_frame, head_frame;
    Vector withers, poll; /* the ends of the neck, in the trunk's frame */
    Part *trunk, *neck, *head;
    Part *legs[LEG_COUNT];
} Beast;

struct Grazer {
    float size;
    Rgb coat;
    float chest, rump, leg, neck, skull, muzzle; /* radii */
    Vector poll;
    float ear; /* length */
    void (*adorn)(Model *model, const Beast *beast);
};

static void add_horns(Model *model, const Beast *beast, const Vector *points, int count, float radius)
{
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i + 1 < count; i++)
            model_add_in(model, beast->head_frame, matte(BLACK),
                         shape_limb(vector_multiply(points[i], vector(1, side, 1)),
                                    vector_multiply(points[i + 1], vector(1, side, 1)),
                                    mix(radius, 0.2f, i / (count - 1.0f)),
                                    mix(radius, 0.2f, (i + 1) / (count - 1.0f))));
    }
}

/* An antelope's pale belly, beneath a dark stripe. */
static void paint_flank(const Beast *beast, Rgb stripe)
{
    part_paint(beast->trunk, matte(stripe), shape_ellipsoid(vector(0, 0, -2.5f), vector(8.5f, 12, 2.8f)));
    part_paint(beast->trunk, matte(WHITE), shape_beyond(vector(0, 0, -1), 1.5f));
    part_paint(beast->head, matte(WHITE), shape_beyond(vector(1, 0, 0), 0.3f));
    part_paint(beast->head, matte(stripe), shape_box(vector(3, 0, 0.3f), vector(3, 3, 0.45f)));
}

static Part *add_crest(Model *model, const Beast *beast, float rise)
{
    return model_add_in(model, transform_scale(beast->trunk_frame, vector(1, 0.5f, 1)), matte(BLACK),
                        shape_limb(vector_offset(beast->withers, -2.5f, 0, rise + 0.6f),
                                   vector_offset(beast->poll, -1.5f, 0, rise - 1), 1.5f, 1.6f));
}

static void adorn_springbok(Model *model, const Beast *beast)
{
    static const Vector lyre[] = {
        {0, 0.8f, 1.5f}, {-1.8f, 1.5f, 3.6f}, {-3.8f, 2.3f, 4.8f}, {-4.8f, 1.2f, 6.6f}};

    paint_flank(beast, 0x5c2c16);
    part_paint(beast->trunk, matte(WHITE), shape_beyond(vector(-1, 0, 0), 9.5f));
    for (int i = 0; i < LEG_COUNT; i++)
        part_paint(beast->legs[i], matte(0xe8d4b0), shape_band(1.4f, 10));
    add_horns(model, beast, lyre, G_N_ELEMENTS(lyre), 0.7f);
}

static void adorn_oryx(Model *model, const Beast *beast)
{
    static const Vector spear[] = {{0, 0.7f, 1.5f}, {-13, 2.6f, 7}};

    paint_flank(beast, BLACK);
    part_paint(beast->head, matte(BLACK), shape_ball(vector(3.4f, 0, 1.5f), 1.5f));
    for (int i = 0; i < LEG_COUNT; i++) {
        part_paint(beast->legs[i], matte(BLACK), shape_band(9, 13));
        part_paint(beast->legs[i], matte(WHITE), shape_band(1.4f, 9));
    }
    add_horns(model, beast, spear, G_N_ELEMENTS(spear), 0.65f);
}

static void adorn_zebra(Model *model, const Beast *beast)
{
    const Shape collars = shape_stripes(vector_subtract(beast->poll, beast->withers), 0, 1.1f, 2.4f);

    part_paint(beast->trunk, matte(BLACK), shape_stripes(vector(1, 0, -0.25f), 0, 1.3f, 2.9f));
    part_paint(beast->neck, matte(BLACK), collars);
    part_paint(add_crest(model, beast, 2.6f), matte(WHITE),
               shape_stripes(vector_subtract(beast->poll, beast->withers), 1.2f, 0.9f, 2.4f));
    part_paint(beast->head, matte(BLACK), shape_stripes(vector(1, 0, 0), 0, 0.7f, 1.7f));
    part_paint(beast->head, matte(BLACK), shape_beyond(vector(1, 0, 0), 5));
    for (int i = 0; i < LEG_COUNT; i++)
        part_paint(beast->legs[i], matte(BLACK), shape_stripes(vector(0.3f, 0, 1), 0, 1, 2.4f));
}

static void adorn_wildebeest(Model *model, const Beast *beast)
{
    static const Vector hook[] = {
        {-0.5f, 0.6f, 1.8f}, {0, 3.8f, 1.4f}, {-1.5f, 5.2f, 2.4f}, {-3.6f, 3.8f, 3.8f}};

    part_join(beast->trunk, shape_ball(vector(4.5f, 0, 3), 4));
    part_paint(beast->trunk, matte(0x4c4846), shape_stripes(vector(1, 0, 0), 0, 0.8f, 2.6f));
    part_paint(beast->head, matte(BLACK), shape_beyond(vector(0.3f, 0, 1), 0.6f));
    add_crest(model, beast, 3.6f);
    part_roughen(model_add_in(model, transform_scale(beast->trunk_frame, vector(1, 0.5f, 1)), matte(0xcfc4ac),
                              shape_limb(vector_offset(beast->withers, 3, 0, -4),
                                         vector_offset(beast->poll, 0.5f, 0, -4.2f), 1.6f, 2)),
                 0.7f, vector(0.8f, 2, 4));
    add_horns(model, beast, hook, G_N_ELEMENTS(hook), 1.1f);
}

static void adorn_elephant(Model *model, const Beast *beast)
{
    static const Vector trunk[] = {
        {5, 0, 0.5f}, {9.5f, 0, -0.5f}, {12.5f, 0, -2.2f}, {14.6f, 0, -2}, {15.5f, 0, -0.3f}};
    const Material hide = beast->head->material;

    for (gsize i = 0; i + 1 < G_N_ELEMENTS(trunk); i++)
        model_add_in(model, beast->head_frame, hide,
                     shape_limb(trunk[i], trunk[i + 1], 2.5f - 0.42f * i, 2.08f - 0.38f * i));
    for (int side = -1; side <= 1; side += 2) {
        const Transform ear = transform_yaw(
            transform_move(transform_pitch(beast->head_frame, 0.75f), vector(-0.5f, 4.8f * side, 0)),
            0.95f * side);

        part_paint(model_add_in(model, ear, hide,
                                shape_ellipsoid(vector(0, 4 * side, -0.8f), vector(0.8f, 5.2f, 6.6f))),
                   matte(0xa08c88), shape_ellipsoid(vector(0.7f, 3.8f * side, -0.8f), vector(0.7f, 3.8f, 5)));
    }
}

const Grazer springbok = {0.82f, 0xcc8a44, 3.9f,        3.7f, 0.7f,           1.7f,
                          1.9f,  1,        {12, 0, 10}, 3.6f, adorn_springbok};
const Grazer oryx = {1.05f, 0xb8a490, 5, 4.5f, 0.9f, 2.2f, 2.1f, 1.25f, {13, 0, 8.5f}, 3, adorn_oryx};
const Grazer zebra = {1.1f, WHITE, 5, 5.1f, 1.05f, 2.4f, 2.3f, 1.45f, {13.5f, 0, 9}, 2.8f, adorn_zebra};
const Grazer wildebeest = {1.12f, 0x6c6866,        5.6f, 4.2f, 0.9f, 2.8f, 2.4f, 1.7f, {14, 0, 4.5f},
                           2,     adorn_wildebeest};
const Grazer elephant_calf = {1.12f, 0x8a8684, 7.6f,          7.6f, 2.5f,          4.6f,
                              5.2f,  2.2f,     {14, 0, 4.5f}, 0,    adorn_elephant};

static Part *add_leg(Model *model, const Grazer *grazer, Leg leg)
{
    const float thigh = 0.58f * (leg.fore ? grazer->chest - 0.6f : grazer->rump);
    Part *part =
        model_add(model, matte(grazer->coat), shape_limb(leg.hip, leg.knee, thigh, 1.1f * grazer->leg));

    part_join(part, shape_limb(leg.knee, leg.foot, grazer->leg, 0.95f * grazer->leg));
    part_paint(part, matte(rgb_between(grazer->coat, BLACK, 0.8f)),
               shape_ball(vector_offset(leg.foot, 0, 0, -1), 1.6f));
    model_mark_foot(model, leg.foot);
    return part;
}

static Part *add_head(Model *model, const Grazer *grazer, Transform frame)
{
    const Material coat = matte(grazer->coat);
    Part *head = model_add_in(
        model, frame, coat, shape_limb(vector_all(0), vector(5.8f, 0, -0.3f), grazer->skull, grazer->muzzle));

    for (int side = -1; side <= 1; side += 2) {
        const Vector root = vector(-0.8f, 0.6f * grazer->skull * side, 0.6f * grazer->skull);

        model_add_in(model, frame, matte(BEAST_EYE_RGB),
                     shape_ball(vector(1.9f, 0.64f * grazer->skull * side, 0.45f * grazer->skull), 0.6f));
        if (grazer->ear > 0)
            model_add_in(model, frame, coat,
                         shape_limb(root,
                                    vector_advance(root, vector(-0.6f, 0.65f * side, 0.45f), grazer->ear),
                                    0.8f, 0.45f));
    }
    return head;
}

void build_grazer(Model *model, const Moment *moment)
{
    const Grazer *grazer = moment->design;
    const Gait trot = {{0, 0.45f, 0.5f, 0.95f},
                       0.58f,
                       0.9f,
                       0.3f - 0.1f * grazer->leg,
                       {6.8f, 0.5f * grazer->rump, 17.5f},
                       8.3f};
    const gboolean grazes = moment->action == ACTION_EAT;
    const Material coat = matte(grazer->coat);
    Beast beast = {.trunk_frame = transform_at(vector(0, 0, BACK_HEIGHT + 0.5f * gait_bounce(moment))),
                   .withers = {7, 0, 1},
                   .poll = grazes && grazer->ear > 0 ? vector(15, 0, -11) : grazer->poll};

    model->footprint = 9 * grazer->size;
    model->frame = transform_scale(model->frame, vector_scale(vector(1, 1.1f, 1), grazer->size));
    gait_collapse(model, moment, BACK_HEIGHT, grazer->rump);
    beast.head_frame =
        transform_pitch(transform_move(beast.trunk_frame, beast.poll), grazes ? -1.15f : -0.65f);
    beast.trunk = model_add_in(model, beast.trunk_frame, coat,
                               shape_limb(vector(-6, 0, 0.4f), vector(5, 0, 0), grazer->rump, grazer->chest));
    beast.trunk->melt = 2;
    beast.neck =
        model_add_in(model, beast.trunk_frame, coat,
                     shape_limb(beast.withers, beast.poll, 1.45f * grazer->neck, 0.8f * grazer->neck));
    beast.head = add_head(model, grazer, beast.head_frame);
    for (int i = 0; i < LEG_COUNT; i++)
        beast.legs[i] = add_leg(model, grazer, gait_pose_leg(&trot, moment, i));
    model_add_in(model, beast.trunk_frame, matte(rgb_between(grazer->coat, BLACK, 0.8f)),
                 shape_limb(vector(-5.6f - grazer->rump, 0, 2),
                            vector(-8 - grazer->rump, 1.5f * gait_sway(moment), 4 - 2 * grazer->rump), 0.45f,
                            0.85f));
    grazer->adorn(model, &beast);
}
