/* The sample campaign with a cast, and a staged cutscene on the chapter "second". */
#pragma once

#include "screenplay/import.h"
#include "support/support.h"

/* Adds them to the files in a sample campaign's @folder. */
void playhouse_write(const char *folder);

typedef struct {
    char *folder;
    ExDocument *document;
    const ExCampaign *campaign;
} Playhouse;

void playhouse_add_test(const char *path, void (*test)(Playhouse *house, gconstpointer data));

const ExCutscene *playhouse_get_cutscene(const Playhouse *house);
/* NULL if there is none. */
const ExSceneClip *playhouse_find_clip(const Playhouse *house, int32_t id);

/* The cutscene as the writer sees it. */
char *playhouse_write_text(const Playhouse *house);

/* Merges a text into it. @spares may be NULL. */
ExReading *playhouse_import(const Playhouse *house, const char *text, GPtrArray *spares);
