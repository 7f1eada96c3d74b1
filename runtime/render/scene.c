#include "render/scene.h"

#include "render/gait.h"
#include "render/multitude.h"
#include "sim/shroud.h"

#include <math.h>
#include <string.h>

enum {
    /* How far, in tiles, something out of view can reach into it. */
    OVERHANG = 5,
    /* Nothing stands quite on the centre of its tile, or the map would look like a chessboard. */
    FEATURE_SCATTER = 7,
    /* A body, in pixels from the feet. */
    BODY_HALF_WIDTH = 14,
    BODY_HEIGHT = 44,
    BODY_DEPTH = 10, /* enough to cover the centre of its tile, wherever it stands */
    WAIST_HEIGHT = 18,
    SHOULDER_HEIGHT = 29,
    SELECTION_CORNER = 7,
    NO_TEAM_COLOR = 0xffffff,
};

/* The more characters a place has, the sooner they are drawn plainly as the camera draws back. Those in view
 * do not decide it, or the look would change as they come and go. Sizes are in view pixels. */
enum {
    DOT_PIXELS = 4,
    LEAST_SQUARE_PIXELS = 3,
    MOST_DOTS = 2000,
    MOST_CORNERED = 200, /* of those who are marked and in view */
    THRONG = 8000,
    THRONG_SHADOW_TILE_PIXELS = 20,
    THRONG_SPRITE_TILE_PIXELS = 10,
};

/* The share of a sprite's height that stays above water, however deep. */
#define HEAD_ROOM 0.35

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

/* The depth of the water at a point, in units of elevation. It changes smoothly from tile to tile. */
static double sound(const ExTerrain *terrain, ExVector point)
{
    const ExVector tiles = {point.x / EX_TILE_PIXELS - 0.5, point.y / EX_TILE_PIXELS - 0.5};
    const ExPoint first = {(int)floor(tiles.x), (int)floor(tiles.y)};
    double depth = 0;

    /* A wall of water has no shallows at its foot. */
    if (ex_terrain_is_parted(terrain, ex_map_clamp(terrain->map, ex_tile_at(point))))
        return 0;
    for (int corner = 0; corner < 4; corner++) {
        const ExPoint tile = {first.x + corner % 2, first.y + corner / 2};
        const int elevation = (int)ex_terrain_get_tile(terrain, ex_map_clamp(terrain->map, tile)).elevation;

        /* High banks and deeps count for no more than low ones, or the last step in would be a plunge. */
        depth += CLAMP(-elevation, -2, -2 * EX_WATER_ELEVATION) * (1 - fabs(tiles.x - tile.x)) *
                 (1 - fabs(tiles.y - tile.y));
    }
    return MAX(depth, 0);
}

/* How many pixels of something are under water, up to @most. */
static uint8_t sinking(const ExTerrain *terrain, ExVector feet, double most)
{
    const double pixels = sound(terrain, feet) * WAIST_HEIGHT / -EX_WATER_ELEVATION;

    return (uint8_t)CLAMP(most, 0, pixels);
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
    for (guint i = 1; i <= UINT8_MAX; i++)
        sprites[i] = terrain->features[i] ? ex_campaign_find(terrain->campaign, &ex_sprite_record,
                                                             terrain->features[i]->sprite, NULL)
                                          : NULL;

    EX_FOREACH_TILE (tile, tiles) {
        const uint8_t feature = ex_terrain_get_feature_index(terrain, tile);

        if (feature != EX_NO_FEATURE) {
            ExFigure figure = feature_figure(sprites[feature], tile, frame->time_ms);

            figure.sunk = sinking(terrain, ex_tile_get_centre(tile), WAIST_HEIGHT) / 2;
            ex_frame_add_figure(frame, &figure);
        }
    }
}

ExVector ex_scene_locate(const ExWorld *world, const ExCharacter *character, double moment)
{
    return ex_gait_get_pose(ex_world_get_type(world, character), character, moment).feet;
}

typedef struct {
    ExFrame *frame;
    const ExWorld *world;
    double moment;
    const GByteArray *marks;
    const ExSprite **sprites; /* standing, then walking, for each of the world's types */
    bool is_shadowless;
    GArray *marked; /* ExVector: the feet of those in view */
    ExCharacterVisit visit;
} Scene;

static bool is_marked(const Scene *scene, const ExCharacter *character)
{
    return ex_is_marked(scene->marks, ex_place_get_slot(scene->world->place, character));
}

static void visit_if_seen(const ExCharacter *character, gpointer data)
{
    Scene *scene = data;

    if (!ex_shroud_hides(scene->world, ex_character_get_tile(character)))
        scene->visit(character, scene);
}

/* Visits those in reach of the view whom the shroud does not hide. */
static void foreach_seen(Scene *scene, ExCharacterVisit visit)
{
    scene->visit = visit;
    ex_place_foreach_in(scene->world->place, tiles_in_reach(scene->frame),
                        ex_shroud_is_on(scene->world) ? visit_if_seen : visit, scene);
}

/* Whatever floats rides on the surface, and a swimmer sinks to its shoulders. */
static double find_draught(const ExCharacterType *type, const ExSprite *standing)
{
    if (type->floats || type->needs_water || !standing)
        return 0;
    return MIN(type->swims ? SHOULDER_HEIGHT : WAIST_HEIGHT,
               (1 - HEAD_ROOM) * standing->anchor.y / standing->scale);
}

static void add_character(const ExCharacter *character, gpointer data)
{
    const Scene *scene = data;
    const ExCharacterType *type = ex_world_get_type(scene->world, character);
    const ExPose pose = ex_gait_get_pose(type, character, scene->moment);
    const ExSprite *const *sprites = &scene->sprites[2 * character->type];
    const ExSprite *sprite = sprites[pose.is_walking];
    const ExTeam *team = ex_world_get_team(scene->world, character);

    ex_frame_add_figure(scene->frame,
                        &(ExFigure){
                            .sprite = sprite,
                            .at = pose.feet,
                            .row = sprite ? ex_sprite_get_row(sprite, pose.luck & 0xff, pose.facing) : 0,
                            .frame = sprite ? ex_gait_get_frame(&pose, sprite, scene->moment) : 0,
                            .team = team ? team->color : NO_TEAM_COLOR,
                            .sunk = sinking(scene->frame->terrain, pose.feet, find_draught(type, sprites[0])),
                            .opacity = UINT8_MAX,
                            .is_shadowless = scene->is_shadowless,
                        });
    if (is_marked(scene, character))
        g_array_append_val(scene->marked, pose.feet);
}

/* The corners of a white square round a body. */
static void add_corners(ExFrame *frame, ExVector feet)
{
    const double width = frame->camera.zoom >= 1 ? 2 : 1;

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

/* The corners of many would be a thicket, so they stand in rings instead. */
static void add_marks(ExFrame *frame, const GArray *marked)
{
    if (marked->len > MOST_CORNERED) {
        g_array_append_vals(frame->rings, marked->data, marked->len);
        return;
    }
    for (guint i = 0; i < marked->len; i++)
        add_corners(frame, g_array_index(marked, ExVector, i));
}

static void add_sprites(Scene scene)
{
    const ExWorld *world = scene.world;
    g_autofree const ExSprite **sprites = g_new0(const ExSprite *, 2 * world->resolved_types->len);
    g_autoptr(GArray) marked = g_array_new(FALSE, FALSE, sizeof(ExVector));

    for (guint i = 0; i < world->resolved_types->len; i++) {
        const ExCharacterType *type = g_ptr_array_index(world->resolved_types, i);

        sprites[2 * i] = ex_campaign_find(world->campaign, &ex_sprite_record, type->stand, NULL);
        sprites[2 * i + 1] =
            ex_campaign_find(world->campaign, &ex_sprite_record, type->walk ? type->walk : type->stand, NULL);
    }
    scene.sprites = sprites;
    scene.marked = marked;
    foreach_seen(&scene, add_character);
    add_marks(scene.frame, marked);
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

void ex_scene_add_characters(ExFrame *frame, const ExWorld *world, double moment, const GByteArray *marks)
{
    const guint count = world->place->characters->len;
    const double tile_pixels = frame->camera.zoom * EX_TILE_PIXELS;
    const bool is_far =
        ex_camera_is_far(&frame->camera) || (count > THRONG && tile_pixels < THRONG_SPRITE_TILE_PIXELS);
    Scene scene = {frame, world, moment, marks,
                   .is_shadowless = count > THRONG && tile_pixels < THRONG_SHADOW_TILE_PIXELS};

    if (!is_far)
        add_sprites(scene);
    else if (count <= MOST_DOTS)
        add_dots(&scene);
    else
        add_multitude(&scene);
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

static void pick_if_touched(const ExCharacter *character, gpointer data)
{
    const Picking *picking = data;
    const ExVector feet = ex_scene_locate(picking->world, character, picking->moment);

    if (feet.x + BODY_HALF_WIDTH >= picking->from.x && feet.x - BODY_HALF_WIDTH <= picking->to.x &&
        feet.y + BODY_DEPTH >= picking->from.y && feet.y - BODY_HEIGHT <= picking->to.y &&
        !ex_shroud_hides(picking->world, ex_character_get_tile(character)))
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

        if (!front || ex_scene_locate(world, character, moment).y > ex_scene_locate(world, front, moment).y)
            front = character;
    }
    return front;
}

void ex_scene_add_selection_box(ExFrame *frame, ExVector from, ExVector to)
{
    ex_frame_fill_box(frame, EX_LAYER_TOP, from, to, ex_rgba(0xffffff, 0x20));
    ex_frame_outline_box(frame, EX_LAYER_TOP, from, to, 1, EX_OPAQUE_WHITE);
}
