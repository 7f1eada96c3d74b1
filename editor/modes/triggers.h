/* The Triggers mode. The trigger that is open is the editor's chosen thing. A change to the rest of its state
 * is announced as one of the selection. */
#pragma once

#include "document/triggers.h"
#include "modes/editor.h"

typedef struct {
    ExOperand *thing; /* what the list is narrowed down to, or NULL */
    char *folder;     /* the one that commands are for in the trigger's stead, or NULL */
    guint index;      /* of the last trigger to be open */
    /* The pane takes these two. */
    char *revealed; /* the address of a block to go to */
    bool wants_name;
} ExTriggersState;

static inline ExTriggersState *ex_triggers_get_state(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_triggers_mode)->own;
}

static inline ExWording ex_editor_get_wording(ExEditor *editor)
{
    return (ExWording){editor->book, editor->campaign, ex_editor_get_mission(editor)};
}

/* NULL if none is open. */
const ExTrigger *ex_triggers_get_open(ExEditor *editor);
void ex_triggers_open(ExEditor *editor, guint index);
void ex_triggers_choose_folder(ExEditor *editor, const char *folder);

/* Copies @thing, which may be NULL, and opens the first trigger that mentions it. */
void ex_triggers_narrow(ExEditor *editor, const ExOperand *thing);

/* Each of the rest tells the user of any error. This one adds a copy of @model, or an empty one for NULL. */
void ex_triggers_add(ExEditor *editor, const ExTrigger *model);
void ex_triggers_rename(ExEditor *editor, const char *id, const char *name);
void ex_triggers_move(ExEditor *editor, const char *id, const char *folder, guint index);

/* These work on the chosen folder, or else on the open trigger. */
void ex_triggers_cut(ExEditor *editor);
void ex_triggers_copy(ExEditor *editor);
void ex_triggers_paste(ExEditor *editor);
void ex_triggers_duplicate(ExEditor *editor);
void ex_triggers_delete(ExEditor *editor);
