/* A campaign's pictures, within the limit on their size. */
#pragma once

#include "content/campaign.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Returns 8-bit RGBA. A picture with a side of more than @limit pixels is refused before it is decoded. */
GdkPixbuf *ex_picture_decode(GBytes *bytes, int limit, GError **error);

/* The same for a file of the campaign, which the error names. */
GdkPixbuf *ex_picture_load(const ExCampaign *campaign, const char *path, GError **error);

/* Loads a picture that is a grid of equal cells. */
GdkPixbuf *ex_picture_load_sheet(const ExCampaign *campaign, const char *path, int columns, int rows,
                                 GError **error);
