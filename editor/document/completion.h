/* What could finish the name or the string that is being typed, in a script or at the console. */
#pragma once

#include "content/campaign.h"
#include "schema/registry.h"

typedef struct {
    const ExRegistry *registry;
    const ExCampaign *campaign;
    const char *chapter; /* may be NULL */
    ExRole role;
    const ExValue *vars; /* of a game in progress, or NULL */
} ExSurroundings;

typedef struct {
    char *text;
    char *detail; /* what follows it in a list, such as a function's arguments; optional */
    char *help;   /* optional */
} ExCompletion;

/* An array of ExCompletion, in order. Each replaces the last @n_typed bytes of @before, and starts with them.
 */
GPtrArray *ex_completions_list(const ExSurroundings *surroundings, const char *before, size_t *n_typed);

/* What all of them start with. There is at least one. */
char *ex_completions_dup_common(const GPtrArray *completions);
