/* The stock music. */
#pragma once

#include "clip.h"

Clip *compose_israel(void);
Clip *compose_enemy(void);
Clip *compose_god(void);
Clip *compose_journey(void);
Clip *compose_night(void);
