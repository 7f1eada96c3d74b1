/* The role-playing screens as a part of a game in play. */
#pragma once

#include "player/annex.h"

extern const ExAnnexTable ex_roleplay_annex;
