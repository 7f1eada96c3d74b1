#include "panels/portraits.h"

#include "art/files.h"
#include "art/source.h"
#include "document/moods.h"
#include "modes/job.h"
#include "modes/own-files.h"
#include "panels/form.h"
#include "player/album.h"
#include "player/toolkit.h"

enum {
    PORTRAIT_PIXELS = 116,
    FINEST_PORTRAIT = 2 * PORTRAIT_PIXELS,
    CARDS_ACROSS = 8
};

#define FOLDER "art/portraits"
#define IMPORT_KEY "ex-portrait-import"

struct ExPortraits {
    GtkWidget *widget;
    ExEditor *editor;
    char *member;
    ExAlbum *album;
    GtkFlowBox *flow;
    GPtrArray *cards; /* those past the member's moods are hidden */
};

typedef struct {
    ExPortraits *owner;
    char *mood; /* NULL for the usual portrait */
    GtkWidget *widget;
    GtkImage *image;
    GtkEditable *name; /* likewise */
    GtkWidget *remove;
} Card;

typedef struct {
    ExEditor *editor;
    char *member, *mood;
    char *source;
    char *path; /* in the campaign */
} Import;

static void import_free(gpointer data)
{
    Import *import = data;

    g_free(import->member);
    g_free(import->mood);
    g_free(import->source);
    g_free(import->path);
    g_free(import);
}

static bool copy_picture(gpointer data, ExProgress *progress, GError **error)
{
    Import *import = data;
    g_autoptr(ExArtSource) source = ex_art_source_load(import->source, error);
    g_autofree char *name = g_strjoin("-", import->member, import->mood, NULL);

    if (source)
        import->path = ex_art_store_picture(import->editor->campaign, FOLDER, name, source, error);
    return import->path != NULL;
}

static void finish_import(ExEditor *editor, gpointer data)
{
    const Import *import = data;
    g_autoptr(GError) error = NULL;

    ex_own_files_add(editor, import->path);
    ex_edit_set_portrait(editor->document, import->member, import->mood, import->path, &error);
    ex_editor_report(editor, error);
}

static void on_file_chosen(const char *path, gpointer window)
{
    static const ExJobClass importing = {N_("Importing the Portrait"), copy_picture, finish_import,
                                         import_free};
    Import *import = g_object_steal_data(window, IMPORT_KEY);

    if (!import)
        return;
    import->source = g_strdup(path);
    ex_job_start(import->editor, &importing, import);
}

static void choose_picture(Card *card)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(card->widget));
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    Import *import = g_new(Import, 1);

    ex_form_commit_typing(window);
    *import = (Import){card->owner->editor, g_strdup(card->owner->member), g_strdup(card->mood)};
    g_object_set_data_full(G_OBJECT(window), IMPORT_KEY, import, import_free);
    gtk_file_filter_set_name(filter, _("Pictures"));
    for (const char *const *extension = ex_picture_extensions; *extension; extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    ex_choose_file(window, _("Choose a Portrait"), filter, on_file_chosen, window);
}

static void remove_picture(Card *card)
{
    ExEditor *editor = card->owner->editor;
    g_autofree char *member = g_strdup(card->owner->member);
    g_autofree char *mood = g_strdup(card->mood);
    g_autoptr(GError) error = NULL;

    if (mood)
        ex_edit_remove_mood(editor->document, member, mood, &error);
    else
        ex_edit_set_portrait(editor->document, member, NULL, NULL, &error);
    ex_editor_report(editor, error);
}

static void rename_mood(Card *card)
{
    ExEditor *editor = card->owner->editor;
    g_autofree char *member = g_strdup(card->owner->member);
    g_autoptr(GError) error = NULL;

    if (!card->mood || !editor->view || editor->play || !gtk_widget_get_mapped(card->widget))
        return;
    ex_edit_rename_mood(editor->document, member, card->mood, gtk_editable_get_text(card->name), &error);
    ex_editor_report(editor, error);
    if (card->mood && !g_str_equal(gtk_editable_get_text(card->name), card->mood))
        gtk_editable_set_text(card->name, card->mood);
}

static GtkWidget *make_name(Card *card)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "hexpand", TRUE,
                                    "enable-undo", FALSE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    card->name = GTK_EDITABLE(entry);
    gtk_widget_add_css_class(entry, EX_FIELD_CLASS);
    ex_widget_set_accessible_name(entry, _("Mood"));
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(rename_mood), card);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(rename_mood), card);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

static void card_free(gpointer card)
{
    g_free(((Card *)card)->mood);
    g_free(card);
}

static void add_card(ExPortraits *self)
{
    const bool is_usual = self->cards->len == 0;
    Card *card = g_new0(Card, 1);
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                  "hexpand", FALSE, NULL);
    GtkBox *foot = g_object_new(GTK_TYPE_BOX, NULL);

    card->owner = self;
    card->image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", PORTRAIT_PIXELS, "width-request",
                               PORTRAIT_PIXELS, "height-request", PORTRAIT_PIXELS, NULL);
    card->remove =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE, NULL);

    GtkWidget *picture = g_object_new(GTK_TYPE_BUTTON, "child", card->image, NULL);
    ex_widget_set_label(picture,
                        is_usual ? _("Import the Usual Portrait…") : _("Import a Portrait for This Mood…"));
    ex_widget_set_label(card->remove, is_usual ? _("Use the Type’s Portrait") : _("Remove Mood"));
    g_signal_connect_swapped(picture, "clicked", G_CALLBACK(choose_picture), card);
    g_signal_connect_swapped(card->remove, "clicked", G_CALLBACK(remove_picture), card);
    gtk_box_append(foot, is_usual ? g_object_new(GTK_TYPE_LABEL, "label", _("Usual"), "hexpand", TRUE, NULL)
                                  : make_name(card));
    gtk_box_append(foot, card->remove);
    gtk_box_append(column, picture);
    gtk_box_append(column, GTK_WIDGET(foot));
    card->widget = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", column, "focusable", FALSE, NULL);
    ex_widget_set_accessible_name(card->widget, _("Portrait"));
    gtk_flow_box_append(self->flow, card->widget);
    g_ptr_array_add(self->cards, card);
}

static void show_card(Card *card, const ExCastMember *member, const ExPortrait *portrait)
{
    const ExCampaign *campaign = card->owner->editor->campaign;
    const char *path = portrait ? portrait->picture : ex_cast_member_get_portrait(campaign, member, NULL);
    GdkTexture *texture = ex_album_get(card->owner->album, campaign, path);

    if (portrait && g_strcmp0(card->mood, portrait->id) != 0) {
        g_free(card->mood);
        card->mood = g_strdup(portrait->id);
        gtk_editable_set_text(card->name, card->mood);
    }
    if (texture)
        gtk_image_set_from_paintable(card->image, GDK_PAINTABLE(texture));
    else
        gtk_image_set_from_icon_name(card->image,
                                     path ? "dialog-warning-symbolic" : "document-open-symbolic");
    gtk_image_set_pixel_size(card->image, texture ? PORTRAIT_PIXELS : PORTRAIT_PIXELS / 4);
    gtk_widget_set_sensitive(card->remove, portrait || member->portrait);
}

void ex_portraits_show(ExPortraits *portraits, const char *member)
{
    const ExCastMember *known =
        ex_campaign_find(portraits->editor->campaign, &ex_cast_member_record, member, NULL);
    const guint count = known ? 1 + known->moods->len : 0;

    g_free(portraits->member);
    portraits->member = known ? g_strdup(known->id) : NULL;
    while (portraits->cards->len < count)
        add_card(portraits);
    for (guint i = 0; i < portraits->cards->len; i++) {
        Card *card = g_ptr_array_index(portraits->cards, i);

        if (i < count)
            show_card(card, known, i == 0 ? NULL : g_ptr_array_index(known->moods, i - 1));
        else
            g_clear_pointer(&card->mood, g_free);
        gtk_widget_set_visible(card->widget, i < count);
    }
    gtk_widget_set_visible(portraits->widget, known != NULL);
    gtk_widget_set_sensitive(portraits->widget, !portraits->editor->play);
}

static void add_mood(ExPortraits *self)
{
    ExEditor *editor = self->editor;
    const ExCastMember *known =
        ex_campaign_find(editor->campaign, &ex_cast_member_record, self->member, NULL);
    const guint index = 1 + known->moods->len;
    g_autofree char *member = g_strdup(self->member);
    /* Translators: the name of a new mood, which is then typed over. */
    g_autofree char *mood = ex_mood_make_id(known, _("mood"));
    g_autoptr(GError) error = NULL;

    if (ex_edit_set_portrait(editor->document, member, mood, NULL, &error)) {
        ex_portraits_show(self, member);
        gtk_widget_grab_focus(GTK_WIDGET(((Card *)g_ptr_array_index(self->cards, index))->name));
    }
    ex_editor_report(editor, error);
}

static void portraits_free(gpointer data)
{
    ExPortraits *self = data;

    g_ptr_array_unref(self->cards);
    ex_album_free(self->album);
    g_free(self->member);
    g_free(self);
}

ExPortraits *ex_portraits_new(ExEditor *editor)
{
    ExPortraits *self = g_new(ExPortraits, 1);
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *heading =
        g_object_new(GTK_TYPE_LABEL, "label", _("Portraits"), "xalign", 0.0F, "hexpand", TRUE, NULL);
    GtkWidget *hint = g_object_new(GTK_TYPE_LABEL, "label",
                                   _("Click one to import a picture. A line of dialogue can name a mood."),
                                   "xalign", 0.0F, "wrap", TRUE, NULL);
    GtkWidget *add = gtk_button_new_with_mnemonic(_("Add _Mood"));

    *self = (ExPortraits){gtk_box_new(GTK_ORIENTATION_VERTICAL, 6),
                          editor,
                          NULL,
                          ex_album_new(FINEST_PORTRAIT),
                          g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "halign",
                                       GTK_ALIGN_START, "homogeneous", TRUE, "max-children-per-line",
                                       CARDS_ACROSS, NULL),
                          g_ptr_array_new_with_free_func(card_free)};
    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_add_css_class(hint, "dim-label");
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_mood), self);
    gtk_box_append(bar, heading);
    gtk_box_append(bar, add);
    gtk_box_append(GTK_BOX(self->widget), GTK_WIDGET(bar));
    gtk_box_append(GTK_BOX(self->widget), hint);
    gtk_box_append(GTK_BOX(self->widget), GTK_WIDGET(self->flow));
    g_object_set_data_full(G_OBJECT(self->widget), "ex-portraits", self, portraits_free);
    return self;
}

GtkWidget *ex_portraits_get_widget(const ExPortraits *portraits)
{
    return portraits->widget;
}
