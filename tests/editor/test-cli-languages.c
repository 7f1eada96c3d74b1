/* The programs speak the user's language, and what they write for machines is the same in every one. */
#include "command.h"

/* As a desktop sets them. No locale of that name need be generated. */
static void speak(const char *lang, const char *language)
{
    g_unsetenv("LC_ALL");
    g_unsetenv("LC_MESSAGES");
    g_setenv("LANG", lang, TRUE);
    g_setenv("LANGUAGE", language, TRUE);
}

static void check_refusal(Shell *shell, const char *words)
{
    shell_fail(shell, 1, "simulate nowhere start", words);
}

static void test_environment_chooses(Shell *shell, gconstpointer data)
{
    speak("es_MX.UTF-8", "");
    check_refusal(shell, "no existe esa carpeta");
    speak("he_IL.UTF-8", "");
    check_refusal(shell, "אין תיקייה כזאת");
    speak("C.UTF-8", "es");
    check_refusal(shell, "no existe esa carpeta");
    speak("es_ES.UTF-8", "tlh:he");
    check_refusal(shell, "אין תיקייה כזאת");
    speak("tlh", "");
    check_refusal(shell, "there is no such folder");

    speak("es_ES.UTF-8", "es");
    g_setenv("LC_ALL", "C", TRUE);
    check_refusal(shell, "there is no such folder");
}

static void test_player_speaks(Shell *shell, gconstpointer data)
{
    const char *argv[] = {g_test_get_filename(G_TEST_BUILT, "exodus-player", NULL), "--help", NULL};
    g_autofree char *help = NULL;

    speak("he_IL.UTF-8", "");
    g_assert_true(
        g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &help, NULL, NULL, NULL));
    ex_assert_contains(help, "הצגת הגרסה");
}

/* Makes, edits, plays and exports a campaign, and returns the results and the files that came of it. */
static char *work_in(Shell *shell, const char *language)
{
    speak("C.UTF-8", language);
    shell_run(shell, 0, "new work/trek");
    shell_run(shell, 0, "generate work/trek far --size 48x48");
    shell_run(shell, 0, "console work/trek far -e 'find_regions()' --save");
    shell_run(shell, 0, "export work/trek -o work/trek.exodus");
    shell_run(shell, 0, "check work/trek --json");

    g_autofree char *problems = g_steal_pointer(&shell->out);
    g_autoptr(ExValue) game =
        shell_query(shell, "simulate work/trek start --script catch.lua --ticks 40 --save work/game.json");
    g_autoptr(ExTestFolder) work = g_build_filename(shell->folder, "work", NULL);
    g_autofree char *files = ex_test_snapshot_folder(work);

    shell_run(shell, 0, "reference");
    return g_strjoin("\n", problems, ex_value_get(game, "hash")->text, files, shell->out, NULL);
}

static void test_results_are_the_same(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "catch.lua",
                  "vars.cause = select(2, pcall(spawn, {type = 'sheap', x = 1, y = 1}))");

    g_autofree char *english = work_in(shell, "en");
    g_autofree char *spanish = work_in(shell, "es");
    g_autofree char *hebrew = work_in(shell, "he");

    ex_assert_contains(english, "there is no character type “sheap”");
    ex_assert_contains(english, "this mission cannot be won");
    g_assert_cmpstr(spanish, ==, english);
    g_assert_cmpstr(hebrew, ==, english);
}

static void test_copy_keeps_its_id(Shell *shell, gconstpointer data)
{
    speak("C.UTF-8", "es");
    shell_run(shell, 0, "console sample -e 'duplicate_chapter(\"start\")' --save");
    speak("C.UTF-8", "en");
    shell_run(shell, 0, "console sample -e 'print(duplicate_chapter(\"start\"))'");
    g_assert_true(g_str_has_suffix(shell->out, "-copy-2\n"));
}

static void test_screenplay_crosses_languages(Shell *shell, gconstpointer data)
{
    g_autofree char *example =
        g_shell_quote(g_test_get_filename(G_TEST_DIST, "../data/campaigns/elim", NULL));
    g_autofree char *writing = g_strdup_printf("screenplay %s -o lines.txt", example);
    g_autofree char *reading = g_strdup_printf("screenplay %s --import lines.txt", example);

    speak("C.UTF-8", "es");
    shell_run(shell, 0, writing);
    speak("C.UTF-8", "en");
    shell_run(shell, 0, reading);
    ex_assert_contains(shell->out, "0 lines added, 0 changed, 0 removed");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/languages/the-environment-chooses-without-a-generated-locale", test_environment_chooses);
    shell_add_test("/languages/the-player-speaks-hebrew", test_player_speaks);
    shell_add_test("/languages/results-and-files-are-the-same-in-each", test_results_are_the_same);
    shell_add_test("/languages/a-copied-chapter-has-the-same-id-in-each", test_copy_keeps_its_id);
    shell_add_test("/languages/a-screenplay-from-one-is-read-in-another", test_screenplay_crosses_languages);
    return g_test_run();
}
