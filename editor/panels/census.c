#include "panels/census.h"

#include "modes/regions.h"

enum {
    NO_TEAM_COLOR = 0x9a9996
};

static bool is_due(ExEditor *editor, ExEditorChanges changes, uint32_t *tick)
{
    const uint32_t now = editor->play ? ex_play_get_world(editor->play)->tick : 0;
    const bool at_rest = editor->play && ex_world_is_at_rest(ex_play_get_world(editor->play));

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_PLAYING)) &&
        now - *tick < (at_rest ? 1 : EX_TICKS_A_SECOND))
        return false;
    *tick = now;
    return true;
}

bool ex_census_follow_editor(ExPanel *panel, ExEditorChanges changes, uint32_t *tick)
{
    ExEditor *editor = panel->editor;
    const bool appears = !gtk_widget_get_visible(panel->widget);

    gtk_widget_set_sensitive(panel->widget, !editor->play);
    gtk_widget_set_visible(panel->widget, ex_regions_are_shown(editor));
    return ex_regions_are_shown(editor) &&
           (is_due(editor, changes, tick) || appears || changes & EX_CHANGED_SELECTION);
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
