/* A Lua file that only defines functions, opened to call some of them one after another.
 *
 * Whatever its top level makes is constant afterwards, and no call can add a global. So one Lua state serves
 * any number of calls, and yet only `vars` carries anything from one to the next. */
#pragma once

#include "script/script.h"

typedef struct ExHandlers ExHandlers;

/* Runs the top level. It borrows @host and @name. Errors read "name:line: cause". */
ExHandlers *ex_handlers_open(const ExScriptHost *host, const char *name, const char *text, GError **error);
void ex_handlers_free(ExHandlers *handlers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExHandlers, ex_handlers_free)

/* After any of these three fails, the handlers can only be freed. */

/* An object with a member for each function, which is the line where it starts. */
ExValue *ex_handlers_list(ExHandlers *handlers, GError **error);

/* All calls share one budget of work. One that no earlier call caused, which @is_fresh, adds a little to it.
 * So a crowd's events fit, and a chain of calls still ends. @argument may be NULL. */
bool ex_handlers_call(ExHandlers *handlers, const char *function, const ExValue *argument, bool is_fresh,
                      GError **error);

/* Replaces the host's `vars` with what the calls have made of it. */
bool ex_handlers_keep_vars(ExHandlers *handlers, GError **error);

/* The other way round, for when something else has changed the host's. */
bool ex_handlers_take_vars(ExHandlers *handlers, GError **error);
