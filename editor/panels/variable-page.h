/* Edits one variable: its name, its scope, its kind, a first value that suits that, and its comment. */
#pragma once

#include "content/variable.h"
#include "modes/editor.h"

typedef struct ExVariablePage ExVariablePage;

/* The variable has been renamed or moved. @chapter is NULL for the campaign. */
typedef void (*ExVariableMoved)(const char *chapter, const char *id, gpointer data);

/* It lives as long as its widget. */
ExVariablePage *ex_variable_page_new(ExEditor *editor, ExVariableMoved moved, gpointer data);
GtkWidget *ex_variable_page_get_widget(const ExVariablePage *page);

/* Call this again whenever it may have changed. */
void ex_variable_page_show(ExVariablePage *page, const char *chapter, const ExVariable *variable);

/* A value of a variable of @kind in the open chapter, for people. */
char *ex_variable_describe_value(ExEditor *editor, ExVariableKind kind, const ExValue *value);
