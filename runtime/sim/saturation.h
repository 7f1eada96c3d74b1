/* How much colour the picture has. It is one of the director's looks (director.h), but no action of the
 * camera stops or resets it, so it outlasts cutscenes and visits. */
#pragma once

#include "sim/world.h"

/* Has it glide to @percent, from 0 for shades of grey to 100. */
void ex_saturation_set(ExWorld *world, int percent, uint32_t ticks);

/* The percentage that it has, or is on its way to. */
int ex_saturation_get_goal(const ExWorld *world);

/* In parts of EX_CHANNEL_ONE, at a @time as for a channel. */
int32_t ex_saturation_read(const ExWorld *world, int64_t time);
