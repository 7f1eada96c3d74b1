/* The ghost: the mission is played on a world of its own, without its scripts, and whoever moves there is
 * drawn faintly over the canvas. It starts again after each edit, and when the current routine is over. */
#pragma once

#include "modes/editor.h"

typedef struct ExGhost ExGhost;

ExGhost *ex_ghost_new(ExEditor *editor);
void ex_ghost_free(ExGhost *ghost);

void ex_ghost_restart(ExGhost *ghost);
void ex_ghost_draw(const ExGhost *ghost, ExFrame *frame);

/* NULL between two runs. */
const ExWorld *ex_ghost_get_world(const ExGhost *ghost);
