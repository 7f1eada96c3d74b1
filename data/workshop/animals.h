/* Flocks and beasts of burden. */
#pragma once

#include "sheet.h"

#define SHEEP_VARIANTS 3
#define CAMEL_VARIANTS 2

void build_sheep(Model *model, const Moment *moment);
void build_camel(Model *model, const Moment *moment);
