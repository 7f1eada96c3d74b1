/* Changing a block's function. */
#include "document/blanks.h"
#include "document/blocks.h"
#include "document/objective-facts.h"

static ExSort get_kin(ExSort sort)
{
    return sort == EX_SORT_CHARACTER || sort == EX_SORT_SPEAKER ? EX_SORT_WHO
           : sort == EX_SORT_AREA                               ? EX_SORT_TILE
                                                                : sort;
}

static bool is_valid_for(const ExPhrase *phrase, const ExParameter *parameter, const ExValue *value)
{
    if (!phrase->function || parameter->sort == EX_SORT_TILE)
        return true;

    void *arguments = ex_record_new(phrase->function->arguments);
    const bool is_valid = ex_field_set(parameter->field, arguments, value, NULL);
    ex_record_free(phrase->function->arguments, arguments);
    return is_valid;
}

/* @was is NULL for an operand that the former function did not know. */
static bool fits(const ExPhrase *phrase, const ExParameter *parameter, const ExParameter *was,
                 const ExOperand *operand)
{
    const ExField *source = ex_operand_get_source(operand);

    if (!source || !ex_parameter_takes(parameter, source))
        return false;
    if (was &&
        (get_kin(was->sort) != get_kin(parameter->sort) || was->field->unit != parameter->field->unit ||
         (was->sort == EX_SORT_NAME && was->named != parameter->named)))
        return false;
    return !operand->value || is_valid_for(phrase, parameter, operand->value);
}

/* First each goes to the parameter of its own name, and then to any free blank of the sentence. */
static GPtrArray *carry_operands(const ExBlock *block, const ExPhrase *former, const ExPhrase *phrase)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    GPtrArray *kept = g_ptr_array_new_with_free_func((GDestroyNotify)ex_operand_free);
    const guint count = phrase->parameters->len;

    g_ptr_array_extend(left, block->with, NULL, NULL);
    for (guint turn = 0; turn < 2 * count; turn++) {
        const bool by_name = turn < count;
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, by_name ? turn : turn - count);

        for (guint i = 0; i < left->len && !ex_operands_find(kept, parameter->key); i++) {
            const ExOperand *operand = left->pdata[i];
            const ExParameter *was = former ? ex_phrase_find_parameter(former, operand->name, NULL) : NULL;

            if (!(by_name ? g_str_equal(operand->name, parameter->key)
                          : parameter->is_in_sentence && (!was || was->is_in_sentence)) ||
                !fits(phrase, parameter, was, operand))
                continue;

            ExOperand *copy = ex_record_copy(&ex_operand_record, g_ptr_array_remove_index(left, i));
            g_free(copy->name);
            copy->name = g_strdup(parameter->key);
            g_ptr_array_add(kept, copy);
        }
    }
    return kept;
}

bool ex_edit_change_block(ExDocument *document, const ExPhrasebook *book, const char *address,
                          const char *name, GError **error)
{
    ExLocation at;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &at, error))
        return false;
    if (!ex_record_is_block(at.record))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is not a block"), address);

    const ExBlock *block = at.data;
    const ExPhrase *former = ex_phrasebook_find(book, ex_family_of(at.record), block->name, NULL);
    const ExPhrase *phrase = ex_phrasebook_find(book, ex_family_of(at.record), name, error);
    if (!phrase || phrase == former)
        return phrase != NULL;

    const ExFunction *function = phrase->function ? phrase->function : &(ExFunction){0};
    const struct {
        const char *key;
        bool stays;
    } parts[] = {
        {"with", false},
        {"if", (function->holds & EX_HOLDS_CONDITIONS) != 0},
        {"then", (function->holds & EX_HOLDS_THEN) != 0},
        {"else", (function->holds & EX_HOLDS_OTHERWISE) != 0},
        {"into", function->returns != NULL},
        {"at_once", function->takes_time},
    };
    g_autoptr(GPtrArray) kept = carry_operands(block, former, phrase);
    g_autoptr(ExValue) text = ex_value_new_text(phrase->name);
    g_autofree char *objective = ex_objective_find_unworded(ex_document_get_campaign(document), address);

    ex_document_begin(document, _("Change Block"));

    bool valid = ex_document_set(document, address, at.record->fields[0].key, text, error);
    for (size_t i = 0; valid && i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i].stays && ex_record_find_field(at.record, parts[i].key, NULL))
            valid = ex_document_set(document, address, parts[i].key, &(ExValue){EX_VALUE_NULL}, error);
    }
    for (guint i = 0; valid && i < kept->len; i++)
        valid = ex_document_insert_copy(document, address, "with", kept->pdata[i], error);
    return ex_document_finish(document, valid && ex_edit_reword_objective(document, objective, error));
}
