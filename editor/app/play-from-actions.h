/* The other ways to start a play test. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_play_from_actions[];
