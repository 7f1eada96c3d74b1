/* The plate with the bars of groups that a campaign asks for. */
#pragma once

#include "player/annex.h"

typedef struct ExSocialMeters ExSocialMeters;

/* A click on a bar that measures only one character calls this with its id. */
typedef void (*ExSocialPickFunc)(ExPlay *play, int64_t id);

ExSocialMeters *ex_social_meters_new(ExAnnex *annex, ExSocialPickFunc pick);
void ex_social_meters_free(ExSocialMeters *meters);

void ex_social_meters_show(const ExSocialMeters *meters, const ExWorld *world);
