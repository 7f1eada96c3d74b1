/* Campaigns whose cutscenes are written out in the test, with ' for ". */
#pragma once

#include "scenes.h"
#include "session/rehearsal.h"
#include "support/support.h"

/* Adds or replaces a mission on the map "start". @members are some of its JSON, and start on its first line.
 */
void put_mission(const ExTestStage *stage, const char *id, const char *members);

ExSession *raise_curtain(const ExTestStage *stage, const char *chapter);

/* One tick, in which a question that has been read gets its first answer. */
void watch_tick(ExSession *session);

ExRehearsal *rehearse(const ExTestStage *stage, const char *cutscene, const GArray *presumptions);
