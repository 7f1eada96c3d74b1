#include "content/difficulty.h"

#include "base/text.h"

const ExChoice ex_difficulty_choices[] = {
    {"easy", N_("Easy")},
    {"medium", N_("Medium")},
    {"hard", N_("Hard")},
    {0},
};

ExDifficulties ex_record_get_difficulties(const ExRecord *record, const void *data)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (field->kind == &ex_kind_subset && field->choices == ex_difficulty_choices)
            return (ExDifficulties)ex_field_get_int(field, data);
    }
    return 0;
}

bool ex_difficulty_parse(const char *text, ExDifficulty *difficulty, GError **error)
{
    if (!text)
        return true;
    for (ExDifficulty level = EX_DIFFICULTY_EASY; level <= EX_DIFFICULTY_HARD; level++) {
        if (ex_text_same_name(text, ex_difficulty_choices[level].name)) {
            *difficulty = level;
            return true;
        }
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--difficulty takes easy, medium or hard, not “%s”"), text);
    return false;
}
