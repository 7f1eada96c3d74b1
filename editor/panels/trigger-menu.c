/* The menu of the list of triggers. */
#include "modes/requests.h"
#include "panels/passing-popover.h"
#include "panels/triggers.h"
#include "player/toolkit.h"

enum {
    MOST_FOLDERS = 30
};

typedef struct {
    ExEditor *editor;
    GtkWidget *panel;
    GtkWidget *anchor; /* of the question for a name */
} Menu;

static const ExTrigger *get_trigger(ExEditor *editor, guint index)
{
    return ex_editor_get_mission(editor)->triggers->pdata[index];
}

/* Past its neighbour in the same folder. */
static void step(ExEditor *editor, int by)
{
    const ExTrigger *open = ex_triggers_get_open(editor);
    const ExTriggersState *state = ex_triggers_get_state(editor);

    for (guint i = state->index + (guint)by;
         open && !state->folder && i < ex_editor_get_mission(editor)->triggers->len; i += (guint)by) {
        if (g_strcmp0(get_trigger(editor, i)->folder, open->folder) == 0) {
            ex_triggers_move(editor, open->id, open->folder, i + (by > 0));
            return;
        }
    }
}

static void move_up(ExEditor *editor)
{
    step(editor, -1);
}

static void move_down(ExEditor *editor)
{
    step(editor, 1);
}

static void find_usages(ExEditor *editor)
{
    ex_editor_find_usages(editor, editor->chosen);
}

/* It goes after the last that is there. */
static void file_in(ExEditor *editor, const char *folder)
{
    const ExTrigger *open = ex_triggers_get_open(editor);
    guint index = ex_triggers_get_state(editor)->index;

    for (guint i = 0; open && *folder && i < ex_editor_get_mission(editor)->triggers->len; i++)
        index = g_strcmp0(get_trigger(editor, i)->folder, folder) == 0 ? i + 1 : index;
    if (open)
        ex_triggers_move(editor, open->id, folder, index);
}

static void rename_folder(ExEditor *editor, const char *name)
{
    g_autofree char *folder = g_strdup(ex_triggers_get_state(editor)->folder);
    g_autoptr(GError) error = NULL;

    if (ex_editor_may_edit(editor, &ex_triggers_mode) &&
        ex_edit_rename_folder(editor->document, editor->chapter, folder, name, &error))
        ex_triggers_choose_folder(editor, *name ? name : NULL);
    ex_editor_report(editor, error);
}

static void dissolve_folder(ExEditor *editor)
{
    const char *folder = ex_triggers_get_state(editor)->folder;
    const char *slash = folder ? strrchr(folder, '/') : NULL;
    g_autofree char *outer = slash ? g_strndup(folder, (gsize)(slash - folder)) : g_strdup("");

    if (folder)
        rename_folder(editor, outer);
}

static void on_named(GtkWidget *entry, ExEditor *editor)
{
    g_autofree char *name = ex_folder_tidy(gtk_editable_get_text(GTK_EDITABLE(entry)));

    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(entry, GTK_TYPE_POPOVER)));
    if (name && !editor->play)
        (ex_triggers_get_state(editor)->folder ? rename_folder : file_in)(editor, name);
}

static void ask_for_folder(const Menu *self)
{
    const char *folder = ex_triggers_get_state(self->editor)->folder;
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", folder ? folder : "", "placeholder-text",
                                    _("Name of the Folder"), NULL);
    GtkWidget *hint = g_object_new(GTK_TYPE_LABEL, "label", _("“Night/Raid” is a folder inside “Night”."),
                                   "xalign", 0.0F, NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

    gtk_widget_set_css_classes(hint, (const char *[]){"caption", "dim-label", NULL});
    gtk_box_append(GTK_BOX(column), entry);
    gtk_box_append(GTK_BOX(column), hint);
    ex_widget_set_accessible_name(entry, _("Name of the Folder"));
    g_signal_connect(entry, "activate", G_CALLBACK(on_named), self->editor);
    ex_popover_show_once(g_object_new(GTK_TYPE_POPOVER, "child", column, NULL), self->panel, self->anchor);
}

static const struct {
    const char *name;
    void (*run)(ExEditor *editor);
} commands[] = {
    {"up", move_up},
    {"down", move_down},
    {"cut", ex_triggers_cut},
    {"copy", ex_triggers_copy},
    {"paste", ex_triggers_paste},
    {"duplicate", ex_triggers_duplicate},
    {"delete", ex_triggers_delete},
    {"dissolve", dissolve_folder},
    {"usages", find_usages},
    {"rename"},
    {"new-folder"},
};

static void on_activated(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const Menu *self = data;
    const char *name = g_action_get_name(G_ACTION(action));
    ExTriggersState *state = ex_triggers_get_state(self->editor);

    if (self->editor->play)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (commands[i].run && g_str_equal(commands[i].name, name)) {
            commands[i].run(self->editor);
            return;
        }
    }
    if (parameter) {
        file_in(self->editor, g_variant_get_string(parameter, NULL));
    } else if (state->folder || g_str_equal(name, "new-folder")) {
        ask_for_folder(self);
    } else {
        state->wants_name = true;
        ex_editor_announce(self->editor, EX_CHANGED_SELECTION);
    }
}

void ex_trigger_menu_install(ExEditor *editor, GtkWidget *panel, GtkWidget *anchor)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Menu *self = g_memdup2(&(Menu){editor, panel, anchor}, sizeof(Menu));

    g_object_set_data_full(G_OBJECT(actions), "ex-menu", self, g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(G_ACTION_MAP(actions),
                                        &(GActionEntry){commands[i].name, on_activated}, 1, self);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &(GActionEntry){"file", on_activated, "s"}, 1,
                                    self);
    gtk_widget_insert_action_group(panel, "triggers", G_ACTION_GROUP(actions));
}

static void add_item(GMenu *menu, const char *label, const char *action, const char *keys)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);

    if (keys)
        g_menu_item_set_attribute(item, "accel", "s", keys);
    g_menu_append_item(menu, item);
}

static void add_folders(ExEditor *editor, GMenu *menu, const ExTrigger *open)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GMenu) folders = g_menu_new();

    add_item(folders, _("New Folder…"), "triggers.new-folder", NULL);
    if (open->folder)
        add_item(folders, _("No Folder"), "triggers.file('')", NULL);
    for (guint i = 0;
         i < ex_editor_get_mission(editor)->triggers->len && g_hash_table_size(seen) < MOST_FOLDERS; i++) {
        char *folder = get_trigger(editor, i)->folder;

        if (!folder || g_strcmp0(folder, open->folder) == 0 || !g_hash_table_add(seen, folder))
            continue;

        /* A single underscore would be a mnemonic. */
        g_autoptr(GString) label = g_string_new(folder);
        g_string_replace(label, "_", "__", 0);

        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "triggers.file", "s", folder);
        g_menu_append_item(folders, item);
    }
    g_menu_append_submenu(menu, _("Move to Folder"), G_MENU_MODEL(folders));
}

void ex_trigger_menu_show(ExEditor *editor, GtkWidget *panel, GtkWidget *anchor)
{
    const char *folder = ex_triggers_get_state(editor)->folder;
    const ExTrigger *open = ex_triggers_get_open(editor);
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) clipboard = g_menu_new();

    if (open) {
        add_item(menu, _("Rename…"), "triggers.rename", NULL);
        add_item(clipboard, _("Cut"), "triggers.cut", "<Control>x");
        add_item(clipboard, _("Copy"), "triggers.copy", "<Control>c");
    }
    add_item(clipboard, _("Paste"), "triggers.paste", "<Control>v");
    if (open) {
        add_item(clipboard, _("Duplicate"), "triggers.duplicate", "<Control>d");
        add_item(clipboard, folder ? _("Delete with Its Triggers") : _("Delete"), "triggers.delete",
                 "Delete");
    }
    if (folder) {
        add_item(menu, _("Dissolve Folder"), "triggers.dissolve", NULL);
    } else if (open) {
        add_folders(editor, menu, open);
        add_item(menu, _("Move Up"), "triggers.up", "<Alt>Up");
        add_item(menu, _("Move Down"), "triggers.down", "<Alt>Down");
        add_item(menu, _("Find Usages"), "triggers.usages", NULL);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(clipboard));
    ex_popover_show_once(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), panel, anchor);
}
