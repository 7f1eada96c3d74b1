/* How many of each team stand in each region. Teams are numbered as in ExCharacter. */
#pragma once

#include "sim/world.h"

typedef struct {
    const ExWorld *world;
    guint n_teams; /* with EX_NO_TEAM */
    guint counts[];
} ExCensus;

/* Borrows @world. */
ExCensus *ex_census_take(const ExWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCensus, g_free)

static inline guint ex_census_count(const ExCensus *census, int region, guint team)
{
    return census->counts[team * EX_REGIONS + region];
}

const char *ex_census_get_label(const ExCensus *census, guint team);

/* As 0xRRGGBB. */
uint32_t ex_census_get_color(const ExCensus *census, guint team);
