/* Lets a section of a sidebar be folded down to its heading. */
#pragma once

#include "panels/layout.h"

#include <gtk/gtk.h>

/* Returns @section, which is left as it is unless ex_panel_make_section() made it. One with a list that
 * takes what room there is gets enough to be of use, and the sidebar scrolls instead. Borrows @layout, which
 * remembers the fold under @name. */
GtkWidget *ex_fold_section(GtkWidget *section, ExLayout *layout, const char *name);
