/* The plate that tells of one character: its portrait and mood, what it is doing, its emotions, its attitudes
 * towards the player's character, a button for each social action that the player can have done to it, its
 * most important need and its belongings. */
#pragma once

#include "player/annex.h"

typedef struct ExSocialStatus ExSocialStatus;

ExSocialStatus *ex_social_status_new(ExAnnex *annex);
void ex_social_status_free(ExSocialStatus *status);

/* It is hidden unless @subject is here and has a mind. */
void ex_social_status_show(ExSocialStatus *status, int64_t subject);
