/* The ten lions of the pride, and their bodies and poses. */
#pragma once

#include "lion-head.h"
#include "sheet.h"

#define ROAR_FRAMES 4
#define SWIPE_FRAMES 3
#define LEAP_FRAMES 4

extern const Lion kojo, aba, sefu, amadi, denisha, safara, wekesa, zabia, binta, mosi;

/* The moment's design is a Lion. ACTION_SIT lies with its head up, and ACTION_ATTACK swipes. */
void build_pride_lion(Model *model, const Moment *moment);

/* The same, with the detail that a large picture needs. */
void build_pride_lion_close_up(Model *model, const Moment *moment);
