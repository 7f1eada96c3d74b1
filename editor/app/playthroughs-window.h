/* The window that lists a campaign's playthroughs and runs them, and the commands of the Play menu for them.
 */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_playthrough_actions[];
