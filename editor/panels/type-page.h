/* One type in the type editor: its preview or its plan, and its fields. */
#pragma once

#include "modes/editor.h"

typedef struct ExTypePage ExTypePage;

/* It lives as long as its widget. */
ExTypePage *ex_type_page_new(ExEditor *editor);
GtkWidget *ex_type_page_get_widget(const ExTypePage *page);

/* @id may be NULL. Call it again after each step. */
void ex_type_page_show(ExTypePage *page, const ExRecord *record, const char *id);
