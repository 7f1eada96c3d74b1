#include "app/new-dialog.h"

#include "app/places.h"
#include "base/limits.h"
#include "panels/form.h"
#include "player/toolkit.h"

enum {
    USUAL_WIDTH = 96,
    USUAL_HEIGHT = 64
};

struct _ExNewDialog { /* NOLINT(bugprone-reserved-identifier) */
    AdwWindow parent_instance;
    GtkWidget *create_button;
    GtkEditable *name;
    AdwActionRow *folder_row;
    AdwComboRow *map_row;
    GtkSpinButton *width;
    GtkSpinButton *height;
    GtkLabel *failure;

    char *parent_folder; /* NULL for a mission */
    ExNewCreate create;
    gpointer data;
};

G_DEFINE_FINAL_TYPE(ExNewDialog, ex_new_dialog, ADW_TYPE_WINDOW)

static char *dup_title(const ExNewDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
}

/* The first choice is a new map. */
static const char *get_shared_map(const ExNewDialog *self)
{
    GtkStringObject *item = adw_combo_row_get_selected_item(self->map_row);

    return item && adw_combo_row_get_selected(self->map_row) > 0 ? gtk_string_object_get_string(item) : NULL;
}

static void refresh(ExNewDialog *self)
{
    g_autofree char *title = dup_title(self);

    gtk_widget_set_sensitive(GTK_WIDGET(self->width), !get_shared_map(self));
    gtk_widget_set_sensitive(GTK_WIDGET(self->height), !get_shared_map(self));
    gtk_widget_set_sensitive(self->create_button, *title != '\0');
    gtk_widget_set_visible(GTK_WIDGET(self->failure), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->folder_row), self->parent_folder != NULL);
    if (self->parent_folder) {
        g_autofree char *folder = ex_places_find_free_folder(self->parent_folder, title);
        g_autofree char *shown = ex_places_abbreviate(folder);
        g_autofree char *markup = g_markup_escape_text(shown, -1);

        adw_action_row_set_subtitle(self->folder_row, markup);
    }
}

static void on_folder_chosen(const char *path, gpointer data)
{
    ExNewDialog *self = data;

    g_free(self->parent_folder);
    self->parent_folder = g_strdup(path);
    refresh(self);
}

static void on_folder_clicked(ExNewDialog *self)
{
    ex_choose_folder(GTK_WINDOW(self), _("Choose Where to Keep the Campaign"), self->parent_folder,
                     on_folder_chosen, self);
}

static void on_create_clicked(ExNewDialog *self)
{
    g_autofree char *title = dup_title(self);
    g_autofree char *folder =
        self->parent_folder ? ex_places_find_free_folder(self->parent_folder, title) : NULL;
    g_autoptr(GError) error = NULL;

    ex_form_commit_typing(GTK_WINDOW(self));
    if (self->create(&(ExNewRequest){title, folder, gtk_spin_button_get_value_as_int(self->width),
                                     gtk_spin_button_get_value_as_int(self->height), get_shared_map(self)},
                     self->data, &error)) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    gtk_label_set_text(self->failure, error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), TRUE);
}

static void ex_new_dialog_finalize(GObject *object)
{
    g_free(EX_NEW_DIALOG(object)->parent_folder);
    G_OBJECT_CLASS(ex_new_dialog_parent_class)->finalize(object);
}

static void ex_new_dialog_class_init(ExNewDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_new_dialog_finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/exodus/Studio/new-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, create_button);
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, name);
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, folder_row);
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, map_row);
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, width);
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, height);
    gtk_widget_class_bind_template_child(widget_class, ExNewDialog, failure);
    gtk_widget_class_bind_template_callback(widget_class, on_create_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_folder_clicked);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void ex_new_dialog_init(ExNewDialog *self)
{
    enum {
        STEP = 16,
        PAGE = 128
    };

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_adjustment(
        self->width, gtk_adjustment_new(USUAL_WIDTH, EX_MAP_MIN_SIZE, EX_MAP_MAX_SIZE, STEP, PAGE, 0));
    gtk_spin_button_set_adjustment(
        self->height, gtk_adjustment_new(USUAL_HEIGHT, EX_MAP_MIN_SIZE, EX_MAP_MAX_SIZE, STEP, PAGE, 0));
}

/* Takes @parent_folder. */
static GtkWindow *dialog_new(GtkWindow *parent, const char *heading, const char *title, char *parent_folder,
                             ExNewCreate create, gpointer data)
{
    ExNewDialog *self = g_object_new(EX_TYPE_NEW_DIALOG, "transient-for", parent, "title", heading, NULL);

    self->parent_folder = parent_folder;
    self->create = create;
    self->data = data;
    gtk_editable_set_text(self->name, title);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return GTK_WINDOW(self);
}

GtkWindow *ex_new_dialog_for_campaign(GtkWindow *parent, ExNewCreate create, gpointer data)
{
    return dialog_new(parent, _("New Campaign"), _("My Campaign"), ex_places_get_campaigns_folder(), create,
                      data);
}

GtkWindow *ex_new_dialog_for_mission(GtkWindow *parent, const ExCampaign *campaign, bool is_cutscene,
                                     ExNewCreate create, gpointer data)
{
    GtkWindow *dialog = dialog_new(parent, is_cutscene ? _("Add Cutscene") : _("Add Mission"),
                                   is_cutscene ? _("New Cutscene") : _("New Mission"), NULL, create, data);
    AdwComboRow *row = EX_NEW_DIALOG(dialog)->map_row;
    g_autoptr(GPtrArray) maps = ex_campaign_list_ids(campaign, &ex_map_record);
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *[]){_("A new map"), NULL});

    for (guint i = 0; i < maps->len; i++)
        gtk_string_list_append(choices, g_ptr_array_index(maps, i));
    adw_combo_row_set_model(row, G_LIST_MODEL(choices));
    gtk_widget_set_visible(GTK_WIDGET(row), maps->len > 0);
    g_signal_connect_object(row, "notify::selected", G_CALLBACK(refresh), dialog, G_CONNECT_SWAPPED);
    return dialog;
}
