#include "session/head-start.h"

#include "session/party.h"
#include "sim/speech.h"
#include "story/aims.h"
#include "story/objectives.h"
#include "story/performer.h"

enum {
    /* Outside cutscenes a line is cut short in a tick, but some missions never stop talking. */
    MOST_HUSHED_TICKS = 2 * EX_TICKS_A_SECOND,
    MOST_REPEATED_QUESTIONS = 64
};

typedef struct {
    ExSession *session;
    ExWorld *world;
    ExProgress *progress;
    /* Where to stop. Each is NULL unless that is being made for. */
    const char *phase;
    const ExCutscene *cutscene;
    ExPrompter prompter; /* whose shortcut is the scene */
    guint n_repeated;    /* questions */
} Errand;

/* Takes @argument, which may be NULL. */
static bool call(const Errand *self, const char *name, ExValue *argument, GError **error)
{
    g_autoptr(ExValue) arguments = ex_value_new_list();

    if (argument)
        ex_value_append(arguments, argument);
    return ex_session_obey(self->session, &(ExOrder){.name = (char *)name, .arguments = arguments}, error);
}

/* NULL unless the wanted cutscene is playing. */
static const ExPerformance *get_performance(const Errand *self)
{
    const ExPerformance *first = ex_performance_get_first(self->world);

    return self->cutscene && first && first->standing >= EX_PERFORMANCE_PLAYING &&
                   ex_performance_get_cutscene(self->world, first) == self->cutscene
               ? first
               : NULL;
}

/* The one that leads to the wanted scene, or else the first. A question that comes back gets each in turn. */
static guint choose_answer(Errand *self, const ExLine *question)
{
    const ExPerformance *performance = ex_performance_get_first(self->world);

    for (guint i = 0; self->prompter.shortcut && get_performance(self) && i < question->answers->len; i++) {
        if (((const ExReply *)g_ptr_array_index(question->answers, i))->scene == self->prompter.shortcut->id)
            return i + 1;
    }
    return 1 + (performance && performance->is_repeating ? ++self->n_repeated % MAX(question->answers->len, 1)
                                                         : 0);
}

static bool check_running(const Errand *self, GError **error)
{
    return self->world->outcome == EX_OUTCOME_RUNNING ||
           ex_fail(error, EX_ERROR_INVALID, _("the chapter ends before the place to start from"));
}

static bool pass_tick(Errand *self, GError **error)
{
    ExWorld *world = self->world;
    const ExLine *question = ex_speech_get_question(world);

    if (question && !call(self, "answer", ex_value_new_int(choose_answer(self, question)), error))
        return false;
    if (!question && !ex_plot_is_performing(&world->plot) && !call(self, "next_line", NULL, error))
        return false;
    if (self->n_repeated > MOST_REPEATED_QUESTIONS)
        return ex_fail(error, EX_ERROR_LIMIT, _("with these answers, the cutscene goes round for ever"));
    ex_world_tick(world);
    return ex_world_check_handlers(world, error) && ex_performer_check_skip(world, error) &&
           check_running(self, error) && ex_progress_report(self->progress, 0, error);
}

static bool is_in_phase(const Errand *self)
{
    return self->phase && g_strcmp0(self->phase, self->world->plot.phase) == 0;
}

static bool has_more_to_show(const ExWorld *world)
{
    return world->speech->len > 0 || (world->director.has_view && !world->director.is_on_routine);
}

/* Plays any cutscenes and lines to their end, unless the wanted phase or cutscene comes first. */
static bool settle(Errand *self, GError **error)
{
    for (guint hushed = 0; !is_in_phase(self) && !get_performance(self);) {
        if (!ex_plot_is_performing(&self->world->plot) &&
            (!has_more_to_show(self->world) || hushed++ >= MOST_HUSHED_TICKS))
            break;
        if (!pass_tick(self, error))
            return false;
    }
    return true;
}

/* The number of phases, if none has that id. */
static guint find_phase(const GPtrArray *phases, const char *id)
{
    guint index = 0;

    while (index < phases->len && g_strcmp0(((const ExPhase *)phases->pdata[index])->id, id) != 0)
        index++;
    return index;
}

static bool complete_objectives(const Errand *self, const char *phase, GError **error)
{
    ExTask task;

    for (guint i = 0; ex_objectives_get(self->world, i, &task); i++) {
        if (ex_task_is_pending(&task) && !task.objective->optional &&
            !ex_aim_is_kept(ex_aim_of(task.objective)) && g_strcmp0(task.objective->phase, phase) == 0 &&
            !call(self, "complete_objective", ex_value_new_text(task.objective->id), error))
            return false;
    }
    return true;
}

/* A phase may lead on by itself, so each is looked for only when its turn comes. */
static bool reach_phase(Errand *self, const char *wanted, GError **error)
{
    const ExPlot *plot = &self->world->plot;
    const GPtrArray *phases = ex_world_get_mission(self->world)->phases;
    const guint last = find_phase(phases, wanted);

    self->phase = wanted;
    for (guint i = 0; i < last && last < phases->len; i++) {
        const char *id = ((const ExPhase *)phases->pdata[i])->id;

        if (!settle(self, error))
            return false;
        if (find_phase(phases, plot->phase) != i)
            continue;
        if (!complete_objectives(self, id, error) || !settle(self, error))
            return false;
        if (find_phase(phases, plot->phase) == i &&
            !call(self, "start_phase", ex_value_new_text(((const ExPhase *)phases->pdata[i + 1])->id), error))
            return false;
    }
    return (is_in_phase(self) || call(self, "start_phase", ex_value_new_text(wanted), error)) &&
           check_running(self, error);
}

static bool has_reached_scene(const Errand *self)
{
    const ExPerformance *performance = get_performance(self);

    return performance && (!self->prompter.shortcut || performance->scene == self->prompter.shortcut->id);
}

static bool reach_scene(Errand *self, GError **error)
{
    if (!get_performance(self) && !call(self, "play_cutscene", ex_value_new_text(self->cutscene->id), error))
        return false;
    while (!has_reached_scene(self)) {
        if (!ex_plot_is_performing(&self->world->plot))
            return ex_fail(error, EX_ERROR_INVALID,
                           _("the cutscene “%s” ends before the place to start from"), self->cutscene->id);
        if (!pass_tick(self, error))
            return false;
    }
    return true;
}

static bool aim_at_scene(Errand *self, const ExHeadStart *start, GError **error)
{
    self->phase = NULL;
    self->cutscene = ex_cutscene_find(ex_world_get_mission(self->world)->cutscenes, start->cutscene, error);
    if (!self->cutscene || start->scene == 0)
        return self->cutscene != NULL;

    const int index = ex_cutscene_find_scene(self->cutscene, start->scene);
    if (index < 0)
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no scene with the id %d"), start->scene);
    self->prompter.shortcut = ex_cutscene_get_scene(self->cutscene, (guint)index);
    return true;
}

static bool take(Errand *self, const ExHeadStart *start, GError **error)
{
    return (!start->phase || reach_phase(self, start->phase, error)) &&
           (!start->cutscene || aim_at_scene(self, start, error)) && settle(self, error) &&
           (!ex_head_start_has_tile(start) || ex_party_bring(self->session, start->placements, start->cast,
                                                             (ExPoint){start->x, start->y}, error)) &&
           (!start->cutscene || reach_scene(self, error)) &&
           (!start->script || ex_session_run_script(self->session, "head_start", start->script, error));
}

bool ex_head_start_take(const ExHeadStart *start, ExSession *session, ExProgress *progress, GError **error)
{
    ExStory *story = ex_dispatcher_get_story(session->dispatcher);
    Errand errand = {session, session->world, progress};

    story->prompter = &errand.prompter;

    const bool succeeded = take(&errand, start, error);
    story->prompter = NULL;
    g_ptr_array_set_size(session->orders, 0);
    return succeeded;
}
