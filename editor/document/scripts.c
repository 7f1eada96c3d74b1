#include "document/scripts.h"

#include "document/command.h"

#include <string.h>

enum {
    LONGEST_PATH = 200
};

static const char *const mission_keys[] = {[EX_SCRIPT_START] = "script", [EX_SCRIPT_HANDLERS] = "handlers"};

/* It has the text that belongs in place of so many bytes of the file. */
typedef struct {
    ExCommand command;
    size_t start, length;
    char *text;
} Splice;

static void splice_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    Splice *splice = (Splice *)command;
    const ExFile *file = ex_campaign_find_file(campaign, command->record, command->id);
    ExTextFile *script = file->data;
    g_autofree char *former = g_steal_pointer(&script->text);
    g_autofree char *inserted = splice->text;
    GString *text = g_string_new(former);

    splice->text = g_strndup(text->str + splice->start, splice->length);
    g_string_erase(text, (gssize)splice->start, (gssize)splice->length);
    g_string_insert(text, (gssize)splice->start, inserted);
    command->bytes = splice->length;
    splice->length = strlen(inserted);
    script->text = g_string_free(text, text->len == 0);
    change->kind = EX_CHANGE_FIELD;
    change->field = &command->record->fields[0];
    change->address = file->path;
}

static void splice_clear(ExCommand *command)
{
    g_free(((Splice *)command)->text);
}

static const ExCommandClass splice_class = {.exchange = splice_exchange, .clear = splice_clear};

static void splice_in(ExDocument *document, const char *path, const char *former, const char *text)
{
    size_t start = 0;
    size_t former_end = strlen(former);
    size_t end = strlen(text);
    while (former[start] && former[start] == text[start])
        start++;
    for (; MIN(former_end, end) > start && former[former_end - 1] == text[end - 1]; end--)
        former_end--;
    if (former_end == start && end == start)
        return;

    g_autofree char *id = g_ascii_strdown(path, -1);
    Splice *splice = ex_command_new(&splice_class, sizeof *splice, ex_path_get_text_record(path), id);
    splice->start = start;
    splice->length = former_end - start;
    splice->text = g_strndup(text + start, end - start);
    ex_document_execute(document, &splice->command);
}

/* Takes @data, or removes the file if that is NULL. */
static void put(ExDocument *document, const char *path, ExTextFile *data)
{
    const ExRecord *record = ex_path_get_text_record(path);
    g_autofree char *id = g_ascii_strdown(path, -1);

    ex_document_swap_file(document, record, id, data ? ex_file_new(record, path, data) : NULL);
}

void ex_edit_write_script(ExDocument *document, const char *path, const char *text)
{
    const char *former = ex_campaign_get_script(ex_document_get_campaign(document), path);

    g_return_if_fail(former);
    ex_document_begin(document, _("Edit Script"));
    splice_in(document, path, former, text);
    ex_document_end(document);
}

void ex_edit_write_catalog(ExDocument *document, const char *path, const char *text)
{
    const char *former = ex_campaign_get_text(ex_document_get_campaign(document), path);

    g_return_if_fail(former || !ex_campaign_find_path(ex_document_get_campaign(document), path));
    ex_document_begin(document, _("Translate"));
    if (former && text)
        splice_in(document, path, former, text);
    else
        put(document, path,
            text ? ex_record_copy(&ex_po_file_record, &(ExTextFile){.text = (char *)text}) : NULL);
    ex_document_end(document);
}

static const char *get_named(const ExFile *file, ExScriptKind kind)
{
    const ExMission *mission = file->record == &ex_mission_record ? file->data : NULL;

    return !mission ? NULL : kind == EX_SCRIPT_START ? mission->script : mission->handlers;
}

const ExFile *ex_script_find_mission(const ExCampaign *campaign, const char *path, const char *preferred,
                                     ExScriptKind *kind)
{
    const ExFile *found = NULL;

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        for (ExScriptKind each = EX_SCRIPT_START; each <= EX_SCRIPT_HANDLERS; each++) {
            if (g_strcmp0(get_named(file, each), path) != 0 || (found && g_strcmp0(file->id, preferred) != 0))
                continue;
            found = file;
            if (kind)
                *kind = each;
        }
    }
    return found;
}

static bool attach(ExDocument *document, const ExFile *mission, ExScriptKind kind, const char *path,
                   GError **error)
{
    g_autofree char *address = ex_address_of_file(mission, "");
    g_autoptr(ExValue) value = path ? ex_value_new_text(path) : ex_value_new_null();

    return ex_document_set(document, address, mission_keys[kind], value, error);
}

static bool redirect(ExDocument *document, const char *from, const char *to, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    ExScriptKind kind = EX_SCRIPT_START;

    for (const ExFile *mission; (mission = ex_script_find_mission(campaign, from, NULL, &kind));) {
        if (!attach(document, mission, kind, to, error))
            return false;
    }
    return true;
}

static bool is_taken(const ExCampaign *campaign, const char *path)
{
    return ex_campaign_find_file(campaign, &ex_script_file_record, path) ||
           ex_campaign_get_stamp(campaign, path) != 0;
}

static char *find_free_path(const ExCampaign *campaign, ExScriptKind kind, const char *chapter)
{
    g_autofree char *stem =
        kind == EX_SCRIPT_COMMAND
            ? g_strdup(EX_COMMANDS_FOLDER "/command")
            : g_strconcat("scripts/", chapter, kind == EX_SCRIPT_HANDLERS ? "-handlers" : "", NULL);
    char *path = g_strconcat(stem, EX_SCRIPT_EXTENSION, NULL);

    for (int number = 2; is_taken(campaign, path); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d" EX_SCRIPT_EXTENSION, stem, number);
    }
    return path;
}

static char *make_template(ExScriptKind kind)
{
    if (kind == EX_SCRIPT_START)
        return g_strdup_printf("-- %s\n\nprint(\"%s\", #characters())\n",
                               _("This runs once, as the mission starts."), "Characters:");
    if (kind == EX_SCRIPT_HANDLERS)
        return g_strdup_printf(
            "-- %s\n\nfunction on_started()\n    vars.deaths = 0\nend\n\n"
            "function on_died(event)\n    vars.deaths = vars.deaths + 1\n"
            "    print(event.character, vars.deaths)\nend\n",
            _("The game calls each on_ function when its event happens. Only vars lasts."));
    return g_strdup_printf(
        "-- %s\n\ncommand{\n    label = \"Place a Camel\",\n    run = function(at)\n"
        "        spawn{type = \"camel\", x = at.pointer.x, y = at.pointer.y}\n    end,\n}\n",
        _("Each command is in the Campaign menu and the command palette, and is one undo step."));
}

char *ex_edit_add_script(ExDocument *document, ExScriptKind kind, const char *chapter, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const bool is_of_mission = kind != EX_SCRIPT_COMMAND;

    if (is_of_mission && !ex_campaign_find(campaign, &ex_mission_record, chapter, error))
        return NULL;

    const ExFile *mission =
        is_of_mission ? ex_campaign_find_file(campaign, &ex_mission_record, chapter) : NULL;
    const char *named = mission ? get_named(mission, kind) : NULL;
    g_autofree char *path = named && ex_path_is_script(named) && !is_taken(campaign, named)
                                ? g_strdup(named)
                                : find_free_path(campaign, kind, chapter);
    ExTextFile *script = ex_record_new(&ex_script_file_record);
    script->text = make_template(kind);
    ex_document_begin(document, _("New Script"));
    put(document, path, script);
    return ex_document_finish(document, !mission || attach(document, mission, kind, path, error))
               ? g_steal_pointer(&path)
               : NULL;
}

void ex_edit_put_script(ExDocument *document, const char *path, const char *text)
{
    ex_document_begin(document, _("New Script"));
    put(document, path, ex_record_copy(&ex_script_file_record, &(ExTextFile){.text = (char *)text}));
    ex_document_end(document);
}

static const ExFile *find_readable(const ExCampaign *campaign, const char *path, GError **error)
{
    const ExFile *file = ex_campaign_find_path(campaign, path);

    if (!file || !ex_file_is_script(file))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no script “%s”"), path);
    if (!file->data)
        return ex_fail_null(error, EX_ERROR_EXISTS,
                            _("%s has errors, and so is left as it is; repair or delete it first"), path);
    return file;
}

/* It must be a name that any system allows, and that a campaign's folder lists. */
static bool check_path(const char *path, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    bool is_sound = strlen(path) <= LONGEST_PATH && !strpbrk(path, "\\:*?\"<>|\t\n");

    for (char **part = parts; *part; part++)
        is_sound &= **part != '\0' && **part != '.' && !(part[1] && strchr(*part, '.'));
    return is_sound ||
           ex_fail(error, EX_ERROR_INVALID,
                   _("“%s” is no path within the campaign; give one like “scripts/gate.lua”"), path);
}

char *ex_edit_rename_script(ExDocument *document, const char *path, const char *wanted, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExFile *file = find_readable(campaign, path, error);
    g_autofree char *former = g_strdup(path);
    g_autofree char *trimmed = g_strstrip(g_strdup(wanted));
    g_autofree char *renamed =
        g_strconcat(trimmed, ex_path_is_script(trimmed) ? "" : EX_SCRIPT_EXTENSION, NULL);

    if (!file || g_str_equal(renamed, former))
        return file ? g_steal_pointer(&renamed) : NULL;
    if (!check_path(renamed, error))
        return NULL;
    if (is_taken(campaign, renamed))
        return ex_fail_null(error, EX_ERROR_EXISTS, _("there is already a file “%s”"), renamed);

    ex_document_begin(document, _("Rename Script"));
    put(document, renamed, ex_record_copy(&ex_script_file_record, file->data));
    put(document, former, NULL);
    return ex_document_finish(document, redirect(document, former, renamed, error))
               ? g_steal_pointer(&renamed)
               : NULL;
}

bool ex_edit_delete_script(ExDocument *document, const char *path, GError **error)
{
    g_autofree char *former = g_strdup(path);

    if (!find_readable(ex_document_get_campaign(document), former, error))
        return false;
    ex_document_begin(document, _("Delete Script"));
    put(document, former, NULL);
    return ex_document_finish(document, redirect(document, former, NULL, error));
}
