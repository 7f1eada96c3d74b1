/* What differs between easy, medium and hard. */
#include "base/json.h"
#include "sim/arms.h"
#include "support/support.h"

#include <string.h>

static void set_mission(const ExTestStage *stage, const char *key, const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;

    ex_field_set(ex_record_find_field(&ex_mission_record, key, NULL),
                 ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data, value, &error);
    g_assert_no_error(error);
}

static ExWorld *start(const ExTestStage *stage, ExDifficulty difficulty)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    ExWorld *world = ex_world_new_on(stage->campaign, "start", NULL, difficulty, problems, NULL);
    g_autofree char *told = ex_test_format_problems(problems);

    g_assert_cmpstr(told, ==, "");
    return world;
}

static void test_placements(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(16, 16);

    set_mission(stage, "characters",
                "[{\"id\": 1, \"type\": \"sheep\", \"x\": 2, \"y\": 2, \"only_on\": [\"easy\", \"medium\"]},"
                " {\"id\": 2, \"type\": \"camel\", \"x\": 2, \"y\": 2, \"only_on\": \"Hard\"},"
                " {\"id\": 3, \"type\": \"israelite\", \"x\": 5, \"y\": 5, \"carried_by\": 2}]");
    set_mission(stage, "items",
                "[{\"id\": 1, \"item\": \"bread\", \"x\": 1, \"y\": 1, \"only_on\": [\"easy\"]}]");
    set_mission(stage, "store", "[{\"item\": \"bread\", \"only_on\": [\"easy\"]}]");
    set_mission(stage, "animations", "[{\"at\": [1, 1], \"light\": 2, \"only_on\": [\"easy\"]}]");

    g_autoptr(ExWorld) easy = start(stage, EX_DIFFICULTY_EASY);
    g_autoptr(ExWorld) hard = start(stage, EX_DIFFICULTY_HARD);
    g_assert_cmpint(ex_place_get_occupant(easy->place, (ExPoint){2, 2})->id, ==, 1);
    g_assert_cmpint(ex_place_get_occupant(hard->place, (ExPoint){2, 2})->id, ==, 2);
    g_assert_cmpint(ex_place_get_occupant(easy->place, (ExPoint){5, 5})->id, ==, 3);
    g_assert_cmpint(ex_place_find_character(hard->place, 3, NULL)->activity, ==, EX_CARRIED);
    g_assert_cmpuint(easy->place->piles->len + easy->store->len + easy->place->animations->len, ==, 3);
    g_assert_cmpuint(hard->place->piles->len + hard->store->len + hard->place->animations->len, ==, 0);
}

static void test_spelling(void)
{
    g_autoptr(ExValue) wrong = ex_test_parse("{\"item\": \"bread\", \"only_on\": [\"hrad\"]}");
    g_autoptr(ExValue) written = ex_record_write(
        &ex_stock_record, &(ExStock){.item = "bread", .count = 1, .only_on = 1 << EX_DIFFICULTY_HARD});
    g_autofree char *line = ex_json_write_line(written);
    g_autoptr(GError) error = NULL;

    g_assert_cmpstr(line, ==, "{\"item\": \"bread\", \"only_on\": [\"hard\"]}");
    g_assert_null(ex_record_parse(&ex_stock_record, wrong, &error));
    g_assert_nonnull(strstr(error->message, "easy, medium, hard"));
}

/* What one blow of ten points takes from @victim. */
static int strike(const ExTestStage *stage, ExDifficulty difficulty, int64_t attacker, int64_t victim)
{
    g_autoptr(ExWorld) world = start(stage, difficulty);
    ExCharacter *struck = ex_place_find_character(world->place, victim, NULL);
    const int before = struck->health;

    ex_arms_hit(world, &(ExWeapon){.damage = 10},
                (ExAssailant){attacker, ex_place_find_character(world->place, attacker, NULL)->team}, struck);
    return before - struck->health;
}

static void test_handicap(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(16, 16);

    set_mission(stage, "characters",
                "[{\"id\": 1, \"type\": \"israelite\", \"x\": 2, \"y\": 2},"
                " {\"id\": 2, \"type\": \"egyptian_spearman\", \"x\": 3, \"y\": 2}]");
    stage->campaign->manifest->rules.easy.damage_taken = 50;
    stage->campaign->manifest->rules.easy.damage_dealt = 200;
    g_assert_cmpint(strike(stage, EX_DIFFICULTY_EASY, 2, 1), ==, 5);
    g_assert_cmpint(strike(stage, EX_DIFFICULTY_EASY, 1, 2), ==, 20);
    g_assert_cmpint(strike(stage, EX_DIFFICULTY_HARD, 2, 1), ==, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/difficulty/a-game-leaves-out-what-is-for-other-difficulties", test_placements);
    g_test_add_func("/difficulty/they-are-written-by-name", test_spelling);
    g_test_add_func("/difficulty/its-numbers-apply-to-the-players-teams", test_handicap);
    return g_test_run();
}
