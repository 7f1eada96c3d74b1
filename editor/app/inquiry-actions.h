/* The window's commands for the breaks of a play test. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_inquiry_actions[];
