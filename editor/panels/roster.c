#include "panels/roster.h"

#include "panels/lazy-thumbnail.h"
#include "panels/panel.h"
#include "panels/roster-model.h"

enum {
    PICTURE_PIXELS = 28,
    ICON_PIXELS = 16,
    LEAST_HEIGHT = 76,
    POPOVER_WIDTH = 250,
    POPOVER_HEIGHT = 320
};

#define ROSTER_KEY "ex-roster"
#define TIP_KEY "ex-tip"

struct ExRoster {
    ExPanel panel;
    const ExRosterClass *class;
    gpointer data;
    ExRosterModel *model;
    GtkEditable *search;
    GtkWidget *list, *scroller;
    GtkLabel *notice;
    GPtrArray *items;     /* the GtkListItems that have a position */
    GHashTable *pictures; /* by type or colour; NULL where there is none */
    bool is_growing;
    bool is_stale; /* it changed while it was hidden */
};

static GdkPaintable *make_picture(ExEditor *editor, const ExRosterRow *row)
{
    if (row->record && row->type) {
        const ExType *type = ex_campaign_find(editor->campaign, row->record, row->type, NULL);

        return type ? ex_lazy_thumbnail_get(editor, row->record, type) : NULL;
    }

    const guint32 pixel = GUINT32_TO_BE(row->color);
    g_autoptr(GBytes) bytes = g_bytes_new(&pixel, sizeof pixel);
    return GDK_PAINTABLE(gdk_memory_texture_new(1, 1, GDK_MEMORY_R8G8B8A8, bytes, sizeof pixel));
}

static void free_picture(gpointer picture)
{
    g_clear_object(&picture);
}

static GdkPaintable *get_picture(ExRoster *self, const ExRosterRow *row)
{
    g_autofree char *key = row->record && row->type
                               ? g_strdup_printf("%p %s", (const void *)row->record, row->type)
                               : g_strdup_printf("%x", row->color);

    if (!g_hash_table_contains(self->pictures, key))
        g_hash_table_insert(self->pictures, g_strdup(key), make_picture(self->panel.editor, row));
    return g_hash_table_lookup(self->pictures, key);
}

static void fill_image(ExRoster *self, GtkImage *image, const ExRosterRow *row)
{
    const bool has_type = row->record && row->type;
    GdkPaintable *picture = has_type || (!row->icon && row->color) ? get_picture(self, row) : NULL;

    if (picture && picture != gtk_image_get_paintable(image))
        gtk_image_set_from_paintable(image, picture);
    if (!picture && (gtk_image_get_paintable(image) || g_strcmp0(row->icon, gtk_image_get_icon_name(image))))
        gtk_image_set_from_icon_name(image, row->icon);
    if (row->icon_style && !gtk_widget_has_css_class(GTK_WIDGET(image), row->icon_style))
        gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){row->icon_style, NULL});
    gtk_image_set_pixel_size(image, picture && has_type ? PICTURE_PIXELS : ICON_PIXELS);
    gtk_widget_set_visible(GTK_WIDGET(image), has_type || picture || row->icon);
}

static void fill_toggle(const ExRoster *self, GtkWidget *toggle, const ExRosterRow *row)
{
    g_autofree char *name = row->has_toggle ? g_strdup_printf(_(self->class->toggle_name), row->title) : NULL;

    gtk_widget_set_visible(toggle, row->has_toggle);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(toggle), row->is_toggled);
    if (!name || g_strcmp0(name, g_object_get_data(G_OBJECT(toggle), TIP_KEY)) == 0)
        return;
    ex_widget_set_accessible_name(toggle, name);
    g_object_set_data_full(G_OBJECT(toggle), TIP_KEY, g_steal_pointer(&name), g_free);
}

/* Setting a tooltip's text asks the display where the pointer is, which is slow for hundreds of rows. */
static gboolean tell_tip(GObject *toggle, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, g_object_get_data(toggle, TIP_KEY));
    return TRUE;
}

static void fill_item(ExRoster *self, GtkListItem *item)
{
    GtkWidget *content = gtk_list_item_get_child(item);
    GtkWidget *lines = gtk_widget_get_next_sibling(gtk_widget_get_first_child(content));
    GtkWidget *detail = gtk_widget_get_last_child(lines);
    g_auto(ExRosterRow) row = {0};
    guint index = 0;

    if (!ex_roster_model_get_index(self->model, gtk_list_item_get_position(item), &index))
        return;
    self->class->fill(self->panel.editor, index, &row, self->data);
    fill_image(self, GTK_IMAGE(gtk_widget_get_first_child(content)), &row);
    ex_label_set_text(GTK_LABEL(gtk_widget_get_first_child(lines)), row.title);
    ex_label_set_text(GTK_LABEL(detail), row.detail);
    gtk_widget_set_visible(detail, row.detail && *row.detail);
    gtk_widget_set_margin_start(content, row.indent);
    if (self->class->toggle)
        fill_toggle(self, gtk_widget_get_last_child(content), &row);
    ex_widget_set_accessible_name(gtk_widget_get_parent(content), row.title);
}

static GtkWidget *add_line(GtkBox *lines)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "single-line-mode", TRUE, "max-width-chars", 10, NULL);

    gtk_box_append(lines, label);
    return label;
}

static void on_toggle_clicked(GtkToggleButton *toggle, GtkListItem *item)
{
    const ExRoster *self = g_object_get_data(G_OBJECT(toggle), ROSTER_KEY);
    guint index = 0;

    if (ex_roster_model_get_index(self->model, gtk_list_item_get_position(item), &index))
        self->class->toggle(self->panel.editor, index, gtk_toggle_button_get_active(toggle), self->data);
}

static GtkWidget *make_toggle(ExRoster *self, GtkListItem *item)
{
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", self->class->toggle_icon, "has-frame", FALSE,
                     "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, "has-tooltip", TRUE, NULL);

    g_signal_connect(toggle, "query-tooltip", G_CALLBACK(tell_tip), NULL);
    gtk_widget_add_css_class(toggle, "row-toggle");
    gtk_widget_add_css_class(toggle, self->class->toggle_style);
    g_object_set_data(G_OBJECT(toggle), ROSTER_KEY, self);
    g_signal_connect_object(toggle, "clicked", G_CALLBACK(on_toggle_clicked), item, 0);
    return toggle;
}

static void on_setup(GObject *widget, GtkListItem *item)
{
    ExRoster *self = g_object_get_data(widget, ROSTER_KEY);
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-top", 2, "margin-bottom", 2, NULL);
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                 "valign", GTK_ALIGN_CENTER, NULL);

    gtk_box_append(content, g_object_new(GTK_TYPE_IMAGE, "width-request", PICTURE_PIXELS, NULL));
    gtk_box_append(content, GTK_WIDGET(lines));
    add_line(lines);
    gtk_widget_set_css_classes(add_line(lines), (const char *[]){"caption", "dim-label", NULL});
    if (self->class->toggle)
        gtk_box_append(content, make_toggle(self, item));
    gtk_list_item_set_child(item, GTK_WIDGET(content));
}

static void on_bind(GObject *widget, GtkListItem *item)
{
    ExRoster *self = g_object_get_data(widget, ROSTER_KEY);

    g_ptr_array_add(self->items, g_object_ref(item));
    fill_item(self, item);
}

static void on_unbind(GObject *widget, GtkListItem *item)
{
    g_ptr_array_remove_fast(((ExRoster *)g_object_get_data(widget, ROSTER_KEY))->items, item);
}

static guint count_matches(const ExRoster *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->model));
}

static void show_selection(ExRoster *self)
{
    if (count_matches(self) > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self->model), 0, count_matches(self));
}

/* Whoever selects in the list is looking at the right part of it already. */
static void scroll_to_selection(ExRoster *self)
{
    if (gtk_widget_get_focus_child(self->scroller))
        return;
    for (guint position = 0; position < count_matches(self); position++) {
        if (gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->model), position)) {
            gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
            return;
        }
    }
}

static gboolean list_more(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExRoster *self = data;

    ex_roster_model_list_more(self->model);
    self->is_growing = ex_roster_model_has_more(self->model);
    if (!self->is_growing)
        ex_roster_scroll_to_selection(self);
    return self->is_growing;
}

static void show_matches(ExRoster *self)
{
    const bool has_items = self->class->count(self->panel.editor, self->data) > 0;

    ex_roster_model_filter(self->model, gtk_editable_get_text(self->search));
    for (guint i = 0; i < self->items->len; i++)
        fill_item(self, g_ptr_array_index(self->items, i));
    show_selection(self);
    if (!self->is_growing && ex_roster_model_has_more(self->model)) {
        self->is_growing = true;
        gtk_widget_add_tick_callback(self->panel.widget, list_more, self, NULL);
    }
    ex_label_set_text(self->notice, has_items ? _("Nothing found") : _(self->class->empty));
    gtk_widget_set_visible(GTK_WIDGET(self->notice), count_matches(self) == 0);
}

void ex_roster_refresh(ExRoster *roster)
{
    ex_roster_model_forget(roster->model);
    roster->is_stale = !gtk_widget_get_mapped(roster->panel.widget);
    if (!roster->is_stale)
        show_matches(roster);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExRoster *self = (ExRoster *)panel;

    if (changes & EX_CHANGED_TYPES)
        g_hash_table_remove_all(self->pictures);
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES | EX_CHANGED_CHAPTER | EX_CHANGED_TERRAIN))
        ex_roster_refresh(self);
    if (changes & EX_CHANGED_SELECTION && gtk_widget_get_mapped(panel->widget)) {
        show_selection(self);
        scroll_to_selection(self);
    }
}

static void on_mapped(ExRoster *self)
{
    if (self->is_stale)
        ex_roster_refresh(self);
    else
        show_selection(self);
}

static void on_activated(ExRoster *self, guint position)
{
    guint index = 0;

    if (!ex_roster_model_get_index(self->model, position, &index))
        return;
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->model), position, TRUE);
    if (self->class->activate)
        self->class->activate(self->panel.editor, index, self->data);
}

static void on_search_activated(ExRoster *self)
{
    on_activated(self, 0);
}

/* In a dialog, Escape in an empty search closes it, as it does elsewhere. */
static void on_search_stopped(ExRoster *self)
{
    GtkWidget *view = GTK_WIDGET(self->panel.editor->view);
    GtkWidget *popover = gtk_widget_get_ancestor(self->list, GTK_TYPE_POPOVER);

    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    else if (view && gtk_widget_get_root(view) == gtk_widget_get_root(self->list))
        gtk_widget_grab_focus(view);
    else if (!*gtk_editable_get_text(self->search))
        gtk_widget_activate_action(self->list, "window.close", NULL);
    gtk_editable_set_text(self->search, "");
}

static gboolean focus_search(GtkWidget *search, GVariant *arguments, gpointer data)
{
    return gtk_widget_get_mapped(search) && gtk_widget_grab_focus(search);
}

static GtkWidget *make_search(ExRoster *self)
{
    GtkWidget *search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL);
    GtkShortcutController *keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);

    self->search = GTK_EDITABLE(search);
    gtk_widget_set_visible(search, self->class->search_name != NULL);
    if (self->class->search_name)
        ex_widget_set_accessible_name(search, _(self->class->search_name));
    gtk_shortcut_controller_add_shortcut(keys,
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_f, GDK_CONTROL_MASK),
                                                          gtk_callback_action_new(focus_search, NULL, NULL)));
    gtk_widget_add_controller(search, GTK_EVENT_CONTROLLER(keys));
    g_signal_connect_swapped(search, "changed", G_CALLBACK(show_matches), self);
    g_signal_connect_swapped(search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(on_search_stopped), self);
    return search;
}

static GtkWidget *make_list(ExRoster *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self->panel.widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self->panel.widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self->panel.widget, G_CONNECT_SWAPPED);
    self->list = gtk_list_view_new(GTK_SELECTION_MODEL(g_object_ref(self->model)), factory);
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "vexpand", TRUE, "min-content-height", LEAST_HEIGHT, NULL);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->list), !self->class->select);
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    ex_widget_set_accessible_name(self->list, _(self->class->name));
    g_signal_connect_swapped(self->list, "activate", G_CALLBACK(on_activated), self);
    return self->scroller;
}

static void clear(ExPanel *panel)
{
    ExRoster *self = (ExRoster *)panel;

    g_object_unref(self->model);
    g_ptr_array_unref(self->items);
    g_hash_table_unref(self->pictures);
}

ExRoster *ex_roster_new(ExEditor *editor, const ExRosterClass *class, gpointer data)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *overlay = gtk_overlay_new();
    ExRoster *self = ex_panel_new(sizeof *self, (ExPanel){box, editor, update, clear});

    self->class = class;
    self->data = data;
    self->model = ex_roster_model_new(editor, class, data);
    self->items = g_ptr_array_new_with_free_func(g_object_unref);
    self->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_picture);
    self->notice = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "valign",
                                GTK_ALIGN_START, "margin-top", 6, "can-target", FALSE, NULL);
    g_object_set_data(G_OBJECT(box), ROSTER_KEY, self);
    gtk_widget_add_css_class(GTK_WIDGET(self->notice), "dim-label");
    gtk_overlay_set_child(GTK_OVERLAY(overlay), make_list(self));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->notice));
    gtk_box_append(GTK_BOX(box), make_search(self));
    gtk_box_append(GTK_BOX(box), overlay);
    g_signal_connect_data(box, "map", G_CALLBACK(on_mapped), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_roster_get_widget(const ExRoster *roster)
{
    return roster->panel.widget;
}

GtkWidget *ex_roster_find_row(const ExRoster *roster, double y, guint *index)
{
    for (guint i = 0; i < roster->items->len; i++) {
        GtkListItem *item = g_ptr_array_index(roster->items, i);
        GtkWidget *row = gtk_widget_get_parent(gtk_list_item_get_child(item));
        graphene_rect_t bounds;

        if (gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, roster->panel.widget, &bounds) &&
            y >= bounds.origin.y - 1 && y <= bounds.origin.y + bounds.size.height + 1 &&
            ex_roster_model_get_index(roster->model, gtk_list_item_get_position(item), index))
            return row;
    }
    return NULL;
}

void ex_roster_scroll_to_selection(ExRoster *roster)
{
    scroll_to_selection(roster);
}

void ex_roster_show_rows(ExRoster *roster, bool shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(roster->scroller), shown);
}

void ex_roster_set_search(ExRoster *roster, const char *text)
{
    gtk_editable_set_text(roster->search, text);
}

GtkWidget *ex_roster_make_popover(const ExRoster *roster)
{
    gtk_widget_set_size_request(roster->panel.widget, POPOVER_WIDTH, POPOVER_HEIGHT);
    return g_object_new(GTK_TYPE_POPOVER, "child", roster->panel.widget, NULL);
}

GtkWidget *ex_roster_add_button(GtkLabel *heading, const char *icon, const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    ex_widget_set_label(button, label);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), button);
    return button;
}
