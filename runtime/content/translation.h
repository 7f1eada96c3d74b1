/* A campaign's text in the player's language. The world only ever holds the text as its author wrote it, so
 * this is for whatever shows that text, and for nothing that decides. */
#pragma once

#include "content/campaign.h"

/* @text, which a field of a @record holds, in the language that the campaign is shown in; or @text itself,
 * which may be NULL. The result lasts until the language is next chosen. */
const char *ex_translate(const ExCampaign *campaign, const ExRecord *record, const char *text);

/* @language is a code such as "pt_BR", or NULL for the author's. What is wrong with its catalogs goes to
 * @problems, unless that is NULL, and the author's text is then shown. */
void ex_campaign_choose_language(ExCampaign *campaign, const char *language, ExProblems *problems);

/* The code of the language that it is shown in. */
const char *ex_campaign_get_language(const ExCampaign *campaign);

/* The codes of those that it can be shown in, the author's first. */
GStrv ex_campaign_list_languages(const ExCampaign *campaign);
