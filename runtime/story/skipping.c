#include "story/skipping.h"

#include "sim/runs.h"
#include "sim/speech.h"

enum {
    /* Strain is in the units of a place's effort. The most is under a second's work, or 11 minutes' play. */
    MOST_STRAIN = 20000000,
    STRAIN_A_TICK = 1000,
    STRAIN_A_WALKER = 4,
    STRAIN_AN_ACTOR = 16,
    STRAIN_A_VISIT = 20000,
    STRAIN_A_WORK = 4,
    /* More cutscenes than this, without a break, are taken to be playing each other. */
    LONGEST_BILL = 4
};

static bool waits_for_conditions(const ExPerformance *performance)
{
    for (guint i = 0; i < performance->runs->len; i++) {
        const ExRun *run = g_ptr_array_index(performance->runs, i);

        if (run->due == 0 && run->line == 0)
            return true;
    }
    return false;
}

static void add(ExPerformance *performance, int64_t work)
{
    performance->strain.work = (uint32_t)MIN(performance->strain.work + work, MOST_STRAIN);
}

void ex_skipping_add_actors(const ExShow *show, guint n_actors)
{
    add(show->performance, (int64_t)n_actors * STRAIN_AN_ACTOR);
}

void ex_skipping_add_visit(const ExShow *show)
{
    const GPtrArray *places = show->world->places;
    const ExRect extent = show->world->place->occupancy.extent;

    add(show->performance, STRAIN_A_VISIT + (int64_t)extent.width * extent.height);
    for (guint i = 0; i < places->len; i++)
        ex_skipping_add_actors(show, ((const ExPlace *)g_ptr_array_index(places, i))->characters->len);
}

void ex_skipping_add_strain(const ExShow *show)
{
    ExPerformance *performance = show->performance;
    const ExPlace *place = show->world->place;
    const bool may_never_end = performance->is_repeating || waits_for_conditions(performance) ||
                               performance->strain.n_before >= LONGEST_BILL;
    const int64_t work = (int64_t)STRAIN_A_TICK + place->effort +
                         (int64_t)place->n_walking * STRAIN_A_WALKER + place->characters->len / 4 +
                         performance->takes->len +
                         (EX_WORK_A_TICK - show->scope.story->work_left) * STRAIN_A_WORK;

    if (ex_speech_get_question(show->world) || !may_never_end)
        performance->strain.work = 0;
    else
        add(performance, work);
}

ExStrain ex_skipping_pass_over(ExStrain strain)
{
    return (ExStrain){MIN(strain.work + STRAIN_A_TICK, MOST_STRAIN), strain.n_before + 1};
}

bool ex_performer_check_skip(const ExWorld *world, GError **error)
{
    const ExPerformance *performance = ex_performance_get_first(world);

    if (!performance || performance->strain.work < MOST_STRAIN)
        return true;

    const ExFile *file = ex_campaign_find_file(world->campaign, &ex_mission_record, performance->chapter);
    const ExCutscene *cutscene = ex_performance_get_cutscene(world, performance);
    const ExScene *scene = cutscene ? ex_performance_get_scene(performance, cutscene) : NULL;
    g_autofree char *cause = g_strdup_printf(
        _("the cutscene “%s” is getting no nearer to its end; does it loop, or wait, for ever?"),
        performance->cutscene ? performance->cutscene : "");
    const ExProblem problem = {.file = file ? file->path : NULL,
                               .line = scene      ? scene->node.line
                                       : cutscene ? cutscene->node.line
                                                  : 0,
                               .cause = cause};

    return ex_problem_to_error(&problem, error);
}

bool ex_performer_can_skip(const ExWorld *world)
{
    return ex_plot_is_performing(&world->plot) && world->outcome == EX_OUTCOME_RUNNING &&
           !world->calls.failure && !ex_speech_get_question(world) &&
           ex_performance_get_first(world)->strain.work < MOST_STRAIN && world->tick < EX_LAST_TICK;
}
