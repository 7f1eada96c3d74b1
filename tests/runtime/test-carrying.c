/* Those who hold no tile: loads, riders and fliers. */
#include "story.h"

#define MAN "a = spawn{type = 'israelite', x = 10, y = 10} "
#define BIRDS(members) "{'characters': [{'id': 'bird', 'stand': 'rock', " members "}]}"
#define SHARE_THAT_FLIES \
    "local all = spawn_crowd{type = 'bird', count = 400, area = {0, 0, 20, 30}} vars.all = all move(all, " \
    "45, 15)", \
        "wait 30", "n = 0 for _, id in ipairs(all) do n = n + (c(id).activity == 'flying' and 1 or 0) end"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): lines are joined from pieces on purpose. */
static const Story stories[] = {
    {"/sim/carrying/removing-a-carrier-or-its-load-frees-the-other",
     {"local function pair(y) local a, b = spawn{type = 'camel', x = 5, y = y}, spawn{type = 'elder', x = 6, "
      "y = "
      "y} "
      "burden(a, b) move(a, 30, y) return a, b end "
      "a, b = pair(3) d, e = pair(9) f, g = pair(15)",
      "wait 7", "remove_character{a, e, f, g}",
      "assert(#characters() == 2) move(b, 9, 3) burden(d, spawn{type = 'wood', x = 1, y = 1})", "rest",
      "assert(at(b, 9, 3) and at(d, 30, 9))", "heard left 4", "heard died 0"}},
    {"/sim/carrying/a-load-goes-where-its-carrier-goes",
     {MAN "b = spawn{type = 'wood', x = 20, y = 10} act(a, 'pick_up', b)", "rest", "move({a, b}, 30, 20)",
      "wait 50", "assert(at(b, c(a).x, c(a).y) and c(a).action == 'carry')", "rest",
      "assert(at(b, 30, 20) and c(b).activity == 'carried')"}},
    {"/sim/carrying/only-listed-types-are-picked-up",
     {MAN "b = spawn{type = 'camel', x = 11, y = 10} act(a, 'pick_up', b)", "rest",
      "assert(c(a).load == nil)", "heard failed:pick_up 1"}},
    {"/sim/carrying/a-portable-load-needs-no-listing",
     {MAN "b = spawn{type = 'bird', x = 15, y = 10} act(a, 'pick_up', b)", "rest",
      "assert(c(a).load == b and c(a).action == 'carry') act(a, 'put_down')", "rest",
      "assert(c(a).load == nil and c(a).action == 'move')"},
     BIRDS("'portable': true")},
    {"/sim/carrying/a-portable-load-is-not-ridden-nor-lifted-by-those-who-lift-nothing",
     {MAN "b = spawn{type = 'bird', x = 11, y = 10} w = spawn{type = 'sheep', x = 12, y = 10} "
          "act(a, 'ride', b) act(w, 'pick_up', b)",
      "rest", "assert(c(a).carrier == nil and c(w).load == nil)"},
     BIRDS("'portable': true")},
    {"/sim/carrying/of-two-who-reach-for-one-load-one-gets-it",
     {MAN "b = spawn{type = 'israelite', x = 12, y = 10} w = spawn{type = 'wood', x = 11, y = 10} act({a, "
          "b}, 'pick_up', w)",
      "rest", "assert((c(a).load == w) ~= (c(b).load == w))", "heard picked_up 1", "heard failed 1"}},
    {"/sim/carrying/a-riders-orders-go-to-its-mount",
     {MAN "b = spawn{type = 'camel', x = 15, y = 10, team = 'neutral'} act(a, 'ride', b)", "rest",
      "move(a, 30, 20)", "rest", "assert(at(a, 30, 20) and at(b, 30, 20))"}},
    {"/sim/carrying/a-boat-takes-its-rider-over-deep-water",
     {"a = spawn{type = 'elder', x = 0, y = 0} b = spawn{type = 'boat', x = 2, y = 0} act(a, 'ride', b)",
      "rest", "move(a, 4, 0)", "rest", "act(a, 'dismount')", "rest", "heard failed:dismount 1",
      "move(a, 8, 0)", "rest", "act(a, 'dismount')", "rest", "assert(at(a, 8, 0) and c(a).health == 100)"},
     .sketch = "..,~~~~,."},
    {"/sim/carrying/a-rider-falls-where-its-mount-dies",
     {MAN "b = spawn{type = 'camel', x = 20, y = 20} burden(b, a) kill(b)",
      "assert(at(a, 20, 20) and c(a).activity == 'standing' and c(a).carrier == nil)"}},
    {"/sim/carrying/a-rider-drowns-when-its-boat-sinks",
     {"a = spawn{type = 'elder', x = 0, y = 0} b = spawn{type = 'boat', x = 3, y = 0} burden(b, a) kill(b)",
      "rest", "heard died:drowning 1"},
     .sketch = ".,~~~"},
    {"/sim/carrying/a-carrier-walks-freely-when-its-load-dies",
     {MAN "b = spawn{type = 'sheep', x = 20, y = 20} burden(a, b) assert(c(a).action == 'carry') kill(b)",
      "assert(c(a).load == nil and c(a).action == 'move')", "wait 1"}},
    {"/sim/carrying/a-load-leaves-the-world-with-its-carrier",
     {MAN "burden(a, spawn{type = 'grapes', x = 1, y = 1}) leave(a, -1, 10)", "rest",
      "assert(#characters() == 0)", "heard left 2"}},
    {"/sim/carrying/followers-keep-up-with-a-rider",
     {MAN "b = spawn{type = 'camel', x = 11, y = 10} burden(b, a) f = spawn{type = 'sheep', x = 1, y = 1} "
          "follow(f, a) move(a, 40, 25)",
      "rest", "assert(math.abs(c(f).x - 40) <= 1 and math.abs(c(f).y - 25) <= 1)"}},
    {"/sim/carrying/a-mount-keeps-its-routine-when-it-is-placed-with-a-rider",
     {"rest", "assert(at(1, 20, 9) and at(2, 20, 9))"},
     .mission = "'routines': [{'id': 'trip', 'points': [{'id': 1, 'x': 20, 'y': 9}]}], 'characters': ["
                "{'id': 1, 'type': 'camel', 'x': 5, 'y': 5, 'routine': 'trip'}, {'id': 2, 'type': 'elder', "
                "'x': 6, 'y': 5, 'carried_by': 1}]"},
    {"/sim/carrying/a-routine-passes-to-a-mount-and-back-when-that-dies",
     {MAN "start_routine(a, {{x = 40, y = 10}}) b = spawn{type = 'camel', x = 5, y = 20}", "wait 30",
      "burden(b, a)", "wait 60", "assert(c(b).x > 7) kill(b)", "wait 30", "heard reached 0", "rest",
      "assert(at(a, 40, 10))", "heard finished 1"}},
    {"/sim/carrying/an-order-ends-a-riders-routine-and-both-halt",
     {MAN
      "burden(spawn{type = 'camel', x = 5, y = 20}, a) start_routine(a, {{x = 40, y = 10}, {x = 1, y = 1}})",
      "wait 30", "move(a, 9, 25)", "rest", "assert(at(a, 9, 25))", "heard halted 2", "heard reached 0"}},
    {"/sim/carrying/a-rider-cannot-attack",
     {"a = spawn{type = 'israelite_warrior', x = 1, y = 1} burden(spawn{type = 'camel', x = 5, y = 20}, a)",
      "attack(a, spawn{type = 'lion', x = 40, y = 1})", "heard failed:attack 1"}},
    {"/sim/flying/a-flier-overhead-or-over-a-rock-can-be-shot",
     {"a = spawn{type = 'israelite_archer', x = 0, y = 0} q = spawn{type = 'quail', x = 1, y = 0} r = "
      "spawn{type = 'quail', x = 2, y = 0}",
      "fly(q, 0, 0, {hover = true}) fly(r, 4, 0, {hover = true})", "rest", "attack(a, q)", "rest",
      "attack(a, r)", "rest", "heard died 2"},
     .sketch = "....#."},
    {"/sim/carrying/nobody-flees-its-own-load",
     {"a = spawn{type = 'israelite', x = 10, y = 10, independence = 'avoid'} s = spawn{type = 'sheep', x = "
      "12, y = 10, affiliation = 2}",
      "wait 20", "assert(c(a).stance == 'retreating') burden(a, s)", "wait 30",
      "assert(c(a).stance == 'idle')"}},
    {"/sim/carrying/nobody-carries-two-or-itself",
     {MAN "b = spawn{type = 'wood', x = 1, y = 1} w = spawn{type = 'wood', x = 2, y = 1}",
      "refused cannot carry | burden(a, a)", "burden(a, b)", "refused cannot carry | burden(a, w)",
      "refused cannot carry | burden(w, a)"}},
    {"/sim/flying/mobility-32-walks",
     {SHARE_THAT_FLIES, "assert(n == 0)", "refused cannot fly | fly(all, 1, 1)"},
     BIRDS("'mobility': 32")},
    {"/sim/flying/mobility-56-flies-one-trip-in-four",
     {SHARE_THAT_FLIES, "assert(n > 70 and n < 130, n)"},
     BIRDS("'mobility': 56")},
    {"/sim/flying/mobility-128-always-flies",
     {SHARE_THAT_FLIES, "assert(n == 400, n)"},
     BIRDS("'mobility': 128")},
    {"/sim/flying/it-flies-where-it-cannot-walk-and-lands",
     {"a = spawn{type = 'bird', x = 0, y = 0} move(a, 6, 0)", "rest",
      "assert(at(a, 6, 0) and c(a).activity == 'standing')", "heard took_off 1", "heard landed 1",
      "heard acted:take_off 1", "heard acted:land 1", "heard halted 1"},
     BIRDS("'mobility': 33"),
     "..#~#.."},
    {"/sim/flying/a-flier-shares-a-tile-and-lands-beside-its-holder",
     {MAN "q = spawn{type = 'quail', x = 1, y = 1} fly(q, 10, 10, {hover = true})", "rest",
      "assert(at(q, 10, 10) and at(a, 10, 10) and c(q).action == 'fly') act(q, 'land')", "rest",
      "assert(c(q).activity == 'standing' and math.abs(c(q).x - 10) + math.abs(c(q).y - 10) == 1)"}},
    {"/sim/flying/only-swimmers-and-floaters-land-on-water",
     {"q = spawn{type = 'quail', x = 0, y = 0} d = spawn{type = 'bird', x = 1, y = 0} fly({q, d}, 5, 0)",
      "rest", "assert(at(q, 7, 0) and at(d, 5, 0))"},
     BIRDS("'mobility': 99, 'floats': true"),
     "..,~~~,."},
    {"/sim/flying/nothing-lands-in-a-building",
     {"q = spawn{type = 'quail', x = 1, y = 1} fly(q, 13, 11)", "rest",
      "assert(c(q).activity == 'standing' and at(q, 13, 9))"},
     .map = "'buildings': [{'id': 'home', 'type': 'great_tent', 'x': 10, 'y': 10}]"},
    {"/sim/flying/a-flier-leaves-by-the-edge",
     {"q = spawn{type = 'bird', x = 9, y = 9} leave(q, 48, 3)", "rest", "heard left 1"},
     BIRDS("'mobility': 200")},
    {"/sim/flying/only-a-shot-reaches-a-flier",
     {"q = spawn{type = 'quail', x = 1, y = 1} fly(q, 11, 10, {hover = true})", "rest",
      "a = spawn{type = 'israelite_warrior', x = 10, y = 10} attack(a, q)", "rest", "assert(is_alive(q))",
      "heard failed:attack 1", "attack(spawn{type = 'israelite_archer', x = 5, y = 14}, q)", "rest",
      "assert(not is_alive(q))"}},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    return g_test_run();
}
