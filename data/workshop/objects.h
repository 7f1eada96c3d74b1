/* Things that take part in a mission as characters do: loads to carry, an altar to build, an idol to break.
 */
#pragma once

#include "sheet.h"

/* An object lies nearly across the screen, whichever way it is said to face. */
void object_lay_across(Model *model, float footprint);

void build_wood(Model *model, const Moment *moment);
void build_bricks(Model *model, const Moment *moment);
void build_grapes(Model *model, const Moment *moment);
void build_altar_site(Model *model, const Moment *moment);
void build_altar(Model *model, const Moment *moment);
void build_golden_calf(Model *model, const Moment *moment);
