#include "app/unpack-dialog.h"

#include "app/path-row.h"
#include "app/places.h"
#include "app/side-window.h"
#include "app/window-private.h"
#include "modes/job.h"
#include "player/toolkit.h"
#include "publish/unpack.h"

typedef struct {
    ExPrompt prompt;
    ExWindow *window;
    ExDocument *package;
    AdwActionRow *row;
    char *folder;
} Unpacker;

static void unpacker_free(gpointer data)
{
    Unpacker *self = data;

    g_object_unref(self->package);
    g_free(self->folder);
    g_free(self);
}

/* The copy gets a new folder of its own there. */
static void set_parent(const char *parent, gpointer data)
{
    Unpacker *self = data;

    g_free(self->folder);
    self->folder = ex_places_find_free_folder(parent, ex_document_get_campaign(self->package)->manifest->id);
    ex_path_row_show(self->row, self->folder);
}

static void choose_parent(Unpacker *self)
{
    g_autofree char *parent = g_path_get_dirname(self->folder);

    ex_choose_folder(self->prompt.window, _("Choose Where to Keep the Campaign"), parent, set_parent, self);
}

static bool unpack_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    const Unpacker *self = data;

    return ex_unpack(ex_document_get_campaign(self->package), self->folder, progress, error);
}

static void on_accepted(Unpacker *self)
{
    ExWindow *window = self->window;
    g_autofree char *folder = g_strdup(self->folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autoptr(GError) error = NULL;

    if (ex_job_run(self->prompt.window, N_("Unpacking"), unpack_on_thread, self, &error)) {
        ex_prompt_conclude(&self->prompt, NULL);
        ex_window_open(window, folder);
        ex_window_tell(window, _("This is your own copy. The package is unchanged."));
    } else if (error) {
        ex_prompt_conclude(&self->prompt, error);
        set_parent(parent, self);
    }
}

void ex_unpack_dialog_present(ExWindow *window, ExDocument *package)
{
    const ExManifest *manifest = ex_document_get_campaign(package)->manifest;
    g_autofree char *parent = ex_places_get_campaigns_folder();
    g_autofree char *text = g_strdup_printf(
        _("“%s” is a package, which cannot be changed. To edit it, unpack a copy into a new folder."),
        manifest->title ? manifest->title : manifest->id);
    GtkWidget *rows = adw_preferences_group_new();
    Unpacker *self = g_new(Unpacker, 1);

    *self = (Unpacker){
        ex_prompt_new(GTK_WINDOW(window), NULL, _("Open a Package"), _("_Unpack")), window, package,
        ex_path_row_new(_("Folder"), _("Choose where to keep the copy"), G_CALLBACK(choose_parent), self)};
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-unpacker", self, unpacker_free);
    set_parent(parent, self);
    ex_prompt_add_text(&self->prompt, text);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(rows), GTK_WIDGET(self->row));
    gtk_box_append(self->prompt.content, rows);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_window_set_default_size(self->prompt.window, EX_PATH_DIALOG_WIDTH, -1);
    gtk_window_present(self->prompt.window);
    gtk_widget_grab_focus(self->prompt.accept);
}
