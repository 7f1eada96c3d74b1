#include "sim/report.h"

#include "sim/absence.h"
#include "sim/travel.h"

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

static void add(uint32_t *sum, uint32_t more)
{
    *sum += MIN(more, UINT32_MAX - *sum);
}

/* A traveller is a member only of the place where it is, so nobody is counted twice. */
static void add_standing(ExStanding *sum, const ExStanding *more)
{
    add(&sum->members, more->members);
    add(&sum->deaths, more->deaths);
    add(&sum->kills, more->kills);
    add(&sum->experience, more->experience);
    add(&sum->items, more->items);
}

ExReport ex_report_on_chapter(const ExWorld *world, guint team)
{
    g_autoptr(GArray) standings = g_array_copy(world->standings);
    ExWorld whole = *world;

    whole.standings = standings;
    if (ex_travel_is_visiting(world, world->here))
        *ex_teams_get_standing(&whole, team) = (ExStanding){ex_teams_get_standing(world, team)->morale};
    for (guint i = 0; i < world->absences->len; i++) {
        const ExAbsence *absence = g_ptr_array_index(world->absences, i);

        if (team < absence->standings->len && !ex_travel_is_visiting(world, absence->id))
            add_standing(ex_teams_get_standing(&whole, team),
                         &g_array_index(absence->standings, ExStanding, team));
    }
    return ex_report_on_team(&whole, team);
}
