/* Saved games. One holds the world and nothing of the campaign but its name and hash. A game that is
 * resumed continues exactly as if it had never stopped. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_save_record;

bool ex_save_write(const ExWorld *world, const char *path, GError **error);

/* Notes in @warnings if the rules or the campaign have changed since the game was saved. */
ExWorld *ex_save_read(const ExCampaign *campaign, const char *path, ExProblems *warnings, GError **error);
