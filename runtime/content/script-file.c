#include "content/script-file.h"

#include "base/text.h"
#include "content/po-places.h"
#include "schema/format.h"

#include <string.h>

static const ExField script_fields[] = {
    EX_TEXT(ExTextFile, text, N_("Text")),
    EX_BOOL(ExTextFile, uses_crlf, NULL, .hidden = true),
};

const ExRecord ex_script_file_record = EX_RECORD(ExTextFile, "script", script_fields, N_("Script"));
const ExRecord ex_po_file_record = EX_RECORD(ExTextFile, "catalog", script_fields, N_("Translation"));

bool ex_path_is_script(const char *path)
{
    const char *extension = strrchr(path, '.');

    return extension && g_ascii_strcasecmp(extension, EX_SCRIPT_EXTENSION) == 0 &&
           g_utf8_validate(path, -1, NULL);
}

const ExRecord *ex_path_get_text_record(const char *path)
{
    const bool is_catalog =
        g_str_has_prefix(path, EX_PO_FOLDER "/") && g_utf8_validate(path, -1, NULL) &&
        g_regex_match_simple("^[^/]+\\.pot?$", path + strlen(EX_PO_FOLDER "/"), G_REGEX_CASELESS, 0);

    return is_catalog ? &ex_po_file_record : ex_path_is_script(path) ? &ex_script_file_record : NULL;
}

static const char *get_text(const ExTextFile *script)
{
    return script->text ? script->text : "";
}

const char *ex_campaign_get_script(const ExCampaign *campaign, const char *path)
{
    return path && ex_path_is_script(path) ? ex_campaign_get_text(campaign, path) : NULL;
}

const char *ex_campaign_get_text(const ExCampaign *campaign, const char *path)
{
    const ExFile *file = path ? ex_campaign_find_path(campaign, path) : NULL;

    return file && ex_file_is_text(file) && file->data ? get_text(file->data) : NULL;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *ex_campaign_list_scripts(const ExCampaign *campaign)
{
    GPtrArray *paths = g_ptr_array_new();

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (ex_file_is_script(file))
            g_ptr_array_add(paths, file->path);
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

/* Takes @text. */
static ExTextFile *make_script(char *text)
{
    ExTextFile *script = ex_record_new(&ex_script_file_record);
    char *end = text;

    script->uses_crlf = strstr(text, "\r\n") != NULL;
    for (const char *at = text; *at; at++) {
        if (*at != '\r')
            *end++ = *at;
        else if (at[1] != '\n')
            *end++ = '\n';
    }
    *end = '\0';
    if (*text)
        script->text = text;
    else
        g_free(text);
    return script;
}

static char *decode(const ExRecord *record, GBytes *bytes, guint *line, GError **error)
{
    return record == &ex_po_file_record ? ex_po_decode(bytes, line, error)
                                        : ex_text_decode(bytes, line, error);
}

void *ex_contents_read(const ExRecord *record, GBytes *bytes, const char *shown, ExProblems *problems)
{
    if (record != &ex_script_file_record && record != &ex_po_file_record)
        return ex_format_read(record, bytes, shown, problems);

    g_autoptr(GError) error = NULL;
    guint line = 1;
    char *text = decode(record, bytes, &line, &error);
    if (!text)
        ex_problems_add(problems, EX_SEVERITY_ERROR, shown, line, "%s", error->message);
    return text ? make_script(text) : NULL;
}

GBytes *ex_contents_write(const ExFile *file)
{
    if (!ex_file_is_text(file))
        return ex_format_write(file->record, file->data);

    const ExTextFile *script = file->data;
    GString *bytes = g_string_new(NULL);
    for (const char *at = get_text(script); *at; at++) {
        if (*at == '\n' && script->uses_crlf)
            g_string_append_c(bytes, '\r');
        g_string_append_c(bytes, *at);
    }
    return g_string_free_to_bytes(bytes);
}

bool ex_contents_are_text(GBytes *bytes, const ExFile *file)
{
    guint line = 1;
    char *text = ex_file_is_text(file) ? decode(file->record, bytes, &line, NULL) : NULL;
    ExTextFile *script = text ? make_script(text) : NULL;
    const bool is_same = script && g_str_equal(get_text(script), get_text(file->data));

    ex_record_free(&ex_script_file_record, script);
    return is_same;
}
