/* The timeline of the Scenes mode: a ruler, a row of scenes, and tracks of clips. It is one drawing area,
 * which draws only what shows. */
#pragma once

#include "modes/editor.h"

typedef struct ExTimeline ExTimeline;

/* It lives as long as its widget. */
ExTimeline *ex_timeline_new(ExEditor *editor);
GtkWidget *ex_timeline_get_widget(const ExTimeline *self);

void ex_timeline_zoom_in(ExTimeline *self);
void ex_timeline_zoom_out(ExTimeline *self);
void ex_timeline_show_all(ExTimeline *self);

/* Where a position of the schedule is drawn in a lane, in the widget's pixels. Lane -1 is that of the scenes,
 * and -2 the ruler. */
ExVector ex_timeline_locate(GtkWidget *widget, int32_t position, int lane);
