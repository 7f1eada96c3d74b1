/* The Problems panel, and the count in the status bar that opens it. */
#include "panels/panel.h"
#include "panels/problem-list.h"

enum {
    LEAST_HEIGHT = 170
};

typedef struct {
    ExPanel panel;
    GtkToggleButton *severities[EX_N_SEVERITIES];
    GtkCheckButton *this_chapter;
    GtkWidget *list;
    GtkWidget *scroller;
    GtkLabel *empty;
} Problems;

static char *count_severity(ExSeverity severity, guint count)
{
    if (severity == EX_SEVERITY_ERROR)
        return g_strdup_printf(ngettext("%'u Error", "%'u Errors", count), count);
    if (severity == EX_SEVERITY_WARNING)
        return g_strdup_printf(ngettext("%'u Warning", "%'u Warnings", count), count);
    return g_strdup_printf(ngettext("%'u Note", "%'u Notes", count), count);
}

static const char *explain_emptiness(const ExProblems *all)
{
    if (!all)
        return _("Checking…");
    return all->len > 0 ? _("The filters above hide all the problems.")
                        : _("No problems. Any that your edits make will be listed here.");
}

static void show_findings(Problems *self, ExFindings *findings)
{
    const ExFindingsView view = ex_findings_get_view(findings);
    const bool is_empty = ex_findings_get_shown(findings)->len == 0;
    const bool opens = view.is_open && !gtk_widget_get_visible(self->panel.widget);
    const bool had_focus = gtk_widget_get_focus_child(self->panel.widget) != NULL;

    self->panel.updating = true;
    for (ExSeverity severity = 0; severity <= EX_SEVERITY_NOTE; severity++) {
        g_autofree char *label = count_severity(severity, ex_findings_count(findings, severity));

        g_object_set(gtk_button_get_child(GTK_BUTTON(self->severities[severity])), "label", label, NULL);
        gtk_toggle_button_set_active(self->severities[severity], !view.hides[severity]);
    }
    gtk_check_button_set_active(self->this_chapter, view.only_this_chapter);
    ex_label_set_text(self->empty, explain_emptiness(ex_findings_get_all(findings)));
    gtk_widget_set_visible(GTK_WIDGET(self->empty), is_empty);
    gtk_widget_set_visible(self->scroller, !is_empty);
    gtk_widget_set_visible(self->panel.widget, view.is_open);
    self->panel.updating = false;
    if (opens && !is_empty)
        gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD);
    else if (!view.is_open && had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static void on_filter_changed(Problems *self)
{
    ExFindings *findings = ex_editor_get_findings(self->panel.editor);
    ExFindingsView view = ex_findings_get_view(findings);

    if (self->panel.updating)
        return;
    for (int severity = 0; severity < EX_N_SEVERITIES; severity++)
        view.hides[severity] = !gtk_toggle_button_get_active(self->severities[severity]);
    view.only_this_chapter = gtk_check_button_get_active(self->this_chapter);
    ex_findings_set_view(findings, view);
}

static GtkWidget *make_header(Problems *self)
{
    static const char *const names[] = {[EX_SEVERITY_ERROR] = N_("Show Errors"),
                                        [EX_SEVERITY_WARNING] = N_("Show Warnings"),
                                        [EX_SEVERITY_NOTE] = N_("Show Notes")};
    GtkBox *header = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
    GtkWidget *close = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                                    "action-name", "win.problems", NULL);

    for (ExSeverity severity = 0; severity <= EX_SEVERITY_NOTE; severity++) {
        GtkWidget *content =
            g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", ex_severity_get_icon(severity), NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, NULL);

        self->severities[severity] = GTK_TOGGLE_BUTTON(button);
        ex_widget_set_label(button, _(names[severity]));
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_filter_changed), self);
        gtk_box_append(header, button);
    }
    self->this_chapter = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("This chapter"), "hexpand", TRUE,
                                      "halign", GTK_ALIGN_START, NULL);
    ex_widget_set_label(GTK_WIDGET(self->this_chapter), _("Only This Chapter’s Problems"));
    g_signal_connect_swapped(self->this_chapter, "toggled", G_CALLBACK(on_filter_changed), self);
    ex_widget_set_label(close, _("Close Problems"));
    gtk_box_append(header, GTK_WIDGET(self->this_chapter));
    gtk_box_append(header, close);
    gtk_widget_add_css_class(GTK_WIDGET(header), "problem-filters");
    return GTK_WIDGET(header);
}

static void stop_following(ExPanel *panel)
{
    g_signal_handlers_disconnect_by_data(ex_editor_get_findings(panel->editor), panel);
}

GtkWidget *ex_problems_panel_new(ExEditor *editor)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request",
                               LEAST_HEIGHT, "visible", FALSE, NULL);
    Problems *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(box), editor, .clear = stop_following});
    ExFindings *findings = ex_editor_get_findings(editor);

    self->list = ex_problem_list_new(editor);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    self->empty = g_object_new(GTK_TYPE_LABEL, "vexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->empty), "dim-label");
    gtk_box_append(box, make_header(self));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, self->scroller);
    gtk_box_append(box, GTK_WIDGET(self->empty));
    g_signal_connect_swapped(findings, "changed", G_CALLBACK(show_findings), self);
    show_findings(self, findings);
    return GTK_WIDGET(box);
}

/* Notes alone raise no alarm. */
static void summarise(AdwButtonContent *summary, ExFindings *findings)
{
    const guint errors = ex_findings_count(findings, EX_SEVERITY_ERROR);
    const guint serious = errors + ex_findings_count(findings, EX_SEVERITY_WARNING);
    const guint notes = ex_findings_count(findings, EX_SEVERITY_NOTE);
    const ExSeverity worst = errors > 0    ? EX_SEVERITY_ERROR
                             : serious > 0 ? EX_SEVERITY_WARNING
                                           : EX_SEVERITY_NOTE;
    g_autofree char *label = serious > 0
                                 ? g_strdup_printf(ngettext("%'u Problem", "%'u Problems", serious), serious)
                             : notes > 0 ? count_severity(EX_SEVERITY_NOTE, notes)
                                         : g_strdup(_("No Problems"));

    g_object_set(summary, "label", ex_findings_get_all(findings) ? label : _("Checking…"), "icon-name",
                 serious + notes > 0 ? ex_severity_get_icon(worst) : "object-select-symbolic", NULL);
    gtk_widget_set_css_classes(
        GTK_WIDGET(summary),
        (const char *[]){serious > 0 ? ex_severity_get_style(worst) : "dim-label", NULL});
}

GtkWidget *ex_problems_button_new(ExEditor *editor)
{
    AdwButtonContent *summary = g_object_new(ADW_TYPE_BUTTON_CONTENT, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", summary, "has-frame", FALSE, "focus-on-click",
                                     FALSE, "action-name", "win.problems", NULL);
    ExFindings *findings = ex_editor_get_findings(editor);

    ex_widget_set_label(button, _("Show or Hide Problems"));
    g_signal_connect_object(findings, "changed", G_CALLBACK(summarise), summary, G_CONNECT_SWAPPED);
    summarise(summary, findings);
    return button;
}
