/* Writing, playing, skipping and drawing a cutscene from the command line. */
#include "command.h"

#define SCENES "missions/plain/cutscenes/cutscene/scenes"

static const char *text(const ExValue *object, const char *key)
{
    return ex_value_get(object, key)->text;
}

static void write_cutscene(Shell *shell)
{
    shell_run(shell, 0, "generate sample plain --size 40x30 --water 0 --mountains 0 --vegetation 0");
    ex_test_write(
        shell->folder, "cut.lua",
        "local moses = spawn{type = 'israelite', x = 3, y = 3}\n"
        "SetScene(2) AddDialogue('Last')\n"
        "SetScene(1) AddDialogue('<b>First</b> & %s', '', moses)\n"
        "AddCharacterMovement(moses, 35 * 32, 100.5) AddCameraMovement(900, 100, 200) SetIndicator(2)\n"
        "add('" SCENES
        "/1', 'clips', {id = 50, kind = 'choice', text = 'Well?', answers = {{text = 'Yes'}}})\n");
    shell_run(shell, 0, "console sample plain cut.lua --save");
}

static void test_watching_and_skipping(Shell *shell, gconstpointer data)
{
    write_cutscene(shell);

    g_autoptr(ExValue) watched = shell_query(shell, "simulate sample plain --dump");
    ex_assert_contains(shell->out, "\"said\": [\"<b>First</b> & %s\", \"Last\", \"Well?\"]");
    ex_assert_contains(shell->out, "\"x\": 35, \"y\": 3");
    g_assert_cmpstr(text(watched, "outcome"), ==, "ended");

    g_autoptr(ExValue) skipped = shell_query(shell, "simulate sample plain --skip");
    ex_assert_contains(shell->out, "\"said\": [\"Well?\"]");
    g_assert_cmpstr(text(skipped, "hash"), ==, text(watched, "hash"));

    shell_run(shell, 0, "simulate sample plain --ticks 100 --save game.json");
    g_autoptr(ExValue) resumed =
        shell_query(shell, "simulate sample plain --load game.json --skip --ticks 0");
    g_assert_cmpstr(text(resumed, "hash"), ==, text(watched, "hash"));
}

static void test_loop(Shell *shell, gconstpointer data)
{
    write_cutscene(shell);
    shell_run(shell, 0, "console sample plain --save -e \"set('" SCENES "/3', {branches = {{scene = 3}}})\"");
    shell_run(shell, 0, "simulate sample plain --ticks 2000");
    shell_fail(shell, 1, "simulate sample plain --skip", "is getting no nearer to its end");
    ex_assert_contains(shell->err, "missions/plain.json:");
}

static void test_script_in_a_mission(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "cut.lua", "SetScene(1) AddDialogue('Hear', nil)");

    g_autoptr(ExValue) watched = shell_query(shell, "simulate sample start --script cut.lua");
    ex_assert_contains(shell->out, "\"Hear\"");
    g_assert_cmpstr(text(watched, "outcome"), ==, "running");

    g_autoptr(ExValue) skipped = shell_query(shell, "simulate sample start --script cut.lua --skip");
    g_assert_cmpstr(text(skipped, "hash"), ==, text(watched, "hash"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/cutscenes/skipping-and-resuming-end-as-watching-does", test_watching_and_skipping);
    shell_add_test("/cli/cutscenes/a-skip-gives-up-on-a-loop", test_loop);
    shell_add_test("/cli/cutscenes/a-script-plays-one-in-a-mission", test_script_in_a_mission);
    return g_test_run();
}
