#include "sim/report.h"

ExReport ex_report_on_team(const ExWorld *world, guint team)
{
    const ExStanding *standing = ex_teams_get_standing(world, team);
    const int64_t survival =
        100 - (int64_t)MIN(standing->deaths, standing->members) * 100 / MAX(standing->members, 1);
    int alive = 0;
    int64_t health = 0;
    int64_t experience = 0;

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExCharacterType *type = ex_world_get_type(world, character);

        if (character->team == team && type->nature != EX_NATURE_OBJECT) {
            alive++;
            health += character->health * 100 / ex_world_get_full_health(world, character);
            experience += character->experience;
        }
    }
    return (ExReport){*standing, survival + standing->experience + standing->items, alive,
                      (int)(health / MAX(alive, 1)), (int)(experience / MAX(alive, 1))};
}
