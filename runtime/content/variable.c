#include "content/variable.h"

#include "base/text.h"

#include <math.h>

/* A double holds every integer up to this. */
#define MOST_EXACT 9007199254740992.0

const ExChoice ex_variable_kind_choices[] = {
    {"integer", N_("Whole number")},
    {"boolean", N_("Yes or no")},
    {"number", N_("Number")},
    {"text", N_("Text")},
    {"point", N_("Tile")},
    {"character", N_("Character")},
    {0},
};

static const ExField variable_fields[] = {
    EX_KEY(ExVariable),
    EX_ENUM(ExVariable, kind, N_("Kind"), .choices = ex_variable_kind_choices),
    EX_VALUE(ExVariable, start, N_("Starts as"), .help = N_("Without one, it is 0, false or empty.")),
    EX_TEXT(ExVariable, comment, N_("Comment")),
};

const ExRecord ex_variable_record = EX_RECORD(ExVariable, "variable", variable_fields, N_("Variable"),
                                              .help = N_("Scripts have it as a member of `vars`."));

const ExVariable *ex_variable_find(const ExCampaign *campaign, const ExMission *mission, const char *id,
                                   GError **error)
{
    const GPtrArray *lists[] = {mission ? mission->variables : NULL, campaign->manifest->variables};
    ExGuess guess = {.typed = id};

    for (size_t n = 0; n < G_N_ELEMENTS(lists); n++) {
        for (guint i = 0; lists[n] && i < lists[n]->len; i++) {
            const ExVariable *variable = g_ptr_array_index(lists[n], i);

            if (g_str_equal(variable->id, id))
                return variable;
        }
    }
    for (size_t n = 0; error && n < G_N_ELEMENTS(lists); n++) {
        for (guint i = 0; lists[n] && i < lists[n]->len; i++)
            ex_guess_offer(&guess, ((const ExVariable *)g_ptr_array_index(lists[n], i))->id);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no variable “%s”%s"), id, hint);
}

static ExValue *fit_point(const ExValue *value)
{
    const bool is_pair = value && value->kind == EX_VALUE_LIST && ex_value_length(value) == 2;
    const ExValue *x = is_pair ? ex_value_item(value, 0) : ex_value_get(value, "x");
    const ExValue *y = is_pair ? ex_value_item(value, 1) : ex_value_get(value, "y");

    if (value && (!x || !y || x->kind != EX_VALUE_INT || y->kind != EX_VALUE_INT))
        return NULL;

    ExValue *point = ex_value_new_object();
    ex_value_add(point, "x", ex_value_new_int(x ? x->integer : 0));
    ex_value_add(point, "y", ex_value_new_int(y ? y->integer : 0));
    return point;
}

static ExValue *fit_number(ExVariableKind kind, const ExValue *value)
{
    if (!value)
        return ex_value_new_int(0);
    if (value->kind == EX_VALUE_INT || (value->kind == EX_VALUE_NUMBER && kind == EX_VARIABLE_NUMBER))
        return ex_value_copy(value);
    if (value->kind == EX_VALUE_NUMBER && kind == EX_VARIABLE_INTEGER &&
        fabs(ex_value_to_double(value)) <= MOST_EXACT)
        return ex_value_new_int((int64_t)floor(ex_value_to_double(value)));
    return NULL;
}

static ExValue *fit(ExVariableKind kind, const ExValue *value)
{
    switch (kind) {
    case EX_VARIABLE_BOOLEAN:
        return !value || value->kind == EX_VALUE_BOOL ? ex_value_new_bool(value && value->integer) : NULL;
    case EX_VARIABLE_TEXT:
        if (value && value->kind == EX_VALUE_INT)
            return ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("%" G_GINT64_FORMAT, value->integer));
        return !value || value->kind == EX_VALUE_TEXT || value->kind == EX_VALUE_NUMBER
                   ? ex_value_new_text(value ? value->text : NULL)
                   : NULL;
    case EX_VARIABLE_POINT:
        return fit_point(value);
    default:
        return fit_number(kind, value);
    }
}

ExValue *ex_variable_fit(const ExVariable *variable, const ExValue *value, GError **error)
{
    ExValue *fitted = fit(variable->kind, value && value->kind != EX_VALUE_NULL ? value : NULL);

    if (fitted)
        return fitted;

    g_autofree char *given = ex_value_describe(value);
    return ex_fail_null(error, EX_ERROR_INVALID,
                        _("the variable “%s” is of the kind “%s”, and cannot hold %s"), variable->id,
                        ex_variable_kind_choices[variable->kind].name, given);
}
