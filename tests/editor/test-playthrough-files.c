/* Playthroughs among a campaign's files: their edits, what follows other edits, and their problems. */
#include "check/check.h"
#include "document/resize.h"
#include "document/usages.h"
#include "playthroughs/capture.h"
#include "playthroughs/edits.h"
#include "proving-ground.h"

#define NOTE "note: no playthrough wins this mission"

static char *list_problems(const Ground *ground)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(ground->folder, NULL);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *line = ex_problem_format(g_ptr_array_index(problems, i));

        if (strstr(line, "playthrough"))
            g_string_append_printf(lines, "%s\n", line);
    }
    return g_string_free(lines, FALSE);
}

static void assert_problems(const Ground *ground, const char *pattern)
{
    g_autofree char *problems = list_problems(ground);

    if (!g_pattern_match_simple(pattern, problems))
        g_error("“%s” does not match “%s”", problems, pattern);
}

static void test_note(Ground *ground, gconstpointer data)
{
    assert_problems(ground, MISSION ":1: " NOTE "*");
    ex_test_write(ground->folder, "playthroughs/a.lua", "playthrough{chapter = 'start', outcome = 'lost'}");
    assert_problems(ground, MISSION ":1: " NOTE "*");
    ex_test_write(ground->folder, "playthroughs/a.lua",
                  "playthrough{chapter = 'start'}\nwait(1) while true do end");
    assert_problems(ground, "");

    ex_test_write(ground->folder, "missions/camp.json", "{\"format\": 1, \"map\": \"start\"}");
    ex_test_write(ground->folder, "playthroughs/a.lua", "playthrough{chapter = 'start', outcome = 'ended'}");
    ex_test_replace(ground->folder, MISSION, "\"map\"", "\"plays\": \"opening\", \"map\"");
    assert_problems(ground, "");
}

static void test_orders_to_some_who_are_gone(Ground *ground, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"1-9", ""},
        {"9, Moses", ""},
        {"2[25-40]", ""},
        {"7-9", "*warning: the mission has no character 7\n"},
        {"2[31-40]", "*warning: the crowd 2 has no member 40\n"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("{\"format\": 1, \"chapter\": \"start\", \"orders\": "
                                                "[{\"tick\": 1, \"order\": \"hold\", \"who\": \"%s\"}]}",
                                                cases[i][0]);

        ex_test_write(ground->folder, WON, text);
        assert_problems(ground, cases[i][1]);
    }
}

static void test_what_is_gone(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);
    assert_problems(ground, "");
    ex_test_replace(ground->folder, MISSION, "\"id\": 3,", "\"id\": 30,");
    ex_test_replace(ground->folder, MISSION, "{\"id\": \"ford\", \"text\"", "{\"id\": \"fords\", \"text\"");
    assert_problems(ground, WON ":*: warning: there is no objective “ford”; did you mean “fords”?\n" WON
                                ":*: warning: the mission has no character 3\n");

    ex_test_write(ground->folder, WON, "{\"format\": 1, \"chapter\": \"gone\"}");
    assert_problems(ground, "*" NOTE "*" WON ":1: warning: there is no mission “gone”\n");

    ex_test_write(ground->folder, "playthroughs/a.lua",
                  "playthrough{chapter = 'start', alive = 'Zed'}\n\nwiat(1)");
    assert_problems(ground,
                    "*a.lua:1: warning: nobody is called “Zed”\n*a.lua:3: warning: *did you mean “wait”?*");
    ex_test_write(ground->folder, "playthroughs/a.lua", "\nplaythrough{");
    assert_problems(ground, "*a.lua:2: warning: unexpected symbol*");
}

static void test_renaming_follows(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);

    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(ground->folder));
    g_assert_true(ex_edit_rename(document, "missions/start/objectives/ford", "river", NULL));
    g_assert_true(ex_edit_rename(document, "missions/start/phases/crossing", "wading", NULL));
    g_assert_true(ex_edit_rename(document, "missions/start", "jordan", NULL));
    g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));
    assert_problems(ground, "");
    ground_assert_passes(ground, WON);

    g_assert_true(ex_edit_delete(document, "missions/jordan/objectives/river", NULL, NULL));
    g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));
    assert_problems(ground, "*there is no objective “river”*");
}

static void test_resizing_follows(Ground *ground, gconstpointer data)
{
    ex_test_replace(ground->folder, HANDLERS, "{8, 16, 4, 4}", "{character(3).x + 4, 16, 4, 4}");
    ground_record_win(ground);

    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(ground->folder));
    const ExResizeSettings settings = {.width = 100, .height = 32, .anchor = EX_ANCHOR_CENTRE + 1};
    g_autoptr(ExResize) resize =
        ex_resize_prepare(ex_document_get_campaign(document), "start", &settings, NULL, NULL);
    g_assert_true(ex_resize_apply(resize, document, NULL));
    g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));

    g_autofree char *text = ex_test_read(ground->folder, WON);
    ex_assert_contains(text, "\"x\": 49, \"y\": 2}");
    ground_assert_passes(ground, WON);
}

/* From the second phase, with Moses beside the ford. Saves it, and returns the tick that it began at. */
static uint32_t record_from_here(const Ground *ground, ExDocument *document)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    g_autoptr(ExOrigin) origin = ex_origin_new("start", EX_DIFFICULTY_MEDIUM);
    g_autoptr(ExValue) arguments = ex_test_parse("[[1], 30, 9]");

    origin->head_start.phase = g_strdup("crossing");
    origin->head_start.x = 20;
    origin->head_start.y = 9;

    g_autoptr(ExSession) session = ex_origin_start(origin, ground->registry, campaign, NULL, NULL);
    const uint32_t start = session->world->tick;
    while (session->world->tick < start + 15) {
        if (session->world->tick == start + 10)
            g_assert_true(ex_session_obey(session, &(ExOrder){.name = "move", .arguments = arguments}, NULL));
        ex_world_tick(session->world);
    }

    ExCapture capture = {session->origin, session->orders, session->world->tick};
    g_autoptr(ExPlaythrough) playthrough =
        ex_capture(&(ExProver){ground->registry, campaign}, &capture, NULL);
    g_assert_cmpuint(capture.n_dropped, ==, 0);
    playthrough->answer = 1;
    g_free(ex_edit_add_playthrough(document, "won", playthrough, NULL));
    playthrough->outcome = EX_OUTCOME_WON;
    g_assert_false(ex_playthrough_is_winning(playthrough));
    g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));
    return start;
}

static void test_from_here(Ground *ground, gconstpointer data)
{
    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(ground->folder));
    const uint32_t start = record_from_here(ground, document);
    const ExResizeSettings settings = {.width = 100, .height = 32, .anchor = EX_ANCHOR_CENTRE + 1};
    g_autoptr(ExResize) resize =
        ex_resize_prepare(ex_document_get_campaign(document), "start", &settings, NULL, NULL);

    g_assert_cmpuint(start, >=, 2 * EX_TICKS_A_SECOND);
    ground_assert_passes(ground, WON);
    g_assert_true(ex_resize_apply(resize, document, NULL));
    g_assert_true(ex_edit_rename(document, "missions/start/phases/crossing", "wading", NULL));
    g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));
    ex_test_replace(ground->folder, MISSION, "\"duration_ms\": 2000", "\"duration_ms\": 500");

    g_autofree char *text = ex_test_read(ground->folder, WON);
    g_autoptr(ExProof) proof = ground_prove(ground, WON);
    ex_assert_contains(text, "\"head_start\": {\"phase\": \"wading\", \"x\": 56, \"y\": 9}");
    ex_assert_contains(text, "{\"tick\": 10, \"order\": \"move\"");
    g_assert_true(ex_proof_has_passed(proof));
    g_assert_cmpuint(proof->origin->tick, <, start);
    g_assert_cmpuint(((const ExOrder *)g_ptr_array_index(proof->orders, 0))->tick, ==,
                     proof->origin->tick + 10);
}

static void test_edits(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);

    g_autoptr(ExDocument) document = ex_document_new(ex_test_open(ground->folder));
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const uint64_t hash = ex_campaign_hash(campaign);
    g_autofree char *before = ex_test_snapshot_campaign(campaign);
    g_autoptr(ExPlaythrough) changed =
        ex_record_copy(&ex_playthrough_record, ex_campaign_find_path(campaign, WON)->data);
    g_autoptr(GError) error = NULL;

    changed->within = 99;
    g_autofree char *script = ex_edit_add_lua_playthrough(document, "start", NULL);
    g_autofree char *moved = ex_edit_rename_playthrough(document, script, "By Script", NULL);
    g_autofree char *edited = ex_edit_change_playthrough(document, WON, "slow", changed, NULL);
    g_assert_cmpstr(script, ==, "playthroughs/start.lua");
    g_assert_cmpstr(moved, ==, "playthroughs/by-script.lua");
    g_assert_null(ex_campaign_find_path(campaign, WON));
    g_assert_cmpint(((const ExPlaythrough *)ex_campaign_find_path(campaign, edited)->data)->within, ==, 99);
    g_assert_null(ex_edit_rename_playthrough(document, edited, "by-script", &error));
    ex_assert_failed(error, "there is already a file “playthroughs/by-script.lua”");
    g_assert_null(ex_edit_add_playthrough(document, " ", changed, &error));
    ex_assert_failed(error, "is not an id");
    g_assert_true(ex_edit_delete_playthrough(document, edited, NULL));
    g_assert_true(ex_edit_delete_playthrough(document, moved, NULL));
    g_assert_cmpuint(ex_campaign_hash(campaign), ==, hash);

    g_assert_cmpuint(ex_document_count_steps(document), ==, 5);
    while (ex_document_get_undo_label(document))
        ex_document_undo(document);
    g_autofree char *after = ex_test_snapshot_campaign(campaign);
    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ground_add_test("/playthrough-files/a-mission-without-a-winning-one-is-noted", test_note);
    ground_add_test("/playthrough-files/one-that-names-what-is-gone-is-reported", test_what_is_gone);
    ground_add_test("/playthrough-files/they-follow-what-is-renamed", test_renaming_follows);
    ground_add_test("/playthrough-files/they-follow-a-map-that-is-resized", test_resizing_follows);
    ground_add_test("/playthrough-files/one-from-play-from-here-follows-edits-too", test_from_here);
    ground_add_test("/playthrough-files/each-edit-is-one-step-and-changes-no-hash", test_edits);
    ground_add_test("/playthrough-files/an-order-is-no-problem-while-anyone-is-left-to-obey-it",
                    test_orders_to_some_who_are_gone);
    return g_test_run();
}
