/* The location or the frame on show, as the picture of a game. */
#pragma once

#include "session/placard.h"

extern const ExPlacard ex_roleplay_placard;
