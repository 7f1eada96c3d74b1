/* A plain shadow for a figure that was drawn without one. Private to this folder. */
#pragma once

#include "art/art.h"

/* For art whose sprite is composed. Sets its shadow sheets and their anchor. */
bool ex_art_add_shadow(ExArt *art, GError **error);
