#include "content/head-start.h"

#include "base/limits.h"
#include "content/cast.h"
#include "content/cutscene.h"
#include "content/objective.h"

/* Resizing a map may leave the tile off it. */
#define COORDINATE .min = -EX_MAP_MAX_SIZE, .max = 2 * EX_MAP_MAX_SIZE, .optional = true

static const ExField fields[] = {
    EX_ID(ExHeadStart, phase, N_("Phase"), .names = &ex_phase_record),
    EX_ID(ExHeadStart, cutscene, N_("Cutscene"), .names = &ex_cutscene_record),
    EX_INT(ExHeadStart, scene, N_("Scene"), .min = 0, .max = EX_LAST_SCENE_ID),
    EX_INT(ExHeadStart, x, N_("X"), .position = EX_POSITION_X, COORDINATE),
    EX_INT(ExHeadStart, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE),
    EX_NUMBERS(ExHeadStart, placements, N_("Characters")),
    EX_IDS(ExHeadStart, cast, N_("Cast"), .to = &ex_cast_member_record),
    EX_TEXT(ExHeadStart, script, N_("Script"), .help = N_("Lua that is run once the rest has been reached.")),
};

static bool check(const void *data, GError **error)
{
    const ExHeadStart *start = data;

    if (start->scene != 0 && !start->cutscene)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "cutscene");

    const bool brings =
        start->x != EX_UNSET || start->y != EX_UNSET || start->placements->len > 0 || start->cast->len > 0;
    return !brings || ex_head_start_has_tile(start) ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), start->x == EX_UNSET ? "x" : "y");
}

const ExRecord ex_head_start_record =
    EX_RECORD(ExHeadStart, "head_start", fields, N_("Start From"), .check = check);
