#include "check/routines.h"

#include "audio/decoder.h"
#include "sim/troupe.h"

typedef struct {
    const ExFile *file;
    const ExWorld *world;
    ExProblems *problems;
    const ExRoutine *routine;
    guint index;
} Checker;

/* Takes *@error, if it is set. */
static void report(const Checker *checker, ExSeverity severity, GError **error)
{
    if (!*error)
        return;
    ex_routine_prefix_error(checker->routine, checker->index, error);
    ex_file_report(checker->file, checker->problems, severity,
                   ex_routine_get_point(checker->routine, checker->index), "%s", (*error)->message);
    g_clear_error(error);
}

/* One that nobody is given is judged by its points. */
static bool is_for_camera(const ExMission *mission, const ExRoutine *routine)
{
    for (guint i = 0; i < mission->characters->len; i++) {
        if (g_strcmp0(((const ExPlacement *)g_ptr_array_index(mission->characters, i))->routine,
                      routine->id) == 0)
            return false;
    }
    for (guint i = 0; i < routine->points->len; i++) {
        if (ex_routine_get_point(routine, i)->camera != EX_CAMERA_WAIT ||
            ex_routine_get_point(routine, i)->together)
            return true;
    }
    return g_strcmp0(mission->camera, routine->id) == 0;
}

/* Scripts spawn some characters later, which cannot be known. */
static bool check_character(const Checker *checker, int64_t id, GError **error)
{
    const bool is_placement =
        id <= EX_MAX_PLACEMENT_ID && ex_mission_find_placement(checker->file->data, (int32_t)id);

    return id == EX_CAMERA_ID || is_placement || (id >= EX_FIRST_SPAWNED_ID && id < EX_CROWD_IDS) ||
           ex_place_find_character(checker->world->place, id, error);
}

static bool any_routine_has(const ExMission *mission, int32_t point)
{
    for (guint i = 0; i < mission->routines->len; i++) {
        if (ex_routine_find_point(g_ptr_array_index(mission->routines, i), point) >= 0)
            return true;
    }
    return false;
}

/* A script may give the partner another routine, so a mission with scripts gets only a warning. */
static void check_sync(const Checker *checker, const ExRoutinePoint *point)
{
    const ExMission *mission = checker->file->data;
    const bool has_scripts = mission->script || mission->handlers;
    const ExTroupe *partner = ex_troupe_find(checker->world, point->sync_character);
    const ExRoutine *theirs = partner ? partner->resolved : NULL;
    g_autoptr(GError) error = NULL;

    if (!check_character(checker, point->sync_character, &error)) {
        g_prefix_error(&error, "sync_character: ");
        report(checker, EX_SEVERITY_ERROR, &error);
    } else if (theirs && ex_routine_find_point(theirs, point->sync_point) < 0) {
        g_set_error(&error, EX_ERROR, EX_ERROR_NOT_FOUND,
                    _("sync_point: the partner’s routine “%s” has no point %d"), theirs->id,
                    point->sync_point);
    } else if (!theirs && (!has_scripts || !any_routine_has(mission, point->sync_point))) {
        g_set_error(&error, EX_ERROR, EX_ERROR_NOT_FOUND,
                    _("sync_point: the partner has no routine, and so no point %d"), point->sync_point);
    }
    report(checker, has_scripts ? EX_SEVERITY_WARNING : EX_SEVERITY_ERROR, &error);
}

static void check_point(const Checker *checker, bool has_camera)
{
    const ExWorld *world = checker->world;
    const ExRoutinePoint *point = ex_routine_get_point(checker->routine, checker->index);
    const int32_t id = ex_routine_get_point_id(checker->routine, checker->index);
    g_autoptr(GError) error = NULL;

    ex_routine_point_check(point, world->place->terrain->map, has_camera, &error);
    report(checker, EX_SEVERITY_ERROR, &error);
    if (ex_routine_find_point(checker->routine, id) != (int)checker->index)
        g_set_error(&error, EX_ERROR, EX_ERROR_INVALID, _("an earlier point has the same id"));
    report(checker, EX_SEVERITY_ERROR, &error);
    if (point->call && !world->calls.failure)
        ex_calls_check_function(world, point->call, &error);
    report(checker, EX_SEVERITY_ERROR, &error);
    if (!check_character(checker, point->target, &error))
        g_prefix_error(&error, "target: ");
    report(checker, EX_SEVERITY_ERROR, &error);
    if (point->voice)
        ex_decoder_free(
            ex_decoder_open(world->campaign, point->voice, EX_LONGEST_VOICE_SECONDS, false, &error));
    report(checker, EX_SEVERITY_ERROR, &error);
    if (point->sync_point != EX_UNSET)
        check_sync(checker, point);
}

void ex_check_routines(const ExFile *mission_file, const ExWorld *world, ExProblems *problems)
{
    const ExMission *mission = mission_file->data;
    Checker checker = {mission_file, world, problems};

    for (guint i = 0; world->place->terrain && i < mission->routines->len; i++) {
        checker.routine = g_ptr_array_index(mission->routines, i);

        const bool has_camera = is_for_camera(mission, checker.routine);
        for (checker.index = 0; checker.index < checker.routine->points->len; checker.index++)
            check_point(&checker, has_camera);
    }
}
