/* A program of its own, which works through the editor's real window on a large mission, and notes for each
 * action the longest time for which the main loop did not come back. window.c runs it. */
#include "bench/child.h"
#include "bench/measure.h"
#include "document/console.h"
#include "terrain/starter.h"
#include "ui/hands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAP_SIZE = 1024,
    LIMIT_MS = 100,
    /* Long enough for the problems list to start on an edit. */
    AFTERMATH_MS = 900
};

static const char populate[] =
    "local all, types = {}, {'israelite', 'israelite_archer', 'egyptian_spearman', 'sheep'}\n"
    "for i = 0, 9999 do\n"
    "  all[i + 1] = {id = i + 1, type = types[i // 7 % 4 + 1], x = 312 + i % 100 * 4, y = 312 + i // 100 * "
    "4}\n"
    "end\n"
    "set('missions/start', {characters = all})";

/* Each names a character and a team, so all of them are about whoever of that team is selected. */
static const char add_triggers[] =
    "for i = 1, 500 do\n"
    "  add('missions/start', 'triggers', {id = 't' .. i, folder = 'Day ' .. i // 50,\n"
    "    when = {{event = 'died', with = {{name = 'character', character = 5000 + i}}}},\n"
    "    ['do'] = {{['do'] = 'stop_music'},\n"
    "              {['do'] = 'kill', with = {{name = 'who', team = 'israel'}}}}})\n"
    "end";

/* Steps are between semicolons. Tiles are counted from the middle of the view. */
typedef struct {
    const char *name;
    const char *steps;
    const char *script; /* optional: it edits the mission first, and is not timed */
} Action;

static const Action actions[] = {
    {"Paint a stroke", "key 1; drag -5 -3 5 3"},
    {"Fill", "key f; tile 1 1"},
    {"Undo and redo that", "key ctrl+z; key ctrl+y; key ctrl+z"},
    {"Raise a hill", "key 2; drag -5 -3 5 3"},
    {"Scatter features", "key 3; key s; drag -5 3 5 -3"},
    {"Place a building", "key 6; tile 2 2; tile 3 1; tile 1 3; key i; key i"},
    {"Place effects", "key shift+e; tile 1 1; key o; tile 2 1; key h; drag -3 -3 0 0"},
    {"Open the list of characters", "key 4"},
    {"Place a character", "tile -3 1"},
    {"Search the list", "key ctrl+f; type arch; key Escape"},
    {"Select all characters", "key s; tile -6 -6; key ctrl+a"},
    {"Change all of them", "fill Health|50"},
    {"Copy them", "click Select and Move; key ctrl+c"},
    {"Delete them, and undo", "key Delete; key ctrl+z"},
    {"Draw a routine", "key 7; person; tile 5 1; tile -3 5"},
    {"See sight and reach", "key shift+a; person"},
    {"Try a weapon", "key shift+w; drag -3 1 5 1"},
    {"Place an item and a mark", "key 8; tile 1 -1; key 9; drag -3 -3 3 3"},
    {"Paint a region", "key 5; key b; drag -5 -3 5 3"},
    {"Probe a route", "key p; tile -5 1; tile 5 1"},
    {"Show the ways to a region", "key w; tile 1 1"},
    {"Paint a patch", "key shift+t; click Add Patch; key 1; key b; drag -5 1 5 1; click Done"},
    {"Open the Pictures mode", "key shift+p"},
    {"Select the same ground", "key 0; key w; tile 1 5; key Escape"},
    {"Select all and copy", "key ctrl+a; key ctrl+c; key Escape"},
    {"Paste it", "key ctrl+v; tile 1 1"},
    {"Undo that", "key ctrl+z"},
    {"Find a ground", "key Escape; key ctrl+h"},
    {"Show the whole map", "key 1; key ctrl+9"},
    {"Zoom back in", "key ctrl+0"},
    {"Open the problems", "key ctrl+shift+m; key ctrl+shift+m"},
    {"Open the history", "key ctrl+shift+h; key Escape"},
    {"Open the command palette", "key ctrl+shift+p; type tent; key Escape"},
    {"Open the shortcuts", "key ctrl+question; key Escape"},
    {"Open the settings", "key ctrl+comma; close"},
    {"Open the type editor", "key ctrl+t; close"},
    {"Find usages", "key 4; key ctrl+shift+f; close"},
    {"Resize the map", "action resize-map; fill Width|1000; click Resize"},
    {"Undo that", "key ctrl+z"},
    {"Duplicate the chapter and its map", "action duplicate-chapter-and-map"},
    {"Undo that", "key ctrl+z"},
    {"Open the generator", "key ctrl+g; key Escape"},
    {"Save", "key ctrl+s"},
    {"Start and stop a play test", "key F5; wait; key F5"},
    {"Open the Goals mode", "key shift+g"},
    {"Add two objectives", "key r; drag -3 -3 3 3; key p; person"},
    {"Open the Triggers mode with 500", "key shift+l", add_triggers},
    {"Add a trigger", "drag -5 -3 -2 0"},
    {"Add a step", "click Add Step; wait; type wait; key Return"},
    {"List the triggers about someone", "person; key Escape"},
    {"Select someone whom they mention", "key 4; key s; person"},
    {"Flood everyone, and undo", "flood; wait; key ctrl+z"},
};

/* A poll function takes no data. */
static gint64 woke_us, longest_us; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static gint poll_and_time(GPollFD *descriptors, guint count, gint timeout)
{
    longest_us = MAX(longest_us, g_get_monotonic_time() - woke_us);

    const gint ready = g_poll(descriptors, count, timeout);
    woke_us = g_get_monotonic_time();
    return ready;
}

static ExPoint read_tile(ExEditor *editor, char **text)
{
    const ExPoint middle = ex_tile_at(ex_view_get_camera(editor->view)->centre);
    const int x = (int)strtol(*text, text, 10);

    return (ExPoint){middle.x + x, middle.y + (int)strtol(*text, text, 10)};
}

static void click_person(ExEditor *editor)
{
    const ExPlace *place = ex_editor_get_world(editor)->place;
    ExPoint at = ex_tile_at(ex_view_get_camera(editor->view)->centre);

    while (!ex_place_get_occupant(place, at))
        at = at.x % 4 != 0 ? (ExPoint){at.x + 1, at.y} : (ExPoint){at.x, at.y + 1};
    hands_click_tile(editor, at);
}

static void flood(ExEditor *editor)
{
    ExInk ink = EX_NO_INK;

    ink.elevation = 2 * EX_WATER_ELEVATION;
    ex_edit_ink_area(editor->document, editor->map, ex_map_get_area(editor->terrain->map), &ink);
}

static void take_step(ExWindow *window, char *step)
{
    ExEditor *editor = ex_window_get_editor(window);
    g_auto(GStrv) words = g_strsplit_set(g_strstrip(step), " ", 2);
    g_auto(GStrv) halves = g_strsplit(words[1] ? words[1] : "", "|", 2);
    char *rest = step + strlen(words[0]) + (words[1] != NULL);

    if (g_str_equal(words[0], "tile")) {
        hands_click_tile(editor, read_tile(editor, &rest));
    } else if (g_str_equal(words[0], "drag")) {
        const ExPoint from = read_tile(editor, &rest);

        hands_drag_tiles(editor, from, read_tile(editor, &rest));
    } else if (g_str_equal(words[0], "click")) {
        hands_click(rest);
    } else if (g_str_equal(words[0], "fill")) {
        hands_fill_in(halves[0], halves[1]);
    } else if (g_str_equal(words[0], "action")) {
        g_action_group_activate_action(G_ACTION_GROUP(window), rest, NULL);
    } else if (g_str_equal(words[0], "close")) {
        hands_pause(AFTERMATH_MS);
        hands_click("Close");
    } else if (g_str_equal(words[0], "person")) {
        click_person(editor);
    } else if (g_str_equal(words[0], "flood")) {
        flood(editor);
    } else if (g_str_equal(words[0], "wait")) {
        hands_pause(AFTERMATH_MS);
    } else {
        hands_do("%s", step);
    }
    AWAIT(!editor->job);
}

static double measure(ExWindow *window, const char *steps)
{
    g_auto(GStrv) list = g_strsplit(steps, ";", -1);

    longest_us = 0;
    woke_us = g_get_monotonic_time();
    for (char **step = list; *step; step++)
        take_step(window, *step);
    hands_pause(AFTERMATH_MS);
    return (double)longest_us / 1000;
}

static void prepare(ExWindow *window, const char *script)
{
    const ExEditor *editor = ex_window_get_editor(window);
    g_autoptr(GError) error = NULL;

    ex_console_run(editor->document, editor->registry, editor->chapter, "bench", script, NULL, NULL, &error);
    g_assert_no_error(error);
    hands_pause(AFTERMATH_MS);
}

static void make_campaign(const char *folder)
{
    g_autoptr(GError) error = NULL;

    g_object_unref(ex_starter_create_blank(folder, "Large", 8, 8, NULL));
    if (bench_child_run(BENCH_ARGV(BENCH_EXODUS, "generate", folder, "start", "--size=1024x1024", "--water=0",
                                   "--mountains=15", "--force"),
                        NULL, NULL, &error))
        bench_child_run(BENCH_ARGV(BENCH_EXODUS, "console", folder, "start", "-e", populate, "--save"), NULL,
                        NULL, &error);
    g_assert_no_error(error);
}

int main(int argc, char **argv)
{
    g_autoptr(ExTestFolder) folder = NULL;

    hands_init(&argc, &argv);
    folder = ex_test_make_folder();
    make_campaign(folder);

    ExWindow *window = hands_open_window(folder);
    ex_view_look_at(ex_window_get_editor(window)->view,
                    ex_tile_get_centre((ExPoint){MAP_SIZE / 2, MAP_SIZE / 2}), 1);
    measure(window, "wait; key 1; wait");
    g_main_context_set_poll_func(NULL, poll_and_time);

    const double plain = measure(window, "key bracketright; key bracketleft");
    bench_print_note("the longest pause in redrawing the window, with nothing else to do, is %.0f ms", plain);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (actions[i].script)
            prepare(window, actions[i].script);
        bench_print_row(actions[i].name, measure(window, actions[i].steps), "the limit", LIMIT_MS, "ms", 1);
        (void)fflush(stdout);
    }
    hands_close_window(window);
    return EXIT_SUCCESS;
}
