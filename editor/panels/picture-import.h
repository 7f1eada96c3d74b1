/* Brings a picture from the disk into the campaign's folder, as it is. */
#pragma once

#include "modes/editor.h"

/* @path is within the campaign. */
typedef void (*ExPictureImported)(GObject *asker, const char *path);

/* Asks for a file, over the window of @widget, and copies it into @folder, which is borrowed. @imported is
 * not called if the user cancels, if it fails, which the user is told, or if @asker has gone meanwhile. */
void ex_picture_import(ExEditor *editor, GtkWidget *widget, const char *folder, ExPictureImported imported,
                       gpointer asker);
