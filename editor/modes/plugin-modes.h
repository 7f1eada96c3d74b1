/* The modes that plugins add. An editor has a state for every one, but offers only those of the plugins that
 * are on: the others have no button, key or layer, and a selection leaves their things where they are.
 *
 * A mode's things are the items of a list that its plugin adds to ex_mission_record, with the twin
 * ex_mission_contents_record. Fields marked .position are all that they need to be selected, moved, copied,
 * stamped and kept in place on a resize. Its panels come through panels/mode-panels.h. */
#pragma once

#include "modes/mode.h"
#include "schema/plugin.h"

/* Takes an ExMode, which comes after the core's and before Select. Its @follow is called even while the
 * plugin is off. */
extern const ExExtensionPoint ex_mode_point;

bool ex_mode_is_offered(const ExMode *mode, const ExCampaign *campaign);
