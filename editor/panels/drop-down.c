#include "panels/drop-down.h"

enum {
    NARROWEST = 100
};

static gboolean tell_whole_text(GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

static GtkWidget *make_short_label(void)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "has-tooltip", TRUE, NULL);

    g_signal_connect(label, "query-tooltip", G_CALLBACK(tell_whole_text), NULL);
    return label;
}

static void set_up_face(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, make_short_label());
}

static void bind_face(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static gpointer find_part(GtkWidget *widget, GType type)
{
    gpointer part = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !part;
         child = gtk_widget_get_next_sibling(child))
        part = find_part(child, type);
    return part;
}

/* GTK matches only the start of a name, and before version 4.12 the way to its filter is through its list. */
static void search_anywhere(GtkListView *list)
{
    GtkSelectionModel *selection = gtk_list_view_get_model(list);
    GListModel *model = GTK_IS_SINGLE_SELECTION(selection)
                            ? gtk_single_selection_get_model(GTK_SINGLE_SELECTION(selection))
                            : NULL;
    GtkFilter *filter = GTK_IS_FILTER_LIST_MODEL(model)
                            ? gtk_filter_list_model_get_filter(GTK_FILTER_LIST_MODEL(model))
                            : NULL;

    if (GTK_IS_STRING_FILTER(filter))
        gtk_string_filter_set_match_mode(GTK_STRING_FILTER(filter), GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
}

static void take_first_match(GtkEditable *search, GtkListView *list)
{
    GtkSelectionModel *matches = gtk_list_view_get_model(list);

    /* The list follows the typing only after a delay. */
    g_signal_emit_by_name(search, "search-changed");
    if (g_list_model_get_n_items(G_LIST_MODEL(matches)) == 0)
        return;
    if (*gtk_editable_get_text(search))
        gtk_selection_model_select_item(matches, 0, TRUE);
    g_signal_emit_by_name(list, "activate", 0U);
}

static void focus_search(GtkWidget *search)
{
    if (gtk_widget_get_mapped(search))
        gtk_widget_grab_focus(search);
}

static void improve_search(GtkWidget *drop_down)
{
    GtkWidget *popover = find_part(drop_down, GTK_TYPE_POPOVER);
    GtkWidget *search = find_part(drop_down, GTK_TYPE_SEARCH_ENTRY);
    GtkListView *list = find_part(drop_down, GTK_TYPE_LIST_VIEW);

    if (!popover || !search || !list)
        return;
    search_anywhere(list);
    g_signal_connect_object(search, "activate", G_CALLBACK(take_first_match), list, 0);
    g_signal_connect_object(popover, "show", G_CALLBACK(focus_search), search,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkDropDown *ex_drop_down_new(GtkStringList *labels)
{
    g_autoptr(GtkListItemFactory) face = gtk_signal_list_item_factory_new();
    GtkWidget *widget = gtk_drop_down_new(
        G_LIST_MODEL(labels), gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    GtkDropDown *drop_down = GTK_DROP_DOWN(widget);

    improve_search(widget);
    g_signal_connect(face, "setup", G_CALLBACK(set_up_face), NULL);
    g_signal_connect(face, "bind", G_CALLBACK(bind_face), NULL);
    gtk_drop_down_set_list_factory(drop_down, gtk_drop_down_get_factory(drop_down));
    gtk_drop_down_set_factory(drop_down, face);
    gtk_widget_set_size_request(widget, NARROWEST, -1);
    return drop_down;
}

GtkWidget *ex_drop_down_button_new(GtkLabel **summary)
{
    GtkWidget *label = make_short_label();
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, "hexpand", TRUE, NULL);

    g_object_set(label, "hexpand", TRUE, "max-width-chars", 10, NULL);
    /* GTK centres the box that it puts round the label and the arrow. */
    gtk_widget_set_halign(gtk_widget_get_parent(label), GTK_ALIGN_FILL);
    gtk_widget_add_css_class(button, "drop-down");
    *summary = GTK_LABEL(label);
    return button;
}
