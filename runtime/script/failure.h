/* Puts a failed run into words. */
#pragma once

#include "script/sandbox.h"

/* Sets @error to "name:line: cause". @thread has just failed with @status, and has not been unwound. */
void ex_failure_report(lua_State *thread, int status, const char *name, GError **error);
