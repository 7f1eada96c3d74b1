/* What the campaign is called, and what it is made of. */
#include "document/makeup.h"
#include "modes/job.h"
#include "modes/own-files.h"
#include "panels/settings.h"
#include "schema/plugin.h"

#include <string.h>

#define FILE_KEY "ex-file"

/* A row's id for a library is the name of its folder. */
static ExLibraryUse *parse_library(const char *name)
{
    const char *dash = strrchr(name, '-');
    ExLibraryUse *library = ex_record_new(&ex_library_use_record);

    library->id = g_strndup(name, (gsize)(dash - name));
    library->version = (int32_t)g_ascii_strtoll(dash + 1, NULL, 10);
    return library;
}

static void on_library_toggled(ExEditor *editor, const char *id, bool active, GError **error)
{
    ExLibraryUse *library = parse_library(id);

    ex_edit_use_library(editor->document, library, active, error);
    ex_record_free(&ex_library_use_record, library);
}

static uint64_t hash_libraries(ExEditor *editor)
{
    const ExField *field = ex_record_find_field(&ex_manifest_record, "libraries", NULL);

    return field->kind->hash(field, editor->campaign->manifest, 0);
}

static void fill_libraries(ExEditor *editor, GtkBox *column)
{
    g_autoptr(GPtrArray) installed = ex_libraries_list_installed();
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *used = editor->campaign->manifest->libraries;

    for (guint i = 0; i < installed->len + used->len; i++) {
        const bool is_installed = i < installed->len;
        const ExLibraryUse *library =
            is_installed ? g_ptr_array_index(installed, i) : g_ptr_array_index(used, i - installed->len);
        g_autofree char *name = g_strdup_printf("%s-%d", library->id, library->version);
        g_autofree char *label = g_strdup_printf(_("%s, version %d"), library->id, library->version);

        if (g_hash_table_add(listed, g_strdup(name)))
            ex_settings_set_checked(GTK_WIDGET(ex_settings_add_check(editor, column, name, label,
                                                                     is_installed ? NULL : _("Not installed"),
                                                                     on_library_toggled)),
                                    ex_campaign_uses_library(editor->campaign, library));
    }
}

static const ExRowsClass library_rows = {hash_libraries, fill_libraries};

static void on_plugin_toggled(ExEditor *editor, const char *id, bool active, GError **error)
{
    ex_edit_list_id(editor->document, EX_MANIFEST_ADDRESS, "plugins", id, active, error);
}

static uint64_t hash_missing_plugins(ExEditor *editor)
{
    const GPtrArray *used = editor->campaign->manifest->plugins;
    uint64_t hash = 0;

    for (guint i = 0; i < used->len; i++) {
        if (!ex_plugins_find(g_ptr_array_index(used, i)))
            hash = ex_hash_text(hash, g_ptr_array_index(used, i));
    }
    return hash;
}

static void fill_plugins(ExEditor *editor, GtkBox *column)
{
    const GPtrArray *used = editor->campaign->manifest->plugins;
    g_autoptr(GPtrArray) plugins = ex_plugins_list();

    for (guint i = 0; i < plugins->len; i++) {
        const ExPlugin *plugin = g_ptr_array_index(plugins, i);

        if (!plugin->is_always_on)
            ex_settings_add_check(editor, column, plugin->name, _(plugin->label), _(plugin->help),
                                  on_plugin_toggled);
    }
    for (guint i = 0; i < used->len; i++) {
        const char *name = g_ptr_array_index(used, i);

        if (!ex_plugins_find(name))
            ex_settings_add_check(editor, column, name, name, _("Not in this program"), on_plugin_toggled);
    }
}

static void refresh_plugin(ExEditor *editor, GtkWidget *row)
{
    ex_settings_set_checked(row,
                            g_ptr_array_find_with_equal_func(editor->campaign->manifest->plugins,
                                                             ex_settings_get_row_id(row), g_str_equal, NULL));
}

static const ExRowsClass plugin_rows = {hash_missing_plugins, fill_plugins, refresh_plugin};

static uint64_t hash_type_files(ExEditor *editor)
{
    uint64_t hash = 0;

    for (guint i = 0; i < editor->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(editor->campaign->files, i);

        if (file->record == &ex_type_file_record)
            hash = ex_hash_mix(ex_hash_text(hash, file->id),
                               file->data ? 1 + ex_type_file_count(file->data) : 0);
    }
    return hash;
}

static void on_delete_clicked(GtkWidget *button, ExEditor *editor)
{
    g_autofree char *id = g_strdup(g_object_get_data(G_OBJECT(button), FILE_KEY));
    g_autoptr(GError) error = NULL;

    ex_document_begin(editor->document, _("Delete Type File"));
    if (ex_document_finish(editor->document,
                           ex_document_put_file(editor->document, &ex_type_file_record, id, NULL, &error)))
        ex_editor_tell(editor, _("The file and its types are deleted. Ctrl+Z brings them back."));
    ex_editor_report(editor, error);
}

static GtkWidget *make_file_row(ExEditor *editor, const ExFile *file)
{
    const guint count = file->data ? ex_type_file_count(file->data) : 0;
    g_autofree char *path = g_filename_display_name(file->path);
    g_autofree char *note = g_strdup_printf(ngettext("%u type", "%u types", count), count);
    g_autofree char *name = g_strdup_printf(_("Delete %s"), path);
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, NULL);

    ex_widget_set_label(button, name);
    g_object_set_data_full(G_OBJECT(button), FILE_KEY, g_strdup(file->id), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_delete_clicked), editor);
    gtk_box_append(row,
                   g_object_new(GTK_TYPE_LABEL, "label", path, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    gtk_box_append(row, ex_settings_make_note(file->data ? note : _("Has errors")));
    gtk_box_append(row, button);
    return GTK_WIDGET(row);
}

static void fill_type_files(ExEditor *editor, GtkBox *column)
{
    for (guint i = 0; i < editor->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(editor->campaign->files, i);

        if (file->record == &ex_type_file_record)
            gtk_box_append(column, make_file_row(editor, file));
    }
    if (!gtk_widget_get_first_child(GTK_WIDGET(column)))
        gtk_box_append(column,
                       ex_settings_make_note(_("None yet. The type editor makes them as they are needed.")));
}

static const ExRowsClass type_file_rows = {hash_type_files, fill_type_files};

typedef struct {
    const ExCampaign *campaign;
    char *path;
    ExTypeFile *types;
} Fetch;

static bool fetch(gpointer data, ExProgress *progress, GError **error)
{
    Fetch *job = data;

    job->types = ex_type_file_fetch(job->campaign, job->path, error);
    return job->types != NULL;
}

static void note_copy(const ExTextUse *use, gpointer editor)
{
    if (use->field->kind == &ex_kind_path)
        ex_own_files_add(editor, use->text);
}

static void finish_fetch(ExEditor *editor, gpointer data)
{
    Fetch *job = data;
    g_autofree char *name = g_filename_display_basename(job->path);
    char *dot = strrchr(name, '.');
    g_autoptr(GError) error = NULL;

    if (dot)
        *dot = '\0';
    ex_record_foreach_text(&ex_type_file_record, job->types, note_copy, editor);
    ex_edit_add_type_file(editor->document, name, g_steal_pointer(&job->types), &error);
    ex_editor_report(editor, error);
}

static void fetch_free(gpointer data)
{
    Fetch *job = data;

    ex_record_free(&ex_type_file_record, job->types);
    g_free(job->path);
    g_free(job);
}

static void on_file_chosen(const char *path, gpointer data)
{
    static const ExJobClass fetching = {N_("Copying the Type File"), fetch, finish_fetch, fetch_free};
    ExEditor *editor = data;

    ex_job_start(editor, &fetching, g_memdup2(&(Fetch){editor->campaign, g_strdup(path)}, sizeof(Fetch)));
}

static void on_copy_clicked(GtkWidget *button, ExEditor *editor)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Type files"));
    gtk_file_filter_add_suffix(filter, "json");
    ex_choose_file(GTK_WINDOW(gtk_widget_get_root(button)),
                   _("Choose a File in Another Campaign’s “types” Folder"), filter, on_file_chosen, editor);
}

static void on_add_clicked(GtkWidget *button, ExEditor *editor)
{
    GtkEditable *entry = GTK_EDITABLE(gtk_widget_get_prev_sibling(button));
    g_autoptr(GError) error = NULL;

    if (ex_edit_add_type_file(editor->document, gtk_editable_get_text(entry), NULL, &error))
        gtk_editable_set_text(entry, "");
    ex_editor_report(editor, error);
}

/* Only the button adds a file, because ex_form_commit_typing() activates whichever entry has the focus. */
static GtkWidget *make_adders(ExEditor *editor)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *name =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name of a new file"), "hexpand", TRUE, NULL);
    GtkWidget *add = gtk_button_new_with_mnemonic(_("_Add File"));
    GtkWidget *copy = gtk_button_new_with_mnemonic(_("C_opy from a Campaign…"));

    ex_widget_set_accessible_name(name, _("Name of a new file"));
    g_signal_connect(add, "clicked", G_CALLBACK(on_add_clicked), editor);
    g_signal_connect(copy, "clicked", G_CALLBACK(on_copy_clicked), editor);
    gtk_box_append(row, name);
    gtk_box_append(row, add);
    gtk_box_append(row, copy);
    return GTK_WIDGET(row);
}

GtkWidget *ex_campaign_settings_new(ExEditor *editor)
{
    GtkWidget *page = adw_preferences_page_new();

    gtk_box_append(
        ex_settings_add_card(page, _("Campaign"), NULL),
        ex_fields_new(editor, EX_OF_CAMPAIGN, "", "title author licence version language", EX_FORM_NARROW));
    gtk_box_append(ex_settings_add_card(page, _("Libraries"), _("Stock types, art and sound.")),
                   ex_settings_rows_new(editor, &library_rows));
    gtk_box_append(
        ex_settings_add_card(page, _("Plugins"),
                             _("Tick those that the campaign uses. Switching one off keeps its data.")),
        ex_settings_rows_new(editor, &plugin_rows));

    GtkBox *files = ex_settings_add_card(page, _("Type Files"),
                                         _("The campaign’s own types, and its changes to stock ones."));
    gtk_box_append(files, ex_settings_rows_new(editor, &type_file_rows));
    gtk_box_append(files, make_adders(editor));
    return page;
}
