#include "render/effects.h"

#include "render/climate.h"
#include "sim/animations.h"
#include "sim/hazards.h"
#include "sim/shroud.h"

#include <math.h>

enum {
    /* How far, in tiles, an effect that stands out of view may reach into it. */
    OVERHANG = 48,
    /* Something comes into sight this many ticks before it lands, from this many map pixels up. */
    DROP_TICKS = 18,
    DROP_HEIGHT = 420,
    BOUNCE_TICKS = 9,
    BOUNCE_HEIGHT = 12,
    SHADOW_SEGMENTS = 24,
    SHADOW_COLOR = 0x1c1008,
};

typedef struct {
    ExFrame *frame;
    const ExWorld *world;
    double moment;
    ExRect tiles;
} Scene;

static bool shows(const Scene *scene, ExPoint tile)
{
    return ex_rect_contains(scene->tiles, tile) && !ex_shroud_hides(scene->world, tile);
}

static const ExSprite *find_sprite(const Scene *scene, const char *id)
{
    return ex_campaign_find(scene->world->campaign, &ex_sprite_record, id, NULL);
}

static int64_t to_ms(double ticks)
{
    return (int64_t)(ticks * 1000 / EX_TICKS_A_SECOND);
}

/* As it is @ms after the start of its frame @first. */
static ExFigure make_figure(const ExSprite *sprite, ExVector at, int64_t ms, uint32_t first, uint32_t luck)
{
    return (ExFigure){.sprite = sprite,
                      .at = at,
                      .row = sprite ? ex_sprite_get_row(sprite, luck & 0xff, EX_FACING_SOUTH) : 0,
                      .frame = sprite ? ex_sprite_get_frame(sprite, ms, first) : 0,
                      .team = 0xffffff,
                      .opacity = UINT8_MAX};
}

static void add_animation(const Scene *scene, const ExShowing *showing, bool all_loop)
{
    const ExAnimation *animation = &showing->animation;
    const ExSprite *sprite = find_sprite(scene, animation->sprite);
    const ExVector centre = ex_tile_get_centre(animation->at);
    const uint32_t luck = ex_hash_tile(2, animation->at.x, animation->at.y);
    const int64_t ms = to_ms(scene->moment - showing->start);
    const bool loops = !animation->once || all_loop;

    if (!loops && sprite && ms >= ex_sprite_get_duration_ms(sprite))
        return;

    /* Two fires side by side do not burn in step. */
    ExFigure figure =
        make_figure(sprite, (ExVector){centre.x + animation->offset.x, centre.y + animation->offset.y}, ms,
                    loops ? luck >> 8 : 0, luck);
    figure.stratum = (int8_t)((int)animation->layer - EX_STRATUM_AMONG);
    /* A multitude has no depth, and would bury what stands in its midst. */
    if (scene->frame->veil.pixels && animation->layer == EX_STRATUM_AMONG)
        figure.stratum = 1;
    ex_frame_add_figure(scene->frame, &figure);
}

static ExCorner on_circle(const ExFrame *frame, ExVector centre, double radius, int segment, uint8_t opacity)
{
    const double angle = 2 * G_PI * segment / SHADOW_SEGMENTS;
    const ExVector at = ex_camera_to_device(
        &frame->camera, (ExVector){centre.x + radius * cos(angle), centre.y + 0.8 * radius * sin(angle)});

    return (ExCorner){(float)at.x, (float)at.y, ex_rgba(SHADOW_COLOR, opacity)};
}

/* A disc with a soft rim. */
static void add_shadow(ExFrame *frame, ExVector centre, double radius, double opacity)
{
    const double radii[] = {0, 0.7 * radius, radius};
    const uint8_t opacities[] = {(uint8_t)(UINT8_MAX * opacity), (uint8_t)(UINT8_MAX * 0.7 * opacity), 0};

    for (int i = 0; i < 2 * SHADOW_SEGMENTS; i++) {
        const int ring = i % 2;
        const ExCorner corners[] = {on_circle(frame, centre, radii[ring], i / 2, opacities[ring]),
                                    on_circle(frame, centre, radii[ring + 1], i / 2, opacities[ring + 1]),
                                    on_circle(frame, centre, radii[ring + 1], i / 2 + 1, opacities[ring + 1]),
                                    on_circle(frame, centre, radii[ring], i / 2 + 1, opacities[ring])};

        g_array_append_vals(frame->shapes[EX_LAYER_GROUND], corners, G_N_ELEMENTS(corners));
    }
}

/* @early is how many ticks are left before it lands. */
static void add_falling(const Scene *scene, const ExHazardType *type, ExVector at, double early,
                        uint32_t luck)
{
    const ExSprite *sprite = find_sprite(scene, type->sprite);
    const double warning = ex_hazard_get_warning_ticks(type);
    const double nearness = CLAMP(1 - early / warning, 0, 1);
    const double left = early / MIN(DROP_TICKS, warning);

    add_shadow(scene->frame, at, (type->radius + 0.5) * EX_TILE_PIXELS * (0.25 + 0.75 * nearness),
               0.6 * sqrt(nearness));
    if (left >= 1)
        return;

    ExFigure figure = make_figure(sprite, (ExVector){at.x, at.y - DROP_HEIGHT * left * (2 - left)},
                                  to_ms(early), luck >> 8, luck);
    figure.stratum = 1;
    figure.is_shadowless = true;
    figure.opacity = (uint8_t)(UINT8_MAX * ex_ease_between(1, 0.6, left));
    ex_frame_add_figure(scene->frame, &figure);
}

static void add_fallen(const Scene *scene, const ExHazardType *type, ExVector at, double age, uint32_t luck)
{
    const ExSprite *impact = find_sprite(scene, type->impact);
    const double hop = MIN(age / BOUNCE_TICKS, 1);
    const float presence = ex_ease_between(EX_HAZARD_SETTLING_TICKS, 0.6 * EX_HAZARD_SETTLING_TICKS, age);
    ExFigure figure =
        make_figure(find_sprite(scene, type->sprite),
                    (ExVector){at.x, at.y - 4 * BOUNCE_HEIGHT * hop * (1 - hop)}, 0, luck >> 8, luck);

    figure.opacity = (uint8_t)(UINT8_MAX * presence);
    add_shadow(scene->frame, at, EX_TILE_PIXELS / 2.0, 0.5 * presence);
    ex_frame_add_figure(scene->frame, &figure);
    if (impact && to_ms(age) < ex_sprite_get_duration_ms(impact)) {
        figure = make_figure(impact, at, to_ms(age), 0, luck);
        figure.stratum = 1;
        ex_frame_add_figure(scene->frame, &figure);
    }
}

static void add_falls(const Scene *scene, const ExDanger *danger, const ExHazardType *type)
{
    for (guint i = 0; i < danger->falls->len; i++) {
        const ExFall fall = g_array_index(danger->falls, ExFall, i);
        const ExPoint tile = {fall.x, fall.y};
        const uint32_t luck = ex_hash_tile(fall.lands, fall.x, fall.y);

        if (!shows(scene, tile))
            continue;
        if (scene->moment < fall.lands)
            add_falling(scene, type, ex_tile_get_centre(tile), fall.lands - scene->moment, luck);
        else
            add_fallen(scene, type, ex_tile_get_centre(tile), scene->moment - fall.lands, luck);
    }
}

static void add_swarms(const Scene *scene, const ExDanger *danger, const ExHazardType *type)
{
    const ExSprite *sprite = find_sprite(scene, type->sprite);
    const double since = danger->switched == 0 ? EX_HAZARD_GATHERING_TICKS : scene->moment - danger->switched;
    const float eased = ex_ease_between(0, EX_HAZARD_GATHERING_TICKS, since);
    const uint8_t opacity = (uint8_t)(UINT8_MAX * (danger->hazard.on ? eased : 1 - eased));
    const int64_t tick = (int64_t)scene->moment;
    const double between = scene->moment - (double)tick;

    for (int swarm = 0; opacity > 0 && swarm < danger->hazard.count; swarm++) {
        const ExPoint from = ex_danger_locate_swarm(scene->world, danger, swarm, tick);
        const ExPoint to = ex_danger_locate_swarm(scene->world, danger, swarm, tick + 1);
        const ExVector at = {from.x + (to.x - from.x) * between, from.y + (to.y - from.y) * between};
        ExFigure figure = make_figure(sprite, at, to_ms(scene->moment), 5 * (uint32_t)swarm, (uint32_t)swarm);

        figure.stratum = 1;
        figure.opacity = opacity;
        if (shows(scene, ex_tile_at(at)))
            ex_frame_add_figure(scene->frame, &figure);
    }
}

void ex_effects_add(ExFrame *frame, const ExWorld *world, double moment, bool all_loop)
{
    const ExPlace *place = world->place;
    const Scene scene = {frame, world, moment, ex_rect_grow(ex_camera_get_tiles(&frame->camera), OVERHANG)};

    for (guint i = 0; i < place->animations->len; i++) {
        const ExShowing *showing = g_ptr_array_index(place->animations, i);

        if (showing->animation.sprite && shows(&scene, showing->animation.at))
            add_animation(&scene, showing, all_loop);
    }
    for (guint i = 0; i < place->hazards->len; i++) {
        const ExDanger *danger = g_ptr_array_index(place->hazards, i);
        const ExHazardType *type = ex_danger_get_type(world, danger);

        if (ex_rect_is_empty(ex_rect_intersect(danger->hazard.area, scene.tiles)))
            continue;
        if (type->kind == EX_HAZARD_SWARM)
            add_swarms(&scene, danger, type);
        else
            add_falls(&scene, danger, type);
    }
}
