/* What a registered function works on. */
#pragma once

#include "content/terrain.h"
#include "schema/registry.h"

struct ExContext {
    const ExCampaign *campaign;
    const char *chapter;   /* NULL if none is open */
    struct ExWorld *world; /* these two while playing */
    const ExTerrain *terrain;
    /* NOLINTNEXTLINE(bugprone-reserved-identifier): GObject chooses the name. */
    struct _ExDocument *document; /* while editing */
};

/* The map of the open chapter, as any game has changed it. */
const ExMap *ex_context_get_map(const ExContext *context, GError **error);

/* Adds the campaign's kinds of file, and the functions that ask about a map. */
void ex_content_register(ExRegistry *registry);
