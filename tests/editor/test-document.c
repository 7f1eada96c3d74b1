/* Steps of the history, and single edits. */
#include "document/edits.h"
#include "document/usages.h"
#include "support/support.h"
#include "terrain/brush.h"

#include <gio/gio.h>

#define MOSES "missions/start/characters/1"
#define FLOCK "missions/start/characters/4"

typedef struct {
    char *folder;
    ExDocument *document;
    const ExCampaign *campaign;
    char *original;
} Fixture;

static void open_folder(Fixture *fixture)
{
    g_clear_object(&fixture->document);
    g_free(fixture->original);
    fixture->document = ex_document_new(ex_test_open(fixture->folder));
    fixture->campaign = ex_document_get_campaign(fixture->document);
    fixture->original = ex_test_snapshot_campaign(fixture->campaign);
}

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->folder = ex_test_make_campaign();
    open_folder(fixture);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->document);
    g_free(fixture->original);
    ex_test_remove_folder(fixture->folder);
}

static void assert_holds(const Fixture *fixture, const char *expected)
{
    g_autofree char *held = ex_test_snapshot_campaign(fixture->campaign);

    g_assert_cmpstr(held, ==, expected);
}

static void assert_untouched(const Fixture *fixture)
{
    assert_holds(fixture, fixture->original);
    g_assert_null(ex_document_get_undo_label(fixture->document));
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
}

static void set_x(const Fixture *fixture, int x)
{
    g_assert_true(ex_edit_set_int(fixture->document, MOSES, "x", x, NULL));
}

static int get_x(const Fixture *fixture)
{
    return ex_mission_find_placement(ex_campaign_find(fixture->campaign, &ex_mission_record, "start", NULL),
                                     1)
        ->x;
}

static void raise_tile(const Fixture *fixture, int x, int y, int elevation)
{
    ExInk ink = EX_NO_INK;

    ink.elevation = elevation;
    ex_edit_ink_area(fixture->document, "start", (ExRect){x, y, 1, 1}, &ink);
}

static void test_modified(Fixture *fixture, gconstpointer data)
{
    set_x(fixture, 5);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
    ex_document_undo(fixture->document);
    assert_untouched(fixture);

    ex_document_redo(fixture->document);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
    ex_document_undo(fixture->document);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
    set_x(fixture, 6);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
    g_assert_null(ex_document_get_redo_label(fixture->document));
}

static void test_idle_edits(Fixture *fixture, gconstpointer data)
{
    set_x(fixture, 5);
    ex_document_undo(fixture->document);

    set_x(fixture, 2);
    raise_tile(fixture, 3, 3, 0);
    raise_tile(fixture, 300, 3, 9);
    g_assert_true(ex_document_move(fixture->document, MOSES, 0, NULL));
    ex_document_begin(fixture->document, "There and back");
    raise_tile(fixture, 3, 3, 9);
    raise_tile(fixture, 3, 3, 0);
    ex_document_end(fixture->document);
    assert_untouched(fixture);
    g_assert_nonnull(ex_document_get_redo_label(fixture->document));
}

static void spray(const Fixture *fixture, const char *label, uint32_t luck)
{
    ExStroke stroke = {{.size = 5}, EX_NO_INK, .density = 40, .luck = luck};

    ex_document_begin(fixture->document, label);
    g_assert_true(ex_edit_load_ink(fixture->document, "start", &ex_feature_record, label, &stroke.ink, NULL));
    ex_stroke_draw_line(&stroke, fixture->document, "start", (ExPoint){0, 0}, (ExPoint){7, 5});
    ex_document_end(fixture->document);
}

static void test_strokes(Fixture *fixture, gconstpointer data)
{
    spray(fixture, "bush", 1);
    g_autofree char *first = ex_test_snapshot_campaign(fixture->campaign);
    spray(fixture, "rock", 2);
    g_autofree char *second = ex_test_snapshot_campaign(fixture->campaign);

    ex_document_undo(fixture->document);
    assert_holds(fixture, first);
    g_assert_cmpstr(ex_document_get_undo_label(fixture->document), ==, "bush");
    g_assert_cmpstr(ex_document_get_redo_label(fixture->document), ==, "rock");
    ex_document_redo(fixture->document);
    assert_holds(fixture, second);
    ex_document_undo(fixture->document);
    ex_document_undo(fixture->document);
    assert_untouched(fixture);
}

static void nudge(const Fixture *fixture, guint64 key, int x)
{
    ex_document_begin_merging(fixture->document, "Nudge", key);
    set_x(fixture, x);
    ex_document_end(fixture->document);
}

static void test_merging(Fixture *fixture, gconstpointer data)
{
    static const int steps_back[] = {7, 6, 5, 4, 1, 2};

    set_x(fixture, 1);
    nudge(fixture, 0, 3);
    nudge(fixture, 0, 4);
    nudge(fixture, 9, 5);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    nudge(fixture, 9, 6);
    set_x(fixture, 7);
    nudge(fixture, 9, 0);
    nudge(fixture, 9, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(steps_back); i++) {
        ex_document_undo(fixture->document);
        g_assert_cmpint(get_x(fixture), ==, steps_back[i]);
    }
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
    ExDocument *document = fixture->document;
    g_autoptr(ExValue) twin = ex_test_parse("{\"id\": 1, \"type\": \"elder\", \"x\": 0, \"y\": 0}");
    g_autoptr(GError) error = NULL;

    g_assert_false(ex_edit_set_int(document, MOSES, "facing", 16, &error));
    ex_assert_failed(error, "facing: 16 is outside the limits of 0 to 15");
    g_assert_false(ex_edit_set_int(document, MOSES, "count", 2, &error));
    ex_assert_failed(error, "does not fit");
    g_assert_false(ex_edit_set_int(document, "maps/start", "width", 9, &error));
    ex_assert_failed(error, "“width” cannot be set");
    g_assert_false(ex_document_insert(document, "missions/start", "characters", twin, &error));
    ex_assert_failed(error, "the id “1” is used twice");
    g_assert_false(ex_document_remove(document, "missions/start/characters/9", &error));
    ex_assert_failed(error, "has no item “9”");
    g_assert_false(ex_document_remove(document, "campaign/libraries/desert", &error));
    ex_assert_failed(error, "is not an item that can be moved or removed");
    g_assert_false(ex_edit_add_mission(document, "../out", NULL, "start", &error));
    ex_assert_failed(error, "is not an id");
    g_assert_false(ex_edit_rename(document, "types/own/grounds/tar", "Sand", &error));
    ex_assert_failed(error, "is used twice");
    g_assert_false(ex_edit_rename(document, "types/own/grounds/tar", "no good", &error));
    ex_assert_failed(error, "expected an id");
    assert_untouched(fixture);
}

/* Each of these would be saved as a file that cannot be opened. */
static void test_clashes(Fixture *fixture, gconstpointer data)
{
    ExDocument *document = fixture->document;
    g_autoptr(ExValue) routines = ex_test_parse("[{\"id\": \"out\"}, {\"id\": \"back\"}]");
    g_autoptr(ExValue) share = ex_test_parse("{\"type\": \"elder\", \"percent\": 40}");
    g_autoptr(GError) error = NULL;

    g_assert_true(ex_document_set(document, "missions/start", "routines", routines, NULL));
    g_assert_true(ex_document_insert(document, FLOCK, "mix", share, NULL));
    g_assert_true(ex_document_insert(document, FLOCK, "mix", share, NULL));

    g_autofree char *before = ex_test_snapshot_campaign(fixture->campaign);
    g_assert_false(ex_document_set(document, "missions/start/routines/back", "id",
                                   &(ExValue){.kind = EX_VALUE_TEXT, .text = "out"}, &error));
    ex_assert_failed(error, "the id “out” is used twice");
    g_assert_false(ex_edit_set_int(document, FLOCK "/mix/0", "percent", 61, &error));
    ex_assert_failed(error, "add up to 101%");
    g_assert_false(ex_document_insert(document, FLOCK, "mix", share, &error));
    ex_assert_failed(error, "add up to 120%");
    assert_holds(fixture, before);

    g_autoptr(ExValue) hut =
        ex_test_parse("{\"id\": \"hut\", \"exterior\": \"post\", \"plan\": [{\"tiles\": \"#\"}]}");
    g_assert_true(ex_document_insert(document, "types/own", "buildings", hut, NULL));
    g_assert_false(ex_document_remove(document, "types/own/buildings/hut/plan/0", &error));
    ex_assert_failed(error, "a plan has from 1");
    ex_document_undo(document);
    assert_holds(fixture, before);
}

static void test_broken_file(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    ex_test_write(fixture->folder, "missions/start.json", "{\n oops");
    open_folder(fixture);
    g_assert_false(ex_edit_set_int(fixture->document, MOSES, "x", 1, &error));
    ex_assert_failed(error, "missions/start.json:2: expected a key");
    g_assert_false(ex_edit_add_mission(fixture->document, "start", NULL, "start", &error));
    ex_assert_failed(error, "missions/start.json has errors");
    g_assert_false(ex_document_put_file(fixture->document, &ex_mission_record, "start", NULL, NULL));
    assert_untouched(fixture);
}

static void note_change(ExDocument *document, const ExChange *change, GString *log)
{
    if (change->kind == EX_CHANGE_FIELD)
        g_string_append_printf(log, "%s.%s ", change->id, change->field->key);
    else if (change->kind == EX_CHANGE_FILE)
        g_string_append_printf(log, "%s:%s ", change->record->name, change->id);
    else if (ex_rect_contains(change->tiles, (ExPoint){3, 4}))
        g_string_append(log, "tile ");
}

static void note_settling(ExDocument *document, GString *log)
{
    g_string_append(log, "| ");
}

static void test_signals(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GString) log = g_string_new(NULL);

    g_signal_connect(fixture->document, "changed", G_CALLBACK(note_change), log);
    g_signal_connect(fixture->document, "settled", G_CALLBACK(note_settling), log);
    ex_document_begin(fixture->document, "All");
    set_x(fixture, 5);
    raise_tile(fixture, 3, 4, 9);
    g_assert_true(ex_edit_add_mission(fixture->document, "third", NULL, "start", NULL));
    ex_document_end(fixture->document);
    ex_document_undo(fixture->document);
    g_assert_cmpstr(
        log->str, ==,
        "start.x tile mission:third campaign.chapters | campaign.chapters mission:third tile start.x | ");
}

static void make_edits(const Fixture *fixture, bool ours, bool theirs)
{
    if (ours) {
        raise_tile(fixture, 2, 0, 9);
        set_x(fixture, 6);
    }
    if (theirs) {
        raise_tile(fixture, 2, 2, -9);
        g_assert_true(ex_edit_set_int(fixture->document, "missions/start/characters/3", "y", 3, NULL));
    }
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
}

static void test_git_merge(Fixture *base, gconstpointer data)
{
    static const char *const paths[] = {"maps/start.json", "missions/start.json"};
    g_autofree char *git = g_find_program_in_path("git");
    Fixture copies[3] = {0};

    if (!git) {
        g_test_skip("git is not installed");
        return;
    }
    for (int i = 0; i < 3; i++) {
        set_up(&copies[i], NULL);
        make_edits(&copies[i], i != 1, i != 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *ours = g_build_filename(copies[0].folder, paths[i], NULL);
        g_autofree char *old = g_build_filename(base->folder, paths[i], NULL);
        g_autofree char *theirs = g_build_filename(copies[1].folder, paths[i], NULL);
        g_autoptr(GSubprocess) merge = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, git, "-C",
                                                        base->folder, "merge-file", ours, old, theirs, NULL);

        g_assert_true(g_subprocess_wait_check(merge, NULL, NULL));
    }
    open_folder(&copies[0]);
    assert_holds(&copies[2], copies[0].original);
    for (int i = 0; i < 3; i++)
        tear_down(&copies[i], NULL);
}

static void test_conflicts(Fixture *fixture, gconstpointer data)
{
    ex_test_replace(fixture->folder, "missions/start.json", "Moses", "Aaron");
    raise_tile(fixture, 1, 1, 9);
    g_assert_null(ex_campaign_find_conflict(fixture->campaign));
    set_x(fixture, 5);
    g_assert_cmpstr(ex_campaign_find_conflict(fixture->campaign), ==, "missions/start.json");

    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    set_x(fixture, 4);
    g_assert_null(ex_campaign_find_conflict(fixture->campaign));

    ex_test_write(fixture->folder, "missions/third.json", "theirs");
    g_assert_true(ex_edit_add_mission(fixture->document, "third", NULL, "start", NULL));
    g_assert_cmpstr(ex_campaign_find_conflict(fixture->campaign), ==, "missions/third.json");
}

static void touch(ExDocument *document, const ExChange *change, ExTerrain *terrain)
{
    ex_change_touch_terrain(change, terrain);
}

static void test_reshaping(Fixture *fixture, gconstpointer data)
{
    g_autoptr(ExTerrain) terrain =
        ex_terrain_new(fixture->campaign, ex_campaign_find(fixture->campaign, &ex_map_record, "start", NULL));
    ExInk ink = EX_NO_INK;

    g_signal_connect(fixture->document, "changed", G_CALLBACK(touch), terrain);
    ink.tint = 3;
    ex_edit_ink_area(fixture->document, "start", (ExRect){1, 1, 2, 2}, &ink);
    g_assert_false(ex_terrain_was_reshaped(terrain, 0));
    raise_tile(fixture, 1, 1, 9);
    g_assert_true(ex_terrain_was_reshaped(terrain, 0));
}

static void test_history(Fixture *fixture, gconstpointer data)
{
    ExDocument *document = fixture->document;

    for (int height = 1; height <= 4; height++) {
        raise_tile(fixture, 1, 1, height);
        if (height == 2)
            g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));
    }
    /* With no time to spare, it still makes headway. */
    g_assert_false(ex_document_go_towards(document, 0, 0));
    g_assert_cmpuint(ex_document_get_position(document), ==, 3);
    g_assert_true(ex_document_go_towards(document, 0, G_TIME_SPAN_HOUR));
    assert_holds(fixture, fixture->original);
    g_assert_cmpuint(ex_document_count_steps(document), ==, 4);
    for (guint position = 0; position <= 4; position++)
        g_assert_cmpint(ex_document_is_saved_at(document, position), ==, position == 2);

    /* Another way from the start never passes the saved state. */
    raise_tile(fixture, 2, 2, 5);
    raise_tile(fixture, 2, 2, 6);
    g_assert_false(ex_document_is_saved_at(document, 2));
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/document/is-modified-unless-it-is-as-saved", test_modified);
    add("/document/edit-that-changes-nothing-is-no-step", test_idle_edits);
    add("/document/random-strokes-undo-one-at-a-time-and-redo-in-place", test_strokes);
    add("/document/steps-merge-only-with-their-own-kind", test_merging);
    add("/document/history-goes-to-any-step-and-knows-the-saved-one", test_history);
    add("/document/refused-edit-changes-nothing", test_refusals);
    add("/document/edit-is-refused-if-what-holds-the-record-could-not-be-read", test_clashes);
    add("/document/broken-file-cannot-be-edited-or-replaced", test_broken_file);
    add("/document/views-hear-of-every-change", test_signals);
    add("/document/edits-to-different-rows-and-people-merge-in-git", test_git_merge);
    add("/document/knows-when-a-save-would-replace-another-programs-work", test_conflicts);
    add("/document/says-whether-painting-changed-elevation", test_reshaping);
    return g_test_run();
}
