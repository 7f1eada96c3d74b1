/* A campaign's art for widgets. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

/* The first frame of a sprite. @team may be NULL. Returns NULL if its art is missing. */
GdkTexture *ex_texture_new_for_sprite(const ExCampaign *campaign, const ExSprite *sprite, int facing,
                                      const ExTeam *team);
