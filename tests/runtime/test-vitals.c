/* Health, sickness, thirst, drowning and death, and the parameters of a character. */
#include "story.h"

#define MAN "a = spawn{type = 'israelite', x = 10, y = 10} "

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): lines are joined from pieces on purpose. */
static const Story stories[] = {
    {"/sim/vitals/the-living-heal-two-percent-a-minute-and-things-do-not",
     {MAN
      "b = spawn{type = 'camel', x = 1, y = 1} t = spawn{type = 'altar', x = 3, y = 3} hurt({a, b, t}, 50)",
      "wait 1800", "assert(c(a).health == 52 and c(b).health == 154 and c(t).health == 250)",
      "heal(a, 1000) assert(c(a).health == 100)"}},
    {"/sim/vitals/the-sick-lose-thirty-percent-a-minute-until-they-die",
     {MAN "set_condition(a, 'sick')", "heard sickened 1", "wait 1800", "assert(c(a).health == 70)", "rest",
      "assert(not is_alive(a))", "heard died:sickness 1"}},
    {"/sim/vitals/a-cure-stops-the-fall",
     {MAN "set_condition(a, 'sick')", "wait 1800", "set_condition(a, 'sick', false)", "wait 1800",
      "assert(c(a).health == 72)"}},
    {"/sim/vitals/things-and-vehicles-do-not-sicken",
     {"a = spawn{type = 'altar', x = 1, y = 1, sick = true} b = spawn{type = 'egyptian_chariot', x = 9, y = "
      "9}",
      "set_condition(b, 'sick') assert(not c(a).sick and not c(b).sick)"}},
    {"/sim/vitals/the-wounded-limp-by-a-quarter",
     {MAN "b = spawn{type = 'israelite', x = 10, y = 20, health = 20} move(a, 40, 10) move(b, 40, 20)",
      "wait 240", "assert(c(a).x == 30 and c(b).x == 25, c(a).x .. ' ' .. c(b).x)"},
     .rules = "'straying': 0"},
    {"/sim/vitals/heat-brings-thirst-and-then-harm",
     {MAN "set_weather{temperature = 'hot'}", "wait 1800",
      "assert(c(a).thirst == 20) set_weather{temperature = 'desert'}", "wait 3600",
      "assert(c(a).thirst == 100 and c(a).health >= 99) h = c(a).health", "heard parched 1", "wait 1800",
      "assert(c(a).health == h - 20) give_item('water_skin') use_item(a, 'water_skin') assert(c(a).thirst == "
      "0)"}},
    {"/sim/vitals/there-is-no-thirst-by-night-in-the-cold-or-for-the-enemy",
     {MAN "b = spawn{type = 'amalekite', x = 40, y = 30} set_weather{temperature = 'desert', time = 'night'}",
      "wait 600", "set_weather{temperature = 'cold', time = 'morning'}", "wait 600",
      "assert(c(a).thirst == 0)", "set_weather{temperature = 'desert'}", "wait 600",
      "assert(c(a).thirst > 0 and c(b).thirst == 0)"}},
    {"/sim/vitals/a-tent-shelters-from-the-heat",
     {"a = spawn{type = 'elder', x = 12, y = 11} b = spawn{type = 'elder', x = 2, y = 2} "
      "set_weather{temperature = 'hot'}",
      "wait 300", "assert(c(a).thirst == 0 and c(b).thirst == 3)"},
     .map = "'buildings': [{'id': 'home', 'type': 'great_tent', 'x': 10, 'y': 10}]"},
    {"/sim/vitals/water-and-rain-quench",
     {"a = spawn{type = 'elder', x = 0, y = 0} b = spawn{type = 'elder', x = 3, y = 0} change_character({a, "
      "b}, {thirst = 90})",
      "wait 30", "assert(c(a).thirst == 90 and c(b).thirst == 0) set_weather{sky = 'rain'}", "wait 30",
      "assert(c(a).thirst == 0)"},
     .sketch = "....,"},
    {"/sim/vitals/whoever-is-left-in-deep-water-drowns-unless-it-swims-or-floats",
     {MAN "b = spawn{type = 'fisherman', x = 11, y = 10} f = spawn{type = 'cork', x = 12, y = 10}",
      "change_ground({5, 5, 10, 10}, {elevation = -20})", "wait 60",
      "assert(c(a).health == 50 and at(a, 10, 10))", "rest",
      "assert(not is_alive(a) and c(b).health == 100 and c(f).health == 100)", "heard died:drowning 1"},
     "{'characters': [{'id': 'cork', 'stand': 'rock', 'floats': true}]}"},
    {"/sim/vitals/a-corpse-holds-no-tile-and-decays",
     {MAN "b = spawn{type = 'elder', x = 8, y = 10} kill(a) move({a, b}, 10, 10)", "rest",
      "assert(at(b, 10, 10) and at(a, 10, 10) and c(a).health == 0 and #characters() == 1)", "wait 1830",
      "assert(c(a).activity == 'absent') say(a, 'Hello.') follow(b, a) attack(b, a)", "rest", "heard said 0",
      "refused no character | c(99)"}},
    {"/sim/vitals/a-corpse-can-be-made-to-stay",
     {MAN "hurt(a, 100)", "heard died:injury 1", "wait 2000", "assert(c(a).activity == 'dead')"},
     .rules = "'health': {'corpse_ms': 0}"},
    {"/sim/vitals/a-walker-who-dies-frees-those-behind",
     {"all = spawn_crowd{type = 'elder', count = 5, area = {0, 0, 5, 1}} move(all, 19, 0)", "wait 50",
      "kill({all[5], all[2]})", "rest",
      "assert(at(all[4], 19, 0) or at(all[3], 19, 0) or at(all[1], 19, 0)) assert(count_in_region(0) == 3)"},
     .sketch = "...................."},
    {"/sim/traits/a-placement-sets-each-condition",
     {"a, b = c(1), c(2) assert(a.sick and a.hidden and a.torch and a.carries_over and not a.commandable)",
      "assert(not (b.sick or b.hidden or b.torch or b.carries_over) and b.commandable)",
      "assert(c(3).carrier == 4 and c(5).activity == 'dead')"},
     .mission = "'characters': [{'id': 1, 'type': 'elder', 'x': 1, 'y': 1, 'sick': true, 'hidden': true, "
                "'torch': true, "
                "'carries_over': true, 'commandable': 'no'}, {'id': 2, 'type': 'lion', 'x': 40, 'y': 30, "
                "'commandable': 'yes'}, "
                "{'id': 3, 'type': 'elder', 'x': 5, 'y': 5, 'carried_by': 4}, {'id': 4, 'type': 'camel', "
                "'x': 6, 'y': 5}, "
                "{'id': 5, 'type': 'elder', 'x': 9, 'y': 9, 'action': 'dead'}]"},
    {"/sim/traits/a-type-has-a-nature-a-sex-and-an-age",
     {"local seen = '' for x, type in ipairs{'elder', 'israelite_woman', 'wood', 'sheep', "
      "'egyptian_chariot'} do "
      "local who = c(spawn{type = type, x = x, y = 1}) seen = seen .. who.nature .. (who.female and ' "
      "female' or '') .. (who.old and ' old' or '') .. ',' end "
      "assert(seen == 'person old,person female,object,animal,vehicle,', seen)"}},
    {"/sim/traits/someone-in-a-queue-is-waiting",
     {"a = spawn{type = 'elder', x = 0, y = 0} hold(spawn{type = 'elder', x = 1, y = 0})",
      "assert(not c(a).waiting) move(a, 3, 0)", "wait 20", "assert(c(a).waiting)"},
     .sketch = "...."},
    {"/sim/traits/a-change-of-team-changes-sides-and-counts",
     {MAN "b = spawn{type = 'egyptian_spearman', x = 11, y = 10} change_character(b, {team = 'israel'})",
      "wait 90", "assert(c(a).health == 100 and c(b).commandable and c(b).affiliation == 1)",
      "assert(team('israel').members == 2 and team('egypt').members == 0 and count_in_region(0, 'israel') == "
      "2)"}},
    {"/sim/traits/a-walker-that-changes-type-goes-on-as-the-new-one",
     {"a = spawn{type = 'elder', x = 0, y = 0} move(a, 6, 0)", "wait 5",
      "change_character(a, {type = 'fisherman'})", "rest", "assert(at(a, 6, 0))"},
     .sketch = "...,~,."},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    return g_test_run();
}
