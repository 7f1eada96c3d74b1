/* The commands that play and draw a chapter. */
#include "command.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static int64_t number(const ExValue *object, const char *key)
{
    g_assert_true(ex_value_get(object, key)->kind == EX_VALUE_INT);
    return ex_value_get(object, key)->integer;
}

static const char *text(const ExValue *object, const char *key)
{
    g_assert_true(ex_value_get(object, key)->kind == EX_VALUE_TEXT);
    return ex_value_get(object, key)->text;
}

static void prepare_march(Shell *shell)
{
    shell_run(shell, 0, "generate sample plain --size 110x45 --water 0 --mountains 0 --vegetation 0");
    ex_test_write(
        shell->folder, "march.lua",
        "local moses = spawn{type = \"israelite\", x = 10, y = 12}\n"
        "local host = spawn_crowd{type = \"egyptian_spearman\", count = 500, area = {0, 0, 40, 40},\n"
        "                         affiliation = 2, independence = \"destroy\"}\n"
        "move(host, 90, 12)\n"
        "say(moses, \"Stand firm.\")\n"
        "print(tile(10, 12).ground, tile(10, 12).elevation)\n");
}

static void test_march(Shell *shell, gconstpointer data)
{
    prepare_march(shell);
    g_autoptr(ExValue) result = shell_query(shell, "simulate sample plain --script march.lua --dump");
    const ExValue *characters = ex_value_get(result, "characters");

    g_assert_true(g_regex_match_simple("^[a-z_]+\t\\d+\n$", shell->err, 0, 0));
    ex_assert_contains(shell->out, "\"said\": [\"Stand firm.\"]");
    g_assert_cmpstr(text(result, "outcome"), ==, "running");
    /* Moses stands in the midst of an army that destroys. */
    g_assert_cmpint(number(result, "alive"), ==, 500);
    g_assert_cmpint(number(result, "moving"), ==, 0);
    g_assert_cmpint(number(result, "tick"), <, 3000);
    g_assert_nonnull(ex_value_get(result, "tick_ms"));

    g_assert_cmpuint(ex_value_length(characters), ==, 500);
    for (guint i = 0; i < ex_value_length(characters); i++) {
        const ExValue *spearman = ex_value_item(characters, i);
        const ExPoint at = {(int)number(spearman, "x"), (int)number(spearman, "y")};

        g_assert_cmpstr(text(spearman, "type"), ==, "egyptian_spearman");
        g_assert_cmpint(number(spearman, "health"), ==, 100);
        g_assert_cmpint(number(spearman, "affiliation"), ==, 2);
        g_assert_cmpint(ex_point_distance_squared(at, (ExPoint){90, 12}), <, 18 * 18);
    }
}

static void test_saving(Shell *shell, gconstpointer data)
{
    prepare_march(shell);
    g_autoptr(ExValue) whole = shell_query(shell, "simulate sample plain --script march.lua --ticks 300");
    g_autoptr(ExValue) first =
        shell_query(shell, "simulate sample plain --script march.lua --ticks 101 --save game.json");
    g_autoptr(ExValue) rest = shell_query(shell, "simulate sample plain --load game.json --ticks 199");
    g_autoptr(ExValue) other =
        shell_query(shell, "simulate sample plain --script march.lua --ticks 300 --seed 9");

    g_assert_cmpint(number(first, "moving"), ==, 500);
    g_assert_null(ex_value_get(first, "characters"));
    g_assert_cmpint(number(rest, "tick"), ==, 300);
    g_assert_cmpstr(text(rest, "hash"), ==, text(whole, "hash"));
    g_assert_cmpstr(text(other, "hash"), !=, text(whole, "hash"));
    shell_fail(shell, 1, "simulate sample start --load game.json", "in the chapter “plain”");
}

static void test_difficulty(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "ask.lua", "print(difficulty())");
    shell_run(shell, 0, "simulate sample start --difficulty hard --save game.json");
    shell_run(shell, 0, "simulate sample start --load game.json --difficulty easy --script ask.lua");
    ex_assert_contains(shell->err, "a saved game keeps its own\nhard\n");
    shell_run(shell, 0, "simulate sample second --after game.json --script ask.lua");
    g_assert_cmpstr(shell->err, ==, "hard\n");
    shell_fail(shell, 2, "simulate sample second --after game.json --seed 1", "neither");
    shell_fail(shell, 2, "render sample start -o x.png --difficulty brutal", "easy, medium or hard");
}

static void test_continuing(Shell *shell, gconstpointer data)
{
    ex_test_replace(shell->folder, "sample/missions/start.json", "\"format\": 1,",
                    "\"format\": 1, \"phases\": [{\"id\": \"day\"}, {\"id\": \"night\"}], \"objectives\": ["
                    "{\"id\": \"last\", \"phase\": \"night\", \"aim\": {\"kind\": \"survive\"}}],");
    ex_test_write(shell->folder, "end.lua", "end_phase()");

    g_autoptr(ExValue) result = shell_query(shell, "simulate sample start --script end.lua");
    g_assert_cmpstr(text(result, "outcome"), ==, "won");
}

static void test_no_editing_in_play(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "edit.lua", "\nset_tile(0, 0, {elevation = 4})");
    shell_fail(shell, 1, "simulate sample start --script edit.lua",
               "edit.lua:2: set_tile: this works only while editing");
}

static GdkPixbuf *render(Shell *shell, const char *options, int width, int height)
{
    g_autofree char *arguments = g_strconcat("render sample start -o picture.png ", options, NULL);
    g_autofree char *path = g_build_filename(shell->folder, "picture.png", NULL);

    shell_run(shell, 0, arguments);
    GdkPixbuf *picture = gdk_pixbuf_new_from_file(path, NULL);
    g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, width);
    g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, height);
    return picture;
}

static int red_at(const GdkPixbuf *picture, int x, int y)
{
    return gdk_pixbuf_read_pixels(
        picture)[y * gdk_pixbuf_get_rowstride(picture) + x * gdk_pixbuf_get_n_channels(picture)];
}

static void test_render(Shell *shell, gconstpointer data)
{
    g_autoptr(GdkPixbuf) whole = render(shell, "", 8 * 32, 6 * 32);
    g_autoptr(GdkPixbuf) small = render(shell, "--zoom 0.5 --tick 10", 8 * 16, 6 * 16);
    g_autoptr(GdkPixbuf) part = render(shell, "--size 96x32 --at 6,5", 96, 32);

    /* The dark tar at (7, 5), beside sand. */
    g_assert_cmpint(red_at(whole, 7 * 32 + 16, 5 * 32 + 16), <, 90);
    g_assert_cmpint(red_at(small, 7 * 16 + 8, 5 * 16 + 8), <, 90);
    g_assert_cmpint(red_at(part, 80, 16), <, 90);
    g_assert_cmpint(red_at(part, 32, 28), >, 150);
}

static void test_render_in_the_dark(Shell *shell, gconstpointer data)
{
    shell_run(
        shell, 0,
        "console sample -e \"set('missions/start', {plays = 'dawn', cutscenes = {{id = 'dawn', scenes = "
        "{{id = 1, clips = {{id = 2, kind = 'fade', percent = 0}}}}}}})\" --save");

    g_autoptr(GdkPixbuf) as_set = render(shell, "--size 96x32 --at 6,5", 96, 32);
    g_autoptr(GdkPixbuf) as_played = render(shell, "--size 96x32 --at 6,5 --tick 0", 96, 32);
    g_assert_cmpint(red_at(as_set, 32, 28), >, 150);
    g_assert_cmpint(red_at(as_played, 32, 28), ==, 0);
}

static void test_replay(Shell *shell, gconstpointer data)
{
    ex_test_write(shell->folder, "walk.lua", "move(spawn{type = 'israelite', x = 1, y = 4}, 5, 4)");

    g_autoptr(ExValue) played =
        shell_query(shell, "simulate sample start --script walk.lua --ticks 60 --record r --save s");
    g_autoptr(ExValue) same = shell_query(shell, "replay sample r");
    g_assert_cmpstr(text(same, "likeness"), ==, "exact");
    g_assert_cmpstr(text(ex_value_get(same, "replayed"), "hash"), ==, text(played, "hash"));
    shell_fail(shell, 1, "replay sample s", "s: this is a saved game, not a recording");

    ex_test_replace(shell->folder, "r", "y = 4", "y = 4, health = 50");
    shell_run(shell, 1, "replay sample r");
    ex_assert_contains(shell->out, "\"diverges_at\": 1,");
    ex_assert_contains(shell->err, "r: It goes differently from tick 1 on.");

    ex_test_write(shell->folder, "walk.lua", "error('astray')");
    shell_fail(shell, 1, "simulate sample start --script walk.lua --record r", "astray");
    shell_run(shell, 0, "replay sample r");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/simulate/host-marches-until-all-have-arrived", test_march);
    shell_add_test("/cli/simulate/saved-game-ends-with-the-same-hash", test_saving);
    shell_add_test("/cli/simulate/saved-game-keeps-its-difficulty", test_difficulty);
    shell_add_test("/cli/simulate/presses-continue-after-a-phase", test_continuing);
    shell_add_test("/cli/simulate/script-cannot-edit", test_no_editing_in_play);
    shell_add_test("/cli/replay/compares-a-recording-with-its-playback", test_replay);
    shell_add_test("/cli/render/draws-the-whole-map-or-a-part", test_render);
    shell_add_test("/cli/render/leaves-out-an-opening-fade-unless-given-a-tick", test_render_in_the_dark);
    return g_test_run();
}
