#include "document/blanks.h"

#include "document/blocks.h"
#include "document/objective-facts.h"

void ex_operand_free(ExOperand *operand)
{
    ex_record_free(&ex_operand_record, operand);
}

ExOperand *ex_operand_new(const char *key, ExValue *value, GError **error)
{
    g_autoptr(ExOperand) operand = ex_record_new(&ex_operand_record);
    const bool fits =
        ex_field_set(ex_record_find_field(&ex_operand_record, key, NULL), operand, value, error);

    ex_value_free(value);
    return fits ? g_steal_pointer(&operand) : NULL;
}

ExOperand *ex_operand_new_tile(ExPoint tile)
{
    ExOperand *operand = ex_record_new(&ex_operand_record);

    operand->x = tile.x;
    operand->y = tile.y;
    return operand;
}

ExOperand *ex_operand_new_name(const ExRecord *record, const char *id)
{
    const ExField *source = ex_operand_find_source_for(record);

    return ex_operand_new(source ? source->key : "value", ex_value_new_text(id), NULL);
}

static void find_member(const ExLocation *holder, const char *key, ExBlank *blank)
{
    const ExField *field = ex_record_find_field(holder->record, key + 1, NULL);
    const char *text = EX_SLOT(char *const, field, holder->data);
    const bool is_member = holder->record == &ex_operand_record;

    blank->parameter = (ExParameter){key, field->label,
                                     field->names ? EX_SORT_NAME
                                     : is_member  ? EX_SORT_CHOICE
                                                  : EX_SORT_TEXT,
                                     field, field->names};
    if (text)
        blank->operand = ex_operand_new(field->names ? "variable" : "value", ex_value_new_text(text), NULL);
}

bool ex_blank_find(const ExPhrasebook *book, const ExCampaign *campaign, const char *holder, const char *key,
                   ExBlank *blank, GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(campaign, holder, &location, error) ||
        !ex_record_find_field(location.record, *key == '@' ? key + 1 : "with", error))
        return false;

    const bool is_block = ex_record_is_block(location.record);
    const ExBlock *block = location.data;
    const ExOperand *asker = location.data;
    const char *name = is_block ? block->name : asker->ask;
    *blank = (ExBlank){{book, campaign, location.file->data},
                       holder,
                       name ? ex_phrasebook_find(book, ex_family_of(location.record), name, NULL) : NULL};
    if (*key == '@') {
        find_member(&location, key, blank);
        return true;
    }

    const ExParameter *parameter = blank->phrase ? ex_phrase_find_parameter(blank->phrase, key, NULL) : NULL;
    const ExOperand *operand = ex_operands_find(is_block ? block->with : asker->with, key);
    blank->is_unknown = !parameter;
    blank->parameter = parameter ? *parameter
                                 : (ExParameter){key, key, EX_SORT_ANY,
                                                 ex_record_find_field(&ex_operand_record, "value", NULL)};
    blank->operand = operand ? ex_record_copy(&ex_operand_record, operand) : NULL;
    return true;
}

void ex_blank_clear(ExBlank *blank)
{
    g_clear_pointer(&blank->operand, ex_operand_free);
}

static bool fill_member(ExDocument *document, const ExBlank *blank, const ExOperand *operand, GError **error)
{
    const ExField *source = operand ? ex_operand_get_source(operand) : NULL;
    g_autoptr(ExValue) value = source ? ex_field_write(source, operand) : ex_value_new_null();

    return ex_document_set(document, blank->holder, blank->parameter.key + 1, value, error);
}

static bool fill_parameter(ExDocument *document, const ExBlank *blank, const ExOperand *operand,
                           GError **error)
{
    g_autofree char *address = g_strconcat(blank->holder, "/with/", blank->parameter.key, NULL);
    g_autoptr(ExOperand) copy = operand ? ex_record_copy(&ex_operand_record, operand) : NULL;
    ExLocation old = {.index = G_MAXUINT};

    ex_address_resolve(blank->wording.campaign, address, &old, NULL);

    const guint index = blank->operand ? old.index : G_MAXUINT;
    if (!copy)
        return !blank->operand || ex_document_remove(document, address, error);
    g_free(copy->name);
    copy->name = g_strdup(blank->parameter.key);
    if (blank->operand && !copy->node.unknown)
        copy->node.unknown = ex_value_copy(blank->operand->node.unknown);
    if (blank->operand && ex_record_equal(&ex_operand_record, copy, blank->operand))
        return true;
    return (!blank->operand || ex_document_remove(document, address, error)) &&
           ex_document_insert_copy(document, blank->holder, "with", copy, error) &&
           ex_document_move(document, address, index, error) &&
           ex_block_check_depth(blank->wording.campaign, blank->holder, error);
}

bool ex_edit_fill_blank(ExDocument *document, const ExBlank *blank, const ExOperand *operand, GError **error)
{
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(blank->parameter.label));
    g_autofree char *objective =
        ex_objective_find_unworded(ex_document_get_campaign(document), blank->holder);

    ex_document_begin(document, label);
    return ex_document_finish(document, (*blank->parameter.key == '@' ? fill_member : fill_parameter)(
                                            document, blank, operand, error) &&
                                            ex_edit_reword_objective(document, objective, error));
}
