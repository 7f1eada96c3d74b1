/* The current mode's tools, down the edge of the view, where they stay when the sidebars are hidden. */
#include "panels/keys.h"
#include "panels/panel.h"

#define TOOL_KEY "ex-tool"

typedef struct {
    ExPanel panel;
    GtkWidget *buttons;
    const ExMode *shown;
} ToolStrip;

static void on_clicked(GObject *button, ExEditor *editor)
{
    ex_editor_set_tool(editor, g_object_get_data(button, TOOL_KEY));
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static void show_tools(ToolStrip *self, const ExMode *mode)
{
    self->shown = mode;
    ex_widget_remove_children(self->buttons);
    for (const ExTool *tool = mode->tools; tool < mode->tools + mode->n_tools; tool++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "has-frame", FALSE, NULL);

        ex_keys_name_control(button, _(tool->label), ex_keys_of_tool(tool));
        g_object_set_data(G_OBJECT(button), TOOL_KEY, (gpointer)tool);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self->panel.editor);
        gtk_box_append(GTK_BOX(self->buttons), button);
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ToolStrip *self = (ToolStrip *)panel;
    const ExModeState *current = panel->editor->current;

    if (!(changes & (EX_CHANGED_TOOL | EX_CHANGED_PLAYING | EX_CHANGED_TERRAIN)))
        return;
    if (self->shown != current->mode)
        show_tools(self, current->mode);
    for (GtkWidget *button = gtk_widget_get_first_child(self->buttons); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     !panel->editor->play &&
                                         g_object_get_data(G_OBJECT(button), TOOL_KEY) == current->tool);
    gtk_widget_set_sensitive(self->buttons, panel->editor->terrain != NULL);
}

GtkWidget *ex_tool_strip_new(ExEditor *editor)
{
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", buttons, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
    ToolStrip *self = ex_panel_new(sizeof *self, (ExPanel){scroller, editor, update});

    self->buttons = buttons;
    gtk_widget_add_css_class(buttons, "choices");
    gtk_widget_add_css_class(buttons, "tool-strip");
    ex_widget_set_accessible_name(buttons, _("Tools"));
    return ex_panel_start(&self->panel);
}
