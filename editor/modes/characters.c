/* Placing, selecting, moving, turning and deleting characters. */
#include "base/limits.h"
#include "modes/crowds.h"
#include "modes/selection.h"
#include "render/scene.h"

#include <math.h>

#define HOVER_COLOR UINT32_C(0xffffffc0)

/* With more in the mission than this, a selection moves only when it is dropped. */
enum {
    MOST_REPLACED_LIVE = 20000
};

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

static const ExCharacterType *find_type(const ExEditor *editor, const char *id)
{
    return ex_campaign_find(editor->campaign, &ex_character_type_record, id, NULL);
}

/* Why someone cannot be put on a tile, or NULL. Those who are @leaving are in nobody's way. */
static const char *find_objection(ExEditor *editor, const ExCharacterType *type, ExPoint at, bool leaving)
{
    const ExCharacter *occupant = ex_place_get_occupant(ex_editor_get_world(editor)->place, at);
    /* From the margin, it must be able to walk in. */
    const ExPoint ground = ex_map_clamp_to_area(editor->terrain->map, at);

    if (!type)
        return _("Choose a character in the palette first");
    if (ex_point_distance_squared(at, ground) > 1)
        return _("That is off the map");
    if (ex_terrain_is_solid(editor->terrain, ground))
        return _("Something solid is in the way");
    if (!ex_can_stand(editor->terrain, ex_mobility_of(type), ground))
        return type->needs_water ? _("It needs water") : _("The water is too deep there");
    if (occupant && !(leaving && ex_selection_has(editor, ex_character_get_placement(occupant))))
        return _("Someone is standing there already");
    return NULL;
}

static void place(ExEditor *editor, ExGesture *gesture)
{
    const ExCharacterOptions *options = editor->current->options;
    const ExPoint at = gesture->now.tile;
    const char *objection = find_objection(editor, find_type(editor, editor->current->choice), at, false);
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);
    g_autoptr(GError) error = NULL;

    if (objection && ex_point_equal(at, gesture->previous.tile))
        ex_editor_tell(editor, objection);
    if (objection)
        return;

    placement->type = g_strdup(editor->current->choice);
    placement->team = g_strdup(options->team);
    if (options->facing * FACINGS_A_WAY != EX_FACING_SOUTH)
        placement->facing = options->facing * FACINGS_A_WAY;
    placement->x = at.x;
    placement->y = at.y;
    const int32_t id = ex_edit_place(editor->document, editor->chapter, placement, &error);
    ex_editor_report(editor, error);
    if (id != 0) {
        ex_selection_clear(editor);
        ex_selection_toggle(editor, id);
    }
}

static void preview_place(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    const ExCharacterOptions *options = editor->current->options;
    const ExCharacterType *type = find_type(editor, editor->current->choice);
    const ExSprite *sprite =
        type ? ex_campaign_find(editor->campaign, &ex_sprite_record, type->stand, NULL) : NULL;

    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    if (gesture || !sprite)
        return;
    if (find_objection(editor, type, pointer->tile, false)) {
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

/* Someone who is being dragged, and where from. */
typedef struct {
    int32_t id;
    const ExCharacterType *type;
    ExRect area;
} Mover;

typedef struct {
    GArray *movers;
    ExPoint by;
    bool is_deferred; /* it is shown as outlines, and carried out on release */
} Move;

static void move_free(gpointer data)
{
    g_array_unref(((Move *)data)->movers);
    g_free(data);
}

/* Selects whoever is under the pointer, unless they are selected already. Returns whether anyone is there. */
static bool select_under(ExEditor *editor, const ExPointer *pointer)
{
    const int32_t id = ex_selection_pick(editor, pointer);
    const bool adding = pointer->modifiers & GDK_SHIFT_MASK;

    if (id != 0 && !adding && !ex_selection_has(editor, id))
        ex_selection_clear(editor);
    if (id != 0 && (adding || !ex_selection_has(editor, id)))
        ex_selection_toggle(editor, id);
    return id != 0;
}

/* A press on someone starts to move the selection; without state, the gesture is a box. */
static void grab(ExEditor *editor, ExGesture *gesture)
{
    if (ex_crowds_grab_handle(editor, gesture) || !select_under(editor, &gesture->start))
        return;

    bool is_deferred = ex_editor_get_world(editor)->place->characters->len > MOST_REPLACED_LIVE;
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    GArray *movers = g_array_new(FALSE, FALSE, sizeof(Mover));
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        is_deferred |= ex_placement_is_crowd(placement);
        g_array_append_vals(movers,
                            &(Mover){placement->id, find_type(editor, placement->type),
                                     ex_selection_get_shown_area(editor, placement)},
                            1);
    }
    gesture->state = g_memdup2(&(Move){movers, .is_deferred = is_deferred}, sizeof(Move));
    gesture->free_state = move_free;
}

static ExRect find_destination(const Mover *mover, ExPoint by)
{
    return (ExRect){mover->area.x + by.x, mover->area.y + by.y, mover->area.width, mover->area.height};
}

/* Whether a crowd fits is left until it is dropped. */
static bool can_move(ExEditor *editor, const Mover *mover, ExPoint by)
{
    const ExRect area = find_destination(mover, by);

    if (area.width > 1 || area.height > 1)
        return ex_rect_covers(ex_map_get_area(editor->terrain->map), area);
    return !find_objection(editor, mover->type, (ExPoint){area.x, area.y}, true);
}

static void carry_out(ExEditor *editor, const Move *move)
{
    for (guint i = 0; i < move->movers->len; i++) {
        const Mover *mover = &g_array_index(move->movers, Mover, i);
        g_autofree char *address = ex_address_of_placement(editor->chapter, mover->id);

        ex_edit_set_int(editor->document, address, "x", mover->area.x + move->by.x, NULL);
        ex_edit_set_int(editor->document, address, "y", mover->area.y + move->by.y, NULL);
    }
}

/* The selection keeps its formation, and waits at the last place where all of it could stand. */
static void drag_selection(ExEditor *editor, ExGesture *gesture)
{
    Move *move = gesture->state;
    const ExPoint by = {gesture->now.tile.x - gesture->start.tile.x,
                        gesture->now.tile.y - gesture->start.tile.y};

    if (ex_point_equal(gesture->now.tile, gesture->previous.tile))
        return;
    for (guint i = 0; i < move->movers->len; i++) {
        if (!can_move(editor, &g_array_index(move->movers, Mover, i), by))
            return;
    }
    move->by = by;
    if (!move->is_deferred)
        carry_out(editor, move);
}

static void drop_selection(ExEditor *editor, const Move *move)
{
    g_autoptr(GError) error = NULL;

    if (!move->is_deferred || ex_point_equal(move->by, (ExPoint){0}))
        return;
    for (guint i = 0; !error && i < move->movers->len; i++) {
        const Mover *mover = &g_array_index(move->movers, Mover, i);
        const ExPlacement *placement = ex_mission_find_placement(ex_editor_get_mission(editor), mover->id);

        if (ex_placement_is_crowd(placement))
            ex_crowds_check_room(editor, placement, find_destination(mover, move->by), &error);
    }
    ex_editor_report(editor, error);
    if (!error)
        carry_out(editor, move);
}

static void close_box(ExEditor *editor, const ExGesture *gesture)
{
    if (!(gesture->start.modifiers & GDK_SHIFT_MASK))
        ex_selection_clear(editor);

    g_autoptr(GPtrArray) boxed =
        ex_scene_pick_box(ex_editor_get_world(editor), 0, gesture->start.at, gesture->now.at);
    ex_selection_add(editor, boxed);
}

static void drag_select(ExEditor *editor, ExGesture *gesture)
{
    if (ex_crowds_own_gesture(gesture))
        ex_crowds_drag(editor, gesture);
    else if (gesture->state)
        drag_selection(editor, gesture);
}

static void release_select(ExEditor *editor, ExGesture *gesture)
{
    if (ex_crowds_own_gesture(gesture))
        ex_crowds_release(editor, gesture);
    else if (gesture->state)
        drop_selection(editor, gesture->state);
    else
        close_box(editor, gesture);
}

static void preview_move(const Move *move, ExFrame *frame)
{
    for (guint i = 0; move->is_deferred && i < move->movers->len; i++)
        ex_preview_tiles(frame, find_destination(&g_array_index(move->movers, Mover, i), move->by));
}

static void preview_hover(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    const ExCharacter *character = ex_scene_pick(ex_editor_get_world(editor), 0, pointer->at);
    const ExVector radii = {EX_TILE_PIXELS / 2.0, EX_TILE_PIXELS / 4.0};

    if (character)
        ex_frame_add_ellipse(frame, EX_LAYER_GROUND,
                             ex_scene_locate(ex_editor_get_world(editor), character, 0), radii, 2,
                             HOVER_COLOR);
}

static void preview_select(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                           const ExGesture *gesture, ExFrame *frame)
{
    if (!gesture)
        preview_hover(editor, tool, pointer, gesture, frame);
    else if (ex_crowds_own_gesture(gesture))
        ex_crowds_preview(editor, tool, pointer, gesture, frame);
    else if (gesture->state)
        preview_move(gesture->state, frame);
    else
        ex_scene_add_selection_box(frame, gesture->start.at, pointer->at);
}

static void face_towards(ExEditor *editor, const ExPointer *pointer)
{
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    g_autofree ExRect *areas = g_new(ExRect, placements->len);

    /* The world that says where they are shown does not outlast the first edit. */
    for (guint i = 0; i < placements->len; i++)
        areas[i] = ex_selection_get_shown_area(editor, g_ptr_array_index(placements, i));

    ex_document_begin(editor->document, _("Face"));
    for (guint i = 0; i < placements->len; i++) {
        const double east = pointer->tile.x - (areas[i].x + (areas[i].width - 1) / 2.0);
        const double south = pointer->tile.y - (areas[i].y + (areas[i].height - 1) / 2.0);
        const long way = (lround(atan2(east, -south) / (2 * G_PI) * EX_WAYS) + EX_WAYS) % EX_WAYS;
        g_autofree char *address = ex_address_of_placement(
            editor->chapter, ((const ExPlacement *)g_ptr_array_index(placements, i))->id);

        if (east != 0 || south != 0)
            ex_edit_set_int(editor->document, address, "facing", way * FACINGS_A_WAY, NULL);
    }
    ex_document_end(editor->document);
}

static void begin_facing(ExEditor *editor, ExGesture *gesture)
{
    if (!select_under(editor, &gesture->start))
        face_towards(editor, &gesture->start);
}

static void face(ExEditor *editor, ExGesture *gesture)
{
    if (!ex_point_equal(gesture->now.tile, gesture->previous.tile))
        face_towards(editor, &gesture->now);
}

static void erase(ExEditor *editor, ExGesture *gesture)
{
    const int32_t id = ex_selection_pick(editor, &gesture->now);
    g_autofree char *address = ex_address_of_placement(editor->chapter, id);

    if (id != 0)
        ex_document_remove(editor->document, address, NULL);
}

static void reveal(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);

    ex_selection_clear(editor);
    ex_selection_toggle(editor, (int32_t)g_ascii_strtoll(parts[3], NULL, 10));
}

static const ExTool tools[] = {
    {N_("Place Character"), "ex-place-symbolic", 'p', N_("Click to place one, or drag to place a row."),
     "team facing", .drag = place, .preview = preview_place},
    {N_("Place Crowd"), "ex-crowd-symbolic", 'c',
     N_("Drag out an area to fill. Drag a corner of the selected crowd to resize it."),
     "team density count mix", .press = ex_crowds_press, .drag = ex_crowds_drag, .release = ex_crowds_release,
     .preview = ex_crowds_preview, .find_overruled = ex_crowds_find_overruled},
    {N_("Select and Move"), "ex-select-symbolic", 's',
     N_("Click or drag a box to select; Shift adds. Drag to move, right-click to face, Delete to remove."),
     "", .press = grab, .drag = drag_select, .release = release_select, .preview = preview_select,
     .ignores_palette = true},
    {N_("Face"), "ex-face-symbolic", 'f',
     N_("Drag from a character, or click, to turn the selection that way."), "", .press = begin_facing,
     .drag = face, .preview = preview_hover, .ignores_palette = true},
    {N_("Delete Characters"), "ex-erase-symbolic", 'e', N_("Click or drag over characters to remove them."),
     "", .drag = erase, .preview = preview_hover, .ignores_palette = true},
};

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
    .secondary = face_towards,
    .show = ex_selection_draw,
    .reveal = reveal,
    .draw = ex_crowds_draw,
};
