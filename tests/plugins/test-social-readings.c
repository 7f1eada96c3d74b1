/* What a player is shown of the social model: portraits, needs, the bars of groups, and colour that fades. */
#include "sim/saturation.h"
#include "social/runtime/readings.h"
#include "support/support.h"

static const char types[] =
    "{'emotions': [{'id': 'joy', 'states': [{'id': 'sad'}, {'id': 'content', 'from': 40}, {'id': 'happy', "
    "'from': 70}]},"
    "  {'id': 'anger', 'start': 0, 'unwelcome': true, 'states': [{'id': 'calm'}, {'id': 'angry', 'from': "
    "30}]},"
    "  {'id': 'guile', 'start': 0, 'hidden': true, 'states': [{'id': 'sad', 'from': 1}]}],"
    "'attitudes': [{'id': 'trust'}],"
    "'needs': [{'id': 'cheer', 'emotion': 'joy', 'at_least': 50, 'span': 50},"
    "  {'id': 'peace', 'emotion': 'anger', 'at_most': 0, 'span': 100}],"
    "'personas': [{'id': 'chief'}, {'id': 'folk', 'randomness': 100,"
    "  'emotions': [{'emotion': 'joy'}, {'emotion': 'anger'}, {'emotion': 'guile', 'start': 100}],"
    "  'attitudes': [{'attitude': 'trust', 'towards': 'chief', 'start': 64}],"
    "  'needs': [{'need': 'cheer', 'weight': 10}, {'need': 'peace', 'weight': 30}]}],"
    "'social_groups': [{'id': 'clan', 'members': [{'persona': 'folk'}]}],"
    "'cast': [{'id': 'ben', 'portrait': 'plain.png', 'moods': [{'id': 'sad', 'picture': 'sad.png'},"
    "  {'id': 'angry', 'picture': 'angry.png'}]}]}";

static void *parse(const ExRecord *record, const char *json)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;
    void *data = ex_record_parse(record, value, &error);

    g_assert_no_error(error);
    return data;
}

/* Characters 1 and 2 are of the clan, and 3 is its chief. @meter may be NULL. */
static ExTestStage *start(const char *meter)
{
    ExTestStage *stage = ex_test_stage_new(16, 16);
    const ExMission *mission = ex_campaign_find(stage->campaign, &ex_mission_record, "start", NULL);
    g_autofree char *quoted = g_strdelimit(g_strdup(types), "'", '"');

    g_ptr_array_add(stage->campaign->manifest->plugins, g_strdup(EX_SOCIAL_PLUGIN));
    ex_test_stage_add_types(stage, quoted);
    if (meter)
        g_ptr_array_add(ex_social_get_display(stage->campaign)->meters,
                        parse(&ex_social_meter_record, meter));
    for (int id = 1; id <= 3; id++) {
        g_autofree char *placement =
            g_strdup_printf("{'id': %d, 'type': 'elder', 'x': %d, 'y': 4, 'persona': '%s'}", id, 3 * id,
                            id == 3 ? "chief" : "folk");

        g_ptr_array_add(mission->characters, parse(&ex_placement_record, placement));
    }
    return stage;
}

static ExWorld *feel(ExTestStage *stage, const char *who, int joy, int anger)
{
    return ex_test_stage_run(stage, "set_emotion(%s, 'joy', %d) set_emotion(%s, 'anger', %d)", who, joy, who,
                             anger);
}

static const ExSocialMind *get_first(const ExWorld *world)
{
    return ex_social_model_find_mind(ex_social_get_model(world), 1);
}

static void test_portrait(void)
{
    static const struct {
        int joy, anger;
        const char *picture;
    } cases[] = {{50, 0, "plain.png"},  {35, 0, "sad.png"},    {10, 50, "sad.png"},
                 {35, 50, "angry.png"}, {100, 0, "plain.png"}, {100, 30, "angry.png"}};
    g_autoptr(ExTestStage) stage = start(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const ExWorld *world = feel(stage, "1", cases[i].joy, cases[i].anger);

        g_assert_cmpstr(
            ex_social_find_portrait(world, get_first(world),
                                    ex_campaign_find(world->campaign, &ex_cast_member_record, "ben", NULL)),
            ==, cases[i].picture);
    }
}

static void test_main_need(void)
{
    g_autoptr(ExTestStage) stage = start(NULL);
    ExWorld *world = feel(stage, "1", 50, 0);

    g_assert_null(ex_social_find_main_need(ex_social_get_model(world), get_first(world)));
    feel(stage, "1", 0, 30);
    for (int tick = 0; tick < 20 * EX_TICKS_A_SECOND; tick++) {
        g_assert_cmpstr(ex_social_find_main_need(ex_social_get_model(world), get_first(world))->id, ==,
                        "cheer");
        ex_world_tick(world);
    }
    feel(stage, "1", 0, 40);
    g_assert_cmpstr(ex_social_find_main_need(ex_social_get_model(world), get_first(world))->id, ==, "peace");
}

static void test_meters(void)
{
    static const struct {
        const char *meter;
        int value; /* or -1 if it is not on show */
    } cases[] = {
        {"{'social_group': 'clan', 'emotion': 'joy'}", 25},
        {"{'social_group': 'clan', 'attitude': 'trust', 'towards': 'chief'}", 64},
        {"{'social_group': 'clan', 'need': 'cheer'}", 50},
        {"{'social_group': 'clan'}", 80},
        {"{'social_group': 'clan', 'emotion': 'awe'}", -1},
        {"{'social_group': 'clan', 'need': 'sleep'}", -1},
        {"{'social_group': 'clan', 'attitude': 'trust', 'towards': 'king'}", -1},
        {"{'social_group': 'guild'}", -1},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExTestStage) stage = start(cases[i].meter);
        const ExWorld *world = feel(stage, "1", 0, 20);
        const ExSocialMeter *meter = g_ptr_array_index(ex_social_get_display(world->campaign)->meters, 0);
        ExSocialReading reading;

        g_assert_cmpint(ex_social_meter_read(meter, world, &reading) ? reading.value : -1, ==,
                        cases[i].value);
    }
}

static int settle_saturation(ExWorld *world)
{
    for (int tick = 0; tick < 2 * EX_TICKS_A_SECOND; tick++)
        ex_world_tick(world);
    return ex_saturation_get_goal(world);
}

static void test_fading(void)
{
    g_autoptr(ExTestStage) stage =
        start("{'social_group': 'clan', 'emotion': 'joy', 'fades_below': 50, 'least_saturation': 20}");

    g_assert_cmpint(settle_saturation(feel(stage, "{1, 2}", 50, 0)), ==, 100);
    g_assert_cmpint(settle_saturation(feel(stage, "{1, 2}", 25, 0)), ==, 60);
    g_assert_cmpint(settle_saturation(feel(stage, "{1, 2}", 0, 0)), ==, 20);
    g_assert_cmpint(settle_saturation(feel(stage, "{1, 2}", 90, 0)), ==, 100);
    g_assert_cmpint(settle_saturation(ex_test_stage_run(stage, "set_persona({1, 2}) set_saturation(7)")), ==,
                    7);
}

static void test_fading_with_anger(void)
{
    g_autoptr(ExTestStage) stage = start("{'social_group': 'clan', 'emotion': 'anger', 'fades_below': 50}");

    g_assert_cmpint(settle_saturation(feel(stage, "{1, 2}", 50, 10)), ==, 100);
    g_assert_cmpint(settle_saturation(feel(stage, "{1, 2}", 50, 75)), ==, 60);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/social/readings/portrait-is-of-the-strongest-feeling-that-has-one", test_portrait);
    g_test_add_func("/social/readings/main-need-does-not-flicker-with-luck", test_main_need);
    g_test_add_func("/social/readings/bars-measure-a-group-or-are-not-shown", test_meters);
    g_test_add_func("/social/readings/colour-fades-with-a-bar-and-comes-back", test_fading);
    g_test_add_func("/social/readings/colour-fades-as-an-unwelcome-emotion-rises", test_fading_with_anger);
    return g_test_run();
}
