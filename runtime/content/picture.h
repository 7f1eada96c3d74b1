/* A campaign's pictures, within the limit on their size. */
#pragma once

#include "content/campaign.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Returns 8-bit RGBA. The error names the file. */
GdkPixbuf *ex_picture_load(const ExCampaign *campaign, const char *path, GError **error);

/* Loads a picture that is a grid of equal cells. */
GdkPixbuf *ex_picture_load_sheet(const ExCampaign *campaign, const char *path, int columns, int rows,
                                 GError **error);
