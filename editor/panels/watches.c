/* The variables that are watched in a play test, with their values and their last changes. */
#include "panels/inquiry.h"
#include "panels/variable-entries.h"
#include "player/play-transport.h"
#include "trace/telling.h"
#include "trace/trace.h"

enum {
    /* A change is marked for so long. */
    FRESH_TICKS = 2 * EX_TICKS_A_SECOND
};

typedef struct {
    ExPanel panel;
    ExRoster *roster;
    GtkListBox *list;
    GtkWidget *hint;
} Watches;

/* It lives as long as its widget. */
typedef struct {
    ExEditor *editor;
    guint index; /* among the variables */
    GtkLabel *name, *value, *change;
    GtkToggleButton *stop;
    GtkWidget *remove;
} Row;

#define ROW_KEY "ex-watch"

/* NULL if it still has its first value, or if another of that name hides it. */
static const ExNote *find_change(ExEditor *editor, ExVariableEntry entry)
{
    const bool is_hidden = ex_variable_find(editor->campaign, ex_editor_get_mission(editor),
                                            entry.variable->id, NULL) != entry.variable;

    return is_hidden ? NULL
                     : ex_trace_recall(ex_play_get_world(editor->play), EX_NOTE_CHANGED, entry.variable->id);
}

static bool is_current(const Row *row)
{
    return row->editor->play && row->index < ex_variable_entries_count(row->editor, NULL);
}

static void on_stop_clicked(const Row *row)
{
    g_autofree char *address =
        is_current(row) ? ex_variable_entry_dup_address(ex_variable_entries_get(row->editor, row->index))
                        : NULL;

    if (address)
        ex_inquiry_set_flags(ex_editor_get_inquiry(row->editor), address, EX_FLAG_BREAKS,
                             gtk_toggle_button_get_active(row->stop));
}

static void on_remove_clicked(const Row *row)
{
    if (is_current(row))
        ex_variable_entries_watch(row->editor, row->index, false, NULL);
}

static void on_activated(GtkListBox *list, GObject *widget)
{
    const Row *row = g_object_get_data(widget, ROW_KEY);
    const ExNote *change =
        is_current(row) ? find_change(row->editor, ex_variable_entries_get(row->editor, row->index)) : NULL;

    if (change && change->tick <= ex_play_get_world(row->editor->play)->tick)
        ex_play_seek(row->editor->play, change->tick);
}

static GtkLabel *make_label(float xalign, const char *const *classes)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", xalign, "ellipsize", PANGO_ELLIPSIZE_END,
                        "single-line-mode", TRUE, "max-width-chars", 14, "css-classes", classes, NULL);
}

static gpointer make_button(GType type, const char *icon, GCallback clicked, Row *row)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE,
                                     "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(button, "row-toggle");
    g_signal_connect_swapped(button, "clicked", clicked, row);
    return button;
}

static GtkListBoxRow *add_row(const Watches *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 2, NULL);
    GtkWidget *widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "focus-on-click", FALSE, NULL);
    Row *row = g_new0(Row, 1);

    row->editor = self->panel.editor;
    row->name = make_label(0, (const char *[]){NULL});
    row->value = make_label(1, (const char *[]){"value", "numeric", NULL});
    row->change = make_label(0, (const char *[]){"caption", "detail", NULL});
    row->stop = make_button(GTK_TYPE_TOGGLE_BUTTON, "ex-break-symbolic", G_CALLBACK(on_stop_clicked), row);
    row->remove = make_button(GTK_TYPE_BUTTON, "window-close-symbolic", G_CALLBACK(on_remove_clicked), row);
    gtk_widget_add_css_class(GTK_WIDGET(row->stop), "break");
    gtk_widget_set_hexpand(GTK_WIDGET(row->name), TRUE);
    gtk_grid_attach(grid, GTK_WIDGET(row->name), 0, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(row->value), 1, 0, 1, 1);
    gtk_grid_attach(grid, row->remove, 2, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(row->stop), 3, 0, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(row->change), 0, 1, 4, 1);
    g_object_set_data_full(G_OBJECT(widget), ROW_KEY, row, g_free);
    gtk_list_box_append(self->list, widget);
    return GTK_LIST_BOX_ROW(widget);
}

static void fill_row(GtkWidget *widget, guint index, const char *address)
{
    Row *row = g_object_get_data(G_OBJECT(widget), ROW_KEY);
    const ExSession *session = ex_play_get_session(row->editor->play);
    const ExVariableEntry entry = ex_variable_entries_get(row->editor, index);
    const ExNote *note = find_change(row->editor, entry);
    g_autofree char *value = ex_variable_entry_describe_value(row->editor, entry);
    g_autofree char *author = note ? ex_tell_author(session, note->author) : NULL;
    /* Translators: when a variable last changed, and who changed it, as in “By the player”. */
    g_autofree char *change = note ? g_strdup_printf(_("Tick %'u · %s"), note->tick, author) : NULL;
    g_autofree char *stop = g_strdup_printf(_("Pause When %s Changes"), entry.variable->id);
    g_autofree char *remove = g_strdup_printf(_("Stop Watching %s"), entry.variable->id);

    row->index = index;
    if (!g_str_equal(gtk_label_get_text(row->name), entry.variable->id)) {
        gtk_label_set_text(row->name, entry.variable->id);
        ex_widget_set_accessible_name(widget, entry.variable->id);
        ex_widget_set_label(GTK_WIDGET(row->stop), stop);
        ex_widget_set_label(row->remove, remove);
    }
    ex_label_set_text(row->value, value ? value : "–");
    ex_label_set_text(row->change, change ? change : _("Has not changed"));
    gtk_widget_set_tooltip_text(widget, change);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(widget), note != NULL);
    gtk_toggle_button_set_active(
        row->stop, ex_inquiry_has_flag(ex_editor_get_inquiry(row->editor), address, EX_FLAG_BREAKS));
    (note && note->tick + FRESH_TICKS > session->world->tick
         ? gtk_widget_add_css_class
         : gtk_widget_remove_css_class)(widget, "changed");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Watches *self = (Watches *)panel;
    GtkListBoxRow *row = NULL;
    int count = 0;

    for (guint i = 0; i < ex_variable_entries_count(panel->editor, NULL); i++) {
        g_autofree char *address = ex_variable_entry_dup_address(ex_variable_entries_get(panel->editor, i));

        if (!ex_inquiry_has_flag(ex_editor_get_inquiry(panel->editor), address, EX_FLAG_WATCHED))
            continue;
        row = gtk_list_box_get_row_at_index(self->list, count++);
        fill_row(GTK_WIDGET(row ? row : add_row(self)), i, address);
    }
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        gtk_widget_set_visible(GTK_WIDGET(row), i < count);
    gtk_widget_set_visible(GTK_WIDGET(self->list), count > 0);
    gtk_widget_set_visible(self->hint, count == 0);
    ex_roster_refresh(self->roster);
}

static bool is_wanted(const ExInquiry *inquiry)
{
    return inquiry->editor->play && ex_variable_entries_count(inquiry->editor, NULL) > 0;
}

static void watch(ExEditor *editor, guint index, gpointer data)
{
    const Watches *self = data;

    ex_variable_entries_watch(editor, index, true, NULL);
    gtk_popover_popdown(
        GTK_POPOVER(gtk_widget_get_ancestor(ex_roster_get_widget(self->roster), GTK_TYPE_POPOVER)));
}

GtkWidget *ex_watches_new(ExEditor *editor)
{
    static const ExRosterClass class = {
        N_("Variables to Watch"),           N_("Search the Variables"),       N_("None yet"),
        .count = ex_variable_entries_count, .fill = ex_variable_entries_fill, .activate = watch};
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Watched Variables"), &heading);
    Watches *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    self->roster = ex_roster_new(editor, &class, self);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    self->hint = g_object_new(GTK_TYPE_LABEL, "label", _("Add one with +"), "xalign", 0.0F, "css-classes",
                              (const char *[]){"dim-label", NULL}, NULL);

    GtkWidget *add =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE,
                     "focus-on-click", FALSE, "popover", ex_roster_make_popover(self->roster), NULL);
    ex_widget_set_label(add, _("Watch a Variable"));
    gtk_widget_add_css_class(add, "small");
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), add);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "remarks");
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("Watched Variables"));
    g_signal_connect(self->list, "row-activated", G_CALLBACK(on_activated), NULL);
    gtk_box_append(GTK_BOX(section), self->hint);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->list));
    return ex_inquiry_panel_start(&self->panel, is_wanted);
}
