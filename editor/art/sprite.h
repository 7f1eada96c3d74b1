/* Lays cells out as a sprite's sheet. Private to this folder. */
#pragma once

#include "art/art.h"

/* Fills in the art's sheets and numbers. It regroups @strips, of which there is at least one. */
bool ex_art_compose_sprite(ExArt *art, GPtrArray *strips, GError **error);
