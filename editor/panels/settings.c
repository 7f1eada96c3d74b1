/* What the pages of the settings window are built from. */
#include "panels/settings.h"

#define CHECK_KEY "ex-check"

GtkBox *ex_settings_add_card(GtkWidget *page, const char *title, const char *description)
{
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);

    gtk_widget_add_css_class(card, "card");
    gtk_widget_add_css_class(card, "settings-card");
    adw_preferences_group_add(group, card);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
    return GTK_BOX(card);
}

GtkWidget *ex_settings_make_note(const char *text)
{
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

    gtk_widget_add_css_class(note, "dim-label");
    return note;
}

typedef struct {
    ExPanel panel;
    const ExRowsClass *class;
    uint64_t shown;
    bool is_filled;
} Rows;

static void update_rows(ExPanel *panel, ExEditorChanges changes)
{
    Rows *self = (Rows *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    const uint64_t hash = self->class->hash(panel->editor);
    if (!self->is_filled || hash != self->shown) {
        ex_widget_remove_children(panel->widget);
        self->class->fill(panel->editor, GTK_BOX(panel->widget));
    }
    self->is_filled = true;
    self->shown = hash;
    for (GtkWidget *row = gtk_widget_get_first_child(panel->widget); row && self->class->refresh;
         row = gtk_widget_get_next_sibling(row))
        self->class->refresh(panel->editor, row);
}

GtkWidget *ex_settings_rows_new(ExEditor *editor, const ExRowsClass *class)
{
    Rows *self =
        ex_panel_new(sizeof *self, (ExPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), editor, update_rows});

    self->class = class;
    return ex_panel_start(&self->panel);
}

typedef struct {
    ExEditor *editor;
    char *id;
    ExRowToggled toggled;
    GtkCheckButton *button;
    bool is_showing;
} Check;

static void check_free(gpointer data)
{
    g_free(((Check *)data)->id);
    g_free(data);
}

/* The edit may take the row away. */
static void on_toggled(const Check *check)
{
    ExEditor *editor = check->editor;
    g_autofree char *id = g_strdup(check->id);
    g_autoptr(GError) error = NULL;

    if (check->is_showing)
        return;
    check->toggled(editor, id, gtk_check_button_get_active(check->button), &error);
    ex_editor_report(editor, error);
}

GtkBox *ex_settings_add_check(ExEditor *editor, GtkBox *column, const char *id, const char *label,
                              const char *note, ExRowToggled toggled)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *button = gtk_check_button_new_with_label(label);
    Check *check =
        g_memdup2(&(Check){editor, g_strdup(id), toggled, GTK_CHECK_BUTTON(button)}, sizeof(Check));

    ex_widget_set_accessible_name(button, label);
    g_object_set_data_full(G_OBJECT(row), CHECK_KEY, check, check_free);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), check);
    gtk_box_append(row, button);
    gtk_box_append(row, ex_settings_make_note(note));
    gtk_box_append(column, GTK_WIDGET(row));
    return row;
}

const char *ex_settings_get_row_id(GtkWidget *row)
{
    const Check *check = g_object_get_data(G_OBJECT(row), CHECK_KEY);

    return check ? check->id : NULL;
}

void ex_settings_set_checked(GtkWidget *row, bool active)
{
    Check *check = g_object_get_data(G_OBJECT(row), CHECK_KEY);

    check->is_showing = true;
    gtk_check_button_set_active(check->button, active);
    check->is_showing = false;
}
