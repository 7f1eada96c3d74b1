/* Placing, turning and deleting characters. */
#include "modes/characters.h"
#include "document/cast.h"

#include "base/limits.h"
#include "document/placements.h"
#include "modes/crowds.h"
#include "modes/moving.h"
#include "modes/riding.h"
#include "modes/selection.h"

#include <math.h>

static const ExChoice ways[] = {
    {"north", N_("North")},
    {"north_east", N_("North-east")},
    {"east", N_("East")},
    {"south_east", N_("South-east")},
    {"south", N_("South")},
    {"south_west", N_("South-west")},
    {"west", N_("West")},
    {"north_west", N_("North-west")},
    {0},
};

enum {
    FACINGS_A_WAY = EX_FACINGS / EX_WAYS
};

static const ExField option_fields[] = {
    EX_REF(ExCharacterOptions, team, N_("Team"), .to = &ex_team_record, .optional = true,
           .help = N_("Without one, the type’s affiliation picks it.")),
    EX_REF(ExCharacterOptions, cast, N_("Cast member"), .to = &ex_cast_member_record,
           .help = N_("The next click places this member, or moves whoever plays it.")),
    EX_ENUM(ExCharacterOptions, facing, N_("Facing"), .choices = ways,
            .fallback = EX_FACING_SOUTH / FACINGS_A_WAY),
    EX_INT(ExCharacterOptions, density, N_("Density"), .min = 1, .max = 100, .fallback = 50,
           .unit = EX_UNIT_PERCENT,
           .help = N_("How much of the room in the area a crowd takes, unless it has a count.")),
    EX_INT(ExCharacterOptions, count, N_("Count"), .min = 1, .max = EX_MAX_CHARACTERS, .optional = true,
           .help = N_("Without one, the density decides.")),
    EX_LIST(ExCharacterOptions, mix, N_("Mixed with"), .to = &ex_share_record),
};

static const ExRecord options_record =
    EX_RECORD(ExCharacterOptions, "character_options", option_fields, N_("Character options"));

static const ExCastMember *find_member(const ExEditor *editor)
{
    const ExCharacterOptions *options = editor->current->options;

    return ex_campaign_find(editor->campaign, &ex_cast_member_record, options->cast, NULL);
}

static const ExCharacterType *find_type(const ExEditor *editor)
{
    const ExCastMember *member = find_member(editor);

    return ex_campaign_find(
        editor->campaign, &ex_character_type_record,
        member && member->character_type ? member->character_type : editor->current->choice, NULL);
}

static void place(ExEditor *editor, ExGesture *gesture)
{
    const ExCharacterOptions *options = editor->current->options;
    const ExPoint at = gesture->now.tile;
    const char *objection = ex_moving_find_objection(editor, find_type(editor), at);
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);
    g_autoptr(GError) error = NULL;

    if (objection && ex_point_equal(at, gesture->previous.tile))
        ex_editor_tell(editor, objection);
    if (objection)
        return;

    placement->type = g_strdup(editor->current->choice);
    placement->team = g_strdup(options->team);
    placement->facing = options->facing * FACINGS_A_WAY;
    placement->x = at.x;
    placement->y = at.y;
    const int32_t id =
        find_member(editor)
            ? ex_edit_place_member(editor->document, editor->chapter, options->cast, placement, &error)
            : ex_edit_place(editor->document, editor->chapter, placement, &error);
    ex_editor_report(editor, error);
    if (id != 0)
        ex_selection_take_one(editor, id);
}

/* A member is placed once. */
static void finish_placing(ExEditor *editor, ExGesture *gesture)
{
    if (find_member(editor) && ex_cast_find_player(ex_editor_get_mission(editor), find_member(editor)->id))
        ex_editor_set_option(editor, "cast", &(ExValue){.kind = EX_VALUE_NULL});
}

static void preview_place(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    const ExCharacterOptions *options = editor->current->options;
    const ExCharacterType *type = find_type(editor);
    const ExSprite *sprite =
        type ? ex_campaign_find(editor->campaign, &ex_sprite_record, type->stand, NULL) : NULL;

    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    if (gesture || !sprite)
        return;
    if (ex_moving_find_objection(editor, type, pointer->tile)) {
        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, ex_rect_of_point(pointer->tile), EX_REFUSED_COLOR);
        return;
    }

    const ExTeam *team = options->team
                             ? ex_campaign_find(editor->campaign, &ex_team_record, options->team, NULL)
                             : ex_campaign_find_team(editor->campaign, type->affiliation);
    ex_frame_add_figure(frame,
                        &(ExFigure){.sprite = sprite,
                                    .at = ex_tile_get_centre(pointer->tile),
                                    .row = ex_sprite_get_row(sprite, 0, options->facing * FACINGS_A_WAY),
                                    .team = team ? team->color : 0xffffff,
                                    .opacity = EX_GHOST_OPACITY});
}

typedef struct {
    ExEditor *editor;
    ExPoint tile;
} Aim;

static bool turn(ExPlacement *placement, gpointer data, GError **error)
{
    const Aim *aim = data;
    const ExRect area = ex_selection_get_shown_area(aim->editor, placement);
    const double east = aim->tile.x - (area.x + (area.width - 1) / 2.0);
    const double south = aim->tile.y - (area.y + (area.height - 1) / 2.0);
    const long way = (lround(atan2(east, -south) / (2 * G_PI) * EX_WAYS) + EX_WAYS) % EX_WAYS;

    if (east != 0 || south != 0)
        placement->facing = (int32_t)way * FACINGS_A_WAY;
    return true;
}

void ex_characters_face_towards(ExEditor *editor, const ExPointer *pointer)
{
    if (editor->selection->len == 0 || !ex_editor_may_edit(editor, &ex_characters_mode))
        return;
    /* Translators: a verb: to turn some way. */
    ex_document_begin(editor->document, _("Face"));
    ex_edit_placements(editor->document, editor->chapter, editor->selection, turn,
                       &(Aim){editor, pointer->tile}, NULL);
    ex_document_end(editor->document);
}

static void begin_facing(ExEditor *editor, ExGesture *gesture)
{
    if (!ex_moving_select_under(editor, &gesture->start))
        ex_characters_face_towards(editor, &gesture->start);
}

static void face(ExEditor *editor, ExGesture *gesture)
{
    if (editor->selection->len <= EX_MOST_DRAGGED_LIVE &&
        !ex_point_equal(gesture->now.tile, gesture->previous.tile))
        ex_characters_face_towards(editor, &gesture->now);
}

static void finish_facing(ExEditor *editor, ExGesture *gesture)
{
    if (editor->selection->len > EX_MOST_DRAGGED_LIVE &&
        !ex_point_equal(gesture->now.tile, gesture->start.tile))
        ex_characters_face_towards(editor, &gesture->now);
}

static void erase(ExEditor *editor, ExGesture *gesture)
{
    const int32_t id = ex_selection_pick(editor, &gesture->now);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof id);

    g_array_append_val(ids, id);
    if (id != 0)
        ex_editor_delete_placements(editor, ids);
}

static void reveal(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);

    ex_selection_take_one(editor, (int32_t)g_ascii_strtoll(parts[3], NULL, 10));
}

static const ExTool tools[] = {
    {N_("Place Character"), "ex-place-symbolic", 'p', N_("Click to place one, or drag to place a row."),
     "team facing cast", .drag = place, .release = finish_placing, .preview = preview_place},
    {N_("Place Crowd"), "ex-crowd-symbolic", 'c',
     N_("Drag out an area to fill. Drag a corner of the selected crowd to resize it."),
     "team density count mix", .press = ex_crowds_press, .drag = ex_crowds_drag, .release = ex_crowds_release,
     .preview = ex_crowds_preview, .find_overruled = ex_crowds_find_overruled},
    {N_("Select and Move"), "ex-select-symbolic", 's',
     N_("Click or drag a box to select; Shift adds. Drag to move, right-click to face, Delete to remove."),
     "", .press = ex_moving_press, .drag = ex_moving_drag, .release = ex_moving_release,
     .preview = ex_moving_preview, .ignores_palette = true},
    {N_("Face"), "ex-face-symbolic", 'f',
     N_("Drag from a character, or click, to turn the selection that way."), "", .press = begin_facing,
     .drag = face, .release = finish_facing, .preview = ex_moving_preview_hover, .ignores_palette = true},
    {N_("Ride and Carry"), "ex-ride-symbolic", 'r',
     N_("Drag a rider or a load on to whoever is to carry it. Drag it off again to set it down."), "",
     .press = ex_riding_press, .release = ex_riding_release, .preview = ex_riding_preview,
     .ignores_palette = true},
    {N_("Delete Characters"), "ex-erase-symbolic", 'e', N_("Click or drag over characters to remove them."),
     "", .drag = erase, .preview = ex_moving_preview_hover, .ignores_palette = true},
};

void ex_characters_take_member(ExEditor *editor, const char *member)
{
    g_autoptr(ExValue) id = ex_value_new_text(member);

    ex_editor_set_mode(editor, &ex_characters_mode);
    ex_editor_set_tool(editor, &tools[0]);
    ex_editor_set_option(editor, "cast", id);
}

const ExMode ex_characters_mode = {
    .label = N_("Characters"),
    .icon = "ex-characters-symbolic",
    .shortcut = "4",
    .lists = "characters",
    .palette = &ex_character_type_record,
    .first_choice = "israelite",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .points_by_pixel = true,
    .selects_characters = true,
    .secondary = ex_characters_face_towards,
    .show = ex_selection_draw,
    .reveal = reveal,
    .draw = ex_crowds_draw,
};
