/* The Marks mode: naming points and areas. */
#include "content/mark.h"
#include "modes/marks.h"
#include "modes/things.h"

enum {
    FILL_OPACITY = 0x38,
    FAINT_OPACITY = 0xa0,
    POINT_LABEL_LIFT = 16
};

typedef struct {
    ExNode node;
    uint32_t color;
} Options;

static const ExField option_fields[] = {EX_COLOR(Options, color, N_("Colour"), .fallback = 0x9141ac)};
static const ExRecord options_record = EX_RECORD(Options, "mark_options", option_fields, N_("Mark options"));

static const ExThingKind kind = {"marks", "ex-marks-symbolic"};

static void place(ExEditor *editor, ExGesture *gesture)
{
    const ExRect area =
        ex_rect_between(gesture->start.tile, ex_map_clamp_to_area(editor->terrain->map, gesture->now.tile));
    const ExMark mark = {.area = area, .color = ((const Options *)editor->current->options)->color};

    ex_things_place(editor, &kind, &ex_mark_record, &mark, area.width * area.height > 1 ? "area" : "point");
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    ex_preview_tiles(frame, ex_rect_between(gesture ? gesture->start.tile : pointer->tile, pointer->tile));
}

/* In other modes a mark is only an outline, so that it hides nothing. */
static void show_mark(ExFrame *frame, const ExMark *mark, bool is_current)
{
    const bool is_point = mark->width * mark->height == 1;
    const uint32_t color = mark->color << 8 | (is_current ? UINT8_MAX : FAINT_OPACITY);
    const ExVector centre = ex_tile_get_centre((ExPoint){mark->x, mark->y});
    const ExVector top = {(mark->x + mark->width / 2.0) * EX_TILE_PIXELS, (double)mark->y * EX_TILE_PIXELS};

    if (is_point)
        ex_mark_cross(frame, centre, color);
    else
        ex_frame_outline_tiles(frame, EX_LAYER_TOP, mark->area, is_current ? 3 : 2, color);
    if (is_current && !is_point)
        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, mark->area, mark->color << 8 | FILL_OPACITY);
    ex_frame_add_label(frame, &(ExLabel){mark->id, .at = is_point ? centre : top,
                                         .color = ex_mark_choose_ink(mark->color), .background = color,
                                         .lift = is_point ? POINT_LABEL_LIFT : 0});
}

static void show(ExEditor *editor, ExFrame *frame)
{
    const GPtrArray *marks = ex_editor_get_mission(editor)->marks;
    const ExRect in_view = ex_camera_get_tiles(&frame->camera);

    for (guint i = 0; i < marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(marks, i);

        if (!ex_rect_is_empty(ex_rect_intersect(mark->area, in_view)))
            show_mark(frame, mark, editor->current->mode == &ex_marks_mode);
    }
}

static const ExTool tools[] = {
    {N_("Add Mark"), "ex-marks-symbolic", 'p',
     N_("Click for a point, or drag for an area. Then name it in the inspector."), "color", .release = place,
     .preview = preview},
    EX_THINGS_SELECT_TOOL(N_("Click a mark. Drag to move it, or drag a corner to resize it.")),
    EX_THINGS_ERASE_TOOL(N_("Delete Marks")),
};

const ExMode ex_marks_mode = {
    .label = N_("Marks"),
    .icon = "ex-marks-symbolic",
    .shortcut = "9",
    .lists = "marks",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .things = (const ExThingKind *const[]){&kind, NULL},
    .show = show,
    .draw = ex_things_draw,
};
