/* The window in which a mission's briefing is written, beside the briefing as the player will see it. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_briefing_actions[];
