/* Placing animations, lights, sounds and hazards. */
#include "render/effects.h"

#include "content/animation.h"
#include "content/hazard.h"
#include "content/weapon.h"
#include "modes/marks.h"
#include "modes/things.h"

#define HAZARD_COLOR UINT32_C(0xc8401ee0)
#define IDLE_HAZARD_COLOR UINT32_C(0x5e5c64c0)
#define SOUND_COLOR UINT32_C(0x1c71d8ff)
#define ANIMATION_COLOR UINT32_C(0xf6d32dff)

enum {
    LABEL_LIFT = 16,
    USUAL_LIGHT_COLOR = 0xffd596,
    USUAL_LIGHT = 6 /* tiles */
};

typedef struct {
    ExNode node;
    int32_t light;
    int32_t radius;
    uint32_t light_color;
    int32_t every_ms;
    int32_t volume;
    int32_t count;
} Options;

static const ExField option_fields[] = {
    EX_INT(Options, light, N_("Light"), .min = 0, .max = EX_WIDEST_LIGHT, .unit = EX_UNIT_TILES,
           .help = N_("How far it shines at night and in darkness.")),
    EX_INT(Options, radius, N_("Light"), .min = 1, .max = EX_WIDEST_LIGHT, .fallback = USUAL_LIGHT,
           .unit = EX_UNIT_TILES),
    EX_COLOR(Options, light_color, N_("Light colour"), .fallback = USUAL_LIGHT_COLOR),
    EX_INT(Options, every_ms, N_("Every"), .min = 0, .max = 3600000, .unit = EX_UNIT_MILLISECONDS,
           .help = N_("It comes at random, so often on average. With 0 it loops.")),
    EX_INT(Options, volume, N_("Volume"), .min = 1, .max = 100, .fallback = 100, .unit = EX_UNIT_PERCENT),
    EX_INT(Options, count, N_("Count"), .min = 1, .max = EX_MOST_HAZARD_COUNT, .fallback = 1,
           .help = N_("How many things fall in each interval, or how many swarms there are.")),
};

static const ExRecord options_record =
    EX_RECORD(Options, "effect_options", option_fields, N_("Effect options"));

static const ExThingKind animations = {"animations", "ex-effects-symbolic"};
static const ExThingKind sounds = {"sounds", "ex-sound-symbolic"};
static const ExThingKind hazards = {"hazards", "ex-hazard-symbolic"};

static void note_sprite(const ExTextUse *use, gpointer taken)
{
    if (use->field->to == &ex_sprite_record)
        g_hash_table_add(taken, (gpointer)use->text);
}

/* Hundreds of sprites are poses of a character, or parts of something else that has a mode. */
static GPtrArray *list_loose_sprites(const ExCampaign *campaign)
{
    const ExRecord *const owners[] = {&ex_character_type_record, &ex_building_type_record, &ex_feature_record,
                                      &ex_item_record, &ex_weapon_record};
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *sprites = ex_campaign_list_ids(campaign, &ex_sprite_record);

    for (size_t o = 0; o < G_N_ELEMENTS(owners); o++) {
        g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, owners[o]);

        for (guint i = 0; i < ids->len; i++)
            ex_record_foreach_text(owners[o],
                                   ex_campaign_find(campaign, owners[o], g_ptr_array_index(ids, i), NULL),
                                   note_sprite, taken);
    }
    for (guint i = sprites->len; i > 0; i--) {
        if (g_hash_table_contains(taken, g_ptr_array_index(sprites, i - 1)))
            g_ptr_array_remove_index(sprites, i - 1);
    }
    return sprites;
}

static void place_animation(ExEditor *editor, ExGesture *gesture)
{
    const Options *options = editor->current->options;
    const bool is_light = gesture->tool->ignores_palette;
    ExAnimation *animation = ex_record_new(&ex_animation_record);

    animation->sprite = is_light ? NULL : g_strdup(editor->current->choice);
    animation->at = gesture->now.tile;
    animation->light = is_light ? options->radius : options->light;
    animation->light_color = options->light_color;
    ex_things_place(editor, &animations, &ex_animation_record, animation, NULL);
    ex_record_free(&ex_animation_record, animation);
}

static void place_sound(ExEditor *editor, ExGesture *gesture)
{
    const Options *options = editor->current->options;
    ExPlacedSound *sound = ex_record_new(&ex_placed_sound_record);

    sound->sound = g_strdup(editor->current->choice);
    sound->every_ms = options->every_ms;
    sound->volume = options->volume;
    if (!(gesture->start.modifiers & GDK_SHIFT_MASK))
        ex_record_set_area(&ex_placed_sound_record, sound, ex_rect_of_point(gesture->now.tile));
    ex_things_place(editor, &sounds, &ex_placed_sound_record, sound, NULL);
    ex_record_free(&ex_placed_sound_record, sound);
}

static void place_hazard(ExEditor *editor, ExGesture *gesture)
{
    ExHazard *hazard = ex_record_new(&ex_hazard_record);

    hazard->type = g_strdup(editor->current->choice);
    hazard->area =
        ex_rect_between(gesture->start.tile, ex_map_clamp_to_area(editor->terrain->map, gesture->now.tile));
    hazard->count = ((const Options *)editor->current->options)->count;
    ex_things_place(editor, &hazards, &ex_hazard_record, hazard, NULL);
    ex_record_free(&ex_hazard_record, hazard);
}

static void ring_light(ExFrame *frame, ExPoint tile, int light, uint32_t color)
{
    if (light > 0)
        ex_mark_ring(frame, ex_tile_get_centre(tile), light, color << 8 | UINT8_MAX);
}

static void ring_sound(ExEditor *editor, ExFrame *frame, ExPoint tile, const char *id)
{
    const ExSound *sound = ex_campaign_find(editor->campaign, &ex_sound_record, id, NULL);

    if (sound)
        ex_mark_ring(frame, ex_tile_get_centre(tile), sound->range, SOUND_COLOR);
}

static void preview_animation(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                              const ExGesture *gesture, ExFrame *frame)
{
    const Options *options = editor->current->options;
    const ExSprite *sprite = tool->ignores_palette ? NULL
                                                   : ex_campaign_find(editor->campaign, &ex_sprite_record,
                                                                      editor->current->choice, NULL);

    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    ring_light(frame, pointer->tile, tool->ignores_palette ? options->radius : options->light,
               options->light_color);
    if (sprite && !gesture)
        ex_frame_add_figure(frame, &(ExFigure){.sprite = sprite,
                                               .at = ex_tile_get_centre(pointer->tile),
                                               .team = EX_NO_TINT,
                                               .opacity = EX_GHOST_OPACITY});
}

static void preview_sound(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    ring_sound(editor, frame, pointer->tile, editor->current->choice);
}

static void preview_hazard(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                           const ExGesture *gesture, ExFrame *frame)
{
    ex_preview_tiles(frame, ex_rect_between(gesture ? gesture->start.tile : pointer->tile, pointer->tile));
}

static void show_hazard(ExEditor *editor, ExFrame *frame, const ExThing *thing)
{
    const ExRect area = thing->area;
    const uint32_t color = ((const ExHazard *)thing->data)->on ? HAZARD_COLOR : IDLE_HAZARD_COLOR;
    const ExVector top = {(area.x + area.width / 2.0) * EX_TILE_PIXELS, (double)area.y * EX_TILE_PIXELS};

    ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, 2, color);
    ex_frame_add_label(frame, &(ExLabel){ex_thing_get_title(editor->campaign, thing), .at = top,
                                         .color = EX_OPAQUE_WHITE, .background = color});
}

/* Sounds and lights have no look of their own, and are marked only in this mode. */
static void mark_spot(ExEditor *editor, ExFrame *frame, const ExThing *thing)
{
    const ExVector centre = ex_tile_get_centre((ExPoint){thing->area.x, thing->area.y});
    const uint32_t color = thing->kind == &sounds ? SOUND_COLOR : ANIMATION_COLOR;
    g_autofree char *text = g_strconcat("♪ ", ex_thing_get_title(editor->campaign, thing), NULL);

    ex_mark_handle(frame, centre, color);
    if (thing->kind == &sounds)
        ex_frame_add_label(frame, &(ExLabel){text, "♪", centre, EX_OPAQUE_WHITE, color, LABEL_LIFT});
}

static void show(ExEditor *editor, ExFrame *frame)
{
    g_autoptr(GArray) things = ex_things_list(editor, &ex_effects_mode);
    const ExRect in_view = ex_camera_get_tiles(&frame->camera);

    ex_effects_add(frame, ex_editor_get_world(editor), (double)frame->time_ms * EX_TICKS_A_SECOND / 1000,
                   true);
    for (guint i = 0; i < things->len; i++) {
        const ExThing *thing = &g_array_index(things, ExThing, i);

        if (ex_rect_is_empty(ex_rect_intersect(thing->area, in_view)))
            continue;
        if (thing->kind == &hazards)
            show_hazard(editor, frame, thing);
        else if (editor->current->mode == &ex_effects_mode)
            mark_spot(editor, frame, thing);
    }
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    ExThing chosen;

    ex_things_draw(editor, frame);
    if (!ex_things_get_chosen(editor, &chosen) || ex_rect_is_empty(chosen.area))
        return;

    const ExPoint tile = {chosen.area.x, chosen.area.y};
    const ExAnimation *animation = chosen.data;
    if (chosen.kind == &sounds)
        ring_sound(editor, frame, tile, ((const ExPlacedSound *)chosen.data)->sound);
    else if (chosen.kind == &animations)
        ring_light(frame, tile, animation->light, animation->light_color);
}

static const ExTool tools[] = {
    {N_("Place Animation"), "ex-effects-symbolic", 'p', N_("Click to place one. F8 sets them moving."),
     "light light_color", .palette = &(const ExPalette){&ex_sprite_record, "campfire", list_loose_sprites},
     .press = place_animation, .preview = preview_animation},
    {N_("Place Light"), "ex-light-symbolic", 'l',
     N_("Click to place a light, which shows at night and in darkness."), "radius light_color",
     .ignores_palette = true, .press = place_animation, .preview = preview_animation},
    {N_("Place Sound"), "ex-sound-symbolic", 'o',
     N_("Click to place one; it is heard within the ring. With Shift, it is heard everywhere."),
     "every_ms volume", .palette = &(const ExPalette){&ex_sound_record, "fire"}, .press = place_sound,
     .preview = preview_sound},
    {N_("Place Hazard"), "ex-hazard-symbolic", 'h', N_("Drag out the area that it is in."), "count",
     .palette = &(const ExPalette){&ex_hazard_type_record, "falling_rocks"}, .release = place_hazard,
     .preview = preview_hazard},
    EX_THINGS_SELECT_TOOL(N_("Click one, and drag to move it. Drag a corner of a hazard to resize it.")),
    EX_THINGS_ERASE_TOOL(N_("Remove Effects")),
};

const ExMode ex_effects_mode = {
    .label = N_("Effects"),
    .icon = "ex-effects-symbolic",
    .shortcut = "<Shift>e",
    .lists = "animations sounds hazards",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .things = (const ExThingKind *const[]){&animations, &sounds, &hazards, NULL},
    .secondary = ex_things_pick_type,
    .show = show,
    .draw = draw,
};
