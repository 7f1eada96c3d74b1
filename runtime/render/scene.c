#include "render/scene.h"

#include <math.h>

enum {
    /* How far, in tiles, something out of view can reach into it. */
    OVERHANG = 5,
    /* Nothing stands quite on the centre of its tile, or the map would look like a chessboard. */
    FEATURE_SCATTER = 7,
    CHARACTER_SCATTER = 7,
    /* A body, in pixels from the feet. */
    BODY_HALF_WIDTH = 14,
    BODY_HEIGHT = 44,
    BODY_DEPTH = 7,
    WAIST_HEIGHT = 18,
    SELECTION_CORNER = 7,
    DOT_PIXELS = 4,
    NO_TEAM_COLOR = 0xffffff,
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

/* How deep something stands in water. */
static uint8_t sinking(const ExTerrain *terrain, ExPoint tile)
{
    const int elevation = (int)ex_terrain_get_tile(terrain, ex_map_clamp(terrain->map, tile)).elevation;

    return (uint8_t)CLAMP(elevation * WAIST_HEIGHT / EX_WATER_ELEVATION, 0, WAIST_HEIGHT);
}

static ExFigure feature_figure(const ExSprite *sprite, ExPoint tile, int64_t time_ms)
{
    const uint32_t luck = ex_hash_tile(1, tile.x, tile.y);

    return (ExFigure){
        .sprite = sprite,
        .at = scatter(ex_tile_get_centre(tile), luck, FEATURE_SCATTER),
        .row = sprite ? ex_sprite_get_row(sprite, luck & 0xff, EX_FACING_SOUTH) : 0,
        .frame = sprite ? (int)((time_ms / sprite->frame_ms + luck) % sprite->frames) : 0,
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
    for (guint i = 1; i <= terrain->map->features->len; i++)
        sprites[i] = terrain->features[i] ? ex_campaign_find(terrain->campaign, &ex_sprite_record,
                                                             terrain->features[i]->sprite, NULL)
                                          : NULL;

    EX_FOREACH_TILE (tile, tiles) {
        const uint8_t feature = ex_terrain_get_feature_index(terrain, tile);

        if (feature != EX_NO_FEATURE) {
            ExFigure figure = feature_figure(sprites[feature], tile, frame->time_ms);

            figure.sunk = sinking(terrain, tile) / 2;
            ex_frame_add_figure(frame, &figure);
        }
    }
}

static uint32_t luck_of(const ExCharacter *character)
{
    return (uint32_t)ex_hash_mix(0, (uint64_t)character->id);
}

/* How much of its last step it has still to go, from 1 to 0. */
static double step_left(const ExCharacter *character, double moment)
{
    if (moment >= character->step_end || character->step_end <= character->step_start)
        return 0;
    return MIN((character->step_end - moment) / (character->step_end - character->step_start), 1);
}

ExVector ex_scene_locate(const ExCharacter *character, double moment)
{
    const ExVector end =
        scatter(ex_tile_get_centre(ex_character_get_tile(character)), luck_of(character), CHARACTER_SCATTER);
    const ExPoint way = ex_point_step((ExPoint){0}, character->step_way);
    const double behind = step_left(character, moment) * EX_TILE_PIXELS;

    return (ExVector){end.x - way.x * behind, end.y - way.y * behind};
}

typedef struct {
    ExFrame *frame;
    const ExWorld *world;
    double moment;
    const ExSprite **sprites; /* standing, then walking, for each of the world's types */
} Scene;

static uint32_t team_color(const ExWorld *world, const ExCharacter *character)
{
    const ExTeam *team = ex_world_get_team(world, character);

    return team ? team->color : NO_TEAM_COLOR;
}

static void add_character(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;
    /* The last moment of a step belongs to it, so that no standing frame flickers between two. */
    const bool walking = character->step_end > 0 && scene->moment <= character->step_end;
    const ExSprite *sprite = scene->sprites[2 * character->type + walking];
    const ExVector at = ex_scene_locate(character, scene->moment);
    const uint32_t luck = luck_of(character);
    const int64_t time_ms = (int64_t)(MAX(scene->moment, 0) * 1000 / EX_TICKS_A_SECOND) + (luck >> 16);

    ex_frame_add_figure(scene->frame,
                        &(ExFigure){
                            .sprite = sprite,
                            .at = at,
                            .row = sprite ? ex_sprite_get_row(sprite, luck & 0xff, character->facing) : 0,
                            .frame = sprite ? (int)(time_ms / sprite->frame_ms % sprite->frames) : 0,
                            .team = team_color(scene->world, character),
                            .sunk = sinking(scene->frame->terrain, ex_tile_at(at)),
                            .opacity = UINT8_MAX,
                        });
}

static void add_dot(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;
    const ExVector at = ex_scene_locate(character, scene->moment);
    const double reach = DOT_PIXELS / 2.0 / scene->frame->camera.zoom;

    ex_frame_fill_box(scene->frame, EX_LAYER_GROUND, (ExVector){at.x - reach, at.y - reach},
                      (ExVector){at.x + reach, at.y + reach},
                      ex_rgba(team_color(scene->world, character), UINT8_MAX));
}

void ex_scene_add_characters(ExFrame *frame, const ExWorld *world, double moment)
{
    g_autofree const ExSprite **sprites = g_new0(const ExSprite *, 2 * world->resolved_types->len);
    Scene scene = {frame, world, moment, sprites};

    for (guint i = 0; i < world->resolved_types->len; i++) {
        const ExCharacterType *type = g_ptr_array_index(world->resolved_types, i);

        sprites[2 * i] = ex_campaign_find(world->campaign, &ex_sprite_record, type->stand, NULL);
        sprites[2 * i + 1] =
            ex_campaign_find(world->campaign, &ex_sprite_record, type->walk ? type->walk : type->stand, NULL);
    }
    ex_place_foreach_in(world->place, tiles_in_reach(frame),
                        ex_camera_is_far(&frame->camera) ? add_dot : add_character, &scene);
}

typedef struct {
    const ExWorld *world;
    double moment;
    ExVector from, to;
    GPtrArray *found;
} Picking;

static void pick_if_touched(const ExCharacter *character, gpointer data)
{
    const Picking *picking = data;
    const ExVector feet = ex_scene_locate(character, picking->moment);

    if (feet.x + BODY_HALF_WIDTH >= picking->from.x && feet.x - BODY_HALF_WIDTH <= picking->to.x &&
        feet.y + BODY_DEPTH >= picking->from.y && feet.y - BODY_HEIGHT <= picking->to.y)
        g_ptr_array_add(picking->found, (gpointer)character);
}

GPtrArray *ex_scene_pick_box(const ExWorld *world, double moment, ExVector from, ExVector to)
{
    Picking picking = {world,
                       moment,
                       {MIN(from.x, to.x), MIN(from.y, to.y)},
                       {MAX(from.x, to.x), MAX(from.y, to.y)},
                       g_ptr_array_new()};

    ex_place_foreach_in(world->place,
                        ex_rect_grow(ex_rect_between(ex_tile_at(from), ex_tile_at(to)), OVERHANG),
                        pick_if_touched, &picking);
    return picking.found;
}

const ExCharacter *ex_scene_pick(const ExWorld *world, double moment, ExVector point)
{
    g_autoptr(GPtrArray) found = ex_scene_pick_box(world, moment, point, point);
    const ExCharacter *front = NULL;

    for (guint i = 0; i < found->len; i++) {
        const ExCharacter *character = g_ptr_array_index(found, i);

        if (!front || ex_scene_locate(character, moment).y > ex_scene_locate(front, moment).y)
            front = character;
    }
    return front;
}

void ex_scene_add_selection(ExFrame *frame, const ExCharacter *character, double moment)
{
    const ExVector feet = ex_scene_locate(character, moment);
    const double width = frame->camera.zoom >= 1 ? 2 : 1;

    if (!ex_rect_contains(tiles_in_reach(frame), ex_character_get_tile(character)))
        return;
    if (ex_camera_is_far(&frame->camera)) {
        const double reach = DOT_PIXELS / frame->camera.zoom;

        ex_frame_outline_box(frame, EX_LAYER_TOP, (ExVector){feet.x - reach, feet.y - reach},
                             (ExVector){feet.x + reach, feet.y + reach}, 1, EX_OPAQUE_WHITE);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2 ? 1 : -1;
        const int down = corner / 2 ? 1 : -1;
        const ExVector at = {feet.x + right * (BODY_HALF_WIDTH + 1),
                             feet.y + (down > 0 ? BODY_DEPTH : -BODY_HEIGHT - 2)};

        for (int pass = 0; pass < 2; pass++) {
            const uint32_t color = pass == 0 ? ex_rgba(0x000000, 0x50) : EX_OPAQUE_WHITE;

            ex_frame_add_line(frame, EX_LAYER_GROUND, at, (ExVector){at.x - right * SELECTION_CORNER, at.y},
                              width + 2 - 2 * pass, color);
            ex_frame_add_line(frame, EX_LAYER_GROUND, at, (ExVector){at.x, at.y - down * SELECTION_CORNER},
                              width + 2 - 2 * pass, color);
        }
    }
}

void ex_scene_add_selection_box(ExFrame *frame, ExVector from, ExVector to)
{
    ex_frame_fill_box(frame, EX_LAYER_TOP, from, to, ex_rgba(0xffffff, 0x20));
    ex_frame_outline_box(frame, EX_LAYER_TOP, from, to, 1, EX_OPAQUE_WHITE);
}
