/* Edits of what content/front.h describes. Each is one step.
 *
 * A camp is any mission that is neither a chapter nor the stage of a cutscene. */
#pragma once

#include "document/document.h"

#define EX_FRONT_ADDRESS EX_MANIFEST_ADDRESS "/front"
#define EX_THEME_ADDRESS EX_FRONT_ADDRESS "/theme"

char *ex_address_of_station(const char *chapter);

/* Whether it is one of those that content/front.h describes. */
bool ex_record_is_of_front(const ExRecord *record);

bool ex_station_has_pin(const ExStation *station);

bool ex_campaign_is_camp(const ExCampaign *campaign, const char *id);

/* In the order of the chapters that they follow, and then those that follow none. It borrows the ids. */
GPtrArray *ex_campaign_list_camps(const ExCampaign *campaign);

/* The chapters, each followed by the missions that it goes on to and by its camp, unless an earlier one has
 * those. It borrows the ids. */
GPtrArray *ex_campaign_list_chapters_and_camps(const ExCampaign *campaign);

/* The first chapter that names @id as its camp, or NULL. */
const char *ex_campaign_find_chapter_before(const ExCampaign *campaign, const char *id);

/* @place is in EX_PIN_PARTS, and is brought onto the map. NULL removes the pin. */
bool ex_edit_set_pin(ExDocument *document, const char *chapter, const ExPoint *place, GError **error);

/* Adds an empty mission with the chapter's map, weather and opening view, as its camp. Returns its id. */
char *ex_edit_add_camp(ExDocument *document, const char *chapter, GError **error);

/* Adds to the end of the list @key, which is "information" or "credits". @title and @text may be NULL. */
bool ex_edit_add_article(ExDocument *document, const char *key, const char *title, const char *text,
                         GError **error);
