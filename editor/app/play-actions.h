/* The head of the Play menu: starting and stopping a test, and moving it through time. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_play_actions[];
