/* Work that has something to clear away when it is stopped, as by Ctrl+C. */
#pragma once

#include "base/progress.h"

typedef void (*ExInterruptible)(gpointer data, ExProgress *progress);

/* Runs @work on a thread. A signal to stop cancels its progress, and ends the program once it has returned.
 * The same signal again ends the program at once. */
void ex_run_interruptibly(ExInterruptible work, gpointer data);
