/* Gives plain tiles the feathered border by which ground blends. Private to this folder. */
#pragma once

#include "art/art.h"

/* Fills in the art's sheet and numbers. It regroups @strips, of which there is at least one. */
bool ex_art_compose_ground(ExArt *art, GPtrArray *strips, GError **error);
