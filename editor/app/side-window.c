#include "app/side-window.h"

#include "app/actions.h"
#include "base/text.h"
#include "panels/form.h"
#include "panels/panel.h"

enum {
    TOAST_SECONDS = 4,
    PROMPT_WIDTH = 420,
    PROMPT_CHARACTERS = 44
};

#define MAIN_GROUP "main"
#define FRONT_KEY "ex-front-window"
#define REGISTERED_KEY "ex-registered-as"

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_HISTORY)
        adw_window_title_set_subtitle(ADW_WINDOW_TITLE(panel->widget),
                                      ex_campaign_is_modified(panel->editor->campaign) ? _("Unsaved changes")
                                                                                       : "");
}

static void on_message(AdwToastOverlay *toasts, const char *message)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(toasts));

    if (!window || !gtk_window_is_active(GTK_WINDOW(window)))
        return;

    g_autofree char *sentence = ex_text_to_sentence(message);
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    adw_toast_overlay_add_toast(toasts,
                                g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", TOAST_SECONDS,
                                             "priority", ADW_TOAST_PRIORITY_HIGH, NULL));
}

static gboolean forward(GtkWidget *window, GVariant *arguments, gpointer data)
{
    const ExWindowAction *action = data;
    g_autofree char *name = g_strconcat(MAIN_GROUP ".", action->name, NULL);

    ex_form_commit_typing(GTK_WINDOW(window));
    gtk_widget_activate_action(window, name, NULL);
    return TRUE;
}

/* The main window is an action group too, but whoever held it would keep it from ever closing. */
static void share_actions(GtkWindow *window, GtkWindow *main_window)
{
    static const char *const shared[] = {"undo",    "redo",  "save",    "briefing", "variables",
                                         "scripts", "menus", "journey", NULL};
    GtkShortcutController *keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

    for (size_t i = 0; shared[i]; i++)
        g_action_map_add_action(G_ACTION_MAP(group),
                                g_action_map_lookup_action(G_ACTION_MAP(main_window), shared[i]));
    gtk_widget_insert_action_group(GTK_WIDGET(window), MAIN_GROUP, G_ACTION_GROUP(group));
    EX_FOREACH_ACTION (action) {
        for (size_t i = 0; g_strv_contains(shared, action->name) && action->keys[i]; i++)
            gtk_shortcut_controller_add_shortcut(
                keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(action->keys[i]),
                                       gtk_callback_action_new(forward, (gpointer)action, NULL)));
    }
    gtk_shortcut_controller_add_shortcut(keys,
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>w"),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(keys));
}

/* Each has a shortcut. With the window's first focus, Enter would undo something unseen. */
static GtkWidget *make_button(const char *icon, const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action, "focusable", FALSE, NULL);

    ex_widget_set_label(button, label);
    return button;
}

static gboolean on_close_request(GtkWindow *window)
{
    ex_form_commit_typing(window);
    return FALSE;
}

static GtkWindow *make_window(GtkWindow *parent, ExEditor *editor, const char *title, AdwHeaderBar *header,
                              GtkWidget *content)
{
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                     "destroy-with-parent", TRUE, "content", whole, NULL);

    gtk_widget_set_vexpand(content, TRUE);
    gtk_box_append(whole, GTK_WIDGET(header));
    gtk_box_append(whole, content);
    if (editor)
        g_signal_connect_object(editor, "closing", G_CALLBACK(gtk_window_destroy), window, G_CONNECT_SWAPPED);
    return window;
}

static void note_focus(GtkWindow *window, GParamSpec *property, GObject *main_window)
{
    if (gtk_window_is_active(window))
        g_object_set_data(main_window, FRONT_KEY, window);
}

static void on_main_focus(GtkWindow *main_window, GParamSpec *property, GtkWindow *window)
{
    note_focus(main_window, property, G_OBJECT(main_window));
}

static void leave_front(GtkWindow *window, GObject *main_window)
{
    g_object_replace_data(main_window, FRONT_KEY, window, NULL, NULL, NULL);
}

GtkWindow *ex_side_window_find_front(GtkWindow *main_window)
{
    GtkWindow *front = g_object_get_data(G_OBJECT(main_window), FRONT_KEY);

    return front ? front : main_window;
}

static GtkWindow *make_side_window(GtkWindow *main_window, ExEditor *editor, const char *title,
                                   AdwHeaderBar *header, GtkWidget *content)
{
    AdwToastOverlay *toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", content, NULL);
    GtkWindow *window = make_window(main_window, editor, title, header, GTK_WIDGET(toasts));

    share_actions(window, main_window);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(note_focus), main_window, 0);
    g_signal_connect_object(main_window, "notify::is-active", G_CALLBACK(on_main_focus), window, 0);
    g_signal_connect_object(window, "unmap", G_CALLBACK(leave_front), main_window, 0);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_object(editor, "message", G_CALLBACK(on_message), toasts, G_CONNECT_SWAPPED);
    return window;
}

GtkWindow *ex_side_window_new(GtkWindow *main_window, ExEditor *editor, const char *title, GtkWidget *content)
{
    GtkWidget *heading = adw_window_title_new(title, "");
    AdwHeaderBar *header =
        g_object_new(ADW_TYPE_HEADER_BAR, "title-widget",
                     ex_panel_start(ex_panel_new(sizeof(ExPanel), (ExPanel){heading, editor, update})), NULL);

    adw_header_bar_pack_start(header, make_button("edit-undo-symbolic", _("Undo"), MAIN_GROUP ".undo"));
    adw_header_bar_pack_start(header, make_button("edit-redo-symbolic", _("Redo"), MAIN_GROUP ".redo"));
    adw_header_bar_pack_end(header, make_button("document-save-symbolic", _("Save"), MAIN_GROUP ".save"));
    return make_side_window(main_window, editor, title, header, content);
}

GtkWindow *ex_side_window_new_report(GtkWindow *main_window, ExEditor *editor, const char *title,
                                     GtkWidget *content)
{
    return make_side_window(main_window, editor, title, ADW_HEADER_BAR(adw_header_bar_new()), content);
}

static void unregister(GObject *window, GObject *editor)
{
    g_object_set_data(editor, g_object_get_data(window, REGISTERED_KEY), NULL);
}

void ex_side_window_register(GtkWindow *window, ExEditor *editor, const char *key, gpointer data)
{
    g_object_set_data(G_OBJECT(editor), key, data);
    g_object_set_data(G_OBJECT(window), REGISTERED_KEY, (gpointer)key);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(unregister), editor, 0);
}

void ex_side_window_bind(GtkWidget *button, const char *keys)
{
    GtkShortcutController *controller =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);

    gtk_shortcut_controller_add_shortcut(controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys),
                                                                      gtk_signal_action_new("clicked")));
    gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(controller));
}

void ex_side_window_close_on_escape(GtkWindow *window)
{
    GtkShortcutController *keys = g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, NULL);

    gtk_shortcut_controller_add_shortcut(keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                                gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(keys));
}

static GtkLabel *make_paragraph(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                        "xalign", 0.0F, "max-width-chars", PROMPT_CHARACTERS, NULL);
}

ExPrompt ex_prompt_new(GtkWindow *parent, ExEditor *editor, const char *title, const char *accept)
{
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                        "show-end-title-buttons", FALSE, NULL);
    GtkBox *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    const ExPrompt prompt = {
        make_window(parent, editor, title, header, GTK_WIDGET(body)),
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "vexpand", TRUE,
                     NULL),
        gtk_button_new_with_mnemonic(accept),
        g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline", TRUE, "action-name",
                     "window.close", NULL),
        make_paragraph(NULL),
    };

    adw_header_bar_pack_start(header, prompt.cancel);
    adw_header_bar_pack_end(header, prompt.accept);
    gtk_widget_add_css_class(prompt.accept, "suggested-action");
    gtk_widget_add_css_class(GTK_WIDGET(body), "section");
    gtk_widget_add_css_class(GTK_WIDGET(prompt.error), "error");
    gtk_widget_set_visible(GTK_WIDGET(prompt.error), FALSE);
    gtk_box_append(body, GTK_WIDGET(prompt.content));
    gtk_box_append(body, GTK_WIDGET(prompt.error));
    ex_side_window_close_on_escape(prompt.window);
    g_object_set(prompt.window, "modal", TRUE, "default-width", PROMPT_WIDTH, "default-widget", prompt.accept,
                 NULL);
    return prompt;
}

void ex_prompt_conclude(const ExPrompt *prompt, const GError *error)
{
    if (!error) {
        gtk_window_destroy(prompt->window);
        return;
    }

    g_autofree char *sentence = ex_text_to_sentence(error->message);
    gtk_label_set_text(prompt->error, sentence);
    gtk_widget_set_visible(GTK_WIDGET(prompt->error), TRUE);
}

GtkWidget *ex_prompt_add_text(const ExPrompt *prompt, const char *text)
{
    GtkWidget *paragraph = GTK_WIDGET(make_paragraph(text));

    gtk_box_append(prompt->content, paragraph);
    return paragraph;
}

GtkEditable *ex_prompt_add_entry(const ExPrompt *prompt, const char *label, const char *text)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "activates-default", TRUE, NULL);

    gtk_widget_add_css_class(ex_prompt_add_text(prompt, label), "heading");
    ex_widget_set_accessible_name(entry, label);
    gtk_box_append(prompt->content, entry);
    return GTK_EDITABLE(entry);
}
