/* Trees, grown leaf by leaf. */
#pragma once

#include "sheet.h"

void build_palm(Model *model, const Moment *moment);
void build_acacia(Model *model, const Moment *moment);
