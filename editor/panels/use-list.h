/* Where something is used. A click on a use goes to it. */
#pragma once

#include "document/usages.h"
#include "modes/editor.h"

typedef struct ExUseList ExUseList;

/* It lives as long as its widget. */
ExUseList *ex_use_list_new(ExEditor *editor);
GtkWidget *ex_use_list_get_widget(const ExUseList *list);

/* Takes @uses. */
void ex_use_list_show(ExUseList *list, GArray *uses);

/* Such as "Used in 3 places, and perhaps on 1 line of a script". */
char *ex_uses_summarise(const GArray *uses);

/* Opens the chapter or the type editor at an address, or says why not. */
void ex_editor_go_to(ExEditor *editor, const char *address);
