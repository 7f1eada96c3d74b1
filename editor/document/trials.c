#include "document/trials.h"

#include "document/command.h"

#include <string.h>

char *ex_address_of_owner(const char *item)
{
    g_autofree char *list = g_path_get_dirname(item);

    return g_path_get_dirname(list);
}

void ex_field_swap(const ExField *field, void *one, void *other)
{
    char *ours = &EX_SLOT(char, field, one);
    char *theirs = &EX_SLOT(char, field, other);
    g_autofree char *spare = g_memdup2(theirs, field->size);

    memcpy(theirs, ours, field->size);
    memcpy(ours, spare, field->size);
}

/* A type's id must be unique among all of the campaign's own type files. */
static bool is_key_taken(const ExCampaign *campaign, const ExLocation *owner, const ExField *field,
                         const void *item)
{
    const bool is_type = owner->record == &ex_type_file_record;

    for (guint f = 0; f < campaign->files->len; f++) {
        const ExFile *file = g_ptr_array_index(campaign->files, f);

        if (is_type ? file->record != owner->record || !file->data : file != owner->file)
            continue;

        const GPtrArray *list = EX_SLOT(GPtrArray *, field, is_type ? file->data : owner->data);
        for (guint i = 0; i < list->len; i++) {
            if (ex_record_same_key(field->to, g_ptr_array_index(list, i), item))
                return true;
        }
    }
    return false;
}

static bool check_key(const ExCampaign *campaign, const char *owner, const ExField *list, const void *item,
                      GError **error)
{
    const ExLocation location = ex_command_locate(campaign, owner);
    g_autofree char *id = ex_record_dup_key(list->to, item);

    return !is_key_taken(campaign, &location, list, item) ||
           ex_fail(error, EX_ERROR_EXISTS, _("the id “%s” is used twice"), id);
}

/* Checks the record at @address and each that holds it, as reading their file would. */
static bool check_records(const ExCampaign *campaign, const char *address, GError **error)
{
    g_autofree char *rest = g_strdup(address);

    for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
        ExLocation location;

        *end = '\0';
        if (ex_address_resolve(campaign, rest, &location, NULL) && location.record->check &&
            !location.record->check(location.data, error))
            return false;
    }
    return true;
}

bool ex_try_setting(const ExCampaign *campaign, const char *address, const ExField *field, void *holder,
                    GError **error)
{
    const ExLocation location = ex_command_locate(campaign, address);
    g_autofree char *outer = g_path_get_dirname(address);
    g_autofree char *owner = ex_address_of_owner(address);

    if (field->is_key && location.list && !check_key(campaign, owner, location.list_field, holder, error))
        return false;
    ex_field_swap(field, holder, location.data);

    /* With another key, it is no longer at its address. */
    const bool valid = (!location.record->check || location.record->check(location.data, error)) &&
                       check_records(campaign, outer, error);
    ex_field_swap(field, holder, location.data);
    return valid;
}

bool ex_try_adding(const ExCampaign *campaign, const char *owner, const ExField *list, void *item,
                   GError **error)
{
    GPtrArray *items = EX_SLOT(GPtrArray *, list, ex_command_locate(campaign, owner).data);

    if (!check_key(campaign, owner, list, item, error))
        return false;
    g_ptr_array_add(items, item);

    const bool valid = check_records(campaign, owner, error);
    g_ptr_array_steal_index(items, items->len - 1);
    return valid;
}

bool ex_try_removing(const ExCampaign *campaign, const char *address, GError **error)
{
    const ExLocation location = ex_command_locate(campaign, address);
    g_autofree char *owner = ex_address_of_owner(address);

    g_ptr_array_steal_index(location.list, location.index);

    const bool valid = check_records(campaign, owner, error);
    g_ptr_array_insert(location.list, (int)location.index, location.data);
    return valid;
}
