/* The problems list. */
#include "base/program.h"
#include "check/check.h"
#include "support/support.h"

#define MISSION "missions/start.json"
#define TYPES "types/own.json"

typedef struct {
    const char *name;
    const char *path, *from, *to;
    const char *list;
} Case;

static const Case cases[] = {
    {"sound-campaign-has-none", MISSION, "Moses", "Aaron", ""},
    {"unknown-type-is-listed-once", MISSION, "\"scout\"", "\"scuot\"",
     MISSION ":8: error: type: there is no character type “scuot”; did you mean “scout”?\n"},
    {"unknown-map", MISSION, "\"map\": \"start\"", "\"map\": \"stat\"",
     MISSION ":1: error: map: there is no map “stat”; did you mean “start”?\n"},
    {"broken-map-is-listed-once", "maps/start.json", "\"width\"", "width",
     "maps/start.json:3: error: expected a key in quotation marks, but found “width”\n"},
    {"unknown-ground", "maps/start.json", "grass", "grss",
     "maps/start.json:1: error: grounds: there is no ground “grss”; did you mean “grass”?\n"},
    {"character-off-the-map", MISSION, "\"x\": 5", "\"x\": 8",
     MISSION ":9: error: (8, 0) is off the map, which is 8 × 6 tiles\n"},
    {"crowd-without-room", MISSION, "\"x\": 1, \"y\": 4, \"width\": 4", "\"x\": 6, \"y\": 1, \"width\": 2",
     MISSION ":10: error: a crowd of 3 does not fit on the 2 free tiles of its area\n"},
    {"missing-script", MISSION, "\"seed\": 7", "\"script\": \"go.lua\"",
     MISSION ":1: error: go.lua: there is no such file\n"},
    {"missing-picture", TYPES, "reeds.png", "reed.png",
     TYPES ":13: error: art/features/reed.png: there is no such file\n"},
    {"chapters-and-missions-disagree", "campaign.json", "\"second\"", "\"secnd\"",
     "campaign.json:1: error: chapters: there is no mission “secnd”; did you mean “second”?\n"
     "missions/second.json:1: warning: this mission is not among the chapters in campaign.json\n"},
    {"chapter-listed-twice", "campaign.json", "\"second\"", "\"second\", \"start\"",
     "campaign.json:1: warning: the chapter “start” is listed twice\n"},
    {"missing-plugin", "campaign.json", "\"rules\"", "\"plugins\": [\"weather\"], \"rules\"",
     "campaign.json:1: warning: this program has no plugin “weather”; its data is kept, but does nothing\n"},
};

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_replace(folder, expected->path, expected->from, expected->to);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==, expected->list);
}

static void test_example(void)
{
    g_autofree char *folder = ex_program_data_path("campaigns/elim");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);

    g_assert_cmpstr(list, ==, "");
}

static void test_displaced(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, MISSION,
                  "{\"format\": 1, \"map\": \"start\", \"characters\": [\n"
                  "{\"id\": 1, \"type\": \"sheep\", \"x\": 5, \"y\": 0},\n"
                  "{\"id\": 2, \"type\": \"sheep\", \"x\": 5, \"y\": 0}]}");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==,
                    MISSION
                    ":3: warning: (5, 0) is blocked, flooded or taken, so character 2 stands on (4, 0)\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/check/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/check/two-on-one-tile", test_displaced);
    g_test_add_func("/check/the-example-has-none", test_example);
    return g_test_run();
}
