/* The sample campaign, open for editing. */
#pragma once

#include "support/support.h"
#include "terrain/registry.h"

typedef struct {
    char *folder;
    ExRegistry *registry;
    ExDocument *document;
} Fixture;

void set_up(Fixture *fixture, gconstpointer data);
void tear_down(Fixture *fixture, gconstpointer data);

/* Runs a script in the console, on the chapter "start". */
bool attempt(const Fixture *fixture, const char *script, GError **error);
