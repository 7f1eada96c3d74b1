/* The player's progress, from one run to the next and from one version of a campaign to another. */
#include "base/files.h"
#include "game.h"
#include "session/logbook.h"
#include "session/passage.h"
#include "support/home.h"

#define MOSES \
    "'characters': [{'id': 1, 'type': 'israelite', 'x': 1, 'y': 1, 'name': 'Moses', 'carries_over': true}]"

static char *get_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "exodus-studio", "progress", NULL);
}

static void set_chapters(const ExTestStage *stage, const char *ids)
{
    g_auto(GStrv) chapters = g_strsplit(ids, " ", -1);

    g_ptr_array_set_size(stage->campaign->manifest->chapters, 0);
    for (char **id = chapters; *id; id++)
        g_ptr_array_add(stage->campaign->manifest->chapters, g_strdup(*id));
}

static ExTestStage *make_campaign(void)
{
    g_autofree char *folder = get_folder();
    ExTestStage *stage = prepare_game(NULL, NULL);

    ex_file_remove_tree(folder, NULL);
    share_variable(stage, "faith");
    add_chapter(stage, "one", MOSES ", 'store': [{'item': 'gold', 'count': 2}]");
    add_chapter(stage, "two", MOSES);
    add_chapter(stage, "three", MOSES);
    add_chapter(stage, "new", MOSES);
    set_chapters(stage, "one two three");
    return stage;
}

static ExLogbook *open_logbook(const ExTestStage *stage)
{
    g_autoptr(GError) trouble = NULL;
    ExLogbook *logbook = ex_logbook_open(stage->campaign, EX_SAVES_OF_PLAYER, &trouble);

    g_assert_no_error(trouble);
    return logbook;
}

/* Each of these three is a run of its own. */
static void enter(ExTestStage *stage, const char *chapter, bool carries_over)
{
    g_autoptr(ExLogbook) logbook = open_logbook(stage);
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&stage->session, ex_session_free);
    stage->session = ex_session_start_with(stage->registry, stage->campaign, chapter, EX_DIFFICULTY_MEDIUM,
                                           ex_logbook_find_legacy(logbook, chapter), carries_over, &error);
    g_assert_no_error(error);
}

static void complete(ExTestStage *stage, const char *chapter, const char *script)
{
    g_autoptr(ExLogbook) logbook = open_logbook(stage);

    enter(stage, chapter, true);
    g_assert_true(ex_logbook_note_ending(logbook, ex_test_stage_run(stage, "%s", script), NULL));
}

static guint count_done(const ExTestStage *stage)
{
    g_autoptr(ExLogbook) logbook = open_logbook(stage);

    return ex_logbook_count_done(logbook);
}

static void test_chapters_unlock(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();

    g_assert_cmpuint(count_done(stage), ==, 0);
    complete(stage, "one", "");
    complete(stage, "two", "");
    g_assert_cmpuint(count_done(stage), ==, 2);
    complete(stage, "one", "");
    g_assert_cmpuint(count_done(stage), ==, 2);
    complete(stage, "three", "");
    g_assert_cmpuint(count_done(stage), ==, 3);
}

static void test_carrying_over(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();

    complete(stage, "one", "vars.faith = 5 hurt(1, character(1).health - 9)");
    complete(stage, "two", "vars.faith = vars.faith + 1");
    enter(stage, "three", true);
    assert_lua(stage, "vars.faith == 6 and character(1).health == 9");
    g_assert_cmpuint(stage->session->world->store->len, ==, 1);
    enter(stage, "three", false);
    assert_lua(stage, "vars.faith == 6 and character(1).health > 9");
    g_assert_cmpuint(stage->session->world->store->len, ==, 0);
    enter(stage, "two", true);
    assert_lua(stage, "vars.faith == 5");
    enter(stage, "one", true);
    assert_lua(stage, "vars.faith == 0");
}

static void test_other_chapters(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();

    complete(stage, "one", "vars.faith = 1");
    complete(stage, "two", "vars.faith = 2");
    set_chapters(stage, "one new two three");
    g_assert_cmpuint(count_done(stage), ==, 3);
    enter(stage, "new", true);
    assert_lua(stage, "vars.faith == 1");

    set_chapters(stage, "one three");
    g_assert_cmpuint(count_done(stage), ==, 1);
    complete(stage, "one", "vars.faith = 1");
    set_chapters(stage, "one two three");
    enter(stage, "three", true);
    assert_lua(stage, "vars.faith == 2");
}

static void test_other_things(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();
    g_autofree char *folder = get_folder();
    g_autofree char *file = g_strconcat(stage->campaign->manifest->id, ".json", NULL);

    complete(stage, "one", "vars.faith = 5 hurt(1, character(1).health - 9)");
    ex_test_replace(folder, file, "\"gold\"", "\"myrrh\"");
    ex_test_replace(folder, file, "\"faith\": 5", "\"faith\": \"great\", \"hope\": 1");
    enter(stage, "two", true);
    assert_lua(stage, "vars.faith == 0 and vars.hope == nil and character(1).health == 9");
    g_assert_cmpuint(stage->session->world->store->len, ==, 0);
}

static void test_two_windows(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();
    g_autoptr(ExLogbook) slower = open_logbook(stage);

    complete(stage, "one", "");
    complete(stage, "two", "");
    g_assert_true(ex_logbook_note_arrival(slower, "two", NULL));
    g_assert_cmpuint(count_done(stage), ==, 2);
}

static void test_damage(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();
    g_autoptr(GError) trouble = NULL;
    g_autofree char *folder = get_folder();
    g_autofree char *file = g_strconcat(stage->campaign->manifest->id, ".json", NULL);
    g_autofree char *aside = g_strconcat(file, ".damaged", NULL);

    ex_test_write(folder, file, "{\"format\": 1,\n\"chapters\": [");

    g_autoptr(ExLogbook) logbook = ex_logbook_open(stage->campaign, EX_SAVES_OF_PLAYER, &trouble);
    ex_assert_failed(trouble, ".json:2");
    g_assert_true(ex_logbook_note_arrival(logbook, "two", NULL));
    g_assert_cmpuint(count_done(stage), ==, 1);

    g_autofree char *kept = ex_test_read(folder, aside);
    ex_assert_contains(kept, "\"chapters\": [");
}

static void test_no_room(void)
{
    g_autoptr(ExTestStage) stage = make_campaign();
    g_autoptr(ExLogbook) logbook = open_logbook(stage);
    g_autoptr(GError) error = NULL;

    ex_test_write(g_get_user_data_dir(), "exodus-studio/progress", "in the way");
    g_assert_false(ex_logbook_note_arrival(logbook, "three", &error));
    ex_assert_failed(error, "exodus-studio/progress");
    g_assert_cmpuint(ex_logbook_count_done(logbook), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/logbook/chapters-unlock-and-a-replay-locks-none", test_chapters_unlock);
    g_test_add_func("/session/logbook/a-chapter-gets-what-the-one-before-has-left", test_carrying_over);
    g_test_add_func("/session/logbook/a-new-version-may-add-and-drop-chapters", test_other_chapters);
    g_test_add_func("/session/logbook/a-new-version-may-drop-items-and-variables", test_other_things);
    g_test_add_func("/session/logbook/a-second-window-undoes-no-progress", test_two_windows);
    g_test_add_func("/session/logbook/a-damaged-file-is-put-aside", test_damage);
    g_test_add_func("/session/logbook/holds-for-the-run-if-it-cannot-be-written", test_no_room);
    return ex_test_run_in_own_home();
}
