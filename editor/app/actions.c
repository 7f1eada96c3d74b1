/* Makes the window's actions, their keys and its menus from the tables. */
#include "app/play-from-actions.h"
#include "app/script-actions.h"
#include "app/window-private.h"
#include "modes/aside.h"
#include "panels/form.h"
#include "player/play-transport.h"
#include "player/toolkit.h"

#define ACTION_KEY "ex-action"

const ExExtensionPoint ex_action_point = {"actions"};

const ExWindowAction *const *ex_get_action_tables(void)
{
    static GPtrArray *tables;

    if (!tables) {
        tables = g_ptr_array_new();
        for (const ExWindowAction *const *table = ex_core_action_tables; *table; table++)
            g_ptr_array_add(tables, (gpointer)*table);
        g_ptr_array_extend_and_steal(tables, ex_extensions_list(&ex_action_point, NULL));
        g_ptr_array_add(tables, NULL);
    }
    return (const ExWindowAction *const *)tables->pdata;
}

static GSimpleAction *look_up(ExWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

bool ex_window_is_on(ExWindow *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), name);

    return g_variant_get_boolean(state);
}

void ex_window_set_switch(ExWindow *self, const char *name, bool on)
{
    g_simple_action_set_state(look_up(self, name), g_variant_new_boolean(on));
}

static void on_activate(GSimpleAction *simple, GVariant *parameter, ExWindow *self)
{
    const ExWindowAction *action = g_object_get_data(G_OBJECT(simple), ACTION_KEY);

    /* A job's thread is reading the campaign. */
    if (self->editor && self->editor->job)
        return;
    /* What is being typed or dragged becomes a step of its own first. */
    if (self->editor) {
        ex_form_commit_typing(GTK_WINDOW(self));
        ex_editor_settle(self->editor);
    }
    if ((action->needs & EX_NEEDS_PLAYING) == EX_NEEDS_PLAYING && !ex_editor_take_test_up(self->editor))
        return;
    if (action->is_switch)
        ex_window_set_switch(self, action->name, !ex_window_is_on(self, action->name));
    if (action->leaves_campaign)
        ex_window_ask_then(self, action->run);
    else
        action->run(self);
}

static bool holds_text(GtkWidget *widget)
{
    return GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) ||
           (GTK_IS_LABEL(widget) && gtk_label_get_selectable(GTK_LABEL(widget)));
}

static gboolean on_keys_pressed(GtkWidget *window, GVariant *arguments, gpointer data)
{
    const ExWindowAction *action = data;

    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), action->name) ||
        (action->yields_to_text && holds_text(gtk_window_get_focus(GTK_WINDOW(window)))))
        return FALSE;
    g_action_group_activate_action(G_ACTION_GROUP(window), action->name, NULL);
    return TRUE;
}

/* They belong to this window and not to the application, so that a dialog's keys are its own. */
static void add_keys(GtkShortcutController *controller, const ExWindowAction *action)
{
    for (size_t i = 0; i < G_N_ELEMENTS(action->keys) && action->keys[i]; i++)
        gtk_shortcut_controller_add_shortcut(
            controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(action->keys[i]),
                                         gtk_callback_action_new(on_keys_pressed, (gpointer)action, NULL)));
}

static void on_open_recent(GSimpleAction *action, GVariant *folder, gpointer self)
{
    ex_window_open(self, g_variant_get_bytestring(folder));
}

void ex_window_add_actions(ExWindow *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"open-recent", on_open_recent, "ay"},
                                    1, self);
    EX_FOREACH_ACTION (action) {
        g_autoptr(GSimpleAction) simple = g_simple_action_new_stateful(
            action->name, NULL, action->is_switch ? g_variant_new_boolean(action->starts_on) : NULL);

        g_object_set_data(G_OBJECT(simple), ACTION_KEY, (gpointer)action);
        g_signal_connect(simple, "activate", G_CALLBACK(on_activate), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(simple));
        add_keys(GTK_SHORTCUT_CONTROLLER(keys), action);
    }
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void ex_window_update_actions(ExWindow *self)
{
    const ExEditor *editor = self->editor;
    const bool editing = editor && !editor->play;
    const bool is_at_rest = editing || (editor && ex_play_is_paused(editor->play));
    const ExNeeds met =
        (editor ? EX_NEEDS_CAMPAIGN : 0) | (editor && editor->terrain ? EX_NEEDS_MAP : 0) |
        (editing ? EX_NEEDS_EDITING : 0) |
        (editor && editor->history ? EX_NEEDS_TEST | EX_NEEDS_PLAYING : 0) |
        (editor && editor->history && ex_history_has_future(editor->history) ? EX_NEEDS_PAST : 0) |
        (is_at_rest && ex_document_get_undo_label(editor->document) ? EX_NEEDS_UNDO : 0) |
        (is_at_rest && ex_document_get_redo_label(editor->document) ? EX_NEEDS_REDO : 0);

    for (const ExWindowAction *const *table = ex_get_action_tables(); *table; table++) {
        const char *plugin = ex_extension_get_plugin(*table);
        const bool is_on = !plugin || (editor && ex_campaign_uses_plugin(editor->campaign, plugin));

        for (const ExWindowAction *action = *table; action->name; action++)
            g_simple_action_set_enabled(look_up(self, action->name), is_on && (action->needs & ~met) == 0);
    }
}

char *ex_label_drop_mnemonic(const char *label)
{
    g_auto(GStrv) parts = g_strsplit(label, "_", 2);

    return g_strjoinv("", parts);
}

const char *ex_menu_get_label(ExMenu menu)
{
    static const char *const labels[EX_N_MENUS] = {
        [EX_MENU_FILE] = N_("_File"), [EX_MENU_EDIT] = N_("_Edit"),         [EX_MENU_VIEW] = N_("_View"),
        [EX_MENU_MAP] = N_("_Map"),   [EX_MENU_CAMPAIGN] = N_("_Campaign"), [EX_MENU_PLAY] = N_("_Play"),
        [EX_MENU_HELP] = N_("_Help"),
    };

    return _(labels[menu]);
}

/* NULL if there is none, or a submenu has come after it. */
static GMenu *get_last_section(GMenuModel *items)
{
    const int n_items = g_menu_model_get_n_items(items);

    return n_items > 0 ? G_MENU(g_menu_model_get_item_link(items, n_items - 1, G_MENU_LINK_SECTION)) : NULL;
}

void ex_action_table_add_to_menu(const ExWindowAction *table, ExMenu menu, GMenu *items)
{
    /* So many tables add to this menu that a line between each two would take it off a small screen. */
    g_autoptr(GMenu) section = menu == EX_MENU_CAMPAIGN ? get_last_section(G_MENU_MODEL(items)) : NULL;

    for (const ExWindowAction *action = table; action->name; action++) {
        if (action->menu != menu)
            continue;
        if (!section || action->starts_section || action->submenu) {
            g_clear_object(&section);
            section = g_menu_new();
            if (action->submenu)
                g_menu_append_submenu(items, _(action->submenu), G_MENU_MODEL(section));
            else
                g_menu_append_section(items, NULL, G_MENU_MODEL(section));
        }

        g_autofree char *detailed = g_strconcat("win.", action->name, NULL);
        g_autoptr(GMenuItem) item = g_menu_item_new(_(action->label), detailed);
        if (action->keys[0])
            g_menu_item_set_attribute(item, "accel", "s", action->keys[0]);
        if (ex_extension_get_plugin(table))
            g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
        g_menu_append_item(section, item);
    }
}

/* Otherwise the menu's button would have the keys that move the view. */
static void on_menu_closed(ExWindow *self)
{
    if (self->editor && self->editor->view)
        gtk_widget_grab_focus(GTK_WIDGET(self->editor->view));
}

static GtkWidget *make_menu_button(ExWindow *self, ExMenu menu)
{
    g_autoptr(GMenu) items = g_menu_new();
    g_autofree char *title = ex_label_drop_mnemonic(ex_menu_get_label(menu));
    /* Translators: as in “File Menu”, for screen readers. */
    g_autofree char *name = g_strdup_printf(_("%s Menu"), title);
    GtkWidget *label = gtk_label_new_with_mnemonic(ex_menu_get_label(menu));

    for (const ExWindowAction *const *table = ex_get_action_tables(); *table; table++)
        ex_action_table_add_to_menu(*table, menu, items);
    if (menu == EX_MENU_CAMPAIGN)
        g_menu_append_section(items, NULL, ex_window_get_command_menu(self));

    GtkMenuButton *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "menu-model", items, "has-frame", FALSE,
                     "focus-on-click", FALSE, "primary", menu == EX_MENU_FILE, NULL);
    g_object_set(gtk_menu_button_get_popover(button), "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(on_menu_closed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_widget_add_css_class(label, "menu-title");
    ex_widget_set_accessible_name(GTK_WIDGET(button), name);
    return GTK_WIDGET(button);
}

/* They are buttons, because GTK's menu bar takes the focus from a field whenever the pointer crosses it. */
void ex_window_add_menus(ExWindow *self)
{
    for (ExMenu menu = 0; menu < EX_N_MENUS; menu++)
        gtk_box_append(self->menu_bar, make_menu_button(self, menu));

    g_autoptr(GMenu) starts = g_menu_new();
    ex_action_table_add_to_menu(ex_play_from_actions, EX_MENU_PLAY, starts);
    gtk_menu_button_set_menu_model(self->play_menu, G_MENU_MODEL(starts));
    g_signal_connect_object(gtk_menu_button_get_popover(self->play_menu), "closed",
                            G_CALLBACK(on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
