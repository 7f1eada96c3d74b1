/* Where the caret stands in some Lua, as far as the text before it tells. */
#pragma once

#include "script/help.h"

typedef struct {
    const char *typed; /* the unfinished name or string that the text ends with */
    bool is_in_comment;
    bool is_in_string;
    const ExField *field; /* the argument that is being given, or NULL */
    const ExRecord *keys; /* whose fields may be named here, or NULL */
} ExCaret;

/* The result points into @before. */
ExCaret ex_caret_locate(const ExRegistry *registry, ExRole role, const char *before);
