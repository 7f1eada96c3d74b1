/* Searching a script, and going to one of its lines. */
#include "panels/code-view.h"
#include "panels/keys.h"
#include "player/toolkit.h"

typedef struct {
    GtkSourceView *view;
    GtkSourceSearchContext *context;
    GtkEditable *search;
    GtkEditable *line;
} Search;

typedef enum {
    FROM_HERE,
    NEXT,
    PREVIOUS,
} Direction;

static void find(const Search *self, Direction direction)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    const char *wanted = gtk_editable_get_text(self->search);
    GtkTextIter start;
    GtkTextIter end;

    gtk_source_search_settings_set_search_text(gtk_source_search_context_get_settings(self->context), wanted);
    gtk_text_buffer_get_selection_bounds(buffer, &start, &end);

    const GtkTextIter from = direction == NEXT ? end : start;
    const bool found =
        (direction == PREVIOUS ? gtk_source_search_context_backward
                               : gtk_source_search_context_forward)(self->context, &from, &start, &end, NULL);
    (found || !*wanted ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(self->search),
                                                                                 "error");
    if (!found)
        return;
    gtk_text_buffer_select_range(buffer, &start, &end);
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view), gtk_text_buffer_get_insert(buffer), 0.2, FALSE, 0,
                                 0);
}

static void find_from_here(Search *self)
{
    find(self, FROM_HERE);
}

static void find_next(Search *self)
{
    find(self, NEXT);
}

static void find_previous(Search *self)
{
    find(self, PREVIOUS);
}

static void stop_searching(Search *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void go_to_line(Search *self)
{
    const guint64 line = g_ascii_strtoull(gtk_editable_get_text(self->line), NULL, 10);

    if (line > 0)
        ex_source_view_go_to_line(self->view, (guint)MIN(line, G_MAXINT));
    gtk_editable_set_text(self->line, "");
}

static gboolean take_focus(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    gtk_widget_grab_focus(widget);
    gtk_editable_select_region(GTK_EDITABLE(widget), 0, -1);
    return TRUE;
}

/* Takes @action. */
static void add_control(GtkBox *box, GtkWidget *control, const char *name, const char *keys,
                        GtkShortcutAction *action)
{
    GtkShortcutController *controller =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);

    gtk_shortcut_controller_add_shortcut(controller,
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action));
    gtk_widget_add_controller(control, GTK_EVENT_CONTROLLER(controller));
    ex_keys_name_control(control, name, keys);
    gtk_box_append(box, control);
}

static void add_button(GtkBox *box, const char *icon, const char *name, const char *keys, GCallback run,
                       Search *self)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(button, "clicked", run, self);
    add_control(box, button, name, keys, gtk_signal_action_new("clicked"));
}

static void search_free(gpointer data)
{
    g_object_unref(((Search *)data)->context);
    g_free(data);
}

GtkWidget *ex_code_search_new(GtkSourceView *view)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
    g_autoptr(GtkSourceSearchSettings) settings =
        g_object_new(GTK_SOURCE_TYPE_SEARCH_SETTINGS, "wrap-around", TRUE, NULL);
    Search *self = g_new(Search, 1);

    *self = (Search){
        view,
        gtk_source_search_context_new(GTK_SOURCE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))),
                                      settings),
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL),
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", C_("of a script", "Line"), "width-chars", 5,
                     "max-width-chars", 5, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL),
    };
    g_object_set_data_full(G_OBJECT(box), "ex-code-search", self, search_free);
    add_control(box, GTK_WIDGET(self->search), _("Search the Script"), "<Control>f",
                gtk_callback_action_new(take_focus, NULL, NULL));
    add_button(box, "go-up-symbolic", _("Previous Match"), "<Control><Shift>g", G_CALLBACK(find_previous),
               self);
    add_button(box, "go-down-symbolic", _("Next Match"), "<Control>g", G_CALLBACK(find_next), self);
    add_control(box, GTK_WIDGET(self->line), _("Go to Line"), "<Control>i",
                gtk_callback_action_new(take_focus, NULL, NULL));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(find_from_here), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(find_next), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(stop_searching), self);
    g_signal_connect_swapped(self->line, "activate", G_CALLBACK(go_to_line), self);
    return GTK_WIDGET(box);
}
