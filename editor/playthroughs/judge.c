/* What a finished run fails to show, and the first thing in it that differs from its record. */
#include "playthroughs/tryout.h"

#include "base/json.h"
#include "base/text.h"
#include "content/variable.h"
#include "session/order-words.h"
#include "sim/groups.h"
#include "sim/teams.h"

enum {
    MOST_NAMED = 5
};

#define add_fault(proof, ...) g_ptr_array_add((proof)->faults, g_strdup_printf(__VA_ARGS__))

static bool includes(const ExTryout *tryout, const ExValue *who, int64_t id)
{
    g_autoptr(GArray) ids = ex_roll_find(tryout->roll, who, NULL);

    for (guint i = 0; i < ids->len; i++) {
        if (g_array_index(ids, int64_t, i) == id)
            return true;
    }
    return false;
}

bool ex_milestones_match(const ExTryout *tryout, const ExStoryMilestone *recorded, const ExPassing *passing)
{
    const ExStoryMilestone *came = passing->milestone;

    if (recorded->died)
        return came->died && includes(tryout, recorded->died, passing->character);
    return g_strcmp0(recorded->done, came->done) == 0 && g_strcmp0(recorded->failed, came->failed) == 0 &&
           g_strcmp0(recorded->phase, came->phase) == 0 && g_strcmp0(recorded->cutscene, came->cutscene) == 0;
}

int ex_tryout_count(const ExTryout *tryout, const ExQuorum *quorum, GError **error)
{
    const ExWorld *world = tryout->world;
    int count = 0;

    if (quorum->team) {
        const ExTeam *team = ex_campaign_find(world->campaign, &ex_team_record, quorum->team, error);
        const ExStanding *standing =
            team ? ex_teams_get_standing(world, ex_teams_get_number(world, team)) : NULL;

        return standing ? (int)standing->members - (int)standing->deaths : 0;
    }

    g_autoptr(GArray) ids =
        quorum->who ? ex_roll_find(tryout->roll, quorum->who, error) : ex_roll_list_living(tryout->roll);
    for (guint i = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);

        count +=
            quorum->who ? ex_roll_is_alive(tryout->roll, id) : ex_groups_include(world, quorum->group, id);
    }
    return count;
}

static void judge_outcome(const ExTryout *tryout, ExProof *proof)
{
    static const char *const wishes[] = {
        /* TRANSLATORS: %s is how a test run went, as in “lost after 1:24”; so too in the next three. */
        [EX_OUTCOME_RUNNING] = N_("it should be still running, but is %s"),
        [EX_OUTCOME_WON] = N_("it should be won, but is %s"),
        [EX_OUTCOME_LOST] = N_("it should be lost, but is %s"),
        [EX_OUTCOME_ENDED] = N_("it should have ended, but is %s"),
    };
    const ExWorld *world = tryout->world;
    g_autofree char *outcome = ex_proof_describe_outcome(proof);

    if (world->outcome == tryout->playthrough->outcome)
        return;
    add_fault(proof, _(wishes[tryout->playthrough->outcome]), outcome);
    if (world->plot.may_continue && world->outcome == EX_OUTCOME_RUNNING)
        add_fault(proof, "%s", _("the phase is over, but no order continues the mission"));
}

static void judge_alive(const ExTryout *tryout, ExProof *proof)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) ids = ex_roll_find(tryout->roll, tryout->playthrough->alive, &error);
    guint n_missing = 0;

    if (error)
        add_fault(proof, "alive: %s", error->message);
    for (guint i = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);

        if (!ex_roll_is_alive(tryout->roll, id) && n_missing++ < MOST_NAMED) {
            g_autofree char *name = ex_character_describe(tryout->world, id);

            add_fault(proof, _("%s should be alive"), name);
        }
    }
    if (n_missing > MOST_NAMED)
        add_fault(proof,
                  ngettext("%u more should be alive", "%u more should be alive", n_missing - MOST_NAMED),
                  n_missing - MOST_NAMED);
}

static void judge_quorum(const ExTryout *tryout, const ExQuorum *quorum, ExProof *proof)
{
    g_autoptr(GError) error = NULL;
    const int count = ex_tryout_count(tryout, quorum, &error);
    g_autofree char *whom = quorum->who
                                ? ex_json_write_line(quorum->who)
                                : g_strdup_printf("“%s”", quorum->team ? quorum->team : quorum->group);

    if (count >= quorum->count)
        return;
    if (error)
        add_fault(proof, "at_least: %s", error->message);
    /* TRANSLATORS: as in: the number alive of “israel” should be at least 40, but is 31. */
    add_fault(proof, _("the number alive of %s should be at least %d, but is %d"), whom, quorum->count,
              count);
}

static void judge_objectives(const ExWorld *world, const GPtrArray *ids, ExObjectiveStanding wanted,
                             ExProof *proof)
{
    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);
        const ExObjectiveState *found = NULL;

        for (guint n = 0; n < world->plot.objectives->len; n++) {
            if (ex_record_has_key(&ex_objective_state_record, world->plot.objectives->pdata[n], id))
                found = world->plot.objectives->pdata[n];
        }
        if (!found)
            add_fault(proof, _("there is no objective “%s”%s"), id, "");
        else if (found->standing != wanted)
            add_fault(proof,
                      wanted == EX_STANDING_DONE ? _("the objective “%s” should be done")
                                                 : _("the objective “%s” should have failed"),
                      id);
    }
}

/* A name that is not declared may still be one that scripts keep in `vars`. */
static void judge_variable(const ExWorld *world, const ExExpectedValue *expected, ExProof *proof)
{
    const ExVariable *variable =
        ex_variable_find(world->campaign, ex_world_get_mission(world), expected->variable, NULL);
    const ExValue *held = ex_value_find(world->vars, expected->variable);
    g_autoptr(ExValue) fitted = variable ? ex_variable_fit(variable, expected->value, NULL) : NULL;
    g_autoptr(ExValue) actual = variable ? ex_variable_fit(variable, held, NULL) : ex_value_copy(held);
    g_autofree char *wanted = ex_json_write_line(fitted ? fitted : expected->value);
    g_autofree char *found = actual ? ex_json_write_line(actual) : g_strdup("nil");

    if (!g_str_equal(wanted, found))
        add_fault(proof, _("the variable “%s” should be %s, but is %s"), expected->variable, wanted, found);
}

/* Takes @text. Of two at one tick, the first stands. */
static void offer(ExDifference *first, uint32_t tick, guint line, char *text)
{
    if (first->text && first->tick <= tick) {
        g_free(text);
        return;
    }
    g_free(first->text);
    *first = (ExDifference){tick, line, text};
}

static char *describe_missing(const ExTryout *tryout, const ExStoryMilestone *recorded)
{
    if (recorded->done || recorded->failed)
        return g_strdup_printf(recorded->done
                                   ? _("the objective “%s” was done by now when this was recorded")
                                   : _("the objective “%s” had failed by now when this was recorded"),
                               recorded->done ? recorded->done : recorded->failed);
    if (recorded->phase)
        return g_strdup_printf(_("the phase “%s” had started by now when this was recorded"),
                               recorded->phase);

    g_autoptr(GArray) ids = ex_roll_find(tryout->roll, recorded->died, NULL);
    g_autofree char *name = ids->len > 0
                                ? ex_character_describe(tryout->world, g_array_index(ids, int64_t, 0))
                                : ex_value_describe(recorded->died);
    return g_strdup_printf(_("%s had died by now when this was recorded"), name);
}

/* Without a record, only what is plainly a setback can be told. */
static bool is_setback(const ExTryout *tryout, const ExPassing *passing)
{
    const ExPlaythrough *playthrough = tryout->playthrough;
    const char *failed = passing->milestone->failed;

    return failed ? !g_ptr_array_find_with_equal_func(playthrough->failed, failed, g_str_equal, NULL)
                  : passing->character && includes(tryout, playthrough->alive, passing->character);
}

/* Cutscenes come and go harmlessly, and a milestone that merely comes at another tick is no difference. */
static void compare_milestones(const ExTryout *tryout, ExDifference *first)
{
    const GPtrArray *record = tryout->playthrough->milestones;
    g_autofree uint32_t *came_at = g_new0(uint32_t, record->len + 1);
    int64_t delay = ex_tryout_get_start(tryout);

    for (guint i = 0; i < tryout->passings->len; i++) {
        const ExPassing *passing = &g_array_index(tryout->passings, ExPassing, i);
        guint n = 0;

        while (n < record->len && (came_at[n] || !ex_milestones_match(tryout, record->pdata[n], passing)))
            n++;
        if (n < record->len)
            came_at[n] = passing->milestone->tick;
        else if (record->len > 0 ? !passing->milestone->cutscene : is_setback(tryout, passing))
            offer(first, passing->milestone->tick, 0, g_strdup(passing->words));
    }
    for (guint n = 0; n < record->len; n++) {
        const ExStoryMilestone *recorded = g_ptr_array_index(record, n);
        const int64_t due = MAX(recorded->tick + delay, 0);

        if (came_at[n])
            delay = (int64_t)came_at[n] - recorded->tick;
        else if (!recorded->cutscene && due <= tryout->world->tick)
            offer(first, (uint32_t)due, recorded->node.line, describe_missing(tryout, recorded));
    }
}

static void find_faults(const ExTryout *tryout, ExProof *proof)
{
    const ExPlaythrough *playthrough = tryout->playthrough;

    judge_outcome(tryout, proof);
    judge_alive(tryout, proof);
    for (guint i = 0; i < playthrough->at_least->len; i++)
        judge_quorum(tryout, g_ptr_array_index(playthrough->at_least, i), proof);
    judge_objectives(tryout->world, playthrough->done, EX_STANDING_DONE, proof);
    judge_objectives(tryout->world, playthrough->failed, EX_STANDING_FAILED, proof);
    for (guint i = 0; i < playthrough->variables->len; i++) {
        const ExExpectedValue *expected = g_ptr_array_index(playthrough->variables, i);

        if (!tryout->prover->legacy ||
            !ex_variable_find(tryout->world->campaign, NULL, expected->variable, NULL))
            judge_variable(tryout->world, expected, proof);
    }
}

void ex_tryout_judge(const ExTryout *tryout, ExProof *proof)
{
    /* An error has its own place, which matters more than what may have led to it. */
    if (tryout->error)
        return;
    find_faults(tryout, proof);
    if (ex_proof_has_passed(proof))
        return;
    if (tryout->lapse.text)
        offer(&proof->difference, tryout->lapse.tick, tryout->lapse.line, g_strdup(tryout->lapse.text));
    compare_milestones(tryout, &proof->difference);
    offer(&proof->difference, proof->end, 0, g_strdup(g_ptr_array_index(proof->faults, 0)));
}
