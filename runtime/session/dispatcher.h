/* A mission's handlers and its story, joined to a world: it hands the world's events and calls to Lua, and
 * then to the story.
 *
 * It knows which functions the file defines, so a Lua state is made only when one of them is wanted. It also
 * makes the transfers that are asked for (sim/transfer.h), and then has the handlers of the new venue. */
#pragma once

#include "script/script.h"
#include "story/story.h"

typedef struct ExDispatcher ExDispatcher;

/* Becomes the scripts of @world, which must outlive it. If the handlers are broken, the world has that as its
 * failure. */
ExDispatcher *ex_dispatcher_new(const ExRegistry *registry, ExWorld *world, ExScriptPrint print,
                                gpointer print_data);
void ex_dispatcher_free(ExDispatcher *dispatcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExDispatcher, ex_dispatcher_free)

/* Runs a whole script in the game. @name is what its errors call it. */
bool ex_dispatcher_run_script(ExDispatcher *dispatcher, const char *name, const char *script, GError **error);

/* Whether a handler or a trigger does. */
bool ex_dispatcher_handles(const ExDispatcher *dispatcher, const ExEventType *type);

/* ExProblem: each function that is named like a handler, but for no event. */
const ExProblems *ex_dispatcher_get_strays(const ExDispatcher *dispatcher);

ExStory *ex_dispatcher_get_story(const ExDispatcher *dispatcher);
