#include "document/triggers.h"

#include "base/text.h"
#include "content/cast.h"
#include "content/mark.h"
#include "document/blanks.h"
#include "document/block-mentions.h"
#include "document/blocks.h"
#include "document/items.h"
#include "document/names.h"
#include "document/things.h"
#include "document/usages.h"
#include "sim/flying.h"

char *ex_address_of_trigger(const char *chapter, const char *id)
{
    return g_strdup_printf("missions/%s/triggers/%s", chapter, id);
}

bool ex_trigger_is_within(const ExTrigger *trigger, const char *folder)
{
    const char *rest = trigger->folder && g_str_has_prefix(trigger->folder, folder)
                           ? trigger->folder + strlen(folder)
                           : NULL;

    return rest && (*rest == '\0' || *rest == '/');
}

char *ex_folder_tidy(const char *typed)
{
    g_auto(GStrv) parts = g_strsplit(typed, "/", -1);
    g_autoptr(GString) folder = g_string_new(NULL);

    for (char **part = parts; *part; part++) {
        if (*g_strstrip(*part))
            g_string_append_printf(folder, "%s%s", folder->len > 0 ? "/" : "", *part);
    }
    return folder->len > 0 ? g_strdup(folder->str) : NULL;
}

void ex_trigger_free(ExTrigger *trigger)
{
    ex_record_free(&ex_trigger_record, trigger);
}

/* The blank of an event that @thing can fill. */
static const ExParameter *find_blank(const ExPhrase *event, const ExOperand *thing)
{
    const ExRecord *record = thing->pile ? &ex_item_record : ex_operand_get_named(thing, NULL);
    const bool is_someone = record == &ex_placement_record || record == &ex_cast_member_record;

    for (guint i = 0; event->event && i < event->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(event, i);

        if (is_someone ? parameter->sort == EX_SORT_WHO : parameter->named == record)
            return parameter;
    }
    return NULL;
}

/* @type may be NULL. */
static bool may_befall(const ExPhrase *event, const ExCharacterType *type)
{
    if (type && (g_str_equal(event->name, "took_off") || g_str_equal(event->name, "landed")))
        return ex_flying_is_able(type);
    if (type && g_str_equal(event->name, "built"))
        return type->nature == EX_NATURE_OBJECT || type->nature == EX_NATURE_VEHICLE;
    return true;
}

GPtrArray *ex_events_list_for(const ExWording *wording, const ExOperand *thing)
{
    static const char *const likeliest[] = {"died", "entered", "entered_region", "took", "arrived", "exited"};
    const GPtrArray *all = ex_phrasebook_list(wording->book, EX_FAMILY_WHEN);
    const ExPlacement *placement = ex_mission_find_named(wording->mission, thing);
    const ExCharacterType *type =
        placement ? ex_campaign_find(wording->campaign, &ex_character_type_record, placement->type, NULL)
                  : NULL;
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < G_N_ELEMENTS(likeliest) + all->len; i++) {
        const ExPhrase *event = i < G_N_ELEMENTS(likeliest)
                                    ? ex_phrasebook_find(wording->book, EX_FAMILY_WHEN, likeliest[i], NULL)
                                    : all->pdata[i - G_N_ELEMENTS(likeliest)];

        if (event && find_blank(event, thing) && may_befall(event, type) &&
            !g_ptr_array_find(found, event, NULL))
            g_ptr_array_add(found, (gpointer)event);
    }
    return found;
}

/* Takes @operand. */
static void give(ExBlock *block, const char *key, ExOperand *operand)
{
    g_free(operand->name);
    operand->name = g_strdup(key);
    g_ptr_array_add(block->with, operand);
}

ExTrigger *ex_trigger_new_about(const ExWording *wording, const ExPhrase *event, const ExOperand *thing)
{
    ExTrigger *trigger = ex_record_new(&ex_trigger_record);
    ExBlock *when = ex_record_new(&ex_when_record);
    g_autofree char *id = NULL;
    const ExRecord *record = ex_operand_get_named(thing, &id);
    const ExPile *pile = thing->pile ? ex_names_find(wording->campaign, wording->mission, record, id) : NULL;

    when->name = g_strdup(event->name);
    give(when, find_blank(event, thing)->key,
         pile ? ex_operand_new_name(&ex_item_record, pile->item) : ex_record_copy(&ex_operand_record, thing));

    g_autofree char *sentence = ex_block_describe(wording, EX_FAMILY_WHEN, when);
    const bool is_place = record == &ex_mark_record || record == &ex_region_record;
    g_autofree char *name = ex_operand_describe(wording, find_blank(event, thing), thing);
    if (is_place && ex_phrase_find_parameter(event, "character", NULL))
        give(when, "character", ex_operand_new("the", ex_value_new_text("players_people"), NULL));
    trigger->name = g_str_has_prefix(event->name, "entered") && is_place
                        ? g_strdup_printf(_("Entering %s"), name)
                        : ex_text_to_sentence(sentence);
    g_ptr_array_add(trigger->when, when);
    return trigger;
}

static const ExMission *find_mission(ExDocument *document, const char *chapter, GError **error)
{
    return ex_campaign_find(ex_document_get_campaign(document), &ex_mission_record, chapter, error);
}

static GHashTable *list_ids(const ExMission *mission)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < mission->triggers->len; i++)
        g_hash_table_add(ids, g_strdup(((const ExTrigger *)mission->triggers->pdata[i])->id));
    return ids;
}

/* Adds it to @taken. */
static char *take_free_id(GHashTable *taken, const char *like)
{
    char *id = ex_text_to_id(like ? like : "", "trigger");
    g_autofree char *stem = ex_thing_cut_stem(id);

    for (guint number = 2; g_hash_table_contains(taken, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%u", stem, number);
    }
    g_hash_table_add(taken, g_strdup(id));
    return id;
}

static char *insert(ExDocument *document, ExTriggerSlot slot, const ExTrigger *trigger, GError **error)
{
    g_autofree char *owner = ex_address_of_mission(slot.chapter);
    g_autofree char *address = ex_address_of_trigger(slot.chapter, trigger->id);
    const int depths[] = {ex_blocks_measure_depth(trigger->when),
                          ex_blocks_measure_depth(trigger->conditions),
                          ex_blocks_measure_depth(trigger->steps)};
    ExTrigger filed = *trigger;

    filed.folder = (char *)slot.folder;
    if (MAX(depths[0], MAX(depths[1], depths[2])) > EX_DEEPEST_BLOCK)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("blocks can be nested no more than %d deep"),
                            EX_DEEPEST_BLOCK);
    return ex_document_insert_copy(document, owner, "triggers", &filed, error) &&
                   ex_document_move(document, address, slot.index, error)
               ? g_steal_pointer(&address)
               : NULL;
}

char *ex_edit_add_trigger(ExDocument *document, ExTriggerSlot slot, const ExTrigger *model, GError **error)
{
    const ExMission *mission = find_mission(document, slot.chapter, error);

    if (!mission)
        return NULL;

    g_autoptr(GHashTable) taken = list_ids(mission);
    g_autofree char *id = take_free_id(taken, model->id ? model->id : model->name);
    ExTrigger twin = *model;
    twin.id = id;
    ex_document_begin(document, _("Add Trigger"));

    char *address = insert(document, slot, &twin, error);
    ex_document_finish(document, address != NULL);
    return address;
}

static bool may_be_in_a_script(const ExCampaign *campaign, const char *address)
{
    g_auto(ExSubject) subject = {0};
    g_autoptr(GArray) uses = ex_subject_resolve(campaign, address, &subject, NULL)
                                 ? ex_campaign_find_uses(campaign, &subject)
                                 : NULL;

    for (guint i = 0; uses && i < uses->len; i++) {
        if (g_array_index(uses, ExUse, i).kind == EX_USE_SCRIPT)
            return true;
    }
    return false;
}

char *ex_edit_rename_trigger(ExDocument *document, const char *chapter, const char *id, const char *name,
                             GError **error)
{
    const ExMission *mission = find_mission(document, chapter, error);

    if (!mission)
        return NULL;

    g_autofree char *address = ex_address_of_trigger(chapter, id);
    g_autoptr(GHashTable) taken = list_ids(mission);
    g_autoptr(ExValue) text = ex_value_new_text(name);
    g_hash_table_remove(taken, id);

    g_autofree char *new_id = take_free_id(taken, *name ? name : id);
    const bool keeps_id =
        g_str_equal(new_id, id) || may_be_in_a_script(ex_document_get_campaign(document), address);
    char *renamed = keeps_id ? g_strdup(address) : ex_address_of_trigger(chapter, new_id);

    ex_document_begin(document, _("Rename Trigger"));
    if (!ex_document_finish(document, ex_document_set(document, address, "name", text, error) &&
                                          (keeps_id || ex_edit_rename(document, address, new_id, error))))
        g_clear_pointer(&renamed, g_free);
    return renamed;
}

bool ex_edit_move_trigger(ExDocument *document, const char *id, ExTriggerSlot slot, GError **error)
{
    g_autofree char *address = ex_address_of_trigger(slot.chapter, id);
    g_autoptr(ExValue) folder = ex_value_new_text(slot.folder);
    ExLocation at;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &at, error))
        return false;
    ex_document_begin(document, _("Move Trigger"));
    return ex_document_finish(
        document, ex_document_set(document, address, "folder", folder, error) &&
                      ex_document_move(document, address, slot.index - (slot.index > at.index), error));
}

typedef struct {
    size_t old_length;
    const char *name;
} Refiling;

static bool refile(void *item, guint index, gpointer data, GError **error)
{
    const Refiling *refiling = data;
    ExTrigger *trigger = item;
    g_autofree char *folder = g_strconcat(refiling->name, trigger->folder + refiling->old_length, NULL);

    g_free(trigger->folder);
    trigger->folder = ex_folder_tidy(folder);
    return true;
}

static GArray *list_folder(ExDocument *document, const char *chapter, const char *folder, GError **error)
{
    const ExMission *mission = find_mission(document, chapter, error);
    GArray *indexes = mission ? g_array_new(FALSE, FALSE, sizeof(guint)) : NULL;

    for (guint i = 0; mission && i < mission->triggers->len; i++)
        g_array_append_vals(indexes, &i, ex_trigger_is_within(mission->triggers->pdata[i], folder));
    return indexes;
}

bool ex_edit_rename_folder(ExDocument *document, const char *chapter, const char *folder, const char *name,
                           GError **error)
{
    g_autoptr(GArray) indexes = list_folder(document, chapter, folder, error);
    g_autofree char *owner = ex_address_of_mission(chapter);

    ex_document_begin(document, _("Rename Folder"));
    return ex_document_finish(
        document, indexes && ex_document_edit_items(document, owner, "triggers", indexes, refile,
                                                    &(Refiling){strlen(folder), name ? name : ""}, error));
}

bool ex_edit_delete_folder(ExDocument *document, const char *chapter, const char *folder, GError **error)
{
    g_autoptr(GArray) indexes = list_folder(document, chapter, folder, error);
    g_autofree char *owner = ex_address_of_mission(chapter);

    ex_document_begin(document, _("Delete Folder"));
    return ex_document_finish(
        document, indexes && ex_document_remove_items(document, owner, "triggers", indexes, error));
}

static void give_free_ids(const ExMission *mission, const GPtrArray *triggers)
{
    g_autoptr(GHashTable) taken = list_ids(mission);
    g_autoptr(GHashTable) renamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < triggers->len; i++) {
        ExTrigger *trigger = triggers->pdata[i];
        char *old = trigger->id;

        trigger->id = take_free_id(taken, old);
        if (trigger->name && !g_str_equal(old, trigger->id)) {
            g_autofree char *name = trigger->name;

            trigger->name = g_strdup_printf(_("%s (copy)"), name);
        }
        g_hash_table_insert(renamed, old, trigger->id);
    }
    for (guint i = 0; i < triggers->len; i++) {
        g_autoptr(GPtrArray) operands = ex_trigger_list_operands(triggers->pdata[i]);

        for (guint n = 0; n < operands->len; n++) {
            ExOperand *operand = operands->pdata[n];
            const char *id = operand->trigger ? g_hash_table_lookup(renamed, operand->trigger) : NULL;

            if (id) {
                g_free(operand->trigger);
                operand->trigger = g_strdup(id);
            }
        }
    }
}

char *ex_edit_paste_triggers(ExDocument *document, ExTriggerSlot slot, const char *text, GError **error)
{
    const ExMission *mission = find_mission(document, slot.chapter, error);
    GPtrArray *triggers = mission ? ex_records_from_text(&ex_trigger_record, text, error) : NULL;
    bool valid = true;

    if (!triggers)
        return NULL;
    give_free_ids(mission, triggers);
    slot.index = MIN(slot.index, mission->triggers->len);
    ex_document_begin(document, _("Paste"));
    for (guint i = 0; valid && i < triggers->len; i++) {
        const ExTrigger *trigger = triggers->pdata[i];
        g_autofree char *address = insert(
            document,
            (ExTriggerSlot){slot.chapter, triggers->len > 1 ? trigger->folder : slot.folder, slot.index + i},
            trigger, error);

        valid = address != NULL;
    }

    char *first =
        valid ? ex_address_of_trigger(slot.chapter, ((const ExTrigger *)triggers->pdata[0])->id) : NULL;
    ex_records_free(&ex_trigger_record, triggers);
    ex_document_finish(document, valid);
    return first;
}
