/* A button that appears when the campaign has problems, and lists them as `exodus check` does. */
#include "check/check.h"
#include "panels/panel.h"

/* Checking waits for a pause in the work. */
enum {
    CHECK_DELAY_MS = 600,
    MOST_ROWS = 200
};

typedef struct {
    ExPanel panel;
    AdwButtonContent *summary;
    GtkWidget *rows;
    guint timer;
} ProblemsButton;

/* Notes alone raise no alarm. */
static void summarise(ProblemsButton *self, const ExProblems *problems)
{
    guint serious = 0;

    for (guint i = 0; i < problems->len; i++)
        serious += ((const ExProblem *)g_ptr_array_index(problems, i))->severity != EX_SEVERITY_NOTE;

    g_autofree char *summary =
        serious > 0 ? g_strdup_printf(ngettext("%u Problem", "%u Problems", serious), serious)
                    : g_strdup_printf(ngettext("%u Note", "%u Notes", problems->len), problems->len);
    g_object_set(self->summary, "label", summary, "icon-name",
                 serious > 0 ? "dialog-warning-symbolic" : "dialog-information-symbolic", NULL);
    (serious > 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->summary),
                                                                           "warning");
}

static gboolean check(gpointer data)
{
    ProblemsButton *self = data;
    g_autoptr(ExProblems) problems = ex_check_campaign(self->panel.editor->campaign);

    self->timer = 0;
    summarise(self, problems);
    gtk_widget_set_visible(self->panel.widget, problems->len > 0);
    ex_widget_remove_children(self->rows);
    for (guint i = 0; i < MIN(problems->len, MOST_ROWS); i++) {
        g_autofree char *line = ex_problem_format(g_ptr_array_index(problems, i));

        gtk_box_append(GTK_BOX(self->rows),
                       g_object_new(GTK_TYPE_LABEL, "label", line, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 70, NULL));
    }
    return G_SOURCE_REMOVE;
}

static void clear(ExPanel *panel)
{
    g_clear_handle_id(&((ProblemsButton *)panel)->timer, g_source_remove);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const bool is_interrupted = ((ProblemsButton *)panel)->timer && changes & EX_CHANGED_WORLD;

    if (!(changes & EX_CHANGED_CONTENT) && !is_interrupted)
        return;
    clear(panel);
    ((ProblemsButton *)panel)->timer = g_timeout_add(CHECK_DELAY_MS, check, panel);
}

GtkWidget *ex_problems_button_new(ExEditor *editor)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "has-frame", FALSE,
                                     "visible", FALSE, NULL);
    ProblemsButton *self = ex_panel_new(sizeof *self, (ExPanel){button, editor, update, clear});

    self->summary = g_object_new(ADW_TYPE_BUTTON_CONTENT, NULL);
    self->rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(self->rows, "section");
    ex_widget_set_label(button, _("Show Problems"));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, "max-content-height",
                     360, "min-content-width", 480, NULL);
    g_object_set(button, "child", self->summary, "popover",
                 g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
    return ex_panel_start(&self->panel);
}
