/* The popover in which one blank of a sentence is filled in. */
#pragma once

#include "document/blanks.h"
#include "modes/editor.h"

/* NULL if there is no such blank. What is typed takes effect on Enter or as it closes, unless Esc closed it.
 */
GtkWidget *ex_blank_popover_new(ExEditor *editor, const char *holder, const char *key);

/* The two parts of it that are forms. */

/* A list of entries, which starts with those of @operand, if that is not NULL. Enter in an empty last one
 * activates "blank.apply". */
GtkWidget *ex_answers_form_new(const ExOperand *operand);
/* NULL if all are empty. */
ExOperand *ex_answers_form_read(GtkWidget *form);

/* Asks for a name and a kind, and activates "blank.apply". */
GtkWidget *ex_variable_form_new(const ExBlank *blank);
/* Adds the variable to the document. */
ExOperand *ex_variable_form_add(GtkWidget *form, ExEditor *editor, GError **error);
