/* File › Export: the package, the web page, and the errors that stop them. */
#pragma once

#include "app/window.h"

/* It remembers what was chosen for as long as the campaign is open. */
void ex_export_dialog_present(ExWindow *window);
