#include "sim/casting.h"

#include "sim/acting.h"
#include "sim/camera-numbers.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/routines.h"

static bool check_routine(const ExWorld *world, const ExRoutine *routine, bool is_for_camera, GError **error)
{
    if (!world->place->terrain)
        return ex_fail(error, EX_ERROR_INVALID, _("this place has no map"));
    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);

        if (!ex_routine_point_check(point, world->place->terrain->map, is_for_camera, error) ||
            (point->action && !ex_acting_find(world, point->action, error)) ||
            (point->call && !ex_calls_check_function(world, point->call, error))) {
            ex_routine_prefix_error(routine, i, error);
            return false;
        }
    }
    return true;
}

static const ExRoutine *find_checked(const ExWorld *world, const char *id, bool is_for_camera, GError **error)
{
    const ExRoutine *routine = ex_troupe_find_routine(world, id, error);

    return routine && check_routine(world, routine, is_for_camera, error) ? routine : NULL;
}

bool ex_casting_check_placement(const ExWorld *world, const ExPlacement *placement, GError **error)
{
    return !placement->routine || find_checked(world, placement->routine, false, error);
}

void ex_casting_enrol(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count)
{
    const ExRoutine *routine =
        placement->routine ? ex_troupe_find_routine(world, placement->routine, NULL) : NULL;

    if (!routine)
        return;

    g_autoptr(GArray) ids = g_array_sized_new(FALSE, FALSE, sizeof(int64_t), (guint)count);
    for (int64_t id = first_id; id < first_id + count; id++)
        g_array_append_val(ids, id);
    ex_troupe_new(world, routine, ids);
}

static void start_camera(ExWorld *world, const ExRoutine *routine)
{
    ExTroupe *former = ex_troupe_find(world, EX_CAMERA_ID);

    if (former)
        ex_troupe_disband(world, former);
    ex_routines_begin(world, ex_troupe_new(world, routine, NULL));
}

void ex_casting_start_camera(ExWorld *world, const ExFile *mission_file, ExProblems *problems)
{
    const ExMission *mission = mission_file->data;
    g_autoptr(GError) error = NULL;
    const ExRoutine *routine = mission->camera ? find_checked(world, mission->camera, true, &error) : NULL;

    if (routine)
        start_camera(world, routine);
    if (error)
        ex_file_report(mission_file, problems, EX_SEVERITY_ERROR, mission, "camera: %s", error->message);
}

static void routine_free(ExRoutine *routine)
{
    ex_record_free(&ex_unnamed_routine_record, routine);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRoutine, routine_free)

/* Replaces the number of a character's action with its id. */
static bool read_number(const ExWorld *world, ExRoutinePoint *point, GError **error)
{
    ExValue number = {.kind = EX_VALUE_INT};

    if (!point->action || !g_ascii_string_to_signed(point->action, 10, 0, INT64_MAX, &number.integer, NULL))
        return true;

    const uint16_t action = ex_acting_find_by_value(world, &number, error);
    if (action == EX_NO_ACTION)
        return false;
    g_free(point->action);
    point->action = g_strdup(((const ExAction *)g_ptr_array_index(world->resolved_actions, action - 1))->id);
    return true;
}

/* A bare list is the points. */
static ExRoutine *parse_routine(const ExWorld *world, const ExValue *value, bool is_for_camera,
                                GError **error)
{
    g_autoptr(ExValue) wrapped = ex_value_new_object();

    if (value->kind == EX_VALUE_LIST)
        ex_value_add(wrapped, "points", ex_value_copy(value));

    g_autoptr(ExRoutine) routine =
        ex_record_parse(&ex_unnamed_routine_record, value->kind == EX_VALUE_LIST ? wrapped : value, error);
    for (guint i = 0; routine && i < routine->points->len; i++) {
        ExRoutinePoint *point = ex_routine_get_point(routine, i);

        if (!(is_for_camera ? ex_camera_numbers_read(point, world->vars, error)
                            : read_number(world, point, error))) {
            ex_routine_prefix_error(routine, i, error);
            return NULL;
        }
    }
    return routine && check_routine(world, routine, is_for_camera, error) ? g_steal_pointer(&routine) : NULL;
}

/* The routine that a script names or writes out. In the second case, *@own owns it. */
static const ExRoutine *read_routine(const ExWorld *world, const ExValue *value, bool is_for_camera,
                                     ExRoutine **own, GError **error)
{
    if (!value)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is missing"), "routine");
    if (value->kind == EX_VALUE_TEXT)
        return find_checked(world, value->text, is_for_camera, error);
    *own = parse_routine(world, value, is_for_camera, error);
    return *own;
}

typedef struct {
    ExNode node;
    GArray *who;
    ExValue *routine;
    int64_t id;
} Arguments;

#define ROUTINE_FIELD \
    EX_VALUE(Arguments, routine, N_("Routine"), .names = &ex_routine_record, .required = true, \
             .help = \
                 N_("The id of one of the mission’s, a list of points, or a table of repeats and points."))

static const ExField start_fields[] = {EX_NUMBERS(Arguments, who, N_("Who"), .required = true),
                                       ROUTINE_FIELD};
static const ExField camera_fields[] = {ROUTINE_FIELD};
static const ExField progress_fields[] = {EX_INT(Arguments, id, N_("Id"), .names = &ex_placement_record,
                                                 .required = true,
                                                 .help = N_("Of a character, or 0 for the camera."))};
static const ExRecord start_arguments = EX_RECORD(Arguments, "start_routine", start_fields, NULL);
static const ExRecord camera_arguments = EX_RECORD(Arguments, "camera_routine", camera_fields, NULL);
static const ExRecord progress_arguments = EX_RECORD(Arguments, "routine_of", progress_fields, NULL);

static ExValue *call_start(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExWorld *world = context->world;
    g_autoptr(ExRoutine) own = NULL;
    const ExRoutine *routine = read_routine(world, arguments->routine, false, &own, error);
    g_autoptr(GPtrArray) characters = routine ? ex_world_find_characters(world, arguments->who, error) : NULL;

    if (!characters)
        return NULL;

    g_autoptr(GArray) ids = g_array_sized_new(FALSE, FALSE, sizeof(int64_t), characters->len);
    g_autoptr(GPtrArray) movers = ex_orders_find_movers(world, arguments->who, NULL);
    ex_orders_release(world, characters);
    ex_orders_release(world, movers);
    for (guint i = 0; i < movers->len; i++)
        ex_movement_stop(world, g_ptr_array_index(movers, i));
    for (guint i = 0; i < characters->len; i++)
        g_array_append_val(ids, ((ExCharacter *)g_ptr_array_index(characters, i))->id);
    if (ids->len > 0)
        ex_routines_begin(world, ex_troupe_new(world, routine, ids));
    return ex_value_new_null();
}

static ExValue *call_camera(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(ExRoutine) own = NULL;
    const ExRoutine *routine =
        read_routine(context->world, ((const Arguments *)arguments)->routine, true, &own, error);

    if (!routine)
        return NULL;
    start_camera(context->world, routine);
    return ex_value_new_null();
}

static ExValue *call_progress(const ExContext *context, const void *arguments, GError **error)
{
    const int64_t id = ((const Arguments *)arguments)->id;
    const ExTroupe *troupe = ex_troupe_find(context->world, id);

    if (!troupe || !troupe->resolved)
        return ex_value_new_null();

    ExValue *progress = ex_value_new_object();
    if (troupe->routine)
        ex_value_add(progress, "routine", ex_value_new_text(troupe->routine));
    ex_value_add(progress, "point",
                 ex_value_new_int(ex_routine_get_point_id(troupe->resolved, troupe->index)));
    ex_value_add(progress, "lap", ex_value_new_int((int64_t)troupe->lap + 1));
    ex_value_add(progress, "arrived", ex_value_new_bool(troupe->stage >= EX_STAGE_ACTING));
    return progress;
}

static const ExFunction functions[] = {
    {"start_routine", EX_ROLE_PLAY,
     N_("Has a character, or several together, follow a routine until their next order."), &start_arguments,
     2, NULL, call_start, N_("Start {who} on the routine {routine}"), EX_TOPIC_MOVING},
    {"camera_routine", EX_ROLE_PLAY, N_("Gives the camera a routine, in place of any that it has."),
     &camera_arguments, 1, NULL, call_camera, N_("Start the camera on the routine {routine}"),
     EX_TOPIC_EFFECTS},
    {"routine_of", EX_ROLE_PLAY, N_("Tells how far a character or the camera has come in its routine."),
     &progress_arguments, 1, N_("{routine, point, lap, arrived}, or nothing"), call_progress,
     N_("the routine of {id}"), EX_TOPIC_MOVING, EX_SORT_ANY},
};

void ex_casting_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_reached_event);
    ex_registry_add_event(registry, &ex_finished_event);
}
