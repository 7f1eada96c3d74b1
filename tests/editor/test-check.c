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
    {"character-off-the-map", MISSION, "\"x\": 5", "\"x\": 9",
     MISSION ":9: error: (9, 0) is off the map, which is 8 × 6 tiles\n"},
    {"crowd-without-room", MISSION, "\"x\": 1, \"y\": 4, \"width\": 4", "\"x\": 6, \"y\": 1, \"width\": 2",
     MISSION ":10: error: a crowd of 3 does not fit on the 2 free tiles of its area\n"},
    {"hazard-off-the-map", MISSION, "\"seed\": 7",
     "\"hazards\": [{\"type\": \"insects\", \"area\": [6, 0, 3, 1]}]",
     MISSION ":5: error: (8, 0) is off the map, which is 8 × 6 tiles\n"},
    {"unknown-hazard-is-listed-once", MISSION, "\"seed\": 7",
     "\"hazards\": [{\"type\": \"insect\", \"area\": [0, 0, 3, 1]}]",
     MISSION ":5: error: type: there is no hazard type “insect”; did you mean “insects”?\n"},
    {"animation-off-the-map", MISSION, "\"seed\": 7",
     "\"animations\": [{\"sprite\": \"smoke\", \"at\": [20, 0]}]",
     MISSION ":5: warning: an animation is left out: (20, 0) is off the map, which is 8 × 6 tiles\n"},
    {"item-in-something-solid", MISSION, "\"seed\": 7",
     "\"items\": [{\"id\": 1, \"item\": \"gold\", \"x\": 7, \"y\": 5}]",
     MISSION ":5: warning: pile 1 lies in a wall or something else solid, on (7, 5)\n"},
    {"item-off-the-map", MISSION, "\"seed\": 7",
     "\"items\": [{\"id\": 1, \"item\": \"gold\", \"x\": 9, \"y\": 0}]",
     MISSION ":5: error: (9, 0) is off the map, which is 8 × 6 tiles\n"},
    {"rider-is-not-out-of-place", MISSION, "\"name\": \"Moses\"", "\"carried_by\": 2", ""},
    {"rider-of-nobody", MISSION, "\"name\": \"Moses\"", "\"carried_by\": 9",
     MISSION ":7: error: there is no character with the id 9\n"},
    {"action-number-is-taken", TYPES, "\"format\": 1,",
     "\"format\": 1, \"actions\": [{\"id\": \"bow\", \"number\": 105}],",
     TYPES ":2: warning: the number 105 is taken by “pray”, which scripts get instead\n"},
    {"missing-portrait", TYPES, "\"swims\": true", "\"portrait\": \"face.png\"",
     TYPES ":10: error: face.png: there is no such file\n"},
    {"missing-script", MISSION, "\"seed\": 7", "\"script\": \"go.lua\"",
     MISSION ":1: error: go.lua: there is no such file\n"},
    {"missing-picture", TYPES, "reeds.png", "reed.png",
     TYPES ":13: error: art/features/reed.png: there is no such file\n"},
    {"missing-sound", TYPES, "\"format\": 1,",
     "\"format\": 1, \"sounds\": [{\"id\": \"a\", \"file\": \"a.ogg\", \"variants\": [{\"file\": "
     "\"campaign.json\"}]}],"
     "\"music\": [{\"id\": \"b\", \"file\": \"b.ogg\"}],",
     TYPES ":2: error: a.ogg: there is no such file\n" TYPES
           ":2: error: campaign.json: this is damaged, or is not a WAV, FLAC, Vorbis, Opus, MP3 or MIDI "
           "file\n" TYPES ":2: error: b.ogg: there is no such file\n"},
    {"sound-off-the-map", MISSION, "\"seed\": 7", "\"sounds\": [{\"sound\": \"fire\", \"x\": 9, \"y\": 0}]",
     MISSION ":5: error: the sound “fire”: (9, 0) is off the map, which is 8 × 6 tiles\n"},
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

static void test_commands(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, "commands/broken.lua", "\ncommand{label = 'Ring' run = print}");
    ex_test_write(folder, "commands/sound.lua", "command{label = 'Ring', run = function() set_tile() end}");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==, "commands/broken.lua:2: error: '}' expected near 'run'\n");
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

/* Regions 1, 2 and 3 side by side. (0, 2) is deep water, (0, 4) is a wall, and (7, 1) and (7, 2) are a crag.
 */
#define MAP_FORMAT \
    "{\"format\": 1, \"width\": 9, \"height\": 6, \"grounds\": [\"sand\", \"wall\"], \"regions\": [\n%s],\n" \
    "\"rows\": [{\"y\": -1}, {\"y\": 0, " BANDS "}, {\"y\": 1, \"elevation\": \"00*8 400000\", " BANDS \
    "},\n" \
    "{\"y\": 2, \"elevation\": \"00f000*6 400000\", " BANDS \
    "}, {\"y\": 3}, {\"y\": 4, \"ground\": \"000100*9\"}, {\"y\": 5}, {\"y\": 6}]}"
#define BANDS "\"region\": \"01*4 02*3 03*4\""
#define OVERRIDE(from, to, via) "{\"id\": " #from ", \"overrides\": [{\"to\": " #to ", \"via\": [" via "]}]}"
#define FLAW(line, from, to, via, flaw) \
    "maps/start.json:" #line ": warning: the override from “Region " #from "” to “Region " #to "” by (" via \
    "): " flaw "\n"

typedef struct {
    const char *name;
    const char *regions;
    const char *list;
} RegionCase;

static const RegionCase region_cases[] = {
    {"sound-overrides", OVERRIDE(1, 3, "4, 0") ",\n" OVERRIDE(2, 3, "3, 1"), ""},
    {"listed-without-tiles", "{\"id\": 1},\n{\"id\": 9, \"name\": \"Sin\"}",
     "maps/start.json:3: warning: “Sin” is listed as a region, but has no tiles\n"},
    {"override-off-the-map", OVERRIDE(1, 3, "9, 0"),
     "maps/start.json:2: error: the override from “Region 1” to “Region 3” by (9, 0): that tile is off the "
     "map\n"},
    {"override-in-deep-water-is-for-the-scout", OVERRIDE(1, 3, "0, 2"), ""},
    {"override-on-solid-ground", OVERRIDE(1, 3, "0, 4"),
     FLAW(2, 1, 3, "0, 4", "nobody can stand on that tile")},
    {"override-up-a-cliff", OVERRIDE(1, 2, "7, 1"), FLAW(2, 1, 2, "7, 1", "nobody can get to that tile")},
    {"override-in-a-closed-region", OVERRIDE(1, 2, "6, 0") ",\n{\"id\": 3, \"access\": \"closed\"}",
     FLAW(2, 1, 2, "6, 0", "nobody can get to that tile")},
    {"override-to-a-closed-region", OVERRIDE(1, 3, "4, 0") ",\n{\"id\": 3, \"access\": \"closed\"}",
     FLAW(2, 1, 3, "4, 0", "nobody makes that trip, because one of the two regions is closed")},
    {"override-to-nowhere", OVERRIDE(1, 9, "4, 0"), FLAW(2, 1, 9, "4, 0", "its destination has no tiles")},
    {"override-to-itself", OVERRIDE(1, 1, "4, 0"),
     FLAW(2, 1, 1, "4, 0", "it is for trips within one region, and so does nothing")},
    {"overrides-in-a-circle", OVERRIDE(1, 3, "4, 0") ",\n" OVERRIDE(2, 3, "1, 0"),
     FLAW(2, 1, 3, "4, 0", "other overrides lead back here, in a circle")
         FLAW(3, 2, 3, "1, 0", "other overrides lead back here, in a circle")},
    {"override-that-turns-back", OVERRIDE(2, 3, "1, 0"),
     FLAW(2, 2, 3, "1, 0", "the trip turns back through “Region 2”; “Region 1” needs an override too")},
    {"override-that-the-next-carries-on",
     OVERRIDE(2, 3, "1, 0") ",\n" OVERRIDE(1, 3, "2, 5") ",\n" OVERRIDE(0, 3, "8, 4"), ""},
    {"characters-in-a-closed-region", "{\"id\": 2, \"name\": \"The Fold\", \"access\": \"closed\"}",
     MISSION ":8: note: character 2 starts in “The Fold”, which is closed, so nobody there can leave\n"},
};

static void test_region_case(gconstpointer data)
{
    const RegionCase *expected = data;
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *map = g_strdup_printf(MAP_FORMAT, expected->regions);

    ex_test_write(folder, "maps/start.json", map);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==, expected->list);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/check/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(region_cases); i++) {
        g_autofree char *path = g_strconcat("/check/regions/", region_cases[i].name, NULL);

        g_test_add_data_func(path, &region_cases[i], test_region_case);
    }
    g_test_add_func("/check/two-on-one-tile", test_displaced);
    g_test_add_func("/check/broken-file-of-commands", test_commands);
    g_test_add_func("/check/the-example-has-none", test_example);
    return g_test_run();
}
