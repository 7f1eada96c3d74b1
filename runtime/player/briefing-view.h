/* A mission's briefing as the player reads it: its name, time and place over some tabbed pages. Empty pages
 * are left out. */
#pragma once

#include "content/campaign.h"
#include "content/mission.h"
#include "sim/plot.h"

#include <gtk/gtk.h>

#define EX_TYPE_BRIEFING_VIEW (ex_briefing_view_get_type())
G_DECLARE_FINAL_TYPE(ExBriefingView, ex_briefing_view, EX, BRIEFING_VIEW, GtkBox)

typedef enum {
    EX_PAGE_SITUATION,
    EX_PAGE_OBJECTIVES,
    EX_PAGE_PASSAGES,
    EX_PAGE_QUESTIONS,
    EX_PAGE_HISTORY,
    EX_N_BRIEFING_PAGES
} ExBriefingPage;

/* Whether it has more than a name and objectives. */
bool ex_mission_has_briefing(const ExMission *mission);

/* It is a column, at the foot of which its owner may add buttons. */
ExBriefingView *ex_briefing_view_new(void);

/* It keeps nothing of these, and makes only those pages anew that have changed. @plot is NULL before the
 * game.
 */
void ex_briefing_view_show(ExBriefingView *self, const ExCampaign *campaign, const ExMission *mission,
                           const ExPlot *plot);

/* Does nothing if the page is left out. */
void ex_briefing_view_turn_to(ExBriefingView *self, ExBriefingPage page);
