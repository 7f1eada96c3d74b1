/* The types that the current mode can place, with their pictures and a search. */
#include "content/weapon.h"
#include "modes/requests.h"
#include "panels/lazy-thumbnail.h"
#include "panels/listen.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "panels/thumbnail.h"

enum {
    THUMBNAIL_PIXELS = 52
};

#define ID_KEY "ex-id"
#define IMAGE_KEY "ex-image"
#define SIGNATURE_KEY "ex-signature"
#define WORDS_KEY "ex-words"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkEditable *search;
    GtkFlowBox *items;
    GtkWidget *nothing_found;
    GtkWidget *listen;
    const ExRecord *shown;
    bool is_stale;
    int n_pictured; /* the items whose pictures have been loaded */
    guint loader;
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
    for (size_t i = 0; editor->current->tool->ignores_palette && i < mode->n_tools; i++) {
        const ExTool *tool = &mode->tools[(mode->first_tool + i) % mode->n_tools];

        if (!tool->ignores_palette && (tool->palette ? tool->palette->record : mode->palette) == self->shown)
            ex_editor_set_tool(editor, tool);
    }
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

/* A type without a name, such as a sprite, has its id in words, which wrap where they should. */
static char *dup_caption(const ExType *type)
{
    char *caption = g_strdup(ex_type_get_label(type));

    if (!type->name) {
        g_strdelimit(caption, "_-", ' ');
        caption[0] = g_ascii_toupper(caption[0]);
    }
    return caption;
}

static void name_item(GtkWidget *item, const ExType *type)
{
    g_autofree char *label = dup_caption(type);

    ex_label_set_text(GTK_LABEL(gtk_widget_get_last_child(gtk_widget_get_first_child(item))), label);
    ex_widget_set_accessible_name(item, label);
    g_object_set_data_full(G_OBJECT(item), WORDS_KEY, g_strconcat(label, " ", type->id, NULL), g_free);
}

static GtkWidget *make_item(const ExType *type)
{
    GtkWidget *image = gtk_image_new();
    GtkWidget *caption =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize",
                     PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 9, NULL);
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
    GtkWidget *item = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);

    g_object_set(image, "width-request", THUMBNAIL_PIXELS, "height-request", THUMBNAIL_PIXELS, "halign",
                 GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(caption, "caption");
    gtk_box_append(content, image);
    gtk_box_append(content, caption);
    gtk_widget_set_tooltip_text(item, type->id);
    g_object_set_data(G_OBJECT(item), IMAGE_KEY, image);
    g_object_set_data_full(G_OBJECT(item), ID_KEY, g_strdup(type->id), g_free);
    name_item(item, type);
    return item;
}

/* A picture may take a whole sheet to be decoded, so the window gets its turn after each. */
static gboolean load_picture(gpointer data)
{
    Palette *self = data;
    const ExEditor *editor = self->panel.editor;
    GObject *item = G_OBJECT(gtk_flow_box_get_child_at_index(self->items, self->n_pictured++));

    if (!item) {
        self->loader = 0;
        return G_SOURCE_REMOVE;
    }

    GtkImage *image = g_object_get_data(item, IMAGE_KEY);
    const ExType *type =
        ex_campaign_find(editor->campaign, self->shown, g_object_get_data(item, ID_KEY), NULL);
    gpointer signature = GSIZE_TO_POINTER(type ? ex_thumbnail_sign(editor, self->shown, type) : 1);
    if (signature == g_object_get_data(item, SIGNATURE_KEY))
        return G_SOURCE_CONTINUE;
    g_object_set_data(item, SIGNATURE_KEY, signature);

    g_autoptr(GdkTexture) thumbnail = type ? ex_thumbnail_new(editor->campaign, self->shown, type) : NULL;
    if (thumbnail)
        gtk_image_set_from_paintable(image, GDK_PAINTABLE(thumbnail));
    else
        gtk_image_set_from_icon_name(image, self->shown == &ex_sound_record    ? "ex-sound-symbolic"
                                            : self->shown == &ex_weapon_record ? "ex-weapons-symbolic"
                                                                               : "image-missing");
    gtk_image_set_pixel_size(image, thumbnail ? THUMBNAIL_PIXELS : THUMBNAIL_PIXELS / 2);
    return G_SOURCE_CONTINUE;
}

static void clear(ExPanel *panel)
{
    g_clear_handle_id(&((Palette *)panel)->loader, g_source_remove);
}

static bool has_items_for(const Palette *self, const GPtrArray *ids)
{
    for (guint i = 0; i < ids->len; i++) {
        GObject *item = G_OBJECT(gtk_flow_box_get_child_at_index(self->items, (int)i));

        if (!item || !g_str_equal(g_object_get_data(item, ID_KEY), g_ptr_array_index(ids, i)))
            return false;
    }
    return !gtk_flow_box_get_child_at_index(self->items, (int)ids->len);
}

/* While a type is being edited, the items stay and so do the pictures that have not changed. */
static void refill(Palette *self, const ExPalette *palette)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_autoptr(GPtrArray) ids =
        palette->list_ids ? palette->list_ids(campaign) : ex_campaign_list_ids(campaign, palette->record);
    const bool keeps_items = self->shown == palette->record && has_items_for(self, ids);

    if (self->shown != palette->record)
        gtk_editable_set_text(self->search, "");
    self->shown = palette->record;
    ex_label_set_text(self->heading, _(palette->record->label));
    gtk_widget_set_visible(self->listen, palette->record == &ex_sound_record);
    if (!keeps_items)
        ex_widget_remove_children(GTK_WIDGET(self->items));
    for (guint i = 0; i < ids->len; i++) {
        const ExType *type = ex_campaign_find(campaign, palette->record, g_ptr_array_index(ids, i), NULL);

        if (keeps_items)
            name_item(GTK_WIDGET(gtk_flow_box_get_child_at_index(self->items, (int)i)), type);
        else
            gtk_flow_box_append(self->items, make_item(type));
    }
    on_search_changed(self);
    clear(&self->panel);
    self->n_pictured = 0;
    self->loader = g_idle_add(load_picture, self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Palette *self = (Palette *)panel;
    const ExModeState *current = panel->editor->current;
    GtkFlowBoxChild *item = NULL;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    gtk_widget_set_visible(panel->widget, current->palette.record != NULL);
    self->is_stale |= (changes & EX_CHANGED_TYPES) != 0;
    if (!current->palette.record || !(changes & (EX_CHANGED_OPTIONS | EX_CHANGED_TYPES)))
        return;
    if (self->is_stale || self->shown != current->palette.record)
        refill(self, &current->palette);
    self->is_stale = false;
    ex_listen_button_set_type(self->listen, &ex_sound_record,
                              self->shown == &ex_sound_record ? current->choice : NULL);
    for (int i = 0; (item = gtk_flow_box_get_child_at_index(self->items, i)); i++) {
        if (g_strcmp0(g_object_get_data(G_OBJECT(item), ID_KEY), current->choice) != 0 ||
            gtk_flow_box_child_is_selected(item))
            continue;
        gtk_flow_box_select_child(self->items, item);
        ex_panel_scroll_to(GTK_WIDGET(item));
    }
}

static void on_edit_clicked(ExEditor *editor)
{
    ex_editor_edit_type(editor, editor->current->palette.record, editor->current->choice);
}

static void on_new_clicked(ExEditor *editor)
{
    ex_editor_new_type(editor, editor->current->palette.record);
}

GtkWidget *ex_palette_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    Palette *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update, clear});
    GtkBox *section = GTK_BOX(self->panel.widget);

    self->heading = heading;
    self->listen = ex_listen_button_new(editor->campaign);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), self->listen);
    g_signal_connect_swapped(ex_roster_add_button(heading, "document-edit-symbolic", _("Edit This Type")),
                             "clicked", G_CALLBACK(on_edit_clicked), editor);
    g_signal_connect_swapped(ex_roster_add_button(heading, "list-add-symbolic", _("New Type")), "clicked",
                             G_CALLBACK(on_new_clicked), editor);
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
