#include "render/scene.h"

#include "render/appearance.h"
#include "render/gait.h"
#include "render/indicators.h"
#include "render/multitude.h"
#include "render/towering.h"
#include "sim/carrying.h"
#include "sim/shroud.h"

#include <math.h>
#include <string.h>

enum {
    /* How far, in tiles, something out of view can reach into it. */
    OVERHANG = EX_TOWERING_TILES,
    /* Nothing stands quite on the centre of its tile, or the map would look like a chessboard. */
    FEATURE_SCATTER = 7,
    NO_TEAM_COLOR = 0xffffff,
    VANISHING_TICKS = EX_TICKS_A_SECOND / 2,
};

/* The more characters a place has, the sooner they are drawn plainly as the camera draws back. Those in view
 * do not decide it, or the look would change as they come and go. Sizes are in view pixels. */
enum {
    DOT_PIXELS = 4,
    LEAST_SQUARE_PIXELS = 3,
    MOST_DOTS = 2000,
    THRONG = 8000,
    THRONG_SHADOW_TILE_PIXELS = 20,
    THRONG_SPRITE_TILE_PIXELS = 10,
};

static ExVector scatter(ExVector centre, uint32_t luck, int reach)
{
    const uint32_t span = 2 * (uint32_t)reach + 1;

    return (ExVector){centre.x + (double)((luck >> 8) % span) - reach,
                      centre.y + (double)((luck >> 20) % span) - reach};
}

static ExRect tiles_in_reach(const ExFrame *frame)
{
    return ex_rect_intersect(ex_rect_grow(ex_camera_get_tiles(&frame->camera), OVERHANG),
                             ex_map_get_extent(frame->terrain->map));
}

static ExFigure feature_figure(const ExSprite *sprite, ExPoint tile, int64_t time_ms)
{
    const uint32_t luck = ex_hash_tile(1, tile.x, tile.y);

    return (ExFigure){
        .sprite = sprite,
        .at = scatter(ex_tile_get_centre(tile), luck, FEATURE_SCATTER),
        .row = sprite ? ex_sprite_get_row(sprite, luck & 0xff, EX_FACING_SOUTH) : 0,
        .frame = sprite ? ex_sprite_get_frame(sprite, time_ms, luck) : 0,
        .team = NO_TEAM_COLOR,
        .opacity = UINT8_MAX,
    };
}

ExFigure ex_scene_get_feature_figure(const ExCampaign *campaign, const ExFeature *feature, ExPoint tile)
{
    return feature_figure(ex_campaign_find(campaign, &ex_sprite_record, feature->sprite, NULL), tile, 0);
}

void ex_scene_add_features(ExFrame *frame)
{
    const ExTerrain *terrain = frame->terrain;
    const ExRect tiles = tiles_in_reach(frame);
    const ExSprite *sprites[UINT8_MAX + 1] = {NULL};

    if (ex_camera_is_far(&frame->camera))
        return;
    for (guint i = 1; i <= UINT8_MAX; i++)
        sprites[i] = terrain->features[i] ? ex_campaign_find(terrain->campaign, &ex_sprite_record,
                                                             terrain->features[i]->sprite, NULL)
                                          : NULL;

    EX_FOREACH_TILE (tile, tiles) {
        const uint8_t feature = ex_terrain_get_feature_index(terrain, tile);

        if (feature != EX_NO_FEATURE) {
            ExFigure figure = feature_figure(sprites[feature], tile, frame->time_ms);

            figure.sunk = ex_appearance_get_wading(terrain, ex_tile_get_centre(tile)) / 2;
            ex_frame_add_figure(frame, &figure);
        }
    }
}

ExVector ex_scene_locate(const ExWorld *world, const ExCharacter *character, double moment)
{
    const ExCharacter *carrier =
        character->activity == EX_CARRIED ? ex_carrying_get_partner(world, character) : character;

    return ex_gait_get_pose(ex_world_get_type(world, carrier), carrier, moment).feet;
}

typedef enum {
    PEOPLE_ALONE,
    ALL_BUT_CORPSES,
    EVERYTHING,
} Contents;

typedef struct {
    ExFrame *frame;
    const ExWorld *world;
    double moment;
    const GByteArray *marks;
    Contents contents;
    bool is_shadowless;
    bool is_far;
    GArray *indicators;
    ExCharacterVisit visit;
} Scene;

static bool is_marked(const Scene *scene, const ExCharacter *character)
{
    return ex_is_marked(scene->marks, ex_place_get_slot(scene->world->place, character));
}

static void visit_if_seen(const ExCharacter *character, gpointer data)
{
    Scene *scene = data;

    if (!ex_shroud_hides(scene->world, ex_character_get_tile(character)) &&
        !ex_conduct_has(ex_world_get_conduct(scene->world, character), EX_CONDITION_INVISIBLE))
        scene->visit(character, scene);
}

/* Visits those in an area, whether they hold its tiles or are aloft. */
static void foreach_in(const ExPlace *place, ExRect area, ExCharacterVisit visit, gpointer data)
{
    ex_place_foreach_in(place, area, visit, data);
    for (guint i = 0; i < place->aloft->len; i++) {
        const ExCharacter *character = ex_place_get_character(place, g_array_index(place->aloft, guint, i));

        if (ex_rect_contains(area, ex_character_get_tile(character)))
            visit(character, data);
    }
}

/* Visits those in reach of the view who can be seen. */
static void foreach_seen(Scene *scene, ExCharacterVisit visit)
{
    scene->visit = visit;
    foreach_in(scene->world->place, tiles_in_reach(scene->frame), visit_if_seen, scene);
}

static void add_figure(const Scene *scene, ExFigure figure)
{
    figure.is_shadowless |= scene->is_shadowless;
    ex_frame_add_figure(scene->frame, &figure);
}

static void add_character(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;
    ExFigure figure;
    ExFigure torch;

    if (!ex_appearance_of_character(scene->world, character, scene->moment, &figure))
        return;
    add_figure(scene, figure);
    if (ex_conduct_has(ex_world_get_conduct(scene->world, character), EX_CONDITION_TORCH) &&
        ex_appearance_of_torch(scene->world, character, &figure, scene->moment, &torch))
        add_figure(scene, torch);
    if (scene->marks)
        ex_indicators_note(scene->indicators, scene->world, character, &figure, is_marked(scene, character));
}

static bool is_in_view(const Scene *scene, ExRect tiles, ExPoint at)
{
    return ex_rect_contains(tiles, at) && !ex_shroud_hides(scene->world, at);
}

static void add_things(const Scene *scene)
{
    const ExPlace *place = scene->world->place;
    const ExRect tiles = tiles_in_reach(scene->frame);
    ExFigure figure;

    for (guint i = 0; i < place->corpses->len; i++) {
        const ExCorpse *corpse = &g_array_index(place->corpses, ExCorpse, i);
        const double presence =
            scene->contents == EVERYTHING ? 1 : 1 - MAX(scene->moment - corpse->tick, 0) / VANISHING_TICKS;

        if (presence > 0 && is_in_view(scene, tiles, (ExPoint){corpse->x, corpse->y}) &&
            ex_appearance_of_corpse(scene->world, corpse, scene->moment, &figure)) {
            figure.opacity = (uint8_t)(figure.opacity * presence);
            add_figure(scene, figure);
        }
    }
    for (guint i = 0; i < place->piles->len; i++) {
        const ExPile *pile = g_ptr_array_index(place->piles, i);

        if (is_in_view(scene, tiles, (ExPoint){pile->x, pile->y}))
            add_figure(scene, ex_appearance_of_pile(scene->world, pile, scene->moment));
    }
    for (guint i = 0; i < place->projectiles->len; i++) {
        const ExProjectile *projectile = &g_array_index(place->projectiles, ExProjectile, i);
        const ExPoint at =
            ex_line_get_tile((ExPoint){projectile->from_x, projectile->from_y},
                             (ExPoint){projectile->aim_x, projectile->aim_y}, projectile->passed);

        if (is_in_view(scene, tiles, at))
            add_figure(scene, ex_appearance_of_projectile(scene->world, projectile, scene->moment));
    }
}

static void add_sprites(Scene scene)
{
    g_autoptr(GArray) indicators = ex_indicators_new();

    scene.indicators = indicators;
    if (scene.contents != PEOPLE_ALONE)
        add_things(&scene);
    foreach_seen(&scene, add_character);
    ex_indicators_add(scene.frame, indicators);
}

static void add_square(ExFrame *frame, ExVector at, int view_pixels, uint32_t color)
{
    const double reach = view_pixels / 2.0 / frame->camera.zoom;

    ex_frame_fill_box(frame, EX_LAYER_GROUND, (ExVector){at.x - reach, at.y - reach},
                      (ExVector){at.x + reach, at.y + reach}, ex_rgba(color, UINT8_MAX));
}

static void add_halo(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;

    if (is_marked(scene, character))
        add_square(scene->frame, ex_scene_locate(scene->world, character, scene->moment), 2 * DOT_PIXELS,
                   ex_team_get_color(ex_world_get_team(scene->world, character), true));
}

static void add_dot(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;

    add_square(scene->frame, ex_scene_locate(scene->world, character, scene->moment), DOT_PIXELS,
               ex_team_get_color(ex_world_get_team(scene->world, character), false));
}

/* All halos lie under all dots, so that none hides a neighbour. */
static void add_dots(Scene *scene)
{
    foreach_seen(scene, add_halo);
    foreach_seen(scene, add_dot);
}

static void add_multitude(const Scene *scene)
{
    ExFrame *frame = scene->frame;
    const ExRect tiles = tiles_in_reach(frame);

    ex_veil_clear(&frame->veil);
    if (!ex_rect_is_empty(tiles))
        frame->veil = ex_multitude_survey(scene->world, scene->moment, scene->marks, tiles,
                                          LEAST_SQUARE_PIXELS / frame->camera.zoom);
}

static void add_if_left_out(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;
    ExFigure figure;

    if ((scene->is_far ||
         !ex_rect_contains(tiles_in_reach(scene->frame), ex_character_get_tile(character))) &&
        ex_appearance_of_character(scene->world, character, scene->moment, &figure)) {
        figure.stratum = (int8_t)(scene->is_far ? 1 : figure.stratum);
        add_figure(scene, figure);
    }
}

static void add_everyone(ExFrame *frame, const ExWorld *world, double moment, const GByteArray *marks,
                         Contents contents)
{
    const guint count = world->place->characters->len;
    const double tile_pixels = frame->camera.zoom * EX_TILE_PIXELS;
    const bool is_far =
        ex_camera_is_far(&frame->camera) || (count > THRONG && tile_pixels < THRONG_SPRITE_TILE_PIXELS);
    Scene scene = {
        frame,           world,    moment,
        marks,           contents, .is_shadowless = count > THRONG && tile_pixels < THRONG_SHADOW_TILE_PIXELS,
        .is_far = is_far};

    if (!is_far)
        add_sprites(scene);
    else if (count <= MOST_DOTS)
        add_dots(&scene);
    else
        add_multitude(&scene);
    ex_towering_foreach(world, add_if_left_out, &scene);
}

void ex_scene_add_characters(ExFrame *frame, const ExWorld *world, double moment, const GByteArray *marks)
{
    add_everyone(frame, world, moment, marks, EVERYTHING);
}

void ex_scene_add_without_corpses(ExFrame *frame, const ExWorld *world, double moment,
                                  const GByteArray *marks)
{
    add_everyone(frame, world, moment, marks, ALL_BUT_CORPSES);
}

void ex_scene_add_people(ExFrame *frame, const ExWorld *world, double moment, const GByteArray *marks)
{
    add_everyone(frame, world, moment, marks, PEOPLE_ALONE);
}

bool ex_scene_mark(GByteArray *marks, const ExWorld *world, const ExCharacter *character)
{
    const guint slot = ex_place_get_slot(world->place, character);
    const guint length = marks->len;

    if (ex_is_marked(marks, slot))
        return false;
    if (slot >= length) {
        g_byte_array_set_size(marks, slot + 1);
        memset(marks->data + length, 0, slot - length);
    }
    marks->data[slot] = true;
    return true;
}

typedef struct {
    const ExWorld *world;
    double moment;
    ExVector from, to;
    GPtrArray *found;
} Picking;

static bool touches(const Picking *picking, ExVector feet, ExBody body)
{
    return feet.x + body.half_width >= picking->from.x && feet.x - body.half_width <= picking->to.x &&
           feet.y + EX_BODY_DEPTH >= picking->from.y && feet.y - body.height <= picking->to.y;
}

/* A load is part of its carrier, though a rider is not. */
static void pick_if_touched(const ExCharacter *character, gpointer data)
{
    const Picking *picking = data;
    const ExWorld *world = picking->world;
    ExFigure figure = {.at = ex_scene_locate(world, character, picking->moment)};

    if (!ex_character_holds_tile(character) &&
        (!ex_carrying_get_mover(world, (ExCharacter *)character) ||
         !ex_appearance_of_character(world, character, picking->moment, &figure)))
        return;
    if (touches(picking, ex_figure_get_feet(&figure), ex_appearance_get_body(world, character)) &&
        !ex_shroud_hides(world, ex_character_get_tile(character)))
        g_ptr_array_add(picking->found, (gpointer)character);
}

GPtrArray *ex_scene_pick_box(const ExWorld *world, double moment, ExVector from, ExVector to)
{
    Picking picking = {world,
                       moment,
                       {MIN(from.x, to.x), MIN(from.y, to.y)},
                       {MAX(from.x, to.x), MAX(from.y, to.y)},
                       g_ptr_array_new()};

    foreach_in(world->place, ex_rect_grow(ex_rect_between(ex_tile_at(from), ex_tile_at(to)), OVERHANG),
               pick_if_touched, &picking);
    return picking.found;
}

const ExCharacter *ex_scene_pick(const ExWorld *world, double moment, ExVector point)
{
    g_autoptr(GPtrArray) found = ex_scene_pick_box(world, moment, point, point);
    const ExCharacter *front = NULL;

    for (guint i = 0; i < found->len; i++) {
        const ExCharacter *character = g_ptr_array_index(found, i);

        /* Those who are aloft come last, and so win a tie with their carriers. */
        if (!front || character->activity == EX_FLYING ||
            ex_scene_locate(world, character, moment).y >= ex_scene_locate(world, front, moment).y)
            front = character;
    }
    return front;
}

const ExPile *ex_scene_pick_pile(const ExWorld *world, ExVector point)
{
    const GPtrArray *piles = world->place->piles;
    const Picking picking = {.from = point, .to = point};

    for (guint i = piles->len; i-- > 0;) {
        const ExPile *pile = g_ptr_array_index(piles, i);
        const ExPoint at = {pile->x, pile->y};

        if (touches(&picking, ex_tile_get_centre(at), (ExBody){EX_BODY_HALF_WIDTH, EX_TILE_PIXELS / 2}) &&
            !ex_shroud_hides(world, at))
            return pile;
    }
    return NULL;
}

void ex_scene_add_selection_box(ExFrame *frame, ExVector from, ExVector to)
{
    ex_frame_fill_box(frame, EX_LAYER_TOP, from, to, ex_rgba(0xffffff, 0x20));
    ex_frame_outline_box(frame, EX_LAYER_TOP, from, to, 1, EX_OPAQUE_WHITE);
}
