/* A script's errors: of its syntax, of the last run, and those that the problems list has. */
#include "base/text.h"
#include "document/scripts.h"
#include "modes/findings.h"
#include "panels/code-view.h"
#include "panels/console.h"
#include "panels/panel.h"
#include "script/commands.h"
#include "script/prompt.h"

enum {
    PAUSE_MS = 350
};

#define ERRORS_KEY "ex-code-errors"
#define CAUSE_KEY "ex-cause"

static const struct {
    const char *category;
    const char *icon;
    GdkRGBA background;
} looks[] = {
    {"error", "dialog-error-symbolic", {0.88F, 0.11F, 0.14F, 0.2F}},
    {"warning", "dialog-warning-symbolic", {0.9F, 0.65F, 0.04F, 0.22F}},
};

typedef struct {
    ExPanel panel;
    const ExCodeView *code;
    GtkSourceView *view;
    GtkWidget *button;
    GtkLabel *label;
    guint timer;
    guint shown_line;
    char *failure; /* of a run, and its line */
    guint failure_line;
} Errors;

static void add_own_error(const Errors *self, const char *path, ExProblems *problems)
{
    const ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = ex_campaign_read_text(editor->campaign, path, &error);

    if (text && ex_path_is_of_commands(path))
        ex_value_free(ex_commands_list(editor->registry, path, text, &error));
    else if (text)
        ex_script_check_syntax(path, text, &error);
    if (!error)
        return;

    const char *cause = error->message;
    guint line = 1;
    g_free(ex_message_split(error->message, &line, &cause));
    ex_problems_add(problems, EX_SEVERITY_ERROR, path, line, "%s", cause);
}

static ExProblems *list_problems(const Errors *self, bool trusts_findings)
{
    const char *path = ex_code_view_get_path(self->code);
    const ExProblems *found = ex_findings_get_all(ex_editor_get_findings(self->panel.editor));
    ExProblems *problems = ex_problems_new();

    if (path && self->failure)
        ex_problems_add(problems, EX_SEVERITY_ERROR, path, self->failure_line, "%s", self->failure);
    else if (path)
        add_own_error(self, path, problems);
    if (!path || !found || !trusts_findings || problems->len > 0)
        return problems;
    for (guint i = 0; i < found->len; i++) {
        const ExProblem *problem = g_ptr_array_index(found, i);

        if (g_strcmp0(problem->file, path) == 0)
            ex_problems_add_copy(problems, problem);
    }
    return problems;
}

static void word(Errors *self, const ExProblems *problems)
{
    const ExProblem *error = ex_problems_find_error(problems, NULL);
    const ExProblem *first = error ? error : problems->len > 0 ? g_ptr_array_index(problems, 0) : NULL;
    g_autofree char *cause = first ? ex_text_to_sentence(first->cause) : NULL;
    g_autofree char *text = first ? g_strdup_printf(_("Line %u: %s"), MAX(first->line, 1), cause)
                                  : g_strdup(_("No errors found. Ctrl+Space completes a name."));

    self->shown_line = first ? MAX(first->line, 1) : 0;
    ex_label_set_text(self->label, text);
    ex_widget_set_accessible_name(self->button, text);
    g_object_set(self->button, "can-target", first != NULL, "focusable", first != NULL, NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->label), (const char *[]){error   ? "error"
                                                                         : first ? "warning"
                                                                                 : "dim-label",
                                                                         NULL});
}

static void show(Errors *self, bool trusts_findings)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    g_autoptr(ExProblems) problems = list_problems(self, trusts_findings);
    GtkTextIter start;
    GtkTextIter end;

    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(buffer), &start, &end, NULL);
    for (guint i = 0; i < problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(problems, i);

        gtk_text_buffer_get_iter_at_line(buffer, &start, (int)MAX(problem->line, 1) - 1);
        g_object_set_data_full(G_OBJECT(gtk_source_buffer_create_source_mark(
                                   GTK_SOURCE_BUFFER(buffer), NULL,
                                   looks[problem->severity != EX_SEVERITY_ERROR].category, &start)),
                               CAUSE_KEY, ex_text_to_sentence(problem->cause), g_free);
    }
    word(self, problems);
}

/* The problems list lags behind typing, and its lines would be those of an earlier text. */
static gboolean on_paused(gpointer data)
{
    Errors *self = data;

    self->timer = 0;
    show(self, ex_findings_are_current(ex_editor_get_findings(self->panel.editor)));
    return G_SOURCE_REMOVE;
}

static Errors *get_errors(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), ERRORS_KEY);
}

static void on_found(GtkWidget *widget)
{
    if (!get_errors(widget)->timer)
        on_paused(get_errors(widget));
}

void ex_code_errors_renew(GtkWidget *errors)
{
    Errors *self = get_errors(errors);

    g_clear_pointer(&self->failure, g_free);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(PAUSE_MS, on_paused, self);
}

void ex_code_errors_add_failure(GtkWidget *errors, guint line, const char *cause)
{
    Errors *self = get_errors(errors);

    g_free(self->failure);
    self->failure = g_strdup(cause);
    self->failure_line = line;
    show(self, false);
}

static char *on_tooltip(GtkSourceMarkAttributes *attributes, GObject *mark)
{
    return g_strdup(g_object_get_data(mark, CAUSE_KEY));
}

static void go_to_shown(Errors *self)
{
    ex_source_view_go_to_line(self->view, self->shown_line);
}

static void clear(ExPanel *panel)
{
    Errors *self = (Errors *)panel;

    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->failure);
}

GtkWidget *ex_code_errors_new(ExEditor *editor, const ExCodeView *code, GtkSourceView *view)
{
    GtkBox *bar =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes", (const char *[]){"code-bar", NULL}, NULL);
    Errors *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(bar), editor, .clear = clear});

    self->code = code;
    self->view = view;
    self->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->button =
        g_object_new(GTK_TYPE_BUTTON, "child", self->label, "has-frame", FALSE, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(go_to_shown), self);
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autoptr(GtkSourceMarkAttributes) attributes =
            g_object_new(GTK_SOURCE_TYPE_MARK_ATTRIBUTES, "icon-name", looks[i].icon, "background",
                         &looks[i].background, NULL);

        g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(on_tooltip), NULL);
        gtk_source_view_set_mark_attributes(view, looks[i].category, attributes,
                                            (int)(G_N_ELEMENTS(looks) - i));
    }
    gtk_box_append(bar, self->button);
    gtk_box_append(bar, ex_failure_buttons_new(editor));
    g_object_set_data(G_OBJECT(bar), ERRORS_KEY, self);
    g_signal_connect_object(ex_editor_get_findings(editor), "changed", G_CALLBACK(on_found), bar,
                            G_CONNECT_SWAPPED);
    show(self, false);
    return GTK_WIDGET(bar);
}
