/* Puts a failed run into words. */
#pragma once

#include "script/sandbox.h"

/* What Lua calls the script in its messages, given as a chunk name. Lua would cut a long name short. */
#define EX_CHUNK_NAME "=script"

/* Sets @error to "name:line: cause". @thread has just failed with @status, and has not been unwound. */
void ex_failure_report(lua_State *thread, int status, const char *name, GError **error);
