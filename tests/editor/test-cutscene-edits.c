/* The edits of cutscenes, and where their clips lie on a timeline. */
#include "document/billing.h"
#include "document/cutscenes.h"
#include "document/recut.h"
#include "support/support.h"
#include "terrain/registry.h"

typedef struct {
    char *folder;
    ExRegistry *registry;
    ExDocument *document;
} Fixture;

#define ADDRESS "missions/start/cutscenes/talk"
#define SECONDS(count) ((count)*EX_TICKS_A_SECOND)

/* Three scenes. The first has two lines of two seconds, and the second a choice that may skip to the third.
 */
static const char talk[] =
    "{\"id\": \"talk\", \"scenes\": ["
    " {\"id\": 1, \"branches\": [{\"scene\": 2}], \"clips\": ["
    "   {\"id\": 4, \"text\": \"One\", \"duration_ms\": 2000},"
    "   {\"id\": 5, \"text\": \"Two\", \"duration_ms\": 2000}]},"
    " {\"id\": 2, \"clips\": [{\"id\": 6, \"kind\": \"choice\", \"text\": \"Well?\", \"answers\":"
    "   [{\"text\": \"Skip\", \"scene\": 7}, {\"text\": \"Stay\", \"scene\": 3}]}]},"
    " {\"id\": 3, \"clips\": [{\"id\": 8, \"kind\": \"wait\", \"duration_ms\": 3000}]},"
    " {\"id\": 7, \"clips\": [{\"id\": 9, \"kind\": \"wait\", \"duration_ms\": 3000}]}]}";

static const ExCutscene *get_talk(const Fixture *fixture)
{
    ExLocation location;

    g_assert_true(ex_address_resolve(ex_document_get_campaign(fixture->document), ADDRESS, &location, NULL));
    return location.data;
}

static void set_up_talk(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExValue) value = ex_test_parse(talk);
    g_autoptr(GError) error = NULL;

    fixture->folder = ex_test_make_campaign();
    fixture->registry = ex_editor_registry_new();
    fixture->document = ex_document_new(ex_test_open(fixture->folder));
    ex_document_insert(fixture->document, "missions/start", "cutscenes", value, &error);
    g_assert_no_error(error);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->document);
    ex_registry_free(fixture->registry);
    ex_test_remove_folder(fixture->folder);
}

static ExSchedule *estimate(const Fixture *fixture)
{
    return ex_schedule_new(ex_document_get_campaign(fixture->document), get_talk(fixture), NULL, false);
}

/* @wanted lists each scene's id and those of its clips, as in "1: 4 5; 2: 6;". */
static void commit(const Fixture *fixture, const ExRecut *recut, const char *wanted)
{
    const guint steps = ex_document_get_position(fixture->document);
    g_autoptr(GString) outline = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    ex_edit_recut(fixture->document, ADDRESS, recut, "Recut", &error);
    g_assert_no_error(error);
    g_assert_cmpuint(ex_document_get_position(fixture->document), ==, steps + 1);
    for (guint s = 0; s < get_talk(fixture)->scenes->len; s++) {
        const ExScene *scene = ex_cutscene_get_scene(get_talk(fixture), s);

        g_string_append_printf(outline, "%s%d:", s > 0 ? " " : "", scene->id);
        for (guint i = 0; i < scene->clips->len; i++)
            g_string_append_printf(outline, " %d", ex_scene_get_clip(scene, i)->id);
        g_string_append_c(outline, ';');
    }
    g_assert_cmpstr(outline->str, ==, wanted);
}

static void drag(const Fixture *fixture, int32_t id, int32_t to, bool copies, const char *wanted)
{
    g_autoptr(ExSchedule) schedule = estimate(fixture);
    g_autoptr(ExRecut) recut = ex_recut_new(get_talk(fixture));
    g_autoptr(GArray) ids = g_array_append_val(g_array_new(FALSE, FALSE, sizeof id), id);
    g_autoptr(GArray) loose = ex_loose_clips_copy(schedule, ids);

    g_array_index(loose, ExLooseClip, 0).start = to;
    if (copies)
        g_array_index(loose, ExLooseClip, 0).clip->id = 0;
    else
        ex_recut_delete_clips(recut, ids);
    g_array_unref(ex_recut_put_clips(recut, schedule, loose, true));
    commit(fixture, recut, wanted);
}

static void test_moving(Fixture *fixture, gconstpointer unused)
{
    drag(fixture, 5, SECONDS(3), false, "1: 4 5; 2: 6; 3: 8; 7: 9;");
    g_assert_cmpint(ex_recut_find_clip(get_talk(fixture), 5)->start_ms, ==, 3000);
    drag(fixture, 5, 0, false, "1: 5 4; 2: 6; 3: 8; 7: 9;");

    /* Dropped within another, it follows that however long it is. */
    drag(fixture, 5, SECONDS(4) - 5, false, "1: 4 5; 2: 6; 3: 8; 7: 9;");
    g_assert_cmpint(ex_recut_find_clip(get_talk(fixture), 5)->start_ms, ==, 0);
    drag(fixture, 4, SECONDS(600), false, "1: 5; 2: 6; 3: 8; 7: 9 4;");
}

static void test_ids(Fixture *fixture, gconstpointer unused)
{
    drag(fixture, 4, 0, true, "1: 10 4 5; 2: 6; 3: 8; 7: 9;");

    g_autoptr(ExRecut) without = ex_recut_new(get_talk(fixture));
    ex_recut_delete_scene(without, 1);
    commit(fixture, without, "2: 6; 3: 8; 7: 9;");

    g_autoptr(ExRecut) doubled = ex_recut_new(get_talk(fixture));
    ex_recut_move_scene(doubled, ex_recut_duplicate_scene(doubled, 3), 0);
    commit(fixture, doubled, "12: 11; 2: 6; 3: 8; 7: 9;");
}

static void test_deleting_a_scene(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(ExRecut) before = ex_record_copy(&ex_cutscene_record, get_talk(fixture));
    g_autoptr(ExRecut) recut = ex_recut_new(get_talk(fixture));

    ex_recut_delete_scene(recut, 3);
    commit(fixture, recut, "1: 4 5; 2: 6; 7: 9;");
    g_assert_cmpint(((ExReply *)ex_recut_find_clip(get_talk(fixture), 6)->answers->pdata[1])->scene, ==, 7);
    ex_recut_delete_scene(recut, 7);
    ex_recut_delete_scene(recut, 2);
    commit(fixture, recut, "1: 4 5;");
    g_assert_cmpint(((ExBranch *)ex_recut_find_scene(get_talk(fixture), 1)->branches->pdata[0])->scene, ==,
                    0);
    ex_document_undo(fixture->document);
    ex_document_undo(fixture->document);
    g_assert_true(ex_record_equal(&ex_cutscene_record, before, get_talk(fixture)));
}

static void test_splitting(Fixture *fixture, gconstpointer unused)
{
    drag(fixture, 5, SECONDS(3), false, "1: 4 5; 2: 6; 3: 8; 7: 9;");

    g_autoptr(ExSchedule) schedule = estimate(fixture);
    g_autoptr(ExRecut) recut = ex_recut_new(get_talk(fixture));
    ex_recut_split_scene(recut, schedule, SECONDS(2));
    commit(fixture, recut, "1: 4; 10: 5; 2: 6; 3: 8; 7: 9;");
    g_assert_cmpint(ex_recut_find_clip(get_talk(fixture), 5)->start_ms, ==, 1000);
    g_assert_cmpuint(ex_recut_find_scene(get_talk(fixture), 1)->branches->len, ==, 0);
    g_assert_cmpuint(ex_recut_find_scene(get_talk(fixture), 10)->branches->len, ==, 1);
}

static void test_trimming(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(ExSchedule) schedule = estimate(fixture);
    g_autoptr(ExRecut) recut = ex_recut_new(get_talk(fixture));

    ex_recut_trim_clip(recut, schedule, 4, SECONDS(1), SECONDS(2));
    g_assert_cmpint(ex_recut_find_clip(recut, 4)->start_ms, ==, 1000);
    g_assert_cmpint(ex_recut_find_clip(recut, 4)->duration_ms, ==, 1000);

    /* It cannot start before the line in front of it has ended. */
    ex_recut_trim_clip(recut, schedule, 5, 0, SECONDS(5));
    g_assert_cmpint(ex_recut_find_clip(recut, 5)->duration_ms, ==, 3000);
}

static void test_unreached(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autoptr(ExRehearsal) rehearsal =
        ex_rehearsal_new(fixture->registry, campaign, "start", "talk", NULL, NULL, NULL);
    g_autoptr(ExSchedule) schedule = ex_schedule_new(campaign, get_talk(fixture), rehearsal, true);
    const ExSceneSlot *skipped = ex_schedule_find_scene(schedule, 3);
    const ExSceneSlot *last = ex_schedule_find_scene(schedule, 7);
    const uint32_t tick = ex_rehearsal_find_timing(rehearsal, 9)->start + 10;
    int32_t position = 0;

    g_assert_false(skipped->is_reached);
    g_assert_cmpint(skipped->end - skipped->start, ==, SECONDS(3));
    g_assert_cmpint(last->start, ==, skipped->end);
    g_assert_true(ex_schedule_find_position(schedule, tick, &position));
    g_assert_cmpint(position, ==, ex_schedule_find_clip(schedule, 9)->start + 10);
    g_assert_cmpuint(ex_schedule_get_tick(schedule, position), ==, tick);
}

static void test_tracks(Fixture *fixture, gconstpointer unused)
{
    static const char *const added[][2] = {
        {"walk", "group:elders"}, {"walk", "cast:moses"}, {"walk", "cast:moses"}, {"fade", ""}, {"wait", ""}};
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autoptr(ExPhrasebook) book = ex_phrasebook_new(fixture->registry);
    g_autoptr(ExSchedule) before = estimate(fixture);
    g_autoptr(ExRecut) recut = ex_recut_new(get_talk(fixture));
    g_autoptr(GArray) loose = ex_loose_clips_new();

    for (size_t i = 0; i < G_N_ELEMENTS(added); i++) {
        ExSceneClip *clip = ex_scene_clip_new_preset(campaign, book, NULL, added[i][0]);

        ex_billing_give(added[i][1], clip);
        g_array_append_vals(loose, &(ExLooseClip){clip}, 1);
    }
    g_array_unref(ex_recut_put_clips(recut, before, loose, false));

    g_autoptr(ExSchedule) after = ex_schedule_new(campaign, recut, NULL, false);
    g_assert_cmpuint(after->rows->len, ==, 6);
    g_assert_cmpstr(ex_schedule_get_row(after, ex_schedule_find_clip(after, 10)->row)->billing, ==,
                    "group:elders");
    g_assert_cmpint(ex_schedule_find_clip(after, 12)->start, ==, ex_schedule_find_clip(after, 11)->end);
    g_assert_cmpuint(ex_schedule_get_row(after, ex_schedule_find_clip(after, 14)->row)->n_lanes, ==, 2);

    ExSceneClip *fade_in = ex_scene_clip_new_preset(campaign, book, NULL, "fade-in");
    g_assert_true(fade_in->kind == EX_CLIP_FADE && fade_in->percent == 0);
    g_assert_cmpint(ex_schedule_find_clip(after, 13)->clip->percent, ==, 100);
    ex_record_free(&ex_scene_clip_record, fade_in);
}

static void add_at(const Fixture *fixture, ExClipKind kind, int32_t position, const char *wanted)
{
    g_autoptr(ExSchedule) schedule = estimate(fixture);
    g_autoptr(ExRecut) recut = ex_recut_new(get_talk(fixture));
    g_autoptr(GArray) loose = ex_loose_clips_new();
    ExSceneClip *clip = ex_record_new(&ex_scene_clip_record);

    clip->id = 0;
    clip->kind = kind;
    g_array_append_vals(loose, &(ExLooseClip){clip, position}, 1);
    g_array_unref(ex_recut_put_clips(recut, schedule, loose, false));
    commit(fixture, recut, wanted);
}

static void test_visit(Fixture *fixture, gconstpointer unused)
{
    add_at(fixture, EX_CLIP_VISIT, SECONDS(1), "1: 4 10 5; 2: 6; 3: 8; 7: 9;");
    g_assert_cmpint(ex_recut_find_clip(get_talk(fixture), 10)->start_ms, ==, 2000);
    g_assert_cmpint(ex_recut_find_clip(get_talk(fixture), 5)->start_ms, ==, 2000);
    add_at(fixture, EX_CLIP_WAIT, SECONDS(1), "1: 4 11 10 5; 2: 6; 3: 8; 7: 9;");
    g_assert_cmpint(ex_recut_find_clip(get_talk(fixture), 11)->start_ms, ==, 1000);
}

static void test_cue(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autoptr(ExPhrasebook) book = ex_phrasebook_new(fixture->registry);

    g_assert_true(ex_edit_cue_cutscene(fixture->document, book, "start", get_talk(fixture), NULL));
    g_assert_nonnull(
        ex_mission_find_cue(ex_campaign_find(campaign, &ex_mission_record, "start", NULL), "talk"));

    g_autoptr(ExSession) session =
        ex_session_start_on(fixture->registry, campaign, "start", NULL, EX_DIFFICULTY_MEDIUM, NULL);
    for (int tick = 0; tick < 3; tick++)
        ex_world_tick(session->world);
    g_assert_true(ex_plot_is_performing(&session->world->plot));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Fixture *fixture, gconstpointer unused);
    } tests[] = {
        {"/cutscene-edits/a-clip-moves-in-time-in-order-and-between-scenes", test_moving},
        {"/cutscene-edits/no-id-is-used-again", test_ids},
        {"/cutscene-edits/deleting-a-scene-mends-what-led-to-it", test_deleting_a_scene},
        {"/cutscene-edits/a-split-keeps-the-times-and-moves-the-branches", test_splitting},
        {"/cutscene-edits/a-trim-stops-at-the-clip-before", test_trimming},
        {"/cutscene-edits/a-scene-that-is-not-reached-keeps-its-place", test_unreached},
        {"/cutscene-edits/each-actor-has-a-track-and-overlaps-have-lanes", test_tracks},
        {"/cutscene-edits/a-change-of-map-comes-between-the-clips-at-its-place", test_visit},
        {"/cutscene-edits/a-cue-plays-it-as-the-mission-starts", test_cue},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up_talk, tests[i].run, tear_down);
    return g_test_run();
}
