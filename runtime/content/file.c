/* One file of a campaign, and where such files are kept. */
#include "base/text.h"
#include "content/campaign-private.h"
#include "content/clip.h"
#include "content/libraries.h"
#include "content/playthrough.h"
#include "content/script-file.h"

#include <string.h>

#define EXTENSION ".json"

static const struct {
    const ExRecord *record;
    const char *folder;
} folders[] = {
    {&ex_type_file_record, "types"},
    {&ex_map_record, "maps"},
    {&ex_mission_record, "missions"},
    {&ex_clip_record, "stamps"},
    {&ex_playthrough_record, EX_PLAYTHROUGHS_FOLDER},
};

/* Files count their references, so that snapshots can share them. */
ExFile *ex_file_new(const ExRecord *record, const char *id, void *data)
{
    ExFile *file = g_atomic_rc_box_new(ExFile);
    const char *folder = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        if (folders[i].record == record)
            folder = folders[i].folder;
    }
    *file = (ExFile){
        .path = folder ? g_strconcat(folder, "/", id, EXTENSION, NULL) : g_strdup(EX_MANIFEST_FILE),
        .id = g_ascii_strdown(id, -1),
        .record = record,
        .data = data,
    };
    if (ex_file_is_text(file)) {
        g_free(file->path);
        file->path = g_strdup(id);
    }
    return file;
}

static bool has_extension(const char *path)
{
    return strlen(path) >= strlen(EXTENSION) &&
           g_ascii_strcasecmp(path + strlen(path) - strlen(EXTENSION), EXTENSION) == 0;
}

ExFile *ex_file_new_at(const char *path)
{
    if (g_str_equal(path, EX_MANIFEST_FILE))
        return ex_file_new(&ex_manifest_record, "campaign", NULL);
    if (ex_path_get_text_record(path))
        return ex_file_new(ex_path_get_text_record(path), path, NULL);
    for (size_t i = 0; has_extension(path) && i < G_N_ELEMENTS(folders); i++) {
        const size_t length = strlen(folders[i].folder);

        if (!g_str_has_prefix(path, folders[i].folder) || path[length] != '/')
            continue;

        g_autofree char *id = g_ascii_strdown(path + length + 1, -1);
        id[strlen(id) - strlen(EXTENSION)] = '\0';
        /* Nothing refers to a type file by name, so any name will do for one. */
        if (folders[i].record != &ex_type_file_record && !ex_text_is_id(id))
            return NULL;

        ExFile *file = ex_file_new(folders[i].record, id, NULL);
        g_free(file->path);
        file->path = g_strdup(path);
        return file;
    }
    return NULL;
}

static void file_clear(gpointer data)
{
    ExFile *file = data;

    ex_record_free(file->record, file->data);
    g_free(file->path);
    g_free(file->id);
}

void ex_file_free(ExFile *file)
{
    if (file)
        g_atomic_rc_box_release_full(file, file_clear);
}

ExProblem *ex_file_report(const ExFile *file, ExProblems *problems, ExSeverity severity, const void *record,
                          const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    ExProblem *problem =
        ex_problems_add(problems, severity, file->path, ((const ExNode *)record)->line, "%s", cause);
    problem->subject = record;
    return problem;
}

GPtrArray *ex_store_list_records(const ExStore *store)
{
    GPtrArray *records = g_ptr_array_new_with_free_func(g_free);

    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GPtrArray) paths = ex_store_list(store, folders[i].folder);

        for (guint n = 0; n < paths->len; n++) {
            if (has_extension(g_ptr_array_index(paths, n)))
                g_ptr_array_add(records, g_strdup(g_ptr_array_index(paths, n)));
        }
    }
    return records;
}

GPtrArray *ex_store_list_held(const ExStore *store)
{
    GPtrArray *held = ex_store_list_records(store);
    g_autoptr(GPtrArray) paths = ex_store_list(store, "");

    for (guint i = 0; i < paths->len; i++) {
        if (ex_path_get_text_record(g_ptr_array_index(paths, i)) &&
            !ex_path_is_in_library(g_ptr_array_index(paths, i)))
            g_ptr_array_add(held, g_strdup(g_ptr_array_index(paths, i)));
    }
    return held;
}
