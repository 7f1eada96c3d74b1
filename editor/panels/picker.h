/* A button that opens a list, which can be searched, to pick one thing from. The list is made as it opens. */
#pragma once

#include "panels/form.h"

typedef void (*ExPickerFill)(ExOffer *offer, gpointer data);
typedef void (*ExPicked)(const char *value, gpointer data);

/* Returns a GtkMenuButton. */
GtkWidget *ex_picker_new(const char *icon, const char *name, ExPickerFill fill, ExPicked picked,
                         gpointer data);
