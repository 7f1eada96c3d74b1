/* Lua's patterns, matched at a price for each step. Lua's own matcher cannot be interrupted, and a
 * short pattern can keep it backtracking for years. This one follows the design of its lstrlib.c. */
#pragma once

#include "script/sandbox.h"

enum {
    EX_MAX_CAPTURES = 32
};

typedef struct {
    const char *start;
    const char *end;  /* NULL while it is open */
    bool is_position; /* written "()" */
} ExCapture;

/* Both texts are Lua strings, so a NUL follows each. */
typedef struct {
    lua_State *lua;
    const char *subject;
    const char *subject_end;
    const char *pattern;
    const char *pattern_end;
    int depth;
    int n_captures;
    ExCapture captures[EX_MAX_CAPTURES];
} ExMatcher;

/* Returns the end of the match that starts at @start, or NULL. A malformed pattern is a Lua error. */
const char *ex_matcher_match(ExMatcher *matcher, const char *start);
