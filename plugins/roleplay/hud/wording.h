/* How the screens speak of people, items and skills. All of it is translated, plain text. */
#pragma once

#include "roleplay/runtime/sheets.h"

const char *ex_roleplay_name_who(const ExWorld *world, ExRoleplayWho who);
const char *ex_roleplay_name_item(const ExCampaign *campaign, const ExItem *item);

/* An id as a heading: "two_handed" is "Two handed". */
char *ex_roleplay_spell_out(const char *id);
/* The heading for one step of a path: the name that the campaign gives it, or else that. */
char *ex_roleplay_name_branch(const ExCampaign *campaign, const char *step);

/* What a list of ExRoleplayTarget does, such as "Strength +3 · Health +10 (the whole party)". */
char *ex_roleplay_describe_targets(const ExCampaign *campaign, const GPtrArray *targets);

/* What would change for someone who equipped @item, such as "Strength 12 → 15". Empty if nothing would. */
char *ex_roleplay_describe_change(const ExWorld *world, ExRoleplayWho who, const ExItem *item);
