/* What the lions hunt. */
#pragma once

#include "sheet.h"

typedef struct Grazer Grazer;

extern const Grazer springbok, oryx, zebra, wildebeest, elephant_calf;

/* The moment's design is a Grazer. ACTION_EAT grazes. */
void build_grazer(Model *model, const Moment *moment);
