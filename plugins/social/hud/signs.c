#include "social/hud/signs.h"

#include "player/summary.h"
#include "render/appearance.h"
#include "render/scene.h"
#include "social/runtime/readings.h"

#include <math.h>

/* Lengths are in map pixels. */
enum {
    MOST_SIGNS = 200,
    CLEARANCE = 16, /* over a head, for the bar of health */
    DISC_STRIPS = 8,
    MOUTH_SEGMENTS = 4,
    INK = 0x20140a,
    RING_COLOR = 0xffd878,
    NAME_COLOR = 0xffffff,
    NAME_LIFT = -12, /* in view pixels */
};

#define RADIUS 7.0
#define LEAST_ZOOM 0.45
#define LEAST_ZOOM_FOR_NAMES 0.75

/* A face, whose points are in radii from its centre. */
typedef struct {
    ExFrame *frame;
    ExVector centre;
    double radius;
} Face;

static void add_stroke(const Face *face, ExVector from, ExVector to, double width, uint32_t color)
{
    ex_frame_add_line(
        face->frame, EX_LAYER_TOP,
        (ExVector){face->centre.x + from.x * face->radius, face->centre.y + from.y * face->radius},
        (ExVector){face->centre.x + to.x * face->radius, face->centre.y + to.y * face->radius},
        width * face->radius * face->frame->camera.zoom, ex_rgba(color, UINT8_MAX));
}

/* Strips across it, each as wide as a side, make up a regular polygon. None is level or upright, for
 * such a line would be drawn longer. */
static void add_disc(const Face *face, double radius, uint32_t color)
{
    for (int i = 0; i < DISC_STRIPS; i++) {
        const double angle = G_PI * (i + 0.5) / DISC_STRIPS;
        const ExVector end = {radius * cos(angle), radius * sin(angle)};

        add_stroke(face, (ExVector){-end.x, -end.y}, end, 2 * radius * tan(G_PI / 2 / DISC_STRIPS), color);
    }
}

static ExVector locate_lip(int index, bool smiles)
{
    const double across = 2.0 * index / MOUTH_SEGMENTS - 1;
    const double bend = 0.3 * across * across;

    return (ExVector){0.5 * across, smiles ? 0.55 - bend : 0.28 + bend};
}

static uint32_t lighten(uint32_t color)
{
    return color + ((0xffffff - color) >> 2 & 0x3f3f3f);
}

static void add_face(const Face *face, ExSocialMood mood)
{
    const bool smiles = mood.is_high != mood.emotion->unwelcome;
    const bool scowls = mood.is_high && mood.emotion->unwelcome;

    add_disc(face, 1.17, INK);
    add_disc(face, 1, lighten(mood.emotion->color));
    for (int side = -1; side <= 1; side += 2) {
        if (scowls)
            add_stroke(face, (ExVector){0.62 * side, -0.48}, (ExVector){0.14 * side, -0.16}, 0.26, INK);
        else
            add_stroke(face, (ExVector){0.35 * side, -0.48}, (ExVector){0.35 * side, -0.1}, 0.26, INK);
    }
    for (int i = 0; i < MOUTH_SEGMENTS; i++)
        add_stroke(face, locate_lip(i, smiles), locate_lip(i + 1, smiles), 0.2, INK);
}

/* Returns whether it has one. */
static bool add_mood(ExFrame *frame, const ExWorld *world, double moment, const ExCharacter *character,
                     ExSocialMood mood)
{
    ExFigure figure;

    /* Nothing says whether one state of a discrete emotion is gladder than another. */
    if (!mood.emotion || mood.emotion->discrete ||
        mood.strength < MAX(ex_social_get_display(world->campaign)->signs_from, 1) ||
        !ex_appearance_of_character(world, character, moment, &figure))
        return false;

    const ExVector feet = ex_figure_get_feet(&figure);
    add_face(&(Face){frame,
                     {feet.x, feet.y - ex_appearance_get_body(world, character).height - CLEARANCE},
                     RADIUS / sqrt(frame->camera.zoom)},
             mood);
    return true;
}

static void add_name(ExFrame *frame, const ExWorld *world, double moment, const ExCharacter *character)
{
    const bool is_own = ex_world_is_commandable(world, character);

    ex_frame_add_label(frame,
                       &(ExLabel){ex_summary_get_name(world, character),
                                  .at = ex_scene_locate(world, character, moment),
                                  .color = ex_rgba(is_own ? INK : NAME_COLOR, UINT8_MAX),
                                  .background = is_own ? ex_rgba(RING_COLOR, 0xe0) : ex_rgba(INK, 0x80),
                                  .lift = NAME_LIFT, .is_urgent = is_own});
}

void ex_social_signs_add(ExFrame *frame, const ExWorld *world, double moment)
{
    const ExSocialDisplay *display = ex_social_get_display(world->campaign);
    const ExSocialModel *model = ex_social_get_model(world);
    const ExCamera *camera = &frame->camera;
    const bool has_names = display->names && camera->zoom >= LEAST_ZOOM_FOR_NAMES;
    guint count = 0;

    if ((!display->signs && !has_names) || model->minds->len == 0 || camera->zoom < LEAST_ZOOM)
        return;

    g_autoptr(GPtrArray) seen =
        ex_scene_pick_box(world, moment, ex_camera_to_map(camera, (ExVector){0, 0}),
                          ex_camera_to_map(camera, (ExVector){camera->width, camera->height}));
    for (guint i = 0; i < seen->len && count < MOST_SIGNS; i++) {
        const ExCharacter *character = g_ptr_array_index(seen, i);
        const ExSocialMind *mind = ex_social_model_find_mind(model, character->id);

        if (mind && display->signs)
            count += add_mood(frame, world, moment, character, ex_social_find_mood(model, mind));
        if (mind && has_names && ex_place_get_name(world->place, character->id))
            add_name(frame, world, moment, character);
    }
}

void ex_social_signs_add_ring(ExFrame *frame, const ExWorld *world, double moment,
                              const ExCharacter *character)
{
    const ExVector feet = ex_scene_locate(world, character, moment);
    const double half_width = ex_appearance_get_body(world, character).half_width + 4;
    const ExVector radii = {half_width, 0.6 * half_width};

    ex_frame_add_ellipse(frame, EX_LAYER_GROUND, feet, radii, 4, ex_rgba(INK, 0x90));
    ex_frame_add_ellipse(frame, EX_LAYER_GROUND, feet, radii, 2, ex_rgba(RING_COLOR, UINT8_MAX));
}
