#include "render.h"

#include "marcher.h"

#define SUPERSAMPLING 2
#define SAMPLES_PER_UNIT (ART_SCALE * SUPERSAMPLING)
#define SUN_SAMPLES_PER_UNIT 2.5f
#define SHADOW_SAMPLES_PER_UNIT 2
#define SHADOW_BLUR 2 /* samples each way */
#define OCCLUSION_PROBES 12
#define SHARPENING 0.5f
#define OUTLINE_RGB 0x2a190e
#define HIGHLIGHT_KNEE 0.7f

static const Vector towards_sun = {-0.562f, -0.523f, 0.640f};

/* Shadows on the ground come from a higher sun, which keeps them near whatever casts them. */
static const Vector towards_shadow_sun = {-0.432f, -0.259f, 0.864f};
static const Vector towards_rim_light = {0.91f, 0.39f, 0.12f};

static const Colour sunlight = {1.32f, 1.14f, 0.86f};
static const Colour skylight = {0.28f, 0.30f, 0.39f};
static const Colour sand_bounce = {0.38f, 0.25f, 0.15f};
static const Colour rim_light = {0.28f, 0.23f, 0.20f};

typedef struct {
    const DepthMap *camera;
    const DepthMap *sun;
    Vector probes[OCCLUSION_PROBES]; /* offsets in samples */
    float occlusion_reach;
} Stage;

static Transform view_along(Vector direction, float samples_per_unit)
{
    const Vector across = vector_unit(vector_cross(direction, vector(0, 0, 1)));

    return (Transform){.x = vector_scale(across, 1 / samples_per_unit),
                       .y = vector_scale(vector_cross(direction, across), 1 / samples_per_unit),
                       .z = direction};
}

/* The share of the sun that a point sees. */
static float sunniness(const DepthMap *sun, Vector point, Vector normal)
{
    const Vector seen =
        transform_point(&sun->into_view, vector_advance(point, normal, 1.5f / SUN_SAMPLES_PER_UNIT));
    int sunny = 0;

    for (int i = 0; i < 9; i++) {
        const Hit hit = depth_map_hit(sun, (int)floorf(seen.x) + i % 3 - 1, (int)floorf(seen.y) + i / 3 - 1);

        sunny += hit.part == NULL || hit.depth > seen.z - 2 / SUN_SAMPLES_PER_UNIT;
    }
    return sunny / 9.0f;
}

/* The share of the sky that a sample sees, judged from what the camera finds round it. */
static float openness(const Stage *stage, int x, int y, Vector normal)
{
    const Vector point = depth_map_point(stage->camera, x, y);
    float blocked = 0;

    for (int i = 0; i < OCCLUSION_PROBES; i++) {
        const int probe_x = x + (int)stage->probes[i].x;
        const int probe_y = y + (int)stage->probes[i].y;

        if (depth_map_hit(stage->camera, probe_x, probe_y).part == NULL)
            continue;

        const Vector offset = vector_subtract(depth_map_point(stage->camera, probe_x, probe_y), point);
        blocked += saturate(vector_dot(vector_unit(offset), normal) - 0.15f) *
                   ease(8, 2, vector_length(offset) / stage->occlusion_reach);
    }
    return greater(0.3f, 1 - 1.7f * blocked / OCCLUSION_PROBES) * mix(0.78f, 1, saturate(point.z / 5));
}

float render_expose(float light)
{
    const float headroom = 1 - HIGHLIGHT_KNEE;

    if (light > HIGHLIGHT_KNEE)
        light = HIGHLIGHT_KNEE + headroom * tanhf((light - HIGHLIGHT_KNEE) / headroom);
    return sqrtf(light);
}

static Pixel shade_sample(const Stage *stage, int x, int y)
{
    const Part *part = depth_map_hit(stage->camera, x, y).part;

    if (part == NULL)
        return (Pixel){0};

    const Transform into_part = transform_invert(part->frame);
    const Vector point = depth_map_point(stage->camera, x, y);
    const Vector normal = depth_map_normal(stage->camera, x, y);
    const Vector on_part = transform_point(&into_part, point);
    const Material *material = part_material(part, on_part);
    const Colour colour = material_colour(material, on_part);

    const float open = openness(stage, x, y, normal);
    const float sunny = sunniness(stage->sun, point, normal);
    const float facing = saturate((vector_dot(normal, towards_sun) + 0.15f) / 1.15f);
    Colour light = vector_scale(vector_mix(sand_bounce, skylight, 0.5f + 0.5f * normal.z), open);
    light = vector_advance(light, sunlight,
                           mix(facing * sunny, 0.4f + 0.6f * sunny, material->glow) * mix(open, 1, 0.5f));
    light = vector_advance(light, rim_light, saturate(vector_dot(normal, towards_rim_light)) * open);

    const Vector halfway = vector_unit(vector_subtract(towards_sun, stage->camera->view.z));
    const float glint = material->gloss * sunny * powf(saturate(vector_dot(normal, halfway)), 20);
    const Colour lit = vector_advance(vector_multiply(vector_multiply(colour, colour), light),
                                      vector_mix(colour, vector_all(1), 0.4f), glint);
    return (Pixel){vector(render_expose(lit.x), render_expose(lit.y), render_expose(lit.z)), 1,
                   material->team ? 1 : 0};
}

Pixel render_average(const Pixel *pixels, int count)
{
    Pixel sum = {0};

    for (int i = 0; i < count; i++) {
        sum.colour = vector_advance(sum.colour, pixels[i].colour, pixels[i].alpha);
        sum.team += pixels[i].team * pixels[i].alpha;
        sum.alpha += pixels[i].alpha;
    }
    if (sum.alpha == 0)
        return sum;
    return (Pixel){vector_scale(sum.colour, 1 / sum.alpha), sum.alpha / count, sum.team / sum.alpha};
}

static Pixel shade_pixel(const Stage *stage, int x, int y)
{
    Pixel samples[SUPERSAMPLING * SUPERSAMPLING];

    for (int i = 0; i < (int)G_N_ELEMENTS(samples); i++)
        samples[i] =
            shade_sample(stage, x * SUPERSAMPLING + i % SUPERSAMPLING, y * SUPERSAMPLING + i / SUPERSAMPLING);
    return render_average(samples, G_N_ELEMENTS(samples));
}

static Pixel sharpen_and_outline(const Picture *plain, int x, int y, float outline)
{
    const Pixel neighbours[] = {picture_get(plain, x - 1, y), picture_get(plain, x + 1, y),
                                picture_get(plain, x, y - 1), picture_get(plain, x, y + 1)};
    const Pixel around = render_average(neighbours, G_N_ELEMENTS(neighbours));
    Pixel pixel = picture_get(plain, x, y);

    if (around.alpha == 0)
        return pixel;

    float solid_nearby = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(neighbours); i++)
        solid_nearby = greater(solid_nearby, neighbours[i].alpha);
    pixel.colour = vector_mix(pixel.colour, around.colour, -SHARPENING);

    const Pixel layers[] = {pixel,
                            {colour_from_rgb(OUTLINE_RGB), outline * solid_nearby * (1 - pixel.alpha), 0}};
    pixel = render_average(layers, G_N_ELEMENTS(layers));
    pixel.alpha = layers[0].alpha + layers[1].alpha;
    return pixel;
}

/* The pixels that cover an area of samples, with room round them for an outline or a blur. */
static Area pixels_covering(Area samples, int samples_per_pixel)
{
    const int margin = 2;

    return (Area){samples.left / samples_per_pixel - margin, samples.top / samples_per_pixel - margin,
                  samples.right / samples_per_pixel + margin, samples.bottom / samples_per_pixel + margin};
}

Picture *render_sprite(const Model *model, const Finish *finish)
{
    const Vector gaze = vector_towards(90 * DEGREES, -CAMERA_ELEVATION);
    g_autoptr(DepthMap) camera = depth_map_new(model, view_along(gaze, SAMPLES_PER_UNIT));
    g_autoptr(DepthMap) sun =
        depth_map_new(model, view_along(vector_scale(towards_sun, -1), SUN_SAMPLES_PER_UNIT));
    Stage stage = {.camera = camera, .sun = sun, .occlusion_reach = finish->occlusion_reach};

    for (int i = 0; i < OCCLUSION_PROBES; i++)
        stage.probes[i] =
            vector_around(i * GOLDEN_ANGLE,
                          finish->occlusion_reach * SAMPLES_PER_UNIT * (i + 2) / (OCCLUSION_PROBES + 1), 0);

    const Area area = pixels_covering(camera->area, SUPERSAMPLING);
    g_autoptr(Picture) plain = picture_new(area);
    for (int y = 0; y < plain->height; y++) {
        for (int x = 0; x < plain->width; x++)
            picture_set(plain, x, y, shade_pixel(&stage, area.left + x, area.top + y));
    }

    Picture *sprite = picture_new(area);
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++)
            picture_set(sprite, x, y, sharpen_and_outline(plain, x, y, finish->outline));
    }
    return sprite;
}

static float shadow_coverage(const DepthMap *map, int x, int y)
{
    int covered = 0;

    for (int down = -SHADOW_BLUR; down < SHADOW_BLUR; down++) {
        for (int across = -SHADOW_BLUR; across < SHADOW_BLUR; across++)
            covered += depth_map_hit(map, x + across, y + down).part != NULL;
    }
    return covered / (4.0f * SHADOW_BLUR * SHADOW_BLUR);
}

Picture *render_shadow(const Model *model)
{
    /* This view's samples lie on the ground, foreshortened as the camera sees it. */
    const float foreshortening = sinf(CAMERA_ELEVATION);
    const Transform view = {.x = {1.0f / SHADOW_SAMPLES_PER_UNIT, 0, 0},
                            .y = {0, -1 / (SHADOW_SAMPLES_PER_UNIT * foreshortening), 0},
                            .z = vector_scale(towards_shadow_sun, -1)};
    g_autoptr(DepthMap) map = depth_map_new(model, view);
    const int footprint = (int)ceilf(model->footprint);
    const Area area = area_union(pixels_covering(map->area, SHADOW_SAMPLES_PER_UNIT),
                                 (Area){-footprint, -footprint, footprint, footprint});
    Picture *shadow = picture_new(area);

    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const float from_foot = plane_length(x + 0.5f, (y + 0.5f) / foreshortening);
            const float beneath = footprint > 0 ? ease(1, 0.45f, from_foot / model->footprint) : 0;
            const float cast = shadow_coverage(map, (2 * x + 1) * SHADOW_SAMPLES_PER_UNIT / 2,
                                               (2 * y + 1) * SHADOW_SAMPLES_PER_UNIT / 2);

            picture_set(shadow, x - area.left, y - area.top, (Pixel){.alpha = greater(cast, beneath)});
        }
    }
    return shadow;
}
