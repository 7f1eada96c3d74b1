/* exodus import-art. */
#include "command.h"
#include "support/art.h"

static void write_sheet(const Shell *shell)
{
    g_autoptr(GdkPixbuf) sheet = ex_test_make_sheet(3, 4);

    g_free(ex_test_write_picture(shell->folder, "Old Man.png", sheet, "png"));
}

static void test_importing(Shell *shell, gconstpointer unused)
{
    write_sheet(shell);
    shell_run(shell, 0, "new trip");
    shell_run(shell, 0, "import-art trip 'Old Man.png'");
    g_assert_cmpstr(shell->out, ==, "character_type old-man: 4 directions, 4 frames of 32 × 48 pixels\n");
    shell_run(shell, 0,
              "import-art trip 'Old Man.png' --as pole --kind sprite --columns 3 --rows 4 --part 0,1,3,1 "
              "--frame-times 400,80 --anchor-x 3 --anchor-y 40 --scale 2");
    shell_run(shell, 0, "check trip");

    g_autofree char *sprites = ex_test_read(shell->folder, "trip/types/sprites.json");
    ex_assert_contains(
        sprites,
        "\"art/pole.png\", \"scale\": 2, \"anchor\": [3, 40], \"frames\": 3, \"frame_times\": [400, 80]");
}

static void test_mistakes(Shell *shell, gconstpointer unused)
{
    write_sheet(shell);

    g_autofree char *before = ex_test_snapshot_folder(shell->folder);
    shell_fail(shell, 2, "import-art sample 'Old Man.png' --kind charactr", "did you mean “character”");
    shell_fail(shell, 2, "import-art sample 'Old Man.png' --frame-times 5,0", "outside the limits");
    shell_fail(shell, 1, "import-art sample 'Old Man.png' --as israelite", "“israelite” already");
    shell_fail(shell, 1, "import-art sample 'Old Man.png' --as ../up", "is not an id");
    shell_fail(shell, 1, "import-art sample 'Old Man.png' --directions five",
               "Old Man.png: these directions take 5");

    g_autofree char *after = ex_test_snapshot_folder(shell->folder);
    g_assert_cmpstr(before, ==, after);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/import-art/guesses-what-the-options-leave-out", test_importing);
    shell_add_test("/cli/import-art/a-mistake-writes-nothing", test_mistakes);
    return g_test_run();
}
