#include "document/blocks.h"

#include "base/json.h"
#include "content/trigger.h"
#include "document/blanks.h"
#include "document/trials.h"

#include <string.h>

bool ex_record_is_block(const ExRecord *record)
{
    return ex_family_of(record) != EX_FAMILY_VALUE;
}

/* The ExLocations of the records on the way to @address, from the outermost, with its own last. */
static GArray *list_levels(const ExCampaign *campaign, const char *address)
{
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(ExLocation));
    g_autofree char *rest = g_strdup(address);

    for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
        ExLocation location;

        *end = '\0';
        if (ex_address_resolve(campaign, rest, &location, NULL))
            g_array_prepend_val(levels, location);
    }
    return levels;
}

bool ex_block_check_depth(const ExCampaign *campaign, const char *address, GError **error)
{
    g_autoptr(GArray) levels = list_levels(campaign, address);

    for (guint i = 0; i < levels->len; i++) {
        ExLocation *level = &g_array_index(levels, ExLocation, i);

        if (ex_record_is_block(level->record))
            return ex_blocks_measure_depth(&(GPtrArray){&level->data, 1}) <= EX_DEEPEST_BLOCK ||
                   ex_fail(error, EX_ERROR_LIMIT, _("blocks can be nested no more than %d deep"),
                           EX_DEEPEST_BLOCK);
    }
    return true;
}

static guint list_event_moments(const ExPhrasebook *book, const ExTrigger *trigger)
{
    guint moments = 0;

    for (guint i = 0; i < trigger->when->len; i++) {
        const ExBlock *when = g_ptr_array_index(trigger->when, i);
        const ExPhrase *phrase = ex_phrasebook_find(book, EX_FAMILY_WHEN, when->name, NULL);

        if (!phrase || !phrase->event)
            continue;
        for (ExThe the = EX_THE_CHARACTER; the <= EX_THE_AMOUNT; the++)
            moments |= ex_phrase_find_parameter(phrase, ex_the_choices[the].name, NULL) ? 1U << the : 0;
        if (moments & 1U << EX_THE_CHARACTER || phrase->topic == EX_TOPIC_EFFECTS ||
            phrase->topic == EX_TOPIC_SOUND)
            moments |= 1U << EX_THE_TILE;
    }
    return moments;
}

static guint list_moments(const ExPhrasebook *book, const GArray *levels)
{
    guint moments = 1U << EX_THE_PLAYERS_PEOPLE | 1U << EX_THE_EVERYONE;

    for (guint i = 1; i < levels->len; i++) {
        const ExLocation *outer = &g_array_index(levels, ExLocation, i - 1);
        const ExRecord *inner = g_array_index(levels, ExLocation, i).record;

        if (outer->record == &ex_trigger_record && inner != &ex_when_record)
            moments |= list_event_moments(book, outer->data);
        if (outer->record == &ex_step_record && inner == &ex_step_record &&
            g_str_equal(((const ExBlock *)outer->data)->name, "for_each"))
            moments |= 1U << EX_THE_MEMBER;
    }
    return moments;
}

guint ex_block_list_moments(const ExPhrasebook *book, const ExCampaign *campaign, const char *address)
{
    g_autoptr(GArray) levels = list_levels(campaign, address);

    return list_moments(book, levels);
}

static const ExField *locate_slot(ExDocument *document, ExBlockSlot *slot, GError **error)
{
    ExLocation owner;
    const ExField *field = ex_address_resolve(ex_document_get_campaign(document), slot->owner, &owner, error)
                               ? ex_record_find_field(owner.record, slot->key, error)
                               : NULL;

    if (field && (field->kind != &ex_kind_list || !ex_record_is_block(field->to)))
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is not a list of blocks"), slot->key);
    if (field)
        slot->index = MIN(slot->index, EX_SLOT(GPtrArray *, field, owner.data)->len);
    return field;
}

static bool locate_block(ExDocument *document, const char *address, bool is_item, ExLocation *location,
                         GError **error)
{
    return ex_address_resolve(ex_document_get_campaign(document), address, location, error) &&
           ((ex_record_is_block(location->record) && (location->list || !is_item)) ||
            ex_fail(error, EX_ERROR_INVALID, _("“%s” is not a block of a list"), address));
}

/* Call it within a step, which is to be cancelled if it fails. */
static char *insert(ExDocument *document, ExBlockSlot slot, const ExBlock *block, GError **error)
{
    ExBlockSlot end = {slot.owner, slot.key, G_MAXUINT};

    if (!locate_slot(document, &end, error))
        return NULL;

    g_autofree char *last = g_strdup_printf("%s/%s/%u", slot.owner, slot.key, end.index);
    if (!ex_document_insert_copy(document, slot.owner, slot.key, block, error) ||
        !ex_block_check_depth(ex_document_get_campaign(document), last, error) ||
        !ex_document_move(document, last, slot.index, error))
        return NULL;
    return g_strdup_printf("%s/%s/%u", slot.owner, slot.key, MIN(slot.index, end.index));
}

static char *finish(ExDocument *document, char *address)
{
    ex_document_finish(document, address != NULL);
    return address;
}

static void give_member(ExDocument *document, const ExPhrasebook *book, const ExPhrase *phrase,
                        const char *address)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);

    for (guint i = 0; i < phrase->parameters->len && phrase->function && !phrase->function->holds; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);

        if (!parameter->required || (parameter->sort != EX_SORT_WHO && parameter->sort != EX_SORT_CHARACTER))
            continue;

        g_autoptr(ExOperand) member = ex_operand_new("the", ex_value_new_text("member"), NULL);
        member->name = g_strdup(parameter->key);
        if (ex_block_list_moments(book, campaign, address) & 1U << EX_THE_MEMBER)
            ex_document_insert_copy(document, address, "with", member, NULL);
        return;
    }
}

char *ex_edit_add_block(ExDocument *document, const ExPhrasebook *book, ExBlockSlot slot, const char *name,
                        GError **error)
{
    const ExField *field = locate_slot(document, &slot, error);
    const ExPhrase *phrase = field ? ex_phrasebook_find(book, ex_family_of(field->to), name, error) : NULL;

    if (!phrase)
        return NULL;

    g_autofree char *label = g_strdup_printf(_("Add %s"), _(field->to->label));
    ExBlock *block = ex_record_new(field->to);
    block->name = g_strdup(phrase->name);
    ex_document_begin(document, label);

    char *address = insert(document, slot, block, error);
    ex_record_free(field->to, block);
    if (address)
        give_member(document, book, phrase, address);
    if (address && !ex_block_check_depth(ex_document_get_campaign(document), address, error))
        g_clear_pointer(&address, g_free);
    return finish(document, address);
}

/* Where the record at @address is once the item at @gone has left its list. */
static char *follow_removal(const char *address, const char *gone, guint index)
{
    const size_t length = (size_t)(strrchr(gone, '/') + 1 - gone);
    char *rest = NULL;
    const guint64 own =
        strncmp(address, gone, length) == 0 ? g_ascii_strtoull(address + length, &rest, 10) : 0;

    return own > index ? g_strdup_printf("%.*s%u%s", (int)length, address, (guint)own - 1, rest)
                       : g_strdup(address);
}

char *ex_edit_move_block(ExDocument *document, const char *address, ExBlockSlot slot, GError **error)
{
    g_autofree char *inside = g_strconcat(address, "/", NULL);
    g_autofree char *list = g_strconcat(slot.owner, "/", slot.key, NULL);
    g_autofree char *own_list = g_path_get_dirname(address);
    const ExField *field = locate_slot(document, &slot, error);
    ExLocation from;

    if (!field || !locate_block(document, address, true, &from, error))
        return NULL;
    if (field->to != from.record || g_str_has_prefix(list, inside))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the block cannot go there"));
    if (g_str_equal(list, own_list)) {
        slot.index -= slot.index > from.index;
        if (slot.index == from.index)
            return g_strdup(address);
    }

    g_autofree char *owner = follow_removal(slot.owner, address, from.index);
    ExBlock *block = ex_record_copy(from.record, from.data);
    slot.owner = owner;
    ex_document_begin(document, _("Move Block"));

    char *moved = ex_document_remove(document, address, error) ? insert(document, slot, block, error) : NULL;
    ex_record_free(from.record, block);
    return finish(document, moved);
}

char *ex_edit_duplicate_block(ExDocument *document, const char *address, GError **error)
{
    g_autofree char *owner = ex_address_of_owner(address);
    ExLocation at;

    if (!locate_block(document, address, true, &at, error))
        return NULL;
    ex_document_begin(document, _("Duplicate Block"));
    return finish(document,
                  insert(document, (ExBlockSlot){owner, at.list_field->key, at.index + 1}, at.data, error));
}

bool ex_edit_wrap_block(ExDocument *document, const char *address, const char *name, GError **error)
{
    g_autofree char *owner = ex_address_of_owner(address);
    ExLocation at;

    if (!locate_block(document, address, true, &at, error))
        return false;
    if (at.record == &ex_when_record)
        return ex_fail(error, EX_ERROR_INVALID, _("the block cannot go there"));

    ExBlock *outer = ex_record_new(at.record);
    outer->name = g_strdup(name);
    g_ptr_array_add(outer->then ? outer->then : outer->conditions, ex_record_copy(at.record, at.data));
    ex_document_begin(document, _("Nest Block"));

    g_autofree char *wrapped =
        ex_document_remove(document, address, error)
            ? insert(document, (ExBlockSlot){owner, at.list_field->key, at.index}, outer, error)
            : NULL;
    ex_record_free(at.record, outer);
    return ex_document_finish(document, wrapped != NULL);
}

char *ex_records_to_text(const ExRecord *record, const GPtrArray *records)
{
    g_autoptr(ExValue) whole = ex_value_new_object();
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < records->len; i++)
        ex_value_append(list, ex_record_write(record, records->pdata[i]));
    ex_value_add(whole, record->name, list);
    return g_string_free(ex_json_write(whole), FALSE);
}

void ex_records_free(const ExRecord *record, GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++)
        ex_record_free(record, records->pdata[i]);
    g_ptr_array_unref(records);
}

GPtrArray *ex_records_from_text(const ExRecord *record, const char *text, GError **error)
{
    g_autoptr(ExValue) whole = ex_json_parse(text, &(guint){0}, NULL);
    const ExValue *list = ex_value_get(whole, record->name);
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_auto(ExReader) reader = ex_reader_start(problems, NULL);
    g_autofree char *kind = g_utf8_strdown(_(record->label), -1);

    if (ex_value_length(list) == 0)
        return ex_fail_null(error, EX_ERROR_UNSUPPORTED, _("the clipboard holds no %s"), kind);

    GPtrArray *records = g_ptr_array_new();
    for (guint i = 0; i < ex_value_length(list); i++) {
        void *data = ex_record_read(record, ex_value_item(list, i), &reader);

        if (!data) {
            ex_records_free(record, records);
            ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
            return NULL;
        }
        g_ptr_array_add(records, data);
    }
    return records;
}

char *ex_edit_paste_blocks(ExDocument *document, ExBlockSlot slot, const char *text, GError **error)
{
    const ExField *field = locate_slot(document, &slot, error);
    GPtrArray *blocks = field ? ex_records_from_text(field->to, text, error) : NULL;
    char *last = NULL;

    if (!blocks)
        return NULL;
    ex_document_begin(document, _("Paste"));
    for (guint i = 0; i < blocks->len && (last || i == 0); i++, slot.index++) {
        g_free(last);
        last = insert(document, slot, blocks->pdata[i], error);
    }
    ex_records_free(field->to, blocks);
    return finish(document, last);
}
