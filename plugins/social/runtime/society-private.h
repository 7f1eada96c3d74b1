/* What the files of the bridge between the model and the game share. */
#pragma once

#include "sim/rule-set.h"
#include "social/runtime/society.h"

typedef struct {
    ExNode node;
    ExSocialModel model;
    GArray *errands; /* see errands.h */
    bool is_paused;

    GArray *travellers; /* only in the midst of a transfer from here; see travellers.h */
} ExSociety;

extern ExComponent ex_social_place_component;
extern const ExRuleSet ex_social_rule_set;

/* That of the current place, for a campaign that has the plugin on. */
ExSociety *ex_social_get_society(const ExWorld *world);
/* That of any place. Its model is open once the place has been restored or populated. */
ExSociety *ex_social_place_get_society(const ExPlace *place);

/* Whether the game has what an action takes: its item in the store, and its mark. */
bool ex_social_has_means(const ExWorld *world, const ExSocialAction *action);

/* Reports the model's crossings. Call it after anything that changes the model. */
void ex_social_report_crossings(ExWorld *world);

/* Gives someone a persona, with whatever that remembers; or for EX_SOCIAL_NONE, takes its mind away. Returns
 * false if there are too many minds. */
bool ex_social_cast(ExWorld *world, int64_t id, int32_t persona);
