#include "trace/diagnosis.h"

#include "document/triggers.h"
#include "story/steps.h"
#include "story/switches.h"
#include "story/triggers.h"
#include "trace/readings.h"
#include "trace/telling.h"
#include "trace/trace.h"

typedef struct {
    const ExSession *session;
    const ExWorld *world;
    ExStory *story;
    ExWording wording;
    const ExTrigger *trigger;
    const ExTriggerState *state;
    const char *address;
    GArray *remarks;
} Patient;

static ExRemark date(ExRemark remark, const ExNote *note)
{
    remark.has_tick = note != NULL;
    remark.tick = note ? note->tick : 0;
    return remark;
}

static const ExNote *recall(const Patient *patient, ExNoteKind kind)
{
    return ex_trace_recall(patient->world, kind, patient->trigger->id);
}

/* NULL unless it is of a time since the trigger last fired. */
static const ExNote *recall_fresh(const Patient *patient, ExNoteKind kind)
{
    const ExNote *note = recall(patient, kind);

    return note && note->count == patient->state->n_fired ? note : NULL;
}

char *ex_diagnosis_tell_cause(const ExSession *session, const ExNote *note)
{
    const ExWording wording = ex_session_get_wording(session);
    const ExTrigger *trigger =
        ex_triggers_find(ex_dispatcher_get_story(session->dispatcher)->triggers, note->key);

    if (note->when == EX_NO_WHEN)
        return g_strdup(_("A step or a script runs it"));
    if (note->event.type)
        return ex_tell_event(session, &note->event);
    return trigger && (guint)note->when < trigger->when->len
               ? ex_tell_capitalised(ex_block_describe(&wording, EX_FAMILY_WHEN,
                                                       g_ptr_array_index(trigger->when, note->when)))
               : NULL;
}

static char *tell_found(const Patient *patient, const ExBlock *condition, const ExValue *found, bool is_now)
{
    const ExPhrase *phrase = ex_phrasebook_find(patient->wording.book, EX_FAMILY_TEST, condition->name, NULL);
    GString *text = g_string_new(NULL);

    for (guint i = 0; phrase && i < ex_value_length(found); i++) {
        const ExValue *value = ex_value_item(found, i);
        const ExOperand *operand = ex_operands_find(condition->with, value->key);
        const ExParameter *parameter = ex_phrase_find_parameter(phrase, value->key, NULL);
        g_autofree char *name = operand->phase || operand->value
                                    ? g_strdup(_(parameter->label))
                                    : ex_operand_describe(&patient->wording, parameter, operand);
        const bool is_someone =
            operand->the == EX_THE_CHARACTER || operand->the == EX_THE_OTHER || operand->the == EX_THE_MEMBER;
        g_autofree char *words = ex_tell_value(
            patient->session, is_someone ? &(ExParameter){.sort = EX_SORT_CHARACTER} : parameter, value);

        g_string_append(text, text->len > 0 ? "\n" : "");
        /* Translators: as in “water is 3”. */
        g_string_append_printf(text, is_now ? C_("value", "%s is %s") : C_("value", "%s was %s"), name,
                               words);
    }
    return g_string_free(text, text->len == 0);
}

typedef struct {
    const GArray *readings;
    guint next;
    bool is_now;
} Cursor;

static void add_conditions(const Patient *patient, const GPtrArray *conditions, const char *holder,
                           Cursor *cursor, int depth)
{
    for (guint i = 0; i < conditions->len; i++) {
        const ExBlock *condition = g_ptr_array_index(conditions, i);
        const ExReading *reading = &g_array_index(cursor->readings, ExReading, cursor->next++);
        ExBlock alone = *condition;
        g_autofree char *address = g_strdup_printf("%s/if/%u", holder, i);

        alone.conditions = NULL;
        ex_remarks_add(patient->remarks,
                       (ExRemark){EX_REMARK_HELD + reading->outcome,
                                  ex_block_describe(&patient->wording, EX_FAMILY_TEST, &alone),
                                  condition->off
                                      ? g_strdup(_("Switched off"))
                                      : tell_found(patient, condition, reading->found, cursor->is_now),
                                  g_strdup(address), .depth = depth});
        add_conditions(patient, condition->conditions, address, cursor, depth + 1);
    }
}

static void add_present_conditions(const Patient *patient, const ExScope *scope, const GPtrArray *conditions,
                                   const char *holder)
{
    g_autoptr(GArray) readings = ex_readings_take(scope, conditions, patient->world->plot.n_draws);

    add_conditions(patient, conditions, holder, &(Cursor){readings, .is_now = true}, 1);
}

/* A run that waits for conditions is at its step, and any other has passed it. */
static const ExBlock *find_waiting_step(const Patient *patient, const ExRun *run, GString *address)
{
    const bool has_passed = run->due != 0 || run->line != 0 || run->awaits_cutscenes;
    const ExBlock *step = NULL;

    for (guint depth = 0; depth < run->levels->len; depth++) {
        const ExLevel *level = g_ptr_array_index(run->levels, depth);
        const GPtrArray *steps = !step                 ? patient->trigger->steps
                                 : level->is_otherwise ? step->otherwise
                                                       : step->then;
        const guint index = level->step - (has_passed && depth == run->levels->len - 1);

        if (index >= steps->len)
            return NULL;
        g_string_append_printf(address, "/%s/%u",
                               !step                 ? "do"
                               : level->is_otherwise ? "else"
                                                     : "then",
                               index);
        step = g_ptr_array_index(steps, index);
    }
    return step;
}

static char *tell_time_left(uint32_t ticks)
{
    enum {
        TICKS_A_TENTH = EX_TICKS_A_SECOND / 10,
        MS_A_TENTH = 100
    };
    g_autofree char *time = ex_amount_describe(
        ((int64_t)ticks + TICKS_A_TENTH - 1) / TICKS_A_TENTH * MS_A_TENTH, EX_UNIT_MILLISECONDS);

    /* Translators: as in “2 seconds to go”. */
    return g_strdup_printf(_("%s to go"), time);
}

static void add_run(const Patient *patient, const ExRun *run, guint count)
{
    g_autoptr(GString) address = g_string_new(patient->address);
    const ExBlock *step = find_waiting_step(patient, run, address);
    const uint32_t clock = patient->world->plot.clock;

    if (!step)
        return;

    const ExEvent event = ex_run_get_event(run);
    ExScope scope = {patient->story, patient->story->file, &event};
    ExBlock alone = *step;
    alone.conditions = NULL;

    g_autofree char *sentence = ex_block_describe(&patient->wording, EX_FAMILY_STEP, &alone);
    g_autofree char *left = run->due > clock ? tell_time_left(run->due - clock) : NULL;
    ex_remarks_add(patient->remarks,
                   (ExRemark){EX_REMARK_WAITING,
                              count == 1 ? g_strdup(_("Waits in a step"))
                                         : g_strdup_printf(ngettext("%u firing waits in a step",
                                                                    "%u firings wait in a step", count),
                                                           count),
                              g_strjoin("\n", sentence, left, NULL), g_strdup(address->str)});
    if (ex_run_find_step(patient->trigger->steps, run, &scope.member) == step)
        add_present_conditions(patient, &scope, step->conditions, address->str);
}

static void add_runs(const Patient *patient)
{
    const GPtrArray *runs = patient->world->plot.runs;
    const ExRun *first = NULL;
    guint count = 0;

    for (guint i = 0; i < runs->len; i++) {
        const ExRun *run = g_ptr_array_index(runs, i);

        if (g_strcmp0(run->trigger, patient->trigger->id) == 0 && count++ == 0)
            first = run;
    }
    if (first)
        add_run(patient, first, count);
}

static void add_firings(const Patient *patient)
{
    const guint count = patient->state->n_fired;
    const ExNote *note = recall_fresh(patient, EX_NOTE_FIRED);

    if (count > 0)
        ex_remarks_add(patient->remarks,
                       date((ExRemark){EX_REMARK_FIRED,
                                       count == 1 ? g_strdup(_("Has fired once"))
                                                  : g_strdup_printf(ngettext("Has fired %'u time",
                                                                             "Has fired %'u times", count),
                                                                    count),
                                       note ? ex_diagnosis_tell_cause(patient->session, note) : NULL},
                            note));
}

static void add_refusal(const Patient *patient)
{
    const ExNote *note = recall_fresh(patient, EX_NOTE_REFUSED);

    if (!note)
        return;
    ex_remarks_add(patient->remarks, date((ExRemark){EX_REMARK_REFUSED, g_strdup(_("A condition was false")),
                                                     ex_diagnosis_tell_cause(patient->session, note)},
                                          note));
    if (note->signature == ex_readings_sign(patient->trigger->conditions))
        add_conditions(patient, patient->trigger->conditions, patient->address, &(Cursor){note->readings}, 1);
    else
        ex_remarks_add(
            patient->remarks,
            (ExRemark){EX_REMARK_UNTESTED, g_strdup(_("The conditions have been edited since")), .depth = 1});
}

static void add_miss(const Patient *patient)
{
    const ExNote *note = recall_fresh(patient, EX_NOTE_MISSED);

    if (note)
        ex_remarks_add(patient->remarks,
                       date((ExRemark){EX_REMARK_REFUSED, g_strdup(_("Its event came while it was off")),
                                       ex_diagnosis_tell_cause(patient->session, note)},
                            note));
}

static void add_switch(const Patient *patient)
{
    const ExNote *switched = recall(patient, EX_NOTE_SWITCHED);
    const bool has_fired = patient->state->n_fired > 0;
    const ExNote *fired = recall(patient, EX_NOTE_FIRED);
    const bool is_spent = !patient->state->on && has_fired && !patient->trigger->repeats &&
                          (!switched || !fired || switched->tick <= fired->tick);

    if (is_spent)
        ex_remarks_add(patient->remarks,
                       (ExRemark){EX_REMARK_OFF, g_strdup(_("Is spent")),
                                  g_strdup(_("It fires only once, unless it is switched on again"))});
    else if (switched)
        ex_remarks_add(patient->remarks, date((ExRemark){patient->state->on ? EX_REMARK_PLAIN : EX_REMARK_OFF,
                                                         g_strdup(patient->state->on ? _("Was switched on")
                                                                                     : _("Was switched off")),
                                                         ex_tell_author(patient->session, switched->author)},
                                              switched));
    else if (!patient->state->on)
        ex_remarks_add(patient->remarks,
                       (ExRemark){EX_REMARK_OFF, g_strdup(_("Is off")),
                                  patient->trigger->off
                                      ? g_strdup(_("It starts so, and nothing has switched it on"))
                                      : NULL});
}

/* The last event of the right kind, preferring one about the right mark or the like, unless the trigger has
 * had one of its own since. */
static const ExNote *find_near_miss(const Patient *patient, const ExPhrase *phrase, const ExBlock *when)
{
    const ExOperand *operand = ex_operands_find(when->with, "text");
    g_autofree char *id = NULL;
    g_autofree char *key =
        operand && ex_operand_get_named(operand, &id) ? ex_trace_name_event(phrase->event, id) : NULL;
    const ExNote *note = key ? ex_trace_recall(patient->world, EX_NOTE_HEARD, key) : NULL;

    if (!note)
        note = ex_trace_recall(patient->world, EX_NOTE_HEARD, phrase->event->name);
    for (ExNoteKind kind = EX_NOTE_FIRED; note && kind <= EX_NOTE_MISSED; kind++) {
        if (recall(patient, kind) && recall(patient, kind)->tick >= note->tick)
            return NULL;
    }
    return when->with->len > 0 ? note : NULL;
}

static void add_timer(const Patient *patient, const ExBlock *when, const char *sentence, const char *address)
{
    const ExPlot *plot = &patient->world->plot;
    const uint32_t alarm = ex_triggers_find_alarm(patient->story->triggers, when);

    if (alarm == UINT32_MAX) {
        ex_remarks_add(patient->remarks, (ExRemark){EX_REMARK_OFF, g_strdup(_("Its timer has rung")),
                                                    g_strdup(_("It rings only once")), g_strdup(address)});
        return;
    }

    g_autofree char *left =
        plot->freezes_timers ? g_strdup(_("Timers are frozen")) : tell_time_left(alarm - plot->clock);
    ex_remarks_add(patient->remarks, (ExRemark){EX_REMARK_WAITING, g_strdup(_("Waits for its timer")),
                                                g_strjoin("\n", sentence, left, NULL), g_strdup(address)});
}

/* Returns whether it is one that can come. */
static bool add_awaited(const Patient *patient, guint index)
{
    const ExBlock *when = g_ptr_array_index(patient->trigger->when, index);
    const ExPhrase *phrase =
        when->off ? NULL : ex_phrasebook_find(patient->wording.book, EX_FAMILY_WHEN, when->name, NULL);

    if (!phrase)
        return false;
    if (phrase->event == &ex_tick_event && patient->trigger->conditions->len > 0) {
        ex_remarks_add(
            patient->remarks,
            (ExRemark){EX_REMARK_WAITING, g_strdup(_("Waits for its conditions")),
                       g_strdup(patient->world->plot.freezes_timers ? _("Timers are frozen")
                                                                    : _("They are tested in each tick"))});
        add_present_conditions(patient, &(ExScope){patient->story, patient->story->file},
                               patient->trigger->conditions, patient->address);
        return true;
    }

    g_autofree char *sentence =
        ex_tell_capitalised(ex_block_describe(&patient->wording, EX_FAMILY_WHEN, when));
    g_autofree char *address = g_strdup_printf("%s/when/%u", patient->address, index);
    if (!phrase->event) {
        add_timer(patient, when, sentence, address);
        return true;
    }

    const ExNote *near = find_near_miss(patient, phrase, when);
    ex_remarks_add(patient->remarks, (ExRemark){EX_REMARK_WAITING, g_strdup(_("Waits for its event")),
                                                g_strdup(sentence), g_strdup(address)});
    if (near)
        ex_remarks_add(patient->remarks,
                       date((ExRemark){EX_REMARK_FAILED, g_strdup(_("One came that did not match")),
                                       ex_tell_event(patient->session, &near->event), .depth = 1},
                            near));
    return true;
}

static void add_all_awaited(const Patient *patient)
{
    bool has_any = false;

    if (ex_world_is_abroad(patient->world))
        ex_remarks_add(patient->remarks,
                       (ExRemark){EX_REMARK_WAITING, g_strdup(_("Waits while the game is on another map"))});
    for (guint i = 0; i < patient->trigger->when->len; i++)
        has_any |= add_awaited(patient, i);
    if (!has_any)
        ex_remarks_add(patient->remarks, (ExRemark){EX_REMARK_OFF, g_strdup(_("No event")),
                                                    g_strdup(_("Only a step or a script can run it"))});
}

GArray *ex_diagnosis_make(const ExSession *session, const char *id)
{
    ExStory *story = ex_dispatcher_get_story(session->dispatcher);
    const ExWorld *world = session->world;
    g_autofree char *address = ex_address_of_trigger(ex_world_get_venue(world), id);
    const Patient patient = {session,
                             world,
                             story,
                             ex_session_get_wording(session),
                             ex_triggers_find(story->triggers, id),
                             ex_switches_find(&world->plot, id),
                             address,
                             ex_remarks_new()};

    if (!patient.trigger || !patient.state)
        return patient.remarks;
    add_runs(&patient);
    add_refusal(&patient);
    add_miss(&patient);
    add_firings(&patient);
    if (patient.state->on)
        add_all_awaited(&patient);
    add_switch(&patient);
    return patient.remarks;
}
