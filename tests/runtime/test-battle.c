/* Sides, sight, independence, weapons and morale. */
#include "march.h"
#include "sim/arms.h"
#include "sim/sight.h"
#include "sim/teams.h"
#include "story.h"

#include <math.h>

/* Nobody misses, and a dummy neither fights nor flees. */
#define TYPES \
    "{'weapons': [{'id': 'club', 'damage': 10, 'accuracy': 100}, " \
    "{'id': 'dart', 'damage': 10, 'accuracy': 100, 'range': 8, 'projectile': 'arrow', 'speed': 240}, " \
    "{'id': 'sting', 'damage': 1, 'accuracy': 100, 'sickens': 100}], 'characters': [" \
    "{'id': 'clubman', 'stand': 'rock', 'weapon': 'club'}, {'id': 'darter', 'stand': 'rock', 'weapon': " \
    "'dart'}, " \
    "{'id': 'wasp', 'stand': 'rock', 'weapon': 'sting'}, " \
    "{'id': 'dummy', 'stand': 'rock', 'nature': 'vehicle', 'affiliation': 2, 'speed': 64}]}"
#define CLUBMAN(independence) \
    "a = spawn{type = 'clubman', x = 10, y = 10, facing = 4, independence = '" independence "'} "
#define DUMMY(x, y) "d = spawn{type = 'dummy', x = " #x ", y = " #y "} "

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): lines are joined from pieces on purpose. */
static const Story stories[] = {
    {"/sim/battle/0-avoid-runs-hides-and-never-strikes",
     {"a = spawn{type = 'israelite_warrior', x = 20, y = 10, facing = 4, independence = 'avoid'} " DUMMY(21,
                                                                                                         10),
      "wait 40", "assert(c(a).stance == 'retreating' and c(a).quarry == d)", "rest",
      "assert(c(a).x == 11 and c(a).action == 'hide' and c(a).hidden and c(d).health == 100)",
      "move(a, 5, 5)", "rest", "assert(not c(a).hidden)"},
     TYPES},
    {"/sim/battle/1-guard-strikes-in-range-and-never-pursues",
     {CLUBMAN("guard") DUMMY(12, 10), "wait 90",
      "assert(at(a, 10, 10) and c(a).stance == 'idle') move(d, 11, 10)", "wait 90",
      "assert(c(a).stance == 'attacking' and c(d).health < 100) move(d, 30, 10)", "rest",
      "assert(at(a, 10, 10) and is_alive(d))"},
     TYPES},
    {"/sim/battle/2-harass-pursues-eight-tiles-and-comes-back",
     {CLUBMAN("harass") DUMMY(15, 10) "move(d, 47, 10)", "wait 60", "assert(c(a).x > 11)", "wait 60",
      "assert(c(a).x <= 19)", "rest", "assert(at(a, 10, 10) and is_alive(d))"},
     TYPES},
    {"/sim/battle/3-destroy-pursues-to-the-death",
     {CLUBMAN("destroy") DUMMY(15, 10) "move(d, 47, 30)", "rest", "assert(not is_alive(d) and c(a).x > 30)",
      "heard died:battle 1", "heard noticed 1"},
     TYPES},
    {"/sim/battle/a-pursuer-goes-round-a-wall-but-not-after-the-unreachable",
     {"a = spawn{type = 'clubman', x = 0, y = 0, facing = 4, independence = 'destroy'} " DUMMY(
          3, 0) "e = spawn{type = 'dummy', x = 6, y = 0}",
      "rest", "assert(not is_alive(d) and is_alive(e))", "heard noticed 1"},
     TYPES,
     "..~..~.\n..~..~.\n..~..~.\n.....~."},
    {"/sim/battle/move-passes-an-enemy-and-attack-move-fights-and-goes-on",
     {CLUBMAN("guard") DUMMY(20, 12) "move(a, 30, 10)", "rest",
      "assert(c(d).health == 100) attack_move(a, 10, 10)", "rest",
      "assert(not is_alive(d) and at(a, 10, 10))", "heard halted 2"},
     TYPES},
    {"/sim/battle/destroy-fights-even-on-a-plain-move",
     {CLUBMAN("destroy") DUMMY(25, 12) "move(a, 40, 10)", "rest",
      "assert(not is_alive(d) and at(a, 40, 10))"},
     TYPES},
    {"/sim/battle/hold-strikes-but-does-not-pursue",
     {CLUBMAN("destroy") DUMMY(11, 10) "e = spawn{type = 'dummy', x = 13, y = 10} hold(a)", "rest",
      "assert(not is_alive(d) and c(e).health == 100 and c(a).duty == 'hold')"},
     TYPES},
    {"/sim/battle/an-order-ends-a-fight",
     {CLUBMAN("guard") DUMMY(11, 10), "wait 60", "move(a, 2, 2) h = c(d).health", "rest",
      "assert(at(a, 2, 2) and c(d).health == h)"},
     TYPES},
    {"/sim/battle/an-ordered-attack-goes-any-distance-and-things-need-one",
     {CLUBMAN("destroy") "t = spawn{type = 'golden_calf', x = 11, y = 10}", "wait 90",
      "assert(c(t).health == 300) move(a, 47, 31)", "rest", "set_independence(a, 'avoid') attack(a, t)",
      "rest", "assert(not is_alive(t) and team('hostile').deaths == 0)", "attack(a, t)"},
     TYPES},
    {"/sim/battle/a-wanderer-who-destroys-tracks-enemies-down",
     {CLUBMAN("destroy") DUMMY(22, 22) "wander(a, 14)", "wait 4000", "assert(not is_alive(d))"},
     TYPES},
    {"/sim/battle/the-unarmed-run-when-they-are-hit",
     {"s = spawn{type = 'elder', x = 11, y = 10, affiliation = 2} " CLUBMAN("guard"), "rest",
      "assert(c(s).health == 90 and c(s).x >= 19)"},
     TYPES},
    {"/sim/battle/someone-shot-from-behind-turns-on-the-archer",
     {CLUBMAN("destroy") "e = spawn{type = 'darter', x = 3, y = 10, facing = 4, affiliation = 2}", "wait 20",
      "assert(c(a).stance == 'idle')", "rest",
      "assert(c(a).x < 6 or not is_alive(a)) assert(c(e).health < 100)"},
     TYPES},
    {"/sim/battle/a-hit-does-its-damage-and-gives-experience",
     {CLUBMAN("guard") DUMMY(11, 11), "rest", "heard hurt 10",
      "assert(c(a).experience == 20 and c(a).facing == 6)",
      "local t, e = team('israel'), team('egypt') assert(t.kills == 1 and t.experience == 20 and t.total == "
      "120 and t.mean_health == 100)",
      "local e = team('egypt') assert(e.deaths == 1 and e.members == 1 and e.alive == 0 and e.total == 0 and "
      "e.seconds >= 9)"},
     TYPES},
    {"/sim/battle/blows-in-one-tick-both-land",
     {"a = spawn{type = 'clubman', x = 10, y = 10, health = 10} b = spawn{type = 'clubman', x = 11, y = 10, "
      "health = 10, affiliation = 2}",
      "attack(a, b) attack(b, a)", "rest", "heard died 2"},
     TYPES,
     .rules = "'battle': {'wound_penalty': 0}"},
    {"/sim/battle/a-chariot-that-has-shot-in-passing-still-answers-a-blow",
     {"a = spawn{type = 'egyptian_chariot', x = 2, y = 10} hold(spawn{type = 'camel', x = 10, y = 13}) "
      "move(a, 40, 10)",
      "rest", "change_character(a, {facing = 4}) e = spawn{type = 'darter', x = 33, y = 10} attack(e, a)",
      "wait 120", "assert(c(a).quarry == e)"},
     TYPES},
    {"/sim/battle/venom-sickens",
     {"spawn{type = 'wasp', x = 10, y = 10} hold(spawn{type = 'elder', x = 11, y = 10, affiliation = 2})",
      "wait 60", "heard sickened 1"},
     TYPES},
    {"/sim/battle/a-hand-weapon-does-not-reach-up-a-cliff",
     {"spawn{type = 'clubman', x = 0, y = 0, independence = 'destroy'} " DUMMY(1, 0), "wait 90",
      "assert(c(d).health == 100)"},
     TYPES,
     ".^"},
    {"/sim/battle/a-projectile-takes-its-time-and-flies-over-friends",
     {"f = spawn{type = 'elder', x = 13, y = 10} " DUMMY(
          18, 10) "shoot('dart', {10, 10}, {18, 10}, {affiliation = 1})",
      "wait 31", "assert(c(d).health == 100)", "wait 1", "assert(c(d).health == 90 and c(f).health == 100)"},
     TYPES},
    {"/sim/battle/a-projectile-stops-at-the-first-enemy-or-rock",
     {DUMMY(2, 0) "e = spawn{type = 'dummy', x = 4, y = 0} g = spawn{type = 'dummy', x = 4, y = 1}",
      "shoot('dart', {0, 0}, {4, 0}) shoot('dart', {0, 1}, {4, 1})", "rest",
      "assert(c(d).health == 90 and c(e).health == 100 and c(g).health == 100)",
      "refused hand weapon | shoot('club', {0, 0}, {1, 1})"},
     TYPES,
     ".....\n..#.."},
    {"/sim/battle/a-mission-may-start-with-projectiles-in-flight",
     {"f = spawn{type = 'elder', x = 13, y = 10} " DUMMY(18, 10), "wait 31", "assert(c(d).health == 100)",
      "rest", "assert(c(d).health == 90 and c(f).health == 100)"},
     TYPES,
     .mission = "'shots': [{'weapon': 'dart', 'x': 10, 'y': 10, 'aim': [8, 0], 'team': 'israel'},"
                "{'weapon': 'dart', 'x': 20, 'y': 10, 'aim': [-2, 0], 'only_on': ['hard']}]"},
    {"/sim/marks/a-script-finds-their-middles-and-areas",
     {"spawn_crowd{type = 'dummy', count = 6, area = mark('camp').area}",
      "d = spawn{type = 'elder', x = 0, y = 0}", "move(d, mark('well').x, mark('well').y)", "rest",
      "assert(at(d, 3, 4) and #characters() == 7 and mark('camp').x == 11)",
      "refused did you mean “well”? | mark('wel')"},
     TYPES,
     .mission = "'marks': [{'id': 'well', 'x': 3, 'y': 4}, {'id': 'camp', 'x': 10, 'y': 10, 'width': 3, "
                "'height': 2}]"},
    {"/sim/battle/an-archer-keeps-its-distance-and-leads-a-walker",
     {"a = spawn{type = 'darter', x = 24, y = 10, facing = 8} " DUMMY(18, 14) "move(d, 47, 14)", "wait 170",
      "assert(at(a, 24, 10) and c(d).health <= 70 and c(a).experience >= 6, c(d).health)"},
     TYPES,
     .rules = "'straying': 0"},
    {"/sim/battle/a-shot-still-hits-after-its-archer-has-died",
     {"a = spawn{type = 'darter', x = 10, y = 10} " DUMMY(18, 10) "attack(a, d)", "wait 15", "kill(a)",
      "rest", "assert(c(d).health == 90)"},
     TYPES},
    {"/sim/battle/relations-override-affiliations",
     {CLUBMAN("guard") DUMMY(11, 10), "wait 90", "assert(c(d).health == 100 and are_friends(a, d))",
      "set_relation('egypt', 'israel', 'by_affiliation')", "rest", "assert(not is_alive(d))",
      "n = spawn{type = 'dummy', x = 9, y = 10, team = 'neutral'} set_relation('israel', 'neutral', "
      "'enemies')",
      "rest", "assert(not is_alive(n))"},
     TYPES,
     .mission = "'relations': [{'team': 'israel', 'other': 'egypt', 'are': 'friends'}]"},
    {"/sim/battle/losses-lower-morale-and-raise-the-killers",
     {CLUBMAN("guard") DUMMY(11, 10) "spawn_crowd{type = 'dummy', count = 3, area = {40, 20, 3, 1}}", "rest",
      "assert(team('egypt').morale == 35 and team('israel').morale == 58)"},
     TYPES},
    {"/sim/battle/without-morale-those-who-are-hit-retreat-or-are-confused",
     {"set_morale('israel', 0) all = {} for y = 0, 30 do all[y + 1] = spawn{type = 'clubman', x = 20, y = y, "
      "facing = 12} "
      "attack(spawn{type = 'darter', x = 27, y = y, affiliation = 2}, all[y + 1]) end",
      "wait 45",
      "local n = {} for _, id in ipairs(all) do n[c(id).stance] = (n[c(id).stance] or 0) + 1 end "
      "assert(n.retreating > 5 and n.confused > 5 and n.retreating + n.confused == 31)",
      "heard panicked 31"},
     TYPES},
    {"/sim/battle/destroy-is-fearless",
     {"set_morale('israel', 0) " CLUBMAN(
          "destroy") "spawn{type = 'clubman', x = 11, y = 10, affiliation = 2, independence = 'destroy'}",
      "rest", "heard panicked 0", "assert(#characters() < 2)"},
     TYPES},
    {"/sim/sight/walls-hiding-and-darkness-cut-it-and-a-torch-restores-it",
     {"a = spawn{type = 'elder', x = 0, y = 0, facing = 4} b = spawn{type = 'elder', x = 8, y = 0}",
      "assert(can_see(a, b)) set_weather{time = 'night'} assert(not can_see(a, b))",
      "set_condition(b, 'torch') assert(can_see(a, b))",
      "set_condition(b, 'hidden') assert(not can_see(a, b)) set_condition(b, 'hidden', false)",
      "change_ground({4, 0, 1, 1}, {feature = 'boulder'}) assert(not can_see(a, b))"}},
    {"/sim/sight/enemies-are-seen-among-any-number-of-sides",
     {"for i = 0, 99 do spawn{type = 'elder', x = i % 40, y = 25 + i // 40, affiliation = 3 + 4 * (i % 64), "
      "team = i < 64 and 'neutral' or 'egypt'} end",
      CLUBMAN("destroy") DUMMY(17, 10), "rest", "assert(not is_alive(d) and #characters() == 101)"},
     TYPES},
    {"/sim/sight/a-torch-gives-someone-away-in-the-dark",
     {"set_weather{dark = true} " CLUBMAN("destroy") DUMMY(17, 10), "wait 60", "heard noticed 0",
      "set_condition(d, 'torch')", "wait 20", "heard noticed 1"},
     TYPES},
    {"/sim/sight/in-front-comes-first-then-all-round-then-ahead",
     {"function trial(x, first, second) local a = spawn{type = 'darter', x = x, y = 10, facing = 4} "
      "local want = spawn{type = 'dummy', x = x + first[1], y = 10 + first[2]} spawn{type = 'dummy', x = x + "
      "second[1], y = 10 + second[2]} "
      "return {a, want} end pairs_ = {trial(4, {1, 1}, {-1, 0}), trial(34, {-4, 4}, {5, 0})} trial = nil",
      "wait 17", "for _, p in ipairs(pairs_) do assert(c(p[1]).quarry == p[2]) end"},
     TYPES},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

/* Each row: an affiliation, the team that it falls to among the four stock ones, and its friends among 1, 2
 * and 7. */
static void test_affiliations(void)
{
    const struct {
        int affiliation;
        const char *team;
        const char *friendly;
    } rows[] = {
        {0x00, "hostile", "---"}, {0x01, "israel", "+-+"},  {0x02, "egypt", "-++"},
        {0x07, "neutral", "+++"}, {0x08, "hostile", "---"}, {0x10, "hostile", "---"},
        {0x20, "hostile", "---"}, {0x4f, "neutral", "+++"}, {0xff, "neutral", "+++"},
        {0x22, "egypt", "-++"},   {0x24, "hostile", "--+"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 1);
        const ExWorld *world = ex_test_stage_run(stage,
                                                 "for x, bits in ipairs{%d, 1, 2, 7, %d} do spawn{type = "
                                                 "'elder', x = x, y = 0, affiliation = bits} end",
                                                 rows[i].affiliation, rows[i].affiliation);

        g_assert_cmpstr(ex_world_get_team(world, character(world, 0))->id, ==, rows[i].team);
        for (guint other = 0; other < 3; other++)
            g_assert_cmpint(ex_world_are_friends(world, character(world, 0), character(world, 1 + other)), ==,
                            rows[i].friendly[other] == '+');
        g_assert_cmpint(ex_world_are_friends(world, character(world, 0), character(world, 4)), ==,
                        rows[i].affiliation != 0);
    }
}

/* What is seen must also be what is reacted to, wherever the squares of the map fall. */
static void assert_field_of_view(int facing, const char *expected)
{
    g_autoptr(GString) seen = g_string_new(NULL);

    EX_FOREACH_TILE (offset, ((ExRect){-7, -7, 15, 15})) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(32, 32);

        ex_test_stage_add_types(stage,
                                "{\"characters\": [{\"id\": \"scout\", \"stand\": \"rock\", \"sight\": 6}]}");
        ExWorld *world =
            ex_test_stage_run(stage,
                              "spawn{type = 'scout', x = 15, y = 17, facing = %d, independence = 'avoid'}\n"
                              "spawn{type = 'elder', x = %d, y = %d, affiliation = 2}",
                              facing, 15 + offset.x, 17 + offset.y);
        const bool sees = ex_sight_can_see(world, character(world, 0), character(world, 1));

        run_for(world, 16);
        g_assert_cmpint(ex_world_get_conduct(world, character(world, 0))->stance == EX_STANCE_RETREATING, ==,
                        sees);
        g_string_append_c(seen, sees ? '#' : '.');
    }
    g_assert_cmpstr(seen->str, ==, expected);
}

static void test_straight_sight(void)
{
    assert_field_of_view(4, "..............."
                            "..............."
                            "..............."
                            "..............."
                            "....##########."
                            "....##########."
                            "....##########."
                            "....##########."
                            "....##########."
                            "....##########."
                            "....##########."
                            "..............."
                            "..............."
                            "..............."
                            "...............");
}

static void test_diagonal_sight(void)
{
    assert_field_of_view(14, "..............."
                             ".####.........."
                             ".####.........."
                             ".######........"
                             ".##########...."
                             "...########...."
                             "...########...."
                             "....#######...."
                             "....#######...."
                             "....#######...."
                             "....#######...."
                             "..............."
                             "..............."
                             "..............."
                             "...............");
}

static void test_hit_chance(void)
{
    const struct {
        int experience, health, morale, chance;
    } rows[] = {{0, 100, 50, 70}, {100, 100, 50, 95}, {0, 29, 50, 50},
                {0, 30, 50, 70},  {0, 100, 100, 77},  {0, 100, 0, 63}};

    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(4, 4);
        const ExWorld *world = ex_test_stage_run(stage,
                                                 "spawn{type = 'israelite_warrior', x = 1, y = 1, experience "
                                                 "= %d, health = %d} set_morale('israel', %d)",
                                                 rows[i].experience, rows[i].health, rows[i].morale);

        g_assert_cmpint(ex_arms_get_hit_chance(world, character(world, 0)), ==, rows[i].chance);
    }
}

/* The ticks that a row of sentries takes, in all, to notice the enemies who have appeared before them. */
static guint time_sentries(int experience)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(200, 2);
    ExWorld *world = ex_test_stage_run(
        stage,
        "spawn_crowd{type = 'israelite_warrior', count = 200, area = {0, 0, 200, 1}, experience = %d}\n"
        "hold(spawn_crowd{type = 'camel', count = 200, area = {0, 1, 200, 1}, affiliation = 2})",
        experience);
    guint waited = 0;

    for (int ticks = 0; ticks < 16; ticks++) {
        tick(world);
        for (guint slot = 0; slot < 200; slot++)
            waited += ex_world_get_conduct(world, character(world, slot))->stance == EX_STANCE_IDLE;
    }
    return waited;
}

static void test_alertness(void)
{
    g_assert_cmpuint(time_sentries(100), <=, 200 * 3);
    g_assert_cmpuint(time_sentries(0), >=, 200 * 6);
}

static void test_accuracy(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(2000, 2);
    ExWorld *world = ex_test_stage_run(
        stage, "for x = 0, 1999 do attack(spawn{type = 'israelite_warrior', x = x, y = 0},\n"
               "spawn{type = 'golden_calf', x = x, y = 1}) end");

    run_for(world, 20);
    g_assert_cmpfloat_with_epsilon(ex_teams_get_standing(world, character(world, 0)->team)->experience / 2.0,
                                   1400, 70);
}

/* The west is spawned first, so a favour to either a direction or the earlier slots would show. */
static void test_mirrored_armies(gconstpointer data)
{
    const int battles = g_test_slow() ? 4000 : 400;
    int west_wins = 0;
    int decided = 0;

    g_autoptr(ExTestStage) stage = ex_test_stage_new(45, 12);
    for (uint32_t seed = 0; seed < (uint32_t)battles; seed++) {
        g_autoptr(ExSession) session =
            ex_session_start(stage->registry, stage->campaign, "start", &seed, NULL);
        g_autofree char *script =
            g_strdup_printf("local armies = {{}, {}}\n"
                            "for side = 1, 2 do for i = 0, 15 do\n"
                            "  local x = 4 + i // 8 * 2\n"
                            "  armies[side][i + 1] = spawn{type = i < 8 and '%s' or 'israelite_warrior', x = "
                            "side == 1 and x or 44 - x, y = 2 + i %% 8,\n"
                            "                              facing = side == 1 and 4 or 12, affiliation = "
                            "side, independence = 'destroy'}\n"
                            "end end\n"
                            "attack_move(armies[1], 44, 6) attack_move(armies[2], 0, 6)",
                            (const char *)data);
        int balance = 0;

        g_assert_true(ex_session_run_script(session, "armies", script, NULL));
        while (!ex_world_is_at_rest(session->world))
            ex_world_tick(session->world);
        for (guint slot = 0; slot < session->world->place->characters->len; slot++)
            balance += character(session->world, slot)->affiliation == 1 ? 1 : -1;
        west_wins += balance > 0;
        decided += balance != 0;
    }
    g_test_message("the west won %d of %d", west_wins, decided);
    g_assert_cmpint(decided, >, battles * 9 / 10);
    /* Three standard deviations of a fair coin. */
    g_assert_cmpfloat_with_epsilon(west_wins, decided / 2.0, 1.5 * sqrt(decided));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    g_test_add_func("/sim/battle/each-typical-affiliation-has-its-team-and-friends", test_affiliations);
    g_test_add_func("/sim/battle/the-chance-of-a-hit-follows-experience-wounds-and-morale", test_hit_chance);
    g_test_add_func("/sim/battle/seven-spears-in-ten-hit", test_accuracy);
    g_test_add_data_func("/sim/battle/mirrored-spearmen-win-equally-often", "israelite_warrior",
                         test_mirrored_armies);
    g_test_add_data_func("/sim/battle/mirrored-armies-with-archers-win-equally-often", "israelite_archer",
                         test_mirrored_armies);
    g_test_add_func("/sim/sight/straight-ahead-it-is-a-square-and-a-rectangle", test_straight_sight);
    g_test_add_func("/sim/sight/on-a-diagonal-it-is-three-squares", test_diagonal_sight);
    g_test_add_func("/sim/sight/the-experienced-notice-sooner", test_alertness);
    return g_test_run();
}
