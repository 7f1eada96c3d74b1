#include "check/waiting.h"

#include "sim/troupe.h"

enum {
    MOST_NAMED = 4
};

/* How far a troupe is known to get on its first lap. */
typedef struct {
    const ExTroupe *troupe;
    guint index; /* of the last point that it comes to */
    guint goal;  /* the point at which the one before it in the chain needs it */
    bool is_in_chain;
} Runner;

typedef struct {
    const ExFile *file;
    const ExWorld *world;
    ExProblems *problems;
    GHashTable *runners;  /* by their troupes */
    GHashTable *reported; /* points */
    GPtrArray *chain;     /* each waits for the next */
} Checker;

static char *describe(const Runner *runner)
{
    const int point = ex_routine_get_point_id(runner->troupe->resolved, runner->index);
    const int64_t id = ex_troupe_is_camera(runner->troupe)
                           ? EX_CAMERA_ID
                           : g_array_index(runner->troupe->members, int64_t, 0);

    if (ex_troupe_is_camera(runner->troupe))
        return g_strdup_printf(_("the camera (at point %d)"), point);
    return id < EX_CROWD_IDS ? g_strdup_printf(_("character %d (at point %d)"), (int)id, point)
                             : g_strdup_printf(_("crowd %d (at point %d)"), (int)(id / EX_CROWD_IDS), point);
}

static void report_ring(const Checker *checker, const Runner *first)
{
    const Runner *last = g_ptr_array_index(checker->chain, checker->chain->len - 1);
    ExRoutinePoint *point = ex_routine_get_point(last->troupe->resolved, last->index);
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    guint start = 0;

    if (!g_hash_table_add(checker->reported, point))
        return;
    g_ptr_array_find(checker->chain, first, &start);
    for (guint i = start; i < checker->chain->len && i <= start + MOST_NAMED; i++) {
        g_autofree char *name = describe(g_ptr_array_index(checker->chain, i));

        g_string_append_printf(names, "%s%s", i > start ? ", " : "", i < start + MOST_NAMED ? name : "…");
    }
    g_set_error(&error, EX_ERROR, EX_ERROR_INVALID,
                first == last ? _("%s would wait for itself for ever, so the game has it go on")
                              : _("these would wait for each other for ever, so the game has one go on: %s"),
                names->str);
    ex_routine_prefix_error(last->troupe->resolved, last->index, &error);
    ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, point, "%s", error->message);
}

/* The one that has yet to come to the point, whose index is put in @needed, for @runner to go on; or NULL. */
static Runner *find_awaited(const Checker *checker, const Runner *runner, guint *needed)
{
    const ExRoutinePoint *point = ex_routine_get_point(runner->troupe->resolved, runner->index);
    Runner *partner =
        point->sync_point != EX_UNSET
            ? g_hash_table_lookup(checker->runners, ex_troupe_find(checker->world, point->sync_character))
            : NULL;
    const int found = partner ? ex_routine_find_point(partner->troupe->resolved, point->sync_point) : -1;

    *needed = (guint)found;
    return found >= 0 && partner->index < (guint)found ? partner : NULL;
}

static void lengthen_chain(const Checker *checker, Runner *runner, guint goal)
{
    runner->goal = goal;
    runner->is_in_chain = true;
    g_ptr_array_add(checker->chain, runner);
}

/* Takes @first through its routine, and each whom it waits for as far as that needs. */
static void run(const Checker *checker, Runner *first)
{
    lengthen_chain(checker, first, first->troupe->resolved->points->len);
    while (checker->chain->len > 0) {
        Runner *runner = g_ptr_array_index(checker->chain, checker->chain->len - 1);
        guint needed = 0;

        if (runner->index >= runner->goal) {
            runner->is_in_chain = false;
            g_ptr_array_remove_index(checker->chain, checker->chain->len - 1);
            continue;
        }

        Runner *awaited = find_awaited(checker, runner, &needed);
        if (awaited && !awaited->is_in_chain) {
            lengthen_chain(checker, awaited, needed);
            continue;
        }
        if (awaited)
            report_ring(checker, awaited);
        runner->index++;
    }
}

void ex_check_waiting(const ExFile *mission_file, const ExWorld *world, ExProblems *problems)
{
    g_autoptr(GHashTable) runners = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    const Checker checker = {mission_file, world, problems, runners, reported, chain};

    for (guint i = 0; i < world->troupes->len; i++) {
        ExTroupe *troupe = g_ptr_array_index(world->troupes, i);

        if (troupe->resolved)
            g_hash_table_insert(runners, troupe, g_memdup2(&(Runner){troupe}, sizeof(Runner)));
    }
    for (guint i = 0; i < world->troupes->len; i++) {
        Runner *runner = g_hash_table_lookup(runners, g_ptr_array_index(world->troupes, i));

        if (runner)
            run(&checker, runner);
    }
}
