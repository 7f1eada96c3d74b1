#include "document/lua-commands.h"

#include "base/files.h"
#include "content/context.h"
#include "document/console.h"
#include "document/scripts.h"
#include "script/commands.h"
#include "script/prompt.h"

enum {
    MOST_FILES = 50
};

static void command_free(gpointer data)
{
    ExLuaCommand *command = data;

    g_free(command->label);
    g_free(command->key);
    g_free(command->file);
    g_free(command);
}

char *ex_lua_commands_dup_own_folder(void)
{
    return g_build_filename(g_get_user_config_dir(), "exodus-studio", EX_COMMANDS_FOLDER, NULL);
}

static char *read_source(const ExCampaign *campaign, const char *file, GError **error)
{
    return g_path_is_absolute(file) ? ex_file_read_text(file, error)
                                    : ex_campaign_read_text(campaign, file, error);
}

/* The user's own come first, so that a campaign cannot take their keys. */
static GPtrArray *list_files(const ExCampaign *campaign)
{
    g_autofree char *folder = ex_lua_commands_dup_own_folder();
    g_autoptr(ExStore) store = ex_store_new(folder);
    g_autoptr(GPtrArray) own = ex_store_list(store, "");
    g_autoptr(GPtrArray) scripts = ex_campaign_list_scripts(campaign);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < own->len; i++) {
        if (ex_path_is_script(g_ptr_array_index(own, i)))
            g_ptr_array_add(files,
                            g_build_filename(ex_store_get_root(store), g_ptr_array_index(own, i), NULL));
    }
    for (guint i = 0; i < scripts->len; i++) {
        if (ex_path_is_of_commands(g_ptr_array_index(scripts, i)))
            g_ptr_array_add(files, g_strdup(g_ptr_array_index(scripts, i)));
    }
    return files;
}

static void add_commands(const ExRegistry *registry, const ExCampaign *campaign, const char *file,
                         GPtrArray *commands, ExProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = read_source(campaign, file, &error);
    g_autoptr(ExValue) list = text ? ex_commands_list(registry, file, text, &error) : NULL;

    if (error) {
        const char *cause = error->message;
        guint line = 0;

        g_free(ex_message_split(error->message, &line, &cause));
        ex_problems_add(problems, EX_SEVERITY_ERROR, file, line, "%s", cause);
    }
    for (guint i = 0; i < ex_value_length(list); i++) {
        const ExValue *item = ex_value_item(list, i);
        const ExValue *key = ex_value_get(item, "key");
        ExLuaCommand *command = g_new(ExLuaCommand, 1);

        *command =
            (ExLuaCommand){g_strdup(ex_value_get(item, "label")->text), g_strdup(key ? key->text : NULL),
                           g_strdup(file), (guint)ex_value_get(item, "line")->integer};
        g_ptr_array_add(commands, command);
    }
}

GPtrArray *ex_lua_commands_list(const ExRegistry *registry, const ExCampaign *campaign, ExProblems *problems)
{
    g_autoptr(GPtrArray) files = list_files(campaign);
    GPtrArray *commands = g_ptr_array_new_with_free_func(command_free);

    for (guint i = 0; i < MIN(files->len, MOST_FILES); i++)
        add_commands(registry, campaign, g_ptr_array_index(files, i), commands, problems);
    if (files->len > MOST_FILES)
        ex_problems_add(problems, EX_SEVERITY_WARNING, g_ptr_array_index(files, MOST_FILES), 0,
                        _("only the first %d files of commands are read"), MOST_FILES);
    return commands;
}

static ExValue *describe_rect(ExRect rect)
{
    const int32_t numbers[] = {rect.x, rect.y, rect.width, rect.height};
    ExValue *list = ex_value_new_list();

    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        ex_value_append(list, ex_value_new_int(numbers[i]));
    return list;
}

static ExValue *describe_runs(const ExMask *mask)
{
    const ExRect bounds = ex_mask_get_bounds(mask);
    ExValue *runs = ex_value_new_list();

    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x, start = x; x <= bounds.x + bounds.width; x++) {
            if (ex_mask_has(mask, (ExPoint){x, y}))
                continue;
            if (x > start)
                ex_value_append(runs, describe_rect((ExRect){start, y, x - start, 1}));
            start = x + 1;
        }
    }
    return runs;
}

static ExValue *describe_target(const ExCommandTarget *target)
{
    ExValue *at = ex_value_new_object();
    ExValue *selection = ex_value_new_list();
    ExValue *pointer = ex_value_new_object();

    for (guint i = 0; i < target->selection->len; i++)
        ex_value_append(selection, ex_value_new_int(g_array_index(target->selection, int32_t, i)));
    ex_value_add(pointer, "x", ex_value_new_int(target->pointer.x));
    ex_value_add(pointer, "y", ex_value_new_int(target->pointer.y));
    ex_value_add(at, "selection", selection);
    ex_value_add(at, "pointer", pointer);
    ex_value_add(at, "runs", describe_runs(target->area));
    if (target->area)
        ex_value_add(at, "area", describe_rect(target->area->bounds));
    if (target->chosen)
        ex_value_add(at, "chosen", ex_value_new_text(target->chosen));
    if (target->chapter)
        ex_value_add(at, "mission", ex_value_new_take(EX_VALUE_TEXT, ex_address_of_mission(target->chapter)));
    return at;
}

bool ex_lua_command_run(const ExLuaCommand *command, ExDocument *document, const ExRegistry *registry,
                        const ExCommandTarget *target, ExScriptPrint print, gpointer print_data,
                        GError **error)
{
    /* The command may change what @target points to. */
    g_autofree char *chapter = g_strdup(target->chapter);
    g_autoptr(ExValue) argument = describe_target(target);
    const ExContext context = {ex_document_get_campaign(document), chapter, .document = document};
    /* Each run draws differently, and the history holds what was drawn. */
    const ExScriptHost host = {registry, EX_ROLE_EDIT, &context, g_random_int(), NULL, print, print_data};
    g_autofree char *text = read_source(context.campaign, command->file, error);

    if (!text)
        return false;
    ex_console_begin(document, command->label);
    return ex_document_finish(document,
                              ex_commands_run(&host, command->file, text, command->label, argument, error));
}
