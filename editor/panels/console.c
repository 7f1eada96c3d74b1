#include "panels/console.h"

#include "modes/aside.h"
#include "modes/failures.h"
#include "panels/panel.h"

enum {
    LEAST_HEIGHT = 200,
    TALLEST_INPUT = 120
};

#define CONSOLE_KEY "ex-console"
#define INPUT_KEY "ex-console-input"

typedef struct {
    ExPanel panel;
    GtkLabel *prompt;
    GtkLabel *hint;
} Console;

/* They stay once the error has been mended, until the test is played again. */
static void update_buttons(ExPanel *panel, ExEditorChanges changes)
{
    gtk_widget_set_visible(
        panel->widget, ex_editor_get_failure(panel->editor) ||
                           (gtk_widget_get_visible(panel->widget) && ex_editor_is_test_aside(panel->editor)));
}

static void go_on(ExPanel *panel)
{
    ex_editor_resume_test(panel->editor);
}

static void stop(ExPanel *panel)
{
    ex_editor_stop_playing(panel->editor);
}

GtkWidget *ex_failure_buttons_new(ExEditor *editor)
{
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    ExPanel *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(box), editor, update_buttons});
    GtkWidget *go_on_button = g_object_new(GTK_TYPE_BUTTON, "label", _("Go On"), "tooltip-text",
                                           _("Go on from this moment, with your edits (Shift+F5)"), NULL);
    GtkWidget *stop_button = gtk_button_new_with_label(_("Stop the Test"));

    gtk_widget_add_css_class(go_on_button, "suggested-action");
    g_signal_connect_swapped(go_on_button, "clicked", G_CALLBACK(go_on), self);
    g_signal_connect_swapped(stop_button, "clicked", G_CALLBACK(stop), self);
    gtk_box_append(box, go_on_button);
    gtk_box_append(box, stop_button);
    return ex_panel_start(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Console *self = (const Console *)panel;
    ExEditor *editor = panel->editor;

    /* Translators: the console's prompts, while playing and while editing. */
    ex_label_set_text(self->prompt, editor->play ? _("play ›") : _("edit ›"));
    ex_label_set_text(self->hint, ex_editor_get_failure(editor) ? _("An error has paused the game.")
                                  : editor->play ? _("A line changes the game, not the campaign. Try help.")
                                                 : _("A line is one undo step. Try help, or Tab."));
}

static GtkWidget *add_button(GtkBox *header, const char *icon, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

    ex_widget_set_label(button, label);
    gtk_box_append(header, button);
    return button;
}

static GtkWidget *make_header(Console *self, GtkWidget *log_view)
{
    GtkBox *header = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *title = gtk_label_new(_("Console"));

    self->hint =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(header), "console-header");
    gtk_widget_add_css_class(title, "heading");
    gtk_widget_add_css_class(GTK_WIDGET(self->hint), "dim-label");
    gtk_box_append(header, title);
    gtk_box_append(header, GTK_WIDGET(self->hint));
    gtk_box_append(header, ex_failure_buttons_new(self->panel.editor));
    g_signal_connect_swapped(add_button(header, "user-trash-symbolic", _("Clear the Log")), "clicked",
                             G_CALLBACK(ex_log_view_empty), log_view);
    gtk_actionable_set_action_name(
        GTK_ACTIONABLE(add_button(header, "window-close-symbolic", _("Close the Console"))), "win.console");
    return GTK_WIDGET(header);
}

/* A new line scrolls the text before the field has grown for it. */
static void show_all_that_fits(GtkAdjustment *scroll)
{
    if (gtk_adjustment_get_upper(scroll) <= TALLEST_INPUT)
        gtk_adjustment_set_value(scroll, 0);
}

static GtkWidget *make_line(Console *self)
{
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes",
                                (const char *[]){"view", "console-line", NULL}, NULL);
    GtkWidget *input = ex_console_input_new(self->panel.editor);

    self->prompt = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, "css-classes",
                                (const char *[]){"monospace", "accent", NULL}, NULL);
    gtk_box_append(line, GTK_WIDGET(self->prompt));
    gtk_box_append(line, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", input, "hexpand", TRUE,
                                      "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                                      GTK_POLICY_EXTERNAL, "propagate-natural-height", TRUE,
                                      "max-content-height", TALLEST_INPUT, NULL));
    g_signal_connect(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(input)), "value-changed",
                     G_CALLBACK(show_all_that_fits), NULL);
    g_object_set_data(G_OBJECT(self->panel.widget), INPUT_KEY, input);
    return GTK_WIDGET(line);
}

GtkWidget *ex_console_panel_new(ExEditor *editor)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request",
                               LEAST_HEIGHT, "visible", FALSE, NULL);
    Console *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(box), editor, update});
    GtkWidget *log_view = ex_log_view_new(editor);

    gtk_box_append(box, make_header(self, log_view));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, log_view);
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, make_line(self));
    gtk_widget_set_vexpand(GTK_WIDGET(box), FALSE);
    g_object_set_data(G_OBJECT(editor), CONSOLE_KEY, box);
    return ex_panel_start(&self->panel);
}

GtkWidget *ex_editor_get_console(ExEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), CONSOLE_KEY);
}

void ex_console_panel_focus(GtkWidget *console)
{
    gtk_widget_grab_focus(g_object_get_data(G_OBJECT(console), INPUT_KEY));
}
