#include "roleplay/window/exits-mode.h"

#include "document/chapters.h"
#include "modes/marks.h"
#include "modes/things.h"
#include "roleplay/runtime/tiles.h"

#define EVENT_COLOR UINT32_C(0xe66100)
#define SOLID_COLOR UINT32_C(0x5e5c64)

enum {
    FILL_OPACITY = 0x58,
    FAINT_OPACITY = 0xa0
};

typedef enum {
    EXITS,
    EVENT_TILES,
    SOLIDS
} Sort;

static const ExThingKind kinds[] = {
    [EXITS] = {"exits", "ex-exits-symbolic"},
    [EVENT_TILES] = {"event_tiles", "ex-triggers-symbolic"},
    [SOLIDS] = {"solids", "ex-closed-symbolic"},
};

static const struct {
    const ExRecord *record;
    const char *stem;
    uint32_t color;
} sorts[] = {
    [EXITS] = {&ex_roleplay_exit_record, "exit", EX_ROLEPLAY_EXIT_COLOR},
    [EVENT_TILES] = {&ex_roleplay_event_tile_record, "event", EVENT_COLOR},
    [SOLIDS] = {&ex_roleplay_solid_record, "solid", SOLID_COLOR},
};

typedef struct {
    ExNode node;
    bool once;
} Options;

static const ExField option_fields[] = {EX_BOOL(Options, once, N_("Only once"), .fallback = true)};
static const ExRecord options_record = EX_RECORD(Options, "exit_options", option_fields, NULL);

static void place(ExEditor *editor, ExGesture *gesture)
{
    const Sort sort = gesture->tool->variant;
    const ExRecord *record = sorts[sort].record;
    void *thing = ex_record_new(record);

    ex_record_set_area(
        record, thing,
        ex_rect_between(gesture->start.tile, ex_map_clamp_to_area(editor->terrain->map, gesture->now.tile)));
    if (sort == EVENT_TILES)
        ((ExRoleplayEventTile *)thing)->once = ((const Options *)editor->current->options)->once;
    ex_things_place(editor, &kinds[sort], record, thing, sorts[sort].stem);
    ex_record_free(record, thing);
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    ex_preview_tiles(frame, ex_rect_between(gesture ? gesture->start.tile : pointer->tile, pointer->tile));
}

/* An exit goes by where it leads. */
static const char *get_caption(const ExCampaign *campaign, const ExThing *thing)
{
    const ExRoleplayExit *exit = thing->kind == &kinds[EXITS] ? thing->data : NULL;

    if (!exit)
        return ex_thing_get_title(campaign, thing);
    return exit->to ? ex_chapter_get_label(campaign, exit->to) : _("Leads nowhere");
}

/* In other modes they are only outlines, so that they hide nothing. */
static void show_thing(ExEditor *editor, ExFrame *frame, const ExThing *thing)
{
    const bool is_current = editor->current->mode == &ex_roleplay_exits_mode;
    const uint32_t color = sorts[thing->kind - kinds].color;
    const uint32_t edge = color << 8 | (is_current ? UINT8_MAX : FAINT_OPACITY);
    const ExRect area = thing->area;
    const ExVector top = {(area.x + area.width / 2.0) * EX_TILE_PIXELS, (double)area.y * EX_TILE_PIXELS};

    ex_frame_outline_tiles(frame, EX_LAYER_TOP, area, 2, edge);
    if (is_current)
        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, area, color << 8 | FILL_OPACITY);
    if (thing->kind != &kinds[SOLIDS])
        ex_frame_add_label(frame, &(ExLabel){get_caption(editor->campaign, thing), .at = top,
                                             .color = ex_mark_choose_ink(color), .background = edge});
}

static void show(ExEditor *editor, ExFrame *frame)
{
    g_autoptr(GArray) things = ex_things_list(editor, &ex_roleplay_exits_mode);
    const ExRect in_view = ex_camera_get_tiles(&frame->camera);

    for (guint i = 0; i < things->len; i++) {
        const ExThing *thing = &g_array_index(things, ExThing, i);

        if (!ex_rect_is_empty(ex_rect_intersect(thing->area, in_view)))
            show_thing(editor, frame, thing);
    }
}

static const ExTool tools[] = {
    {N_("Add Exit"), "ex-exits-symbolic", 'p', N_("Click or drag out its tiles. Then choose where it leads."),
     "", EXITS, .release = place, .preview = preview},
    {N_("Add Event Tile"), "ex-triggers-symbolic", 'v',
     N_("Click or drag out its tiles. Something happens when the party steps there."), "once", EVENT_TILES,
     .release = place, .preview = preview},
    {N_("Add Solid Tiles"), "ex-closed-symbolic", 'o',
     N_("Click or drag out tiles on which nobody can walk."), "", SOLIDS, .release = place,
     .preview = preview},
    EX_THINGS_SELECT_TOOL(N_("Click one. Drag to move it, or drag a corner to resize it.")),
    EX_THINGS_ERASE_TOOL(N_("Remove Exits and Tiles")),
};

const ExMode ex_roleplay_exits_mode = {
    .label = N_("Exits"),
    .icon = "ex-exits-symbolic",
    .shortcut = "<Shift>x",
    .lists = "exits event_tiles solids",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .things = (const ExThingKind *const[]){&kinds[EXITS], &kinds[EVENT_TILES], &kinds[SOLIDS], NULL},
    .show = show,
    .draw = ex_things_draw,
};

const ExModePanel ex_roleplay_mode_panels[] = {
    {&ex_roleplay_exits_mode, EX_LEFT_SIDEBAR, ex_roleplay_exit_panel_new},
    {&ex_roleplay_exits_mode, EX_LEFT_SIDEBAR, ex_roleplay_event_panel_new},
    {&ex_roleplay_exits_mode, EX_LEFT_SIDEBAR, ex_thing_list_new},
    {0},
};
