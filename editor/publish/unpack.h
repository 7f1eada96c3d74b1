/* Making a folder to work in out of a package. */
#pragma once

#include "base/progress.h"
#include "content/campaign.h"

/* @folder appears at one stroke, and must not exist. A library is left out if the installed one has all the
 * same files. Nothing hidden is unpacked unless the campaign names it. */
bool ex_unpack(const ExCampaign *package, const char *folder, ExProgress *progress, GError **error);
