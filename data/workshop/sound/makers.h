/* The functions that make the stock sounds. Each fills a silent clip with one variant. */
#pragma once

#include "clip.h"

typedef void Maker(Clip *clip, int variant);

/* calls.c */
Maker make_man_greeting, make_man_reply, make_man_cry, make_man_death;
Maker make_woman_greeting, make_woman_reply, make_woman_cry, make_woman_death;
Maker make_sheep, make_camel, make_horse, make_quail, make_lion, make_serpent;
Maker make_prayer, make_camp;

/* foley.c */
Maker make_swing, make_hit, make_bow, make_sling, make_arrow_hit, make_stone_hit;
Maker make_pick_up, make_put_down, make_item, make_drink, make_hammer, make_eat, make_wings, make_shofar;

/* nature.c */
Maker make_splash, make_thunder, make_rockfall, make_fire, make_rain, make_wind, make_insects, make_water;
