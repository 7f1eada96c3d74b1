/* Tells the changes of a terrain that come of switching its patches, at once or as a sweep, from those that
 * come of editing it. */
#pragma once

#include "content/stamps.h"

typedef struct ExSweepWatch ExSweepWatch;

ExSweepWatch *ex_sweep_watch_new(void);
void ex_sweep_watch_free(ExSweepWatch *watch);

/* Returns whether more or less of some patch is on than at the last look. */
bool ex_sweep_watch_look(ExSweepWatch *watch, const ExStamps *stamps);
