/* Asks how to find the map's regions, and finds them on another thread. */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_PARTITION_DIALOG (ex_partition_dialog_get_type())
G_DECLARE_FINAL_TYPE(ExPartitionDialog, ex_partition_dialog, EX, PARTITION_DIALOG, AdwWindow)

GtkWindow *ex_partition_dialog_new(GtkWindow *parent, ExEditor *editor);
