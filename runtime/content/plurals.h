/* Which form of a message a number takes, by the Plural-Forms of a catalog. The rule is a stranger's C
 * expression, so it is worked out here, where it can neither crash nor hang. */
#pragma once

#include "base/error.h"

enum {
    EX_MOST_PLURAL_FORMS = 16,
    EX_TRIED_PLURAL_NUMBERS = 1001 /* from 0 on, as msgfmt has it */
};

typedef struct {
    guint n_forms;
    char *expression;
    uint8_t tried[EX_TRIED_PLURAL_NUMBERS]; /* the form of each, for an expression may be long to work out */
} ExPluralRule;

/* The usual Plural-Forms of a language. One that is not known gets those of English. */
const char *ex_plurals_get_usual(const char *language);

/* Reads "nplurals=2; plural=n != 1;", and tries it on many numbers. @rule is only set on success. */
bool ex_plural_rule_parse(ExPluralRule *rule, const char *text, GError **error);
ExPluralRule ex_plural_rule_copy(const ExPluralRule *rule);
void ex_plural_rule_clear(ExPluralRule *rule);

/* Always less than the number of forms. */
guint ex_plural_rule_choose(const ExPluralRule *rule, uint64_t number);

/* Fills @numbers with the first few that take @form, and returns how many it found, up to @most. */
guint ex_plural_rule_list_numbers(const ExPluralRule *rule, guint form, guint *numbers, guint most);
