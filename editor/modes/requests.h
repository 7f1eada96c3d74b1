/* What modes and panels ask the window to open. The editor's "request" signal passes an ExRequest on. */
#pragma once

#include "modes/editor.h"

typedef enum {
    EX_REQUEST_EDIT_TYPE,
    EX_REQUEST_NEW_TYPE,
} ExRequestKind;

typedef struct {
    ExRequestKind kind;
    const ExRecord *record;
    const char *id;
} ExRequest;

/* Opens the type editor at a type, or at any of that kind if @id is NULL. */
void ex_editor_edit_type(ExEditor *self, const ExRecord *record, const char *id);

/* Opens it, and asks what to call a new type. */
void ex_editor_new_type(ExEditor *self, const ExRecord *record);
