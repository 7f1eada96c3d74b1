/* Putting items on the map. panels/store.c has those that the player starts with. */
#include "modes/things.h"
#include "render/appearance.h"

#define COUNT_COLOR UINT32_C(0x241f31d0)
#define RING_COLOR UINT32_C(0xf6d32dff)

enum {
    COUNT_LIFT = -12
};

typedef struct {
    ExNode node;
    int32_t count;
} Options;

static const ExField option_fields[] = {
    EX_INT(Options, count, N_("Count"), .min = 1, .max = EX_MOST_ITEMS, .fallback = 1)};
static const ExRecord options_record = EX_RECORD(Options, "item_options", option_fields, N_("Item options"));

static bool check(ExEditor *editor, const void *thing, const void *replaced, GError **error)
{
    const ExPile *pile = thing;

    return !ex_terrain_is_solid(editor->terrain, (ExPoint){pile->x, pile->y}) ||
           ex_fail(error, EX_ERROR_INVALID, _("something solid is in the way"));
}

static const ExThingKind kind = {"items", "ex-inventory-symbolic", check};

static ExPile make_pile(const ExEditor *editor, ExPoint tile)
{
    return (ExPile){.item = editor->current->choice,
                    .count = ((const Options *)editor->current->options)->count,
                    .x = tile.x,
                    .y = tile.y};
}

/* More of an item that lies there already joins that pile. */
static void place(ExEditor *editor, ExGesture *gesture)
{
    const ExPile pile = make_pile(editor, gesture->now.tile);
    ExThing there;

    if (!ex_things_pick(editor, gesture->now.tile, &there) ||
        g_strcmp0(((const ExPile *)there.data)->item, pile.item) != 0) {
        ex_things_place(editor, &kind, &ex_pile_record, &pile, NULL);
        return;
    }

    g_autofree char *address = ex_thing_get_address(editor, &there);
    ex_edit_set_int(editor->document, address, "count",
                    MIN(((const ExPile *)there.data)->count + pile.count, EX_MOST_ITEMS), NULL);
    ex_editor_choose(editor, address);
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    const ExPile pile = make_pile(editor, pointer->tile);
    ExFigure ghost = ex_appearance_of_pile(ex_editor_get_world(editor), &pile, 0);
    g_autoptr(GError) error = NULL;

    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    ghost.opacity = EX_GHOST_OPACITY;
    if (!ex_thing_check(editor, &(ExThing){&kind, &ex_pile_record}, &pile, &error))
        ex_things_show_refusal(frame, ex_rect_of_point(pointer->tile), error);
    else if (!gesture)
        ex_frame_add_figure(frame, &ghost);
}

/* An item is small, so its own mode rings it. */
static void mark_pile(ExFrame *frame, const ExPile *pile)
{
    const ExVector centre = ex_tile_get_centre((ExPoint){pile->x, pile->y});
    const double radius = MAX(EX_TILE_PIXELS / 2.0, 4 / frame->camera.zoom);
    g_autofree char *count = g_strdup_printf("%'d", pile->count);

    ex_frame_add_ellipse(frame, EX_LAYER_GROUND, centre, (ExVector){radius, radius}, 2, RING_COLOR);
    if (pile->count > 1 && !ex_camera_is_far(&frame->camera))
        ex_frame_add_label(frame, &(ExLabel){count, .at = centre, .color = EX_OPAQUE_WHITE,
                                             .background = COUNT_COLOR, .lift = COUNT_LIFT});
}

static void show(ExEditor *editor, ExFrame *frame)
{
    const GPtrArray *piles = ex_editor_get_mission(editor)->items;
    const ExRect in_view = ex_rect_grow(ex_camera_get_tiles(&frame->camera), 2);

    for (guint i = 0; i < piles->len; i++) {
        const ExPile *pile = g_ptr_array_index(piles, i);

        if (!ex_rect_contains(in_view, (ExPoint){pile->x, pile->y}))
            continue;

        ExFigure figure = ex_appearance_of_pile(ex_editor_get_world(editor), pile, 0);
        if (!ex_difficulties_have(pile->only_on, editor->difficulty))
            figure.opacity = EX_GHOST_OPACITY / 2;
        if (!ex_camera_is_far(&frame->camera))
            ex_frame_add_figure(frame, &figure);
        if (editor->current->mode == &ex_inventory_mode)
            mark_pile(frame, pile);
    }
}

static const ExTool tools[] = {
    {N_("Place Item"), "ex-place-symbolic", 'p',
     N_("Click to put some on a tile, or drag to strew them. Click again for more."), "count", .drag = place,
     .preview = preview},
    EX_THINGS_SELECT_TOOL(N_("Click an item, and drag to move it. Delete removes it.")),
    EX_THINGS_ERASE_TOOL(N_("Remove Items")),
};

const ExMode ex_inventory_mode = {
    .label = N_("Inventory"),
    .icon = "ex-inventory-symbolic",
    .shortcut = "8",
    .lists = "items store",
    .palette = &ex_item_record,
    .first_choice = "bread",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .things = (const ExThingKind *const[]){&kind, NULL},
    .secondary = ex_things_pick_type,
    .show = show,
    .draw = ex_things_draw,
};
