/* The commands that set a field, and insert, remove or move an item of a list. */
#include "document/command.h"
#include "document/trials.h"

ExLocation ex_command_locate(const ExCampaign *campaign, const char *address)
{
    ExLocation location;

    if (!ex_address_resolve(campaign, address, &location, NULL))
        g_error("the history has lost “%s”", address);
    return location;
}

bool ex_change_is_of(const ExChange *change, const char *key)
{
    if (change->kind != EX_CHANGE_FIELD)
        return false;

    /* The manifest is in no folder. */
    const guint depth = change->record == &ex_manifest_record ? 1 : 2;
    g_auto(GStrv) parts = g_strsplit(change->address, "/", (int)depth + 2);
    return g_ascii_strcasecmp(g_strv_length(parts) > depth ? parts[depth] : change->field->key, key) == 0;
}

typedef struct {
    ExCommand command;
    char *address;
    const ExRecord *record;
    const ExField *field;
    void *holder; /* a record of the same kind, of which only this field counts */
} SetCommand;

static void set_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    SetCommand *set = (SetCommand *)command;
    const ExLocation location = ex_command_locate(campaign, set->address);

    ex_field_swap(set->field, set->holder, location.data);
    change->kind = EX_CHANGE_FIELD;
    change->field = set->field;

    /* A new id is a new address. */
    if (set->field->is_key && location.list) {
        g_autofree char *parent = g_path_get_dirname(set->address);
        g_autofree char *key = ex_record_dup_key(set->record, location.data);

        g_free(set->address);
        set->address = g_strconcat(parent, "/", key, NULL);
    }
    change->address = set->address;
}

static void set_clear(ExCommand *command)
{
    SetCommand *set = (SetCommand *)command;

    ex_record_free(set->record, set->holder);
    g_free(set->address);
}

static const ExCommandClass set_class = {.exchange = set_exchange, .clear = set_clear};

static bool set_field(ExDocument *self, const char *address, const char *key, const ExValue *value,
                      bool forced, GError **error)
{
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(self), address, &location, error))
        return false;

    const ExField *field = ex_record_find_field(location.record, key, error);
    if (!field)
        return false;
    if (field->read_only && !forced)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” cannot be set"), field->key);

    void *holder = ex_record_new(location.record);
    const bool valid = ex_field_set(field, holder, value, error);
    g_autoptr(ExValue) before = ex_field_write(field, location.data);
    g_autoptr(ExValue) after = ex_field_write(field, holder);
    const bool is_same = valid && ex_value_equal(before, after);
    if (!valid || is_same || !ex_try_setting(ex_document_get_campaign(self), address, field, holder, error)) {
        ex_record_free(location.record, holder);
        return is_same;
    }

    SetCommand *set = ex_command_new(&set_class, sizeof *set, location.file->record, location.file->id);
    set->address = g_strdup(address);
    set->record = location.record;
    set->field = field;
    set->holder = holder;
    ex_document_execute(self, &set->command);
    return true;
}

bool ex_document_set(ExDocument *self, const char *address, const char *key, const ExValue *value,
                     GError **error)
{
    return set_field(self, address, key, value, false, error);
}

bool ex_document_force(ExDocument *self, const char *address, const char *key, const ExValue *value,
                       GError **error)
{
    return set_field(self, address, key, value, true, error);
}

/* Puts an item into a list if it holds one, and otherwise takes one out. */
typedef struct {
    ExCommand command;
    char *owner; /* the address of the record that has the list */
    const ExField *field;
    guint index;
    void *item;
} ItemCommand;

static void item_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    ItemCommand *item = (ItemCommand *)command;
    GPtrArray *list = EX_SLOT(GPtrArray *, item->field, ex_command_locate(campaign, item->owner).data);

    if (item->item)
        g_ptr_array_insert(list, (int)item->index, g_steal_pointer(&item->item));
    else
        item->item = g_ptr_array_steal_index(list, item->index);
    change->kind = EX_CHANGE_FIELD;
    change->field = item->field;
    change->address = item->owner;
}

static void item_clear(ExCommand *command)
{
    ItemCommand *item = (ItemCommand *)command;

    ex_record_free(item->field->to, item->item);
    g_free(item->owner);
}

static const ExCommandClass item_class = {.exchange = item_exchange, .clear = item_clear};

static void execute_item(ExDocument *self, const ExFile *file, const char *owner, const ExField *field,
                         guint index, void *data)
{
    ItemCommand *item = ex_command_new(&item_class, sizeof *item, file->record, file->id);

    item->owner = g_strdup(owner);
    item->field = field;
    item->index = index;
    item->item = data;
    ex_document_execute(self, &item->command);
}

static const ExField *locate_list(ExDocument *self, const char *address, const char *key, ExLocation *owner,
                                  GError **error)
{
    if (!ex_address_resolve(ex_document_get_campaign(self), address, owner, error))
        return NULL;

    const ExField *field = ex_record_find_field(owner->record, key, error);
    if (field && (field->kind != &ex_kind_list || field->read_only))
        return ex_fail_null(error, EX_ERROR_INVALID, _("nothing can be added to “%s”"), field->key);
    if (field && field->max > 0 && EX_SLOT(GPtrArray *, field, owner->data)->len >= field->max)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("%s: there can be no more than %d"), _(field->label),
                            (int)field->max);
    return field;
}

/* Takes @data. */
static bool append(ExDocument *self, const char *address, const ExLocation *owner, const ExField *field,
                   void *data, GError **error)
{
    if (!ex_try_adding(ex_document_get_campaign(self), address, field, data, error)) {
        ex_record_free(field->to, data);
        return false;
    }
    execute_item(self, owner->file, address, field, EX_SLOT(GPtrArray *, field, owner->data)->len, data);
    return true;
}

bool ex_document_insert(ExDocument *self, const char *address, const char *key, const ExValue *item,
                        GError **error)
{
    ExLocation owner;
    const ExField *field = locate_list(self, address, key, &owner, error);
    void *data = field ? ex_record_parse(field->to, item, error) : NULL;

    return data && append(self, address, &owner, field, data, error);
}

bool ex_document_insert_copy(ExDocument *self, const char *address, const char *key, const void *data,
                             GError **error)
{
    ExLocation owner;
    const ExField *field = locate_list(self, address, key, &owner, error);

    if (!field)
        return false;

    g_autoptr(ExProblems) problems = ex_problems_new();
    g_auto(ExReader) reader = ex_reader_start(problems, NULL);
    g_autoptr(ExValue) item = ex_record_write(field->to, data);
    void *copy = ex_record_read(field->to, item, &reader);
    return copy ? append(self, address, &owner, field, copy, error)
                : ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
}

/* Returns the address of the record whose list holds the item. */
static char *locate_item(ExDocument *self, const char *address, ExLocation *location, GError **error)
{
    if (!ex_address_resolve(ex_document_get_campaign(self), address, location, error))
        return NULL;
    if (!location->list || location->list_field->read_only)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is not an item that can be moved or removed"),
                            address);
    return ex_address_of_owner(address);
}

bool ex_document_remove(ExDocument *self, const char *address, GError **error)
{
    ExLocation location;
    g_autofree char *owner = locate_item(self, address, &location, error);

    if (!owner || !ex_try_removing(ex_document_get_campaign(self), address, error))
        return false;
    execute_item(self, location.file, owner, location.list_field, location.index, NULL);
    return true;
}

bool ex_document_move(ExDocument *self, const char *address, guint index, GError **error)
{
    ExLocation location;
    g_autofree char *owner = locate_item(self, address, &location, error);

    if (!owner || MIN(index, location.list->len - 1) == location.index)
        return owner != NULL;

    void *copy = ex_record_copy(location.record, location.data);
    ex_document_begin(self, _("Reorder"));
    execute_item(self, location.file, owner, location.list_field, location.index, NULL);
    execute_item(self, location.file, owner, location.list_field, MIN(index, location.list->len), copy);
    ex_document_end(self);
    return true;
}
