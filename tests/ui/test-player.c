/* exodus-player, from outside: a package is installed, played, saved and loaded. */
#include "session/saves.h"
#include "support/support.h"
#include "terrain/starter.h"
#include "ui/guest.h"

#define TITLE "The <b>Trek</b> & Co"
#define INSTALLED "data/exodus-studio/campaigns/trek.exodus"

/* Moses stands in the middle of the view, with a well to his right and a pit to his left. */
#define MISSION(title, more) \
    "{'format': 1, 'title': '" title "', 'map': 'start', 'handlers': 'scripts/pit.lua'," \
    " 'opening_view': {'x': 32, 'y': 24}, 'briefing': {'situation': 'The way to " title " is dry.'}," \
    " 'marks': [{'id': 'well', 'x': 34, 'y': 20, 'width': 6, 'height': 9}," \
    "           {'id': 'pit', 'x': 25, 'y': 20, 'width': 6, 'height': 9}]," \
    " 'characters': [{'id': 1, 'type': 'israelite', 'x': 32, 'y': 24, 'name': 'Moses', 'carries_over': " \
    "true}]," \
    " 'objectives': [{'id': 'drink', 'text': 'Reach the water', 'aim': {'kind': 'reach'," \
    "   'with': [{'name': 'who', 'character': 1}, {'name': 'area', 'mark': 'well'}]}}]" more "}"

enum {
    TO_THE_WELL = 4 * EX_TILE_PIXELS,
    TO_THE_PIT = -4 * EX_TILE_PIXELS
};

static const char *const files[][2] = {
    {"campaign.json",
     "{'format': 1, 'id': 'trek', 'version': '1.0', 'title': '" TITLE
     "', 'chapters': ['start', 'night', 'ridge'],"
     " 'libraries': [{'id': 'desert', 'version': 1}], 'variables': [{'id': 'faith'}],"
     " 'front': {'music': 'journey', 'theme': {'panel': '#102840', 'font': 'A; } * { color: red'},"
     "  'information': [{'title': 'Deserts', 'text': 'They are dry.'}],"
     "  'credits': [{'title': 'Sources', 'text': 'Exodus 15.'}]}}"},
    {"missions/start.json",
     MISSION("Marah", ", 'script': 'scripts/start.lua', 'store': [{'item': 'manna', 'count': 3}],"
                      " 'station': {'remark': 'The water was sweet.', 'camp': 'camp'}")},
    {"missions/camp.json", "{'format': 1, 'map': 'start',"
                           " 'characters': [{'id': 1, 'type': 'sheep', 'x': 32, 'y': 24, 'wander': 3}]}"},
    {"missions/night.json",
     "{'format': 1, 'title': 'The Night', 'map': 'start', 'plays': 'night', 'cutscenes': [{'id': 'night',"
     " 'last_id': 2, 'scenes': [{'id': 1, 'clips': [{'id': 2, 'duration_ms': 50000, 'text': 'They "
     "slept.'}]}]}]}"},
    {"missions/ridge.json", MISSION("Elim", "")},
    {"scripts/start.lua", "vars.faith = 7 hurt(1, 30)"},
    {"scripts/pit.lua",
     "function on_entered(event) if event.text == 'pit' then vars.faith = 0 lose() end end"},
    {"po/es.po", "msgid ''\nmsgstr 'Content-Type: text/plain; charset=UTF-8\\n'\n\n"
                 "msgid 'Marah'\nmsgstr 'Mara'\n\nmsgid 'Reach the water'\nmsgstr 'Llega al agua'\n"},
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

static char *export(const char *source, const char *folder, const char *name)
{
    char *package = g_build_filename(folder, name, NULL);
    g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                                      g_test_get_filename(G_TEST_BUILT, "exodus", NULL),
                                                      "export", source, "-o", package, NULL);

    g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
    return package;
}

static void walk(Guest *guest, int pixels)
{
    guest_find(guest, "Reach the water");
    guest_click(guest, "Map View");
    guest_click_beside(guest, "Map View", pixels, 0);
}

static void play_briefed(Guest *guest, const char *situation, int pixels)
{
    guest_find(guest, situation);
    guest_click(guest, "Begin");
    /* Moses is alone, so he is selected already. */
    guest_find(guest, "Reach the water");
    guest_click_beside(guest, "Map View", pixels, 0);
}

static void watch_the_night(Guest *guest)
{
    guest_find(guest, "They slept.");
    guest_click(guest, "Skip*");
}

static void save_as(Guest *guest, const char *name)
{
    guest_click(guest, "Save or Load");
    guest_click(guest, "Name of the saved game");
    guest_do(guest, "key ctrl+a type %s", name);
    guest_click(guest, "Save Game");
}

static void quit(Guest *guest)
{
    guest_do(guest, "key alt+F4");
    guest_find(guest, "Exit the Game?");
    guest_click(guest, "Exit");
    g_assert_cmpint(guest_await_exit(guest), ==, 0);
}

static void exit_from_menu(Guest *guest, int status)
{
    guest_click(guest, "Exit");
    g_assert_cmpint(guest_await_exit(guest), ==, status);
}

/* The saved game of that name is at Elim, with the variable from Marah; and with the wound and the store, if
 * it @has_all. */
static void assert_carried_over(const char *home, const char *package, const char *name, bool has_all)
{
    g_autofree char *folder = g_build_filename(home, "data", "exodus-studio", "saves", "trek", NULL);
    g_autoptr(ExSavedGames) games = ex_saves_list(folder);
    g_autoptr(ExCampaign) campaign = ex_test_open(package);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    const ExSavedGame *game = ex_saves_find(games, name);

    g_assert_nonnull(game);

    g_autoptr(ExWorld) world = ex_save_read(campaign, game->path, warnings, NULL);
    const ExCharacter *moses = ex_place_get_character(world->place, 0);
    g_assert_cmpstr(world->chapter, ==, "ridge");
    g_assert_cmpint(ex_value_get(world->vars, "faith")->integer, ==, 7);
    g_assert_cmpint(moses->health < ex_world_get_type(world, moses)->health, ==, has_all);
    g_assert_cmpuint(world->store->len, ==, has_all);
}

static void assert_only_xdg_folders(const char *home)
{
    static const char *const allowed[] = {"config", "data", "state", "cache", NULL};
    g_autoptr(GDir) entries = g_dir_open(home, 0, NULL);

    for (const char *name; (name = g_dir_read_name(entries));) {
        if (!g_strv_contains(allowed, name))
            g_error("the player has written “%s”", name);
    }
}

static void test_a_package_is_played_to_the_end(void)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autoptr(ExTestFolder) downloads = ex_test_make_folder();
    char *source = make_source();
    g_autofree char *package = export(source, downloads, "trek.exodus");
    g_autofree char *before = ex_test_snapshot_folder(downloads);

    ex_test_remove_folder(source);

    Guest *guest = guest_start(home, package, NULL);
    guest_find(guest, TITLE);
    g_assert_false(guest_find(guest, "Elim").is_enabled);
    guest_click(guest, "Begin the Journey");
    play_briefed(guest, "The way to Marah is dry.", TO_THE_WELL);
    guest_find(guest, "Mission Complete");
    guest_find(guest, "The water was sweet.");
    guest_click(guest, "Continue");
    guest_find(guest, "A new cutscene is ready");
    guest_do(guest, "key Return");
    watch_the_night(guest);
    play_briefed(guest, "The way to Elim is dry.", TO_THE_PIT);
    guest_find(guest, "Mission Failed");
    guest_click(guest, "Load a Game…");
    guest_find(guest, "Saved Games");
    guest_click(guest, "Back");
    guest_click(guest, "Retry");
    guest_find(guest, "0 / 1");
    save_as(guest, "Thirsty");
    quit(guest);
    assert_carried_over(home, package, "Thirsty", true);

    guest = guest_start(home, package, NULL);
    g_assert_true(guest_find(guest, "Elim").is_enabled);
    guest_click(guest, "Save and Load");
    guest_click(guest, "Thirsty");
    guest_click(guest, "Load Game");
    walk(guest, TO_THE_WELL);
    guest_find(guest, "Mission Complete");
    guest_click(guest, "Continue");
    guest_find(guest, "The Journey Is Complete");
    guest_click(guest, "Continue");
    guest_find(guest, "Exodus 15.");
    guest_click(guest, "Back");
    exit_from_menu(guest, 0);

    g_autofree char *after = ex_test_snapshot_folder(downloads);
    g_assert_cmpstr(after, ==, before);
    assert_only_xdg_folders(home);
}

static void test_the_journey_goes_on_after_quitting(void)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autoptr(ExTestFolder) source = make_source();
    Guest *guest = guest_start(home, source, "--chapter", "start", NULL);

    play_briefed(guest, "The way to Marah is dry.", TO_THE_WELL);
    guest_find(guest, "Mission Complete");
    guest_do(guest, "key alt+F4");
    g_assert_cmpint(guest_await_exit(guest), ==, 0);

    guest = guest_start(home, source, NULL);
    guest_click(guest, "Continue the Journey");
    watch_the_night(guest);
    guest_click(guest, "Begin");
    save_as(guest, "With");

    guest_click(guest, "Options");
    guest_click(guest, "Carry health, experience and inventory over");
    guest_click(guest, "Done");
    guest_click(guest, "Main Menu");
    guest_click(guest, "Marah");
    guest_find(guest, "Play “Marah”?");
    guest_click(guest, "Cancel");
    guest_click(guest, "Restart Chapter");
    guest_click(guest, "Restart");
    guest_click(guest, "Begin");
    save_as(guest, "Without");
    /* The first lets go of Moses. */
    guest_do(guest, "key Escape key Escape");
    guest_find(guest, "Exit the Game?");
    guest_do(guest, "key Return");
    guest_do(guest, "key Escape");
    guest_click(guest, "Save First…");
    guest_find(guest, "Saved Games");
    guest_click(guest, "Back");
    guest_do(guest, "key F12");
    AWAIT(ex_test_exists(home, "data/exodus-studio/saves/trek/quick.json"));
    walk(guest, TO_THE_PIT);
    guest_find(guest, "Mission Failed");
    guest_do(guest, "key shift+F12");
    AWAIT(!guest_look_for(guest, "Mission Failed").window);
    quit(guest);
    assert_carried_over(home, source, "With", true);
    assert_carried_over(home, source, "Without", false);
}

static void test_what_is_broken_is_told(void)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autoptr(ExTestFolder) source = make_source();

    ex_test_write(source, "scripts/start.lua", "\nerror('no water')");
    ex_test_write(source, "missions/night.json", "{\"format\": 1,\n");
    ex_test_write(source, "scripts/pit.lua", "function on_entered() error('a snake') end");
    ex_test_write(home, "data/exodus-studio/progress/trek.json", "{");

    Guest *guest = guest_start(home, source, NULL);
    guest_find(guest, "*trek.json.damaged*");
    guest_click(guest, "Close");
    guest_click(guest, "Begin the Journey");
    guest_find(guest, "scripts/start.lua:2*no water*");
    guest_click(guest, "Skip This Chapter");
    guest_find(guest, "*missions/night.json*");
    guest_click(guest, "Skip This Chapter");
    play_briefed(guest, "The way to Elim is dry.", TO_THE_PIT);
    guest_find(guest, "*a snake*");
    guest_click(guest, "Main Menu");
    guest_click(guest, "Information");
    guest_find(guest, "They are dry.");
    quit(guest);

    guest = guest_start(home, "nowhere.exodus", NULL);
    guest_find(guest, "*nowhere.exodus*");
    guest_click(guest, "Close");
    exit_from_menu(guest, 1);
}

static void choose_language(Guest *guest, const char *option, const char *language)
{
    guest_click(guest, option);
    guest_click(guest, language);
}

static void test_a_language_applies_at_once(void)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autoptr(ExTestFolder) source = make_source();
    Guest *guest = guest_start(home, source, "--chapter", "start", NULL);

    guest_click(guest, "Begin");
    guest_click(guest, "Options");
    choose_language(guest, "Language", "Español");
    guest_find(guest, "Opciones");
    g_assert_false(guest_look_for(guest, "La historia de esta campaña no está en este idioma.").window);
    guest_do(guest, "key Escape");
    guest_find(guest, "Llega al agua");
    guest_click(guest, "Menú principal");
    guest_find(guest, "Mara");

    const int menu_side = guest_find(guest, "Opciones").middle.x;
    guest_click(guest, "Opciones");
    choose_language(guest, "Idioma", "עברית");
    guest_find(guest, "אפשרויות");
    guest_find(guest, "הסיפור של המערכה הזאת אינו זמין בשפה הזאת.");
    guest_do(guest, "key Escape");
    guest_find(guest, "Marah");
    g_assert_true(guest_find(guest, "אפשרויות").is_mirrored);
    g_assert_cmpint(guest_find(guest, "אפשרויות").middle.x, >, 2 * menu_side);
    guest_do(guest, "key alt+F4");
    guest_find(guest, "ביטול");
    guest_click(guest, "יציאה");
    g_assert_cmpint(guest_await_exit(guest), ==, 0);
}

static void test_large_speech_leaves_the_orders(void)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autoptr(ExTestFolder) source = make_source();

    ex_test_write(home, "config/exodus-studio/options.json", "{\"format\": 1, \"text_size\": 200}");
    ex_test_write(source, "scripts/start.lua", "ask(1, 'Which way?', {'East', 'West', 'North'})");

    Guest *guest = guest_start(home, source, "--chapter", "start", NULL);
    guest_click(guest, "Begin");
    guest_find(guest, "Which way?");
    AWAIT(guest_find(guest, "Hold").middle.y == guest_find(guest, "Pause").middle.y);
    quit(guest);
}

static void test_the_list_installs_updates_and_removes(void)
{
    g_autoptr(ExTestFolder) home = ex_test_make_folder();
    g_autoptr(ExTestFolder) downloads = ex_test_make_folder();
    g_autoptr(ExTestFolder) source = make_source();
    g_autofree char *first = export(source, downloads, "first.exodus");
    g_autofree char *cut = g_build_filename(downloads, "cut.exodus", NULL);

    ex_test_replace(source, "campaign.json", "1.0", "2.0");
    ex_test_write(downloads, "cut.exodus", "PK\3\4");
    ex_test_write(home, "data/exodus-studio/campaigns/worn.exodus", "");

    g_autofree char *second = export(source, downloads, "second.exodus");
    Guest *guest = guest_start(home, NULL);
    guest_find(guest, "Play “Elim”");
    guest_find(guest, "Damaged");
    g_assert_false(guest_look_for(guest, "Play “worn.exodus”").window);
    guest_click(guest, "Remove “worn.exodus”");
    guest_click(guest, "Remove");
    AWAIT(!guest_look_for(guest, "Damaged").window);

    guest_click(guest, "Install a Campaign…");
    guest_find(guest, "Open");
    guest_do(guest, "key ctrl+l type %s", first);
    AWAIT(guest_find(guest, "Open").is_enabled);
    guest_do(guest, "key Return");
    guest_find(guest, "Install “" TITLE "”?");
    g_assert_false(ex_test_exists(home, INSTALLED));
    guest_click(guest, "Install");
    guest_click(guest, "Close");
    guest_find(guest, "Version 1.0");

    guest_drop(guest, cut, "Options");
    guest_find(guest, "“cut.exodus” Cannot Be Installed");
    guest_click(guest, "Close");
    guest_drop(guest, second, "Options");
    guest_find(guest, "Version 2.0 replaces version 1.0.*");
    guest_click(guest, "Update");
    guest_click(guest, "Close");
    guest_find(guest, "Version 2.0");

    guest_click(guest, "Play “" TITLE "”");
    guest_click(guest, "Other Campaigns");
    guest_click(guest, "Remove “" TITLE "”");
    guest_click(guest, "Cancel");
    g_assert_true(ex_test_exists(home, INSTALLED));
    guest_click(guest, "Remove “" TITLE "”");
    guest_click(guest, "Remove");
    AWAIT(!guest_look_for(guest, TITLE).window);
    g_assert_false(ex_test_exists(home, INSTALLED));
    exit_from_menu(guest, 0);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/player/an-exported-package-is-played-saved-and-loaded-to-its-end",
                    test_a_package_is_played_to_the_end);
    g_test_add_func("/ui/player/the-journey-goes-on-after-quitting", test_the_journey_goes_on_after_quitting);
    g_test_add_func("/ui/player/what-is-broken-is-told-in-words", test_what_is_broken_is_told);
    g_test_add_func("/ui/player/a-language-applies-at-once", test_a_language_applies_at_once);
    g_test_add_func("/ui/player/large-speech-leaves-the-orders-in-reach",
                    test_large_speech_leaves_the_orders);
    g_test_add_func("/ui/player/the-list-installs-updates-and-removes",
                    test_the_list_installs_updates_and_removes);
    return g_test_run();
}
