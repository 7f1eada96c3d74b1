/* Characters seen from too far to be told apart: a picture with a pixel for each square of the map, which has
 * the mean of their teams' colours, and is deeper the more of them there are. Its squares are fixed on the
 * map, so it holds still while the camera moves. No GL is needed. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

/* Shows at least the tiles of @area, in squares at least @least_side map pixels and one tile wide. @marks is
 * as in scene.h. */
ExVeil ex_multitude_survey(const ExWorld *world, double moment, const GByteArray *marks, ExRect area,
                           double least_side);

/* 0xRRGGBB. From afar, those who are marked are paler. */
uint32_t ex_team_get_color(const ExTeam *team, bool is_marked);

static inline bool ex_is_marked(const GByteArray *marks, guint slot)
{
    return marks && slot < marks->len && marks->data[slot];
}
