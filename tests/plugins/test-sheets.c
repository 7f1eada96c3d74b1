/* Attributes, equipment, skills, profiles and the party. */
#include "company.h"
#include "document/usages.h"
#include "roleplay/runtime/ledger.h"
#include "session/save.h"

#define BANDITS \
    "local a, b, far = spawn{type='bandit', x=11, y=8}, spawn{type='bandit', x=8, y=8}, " \
    "spawn{type='bandit', x=40, y=28} "

static void test_base_and_current(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "same(attribute('ada', 'wit'), 8) same(attribute('cai', 'wit'), 5) same(attribute(nil, "
                      "'vital.life'), 60)\n"
                      "change_attribute('ada', 'wit', 100) same(attribute('ada', 'wit'), 20) "
                      "same(base_attribute('ada', 'wit'), 8)\n"
                      "restore_attributes('ada') same(attribute('ada', 'wit'), 8)\n"
                      "set_attribute('ada', 'wit', 11, {base = true}) same(attribute('ada', 'wit'), 11)\n"
                      "change_attribute('ada', 'vital', -4) same(attribute('ada', 'spirit'), 6)\n"
                      "same(character(cast('ada')).health, 56)\n"
                      "change_attribute('ada', 'spirit', 50) same(attribute('ada', 'spirit'), 10)\n"
                      "hurt(cast('ada'), 6) same(sheet('ada').attributes.life.value, 50)\n"
                      "same(attribute('cai', 'life'), 100)");
}

static void test_paths(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(
        test, "same(table.concat(list_branch('body'), ' '), 'might guard pace')\n"
              "same(table.concat(list_branch('magic.black', 'skills'), ' '), 'spark storm')\n"
              "give_item('blade', 2) give_item('mail') give_item('balm')\n"
              "same(count_branch('gear'), 3) same(count_branch('gear.weapons'), 2) same(count_branch(), 4)");
    company_refuse(test, "attribute('ada', 'body.might')", "did you mean “body.arms.might”?");
    company_refuse(test, "list_branch('bod')", "did you mean “body”?");
    company_refuse(test, "list_branch('body.arm')", "names no attribute");
    company_refuse(test, "attribute('ada', 'body')", "whole branch");
    company_refuse(test, "attribute('adda', 'wit')", "did you mean “ada”?");
    company_refuse(test, "attribute(77, 'wit')", "no character with the id 77");
    company_refuse(test, "equip('ada', 'balm')", "has no equipment slot");
}

static void test_equipping(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(
        test,
        "same(equip('ben', 'blade'), false) give_item('blade') give_item('charm')\n"
        "same(attribute('ben', 'wit'), 7) same(equip('ben', 'gear.weapons.blade'), true)\n"
        "same(count_item('wand'), 1) same(count_item('blade'), 0) same(equipped('ben', 'hand'), 'blade')\n"
        "same(attribute('ben', 'wit'), 5) same(modifier('ben', 'body'), 10)\n"
        "learn_skill('ben', 'fencing') same(modifier('ben', 'might'), 15)\n"
        "same(modifiers('ben', 'blade', 'items')[1].skill, 'fencing')\n"
        "forget_skill('ben', 'fencing') same(modifier('ben', 'might'), 10)\n"
        "use_item(cast('cai'), 'charm') assert(is_equipped('cai', 'charm'))\n"
        "same(attribute('ada', 'wit'), 11) same(attribute('dov', 'wit'), 5)\n"
        "leave_party('cai') same(attribute('ada', 'wit'), 8) same(attribute('cai', 'wit'), 8)");
}

static void test_equipping_is_undone(void)
{
    static const char *const people[] = {"ada", "ben", "cai", "ghost"};
    static const char *const items[][2] = {
        {"blade", "hand"}, {"wand", "hand"}, {"mail", "body"}, {"charm", "neck"}};
    g_autoptr(Revising) test = company_begin(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(10);

    company_run(test, "for _, item in ipairs{'blade', 'wand', 'mail', 'charm'} do give_item(item, 9) end");
    for (int i = 0; i < 150; i++) {
        const char *const *item = items[g_rand_int_range(random, 0, G_N_ELEMENTS(items))];

        company_run(
            test,
            "local who, item, slot, keeps = '%s', '%s', '%s', %d == 0\n"
            "local function all() local text = count_item(item) .. ''\n"
            " for _, p in ipairs{'ada', 'ben', 'cai', 'ghost'} do for _, a in ipairs(list_branch()) do\n"
            "  text = text .. ' ' .. attribute(p, a) end end return text end\n"
            "set_attribute(who, 'life', %d) change_attribute(who, 'spirit', %d)\n"
            "local before, former = all(), equipped(who, slot)\n"
            "if equip(who, item) and not keeps then\n"
            " if former then equip(who, former) else unequip(who, slot) end same(all(), before) end",
            people[g_rand_int_range(random, 0, G_N_ELEMENTS(people))], item[0], item[1],
            g_rand_int_range(random, 0, 8), g_rand_int_range(random, 1, 60), g_rand_int_range(random, -5, 6));
        company_play(test, 1);
    }
}

static void test_consuming(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(
        test,
        "give_item('balm', 2) give_item('scroll') give_item('bread')\n"
        "same(consume('ada', 'balm'), false) same(count_item('balm'), 2)\n"
        "hurt(cast('ben'), 15) same(consume('ada', 'balm', 'ben'), true) same(attribute('ben', 'life'), 25)\n"
        "same(use_item(cast('ben'), 'balm'), 1) same(attribute('ben', 'life'), 30) same(count_item('balm'), "
        "0)\n"
        "consume('ada', 'scroll') same(skill_power('ada', 'storm'), 50) same(base_attribute('ada', 'wit'), "
        "9)\n"
        "set_attribute('ghost', 'life', 3) assert(consume('ghost', 'bread')) same(attribute('ghost', "
        "'life'), 25)\n"
        "learn_skill('ada', 'forage') use_skill('ada', 'forage') same(count_item('balm'), 2)");
}

static void test_scopes(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(
        test, BANDITS
        "local function lives() return table.concat({attribute('ada', 'life'), attribute('ben', 'life'),"
        " attribute(a, 'life'), attribute(b, 'life'), attribute(far, 'life')}, ' ') end\n"
        "same(lives(), '60 30 40 40 40')\n"
        "use_skill('ben', 'spark') same(lives(), '60 30 40 30 40')\n"
        "use_skill('ben', 'spark', a) same(lives(), '60 30 30 30 40')\n"
        "same(use_skill('ben', 'spark', far), false)\n"
        "consume('ben', 'wand', a) same(lives(), '60 30 25 30 40') assert(is_equipped('ben', 'wand'))\n"
        "use_skill('ben', 'storm') same(lives(), '60 30 5 10 40')\n"
        "use_skill('ben', 'quake') same(lives(), '59 29 4 9 40')\n"
        "use_skill('ben', 'mend') same(lives(), '60 30 4 9 40') same(attribute('ben', 'spirit'), 6)\n"
        "same(use_skill('ben', 'mend'), false) same(attribute('ben', 'spirit'), 6)\n"
        "hurt(cast('ada'), 40) assert(use_skill('ben', 'mend')) same(use_skill('ben', 'mend'), false)\n"
        "use_skill('ben', 'storm') assert(has_fallen(a) and not is_alive(b))");
}

static void test_adjusting(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "adjust_skills('ben', 50, 'magic.black')\n"
                      "same(skill_power('ben', 'spark'), 150) same(skill_power('ben', 'storm'), 300) "
                      "same(skill_power('ben', 'mend'), 100)\n"
                      "adjust_skills('ben', -10) same(skill_power('ben', 'spark'), 135) "
                      "same(skill_power('ben', 'quake'), 90)\n"
                      "same(has_skill('ben', 'forage'), false)\n"
                      "add_foe('ghost') use_skill('ben', 'spark') same(attribute('ghost', 'life'), 11)");
}

static void test_profiles(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "same(profile('ada', 'trade'), 'Guard') set_profile('ada', 'trade', 'Captain') "
                      "set_profile('ada', 'home', 'Elim')\n"
                      "same(sheet('ada').profile.trade, 'Captain') set_profile('ada', 'home') "
                      "same(profile('ada', 'home'), nil)");

    g_autoptr(GPtrArray) facts =
        ex_roleplay_list_profile(test->world, ex_roleplay_who_of_member(test->world, "ada"));
    g_assert_cmpuint(facts->len, ==, 1);
    g_assert_cmpstr(((const ExRoleplayFact *)facts->pdata[0])->label, ==, "Trade");
}

/* What the first blow that lands takes from @victim, which is Lua. */
static int measure_blow(const Revising *test, const char *attacker, const char *victim)
{
    company_run(test, "vars.victim = %s attack(%s, vars.victim)", victim, attacker);

    const int64_t id = ex_value_get(test->world->vars, "victim")->integer;
    const int before = ex_place_find_character(test->world->place, id, NULL)->health;
    for (int i = 0; i < 900 && ex_place_find_character(test->world->place, id, NULL)->health == before; i++)
        company_play(test, 1);
    return before - ex_place_find_character(test->world->place, id, NULL)->health;
}

static void test_fighting(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    /* A spear does 20, and a bandit's sheet takes 4 off. */
    company_run(test, "give_item('blade') give_item('mail')");
    g_assert_cmpint(measure_blow(test, "cast('ada')", "spawn{type='bandit', x=7, y=7}"), ==, 16);
    company_run(test, "remove_character(vars.victim) equip('ada', 'blade')");
    g_assert_cmpint(measure_blow(test, "cast('ada')", "spawn{type='bandit', x=7, y=7}"), ==, 26);
    company_run(test,
                "remove_character(vars.victim) equip('ada', 'mail') same(character(cast('ada')).health, 80)");
    g_assert_cmpint(measure_blow(test, "spawn{type='egyptian_spearman', x=5, y=9}", "cast('ada')"), ==, 5);
}

static uint32_t time_walk(const Revising *test, int x)
{
    const uint32_t start = test->world->tick;

    company_walk(test, x, 20);
    return test->world->tick - start;
}

static void test_speed(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "leave_party('ben') leave_party('cai') give_item('mail')");
    company_walk(test, 5, 20);

    const uint32_t light = time_walk(test, 35);
    company_run(test, "equip('ada', 'mail')");
    g_assert_cmpfloat_with_epsilon((double)time_walk(test, 5) / light, 2, 0.1);
}

static void test_order(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(
        test,
        "local function order() return table.concat(party(), ' ') end\n"
        "join_party('dov', 2) same(order(), 'ada dov ben cai') assert(character(cast('dov')).commandable)\n"
        "join_party('ghost', 99) same(#party_characters(), 4) same(party_size(), 5)\n"
        "join_party('cai', -3) same(order(), 'cai ada dov ben ghost')\n"
        "assert(swap_party(1, 4)) same(swap_party(1, 6), false) same(party_member(1), 'ben')\n"
        "assert(leave_party('dov')) same(leave_party('dov'), false) same(order(), 'ben ada cai ghost')\n"
        "same(character(cast('dov')).commandable, false) same(party_member(5), nil)");
}

static void test_following(void)
{
    static const char in_line[] = "local ahead\n"
                                  "for _, id in ipairs(party_characters()) do local x = character(id).x\n"
                                  " assert(not ahead or (x < ahead and x > ahead - 5), x) ahead = x end\n"
                                  "assert(ahead > 12)";

    for (int swaps = 0; swaps < 2; swaps++) {
        g_autoptr(Revising) test = company_begin(NULL);

        company_run(test, "swap_party(2, %d)", 2 + swaps);
        company_walk(test, 3, 20);
        /* It is the same when all of them are sent. */
        company_run(test, "move(%s, 44, 20)", swaps ? "party_characters()" : "cast('ada')");
        company_play(test, 300);
        company_run(test, "%s", in_line);
        company_play(test, 900);
        g_assert_true(ex_world_is_at_rest(test->world));
    }
}

static void test_falling(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "give_item('balm') give_item('salts') kill(cast('ben')) assert(has_fallen('ben'))");
    company_play(test, 2);
    company_run(test, "same(attribute('ben', 'life'), 0) same(consume('ada', 'balm', 'ben'), false)\n"
                      "same(use_skill('ben', 'quake'), false)\n"
                      "assert(consume('ada', 'salts', 'ben')) same(character(cast('ben')).health, 7)\n"
                      "join_party('ghost') kill(party_characters())");
    company_play(test, 2);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_RUNNING);
    company_run(test, "change_attribute('ghost', 'life', -99)");
    company_play(test, 2);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_LOST);
}

static void test_last_one_leaves(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "kill({cast('ben'), cast('cai')}) leave_party('ada') join_party('ghost')");
    company_play(test, 3);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_RUNNING);
    company_run(test, "leave_party('ghost')");
    company_play(test, 3);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_LOST);
}

/* The core holds on to its characters while they use items. */
static void test_reviving_from_the_store(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_revise(test,
                   "set('types/own/items/salts', {targets = {{path = 'life', value = 7, scope = 'party_all', "
                   "revives = true}}})");
    company_run(test, "kill(cast('ben'))");
    company_play(test, 2);
    company_run(test, "give_item('salts', 2) same(use_item(party_characters(), 'salts'), 2)\n"
                      "same(has_fallen('ben'), false) same(#party_characters(), 2)");
    company_play(test, 1);
    company_run(test, "same(character(cast('ben')).health, 14)");
}

/* It is counted afresh for each script. */
static guint measure_effort(const Revising *test, const char *script)
{
    company_run(test, "%s", script);
    return test->world->place->effort;
}

static void test_effort(void)
{
    g_autoptr(Revising) test = company_begin(NULL);
    const guint alone = measure_effort(test, "assert(not use_skill('ben', 'storm'))");

    g_assert_cmpuint(alone, >, 0);
    company_run(test, "for x = 2, 9 do for y = 7, 9 do spawn{type = 'bandit', x = x, y = y} end end");
    g_assert_cmpuint(measure_effort(test, "assert(use_skill('ben', 'storm'))"), >, 5 * alone);
    g_assert_cmpuint(measure_effort(test, "sheet('ada')"), >,
                     measure_effort(test, "attribute('ada', 'wit')"));
}

static void test_without_bodies(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(test, "set(M, {characters = {}})");
    revising_begin(test);
    company_play(test, 2);
    g_assert_cmpuint(test->world->place->characters->len, ==, 0);
    company_run(test, "give_item('mail') equip('ada', 'mail') same(attribute('ada', 'life'), 80)\n"
                      "add_foe('ghost') learn_skill('ghost', 'storm') use_skill('ghost', 'storm')\n"
                      "same(attribute('ada', 'life'), 70) same(attribute('ben', 'life'), 20)\n"
                      "use_skill('ben', 'storm') use_skill('ben', 'spark') assert(has_fallen('ghost'))");
}

static void test_carrying_over(void)
{
    g_autoptr(Revising) test = company_begin(NULL);
    g_autoptr(GError) error = NULL;

    company_run(
        test,
        "give_item('mail') equip('ada', 'mail') hurt(cast('ada'), 33) swap_party(1, 2) join_party('dov')\n"
        "adjust_skills('ben', 20) kill(cast('cai'))");

    g_autoptr(ExSession) next = ex_session_start_after(test->playing, test->world, "second", &error);
    g_assert_no_error(error);
    ex_world_tick(next->world);
    company_run(&(Revising){.session = next},
                "same(table.concat(party(), ' '), 'ben ada cai dov') same(#party_characters(), 4) "
                "same(cast('ben'), 4)\n"
                "same(character(cast('ada')).health, 47) same(equipped('ada', 'body'), 'mail') "
                "same(count_item('mail'), 0)\n"
                "same(skill_power('ben', 'spark'), 120) same(attribute('cai', 'life'), 100)");
}

static void test_edits(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "give_item('mail') give_item('blade') equip('ada', 'mail') equip('ada', 'blade') "
                      "hurt(cast('ada'), 5)\n"
                      "change_attribute('ada', 'wit', 2) vars.bandit = spawn{type='bandit', x=40, y=28}");
    company_revise(test,
                   "set('types/own/cast/ada', {sheet = {attributes = {{attribute = 'life', base = 100}, "
                   "{attribute = 'wit', base = 1}}}})");
    company_run(test, "same(character(cast('ada')).health, 115) same(attribute('ada', 'wit'), 3)");
    company_revise(
        test,
        "set('types/own/characters/bandit', {sheet = {attributes = {{attribute = 'life', base = 80}}}})");
    company_run(test, "same(character(vars.bandit).health, 80)");
    company_revise(test,
                   "rename('types/own/attributes/wit', 'sense') rename('types/own/cast/ben', 'benjamin')");
    company_run(test, "same(attribute('ada', 'sense'), 3) same(attribute('benjamin', 'sense'), 7) "
                      "same(party_member(2), 'benjamin')");
    company_revise(test, "set('types/own/items/blade', {slot = 'neck'}) delete('types/own/items/mail')");
    company_run(test, "same(count_item('blade'), 1) same(character(cast('ada')).health, 95)");
    company_revise(test, "set('campaign', {party = {'ada', 'dov', 'benjamin'}})");
    company_run(test, "same(table.concat(party(), ' '), 'ada dov benjamin') assert(is_alive(cast('dov')))");
}

static void test_switching_off(void)
{
    g_autoptr(Revising) test = company_begin(NULL);

    company_run(test, "give_item('mail') equip('ada', 'mail') hurt(cast('ada'), 5)");
    company_play(test, 1);
    company_revise(test, "set('campaign', {plugins = {}})");
    company_refuse(test, "party()", "has not switched on");
    g_assert_cmpuint(test->world->place->prowess->len, ==, 0);
    company_run(test, "move(1, 12, 5)");
    company_play(test, 200);
    g_assert_cmpstr(test->world->here, ==, "start");
    company_revise(test, "set('campaign', {plugins = {'roleplay'}})");
    company_run(test, "same(equipped('ada', 'body'), 'mail') same(character(1).health, 75)");
}

static void test_damaged_save(void)
{
    g_autoptr(Revising) test = company_begin(NULL);
    g_autoptr(ExWorld) twice = ex_record_copy(&ex_world_record, test->world);
    g_autoptr(ExWorld) strange = ex_record_copy(&ex_world_record, test->world);
    GPtrArray *ledgers = ex_roleplay_get_company(twice)->ledgers;
    g_autoptr(GError) error = NULL;

    g_ptr_array_add(ledgers, ex_record_copy(&ex_roleplay_ledger_record, ledgers->pdata[0]));
    g_assert_false(ex_world_restore(twice, test->world->campaign, &error));
    g_assert_cmpstr(error->message, ==, "the character sheets are damaged");
    g_ptr_array_add(ex_roleplay_get_company(strange)->party, g_strdup("nobody"));
    g_assert_true(ex_world_restore(strange, test->world->campaign, NULL));
    g_assert_cmpuint(ex_roleplay_get_company(strange)->party->len, ==, 3);
}

static void test_problems(void)
{
    static const char *const cases[][2] = {
        {"set('types/own/items/blade', {targets = {{path = 'body.arms.mihgt'}}})",
         "the path “body.arms.mihgt” names no attribute; did you mean “body.arms.might”?"},
        {"set('types/own/skills/spark', {targets = {{path = 'gear.wepons', tree = 'items'}}})",
         "did you mean “gear.weapons”?"},
        {"set('types/own/items/charm', {branch = 'Odd Things.'})", "“Odd Things.” is not a path"},
        {"set('types/own/attributes/wit', {tie = 'health'})", "only “life” counts"},
        {"set('types/own/skills/storm', {passive = true})", "is passive"},
        {"set('types/own/skills/spark', {cost = 2})", "no attribute to pay it with"},
        {"set('types/own/cast/cai', {sheet = {equipment = {'balm'}}})", "“balm” has no equipment slot"},
        {"set('types/own/cast/cai', {sheet = {equipment = {'blade', 'wand'}}})", "“wand” is left out"},
        {"set(M, {triggers = [{id = 't', when = [{event = 'started'}], 'do': [{'do': 'adjust_skills', with = "
         "[{name = 'percent', value = 5}, {name = 'path', value = 'magik'}]}]}]})",
         "names no skill; did you mean “magic”?"},
    };
    g_autoptr(Revising) test = company_new(NULL);
    g_autofree char *none = company_check(test);

    g_assert_cmpstr(none, ==, "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        revising_edit(test, cases[i][0]);

        g_autofree char *problems = company_check(test);
        if (!strstr(problems, cases[i][1]))
            g_assert_cmpstr(problems, ==, cases[i][1]);
    }
}

static void test_renaming(void)
{
    g_autoptr(Revising) test = company_new(NULL);

    revising_edit(
        test, "rename('types/own/attributes/might', 'strength') rename('types/own/skills/storm', 'gale')\n"
              "rename('types/own/attributes/life', 'blood') rename('types/own/items/balm', 'salve')");

    g_autofree char *problems = company_check(test);
    const ExItem *blade =
        ex_campaign_find(ex_document_get_campaign(test->document), &ex_item_record, "blade", NULL);
    g_assert_cmpstr(problems, ==, "");
    g_assert_cmpstr(((const ExRoleplayTarget *)ex_roleplay_item_get(blade)->targets->pdata[0])->path, ==,
                    "body.arms.strength");
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheets/attributes-have-a-base-and-a-current-value", test_base_and_current);
    g_test_add_func("/sheets/a-path-names-a-leaf-or-a-branch", test_paths);
    g_test_add_func("/sheets/equipment-and-passive-skills-are-modifiers", test_equipping);
    g_test_add_func("/sheets/unequipping-undoes-equipping", test_equipping_is_undone);
    g_test_add_func("/sheets/an-item-is-used-up-only-if-it-helps", test_consuming);
    g_test_add_func("/sheets/each-scope-reaches-its-own", test_scopes);
    g_test_add_func("/sheets/skills-are-adjusted-by-a-percentage", test_adjusting);
    g_test_add_func("/sheets/a-profile-is-rewritten", test_profiles);
    g_test_add_func("/sheets/equipment-counts-in-a-fight", test_fighting);
    g_test_add_func("/sheets/heavy-armour-slows", test_speed);
    g_test_add_func("/sheets/they-work-without-bodies", test_without_bodies);
    g_test_add_func("/sheets/they-carry-over-with-the-party", test_carrying_over);
    g_test_add_func("/sheets/they-follow-edits-in-a-play-test", test_edits);
    g_test_add_func("/sheets/switching-off-keeps-them", test_switching_off);
    g_test_add_func("/sheets/a-damaged-save-is-refused-or-mended", test_damaged_save);
    g_test_add_func("/sheets/mistakes-are-listed", test_problems);
    g_test_add_func("/sheets/paths-follow-a-renaming", test_renaming);
    g_test_add_func("/party/it-keeps-an-order", test_order);
    g_test_add_func("/party/it-follows-in-that-order", test_following);
    g_test_add_func("/party/the-fallen-are-revived-or-all-is-lost", test_falling);
    g_test_add_func("/party/all-is-lost-when-only-the-fallen-are-left", test_last_one_leaves);
    g_test_add_func("/party/the-revived-appear-after-an-item-has-gone-round", test_reviving_from_the_store);
    g_test_add_func("/sheets/scripts-pay-for-all-that-they-reach", test_effort);
    return g_test_run();
}
