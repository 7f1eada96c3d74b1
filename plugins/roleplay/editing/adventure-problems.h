/* What is wrong with locations, dialogs, sequences and conditions. */
#pragma once

#include "check/extension.h"

extern const ExCheckExtension ex_roleplay_adventure_checks;
