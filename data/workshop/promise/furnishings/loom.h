/* The loom on which the Tabernacle's curtains are woven. */
#pragma once

#include "sheet.h"

/* It faces south, with its cloth half done. */
void build_loom(Model *model, const Moment *moment);
