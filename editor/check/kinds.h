/* Values of a kind that their block cannot work with, which would stop the game as it ran. */
#pragma once

#include "check/operands.h"

void ex_check_kinds(const ExSetting *setting, const ExPhrase *phrase, const GPtrArray *operands);
