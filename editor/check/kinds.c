#include "check/kinds.h"

#include "base/text.h"
#include "content/variable.h"

static const ExVariable *find_variable(const ExSetting *setting, const ExOperand *operand)
{
    return operand && operand->variable
               ? ex_variable_find(setting->world->campaign, setting->file->data, operand->variable, NULL)
               : NULL;
}

static ExSort get_sort_of_variable(const ExVariable *variable)
{
    switch (variable->kind) {
    case EX_VARIABLE_BOOLEAN:
        return EX_SORT_TRUTH;
    case EX_VARIABLE_TEXT:
        return EX_SORT_TEXT;
    case EX_VARIABLE_POINT:
        return EX_SORT_TILE;
    default:
        return EX_SORT_NUMBER;
    }
}

/* Text, truth, number or tile, for what is not a plain value. Anything else is in doubt, and EX_SORT_ANY. */
static ExSort get_sort(const ExSetting *setting, const ExOperand *operand)
{
    const ExVariable *variable = find_variable(setting, operand);
    const ExPhrase *asked = operand->ask && !operand->member
                                ? ex_phrasebook_find(setting->book, EX_FAMILY_VALUE, operand->ask, NULL)
                                : NULL;
    const ExSort answer = asked ? asked->function->asks : EX_SORT_ANY;

    if (variable)
        return get_sort_of_variable(variable);
    if (operand->text || operand->the == EX_THE_TEXT)
        return EX_SORT_TEXT;
    if (operand->x != EX_UNSET || operand->mark || operand->the == EX_THE_TILE)
        return EX_SORT_TILE;
    if (operand->character || operand->cast || operand->the == EX_THE_AMOUNT)
        return EX_SORT_NUMBER;
    return answer == EX_SORT_TRUTH || answer == EX_SORT_NUMBER || answer == EX_SORT_TEXT ? answer
                                                                                         : EX_SORT_ANY;
}

static const char *describe(ExSort sort)
{
    return sort == EX_SORT_TRUTH  ? _("a yes or no")
           : sort == EX_SORT_TEXT ? _("a text")
           : sort == EX_SORT_TILE ? _("a tile")
                                  : _("a number");
}

static bool check_number(const ExSetting *setting, const ExOperand *operand, GError **error)
{
    const ExValue *value = operand->value;
    const ExSort sort = get_sort(setting, operand);
    g_autofree char *given = value ? ex_value_describe(value) : g_strdup(describe(sort));

    return (value ? value->kind == EX_VALUE_INT || value->kind == EX_VALUE_NUMBER
                  : sort == EX_SORT_ANY || sort == EX_SORT_NUMBER) ||
           ex_fail(error, EX_ERROR_INVALID, _("%s is not a number"), given);
}

static bool check_room(const ExVariable *variable, ExSort sort, GError **error)
{
    const ExSort held = get_sort_of_variable(variable);

    return sort == EX_SORT_ANY || sort == held || (sort == EX_SORT_NUMBER && held == EX_SORT_TEXT) ||
           ex_fail(error, EX_ERROR_INVALID, _("the variable “%s” is of the kind “%s”, and cannot hold %s"),
                   variable->id, ex_variable_kind_choices[variable->kind].name, describe(sort));
}

static bool check_assignment(const ExSetting *setting, const ExVariable *variable, const ExOperand *operand,
                             GError **error)
{
    if (!operand->value)
        return check_room(variable, get_sort(setting, operand), error);

    g_autoptr(ExValue) fitted = ex_variable_fit(variable, operand->value, error);
    return fitted != NULL;
}

static bool has_choice(const GPtrArray *operands, const char *key, const char *choice)
{
    const ExOperand *operand = ex_operands_find(operands, key);

    return operand && operand->value && operand->value->kind == EX_VALUE_TEXT &&
           ex_text_same_name(operand->value->text, choice);
}

static bool takes_only_numbers(const ExPhrase *phrase, const GPtrArray *operands)
{
    return g_str_equal(phrase->name, "calculate") || g_str_equal(phrase->name, "add_to_variable") ||
           has_choice(operands, "is", "less") || has_choice(operands, "is", "at_most") ||
           has_choice(operands, "is", "more") || has_choice(operands, "is", "at_least");
}

/* These send someone to a tile, or put something there, which cannot be done in the margin. */
static bool keeps_to_the_map(const ExPhrase *phrase)
{
    static const char *const names[] = {"move", "attack_move", "fly", "place_item", "enter", NULL};

    return g_strv_contains(names, phrase->name);
}

static bool check_tile(const ExSetting *setting, const ExPhrase *phrase, const ExOperand *operand,
                       GError **error)
{
    const ExTerrain *terrain = setting->world->place->terrain;
    const ExPoint at = {operand->x, operand->y};

    /* The check of any position finds one that is beyond the margin. */
    if (!terrain || at.x == EX_UNSET || at.y == EX_UNSET ||
        !ex_rect_contains(ex_map_get_extent(terrain->map), at))
        return true;
    if (g_str_equal(phrase->name, "leave"))
        return ex_map_check_edge(terrain->map, at, error);
    return !keeps_to_the_map(phrase) ||
           ex_map_check_point(terrain->map, ex_map_get_area(terrain->map), at, error);
}

static bool check_operand(const ExSetting *setting, const ExPhrase *phrase, const GPtrArray *operands,
                          const ExOperand *operand, GError **error)
{
    const ExParameter *parameter = ex_phrase_find_parameter(phrase, operand->name, NULL);
    const ExVariable *variable = find_variable(setting, ex_operands_find(operands, "variable"));
    const bool is_variable = g_str_equal(operand->name, "variable");

    if (!parameter || !phrase->function || !ex_operand_get_source(operand) ||
        !ex_parameter_takes(parameter, ex_operand_get_source(operand)))
        return true;
    if (parameter->sort == EX_SORT_TILE)
        return check_tile(setting, phrase, operand, error);
    if (variable && is_variable && g_str_equal(phrase->name, "ask"))
        return check_room(variable, EX_SORT_NUMBER, error);
    if (variable && !is_variable && g_str_equal(phrase->name, "set_variable"))
        return check_assignment(setting, variable, operand, error);
    if ((parameter->sort == EX_SORT_NUMBER && !operand->value) ||
        ((parameter->sort == EX_SORT_ANY || (variable && is_variable)) &&
         takes_only_numbers(phrase, operands))) {
        if (!check_number(setting, operand, error)) {
            g_prefix_error(error, "%s: %s: ", phrase->name, operand->name);
            return false;
        }
    }
    return !g_str_equal(operand->name, "right") || !operand->value ||
           !(has_choice(operands, "operation", "divided_by") ||
             has_choice(operands, "operation", "modulo")) ||
           ex_value_to_double(operand->value) != 0 ||
           ex_fail(error, EX_ERROR_INVALID, _("this divides by 0"));
}

void ex_check_kinds(const ExSetting *setting, const ExPhrase *phrase, const GPtrArray *operands)
{
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        g_autoptr(GError) error = NULL;

        if (!check_operand(setting, phrase, operands, operand, &error))
            ex_file_report(setting->file, setting->problems, EX_SEVERITY_ERROR, operand, "%s",
                           error->message);
    }
}
