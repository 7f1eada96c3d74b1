/* Import Art: turns pictures and sounds from outside into the campaign's own types. */
#pragma once

#include "modes/editor.h"

/* Is told of each new type. */
typedef void (*ExArtImported)(const ExRecord *record, const char *id, GtkWidget *asker);

/* Asks for a file, and opens the importer over the window of @asker.
 *
 * @record is the kind of type to preselect, or NULL. Without @imported, the new type is chosen in the mode
 * that places it, or else opened in the type editor. Neither happens once @asker is gone. */
void ex_art_dialog_start(ExEditor *editor, GtkWidget *asker, const ExRecord *record, ExArtImported imported);

/* The same for files that are known, which it takes in turn. @paths ends with NULL. */
void ex_art_dialog_open(ExEditor *editor, GtkWidget *asker, const char *const *paths, const ExRecord *record,
                        ExArtImported imported);

/* Whether the importer can make a type of this kind. */
bool ex_art_dialog_makes(const ExRecord *record);

/* The editor that is to take a drop, or NULL if none can now. */
typedef ExEditor *(*ExFindEditor)(GtkWidget *widget);

/* Opens the importer for files that are dropped on @widget. */
void ex_art_dialog_take_drops(GtkWidget *widget, ExFindEditor find_editor);
