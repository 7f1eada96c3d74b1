/* A Lua file that defines commands, each by command{label = …, key = …, run = function … end}.
 *
 * Its top level can call none of the registry's functions and has a small budget, so listing the commands
 * of a stranger's file changes nothing and is over at once. */
#pragma once

#include "script/script.h"

/* A list of objects with "label", "line" and perhaps "key". Errors read "name:line: cause". */
ExValue *ex_commands_list(const ExRegistry *registry, const char *name, const char *text, GError **error);

/* Calls the command that has @label with @argument. */
bool ex_commands_run(const ExScriptHost *host, const char *name, const char *text, const char *label,
                     const ExValue *argument, GError **error);
