/* Placing, selecting, moving, turning and deleting characters. */
#include "modes/selection.h"
#include "render/scene.h"

#include <math.h>

#define HOVER_COLOR UINT32_C(0xffffffc0)

typedef struct {
    ExNode node;
    char *team;
    int32_t facing;
} Options;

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
    EX_REF(Options, team, N_("Team"), .to = &ex_team_record, .optional = true,
           .help = N_("Without one, the type’s affiliation picks it.")),
    EX_ENUM(Options, facing, N_("Facing"), .choices = ways, .fallback = EX_FACING_SOUTH / FACINGS_A_WAY),
};

static const ExRecord options_record =
    EX_RECORD(Options, "character_options", option_fields, N_("Character options"));

static const ExCharacterType *find_type(const ExEditor *editor, const char *id)
{
    return ex_campaign_find(editor->campaign, &ex_character_type_record, id, NULL);
}

/* Why someone cannot be put on a tile, or NULL. Those who are @leaving are in nobody's way. */
static const char *find_objection(ExEditor *editor, const ExCharacterType *type, ExPoint at, bool leaving)
{
    const ExCharacter *occupant = ex_place_get_occupant(ex_editor_get_world(editor)->place, at);

    if (!type)
        return _("Choose a character in the palette first");
    if (!ex_rect_contains(ex_map_get_area(editor->terrain->map), at))
        return _("That is off the map");
    if (ex_terrain_is_solid(editor->terrain, at))
        return _("Something solid is in the way");
    if (!ex_can_stand(editor->terrain, ex_mobility_of(type), at))
        return _("The water is too deep there");
    if (occupant && !(leaving && ex_selection_has(editor, ex_character_get_placement(occupant))))
        return _("Someone is standing there already");
    return NULL;
}

static void place(ExEditor *editor, ExGesture *gesture)
{
    const Options *options = editor->current->options;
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
    const Options *options = editor->current->options;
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
    if (!select_under(editor, &gesture->start))
        return;

    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    GArray *movers = g_array_new(FALSE, FALSE, sizeof(Mover));
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        g_array_append_vals(movers,
                            &(Mover){placement->id, find_type(editor, placement->type),
                                     ex_selection_get_shown_area(editor, placement)},
                            1);
    }
    gesture->state = movers;
    gesture->free_state = (GDestroyNotify)g_array_unref;
}

static bool can_move(ExEditor *editor, const Mover *mover, ExPoint by)
{
    const ExRect area = {mover->area.x + by.x, mover->area.y + by.y, mover->area.width, mover->area.height};

    if (area.width > 1 || area.height > 1)
        return ex_rect_covers(ex_map_get_area(editor->terrain->map), area);
    return !find_objection(editor, mover->type, (ExPoint){area.x, area.y}, true);
}

/* The selection keeps its formation, and waits at the last place where all of it could stand. */
static void move(ExEditor *editor, ExGesture *gesture)
{
    const GArray *movers = gesture->state;
    const ExPoint by = {gesture->now.tile.x - gesture->start.tile.x,
                        gesture->now.tile.y - gesture->start.tile.y};

    if (!movers || ex_point_equal(gesture->now.tile, gesture->previous.tile))
        return;
    for (guint i = 0; i < movers->len; i++) {
        if (!can_move(editor, &g_array_index(movers, Mover, i), by))
            return;
    }
    for (guint i = 0; i < movers->len; i++) {
        const Mover *mover = &g_array_index(movers, Mover, i);
        g_autofree char *address = ex_address_of_placement(editor->chapter, mover->id);

        ex_edit_set_int(editor->document, address, "x", mover->area.x + by.x, NULL);
        ex_edit_set_int(editor->document, address, "y", mover->area.y + by.y, NULL);
    }
}

static void close_box(ExEditor *editor, ExGesture *gesture)
{
    if (gesture->state)
        return;
    if (!(gesture->start.modifiers & GDK_SHIFT_MASK))
        ex_selection_clear(editor);

    g_autoptr(GPtrArray) boxed =
        ex_scene_pick_box(ex_editor_get_world(editor), 0, gesture->start.at, gesture->now.at);
    ex_selection_add(editor, boxed);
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
    if (gesture && !gesture->state)
        ex_scene_add_selection_box(frame, gesture->start.at, pointer->at);
    else
        preview_hover(editor, tool, pointer, gesture, frame);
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

static const ExTool tools[] = {
    {N_("Place Character"), "ex-place-symbolic", 'p', N_("Click to place one, or drag to place a row."),
     "team facing", .drag = place, .preview = preview_place},
    {N_("Select and Move"), "ex-select-symbolic", 's',
     N_("Click or drag a box to select; Shift adds. Drag to move, right-click to face, Delete to remove."),
     "", .press = grab, .drag = move, .release = close_box, .preview = preview_select,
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
    .palette = &ex_character_type_record,
    .first_choice = "israelite",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .secondary = face_towards,
};
