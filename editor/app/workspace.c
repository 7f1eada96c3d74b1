#include "app/workspace.h"

#include "panels/panel.h"

enum {
    LEFT_WIDTH = 260,
    RIGHT_WIDTH = 300
};

/* What stands in the view's place when there is no map to show. */
typedef struct {
    ExPanel panel;
    GtkWidget *add_button;
} Placeholder;

static void update_placeholder(ExPanel *panel, ExEditorChanges changes)
{
    const ExEditor *editor = panel->editor;

    if (!(changes & EX_CHANGED_TERRAIN))
        return;

    g_autofree char *cause = g_markup_escape_text(
        editor->failure ? editor->failure : _("A campaign is a series of chapters."), -1);
    g_object_set(panel->widget, "visible", !editor->terrain, "description", cause, "icon-name",
                 editor->failure ? "dialog-warning-symbolic" : "ex-mission-symbolic", "title",
                 editor->failure ? _("This Chapter Cannot Be Opened") : _("No Chapters"), NULL);
    gtk_widget_set_visible(((Placeholder *)panel)->add_button, !editor->failure);
}

static GtkWidget *make_placeholder(ExEditor *editor)
{
    Placeholder *self =
        ex_panel_new(sizeof *self, (ExPanel){adw_status_page_new(), editor, update_placeholder});

    self->add_button = g_object_new(GTK_TYPE_BUTTON, "label", _("Add Mission…"), "action-name",
                                    "win.add-mission", "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->add_button, "pill");
    gtk_widget_add_css_class(self->panel.widget, "background");
    adw_status_page_set_child(ADW_STATUS_PAGE(self->panel.widget), self->add_button);
    return ex_panel_start(&self->panel);
}

/* The widgets in a line, up to a NULL, with a rule between each two. */
static GtkWidget *divide(GtkOrientation orientation, GtkWidget *const *parts)
{
    GtkWidget *box = gtk_box_new(orientation, 0);

    for (GtkWidget *const *part = parts; *part; part++) {
        if (part != parts) {
            GtkWidget *rule = gtk_separator_new(orientation);

            g_object_bind_property(*part, "visible", rule, "visible", G_BINDING_SYNC_CREATE);
            gtk_box_append(GTK_BOX(box), rule);
        }
        gtk_box_append(GTK_BOX(box), *part);
    }
    return box;
}

static GtkWidget *make_sidebar(int width, GtkWidget *const *sections)
{
    GtkWidget *sidebar = divide(GTK_ORIENTATION_VERTICAL, sections);

    g_object_set(sidebar, "width-request", width, "hexpand", FALSE, NULL);
    return sidebar;
}

static GtkWidget *make_inspectors(ExEditor *editor)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_box_append(GTK_BOX(box), ex_mode_panels_new(editor, EX_RIGHT_SIDEBAR));
    gtk_box_append(GTK_BOX(box), ex_thing_inspector_new(editor));
    gtk_box_append(GTK_BOX(box), ex_inspector_new(editor));
    return box;
}

GtkWidget *ex_workspace_new(ExEditor *editor)
{
    GtkWidget *inspector = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", make_inspectors(editor),
                                        "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    GtkWidget *left =
        make_sidebar(LEFT_WIDTH, (GtkWidget *[]){ex_chapters_new(editor), ex_tool_options_new(editor),
                                                 ex_palette_new(editor),
                                                 ex_mode_panels_new(editor, EX_LEFT_SIDEBAR), NULL});
    GtkWidget *right = make_sidebar(RIGHT_WIDTH, (GtkWidget *[]){ex_minimap_new(editor), inspector, NULL});
    GtkWidget *middle =
        divide(GTK_ORIENTATION_HORIZONTAL, (GtkWidget *[]){left, GTK_WIDGET(editor->view), right, NULL});

    ex_view_add_overlay(editor->view, make_placeholder(editor));
    return divide(GTK_ORIENTATION_VERTICAL,
                  (GtkWidget *[]){ex_toolbar_new(editor), middle, ex_status_bar_new(editor), NULL});
}
