#include "collection.h"

#include "folder.h"

#define PORTRAITS "portraits"

/* Whether an entry of a table, which may itself be NULL, is not its end. */
#define IS_LISTED(entry) ((entry) != NULL && (entry)->id != NULL)

gboolean collection_includes(const Collection *collection, const char *name)
{
    for (const Ground *ground = collection->grounds; IS_LISTED(ground); ground++) {
        if (g_str_equal(name, ground->id))
            return TRUE;
    }
    for (const Sheet *sheet = collection->sheets; IS_LISTED(sheet); sheet++) {
        if (g_str_equal(name, sheet->id) || g_strcmp0(name, sheet->subject) == 0)
            return TRUE;
    }
    for (const Effect *effect = collection->effects; IS_LISTED(effect); effect++) {
        if (g_str_equal(name, effect->id))
            return TRUE;
    }
    for (const Still *still = collection->stills; IS_LISTED(still); still++) {
        if (g_str_equal(name, still->id) || g_strcmp0(name, still->folder) == 0)
            return TRUE;
    }
    return collection->write_portraits != NULL && g_str_equal(name, PORTRAITS);
}

static gboolean is_wanted(const char *name, const char *const *names)
{
    return names[0] == NULL || (name != NULL && g_strv_contains(names, name));
}

static gboolean draw(const Collection *collection, const char *library, const char *const *names,
                     GError **error)
{
    for (const Ground *ground = collection->grounds; IS_LISTED(ground); ground++) {
        if (!is_wanted(ground->id, names))
            continue;
        g_print("Drawing ground %s\n", ground->id);
        if (!ground_write(ground, library, error))
            return FALSE;
    }
    for (const Sheet *sheet = collection->sheets; IS_LISTED(sheet); sheet++) {
        /* A character's name stands for all of its actions: "camel" names "camel_stand" and "camel_walk". */
        if (!is_wanted(sheet->id, names) && !is_wanted(sheet->subject, names) && sheet_exists(sheet, library))
            continue;
        g_print("Drawing sprite %s\n", sheet->id);
        if (!sheet_write(sheet, library, error))
            return FALSE;
    }
    for (const Effect *effect = collection->effects; IS_LISTED(effect); effect++) {
        if (!is_wanted(effect->id, names) && effect_exists(effect, library))
            continue;
        g_print("Drawing effect %s\n", effect->id);
        if (!effect_write(effect, library, error))
            return FALSE;
    }
    for (const Still *still = collection->stills; IS_LISTED(still); still++) {
        if (!is_wanted(still->id, names) && !is_wanted(still->folder, names))
            continue;
        g_print("Drawing still %s\n", still->id);
        if (!still_write(still, library, error))
            return FALSE;
    }
    if (collection->write_portraits == NULL || !is_wanted(PORTRAITS, names))
        return TRUE;
    g_print("Drawing portraits\n");
    return collection->write_portraits(library, error);
}

static void begin_record(GString *records)
{
    g_string_append(records, records->len == 0 ? "\n    " : ",\n    ");
}

static gboolean describe(const Collection *collection, const char *library, GError **error)
{
    g_autoptr(GString) records = g_string_new(NULL);

    for (const Sheet *sheet = collection->sheets; IS_LISTED(sheet); sheet++) {
        begin_record(records);
        if (!sheet_describe(sheet, library, records, error))
            return FALSE;
    }
    for (const Effect *effect = collection->effects; IS_LISTED(effect); effect++) {
        begin_record(records);
        if (!effect_describe(effect, library, records, error))
            return FALSE;
    }
    if (records->len == 0)
        return TRUE;

    g_autofree char *json =
        g_strdup_printf("{\n  \"format\": 1,\n  \"sprites\": [%s\n  ]\n}\n", records->str);
    g_autofree char *path = g_build_filename(library, "types", collection->types_file, NULL);
    return folder_make_for(path, error) && g_file_set_contents(path, json, -1, error);
}

gboolean collection_write(const Collection *collection, const char *data_folder, const char *const *names,
                          GError **error)
{
    g_autofree char *library = g_build_filename(data_folder, collection->library, NULL);

    return draw(collection, library, names, error) && describe(collection, library, error);
}
