/* The options, the saved games and the debriefing, as the editor's Play shows them. */
#include "base/files.h"
#include "base/hash.h"
#include "document/edits.h"
#include "player/preferences.h"
#include "player/saver.h"
#include "player/thumbnail.h"
#include "support/support.h"
#include "ui/hands.h"

#define START "missions/start"
#define NAME "Name of the saved game"
#define MARKUP "<b>Fish & loaves</b> %s ../x"

static const ExPoint home = {30, 24};

/* @json has ' for ". */
static void set(const Desk *desk, const char *address, const char *key, const char *json)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;

    ex_document_set(desk->editor->document, address, key, value, &error);
    g_assert_no_error(error);
}

static char *dup_folder(const Desk *desk, ExSavesOwner owner)
{
    return ex_saves_dup_folder(desk->editor->campaign->manifest->id, owner);
}

/* With no saved games, and the default options. */
static void play(const Desk *desk)
{
    g_autofree char *folder = dup_folder(desk, EX_SAVES_OF_EDITOR);

    g_assert_true(ex_file_remove_tree(folder, NULL));
    for (size_t i = 0; i < ex_options_record.n_fields; i++)
        ex_preferences_set(ex_preferences_get_default(), ex_options_record.fields[i].key,
                           ex_value_new_null());
    set(desk, START, "title", "'The <Well>'");
    set(desk, START, "characters",
        "[{'id': 1, 'type': 'elder', 'x': 30, 'y': 24}, {'id': 2, 'type': 'elder', 'x': 33, 'y': 24}]");
    hands_do("key F5");
    AWAIT(desk->editor->play);
}

static const ExWorld *world_of(const Desk *desk)
{
    return ex_play_get_world(desk->editor->play);
}

static void run(const Desk *desk, const char *script)
{
    g_autoptr(GError) error = NULL;

    ex_session_run_script(ex_play_get_session(desk->editor->play), "test", script, &error);
    g_assert_no_error(error);
}

static void request(const Desk *desk, ExPlayRequest what)
{
    ex_play_request(desk->editor->play, what);
}

static void let_ticks_pass(const Desk *desk, guint ticks)
{
    const guint end = world_of(desk)->tick + ticks;

    AWAIT(world_of(desk)->tick >= end);
}

static int64_t get_jars(const Desk *desk)
{
    const ExValue *jars = ex_value_get(world_of(desk)->vars, "jars");

    return jars ? jars->integer : 0;
}

static guint count_games(const Desk *desk, ExSavesOwner owner)
{
    g_autofree char *folder = dup_folder(desk, owner);
    g_autoptr(ExSavedGames) games = ex_saves_list(folder);

    return games->len;
}

static void test_by_mouse(Desk *desk, gconstpointer unused)
{
    play(desk);
    run(desk, "vars.jars = 1");
    request(desk, EX_PLAY_REQUEST_SAVES);

    g_autofree char *name = g_strdup(gtk_editable_get_text(GTK_EDITABLE(hands_find(NAME))));
    g_assert_true(g_pattern_match_simple("The <Well> 000.??", name));
    hands_check_names(GTK_WIDGET(desk->editor->view));
    hands_click("Save Game");
    AWAIT(count_games(desk, EX_SAVES_OF_EDITOR) == 1 && !hands_look_for("Saving…"));
    g_assert_cmpuint(count_games(desk, EX_SAVES_OF_PLAYER), ==, 0);

    run(desk, "vars.jars = 2");
    request(desk, EX_PLAY_REQUEST_SAVES);
    hands_click(name);
    hands_click("Save Game");
    hands_click("Cancel");
    hands_click("Load Game");
    AWAIT(get_jars(desk) == 1);

    run(desk, "vars.jars = 3");
    request(desk, EX_PLAY_REQUEST_SAVES);
    hands_click(name);
    hands_click("Save Game");
    hands_click("Save Over");
    AWAIT(!hands_look_for("Saving…"));
    g_assert_cmpuint(count_games(desk, EX_SAVES_OF_EDITOR), ==, 1);

    run(desk, "vars.jars = 4");
    request(desk, EX_PLAY_REQUEST_SAVES);
    hands_click(name);
    hands_double_click();
    AWAIT(get_jars(desk) == 3);

    request(desk, EX_PLAY_REQUEST_SAVES);
    hands_click(name);
    hands_click("Delete…");
    hands_click("Delete Game");
    AWAIT(!hands_look_for(name));
    g_assert_cmpuint(count_games(desk, EX_SAVES_OF_EDITOR), ==, 0);
    hands_click("Back");
    let_ticks_pass(desk, 1);
}

static void test_names_and_damage(Desk *desk, gconstpointer unused)
{
    g_autofree char *folder = dup_folder(desk, EX_SAVES_OF_EDITOR);

    play(desk);
    ex_test_write(folder, "broken.json", "{\"format\": 1, \"camp");
    hands_do("key F2");
    hands_find(NAME);
    hands_type(MARKUP);
    hands_do("key Return");
    AWAIT(count_games(desk, EX_SAVES_OF_EDITOR) == 2);

    request(desk, EX_PLAY_REQUEST_SAVES);
    hands_click("broken");
    hands_find("This saved game is damaged");
    hands_find("broken.json:1: *");
    hands_find("*F12*quick save*");
    g_assert_false(gtk_widget_is_sensitive(hands_find("Load Game")));
    hands_click(MARKUP);
    g_assert_true(gtk_widget_is_sensitive(hands_find("Load Game")));
    hands_find("The <Well>, at 000:*");
    hands_do("key Escape");
    AWAIT(!hands_look_for("Saved Games"));
}

static void test_quick_save(Desk *desk, gconstpointer unused)
{
    ExView *view = desk->editor->view;

    play(desk);
    request(desk, EX_PLAY_REQUEST_QUICK_LOAD);
    g_assert_nonnull(hands_look_for("There is no quick save yet"));
    hands_click_tile(desk->editor, home);
    ex_view_look_at(view, (ExVector){900, 700}, 2);
    run(desk, "vars.jars = 1");
    hands_click("Pause");
    hands_find("Paused");
    request(desk, EX_PLAY_REQUEST_QUICK_SAVE);

    /* It is written even if the test stops at once. */
    ex_editor_stop_playing(desk->editor);
    g_autofree char *folder = dup_folder(desk, EX_SAVES_OF_EDITOR);
    g_autoptr(ExSavedGames) games = ex_saves_list(folder);
    g_assert_cmpuint(games->len, ==, 1);
    g_autoptr(GdkTexture) picture =
        ex_thumbnail_decode(((const ExSavedGame *)g_ptr_array_index(games, 0))->label->thumbnail);
    g_autofree uint32_t *pixels = g_new(uint32_t, (size_t)EX_THUMBNAIL_WIDTH * EX_THUMBNAIL_HEIGHT);
    gdk_texture_download(picture, (guchar *)pixels, EX_THUMBNAIL_WIDTH * sizeof *pixels);
    g_assert_cmpuint(pixels[0] >> 16 & 0xff, >, (pixels[0] & 0xff) + 20);

    g_assert_true(ex_edit_add_mission(desk->editor->document, "far", "Far", "start", NULL));
    set(desk, START, "title", "'The Spring'");
    ex_editor_open_chapter(desk->editor, "far");
    hands_do("key F5");
    AWAIT(desk->editor->play);
    hands_do("key shift+F12");
    hands_find("*changed: the chapter “start”*");
    hands_click("OK");
    g_assert_cmpstr(desk->editor->chapter, ==, "start");
    g_assert_cmpint(get_jars(desk), ==, 1);
    g_assert_cmpuint(ex_play_get_selection(desk->editor->play)->len, ==, 1);
    g_assert_cmpfloat(ex_view_get_camera(view)->centre.x, ==, 900);
    g_assert_cmpfloat(ex_view_get_camera(view)->zoom, ==, 2);

    GtkWidget *banner = gtk_widget_get_parent(hands_find("Paused"));
    graphene_rect_t news;
    ex_test_write(folder, "quick.json", "{");
    request(desk, EX_PLAY_REQUEST_QUICK_LOAD);
    hands_find("This saved game is damaged");
    hands_find("quick.json:1: *");
    hands_click("OK");

    /* The function keys reach through a menu. */
    hands_click("Teams");
    hands_do("key F12");
    AWAIT(hands_look_for("Game saved") &&
          gtk_widget_compute_bounds(gtk_widget_get_parent(hands_look_for("Game saved")), banner, &news) &&
          news.origin.y > (float)gtk_widget_get_height(banner));
    hands_click("Teams");
    hands_do("key F5");
    AWAIT(!desk->editor->play);
}

static void test_autosave(Desk *desk, gconstpointer unused)
{
    g_autofree char *folder = dup_folder(desk, EX_SAVES_OF_PLAYER);
    ExSaver *saver = ex_saver_new(desk->editor->registry, desk->editor->campaign, EX_SAVES_OF_PLAYER);

    play(desk);
    ex_view_add_overlay(desk->editor->view, GTK_WIDGET(saver));
    ex_saver_set_play(saver, desk->editor->play);
    ex_preferences_set(ex_preferences_get_default(), "speed", ex_value_new_int(100));
    AWAIT(ex_test_exists(folder, "auto-1.json"));
    let_ticks_pass(desk, 10);
    ex_view_remove_overlay(desk->editor->view, GTK_WIDGET(saver));
    g_assert_cmpuint(count_games(desk, EX_SAVES_OF_PLAYER), ==, 1);
    g_assert_cmpuint(count_games(desk, EX_SAVES_OF_EDITOR), ==, 0);
    g_assert_true(ex_file_remove_tree(folder, NULL));
}

/* Clicks an end of the slider beside a label. */
static void slide(const char *label, bool to_most)
{
    GtkWidget *row = hands_find(label);

    while (!gtk_widget_has_css_class(row, "option"))
        row = gtk_widget_get_parent(row);

    GtkWidget *slider = gtk_widget_get_first_child(gtk_widget_get_last_child(row));
    hands_point(slider, to_most ? gtk_widget_get_width(slider) - 1 : 1, gtk_widget_get_height(slider) / 2.0);
    hands_click_here();
}

static guint get_red(const Desk *desk, ExPoint tile)
{
    return hands_look_at(desk->editor, ex_tile_get_centre(tile)) >> 16;
}

static void test_brightness(Desk *desk, gconstpointer unused)
{
    const ExPoint sand = {31, 21};

    play(desk);
    let_ticks_pass(desk, 10);

    const guint usual = get_red(desk, sand);
    request(desk, EX_PLAY_REQUEST_OPTIONS);
    hands_find("Options");
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->editor->view)), >=, ex_options_record.n_fields);
    slide("Brightness", false);
    g_assert_cmpint(ex_options()->brightness, ==, 5);
    hands_click("Done");
    AWAIT(get_red(desk, sand) < usual * 0.55);

    request(desk, EX_PLAY_REQUEST_OPTIONS);
    slide("Brightness", true);
    hands_do("key Escape");
    AWAIT(get_red(desk, sand) > usual * 1.1);

    hands_do("key F5");
    AWAIT(!desk->editor->play && get_red(desk, sand) < usual * 1.05);
}

static void test_text_size(Desk *desk, gconstpointer unused)
{
    play(desk);
    request(desk, EX_PLAY_REQUEST_OPTIONS);

    const int usual = gtk_widget_get_height(hands_find("Audio"));
    const int editors = gtk_widget_get_height(hands_find("Stop"));
    slide("Text size", true);
    AWAIT(gtk_widget_get_height(hands_find("Audio")) > 1.8 * usual);
    g_assert_cmpint(gtk_widget_get_height(hands_find("Stop")), ==, editors);
    hands_click("Restore Defaults");
    AWAIT(gtk_widget_get_height(hands_find("Audio")) == usual);
}

/* However busy the machine, a game never runs ahead of its speed. */
static void test_speed(Desk *desk, gconstpointer unused)
{
    play(desk);
    request(desk, EX_PLAY_REQUEST_OPTIONS);
    slide("Game speed", false);
    g_assert_cmpint(ex_options()->speed, ==, 5);

    const gint64 start = g_get_monotonic_time();
    const guint first = world_of(desk)->tick;
    hands_click("Done");
    let_ticks_pass(desk, 3);
    g_assert_cmpfloat(world_of(desk)->tick - first, <=,
                      2 + 0.1 * EX_TICKS_A_SECOND * (double)(g_get_monotonic_time() - start) /
                              G_USEC_PER_SEC);
}

static uint64_t look_round(const Desk *desk, ExPoint tile)
{
    const ExVector centre = ex_tile_get_centre(tile);
    uint64_t hash = 0;

    for (int step = -2; step <= 2; step++)
        hash =
            ex_hash_mix(hash, hands_look_at(desk->editor, (ExVector){centre.x + 3 * step, centre.y + step}));
    return hash;
}

static void test_corpses(Desk *desk, gconstpointer unused)
{
    play(desk);
    run(desk, "kill(2)");
    let_ticks_pass(desk, 2 * EX_TICKS_A_SECOND);
    ex_play_set_covered(desk->editor->play, true);

    const uint64_t shown = look_round(desk, (ExPoint){33, 24});
    ex_preferences_set(ex_preferences_get_default(), "corpses", ex_value_new_bool(false));
    AWAIT(look_round(desk, (ExPoint){33, 24}) != shown);
    ex_preferences_set(ex_preferences_get_default(), "corpses", ex_value_new_bool(true));
    AWAIT(look_round(desk, (ExPoint){33, 24}) == shown);
}

static void test_debriefing(Desk *desk, gconstpointer unused)
{
    set(desk, START, "station", "{'remark': '" MARKUP "'}");
    play(desk);
    run(desk, "spawn_crowd{type = 'elder', team = 'egypt', count = 5, area = {0, 0, 4, 4}} "
              "kill(2) hurt(1, character(1).health // 2)");
    let_ticks_pass(desk, 2);
    run(desk, "win()");
    hands_find(MARKUP);

    GtkGrid *table = GTK_GRID(hands_find("Statistics"));
    const char *const rows[][6] = {{"1 of 2", "0", "0", "50", "50%", "0"},
                                   {"0 of 5", "0", "0", "100", "100%", "0"}};
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 6; column++)
            g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(table, 1 + column, 1 + row))),
                            ==, rows[row][column]);
    }
    g_assert_null(gtk_grid_get_child_at(table, 0, 3));
    hands_find("Egypt");
    hands_find("Time: 000:*");
    hands_find("Total is the percentage*");
}

static void test_leaving(Desk *desk, gconstpointer unused)
{
    play(desk);
    request(desk, EX_PLAY_REQUEST_EXIT);
    hands_find("Stop the Test?");
    hands_do("key Escape");
    let_ticks_pass(desk, 1);
    request(desk, EX_PLAY_REQUEST_MENU);
    hands_click("Back to Editing");
    AWAIT(!desk->editor->play);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/saves/the-mouse-saves-saves-over-loads-and-deletes", test_by_mouse);
    hands_add_test("/ui/saves/a-name-is-text-and-a-damaged-game-says-why", test_names_and_damage);
    hands_add_test("/ui/saves/a-quick-save-brings-back-chapter-view-selection-and-pause", test_quick_save);
    hands_add_test("/ui/saves/only-a-player's-game-is-saved-automatically", test_autosave);
    hands_add_test("/ui/options/brightness-applies-to-the-game-alone", test_brightness);
    hands_add_test("/ui/options/text-size-applies-to-the-game-alone", test_text_size);
    hands_add_test("/ui/options/speed-slows-the-game", test_speed);
    hands_add_test("/ui/options/corpses-can-be-hidden", test_corpses);
    hands_add_test("/ui/debriefing/each-team-has-its-figures", test_debriefing);
    hands_add_test("/ui/requests/leaving-a-test-asks-first", test_leaving);
    return g_test_run();
}
