#include "document/items.h"

#include "document/command.h"

#include <string.h>

typedef struct {
    guint index;
    void *item; /* the other state of the one at @index; NULL while a removal is undone */
} Entry;

typedef struct {
    ExCommand command;
    char *owner;
    const ExField *field;
    GArray *entries;
} ItemsCommand;

static GPtrArray *open_list(const ItemsCommand *items, const ExCampaign *campaign, ExChange *change)
{
    change->kind = EX_CHANGE_FIELD;
    change->field = items->field;
    change->address = items->owner;
    return EX_SLOT(GPtrArray *, items->field, ex_command_locate(campaign, items->owner).data);
}

/* The contents change places, so that pointers to the items stay good. */
static void replace_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    const ItemsCommand *items = (ItemsCommand *)command;
    const GPtrArray *list = open_list(items, campaign, change);
    const size_t size = items->field->to->size;
    g_autofree void *spare = g_malloc(size);

    for (guint i = 0; i < items->entries->len; i++) {
        const Entry *entry = &g_array_index(items->entries, Entry, i);

        memcpy(spare, entry->item, size);
        memcpy(entry->item, g_ptr_array_index(list, entry->index), size);
        memcpy(g_ptr_array_index(list, entry->index), spare, size);
    }
}

static void remove_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    const ItemsCommand *items = (ItemsCommand *)command;
    GPtrArray *list = open_list(items, campaign, change);
    Entry *entry = &g_array_index(items->entries, Entry, 0);
    const Entry *end = entry + items->entries->len;
    const bool restores = entry->item != NULL;
    const guint full_length = list->len + (restores ? items->entries->len : 0);
    g_autofree gpointer *before = g_ptr_array_steal(list, NULL);

    for (guint index = 0, next = 0; index < full_length; index++) {
        if (entry == end || entry->index != index) {
            g_ptr_array_add(list, before[next++]);
            continue;
        }
        if (restores)
            g_ptr_array_add(list, entry->item);
        entry->item = restores ? NULL : before[next++];
        entry++;
    }
}

static void items_clear(ExCommand *command)
{
    ItemsCommand *items = (ItemsCommand *)command;

    for (guint i = 0; i < items->entries->len; i++)
        ex_record_free(items->field->to, g_array_index(items->entries, Entry, i).item);
    g_array_unref(items->entries);
    g_free(items->owner);
}

static const ExCommandClass replace_class = {.exchange = replace_exchange, .clear = items_clear};
static const ExCommandClass remove_class = {.exchange = remove_exchange, .clear = items_clear};

static ItemsCommand *start(ExDocument *self, const ExCommandClass *class, const char *address,
                           const char *key, const GPtrArray **list, GError **error)
{
    ExLocation location;
    const ExField *field = ex_address_resolve(ex_document_get_campaign(self), address, &location, error)
                               ? ex_record_find_field(location.record, key, error)
                               : NULL;

    if (!field)
        return NULL;
    g_assert(field->kind == &ex_kind_list);

    ItemsCommand *items = ex_command_new(class, sizeof *items, location.file->record, location.file->id);
    items->owner = g_strdup(address);
    items->field = field;
    items->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    *list = EX_SLOT(GPtrArray *, field, location.data);
    return items;
}

/* Takes @items, and returns @is_valid. */
static bool finish(ExDocument *self, ItemsCommand *items, bool is_valid)
{
    if (is_valid && items->entries->len > 0) {
        /* As much again is reckoned for what each item owns. */
        items->command.bytes = 2 * items->field->to->size * items->entries->len;
        ex_document_execute(self, &items->command);
        return true;
    }
    items_clear(&items->command);
    g_free(items->command.id);
    g_free(items);
    return is_valid;
}

bool ex_document_edit_items(ExDocument *self, const char *address, const char *key, const GArray *indexes,
                            ExItemEdit edit, gpointer data, GError **error)
{
    const GPtrArray *list = NULL;
    ItemsCommand *items = start(self, &replace_class, address, key, &list, error);
    bool is_valid = true;

    if (!items)
        return false;

    const ExRecord *record = items->field->to;
    for (guint i = 0; is_valid && i < indexes->len; i++) {
        const guint index = g_array_index(indexes, guint, i);
        const void *original = g_ptr_array_index(list, index);
        void *copy = ex_record_copy(record, original);

        is_valid = edit(copy, index, data, error) && (!record->check || record->check(copy, error));
        if (is_valid && ex_record_hash(record, copy, 0) != ex_record_hash(record, original, 0))
            g_array_append_vals(items->entries, &(Entry){index, copy}, 1);
        else
            ex_record_free(record, copy);
    }
    return finish(self, items, is_valid);
}

bool ex_document_remove_items(ExDocument *self, const char *address, const char *key, const GArray *indexes,
                              GError **error)
{
    const GPtrArray *list = NULL;
    ItemsCommand *items = start(self, &remove_class, address, key, &list, error);

    for (guint i = 0; items && i < indexes->len; i++)
        g_array_append_vals(items->entries, &(Entry){g_array_index(indexes, guint, i)}, 1);
    return items && finish(self, items, true);
}
