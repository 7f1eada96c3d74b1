/* Solid, exit and event tiles, and the maps that exits lead to. */
#include "company.h"
#include "roleplay/runtime/stepping.h"
#include "sim/report.h"
#include "sim/shroud.h"
#include "sim/travel.h"

static void enter_cave(const Revising *test)
{
    company_walk(test, 10, 5);
    g_assert_cmpstr(test->world->here, ==, "cave");
}

static void leave_cave(const Revising *test)
{
    company_walk(test, 5, 6);
    company_walk(test, 3, 3);
    g_assert_cmpstr(test->world->here, ==, "start");
}

static void test_party_goes_through(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "give_item('mail') equip('ben', 'mail') hurt(cast('ben'), 7) "
                      "set_condition(cast('cai'), 'torch', true)");
    enter_cave(test);
    company_play(test, 60);
    company_run(test, "same(current_map(), 'cave') same(at('ada'), '3,3') same(#party_characters(), 3)\n"
                      "same(character(cast('ben')).health, 43) assert(character(cast('cai')).torch)\n"
                      "same(character(cast('ada')).name, 'Ada') assert(character(cast('ada')).commandable)\n"
                      "same(character(1).type, 'sheep') same(vars.came_from, 'start')");
    g_assert_cmpstr(test->world->chapter, ==, "start");
    leave_cave(test);
    company_run(test, "same(cast('ada'), 1) same(at('ada'), '10,5') same(attribute('ben', 'life'), 43) "
                      "same(team('israel').members, 3)");
}

static void assert_signs(const ExWorld *world, const char *expected)
{
    g_autoptr(GArray) signs = ex_roleplay_list_signs(world);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < signs->len; i++) {
        const ExRoleplaySign *sign = &g_array_index(signs, ExRoleplaySign, i);

        g_string_append_printf(text, "%d,%d>%d,%d;", sign->tile.x, sign->tile.y, sign->heading.x,
                               sign->heading.y);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_signs(void)
{
    g_autoptr(Revising) test = company_begin("'shroud': true");
    ExShroudState *shroud = ex_shroud_get_state(
        test->world->place, ex_terrain_get_tile(test->world->place->terrain, (ExPoint){10, 5}).region);

    assert_signs(test->world, "10,5>0,-1;");
    shroud->open = false;
    assert_signs(test->world, "");
    shroud->open = true;
    company_run(test, "close_exit('mouth')");
    assert_signs(test->world, "");
    company_run(test, "open_exit('mouth')");
    company_revise(test, "set('missions/cave/exits/out', {hidden = true})");
    enter_cave(test);
    assert_signs(test->world, "3,9>-1,0;");
    leave_cave(test);
}

static void test_maps_remember(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    enter_cave(test);
    company_run(test, "kill(2) remove_pile(1) place_item('bread', 20, 20) change_ground({7, 7, 1, 1}, "
                      "{elevation = 3}) kill(cast('ben'))");
    company_walk(test, 3, 9);
    company_run(test, "same(current_map(), 'well') same(#party_characters(), 2) assert(not is_alive(1))");
    company_walk(test, 3, 9);
    company_run(test, "same(current_map(), 'start') same(at('ada'), '12,12') same(#party_characters(), 2)");
    enter_cave(test);
    company_run(
        test,
        "assert(not is_alive(2) and is_alive(1)) same(#piles(), 1) same(piles()[1].item, 'bread')\n"
        "same(tile(7, 7).elevation, 3) same(vars.starts, 1) same(vars.scripts, 1) assert(has_fallen('ben'))");
}

static void test_own_story(void)
{
    g_autoptr(Revising) test =
        company_begin("'triggers': [{'id': 'news', 'when': [{'event': 'variable_changed', 'with': [{'name': "
                      "'text', 'variable': 'found'}]}],"
                      " 'do': [{'do': 'give_item', 'with': [{'name': 'item', 'item': 'charm'}]}]}]");

    enter_cave(test);

    const uint32_t arrival = test->world->tick;
    company_walk(test, 9, 3);
    company_run(test, "same(vars.drinker, cast('ada')) same(count_item('charm'), 0)");
    leave_cave(test);

    const int spent = (int)(test->world->tick - arrival);
    company_run(test, "same(count_item('charm'), 1) same(vars.rings, nil)");
    company_play(test, 2000);
    company_walk(test, 8, 5);
    enter_cave(test);
    /* Its timers count only the time that is spent there. */
    company_play(test, 20 * EX_TICKS_A_SECOND - spent - 2);
    company_run(test, "same(vars.rings, 1) same(vars.chimed, nil)");
    company_play(test, 4);
    company_run(test, "same(vars.rings, 2) same(vars.chimed, true)");
}

static void test_objectives(void)
{
    g_autoptr(Revising) test =
        company_begin("'objectives': [{'id': 'balm', 'text': 'Find balm', 'aim': {'kind': 'gather', 'with': "
                      "[{'name': 'item', 'item': 'balm'}]}},"
                      " {'id': 'live', 'text': 'Live', 'aim': {'kind': 'protect', 'with': [{'name': 'who', "
                      "'cast': 'ada'}]}}]");
    g_autofree char *problems = company_check(test);

    g_assert_cmpstr(problems, ==, "");
    enter_cave(test);
    company_run(test, "kill(1) give_item('balm')");
    company_play(test, 30);
    g_assert_cmpint(((const ExObjectiveState *)test->world->plot.objectives->pdata[0])->progress, ==, 1);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_RUNNING);
    leave_cave(test);
    company_play(test, 30);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_winning_elsewhere(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    enter_cave(test);
    company_run(test, "hurt(cast('ben'), 11) win()");
    company_play(test, 3);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_WON);
    g_assert_cmpstr(ex_session_find_next_chapter(test->world), ==, "second");

    g_autoptr(ExSession) next = ex_session_start_after(test->playing, test->world, "second", NULL);
    company_run(&(Revising){.session = next}, "same(character(4).health, 19)");
}

static void test_shut_exits(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(test, "set(M .. '/exits/mouth', {closed = true, key = 'charm', refusal = 'Locked.'})");
    revising_begin(test);
    company_walk(test, 10, 5);
    company_run(test, "same(current_map(), 'start') assert(is_speaking()) open_exit('mouth') "
                      "same(is_exit_open('mouth'), false)\n"
                      "give_item('charm') equip('cai', 'charm') assert(is_exit_open('mouth'))\n"
                      "close_exit('mouth') same(is_exit_open('mouth'), false) open_exit('mouth')");
    company_refuse(test, "open_exit('mouht')", "did you mean “mouth”?");
    company_walk(test, 13, 5);
    enter_cave(test);
}

static void test_going_by_script(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_refuse(test, "go_to_map('second')", "no exit that leads back");
    company_run(test, "go_to_map('start', 'yard')");
    company_play(test, 1);
    company_run(test, "same(at('ada'), '12,12') ask(0, 'Ready?', {'Yes', 'No'}) go_to_map('well', 'up')");
    company_play(test, 20);
    company_run(test, "same(current_map(), 'start') answer(1)");
    company_play(test, 3);
    /* Ben takes the place of whoever stands for him there. */
    company_run(test, "same(current_map(), 'well') same(cast('ben'), 1) assert(character(1).x < 6) "
                      "same(team('israel').members, 3)");
}

static void test_party_changes_on_the_threshold(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "go_to_map('cave') leave_party('ben') join_party('dov')");
    company_play(test, 1);
    company_run(test, "same(current_map(), 'cave') same(cast('ben'), nil) same(#party_characters(), 3)");
}

static void test_fallen_party_comes_back(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(test, "set('campaign', {party_may_fall = true})");
    revising_begin(test);
    company_play(test, 1);
    company_run(test, "kill(party_characters())");
    company_play(test, 5);
    company_run(
        test, "restore_attributes('ben') same(at('ben'), '5,5') assert(character(cast('ben')).commandable)\n"
              "same(#party_characters(), 1) kill(cast('ben')) go_to_map('cave')");
    company_play(test, 5);
    company_run(test, "same(#party_characters(), 0) restore_attributes('ada') same(at('ada'), '3,3')");
}

#define TAVERN \
    "add('types/own', 'dialogs', {id = 'bye', pages = {{text = 'Bye'}}}) add('types/own', 'locations', {id " \
    "= 'tavern'})\n"

static void test_setting_out_from_an_adventure(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(test, TAVERN "set(M, {characters = {}, start_location = 'tavern'})");
    revising_begin(test);
    company_play(test, 1);
    company_run(test, "show_dialog('bye') go_to_map('cave')");
    company_play(test, 5);
    company_run(test, "same(current_map(), 'start') skip_pages()");
    company_play(test, 1);
    company_run(test,
                "same(current_map(), 'cave') same(adventure().location, nil) same(at('ada'), '3,3')\n"
                "same(#party_characters(), 3) leave_party('ada') leave_party('ben') leave_party('cai')\n"
                "go_to_map('start')");
    company_play(test, 2);
    company_run(test, "same(adventure().location, 'tavern') same(count_visits('tavern'), 2)");
}

static void test_cutscene_borrows_only_the_map(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(test, TAVERN "set('missions/second', {start_location = 'tavern'})");
    revising_begin(test);
    g_assert_true(ex_travel_visit(test->world, "second", NULL));
    ex_travel_return(test->world);
    company_run(test, "same(adventure().location, nil)");
}

static void test_report(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "kill(cast('ben'))");
    enter_cave(test);
    company_run(test, "kill(cast('cai')) go_to_map('well', 'up')");
    company_play(test, 2);

    const ExTeam *israel = ex_campaign_find(test->world->campaign, &ex_team_record, "israel", NULL);
    const guint team = ex_teams_get_number(test->world, israel);
    const ExReport report = ex_report_on_chapter(test->world, team);
    g_assert_cmpuint(ex_report_on_team(test->world, team).standing.deaths, ==, 0);
    g_assert_cmpuint(report.standing.deaths, ==, 2);
    /* With the cave's two sheep. */
    g_assert_cmpuint(report.standing.members, ==, 5);
    g_assert_cmpint(report.total, ==, 60);
}

static void test_event_tiles(void)
{
    g_autoptr(Revising) test =
        company_begin("'event_tiles': [{'id': 'thorns', 'x': 0, 'y': 10, 'width': 48, 'height': 3, "
                      "'targets': [{'path': 'life', 'value': -4}]},"
                      " {'id': 'sign', 'x': 0, 'y': 14, 'width': 48, 'once': true, 'text': 'A sign.'}],"
                      "'triggers': [{'id': 'read', 'repeats': true, 'when': [{'event': 'stepped_on', 'with': "
                      "[{'name': 'text', 'event_tile': 'sign'}]}],"
                      " 'do': [{'do': 'give_item', 'with': [{'name': 'item', 'item': 'balm'}]}]}]");

    company_walk(test, 5, 20);
    company_run(
        test,
        "same(attribute('ada', 'life'), 56) same(attribute('ben', 'life'), 30) same(count_item('balm'), 1)");
    company_walk(test, 5, 5);
    company_run(test, "same(attribute('ada', 'life'), 52) same(count_item('balm'), 1)");
}

static void test_solids(void)
{
    g_autoptr(Revising) test = company_begin("'solids': [{'id': 'fence', 'x': 0, 'y': 10, 'width': 48},"
                                             " {'id': 'hedge', 'x': 13, 'y': 11, 'height': 21}]");

    company_walk(test, 5, 20);
    company_run(test, "same(character(1).y, 9) go_to_map('start', 'yard')");
    company_play(test, 1);
    company_run(
        test, "for i = 1, 3 do local c = character(party_characters()[i]) assert(c.x < 13 and c.y > 10) end");
    company_revise(test, "remove(M .. '/solids/hedge')");
    company_walk(test, 20, 20);
    company_run(test, "same(at('ada'), '20,20')");
}

static void give_random_order(const Revising *test, GRand *random)
{
    static const char *const orders[] = {
        "move(party_characters()[1], 3, 3)",
        "move(party_characters()[1], 3, 9)",
        "move(party_characters(), 10, 5)",
        "move(party_characters()[1], 9, 3)",
        "go_to_map('well', 'up')",
        "go_to_map('cave', 'down')",
        "go_to_map('start', 'yard')",
        "swap_party(1, 3)",
        "give_item('mail') equip(nil, 'mail')",
        "unequip(nil, 'body')",
        "kill(cast('ben') or {})",
        "restore_attributes('ben')",
        "join_party('dov')",
        "leave_party('dov')",
        "change_attribute(spawn{type='bandit', x=8, y=12}, 'guard', 3)",
        "use_skill('ben', 'storm')",
    };

    company_run(test, "%s", orders[g_rand_int_range(random, 0, G_N_ELEMENTS(orders))]);
}

/* A game that is loaded, or gone back to, at any moment is the same as the one that was played through. */
static void test_saving_and_rewinding(void)
{
    for (guint seed = 1; seed <= (g_test_slow() ? 40 : 5); seed++) {
        g_autoptr(Revising) test = company_begin(NULL);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        uint64_t hashes[30];
        uint32_t ticks[G_N_ELEMENTS(hashes)];

        for (size_t i = 0; i < G_N_ELEMENTS(hashes); i++) {
            give_random_order(test, random);

            g_autoptr(ExSession) loaded = revising_reload(test);
            for (int n = g_rand_int_range(random, 1, 120); n > 0; n--) {
                company_play(test, 1);
                ex_world_tick(loaded->world);
            }
            g_assert_cmphex(ex_world_hash(loaded->world), ==, ex_world_hash(test->world));
            hashes[i] = ex_world_hash(test->world);
            ticks[i] = test->world->tick;
            company_play(test, 1);
        }
        g_assert_cmpuint(test->world->transfer.n_made, >, 1);
        for (int n = 0; n < 12; n++) {
            const int i = g_rand_int_range(random, 0, G_N_ELEMENTS(hashes));

            g_assert_true(ex_history_seek(test->history, ticks[i], NULL, NULL));
            g_assert_cmphex(ex_world_hash(test->world), ==, hashes[i]);
        }
    }
}

static void test_edits(void)
{
    g_autoptr(Revising) test =
        company_begin("'triggers': [{'id': 'once', 'when': [{'event': 'arrived'}], 'do': [{'do': "
                      "'give_item', 'with': [{'name': 'item', 'item': 'balm'}]}]}]");

    enter_cave(test);
    leave_cave(test);
    company_walk(test, 8, 5);
    enter_cave(test);
    company_revise(
        test, "rename(M .. '/triggers/once', 'single') add(M, 'characters', {id = 2, type = 'camel', x = 20, "
              "y = 9})\n"
              "set('missions/cave/exits/out', {arrival = 'yard'}) set('missions/cave/triggers/bell', {off = "
              "true})");
    company_play(test, 400);
    company_run(test, "same(vars.rings, 0)");
    leave_cave(test);
    company_run(test,
                "same(at('ada'), '12,12') same(character(2).type, 'camel') same(count_item('balm'), 1)");
}

static void test_damaged_save(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    enter_cave(test);

    g_autoptr(ExWorld) world = ex_record_copy(&ex_world_record, test->world);
    g_autoptr(GError) error = NULL;
    g_free(world->venue);
    world->venue = g_strdup("well");
    g_assert_false(ex_world_restore(world, test->world->campaign, &error));
    g_assert_cmpstr(error->message, ==, "the way back to “well” is damaged");
}

static void test_problems(void)
{
    static const char *const cases[][2] = {
        {"set(M, {exits = [{id = 'mouth', x = 10, y = 5}]})", "the exit “mouth”: it leads nowhere"},
        {"set(M, {exits = [{id = 'mouth', x = 10, y = 5}]})",
         "cave.json:1: warning: this mission is not among the chapters"},
        {"set(M .. '/exits/mouth', {to = 'second'})", "“second” has no exit that leads back"},
        {"set(M .. '/exits/mouth', {arrival = 'dwon'})",
         "“cave” has no exit or mark “dwon”; did you mean “down”?"},
        {"set('missions/cave', {solids = [{id = 'rock', x = 3, y = 3}]})",
         "it arrives on solid ground, at (3, 3) in “cave”"},
        {"set(M, {solids = [{id = 'rock', x = 10, y = 5}]})", "“mouth” is on solid ground"},
        {"set('missions/cave/event_tiles/spring', {'function': 'sip'})", "no global function “sip”"},
        {"set(M, {characters = {}})", "nobody here plays a member of the cast"},
        {"set('missions/cave', {objectives = [{id = 'x', text = 'X', aim = {kind = 'survive'}}]})",
         "only reached by an exit"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Revising) test = company_new(NULL);

        revising_edit(test, cases[i][0]);

        g_autofree char *problems = company_check(test);
        if (!strstr(problems, cases[i][1]))
            g_assert_cmpstr(problems, ==, cases[i][1]);
    }
}

static void test_renaming(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(test,
                  "set(M .. '/exits/mouth', {arrival = 'down'}) rename('missions/cave/exits/down', 'shaft')\n"
                  "rename(M .. '/marks/yard', 'court') rename('missions/well', 'pit')");

    g_autofree char *problems = company_check(test);
    g_assert_cmpstr(problems, ==, "");
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/exits/the-party-goes-through-as-it-is", test_party_goes_through);
    g_test_add_func("/exits/maps-are-found-as-they-were-left", test_maps_remember);
    g_test_add_func("/exits/each-map-has-its-own-story", test_own_story);
    g_test_add_func("/exits/objectives-are-judged-at-home", test_objectives);
    g_test_add_func("/exits/the-chapter-can-be-won-anywhere", test_winning_elsewhere);
    g_test_add_func("/exits/one-may-be-closed-or-need-a-key", test_shut_exits);
    g_test_add_func("/exits/the-story-can-move-the-party", test_going_by_script);
    g_test_add_func("/exits/they-take-the-party-as-it-is-by-then", test_party_changes_on_the_threshold);
    g_test_add_func("/exits/a-fallen-party-comes-back-where-it-is", test_fallen_party_comes_back);
    g_test_add_func("/exits/the-party-sets-out-from-an-adventure", test_setting_out_from_an_adventure);
    g_test_add_func("/exits/a-cutscene-opens-no-location", test_cutscene_borrows_only_the_map);
    g_test_add_func("/exits/the-debriefing-adds-up-every-map", test_report);
    g_test_add_func("/exits/saving-and-rewinding-change-nothing", test_saving_and_rewinding);
    g_test_add_func("/exits/have-signs-unless-shut-hidden-or-shrouded", test_signs);
    g_test_add_func("/exits/edits-reach-every-map", test_edits);
    g_test_add_func("/exits/a-damaged-save-is-refused", test_damaged_save);
    g_test_add_func("/exits/mistakes-are-listed", test_problems);
    g_test_add_func("/exits/arrivals-follow-a-renaming", test_renaming);
    g_test_add_func("/tiles/event-tiles-go-off-on-entering", test_event_tiles);
    g_test_add_func("/tiles/solid-tiles-bar-the-way", test_solids);
    return g_test_run();
}
