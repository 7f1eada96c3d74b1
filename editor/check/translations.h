/* What is wrong with a campaign's catalogs, and with the texts of its scripts. */
#pragma once

#include "content/po.h"
#include "strings/texts.h"

void ex_check_translations(const ExCampaign *campaign, ExProblems *problems);

/* Why one form of a translation is at fault, or NULL. @text is where its message appears, or NULL. */
char *ex_check_form(const ExPo *po, const ExPoEntry *entry, guint form, const ExText *text,
                    ExSeverity *severity);

/* From each entry of @po to the first of @texts that it translates. One in a box is preferred. */
GHashTable *ex_texts_index(const GPtrArray *texts, const ExPo *po);
