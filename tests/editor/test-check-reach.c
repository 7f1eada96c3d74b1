/* The problems of getting about and of waiting, where problems are, and checking again after an edit. */
#include "check/check.h"
#include "document/edits.h"
#include "document/snapshots.h"
#include "support/support.h"

#define MISSION "missions/start.json"

/* A channel runs down x = 10 and 11, and (2, 2) and (3, 2) are a crag. */
static char *make_campaign(const char *members)
{
    char *folder = ex_test_make_campaign();
    g_autoptr(GString) map =
        g_string_new("{\"format\": 1, \"width\": 22, \"height\": 12, \"grounds\": [\"sand\"], \"rows\": [");
    g_autofree char *mission = g_strdup_printf("{\"format\": 1, \"map\": \"start\", %s}", members);

    for (int y = -1; y <= 12; y++)
        g_string_append_printf(map, "{\"y\": %d, \"elevation\": \"%s f0f0 00*11\"},", y,
                               y == 2 ? "00*3 4040 00*6" : "00*11");
    g_string_append(map, "]}");
    g_strdelimit(mission, "'", '"');
    ex_test_write(folder, "maps/start.json", map->str);
    ex_test_write(folder, MISSION, mission);
    return folder;
}

#define PEOPLE(...) "'characters': [" __VA_ARGS__ "]"
#define MAN(id, x, y, more) "{'id': " #id ", 'type': 'israelite', 'x': " #x ", 'y': " #y more "},"
#define ON(routine) ", 'routine': '" routine "'"
#define GOLD ", 'items': [{'id': 1, 'item': 'gold', 'x': 15, 'y': 5}]"
#define FORD ", 'patches': [{'id': 'ford', 'tiles': [{'x': 10, 'y': 5, 'width': 2, 'elevation': 0}]}]"
#define ACROSS ", 'routines': [{'id': 'a', 'points': [{'x': 6, 'y': 6}, {'x': 15, 'y': 5}]}]"
#define WAITS(id, who, point) \
    "{'id': '" id "', 'points': [{'duration_ms': 9, 'sync_character': " #who ", 'sync_point': " #point \
    "}, {}]},"
#define RING "would wait for each other for ever, so the game has one go on: "

typedef struct {
    const char *name;
    const char *members;
    const char *list; /* the severity, the address, the first tile and the cause of each */
} Case;

static const Case cases[] = {
    {"deep-water", PEOPLE(MAN(1, 10, 5, )),
     "warning characters/1 10,5 character 1 is placed in deep water and cannot swim, so it stands on (9, "
     "5)\n"},
    {"ledge", PEOPLE(MAN(1, 2, 2, )),
     "warning characters/1 2,2 character 1 is on a ledge or an islet with no way off, at (2, 2)\n"},
    {"a-lookout-may-be-meant", PEOPLE(MAN(1, 2, 2, ", 'commandable': 'no'")),
     "note characters/1 2,2 character 1 is on a ledge or an islet with no way off, at (2, 2)\n"},
    {"only-on-one-difficulty", PEOPLE(MAN(1, 2, 2, ", 'only_on': ['hard']")),
     "warning characters/1 2,2 character 1 is on a ledge or an islet with no way off, at (2, 2)\n"},
    {"part-of-a-crowd", PEOPLE(MAN(1, 1, 1, ", 'width': 4, 'height': 3, 'count': 12")),
     "warning characters/1 2,2 2 of crowd 1 are on a ledge or an islet with no way off, as at (2, 2)\n"},
    {"item-across-the-water", PEOPLE(MAN(1, 5, 5, )) GOLD,
     "warning items/1 15,5 nobody can get to pile 1, on (15, 5)\n"},
    {"item-for-a-swimmer", PEOPLE("{'id': 1, 'type': 'scout', 'x': 5, 'y': 5}") GOLD, ""},
    {"point-across-the-water", PEOPLE(MAN(1, 5, 5, ON("a")) MAN(2, 5, 6, ON("a"))) ACROSS,
     "warning routines/a/points/1 15,5 routine “a”, point 2: character 1 cannot get to (15, 5)\n"},
    {"a-patch-may-open-the-way", PEOPLE(MAN(1, 5, 5, ON("a"))) ACROSS GOLD FORD, ""},
    {"meeting",
     PEOPLE(MAN(1, 5, 5, ON("a")) MAN(2, 5, 6, ON("b"))) ", 'routines': [" WAITS("a", 2, 2)
         WAITS("b", 1, 1) "]",
     ""},
    {"ring-of-two",
     PEOPLE(MAN(1, 5, 5, ON("a")) MAN(2, 5, 6, ON("b"))) ", 'routines': [" WAITS("a", 2, 2)
         WAITS("b", 1, 2) "]",
     "warning routines/b/points/0 0,0 routine “b”, point 1: these " RING
     "character 1 (at point 1), character 2 (at point 1)\n"},
    {"ring-with-the-camera",
     PEOPLE(MAN(1, 5, 5, ON("a")) MAN(2, 5, 6, ON("b"))) ", 'camera': 'c', 'routines': [" WAITS("a", 2, 2)
         WAITS("b", 0, 2) WAITS("c", 1, 2) "]",
     "warning routines/c/points/0 0,0 routine “c”, point 1: these " RING
     "character 1 (at point 1), character 2 (at point 1), the camera (at point 1)\n"},
    {"mark-off-the-map", "'marks': [{'id': 'well', 'x': 20, 'y': 3, 'width': 4}]",
     "warning marks/well 20,3 (23, 3) is off the map, which is 22 × 12 tiles\n"},
};

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(ExTestFolder) folder = make_campaign(expected->members);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(problems, i);

        if (!ex_test_is_about_winning(problem))
            g_string_append_printf(list, "%s %s %d,%d %s\n", ex_severity_name(problem->severity),
                                   problem->address ? problem->address : problem->file, problem->tiles.x,
                                   problem->tiles.y, problem->cause);
    }
    g_string_replace(list, "missions/start/", "", 0);
    g_assert_cmpstr(list->str, ==, expected->list);
}

static void assert_live_list(ExDocument *document, ExCheckCache *cache, const char *expected)
{
    g_autoptr(ExCampaign) snapshot = ex_document_snapshot(document);
    g_autoptr(ExProblems) problems = ex_check_snapshot(snapshot, cache, NULL);
    g_autofree char *list = ex_test_format_problems(problems);

    g_assert_true(g_pattern_match_simple(expected, list));
}

static void test_checking_again(void)
{
    g_autoptr(ExTestFolder) folder = make_campaign("'seed': 1");
    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(folder));
    g_autoptr(ExCheckCache) cache = ex_check_cache_new();
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);
    ExInk ink = EX_NO_INK;

    assert_live_list(document, cache, "");
    placement->type = g_strdup("israelite");
    placement->x = placement->y = 2;
    g_assert_cmpint(ex_edit_place(document, "start", placement, NULL), ==, 1);
    /* It is on no line yet. */
    assert_live_list(document, cache, MISSION ": warning: character 1 is on a ledge*");
    ink.elevation = 0;
    ex_edit_ink_area(document, "start", (ExRect){2, 2, 1, 1}, &ink);
    assert_live_list(document, cache, "");
    ex_test_write(folder, "art/features/reeds.png", "not a picture");
    assert_live_list(document, cache, "types/own.json:13: error: art/features/reeds.png: *");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/check/reach/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/check/a-cache-hides-no-change", test_checking_again);
    return g_test_run();
}
