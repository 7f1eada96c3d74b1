/* The types that the current mode can place, with their pictures and a search. */
#include "panels/panel.h"
#include "panels/thumbnail.h"

enum {
    THUMBNAIL_PIXELS = 52
};

#define ID_KEY "ex-id"
#define WORDS_KEY "ex-words"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkEditable *search;
    GtkFlowBox *items;
    GtkWidget *nothing_found;
    const ExRecord *shown;
} Palette;

static gboolean matches_search(GtkFlowBoxChild *item, gpointer data)
{
    const Palette *self = data;

    return g_str_match_string(gtk_editable_get_text(self->search),
                              g_object_get_data(G_OBJECT(item), WORDS_KEY), TRUE);
}

static GtkFlowBoxChild *first_match(Palette *self)
{
    GtkFlowBoxChild *item = NULL;

    for (int i = 0; (item = gtk_flow_box_get_child_at_index(self->items, i)) && !matches_search(item, self);)
        i++;
    return item;
}

static void on_search_changed(Palette *self)
{
    gtk_flow_box_invalidate_filter(self->items);
    gtk_widget_set_visible(self->nothing_found, !first_match(self));
}

/* Whoever picks a type means to place it, and so gets a tool that does. */
static void on_item_activated(Palette *self, GtkFlowBoxChild *item)
{
    ExEditor *editor = self->panel.editor;
    const ExMode *mode = editor->current->mode;

    ex_editor_set_choice(editor, g_object_get_data(G_OBJECT(item), ID_KEY));
    if (editor->current->tool->ignores_palette)
        ex_editor_set_tool(editor, &mode->tools[mode->first_tool]);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static void on_search_activated(Palette *self)
{
    if (first_match(self))
        on_item_activated(self, first_match(self));
}

static void on_search_stopped(Palette *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static GtkWidget *make_item(const ExCampaign *campaign, const ExRecord *record, const ExType *type)
{
    const char *label = ex_type_get_label(type);
    g_autoptr(GdkTexture) thumbnail = ex_thumbnail_new(campaign, record, type);
    GtkWidget *image = thumbnail ? gtk_image_new_from_paintable(GDK_PAINTABLE(thumbnail))
                                 : gtk_image_new_from_icon_name("image-missing");
    GtkWidget *caption = g_object_new(GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                      "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 9, NULL);
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
    GtkWidget *item = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);

    g_object_set(image, "pixel-size", THUMBNAIL_PIXELS, "halign", GTK_ALIGN_CENTER, "overflow",
                 GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(caption, "caption");
    gtk_box_append(content, image);
    gtk_box_append(content, caption);
    ex_widget_set_accessible_name(item, label);
    gtk_widget_set_tooltip_text(item, type->id);
    g_object_set_data_full(G_OBJECT(item), ID_KEY, g_strdup(type->id), g_free);
    g_object_set_data_full(G_OBJECT(item), WORDS_KEY, g_strconcat(label, " ", type->id, NULL), g_free);
    return item;
}

static void refill(Palette *self, const ExRecord *record)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

    self->shown = record;
    ex_label_set_text(self->heading, _(record->label));
    ex_widget_remove_children(GTK_WIDGET(self->items));
    gtk_editable_set_text(self->search, "");
    for (guint i = 0; i < ids->len; i++)
        gtk_flow_box_append(
            self->items,
            make_item(campaign, record, ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL)));
    on_search_changed(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Palette *self = (Palette *)panel;
    const ExModeState *current = panel->editor->current;
    GtkFlowBoxChild *item = NULL;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    gtk_widget_set_visible(panel->widget, current->mode->palette != NULL);
    if (changes & EX_CHANGED_TYPES)
        self->shown = NULL;
    if (!current->mode->palette || !(changes & (EX_CHANGED_OPTIONS | EX_CHANGED_TYPES)))
        return;
    if (self->shown != current->mode->palette)
        refill(self, current->mode->palette);
    for (int i = 0; (item = gtk_flow_box_get_child_at_index(self->items, i)); i++) {
        if (g_str_equal(g_object_get_data(G_OBJECT(item), ID_KEY), current->choice))
            gtk_flow_box_select_child(self->items, item);
    }
}

GtkWidget *ex_palette_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    Palette *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});
    GtkBox *section = GTK_BOX(self->panel.widget);

    self->heading = heading;
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL);
    self->items = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", 3, "valign",
                               GTK_ALIGN_START, NULL);
    self->nothing_found = gtk_label_new(_("Nothing found"));
    gtk_widget_add_css_class(GTK_WIDGET(self->items), "palette");
    gtk_widget_add_css_class(self->nothing_found, "dim-label");
    ex_widget_set_accessible_name(GTK_WIDGET(self->search), _("Search the Palette"));
    ex_widget_set_accessible_name(GTK_WIDGET(self->items), _("Palette"));
    gtk_flow_box_set_filter_func(self->items, matches_search, self, NULL);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    g_signal_connect_swapped(self->items, "child-activated", G_CALLBACK(on_item_activated), self);

    gtk_box_append(section, GTK_WIDGET(self->search));
    gtk_box_append(section, self->nothing_found);
    gtk_box_append(section, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->items, "hscrollbar-policy",
                                         GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    return ex_panel_start(&self->panel);
}
