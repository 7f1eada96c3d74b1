/* A play test beside an open document, as the editor has them. */
#pragma once

#include "session/history.h"
#include "support/support.h"
#include "terrain/registry.h"

typedef struct {
    char *folder;
    ExRegistry *editing, *playing;
    ExDocument *document;
    ExHistory *history; /* these three once it has begun */
    ExSession *session;
    ExWorld *world;
    GPtrArray *notes; /* of the last revision */
} Revising;

/* Takes @folder, which has a campaign with a chapter "start". For NULL, that is empty, on 48 × 32 of sand. */
Revising *revising_new(char *folder);
void revising_free(Revising *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Revising, revising_free)

/* Runs Lua in the console, in which M is the mission's address, and JSON with ' for " stands for a table. */
void revising_edit(const Revising *self, const char *script);

void revising_begin(Revising *self);
void revising_begin_from(Revising *self, const ExOrigin *origin);

/* Carries the document's edits into the run. */
bool revising_revise(const Revising *self, GError **error);

/* Saves the game and loads it. */
ExSession *revising_reload(const Revising *self);
