#include "app/script-editor.h"

#include "app/side-window.h"
#include "content/playthrough.h"
#include "document/scripts.h"
#include "document/subject.h"
#include "panels/code-view.h"
#include "panels/panel.h"
#include "panels/roster.h"

enum {
    WIDTH = 1000,
    HEIGHT = 620,
    SIDEBAR_WIDTH = 250
};

#define SCRIPT_EDITOR_KEY "ex-script-editor"

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    GtkWindow *main_window;
    ExRoster *roster;
    ExCodeView *code;
    GtkWidget *placeholder;
    GtkWidget *new_buttons[EX_SCRIPT_COMMAND + 1];
    GtkWidget *rename_button;
    GtkWidget *delete_button;
} ScriptEditor;

/* It lasts until the next edit. NULL past the last. */
static const char *get_path(const ExEditor *editor, guint index)
{
    g_autoptr(GPtrArray) paths = ex_campaign_list_scripts(editor->campaign);

    return index < paths->len ? g_ptr_array_index(paths, index) : NULL;
}

static guint count(ExEditor *editor, gpointer data)
{
    g_autoptr(GPtrArray) paths = ex_campaign_list_scripts(editor->campaign);

    return paths->len;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const char *path = get_path(editor, index);
    ExScriptKind kind = EX_SCRIPT_START;
    const ExFile *mission = ex_script_find_mission(editor->campaign, path, editor->chapter, &kind);
    g_autofree char *title = mission ? ex_file_describe(mission) : NULL;

    row->title = g_path_get_basename(path);
    if (mission)
        row->detail =
            g_strdup_printf(kind == EX_SCRIPT_START ? _("Starts “%s”") : _("Handlers of “%s”"), title);
    else if (ex_path_is_of_playthroughs(path))
        row->detail = g_strdup(_(ex_playthrough_record.label));
    else
        row->detail = g_strdup(ex_path_is_of_commands(path) ? _("Editor commands") : _("No mission runs it"));
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    return g_strcmp0(get_path(editor, index), ex_code_view_get_path(((const ScriptEditor *)data)->code)) == 0;
}

static void show(ScriptEditor *self, const char *path, guint line, const char *cause)
{
    const bool is_editable = ex_campaign_get_script(self->panel.editor->campaign, path) != NULL;

    gtk_widget_set_visible(ex_code_view_get_widget(self->code), path != NULL);
    gtk_widget_set_visible(self->placeholder, !path);
    gtk_widget_set_sensitive(self->rename_button, is_editable);
    gtk_widget_set_sensitive(self->delete_button, is_editable);
    ex_code_view_show(self->code, path, line, cause);
    ex_roster_refresh(self->roster);
}

static void select_script(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    show(data, get_path(editor, indexes[0]), 0, NULL);
}

static const ExRosterClass scripts_class = {
    .name = N_("Scripts"),
    .empty = N_("No scripts yet"),
    .count = count,
    .fill = fill,
    .is_selected = is_selected,
    .select = select_script,
};

static const char *choose_path(const ScriptEditor *self)
{
    ExEditor *editor = self->panel.editor;
    const ExMission *mission = ex_editor_get_mission(editor);
    const char *const candidates[] = {ex_code_view_get_path(self->code), mission ? mission->handlers : NULL,
                                      mission ? mission->script : NULL};

    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        if (candidates[i] && ex_path_is_script(candidates[i]) &&
            ex_campaign_find_path(editor->campaign, candidates[i]))
            return candidates[i];
    }
    return get_path(editor, 0);
}

/* A mission is offered only the scripts that it lacks. */
static void update(ExPanel *panel, ExEditorChanges changes)
{
    ScriptEditor *self = (ScriptEditor *)panel;
    ExEditor *editor = panel->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    if (!(changes & (EX_CHANGED_HISTORY | EX_CHANGED_CHAPTER)))
        return;
    for (ExScriptKind kind = EX_SCRIPT_START; kind <= EX_SCRIPT_COMMAND; kind++) {
        const char *named = !mission ? NULL : kind == EX_SCRIPT_START ? mission->script : mission->handlers;

        gtk_widget_set_visible(
            self->new_buttons[kind],
            kind == EX_SCRIPT_COMMAND ||
                (mission && (!named || ex_campaign_get_stamp(editor->campaign, named) == 0)));
    }
    show(self, choose_path(self), 0, NULL);
}

static void add_script(ScriptEditor *self, GtkWidget *button)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;
    ExScriptKind kind = EX_SCRIPT_START;

    while (kind < EX_SCRIPT_COMMAND && self->new_buttons[kind] != button)
        kind++;
    ex_editor_settle(editor);

    g_autofree char *path = ex_edit_add_script(editor->document, kind, editor->chapter, &error);
    if (path)
        show(self, path, 1, NULL);
    ex_editor_report(editor, error);
}

static void delete_script(ScriptEditor *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *message =
        g_strdup_printf(_("Deleted %s. Undo brings it back."), ex_code_view_get_path(self->code));
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_edit_delete_script(editor->document, ex_code_view_get_path(self->code), &error);
    ex_editor_tell(editor, error ? error->message : message);
}

typedef struct {
    ScriptEditor *owner;
    ExPrompt prompt;
    GtkEditable *entry;
} Renaming;

static void finish_renaming(Renaming *renaming)
{
    ScriptEditor *self = renaming->owner;
    g_autoptr(GError) error = NULL;
    g_autofree char *path =
        ex_edit_rename_script(self->panel.editor->document, ex_code_view_get_path(self->code),
                              gtk_editable_get_text(renaming->entry), &error);

    if (path)
        show(self, path, 0, NULL);
    ex_prompt_conclude(&renaming->prompt, error);
}

static void start_renaming(ScriptEditor *self)
{
    Renaming *renaming = g_new(Renaming, 1);

    ex_editor_settle(self->panel.editor);
    *renaming =
        (Renaming){self, ex_prompt_new(self->window, self->panel.editor, _("Rename Script"), _("_Rename"))};
    renaming->entry =
        ex_prompt_add_entry(&renaming->prompt, C_("of a file", "Path"), ex_code_view_get_path(self->code));
    ex_prompt_add_text(&renaming->prompt, _("The missions that run it follow."));
    g_object_set_data_full(G_OBJECT(renaming->prompt.window), "ex-renaming", renaming, g_free);
    g_signal_connect_swapped(renaming->prompt.accept, "clicked", G_CALLBACK(finish_renaming), renaming);
    gtk_window_set_focus(renaming->prompt.window, GTK_WIDGET(renaming->entry));
    gtk_window_present(renaming->prompt.window);
}

static GtkWidget *make_sidebar(ScriptEditor *self)
{
    static const struct {
        const char *label, *help;
    } kinds[] = {
        [EX_SCRIPT_START] = {N_("New Start Script"), N_("It runs once, as the open mission starts")},
        [EX_SCRIPT_HANDLERS] = {N_("New Handlers"), N_("Functions that the open mission’s events call")},
        [EX_SCRIPT_COMMAND] = {N_("New Editor Command"), N_("It adds an item to the Campaign menu")},
    };
    GtkLabel *heading = NULL;
    GtkWidget *sidebar = ex_panel_make_section(_("Files"), &heading);

    self->roster = ex_roster_new(self->panel.editor, &scripts_class, self);
    self->rename_button = ex_roster_add_button(heading, "document-edit-symbolic", _("Rename the Script"));
    self->delete_button = ex_roster_add_button(heading, "user-trash-symbolic", _("Delete the Script"));
    g_signal_connect_swapped(self->rename_button, "clicked", G_CALLBACK(start_renaming), self);
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(delete_script), self);
    gtk_box_append(GTK_BOX(sidebar), ex_roster_get_widget(self->roster));
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        self->new_buttons[i] =
            g_object_new(GTK_TYPE_BUTTON, "label", _(kinds[i].label), "tooltip-text", _(kinds[i].help), NULL);
        g_signal_connect_swapped(self->new_buttons[i], "clicked", G_CALLBACK(add_script), self);
        gtk_box_append(GTK_BOX(sidebar), self->new_buttons[i]);
    }
    g_object_set(sidebar, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
    return sidebar;
}

/* Nothing is undone out of sight. */
static void on_document_changed(GObject *window, const ExChange *change)
{
    ScriptEditor *self = g_object_get_data(window, SCRIPT_EDITOR_KEY);

    if (self && change->record == &ex_script_file_record && change->kind == EX_CHANGE_FIELD)
        ex_code_view_show(self->code, change->address, 0, NULL);
}

static void forget(GObject *window)
{
    g_object_set_data(window, SCRIPT_EDITOR_KEY, NULL);
}

/* The window gets out of the game's way. Closing it loses nothing. */
static gboolean play(GtkWidget *window, GVariant *arguments, gpointer action)
{
    GtkWindow *main_window =
        ((ScriptEditor *)g_object_get_data(G_OBJECT(window), SCRIPT_EDITOR_KEY))->main_window;

    gtk_widget_set_visible(window, FALSE);
    gtk_window_present(main_window);
    g_action_group_activate_action(G_ACTION_GROUP(main_window), action, NULL);
    return TRUE;
}

static void add_playing_keys(GtkWindow *window)
{
    static const char *const keys[][2] = {{"F5", "play"}, {"<Shift>F5", "edit-or-resume"}};
    GtkShortcutController *controller = g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                                         gtk_callback_action_new(play, (gpointer)keys[i][1], NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(controller));
}

static ScriptEditor *make(GtkWindow *main_window, ExEditor *editor)
{
    GtkBox *content = g_object_new(GTK_TYPE_BOX, NULL);
    ScriptEditor *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(content), editor, update});

    self->main_window = main_window;
    self->code = ex_code_view_new(editor);
    self->placeholder = g_object_new(
        ADW_TYPE_STATUS_PAGE, "title", _("No Scripts"), "description",
        _("Lua does what triggers cannot. Make a start script or handlers for the open mission."), "hexpand",
        TRUE, NULL);
    gtk_box_append(content, make_sidebar(self));
    gtk_box_append(content, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(content, ex_code_view_get_widget(self->code));
    gtk_box_append(content, self->placeholder);
    self->window = ex_side_window_new(main_window, editor, _("Scripts"), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    add_playing_keys(self->window);
    g_object_set_data(G_OBJECT(self->window), SCRIPT_EDITOR_KEY, self);
    g_signal_connect(self->window, "destroy", G_CALLBACK(forget), NULL);
    g_signal_connect_object(editor->document, "changed", G_CALLBACK(on_document_changed), self->window,
                            G_CONNECT_SWAPPED);
    ex_side_window_register(self->window, editor, SCRIPT_EDITOR_KEY, self);
    return self;
}

void ex_script_editor_present(GtkWindow *main_window, ExEditor *editor, const char *path, guint line,
                              const char *cause)
{
    ScriptEditor *self = g_object_get_data(G_OBJECT(editor), SCRIPT_EDITOR_KEY);
    const bool is_new = !self;

    if (is_new)
        self = make(main_window, editor);
    if (path || is_new)
        show(self, path ? path : choose_path(self), is_new ? MAX(line, 1) : line, cause);
    gtk_window_present(self->window);
}
