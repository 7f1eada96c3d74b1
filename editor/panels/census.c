#include "panels/census.h"

enum {
    NO_TEAM_COLOR = 0x9a9996
};

bool ex_census_is_due(ExEditor *editor, ExEditorChanges changes, uint32_t *tick)
{
    const uint32_t now = editor->play ? ex_play_get_world(editor->play)->tick : 0;
    const bool at_rest = editor->play && ex_world_is_at_rest(ex_play_get_world(editor->play));

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_PLAYING)) &&
        now - *tick < (at_rest ? 1 : EX_TICKS_A_SECOND))
        return false;
    *tick = now;
    return true;
}

static const ExTeam *find_team(const ExWorld *world, guint team)
{
    return team == EX_NO_TEAM ? NULL : g_ptr_array_index(world->resolved_teams, team - 1);
}

const char *ex_census_get_label(const ExWorld *world, guint team)
{
    return find_team(world, team) ? ex_type_get_label(&find_team(world, team)->type) : _("No team");
}

uint32_t ex_census_get_color(const ExWorld *world, guint team)
{
    return find_team(world, team) ? find_team(world, team)->color : NO_TEAM_COLOR;
}
