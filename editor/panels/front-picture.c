/* The control for the title picture and for the journey map. */
#include "document/front.h"
#include "panels/fields.h"
#include "panels/front-pages.h"
#include "panels/picture-import.h"
#include "player/parts.h"

#define FOLDER "art/menus"
/* The editor holds the key of the field that a file is being chosen for, since its page may not last. */
#define ASKER_KEY "ex-front-picture"

typedef struct {
    ExPanel panel;
    const ExField *field;
    GtkWidget *remover;
} Picture;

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

static void on_imported(GObject *editor, const char *path)
{
    set_picture(EX_EDITOR(editor), _("Import Picture"), g_object_get_data(editor, ASKER_KEY), path);
}

static void on_import(const Picture *self)
{
    g_object_set_data(G_OBJECT(self->panel.editor), ASKER_KEY, (gpointer)self->field->key);
    ex_picture_import(self->panel.editor, self->panel.widget, FOLDER, on_imported, self->panel.editor);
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
