#include "panels/census.h"

enum {
    NO_TEAM_COLOR = 0x9a9996
};

ExCensus *ex_census_take(const ExWorld *world)
{
    const ExPlace *place = world->place;
    const guint n_teams = world->resolved_teams->len + 1;
    ExCensus *census = g_malloc0(sizeof *census + sizeof(guint) * n_teams * EX_REGIONS);

    census->world = world;
    census->n_teams = n_teams;
    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);

        census->counts[character->team * EX_REGIONS +
                       ex_terrain_get_tile(place->terrain, ex_character_get_tile(character)).region]++;
    }
    return census;
}

static const ExTeam *find_team(const ExCensus *census, guint team)
{
    return team == EX_NO_TEAM ? NULL : g_ptr_array_index(census->world->resolved_teams, team - 1);
}

const char *ex_census_get_label(const ExCensus *census, guint team)
{
    return find_team(census, team) ? ex_type_get_label(&find_team(census, team)->type) : _("No team");
}

uint32_t ex_census_get_color(const ExCensus *census, guint team)
{
    return find_team(census, team) ? find_team(census, team)->color : NO_TEAM_COLOR;
}
