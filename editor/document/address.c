#include "document/address.h"
#include "content/script-file.h"

#include <string.h>

static size_t stem_length(const ExFile *file)
{
    return strlen(file->path) - strlen(".json");
}

static bool find_item(ExLocation *location, const ExField *field, const char *key, GError **error)
{
    GPtrArray *list = EX_SLOT(GPtrArray *, field, location->data);
    const bool keyed = field->to->fields[0].is_key;
    guint64 index = 0;

    if (keyed) {
        /* Numbered items usually stand near their number, which spares a long search. */
        const guint64 guess = MAX(g_ascii_strtoull(key, NULL, 10), 1) - 1;

        index = list->len;
        for (guint64 i = 0; i < list->len && index == list->len; i++) {
            const guint64 candidate = (MIN(guess, list->len - 1) + list->len - i) % list->len;

            if (ex_record_has_key(field->to, g_ptr_array_index(list, candidate), key))
                index = candidate;
        }
    } else if (!g_ascii_string_to_unsigned(key, 10, 0, G_MAXUINT, &index, NULL)) {
        index = list->len;
    }
    if (index >= list->len)
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("“%s” has no item “%s”"), field->key, key);

    *location =
        (ExLocation){location->file, field->to, g_ptr_array_index(list, index), field, list, (guint)index};
    return true;
}

static bool descend(ExLocation *location, const char *inner, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(inner, "/", -1);

    for (char **part = parts; *part; part++) {
        const ExField *field = ex_record_find_field(location->record, *part, error);

        if (!field)
            return false;
        if (field->kind == &ex_kind_record)
            *location = (ExLocation){location->file, field->to, &EX_SLOT(char, field, location->data)};
        else if (field->kind != &ex_kind_list || !part[1])
            return ex_fail(error, EX_ERROR_INVALID, _("an address ends at a record, and “%s” is not one"),
                           field->key);
        else if (!find_item(location, field, *++part, error))
            return false;
    }
    return true;
}

bool ex_address_resolve(const ExCampaign *campaign, const char *address, ExLocation *location, GError **error)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        ExFile *file = g_ptr_array_index(campaign->files, i);
        const size_t length = stem_length(file);

        if (ex_file_is_text(file) || g_ascii_strncasecmp(address, file->path, length) != 0 ||
            (address[length] != '/' && address[length] != '\0'))
            continue;
        if (!file->data) {
            ex_problem_to_error(ex_problems_find_error(campaign->problems, file->path), error);
            return false;
        }
        *location = (ExLocation){file, file->record, file->data};
        return address[length] == '\0' || descend(location, address + length + 1, error);
    }
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("no file of the campaign holds “%s”"), address);
}

char *ex_address_of_file(const ExFile *file, const char *inner)
{
    return g_strdup_printf("%.*s%s%s", (int)stem_length(file), file->path, *inner ? "/" : "", inner);
}

char *ex_address_of_mission(const char *chapter)
{
    return g_strconcat("missions/", chapter, NULL);
}

char *ex_address_of_placement(const char *chapter, int32_t id)
{
    return g_strdup_printf("missions/%s/characters/%d", chapter, id);
}
