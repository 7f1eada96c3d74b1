/* Recorded orders on content that has been edited since. */
#include "../runtime/scenes.h"
#include "document/snapshots.h"
#include "revising.h"
#include "session/replay.h"

#include <gio/gio.h>

#define PEOPLE \
    "add(M, 'characters', {id = 1, type = 'israelite', name = 'Hur', x = 2, y = 2}) " \
    "add(M, 'characters', {id = 2, type = 'israelite', name = 'Nun', x = 4, y = 2}) " \
    "add(M, 'characters', {id = 3, type = 'israelite', name = 'Ram', x = 6, y = 2}) "
#define AT_START(steps) "add(M, 'triggers', " TRIGGER("t", WHEN("started", "") DO(steps)) ") "

static void give(const Revising *run, const char *name, const char *json)
{
    g_autoptr(ExValue) arguments = ex_test_parse(json);

    ex_session_obey(run->session, &(ExOrder){.name = (char *)name, .arguments = arguments}, NULL);
}

static void wait_for(const Revising *run, int ticks)
{
    for (int i = 0; i < ticks; i++)
        ex_history_tick(run->history);
}

static Revising *begin(const char *edits)
{
    Revising *run = revising_new(NULL);

    revising_edit(run, edits);
    revising_begin(run);
    wait_for(run, 10);
    return run;
}

static ExHistory *try_replay(const Revising *run, GPtrArray *lapses, ExProgress *progress, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_document_snapshot(run->document);
    g_autoptr(GPtrArray) orders = ex_history_recall_orders(run->history);
    g_autoptr(GHashTable) names = ex_history_recall_names(run->history);
    ExReplay replay = {run->playing, ex_history_get_origin(run->history), orders,
                       ex_history_get_end(run->history), .names = names};

    return ex_replay_run(&replay, campaign, lapses, progress, error);
}

/* The replay takes the run's place. @expected has a line for each lapse. */
static void replay(Revising *run, const char *expected)
{
    g_autoptr(GPtrArray) lapses = ex_lapses_new();
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    ExHistory *history = try_replay(run, lapses, NULL, &error);

    g_assert_no_error(error);
    for (guint i = 0; i < lapses->len; i++) {
        const ExLapse *lapse = g_ptr_array_index(lapses, i);

        g_string_append_printf(lines, "%u %s: %s%s\n", lapse->tick, lapse->order, lapse->cause,
                               lapse->is_partial ? " (in part)" : "");
    }
    g_assert_cmpstr(lines->str, ==, expected);
    ex_history_free(run->history);
    run->history = history;
    run->session = ex_history_get_session(history);
    run->world = run->session->world;
}

static void test_same_content(void)
{
    g_autoptr(Revising) run = begin(PEOPLE);

    give(run, "move", "[[1, 2], 20, 20]");
    give(run, "answer", "[1]");
    give(run, "move", "[[77], 20, 20]");
    g_assert_false(ex_session_run_script(run->session, "console", "hurt(3, 9) error('oh')", NULL));
    wait_for(run, 100);

    const uint64_t hash = ex_world_hash(run->world);
    replay(run, "");
    g_assert_cmphex(ex_world_hash(run->world), ==, hash);
}

static void test_rest_still_move(void)
{
    g_autoptr(Revising) run = begin(PEOPLE);

    give(run, "move", "[[1, 2, 3], 20, 20]");
    wait_for(run, 400);
    revising_edit(run, "remove(M .. '/characters/1') set(M .. '/characters/2', {commandable = 'no'})");
    replay(run, "10 Move 3 characters to (20, 20): Hur is not on the map; "
                "Nun does not obey the player (in part)\n");
    g_assert_cmpint(ex_place_find_character(run->world->place, 2, NULL)->x, ==, 4);
    g_assert_cmpint(ex_place_find_character(run->world->place, 3, NULL)->x, ==, 20);

    const uint64_t hash = ex_world_hash(run->world);
    g_assert_true(ex_history_seek(run->history, 0, NULL, NULL));
    wait_for(run, 410);
    g_assert_cmphex(ex_world_hash(run->world), ==, hash);
}

static void test_causes(void)
{
    g_autoptr(Revising) run = begin(
        PEOPLE
        "add(M, 'store', {item = 'bread'}) add(M, 'items', {id = 1, item = 'gold', x = 9, y = 9}) " AT_START(
            STEP("ask", GIVE("speaker", "value", 0) AND NAME("text", "text", "Well?") AND
                 "{'name': 'answers', 'answers': [{'text': 'Yes'}]}")));

    give(run, "answer", "[1]");
    give(run, "hold", "[[1]]");
    give(run, "follow", "[[2], 1]");
    give(run, "move", "[[2], 45, 3]");
    give(run, "use_item", "[[2], \"bread\"]");
    give(run, "act", "[[3], \"take\", 1]");
    revising_edit(run, "set(M, {triggers = {}, store = {}, items = {}}) resize_map(40, 32) " AT_START(
                           STEP("kill", GIVE("who", "character", 1))));
    replay(run, "10 Give answer 1 for the player: no question is being asked\n"
                "10 Have Hur hold their ground: Hur is dead\n"
                "10 Have Nun follow Hur: Hur is dead\n"
                "10 Move Nun to (45, 3): (45, 3) is off the map, which is 40 × 32 tiles\n"
                "10 Use “bread” on Nun: the store has no “bread”\n"
                "10 Have Ram do the action “take”: the items are not there\n");
}

static void test_game_over(void)
{
    g_autoptr(Revising) run = begin(PEOPLE);

    wait_for(run, 300);
    give(run, "stop", "[[1]]");
    revising_edit(run, AT_START(STEP("win", "")));
    replay(run, "310 Stop Hur: the game was over by then\n");
    g_assert_cmpuint(ex_history_get_end(run->history), <, 310);

    ex_document_undo(run->document);
    g_assert_true(revising_revise(run, NULL));
    replay(run, "");
    g_assert_cmpuint(ex_history_get_orders(run->history)->len, ==, 1);
    g_assert_cmpuint(ex_history_get_end(run->history), ==, 310);
}

static void test_recall(void)
{
    g_autoptr(Revising) run = begin(PEOPLE);

    give(run, "move", "[[1], 9, 9]");
    give(run, "move", "[[1, 2], 20, 20]");
    give(run, "move", "[[3], 20, 2]");
    wait_for(run, 50);
    give(run, "stop", "[[1]]");
    wait_for(run, 50);

    const uint64_t hash = ex_world_hash(run->world);
    revising_edit(run, "set(M .. '/characters/1', {commandable = 'no'})");
    for (int i = 0; i < 2; i++)
        replay(run, "10 Move Hur to (9, 9): Hur does not obey the player\n"
                    "10 Move 2 characters to (20, 20): Hur does not obey the player (in part)\n"
                    "60 Stop Hur: Hur does not obey the player\n");
    ex_document_undo(run->document);
    replay(run, "");
    g_assert_cmphex(ex_world_hash(run->world), ==, hash);
}

static void test_branch(void)
{
    g_autoptr(Revising) run = begin(PEOPLE);

    wait_for(run, 50);
    give(run, "stop", "[[1]]");
    revising_edit(run, "remove(M .. '/characters/1')");
    for (int i = 0; i < 2; i++)
        replay(run, "60 Stop Hur: Hur is not on the map\n");
    g_assert_true(ex_history_seek(run->history, 20, NULL, NULL));
    give(run, "stop", "[[2]]");
    replay(run, "");
}

#define OPENING(ms) "set(M, {cutscenes = {" CUTSCENE("show", "", SCENE(1, "", PAUSE(2, ms))) "}}) "

static void test_head_start(void)
{
    g_autoptr(Revising) run = revising_new(NULL);
    g_autoptr(ExOrigin) origin = ex_origin_new("start", EX_DIFFICULTY_MEDIUM);

    revising_edit(run,
                  PEOPLE OPENING(1000) AT_START(STEP("play_cutscene", NAME("cutscene", "cutscene", "show"))));
    origin->head_start.x = origin->head_start.y = 20;
    revising_begin_from(run, origin);

    const uint32_t start = run->world->tick;
    wait_for(run, 10);
    give(run, "move", "[[1], 9, 9]");
    wait_for(run, 50);
    revising_edit(run, OPENING(11000));
    replay(run, "");

    const uint32_t later = start + 10 * EX_TICKS_A_SECOND;
    g_assert_cmpuint(ex_history_get_start(run->history), ==, later);
    g_assert_cmpuint(((const ExOrder *)ex_history_get_orders(run->history)->pdata[0])->tick, ==, later + 10);
    g_assert_cmpuint(ex_history_get_end(run->history), ==, later + 60);
}

static void test_failures(void)
{
    g_autoptr(Revising) run = begin(PEOPLE);
    g_autoptr(GPtrArray) lapses = ex_lapses_new();
    g_autoptr(GError) error = NULL;
    ExProgress progress = {0};

    ex_progress_cancel(&progress);
    g_assert_null(try_replay(run, lapses, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);
    revising_edit(run, "set(M, {script = 'scripts/missing.lua'})");
    g_assert_null(try_replay(run, lapses, NULL, &error));
    ex_assert_failed(error, "missing.lua");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/replay/the-same-content-gives-the-same-game-and-no-news", test_same_content);
    g_test_add_func("/replay/an-order-that-lapses-for-some-still-moves-the-rest", test_rest_still_move);
    g_test_add_func("/replay/each-lapse-has-its-cause", test_causes);
    g_test_add_func("/replay/orders-after-the-end-lapse-until-the-edit-is-undone", test_game_over);
    g_test_add_func("/replay/lapsed-orders-come-back-once-the-edit-is-undone", test_recall);
    g_test_add_func("/replay/a-branch-drops-the-lapsed-orders-after-it", test_branch);
    g_test_add_func("/replay/orders-keep-their-distance-from-a-head-start", test_head_start);
    g_test_add_func("/replay/fails-if-it-is-cancelled-or-cannot-start", test_failures);
    return g_test_run();
}
