/* What the player's clicks mean, and what becomes of selections, paths and the dialogue log. No window is
 * needed. */
#include "game.h"
#include "outdoors.h"
#include "player/commander.h"
#include "player/lookout.h"
#include "player/tracker.h"
#include "session/transcript.h"
#include "sim/inventory.h"
#include "sim/troupe.h"

#define PEOPLE \
    "\"characters\": [" \
    "{\"id\": 1, \"type\": \"elder\", \"x\": 2, \"y\": 2}," \
    "{\"id\": 2, \"type\": \"elder\", \"x\": 2, \"y\": 6}," \
    "{\"id\": 3, \"type\": \"israelite_archer\", \"x\": 2, \"y\": 10}," \
    "{\"id\": 4, \"type\": \"elder\", \"team\": \"neutral\", \"x\": 2, \"y\": 14}," \
    "{\"id\": 5, \"type\": \"serpent\", \"x\": 38, \"y\": 28}]"

enum {
    LONG_WALK = 900
};

typedef struct {
    ExTestStage *stage;
    ExWorld *world;
    ExCommander commander;
} Game;

static void set_up(Game *game, gconstpointer unused)
{
    game->stage = start_game(PEOPLE, NULL);
    game->world = game->stage->session->world;
    ex_commander_init(&game->commander, game->stage->session);
}

static void tear_down(Game *game, gconstpointer unused)
{
    ex_commander_clear(&game->commander);
    ex_test_stage_free(game->stage);
}

static const ExCharacter *find(const Game *game, int64_t id)
{
    return ex_place_find_character(game->world->place, id, NULL);
}

static void select_one(Game *game, int64_t id)
{
    ex_squad_empty(&game->commander.selection);
    ex_squad_add(&game->commander.selection, &(GPtrArray){(gpointer[]){(gpointer)find(game, id)}, 1});
}

static ExIntent interpret(const Game *game, int x, int y)
{
    return ex_commander_interpret(&game->commander, game->world->tick,
                                  (ExClick){ex_tile_get_centre((ExPoint){x, y})});
}

static void click(Game *game, int x, int y)
{
    const ExIntent intent = interpret(game, x, y);

    ex_commander_obey(&game->commander, &intent);
}

static void test_several_loads(Game *game, gconstpointer unused)
{
    ex_test_stage_run(game->stage, "spawn{type = 'wood', x = 12, y = 2} spawn{type = 'wood', x = 15, y = 2}");
    select_one(game, 1);
    ex_squad_add(&game->commander.selection, &(GPtrArray){(gpointer[]){(gpointer)find(game, 2)}, 1});
    click(game, 12, 2);
    click(game, 12, 2);
    g_assert_cmpint(ex_world_get_conduct(game->world, find(game, 2))->errand, ==, EX_ERRAND_NONE);
    click(game, 15, 2);
    count_events(game->world, LONG_WALK, NULL, NULL);
    ex_test_stage_run(game->stage, "assert(character(1).load == 5000001 and character(2).load == 5000002)");
}

/* As in "3,2 5,2", with the action of any point after it. */
static char *describe_routine(const Game *game, int64_t id)
{
    const ExRoutine *routine = ex_troupe_find(game->world, id)->resolved;
    GString *text = g_string_new(routine->repeats == EX_FOR_EVER ? "loop" : "once");

    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);

        g_string_append_printf(text, " %d,%d%s", point->x, point->y, point->action ? point->action : "");
    }
    return g_string_free(text, FALSE);
}

#define assert_routine(game, id, expected) \
    G_STMT_START \
    { \
        g_autofree char *described = describe_routine((game), (id)); \
        g_assert_cmpstr(described, ==, (expected)); \
    } \
    G_STMT_END

static void test_meanings(Game *game, gconstpointer unused)
{
    g_assert_cmpint(interpret(game, 9, 9).kind, ==, EX_INTENT_NONE);
    g_assert_cmpint(interpret(game, 2, 2).kind, ==, EX_INTENT_SELECT);
    select_one(game, 1);
    g_assert_cmpint(interpret(game, 9, 9).kind, ==, EX_INTENT_MOVE);
    g_assert_cmpint(interpret(game, 38, 28).kind, ==, EX_INTENT_MOVE);
    select_one(game, 3);
    g_assert_cmpint(interpret(game, 38, 28).kind, ==, EX_INTENT_ATTACK);
    ex_commander_toggle_path(&game->commander);
    g_assert_cmpint(interpret(game, 38, 28).kind, ==, EX_INTENT_POINT);
}

static void test_path(Game *game, gconstpointer unused)
{
    const ExAction *pray = ex_campaign_find(game->world->campaign, &ex_action_record, "pray", NULL);
    const guint n_orders = game->stage->session->orders->len;

    select_one(game, 1);
    ex_commander_toggle_path(&game->commander);
    click(game, 6, 2);
    click(game, 9, 9);
    click(game, 10, 6);
    ex_path_step(game->commander.path, -1);
    ex_path_remove(game->commander.path);
    click(game, 10, 2);
    ex_commander_obey(&game->commander, &(ExIntent){EX_INTENT_ACT, .action = pray});
    g_assert_cmpuint(game->stage->session->orders->len, ==, n_orders);

    ex_commander_toggle_path(&game->commander);
    assert_routine(game, 1, "once 6,2 10,2pray 10,6");
    g_assert_cmpuint(game->stage->session->orders->len, ==, n_orders + 1);
    assert_resumes_the_same(game->stage, LONG_WALK, 100);
    assert_lua(game->stage, "character(1).x == 10 and character(1).y == 6 and not routine_of(1)");
}

static void test_replaying(Game *game, gconstpointer unused)
{
    g_autoptr(ExTestStage) again = start_game(PEOPLE, NULL);
    const GPtrArray *orders = game->stage->session->orders;

    ex_squad_add_everyone(&game->commander.selection);
    ex_commander_toggle_path(&game->commander);
    click(game, 8, 4);
    click(game, 8, 12);
    ex_path_toggle_loop(game->commander.path);
    ex_commander_toggle_path(&game->commander);
    g_assert_true(ex_session_obey(again->session, g_ptr_array_index(orders, orders->len - 1), NULL));
    play_for(game->stage, LONG_WALK);
    play_for(again, LONG_WALK);
    assert_lua(again, "routine_of(3).lap > 1");
    assert_lua(game->stage, "routine_of(3).lap > 1");
    g_assert_cmpuint(ex_record_hash(&ex_world_record, game->world, 0), ==,
                     ex_record_hash(&ex_world_record, again->session->world, 0));
}

static void walk_to_point(const Game *game, guint index)
{
    for (int tick = 0; ex_troupe_find(game->world, 1)->index != index; tick++) {
        g_assert_cmpint(tick, <, LONG_WALK);
        play_for(game->stage, 1);
    }
}

static void test_adding(Game *game, gconstpointer unused)
{
    ex_test_stage_run(game->stage, "start_routine(1, {{x = 4, y = 2}, {x = 8, y = 2}, {x = 12, y = 2}})");
    walk_to_point(game, 1);
    select_one(game, 1);
    ex_commander_toggle_path(&game->commander);
    g_assert_cmpuint(game->commander.path->points->len, ==, 2);
    click(game, 12, 8);
    walk_to_point(game, 2);
    ex_commander_toggle_path(&game->commander);
    assert_routine(game, 1, "once 12,2 12,8");
}

static void test_adding_to_a_loop(Game *game, gconstpointer unused)
{
    ex_test_stage_run(game->stage,
                      "start_routine(1, {repeats = 0, points = {{x = 4, y = 2}, {x = 8, y = 2}}})");
    walk_to_point(game, 1);
    select_one(game, 1);
    ex_commander_toggle_path(&game->commander);
    click(game, 8, 8);
    ex_commander_toggle_path(&game->commander);
    assert_routine(game, 1, "loop 8,2 8,8 4,2");
}

static void test_leaving_a_path(Game *game, gconstpointer unused)
{
    ex_test_stage_run(game->stage, "start_routine(1, {{x = 20, y = 2}})");

    const guint n_orders = game->stage->session->orders->len;
    select_one(game, 1);
    ex_commander_toggle_path(&game->commander);
    ex_commander_toggle_path(&game->commander);
    ex_commander_toggle_path(&game->commander);
    click(game, 5, 5);
    g_assert_true(ex_commander_cancel(&game->commander));
    g_assert_cmpuint(game->stage->session->orders->len, ==, n_orders);

    ex_commander_toggle_path(&game->commander);
    ex_path_remove(game->commander.path);
    ex_commander_toggle_path(&game->commander);
    assert_lua(game->stage, "not routine_of(1)");

    ex_commander_toggle_path(&game->commander);
    ex_test_stage_run(game->stage, "kill(1)");
    ex_commander_renew(&game->commander);
    g_assert_null(game->commander.path);
}

static void test_points_on_one_tile(Game *game, gconstpointer unused)
{
    g_autoptr(ExPath) path = ex_path_new(game->world, find(game, 1));
    const ExVector there = ex_tile_get_centre((ExPoint){5, 5});

    ex_path_add(path, (ExPoint){5, 5});
    ex_path_add(path, (ExPoint){9, 5});
    ex_path_add(path, (ExPoint){5, 5});
    g_assert_cmpint(ex_path_pick(path, there, 8), ==, 2);
    ex_path_step(path, 1);
    g_assert_cmpint(ex_path_pick(path, there, 8), ==, 0);
    g_assert_cmpint(ex_path_pick(path, ex_tile_get_centre((ExPoint){7, 5}), 8), ==, -1);
}

static void test_kin_and_groups(Game *game, gconstpointer unused)
{
    ExSquad *selection = &game->commander.selection;

    select_one(game, 1);
    ex_squad_add_kin(selection);
    g_assert_cmpuint(selection->ids->len, ==, 2);
    ex_commander_order(&game->commander, "set_group", ex_value_new_int(4));

    ex_squad_empty(selection);
    ex_commander_order(&game->commander, "set_group", ex_value_new_int(4));
    ex_test_stage_run(game->stage, "kill(1)");
    ex_squad_add_group(selection, 4);
    g_assert_cmpuint(selection->ids->len, ==, 1);
    g_assert_true(ex_squad_has(selection, find(game, 2)));
}

/* Those with even ids were selected, and nobody else. */
static void check_selection(const ExSquad *selection, int64_t last_selected)
{
    const ExPlace *place = selection->world->place;
    guint count = 0;

    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const bool is_wanted = character->id % 2 == 0 && character->id <= last_selected;

        g_assert_cmpint(ex_squad_has(selection, character), ==, is_wanted);
        count += is_wanted;
    }
    g_assert_cmpuint(selection->ids->len, ==, count);
    for (guint i = 0; i < count; i++)
        g_assert_true(ex_squad_has(selection, ex_squad_get(selection, i)));
}

static void test_deaths(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(100, 100);
    const ExWorld *world =
        ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', area = {0, 0, 100, 50}, count = 3000}");
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    int64_t last = 0;
    ExSquad selection;

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(world->place, slot);

        last = MAX(last, character->id);
        if (character->id % 2 == 0)
            g_ptr_array_add(chosen, character);
    }
    ex_squad_init(&selection, world);
    ex_squad_add(&selection, chosen);
    for (int round = 0; round < 40; round++) {
        ex_test_stage_run(stage,
                          "spawn_crowd{type = 'israelite', area = {0, %d, 100, 1}, count = 5}\n"
                          "local all = characters()\n"
                          "for _ = 1, %d do kill(table.remove(all, math.random(#all))) end",
                          55 + round, round == 20 ? EX_VACANCIES_KEPT + 1 : round);
        ex_squad_renew(&selection);
        check_selection(&selection, last);
    }
    ex_squad_clear(&selection);
}

static void test_pausing(Game *game, gconstpointer unused)
{
    const GArray *pending = game->commander.pending;

    select_one(game, 1);
    click(game, 5, 5);
    g_assert_cmpuint(pending->len, ==, 0);

    ex_commander_set_paused(&game->commander, true);
    click(game, 9, 9);
    select_one(game, 2);
    click(game, 20, 20);
    click(game, 21, 21);
    g_assert_cmpuint(pending->len, ==, 2);
    g_assert_cmpint(g_array_index(pending, ExPending, 0).intent.tile.x, ==, 9);
    g_assert_cmpint(g_array_index(pending, ExPending, 1).intent.tile.x, ==, 21);

    ex_commander_set_paused(&game->commander, false);
    g_assert_cmpuint(pending->len, ==, 0);
}

static void test_items(Game *game, gconstpointer unused)
{
    const ExItem *torch = ex_campaign_find(game->world->campaign, &ex_item_record, "torch", NULL);

    ex_test_stage_run(game->stage, "give_item('torch', 3)");
    select_one(game, 1);
    ex_commander_use(&game->commander, torch);
    g_assert_cmpint(ex_inventory_count(game->world, "torch"), ==, 2);

    ex_commander_use(&game->commander, torch);
    g_assert_cmpint(interpret(game, 2, 2).kind, ==, EX_INTENT_NONE);
    g_assert_cmpint(interpret(game, 2, 14).kind, ==, EX_INTENT_NONE);
    click(game, 2, 6);
    g_assert_true(ex_conduct_has(ex_world_get_conduct(game->world, find(game, 2)), EX_CONDITION_TORCH));
    g_assert_cmpint(ex_inventory_count(game->world, "torch"), ==, 1);
}

static void test_hotspot(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(50, 12);
    ExPoint spot = {0};

    cut_strips(stage, 10);
    set_mission(stage, "shroud", "true");
    set_mission(stage, "characters",
                "[{\"id\": 1, \"type\": \"israelite\", \"x\": 2, \"y\": 3},"
                " {\"id\": 2, \"type\": \"elder\", \"team\": \"neutral\", \"x\": 34, \"y\": 4, \"width\": 3,"
                "  \"height\": 3, \"count\": 9}]");
    start_on(stage, EX_DIFFICULTY_MEDIUM);
    g_assert_true(ex_lookout_find_hotspot(stage->session->world, &spot));
    g_assert_true(spot.x == 2 && spot.y == 3);

    start_on(stage, EX_DIFFICULTY_EASY);
    g_assert_true(ex_lookout_find_hotspot(stage->session->world, &spot));
    g_assert_true(spot.x == 35 && spot.y == 5);
}

static void listen(const Game *game, GArray *transcript, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        ex_transcript_hear(transcript, game->world, EX_TRANSCRIPT_LINES);
        play_for(game->stage, 1);
    }
    ex_transcript_hear(transcript, game->world, EX_TRANSCRIPT_LINES);
}

static void test_transcript(Game *game, gconstpointer unused)
{
    g_autoptr(GArray) transcript = ex_transcript_new();

    ex_test_stage_run(game->stage,
                      "say(1, 'Go', {ms = 100}) say(1, 'Go', {ms = 100}) ask(3, 'Where?', {'East', 'West'})");
    listen(game, transcript, EX_TICKS_A_SECOND);
    ex_test_stage_run(game->stage, "answer(2) kill(1)");
    listen(game, transcript, 2);
    g_assert_cmpuint(transcript->len, ==, 3);

    const ExByline byline =
        ex_utterance_get_byline(&g_array_index(transcript, ExUtterance, 0), game->world->campaign);
    g_assert_cmpstr(ex_byline_get_label(&byline, game->world->campaign), ==, "Elder");
    g_assert_cmpstr(g_array_index(transcript, ExUtterance, 2).answer, ==, "West");

    for (int line = 0; line < EX_TRANSCRIPT_LINES; line++) {
        ex_test_stage_run(game->stage, "say(2, 'Line %d', {ms = 1})", line);
        listen(game, transcript, 3);
    }
    g_assert_cmpuint(transcript->len, ==, EX_TRANSCRIPT_LINES);
    g_assert_cmpstr(g_array_index(transcript, ExUtterance, 0).text, ==, "Line 0");
}

static void add(const char *path, void (*test)(Game *game, gconstpointer unused))
{
    g_test_add(path, Game, NULL, set_up, test, tear_down);
}

#define OBJECTIVE(id, more) "{\"id\": \"" id "\", \"aim\": {\"kind\": \"custom\"}, " more "}"
#define OPTIONAL(id) OBJECTIVE(id, "\"optional\": true") ", "

static void test_order_of_objectives(void)
{
    static const guint expected[] = {1, 3, 0, 2};
    g_autoptr(ExTestStage) stage = start_game("\"objectives\": [" OPTIONAL("a") OPTIONAL("b") OPTIONAL("c")
                                                  OPTIONAL("d") OBJECTIVE("e", "\"hidden\": true") "]",
                                              NULL);
    g_autoptr(GArray) listed =
        ex_tracker_list_objectives(ex_test_stage_run(stage, "fail_objective('c') complete_objective('a')"));

    g_assert_cmpmem(listed->data, listed->len * sizeof(guint), expected, sizeof expected);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/commander/a-click-means-what-the-selection-can-do", test_meanings);
    add("/commander/a-click-on-each-load-sends-someone-else", test_several_loads);
    add("/commander/an-item-goes-to-the-selection-or-to-whoever-is-clicked", test_items);
    add("/commander/orders-in-a-pause-are-kept-on-show-until-it-ends", test_pausing);
    add("/commander/path/is-one-order-and-is-walked", test_path);
    add("/commander/path/replays-from-its-order", test_replaying);
    add("/commander/path/is-added-to-without-going-back", test_adding);
    add("/commander/path/a-loop-is-added-to-and-goes-on-from-where-it-was", test_adding_to_a_loop);
    add("/commander/path/can-be-left-alone-discarded-or-emptied", test_leaving_a_path);
    add("/commander/path/stepping-reaches-points-that-share-a-tile", test_points_on_one_tile);
    add("/commander/selection/kin-are-stored-as-a-group-that-outlives-one", test_kin_and_groups);
    g_test_add_func("/commander/selection/stays-true-through-deaths-and-newcomers", test_deaths);
    g_test_add_func("/commander/the-hotspot-gives-away-nothing-under-the-shroud", test_hotspot);
    add("/commander/the-log-keeps-the-latest-lines-and-answers", test_transcript);
    g_test_add_func("/commander/objectives-still-to-do-are-listed-first", test_order_of_objectives);
    return g_test_run();
}
