/* The transport bar, and what is in view after it has moved a test through time. */
#include "document/edits.h"
#include "player/play-transport.h"
#include "sim/speech.h"
#include "support/support.h"
#include "ui/hands.h"

#define START "missions/start"
#define BAR "Controls of the Test"

enum {
    RUN_TICKS = 600,
    ENDLESS_TICKS = 1000 * 1000 * 1000 /* more than any machine plays while a test waits */
};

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

/* No frame comes in between, so it stands at tick 0. */
static void start_paused(const Desk *desk)
{
    set(desk, START, "characters", "[{'id': 1, 'type': 'elder', 'x': 30, 'y': 24}]");
    ex_view_look_at(desk->editor->view, ex_tile_get_centre(home), 1);
    g_assert_true(ex_editor_start_playing(desk->editor, NULL));
    ex_play_set_paused(desk->editor->play, true);
    hands_find(BAR);
}

static const ExWorld *world_of(const Desk *desk)
{
    return ex_play_get_world(desk->editor->play);
}

static void step(const Desk *desk, int ticks)
{
    for (int i = 0; i < ticks; i++)
        ex_play_step(desk->editor->play);
}

static void run(const Desk *desk, const char *script, int ticks)
{
    g_autoptr(GError) error = NULL;

    ex_session_run_script(ex_play_get_session(desk->editor->play), "test", script, &error);
    g_assert_no_error(error);
    step(desk, ticks);
}

static void await_tick(const Desk *desk, uint32_t tick)
{
    AWAIT(world_of(desk)->tick == tick && !ex_play_is_seeking(desk->editor->play));
}

static void seek(const Desk *desk, uint32_t tick)
{
    ex_play_seek(desk->editor->play, tick);
    await_tick(desk, tick);
}

static GtkWidget *find_scrubber(void)
{
    return gtk_widget_get_last_child(gtk_widget_get_first_child(hands_find(BAR)));
}

static void point_along_scrubber(double share)
{
    GtkWidget *scrubber = find_scrubber();

    hands_point(scrubber, share * gtk_widget_get_width(scrubber), gtk_widget_get_height(scrubber) - 5);
}

static void pause_at_present(ExPlay *play)
{
    if (!ex_play_is_in_past(play))
        ex_play_set_paused(play, true);
}

/* Plays the future out with the bar's own button. */
static void replay(const Desk *desk)
{
    const gulong handler =
        g_signal_connect(desk->editor->play, "after-tick", G_CALLBACK(pause_at_present), NULL);

    ex_play_set_speed(desk->editor->play, 16);
    hands_click("Resume the Test");
    AWAIT(!ex_play_is_in_past(desk->editor->play));
    g_signal_handler_disconnect(desk->editor->play, handler);
}

static void test_controls(Desk *desk, gconstpointer unused)
{
    start_paused(desk);
    hands_check_names(hands_find(BAR));
    hands_click("Resume the Test");
    AWAIT(world_of(desk)->tick > 2);
    hands_do("key p");
    hands_find("Resume the Test");

    const uint32_t end = world_of(desk)->tick + 1;
    hands_click("One Tick Forward");
    await_tick(desk, end);
    hands_do("key alt+Left alt+Left");
    await_tick(desk, end - 2);
    gtk_test_accessible_assert_role(find_scrubber(), GTK_ACCESSIBLE_ROLE_SLIDER);
    gtk_test_accessible_assert_property(find_scrubber(), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, end - 2.0);
    hands_click("Go to the Start");
    await_tick(desk, 0);
    gtk_widget_grab_focus(find_scrubber());
    hands_do("key shift+Right alt+minus");
    await_tick(desk, 1);
    hands_find("0.5×");
    hands_click("Take Over");
    hands_find("Branched: dropped *");
    g_assert_cmpuint(ex_history_get_end(desk->editor->history), ==, 1);
}

static void test_branching(Desk *desk, gconstpointer unused)
{
    start_paused(desk);
    hands_do("key ctrl+a");
    AWAIT(ex_play_get_selection(desk->editor->play)->len == 1);
    step(desk, RUN_TICKS - 100);
    run(desk, "move(1, 33, 24)", 50);
    run(desk, "kill(1)", 50);
    g_assert_cmpuint(ex_play_get_selection(desk->editor->play)->len, ==, 0);

    const uint64_t hash = ex_world_hash(world_of(desk));
    point_along_scrubber(0.5);
    hands_do("mousedown 1");
    AWAIT(world_of(desk)->tick < RUN_TICKS - 100);
    point_along_scrubber(0.1);
    AWAIT(world_of(desk)->tick < 100 && !ex_play_is_seeking(desk->editor->play));
    hands_do("mouseup 1");
    hands_find("In the past*");
    replay(desk);
    g_assert_cmpuint(ex_world_hash(world_of(desk)), ==, hash);

    hands_click("Previous Mark");
    hands_find("Death: Elder");
    seek(desk, 300);
    hands_do("key ctrl+a");
    hands_click("Go to the End");
    await_tick(desk, RUN_TICKS);
    seek(desk, 300);
    g_assert_cmpuint(ex_play_get_selection(desk->editor->play)->len, ==, 1);
    hands_click_tile(desk->editor, (ExPoint){home.x + 2, home.y + 1});
    hands_find("Branched: dropped 0:10.0 of play and 2 orders");
    g_assert_cmpuint(ex_history_get_end(desk->editor->history), ==, 300);
    g_assert_null(hands_look_for("Take Over"));
}

static bool looks_green(const Desk *desk, ExVector spot)
{
    const uint32_t color = hands_look_at(desk->editor, spot);

    return (color >> 8 & 0xff) > color >> 16;
}

static void test_defeat(Desk *desk, gconstpointer unused)
{
    const ExVector spot = ex_tile_get_centre((ExPoint){home.x + 2, home.y + 2});

    start_paused(desk);
    run(desk, "ask(1, 'Which way?', {'East', 'West'})", 1);
    hands_click("East");
    AWAIT(!ex_speech_get_question(world_of(desk)));
    run(desk, "change_ground({31, 25, 4, 4}, {ground = 'grass'}) say(1, 'Alas', {ms = 100})", 10);
    AWAIT(looks_green(desk, spot));
    run(desk, "lose('Swallowed up')", 300);
    hands_find("Swallowed up");

    hands_click("Go to the Start");
    AWAIT(!hands_look_for("Swallowed up"));
    AWAIT(!looks_green(desk, spot));
    replay(desk);
    hands_find("Swallowed up");

    hands_do("key alt+Home alt+Next");
    hands_click("West");
    hands_find("Branched: *");
    step(desk, 30);
    g_assert_cmpint(world_of(desk)->outcome, ==, EX_OUTCOME_RUNNING);
    hands_click("Dialogue Log");
    hands_find("West");
    g_assert_null(hands_look_for("East"));
    g_assert_null(hands_look_for("Alas"));
}

static void test_cutscene(Desk *desk, gconstpointer unused)
{
    g_assert_true(ex_edit_add_mission(desk->editor->document, "far", "Far", "start", NULL));
    set(desk, "missions/far", "cutscenes",
        "[{'id': 'dream', 'scenes': [{'id': 1, 'clips': [{'id': 2, 'text': 'Elsewhere', 'duration_ms': "
        "60000}]}]}]");
    set(desk, "missions/far", "plays", "'dream'");
    ex_editor_open_chapter(desk->editor, "start");
    set(desk, START, "cutscenes",
        "[{'id': 'night', 'scenes': [{'id': 3, 'clips': [{'id': 4, 'kind': 'visit', 'chapter': 'far'}]}]}]");
    start_paused(desk);
    hands_do("key ctrl+a");
    AWAIT(ex_play_get_selection(desk->editor->play)->len == 1);

    const ExVector centre = ex_view_get_camera(desk->editor->view)->centre;
    step(desk, 10);
    run(desk, "camera('centre', {x = 50, y = 35, duration_ms = 9000})", 100);
    AWAIT(ex_view_get_camera(desk->editor->view)->centre.x > centre.x);
    seek(desk, 5);
    g_assert_cmpfloat(ex_view_get_camera(desk->editor->view)->centre.x, ==, centre.x);
    seek(desk, 110);
    g_assert_cmpfloat(ex_view_get_camera(desk->editor->view)->centre.x, >, centre.x);
    run(desk, "play_cutscene('night')", 100);
    hands_find("Elsewhere");

    seek(desk, 5);
    AWAIT(!hands_look_for("Elsewhere") && !hands_look_for("Skip"));
    g_assert_cmpuint(ex_play_get_selection(desk->editor->play)->len, ==, 1);

    seek(desk, 150);
    hands_find("Elsewhere");
    g_assert_cmpstr(world_of(desk)->here, ==, "far");
    hands_do("key space");
    AWAIT(!hands_look_for("Elsewhere"));
    g_assert_cmpuint(ex_history_get_end(desk->editor->history), ==, 210);
}

static void start_endless_jump(const Desk *desk)
{
    hands_click("Go to the End");
    hands_find("Cancel");
    g_assert_true(ex_play_is_seeking(desk->editor->play));
    g_assert_cmpuint(ex_play_get_destination(desk->editor->play), ==, ENDLESS_TICKS);
    g_assert_null(hands_look_for("Take Over"));

    const uint32_t tick = world_of(desk)->tick;
    AWAIT(world_of(desk)->tick > tick);
    g_assert_cmpfloat(ex_play_get_seek_fraction(desk->editor->play), >, 0);
}

static void await_cancellation(const Desk *desk)
{
    hands_find("Take Over");
    g_assert_false(ex_play_is_seeking(desk->editor->play));
    g_assert_true(ex_play_is_paused(desk->editor->play));
    g_assert_null(hands_look_for("Cancel"));
    g_assert_cmpuint(world_of(desk)->tick, >, 0);
    g_assert_cmpuint(ex_history_get_end(desk->editor->history), ==, ENDLESS_TICKS);
}

static void test_long_jump(Desk *desk, gconstpointer unused)
{
    g_autoptr(GPtrArray) no_orders = g_ptr_array_new();

    start_paused(desk);
    ex_history_set_future(desk->editor->history, no_orders, ENDLESS_TICKS);
    start_endless_jump(desk);
    hands_check_names(hands_find(BAR));
    hands_click("Cancel");
    await_cancellation(desk);

    /* Away from the view, Esc would otherwise stop the test. */
    GtkWidget *const holders[] = {GTK_WIDGET(desk->editor->view), find_scrubber(),
                                  hands_find("Go to the Start")};
    for (size_t i = 0; i < G_N_ELEMENTS(holders); i++) {
        start_endless_jump(desk);
        g_assert_true(gtk_widget_grab_focus(holders[i]));
        hands_do("key Escape");
        await_cancellation(desk);
    }
}

static void test_jump_across_edit(Desk *desk, gconstpointer unused)
{
    start_paused(desk);
    step(desk, 20);
    set(desk, START, "characters", "[{'id': 1, 'type': 'elder', 'x': 32, 'y': 24}]");
    hands_find("Your edits are in the game.");
    hands_click("One Tick Forward");
    await_tick(desk, 21);

    const uint64_t hash = ex_world_hash(world_of(desk));
    seek(desk, 10);
    hands_do("key shift+F5");
    hands_find("The canvas has edits that the game gets later.*");
    hands_click("Go to the End");
    await_tick(desk, 21);
    g_assert_cmpuint(ex_world_hash(world_of(desk)), ==, hash);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/transport/the-bar-and-the-keys-move-the-same-game", test_controls);
    hands_add_test("/transport/the-past-is-played-again-until-an-order-branches-it", test_branching);
    hands_add_test("/transport/a-lost-game-goes-back-and-takes-another-answer", test_defeat);
    hands_add_test("/transport/place-camera-and-selection-follow-a-jump", test_cutscene);
    hands_add_test("/transport/a-long-jump-is-cancelled-where-it-has-got-to", test_long_jump);
    hands_add_test("/transport/the-banner-tells-of-edits-that-a-jump-has-left-ahead", test_jump_across_edit);
    return g_test_run();
}
