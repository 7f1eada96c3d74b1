/* The problems of objectives, phases and winning. */
#include "check/check.h"
#include "content/playthrough.h"
#include "runtime/blocks.h"
#include "support/support.h"

/* A river that nobody can ford, with a walker, a quail and a flock to the west and a second walker to the
 * east. */
#define SKETCH \
    "............~~............\n............~~............\n............~~............\n" \
    "............~~............\n............~~............\n............~~............\n" \
    "............~~............\n............~~............"
#define STAGE \
    "'marks': [{'id': 'near', 'x': 6, 'y': 2, 'width': 2, 'height': 2}, " \
    "{'id': 'far', 'x': 18, 'y': 2, 'width': 4, 'height': 4}, {'id': 'ford', 'x': 12, 'y': 3, 'width': " \
    "2}], " \
    "'characters': [{'id': 1, 'type': 'elder', 'x': 2, 'y': 2}, {'id': 2, 'type': 'quail', 'x': 3, 'y': " \
    "2}, " \
    "{'id': 3, 'type': 'sheep', 'x': 1, 'y': 4, 'width': 4, 'height': 3, 'count': 5}, " \
    "{'id': 4, 'type': 'elder', 'x': 16, 'y': 2}], " \
    "'items': [{'id': 1, 'item': 'gold', 'x': 4, 'y': 1, 'count': 3}], 'store': [{'item': 'gold', 'count': " \
    "2}], "

#define GOAL(kind, operands, more) \
    "'objectives': [{'id': 'a', 'text': 'A', 'aim': {'kind': '" kind "', 'with': [" operands "]}" more "}]"
#define REACH(who, mark) GOAL("reach", who AND NAME("area", "mark", mark), "")
#define GOLD(count) GOAL("gather", NAME("item", "item", "gold") AND GIVE("count", "value", count), "")
#define ONE(id) GIVE("who", "character", id)
#define ELDERS NAME("who", "type", "elder")
#define THEN(more, step) ", 'triggers': [" TRIGGER("t", more WHEN("started", "") DO(step)) "]"
#define DAYS ", 'phases': [{'id': 'one'}, {'id': 'two'}]"
#define SCRIPT "'script': 'scripts/start.lua'"

#define NO_WAY "the objective “A”: there is no way to its place for those who must reach it\n"
#define NO_WIN \
    "this mission cannot be won: it needs a required objective that can be done, or a step that wins\n"
#define NO_COMPLETION "the objective “A”: it has no conditions, and no step or script completes it\n"

typedef struct {
    const char *name;
    const char *members; /* of the mission, with ' for " */
    const char *causes;
    const char *script;
} Case;

static const Case cases[] = {
    {"reach/with-a-way", REACH(ONE(1), "near"), ""},
    {"reach/across-a-river", REACH(ONE(1), "far"), NO_WAY},
    {"reach/by-air", REACH(ONE(2), "far"), ""},
    {"reach/all-when-one-is-cut-off", REACH(ELDERS, "far"),
     "the objective “A”: 1 of those who must reach its place has no way there, at (2, 2)\n"},
    {"reach/a-count-that-the-others-make-up", REACH(ELDERS AND GIVE("count", "value", 1), "far"), ""},
    {"reach/over-a-patch",
     REACH(ONE(1),
           "far") ", 'patches': [{'id': 'p', 'tiles': [{'x': 12, 'y': 3, 'width': 2, 'ground': 'sand', "
                  "'elevation': 0}]}]",
     ""},
    {"reach/over-ground-that-a-step-changes",
     REACH(ONE(1), "far") THEN("", STEP("change_ground", NAME("area", "mark", "ford"))), ""},
    {"reach/when-a-step-changes-ground-elsewhere",
     REACH(ONE(1), "far") THEN("", STEP("change_ground", NAME("area", "mark", "far"))), NO_WAY},
    {"reach/over-ground-that-a-script-changes", REACH(ONE(1), "far") AND SCRIPT, "",
     "change_ground({1, 1, 1, 1})"},
    {"reach/a-place-that-is-too-small", REACH(ONE(3), "near"),
     "the objective “A”: its place has room for 4, but 5 must be there together\n"},
    {"reach/a-region-that-has-no-tiles", GOAL("reach_region", ONE(1) AND GIVE("region", "region", 9), ""),
     NO_WAY},
    {"gather/what-piles-and-store-have", GOLD(5), ""},
    {"gather/more-than-there-is", GOLD(7) THEN("", STEP("give_item", NAME("item", "item", "gold"))),
     "the objective “A”: it asks for 7 of “gold”, but the mission supplies only 6\n"},
    {"gather/what-a-trigger-gives-again-and-again",
     GOLD(70) THEN(REPEATS, STEP("give_item", NAME("item", "item", "gold"))), ""},
    {"gather/what-a-script-may-give", GOLD(70) AND SCRIPT, "", "give_item('gold', 99)"},
    {"defeat/nobody", GOAL("defeat", NAME("who", "team", "egypt"), ""),
     "the objective “A”: there is nobody to defeat, and nothing brings anyone\n"},
    {"defeat/those-who-come-later", GOAL("defeat", NAME("who", "team", "egypt"), "") AND SCRIPT, "",
     "spawn{type = 'amalekite', x = 1, y = 1}"},
    {"defeat/more-than-there-are", GOAL("defeat", ONE(3) AND GIVE("count", "value", 6), ""),
     "the objective “A”: it asks for 6, but is about only 5, and nothing brings more\n"},
    {"custom/that-nothing-completes", GOAL("custom", "", ""), NO_COMPLETION},
    {"custom/that-a-step-completes",
     GOAL("custom", "", "") THEN("", STEP("complete_objective", NAME("objective", "objective", "a"))), ""},
    {"custom/that-shows-a-mark",
     GOAL("custom", NAME("area", "mark", "near"), "")
         THEN("", STEP("complete_objective", NAME("objective", "objective", "a"))),
     ""},
    {"winning/with-nothing", "'seed': 1", NO_WIN},
    {"winning/with-only-someone-to-protect", GOAL("protect", ONE(1), ""), NO_WIN},
    {"winning/with-only-an-optional-objective", GOAL("survive", "", ", 'optional': true"), NO_WIN},
    {"winning/by-a-step", "'seed': 1" THEN("", STEP("win", "")), ""},
    {"winning/by-a-step-that-is-switched-off", "'seed': 1" THEN("", "{'do': 'win', 'off': true}"), NO_WIN},
    {"winning/by-a-script", SCRIPT, "", "if true then win() end"},
    {"winning/by-a-script-that-only-talks-of-it", SCRIPT, NO_WIN, "-- win()\nlocal wind = 'win' --[[ win ]]"},
    {"phases/one-that-nothing-ends", GOAL("survive", "", ", 'phase': 'two'") DAYS,
     "nothing ends the phase “one”: it needs a required objective that can be done, or a step that ends "
     "it\n"},
    {"phases/one-that-a-step-ends",
     GOAL("survive", "", ", 'phase': 'two'") DAYS THEN("", STEP("end_phase", "")), ""},
    {"phases/a-last-one-that-nothing-wins", GOAL("survive", "", ", 'phase': 'one'") DAYS,
     "this mission cannot be won: its last phase, “two”, needs a required objective that can be done, or a "
     "step "
     "that wins\n"},
};

/* Without one, each mission would have a note of that too. */
static ExFile *make_playthrough(void)
{
    ExPlaythrough *playthrough = ex_record_new(&ex_playthrough_record);

    playthrough->chapter = g_strdup("start");
    return ex_file_new(&ex_playthrough_record, "start", playthrough);
}

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched(SKETCH);
    g_autofree char *json = g_strdelimit(g_strconcat("{" STAGE, expected->members, "}", NULL), "'", '"');
    g_autoptr(ExValue) members = ex_test_parse(json);
    g_autoptr(GString) causes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < ex_value_length(members); i++) {
        const ExValue *member = ex_value_item(members, i);

        ex_field_set(ex_record_find_field(&ex_mission_record, member->key, NULL),
                     ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data, member,
                     &error);
        g_assert_no_error(error);
    }
    g_ptr_array_add(stage->campaign->manifest->chapters, g_strdup("start"));
    g_ptr_array_add(stage->campaign->files, make_playthrough());
    if (expected->script)
        ex_test_write(stage->folder, "scripts/start.lua", expected->script);

    g_autoptr(ExProblems) problems = ex_check_campaign(stage->campaign);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(causes, "%s\n", ((const ExProblem *)g_ptr_array_index(problems, i))->cause);
    g_assert_cmpstr(causes->str, ==, expected->causes);
    g_assert_null(ex_problems_find_error(problems, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/check/objectives/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    return g_test_run();
}
