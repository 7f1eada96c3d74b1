#include "sim/teams.h"

#include "sim/effort.h"
#include "sim/report.h"

enum {
    FULL_MORALE = EX_MOST_MORALE * EX_MORALE_PARTS
};

static const ExField standing_fields[] = {
    EX_INT(ExStanding, morale, N_("Morale"), .min = 0, .max = FULL_MORALE),
    EX_INT(ExStanding, members, N_("Members")),
    EX_INT(ExStanding, deaths, N_("Deaths")),
    EX_INT(ExStanding, kills, N_("Kills")),
    EX_INT(ExStanding, experience, N_("Experience gained")),
    EX_INT(ExStanding, items, N_("Items found")),
};

const ExRecord ex_standing_record =
    EX_RECORD(ExStanding, "standing", standing_fields, N_("Team’s standing"), .plain = true);

int ex_teams_get_skill(const ExWorld *world, const ExCharacter *character)
{
    const int spirits = ex_teams_get_morale(world, character->team) - EX_MOST_MORALE / 2;

    return character->experience +
           world->campaign->manifest->rules.battle.morale_sway * spirits / (EX_MOST_MORALE / 2);
}

uint16_t ex_teams_get_number(const ExWorld *world, const ExTeam *team)
{
    guint index = 0;

    return team && g_ptr_array_find(world->resolved_teams, team, &index) ? (uint16_t)(1 + index) : EX_NO_TEAM;
}

static void shift_morale(const ExWorld *world, guint team, int64_t parts)
{
    ExStanding *standing = ex_teams_get_standing(world, team);

    if (team != EX_NO_TEAM)
        standing->morale = (uint32_t)CLAMP(standing->morale + parts, 0, FULL_MORALE);
}

void ex_teams_note_death(ExWorld *world, guint team, guint killers)
{
    ExStanding *standing = ex_teams_get_standing(world, team);
    const int64_t loss = (int64_t)world->campaign->manifest->rules.battle.morale_swing * EX_MORALE_PARTS /
                         MAX(standing->members, 1);

    standing->deaths++;
    shift_morale(world, team, -loss);
    if (killers == team || killers == EX_NO_TEAM)
        return;

    /* A lone enemy's death means little to a host. */
    ExStanding *theirs = ex_teams_get_standing(world, killers);
    theirs->kills++;
    shift_morale(world, killers,
                 loss * MAX(standing->members, 1) / MAX(MAX(standing->members, theirs->members), 1) / 2);
}

static guint find_team(const ExWorld *world, const char *id, GError **error)
{
    return ex_teams_get_number(world, ex_campaign_find(world->campaign, &ex_team_record, id, error));
}

static void lay_out_relations(ExWorld *world)
{
    const guint side = world->standings->len;

    g_clear_pointer(&world->relation_grid, g_free);
    for (guint i = 0; i < world->relations->len; i++) {
        const ExRelation *relation = g_ptr_array_index(world->relations, i);
        const guint a = find_team(world, relation->team, NULL);
        const guint b = find_team(world, relation->other, NULL);

        if (a == EX_NO_TEAM || b == EX_NO_TEAM)
            continue;
        if (!world->relation_grid)
            world->relation_grid = g_malloc0((size_t)side * side);
        world->relation_grid[a * side + b] = world->relation_grid[b * side + a] = (uint8_t)relation->are;
    }
}

void ex_teams_start(ExWorld *world, const ExMission *mission)
{
    for (guint i = 0; i < mission->relations->len; i++)
        g_ptr_array_add(world->relations,
                        ex_record_copy(&ex_relation_record, g_ptr_array_index(mission->relations, i)));
    lay_out_relations(world);
}

bool ex_teams_restore(ExWorld *world, GError **error)
{
    if (world->standings->len > 1 + world->teams->len)
        return ex_fail(error, EX_ERROR_INVALID, _("the teams’ standings are damaged"));
    for (guint team = world->standings->len; team <= world->teams->len; team++) {
        const ExTeam *type = team == EX_NO_TEAM ? NULL : g_ptr_array_index(world->resolved_teams, team - 1);
        const ExStanding fresh = {(uint32_t)(type ? type->morale : EX_MOST_MORALE / 2) * EX_MORALE_PARTS};

        g_array_append_val(world->standings, fresh);
    }
    lay_out_relations(world);
    return true;
}

ExValue *ex_teams_describe(const ExWorld *world, guint team)
{
    const ExReport report = ex_report_on_team(world, team);
    ExValue *result = ex_record_write_all(&ex_standing_record, &report.standing);

    ex_value_get(result, "morale")->integer = ex_teams_get_morale(world, team);
    ex_value_add(result, "alive", ex_value_new_int(report.alive));
    ex_value_add(result, "mean_health", ex_value_new_int(report.mean_health));
    ex_value_add(result, "mean_experience", ex_value_new_int(report.mean_experience));
    ex_value_add(result, "total", ex_value_new_int(report.total));
    ex_value_add(result, "seconds", ex_value_new_int(world->tick / EX_TICKS_A_SECOND));
    return result;
}

typedef struct {
    ExNode node;
    char *team;
    int32_t morale;
} TeamArguments;

static const ExField team_fields[] = {
    EX_REF(TeamArguments, team, N_("Team"), .to = &ex_team_record, .required = true),
    EX_INT(TeamArguments, morale, N_("Morale"), .min = 0, .max = EX_MOST_MORALE, .required = true),
};

static const ExRecord morale_arguments = EX_RECORD(TeamArguments, "set_morale", team_fields, NULL);
static const ExRecord team_arguments = EX_RECORD_PART(TeamArguments, "team", team_fields, 1);

static ExValue *call_team(const ExContext *context, const void *arguments, GError **error)
{
    const guint team = find_team(context->world, ((const TeamArguments *)arguments)->team, error);

    ex_effort_spend(context->world->place, context->world->place->characters->len, EX_EFFORT_LOOKING);
    return team != EX_NO_TEAM ? ex_teams_describe(context->world, team) : NULL;
}

static ExValue *call_set_morale(const ExContext *context, const void *data, GError **error)
{
    const TeamArguments *arguments = data;
    const guint team = find_team(context->world, arguments->team, error);

    if (team == EX_NO_TEAM)
        return NULL;
    ex_teams_get_standing(context->world, team)->morale = (uint32_t)arguments->morale * EX_MORALE_PARTS;
    return ex_value_new_null();
}

static ExValue *call_set_relation(const ExContext *context, const void *arguments, GError **error)
{
    const ExRelation *relation = arguments;
    ExWorld *world = context->world;
    const guint a = find_team(world, relation->team, error);
    const guint b = a != EX_NO_TEAM ? find_team(world, relation->other, error) : EX_NO_TEAM;

    if (b == EX_NO_TEAM)
        return NULL;
    for (guint i = world->relations->len; i-- > 0;) {
        const ExRelation *old = g_ptr_array_index(world->relations, i);
        const guint c = find_team(world, old->team, NULL);
        const guint d = find_team(world, old->other, NULL);

        if (MIN(a, b) == MIN(c, d) && MAX(a, b) == MAX(c, d))
            ex_record_free(&ex_relation_record, g_ptr_array_steal_index(world->relations, i));
    }
    g_ptr_array_add(world->relations, ex_record_copy(&ex_relation_record, relation));
    lay_out_relations(world);
    for (guint i = 0; i < world->places->len; i++)
        ((ExPlace *)g_ptr_array_index(world->places, i))->presence.n_weighed = 0;
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"team", EX_ROLE_PLAY,
     N_("Looks at a team. Its total is the percentage that has not died, plus its experience and its items."),
     &team_arguments, 1,
     "{morale, members, deaths, kills, experience, items, alive, mean_health, mean_experience, total, "
     "seconds}",
     call_team, N_("the team {team}"), EX_TOPIC_BATTLE, EX_SORT_ANY},
    {"set_morale", EX_ROLE_PLAY, N_("Sets a team’s morale."), &morale_arguments, 2, NULL, call_set_morale,
     N_("Set the morale of {team} to {morale}"), EX_TOPIC_BATTLE},
    {"set_relation", EX_ROLE_PLAY, N_("Makes two teams friends or enemies, whatever their affiliations."),
     /* Translators: the last blank is “Friends” or “Enemies”. */
     &ex_relation_record, 3, NULL, call_set_relation, N_("Make {team} and {other} {are}"), EX_TOPIC_BATTLE},
};

void ex_teams_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
