#include "trace/readings.h"

#include "content/objective.h"
#include "story/blocks.h"
#include "story/operands.h"

/* A story of its own to spend work from, and all that asking can change in a world. */
typedef struct {
    ExStory story;
    ExScope scope;
    GError *failure;
    const void *culprit;
    uint32_t n_draws;
    guint effort;
} Trial;

static void begin_trial(Trial *trial, const ExScope *scope)
{
    ExWorld *world = scope->story->world;

    *trial = (Trial){*scope->story,
                     *scope,
                     g_steal_pointer(&world->calls.failure),
                     world->calls.culprit,
                     world->plot.n_draws,
                     world->place->effort};
    trial->scope.story = &trial->story;
    ex_story_renew_work(&trial->story);
}

static void end_trial(const Trial *trial)
{
    ExWorld *world = trial->story.world;

    g_clear_error(&world->calls.failure);
    world->calls.failure = trial->failure;
    world->calls.culprit = trial->culprit;
    world->plot.n_draws = trial->n_draws;
    world->place->effort = trial->effort;
}

static ExValue *find_value(const ExScope *scope, const ExOperand *operand, const ExParameter *parameter)
{
    const bool is_of_event = operand->the != EX_THE_NOTHING && operand->the < EX_THE_PLAYERS_PEOPLE;

    if (parameter->named == &ex_phase_record)
        return ex_value_new_text(scope->story->world->plot.phase);
    if (!operand->variable && !operand->ask && !is_of_event)
        return NULL;

    g_autoptr(ExValue) value = ex_operand_read(scope, operand, NULL);
    /* A list of a whole host would say nothing, and fill the trace. */
    return ex_value_length(value) <= 4 ? g_steal_pointer(&value) : NULL;
}

static ExValue *find_values(const ExScope *scope, const ExPhrase *phrase, const ExBlock *condition)
{
    ExValue *found = NULL;

    for (guint i = 0; i < condition->with->len; i++) {
        const ExOperand *operand = g_ptr_array_index(condition->with, i);
        const ExParameter *parameter = ex_phrase_find_parameter(phrase, operand->name, NULL);
        ExValue *value =
            parameter && !ex_value_get(found, operand->name) ? find_value(scope, operand, parameter) : NULL;

        if (value && !found)
            found = ex_value_new_object();
        if (value)
            ex_value_add(found, operand->name, value);
    }
    return found;
}

static bool read_some(const ExScope *scope, const GPtrArray *conditions, bool one_will_do, bool is_tested,
                      GArray *readings);

/* Returns whether it holds. */
static bool read_one(const ExScope *scope, const ExBlock *condition, bool is_tested, GArray *readings)
{
    const ExPhrase *phrase = ex_phrasebook_find(scope->story->book, EX_FAMILY_TEST, condition->name, NULL);
    const bool is_compound = phrase && phrase->function->holds;
    ExPlot *plot = &scope->story->world->plot;
    ExReading reading = {EX_READING_UNTESTED};
    const guint index = readings->len;

    g_array_append_val(readings, reading);

    bool holds = read_some(scope, condition->conditions, is_compound && g_str_equal(phrase->name, "any"),
                           is_tested && is_compound, readings) != condition->negated;
    if (!is_tested || !phrase)
        return false;
    if (!is_compound) {
        const uint32_t n_draws = plot->n_draws;

        reading.found = find_values(scope, phrase, condition);
        plot->n_draws = n_draws;
        holds = ex_conditions_hold(scope, &(GPtrArray){(gpointer[]){(gpointer)condition}, 1});
    }
    reading.outcome = holds ? EX_READING_HELD : EX_READING_FAILED;
    g_array_index(readings, ExReading, index) = reading;
    return holds;
}

static bool read_some(const ExScope *scope, const GPtrArray *conditions, bool one_will_do, bool is_tested,
                      GArray *readings)
{
    bool is_decided = false;

    for (guint i = 0; i < conditions->len; i++) {
        const ExBlock *condition = g_ptr_array_index(conditions, i);
        const bool counts = is_tested && !is_decided && !condition->off;

        is_decided |= read_one(scope, condition, counts, readings) == one_will_do && counts;
    }
    return is_decided == one_will_do;
}

static void clear_reading(gpointer reading)
{
    ex_value_free(((ExReading *)reading)->found);
}

GArray *ex_readings_take(const ExScope *scope, const GPtrArray *conditions, uint32_t n_draws)
{
    GArray *readings = g_array_new(FALSE, FALSE, sizeof(ExReading));
    Trial trial;

    g_array_set_clear_func(readings, clear_reading);
    begin_trial(&trial, scope);
    trial.story.world->plot.n_draws = n_draws;
    read_some(&trial.scope, conditions, false, true, readings);
    end_trial(&trial);
    return readings;
}

uint64_t ex_readings_sign(const GPtrArray *conditions)
{
    uint64_t hash = 0;

    for (guint i = 0; i < conditions->len; i++)
        hash = ex_record_hash(&ex_test_record, g_ptr_array_index(conditions, i), hash);
    return hash;
}

bool ex_readings_match(const ExScope *scope, const ExEar *ear)
{
    Trial trial;

    begin_trial(&trial, scope);

    const bool matches = ex_ear_matches(ear, &trial.scope);
    end_trial(&trial);
    return matches;
}
