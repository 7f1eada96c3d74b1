#include "terrain/importer.h"

#include "base/files.h"
#include "document/edits.h"

#include <string.h>

enum {
    PROGRESS_STEPS = 1000
};

struct ExImport {
    const ExImporter *importer;
    char *path;
    void *options;
    ExMap *legend;
    gpointer prepared;
    GCancellable *cancellable; /* the caller's, while it runs */
    int progress;
};

static char *list_extensions(const ExRegistry *registry)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < registry->importers->len; i++) {
        const ExImporter *importer = g_ptr_array_index(registry->importers, i);

        for (const char *const *extension = importer->extensions; *extension; extension++)
            g_string_append_printf(list, "%s.%s", list->len > 0 ? ", " : "", *extension);
    }
    return g_string_free(list, FALSE);
}

const ExImporter *ex_importer_find(const ExRegistry *registry, const char *path, GError **error)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    g_autofree char *name = g_filename_display_name(path);
    const ExImporter *recognised = NULL;

    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, "%s: %s", name,
                            g_file_test(path, G_FILE_TEST_EXISTS) ? _("this is not an ordinary file")
                                                                  : _("there is no such file"));
    for (guint i = 0; i < registry->importers->len; i++) {
        const ExImporter *importer = g_ptr_array_index(registry->importers, i);

        if (g_strv_contains(importer->extensions, extension))
            return importer;
        if (!recognised && importer->recognise(path))
            recognised = importer;
    }
    if (recognised)
        return recognised;

    g_autofree char *known = list_extensions(registry);
    return ex_fail_null(error, EX_ERROR_UNSUPPORTED,
                        _("%s: this kind of file cannot be imported; these can: %s"), name, known);
}

ExImport *ex_import_new(const ExImporter *importer, const ExCampaign *campaign, const char *path,
                        const void *options, GError **error)
{
    g_autoptr(ExImport) import = g_new(ExImport, 1);

    *import = (ExImport){importer, g_strdup(path), ex_record_copy(importer->options, options),
                         ex_edit_make_blank_map(campaign, 1, 1, error)};
    if (import->legend)
        import->prepared = importer->prepare(campaign, options, import->legend, error);
    return import->prepared ? g_steal_pointer(&import) : NULL;
}

void ex_import_free(ExImport *import)
{
    if (import->prepared)
        import->importer->free_prepared(import->prepared);
    ex_map_free(import->legend);
    ex_record_free(import->importer->options, import->options);
    g_free(import->path);
    g_free(import);
}

ExMap *ex_import_run(ExImport *import, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) bytes = ex_file_read(import->path, error);
    g_autofree char *name = g_filename_display_name(import->path);
    guint line = 0;

    import->cancellable = cancellable;
    ExMap *map = bytes ? import->importer->read(import, bytes, import->prepared, &line, error) : NULL;
    if (!map && line > 0)
        g_prefix_error(error, "%s:%u: ", name, line);
    else if (!map)
        g_prefix_error(error, "%s: ", name);
    return map;
}

double ex_import_get_progress(const ExImport *import)
{
    return (double)g_atomic_int_get(&import->progress) / PROGRESS_STEPS;
}

const void *ex_import_get_options(const ExImport *import)
{
    return import->options;
}

ExMap *ex_import_make_map(const ExImport *import, ExPoint size)
{
    return ex_map_new(size.x, size.y, import->legend->grounds, import->legend->features);
}

bool ex_import_advance(ExImport *import, double progress, GError **error)
{
    g_atomic_int_set(&import->progress, (int)(progress * PROGRESS_STEPS));
    return !g_cancellable_set_error_if_cancelled(import->cancellable, error);
}
