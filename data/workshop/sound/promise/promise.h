/* The sounds and music of "Exodus: The Path of Promise". */
#pragma once

#include "../makers.h"

/* multitude.c */
Maker make_crowd, make_grumbling, make_cheer, make_battle_din, make_chariots, make_timbrel, make_found;

/* land.c */
Maker make_surf, make_spring, make_sea_falls, make_earthquake, make_great_trumpet;

/* pieces.c */
Clip *compose_daily(void);
Clip *compose_song(void);
Clip *compose_mountain(void);
Clip *compose_promise(void);

/* trials.c */
Clip *compose_egypt(void);
Clip *compose_battle(void);
Clip *compose_stealth(void);
Clip *compose_lament(void);
