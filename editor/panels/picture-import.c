#include "panels/picture-import.h"

#include "art/files.h"
#include "base/text.h"
#include "modes/job.h"
#include "modes/own-files.h"
#include "player/toolkit.h"

/* The editor holds the import while the file is being chosen, for a chooser that is cancelled says nothing.
 */
#define PENDING_KEY "ex-picture-import"

typedef struct {
    const ExCampaign *campaign;
    const char *folder;
    ExPictureImported imported;
    GObject *asker; /* weak */
    char *source;
    char *path; /* in the campaign */
} Import;

static void import_free(gpointer data)
{
    Import *import = data;

    g_clear_weak_pointer(&import->asker);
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

    g_autofree char *name = ex_text_to_id(source->title, "picture");
    import->path = ex_art_store_picture(import->campaign, import->folder, name, source, error);
    return import->path != NULL;
}

static void finish(ExEditor *editor, gpointer data)
{
    const Import *import = data;

    ex_own_files_add(editor, import->path);
    if (import->asker)
        import->imported(import->asker, import->path);
}

static void on_file_chosen(const char *path, gpointer editor)
{
    static const ExJobClass importing = {N_("Importing the File"), copy_file, finish, import_free};
    Import *import = g_object_steal_data(editor, PENDING_KEY);

    if (!import)
        return;
    import->source = g_strdup(path);
    ex_job_start(editor, &importing, import);
}

void ex_picture_import(ExEditor *editor, GtkWidget *widget, const char *folder, ExPictureImported imported,
                       gpointer asker)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    Import *import = g_memdup2(&(Import){editor->campaign, folder, imported}, sizeof(Import));

    g_set_weak_pointer(&import->asker, asker);
    g_object_set_data_full(G_OBJECT(editor), PENDING_KEY, import, import_free);
    gtk_file_filter_set_name(filter, _("Pictures"));
    for (const char *const *extension = ex_picture_extensions; *extension; extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    ex_choose_file(GTK_WINDOW(gtk_widget_get_root(widget)), _("Choose a Picture"), filter, on_file_chosen,
                   editor);
}
