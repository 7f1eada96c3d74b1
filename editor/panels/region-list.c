/* The map's regions, and who is in each. It stands in the palette's place in the Regions mode. */
#include "modes/regions.h"
#include "panels/census.h"
#include "panels/panel.h"

enum {
    SWATCH_PIXELS = 24
};

/* A row is made when its region first appears, and is only hidden afterwards. */
typedef struct {
    GtkWidget *widget;
    GtkLabel *name;
    GtkLabel *details;
    GtkWidget *closed, *preferred;
    char *words; /* that a search looks through */
} Row;

typedef struct {
    ExPanel panel;
    GtkEditable *search;
    GtkListBox *list;
    GtkAdjustment *scroll;
    GtkWidget *delete_button;
    guint scroll_callback;
    uint32_t tick; /* of the counts on show */
    Row rows[EX_REGIONS];
} RegionList;

static int id_of(GtkListBoxRow *row)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "ex-region"));
}

static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
    return id_of(a) - id_of(b);
}

static GtkWidget *make_swatch(int id)
{
    const guint32 pixel = GUINT32_TO_BE(ex_rgba(ex_region_get_color(id), UINT8_MAX));
    g_autoptr(GBytes) bytes = g_bytes_new(&pixel, sizeof pixel);
    g_autoptr(GdkTexture) color = gdk_memory_texture_new(1, 1, GDK_MEMORY_R8G8B8A8, bytes, sizeof pixel);
    g_autofree char *number = g_strdup_printf("%d", id);
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "paintable", color, "pixel-size", SWATCH_PIXELS, NULL);
    GtkWidget *swatch = g_object_new(GTK_TYPE_OVERLAY, "child", image, "valign", GTK_ALIGN_CENTER, "overflow",
                                     GTK_OVERFLOW_HIDDEN, NULL);

    gtk_overlay_add_overlay(GTK_OVERLAY(swatch), gtk_label_new(number));
    gtk_widget_add_css_class(swatch, "swatch");
    return swatch;
}

static GtkLabel *add_line(GtkBox *lines)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_box_append(lines, GTK_WIDGET(label));
    return label;
}

static GtkWidget *add_mark(GtkBox *content, const char *icon, ExAccess access)
{
    GtkWidget *image = gtk_image_new_from_icon_name(icon);

    ex_widget_set_label(image, _(ex_access_choices[access].label));
    gtk_box_append(content, image);
    return image;
}

static void make_row(RegionList *self, int id)
{
    Row *row = &self->rows[id];
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                 "valign", GTK_ALIGN_CENTER, NULL);

    gtk_box_append(content, make_swatch(id));
    gtk_box_append(content, GTK_WIDGET(lines));
    row->name = add_line(lines);
    row->details = add_line(lines);
    row->closed = add_mark(content, "ex-closed-symbolic", EX_ACCESS_CLOSED);
    row->preferred = add_mark(content, "ex-preferred-symbolic", EX_ACCESS_PREFERRED);
    row->widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(row->details), "caption");
    g_object_set_data(G_OBJECT(row->widget), "ex-region", GINT_TO_POINTER(id));
    gtk_list_box_append(self->list, row->widget);
}

/* Markup: the group, and a count in each team's colour. */
static char *make_details(const ExRegion *region, const ExWorld *world, int id)
{
    g_autofree char *group = g_markup_escape_text(region && region->group ? region->group : "", -1);
    GString *details = g_string_new(group);

    for (guint team = 0; team < ex_census_count_teams(world); team++) {
        const guint count = ex_place_count_in_region(world->place, id, team);

        if (count > 0)
            g_string_append_printf(details, "%s<span color='#%06x'>●</span> %'u",
                                   details->len > 0 ? "  " : "", ex_census_get_color(world, team), count);
    }
    return g_string_free(details, FALSE);
}

static void fill_row(RegionList *self, int id, const ExWorld *world)
{
    const ExMap *map = self->panel.editor->terrain->map;
    const ExRegion *region = ex_map_find_region(map, id);
    g_autofree char *name = ex_map_name_region(map, id);
    g_autofree char *details = make_details(region, world, id);
    Row *row = &self->rows[id];

    if (!row->widget)
        make_row(self, id);
    ex_label_set_text(row->name, name);
    ex_widget_set_accessible_name(row->widget, name);
    if (!g_str_equal(gtk_label_get_label(row->details), details))
        gtk_label_set_markup(row->details, details);
    gtk_widget_set_visible(GTK_WIDGET(row->details), *details != '\0');
    gtk_widget_set_visible(row->closed, region && region->access == EX_ACCESS_CLOSED);
    gtk_widget_set_visible(row->preferred, region && region->access == EX_ACCESS_PREFERRED);
    row->words = g_strdup_printf("%d %s %s", id, name, region && region->group ? region->group : "");
}

static void show_matches(RegionList *self)
{
    const char *wanted = gtk_editable_get_text(self->search);

    for (const Row *row = self->rows; row < self->rows + EX_REGIONS; row++) {
        if (row->widget)
            gtk_widget_set_visible(row->widget, row->words && g_str_match_string(wanted, row->words, TRUE));
    }
}

static void clear(ExPanel *panel)
{
    for (int id = 0; id < EX_REGIONS; id++)
        g_clear_pointer(&((RegionList *)panel)->rows[id].words, g_free);
}

static void refill(RegionList *self)
{
    ExEditor *editor = self->panel.editor;
    const ExWorld *world = ex_editor_get_world(editor);

    clear(&self->panel);
    for (int id = 0; id < EX_REGIONS; id++) {
        if (id == editor->region || ex_regions_has(editor, id))
            fill_row(self, id, world);
    }
    show_matches(self);
}

/* A new row has no place until it has been laid out, which takes a frame. */
static gboolean scroll_to_chosen(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    RegionList *self = data;
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->list));
    graphene_rect_t bounds;

    if (row && gtk_widget_get_mapped(row)) {
        if (gtk_widget_get_height(row) == 0 || !gtk_widget_compute_bounds(row, list, &bounds))
            return G_SOURCE_CONTINUE;
        gtk_adjustment_clamp_page(self->scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
    }
    self->scroll_callback = 0;
    return G_SOURCE_REMOVE;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    RegionList *self = (RegionList *)panel;
    ExEditor *editor = panel->editor;

    if (!ex_census_follow_editor(panel, changes, &self->tick))
        return;
    refill(self);
    gtk_widget_set_sensitive(self->delete_button,
                             editor->region != EX_DEFAULT_REGION && ex_regions_has(editor, editor->region));
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(self->rows[editor->region].widget));
    if (changes & EX_CHANGED_SELECTION && !self->scroll_callback)
        self->scroll_callback =
            gtk_widget_add_tick_callback(GTK_WIDGET(self->list), scroll_to_chosen, self, NULL);
}

static void on_row_selected(RegionList *self, GtkListBoxRow *row)
{
    if (row && !self->panel.updating)
        ex_regions_choose(self->panel.editor, id_of(row));
}

static void focus_view(RegionList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static void on_row_activated(RegionList *self)
{
    ex_regions_reveal_chosen(self->panel.editor);
    focus_view(self);
}

static void on_search_activated(RegionList *self)
{
    for (int id = 0; id < EX_REGIONS; id++) {
        if (self->rows[id].widget && gtk_widget_get_visible(self->rows[id].widget)) {
            ex_regions_choose(self->panel.editor, id);
            on_row_activated(self);
            return;
        }
    }
}

static void on_search_stopped(RegionList *self)
{
    gtk_editable_set_text(self->search, "");
    focus_view(self);
}

static void on_add_clicked(RegionList *self)
{
    on_search_stopped(self);
    ex_regions_add(self->panel.editor);
}

static GtkWidget *add_button(GtkLabel *heading, const char *icon, const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    ex_widget_set_label(button, label);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), button);
    return button;
}

static GtkWidget *make_search(RegionList *self)
{
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->search), _("Search the Regions"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(show_matches), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    return GTK_WIDGET(self->search);
}

static GtkWidget *make_list(RegionList *self)
{
    GtkWidget *list = gtk_list_box_new();
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);

    self->list = GTK_LIST_BOX(list);
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    gtk_widget_add_css_class(list, "navigation-sidebar");
    ex_widget_set_accessible_name(list, _("List of Regions"));
    gtk_list_box_set_sort_func(self->list, compare_rows, NULL, NULL);
    g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), self);
    return scroller;
}

GtkWidget *ex_region_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Regions of This Map"), &heading);
    RegionList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});
    GtkWidget *find = g_object_new(GTK_TYPE_BUTTON, "label", _("Find Regions…"), "action-name",
                                   "win.find-regions", "focus-on-click", FALSE, "tooltip-text",
                                   _("Divide the Map at Its Passes (Ctrl+R)"), NULL);

    self->delete_button = add_button(heading, "list-remove-symbolic", _("Delete Region"));
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(ex_regions_delete_chosen), editor);
    g_signal_connect_swapped(add_button(heading, "list-add-symbolic", _("Add Region")), "clicked",
                             G_CALLBACK(on_add_clicked), self);
    gtk_box_append(GTK_BOX(section), make_search(self));
    gtk_box_append(GTK_BOX(section), make_list(self));
    gtk_box_append(GTK_BOX(section), find);
    return ex_panel_start(&self->panel);
}
