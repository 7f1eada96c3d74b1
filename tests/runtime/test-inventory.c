/* Items on the map, in the store, and in the enemy's hands. */
#include "story.h"

#define MAN "a = spawn{type = 'israelite', x = 10, y = 10} "
#define TONIC(members) "{'items': [{'id': 'tonic', 'sprite': 'rock', " members "}]}"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): lines are joined from pieces on purpose. */
static const Story stories[] = {
    {"/sim/inventory/a-mission-lays-out-piles-and-fills-the-store",
     {"local p = piles() assert(#p == 1 and p[1].id == 7 and p[1].count == 4 and count_item('bread') == 3)",
      "assert(place_item('gold', 1, 1) == 8)"},
     .mission = "'items': [{'id': 7, 'item': 'manna', 'x': 3, 'y': 4, 'count': 4}], "
                "'store': [{'item': 'bread', 'count': 2}, {'item': 'bread'}]"},
    {"/sim/inventory/the-nearest-who-can-goes-to-fetch",
     {MAN "b = spawn{type = 'elder', x = 1, y = 1} s = spawn{type = 'sheep', x = 29, y = 20}",
      "assert(fetch({s, b, a}, place_item('manna', 30, 20, 5)) == a)", "rest",
      "assert(count_item('manna') == 5 and at(b, 1, 1) and team('israel').items == 5 and c(a).experience == "
      "1)",
      "heard took:manna 1"}},
    {"/sim/inventory/of-two-who-reach-for-one-item-one-gets-it",
     {MAN "b = spawn{type = 'israelite', x = 12, y = 10} act({a, b}, 'take', place_item('gold', 11, 10))",
      "wait 5", "assert(c(a).action == 'take' and c(b).action == 'take')", "rest",
      "assert(count_item('gold') == 1)", "heard took 1", "heard failed:take 1", "heard acted:take 1"}},
    {"/sim/inventory/a-fetcher-stops-when-the-item-is-gone",
     {MAN "p = place_item('gold', 40, 10) fetch(a, p)", "wait 30",
      "assert(remove_pile(p) and not remove_pile(p))", "rest",
      "assert(c(a).x < 16) assert(fetch(a, p) == nil)", "refused no pile with the id 9 | fetch(a, 9)"}},
    {"/sim/inventory/an-item-out-of-reach-is-given-up",
     {"a = spawn{type = 'elder', x = 0, y = 0} fetch(a, place_item('gold', 5, 0))", "rest",
      "heard failed:take 1", "assert(#piles() == 1)"},
     .sketch = "..##.."},
    {"/sim/inventory/an-adjacency-list-limits-what-is-taken",
     {"a = spawn{type = 'miser', x = 10, y = 10} place_item('manna', 10, 10) place_item('gold', 9, 9) act(a, "
      "'take')",
      "rest", "assert(count_item('gold') == 1 and count_item('manna') == 0)"},
     "{'characters': [{'id': 'miser', 'stand': 'rock', 'actions': [{'action': 'take', 'with': [{'item': "
     "'gold'}]}]}]}"},
    {"/sim/inventory/an-item-gives-health-experience-and-light",
     {MAN "hurt(a, 60) give_item('tonic', 2) assert(use_item(a, 'tonic') == 1)",
      "assert(c(a).health == 65 and c(a).experience == 10 and c(a).torch and count_item('tonic') == 1)"},
     TONIC("'health': 25, 'experience': 10, 'lights': true")},
    {"/sim/inventory/items-go-only-to-those-who-need-them-while-they-last",
     {"all = spawn_crowd{type = 'elder', count = 4, area = {0, 0, 4, 1}} hurt({all[2], all[3], all[4]}, 10) "
      "give_item('tonic', 2)",
      "assert(use_item(all, 'tonic') == 2 and c(all[3]).health == 100 and c(all[4]).health == 90 and "
      "#store() == 0)"},
     TONIC("'health': 25")},
    {"/sim/inventory/a-routine-forgets-the-pile-of-its-last-point",
     {MAN "place_item('bread', 10, 11) start_routine(a, {{action = 'take', target = place_item('gold', 11, "
          "10)}, {action = 'take'}})",
      "rest", "assert(#piles() == 0)"}},
    {"/sim/inventory/things-are-not-fed",
     {"w = spawn{type = 'wood', x = 1, y = 1, health = 10} give_item('bread') assert(use_item(w, 'bread') == "
      "0)"}},
    {"/sim/inventory/poison-can-kill",
     {MAN "give_item('tonic') use_item(a, 'tonic') assert(not is_alive(a))"},
     TONIC("'health': -100")},
    {"/sim/inventory/spending-needs-enough",
     {"give_item('gold', 3) assert(not spend_item('gold', 4) and spend_item('gold', 2) and "
      "count_item('gold') == 1)",
      "refused did you mean “gold” | give_item('glod')", "refused (99, 1) | place_item('gold', 99, 1)"}},
    {"/sim/inventory/a-count-of-nothing-does-nothing",
     {"give_item('gold', 0) assert(spend_item('gold', 0) and #store() == 0)",
      "give_item('gold', 2) assert(spend_item('gold', 0) and count_item('gold') == 2)",
      "assert(place_item('gold', 1, 1, 0) == nil and #piles() == 0)",
      "assert(#spawn_crowd{type = 'sheep', count = 0, area = {0, 0, 4, 4}} == 0)",
      "assert(#enter({type = 'sheep', x = 5, y = -1}, 0, {5, 5}) == 0)", "wait 60",
      "assert(#characters() == 0)", "refused count | spend_item('gold', -1)"}},
    {"/sim/inventory/an-enemy-loots-and-drops-it-when-it-dies",
     {"e = spawn{type = 'amalekite', x = 10, y = 10, independence = 'harass'} place_item('gold', 13, 10, 6)",
      "rest", "assert(#piles() == 0 and count_item('gold') == 0 and team('egypt').items == 6) kill(e)",
      "local p = piles()[1] assert(p.item == 'gold' and p.count == 6 and p.x == c(e).x)"}},
    {"/sim/inventory/a-guard-keeps-its-post-and-friends-leave-things-alone",
     {"spawn{type = 'amalekite', x = 10, y = 10} place_item('gold', 12, 10)",
      "spawn{type = 'elder', x = 40, y = 30, team = 'neutral', independence = 'destroy'} place_item('gold', "
      "41, 30)",
      "wait 120", "assert(#piles() == 2)"}},
    {"/sim/inventory/an-enemy-snatches-what-it-passes",
     {"e = spawn{type = 'amalekite', x = 1, y = 10} place_item('gold', 12, 10) move(e, 30, 10)", "rest",
      "assert(#piles() == 0 and at(e, 30, 10))"},
     .rules = "'straying': 0"},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    return g_test_run();
}
