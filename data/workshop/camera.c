#include "camera.h"

#include "noise.h"
#include "render.h"
#include "tracer.h"

#define FARTHEST 100000.0f
#define OCCLUSION_PROBES 3
#define SUN_RADIUS 0.03f
#define SUN_RGB 0xfffbe6
#define FOOTPRINT_RGB 0x281810
#define SHADOW_BIAS 0.06f /* as a share of the occlusion's reach */

/* A pixel that differs by this much from a neighbour is on an edge, and gets more rays. */
#define EDGE_CONTRAST 0.07f

const Lighting day_lighting = {
    .towards_sun = {-0.6f, -0.52f, 0.61f},
    .sun = {1.25f, 1.07f, 0.8f},
    .sky = {0.3f, 0.33f, 0.43f},
    .bounce = {0.42f, 0.29f, 0.18f},
    .rim = {0.25f, 0.2f, 0.16f},
};

typedef struct {
    const Shot *shot;
    const Tracer *tracer;
    float footprint;
    Vector towards_sun;
    Transform film; /* from a pixel to its place on the plane through the target */
} Camera;

static Colour clear_sky(const Camera *camera, Vector direction)
{
    const Sky *sky = camera->shot->sky;
    const float sunward = saturate(vector_dot(direction, camera->towards_sun));

    return vector_mix(vector_mix(sky->zenith, sky->horizon, expf(-5.5f * greater(0, direction.z))), sky->glow,
                      0.45f * powf(sunward, 14) + 0.55f * powf(sunward, 160));
}

static Colour sky_colour(const Camera *camera, Vector direction)
{
    const Sky *sky = camera->shot->sky;
    const float from_sun = vector_length(vector_subtract(direction, camera->towards_sun));
    const Colour clear = vector_mix(clear_sky(camera, direction), colour_from_rgb(SUN_RGB),
                                    ease(1.1f * SUN_RADIUS, SUN_RADIUS, from_sun));

    if (sky->clouds.x == 0 || direction.z <= 0)
        return clear;

    const Vector overhead = vector(1.3f * direction.x, 2.2f * direction.y, 0);
    const float cover = noise_layered(vector_scale(overhead, 1 / (direction.z + 0.12f)), 5);
    return vector_mix(clear, sky->clouds, 0.8f * ease(0.08f, 0.5f, cover) * ease(0.02f, 0.12f, direction.z));
}

/* The share of the sky that a point sees, judged by the room at a few places above it. */
static float openness(const Camera *camera, Vector point, Vector normal)
{
    float reach = camera->shot->occlusion_reach;
    float open = 0;

    for (int i = 0; i < OCCLUSION_PROBES; i++) {
        const Vector probe = vector_advance(point, normal, reach);
        const float room = camera->shot->ground != NULL ? lesser(reach, probe.z + 0.4f * reach) : reach;

        open += tracer_clearance(camera->tracer, probe, room) / reach;
        reach *= 0.4f;
    }
    return mix(0.15f, 1, open / OCCLUSION_PROBES);
}

/* The share of a light, `distance` away, that the surface catches. */
static float catch_light(const Camera *camera, const Surface *surface, Vector point, Vector towards,
                         float distance)
{
    const float facing = saturate((vector_dot(surface->normal, towards) + 0.1f) / 1.1f);
    const Vector start = vector_advance(point, surface->normal, SHADOW_BIAS * camera->shot->occlusion_reach);
    const gboolean lit = facing > 0 && !tracer_is_blocked(camera->tracer, start, towards, distance);

    return mix(lit ? facing : 0, lit ? 1 : 0.4f, surface->material->glow);
}

static Colour shade(const Camera *camera, const Surface *surface, Vector point, Vector gaze)
{
    const Lighting *lighting = &camera->shot->lighting;
    const Vector normal = surface->normal;
    const float open = openness(camera, point, normal);
    const float sunny = catch_light(camera, surface, point, camera->towards_sun, FARTHEST);
    const float edge = powf(saturate(1 + vector_dot(normal, gaze)), 3);
    Colour light = vector_scale(vector_mix(lighting->bounce, lighting->sky, 0.5f + 0.5f * normal.z), open);

    light = vector_advance(light, lighting->sun, sunny * mix(open, 1, 0.55f));
    light = vector_advance(light, lighting->rim, 2 * edge * open * (1 - sunny) * (1 - normal.z * normal.z));
    for (int i = 0; i < MOST_LAMPS && lighting->lamps[i].reach > 0; i++) {
        const Lamp *lamp = &lighting->lamps[i];
        const Vector offset = vector_subtract(lamp->place, point);
        const float distance = vector_length(offset);
        const float direct = catch_light(camera, surface, point, vector_unit(offset), distance);

        /* A little of it arrives by way of the walls. */
        light = vector_advance(light, lamp->light,
                               (direct + 0.22f) * open / (1 + powf(distance / lamp->reach, 2)));
    }

    const Vector halfway = vector_unit(vector_subtract(camera->towards_sun, gaze));
    const float glint = surface->material->gloss * sunny * powf(saturate(vector_dot(normal, halfway)), 24);
    const Colour lit =
        vector_advance(vector_multiply(vector_multiply(surface->colour, surface->colour), light),
                       vector_mix(surface->colour, vector_all(1), 0.4f), glint);
    return vector(render_expose(lit.x), render_expose(lit.y), render_expose(lit.z));
}

/* How much of the sunbeam's glow a ray from the eye gathers before it ends. */
static float cross_sunbeam(const Camera *camera, Vector gaze, float depth)
{
    const Sunbeam *beam = &camera->shot->lighting.beam;

    if (beam->radius == 0)
        return 0;

    const Vector offset = vector_subtract(beam->foot, camera->shot->eye);
    const float aside =
        vector_dot(offset, vector_unit(vector_cross(gaze, camera->towards_sun))) / beam->radius;
    const float streaks = 1 + 0.3f * noise_smooth(vector(4 * aside, 0, 0));
    return 0.3f * streaks * expf(-aside * aside) *
           ease(-beam->radius, beam->radius, depth - vector_dot(offset, gaze));
}

/* The soft shadow that sets a figure down on whatever it is put in front of. */
static Pixel shade_footprint(const Camera *camera, Vector gaze)
{
    if (camera->footprint == 0 || gaze.z >= 0)
        return (Pixel){0};

    const Vector point = vector_advance(camera->shot->eye, gaze, -camera->shot->eye.z / gaze.z);
    return (Pixel){colour_from_rgb(FOOTPRINT_RGB),
                   0.45f * ease(1, 0.5f, plane_length(point.x, point.y) / camera->footprint)};
}

static Pixel sample(const Camera *camera, float x, float y)
{
    const Shot *shot = camera->shot;
    const Vector gaze =
        vector_unit(vector_subtract(transform_point(&camera->film, vector(x, y, 0)), shot->eye));
    const gboolean downwards = shot->ground != NULL && gaze.z < 0;
    const float far = downwards ? lesser(FARTHEST, -shot->eye.z / gaze.z) : FARTHEST;
    Surface surface = {0};
    const float depth = tracer_trace(camera->tracer, shot->eye, gaze, far, &surface);
    const Vector point = vector_advance(shot->eye, gaze, depth);

    if (surface.material == NULL && downwards)
        surface = (Surface){shot->ground, material_colour(shot->ground, point), vector(0, 0, 1)};
    if (surface.material == NULL)
        return shot->sky != NULL ? (Pixel){sky_colour(camera, gaze), 1} : shade_footprint(camera, gaze);

    const Colour colour = vector_mix(shade(camera, &surface, point, gaze), colour_from_rgb(SUN_RGB),
                                     cross_sunbeam(camera, gaze, depth));
    if (shot->visibility == 0)
        return (Pixel){colour, 1};
    return (Pixel){vector_mix(clear_sky(camera, gaze), colour, expf(-depth / shot->visibility)), 1};
}

static gboolean is_on_edge(const Picture *rough, int x, int y)
{
    const Pixel pixel = picture_get(rough, x, y);

    for (int i = 0; i < 4; i++) {
        const Pixel neighbour = picture_get(rough, x + (i == 0) - (i == 1), y + (i == 2) - (i == 3));

        if (neighbour.alpha != pixel.alpha ||
            vector_length(vector_subtract(neighbour.colour, pixel.colour)) > EDGE_CONTRAST)
            return TRUE;
    }
    return FALSE;
}

static Pixel refine(const Camera *camera, Pixel centre, int x, int y)
{
    const Pixel samples[] = {centre, sample(camera, x + 0.35f, y + 0.1f), sample(camera, x + 0.9f, y + 0.35f),
                             sample(camera, x + 0.65f, y + 0.9f), sample(camera, x + 0.1f, y + 0.65f)};

    return render_average(samples, G_N_ELEMENTS(samples));
}

static Transform place_film(const Shot *shot, int width, int height)
{
    const Vector forwards = vector_unit(vector_subtract(shot->target, shot->eye));
    const Vector across =
        vector_scale(vector_unit(vector_cross(forwards, vector(0, 0, 1))), shot->breadth / width);
    const Transform centred = {across, vector_cross(forwards, across), forwards, shot->target};

    return transform_move(centred, vector(-0.5f * width, -0.5f * height, 0));
}

Picture *camera_shoot(const Model *model, const Shot *shot, int width, int height)
{
    g_autoptr(Tracer) tracer = tracer_new(model);
    const Camera camera = {shot, tracer, model->footprint, vector_unit(shot->lighting.towards_sun),
                           place_film(shot, width, height)};
    g_autoptr(Picture) rough = picture_new((Area){0, 0, width, height});
    Picture *picture = picture_new((Area){0, 0, width, height});

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            picture_set(rough, x, y, sample(&camera, x + 0.5f, y + 0.5f));
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Pixel centre = picture_get(rough, x, y);

            picture_set(picture, x, y, is_on_edge(rough, x, y) ? refine(&camera, centre, x, y) : centre);
        }
    }
    return picture;
}
