/* Tiles that a plugin makes solid for the whole of a mission. They are as walls are, but are not drawn. */
#pragma once

#include "content/terrain.h"
#include "schema/plugin.h"

typedef struct {
    /* Appends an ExRect to @areas for each that @mission has. */
    void (*list)(const ExCampaign *campaign, const ExMission *mission, GArray *areas);
} ExObstacles;

/* Takes an ExObstacles. */
extern const ExExtensionPoint ex_obstacles_point;

/* Lays those of the plugins that are on. */
void ex_obstacles_lay(ExTerrain *terrain, const ExMission *mission);
