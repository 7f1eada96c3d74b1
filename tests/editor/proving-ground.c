#include "proving-ground.h"

#include "playthroughs/capture.h"
#include "playthroughs/edits.h"
#include "sim/speech.h"
#include "terrain/registry.h"
#include "terrain/starter.h"

static const char mission[] =
    "{'format': 1, 'map': 'start', 'handlers': '" HANDLERS "',\n"
    "'characters': [\n"
    "  {'id': 1, 'type': 'israelite', 'x': 2, 'y': 2, 'name': 'Moses'},\n"
    "  {'id': 2, 'type': 'israelite', 'x': 1, 'y': 8, 'width': 6, 'height': 6, 'count': 30, 'groups': "
    "['host']},\n"
    "  {'id': 3, 'type': 'israelite', 'x': 4, 'y': 5, 'name': 'Hur', 'commandable': 'no'},\n"
    "  {'id': 4, 'type': 'egyptian_spearman', 'x': 60, 'y': 28, 'name': 'Guard'}],\n"
    "'items': [{'id': 1, 'item': 'bread', 'x': 5, 'y': 2}],\n"
    "'marks': [{'id': 'camp', 'x': 12, 'y': 1, 'width': 4, 'height': 4},\n"
    "  {'id': 'ford', 'x': 24, 'y': 1, 'width': 6, 'height': 6}],\n"
    "'variables': [{'id': 'choice'}],\n"
    "'phases': [{'id': 'muster'}, {'id': 'crossing'}],\n"
    "'objectives': [\n"
    "  {'id': 'camp', 'text': 'Camp', 'phase': 'muster', 'aim': {'kind': 'reach', 'with': [\n"
    "    {'name': 'who', 'character': 1}, {'name': 'area', 'mark': 'camp'}]}},\n"
    "  {'id': 'ford', 'text': 'Cross', 'phase': 'crossing', 'aim': {'kind': 'reach', 'with': [\n"
    "    {'name': 'who', 'type': 'camel'}, {'name': 'count', 'value': 2}, {'name': 'area', 'mark': "
    "'ford'}]}},\n"
    "  {'id': 'moses', 'text': 'Live', 'aim': {'kind': 'protect', 'with': [{'name': 'who', 'character': "
    "1}]}}],\n"
    "'cutscenes': [{'id': 'opening', 'last_id': 2, 'scenes': [{'id': 1, 'clips': [\n"
    "  {'id': 2, 'kind': 'shot', 'duration_ms': 2000, 'x': 5, 'y': 5}]}]}]}\n";

static const char handlers[] = "function on_started()\n"
                               "    play_cutscene('opening')\n"
                               "    after(3000, 'speak')\n"
                               "end\n"
                               "function speak()\n"
                               "    say(1, 'Hear.')\n"
                               "    ask(1, 'Shall we ride?', {'No', 'Yes'}, {variable = 'choice'})\n"
                               "end\n"
                               "function on_answered(event)\n"
                               "    if event.amount == 2 then\n"
                               "        spawn_crowd{type = 'camel', count = 3, area = {8, 16, 4, 4}}\n"
                               "    end\n"
                               "end\n";

static void set_up(Ground *ground, gconstpointer data)
{
    g_autofree char *json = g_strdelimit(g_strdup(mission), "'", '"');

    *ground = (Ground){ex_test_make_folder(), ex_editor_registry_new()};
    g_object_unref(ex_starter_create_blank(ground->folder, "Ford", 64, 32, NULL));
    ex_test_write(ground->folder, MISSION, json);
    ex_test_write(ground->folder, HANDLERS, handlers);
}

static void tear_down(Ground *ground, gconstpointer data)
{
    ex_registry_free(ground->registry);
    ex_test_remove_folder(ground->folder);
}

void ground_add_test(const char *path, void (*test)(Ground *ground, gconstpointer data))
{
    g_test_add(path, Ground, NULL, set_up, test, tear_down);
}

ExProof *ground_prove(const Ground *ground, const char *path)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(ground->folder, NULL);

    return ex_prove(&(ExProver){ground->registry, campaign}, ex_campaign_find_path(campaign, path), NULL);
}

void ground_assert_passes(const Ground *ground, const char *path)
{
    g_autoptr(ExProof) proof = ground_prove(ground, path);

    g_assert_cmpstr(proof->difference.text, ==, NULL);
    g_assert_true(ex_proof_has_passed(proof));
}

static void order(ExSession *session, const char *name, const char *arguments)
{
    g_autoptr(ExValue) parsed = ex_test_parse(arguments);
    g_autoptr(GError) error = NULL;

    ex_session_obey(session, &(ExOrder){.name = (char *)name, .arguments = parsed}, &error);
    g_assert_no_error(error);
}

#define PLAY_UNTIL(world, condition) \
    for (; !(condition); ex_world_tick(world)) \
    g_assert_cmpuint((world)->tick, <, 5000)

void ground_record_win(const Ground *ground)
{
    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(ground->folder));
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autoptr(ExOrigin) origin = ex_origin_new("start", EX_DIFFICULTY_MEDIUM);
    g_autoptr(ExSession) session = ex_origin_start(origin, ground->registry, campaign, NULL, NULL);
    ExWorld *world = session->world;

    PLAY_UNTIL(world, world->tick == 80);
    order(session, "move", "[[{\"from\": 20000001, \"to\": 20000031}], 10, 26]");
    PLAY_UNTIL(world, ex_speech_get_question(world));
    order(session, "answer", "[2]");
    order(session, "move", "[[1], 13, 2]");
    PLAY_UNTIL(world, world->plot.may_continue);
    order(session, "continue_mission", "[]");
    PLAY_UNTIL(world, world->tick % 100 == 0);
    order(session, "move", "[[5000001, 5000002], 26, 3]");
    PLAY_UNTIL(world, world->outcome == EX_OUTCOME_WON);

    ExCapture capture = {origin, session->orders, world->tick};
    g_autoptr(ExPlaythrough) playthrough =
        ex_capture(&(ExProver){ground->registry, campaign}, &capture, NULL);
    g_assert_cmpuint(capture.n_dropped, ==, 0);
    g_free(ex_edit_add_playthrough(document, "won", playthrough, NULL));
    g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));

    g_autoptr(ExProof) proof = ground_prove(ground, WON);
    g_assert_cmpuint(proof->end, ==, world->tick);
}
