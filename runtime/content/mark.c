#include "content/mark.h"

#include "base/limits.h"
#include "base/text.h"

#define COORDINATE .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true
#define SIZE .min = 1, .max = EX_MAP_MAX_SIZE, .fallback = 1, .unit = EX_UNIT_TILES

static const ExField mark_fields[] = {
    EX_KEY(ExMark),
    EX_INT(ExMark, x, N_("X"), COORDINATE, .position = EX_POSITION_X),
    EX_INT(ExMark, y, N_("Y"), COORDINATE, .position = EX_POSITION_Y),
    EX_INT(ExMark, width, N_("Width"), SIZE, .position = EX_POSITION_WIDTH),
    EX_INT(ExMark, height, N_("Height"), SIZE, .position = EX_POSITION_HEIGHT),
    EX_COLOR(ExMark, color, N_("Colour"), .fallback = 0x9141ac, .help = N_("Only the editor shows it.")),
};

const ExRecord ex_mark_record =
    EX_RECORD(ExMark, "mark", mark_fields, N_("Mark"), .help = N_("A named point or area."));

const ExMark *ex_mark_find(const GPtrArray *marks, const char *id, GError **error)
{
    ExGuess guess = {.typed = id};

    for (guint i = 0; i < marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(marks, i);

        if (g_str_equal(mark->id, id))
            return mark;
    }
    for (guint i = 0; error && i < marks->len; i++)
        ex_guess_offer(&guess, ((const ExMark *)g_ptr_array_index(marks, i))->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no mark “%s”%s"), id, hint);
}
