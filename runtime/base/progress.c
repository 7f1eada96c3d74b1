#include "base/progress.h"

#include <gio/gio.h>

enum {
    WHOLE = 1000
};

bool ex_progress_report(ExProgress *progress, double fraction, GError **error)
{
    if (!progress)
        return true;
    g_atomic_int_set(&progress->permille, (int)(CLAMP(fraction, 0, 1) * WHOLE));
    if (!ex_progress_is_cancelled(progress))
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("cancelled"));
    return false;
}

double ex_progress_get_fraction(ExProgress *progress)
{
    return (double)g_atomic_int_get(&progress->permille) / WHOLE;
}

void ex_progress_cancel(ExProgress *progress)
{
    g_atomic_int_set(&progress->is_cancelled, TRUE);
}

bool ex_progress_is_cancelled(ExProgress *progress)
{
    return g_atomic_int_get(&progress->is_cancelled);
}
