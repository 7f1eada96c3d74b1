/* The plate with the bars of groups that a campaign asks for. */
#pragma once

#include "player/annex.h"

typedef struct ExSocialMeters ExSocialMeters;

ExSocialMeters *ex_social_meters_new(ExAnnex *annex);
void ex_social_meters_free(ExSocialMeters *meters);

void ex_social_meters_show(const ExSocialMeters *meters, const ExWorld *world);
