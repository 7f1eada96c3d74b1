/* Adds a picture or a sound to a campaign's folder. No file is ever replaced. */
#pragma once

#include "art/source.h"
#include "content/campaign.h"

/* Returns the path of a file in @folder that holds @bytes: one that is there already, or else a new one. That
 * is called after @id, with a number if the campaign or a library has a file of that name. */
char *ex_art_store_file(const ExCampaign *campaign, const char *folder, const char *id, const char *extension,
                        GBytes *bytes, GError **error);

/* The same for the bytes of @source, which must be a picture. */
char *ex_art_store_picture(const ExCampaign *campaign, const char *folder, const char *id,
                           const ExArtSource *source, GError **error);
