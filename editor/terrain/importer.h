/* Making a map from another program's file. Plugins register the formats; this runs one of them. */
#pragma once

#include "schema/registry.h"
#include "terrain/cover.h"

#include <gio/gio.h>

/* One reading of one file. */
typedef struct ExImport ExImport;

struct ExImporter {
    const char *label;             /* marked with N_() */
    const char *const *extensions; /* in small letters, without the dot, and then NULL */
    const ExRecord *options;       /* for the command line and the dialog */

    /* Whether a file with no known extension is of this format. */
    bool (*recognise)(const char *path);

    /* Returns all that read() needs of the campaign. The map will list the types that @legend then does. */
    gpointer (*prepare)(const ExCampaign *campaign, const void *options, ExMap *legend, GError **error);
    GDestroyNotify free_prepared;

    /* Runs on any thread. An error gives only the cause; in a text file, @line says where it is. */
    ExMap *(*read)(ExImport *import, GBytes *bytes, gconstpointer prepared, guint *line, GError **error);
};

/* Chooses by the file's extension, or else by its contents. */
const ExImporter *ex_importer_find(const ExRegistry *registry, const char *path, GError **error);

/* After this, the import needs neither the campaign nor the options. */
ExImport *ex_import_new(const ExImporter *importer, const ExCampaign *campaign, const char *path,
                        const void *options, GError **error);
void ex_import_free(ExImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExImport, ex_import_free)

/* Runs on any thread. The error names the file. */
ExMap *ex_import_run(ExImport *import, GCancellable *cancellable, GError **error);

/* From 0 to 1. Another thread may ask. */
double ex_import_get_progress(const ExImport *import);

/* The rest is for read(). */

const void *ex_import_get_options(const ExImport *import);

/* A level map, of a size that ex_map_check_size() allows. */
ExMap *ex_import_make_map(const ExImport *import, ExPoint size);

/* Notes the progress, from 0 to 1, and fails if the import is cancelled. */
bool ex_import_advance(ExImport *import, double progress, GError **error);
