/* The problems that the social plugin lists. Each case makes one slip in a sound campaign. */
#include "check/check.h"
#include "schema/plugin.h"
#include "support/support.h"

#define TYPES "types/social.json"
#define MISSION "missions/start.json"
#define AT(line) TYPES ":" #line ": warning: "

static const char sound[] =
    "{'format': 1,\n"
    "'emotions': [{'id': 'joy', 'states': [{'id': 'sad'}, {'id': 'glad', 'from': 60}]},\n"
    "  {'id': 'anger', 'unwelcome': true}],\n"
    "'attitudes': [{'id': 'trust'}, {'id': 'envy'}],\n"
    "'needs': [{'id': 'cheer', 'emotion': 'joy', 'at_least': 70}, {'id': 'calm', 'emotion': 'anger'},\n"
    "  {'id': 'sleep'}],\n"
    "'social_actions': [{'id': 'talk', 'done_to': 'someone', 'attitude': 'trust',\n"
    "  'effects': [{'emotion': 'joy', 'by': 5}, {'of': 'target', 'emotion': 'anger', 'by': -5}]},\n"
    "  {'id': 'doze', 'conditions': [{'emotion': 'anger', 'at_most': 20}],\n"
    "  'effects': [{'need': 'sleep', 'to': 0}]}],\n"
    "'personas': [{'id': 'ada', 'emotions': [{'emotion': 'joy', 'start': 10}, {'emotion': 'anger'}],\n"
    "  'attitudes': [{'attitude': 'trust', 'towards': 'ben', 'start': 90}],\n"
    "  'needs': [{'need': 'cheer'}, {'need': 'calm'}, {'need': 'sleep'}], 'actions': ['talk', 'doze']},\n"
    "  {'id': 'ben', 'emotions': [{'emotion': 'joy'}],\n"
    "  'links': [{'emotion': 'joy', 'from': 'ada'}]}]}\n";

#define NEVER MISSION ":2: warning: this never happens: give the emotion a state that begins at that level\n"
#define JOY_RISES_TO(level) \
    "'emotion_rose', 'with': [{'name': 'text', 'emotion': 'joy'}, {'name': 'amount', 'value': " #level "}]"

typedef struct {
    const char *name;
    const char *from, *to;
    const char *list;
    const char *event; /* of a trigger, or NULL */
} Case;

static const Case cases[] = {
    {"sound-campaign-has-none", "'ada', 'emotions'", "'ada', 'name': 'Ada', 'emotions'", ""},
    {"emotion-starts-out-of-range", "'unwelcome': true", "'unwelcome': true, 'most': 30",
     AT(3) "anger: “start” is 50, which is outside the range from 0 to 30\n"},
    {"persona-starts-out-of-range", "'start': 10", "'start': 101",
     AT(11) "ada: “start” is 101, which is outside the range from 0 to 100\n"},
    {"attitude-starts-out-of-range", "'start': 90", "'start': -1",
     AT(12) "ada: “start” is -1, which is outside the range from 0 to 100\n"},
    {"state-is-out-of-reach", "'from': 60", "'from': 160",
     AT(2) "joy: no value is ever in the state “glad”\n"},
    {"state-is-hidden-by-another", "'from': 60", "'from': 0",
     AT(2) "joy: no value is ever in the state “glad”\n"},
    {"discrete-emotion-without-states", "'unwelcome': true", "'unwelcome': true, 'discrete': true",
     AT(3) "anger: a discrete emotion needs states\n"},
    {"discrete-emotion-needs-no-start", "'unwelcome': true",
     "'unwelcome': true, 'discrete': true, 'states': [{'id': 'calm'}]", ""},
    {"emotion-conflicts-with-itself", "'unwelcome': true", "'unwelcome': true, 'conflicts_with': 'anger'",
     AT(3) "anger: an emotion cannot conflict with itself\n"},
    {"need-lacks-its-action", "['talk', 'doze']", "['talk']",
     AT(13) "ada: none of its actions can meet the need “sleep”, nor can what others do to it\n"},
    {"action-goes-the-wrong-way", "'by': 5", "'by': -5",
     AT(13) "ada: none of its actions can meet the need “cheer”, nor can what others do to it\n"},
    {"need-may-be-left-to-others",
     "{'need': 'cheer'}, {'need': 'calm'}, {'need': 'sleep'}], 'actions': ['talk', 'doze']",
     "{'need': 'calm'}]", ""},
    {"need-is-beyond-the-range", "'at_least': 70", "'at_least': 170",
     AT(5) "cheer: no value can be within “at_least” and “at_most”\n"},
    {"need-is-of-an-emotion-that-it-lacks", ", {'emotion': 'anger'}]", "]",
     AT(13) "ada: “ada” does not have the emotion “anger”\n"},
    {"mutual-emotion", "'at_least': 70", "'at_least': 70, 'mutual': 2",
     AT(5) "cheer: only an attitude can be mutual\n"},
    {"nobody-has-the-attitude", "'someone', 'attitude': 'trust'", "'someone', 'attitude': 'envy'",
     AT(7) "talk: it takes the attitude “envy”, which no persona has\n"},
    {"effect-on-nobody", "{'need': 'sleep', 'to': 0}", "{'need': 'sleep', 'to': 0}, {'attitude': 'trust'}",
     AT(10) "doze: an effect is about the other, but the action is done to nobody\n"},
    {"effect-without-an-amount", "{'need': 'sleep', 'to': 0}",
     "{'need': 'sleep', 'to': 0}, {'emotion': 'joy'}",
     AT(10) "doze: an effect has neither “by” nor “to”, and so does nothing\n"},
    {"urge-of-a-need-that-has-none", "{'need': 'sleep', 'to': 0}",
     "{'need': 'sleep', 'to': 0}, {'need': 'calm', 'to': 0}",
     AT(10) "doze: the need “calm” is about a value, and so has no urge\n"},
    {"mark-is-in-no-mission", "'id': 'doze'", "'id': 'doze', 'mark': 'bed'",
     AT(9) "doze: no mission has the mark “bed”, so it can never be done\n"},
    {"trade-with-nobody", "'id': 'doze'", "'id': 'doze', 'trades': true",
     AT(9) "doze: a trade must be done to someone\n"},
    {"condition-measures-nothing", "{'emotion': 'anger', 'at_most'", "{'at_most'",
     AT(9) "doze: a condition or an effect needs an emotion, an attitude, an urge or a belonging\n"},
    {"condition-measures-two-things", "'at_most': 20", "'need': 'sleep'",
     AT(9) "doze: only one of an emotion, an attitude, an urge and a belonging is heeded\n"},
    {"attitude-towards-nobody", "'towards': 'ben', ", "",
     AT(12) "ada: its attitude “trust” is towards nobody\n"},
    {"link-from-nobody", ", 'from': 'ada'", "",
     AT(15) "ben: a link needs a persona, a group or an attitude to follow\n"},
    {"link-to-an-emotion-that-the-other-lacks", "{'emotion': 'joy', 'from': 'ada'}",
     "{'emotion': 'anger', 'from': 'ben', 'into': 'joy'}",
     AT(15) "ben: “ben” does not have the emotion “anger”\n"},
    {"link-into-an-emotion-that-it-lacks", "'from': 'ada'", "'from': 'ada', 'into': 'anger'",
     AT(15) "ben: “ben” does not have the emotion “anger”\n"},
    {"entry-is-repeated", "[{'emotion': 'joy'}]",
     "[{'emotion': 'joy'}, {'emotion': 'joy', 'only_on': ['hard']}]",
     AT(14) "ben: “joy” is listed again, and only the first counts\n"},
    {"exception-may-come-first", "[{'emotion': 'joy'}]",
     "[{'emotion': 'joy', 'only_on': ['hard']}, {'emotion': 'joy'}]", ""},
    {"individuals-share-what-carries-over", "'ada', 'emotions'", "'ada', 'carries_over': true, 'emotions'",
     MISSION ":9: warning: characters 1 and 3 share the persona “ada”, so only their average carries over\n"},
    {"event-is-at-a-state", "'sad'", "'low'", "", JOY_RISES_TO(60)},
    {"event-is-between-states", "'sad'", "'low'", NEVER, JOY_RISES_TO(70)},
    {"event-is-at-the-start-of-the-range", "'sad'", "'low'", NEVER, JOY_RISES_TO(0)},
    {"event-is-of-an-emotion-without-states", "'sad'", "'low'", NEVER,
     "'emotion_fell', 'with': [{'name': 'text', 'emotion': 'anger'}]"},
    {"event-is-of-any-emotion", "'sad'", "'low'", "", "'emotion_fell'"},
    {"event-is-of-any-emotion-and-none-has-states", ", {'id': 'glad', 'from': 60}", "", NEVER,
     "'emotion_fell'"},
    {"unknown-persona-is-listed-once", "'from': 'ada'", "'from': 'adda'",
     TYPES ":15: error: from: there is no persona “adda”; did you mean “ada”?\n"},
};

static char *quote(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static char *list_problems(const Case *slip, bool is_switched_on)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *types = quote(sound);
    g_autofree char *from = quote(slip->from);
    g_autofree char *to = quote(slip->to);

    ex_test_write(folder, TYPES, types);
    ex_test_replace(folder, TYPES, from, to);
    ex_test_replace(folder, MISSION, "\"name\": \"Moses\"", "\"name\": \"Moses\", \"persona\": \"ada\"");
    ex_test_replace(folder, MISSION, "\"x\": 5", "\"name\": \"Aaron\", \"persona\": \"ada\", \"x\": 5");
    if (slip->event) {
        g_autofree char *plain = g_strdup_printf(
            "'format': 1, 'triggers': [{'id': 'moved', 'when': [{'event': %s}], 'do': [{'do': 'win'}]}],",
            slip->event);
        g_autofree char *trigger = quote(plain);

        ex_test_replace(folder, MISSION, "\"format\": 1,", trigger);
    }
    if (is_switched_on)
        ex_test_replace(folder, "campaign.json", "\"format\": 1,",
                        "\"format\": 1, \"plugins\": [\"social\"],");

    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    return ex_test_format_problems(problems);
}

static void test_case(gconstpointer data)
{
    g_autofree char *list = list_problems(data, true);

    g_assert_cmpstr(list, ==, ((const Case *)data)->list);
}

static void test_switched_off(void)
{
    g_autofree char *list = list_problems(&cases[1], false);

    g_assert_null(strstr(list, "outside the range"));
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/social/problems/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/social/problems/are-not-sought-while-it-is-off", test_switched_off);
    return g_test_run();
}
