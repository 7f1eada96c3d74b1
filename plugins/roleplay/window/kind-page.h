/* A page of a binder for one kind of type: their list, and the type editor's page for the chosen one.
 * Attributes, items and skills are listed as their trees. */
#pragma once

#include "modes/editor.h"

GtkWidget *ex_roleplay_kind_page_new(ExEditor *editor, const ExRecord *record);
void ex_roleplay_kind_page_pick(GtkWidget *page, const char *id);

#define EX_ROLEPLAY_KIND_PAGE(record, label) \
    { \
        (record), (label), ex_roleplay_kind_page_new, ex_roleplay_kind_page_pick \
    }
