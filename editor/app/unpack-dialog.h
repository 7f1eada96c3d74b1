/* Opening a package, which cannot be changed, by unpacking a copy. */
#pragma once

#include "app/window.h"

/* Takes @package. Asks where the copy should go, and then opens that in @window. */
void ex_unpack_dialog_present(ExWindow *window, ExDocument *package);
