/* What sheets, the party and tiles give to the core's extension points and its registry. */
#pragma once

#include "session/player-orders.h"
#include "sim/rule-set.h"

extern const ExRuleSet ex_roleplay_sheet_rules;
extern const ExPlayerOrder ex_roleplay_sheet_orders[];

void ex_roleplay_sheets_register(ExRegistry *registry);

/* The parts of that. */
void ex_roleplay_attribute_functions_register(ExRegistry *registry);
void ex_roleplay_using_functions_register(ExRegistry *registry);
void ex_roleplay_party_functions_register(ExRegistry *registry);

/* An argument that says whose sheet is meant; see ex_roleplay_who_read(). */
#define EX_ROLEPLAY_WHO_FIELD(Type) \
    EX_VALUE(Type, who, N_("Who"), .to = &ex_cast_member_record, .unset_label = N_("the leader"), \
             .help = \
                 N_("The id of a cast member or of a character. Without one, it is the party’s leader."))
