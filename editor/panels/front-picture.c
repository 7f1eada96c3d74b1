/* The control for the title picture and for the journey map. */
#include "art/files.h"
#include "art/source.h"
#include "base/text.h"
#include "document/front.h"
#include "modes/job.h"
#include "modes/own-files.h"
#include "panels/fields.h"
#include "panels/front-pages.h"
#include "player/parts.h"

#define FOLDER "art/menus"
/* The editor holds the key of the field that a file is being chosen for, since its page may not last. */
#define ASKER_KEY "ex-front-picture"

typedef struct {
    ExPanel panel;
    const ExField *field;
    GtkWidget *remover;
} Picture;

typedef struct {
    const ExCampaign *campaign;
    const char *key;
    char *source;
    char *path; /* in the campaign */
} Import;

static void import_free(gpointer data)
{
    Import *import = data;

    g_free(import->source);
    g_free(import->path);
    g_free(import);
}

static bool copy_file(gpointer data, ExProgress *progress, GError **error)
{
    Import *import = data;
    g_autoptr(ExArtSource) source = ex_art_source_load(import->source, error);

    if (!source)
        return false;

    g_autofree char *name = ex_text_to_id(source->title, import->key);
    import->path = ex_art_store_picture(import->campaign, FOLDER, name, source, error);
    return import->path != NULL;
}

/* @path may be NULL. */
static void set_picture(ExEditor *editor, const char *label, const char *key, const char *path)
{
    g_autoptr(ExValue) value = path ? ex_value_new_text(path) : ex_value_new_null();
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, label);
    ex_document_finish(editor->document,
                       ex_document_set(editor->document, EX_FRONT_ADDRESS, key, value, &error));
    ex_editor_report(editor, error);
}

static void finish_import(ExEditor *editor, gpointer data)
{
    const Import *import = data;

    ex_own_files_add(editor, import->path);
    set_picture(editor, _("Import Picture"), import->key, import->path);
}

static void on_file_chosen(const char *path, gpointer data)
{
    static const ExJobClass importing = {N_("Importing the File"), copy_file, finish_import, import_free};
    ExEditor *editor = data;
    Import *import = g_new(Import, 1);

    *import = (Import){editor->campaign, g_object_get_data(data, ASKER_KEY), g_strdup(path)};
    ex_job_start(editor, &importing, import);
}

static void on_import(const Picture *self)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Pictures"));
    for (const char *const *extension = ex_picture_extensions; *extension; extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    g_object_set_data(G_OBJECT(self->panel.editor), ASKER_KEY, (gpointer)self->field->key);
    ex_choose_file(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)), _("Choose a Picture"), filter,
                   on_file_chosen, self->panel.editor);
}

static void on_remove(const Picture *self)
{
    set_picture(self->panel.editor, _("Remove Picture"), self->field->key, NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Picture *self = (Picture *)panel;

    if (!(changes & EX_CHANGED_CONTENT))
        return;

    g_autoptr(ExValue) path = ex_field_write(self->field, &panel->editor->campaign->manifest->front);
    gtk_widget_set_sensitive(self->remover, path && path->kind == EX_VALUE_TEXT && *path->text);
}

static GtkWidget *add_button(Picture *self, GtkWidget *row, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

GtkWidget *ex_front_picture_new(ExEditor *editor, const char *key)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Picture *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update});

    self->field = ex_record_find_field(&ex_front_record, key, NULL);
    gtk_box_append(GTK_BOX(whole), ex_fields_new(editor, EX_OF_CAMPAIGN, "front", key, EX_FORM_BARE));

    GtkWidget *row = ex_part_add_box(whole, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    add_button(self, row, _("Import a Picture…"), G_CALLBACK(on_import));
    self->remover = add_button(self, row, _("Remove Picture"), G_CALLBACK(on_remove));
    return ex_panel_start(&self->panel);
}
