/* Who acts in a clip or speaks it, as one text: "cast:moses", "character:00000012" or "group:elders". The
 * empty text is nobody. They sort in the order of a timeline's tracks. */
#pragma once

#include "content/cutscene.h"
#include "sim/world.h"

char *ex_billing_of_clip(const ExSceneClip *clip);
char *ex_billing_of_placement(const ExPlacement *placement);

/* A member of a crowd stands for it all. NULL for someone whom a script made, and who plays no part. */
char *ex_billing_of_character(const ExWorld *world, const ExCharacter *character);

void ex_billing_give(const char *billing, ExSceneClip *clip);

/* A name for people. */
char *ex_billing_describe(const char *billing, const ExCampaign *campaign, const ExMission *mission);

/* The ExCharacters in the world's place. The array borrows them. */
GPtrArray *ex_billing_list_characters(const char *billing, const ExWorld *world);

/* The tile in their midst. False if none of them is there. */
bool ex_billing_locate(const char *billing, const ExWorld *world, ExPoint *tile);
