#include "story/logic.h"

#include "content/variable.h"
#include "sim/variables.h"

#include <math.h>

typedef enum {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    MORE,
    AT_LEAST,
} Comparison;

typedef enum {
    PLUS,
    MINUS,
    TIMES,
    DIVIDED_BY,
    MODULO,
} Operation;

static const ExChoice comparisons[] = {
    {"equal", N_("is")},
    {"unequal", N_("is not")},
    {"less", N_("is less than")},
    {"at_most", N_("is at most")},
    {"more", N_("is more than")},
    {"at_least", N_("is at least")},
    {0},
};

static const ExChoice operations[] = {
    {"plus", N_("plus")},
    {"minus", N_("minus")},
    /* Translators: multiplied by. */
    {"times", N_("times")},
    {"divided_by", N_("divided by")},
    {"modulo", N_("modulo")},
    {0},
};

typedef struct {
    ExNode node;
    char *variable;
    ExValue *left;
    ExValue *right;
    ExValue *value;
    Comparison is;
    Operation operation;
    int32_t least, most;
    int32_t percent;
} Arguments;

#define VARIABLE_FIELD \
    EX_ID(Arguments, variable, N_("Variable"), .names = &ex_variable_record, .required = true)
#define VALUE_FIELD(member, label) EX_VALUE(Arguments, member, label, .required = true)

static const ExField assign_fields[] = {VARIABLE_FIELD, VALUE_FIELD(value, N_("Value"))};
static const ExField truth_fields[] = {VALUE_FIELD(value, N_("Value"))};
static const ExField compare_fields[] = {VALUE_FIELD(left, N_("Value")),
                                         EX_ENUM(Arguments, is, N_("Comparison"), .choices = comparisons),
                                         VALUE_FIELD(right, N_("Other value"))};
static const ExField calculate_fields[] = {
    VALUE_FIELD(left, N_("Number")), EX_ENUM(Arguments, operation, N_("Operation"), .choices = operations),
    VALUE_FIELD(right, N_("Other number"))};
static const ExField random_fields[] = {EX_INT(Arguments, least, N_("Least"), .fallback = 1),
                                        EX_INT(Arguments, most, N_("Most"), .fallback = 6)};
static const ExField chance_fields[] = {
    EX_INT(Arguments, percent, N_("Chance"), .min = 0, .max = 100, .fallback = 50, .unit = EX_UNIT_PERCENT)};

static const ExRecord assign_arguments = EX_RECORD(Arguments, "set_variable", assign_fields, NULL);
static const ExRecord truth_arguments = EX_RECORD(Arguments, "is_true", truth_fields, NULL);
static const ExRecord compare_arguments = EX_RECORD(Arguments, "compare", compare_fields, NULL);
static const ExRecord calculate_arguments = EX_RECORD(Arguments, "calculate", calculate_fields, NULL);
static const ExRecord random_arguments = EX_RECORD(Arguments, "random", random_fields, NULL);
static const ExRecord chance_arguments = EX_RECORD(Arguments, "chance", chance_fields, NULL);

static bool is_number(const ExValue *value)
{
    return value->kind == EX_VALUE_INT || value->kind == EX_VALUE_NUMBER;
}

static bool check_numbers(const ExValue *left, const ExValue *right, GError **error)
{
    if (is_number(left) && is_number(right))
        return true;

    g_autofree char *given = ex_value_describe(is_number(left) ? right : left);
    return ex_fail(error, EX_ERROR_INVALID, _("%s is not a number"), given);
}

/* Whole numbers stay whole, and exact, where they can. */
static ExValue *calculate(const ExValue *left, Operation operation, const ExValue *right, GError **error)
{
    if (!check_numbers(left, right, error))
        return NULL;

    const double a = ex_value_to_double(left);
    const double b = ex_value_to_double(right);
    if (operation >= DIVIDED_BY && b == 0)
        return ex_fail_null(error, EX_ERROR_INVALID, _("this divides by 0"));

    const double results[] = {a + b, a - b, a * b, b != 0 ? a / b : 0, b != 0 ? a - floor(a / b) * b : 0};
    const double result = results[operation];
    if (!isfinite(result) || fabs(result) > 0x1p53)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("the result is too large"));
    return result == floor(result) ? ex_value_new_int((int64_t)result) : ex_value_new_number(result);
}

static ExValue *call_calculate(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return calculate(arguments->left, arguments->operation, arguments->right, error);
}

static ExValue *call_set(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_variables_set(context->world, arguments->variable, arguments->value, error)
               ? ex_value_new_null()
               : NULL;
}

static ExValue *call_add(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const ExValue *old = ex_value_get(context->world->vars, arguments->variable);
    g_autoptr(ExValue) sum = calculate(old ? old : &(ExValue){EX_VALUE_INT}, PLUS, arguments->value, error);

    return sum && ex_variables_set(context->world, arguments->variable, sum, error) ? ex_value_new_null()
                                                                                    : NULL;
}

/* A tile may be a pair, or a table as a variable holds it. */
static bool are_equal(const ExValue *left, const ExValue *right)
{
    const ExVariable point = {.kind = EX_VARIABLE_POINT};

    if (ex_value_is_container(left) && ex_value_is_container(right) && left->kind != right->kind) {
        g_autoptr(ExValue) a = ex_variable_fit(&point, left, NULL);
        g_autoptr(ExValue) b = ex_variable_fit(&point, right, NULL);

        return a && ex_value_equal(a, b);
    }
    return is_number(left) && is_number(right) ? ex_value_to_double(left) == ex_value_to_double(right)
                                               : ex_value_equal(left, right);
}

static ExValue *call_compare(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    if (arguments->is <= UNEQUAL)
        return ex_value_new_bool(are_equal(arguments->left, arguments->right) == (arguments->is == EQUAL));
    if (!check_numbers(arguments->left, arguments->right, error))
        return NULL;

    const double a = ex_value_to_double(arguments->left);
    const double b = ex_value_to_double(arguments->right);
    const bool truths[] = {[LESS] = a<b, [AT_MOST] = a <= b, [MORE] = a> b, [AT_LEAST] = a >= b};
    return ex_value_new_bool(truths[arguments->is]);
}

static ExValue *call_is_true(const ExContext *context, const void *arguments, GError **error)
{
    const ExValue *value = ((const Arguments *)arguments)->value;

    return ex_value_new_bool(value->kind == EX_VALUE_BOOL || value->kind == EX_VALUE_INT ? value->integer != 0
                             : value->kind == EX_VALUE_NUMBER ? ex_value_to_double(value) != 0
                             : value->kind == EX_VALUE_TEXT   ? *value->text != '\0'
                                                              : ex_value_length(value) > 0);
}

static uint32_t draw(ExWorld *world)
{
    return ex_random_draw(world->seed, "trigger", world->plot.n_draws++, world->tick);
}

static ExValue *call_random(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    const int64_t least = MIN(arguments->least, arguments->most);

    return ex_value_new_int(least +
                            draw(context->world) % (MAX(arguments->least, arguments->most) - least + 1));
}

static ExValue *call_chance(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_bool((int32_t)(draw(context->world) % 100) < ((const Arguments *)arguments)->percent);
}

static const ExFunction functions[] = {
    {"set_variable", EX_ROLE_LOGIC, N_("Gives a named variable a value."), &assign_arguments, 2, NULL,
     call_set, N_("Set {variable} to {value}"), EX_TOPIC_LOGIC},
    {"add_to_variable", EX_ROLE_LOGIC, N_("Adds a number, which may be negative, to a named variable."),
     &assign_arguments, 2, NULL, call_add, N_("Add {value} to {variable}"), EX_TOPIC_LOGIC},
    {"compare", EX_ROLE_LOGIC, N_("Compares two values. Only numbers can be more or less."),
     &compare_arguments, 3, N_("true or false"), call_compare, N_("{left} {is} {right}"), EX_TOPIC_LOGIC,
     EX_SORT_TRUTH},
    {"is_true", EX_ROLE_LOGIC, N_("Asks whether a value is anything but false, 0 or empty."),
     &truth_arguments, 1, N_("true or false"), call_is_true, N_("{value} is true"), EX_TOPIC_LOGIC,
     EX_SORT_TRUTH},
    {"all", EX_ROLE_LOGIC, N_("Holds if all of its conditions do."), &ex_no_arguments,
     .sentence = N_("all of these hold"), EX_TOPIC_LOGIC, EX_SORT_TRUTH, EX_HOLDS_CONDITIONS},
    {"any", EX_ROLE_LOGIC, N_("Holds if at least one of its conditions does."), &ex_no_arguments,
     .sentence = N_("any of these holds"), EX_TOPIC_LOGIC, EX_SORT_TRUTH, EX_HOLDS_CONDITIONS},
    {"calculate", EX_ROLE_LOGIC, N_("Works out a sum. Whatever takes a whole number rounds it down."),
     &calculate_arguments, 3, N_("a number"), call_calculate, N_("{left} {operation} {right}"),
     EX_TOPIC_LOGIC, EX_SORT_NUMBER},
    {"random", EX_ROLE_LOGIC, N_("Draws a whole number, by the game’s seed."), &random_arguments, 2,
     N_("a number"), call_random, N_("a random number from {least} to {most}"), EX_TOPIC_LOGIC,
     EX_SORT_NUMBER},
    {"chance", EX_ROLE_LOGIC, N_("Holds now and then, by the game’s seed."), &chance_arguments, 1,
     N_("true or false"), call_chance, N_("a chance of {percent} comes up"), EX_TOPIC_LOGIC, EX_SORT_TRUTH},
};

void ex_logic_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
