/* Shows what characters will do by themselves, as the game's own rules have it at tick 0. */
#pragma once

#include "modes/editor.h"

typedef enum {
    EX_SHOWN_FOR_NOBODY,
    EX_SHOWN_FOR_SELECTED,
    EX_SHOWN_FOR_EVERYONE,
} ExAudience;

typedef struct {
    ExNode node;
    ExIndependence independence; /* that the brush gives */
    ExAudience sight;
    ExAudience sightings;
    ExAudience wandering;
    bool reach;
} ExAiOptions;

void ex_ai_overlay_draw(ExEditor *editor, const ExAiOptions *options, ExFrame *frame);

/* The square that someone wanders in. */
void ex_ai_overlay_draw_wandering(ExFrame *frame, ExRect start, int distance);

/* Whom the first of the selection sees, is seen by and can reach. NULL if nobody is selected. */
char *ex_ai_describe_selected(ExEditor *editor);
