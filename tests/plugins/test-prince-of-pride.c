/* "Prince of Pride", which is played as it is shipped. Each chapter starts with what the one before has left.
 */
#include "base/program.h"
#include "check/check.h"
#include "playthroughs/proof.h"
#include "schema/plugin.h"
#include "sim/acting.h"
#include "sim/inventory.h"
#include "social/runtime/readings.h"
#include "support/folder.h"
#include "support/stage.h"

#define GAME "campaigns/prince-of-pride"
#define UNATTENDED "-unattended.json"
#define WELL_PLAYED ".lua"

enum {
    N_MISSIONS = 9
};

typedef struct {
    ExRegistry *registry;
    ExCampaign *game;
    ExLegacy *legacy;
} Journey;

static void set_out(Journey *journey, gconstpointer data)
{
    g_autofree char *folder = ex_program_data_path(GAME);

    *journey = (Journey){ex_runtime_registry_new(), ex_test_open(folder)};
}

static void clear(Journey *journey, gconstpointer data)
{
    g_clear_pointer(&journey->legacy, ex_legacy_free);
    ex_campaign_free(journey->game);
    ex_registry_free(journey->registry);
}

static const ExFile *find_playthrough(const Journey *journey, const char *chapter, const char *suffix)
{
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(journey->game);
    g_autofree char *path = g_strconcat("playthroughs/", chapter, suffix, NULL);

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        if (g_str_equal(file->path, path))
            return file;
    }
    g_error("there is no %s", path);
}

static ExProof *prove(const Journey *journey, const ExFile *file, const ExVariation *variation)
{
    ExProof *proof =
        ex_prove(&(ExProver){journey->registry, journey->game, .legacy = journey->legacy}, file, variation);

    if (proof->has_error)
        g_error("%s failed at tick %u: %s", file->path, proof->difference.tick, proof->difference.text);
    return proof;
}

/* Plays each mission's playthrough with @suffix. Returns the chapter that is lost, or NULL. */
static const char *travel(Journey *journey, const char *suffix, ExDifficulty difficulty)
{
    const GPtrArray *chapters = journey->game->manifest->chapters;
    guint n_won = 0;

    for (guint i = 0; i < chapters->len; i++) {
        const char *chapter = g_ptr_array_index(chapters, i);
        const ExMission *mission = ex_campaign_find(journey->game, &ex_mission_record, chapter, NULL);

        if (mission->plays)
            continue;

        g_autoptr(ExProof) proof = prove(journey, find_playthrough(journey, chapter, suffix),
                                         &(ExVariation){mission->seed, difficulty});
        if (proof->outcome == EX_OUTCOME_LOST)
            return chapter;
        if (!ex_proof_has_passed(proof))
            g_error("%s failed at tick %u: %s", proof->path, proof->difference.tick, proof->difference.text);
        g_clear_pointer(&journey->legacy, ex_legacy_free);
        journey->legacy = g_steal_pointer(&proof->legacy);
        n_won++;
    }
    g_assert_cmpuint(n_won, ==, N_MISSIONS);
    return NULL;
}

static void test_easy_unattended(Journey *journey, gconstpointer data)
{
    g_assert_null(travel(journey, UNATTENDED, EX_DIFFICULTY_EASY));
}

/* The exile is the only way to lose at the river. */
static void test_unattended(Journey *journey, gconstpointer difficulty)
{
    g_assert_cmpstr(travel(journey, UNATTENDED, GPOINTER_TO_INT(difficulty)), ==, "river");
}

static void test_hard_played_well(Journey *journey, gconstpointer data)
{
    g_assert_null(travel(journey, WELL_PLAYED, EX_DIFFICULTY_HARD));
}

static void test_each_alone(Journey *journey, gconstpointer data)
{
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(journey->game);

    g_assert_cmpuint(files->len, >, 2 * (guint)N_MISSIONS);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(ExProof) proof = prove(journey, g_ptr_array_index(files, i), NULL);

        if (!ex_proof_has_passed(proof))
            g_error("%s failed at tick %u: %s", proof->path, proof->difference.tick, proof->difference.text);
    }
}

static void test_need_on_show(Journey *journey, gconstpointer data)
{
    g_autoptr(ExSession) session =
        ex_session_start(journey->registry, journey->game, "grassland", NULL, NULL);
    const ExSocialModel *model = ex_social_get_model(session->world);
    const ExSocialMind *amadi =
        ex_social_model_find_mind(model, ex_social_find_persona_party(session->world, "amadi"));

    while (session->world->tick < 2 * EX_TICKS_A_SECOND || !ex_social_mind_is_busy(amadi)) {
        g_assert_cmpuint(session->world->tick, <, 60 * (guint)EX_TICKS_A_SECOND);
        ex_world_tick(session->world);
    }
    g_assert_cmpstr(ex_social_find_main_need(model, amadi)->id, ==, "gnawing");
}

/* The status bar would tell the player that Sefu cannot do it. */
static void test_gift(Journey *journey, gconstpointer data)
{
    g_autoptr(ExSession) session =
        ex_session_start(journey->registry, journey->game, "grassland", NULL, NULL);
    ExWorld *world = session->world;
    const int64_t sefu = ex_social_find_persona_party(world, "sefu");

    ex_inventory_change(world, "herb", 1);
    g_assert_true(ex_session_run_script(session, "test",
                                        "do_social_action(cast('sefu'), 'give_herb', cast('zabia'))", NULL));
    g_assert_nonnull(ex_social_get_action(world, sefu));
    while (ex_social_get_action(world, sefu)) {
        ex_world_tick(world);
        for (guint i = 0; i < world->events->len; i++) {
            const ExEvent *event = &g_array_index(world->events, ExEvent, i);

            if (event->character == sefu)
                g_assert_true(event->type != &ex_failed_event && event->type != &ex_social_failed_event);
        }
    }
}

static void test_exile(Journey *journey, gconstpointer data)
{
    g_autoptr(ExSession) session = ex_session_start(journey->registry, journey->game, "river", NULL, NULL);
    ExWorld *world = session->world;

    g_assert_true(ex_session_run_script(session, "test", "set_emotion(cast('amadi'), 'anger', 100)", NULL));
    while (world->outcome == EX_OUTCOME_RUNNING) {
        g_assert_cmpuint(world->tick, <, 600 * (guint)EX_TICKS_A_SECOND);
        ex_world_tick(world);
    }
    g_assert_cmpint(
        ((const ExObjectiveState *)world->plot.objectives->pdata[world->plot.objectives->len - 1])->standing,
        ==, EX_STANDING_FAILED);
    g_assert_true(g_str_has_prefix(world->plot.verdict, "Amadi has driven you"));
}

static void test_problems(Journey *journey, gconstpointer data)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(journey->game);
    g_autofree char *list = ex_test_format_problems(problems);

    g_assert_cmpstr(list, ==, "");
}

static void add(const char *name, void (*test)(Journey *, gconstpointer), gconstpointer data)
{
    g_autofree char *path = g_strconcat("/prince-of-pride/", name, NULL);

    g_test_add(path, Journey, data, set_out, test, clear);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ex_plugins_install(ex_plugins);
    add("easy-reaches-the-oasis-unattended", test_easy_unattended, NULL);
    add("medium-ends-in-exile-unattended", test_unattended, GINT_TO_POINTER(EX_DIFFICULTY_MEDIUM));
    add("hard-ends-in-exile-unattended", test_unattended, GINT_TO_POINTER(EX_DIFFICULTY_HARD));
    add("hard-is-won-by-good-play", test_hard_played_well, NULL);
    add("each-playthrough-passes-by-itself", test_each_alone, NULL);
    add("a-lion-at-work-still-shows-what-it-needs-from-sefu", test_need_on_show, NULL);
    add("sefu-gives-without-a-failed-gesture", test_gift, NULL);
    add("an-exile-fails-the-objective-and-says-why", test_exile, NULL);
    add("has-no-problems", test_problems, NULL);
    return g_test_run();
}
