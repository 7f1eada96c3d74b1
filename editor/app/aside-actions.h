/* The Play menu's commands for Edit and Continue. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_aside_actions[];
