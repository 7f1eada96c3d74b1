/* The Select mode: the selected area, and what is done to it. */
#pragma once

#include "document/pasting.h"
#include "modes/editor.h"

typedef enum {
    EX_SCOPE_SELECTION,
    EX_SCOPE_MAP,
    EX_SCOPE_CAMPAIGN,
} ExReplaceScope;

typedef struct {
    ExNode node;
    bool ground, elevation, features, pictures, buildings, characters, others;
    bool fit;
    bool everywhere;
    char *find, *replacement;
    char *find_feature, *replacement_feature;
    ExReplaceScope scope;
} ExSelectOptions;

#define EX_PART_OPTIONS "ground elevation features pictures buildings characters others fit"

/* In the order of the mode's table. */
typedef enum {
    EX_TOOL_MARQUEE,
    EX_TOOL_LASSO,
    EX_TOOL_SAME_GROUND,
    EX_TOOL_PUT_DOWN,
    EX_TOOL_REPLACE_GROUND,
    EX_TOOL_REPLACE_FEATURES,
} ExSelectTool;

typedef struct {
    struct ExHand *hand;       /* see hand.h */
    struct ExMatches *matches; /* see replace.h */
} ExSelectState;

static inline ExSelectState *ex_select_get_state(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_select_mode)->own;
}

static inline ExSelectOptions *ex_select_get_options(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_select_mode)->options;
}

static inline bool ex_select_is_using(const ExEditor *editor, ExSelectTool tool)
{
    return editor->current->tool == &ex_select_mode.tools[tool];
}

/* All but the layers that are hidden or locked and, if @by_options, what the mode's options leave out. */
ExParts ex_select_get_parts(const ExEditor *editor, bool by_options);

/* What the selected area holds. NULL if there is none. */
ExHaul *ex_select_make_haul(const ExEditor *editor);

void ex_select_all(ExEditor *editor);
void ex_select_none(ExEditor *editor);
void ex_select_invert(ExEditor *editor);
void ex_select_delete(ExEditor *editor);
