#include "app/command-palette.h"

#include "app/offers.h"
#include "player/toolkit.h"

enum {
    WIDTH = 600,
    ROWS = 10,
    ROW_HEIGHT = 36
};

/* The rows stay, and the matches move through them, so the focus never leaves the search. */
typedef struct {
    GtkWidget *widget;
    GtkImage *icon;
    GtkLabel *label, *context, *keys;
} Row;

typedef struct {
    GtkWindow *window;
    ExWindow *parent;
    GtkEditable *search;
    GtkListBox *list;
    GtkLabel *summary;
    Row rows[ROWS];
    GPtrArray *offers;
    GPtrArray *matches;
    int first, chosen; /* indexes of matches */
    double scrolled;   /* the part of a row that a touchpad has moved by */
} CommandPalette;

static void palette_free(gpointer data)
{
    CommandPalette *self = data;

    g_ptr_array_unref(self->matches);
    g_ptr_array_unref(self->offers);
    g_free(self);
}

static void fill_row(const Row *row, const ExOffer *offer)
{
    gtk_widget_set_visible(row->widget, offer != NULL);
    if (!offer)
        return;
    gtk_image_set_from_icon_name(row->icon, offer->icon);
    ex_label_set_text(row->label, offer->label);
    ex_label_set_text(row->context, offer->context);
    ex_label_set_text(row->keys, offer->keys);
    ex_widget_set_accessible_name(row->widget, offer->label);
    gtk_widget_set_sensitive(gtk_widget_get_first_child(row->widget), offer->is_available);
}

static void choose(CommandPalette *self, int chosen)
{
    const int count = (int)self->matches->len;

    self->chosen = MAX(MIN(chosen, count - 1), 0);
    self->first = CLAMP(self->first, self->chosen - ROWS + 1, self->chosen);
    for (int i = 0; i < ROWS; i++)
        fill_row(&self->rows[i],
                 self->first + i < count ? g_ptr_array_index(self->matches, self->first + i) : NULL);

    GtkWidget *row = self->rows[self->chosen - self->first].widget;
    const ExOffer *offer = count > 0 ? g_ptr_array_index(self->matches, self->chosen) : NULL;
    g_autofree char *summary = !offer                ? g_strdup(_("Nothing found. Try fewer words."))
                               : offer->is_available ? g_strdup_printf(_("%d of %d"), self->chosen + 1, count)
                                                     : g_strdup(_("This cannot be done at present."));
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT,
                                   row, -1);
    ex_label_set_text(self->summary, summary);
}

static void on_search_changed(CommandPalette *self)
{
    g_clear_pointer(&self->matches, g_ptr_array_unref);
    self->matches = ex_offers_search(self->offers, gtk_editable_get_text(self->search));
    choose(self, 0);
}

/* The palette goes first, for the offer may open a dialog of its own. */
static void take_chosen(CommandPalette *self)
{
    const ExOffer *offer = self->matches->len > 0 ? g_ptr_array_index(self->matches, self->chosen) : NULL;

    if (!offer || !offer->is_available)
        return;

    g_autoptr(GPtrArray) offers = g_ptr_array_ref(self->offers);
    ExWindow *parent = self->parent;
    gtk_window_destroy(self->window);
    ex_offer_take(offer, parent);
}

static void on_row_activated(CommandPalette *self, GtkListBoxRow *row)
{
    choose(self, self->first + gtk_list_box_row_get_index(row));
    take_chosen(self);
}

static gboolean on_key_captured(CommandPalette *self, guint keyval)
{
    static const struct {
        guint keyval;
        int rows;
    } moves[] = {{GDK_KEY_Up, -1}, {GDK_KEY_Down, 1}, {GDK_KEY_Page_Up, -ROWS}, {GDK_KEY_Page_Down, ROWS}};

    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (keyval == moves[i].keyval) {
            choose(self, self->chosen + moves[i].rows);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_scrolled(CommandPalette *self, double across, double down)
{
    const int rows = (int)(self->scrolled + down);
    const int last_first = MAX((int)self->matches->len - ROWS, 0);

    self->scrolled += down - rows;
    self->first = CLAMP(self->first + rows, 0, last_first);
    choose(self, CLAMP(self->chosen, self->first, self->first + ROWS - 1));
    return TRUE;
}

static GtkLabel *add_label(GtkBox *line, bool is_dim, bool expands)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", expands, "single-line-mode", TRUE, NULL);

    if (is_dim)
        gtk_widget_add_css_class(label, "dim-label");
    gtk_box_append(line, label);
    return GTK_LABEL(label);
}

static GtkWidget *make_list(CommandPalette *self)
{
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

    self->list =
        g_object_new(GTK_TYPE_LIST_BOX, "can-focus", FALSE, "height-request", ROWS * ROW_HEIGHT, NULL);
    for (Row *row = self->rows; row < self->rows + ROWS; row++) {
        GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);

        row->icon = GTK_IMAGE(gtk_image_new());
        gtk_box_append(line, GTK_WIDGET(row->icon));
        row->label = add_label(line, false, false);
        row->context = add_label(line, true, true);
        row->keys = add_label(line, true, false);
        g_object_set(row->label, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        row->widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "height-request", ROW_HEIGHT, NULL);
        gtk_list_box_append(self->list, row->widget);
    }
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("Commands"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scrolled), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), scroll);
    return GTK_WIDGET(self->list);
}

static GtkWidget *make_search(CommandPalette *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *close = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "action-name",
                                    "window.close", "has-frame", FALSE, NULL);

    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                _("A command, mode, tool, chapter or type"), "hexpand", TRUE, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->search), _("Search the Commands"));
    ex_widget_set_label(close, _("Close"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(take_chosen), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_window_destroy), self->window);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->search));
    gtk_box_append(GTK_BOX(line), close);
    return line;
}

GtkWindow *ex_command_palette_new(ExWindow *parent)
{
    CommandPalette *self = g_new0(CommandPalette, 1);
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    self->parent = parent;
    self->offers = ex_offers_list(parent);
    self->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Command Palette"), "modal", TRUE,
                                "transient-for", parent, "destroy-with-parent", TRUE, "resizable", FALSE,
                                "default-width", WIDTH, "content", content, NULL);
    self->summary =
        g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"caption", "dim-label", NULL}, NULL);
    g_object_set_data_full(G_OBJECT(self->window), "ex-command-palette", self, palette_free);
    gtk_widget_add_css_class(GTK_WIDGET(content), "command-palette");
    gtk_box_append(content, make_search(self));
    gtk_box_append(content, make_list(self));
    gtk_box_append(content, GTK_WIDGET(self->summary));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_captured), self);
    gtk_widget_add_controller(GTK_WIDGET(self->window), keys);
    gtk_window_set_focus(self->window, GTK_WIDGET(self->search));
    on_search_changed(self);
    return self->window;
}
