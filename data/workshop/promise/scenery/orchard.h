/* The broad-leaved trees and the vines of Canaan (Deuteronomy 8:8), grown leaf by leaf. */
#pragma once

#include "sheet.h"

#define TREE_VARIANTS 3

void build_olive(Model *model, const Moment *moment);
void build_fig(Model *model, const Moment *moment);
void build_pomegranate(Model *model, const Moment *moment);
void build_oak(Model *model, const Moment *moment);
void build_tamarisk(Model *model, const Moment *moment);
void build_vine(Model *model, const Moment *moment);
