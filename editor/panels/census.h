/* For the panels that show how many of each team are in a region. Teams are numbered as in ExCharacter. */
#pragma once

#include "panels/panel.h"

/* Shows the panel in Region mode alone, and returns whether it must be filled again. In a play test that is
 * once a second, going by @tick, which it keeps. */
bool ex_census_follow_editor(ExPanel *panel, ExEditorChanges changes, uint32_t *tick);

/* With EX_NO_TEAM. */
static inline guint ex_census_count_teams(const ExWorld *world)
{
    return world->resolved_teams->len + 1;
}

const char *ex_census_get_label(const ExWorld *world, guint team);

/* As 0xRRGGBB. */
uint32_t ex_census_get_color(const ExWorld *world, guint team);
