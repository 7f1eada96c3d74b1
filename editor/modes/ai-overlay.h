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

/* What someone in any world sees, and arrows to the nearest enemies whom it does. */
void ex_ai_overlay_draw_watcher(ExFrame *frame, const ExWorld *world, const ExCharacter *character);

typedef bool (*ExSquareTest)(ExPoint square, gconstpointer data);

/* Fills those of some squares, which are @side tiles wide, that pass @test. */
void ex_ai_overlay_fill_where(ExFrame *frame, ExLayer layer, ExRect area, int side, ExSquareTest test,
                              gconstpointer data, uint32_t color);

/* Whom the first of the selection sees, is seen by and can reach. NULL if nobody is selected. */
char *ex_ai_describe_selected(ExEditor *editor);
