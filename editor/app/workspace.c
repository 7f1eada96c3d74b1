#include "app/workspace.h"

#include "app/overlay-actions.h"
#include "app/pane.h"
#include "modes/fallbacks.h"
#include "modes/play-from.h"
#include "modes/play-overlays.h"
#include "panels/console.h"
#include "panels/fold.h"
#include "panels/inquiry.h"
#include "panels/patches.h"
#include "panels/play-legend.h"
#include "panels/test-banner.h"
#include "panels/transport.h"
#include "panels/triggers.h"

enum {
    LEFT_WIDTH = 260,
    RIGHT_WIDTH = 304,
    LEAST_VIEW_SIZE = 200
};

#define LAYERS_KEY "ex-layers"

static const char *const sidebar_keys[] = {[EX_LEFT_SIDEBAR] = "ex-left", [EX_RIGHT_SIDEBAR] = "ex-right"};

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

/* It scrolls when its sections need more height than it has. */
static GtkWidget *make_scrolling(GtkWidget *sections)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", sections, "vscroll-policy",
                                       GTK_SCROLL_NATURAL, "scroll-to-focus", TRUE, NULL);

    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "vexpand", TRUE, NULL);
}

static GtkWidget *make_left_sidebar(ExEditor *editor, ExLayout *layout)
{
    GtkWidget *sidebar = make_scrolling(
        divide(GTK_ORIENTATION_VERTICAL,
               (GtkWidget *[]){ex_fold_section(ex_chapters_new(editor), layout, "chapters"),
                               ex_lapse_list_new(editor),
                               ex_fold_section(ex_live_triggers_new(editor), layout, "live-triggers"),
                               ex_fold_section(ex_watches_new(editor), layout, "watches"),
                               ex_fold_section(ex_tool_options_new(editor), layout, "options"),
                               ex_fold_section(ex_palette_new(editor), layout, "palette"),
                               ex_mode_panels_new(editor, EX_LEFT_SIDEBAR, layout), NULL}));

    gtk_widget_set_size_request(sidebar, LEFT_WIDTH, -1);
    return sidebar;
}

static GtkWidget *make_right_sidebar(ExEditor *editor, ExLayout *layout)
{
    GtkWidget *minimap = ex_panel_make_section(_("Minimap"), NULL);
    GtkWidget *inspectors = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_box_append(GTK_BOX(minimap), ex_minimap_new(editor));
    gtk_box_append(GTK_BOX(inspectors), ex_fold_section(ex_play_legend_new(editor), layout, "legend"));
    gtk_box_append(GTK_BOX(inspectors), ex_live_inspector_new(editor));
    gtk_box_append(GTK_BOX(inspectors), ex_mode_panels_new(editor, EX_RIGHT_SIDEBAR, layout));
    gtk_box_append(GTK_BOX(inspectors), ex_selection_inspector_new(editor));
    gtk_box_append(GTK_BOX(inspectors), ex_thing_inspector_new(editor));
    gtk_box_append(GTK_BOX(inspectors), ex_trigger_links_new(editor));
    gtk_box_append(GTK_BOX(inspectors), ex_inspector_new(editor));

    GtkWidget *sidebar =
        divide(GTK_ORIENTATION_VERTICAL, (GtkWidget *[]){ex_fold_section(minimap, layout, "minimap"),
                                                         make_scrolling(inspectors), NULL});
    gtk_widget_set_size_request(sidebar, RIGHT_WIDTH, -1);
    return sidebar;
}

static GtkWidget *make_banners(ExEditor *editor)
{
    GtkBox *banners = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);

    gtk_box_append(banners, ex_test_banner_new(editor));
    gtk_box_append(banners, ex_patch_banner_new(editor));
    return GTK_WIDGET(banners);
}

/* The view with its tools, over a panel that shows and hides itself. */
static GtkWidget *make_middle(ExEditor *editor, ExLayout *layout)
{
    GtkWidget *under_view = ex_problems_panel_new(editor);
    GtkWidget *view_and_transport =
        divide(GTK_ORIENTATION_VERTICAL,
               (GtkWidget *[]){GTK_WIDGET(editor->view), ex_transport_bar_new(editor, layout), NULL});
    GtkWidget *tools_and_view = divide(GTK_ORIENTATION_HORIZONTAL,
                                       (GtkWidget *[]){ex_tool_strip_new(editor), view_and_transport, NULL});

    ex_view_add_overlay(editor->view, make_placeholder(editor));
    ex_view_add_overlay(editor->view, make_banners(editor));
    gtk_widget_set_size_request(tools_and_view, LEAST_VIEW_SIZE, LEAST_VIEW_SIZE);

    GtkWidget *above_console =
        ex_pane_attach(under_view, GTK_POS_BOTTOM,
                       ex_pane_attach(ex_mode_panels_new(editor, EX_UNDER_VIEW, layout), GTK_POS_BOTTOM,
                                      tools_and_view, layout, "story-height"),
                       layout, "problems-height");
    return ex_pane_attach(ex_console_panel_new(editor), GTK_POS_BOTTOM, above_console, layout,
                          "console-height");
}

GtkWidget *ex_workspace_new(ExEditor *editor, ExLayout *layout)
{
    ex_fallbacks_start(editor);
    ex_play_from_start(editor);
    ex_play_overlays_start(editor);

    GtkWidget *toolbar = ex_toolbar_new(editor);
    GtkWidget *layers = ex_layers_button_new(editor);
    GtkWidget *left = make_left_sidebar(editor, layout);
    GtkWidget *right = make_right_sidebar(editor, layout);
    GtkWidget *with_right =
        ex_pane_attach(right, GTK_POS_RIGHT, make_middle(editor, layout), layout, "right-width");
    GtkWidget *with_both = ex_pane_attach(left, GTK_POS_LEFT, with_right, layout, "left-width");
    GtkWidget *workspace = divide(GTK_ORIENTATION_VERTICAL,
                                  (GtkWidget *[]){toolbar, with_both, ex_status_bar_new(editor), NULL});

    gtk_box_append(GTK_BOX(toolbar), ex_overlays_button_new(editor));
    gtk_box_append(GTK_BOX(toolbar), layers);
    g_object_set_data(G_OBJECT(workspace), LAYERS_KEY, layers);
    g_object_set_data(G_OBJECT(workspace), sidebar_keys[EX_LEFT_SIDEBAR], left);
    g_object_set_data(G_OBJECT(workspace), sidebar_keys[EX_RIGHT_SIDEBAR], right);
    return workspace;
}

void ex_workspace_show_sidebar(GtkWidget *workspace, ExSidebar side, bool shown)
{
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(workspace), sidebar_keys[side]), shown);
}

void ex_workspace_show_layers(GtkWidget *workspace)
{
    gtk_menu_button_popup(g_object_get_data(G_OBJECT(workspace), LAYERS_KEY));
}
