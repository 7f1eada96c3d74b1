#include "playthroughs/tryout.h"

#include "content/translation.h"
#include "playthroughs/rights.h"
#include "script/silence.h"
#include "session/lapse.h"
#include "session/order-words.h"
#include "sim/corpses.h"
#include "sim/margin.h"
#include "sim/speech.h"
#include "story/objectives.h"
#include "story/performer.h"
#include "story/phases.h"
#include "story/verdict.h"

enum {
    /* For so long the clock may stand. */
    LONGEST_STANDSTILL = 60 * 60 * EX_TICKS_A_SECOND,
    /* How many times its own time a playthrough has with other luck. */
    LEEWAY = 2
};

static ExOrigin *make_origin(const ExPlaythrough *playthrough, const ExLegacy *legacy,
                             const ExVariation *variation, GError **error)
{
    g_autoptr(ExValue) value = ex_value_new_object();

    ex_value_add(value, "chapter", ex_value_new_text(playthrough->chapter));
    if (playthrough->legacy)
        ex_value_add(value, "legacy", ex_value_copy(playthrough->legacy));

    ExOrigin *origin = ex_record_parse(&ex_origin_record, value, error);
    if (!origin)
        return NULL;
    origin->seed = variation ? variation->seed : playthrough->seed;
    origin->difficulty = variation ? variation->difficulty : playthrough->difficulty;
    origin->carries_over = playthrough->carries_over;
    ex_record_copy_into(&ex_head_start_record, &origin->head_start, &playthrough->head_start);
    if (playthrough->legacy && !origin->legacy.variables)
        origin->legacy.variables = ex_value_new_object();
    if (legacy) {
        ex_record_clear(&ex_legacy_record, &origin->legacy);
        ex_record_init(&ex_legacy_record, &origin->legacy);
        ex_record_copy_into(&ex_legacy_record, &origin->legacy, legacy);
        origin->carries_over = true;
    }
    return origin;
}

static void passing_clear(gpointer data)
{
    ExPassing *passing = data;

    ex_record_free(&ex_story_milestone_record, passing->milestone);
    g_free(passing->words);
}

ExTryout *ex_tryout_new(const ExProver *prover, const ExPlaythrough *playthrough,
                        const ExVariation *variation, GError **error)
{
    g_autoptr(ExOrigin) origin = make_origin(playthrough, prover->legacy, variation, error);
    ExSession *session = origin ? ex_origin_start(origin, prover->registry, prover->campaign,
                                                  &(ExOriginWitness){ex_print_nothing}, error)
                                : NULL;

    if (!session)
        return NULL;

    ExTryout *tryout = g_new(ExTryout, 1);
    *tryout =
        (ExTryout){prover,
                   playthrough,
                   session,
                   session->world,
                   ex_roll_new(session->world),
                   .limit = (uint32_t)playthrough->within * EX_TICKS_A_SECOND * (variation ? LEEWAY : 1),
                   .last_count = session->world->tick,
                   .passings = g_array_new(FALSE, FALSE, sizeof(ExPassing))};
    g_array_set_clear_func(tryout->passings, passing_clear);
    return tryout;
}

void ex_tryout_free(ExTryout *tryout)
{
    g_clear_error(&tryout->error);
    g_free(tryout->lapse.text);
    g_array_unref(tryout->passings);
    ex_roll_free(tryout->roll);
    ex_session_free(tryout->session);
    g_free(tryout);
}

static bool does_clock_stand(const ExWorld *world)
{
    return ex_plot_locks_input(&world->plot) || ex_verdict_is_given(world);
}

bool ex_tryout_is_going(const ExTryout *tryout)
{
    const ExWorld *world = tryout->world;

    return !tryout->error && world->outcome == EX_OUTCOME_RUNNING &&
           (tryout->clock < tryout->limit || does_clock_stand(world));
}

static void note_event(ExTryout *tryout, const ExEvent *event)
{
    ExStoryMilestone milestone = {.tick = tryout->world->tick};
    g_autoptr(ExValue) died = NULL;
    g_autofree char *name = NULL;
    const char *format = NULL;

    if (event->type == &ex_left_event) {
        ex_roll_note_leaving(tryout->roll, event->character);
    } else if (event->type == &ex_objective_done_event) {
        milestone.done = (char *)event->text;
        format = _("the objective “%s” is done");
    } else if (event->type == &ex_objective_failed_event) {
        milestone.failed = (char *)event->text;
        format = _("the objective “%s” fails");
    } else if (event->type == &ex_phase_started_event) {
        milestone.phase = (char *)event->text;
        format = _("the phase “%s” starts");
    } else if (event->type == &ex_cutscene_ended_event) {
        milestone.cutscene = (char *)event->text;
        format = _("the cutscene “%s” ends");
    } else if (event->type == &ex_died_event && ex_roll_is_named(tryout->roll, event->character)) {
        milestone.died = died = ex_roll_name_one(tryout->roll, event->character);
        name = ex_character_describe(tryout->world, event->character);
        format = _("%s dies");
    }
    if (format)
        g_array_append_vals(tryout->passings,
                            &(ExPassing){ex_record_copy(&ex_story_milestone_record, &milestone),
                                         died ? event->character : 0,
                                         g_strdup_printf(format, name ? name : event->text)},
                            1);
}

static bool answer_question(ExTryout *tryout)
{
    const ExWorld *world = tryout->world;
    const ExLine *question = ex_speech_get_question(world);
    g_autoptr(ExValue) arguments = ex_value_new_list();

    if (!question)
        return true;
    if (!tryout->playthrough->answer)
        return ex_fail(&tryout->error, EX_ERROR_INVALID, _("nothing answers the question “%s”"),
                       ex_translate(world->campaign, &ex_line_record, question->text));
    ex_value_append(arguments, ex_value_new_int(tryout->playthrough->answer));
    return ex_session_obey(tryout->session, &(ExOrder){.name = "answer", .arguments = arguments},
                           &tryout->error);
}

static bool report_progress(ExTryout *tryout)
{
    const ExProver *prover = tryout->prover;
    const double share = MIN((double)tryout->clock / tryout->limit, 1);

    return ex_progress_report(prover->progress, (prover->n_done + share) / MAX(prover->n_runs, 1),
                              &tryout->error);
}

bool ex_tryout_tick(ExTryout *tryout)
{
    ExWorld *world = tryout->world;

    if (!ex_tryout_is_going(tryout) || !report_progress(tryout) || !answer_question(tryout))
        return false;
    if (!does_clock_stand(world)) {
        tryout->clock++;
        tryout->last_count = world->tick;
    }
    ex_world_tick(world);
    ex_roll_update(tryout->roll);
    for (guint i = 0; i < world->events->len; i++) {
        if (!g_array_index(world->events, ExEvent, i).is_abroad)
            note_event(tryout, &g_array_index(world->events, ExEvent, i));
    }
    if (ex_world_check_handlers(world, &tryout->error) && ex_performer_check_skip(world, &tryout->error) &&
        world->tick - tryout->last_count > LONGEST_STANDSTILL)
        g_set_error_literal(&tryout->error, EX_ERROR, EX_ERROR_LIMIT,
                            _("the player’s input has been locked for an hour"));
    return true;
}

void ex_tryout_note_lapse(ExTryout *tryout, guint line, const char *order, const char *cause)
{
    if (!tryout->lapse.text)
        tryout->lapse = (ExDifference){tryout->world->tick, line,
                                       g_strdup_printf(_("the order “%s” does not apply: %s"), order, cause)};
}

static bool is_for_nobody(const ExOrder *order)
{
    return !order->script && !order->is_event && ex_bid_is_for_characters(ex_bid_kind_of(order->name)) &&
           ex_value_length(ex_value_item(order->arguments, 0)) == 0;
}

bool ex_tryout_give(ExTryout *tryout, const ExOrder *order, guint line, GError **error)
{
    ExSession *session = tryout->session;
    const guint n_before = session->orders->len;
    g_autoptr(GError) refusal = NULL;

    if (!ex_rights_check(session, order, &refusal) || is_for_nobody(order)) {
        ex_tryout_note_lapse(tryout, line, order->name,
                             refusal ? refusal->message : _("none of its characters is on the map and able"));
        if (refusal)
            g_propagate_error(error, g_steal_pointer(&refusal));
        return false;
    }

    g_autoptr(ExLapse) lapse = ex_session_obey_again(session, order, NULL);
    ex_roll_update(tryout->roll);
    if (!tryout->error)
        ex_world_check_handlers(tryout->world, &tryout->error);
    if (!lapse || lapse->is_partial)
        return true;
    ex_tryout_note_lapse(tryout, line, lapse->order, lapse->cause);
    if (session->orders->len > n_before)
        g_set_error_literal(error, EX_ERROR, EX_ERROR_INVALID, lapse->cause);
    return false;
}
