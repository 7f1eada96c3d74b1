#include "content/plurals.h"

#include <string.h>

enum {
    LONGEST_EXPRESSION = 2000,
    DEEPEST_EXPRESSION = 100
};

#define SLAVIC_FEW "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)"

/* The first that has the language wins, so a region comes before its language. */
static const struct {
    const char *languages, *rule;
} usual_rules[] = {
    {" pt_BR fr oc am fa hi bn ln ti ", "nplurals=2; plural=(n > 1);"},
    {" ja ko zh vi th id ms lo km my bo yo ig jv ", "nplurals=1; plural=0;"},
    {" ru uk be sr hr bs ", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : " SLAVIC_FEW " ? 1 : 2);"},
    {" pl ", "nplurals=3; plural=(n==1 ? 0 : " SLAVIC_FEW " ? 1 : 2);"},
    {" cs sk ", "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;"},
    {" lt ", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"},
    {" lv ", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);"},
    {" ro ", "nplurals=3; plural=n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2;"},
    {" sl ", "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"},
    {" is mk ", "nplurals=2; plural=(n%10!=1 || n%100==11);"},
    {" ga ", "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4);"},
    {" gd ", "nplurals=4; plural=(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3);"},
    {" cy ", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5);"},
    {" mt ",
     "nplurals=4; plural=(n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : n%100>10 && n%100<20 ? 2 : 3);"},
    {" ar ", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 "
             ": 5);"},
};

const char *ex_plurals_get_usual(const char *language)
{
    g_autofree char *whole = g_strdup_printf(" %s ", language);
    g_autofree char *stem = g_strdup_printf(" %.*s ", (int)strcspn(language, "_@"), language);

    for (size_t i = 0; i < G_N_ELEMENTS(usual_rules); i++) {
        if (strstr(usual_rules[i].languages, whole) || strstr(usual_rules[i].languages, stem))
            return usual_rules[i].rule;
    }
    return "nplurals=2; plural=(n != 1);";
}

/* The expression is evaluated as it is read. In a branch that is not taken, nothing @counts. */
typedef struct {
    const char *at;
    uint64_t n;
    int depth;
    bool is_malformed;
    bool divides_by_zero;
} Evaluation;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    N_OPERATORS
} Operator;

static const struct {
    const char *sign;
    int precedence;
} operators[N_OPERATORS] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
    [MODULO] = {"%", 6},
};

static bool take(Evaluation *self, const char *sign)
{
    self->at += strspn(self->at, " \t");
    if (self->is_malformed || !g_str_has_prefix(self->at, sign))
        return false;
    self->at += strlen(sign);
    return true;
}

static uint64_t apply(Operator operation, uint64_t left, uint64_t right)
{
    const uint64_t divisor = MAX(right, 1);
    const uint64_t results[N_OPERATORS] = {
        [OR] = left || right,      [AND] = left && right,     [EQUAL] = left == right,
        [UNEQUAL] = left != right, [AT_MOST] = left <= right, [AT_LEAST] = left >= right,
        [LESS] = (left < right),   [MORE] = (left > right),   [PLUS] = left + right,
        [MINUS] = left - right,    [TIMES] = left * right,    [OVER] = left / divisor,
        [MODULO] = left % divisor,
    };

    return results[operation];
}

static uint64_t read_choice(Evaluation *self, bool counts);

static uint64_t read_operand(Evaluation *self, bool counts)
{
    uint64_t value = 0;

    self->is_malformed |= ++self->depth > DEEPEST_EXPRESSION;
    if (take(self, "!")) {
        value = !read_operand(self, counts);
    } else if (take(self, "(")) {
        value = read_choice(self, counts);
        self->is_malformed |= !take(self, ")");
    } else if (take(self, "n")) {
        value = self->n;
    } else {
        self->is_malformed |= !g_ascii_isdigit(*self->at);
        for (; g_ascii_isdigit(*self->at); self->at++)
            value = value * 10 + (uint64_t)g_ascii_digit_value(*self->at);
    }
    self->depth--;
    return value;
}

static Operator take_operator(Evaluation *self, int least_precedence)
{
    Operator found = 0;

    while (found < N_OPERATORS &&
           !(operators[found].precedence >= least_precedence && take(self, operators[found].sign)))
        found++;
    return found;
}

static uint64_t read_operations(Evaluation *self, int least_precedence, bool counts)
{
    uint64_t left = read_operand(self, counts);

    for (Operator next; (next = take_operator(self, least_precedence)) != N_OPERATORS;) {
        const bool is_settled = (next == OR && left) || (next == AND && !left);
        const uint64_t right = read_operations(self, operators[next].precedence + 1, counts && !is_settled);

        self->divides_by_zero |= counts && (next == OVER || next == MODULO) && right == 0;
        left = apply(next, left, right);
    }
    return left;
}

static uint64_t read_choice(Evaluation *self, bool counts)
{
    const uint64_t condition = read_operations(self, 1, counts);

    if (!take(self, "?"))
        return condition;

    const uint64_t then = read_choice(self, counts && condition);
    self->is_malformed |= !take(self, ":");

    const uint64_t otherwise = read_choice(self, counts && !condition);
    return condition ? then : otherwise;
}

static bool evaluate(const ExPluralRule *rule, uint64_t number, guint *form, GError **error)
{
    Evaluation self = {rule->expression, number};
    const uint64_t value = read_choice(&self, true);

    if (self.is_malformed || *self.at)
        return ex_fail(error, EX_ERROR_INVALID, _("Plural-Forms: “%s” is not an expression of n"),
                       rule->expression);
    if (self.divides_by_zero)
        return ex_fail(error, EX_ERROR_INVALID, _("Plural-Forms: “%s” divides by zero when n is %u"),
                       rule->expression, (guint)number);
    if (value >= rule->n_forms)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("Plural-Forms: when n is %u, “%s” picks a form past the last, for nplurals is %u"),
                       (guint)number, rule->expression, rule->n_forms);
    *form = (guint)value;
    return true;
}

static char *dup_setting(const char *text, const char *name)
{
    g_autofree char *pattern = g_strdup_printf("\\b%s\\s*=([^;]*)", name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    return g_regex_match(regex, text, 0, &match) ? g_strstrip(g_match_info_fetch(match, 1)) : NULL;
}

bool ex_plural_rule_parse(ExPluralRule *rule, const char *text, GError **error)
{
    g_autofree char *count = dup_setting(text, "nplurals");
    g_autofree char *expression = dup_setting(text, "plural");
    guint64 n_forms = 0;
    guint form = 0;

    if (!count || !expression ||
        !g_ascii_string_to_unsigned(count, 10, 1, EX_MOST_PLURAL_FORMS, &n_forms, NULL))
        return ex_fail(error, EX_ERROR_INVALID,
                       _("Plural-Forms must read like “nplurals=2; plural=(n != 1);”, with 1 to %d forms"),
                       EX_MOST_PLURAL_FORMS);
    if (strlen(expression) > LONGEST_EXPRESSION)
        return ex_fail(error, EX_ERROR_LIMIT, _("Plural-Forms can have at most %d characters"),
                       LONGEST_EXPRESSION);

    ExPluralRule parsed = {(guint)n_forms, expression};
    for (guint number = 0; number < EX_TRIED_PLURAL_NUMBERS; number++) {
        if (!evaluate(&parsed, number, &form, error))
            return false;
        parsed.tried[number] = (uint8_t)form;
    }
    *rule = ex_plural_rule_copy(&parsed);
    return true;
}

ExPluralRule ex_plural_rule_copy(const ExPluralRule *rule)
{
    ExPluralRule copy = *rule;

    copy.expression = g_strdup(rule->expression);
    return copy;
}

void ex_plural_rule_clear(ExPluralRule *rule)
{
    g_clear_pointer(&rule->expression, g_free);
}

guint ex_plural_rule_choose(const ExPluralRule *rule, uint64_t number)
{
    guint form = rule->n_forms - 1;

    if (number < EX_TRIED_PLURAL_NUMBERS)
        return rule->tried[number];
    evaluate(rule, number, &form, NULL);
    return form;
}

guint ex_plural_rule_list_numbers(const ExPluralRule *rule, guint form, guint *numbers, guint most)
{
    guint count = 0;

    for (guint number = 0; number < EX_TRIED_PLURAL_NUMBERS && count < most; number++) {
        if (ex_plural_rule_choose(rule, number) == form)
            numbers[count++] = number;
    }
    return count;
}
