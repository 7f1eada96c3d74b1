/* How far some long work has got, and whether it is still wanted. One thread works; any other may look. */
#pragma once

#include "base/error.h"

typedef struct {
    int permille;
    int is_cancelled;
} ExProgress;

/* For the worker. Fails with G_IO_ERROR_CANCELLED if it should stop. @progress may be NULL. */
bool ex_progress_report(ExProgress *progress, double fraction, GError **error);

double ex_progress_get_fraction(ExProgress *progress);
void ex_progress_cancel(ExProgress *progress);
bool ex_progress_is_cancelled(ExProgress *progress);
