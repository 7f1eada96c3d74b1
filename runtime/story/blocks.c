#include "story/blocks.h"

#include "sim/tracer.h"
#include "sim/variables.h"
#include "story/operands.h"

enum {
    EFFORT_A_WORK = 16,   /* see sim/effort.h */
    VARIABLES_A_WORK = 16 /* they are looked through for a name */
};

/* Takes @value. */
static bool add_argument(ExValue *named, const ExParameter *parameter, ExValue *value, GError **error)
{
    if (parameter->sort != EX_SORT_TILE || parameter->field->kind == &ex_kind_point) {
        ex_value_add(named, parameter->key, value);
        return true;
    }

    g_autoptr(ExValue) pair = value;
    if (pair->kind != EX_VALUE_LIST || ex_value_length(pair) != 2) {
        g_autofree char *given = ex_value_describe(pair);

        return ex_fail(error, EX_ERROR_INVALID, _("%s is not a tile"), given);
    }
    ex_value_add(named, "x", ex_value_copy(ex_value_item(pair, 0)));
    ex_value_add(named, "y", ex_value_copy(ex_value_item(pair, 1)));
    return true;
}

/* A function's work grows with the area that it is given. */
static int64_t measure_areas(const ExRecord *record, const void *arguments)
{
    enum {
        TILES_A_WORK = 16
    };
    int64_t tiles = 0;

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        const ExRect area =
            field->kind == &ex_kind_rect ? EX_SLOT(const ExRect, field, arguments) : (ExRect){0};

        tiles += (int64_t)CLAMP(area.width, 0, EX_MAP_MAX_SIZE) * CLAMP(area.height, 0, EX_MAP_MAX_SIZE);
    }
    return tiles / TILES_A_WORK;
}

bool ex_phrase_read_arguments(const ExScope *scope, const ExPhrase *phrase, const GPtrArray *operands,
                              void **arguments, GError **error)
{
    g_autoptr(ExValue) named = ex_value_new_object();

    *arguments = NULL;
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        const ExParameter *parameter = ex_phrase_find_parameter(phrase, operand->name, error);
        g_autoptr(ExValue) value = parameter ? ex_operand_evaluate(scope, operand, parameter, error) : NULL;

        if (!value)
            return false;
        if (value->kind == EX_VALUE_NULL && ex_operand_get_source(operand))
            return true;
        if (value->kind != EX_VALUE_NULL && !add_argument(named, parameter, g_steal_pointer(&value), error))
            return false;
    }
    *arguments = ex_record_parse(phrase->function->arguments, named, error);
    return *arguments != NULL;
}

ExValue *ex_phrase_call(const ExScope *scope, const ExPhrase *phrase, const GPtrArray *operands,
                        GError **error)
{
    const ExFunction *function = phrase->function;
    const ExContext context = ex_world_get_context(scope->story->world);
    ExValue *result = NULL;
    void *arguments = NULL;
    const ExPlace *place = scope->story->world->place;
    const guint effort = place->effort;

    scope->story->work_left -=
        EX_WORK_A_BLOCK + (int64_t)ex_value_length(scope->story->world->vars) / VARIABLES_A_WORK;
    if (ex_phrase_read_arguments(scope, phrase, operands, &arguments, error))
        result = arguments ? ex_tracer_invoke(function, &context, arguments, error) : ex_value_new_null();
    if (arguments && function->asks == EX_SORT_NONE)
        scope->story->work_left -=
            measure_areas(function->arguments, arguments) + (place->effort - effort) / EFFORT_A_WORK;
    ex_record_free(function->arguments, arguments);
    if (!result)
        g_prefix_error(error, "%s: ", phrase->name);
    return result;
}

const ExPhrase *ex_block_find_phrase(const ExScope *scope, ExFamily family, const ExBlock *block)
{
    g_autoptr(GError) error = NULL;
    const ExPhrase *phrase = ex_phrasebook_find(scope->story->book, family, block->name, &error);

    if (!phrase)
        ex_story_fail(scope, block, error);
    return phrase;
}

static bool test_some(const ExScope *scope, const GPtrArray *conditions, bool one_will_do);

static bool test(const ExScope *scope, const ExBlock *condition)
{
    const ExPhrase *phrase = ex_block_find_phrase(scope, EX_FAMILY_TEST, condition);
    g_autoptr(GError) error = NULL;

    if (!phrase || !ex_story_charge(scope, condition, 0))
        return false;
    if (phrase->function->holds)
        return test_some(scope, condition->conditions, g_str_equal(phrase->name, "any"));

    g_autoptr(ExValue) result = ex_phrase_call(scope, phrase, condition->with, &error);
    return result ? result->kind == EX_VALUE_BOOL && result->integer : ex_story_fail(scope, condition, error);
}

static bool test_some(const ExScope *scope, const GPtrArray *conditions, bool one_will_do)
{
    for (guint i = 0; i < conditions->len && !ex_story_has_failed(scope->story); i++) {
        const ExBlock *condition = g_ptr_array_index(conditions, i);

        scope->story->work_left -= condition->off;
        if (!condition->off && (test(scope, condition) != condition->negated) == one_will_do)
            return one_will_do;
    }
    return !one_will_do;
}

bool ex_conditions_hold(const ExScope *scope, const GPtrArray *conditions)
{
    return test_some(scope, conditions, false) && !ex_story_has_failed(scope->story);
}

bool ex_block_call(const ExScope *scope, const ExPhrase *phrase, const ExBlock *step)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExValue) result = ex_phrase_call(scope, phrase, step->with, &error);

    if (!result || (step->into && !ex_variables_set(scope->story->world, step->into, result, &error)))
        return ex_story_fail(scope, step, error);
    return ex_story_charge(scope, step, (int64_t)ex_value_length(result) * EX_WORK_A_CHARACTER);
}
