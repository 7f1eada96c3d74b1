/* How much memory a play test may take for going back. The choice is kept from one run to the next. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_history_memory_actions[];

/* Gives the choice to any play test. */
void ex_window_apply_history_memory(ExWindow *self);
