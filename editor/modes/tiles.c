/* Painting ground and tints. */
#include "modes/painting.h"

typedef struct {
    ExNode node;
    int32_t size;
    int32_t density;
    int32_t variation;
    int32_t tint;
} Options;

static const ExField option_fields[] = {
    EX_BRUSH_SIZE_FIELD(Options, 5),
    EX_INT(Options, density, N_("Density"), .min = 1, .max = 100, .fallback = 35, .unit = EX_UNIT_PERCENT),
    EX_INT(Options, variation, N_("Variation"), .min = 0, .max = EX_VARIATIONS - 1, .optional = true,
           .help = N_("Left automatic, each tile takes one of the eight by its position.")),
    EX_ENUM(Options, tint, N_("Tint"), .choices = ex_tint_choices, .fallback = 12),
};

static const ExRecord options_record = EX_RECORD(Options, "tile_options", option_fields, N_("Tile options"));

enum {
    PENCIL,
    ROUND,
    SQUARE,
    SPRAY,
    TINT,
    LINE
};
enum {
    SPRAY_SOFTNESS = 25
};

static ExBrush brush_of(const ExEditor *editor, const ExTool *tool)
{
    const Options *options = editor->current->options;

    return (ExBrush){tool->variant == PENCIL ? 1 : options->size, tool->variant == SQUARE,
                     tool->variant == SPRAY ? SPRAY_SOFTNESS : 0};
}

static bool mix_ink(ExEditor *editor, const ExTool *tool, ExInk *ink)
{
    const Options *options = editor->current->options;
    g_autoptr(GError) error = NULL;

    *ink = EX_NO_INK;
    if (tool->variant == TINT) {
        ink->tint = options->tint;
        return true;
    }
    ink->variation = options->variation == EX_UNSET ? EX_NATURAL_VARIATION : options->variation;
    ex_edit_load_ink(editor->document, editor->map, &ex_ground_record, editor->current->choice, ink, &error);
    ex_editor_report(editor, error);
    return !error;
}

static void draw_from(ExEditor *editor, const ExGesture *gesture, ExPoint from)
{
    const Options *options = editor->current->options;
    ExStroke stroke = {brush_of(editor, gesture->tool),
                       .density = gesture->tool->variant == SPRAY ? options->density : 100,
                       .luck = gesture->luck, .stencil = ex_painting_get_stencil(editor)};

    if (mix_ink(editor, gesture->tool, &stroke.ink))
        ex_stroke_draw_line(&stroke, editor->document, editor->map, from, gesture->now.tile);
}

static void paint(ExEditor *editor, ExGesture *gesture)
{
    draw_from(editor, gesture, gesture->previous.tile);
}

static void draw_line(ExEditor *editor, ExGesture *gesture)
{
    draw_from(editor, gesture, gesture->start.tile);
}

static void draw_rectangle(ExEditor *editor, ExGesture *gesture)
{
    const ExStencil stencil = ex_painting_get_stencil(editor);
    ExInk ink;

    if (mix_ink(editor, gesture->tool, &ink))
        ex_fill_rectangle(editor->document, editor->map,
                          ex_rect_between(gesture->start.tile, gesture->now.tile), &ink, &stencil);
}

static void fill(ExEditor *editor, ExGesture *gesture)
{
    const ExStencil stencil = ex_painting_get_stencil(editor);
    ExInk ink;

    if (mix_ink(editor, gesture->tool, &ink))
        ex_flood_fill(editor->document, editor->map, gesture->now.tile, &ink, &stencil);
}

static void pick_at(ExEditor *editor, const ExPointer *pointer)
{
    const ExMap *map = editor->terrain->map;
    const ExTile tile = ex_terrain_get_tile(editor->terrain, ex_map_clamp(map, pointer->tile));
    const ExGround *ground = editor->terrain->grounds[tile.ground];

    if (editor->current->tool->variant == TINT)
        ex_editor_set_option(
            editor, "tint",
            &(ExValue){.kind = EX_VALUE_TEXT, .text = (char *)ex_tint_choices[tile.tint].name});
    else if (ground)
        ex_editor_set_choice(editor, ground->id);
}

static void pick(ExEditor *editor, ExGesture *gesture)
{
    pick_at(editor, &gesture->now);
}

static void preview_brush(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    ex_painting_preview(editor, frame, brush_of(editor, tool),
                        gesture && tool->variant == LINE ? gesture->start.tile : pointer->tile,
                        pointer->tile);
}

static void preview_rectangle(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                              const ExGesture *gesture, ExFrame *frame)
{
    const ExStencil stencil = ex_painting_get_stencil(editor);
    const ExRect area = ex_rect_between(gesture ? gesture->start.tile : pointer->tile, pointer->tile);

    for (int image = 0; image < ex_stencil_count_images(&stencil); image++)
        ex_preview_tiles(frame, ex_stencil_reflect_area(&stencil, image, area));
}

static void preview_pick(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                         const ExGesture *gesture, ExFrame *frame)
{
    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
}

#define PAINT_HINT N_("Drag to paint. Right-click to pick the ground under the pointer.")

static const ExTool tools[] = {
    {N_("Pencil"), "ex-pencil-symbolic", 'p', PAINT_HINT, "variation", PENCIL, .drag = paint,
     .preview = preview_brush},
    {N_("Round Brush"), "ex-brush-round-symbolic", 'b', PAINT_HINT, "size variation", ROUND, .drag = paint,
     .preview = preview_brush},
    {N_("Square Brush"), "ex-brush-square-symbolic", 'q', PAINT_HINT, "size variation", SQUARE, .drag = paint,
     .preview = preview_brush},
    {N_("Spray"), "ex-spray-symbolic", 's', N_("Drag to spray. Each new stroke thickens it."),
     "size density variation", SPRAY, .drag = paint, .preview = preview_brush},
    {N_("Straight Line"), "ex-line-symbolic", 'l', N_("Drag from one end of the line to the other."),
     "size variation", LINE, .release = draw_line, .preview = preview_brush},
    {N_("Rectangle"), "ex-rectangle-symbolic", 'r', N_("Drag from corner to corner."), "variation",
     .release = draw_rectangle, .preview = preview_rectangle},
    {N_("Fill"), "ex-fill-symbolic", 'f', N_("Click to replace a patch of ground, as far as the waterline."),
     "variation", .press = fill, .preview = preview_brush},
    {N_("Pick"), "ex-pick-symbolic", 'i', N_("Click to take up the ground under the pointer."), "",
     .drag = pick, .preview = preview_pick, .ignores_palette = true, .only_looks = true},
    {N_("Tint Brush"), "ex-tint-symbolic", 't', N_("Drag to tint the ground. “No tint” rubs it out."),
     "size tint", TINT, .drag = paint, .preview = preview_brush, .ignores_palette = true},
    EX_MIRROR_AXIS_TOOL,
};

const ExMode ex_tiles_mode = {
    .label = N_("Tiles"),
    .icon = "ex-tiles-symbolic",
    .shortcut = "1",
    .palette = &ex_ground_record,
    .first_choice = "grass",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .first_tool = 1,
    .state_size = sizeof(ExMirrorState),
    .follow = ex_painting_follow,
    .secondary = pick_at,
    .draw = ex_painting_draw,
};
