/* A small picture of a clip: its ground from afar, with a dot for each character. */
#pragma once

#include "content/campaign.h"
#include "content/clip.h"

#include <gtk/gtk.h>

GdkTexture *ex_clip_thumbnail_new(const ExCampaign *campaign, const ExClip *clip);
