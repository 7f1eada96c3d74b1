/* What the tools of Tiles, Elevation and Features share: they keep within the selected area, and one mirror
 * repeats what they paint. */
#pragma once

#include "modes/editor.h"

/* The Tiles mode keeps it for all three. */
typedef struct {
    ExMirror mirror;
    bool is_moved; /* off the map's middle, to... */
    ExPoint axis;
} ExMirrorState;

/* It lasts until the selected area changes. */
ExStencil ex_painting_get_stencil(const ExEditor *editor);

void ex_painting_set_mirror(ExEditor *editor, ExMirror mirror);
void ex_painting_centre_axis(ExEditor *editor);
bool ex_painting_is_axis_moved(const ExEditor *editor);

void ex_painting_preview(const ExEditor *editor, ExFrame *frame, ExBrush brush, ExPoint from, ExPoint to);

/* For an ExMode. The second draws the axis, and a reminder of the selected area. */
void ex_painting_follow(ExEditor *editor, guint changes);
void ex_painting_draw(ExEditor *editor, ExFrame *frame);

/* Shows a line of text at the top of the view. */
void ex_painting_add_notice(ExFrame *frame, const char *text, uint32_t background);

void ex_painting_move_axis(ExEditor *editor, ExGesture *gesture);

#define EX_MIRROR_AXIS_TOOL \
    { \
        N_("Mirror Axis"), "ex-mirror-axis-symbolic", 'x', \
            N_("Click or drag to move the mirror: onto the middle of a tile, or between two."), "", \
            .ignores_palette = true, .only_looks = true, .drag = ex_painting_move_axis, \
            .release = ex_painting_move_axis \
    }
