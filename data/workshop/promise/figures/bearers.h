/* Men who carry one load between them on poles, and move as one character. Where another would fall, they
 * kneel under it. */
#pragma once

#include "sheet.h"

/* Four priests with the ark of Exodus 25:10–20. */
void build_ark_bearers(Model *model, const Moment *moment);

/* Two men with the cluster of Numbers 13:23. */
void build_grape_bearers(Model *model, const Moment *moment);
