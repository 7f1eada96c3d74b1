/* Making camp. Someone who comes up against those already there pushes a row of them on, if that
 * fills a tile nearer the goal than its own. Each push draws the camp in, so they end, and it is
 * round when they do. */
#pragma once

#include "sim/walker.h"

typedef enum {
    EX_CAMP_ENTERED,
    EX_CAMP_ASTIR, /* there may be room once others have finished their steps */
    EX_CAMP_FULL,
} ExCamping;

/* @ways has a bit for each way forwards in which a companion stands. */
ExCamping ex_camping_push_in(const ExWalker *walker, guint ways);
