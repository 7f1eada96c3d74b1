/* Shaping hills, cliffs and water. */
#include "modes/painting.h"

typedef struct {
    ExNode node;
    int32_t size;
    int32_t strength;
    int32_t softness;
    int32_t level;
    int32_t width;
    bool square;
} Options;

static const ExField option_fields[] = {
    EX_BRUSH_SIZE_FIELD(Options, 9),
    EX_INT(Options, strength, N_("Strength"), .min = 1, .max = EX_MAX_SCULPT_STRENGTH, .fallback = 2),
    EX_INT(Options, softness, N_("Softness"), .min = 0, .max = 100, .fallback = 80, .unit = EX_UNIT_PERCENT,
           .help = N_("A soft brush makes slopes, and a hard one makes cliffs.")),
    EX_INT(Options, level, N_("Elevation"), .min = INT8_MIN, .max = INT8_MAX, .fallback = 12,
           .help = N_("People wade below 0. At −8 and below, it is too deep.")),
    EX_INT(Options, width, N_("Width"), .min = 1, .max = EX_MAX_BRUSH_SIZE, .fallback = 3,
           .unit = EX_UNIT_TILES),
    EX_BOOL(Options, square, N_("Square")),
};

static const ExRecord options_record =
    EX_RECORD(Options, "elevation_options", option_fields, N_("Elevation options"));

static ExBrush brush_of(const ExEditor *editor)
{
    const Options *options = editor->current->options;

    return (ExBrush){options->size, options->square, options->softness};
}

static int elevation_at(const ExEditor *editor, const ExPointer *pointer)
{
    return ex_terrain_get_tile(editor->terrain, ex_map_clamp(editor->terrain->map, pointer->tile)).elevation;
}

static void begin(ExEditor *editor, ExGesture *gesture)
{
    const Options *options = editor->current->options;
    ExSculptSettings settings = {gesture->tool->variant, brush_of(editor), options->strength,
                                 options->level,         gesture->luck,    ex_painting_get_stencil(editor)};

    if (settings.action == EX_SCULPT_FLATTEN)
        settings.level = elevation_at(editor, &gesture->start);
    if (settings.action <= EX_SCULPT_LOWER && (gesture->start.modifiers & GDK_SHIFT_MASK))
        settings.action = settings.action == EX_SCULPT_RAISE ? EX_SCULPT_LOWER : EX_SCULPT_RAISE;
    gesture->state = ex_sculptor_new(editor->document, editor->map, &settings);
    gesture->free_state = (GDestroyNotify)ex_sculptor_free;
}

static void dab(ExEditor *editor, ExGesture *gesture)
{
    ex_sculptor_dab(gesture->state, gesture->now.tile);
}

static void drag(ExEditor *editor, ExGesture *gesture)
{
    g_autoptr(GArray) tiles = ex_line_list_tiles(gesture->previous.tile, gesture->now.tile);

    /* The first tile had its dab from the movement before, unless the gesture starts there. */
    for (guint i = tiles->len > 1; i < tiles->len; i++)
        ex_sculptor_dab(gesture->state, g_array_index(tiles, ExPoint, i));
}

static void lay_ramp(ExEditor *editor, ExGesture *gesture)
{
    const Options *options = editor->current->options;
    const ExStencil stencil = ex_painting_get_stencil(editor);

    ex_sculpt_ramp(editor->document, editor->map, gesture->start.tile, gesture->now.tile, options->width,
                   &stencil);
}

static void pick_level(ExEditor *editor, const ExPointer *pointer)
{
    ex_editor_set_option(editor, "level",
                         &(ExValue){.kind = EX_VALUE_INT, .integer = elevation_at(editor, pointer)});
}

static void preview_brush(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    ex_painting_preview(editor, frame, brush_of(editor), pointer->tile, pointer->tile);
}

static void preview_ramp(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                         const ExGesture *gesture, ExFrame *frame)
{
    const Options *options = editor->current->options;

    ex_painting_preview(editor, frame, (ExBrush){options->width},
                        gesture ? gesture->start.tile : pointer->tile, pointer->tile);
}

#define SOFT_BRUSH "size strength softness square"
#define SCULPTING .press = begin, .drag = drag, .preview = preview_brush

static const ExTool tools[] = {
    {N_("Raise"), "ex-raise-symbolic", 'r',
     N_("Hold or drag to raise the ground; with Shift, to lower it. Steep ground becomes cliff."), SOFT_BRUSH,
     EX_SCULPT_RAISE, SCULPTING, .hold = dab},
    {N_("Lower"), "ex-lower-symbolic", 'l', N_("Hold or drag to lower the ground. Below 0, it floods."),
     SOFT_BRUSH, EX_SCULPT_LOWER, SCULPTING, .hold = dab},
    {N_("Smooth"), "ex-smooth-symbolic", 's', N_("Hold or drag to wear cliffs and bumps down into slopes."),
     SOFT_BRUSH, EX_SCULPT_SMOOTH, SCULPTING, .hold = dab},
    {N_("Flatten"), "ex-flatten-symbolic", 'f',
     N_("Drag to level the ground at the elevation where you start."), SOFT_BRUSH, EX_SCULPT_FLATTEN,
     SCULPTING, .hold = dab},
    {N_("Set Elevation"), "ex-level-symbolic", 'e',
     N_("Drag to set the elevation. Right-click to pick the one under the pointer."), "size level square",
     EX_SCULPT_SET, SCULPTING},
    {N_("Ramp"), "ex-ramp-symbolic", 'm', N_("Drag from the foot of the ramp to its top."), "width",
     .release = lay_ramp, .preview = preview_ramp},
    {N_("Roughen"), "ex-roughen-symbolic", 'g', N_("Drag to break the ground up. Each new stroke adds more."),
     "size strength square", EX_SCULPT_ROUGHEN, SCULPTING},
    EX_MIRROR_AXIS_TOOL,
};

const ExMode ex_elevation_mode = {
    .label = N_("Elevation"),
    .icon = "ex-elevation-symbolic",
    .shortcut = "2",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .secondary = pick_level,
    .draw = ex_painting_draw,
};
