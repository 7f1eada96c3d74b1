#include "sim/handicap.h"

const ExHandicap *ex_handicap_of(const ExWorld *world, uint16_t team)
{
    static const ExHandicap even = {
        .damage_taken = 100, .damage_dealt = 100, .hazard_damage = 100, .thirst = 100, .healing = 100};
    const ExTeam *resolved = team == EX_NO_TEAM ? NULL : g_ptr_array_index(world->resolved_teams, team - 1);

    return resolved && resolved->commandable
               ? ex_rules_get_handicap(&world->campaign->manifest->rules, world->difficulty)
               : &even;
}

int ex_handicap_apply(int amount, int percent)
{
    return MAX((amount * percent + 50) / 100, amount > 0 && percent > 0);
}
