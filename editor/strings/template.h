/* The catalog without translations that a campaign's texts make, and the first one for a language. */
#pragma once

#include "content/po.h"
#include "strings/texts.h"

/* It has Poedit, Weblate and msgfmt check the blanks of a message. */
#define EX_BLANKS_FLAG "python-brace-format"

/* It has no dates or line numbers, so it changes only when a text does. */
ExPo *ex_template_new(const ExCampaign *campaign, const GPtrArray *texts);

/* Only a header. */
ExPo *ex_template_start_language(const ExCampaign *campaign, const char *language);

/* Adds what gettext's tools need and the header of @po lacks. */
void ex_template_complete_header(ExPo *po, const char *language);
