#include "panels/picker.h"

#include "panels/control.h"
#include "player/toolkit.h"

#define VALUE_KEY "ex-value"

enum {
    LIST_WIDTH = 280,
    TALLEST_LIST = 320
};

typedef struct {
    GtkMenuButton *button;
    ExPickerFill fill;
    ExPicked picked;
    gpointer data;
    /* These are made when it first opens. */
    GtkEditable *search;
    GListStore *all;
    GListModel *matches;
    GtkWidget *nothing;
} Picker;

static void pick(Picker *self, guint position)
{
    g_autoptr(GObject) item = g_list_model_get_item(self->matches, position);

    if (!item)
        return;
    gtk_menu_button_popdown(self->button);
    self->picked(g_object_get_data(item, VALUE_KEY), self->data);
}

static void pick_first(Picker *self)
{
    pick(self, 0);
}

static void note_emptiness(Picker *self)
{
    gtk_widget_set_visible(self->nothing, g_list_model_get_n_items(self->matches) == 0);
}

static void set_up_row(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_START, NULL));
}

static void bind_row(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void build(Picker *self)
{
    GtkStringFilter *filter =
        gtk_string_filter_new(gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                  "width-request", LIST_WIDTH, NULL);

    self->search = GTK_EDITABLE(gtk_search_entry_new());
    self->all = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    self->matches = G_LIST_MODEL(gtk_filter_list_model_new(G_LIST_MODEL(self->all), GTK_FILTER(filter)));
    self->nothing =
        g_object_new(GTK_TYPE_LABEL, "label", _("Nothing to choose from"), "margin-top", 12, NULL);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);

    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(self->matches)), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_widget_add_css_class(self->nothing, "dim-label");
    ex_widget_set_accessible_name(list, _("Choices"));
    ex_widget_set_accessible_name(GTK_WIDGET(self->search), _("Search the Choices"));
    g_object_bind_property(self->search, "text", filter, "search", G_BINDING_DEFAULT);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(pick), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(pick_first), self);
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(note_emptiness), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_menu_button_popdown), self->button);
    gtk_box_append(column, GTK_WIDGET(self->search));
    gtk_box_append(column, self->nothing);
    gtk_box_append(column, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                        "max-content-height", TALLEST_LIST, NULL));
    gtk_menu_button_set_popover(self->button, g_object_new(GTK_TYPE_POPOVER, "child", column, NULL));
}

static void on_opening(GtkMenuButton *button, gpointer data)
{
    Picker *self = data;
    g_auto(ExOffer) offer = ex_offer_start();
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_object_unref);

    if (!self->all)
        build(self);
    self->fill(&offer, self->data);
    for (guint i = 0; i < offer.values->len; i++) {
        GtkStringObject *item = gtk_string_object_new(g_ptr_array_index(offer.labels, i));

        g_object_set_data_full(G_OBJECT(item), VALUE_KEY, g_strdup(g_ptr_array_index(offer.values, i)),
                               g_free);
        g_ptr_array_add(items, item);
    }
    gtk_editable_set_text(self->search, "");
    g_list_store_splice(self->all, 0, g_list_model_get_n_items(G_LIST_MODEL(self->all)), items->pdata,
                        items->len);
    note_emptiness(self);
}

GtkWidget *ex_picker_new(const char *icon, const char *name, ExPickerFill fill, ExPicked picked,
                         gpointer data)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER, NULL);
    Picker *self = g_memdup2(&(Picker){GTK_MENU_BUTTON(button), fill, picked, data}, sizeof(Picker));

    ex_widget_set_label(button, name);
    gtk_menu_button_set_create_popup_func(self->button, on_opening, self, g_free);
    return button;
}
