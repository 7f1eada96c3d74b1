/* A recording's file: what it holds, and what is said of one that is not as it should be. */
#include "recorded.h"

#include <unistd.h>

#define FILE_NAME "game" EX_RECORDING_EXTENSION

typedef struct {
    char *folder;
    char *path;
    char *text; /* of the file, as it was stored */
    ExRegistry *registry;
} Stored;

static void set_up(Stored *stored, gconstpointer unused)
{
    *stored = (Stored){make_trek(), .registry = ex_runtime_registry_new()};

    g_autoptr(ExRecording) recording = record_trek(stored->folder, stored->registry, 100);
    ex_recording_free(store_and_open(recording, stored->folder));
    stored->path = g_build_filename(stored->folder, FILE_NAME, NULL);
    stored->text = ex_test_read(stored->folder, FILE_NAME);
}

static void tear_down(Stored *stored, gconstpointer unused)
{
    g_free(stored->path);
    g_free(stored->text);
    ex_registry_free(stored->registry);
    ex_test_remove_folder(stored->folder);
}

static void assert_refused(const Stored *stored, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(ex_recording_open(stored->path, &error));
    g_assert_true(g_str_has_prefix(error->message, stored->path));
    ex_assert_failed(error, cause);
}

static void edit(const Stored *stored, const char *from, const char *to)
{
    ex_test_write(stored->folder, FILE_NAME, stored->text);
    ex_test_replace(stored->folder, FILE_NAME, from, to);
}

static void test_no_personal_data(Stored *stored, gconstpointer unused)
{
    g_autoptr(ExRecording) recording = ex_recording_open(stored->path, NULL);

    g_assert_cmpstr(recording->note, ==, TREK_NOTE);
    g_assert_cmpstr(recording->language, ==, "en");
    ex_assert_contains(stored->text, "\"turn.lua\"");
    g_assert_null(strstr(stored->text, "miriam"));
    g_assert_null(strstr(stored->text, stored->folder));
}

static void test_truncation(Stored *stored, gconstpointer unused)
{
    /* Only the last line end can go unnoticed. */
    for (size_t length = strlen(stored->text) - 1; length-- > 0;) {
        g_assert_cmpint(truncate(stored->path, (off_t)length), ==, 0);
        assert_refused(stored, "the file ends too soon");
    }
}

static void test_other_kinds(Stored *stored, gconstpointer unused)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(stored->folder);
    g_autoptr(ExSession) session = ex_session_start(stored->registry, campaign, "start", NULL, NULL);
    const char *const others[][2] = {
        {"{\"format\": 1, \"chapter\": \"start\", \"orders\": []}", "this is a playthrough, not a recording"},
        {"{\"format\": 1, \"id\": \"trek\"}", "this is not a recording"},
        {"[1, 2]", "this is not a recording"},
        {"Dear author, it does not work.", "this is not a recording"},
        {"\x89PNG\r\n\x1a\n", "this is not a recording"},
    };

    g_assert_true(ex_session_save(session, stored->path, NULL));
    assert_refused(stored, "this is a saved game, not a recording");
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        ex_test_write(stored->folder, FILE_NAME, others[i][0]);
        assert_refused(stored, others[i][1]);
    }
}

static void test_damage(Stored *stored, gconstpointer unused)
{
    const char *const edits[][3] = {
        {"\"format\": 1", "\"format\": 2", "from a newer Exodus Studio"},
        {"\"end\": 100", "\"end\": 2000000000", "do not cover the ticks from 0 to 2000000000"},
        {"\"end\": 100", "\"end\": 100, \"start\": 101", "do not cover"},
        {"\"end\": 100", "\"end\": 100, \"resumes\": true", "do not cover"},
        {"\"count\": 101", "\"count\": 102", "does not hold 102 values"},
        {"\"tick\": 40", "\"tick\": 4", "the order at tick 4 is out of its turn"},
        {"\"tick\": 40", "\"tick\": 400", "out of its turn"},
        {"\"name\": \"move\"", "\"name\": \"said\", \"is_event\": true",
         "the event “said” cannot be an order"},
        {"\"script\":", "\"arguments\": {\"who\": 1}, \"script\":", "expected a list, but found an object"},
        {"\"rules\":", "\"rules\"", FILE_NAME ":6: "},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        edit(stored, edits[i][0], edits[i][1]);
        assert_refused(stored, edits[i][2]);
    }
}

static void test_altered(Stored *stored, gconstpointer unused)
{
    edit(stored, "move(1, 4, 9)", "move(1, 20, 2)");

    g_autoptr(ExCampaign) campaign = ex_test_open(stored->folder);
    g_autoptr(ExRecording) recording = ex_recording_open(stored->path, NULL);
    g_autoptr(ExPlayback) playback = play_back(recording, stored->registry, stored->folder);
    g_auto(GStrv) changes = ex_playback_list_changes(recording, campaign);
    g_assert_cmpstr(changes[0], ==, "The file has been edited or damaged since it was saved");
    g_assert_cmpuint(playback->divergence, >, 40);
}

static void test_foreign(Stored *stored, gconstpointer unused)
{
    g_autoptr(ExRecording) recording = ex_recording_open(stored->path, NULL);
    g_autoptr(GError) error = NULL;

    ex_test_replace(stored->folder, "campaign.json", "trek", "voyage");
    g_assert_null(
        ex_playback_run(recording, stored->registry, ex_test_open(stored->folder), NULL, NULL, &error));
    ex_assert_failed(error, "this recording belongs to the campaign “trek”, not to “voyage”");
}

static void test_sandbox(Stored *stored, gconstpointer unused)
{
    g_autofree char *script = g_strdup_printf(
        "vars.reach = io or os or require or dofile or 'none' io.open('%s/mark', 'w')", stored->folder);

    edit(stored, "move(1, 4, 9)", script);

    g_autoptr(ExRecording) recording = ex_recording_open(stored->path, NULL);
    g_autoptr(ExPlayback) playback = play_back(recording, stored->registry, stored->folder);
    g_assert_cmpint(playback->likeness, ==, EX_LIKENESS_DIVERGENT);
    g_assert_cmpuint(get_played_world(playback)->tick, ==, 100);
    g_assert_false(ex_test_exists(stored->folder, "mark"));
}

static void ignore(const char *line, gpointer data)
{
}

/* Whatever still opens plays to some verdict, and its end shows or says why not. */
static void test_slips(Stored *stored, gconstpointer unused)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    guint n_opened = 0;

    for (int i = 0; i < (g_test_thorough() ? 5000 : 300); i++) {
        g_autoptr(GString) text = ex_test_mutate(random, stored->text);
        g_autoptr(GError) error = NULL;

        ex_test_write_bytes(stored->folder, FILE_NAME, text->str, text->len);

        g_autoptr(ExRecording) recording = ex_recording_open(stored->path, &error);
        if (!recording) {
            ex_assert_failed(error, FILE_NAME);
            continue;
        }

        g_autoptr(ExPlayback) playback =
            ex_playback_run(recording, stored->registry, ex_test_open(stored->folder),
                            &(ExOriginWitness){ignore}, NULL, &error);
        g_assert_true(playback ? playback->verdict != NULL : error != NULL);
        g_clear_error(&error);

        g_autoptr(ExHistory) end =
            ex_playback_resume(recording, 0, stored->registry, ex_test_open(stored->folder), NULL, &error);
        g_assert_true(!end != !error);
        n_opened++;
    }
    g_assert_cmpuint(n_opened, >, 0);
}

/* Each format has its sample, which is never written again. Later rules may play it differently. */
static void test_first_format(Stored *stored, gconstpointer unused)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "runtime", "recorded-in-format-1" EX_RECORDING_EXTENSION, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(ExRecording) recording = ex_recording_open(path, &error);

    g_assert_no_error(error);
    g_assert_false(recording->is_altered);
    g_assert_cmpstr(recording->note, ==, TREK_NOTE);

    g_autoptr(ExPlayback) playback = play_back(recording, stored->registry, stored->folder);
    g_assert_cmpuint(get_played_world(playback)->tick, ==, 660);
    /* Nobody has moved before the first order, under any rules. */
    g_assert_true(playback->likeness < EX_LIKENESS_DIVERGENT ||
                  (recording->rules != EX_RULES_VERSION && playback->divergence > 10));
    for (guint i = 0; i < recording->keyframes->len; i++) {
        g_autoptr(ExHistory) seen =
            ex_playback_resume(recording, i, stored->registry, ex_test_open(stored->folder), NULL, &error);

        g_assert_no_error(error);

        const ExCharacter *moses =
            ex_place_find_character(ex_history_get_session(seen)->world->place, 1, NULL);
        g_assert_cmpint(moses->x, ==, 4);
        g_assert_cmpint(moses->y, ==, 9);
    }
}

static void add(const char *path, void (*test)(Stored *stored, gconstpointer unused))
{
    g_test_add(path, Stored, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/recording-files/hold-the-note-and-no-path", test_no_personal_data);
    add("/recording-files/one-that-is-cut-short-anywhere-says-so", test_truncation);
    add("/recording-files/another-kind-of-file-is-named", test_other_kinds);
    add("/recording-files/damage-is-refused-with-its-cause", test_damage);
    add("/recording-files/one-that-was-edited-opens-with-a-warning", test_altered);
    add("/recording-files/another-campaigns-is-refused", test_foreign);
    add("/recording-files/its-scripts-stay-in-the-sandbox", test_sandbox);
    add("/recording-files/random-slips-give-an-error-or-a-verdict", test_slips);
    add("/recording-files/a-recording-in-format-1-opens", test_first_format);
    return g_test_run();
}
