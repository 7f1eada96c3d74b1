/* All that can be asked for by name: actions, modes, tools, chapters and the types in palettes. */
#pragma once

#include "app/actions.h"

typedef struct {
    char *label;
    char *context;    /* the menu or the mode that it is in, or what kind of thing it is */
    const char *icon; /* optional */
    char *keys;       /* as they are shown; empty if it has none */
    bool is_available;

    /* An action; or a mode, perhaps with a tool or the id of a type; or the id of a chapter. */
    const ExWindowAction *action;
    const ExMode *mode;
    const ExTool *tool;
    char *id;
    guint command; /* or one of those in Lua, from 1 */
} ExOffer;

/* An array of ExOffer. */
GPtrArray *ex_offers_list(ExWindow *window);

/* Those of @offers that match, the best first, borrowed. All words must be found, in any order, but each may
 * be cut short, lack some letters or have a slip in it. */
GPtrArray *ex_offers_search(const GPtrArray *offers, const char *search);

void ex_offer_take(const ExOffer *offer, ExWindow *window);
