/* The animated preview of a type, with its controls. It loads and draws nothing while it is out of sight. */
#pragma once

#include "modes/editor.h"

typedef struct ExTypePreview ExTypePreview;

/* It lives as long as its widget. */
ExTypePreview *ex_type_preview_new(ExEditor *editor);
GtkWidget *ex_type_preview_get_widget(const ExTypePreview *preview);

/* Returns whether that type has anything to look at. @id may be NULL. Call it again after each step. */
bool ex_type_preview_show(ExTypePreview *preview, const ExRecord *record, const char *id);
