/* A popover that lists every step, the latest first. Choosing one undoes or redoes as far as that. */
#include "panels/panel.h"
#include "panels/roster.h"

enum {
    WIDTH = 300,
    HEIGHT = 420,
    SLICE_MICROSECONDS = 25000
};

typedef struct {
    ExPanel panel;
    ExRoster *roster;
    GtkWidget *journey;
    GtkProgressBar *progress;

    /* A long jump is made in slices, between which the window works. */
    guint idle;
    guint start, reached, goal;
} History;

static guint count_rows(ExEditor *editor, gpointer data)
{
    return ex_document_count_steps(editor->document) + 1;
}

static guint position_of(ExEditor *editor, guint index)
{
    return ex_document_count_steps(editor->document) - index;
}

static void fill_row(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const guint position = position_of(editor, index);
    const guint present = ex_document_get_position(editor->document);
    const char *step = position > 0 ? ex_document_get_step_label(editor->document, position - 1) : NULL;

    /* Translators: a step of the history, after its number. */
    row->title = step ? g_strdup_printf(_("%u. %s"), position, step) : g_strdup(_("The Beginning"));
    row->detail = ex_document_is_saved_at(editor->document, position) ? g_strdup(_("As saved")) : NULL;
    row->icon = position == present  ? "ex-present-symbolic"
                : position > present ? "ex-undone-symbolic"
                                     : "ex-done-symbolic";
}

static bool is_present(ExEditor *editor, guint index, gpointer data)
{
    return position_of(editor, index) == ex_document_get_position(editor->document);
}

static void halt(ExPanel *panel)
{
    g_clear_handle_id(&((History *)panel)->idle, g_source_remove);
}

static void stop(History *self)
{
    halt(&self->panel);
    gtk_widget_set_visible(self->journey, FALSE);
}

/* It gives way to anything else that has used the document since the last slice. */
static gboolean travel(gpointer data)
{
    History *self = data;
    ExEditor *editor = self->panel.editor;

    if (!editor->view || editor->play || editor->job || editor->gesture.tool ||
        ex_document_get_position(editor->document) != self->reached ||
        ex_document_go_towards(editor->document, self->goal, SLICE_MICROSECONDS)) {
        stop(self);
        return G_SOURCE_REMOVE;
    }
    self->reached = ex_document_get_position(editor->document);
    gtk_progress_bar_set_fraction(self->progress,
                                  ((double)self->reached - self->start) / ((double)self->goal - self->start));
    gtk_widget_set_visible(self->journey, TRUE);
    return G_SOURCE_CONTINUE;
}

static void go_to_row(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    History *self = data;

    stop(self);
    self->goal = position_of(editor, indexes[0]);
    self->start = self->reached = ex_document_get_position(editor->document);
    if (travel(self))
        self->idle = g_idle_add(travel, self);
}

static const ExRosterClass roster_class = {
    .name = N_("Steps"),
    .search_name = N_("Search the History"),
    .empty = N_("Nothing found"),
    .count = count_rows,
    .fill = fill_row,
    .is_selected = is_present,
    .select = go_to_row,
};

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_PLAYING)
        gtk_popover_popdown(GTK_POPOVER(panel->widget));
}

static void on_mapped(History *self)
{
    ex_roster_scroll_to_selection(self->roster);
}

/* The search would take Escape for itself. */
static gboolean on_key_captured(GtkPopover *popover, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        gtk_popover_popdown(popover);
    return keyval == GDK_KEY_Escape;
}

static GtkWidget *make_journey(History *self)
{
    GtkWidget *cancel = gtk_button_new_with_label(_("Cancel"));

    self->journey = g_object_new(GTK_TYPE_BOX, "spacing", 12, "visible", FALSE, NULL);
    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->progress), _("Progress"));
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(stop), self);
    gtk_box_append(GTK_BOX(self->journey), GTK_WIDGET(self->progress));
    gtk_box_append(GTK_BOX(self->journey), cancel);
    return self->journey;
}

GtkWidget *ex_history_popover_new(ExEditor *editor)
{
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                   "width-request", WIDTH, "height-request", HEIGHT, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", content, "has-arrow", FALSE, NULL);
    History *self = ex_panel_new(sizeof *self, (ExPanel){popover, editor, update, halt});
    GtkEventController *keys = gtk_event_controller_key_new();

    self->roster = ex_roster_new(editor, &roster_class, self);
    gtk_box_append(content, ex_roster_get_widget(self->roster));
    gtk_box_append(content, make_journey(self));
    gtk_widget_add_css_class(GTK_WIDGET(content), "history");
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_captured), popover);
    gtk_widget_add_controller(popover, keys);
    g_signal_connect_data(popover, "map", G_CALLBACK(on_mapped), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(popover, "closed", G_CALLBACK(stop), self);
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), editor->view,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return ex_panel_start(&self->panel);
}
