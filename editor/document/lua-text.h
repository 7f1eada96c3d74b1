/* What can be told of some Lua without running it, and even while it is unfinished. */
#pragma once

#include "base/problems.h"
#include "schema/registry.h"

enum {
    EX_LUA_INDENT = 4
};

/* Warns of each function that is called, and that neither @text, Lua nor @registry defines. A name that the
 * text uses in any other way is taken to be defined. */
void ex_lua_check_calls(const ExRegistry *registry, const char *path, const char *text, ExProblems *problems);

/* Whether @line starts with what ends a block, such as “end” or “else”. */
bool ex_lua_line_closes(const char *line);

/* How many columns @line is indented by, if it follows @above. */
int ex_lua_find_indent(const char *above, const char *line);
