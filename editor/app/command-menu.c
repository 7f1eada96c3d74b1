/* Keeps the menu items and the keys of the commands in Lua in step with their files, and runs them. */
#include "app/script-actions.h"
#include "document/scripts.h"
#include "modes/aside.h"
#include "modes/failures.h"
#include "modes/log.h"
#include "panels/form.h"

enum {
    PAUSE_MS = 400,
    LONGEST_TOLD = 200
};

#define COMMANDS_KEY "ex-commands"

typedef struct {
    ExWindow *window;
    GMenu *menu;
    GtkEventController *keys; /* NULL without an editor */
    GPtrArray *commands;
    GFileMonitor *monitor; /* of the user's own */
    guint timer;
    bool tells_problems;
} Commands;

static Commands *get_commands(gpointer window)
{
    return g_object_get_data(window, COMMANDS_KEY);
}

static bool is_same_key(const char *keys, guint keyval, GdkModifierType modifiers)
{
    guint other_keyval = 0;
    GdkModifierType other_modifiers = 0;

    return keys && gtk_accelerator_parse(keys, &other_keyval, &other_modifiers) && other_keyval == keyval &&
           other_modifiers == modifiers;
}

/* Why the key of the command at @index is refused, or NULL. A stranger's command must not run by a key that
 * is pressed for something else. */
static const char *judge_key(const Commands *self, guint index)
{
    guint keyval = 0;
    GdkModifierType modifiers = 0;

    if (!gtk_accelerator_parse(((ExLuaCommand *)g_ptr_array_index(self->commands, index))->key, &keyval,
                               &modifiers) ||
        keyval == 0 || !(modifiers & GDK_CONTROL_MASK) || !(modifiers & GDK_ALT_MASK))
        return _("a command’s key has Ctrl and Alt, as “<Control><Alt>r” does");
    EX_FOREACH_ACTION (action) {
        for (size_t i = 0; i < G_N_ELEMENTS(action->keys); i++) {
            if (is_same_key(action->keys[i], keyval, modifiers))
                return _("the editor already uses this key");
        }
    }
    for (guint i = 0; i < index; i++) {
        if (is_same_key(((ExLuaCommand *)g_ptr_array_index(self->commands, i))->key, keyval, modifiers))
            return _("another command already has this key");
    }
    return NULL;
}

static void offer(Commands *self, guint index, GMenu *items, ExProblems *problems)
{
    ExLuaCommand *command = g_ptr_array_index(self->commands, index);
    const char *refusal = command->key ? judge_key(self, index) : NULL;
    g_autoptr(GString) label = g_string_new(command->label);

    g_string_replace(label, "_", "__", 0);

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    if (refusal) {
        ex_problems_add(problems, EX_SEVERITY_WARNING, command->file, command->line, "%s", refusal);
        g_clear_pointer(&command->key, g_free);
    }
    g_menu_item_set_action_and_target(item, "win.run-command", "u", index);
    if (command->key) {
        g_menu_item_set_attribute(item, "accel", "s", command->key);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(self->keys),
            gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(command->key),
                                            gtk_named_action_new("win.run-command"), "u", index));
    }
    g_menu_append_item(items, item);
}

static void log_problems(ExEditor *editor, const ExProblems *problems)
{
    for (guint i = 0; i < problems->len; i++) {
        g_autoptr(GError) error = NULL;

        ex_problem_to_error(g_ptr_array_index(problems, i), &error);
        ex_log_add(ex_editor_get_log(editor), EX_LOG_ERROR, error->message, NULL);
    }
}

static void renew(Commands *self)
{
    ExEditor *editor = ex_window_get_editor(self->window);
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(GMenu) items = g_menu_new();

    g_clear_handle_id(&self->timer, g_source_remove);
    g_menu_remove_all(self->menu);
    g_ptr_array_set_size(self->commands, 0);
    if (self->keys)
        gtk_widget_remove_controller(GTK_WIDGET(self->window), g_steal_pointer(&self->keys));
    if (!editor)
        return;

    g_ptr_array_unref(self->commands);
    self->commands = ex_lua_commands_list(editor->registry, editor->campaign, problems);
    self->keys = gtk_shortcut_controller_new();
    gtk_widget_add_controller(GTK_WIDGET(self->window), self->keys);
    for (guint i = 0; i < self->commands->len; i++)
        offer(self, i, items, problems);
    g_menu_append_section(self->menu, NULL, G_MENU_MODEL(items));
    /* Text that is being typed is mostly unfinished, and the script editor shows those errors itself. */
    for (guint i = problems->len; !self->tells_problems && i > 0; i--) {
        if (((const ExProblem *)g_ptr_array_index(problems, i - 1))->severity == EX_SEVERITY_ERROR)
            g_ptr_array_remove_index(problems, i - 1);
    }
    log_problems(editor, problems);
    self->tells_problems = false;
}

static gboolean on_paused(gpointer data)
{
    Commands *self = data;

    self->timer = 0;
    renew(self);
    return G_SOURCE_REMOVE;
}

static void renew_after_pause(Commands *self, bool tells_problems)
{
    self->tells_problems |= tells_problems;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(PAUSE_MS, on_paused, self);
}

static void on_document_changed(ExWindow *window, const ExChange *change)
{
    if (change->record == &ex_script_file_record && ex_path_is_of_commands(change->id))
        renew_after_pause(get_commands(window), change->kind == EX_CHANGE_FILE);
}

static void on_own_changed(Commands *self)
{
    renew_after_pause(self, true);
}

/* From a menu or the palette, the pointer is elsewhere. */
static ExPoint find_pointer(ExEditor *editor)
{
    const ExPointer *pointer = ex_editor_get_pointer(editor);
    const ExVector centre = ex_view_get_camera(editor->view)->centre;
    const ExPoint tile = pointer
                             ? pointer->tile
                             : (ExPoint){(int)(centre.x / EX_TILE_PIXELS), (int)(centre.y / EX_TILE_PIXELS)};

    return editor->terrain ? ex_map_clamp_to_area(editor->terrain->map, tile) : tile;
}

typedef struct {
    ExLog *log;
    char *last; /* line */
} Printing;

/* The last line is held back, to be told. */
static void print(const char *line, gpointer data)
{
    Printing *printing = data;

    if (printing->last)
        ex_log_print(printing->last, printing->log);
    g_free(printing->last);
    printing->last = g_strdup(line);
}

static void on_run(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GPtrArray) commands = g_ptr_array_ref(get_commands(window)->commands);
    ExEditor *editor = ex_window_get_editor(window);
    const guint index = g_variant_get_uint32(parameter);
    g_autoptr(GError) error = NULL;

    if (!editor || editor->job || index >= commands->len)
        return;
    ex_editor_set_test_aside(editor);
    ex_form_commit_typing(window);
    ex_editor_settle(editor);

    const ExCommandTarget target = {editor->chapter, editor->selection, editor->chosen, editor->area,
                                    find_pointer(editor)};
    Printing printing = {ex_editor_get_log(editor)};
    ex_lua_command_run(g_ptr_array_index(commands, index), editor->document, editor->registry, &target, print,
                       &printing, &error);
    if (printing.last) {
        g_autofree char *start =
            g_utf8_substring(printing.last, 0, MIN(g_utf8_strlen(printing.last, -1), LONGEST_TOLD));

        ex_editor_tell(editor, start);
        g_free(printing.last);
    }
    if (error)
        ex_editor_show_failure(editor, error, editor->campaign, NULL);
}

static void stop_following(Commands *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->monitor) {
        g_signal_handlers_disconnect_by_data(self->monitor, self);
        g_file_monitor_cancel(self->monitor);
    }
    g_clear_object(&self->monitor);
}

static void commands_free(gpointer data)
{
    Commands *self = data;

    stop_following(self);
    g_ptr_array_unref(self->commands);
    g_object_unref(self->menu);
    g_free(self);
}

void ex_window_add_commands(ExWindow *self)
{
    Commands *commands = g_new(Commands, 1);

    *commands = (Commands){self, g_menu_new(), .commands = g_ptr_array_new()};
    g_object_set_data_full(G_OBJECT(self), COMMANDS_KEY, commands, commands_free);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"run-command", on_run, "u"}, 1, self);
}

void ex_window_follow_commands(ExWindow *self)
{
    Commands *commands = get_commands(self);
    const ExEditor *editor = ex_window_get_editor(self);

    stop_following(commands);
    commands->tells_problems = true;
    renew(commands);
    if (!editor)
        return;

    g_autofree char *path = ex_lua_commands_dup_own_folder();
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    commands->monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (commands->monitor)
        g_signal_connect_swapped(commands->monitor, "changed", G_CALLBACK(on_own_changed), commands);
    g_signal_connect_object(editor->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped((gpointer)editor, "closing", G_CALLBACK(stop_following), commands);
}

GMenuModel *ex_window_get_command_menu(ExWindow *self)
{
    return G_MENU_MODEL(get_commands(self)->menu);
}

const GPtrArray *ex_window_get_commands(ExWindow *self)
{
    return get_commands(self)->commands;
}
