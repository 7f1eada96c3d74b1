#include "app/export-report.h"

#include "app/path-row.h"
#include "app/side-window.h"
#include "base/program.h"
#include "panels/problem-list.h"
#include "panels/problem-places.h"
#include "player/toolkit.h"
#include "publish/site-folder.h"

enum {
    MOST_ROWS = 50,
    SHORTEST_LIST = 100,
    TALLEST_LIST = 190
};

#define PROBLEMS_KEY "ex-problems"

/* With the Problems panel open, the next one is at hand when this one is mended. */
static void on_row_activated(GtkListBox *list, GtkListBoxRow *row, ExEditor *editor)
{
    g_autoptr(ExProblems) shown = g_ptr_array_ref(g_object_get_data(G_OBJECT(list), PROBLEMS_KEY));
    const ExProblem *problem = g_ptr_array_index(shown, gtk_list_box_row_get_index(row));
    ExFindings *findings = ex_editor_get_findings(editor);
    ExFindingsView view = ex_findings_get_view(findings);

    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(list))));
    view.is_open = true;
    ex_findings_set_view(findings, view);
    ex_problem_go_to(editor, problem);
}

static GtkWidget *make_row(const ExCampaign *campaign, const ExProblem *problem)
{
    g_autofree char *cause = ex_problem_describe_cause(campaign, problem);
    g_autofree char *place = ex_problem_describe_place(campaign, problem);
    g_autofree char *title = g_markup_escape_text(cause, -1);
    g_autofree char *subtitle = g_markup_escape_text(place, -1);
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "activatable", TRUE, NULL);
    GtkWidget *icon = gtk_image_new_from_icon_name(ex_severity_get_icon(problem->severity));

    gtk_widget_add_css_class(icon, ex_severity_get_style(problem->severity));
    ex_widget_set_accessible_name(GTK_WIDGET(row), cause);
    adw_action_row_add_prefix(row, icon);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    return GTK_WIDGET(row);
}

/* NULL if there is none of that severity. */
static GtkWidget *make_list(ExEditor *editor, const ExProblems *problems, ExSeverity severity)
{
    g_autoptr(ExProblems) shown = ex_problems_new();

    for (guint i = 0; i < problems->len && shown->len < MOST_ROWS; i++) {
        if (((const ExProblem *)g_ptr_array_index(problems, i))->severity == severity)
            ex_problems_add_copy(shown, g_ptr_array_index(problems, i));
    }
    if (shown->len == 0)
        return NULL;

    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                   GTK_ALIGN_START, NULL);
    for (guint i = 0; i < shown->len; i++)
        gtk_list_box_append(GTK_LIST_BOX(list), make_row(editor->campaign, g_ptr_array_index(shown, i)));
    ex_widget_set_accessible_name(list, _("List of problems"));
    g_object_set_data_full(G_OBJECT(list), PROBLEMS_KEY, g_steal_pointer(&shown),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect_object(list, "row-activated", G_CALLBACK(on_row_activated), editor, 0);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "has-frame", TRUE, "propagate-natural-height", TRUE, "min-content-height",
                        SHORTEST_LIST, "max-content-height", TALLEST_LIST, NULL);
}

GtkWidget *ex_export_errors_new(ExEditor *editor, const ExProblems *problems)
{
    return make_list(editor, problems, EX_SEVERITY_ERROR);
}

typedef struct {
    ExPrompt prompt;
    char *package;
    char *page; /* a URI, or NULL */
} Report;

static void report_free(gpointer data)
{
    g_free(((Report *)data)->package);
    g_free(((Report *)data)->page);
    g_free(data);
}

static void play(const Report *self)
{
    g_autofree char *player = ex_program_find_sibling("exodus-player");
    g_autoptr(GError) error = NULL;

    g_spawn_async(NULL, (char *[]){player, self->package, NULL}, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                  &error);
    ex_prompt_conclude(&self->prompt, error);
}

static void show_page(const Report *self)
{
    gtk_show_uri(self->prompt.window, self->page, GDK_CURRENT_TIME);
}

static AdwActionRow *add_row(GtkWidget *rows, const char *title, const char *path)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);

    ex_path_row_show(row, path);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(rows), GTK_WIDGET(row));
    return row;
}

static void add_page(Report *self, GtkWidget *rows, const char *site)
{
    g_autofree char *path = g_build_filename(site, EX_SITE_PAGE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Show in a _Browser"), "use-underline", TRUE,
                                     "valign", GTK_ALIGN_CENTER, NULL);

    self->page = g_filename_to_uri(path, NULL, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_page), self);
    adw_action_row_add_suffix(add_row(rows, _("Web page"), path), button);
}

void ex_export_report_present(GtkWindow *parent, ExEditor *editor, const ExDestination *destination,
                              const ExProblems *problems)
{
    GtkWidget *rows = adw_preferences_group_new();
    GtkWidget *warnings = make_list(editor, problems, EX_SEVERITY_WARNING);
    Report *self = g_new(Report, 1);

    *self = (Report){ex_prompt_new(parent, editor, _("Exported"), _("Open in the _Player")),
                     g_strdup(destination->package)};
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-report", self, report_free);
    gtk_window_set_default_size(self->prompt.window, EX_PATH_DIALOG_WIDTH, -1);
    gtk_button_set_label(GTK_BUTTON(self->prompt.cancel), _("_Close"));
    gtk_box_append(self->prompt.content, rows);
    add_row(rows, _("Package"), destination->package);
    if (destination->site)
        add_page(self, rows, destination->site);
    if (warnings) {
        gtk_widget_add_css_class(ex_prompt_add_text(&self->prompt, _("Warnings")), "heading");
        gtk_box_append(self->prompt.content, warnings);
    }
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(play), self);
    gtk_window_present(self->prompt.window);
    gtk_widget_grab_focus(self->prompt.cancel);
}
