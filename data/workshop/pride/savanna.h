/* The savanna's grounds, and what grows and stands on them. */
#pragma once

#include "patch.h"
#include "sheet.h"

void paint_savanna(Patch *patch);
void paint_dry_grass(Patch *patch);
void paint_mud(Patch *patch);

void build_tall_grass(Model *model, const Moment *moment);
void build_shade_tree(Model *model, const Moment *moment);
void build_dead_tree(Model *model, const Moment *moment);
void build_termite_mound(Model *model, const Moment *moment);
void build_kopje(Model *model, const Moment *moment);
