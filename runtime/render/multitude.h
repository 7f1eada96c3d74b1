/* Characters seen from too far to be told apart: a picture with a pixel for each square of tiles, which has
 * the mean of their teams' colours, and is deeper the more of them there are. Its squares are fixed on the
 * map, so it holds still while the camera moves. No GL is needed. */
#pragma once

#include "render/frame.h"
#include "sim/world.h"

typedef struct {
    ExVeil veil;
    GArray *strays; /* ExStray */
} ExMultitude;

/* Someone with nobody near, who would be too faint in the picture alone. */
typedef struct {
    ExVector at;    /* in map pixels */
    uint32_t color; /* 0xRRGGBB */
} ExStray;

/* Shows at least @area, in squares that are at least @least_span tiles wide. @marks is as in scene.h. */
ExMultitude ex_multitude_survey(const ExWorld *world, double moment, const GByteArray *marks, ExRect area,
                                double least_span);
void ex_multitude_clear(ExMultitude *multitude);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExMultitude, ex_multitude_clear)

/* 0xRRGGBB. From afar, those who are marked are paler. */
uint32_t ex_team_get_color(const ExTeam *team, bool is_marked);

static inline bool ex_is_marked(const GByteArray *marks, guint slot)
{
    return marks && slot < marks->len && marks->data[slot];
}
