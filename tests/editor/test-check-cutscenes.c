/* The problems of cutscenes. */
#include "../runtime/scenes.h"
#include "check/check.h"
#include "support/support.h"

#define AT(line) "missions/start.json:" #line ": "
#define CHAPTER(scenes) "'plays': 'c', 'cutscenes': [\n" CUTSCENE("c", "", "\n" scenes) "]"
#define ONE(clip) CHAPTER(SCENE(1, "", "\n" clip))
#define WALL \
    STEPS(9, STEP("change_ground", \
                  "{'name': 'area', 'value': [2, 0, 2, 6]}, " NAME("feature", "feature", "boulder")))

typedef struct {
    const char *name;
    const char *members; /* from line 2, with ' for " */
    const char *list;
    const char *away; /* the members of a second mission, which is not among the chapters */
} Case;

static const Case cases[] = {
    {"sound-cutscene-has-none", ONE(WALK(2, WHO(1), 6, 1) AND LINE(3, MOSES, "Hear", 100)), ""},
    {"actor-who-cannot-arrive", ONE(WALL AND WALK(2, WHO(1), 0, 0)),
     AT(5) "warning: the actor cannot arrive, for no way leads there\n"},
    {"the-same-after-another-answer",
     CHAPTER(SCENE(1, BRANCH("", 0),
                   CLIP(2, "choice", "'text': 'So?', 'answers': [{'text': 'A'}, {'text': 'B', 'scene': 3}]"))
                 AND SCENE(3, "", WALL ",\n" WALK(4, WHO(1), 0, 0))),
     AT(5) "warning: the actor cannot arrive, for no way leads there\n"},
    {"walk-without-a-tile", ONE(CLIP(2, "walk", "'character': 1")),
     AT(5) "warning: this walk has no tile to go to\n"},
    {"action-without-an-actor", ONE(CLIP(2, "act", "'facing': 1")),
     AT(5) "warning: this clip has no actor\n"},
    {"member-whom-nobody-plays", ONE(WALK(2, MOSES, 6, 1)),
     AT(5) "warning: nobody plays “moses” on this stage\n"},
    {"unknown-character", ONE(WALK(2, WHO(7), 6, 1)), AT(5) "error: there is no character with the id 7\n"},
    {"empty-group", ONE(WALK(2, "'group': 'few', ", 6, 1)),
     AT(5) "warning: nobody is ever in the group “few”\n"},
    {"unknown-scene", CHAPTER(SCENE(1, BRANCH("", 8), "")), AT(4) "error: there is no scene with the id 8\n"},
    {"scene-that-is-never-reached", CHAPTER(SCENE(1, BRANCH("", 0), "") ",\n" SCENE(2, "", "")),
     AT(5) "warning: no branch and no answer leads to this scene, and it follows none\n"},
    {"loop-without-an-end", CHAPTER(SCENE(1, BRANCH("", 1), "")),
     AT(3) "warning: the cutscene “c” goes round for ever: no way through its scenes leads to its end\n"},
    {"missing-voice-and-picture",
     ONE(CLIP(2, "line", "'voice': 'audio/hi.ogg'") ",\n" CLIP(3, "still", "'picture': 'art/hi.png'")),
     AT(5) "error: audio/hi.ogg: there is no such file\n" AT(6) "error: art/hi.png: there is no such file\n"},
    {"stage-that-is-only-visited-is-no-chapter", ONE(VISIT(2, "away")), "", CHAPTER("")},
    {"visit-to-a-mission", ONE(VISIT(2, "away")),
     AT(5) "error: “away” is not a cutscene, so the map cannot change to it\n", "'seed': 1"},
    {"visits-in-a-circle", ONE(VISIT(2, "away")),
     "missions/away.json:5: error: the changes of map go in a circle, back to “away”\n" AT(
         5) "error: the changes of map go in a circle, back to “start”\n",
     ONE(VISIT(2, "start"))},
    {"cutscene-that-nothing-plays", "'plays': 'c', 'cutscenes': [{'id': 'c'},\n{'id': 'spare'}]",
     AT(3) "note: nothing plays the cutscene “spare”; give a trigger the step “Play the cutscene”\n"},
};

static void write_mission(const char *folder, const char *path, const char *members)
{
    g_autofree char *mission = g_strdup_printf(
        "{'format': 1, 'map': 'start', 'characters': [{'id': 1, 'type': 'sheep', 'x': 5, 'y': 0}],\n%s}",
        members);

    ex_test_write(folder, path, g_strdelimit(mission, "'", '"'));
}

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, "types/cast.json",
                  "{\"format\": 1, \"cast\": [{\"id\": \"moses\", \"name\": \"Moses\"}]}");
    write_mission(folder, "missions/start.json", expected->members);
    if (expected->away)
        write_mission(folder, "missions/away.json", expected->away);

    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==, expected->list);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/check/cutscenes/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    return g_test_run();
}
