/* The formats that the import plugin reads. */
#pragma once

#include "terrain/importer.h"

extern const ExImporter ex_moving_ai_importer;
extern const ExImporter ex_height_map_importer;
