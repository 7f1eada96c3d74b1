/* A campaign's art for widgets. */
#pragma once

#include "content/campaign.h"

#include <gtk/gtk.h>

/* The first frame of a sprite. @team may be NULL. Returns NULL if its art is missing. */
GdkTexture *ex_texture_new_for_sprite(const ExCampaign *campaign, const ExSprite *sprite, int facing,
                                      const ExTeam *team);

/* Takes @surface, which is an image in CAIRO_FORMAT_ARGB32. */
GdkTexture *ex_texture_new_from_surface(cairo_surface_t *surface);
