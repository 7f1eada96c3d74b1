/* The social actions that the player can have their people do. It has no widgets. */
#pragma once

#include "player/annex.h"
#include "social/runtime/society.h"

typedef struct {
    const ExSocialAction *action;
    int64_t actor;
    int64_t target; /* 0 unless it is done to someone */
    ExSocialRefusal refusal;
} ExSocialOffer;

/* The int64_t ids of those who act for the player: the selected who have a mind or, if nobody is selected,
 * all such whom the player commands. There are no more than a few. */
GArray *ex_social_list_agents(ExPlay *play);

/* An ExSocialOffer for each action that is offered, that one of @agents knows, and that is for such as
 * @subject, whether or not it is allowed now. One that is done to nobody is offered only if @subject is an
 * agent or 0. Of several who could do it, the nearest does. */
GArray *ex_social_list_offers(const ExWorld *world, const GArray *agents, int64_t subject);

void ex_social_offer_accept(const ExSocialOffer *offer, ExAnnex *annex);

/* Why it is not allowed, or else its description, in the player's language; or NULL. */
char *ex_social_offer_explain(const ExSocialOffer *offer, const ExCampaign *campaign);
