/* The pictures of a campaign that a panel has shown lately, ready to be shown again. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

typedef struct ExAlbum ExAlbum;

/* A picture with a side of more than @longest_side pixels is scaled down. */
ExAlbum *ex_album_new(int longest_side);
void ex_album_free(ExAlbum *album);

/* NULL if @path is, or if the picture cannot be read, which is said once on standard error. It lasts until
 * the next call. A file that has changed is read again. */
GdkTexture *ex_album_get(ExAlbum *album, const ExCampaign *campaign, const char *path);
