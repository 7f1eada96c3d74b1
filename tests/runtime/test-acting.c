/* Actions: their order and timing, each kind of effect, and each of the stock ones by its number. */
#include "content/action.h"
#include "game.h"
#include "story.h"

#define MAN "a = spawn{type = 'israelite', x = 10, y = 10, facing = 4} "

/* Its actions have no pictures, so they take as long as they say. */
#define MIME(actions, abilities) \
    "{'actions': [" actions "], 'sounds': [{'id': 'gong', 'file': 'gong.ogg'}], " \
    "'characters': [{'id': 'mime', 'stand': 'rock', 'actions': [" abilities "]}]}"
#define A_MIME "a = spawn{type = 'mime', x = 10, y = 10, facing = 4} "

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): lines are joined from pieces on purpose. */
static const Story stories[] = {
    {"/sim/acting/0-is-ignored",
     {MAN "act(a, 'sit')", "wait 5", "act(a, 0)", "wait 60", "assert(c(a).action == 'sit')"}},
    {"/sim/acting/2-is-invisible-to-enemies-and-lasts-on-the-move",
     {MAN "act(a, 2) b = spawn{type = 'egyptian_spearman', x = 11, y = 11} move(a, 12, 10)", "wait 90",
      "assert(c(a).action == 'invisible' and at(a, 12, 10) and c(a).health == 100 and not can_see(b, a))",
      "act(a, 10)", "assert(can_see(b, a))"}},
    {"/sim/acting/10-is-what-everyone-starts-with",
     {MAN "assert(c(a).action == 'move') act(a, 'carry')", "assert(c(a).action == 'carry') act(a, 10)",
      "assert(c(a).action == 'move')"}},
    {"/sim/acting/401-dies-and-requires-402",
     {MAN "act(a, 401)", "assert(not is_alive(a) and c(a).action == 'die' and c(a).activity == 'dead')",
      "wait 30", "assert(c(a).action == 'dead')", "heard died:script 1"}},
    {"/sim/acting/402-is-dead-from-the-start",
     {MAN "act(a, 402) assert(c(a).action == 'dead' and #characters() == 0)"}},
    {"/sim/acting/15000-shoots-without-stopping",
     {"a = spawn{type = 'egyptian_chariot', x = 2, y = 10, facing = 4, experience = 100} move(a, 42, 10)",
      "b = spawn_crowd{type = 'camel', count = 30, area = {10, 14, 30, 1}} hold(b)", "wait 245",
      "assert(at(a, 42, 10)) assert(team('egypt').experience == 0)",
      "local hurt = 0 for _, id in ipairs(b) do hurt = hurt + 200 - c(id).health end assert(hurt > 0)"}},
    {"/sim/acting/15001-strikes-what-is-in-front-and-stands-still-for-it",
     {"a = spawn{type = 'fencer', x = 10, y = 10, facing = 4, independence = 'avoid'} hold(a)",
      "b = spawn{type = 'golden_calf', x = 11, y = 10} move(a, 10, 10) act(a, 15001)",
      "assert(c(a).activity == 'acting')", "wait 9", "assert(c(b).health == 300)", "wait 1",
      "assert(c(b).health == 293)"},
     "{'weapons': [{'id': 'foil', 'damage': 7, 'accuracy': 100}], "
     "'characters': [{'id': 'fencer', 'stand': 'rock', 'weapon': 'foil'}]}"},
    {"/sim/acting/16001-picks-up-what-is-in-front-first",
     {MAN "behind = spawn{type = 'wood', x = 9, y = 10} ahead = spawn{type = 'bricks', x = 11, y = 10} "
          "act(a, 16001)",
      "rest", "assert(c(a).load == ahead and c(ahead).carrier == a and c(a).action == 'carry')",
      "heard picked_up 1"}},
    {"/sim/acting/16003-rides",
     {MAN "b = spawn{type = 'camel', x = 11, y = 10} act(a, 16003)", "rest",
      "assert(c(a).carrier == b and c(a).action == 'riding' and at(a, 11, 10))", "heard mounted 1"}},
    {"/sim/acting/18001-puts-down-in-front",
     {MAN "b = spawn{type = 'wood', x = 30, y = 30} burden(a, b) act(a, 18001)", "rest",
      "assert(at(b, 11, 10) and c(a).load == nil and c(a).action == 'move')", "heard put_down 1"}},
    {"/sim/acting/18003-gets-off-beside-the-mount",
     {MAN "b = spawn{type = 'camel', x = 20, y = 20, facing = 0} burden(b, a) act(a, 18003)", "rest",
      "assert(at(a, 21, 20) and c(a).activity == 'standing' and c(b).load == nil)", "heard dismounted 1"}},
    {"/sim/acting/20001-takes-the-item-below-before-the-one-in-front",
     {MAN "place_item('gold', 11, 10) place_item('manna', 10, 10, 3) act(a, 20001)", "rest",
      "assert(count_item('manna') == 3 and count_item('gold') == 0) act(a, 20001)", "rest",
      "assert(count_item('gold') == 1 and #piles() == 0)"}},
    {"/sim/acting/20003-uses-the-item-at-once",
     {MAN "set_condition(a, 'sick') place_item('balm', 11, 10, 2) act(a, 20003)", "wait 30",
      "assert(not c(a).sick and count_item('balm') == 0 and piles()[1].count == 1)", "heard used:balm 1"}},
    {"/sim/acting/22001-makes-the-first-item-of-its-list",
     {A_MIME "act(a, 22001)", "wait 30",
      "local p = piles() assert(#p == 1 and p[1].item == 'dates' and p[1].x == 11)",
      "assert(c(a).action == 'sit')", "heard dropped:dates 1"},
     MIME("", "{'action': 'drop', 'with': [{'item': 'dates', 'then': 'sit'}, {'item': 'gold'}]}")},
    {"/sim/acting/a-sessile-action-ends-a-walk-and-a-motile-one-does-not",
     {MAN "move(a, 40, 10)", "wait 30", "act(a, 'jump') assert(c(a).action == 'jump')", "wait 30",
      "assert(c(a).activity == 'walking' and c(a).action == 'move') x = c(a).x act(a, 'eat')", "rest",
      "assert(at(a, x, 10))", "heard acted:jump 1", "heard acted:eat 1"}},
    {"/sim/acting/current-then-required-then-requested",
     {A_MIME "act(a, 'bow') act(a, 'wave')", "wait 30", "assert(c(a).action == 'bow')", "wait 1",
      "assert(c(a).action == 'rise')", "wait 15", "assert(c(a).action == 'wave')", "wait 6",
      "assert(c(a).action == 'move')"},
     MIME("{'id': 'bow', 'duration_ms': 1000, 'next': 'rise'}, {'id': 'rise', 'duration_ms': 500}, "
          "{'id': 'wave', 'duration_ms': 200}",
          "")},
    {"/sim/acting/a-required-action-ignores-its-adjacency-list",
     {A_MIME "act(a, 'bow')", "wait 20", "assert(c(a).action == 'rise')"},
     MIME("{'id': 'bow', 'next': 'rise'}, {'id': 'rise'}",
          "{'action': 'rise', 'with': [{'character': 'camel'}]}")},
    {"/sim/acting/actions-that-require-each-other-end",
     {A_MIME "act(a, 'tick')", "rest", "assert(c(a).action == 'move') move(a, 12, 10)", "rest",
      "assert(at(a, 12, 10))"},
     MIME("{'id': 'tick', 'next': 'tock'}, {'id': 'tock', 'next': 'tick'}", "")},
    {"/sim/acting/a-sitter-gets-up-before-walking",
     {MAN "act(a, 'sit')", "wait 200", "assert(c(a).action == 'sit') move(a, 12, 10)", "wait 13",
      "assert(c(a).action == 'get_up' and at(a, 10, 10))", "wait 2",
      "assert(c(a).action == 'move' and at(a, 11, 10))"}},
    {"/sim/acting/a-sitter-in-the-only-doorway-gets-up-for-a-friend",
     {"a = spawn{type = 'elder', x = 0, y = 1} b = spawn{type = 'elder', x = 2, y = 1, action = 'sit'} "
      "move(a, 4, 1)",
      "rest", "assert(at(a, 4, 1))"},
     .sketch = "..#..\n.....\n..#.."},
    {"/sim/acting/the-special-moment-has-the-sound",
     {A_MIME "act(a, 'ring')", "wait 6", "heard sounded:gong 0", "wait 1", "heard sounded:gong 1", "rest",
      "heard sounded:gong 1"},
     MIME("{'id': 'ring'}", "{'action': 'ring', 'special_ms': 200, 'sound': 'gong'}")},
    {"/sim/acting/a-special-moment-after-the-end-never-comes",
     {A_MIME "act(a, 'ring')", "wait 90", "heard sounded:gong 0", "heard acted:ring 1"},
     MIME("{'id': 'ring'}", "{'action': 'ring', 'special_ms': 700, 'sound': 'gong'}")},
    {"/sim/acting/adjacency-is-needed-and-changes-type-then-action",
     {A_MIME "act(a, 'greet')", "rest", "heard failed:greet 1",
      "spawn{type = 'camel', x = 9, y = 9} hurt(a, 50) act(a, 'greet')", "wait 25",
      "assert(c(a).type == 'sheep' and c(a).health == 20 and c(a).action == 'pray' and c(a).facing == 14)",
      "heard changed:sheep 1"},
     MIME("{'id': 'greet'}",
          "{'action': 'greet', 'with': [{'character': 'camel', 'becomes': 'sheep', 'then': 'pray'}]}")},
    {"/sim/acting/swimming-and-climbing-show-by-themselves",
     {"a = spawn{type = 'fisherman', x = 0, y = 0} assert(c(a).action == 'move') move(a, 2, 0)", "rest",
      "assert(c(a).action == 'swim') b = spawn{type = 'israelite', x = 5, y = 0} move(b, 6, 0)", "wait 3",
      "assert(c(b).action == 'climb')", "rest", "assert(c(b).action == 'move')"},
     .sketch = ".,~,..4"},
    {"/sim/acting/the-additional-actions-can-all-be-done",
     {"all = {'swim', 'jump', 'climb', 'hide', 'sacrifice', 'pray', 'eat', 'sleep', 'sit', 'idle'} who = {}",
      "for i, action in ipairs(all) do who[i] = spawn{type = 'fisherman', x = i, y = 1, action = action} end",
      "wait 5", "for i, action in ipairs(all) do assert(c(who[i]).action == action, action) end", "wait 120",
      "local lasting = {swim = 1, climb = 1, hide = 1, pray = 1, sleep = 1, sit = 1} "
      "for i, action in ipairs(all) do assert(c(who[i]).action == (lasting[action] and action or 'move'), "
      "action) end"}},
    {"/sim/acting/a-wanderer-keeps-near-its-post-until-its-next-order",
     {MAN "wander(a, 3) seen = {}", "wait 200",
      "assert(math.abs(c(a).x - 10) <= 3) seen[1] = c(a).x + 100 * c(a).y", "wait 400",
      "assert(math.abs(c(a).y - 10) <= 3) assert(seen[1] ~= c(a).x + 100 * c(a).y)", "rest",
      "move(a, 30, 20)", "wait 900", "assert(at(a, 30, 20))"}},
    {"/sim/acting/a-wanderer-does-not-go-behind-a-wall",
     {"all = spawn_crowd{type = 'sheep', count = 4, area = {0, 0, 2, 2}} wander(all, 6)", "wait 900",
      "for _, id in ipairs(all) do assert(c(id).x < 4 or c(id).y == 4) end", "wait 900",
      "for _, id in ipairs(all) do assert(c(id).x < 4 or c(id).y == 4) end"},
     .sketch = "...#...\n...#...\n...#...\n...#...\n......."},
    {"/sim/acting/builders-finish-a-thing-and-it-changes-type",
     {MAN "b = spawn{type = 'elder', x = 3, y = 3} site = spawn{type = 'altar_site', x = 14, y = 10}",
      "act({a, b}, 'build', site)", "wait 100", "assert(c(site).health > 1 and c(site).type == 'altar_site')",
      "rest", "assert(c(site).type == 'altar' and c(site).health == 300 and team('israel').experience == 1)",
      "heard built 1"}},
    {"/sim/acting/a-routine-walks-on-from-a-point-without-a-pause",
     {MAN "start_routine(a, {{x = 13, y = 10}, {x = 16, y = 10}, {x = 19, y = 10}})", "wait 116",
      "heard finished 1"},
     .rules = "'straying': 0"},
    {"/sim/acting/a-convoy-comes-in-without-pauses-and-then-wanders",
     {"all = enter({type = 'elder', x = -1, y = 10, wander = 3}, 5, {10, 10})", "wait 70",
      "assert(#characters() == 5)", "wait 300", "x = 0 for _, id in ipairs(all) do x = 100 * x + c(id).x end",
      "wait 300",
      "local now = 0 for _, id in ipairs(all) do now = 100 * now + c(id).x assert(c(id).x > 4) end "
      "assert(now ~= x)"}},
    {"/sim/acting/a-routine-goes-on-when-one-of-its-troupe-can-no-longer-move",
     {MAN
      "b = spawn{type = 'elder', x = 1, y = 1} start_routine({a, b}, {{x = 20, y = 10}, {x = 30, y = 10}})",
      "wait 20", "change_character(b, {type = 'bricks'})", "rest", "assert(at(a, 30, 10))"}},
    {"/sim/acting/an-order-that-sets-off-a-death-leaves-a-corpse-at-once",
     {A_MIME "act(a, 'ail')", "wait 30", "stop(a)", "assert(not is_alive(a))", "heard died 1", "wait 1"},
     MIME("{'id': 'ail', 'loops': true, 'next': 'die'}", "")},
    {"/sim/acting/mistakes-are-named",
     {MAN, "refused did you mean “pray” | act(a, 'prey')", "refused 7 is neither | act(a, 7)",
      "refused no character with the id 99 | act(a, 'ride', 99)"}},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void test_directions(void)
{
    const int expected[][EX_FACINGS] = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
        {0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 0, 0},
        {0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 0},
        {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
    };
    const int directions[] = {1, 4, 8, 16};

    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
        for (int facing = 0; facing < EX_FACINGS; facing++)
            g_assert_cmpint(
                ex_sprite_get_row(&(ExSprite){.variants = 1, .directions = directions[i]}, 0, facing), ==,
                expected[i][facing]);
    }
}

/* Even numbers are motile, and each range has its kind of effect. */
static void test_ranges(void)
{
    const struct {
        int from, to;
        ExEffect effects[2];
    } ranges[] = {
        {15000, 16000, {EX_EFFECT_STRIKE, EX_EFFECT_STRIKE}},
        {16000, 18000, {EX_EFFECT_LIFT, EX_EFFECT_MOUNT}},
        {18000, 20000, {EX_EFFECT_PUT_DOWN, EX_EFFECT_DISMOUNT}},
        {20000, 22000, {EX_EFFECT_TAKE, EX_EFFECT_USE}},
        {22000, 24000, {EX_EFFECT_DROP, EX_EFFECT_DROP}},
    };
    g_autoptr(ExTestStage) stage = ex_test_stage_new(4, 4);
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(stage->campaign, &ex_action_record);

    g_assert_cmpuint(ids->len, >, 20);
    for (guint i = 0; i < ids->len; i++) {
        const ExAction *action =
            ex_campaign_find(stage->campaign, &ex_action_record, g_ptr_array_index(ids, i), NULL);

        g_assert_cmpint(action->motile, ==, action->number % 2 == 0);
        for (size_t r = 0; r < G_N_ELEMENTS(ranges); r++)
            g_assert_cmpint(action->number >= ranges[r].from && action->number < ranges[r].to, ==,
                            action->effect == ranges[r].effects[0] || action->effect == ranges[r].effects[1]);
    }
}

static void test_script_action(void)
{
    g_autoptr(ExTestStage) stage = prepare_game(NULL, "function blow(who) vars.blown = who end");

    ex_test_stage_add_types(stage,
                            "{\"actions\": [{\"id\": \"blow\", \"number\": 24001, \"call\": \"blow\"}]}");
    ex_test_stage_run(stage, "vars.priest = spawn{type = 'elder', x = 1, y = 1} act(vars.priest, 24001)");
    play_for(stage, 9);
    assert_lua(stage, "vars.blown == nil");
    play_for(stage, 1);
    assert_lua(stage, "vars.blown == vars.priest");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    g_test_add_func("/sim/acting/a-facing-shows-the-nearest-direction-or-the-clockwise-one", test_directions);
    g_test_add_func("/sim/acting/the-stock-numbers-keep-to-their-ranges", test_ranges);
    g_test_add_func("/sim/acting/24001-calls-a-script-at-its-special-moment", test_script_action);
    return g_test_run();
}
