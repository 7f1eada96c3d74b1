/* The settings that the current tool uses. */
#include "panels/form.h"
#include "panels/panel.h"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkLabel *hint; /* for a tool without settings */
    ExForm *form;
    GtkLabel *report;
} ToolOptions;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer editor)
{
    ex_editor_set_option(editor, field->key, value);
}

static void show_report(ToolOptions *self)
{
    ExEditor *editor = self->panel.editor;
    const ExTool *tool = editor->current->tool;
    g_autofree char *report = tool->report && editor->terrain && !editor->play ? tool->report(editor) : NULL;

    ex_label_set_text(self->report, report);
    gtk_widget_set_visible(GTK_WIDGET(self->report), report != NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ToolOptions *self = (ToolOptions *)panel;
    const ExModeState *current = panel->editor->current;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    show_report(self);
    ex_form_set_main_choice(self->form, current->choice);
    if (!(changes & (EX_CHANGED_TOOL | EX_CHANGED_OPTIONS | EX_CHANGED_TYPES)))
        return;
    ex_label_set_text(self->heading, _(current->tool->label));
    ex_label_set_text(self->hint, _(current->tool->hint));
    gtk_widget_set_visible(GTK_WIDGET(self->hint), *current->tool->options == '\0');
    ex_form_show(self->form, current->mode->options, current->options, current->tool->options);
    ex_form_disable_only(self->form,
                         current->tool->find_overruled ? current->tool->find_overruled(panel->editor) : NULL);
}

GtkWidget *ex_tool_options_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    ToolOptions *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});

    self->heading = heading;
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    self->hint = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 20, NULL);
    /* It has room for two lines, so that the list below holds still while it changes. */
    self->report = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, "wrap", TRUE,
                                "max-width-chars", 20, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->report), "report");
    gtk_widget_add_css_class(GTK_WIDGET(self->hint), "dim-label");
    gtk_box_append(GTK_BOX(self->panel.widget), GTK_WIDGET(self->hint));
    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(self->panel.widget), GTK_WIDGET(self->report));
    return ex_panel_start(&self->panel);
}
