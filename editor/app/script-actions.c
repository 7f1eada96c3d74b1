#include "app/script-actions.h"

#include "app/script-editor.h"
#include "panels/console.h"

static void edit_scripts(ExWindow *self)
{
    ex_script_editor_present(GTK_WINDOW(self), ex_window_get_editor(self), NULL, 0, NULL);
}

static void toggle_console(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);
    GtkWidget *console = ex_editor_get_console(editor);
    const bool opens = !gtk_widget_get_visible(console);

    if (!opens)
        gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    gtk_widget_set_visible(console, opens);
    if (opens)
        ex_console_panel_focus(console);
}

const ExWindowAction ex_script_actions[] = {
    {"scripts", N_("Sc_ripts…"), EX_MENU_CAMPAIGN, edit_scripts, {"<Control>e"}, EX_NEEDS_CAMPAIGN},
    {"console",
     N_("_Console"),
     EX_MENU_VIEW,
     toggle_console,
     {"grave", "asciitilde"},
     EX_NEEDS_CAMPAIGN,
     .yields_to_text = true},
    {0},
};

static void on_open_script(GSimpleAction *action, GVariant *place, gpointer self)
{
    const char *path = NULL;
    const char *cause = NULL;
    guint line = 0;

    g_variant_get(place, "(&su&s)", &path, &line, &cause);
    ex_script_editor_present(self, ex_window_get_editor(self), path, line, *cause ? cause : NULL);
}

static void on_show_console(GSimpleAction *action, GVariant *unused, gpointer self)
{
    gtk_widget_set_visible(ex_editor_get_console(ex_window_get_editor(self)), TRUE);
}

void ex_window_add_script_actions(ExWindow *self)
{
    static const GActionEntry entries[] = {{"open-script", on_open_script, "(sus)"},
                                           {"show-console", on_show_console}};

    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    ex_window_add_commands(self);
}
