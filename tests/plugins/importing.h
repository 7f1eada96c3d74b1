/* Imports a file that a test has made, through the registry as the programs do. */
#pragma once

#include "support/support.h"

#include <gio/gio.h>

typedef struct {
    char *folder;
    ExRegistry *registry;
    ExCampaign *campaign;
    const char *options;       /* JSON, or NULL for the defaults */
    GCancellable *cancellable; /* may be NULL */
} Importing;

void importing_add_test(const char *path, void (*test)(Importing *importing, gconstpointer unused));

ExMap *importing_try(const Importing *importing, const char *name, const void *bytes, size_t length,
                     GError **error);

/* These fail the test if the import does, or does not. */
ExMap *importing_read(const Importing *importing, const char *name, const void *bytes, size_t length);
void importing_refuse(const Importing *importing, const char *name, const void *bytes, size_t length,
                      const char *cause);

/* Damages a good file in seeded ways. Each must give a map, or an error that names the file. */
void importing_survive_damage(const Importing *importing, const char *name, const void *bytes, size_t length);
