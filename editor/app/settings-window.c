#include "app/settings-window.h"

#include "base/text.h"
#include "panels/settings.h"

#define WINDOW_KEY "ex-settings-window"

enum {
    WIDTH = 800,
    HEIGHT = 640
};

static const struct {
    const char *name;
    const char *title;
    GtkWidget *(*make)(ExEditor *editor);
} pages[] = {
    {"mission", N_("Mission"), ex_mission_settings_new},
    {"campaign", N_("Campaign"), ex_campaign_settings_new},
    {"teams", N_("Teams"), ex_team_settings_new},
    {"difficulty", N_("Difficulty"), ex_difficulty_settings_new},
    {"rules", N_("Rules"), ex_rule_settings_new},
};

typedef struct {
    ExPanel panel;
    GtkStack *stack;
    AdwToastOverlay *toasts;
} Settings;

/* A page is made when it is first shown. */
static void make_visible_page(const Settings *self)
{
    for (size_t i = 0; gtk_widget_get_visible(self->panel.widget) && i < G_N_ELEMENTS(pages); i++) {
        AdwBin *bin = ADW_BIN(gtk_stack_get_visible_child(self->stack));

        if (g_strcmp0(gtk_stack_get_visible_child_name(self->stack), pages[i].name) == 0 &&
            !adw_bin_get_child(bin))
            adw_bin_set_child(bin, pages[i].make(self->panel.editor));
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    gtk_widget_set_sensitive(GTK_WIDGET(((Settings *)panel)->stack), !panel->editor->play);
}

/* This window may well cover the place where the main one says things. */
static void on_message(AdwToastOverlay *toasts, const char *message)
{
    g_autofree char *sentence = ex_text_to_sentence(message);
    g_autofree char *markup = g_markup_escape_text(sentence, -1);

    if (gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(toasts)))))
        adw_toast_overlay_add_toast(toasts, adw_toast_new(markup));
}

static gboolean pass_on(GtkWidget *window, GVariant *arguments, gpointer action)
{
    ex_form_commit_typing(GTK_WINDOW(window));
    g_action_group_activate_action(G_ACTION_GROUP(gtk_window_get_transient_for(GTK_WINDOW(window))), action,
                                   NULL);
    return TRUE;
}

static gboolean close_window(GtkWidget *window, GVariant *arguments, gpointer unused)
{
    gtk_window_close(GTK_WINDOW(window));
    return TRUE;
}

static void add_keys(GtkWidget *window)
{
    static const char *const passed[][2] = {
        {"<Control>z", "undo"}, {"<Control><Shift>z|<Control>y", "redo"}, {"<Control>s", "save"}};
    GtkEventController *early = gtk_shortcut_controller_new();
    GtkEventController *late = gtk_shortcut_controller_new();

    for (size_t i = 0; i < G_N_ELEMENTS(passed); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(early),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(passed[i][0]),
                             gtk_callback_action_new(pass_on, (gpointer)passed[i][1], NULL)));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(late),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Control>w"),
                         gtk_callback_action_new(close_window, NULL, NULL)));
    gtk_event_controller_set_propagation_phase(early, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(window, early);
    gtk_widget_add_controller(window, late);
}

static GtkWidget *make_header(GtkStack *stack)
{
    static const char *const buttons[][3] = {{"edit-undo-symbolic", N_("Undo"), "win.undo"},
                                             {"edit-redo-symbolic", N_("Redo"), "win.redo"}};
    GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget",
                                     g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL), NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        /* Each has a shortcut. With the window's first focus, Enter would undo something unseen. */
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", buttons[i][0], "action-name",
                                         buttons[i][2], "focusable", FALSE, NULL);

        ex_widget_set_label(button, _(buttons[i][1]));
        adw_header_bar_pack_start(ADW_HEADER_BAR(header), button);
    }
    return header;
}

static gboolean on_close_request(GtkWindow *window)
{
    ex_form_commit_typing(window);
    return FALSE;
}

static void forget(const Settings *self)
{
    g_object_set_data(G_OBJECT(self->panel.editor), WINDOW_KEY, NULL);
    g_signal_handlers_disconnect_by_data(self->stack, (gpointer)self);
}

static Settings *settings_new(GtkWindow *parent, ExEditor *editor)
{
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", _("Settings"), "transient-for", parent, "destroy-with-parent",
                     TRUE, "default-width", WIDTH, "default-height", HEIGHT, "content", content, NULL);
    Settings *self = ex_panel_new(sizeof *self, (ExPanel){window, editor, update});

    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    self->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->stack, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        gtk_stack_add_titled(self->stack, adw_bin_new(), pages[i].name, _(pages[i].title));
    gtk_widget_insert_action_group(window, "win", G_ACTION_GROUP(parent));
    gtk_box_append(content, make_header(self->stack));
    gtk_box_append(content, GTK_WIDGET(self->toasts));
    add_keys(window);
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(make_visible_page), self);
    g_signal_connect_swapped(window, "show", G_CALLBACK(make_visible_page), self);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(forget), self);
    g_signal_connect_object(editor, "message", G_CALLBACK(on_message), self->toasts, G_CONNECT_SWAPPED);
    /* The view goes when the campaign is closed. */
    g_signal_connect_object(editor->view, "unrealize", G_CALLBACK(gtk_window_destroy), window,
                            G_CONNECT_SWAPPED);
    g_object_set_data(G_OBJECT(editor), WINDOW_KEY, self);
    ex_panel_start(&self->panel);
    return self;
}

void ex_settings_window_present(GtkWindow *parent, ExEditor *editor, const char *page)
{
    Settings *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (!self)
        self = settings_new(parent, editor);
    if (page)
        gtk_stack_set_visible_child_name(self->stack, page);
    gtk_window_present(GTK_WINDOW(self->panel.widget));
}
