/* What a story puts over the view: the line being spoken, with its speaker's name and portrait; a question
 * with its answers; and a still picture. It can be shown any world at any time, and keeps no pointer into
 * one. Showing the same again costs next to nothing. */
#pragma once

#include "player/view.h"
#include "sim/speech.h"

typedef struct ExCaption ExCaption;

/* Borrows @view. It takes no input until someone listens. */
ExCaption *ex_caption_new(ExView *view);
void ex_caption_free(ExCaption *caption);

/* For NULL it shows nothing. */
void ex_caption_update(ExCaption *caption, const ExWorld *world);

/* The same with @line, which may be NULL, in place of the one that is being spoken. */
void ex_caption_show(ExCaption *caption, const ExWorld *world, const ExLine *line);

/* From the next update, a line takes only a strip and a still only a corner, so that the map can be seen. */
void ex_caption_set_compact(ExCaption *caption, bool is_compact);

/* For a view that stands for a larger window. The panel stays legible however small @scale is. */
void ex_caption_set_scale(const ExCaption *caption, double scale);

/* Keeps so many pixels clear below the panel. */
void ex_caption_set_lift(const ExCaption *caption, int lift);

/* How much of the middle of the view's bottom edge the panel takes, with its lift and without the top
 * of the portrait. */
GtkRequisition ex_caption_get_size(const ExCaption *caption);

/* @answer counts from 1. It is 0 if the player asks for the next line. */
typedef void (*ExCaptionReplied)(gpointer data, int answer);

/* Gives it its buttons. */
void ex_caption_listen(ExCaption *caption, ExCaptionReplied replied, gpointer data);

/* Whether a line whose time is up should stay: until it is dismissed, if the player wants that, or else until
 * a longer translation has been read. */
bool ex_caption_waits(const ExCaption *caption);
