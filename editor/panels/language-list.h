/* A campaign's languages, each with how much of it is translated. */
#pragma once

#include "strings/worksheet.h"

#include <gtk/gtk.h>

/* It has a row for each sheet, in order. */
GtkListBox *ex_language_list_new(void);

/* Rows stay, and so does the selection, as far as they can. */
void ex_language_list_show(GtkListBox *list, const ExWorksheet *worksheet);
