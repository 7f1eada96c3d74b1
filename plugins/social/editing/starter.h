/* New personas and groups, and enough to feel, need and do for a persona to come alive at once. Each edit
 * here is one step, and returns the address of the party (see ties.h). */
#pragma once

#include "document/document.h"

/* The attitude with which those that have the starter set talk to each other. */
#define EX_SOCIAL_STARTER_ATTITUDE "friendship"
#define EX_SOCIAL_STARTER_EMOTION "happiness"

/* Adds whatever the campaign lacks of the starter set: of one kind of type, or of all if @only is NULL. */
bool ex_social_edit_add_starters(ExDocument *document, const ExRecord *only, GError **error);

char *ex_social_edit_add_persona(ExDocument *document, const char *name, bool has_starters, GError **error);
char *ex_social_edit_add_group(ExDocument *document, const char *name, GError **error);
