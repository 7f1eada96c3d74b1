/* exodus screenplay, and the checker's warnings of texts that are too long. */
#include "command.h"
#include "playhouse.h"
#include "support/art.h"

static void set_stage(const Shell *shell)
{
    g_autofree char *folder = g_build_filename(shell->folder, "sample", NULL);

    playhouse_write(folder);
}

static void test_revision(Shell *shell, gconstpointer data)
{
    set_stage(shell);
    shell_run(shell, 0, "screenplay sample -o draft.txt");
    ex_test_replace(shell->folder, "draft.txt", "We have walked for three days.", "Rest here.");

    g_autofree char *before = ex_test_snapshot_folder(shell->folder);
    shell_run(shell, 0, "screenplay sample --import draft.txt");
    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(after, ==, before);
    shell_run(shell, 0, "screenplay sample --import draft.txt --save");
    g_assert_cmpstr(shell->out, ==,
                    "0 lines added, 1 changed, 0 removed. 1 changed line has a recorded voice.\n"
                    "  MOSES: Rest here. [#2]\n");

    shell_run(shell, 0, "screenplay sample second --speaker aaron -o part.txt");
    ex_test_replace(shell->folder, "part.txt", "bitter", "sweet");
    shell_run(shell, 0, "screenplay sample --import part.txt --save");
    g_assert_cmpstr(shell->out, ==, "0 lines added, 1 changed, 0 removed.\n");
    shell_run(shell, 0, "screenplay sample --speaker Aaron");
    g_assert_cmpstr(
        shell->out, ==,
        "=== Marah: well [second/well part] ===\n\n# At the well [#1]\n%% OLD MAN walks.\n"
        "%% MOSES: Rest here.\nAARON: The water here is sweet. [#4]\n    %% second_well_004.wav\n");
}

static void test_mistakes(Shell *shell, gconstpointer data)
{
    static const char utf16[] = "\xff\xfe\r\0\n\0H\0U\0R\0:\0 \0H\0i\0";

    shell_fail(shell, 1, "screenplay sample", "there is no cutscene");
    set_stage(shell);
    ex_test_write_bytes(shell->folder, "new.txt", utf16, sizeof utf16 - 1);
    ex_test_write(shell->folder, "empty.txt", "\n");
    shell_fail(shell, 1, "screenplay sample --import new.txt --save", "new.txt:2: error: “HUR” is neither");
    shell_fail(shell, 1, "screenplay sample --import empty.txt --save", "empty");
    shell_fail(shell, 1, "screenplay sample --cutscene wel", "did you mean “well”?");
    shell_fail(shell, 1, "screenplay sample --speaker mosse", "did you mean “MOSES”?");
    shell_fail(shell, 1, "screenplay sample --voices nowhere", "nowhere");
    shell_fail(shell, 2, "screenplay sample --format pdf", "--format");
    shell_fail(shell, 2, "screenplay sample --save", "--import");
    shell_run(shell, 0, "screenplay sample --import new.txt --add-cast --save");
    ex_assert_contains(shell->out, "“Hur” joins the cast.");
}

static void test_encodings(Shell *shell, gconstpointer data)
{
    set_stage(shell);
    ex_test_write(shell->folder, "word.txt", "MOSES: It\x92s bitter \x96 like caf\xe9.\r\n");
    ex_test_write(shell->folder, "cyrillic.txt", "MOSES: \xc2\xee\xe4\xe0 \xe3\xee\xf0\xfc\xea\xe0\xff.\r\n");
    ex_test_write(shell->folder, "damaged.txt", "MOSES: It’s all of it bitter, \xe2\x80.\n");
    shell_fail(shell, 1, "screenplay sample --import cyrillic.txt --save", "save the file as UTF-8");
    shell_fail(shell, 1, "screenplay sample --import damaged.txt --save", "save the file as UTF-8");
    shell_run(shell, 0, "screenplay sample --import word.txt --save");
    shell_run(shell, 0, "screenplay sample");
    ex_assert_contains(shell->out, "MOSES: It’s bitter – like café.");
}

static void test_escaping(Shell *shell, gconstpointer data)
{
    set_stage(shell);
    ex_test_replace(shell->folder, "sample/missions/second.json", "The water", "=1+1 <b>\\\"&%s");
    shell_run(shell, 0, "screenplay sample --format html");
    ex_assert_contains(shell->out, "=1+1 &lt;b&gt;&quot;&amp;%s here");
    shell_run(shell, 0, "screenplay sample --format CSV");
    ex_assert_contains(shell->out,
                       "\r\n\"second_well_004.wav\",\"second\",\"well\",\"At the well\",\"4\",\"AARON\",\"\","
                       "\"'=1+1 <b>\"\"&%s here is bitter.\"");
}

static void test_voices(Shell *shell, gconstpointer data)
{
    g_autofree char *takes = g_build_filename(shell->folder, "takes", NULL);

    set_stage(shell);
    ex_test_write(takes, "second_well_006.ogg", "not a sound");
    g_free(ex_test_write_sound(takes, "Second_Well_004.WAV", 100));
    g_free(ex_test_write_sound(takes, "cough.wav", 100));
    shell_run(shell, 0, "screenplay sample --voices takes");
    g_assert_false(ex_test_exists(shell->folder, "sample/audio/second"));
    shell_run(shell, 0, "screenplay sample --voices takes --save");
    ex_assert_contains(
        shell->out,
        "1 recording matches a line.\nFiles that were not used:\n  cough.wav: no line has this name\n"
        "  second_well_006.ogg: ");
    ex_assert_contains(shell->out, "no voice:\n  second_well_006: Shall we go on?\n");
    g_assert_true(ex_test_exists(shell->folder, "sample/audio/second/well/second_well_004.wav"));

    g_autofree char *mission = ex_test_read(shell->folder, "sample/missions/second.json");
    ex_assert_contains(mission, "audio/second/well/second_well_004.wav");
    g_assert_null(strstr(mission, "duration_ms"));

    g_free(ex_test_write_sound(takes, "Second_Well_004.WAV", 6000));
    shell_run(shell, 0, "screenplay sample --voices takes --save");

    g_autofree char *lengthened = ex_test_read(shell->folder, "sample/missions/second.json");
    ex_assert_contains(lengthened, "\"duration_ms\": 6100");
}

static void test_overflow(Shell *shell, gconstpointer data)
{
    g_autofree char *words = g_strnfill(400, 'm');
    g_autofree char *mission =
        g_strdup_printf("{\"format\": 1, \"map\": \"start\", \"cutscenes\": [{\"id\": \"a\", \"scenes\": "
                        "[{\"id\": 1, \"clips\": [\n"
                        "{\"id\": 2, \"text\": \"1\\n2\\n3\\n4\"},\n"
                        "{\"id\": 3, \"kind\": \"choice\", \"text\": \"1\\n2\\n3\\n4\\n5\", \"answers\": "
                        "[{\"text\": \"%s\"}]}]}]}],\n"
                        "\"triggers\": [{\"id\": \"t\", \"do\": [{\"do\": \"say\", \"with\": [{\"name\": "
                        "\"speaker\", \"value\": 0},"
                        " {\"name\": \"text\", \"text\": \"%s\"}]}]}]}\n",
                        words, words);

    ex_test_write(shell->folder, "sample/missions/second.json", mission);
    shell_run(shell, 0, "check sample");
    g_assert_null(strstr(shell->out, "second.json:2: warning: “1"));
    ex_assert_contains(shell->out,
                       "second.json:3: warning: “1 2 3 4 5…” takes 5 lines, and the speech box has 4");
    ex_assert_contains(shell->out, "second.json:3: warning: the answer “mmm");
    ex_assert_contains(shell->out, "second.json:4: warning: “mmm");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/screenplay/an-export-can-be-revised-and-imported", test_revision);
    shell_add_test("/cli/screenplay/mistakes-are-named-and-change-nothing", test_mistakes);
    shell_add_test("/cli/screenplay/words-own-encoding-is-read-and-no-other-is-guessed", test_encodings);
    shell_add_test("/cli/screenplay/markup-and-formulas-stay-text", test_escaping);
    shell_add_test("/cli/screenplay/voices-attach-by-their-names", test_voices);
    shell_add_test("/cli/check/warns-of-texts-that-overflow-their-boxes", test_overflow);
    return g_test_run();
}
