/* What a history marks, tells and weighs. test-random-histories.c checks the worlds that it comes to. */
#include "blocks.h"
#include "game.h"
#include "session/history.h"
#include "session/retracing.h"
#include "theatre.h"

#include <gio/gio.h>
#include <malloc.h>

enum {
    SECOND = EX_TICKS_A_SECOND,
    MEGABYTE = 1000 * 1000
};

typedef struct {
    ExTestStage *stage;
    ExHistory *history;
    ExSession *session;
    ExWorld *world;
    GString *printed;
} Test;

static void note_line(const char *line, gpointer printed)
{
    g_string_append_printf(printed, "%s;", line);
}

/* @mission is some members of it, with ' for ". @handlers may be NULL. */
static Test *begin(int size, const char *mission, const char *handlers)
{
    Test *test = g_new(Test, 1);
    g_autofree char *members = g_strconcat(handlers ? "'handlers': '" HANDLERS "', " : "", mission, NULL);
    g_autoptr(GError) error = NULL;

    *test = (Test){ex_test_stage_new(size, size), .printed = g_string_new(NULL)};
    put_mission(test->stage, "start", members);
    if (handlers)
        ex_test_write(test->stage->folder, HANDLERS, handlers);

    ExCampaign *campaign = ex_campaign_snapshot(test->stage->campaign, NULL);
    g_autoptr(ExOrigin) origin = ex_origin_new("start", EX_DIFFICULTY_MEDIUM);
    test->session = ex_origin_start(origin, test->stage->registry, campaign,
                                    &(ExOriginWitness){note_line, test->printed}, &error);
    g_assert_no_error(error);
    test->world = test->session->world;
    test->history = ex_history_new(test->session, campaign);
    return test;
}

static void test_free(Test *test)
{
    g_clear_pointer(&test->history, ex_history_free);
    ex_test_stage_free(test->stage);
    g_string_free(test->printed, TRUE);
    g_free(test);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Test, test_free)

static void play(const Test *test, guint ticks)
{
    for (guint i = 0; i < ticks; i++)
        ex_history_tick(test->history);
}

static void seek(const Test *test, uint32_t tick)
{
    g_assert_true(ex_history_seek(test->history, tick, NULL, NULL));
    g_assert_cmpuint(test->world->tick, ==, tick);
}

static void order(const Test *test, const char *script)
{
    g_autoptr(GError) error = NULL;

    ex_session_run_script(test->session, "test", script, &error);
    g_assert_no_error(error);
}

static void assert_milestones(const Test *test, const char *expected)
{
    static const char *const kinds[] = {"trigger", "death", "speech", "objective", "revision"};
    const GArray *milestones = ex_history_get_milestones(test->history);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < milestones->len; i++) {
        const ExMilestone *milestone = &g_array_index(milestones, ExMilestone, i);

        g_string_append_printf(text, "%u %s %s x%u;", milestone->tick, kinds[milestone->kind],
                               milestone->text, milestone->count);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

#define FLOCK(count, size) \
    "'characters': [{'id': 1, 'type': 'sheep', 'x': 0, 'y': 0, 'width': " #size ", 'height': " #size \
    ", 'count': " #count "}]"

static void test_milestones(void)
{
    g_autoptr(Test) test =
        begin(20,
              FLOCK(3, 9) ", 'objectives': [{'id': 'drink'}, {'id': 'eat'}], 'triggers': [" TRIGGER(
                  "opening", WHEN("started", "") DO(""))
                  AND TRIGGER("bell", WHEN("timer", GIVE("ms", "value", 1000)) DO("")) "]",
              NULL);

    play(test, 40);
    order(test, "kill(10000002)");
    play(test, 10);
    order(test, "say(10000001, 'Baa')");
    play(test, 10);
    order(test, "complete_objective('drink')");
    play(test, 10);
    for (int i = 0; i < 2; i++) {
        assert_milestones(test, "0 trigger opening x1;30 trigger bell x1;41 death sheep x1;51 speech Baa x1;"
                                "61 objective drink x1;");
        seek(test, 0);
        play(test, 70);
    }
    g_assert_cmpint(g_array_index(ex_history_get_milestones(test->history), ExMilestone, 2).character, ==,
                    10000002);
    seek(test, 30);
    order(test, "kill(10000001)");
    play(test, 50);
    assert_milestones(test, "0 trigger opening x1;30 trigger bell x1;31 death sheep x1;");
}

static void test_many_deaths(void)
{
    g_autoptr(Test) test =
        begin(60, FLOCK(2000, 60), "function on_tick() kill(table.move(characters(), 1, 10, 1, {})) end");

    play(test, 5 * SECOND);
    assert_milestones(test, "1 death sheep x600;61 death sheep x600;121 death sheep x300;");
    seek(test, 70);
    order(test, "vars.other = 1");
    assert_milestones(test, "1 death sheep x600;61 death sheep x100;");
}

static void test_restless_trigger(void)
{
    g_autoptr(Test) test = begin(9,
                                 "'triggers': [" TRIGGER("pulse", REPEATS WHEN("tick", "") DO(""))
                                     AND TRIGGER("bell", WHEN("timer", GIVE("ms", "value", 3000)) DO("")) "]",
                                 NULL);

    play(test, 12 * SECOND);
    assert_milestones(test,
                      "1 trigger pulse x1;2 trigger pulse x300;90 trigger bell x1;302 trigger pulse x59;");
}

static void test_printing(void)
{
    g_autoptr(Test) test = begin(9, FLOCK(1, 1),
                                 "function on_died() print('died') end\n"
                                 "function later() print('later') end");

    order(test, "after(500, 'later') print('set')");
    play(test, 20);
    order(test, "kill(characters()) after(500, 'later')");
    g_assert_cmpstr(test->printed->str, ==, "set;later;died;");
    seek(test, 18);
    seek(test, 0);
    play(test, 40);
    g_assert_cmpstr(test->printed->str, ==, "set;later;died;later;");
    seek(test, 10);
    order(test, "print('branch')");
    play(test, 30);
    g_assert_cmpstr(test->printed->str, ==, "set;later;died;later;branch;later;");
}

static void note_tick(gpointer told, const ExWorld *world)
{
    g_string_append_printf(told, "%u;", world->tick);
}

static void note_cut(gpointer told, uint32_t tick)
{
    g_string_append_printf(told, "cut %u;", tick);
}

static const ExHistoryObserver observer = {note_tick, note_cut};

static void test_observer(void)
{
    g_autoptr(Test) test = begin(9, FLOCK(1, 1), NULL);

    ex_history_add_observer(test->history, &observer, test->printed);
    play(test, 2);
    order(test, "vars.a = 1");
    play(test, 1);
    seek(test, 1);
    play(test, 3);
    seek(test, 2);
    order(test, "vars.a = 2");
    play(test, 1);
    ex_history_remove_observer(test->history, test->printed);
    play(test, 1);
    g_assert_cmpstr(test->printed->str, ==, "1;2;3;4;cut 2;3;");
}

static void test_given_future(void)
{
    g_autoptr(Test) test = begin(9, FLOCK(2, 3), NULL);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();

    g_ptr_array_add(orders, &(ExOrder){.tick = 1, .name = "a", .script = "print('a') kill(10000001)"});
    g_ptr_array_add(orders, &(ExOrder){.tick = 3, .name = "b", .script = "print('b')"});
    ex_history_set_future(test->history, orders, 5);
    ex_history_add_observer(test->history, &observer, test->printed);
    seek(test, 2);
    assert_milestones(test, "2 death sheep x1;");
    seek(test, 0);
    play(test, 4);
    g_assert_true(ex_history_has_future(test->history));
    play(test, 1);
    g_assert_false(ex_history_has_future(test->history));
    g_assert_cmpstr(test->printed->str, ==, "1;2;3;b;4;5;");
}

static void test_slices(void)
{
    g_autoptr(Test) test = begin(9, FLOCK(1, 1), NULL);

    ex_history_set_budget(test->history, 0);
    play(test, 50);
    for (uint32_t tick = 1; tick < 40; tick++) {
        g_assert_false(ex_history_approach(test->history, 40, 0));
        g_assert_cmpuint(test->world->tick, ==, tick);
    }
    g_assert_true(ex_history_approach(test->history, 40, 0));

    ex_history_set_budget(test->history, MEGABYTE);
    ex_history_take_snapshot(test->history);
    seek(test, 3);
    g_assert_true(ex_history_approach(test->history, 41, 0));
    g_assert_cmpuint(ex_history_get_end(test->history), ==, 50);
}

static void test_cancelling(void)
{
    g_autoptr(Test) test = begin(9, FLOCK(1, 1), NULL);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    ExProgress progress = {0};

    ex_history_set_future(test->history, orders, EX_LAST_TICK);
    ex_progress_cancel(&progress);
    g_assert_false(ex_history_seek(test->history, EX_LAST_TICK, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(test->world->tick, >, 0);
    g_assert_true(ex_history_has_future(test->history));
}

static void test_failed_handler(void)
{
    g_autoptr(Test) test = begin(9, FLOCK(2, 3),
                                 "function on_tick() vars.n = (vars.n or 0) + 1 end\n"
                                 "function on_died() vars.n = 0 error('no more') end");

    play(test, 10);
    order(test, "after(0, 'on_died')");
    play(test, 5);
    ex_history_take_snapshot(test->history);
    play(test, 5);

    const uint64_t hash = ex_world_hash(test->world);
    seek(test, 10);
    g_assert_no_error(test->world->calls.failure);
    seek(test, 11);
    ex_assert_failed(test->world->calls.failure, "no more");
    seek(test, 20);
    ex_assert_failed(test->world->calls.failure, "no more");
    g_assert_cmphex(ex_world_hash(test->world), ==, hash);
    seek(test, 10);
    order(test, "assert(vars.n == 10)");
    play(test, 10);
    order(test, "assert(vars.n == 20)");
}

/* Another boulder each time. */
static void revise_map(const Test *test, int number)
{
    g_autoptr(GError) error = NULL;

    ex_test_stage_set_feature(test->stage, (ExPoint){number, 0}, "boulder");
    ex_campaign_find_file(test->stage->campaign, &ex_map_record, "start")->revision++;
    ex_history_revise(test->history, ex_campaign_snapshot(test->stage->campaign, test->world->campaign), NULL,
                      &error);
    g_assert_no_error(error);
}

static void play_densely(const Test *test, guint ticks)
{
    for (guint i = 0; i < ticks; i++) {
        ex_history_tick(test->history);
        ex_history_take_snapshot(test->history);
    }
}

static void test_thinning(void)
{
    g_autoptr(Test) test = begin(60, FLOCK(1000, 60), NULL);

    ex_history_set_budget(test->history, 2 * (size_t)MEGABYTE);
    order(test, "wander(characters(), 5)");
    for (int i = 0; i < 100; i++) {
        play_densely(test, 3);
        g_assert_cmpuint(ex_history_weigh(test->history), <=, 2 * (size_t)MEGABYTE);
    }
    g_assert_cmpuint(ex_history_weigh(test->history), >, 3 * (size_t)MEGABYTE / 2);

    const uint64_t hash = ex_world_hash(test->world);
    ex_history_set_budget(test->history, MEGABYTE / 4);
    g_assert_cmpuint(ex_history_weigh(test->history), <=, MEGABYTE / 4);
    seek(test, 0);
    seek(test, 300);
    g_assert_cmphex(ex_world_hash(test->world), ==, hash);
}

static void test_sharing(void)
{
    g_autoptr(Test) test = begin(200, FLOCK(20000, 200), NULL);
    const size_t of_one = ex_history_weigh(test->history);

    order(test, "move(10000001, 100, 100)");
    play_densely(test, 10);

    const uint64_t hash = ex_world_hash(test->world);
    g_assert_cmpuint(ex_history_weigh(test->history), <, 3 * of_one / 2);
    play_densely(test, 10);
    seek(test, 0);
    g_assert_true(ex_history_approach(test->history, 10, 0));
    g_assert_cmphex(ex_world_hash(test->world), ==, hash);
}

static void test_heavy_revisions(void)
{
    const size_t budget = 2 * (size_t)MEGABYTE;
    g_autoptr(Test) test = begin(300, FLOCK(1, 1), NULL);

    ex_history_set_budget(test->history, budget);
    for (int i = 1; i <= 12; i++) {
        order(test, "vars.n = (vars.n or 0) + 1");
        revise_map(test, i);
        play(test, 10);
        g_assert_cmpuint(ex_history_weigh(test->history), <=, budget);
    }

    const uint64_t hash = ex_world_hash(test->world);
    const uint32_t start = ex_history_get_start(test->history);
    g_assert_cmpuint(start, >, 0);
    g_assert_cmpuint(start, <, 100);
    g_assert_cmpuint(ex_history_get_orders(test->history)->len, ==, 12);
    g_assert_cmpuint(g_array_index(ex_history_get_milestones(test->history), ExMilestone, 0).tick, >=, start);
    g_assert_true(ex_history_seek(test->history, 0, NULL, NULL));
    g_assert_cmpuint(test->world->tick, ==, start);
    play(test, 120 - start);
    g_assert_cmphex(ex_world_hash(test->world), ==, hash);
}

static void test_recording_after_giving_up(void)
{
    g_autoptr(Test) test = begin(48, FLOCK(1, 1), NULL);

    order(test, "vars.n = 1");
    play(test, 10);
    revise_map(test, 1);
    ex_history_set_budget(test->history, 1);
    play(test, 10);
    g_assert_true(ex_retracing_check(test->history, NULL));

    g_autoptr(ExRecording) recording = ex_retracing_record(test->history, NULL, NULL, NULL);
    g_assert_true(recording->resumes);
    g_assert_cmpuint(recording->start, ==, 11);
    g_assert_cmpuint(recording->orders->len, ==, 0);
    g_assert_cmphex(ex_world_hash(&ex_recording_get_last_keyframe(recording)->world), ==,
                    ex_world_hash(test->world));
}

static void fill_with_crowd(const Test *test)
{
    order(test, "spawn_crowd{type = 'israelite', count = 20000, area = {0, 0, 200, 200}}");
    order(test, "kill(table.move(characters(), 1, 9000, 1, {})) move(characters(), 100, 100)");
    play_densely(test, 12);
}

static void fill_with_lists(const Test *test)
{
    order(test, "vars.notes = {}\n"
                "for i = 0, 999 do\n"
                "  change_ground({i % 200, i // 200, 1, 1}, {ground = 'grass'})\n"
                "  vars.notes[i + 1] = {text = 'Note ' .. i}\n"
                "end");
    play_densely(test, 100);
}

static void fill_with_orders(const Test *test)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (int64_t id = 10000001; id < 10000020; id += 2)
        g_array_append_val(ids, id);
    for (int i = 0; i < 10000; i++)
        g_assert_true(ex_session_command(test->session, "stop", ids, NULL, 0, NULL));
}

static void fill_with_revisions(const Test *test)
{
    for (int i = 30; i < 70; i++)
        revise_map(test, i);
}

static size_t count_allocated(void)
{
    const struct mallinfo2 info = mallinfo2();

    return info.uordblks + info.hblkhd;
}

/* What freeing it gives back, beyond what freeing the same game without its past would. */
static void test_weight(gconstpointer data)
{
    void (*const *fill)(const Test *) = data;
    const size_t at_first = count_allocated();
    g_autoptr(Test) test = begin(200, FLOCK(20, 9), NULL);

    if (count_allocated() == at_first) {
        g_test_skip("this allocator keeps no count");
        return;
    }
    (*fill)(test);
    /* A world that is fresh from a snapshot has none of the buffers that playing has grown. */
    play_densely(test, 1);
    seek(test, 0);
    seek(test, ex_history_get_end(test->history));

    const size_t weight = ex_history_weigh(test->history);
    const size_t before = count_allocated();
    g_autoptr(ExCampaign) campaign = ex_campaign_snapshot(test->world->campaign, NULL);
    g_autoptr(ExWorld) world = ex_record_copy(&ex_world_record, test->world);
    g_assert_true(ex_world_restore(world, campaign, NULL));
    ex_world_prepare(world);
    g_clear_pointer(&test->history, ex_history_free);

    const size_t freed = before - count_allocated();
    g_test_message("%zu bytes by its weight, and %zu by the allocator", weight, freed);
    g_assert_cmpuint(weight, >, 5 * (size_t)MEGABYTE);
    g_assert_cmpfloat_with_epsilon((double)weight / (double)freed, 1, 0.1);
}

int main(int argc, char **argv)
{
    static void (*const fills[])(const Test *) = {fill_with_crowd, fill_with_lists, fill_with_orders,
                                                  fill_with_revisions};

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/milestones/mark-each-kind-once-and-go-with-their-branch", test_milestones);
    g_test_add_func("/history/milestones/gather-many-deaths-into-few", test_many_deaths);
    g_test_add_func("/history/milestones/a-restless-trigger-hides-no-other", test_restless_trigger);
    g_test_add_func("/history/scripts-print-once", test_printing);
    g_test_add_func("/history/an-observer-sees-each-tick-once-and-each-cut", test_observer);
    g_test_add_func("/history/a-given-future-is-new-when-it-is-first-played", test_given_future);
    g_test_add_func("/history/seek/goes-in-slices-from-the-nearest-snapshot", test_slices);
    g_test_add_func("/history/seek/can-be-cancelled", test_cancelling);
    g_test_add_func("/history/seek/goes-back-before-a-failure-and-to-it-again", test_failed_handler);
    g_test_add_func("/history/budget/is-kept-by-thinning", test_thinning);
    g_test_add_func("/history/budget/a-crowd-at-rest-is-kept-once", test_sharing);
    g_test_add_func("/history/budget/gives-up-the-oldest-edits-when-it-must", test_heavy_revisions);
    g_test_add_func("/history/budget/what-is-left-of-a-run-can-be-recorded", test_recording_after_giving_up);
    g_test_add_data_func("/history/weight/is-true-of-crowds-and-corpses", &fills[0], test_weight);
    g_test_add_data_func("/history/weight/is-true-of-altered-ground-and-variables", &fills[1], test_weight);
    g_test_add_data_func("/history/weight/is-true-of-orders", &fills[2], test_weight);
    g_test_add_data_func("/history/weight/is-true-of-revisions", &fills[3], test_weight);
    return g_test_run();
}
