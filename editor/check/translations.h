/* What is wrong with a campaign's catalogs, and with the texts of its scripts. */
#pragma once

#include "content/po.h"
#include "strings/texts.h"

void ex_check_translations(const ExCampaign *campaign, ExProblems *problems);

/* The first fault of a translation, or NULL. @text is where its message appears, or NULL. */
char *ex_check_entry(const ExPo *po, const ExPoEntry *entry, const ExText *text);
