#include "modes/painting.h"

#include "modes/marks.h"
#include "modes/mask-marks.h"
#include "modes/patches.h"

#include <math.h>

enum {
    NOTICE_DROP = 12, /* view pixels */
    DROP_UNDER_BANNER = 58
};

#define AXIS_COLOR UINT32_C(0xdc8addff)
#define HALF_TILE (EX_TILE_PIXELS / 2.0)

static ExMirrorState *state_of(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_tiles_mode)->own;
}

ExStencil ex_painting_get_stencil(const ExEditor *editor)
{
    const ExMirrorState *state = state_of(editor);
    const ExRect map = editor->terrain ? ex_map_get_area(editor->terrain->map) : (ExRect){0};

    return (ExStencil){editor->area, state->mirror,
                       state->is_moved ? state->axis : (ExPoint){map.width, map.height}};
}

void ex_painting_set_mirror(ExEditor *editor, ExMirror mirror)
{
    ex_editor_settle(editor);
    state_of(editor)->mirror = mirror;
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

void ex_painting_centre_axis(ExEditor *editor)
{
    state_of(editor)->is_moved = false;
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

bool ex_painting_is_axis_moved(const ExEditor *editor)
{
    return state_of(editor)->is_moved;
}

void ex_painting_move_axis(ExEditor *editor, ExGesture *gesture)
{
    ExMirrorState *state = state_of(editor);
    const ExMap *map = editor->terrain->map;
    const ExPoint at = {(int)lround(gesture->now.at.x / HALF_TILE),
                        (int)lround(gesture->now.at.y / HALF_TILE)};

    state->axis = ex_rect_clamp((ExRect){0, 0, 2 * map->width + 1, 2 * map->height + 1}, at);
    state->is_moved = true;
    if (state->mirror == EX_MIRROR_NONE)
        state->mirror = EX_MIRROR_LEFT_RIGHT;
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

void ex_painting_preview(const ExEditor *editor, ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to)
{
    const ExStencil stencil = ex_painting_get_stencil(editor);

    ex_preview_stencilled(frame, brush, from, to, &stencil);
}

void ex_painting_follow(ExEditor *editor, guint changes)
{
    if (changes & EX_CHANGED_CHAPTER)
        state_of(editor)->is_moved = false;
}

static void add_notice(ExFrame *frame, const char *text, uint32_t background, int drop)
{
    const ExVector top = ex_camera_to_map(&frame->shown, (ExVector){frame->shown.width / 2.0, 1});

    ex_frame_add_label(frame, &(ExLabel){text, .at = top, .color = EX_OPAQUE_WHITE, .background = background,
                                         .lift = -drop, .is_urgent = true});
}

void ex_painting_add_notice(ExFrame *frame, const char *text, uint32_t background)
{
    add_notice(frame, text, background, NOTICE_DROP);
}

static void draw_axis(const ExStencil *stencil, ExFrame *frame)
{
    const ExMap *map = frame->terrain->map;
    const ExVector end = ex_tile_get_corner((ExPoint){map->width, map->height});
    const ExVector middle = {stencil->axis.x * HALF_TILE, stencil->axis.y * HALF_TILE};

    if (stencil->mirror == EX_MIRROR_LEFT_RIGHT || stencil->mirror == EX_MIRROR_BOTH)
        ex_mark_path(frame, (ExVector[]){{middle.x, 0}, {middle.x, end.y}}, 2, AXIS_COLOR);
    if (stencil->mirror == EX_MIRROR_TOP_BOTTOM || stencil->mirror == EX_MIRROR_BOTH)
        ex_mark_path(frame, (ExVector[]){{0, middle.y}, {end.x, middle.y}}, 2, AXIS_COLOR);
    if (stencil->mirror != EX_MIRROR_NONE)
        ex_mark_handle(frame, middle, AXIS_COLOR);
}

void ex_painting_draw(ExEditor *editor, ExFrame *frame)
{
    const ExStencil stencil = ex_painting_get_stencil(editor);
    const ExPointer *pointer = ex_editor_get_pointer(editor);
    const bool is_outside = pointer && !ex_stencil_allows(&stencil, pointer->tile);

    draw_axis(&stencil, frame);
    if (editor->area)
        add_notice(frame, _("Painting keeps within the selection. Esc selects none."),
                   is_outside ? EX_REFUSED_COLOR | UINT8_MAX : EX_AREA_COLOR,
                   ex_patches_get_open(editor) ? DROP_UNDER_BANNER : NOTICE_DROP);
}
