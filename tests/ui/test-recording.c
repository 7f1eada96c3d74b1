/* A player saves a recording in exodus-player, and the designer opens it in the editor. */
#include "player/play-transport.h"
#include "session/recording.h"
#include "support/support.h"
#include "terrain/starter.h"
#include "ui/guest.h"

#define START "missions/start"
#define NOTE "<b>Pit</b>&co"
#define STALE "The campaign has been edited since this run."
#define EXACT "It plays exactly as it did for the player."

/* Moses stands in the middle of the view, with a pit to his left. */
static const char *const files[][2] = {
    {"campaign.json", "{'format': 1, 'id': 'trek', 'title': 'Trek', 'version': '1.0', 'chapters': ['start'],"
                      " 'libraries': [{'id': 'desert', 'version': 1}]}"},
    {START ".json", "{'format': 1, 'title': 'Marah', 'map': 'start', 'handlers': 'scripts/pit.lua',"
                    " 'opening_view': {'x': 32, 'y': 24}, 'marks': [{'id': 'pit', 'x': 25, 'y': 20, 'width': "
                    "6, 'height': 9}],"
                    " 'characters': [{'id': 1, 'type': 'israelite', 'x': 32, 'y': 24, 'name': 'Moses'}],"
                    " 'objectives': [{'id': 'last', 'text': 'Hold out', 'aim': {'kind': 'survive',"
                    "   'with': [{'name': 'ms', 'value': 3600000}]}}]}"},
    {"scripts/pit.lua", "function on_entered(event) lose() end"},
};

static char *make_source(void)
{
    char *source = ex_test_make_folder();

    g_object_unref(ex_starter_create_blank(source, "Trek", 64, 48, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(files[i][1]), "'", '"');

        ex_test_write(source, files[i][0], text);
    }
    return source;
}

static void save_as_player(Guest *guest, const char *path)
{
    guest_click(guest, "Save a Recording…");
    guest_click(guest, "Your note");
    guest_do(guest, "type " NOTE);
    guest_click(guest, "Save As…");
    guest_find(guest, "Save");
    guest_do(guest, "key ctrl+a type %s", path);
    AWAIT(guest_find(guest, "Save").is_enabled);
    guest_do(guest, "key Return");
    guest_find(guest, "The recording is saved as*");
    guest_click(guest, "Close");
}

/* Moses walks into the pit, in a game that has been loaded. */
static void record_a_defeat(const char *source, const char *path)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autofree char *package = g_build_filename(home, "trek.exodus", NULL);
    g_autoptr(GSubprocess) export = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                                     g_test_get_filename(G_TEST_BUILT, "exodus", NULL),
                                                     "export", source, "-o", package, NULL);

    g_assert_true(g_subprocess_wait_check(export, NULL, NULL));

    Guest *guest = guest_start(home, package, NULL);
    guest_click(guest, "Begin the Journey");
    guest_click(guest, "Save or Load");
    guest_click(guest, "Name of the saved game");
    guest_do(guest, "key ctrl+a type Before");
    guest_click(guest, "Save Game");
    guest_click(guest, "Save or Load");
    guest_click(guest, "Before");
    guest_click(guest, "Load Game");
    AWAIT(!guest_look_for(guest, "Load Game").window && !guest_look_for(guest, "Loading…").window);
    guest_click(guest, "Map View");
    guest_click_beside(guest, "Map View", -4 * EX_TILE_PIXELS, 0);
    guest_find(guest, "Mission Failed");
    save_as_player(guest, path);
    guest_click(guest, "Retry");
    AWAIT(!guest_look_for(guest, "Mission Failed").window);
    guest_click(guest, "Main Menu");
    guest_find(guest, "Save a Recording…");
    guest_click(guest, "Exit");
    guest_find(guest, "Exit the Game?");
    guest_click(guest, "Exit");
    g_assert_cmpint(guest_await_exit(guest), ==, 0);
}

static void choose_path(const char *accept, const char *keys, const char *path)
{
    hands_find(accept);
    hands_do("key %s", keys);
    hands_type(path);
    /* The chooser looks at what is typed only after a pause. */
    AWAIT(gtk_widget_is_sensitive(hands_find(accept)));
    hands_do("key Return");
}

static void open_recording(const char *path)
{
    hands_do("key alt+p");
    hands_click("Open a Recording…");
    choose_path("Open", "ctrl+l", path);
}

/* On a slow machine a job shows its dialog, which gives the keyboard back to the main window. */
static bool is_in_report(const char *name)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (const GList *link = windows; link; link = link->next) {
        if (g_strcmp0(gtk_window_get_title(link->data), "Recording") == 0 &&
            !gtk_window_is_active(link->data))
            gtk_window_present(link->data);
    }
    return hands_look_for(name) != NULL;
}

static void click_in_report(const char *name)
{
    AWAIT(is_in_report(name));
    hands_click(name);
}

static const ExWorld *world_of(const ExEditor *editor)
{
    return ex_play_get_world(editor->play);
}

static void test_from_player_to_editor(void)
{
    g_autoptr(ExTestFolder) source = make_source();
    g_autoptr(ExTestFolder) mail = ex_test_make_folder();
    g_autofree char *path = g_build_filename(mail, "pit" EX_RECORDING_EXTENSION, NULL);

    record_a_defeat(source, path);

    g_autoptr(ExRecording) recording = ex_recording_open(path, NULL);
    const uint64_t seen = ex_world_hash(&ex_recording_get_last_keyframe(recording)->world);
    ExWindow *window = hands_open_window(source);
    ExEditor *editor = ex_window_get_editor(window);
    g_assert_true(recording->resumes);
    open_recording(path);
    AWAIT(is_in_report(NOTE));
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find(EXACT))));
    g_assert_true(ex_play_is_paused(editor->play));
    g_assert_cmpuint(ex_world_hash(world_of(editor)), ==, seen);
    g_assert_cmpuint(ex_play_get_selection(editor->play)->len, ==, 1);
    g_assert_cmpuint(ex_history_get_start(editor->history), ==, recording->start);

    /* Without the pit, the game is no longer lost in its last tick. */
    g_autofree char *verdict = g_strdup_printf("It goes differently from tick %u on.", recording->end);
    g_autoptr(ExValue) harmless = ex_value_new_null();
    ex_editor_stop_playing(editor);
    g_assert_true(ex_document_set(editor->document, START, "handlers", harmless, NULL));
    AWAIT(is_in_report(STALE));
    click_in_report("Play It Again");
    AWAIT(is_in_report(verdict));
    g_assert_null(hands_look_for(STALE));
    hands_find("The campaign is not as it was (changed: the chapter “start”)");
    click_in_report("The End");
    AWAIT(world_of(editor)->outcome == EX_OUTCOME_LOST);
    click_in_report("Go to That Tick");
    AWAIT(world_of(editor)->outcome == EX_OUTCOME_RUNNING && !ex_play_is_seeking(editor->play));
    g_assert_cmpuint(world_of(editor)->tick, ==, recording->end);
    hands_close_window(window);
}

static void test_in_the_editor(void)
{
    g_autoptr(ExTestFolder) source = make_source();
    g_autoptr(ExTestFolder) mail = ex_test_make_folder();
    g_autofree char *typed = g_build_filename(mail, "test", NULL);
    g_autofree char *path = g_strconcat(typed, EX_RECORDING_EXTENSION, NULL);
    g_autofree char *news =
        g_strconcat("The recording is saved as\n", path,
                    "\n\nSend that file to the campaign’s author, or attach it to your bug report.", NULL);
    g_autofree char *cut = g_build_filename(mail, "cut" EX_RECORDING_EXTENSION, NULL);
    g_autofree char *complaint =
        g_strconcat(cut, ": the file ends too soon; ask for it to be sent again", NULL);
    ExWindow *window = hands_open_window(source);
    ExEditor *editor = ex_window_get_editor(window);

    ex_test_write(mail, "cut" EX_RECORDING_EXTENSION, "{\n  \"format\": 1,\n  \"camp");
    ex_window_open(window, cut);
    hands_find(complaint);
    hands_click("Close");

    hands_find("Map View");
    hands_do("key F5");
    AWAIT(editor->play && world_of(editor)->tick > 0);
    ex_play_set_paused(editor->play, true);
    g_assert_true(ex_session_run_script(ex_play_get_session(editor->play), "test", "hurt(1, 9)", NULL));
    ex_play_step(editor->play);

    const uint64_t hash = ex_world_hash(world_of(editor));
    hands_do("key alt+p");
    hands_click("Save a Recording…");
    hands_check_names(GTK_WIDGET(editor->view));
    hands_click("Save As…");
    choose_path("Save", "ctrl+a", typed);
    hands_find(news);
    hands_do("key Escape");
    AWAIT(!hands_look_for(news));

    /* It finds its campaign among the recent ones. */
    gtk_widget_activate_action(GTK_WIDGET(window), "win.close-campaign", NULL);
    AWAIT(!ex_window_get_editor(window));
    ex_window_open(window, path);
    AWAIT(is_in_report(EXACT));
    editor = ex_window_get_editor(window);
    g_assert_cmpuint(ex_world_hash(world_of(editor)), ==, hash);
    hands_close_window(window);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/recording/goes-from-the-player-to-the-editor", test_from_player_to_editor);
    g_test_add_func("/ui/recording/a-test-is-saved-and-opens-its-campaign", test_in_the_editor);
    return g_test_run();
}
