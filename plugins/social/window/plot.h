/* Emotions over the run of a play test, on the scale of its scrubber. Each line fills the height between its
 * own least and most. A click, a drag or an arrow key goes to that moment. */
#pragma once

#include "modes/editor.h"
#include "social/editing/chronicle.h"

typedef struct {
    char *label;
    uint32_t color; /* 0xRRGGBB */
    int32_t least, most;
    GArray *samples; /* ExSocialSample */
} ExSocialLine;

/* An array of ExSocialLine, which owns their labels and a reference to their samples. */
GArray *ex_social_lines_new(void);

/* The plot is a GtkDrawingArea. */
GtkWidget *ex_social_plot_new(ExEditor *editor);

/* Takes @lines. The editor must have a play test. */
void ex_social_plot_show(GtkWidget *plot, GArray *lines);

/* Where a tick is across it. */
double ex_social_plot_locate(GtkWidget *plot, uint32_t tick);
