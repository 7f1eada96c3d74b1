#include "sim/travel.h"

#include "sim/absence.h"
#include "sim/casting.h"
#include "sim/delay.h"
#include "sim/groups.h"
#include "sim/runs.h"
#include "sim/speech.h"
#include "sim/teams.h"
#include "sim/tidings.h"
#include "sim/troupe.h"
#include "sim/variables.h"
#include "sim/watch.h"

static const ExField absence_fields[] = {
    EX_KEY(ExAbsence),
    EX_INT(ExAbsence, tick, N_("Tick"), .min = 0, .max = EX_LAST_TICK),
    EX_VALUE(ExAbsence, vars, N_("Variables")),
    EX_STRUCT(ExAbsence, director, N_("Camera"), .to = &ex_director_record),
    EX_BLOCK(ExAbsence, standings, N_("Standings of the teams"), .to = &ex_standing_record,
             .max = UINT16_MAX),
    EX_LIST(ExAbsence, relations, N_("Relations of teams"), .to = &ex_relation_record),
    EX_LIST(ExAbsence, groups, N_("Groups"), .to = &ex_group_record),
    EX_LIST(ExAbsence, troupes, N_("Troupes"), .to = &ex_troupe_record),
    EX_STRUCT(ExAbsence, plot, N_("Story so far"), .to = &ex_plot_record),
    EX_STRUCT(ExAbsence, calls, N_("Calls"), .to = &ex_calls_record),
    EX_LIST(ExAbsence, tidings, N_("Events that wait for the return"), .to = &ex_tiding_record),
};

const ExRecord ex_absence_record =
    EX_RECORD(ExAbsence, "absence", absence_fields, N_("Absence from a place"));

static void *find(const GPtrArray *list, const ExRecord *record, const char *id)
{
    for (guint i = 0; i < list->len; i++) {
        if (ex_record_has_key(record, g_ptr_array_index(list, i), id))
            return g_ptr_array_index(list, i);
    }
    return NULL;
}

static void drop(GPtrArray *list, const ExRecord *record, void *item)
{
    guint index = 0;

    g_ptr_array_find(list, item, &index);
    ex_record_free(record, g_ptr_array_steal_index(list, index));
}

static void exchange_lists(ExWorld *world, ExAbsence *absence)
{
    const ExAbsence former = *absence;

    absence->standings = world->standings;
    absence->relations = world->relations;
    absence->groups = world->groups;
    absence->troupes = world->troupes;
    world->standings = former.standings;
    world->relations = former.relations;
    world->groups = former.groups;
    world->troupes = former.troupes;
}

/* The world is then nowhere, until it arrives. */
static ExAbsence *depart(ExWorld *world)
{
    ExAbsence *absence = ex_record_new(&ex_absence_record);

    ex_calls_gather(world);
    absence->id = g_strdup(world->here);
    absence->tick = world->tick;
    absence->vars = ex_variables_depart(world);
    ex_record_copy_into(&ex_director_record, &absence->director, &world->director);
    ex_director_drop_framing(&world->director);
    exchange_lists(world, absence);
    for (guint i = 0; i < world->speech->len; i++)
        ((ExLine *)g_ptr_array_index(world->speech, i))->speaker = EX_NARRATOR;
    g_ptr_array_add(world->absences, absence);
    return absence;
}

static void arrive(ExWorld *world, ExPlace *place)
{
    g_free(world->here);
    world->here = g_strdup(place->id);
    world->place = place;
    /* It is not saved, so what was spent here before must not reach a cutscene's strain. */
    place->effort = 0;
    /* Neither fails: whatever a saved game had was checked as that was restored. */
    ex_teams_restore(world, NULL);
    ex_troupes_restore(world, NULL);
}

static void resume(ExWorld *world, ExPlace *place)
{
    ExAbsence *absence = find(world->absences, &ex_absence_record, place->id);
    const uint32_t ticks = world->tick - absence->tick;

    exchange_lists(world, absence);
    arrive(world, place);
    ex_variables_arrive(world, absence->vars, NULL);
    ex_director_resume_framing(&world->director, &absence->director, ticks);
    ex_delay_place(world, ticks);
    drop(world->absences, &ex_absence_record, absence);
}

/* It is filled at tick 0 with its own seed, so that its crowds stand as they do in the editor. */
static void begin(ExWorld *world, ExPlace *place, const ExFile *file)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    const uint32_t tick = world->tick;
    const uint32_t seed = world->seed;

    g_ptr_array_add(world->places, place);
    world->tick = 0;
    world->seed = ((const ExMission *)file->data)->seed;
    arrive(world, place);
    ex_variables_arrive(world, NULL, problems);
    ex_world_populate(world, file, problems);
    world->tick = tick;
    world->seed = seed;
    ex_delay_place(world, tick);
    ex_casting_start_camera(world, file, problems);
}

static ExPlace *make_place(const ExWorld *world, const ExFile *file, GError **error)
{
    ExPlace *place = ex_record_new(&ex_place_record);

    place->id = g_strdup(file->id);
    place->map = g_strdup(((const ExMission *)file->data)->map);
    if (ex_place_restore(place, world, error))
        return place;
    ex_record_free(&ex_place_record, place);
    return NULL;
}

bool ex_travel_visit(ExWorld *world, const char *chapter, GError **error)
{
    if (!ex_campaign_find(world->campaign, &ex_mission_record, chapter, error))
        return false;
    if (world->way_back->len >= EX_MOST_NESTED_VISITS)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("this would pass the limit of %d changes of map within each other"),
                       EX_MOST_NESTED_VISITS);

    const ExFile *file = ex_campaign_find_file(world->campaign, &ex_mission_record, chapter);
    ExPlace *known = find(world->places, &ex_place_record, file->id);
    ExPlace *place = known ? known : make_place(world, file, error);
    if (!place)
        return false;

    g_ptr_array_add(world->way_back, g_strdup(depart(world)->id));
    if (known)
        resume(world, place);
    else
        begin(world, place, file);
    return true;
}

void ex_travel_return(ExWorld *world)
{
    if (world->way_back->len == 0)
        return;

    ExPlace *visited = world->place;
    ExAbsence *absence = depart(world);
    const bool is_kept = g_ptr_array_find_with_equal_func(world->way_back, visited->id, g_str_equal, NULL);
    g_autofree char *former = g_ptr_array_steal_index(world->way_back, world->way_back->len - 1);

    resume(world, find(world->places, &ex_place_record, former));
    if (!is_kept) {
        drop(world->absences, &ex_absence_record, absence);
        drop(world->places, &ex_place_record, visited);
    }
}

static void exchange(GPtrArray **a, GPtrArray **b)
{
    GPtrArray *former = *a;

    *a = *b;
    *b = former;
}

static void exchange_stories(ExWorld *world, ExAbsence *absence)
{
    exchange(&world->plot.triggers, &absence->plot.triggers);
    exchange(&world->plot.runs, &absence->plot.runs);
    exchange(&world->calls.timers, &absence->calls.timers);
    exchange(&world->tidings, &absence->tidings);
}

static void resume_story(ExWorld *world, ExAbsence *absence)
{
    ExPlot *plot = &world->plot;
    const uint32_t ticks = plot->clock - MIN(absence->plot.clock, plot->clock);

    exchange_stories(world, absence);
    for (guint i = 0; i < plot->triggers->len; i++)
        ((ExTriggerState *)g_ptr_array_index(plot->triggers, i))->since += ticks;
    for (guint i = 0; i < plot->runs->len; i++) {
        ExRun *run = g_ptr_array_index(plot->runs, i);

        run->due += run->due == 0 ? 0 : ticks;
    }
    ex_calls_delay(world, world->tick - absence->tick);
}

bool ex_travel_move(ExWorld *world, const char *mission, GError **error)
{
    if (!ex_campaign_find(world->campaign, &ex_mission_record, mission, error))
        return false;

    const ExFile *file = ex_campaign_find_file(world->campaign, &ex_mission_record, mission);
    ExPlace *known = find(world->places, &ex_place_record, file->id);
    ExPlace *place = known ? known : make_place(world, file, error);
    if (!place)
        return false;

    ExPlace *left = world->place;
    ExAbsence *absence = depart(world);
    /* A loaded game would not have it, since it belongs to the triggers. */
    g_clear_pointer(&left->watch, ex_watch_free);
    absence->plot.clock = world->plot.clock;
    exchange_stories(world, absence);
    g_free(world->venue);
    world->venue = g_str_equal(file->id, world->chapter) ? NULL : g_strdup(file->id);
    if (known) {
        resume_story(world, find(world->absences, &ex_absence_record, place->id));
        resume(world, place);
    } else {
        begin(world, place, file);
    }
    return true;
}

bool ex_travel_has_place(const ExWorld *world, const char *place)
{
    return find(world->places, &ex_place_record, place) != NULL;
}

bool ex_travel_is_visiting(const ExWorld *world, const char *place)
{
    return !g_str_equal(place, ex_world_get_venue(world)) && world->way_back->len > 0 &&
           (g_str_equal(place, world->here) ||
            g_ptr_array_find_with_equal_func(world->way_back, place, g_str_equal, NULL));
}

ExPlot *ex_travel_get_plot(ExWorld *world, const char *place)
{
    ExAbsence *absence = find(world->absences, &ex_absence_record, place);

    return absence && !g_str_equal(place, ex_world_get_venue(world)) ? &absence->plot : &world->plot;
}

GPtrArray *ex_travel_get_tidings(const ExWorld *world, const char *place)
{
    const ExAbsence *absence = find(world->absences, &ex_absence_record, place);

    return absence && !g_str_equal(place, ex_world_get_venue(world)) && !ex_travel_is_visiting(world, place)
               ? absence->tidings
               : NULL;
}

static bool restore_left(ExWorld *world, ExPlaceRestore restore, GError **error)
{
    ExAbsence *absence = find(world->absences, &ex_absence_record, world->place->id);
    const uint32_t tick = world->tick;
    char *here = world->here;

    if (!absence || absence->tick > tick || (absence->vars && absence->vars->kind != EX_VALUE_OBJECT))
        return ex_fail(error, EX_ERROR_INVALID, _("the way back to “%s” is damaged"), world->place->id);
    exchange_lists(world, absence);
    world->tick = absence->tick;
    world->here = absence->id;

    const bool succeeded = restore(world, error);
    world->here = here;
    world->tick = tick;
    exchange_lists(world, absence);
    return succeeded;
}

bool ex_travel_restore(ExWorld *world, ExPlaceRestore restore, GError **error)
{
    ExPlace *current = find(world->places, &ex_place_record, world->here);

    if (!current)
        return ex_fail(error, EX_ERROR_INVALID, _("there is no place “%s”"), world->here);
    if (find(world->absences, &ex_absence_record, world->here))
        return ex_fail(error, EX_ERROR_INVALID, _("the way back to “%s” is damaged"), world->here);
    if (!ex_travel_has_place(world, world->chapter) && world->venue)
        return ex_fail(error, EX_ERROR_INVALID, _("there is no place “%s”"), world->chapter);
    if (world->venue &&
        !g_str_equal(world->venue,
                     world->way_back->len > 0 ? g_ptr_array_index(world->way_back, 0) : world->here))
        return ex_fail(error, EX_ERROR_INVALID, _("the way back to “%s” is damaged"), world->venue);
    for (guint i = 0; i < world->absences->len; i++) {
        const char *id = ((const ExAbsence *)g_ptr_array_index(world->absences, i))->id;

        if (!ex_travel_has_place(world, id))
            return ex_fail(error, EX_ERROR_INVALID, _("there is no place “%s”"), id);
    }
    for (guint i = 0; i < world->way_back->len; i++) {
        const char *id = g_ptr_array_index(world->way_back, i);

        if (!find(world->places, &ex_place_record, id))
            return ex_fail(error, EX_ERROR_INVALID, _("there is no place “%s”"), id);
    }
    for (guint i = 0; i < world->places->len; i++) {
        world->place = g_ptr_array_index(world->places, i);
        if (world->place != current && !restore_left(world, restore, error))
            return false;
    }
    world->place = current;
    return restore(world, error);
}

/* The world has indexes only for the place that it is in. */
static void enter(ExWorld *world, ExPlace *place)
{
    world->place = place;
    ex_teams_restore(world, NULL);
    ex_troupes_restore(world, NULL);
}

void ex_travel_foreach(ExWorld *world, void (*visit)(ExWorld *world, gpointer data), gpointer data)
{
    ExPlace *current = world->place;
    const uint32_t tick = world->tick;
    char *here = world->here;

    for (guint i = 0; i < world->absences->len; i++) {
        ExAbsence *absence = g_ptr_array_index(world->absences, i);

        exchange_lists(world, absence);
        world->tick = absence->tick;
        world->here = absence->id;
        enter(world, find(world->places, &ex_place_record, absence->id));
        visit(world, data);
        exchange_lists(world, absence);
    }
    world->here = here;
    world->tick = tick;
    enter(world, current);
    visit(world, data);
}

ExValue **ex_travel_get_variables(const ExWorld *world, const char *place)
{
    return &((ExAbsence *)find(world->absences, &ex_absence_record, place))->vars;
}
