/* The problems of triggers. */
#include "check/check.h"
#include "support/support.h"

#define MISSION "missions/start.json"
#define AT(line) MISSION ":" #line ": "
#define STARTED "'when': [{'event': 'started'}],\n"
#define SEND(order, x, y) \
    "'do': [{'do': '" order "', 'with': [{'name': 'who', 'character': 1}, {'name': 'tile', 'x': " #x \
    ", 'y': " #y "}]}]"
#define COMPARE_WORD(is) \
    "'if': [{'ask': 'compare', 'with': [{'name': 'left', 'variable': 'word'}, {'name': 'is', 'value': '" is \
    "'}, {'name': 'right', 'value': 1}]}]"

typedef struct {
    const char *name;
    const char *trigger; /* from line 5, with ' for " */
    const char *list;
} Case;

static const Case cases[] = {
    {"sound-trigger-has-none",
     "'when': [{'event': 'entered', 'with': [{'name': 'text', 'mark': 'well'}]}],\n"
     "'if': [{'ask': 'is_alive', 'with': [{'name': 'id', 'character': 1}]}],\n"
     "'do': [{'do': 'move', 'with': [{'name': 'who', 'group': 'flock'}, {'name': 'tile', 'the': 'tile'}]}]",
     ""},
    {"unknown-event", "'when': [{'event': 'deid'}]",
     AT(5) "error: there is no event “deid”; did you mean “died”?\n"},
    {"unknown-step", STARTED "'do': [{'do': 'kil'}]",
     AT(6) "error: there is no step “kil”; did you mean “kill”?\n"},
    {"step-as-a-condition", STARTED "'if': [{'ask': 'wander'}]",
     AT(6) "error: there is no condition “wander”\n"},
    {"choice-of-no-conditions", STARTED "'if': [{'ask': 'any'}]",
     AT(6) "warning: “any” has no conditions yet\n"},
    {"unknown-parameter", STARTED "'do': [{'do': 'kill', 'with': [\n{'name': 'whoo', 'character': 1}]}]",
     AT(7) "error: “kill” has no parameter “whoo”; did you mean “who”?\n"},
    {"blank-left-empty", STARTED "'do': [{'do': 'kill'}]", AT(6) "error: kill: “who” is not filled in\n"},
    {"step-that-is-switched-off-may-be-unfinished", STARTED "'do': [{'do': 'kill', 'off': true}]", ""},
    {"unknown-mark", STARTED "'do': [{'do': 'kill', 'with': [{'name': 'who', 'mark': 'wel'}]}]",
     AT(6) "error: mark: there is no mark “wel”; did you mean “well”?\n"},
    {"unknown-character", STARTED "'do': [{'do': 'kill', 'with': [{'name': 'who', 'character': 9}]}]",
     AT(6) "error: kill: who: there is no character with the id 9\n"},
    {"unknown-group", STARTED "'do': [{'do': 'kill', 'with': [{'name': 'who', 'group': 'flok'}]}]",
     AT(6) "warning: kill: who: nobody is ever in the group “flok”; did you mean “flock”?\n"},
    {"group-that-a-step-fills",
     STARTED "'do': [{'do': 'set_group', 'with': [{'name': 'who', 'character': 1}, {'name': 'group', "
             "'group': 'few'}]},"
             "{'do': 'kill', 'with': [{'name': 'who', 'group': 'few'}]}]",
     ""},
    {"unknown-name-as-a-plain-value",
     STARTED "'do': [{'do': 'give_item', 'with': [{'name': 'item', 'value': 'golf'}]}]",
     AT(6) "error: give_item: item: there is no item “golf”; did you mean “gold”?\n"},
    {"unknown-variable",
     STARTED "'if': [{'ask': 'is_true', 'with': [{'name': 'value', 'variable': 'scor'}]}]",
     AT(6) "error: variable: there is no variable “scor”; did you mean “score”?\n"},
    {"value-of-the-wrong-kind",
     STARTED "'do': [{'do': 'set_variable', 'with': [{'name': 'variable', 'variable': 'score'}, "
             "{'name': 'value', 'value': 'many'}]}]",
     AT(6) "error: the variable “score” is of the kind “integer”, and cannot hold “many”\n"},
    {"result-of-the-wrong-kind",
     STARTED "'do': [{'do': 'set_variable', 'with': [{'name': 'variable', 'variable': 'score'}, "
             "{'name': 'value', 'ask': 'phase'}]}]",
     AT(6) "error: the variable “score” is of the kind “integer”, and cannot hold a text\n"},
    {"answer-that-its-variable-cannot-hold",
     STARTED
     "'do': [{'do': 'ask', 'with': [{'name': 'speaker', 'character': 1}, {'name': 'text', 'text': 'Well?'}, "
     "{'name': 'answers', 'answers': [{'text': 'Yes'}]}, {'name': 'variable', 'variable': 'spot'}]}]",
     AT(6) "error: the variable “spot” is of the kind “point”, and cannot hold a number\n"},
    {"adding-to-a-text",
     STARTED "'do': [{'do': 'add_to_variable', 'with': [{'name': 'variable', 'variable': 'word'}, "
             "{'name': 'value', 'value': 1}]}]",
     AT(6) "error: add_to_variable: variable: a text is not a number\n"},
    {"text-that-is-more-or-less", STARTED COMPARE_WORD("less"),
     AT(6) "error: compare: left: a text is not a number\n"},
    {"text-that-is-equal", STARTED COMPARE_WORD("equal"), ""},
    {"text-for-a-time", STARTED "'do': [{'do': 'wait', 'with': [{'name': 'ms', 'variable': 'word'}]}]",
     AT(6) "error: wait: ms: a text is not a number\n"},
    {"dividing-by-nothing",
     STARTED "'do': [{'do': 'wait', 'with': [{'name': 'ms', 'ask': 'calculate', 'with': [{'name': 'left', "
             "'value': 1}, "
             "{'name': 'operation', 'value': 'divided_by'}, {'name': 'right', 'value': 0}]}]}]",
     AT(6) "error: this divides by 0\n"},
    {"leaving-by-the-margin", STARTED SEND("leave", -1, 2), ""},
    {"leaving-from-the-middle", STARTED SEND("leave", 3, 2),
     AT(6) "error: (3, 2) is not at the edge of the map, which is 8 × 6 tiles\n"},
    {"leaving-beyond-the-margin", STARTED SEND("leave", 9, 2),
     AT(6) "warning: (9, 2) is off the map, which is 8 × 6 tiles\n"},
    {"moving-into-the-margin", STARTED SEND("move", 8, 2),
     AT(6) "error: (8, 2) is off the map, which is 8 × 6 tiles\n"},
    {"number-out-of-range", STARTED "'do': [{'do': 'wait', 'with': [{'name': 'ms', 'value': -1}]}]",
     AT(6) "error: wait: ms: -1 is outside the limits of 0 to 86400000\n"},
    {"source-of-the-wrong-sort", STARTED "'do': [{'do': 'wait', 'with': [{'name': 'ms', 'mark': 'well'}]}]",
     AT(6) "error: wait: ms: “mark” cannot stand for it\n"},
    {"two-sources",
     STARTED "'do': [{'do': 'kill', 'with': [{'name': 'who', 'character': 1, 'mark': 'well'}]}]",
     AT(6) "error: kill: who: it has both “character” and “mark”\n"},
    {"member-outside-a-loop", STARTED "'do': [{'do': 'kill', 'with': [{'name': 'who', 'the': 'member'}]}]",
     AT(6) "error: kill: who: “that member” means nothing outside a loop\n"},
    {"unknown-member-of-a-result",
     STARTED "'if': [{'ask': 'is_true', 'with': [{'name': 'value', 'ask': 'weather', 'member': 'drak'}]}]",
     AT(6) "error: is_true: value: the result of “weather” has no member “drak”; did you mean “dark”?\n"},
    {"unknown-lua-function", STARTED "'do': [{'do': 'call', 'with': [{'name': 'function', 'value': 'go'}]}]",
     AT(6) "error: call: function: there is no function “go”, for the mission names no file as its "
           "“handlers”\n"},
    {"timer-that-would-change", "'when': [{'event': 'timer', 'with': [{'name': 'ms', 'variable': 'score'}]}]",
     AT(5) "error: timer: ms: a timer takes a plain time; to wait for any other, use a step\n"},
    {"no-event", "'name': 'Idle'", AT(4) "warning: the trigger “Idle” has no event, and nothing runs it\n"},
};

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *mission = g_strdup_printf(
        "{'format': 1, 'map': 'start', 'marks': [{'id': 'well', 'x': 4, 'y': 0}], "
        "'variables': [{'id': 'score'}, {'id': 'word', 'kind': 'text'}, {'id': 'spot', 'kind': 'point'}],\n"
        "'characters': [{'id': 1, 'type': 'sheep', 'x': 5, 'y': 0, 'groups': ['flock']}],\n"
        "'triggers': [{'id': 'won', 'when': [{'event': 'died'}], 'do': [{'do': "
        "'win'}]},\n{'id': 'tried',\n%s}]}",
        expected->trigger);

    ex_test_write(folder, MISSION, g_strdelimit(mission, "'", '"'));

    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_assert_cmpstr(list, ==, expected->list);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/check/blocks/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    return g_test_run();
}
