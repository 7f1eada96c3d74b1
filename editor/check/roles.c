#include "check/roles.h"

#include "content/cast.h"
#include "content/variable.h"
#include "sim/character.h"

/* Two may share a role if no difficulty has both. */
static const ExPlacement *find_rival(const GPtrArray *players, const ExPlacement *placement)
{
    for (guint i = 0; i < players->len; i++) {
        const ExPlacement *other = g_ptr_array_index(players, i);

        if (g_str_equal(other->cast, placement->cast) &&
            ex_difficulties_meet(other->only_on, placement->only_on))
            return other;
    }
    return NULL;
}

static void check_player(const ExFile *file, const ExPlacement *placement, const ExCastMember *member,
                         GPtrArray *players, ExProblems *problems)
{
    const char *name = member->name ? member->name : member->id;
    const ExPlacement *rival = find_rival(players, placement);

    if (ex_placement_is_crowd(placement))
        ex_file_report(file, problems, EX_SEVERITY_ERROR, placement,
                       _("crowd %d plays “%s”, but only one character can"), placement->id, name);
    else if (rival)
        ex_file_report(file, problems, EX_SEVERITY_ERROR, placement,
                       _("character %d plays “%s”, but so does character %d"), placement->id, name,
                       rival->id);
    else
        g_ptr_array_add(players, (gpointer)placement);
    if (member->character_type && !g_str_equal(member->character_type, placement->type))
        ex_file_report(file, problems, EX_SEVERITY_WARNING, placement,
                       _("character %d is of the type “%s”, but plays “%s”, who is of the type “%s”"),
                       placement->id, placement->type, name, member->character_type);
}

static void check_variable(const ExFile *file, const ExVariable *variable, ExProblems *problems)
{
    const ExValue *start = variable->start;
    const int64_t id =
        variable->kind == EX_VARIABLE_CHARACTER && start && start->kind == EX_VALUE_INT ? start->integer : 0;
    const int64_t placement = id < EX_CROWD_IDS ? id : id / EX_CROWD_IDS;

    if (placement > 0 && placement <= EX_MAX_PLACEMENT_ID &&
        !ex_mission_find_placement(file->data, (int32_t)placement))
        ex_file_report(file, problems, EX_SEVERITY_ERROR, variable,
                       _("the variable “%s” starts as character %d, but there is none with that id"),
                       variable->id, (int)placement);
}

void ex_check_roles(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const ExMission *mission = file->data;
    g_autoptr(GPtrArray) players = g_ptr_array_new();

    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);
        const ExCastMember *member =
            placement->cast ? ex_campaign_find(campaign, &ex_cast_member_record, placement->cast, NULL)
                            : NULL;

        if (member)
            check_player(file, placement, member, players, problems);
    }
    for (guint i = 0; i < mission->variables->len; i++)
        check_variable(file, g_ptr_array_index(mission->variables, i), problems);
}
