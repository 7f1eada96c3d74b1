/* Stamping tiles from sheets on picture layers. */
#include "modes/pictures.h"

typedef struct {
    ExNode node;
    int32_t size;
} Options;

static const ExField option_fields[] = {EX_BRUSH_SIZE_FIELD(Options, 1)};
static const ExRecord options_record =
    EX_RECORD(Options, "picture_options", option_fields, N_("Picture options"));

enum {
    STAMP,
    RECTANGLE,
    FILL,
    ERASE,
    PICK
};

enum {
    MOST_GHOSTS = 16384 /* with more in view, only their outline is shown */
};

typedef struct {
    char *layer;
    char *sheet;
    ExRect tiles;
    ExTileBlock *block; /* NULL until it is wanted */
} State;

static State *state_of(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_pictures_mode)->own;
}

static void clear_state(void *data)
{
    State *state = data;

    g_free(state->layer);
    g_free(state->sheet);
    ex_tile_block_free(state->block);
}

static void replace_text(char **text, const char *other)
{
    char *copy = g_strdup(other);

    g_free(*text);
    *text = copy;
}

const ExPictureLayer *ex_pictures_get_layer(ExEditor *editor)
{
    const GPtrArray *layers = editor->terrain ? editor->terrain->map->layers : NULL;

    if (!layers || layers->len == 0)
        return NULL;

    const ExPictureLayer *chosen = ex_picture_layers_find(layers, state_of(editor)->layer);
    return chosen ? chosen : g_ptr_array_index(layers, layers->len - 1);
}

void ex_pictures_choose_layer(ExEditor *editor, const char *id)
{
    replace_text(&state_of(editor)->layer, id);
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

static void add_layer(ExEditor *editor)
{
    const GPtrArray *layers = editor->terrain->map->layers;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = NULL;
    bool is_taken = true;

    for (guint number = layers->len + 1; is_taken; number++) {
        g_free(name);
        name = g_strdup_printf(_("Layer %u"), number);
        is_taken = false;
        for (guint i = 0; i < layers->len; i++)
            is_taken |= g_str_equal(ex_picture_layer_get_label(g_ptr_array_index(layers, i)), name);
    }

    g_autofree char *id = ex_edit_add_layer(editor->document, editor->map, name, &error);
    if (id)
        ex_pictures_choose_layer(editor, id);
    ex_editor_report(editor, error);
}

void ex_pictures_add_layer(ExEditor *editor)
{
    ex_editor_settle(editor);
    if (editor->terrain && ex_editor_may_edit(editor, &ex_pictures_mode))
        add_layer(editor);
}

/* NULL if the chosen layer cannot be edited. */
static char *address_layer(ExEditor *editor)
{
    ex_editor_settle(editor);
    return ex_pictures_get_layer(editor) && ex_editor_may_edit(editor, &ex_pictures_mode)
               ? ex_address_of_layer(editor->map, ex_pictures_get_layer(editor)->id)
               : NULL;
}

void ex_pictures_delete_layer(ExEditor *editor)
{
    g_autofree char *address = address_layer(editor);

    if (!address)
        return;
    ex_document_begin(editor->document, _("Delete Layer"));
    ex_document_finish(editor->document, ex_document_remove(editor->document, address, NULL));
}

void ex_pictures_move_layer(ExEditor *editor, int by)
{
    g_autofree char *address = address_layer(editor);
    ExLocation location;

    if (!address || !ex_address_resolve(editor->campaign, address, &location, NULL))
        return;
    replace_text(&state_of(editor)->layer, ex_pictures_get_layer(editor)->id);
    ex_document_move(editor->document, address, (guint)MAX((int)location.index + by, 0), NULL);
}

const ExTileSheet *ex_pictures_get_sheet(ExEditor *editor)
{
    const ExTileSheet *chosen =
        ex_campaign_find(editor->campaign, &ex_tile_sheet_record, state_of(editor)->sheet, NULL);
    g_autoptr(GPtrArray) ids = chosen ? NULL : ex_campaign_list_ids(editor->campaign, &ex_tile_sheet_record);

    return ids && ids->len > 0
               ? ex_campaign_find(editor->campaign, &ex_tile_sheet_record, g_ptr_array_index(ids, 0), NULL)
               : chosen;
}

/* Starts again with the first tile of a sheet, if there is no stamp or one of its sheets has gone. */
static ExTileBlock *get_block(ExEditor *editor)
{
    State *state = state_of(editor);

    for (guint i = 0; state->block && i < state->block->sheets->len; i++) {
        if (!ex_campaign_find(editor->campaign, &ex_tile_sheet_record,
                              g_ptr_array_index(state->block->sheets, i), NULL))
            g_clear_pointer(&state->block, ex_tile_block_free);
    }
    if (!state->block && ex_pictures_get_sheet(editor)) {
        replace_text(&state->sheet, ex_pictures_get_sheet(editor)->id);
        state->tiles = (ExRect){0, 0, 1, 1};
        state->block = ex_tile_block_new_from_sheet(state->sheet, state->tiles);
    }
    return state->block;
}

ExRect ex_pictures_get_tiles(ExEditor *editor)
{
    return get_block(editor) ? state_of(editor)->tiles : (ExRect){0};
}

/* Takes @block. Whoever chooses tiles means to stamp them, and so gets a tool that does. */
static void set_block(ExEditor *editor, ExTileBlock *block, const char *sheet, ExRect tiles)
{
    State *state = state_of(editor);

    replace_text(&state->sheet, sheet);
    state->tiles = tiles;
    ex_tile_block_free(state->block);
    state->block = block;
    if (editor->current->mode == &ex_pictures_mode && editor->current->tool->ignores_palette)
        ex_editor_set_tool(editor, &ex_pictures_mode.tools[STAMP]);
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

void ex_pictures_choose_tiles(ExEditor *editor, const char *sheet, ExRect tiles)
{
    set_block(editor, ex_tile_block_new_from_sheet(sheet, tiles), sheet, tiles);
}

void ex_pictures_flip(ExEditor *editor, ExFlips flips)
{
    if (get_block(editor))
        ex_tile_block_flip(get_block(editor), flips);
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

/* From the chosen layer or, where that is empty, from the highest that shows something. */
static void pick_area(ExEditor *editor, ExRect area)
{
    const GPtrArray *layers = editor->terrain->map->layers;

    area = ex_rect_intersect(area, ex_map_get_area(editor->terrain->map));
    if (layers->len == 0 || ex_rect_is_empty(area))
        return;

    ExTileBlock *block = ex_tile_block_new_from_layer(ex_pictures_get_layer(editor), area);
    for (guint i = layers->len; !block && i-- > 0;) {
        const ExPictureLayer *layer = g_ptr_array_index(layers, i);

        block = layer->visible ? ex_tile_block_new_from_layer(layer, area) : NULL;
    }
    if (block)
        set_block(editor, block, g_ptr_array_index(block->sheets, 0),
                  ex_cell_count(area) == 1 ? (ExRect){block->cells->column, block->cells->row, 1, 1}
                                           : (ExRect){0});
}

static void pick(ExEditor *editor, ExGesture *gesture)
{
    pick_area(editor, ex_rect_between(gesture->start.tile, gesture->now.tile));
}

/* The stamp is held by its middle. */
static ExPoint get_origin(const ExTileBlock *block, ExPoint pointer)
{
    return (ExPoint){pointer.x - (block->width - 1) / 2, pointer.y - (block->height - 1) / 2};
}

static void begin(ExEditor *editor, ExGesture *gesture)
{
    const ExPictureLayer *layer = ex_pictures_get_layer(editor);
    const bool erases = gesture->tool->variant == ERASE;
    g_autofree char *hidden = layer && !layer->visible ? g_strdup_printf(_("The layer “%s” is hidden"),
                                                                         ex_picture_layer_get_label(layer))
                                                       : NULL;

    if (hidden)
        ex_editor_tell(editor, hidden);
    else if (!erases && !get_block(editor))
        ex_editor_tell(editor, _("There is nothing to stamp yet. Import a tile sheet first."));
    else if (!erases && !layer &&
             ex_rect_contains(ex_map_get_area(editor->terrain->map), gesture->start.tile))
        add_layer(editor);
}

static void lay(ExEditor *editor, const ExGesture *gesture, ExRect area, ExPoint origin)
{
    const ExPictureLayer *layer = ex_pictures_get_layer(editor);
    const bool erases = gesture->tool->variant == ERASE;
    const ExLaying laying = {erases ? NULL : get_block(editor), origin, editor->area};
    g_autoptr(GError) error = NULL;

    if (!layer || !layer->visible || (!erases && !laying.block))
        return;
    if (gesture->tool->variant == FILL)
        ex_edit_flood_cells(editor->document, editor->map, layer->id, gesture->now.tile, &laying, &error);
    else
        ex_edit_lay_cells(editor->document, editor->map, layer->id, area, &laying, &error);
    ex_editor_report(editor, error);
}

/* The tiles that a tool covers with the pointer at @at, in a gesture that began at @start, and its origin. */
static ExRect get_reach(ExEditor *editor, const ExTool *tool, ExPoint start, ExPoint at, ExPoint *origin)
{
    const ExTileBlock *block = get_block(editor);
    const ExRect dragged = ex_rect_between(start, at);

    *origin = (ExPoint){dragged.x, dragged.y};
    if (tool->variant == ERASE)
        return ex_brush_get_bounds((ExBrush){((const Options *)editor->current->options)->size, true}, at);
    if (tool->variant != STAMP || !block)
        return dragged;
    *origin = get_origin(block, start);
    return ex_tile_block_get_repeat(block, *origin, at);
}

static void drag(ExEditor *editor, ExGesture *gesture)
{
    g_autoptr(GArray) tiles = ex_line_list_tiles(gesture->previous.tile, gesture->now.tile);
    ExRect laid = {0};
    ExPoint origin;

    for (guint i = 0; i < tiles->len; i++) {
        const ExRect area =
            get_reach(editor, gesture->tool, gesture->start.tile, g_array_index(tiles, ExPoint, i), &origin);

        if (i == 0 || !ex_rect_covers(laid, area))
            lay(editor, gesture, area, origin);
        laid = area;
    }
}

static void finish(ExEditor *editor, ExGesture *gesture)
{
    ExPoint origin;
    const ExRect area = get_reach(editor, gesture->tool,
                                  gesture->tool->variant == FILL ? gesture->now.tile : gesture->start.tile,
                                  gesture->now.tile, &origin);

    lay(editor, gesture, area, origin);
}

static void add_ghosts(ExEditor *editor, ExFrame *frame, ExRect area, ExPoint origin)
{
    const ExTileBlock *block = get_block(editor);
    const ExTileSheet *sheets[EX_MOST_LAYER_SHEETS + 1] = {NULL};

    area = ex_rect_intersect(area, ex_camera_get_tiles(&frame->camera));
    if (!block || ex_cell_count(area) > MOST_GHOSTS)
        return;
    for (guint i = 0; i < block->sheets->len; i++)
        sheets[i + 1] = ex_campaign_find(editor->campaign, &ex_tile_sheet_record,
                                         g_ptr_array_index(block->sheets, i), NULL);
    EX_FOREACH_TILE (at, area) {
        const ExLayerCell cell = ex_tile_block_get_cell(block, origin, at);

        if (sheets[cell.sheet] && (!editor->area || ex_mask_has(editor->area, at)))
            g_array_append_vals(frame->ghost_tiles, &(ExGhostTile){sheets[cell.sheet], at, cell}, 1);
    }
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    ExPoint origin;
    const ExPoint start = gesture && tool->variant != FILL ? gesture->start.tile : pointer->tile;
    const ExRect area = get_reach(editor, tool, start, pointer->tile, &origin);

    ex_preview_tiles(frame, area);
    if (!tool->ignores_palette)
        add_ghosts(editor, frame, area, origin);
}

static bool key(ExEditor *editor, guint keyval)
{
    static const struct {
        guint keyval;
        ExFlips flips;
    } keys[] = {{GDK_KEY_x, EX_FLIP_HORIZONTAL},
                {GDK_KEY_y, EX_FLIP_VERTICAL},
                {GDK_KEY_z, EX_TURN_CLOCKWISE},
                {GDK_KEY_Z, EX_TURN_ANTICLOCKWISE}};

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i].keyval == keyval) {
            ex_pictures_flip(editor, keys[i].flips);
            return true;
        }
    }
    return false;
}

static void reveal(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);

    ex_pictures_choose_layer(editor, parts[3]);
}

static const ExTool tools[] = {
    [STAMP] = {N_("Stamp"), "ex-tile-stamp-symbolic", 's',
               N_("Click or drag to stamp. Right-click, or drag with that button, to pick from the map."), "",
               STAMP, .press = begin, .drag = drag, .preview = preview},
    [RECTANGLE] = {N_("Rectangle"), "ex-rectangle-symbolic", 'r',
                   N_("Drag from corner to corner, to repeat the stamp there."), "", RECTANGLE,
                   .press = begin, .release = finish, .preview = preview},
    [FILL] = {N_("Fill"), "ex-fill-symbolic", 'f',
              N_("Click to repeat the stamp over cells that are joined and alike."), "", FILL, .press = begin,
              .release = finish, .preview = preview},
    [ERASE] = {N_("Erase Tiles"), "ex-erase-symbolic", 'e', N_("Drag to empty cells of the chosen layer."),
               "size", ERASE, .ignores_palette = true, .press = begin, .drag = drag, .preview = preview},
    [PICK] = {N_("Pick"), "ex-pick-symbolic", 'i',
              N_("Click a tile, or drag over a block, to make it the stamp."), "", PICK,
              .ignores_palette = true, .only_looks = true, .release = pick, .preview = preview},
};

const ExMode ex_pictures_mode = {
    .label = N_("Pictures"),
    .icon = "ex-pictures-symbolic",
    .shortcut = "<Shift>p",
    .lists = "layers",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .has_own_inspector = true,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .secondary_tool = &tools[PICK],
    .key = key,
    .reveal = reveal,
};
