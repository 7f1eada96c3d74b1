/* A form for some fields of the open mission, its map or the campaign, which edits and follows the document.
 */
#pragma once

#include "modes/editor.h"
#include "panels/form.h"

typedef enum {
    EX_OF_MISSION,
    EX_OF_MAP,
    EX_OF_CAMPAIGN,
} ExFieldsOwner;

/* @inner is an address within that file, or "". @keys are as for ex_form_show(). It copies both. */
GtkWidget *ex_fields_new(ExEditor *editor, ExFieldsOwner owner, const char *inner, const char *keys,
                         ExFormStyle style);

/* One field of the campaign, without a label and with the accessible name @name. */
GtkWidget *ex_fields_new_cell(ExEditor *editor, const char *inner, const char *key, const char *name);
