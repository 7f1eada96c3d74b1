#include "panels/type-scene.h"

#include "base/limits.h"
#include "content/action.h"
#include "content/sound.h"
#include "content/weapon.h"

#include <math.h>
#include <string.h>

enum {
    PATCH_RADIUS = 2, /* tiles */
    FLIGHT_PIXELS = 128,
    FLIGHT_FRAME_MS = 40,
    FLIGHT_SLOWING = 4, /* or it would be too quick to see */
    USUAL_SPEED = 80,
    NO_TEAM_COLOR = 0xffffff,
    ANCHOR_ARM = 7,
};

#define GRID_COLOR UINT32_C(0x00000022)
#define TILE_COLOR UINT32_C(0x1c71d8c0)
#define ANCHOR_COLOR UINT32_C(0xe01b24ff)

typedef struct {
    const ExCampaign *campaign;
    GArray *looks;
} Gathering;

static void look_clear(gpointer data)
{
    ExLook *look = data;

    g_free(look->label);
    g_free(look->sprite);
    g_free(look->picture);
}

static void add_look(GArray *looks, const char *label, const char *sprite, const char *picture)
{
    g_array_append_vals(looks, &(ExLook){g_strdup(label), g_strdup(sprite), g_strdup(picture)}, 1);
}

/* The sprites of a character's actions go by the names of those. */
static char *name_look(const ExCampaign *campaign, const ExTextUse *use)
{
    const char *item = strrchr(use->address, '/');
    const ExType *action = item ? ex_campaign_find(campaign, &ex_action_record, item + 1, NULL) : NULL;

    if (!action)
        return g_strdup(_(use->field->label));
    if (g_str_equal(use->field->key, "sprite"))
        return g_strdup(ex_type_get_label(action));
    /* Translators: an action and one of its sprites, as in “Carry (Sprite at rest)”. */
    return g_strdup_printf(_("%s (%s)"), ex_type_get_label(action), _(use->field->label));
}

static void gather_sprite(const ExTextUse *use, gpointer data)
{
    const Gathering *gathering = data;
    g_autofree char *label = use->field->to == &ex_sprite_record ? name_look(gathering->campaign, use) : NULL;

    if (label)
        add_look(gathering->looks, label, use->text, NULL);
}

static void gather_picture(const ExTextUse *use, gpointer looks)
{
    if (use->field->kind == &ex_kind_path)
        add_look(looks, _(use->field->label), NULL, use->text);
}

/* An action is shown as each character performs it, and a team on each of them that wears its colour. */
static void gather_characters(const ExCampaign *campaign, const ExRecord *record, const ExType *type,
                              GArray *looks)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_character_type_record);

    for (guint i = 0; i < ids->len; i++) {
        const ExCharacterType *character =
            ex_campaign_find(campaign, &ex_character_type_record, g_ptr_array_index(ids, i), NULL);
        const ExSprite *stand = ex_campaign_find(campaign, &ex_sprite_record, character->stand, NULL);

        if (record == &ex_team_record && stand && stand->mask)
            add_look(looks, ex_type_get_label(&character->type), stand->id, NULL);
        for (guint a = 0; record == &ex_action_record && a < character->actions->len; a++) {
            const ExAbility *ability = g_ptr_array_index(character->actions, a);

            if (ability->sprite && g_str_equal(ability->action, type->id))
                add_look(looks, ex_type_get_label(&character->type), ability->sprite, NULL);
        }
    }
}

GArray *ex_type_list_looks(const ExCampaign *campaign, const ExRecord *record, const ExType *type)
{
    GArray *looks = g_array_new(FALSE, FALSE, sizeof(ExLook));

    g_array_set_clear_func(looks, look_clear);
    if (record == &ex_sprite_record || record == &ex_ground_record)
        add_look(looks, _(record->label), record == &ex_sprite_record ? type->id : NULL, NULL);
    gather_characters(campaign, record, type, looks);
    ex_record_foreach_text(record, type, gather_sprite, &(Gathering){campaign, looks});
    if (record != &ex_sound_record && record != &ex_music_record)
        ex_record_foreach_text(record, type, gather_picture, looks);
    return looks;
}

ExTypeScene ex_type_scene_make(const ExCampaign *campaign, const ExRecord *record, const ExType *type,
                               const ExLook *look)
{
    const ExCharacterType *character =
        record == &ex_character_type_record ? (const ExCharacterType *)type : NULL;
    const ExSprite *sprite = ex_campaign_find(campaign, &ex_sprite_record, look->sprite, NULL);
    const ExTeam *team = character ? ex_campaign_find_team(campaign, character->affiliation) : NULL;
    ExTypeScene scene = {.picture = look->picture, .frames = 1, .frame_ms = 1};

    if (record == &ex_team_record)
        team = (const ExTeam *)type;
    scene.likeness = (ExLikeness){sprite,
                                  0,
                                  EX_FACING_SOUTH,
                                  0,
                                  team ? team->color : NO_TEAM_COLOR,
                                  !character || !character->shadowless};
    if (sprite) {
        const int speed = character && character->speed > 0 ? character->speed : USUAL_SPEED;

        scene.frames = sprite->frames;
        scene.frame_ms =
            sprite->stride > 0 ? 1000 * sprite->stride / speed / sprite->frames : sprite->frame_ms;
    }
    if (type && record == &ex_weapon_record) {
        scene.flies = true;
        scene.likeness.facing = EX_FACINGS / 4;
        scene.frame_ms = FLIGHT_FRAME_MS;
        scene.frames =
            FLIGHT_PIXELS * FLIGHT_SLOWING * 1000 / ((const ExWeapon *)type)->speed / FLIGHT_FRAME_MS;
    } else if (type && record == &ex_ground_record && !look->picture) {
        scene.ground = (const ExGround *)type;
        scene.frames = scene.ground->frames;
        scene.frame_ms = scene.ground->frame_ms;
    }
    return scene;
}

int ex_type_scene_get_frame_ms(const ExTypeScene *scene)
{
    const ExSprite *sprite = scene->likeness.sprite;
    const guint frame = scene->likeness.frame % (guint)scene->frames;
    const bool is_timed = sprite && !scene->flies && sprite->stride == 0 && frame < sprite->frame_times->len;

    return is_timed ? (int)g_array_index(sprite->frame_times, int64_t, frame) : scene->frame_ms;
}

static ExRect square(int radius)
{
    return (ExRect){-radius, -radius, 2 * radius, 2 * radius};
}

ExRect ex_type_scene_measure(const ExTypeScene *scene, ExEasel *easel)
{
    ExLikeness first = scene->likeness;

    if (scene->picture)
        return ex_easel_measure_picture(easel, scene->picture);
    if (scene->ground)
        return square((PATCH_RADIUS + 1) * EX_TILE_PIXELS);
    /* The view keeps still while it moves and turns. */
    first.frame = first.variant = 0;
    first.facing = EX_FACING_SOUTH;
    return ex_rect_union(ex_easel_measure(easel, &first),
                         square(scene->flies ? FLIGHT_PIXELS / 2 : EX_TILE_PIXELS / 2));
}

static void paint_patch(const ExTypeScene *scene, ExEasel *easel, cairo_t *cairo)
{
    const ExRect tiles = ex_rect_grow(ex_rect_of_point((ExPoint){0}), PATCH_RADIUS);

    EX_FOREACH_TILE (at, tiles) {
        if (ABS(at.x) + ABS(at.y) < 2 * PATCH_RADIUS)
            ex_easel_paint_ground(easel, cairo, scene->ground, scene->likeness.frame, at);
    }
}

static void paint_tiles(cairo_t *cairo)
{
    ExVector near, far;

    cairo_clip_extents(cairo, &near.x, &near.y, &far.x, &far.y);
    ex_cairo_draw_grid(cairo, ex_rect_between(ex_tile_at(near), ex_tile_at(far)), GRID_COLOR);
    ex_cairo_draw_grid(cairo, ex_rect_of_point((ExPoint){0}), TILE_COLOR);
}

static void mark_anchor(cairo_t *cairo, ExVector at)
{
    cairo_matrix_t matrix;

    cairo_get_matrix(cairo, &matrix);
    cairo_translate(cairo, at.x, at.y);
    cairo_scale(cairo, 1 / matrix.xx, 1 / matrix.yy);
    cairo_rectangle(cairo, -ANCHOR_ARM, -1, 2 * ANCHOR_ARM, 2);
    cairo_rectangle(cairo, -1, -ANCHOR_ARM, 2, 2 * ANCHOR_ARM);
    ex_cairo_set_color(cairo, UINT32_MAX);
    cairo_stroke_preserve(cairo);
    ex_cairo_set_color(cairo, ANCHOR_COLOR);
    cairo_fill(cairo);
}

void ex_type_scene_paint(const ExTypeScene *scene, ExEasel *easel, cairo_t *cairo)
{
    const ExVector centre = ex_tile_get_centre((ExPoint){0});
    const double angle = 2 * G_PI * scene->likeness.facing / EX_FACINGS;
    const double flown =
        scene->flies
            ? FLIGHT_PIXELS * ((double)(scene->likeness.frame % (guint)scene->frames) / scene->frames - 0.5)
            : 0;

    ex_easel_paint_backdrop(easel, cairo, scene->ground);
    if (scene->picture) {
        ex_easel_paint_picture(easel, cairo, scene->picture);
        return;
    }
    cairo_save(cairo);
    cairo_translate(cairo, -centre.x, -centre.y);
    if (scene->ground) {
        paint_patch(scene, easel, cairo);
    } else {
        paint_tiles(cairo);
        ex_easel_paint_sprite(easel, cairo, &scene->likeness,
                              (ExVector){centre.x + scene->shift.x + flown * sin(angle),
                                         centre.y + scene->shift.y - flown * cos(angle)});
        mark_anchor(cairo, centre);
    }
    cairo_restore(cairo);
}
