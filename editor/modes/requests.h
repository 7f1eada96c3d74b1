/* What modes and panels ask the window to open. The editor's "request" signal passes an ExRequest on. An
 * address here is that of anything, as document/subject.h has them. */
#pragma once

#include "modes/editor.h"

typedef enum {
    EX_REQUEST_EDIT_TYPE,
    EX_REQUEST_NEW_TYPE,
    EX_REQUEST_VARIABLE,
    EX_REQUEST_MENUS,       /* its id is the key of a field, or NULL */
    EX_REQUEST_PLAYTHROUGH, /* its address is the path of the file */
    EX_REQUEST_USAGES,
    EX_REQUEST_RENAME,
    EX_REQUEST_DELETE, /* something that is in use */
} ExRequestKind;

typedef struct {
    ExRequestKind kind;
    const ExRecord *record; /* these two are for a type, and the address is for the rest */
    const char *id;
    const char *address;
} ExRequest;

/* Opens the type editor at a type, or at any of that kind if @id is NULL. */
void ex_editor_edit_type(ExEditor *self, const ExRecord *record, const char *id);

/* Opens it, and asks what to call a new type. */
void ex_editor_new_type(ExEditor *self, const ExRecord *record);

/* Opens the Variables window at one of the open mission or of the campaign. @address may be NULL. */
void ex_editor_edit_variable(ExEditor *self, const char *address);

/* If @address is of the campaign's menus or of a station, this opens their window there and returns true.
 * @key is that of one of its fields, or NULL. */
bool ex_editor_edit_menus(ExEditor *self, const char *address, const char *key);

/* If @path is that of a playthrough that could be read, this opens their window there and returns true. */
bool ex_editor_show_playthrough(ExEditor *self, const char *path);

/* With NULL, it offers a search for anything. */
void ex_editor_find_usages(ExEditor *self, const char *address);

/* Asks for a name and an id. */
void ex_editor_rename(ExEditor *self, const char *address);

bool ex_editor_is_in_use(const ExEditor *self, const char *address);

/* Deletes at once what nothing uses. Otherwise it shows where that is used, and asks. */
void ex_editor_delete(ExEditor *self, const char *address);

/* The address of what is chosen, selected alone or taken from the palette, or NULL. */
char *ex_editor_dup_subject(ExEditor *self);
