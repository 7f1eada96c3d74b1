/* What the type editor and the binders show beside the forms of the plugin's types. Each pair is that of an
 * ExTypeViewer. */
#pragma once

#include "modes/editor.h"

/* A location, a dialog, a sequence or a theme, as the player will see it. */
GtkWidget *ex_roleplay_preview_new(ExEditor *editor);
void ex_roleplay_preview_show(GtkWidget *viewer, const ExRecord *record, const char *id);

/* Where a condition or a slot is used. */
GtkWidget *ex_roleplay_uses_viewer_new(ExEditor *editor);
void ex_roleplay_uses_viewer_show(GtkWidget *viewer, const ExRecord *record, const char *id);

/* A cast member's sheet with its net modifiers; or what an attribute, an item or a skill changes, and is
 * changed by. */
GtkWidget *ex_roleplay_sheet_viewer_new(ExEditor *editor);
void ex_roleplay_sheet_viewer_show(GtkWidget *viewer, const ExRecord *record, const char *id);

/* Moves an object of a location, as the adventure view's "object-moved" asks. */
void ex_roleplay_move_object(ExEditor *editor, const char *location, const char *object, ExPoint to);
