/* What is drawn on characters for the player: the corners of a selection, and bars of health and experience.
 */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

GArray *ex_indicators_new(void);

/* Those who are selected have both bars. Anyone else has one of health while it fights or ails, or if it is a
 * thing that is not whole. */
void ex_indicators_note(GArray *indicators, const ExWorld *world, const ExCharacter *character,
                        const ExFigure *figure, bool is_selected);

void ex_indicators_add(ExFrame *frame, const GArray *indicators);
