#include "content/routine.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/action.h"
#include "content/mission.h"

enum {
    MOST_PERCENT = 999,
    MOST_REPEATS = 1000000
};

const ExChoice ex_camera_action_choices[] = {
    {"wait", N_("Wait")},
    {"stop", N_("Stop after the duration")},
    {"centre", N_("Centre on the position")},
    {"centre_on_action", N_("Centre on the place of action")},
    {"centre_on_selected", N_("Centre on the selected character")},
    {"follow", N_("Follow the target")},
    {"centre_at_random", N_("Centre on a random position")},
    {"pan", N_("Pan by the position")},
    {"zoom", N_("Zoom to")},
    {"zoom_in", N_("Zoom in")},
    {"zoom_out", N_("Zoom out")},
    {"fade_in", N_("Fade in")},
    {"fade_out", N_("Fade out")},
    {"rotate_clockwise", N_("Rotate clockwise")},
    {"rotate_anticlockwise", N_("Rotate anticlockwise")},
    {"tint", N_("Tint")},
    {"quake", N_("Earthquake")},
    {"reset", N_("Return to the player’s view")},
    {0},
};

G_STATIC_ASSERT(G_N_ELEMENTS(ex_camera_action_choices) == EX_N_CAMERA_ACTIONS + 1);

#define COORDINATE \
    .min = -EX_MAP_MAX_SIZE, .max = EX_MAP_MAX_SIZE, .optional = true, .unset_label = N_("None")
#define POINT_ID .min = 0, .max = INT32_MAX, .optional = true
#define CHARACTER_ID .min = 0, .max = INT64_MAX, .names = &ex_placement_record

#define X_FIELD \
    EX_INT(ExRoutinePoint, x, N_("X"), .position = EX_POSITION_X, COORDINATE, \
           .help = N_("Without X and Y, nobody moves."))
#define Y_FIELD EX_INT(ExRoutinePoint, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE)
#define TARGET_FIELD \
    EX_INT(ExRoutinePoint, target, N_("Target"), CHARACTER_ID, \
           .help = N_("The id of the character whom the action is done to, or whom the camera follows."))
#define DURATION_FIELD \
    EX_INT(ExRoutinePoint, duration_ms, N_("Duration"), .min = 0, .max = EX_LONGEST_POINT_MS, \
           .unit = EX_UNIT_MILLISECONDS)
#define PERCENT_FIELD \
    EX_INT(ExRoutinePoint, percent, N_("Amount"), .min = 0, .max = MOST_PERCENT, .optional = true, \
           .unit = EX_UNIT_PERCENT, .help = N_("Of the camera’s zoom, fade, tint, quake or whole turn."))
#define COLOR_FIELD EX_COLOR(ExRoutinePoint, color, N_("Colour"), .help = N_("Of the camera’s fade or tint."))

static const ExField point_fields[] = {
    EX_INT(ExRoutinePoint, id, N_("Id"), POINT_ID,
           .help = N_("Without one, it is its place in the list, from 1.")),
    X_FIELD,
    Y_FIELD,
    EX_REF(ExRoutinePoint, action, N_("Action"), .to = &ex_action_record),
    TARGET_FIELD,
    DURATION_FIELD,
    EX_TEXT(ExRoutinePoint, call, N_("Script function"),
            .help = N_("One of the mission’s handlers, which is called on arrival.")),
    EX_TEXT(ExRoutinePoint, text, N_("Speech"), .translatable = true),
    EX_PATH(ExRoutinePoint, voice, N_("Voice"), .medium = EX_MEDIUM_SOUND),
    EX_INT(ExRoutinePoint, sync_character, N_("Wait for character"), CHARACTER_ID,
           .help = N_("The id of a character or a crowd, or 0 for the camera.")),
    EX_INT(ExRoutinePoint, sync_point, N_("Wait for point"), POINT_ID, .unset_label = N_("None"),
           .help = N_("The routine goes on once that character is at the point with this id.")),
    EX_ENUM(ExRoutinePoint, camera, N_("Camera action"), .choices = ex_camera_action_choices),
    PERCENT_FIELD,
    COLOR_FIELD,
    EX_BOOL(ExRoutinePoint, together, N_("Together with the next"),
            .help = N_("The camera starts its next point at once.")),
};

static bool is_point_placed(const void *point)
{
    return ex_routine_point_has_tile(point);
}

const ExRecord ex_routine_point_record = EX_RECORD(ExRoutinePoint, "routine_point", point_fields,
                                                   N_("Point of a routine"), .is_placed = is_point_placed);

static const ExField camera_fields[] = {
    EX_ID(ExRoutinePoint, action, N_("Action"), .choices = ex_camera_action_choices, .required = true,
          .help = N_("The name or the number of a camera action.")),
    X_FIELD,
    Y_FIELD,
    TARGET_FIELD,
    DURATION_FIELD,
    PERCENT_FIELD,
    COLOR_FIELD,
};

const ExRecord ex_camera_arguments_record = EX_RECORD(ExRoutinePoint, "camera", camera_fields, NULL);

static const ExField routine_fields[] = {
    EX_ID(ExRoutine, id, N_("Id"), .is_key = true, .required = true),
    EX_INT(ExRoutine, repeats, N_("Repeats"), .min = 0, .max = MOST_REPEATS, .fallback = 1,
           .help = N_("How many times it runs; 0 for ever.")),
    EX_LIST(ExRoutine, points, N_("Points"), .to = &ex_routine_point_record),
};

static bool check_length(const void *data, GError **error)
{
    return ((const ExRoutine *)data)->points->len <= EX_MAX_ROUTINE_POINTS ||
           ex_fail(error, EX_ERROR_LIMIT, _("a routine has at most %d points"), EX_MAX_ROUTINE_POINTS);
}

const ExRecord ex_routine_record =
    EX_RECORD(ExRoutine, "routine", routine_fields, N_("Routine"), .check = check_length,
              .help = N_("Points that a character, a crowd or the camera goes through."));

const ExRecord ex_unnamed_routine_record = {.name = "unnamed_routine",
                                            .label = N_("Routine that a script has written out"),
                                            .size = sizeof(ExRoutine),
                                            .fields = routine_fields + 1,
                                            .n_fields = G_N_ELEMENTS(routine_fields) - 1,
                                            .derived = offsetof(ExRoutine, id),
                                            .check = check_length};

int ex_routine_find_point(const ExRoutine *routine, int32_t id)
{
    for (guint i = 0; i < routine->points->len; i++) {
        if (ex_routine_get_point_id(routine, i) == id)
            return (int)i;
    }
    return -1;
}

static bool check_for_camera(const ExRoutinePoint *point, GError **error)
{
    if (point->action)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("“action” is for characters; the camera’s goes in “camera”"));
    if (point->camera == EX_CAMERA_CENTRE && !ex_routine_point_has_tile(point))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "x");
    if (point->camera == EX_CAMERA_FOLLOW && point->target == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "target");
    return true;
}

bool ex_routine_point_check(const ExRoutinePoint *point, const ExMap *map, bool is_for_camera, GError **error)
{
    if (!is_for_camera && (point->camera != EX_CAMERA_WAIT || point->together))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is for the camera, but a character has this routine"),
                       point->together ? "together" : "camera");
    if ((point->x == EX_UNSET) != (point->y == EX_UNSET) && point->camera != EX_CAMERA_PAN)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), point->x == EX_UNSET ? "x" : "y");
    if (point->sync_character != EX_CAMERA_ID && point->sync_point == EX_UNSET)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "sync_point");
    return (!is_for_camera || check_for_camera(point, error)) &&
           (!ex_routine_point_has_tile(point) ||
            ex_map_check_point(map, ex_map_get_area(map), (ExPoint){point->x, point->y}, error));
}

void ex_routine_prefix_error(const ExRoutine *routine, guint index, GError **error)
{
    if (routine->id)
        g_prefix_error(error, _("routine “%s”, point %d: "), routine->id,
                       ex_routine_get_point_id(routine, index));
    else
        g_prefix_error(error, _("point %d: "), ex_routine_get_point_id(routine, index));
}

const ExRoutine *ex_routine_find(const GPtrArray *routines, const char *id, GError **error)
{
    ExGuess guess = {.typed = id};

    for (guint i = 0; i < routines->len; i++) {
        const ExRoutine *routine = g_ptr_array_index(routines, i);

        if (g_ascii_strcasecmp(routine->id, id) == 0)
            return routine;
    }
    for (guint i = 0; i < routines->len; i++)
        ex_guess_offer(&guess, ((const ExRoutine *)g_ptr_array_index(routines, i))->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no routine “%s”%s"), id, hint);
}
