#include "app/variables-window.h"

#include "app/side-window.h"
#include "document/variables.h"
#include "modes/inquiry.h"
#include "modes/requests.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "panels/use-list.h"
#include "panels/variable-entries.h"
#include "panels/variable-page.h"

enum {
    WIDTH = 760,
    HEIGHT = 520,
    LIST_WIDTH = 280
};

#define WINDOW_KEY "ex-variables-window"

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    char *current; /* an address */
    ExRoster *roster;
    ExVariablePage *form;
    ExUseList *uses;
    GtkLabel *title, *summary;
    GtkWidget *page, *welcome, *add, *delete;
} VariablesWindow;

static bool is_current(ExEditor *editor, guint index, gpointer data)
{
    const ExVariableEntry entry = ex_variable_entries_get(editor, index);
    g_autofree char *address = ex_address_of_variable(entry.chapter, entry.variable->id);

    return g_strcmp0(address, ((const VariablesWindow *)data)->current) == 0;
}

static void show_uses(VariablesWindow *self)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_auto(ExSubject) subject = {0};

    ex_subject_resolve(campaign, self->current, &subject, NULL);

    GArray *uses = ex_campaign_find_uses(campaign, &subject);
    g_autofree char *summary = ex_uses_summarise(uses);
    ex_label_set_text(self->summary, summary);
    gtk_widget_set_visible(ex_use_list_get_widget(self->uses), uses->len > 0);
    ex_use_list_show(self->uses, uses);
}

/* One that is gone gives way to the first. */
static void show_current(VariablesWindow *self)
{
    ExEditor *editor = self->panel.editor;
    const guint count = ex_variable_entries_count(editor, self);
    guint index = 0;

    while (index < count && !is_current(editor, index, self))
        index++;
    gtk_widget_set_visible(self->page, count > 0);
    gtk_widget_set_visible(self->welcome, count == 0);
    gtk_widget_set_sensitive(self->add, !editor->play);
    gtk_widget_set_sensitive(self->delete, !editor->play);
    if (count > 0) {
        const ExVariableEntry entry = ex_variable_entries_get(editor, index % count);

        g_free(self->current);
        self->current = ex_address_of_variable(entry.chapter, entry.variable->id);
        ex_label_set_text(self->title,
                          editor->play ? _("The list shows the values in play") : entry.variable->id);
        ex_variable_page_show(self->form, entry.chapter, entry.variable);
        show_uses(self);
    }
    ex_roster_refresh(self->roster);
}

static void pick(const char *chapter, const char *id, gpointer data)
{
    VariablesWindow *self = data;

    g_free(self->current);
    self->current = ex_address_of_variable(chapter, id);
    show_current(self);
}

static void select_variable(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    ex_form_commit_typing(((VariablesWindow *)data)->window);

    const ExVariableEntry entry = ex_variable_entries_get(editor, *indexes);
    pick(entry.chapter, entry.variable->id, data);
}

static const ExRosterClass roster_class = {
    N_("List of Variables"),
    N_("Search the Variables"),
    N_("None yet"),
    .count = ex_variable_entries_count,
    .fill = ex_variable_entries_fill,
    .is_selected = is_current,
    .select = select_variable,
    .toggle = ex_variable_entries_watch,
    .toggle_name = N_("Watch in Play Tests: %s"),
    .toggle_icon = "view-pin-symbolic",
    .toggle_style = "pin",
};

static void on_inquiry_changed(GObject *widget)
{
    ex_roster_refresh(g_object_get_data(widget, WINDOW_KEY));
}

/* A variable for a character can start as whoever is selected. */
static void offer_selection(const VariablesWindow *self)
{
    ExLocation location;

    if (self->current && ex_address_resolve(self->panel.editor->campaign, self->current, &location, NULL) &&
        location.file->record == &ex_mission_record &&
        ((const ExVariable *)location.data)->kind == EX_VARIABLE_CHARACTER)
        ex_variable_page_show(self->form, self->panel.editor->chapter, location.data);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    VariablesWindow *self = (VariablesWindow *)panel;

    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER | EX_CHANGED_PLAYING))
        show_current(self);
    else if (changes & EX_CHANGED_SELECTION)
        offer_selection(self);
}

static void add_variable(VariablesWindow *self)
{
    ExEditor *editor = self->panel.editor;
    const char *chapter = ex_editor_get_mission(editor) ? editor->chapter : NULL;
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(self->window);
    ex_editor_settle(editor);

    g_autofree char *id = ex_edit_add_variable(editor->document, chapter, NULL, EX_VARIABLE_INTEGER, &error);
    ex_editor_report(editor, error);
    if (!id)
        return;
    ex_roster_set_search(self->roster, "");
    pick(chapter, id, self);
    gtk_window_set_focus(self->window, NULL);
    gtk_widget_child_focus(ex_variable_page_get_widget(self->form), GTK_DIR_TAB_FORWARD);
}

static void delete_variable(VariablesWindow *self)
{
    ex_form_commit_typing(self->window);
    ex_editor_delete(self->panel.editor, self->current);
}

static GtkWidget *make_page(VariablesWindow *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                                  "hexpand", TRUE, NULL);
    GtkBox *heading = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);

    self->title =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, NULL);
    self->delete = gtk_button_new_with_mnemonic(_("De_lete"));
    self->form = ex_variable_page_new(self->panel.editor, pick, self);
    self->uses = ex_use_list_new(self->panel.editor);
    g_signal_connect_swapped(self->delete, "clicked", G_CALLBACK(delete_variable), self);
    gtk_widget_add_css_class(GTK_WIDGET(self->title), "title-4");
    gtk_widget_add_css_class(GTK_WIDGET(self->summary), "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(column), "section");
    gtk_box_append(heading, GTK_WIDGET(self->title));
    gtk_box_append(heading, self->delete);
    gtk_box_append(column, g_object_new(ADW_TYPE_BIN, "child", heading, NULL));
    gtk_box_append(column, ex_variable_page_get_widget(self->form));
    gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(column, GTK_WIDGET(self->summary));
    gtk_box_append(column, ex_use_list_get_widget(self->uses));
    return GTK_WIDGET(column);
}

static void clear(ExPanel *panel)
{
    g_free(((VariablesWindow *)panel)->current);
}

static VariablesWindow *variables_window_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                   "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
    VariablesWindow *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});

    self->roster = ex_roster_new(editor, &roster_class, self);
    g_object_set_data(G_OBJECT(whole), WINDOW_KEY, self->roster);
    g_signal_connect_object(ex_editor_get_inquiry(editor), "changed", G_CALLBACK(on_inquiry_changed), whole,
                            G_CONNECT_SWAPPED);
    self->page = make_page(self);
    self->welcome =
        g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No Variables Yet"), "description",
                     _("A variable remembers something for triggers, cutscenes and scripts, such as a "
                       "count or an answer. Add one to begin."),
                     "hexpand", TRUE, NULL);
    self->add = gtk_button_new_with_mnemonic(_("_Add Variable"));
    gtk_widget_set_tooltip_text(self->add, _("Add one to this mission (Ctrl+N)"));
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(add_variable), self);
    gtk_widget_add_css_class(list, "section");
    gtk_box_append(GTK_BOX(list), ex_roster_get_widget(self->roster));
    gtk_box_append(GTK_BOX(list), self->add);
    gtk_box_append(GTK_BOX(whole), list);
    gtk_box_append(GTK_BOX(whole), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(whole), self->page);
    gtk_box_append(GTK_BOX(whole), self->welcome);
    self->window = ex_side_window_new(main_window, editor, _("Variables"), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    ex_side_window_bind(self->add, "<Control>n");
    ex_side_window_close_on_escape(self->window);
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    return self;
}

void ex_variables_window_present(GtkWindow *main_window, ExEditor *editor, const char *address)
{
    VariablesWindow *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);
    ExLocation location;

    if (!self)
        self = variables_window_new(main_window, editor);
    if (address && ex_address_resolve(editor->campaign, address, &location, NULL))
        pick(location.file->record == &ex_mission_record ? editor->chapter : NULL,
             ((const ExVariable *)location.data)->id, self);
    gtk_window_present(self->window);
}
