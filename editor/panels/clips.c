/* The campaign's saved clips, which the window calls stamps. */
#include "document/saved-clips.h"
#include "modes/clipboard.h"
#include "modes/hand.h"
#include "panels/clip-thumbnail.h"
#include "panels/panel.h"

enum {
    THUMBNAIL_PIXELS = 48
};

#define ID_KEY "ex-id"

typedef struct {
    ExPanel panel;
    GtkEditable *name;
    GtkWidget *save_button, *rename_button, *delete_button;
    GtkListBox *list;
    GtkWidget *advice;
    uint64_t shown; /* a hash of the files that have rows */
    char *renaming; /* the stamp that the entry is for, or NULL for a new one */
} Clips;

static const ExFile *find_file(const Clips *self, const char *id)
{
    const ExFile *file = id ? ex_campaign_find_file(self->panel.editor->campaign, &ex_clip_record, id) : NULL;

    return file && file->data ? file : NULL;
}

static const ExFile *get_chosen(const Clips *self)
{
    return find_file(self, ex_hand_get_stamp(self->panel.editor));
}

static GtkWidget *make_line(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                        NULL);
}

static GtkWidget *make_row(const ExCampaign *campaign, const ExFile *file)
{
    const ExClip *clip = file->data;
    g_autoptr(GdkTexture) thumbnail = ex_clip_thumbnail_new(campaign, clip);
    g_autofree char *size = g_strdup_printf(_("%d × %d"), clip->clipped_map.width, clip->clipped_map.height);
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-top", 3, "margin-bottom", 3, NULL);
    GtkBox *lines =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *details = make_line(size);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);

    gtk_widget_add_css_class(details, "caption");
    gtk_box_append(
        content, g_object_new(GTK_TYPE_IMAGE, "paintable", thumbnail, "pixel-size", THUMBNAIL_PIXELS, NULL));
    gtk_box_append(content, GTK_WIDGET(lines));
    gtk_box_append(lines, make_line(ex_saved_clip_get_label(file)));
    gtk_box_append(lines, details);
    ex_widget_set_accessible_name(row, ex_saved_clip_get_label(file));
    g_object_set_data_full(G_OBJECT(row), ID_KEY, g_strdup(file->id), g_free);
    return row;
}

static void refill(Clips *self, bool is_forced)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_autoptr(GPtrArray) files = ex_saved_clips_list(campaign);
    uint64_t hash = 1;

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        hash = ex_hash_text(ex_hash_mix(hash, file->revision), file->id);
    }
    if (hash == self->shown && !is_forced)
        return;
    self->shown = hash;
    ex_widget_remove_children(GTK_WIDGET(self->list));
    for (guint i = 0; i < files->len; i++)
        gtk_list_box_append(self->list, make_row(campaign, g_ptr_array_index(files, i)));
    gtk_widget_set_visible(self->advice, files->len == 0);
}

static void start_naming(Clips *self, const ExFile *file)
{
    g_free(self->renaming);
    self->renaming = file ? g_strdup(file->id) : NULL;
    gtk_editable_set_text(self->name, file ? ex_saved_clip_get_label(file) : "");
    gtk_button_set_label(GTK_BUTTON(self->save_button), file ? _("Rename") : _("Add"));
    ex_widget_set_label(self->save_button,
                        file ? _("Give the Stamp This Name") : _("Save Selection as Stamp"));
    gtk_widget_set_sensitive(self->save_button, file || self->panel.editor->area);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Clips *self = (Clips *)panel;
    const ExFile *chosen = get_chosen(self);
    GtkListBoxRow *row = NULL;

    gtk_widget_set_sensitive(panel->widget, panel->editor->terrain && !panel->editor->play);
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES))
        refill(self, changes & EX_CHANGED_TYPES);
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES | EX_CHANGED_TOOL | EX_CHANGED_AREA)))
        return;
    if (self->renaming && find_file(self, self->renaming) != chosen)
        start_naming(self, NULL);
    for (int i = 0; chosen && (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        if (g_str_equal(g_object_get_data(G_OBJECT(row), ID_KEY), chosen->id))
            break;
    }
    gtk_list_box_select_row(self->list, row);
    gtk_widget_set_sensitive(self->save_button, self->renaming || panel->editor->area);
    gtk_widget_set_sensitive(self->rename_button, chosen != NULL);
    gtk_widget_set_sensitive(self->delete_button, chosen != NULL);
}

static void on_row_activated(Clips *self, GtkListBoxRow *row)
{
    const ExFile *file = find_file(self, g_object_get_data(G_OBJECT(row), ID_KEY));

    if (file)
        ex_hand_pick_up(self->panel.editor, ex_record_copy(&ex_clip_record, file->data), file->id);
}

static void on_name_given(Clips *self)
{
    ExEditor *editor = self->panel.editor;
    const ExFile *file = find_file(self, self->renaming);
    g_autofree char *name = g_strdup(gtk_editable_get_text(self->name));
    g_autoptr(GError) error = NULL;

    if (file ? ex_edit_rename_clip(editor->document, file, name, &error)
             : ex_clipboard_save_stamp(editor, name)) {
        start_naming(self, NULL);
        gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    }
    ex_editor_report(editor, error);
}

static void on_rename_clicked(Clips *self)
{
    start_naming(self, get_chosen(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void on_delete_clicked(Clips *self)
{
    const ExFile *file = get_chosen(self);

    ex_hand_let_go(self->panel.editor);
    if (file)
        ex_edit_delete_clip(self->panel.editor->document, file);
}

static GtkWidget *add_button(Clips *self, GtkLabel *heading, const char *icon, const char *label,
                             void (*clicked)(Clips *))
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), button);
    return button;
}

static GtkWidget *make_naming(Clips *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    self->name =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name"), "hexpand", TRUE, "width-chars", 6, NULL);
    self->save_button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->name), _("Name of the Stamp"));
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(on_name_given), self);
    g_signal_connect_swapped(self->save_button, "clicked", G_CALLBACK(on_name_given), self);
    gtk_widget_add_css_class(row, "linked");
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->name));
    gtk_box_append(GTK_BOX(row), self->save_button);
    start_naming(self, NULL);
    return row;
}

static void clear(ExPanel *panel)
{
    g_free(((Clips *)panel)->renaming);
}

GtkWidget *ex_clips_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Stamps"), &heading);
    Clips *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});
    GtkBox *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

    self->rename_button =
        add_button(self, heading, "document-edit-symbolic", _("Rename Stamp"), on_rename_clicked);
    self->delete_button =
        add_button(self, heading, "list-remove-symbolic", _("Delete Stamp"), on_delete_clicked);
    self->advice = g_object_new(GTK_TYPE_LABEL, "label",
                                _("Select an area and add it here, to place it again and again."), "xalign",
                                0.0F, "wrap", TRUE, "max-width-chars", 20, NULL);
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(self->advice, "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("List of Stamps"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    gtk_box_append(body, make_naming(self));
    gtk_box_append(body, self->advice);
    gtk_box_append(body, GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(body));
    return ex_panel_start(&self->panel);
}
