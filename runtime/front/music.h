/* The music of a campaign's menus, which goes round at the volume of the options. */
#pragma once

#include "content/campaign.h"

typedef struct ExMenuMusic ExMenuMusic;

/* Borrows @campaign. NULL if it has no such music, or if the machine has no sound. */
ExMenuMusic *ex_menu_music_start(const ExCampaign *campaign);
void ex_menu_music_stop(ExMenuMusic *music);
