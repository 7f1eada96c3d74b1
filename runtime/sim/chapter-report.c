#include "sim/chapter-report.h"

#include "sim/absence.h"
#include "sim/travel.h"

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
