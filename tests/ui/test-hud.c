/* Speech, questions, cutscenes, objectives and the outcome, as a player meets them in the real window. */
#include "content/script-file.h"
#include "document/edits.h"
#include "sim/speech.h"
#include "support/support.h"
#include "ui/hands.h"

#define START "missions/start"
#define AUTOMATIC "Go on to the next line automatically"
#define MARKUP "<b>Fish & loaves</b> %s %n _x"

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

static void play(const Desk *desk, const char *script)
{
    ex_test_write(desk->folder, "start.lua", script);
    /* Reloading it any later would be an edit, which sets the test aside. */
    AWAIT(g_strcmp0(ex_campaign_get_script(desk->editor->campaign, "start.lua"), script) == 0);
    set(desk, START, "script", "'start.lua'");
    set(desk, START, "characters", "[{'id': 1, 'type': 'elder', 'name': '<i>Moses', 'x': 30, 'y': 24}]");
    hands_do("key F5");
    AWAIT(desk->editor->play);
}

static const ExWorld *world_of(const Desk *desk)
{
    return ex_play_get_world(desk->editor->play);
}

static void check_that_it_stands(const Desk *desk)
{
    const uint32_t tick = world_of(desk)->tick;

    hands_pause(250);
    g_assert_cmpuint(world_of(desk)->tick, ==, tick);
}

static void test_question(Desk *desk, gconstpointer unused)
{
    set(desk, START, "variables", "[{'id': 'way'}]");
    play(desk, "say(1, '" MARKUP "', {ms = 600000})\n"
               "ask(1, 'Which <way>?', {('East & on '):rep(20), '<b>West %s'}, {variable = 'way'})");
    hands_find("<i>Moses");
    hands_click(MARKUP);

    hands_find("Which <way>?");
    GtkWidget *list = gtk_widget_get_ancestor(hands_find("East & on *"), GTK_TYPE_VIEWPORT);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    g_assert_cmpfloat(gtk_adjustment_get_page_size(scroll), ==, gtk_adjustment_get_upper(scroll));
    hands_check_names(GTK_WIDGET(desk->editor->view));
    check_that_it_stands(desk);
    hands_do("key space key 3");
    g_assert_nonnull(ex_speech_get_question(world_of(desk)));
    hands_click("<b>West %s");
    AWAIT(!hands_look_for("Which <way>?"));
    g_assert_cmpint(ex_value_get(world_of(desk)->vars, "way")->integer, ==, 2);
}

static void test_waiting(Desk *desk, gconstpointer unused)
{
    play(desk, "say(1, 'One', {ms = 600000}) say(1, 'Two', {ms = 1}) say(1, 'Three', {ms = 600000})");
    hands_click(AUTOMATIC);
    hands_do("key space");
    hands_find("Two");
    AWAIT(world_of(desk)->tick >= ex_speech_get_line(world_of(desk))->end);
    check_that_it_stands(desk);
    hands_click("Next");
    hands_find("Three");

    hands_do("key F5");
    AWAIT(!desk->editor->play);
    hands_do("key F5");
    g_assert_false(gtk_switch_get_active(GTK_SWITCH(hands_find(AUTOMATIC))));
    hands_click(AUTOMATIC);
    hands_do("key space");
    hands_find("Three");
}

static void test_skipping(Desk *desk, gconstpointer unused)
{
    g_assert_true(ex_edit_add_mission(desk->editor->document, "far", "Far", "start", NULL));
    set(desk, "missions/far", "cutscenes",
        "[{'id': 'dream', 'scenes': [{'id': 1, 'clips': [{'id': 2, 'text': 'Elsewhere', 'duration_ms': "
        "60000}, "
        "{'id': 3, 'kind': 'choice', 'text': 'Wake?', 'answers': [{'text': 'Yes'}, {'text': 'No'}]}]}]}]");
    set(desk, "missions/far", "plays", "'dream'");
    ex_editor_open_chapter(desk->editor, "start");
    set(desk, START, "cutscenes",
        "[{'id': 'night', 'scenes': [{'id': 1, 'clips': [{'id': 2, 'text': 'Sleep', 'duration_ms': 60000}]}, "
        "{'id': 3, 'clips': [{'id': 4, 'kind': 'visit', 'chapter': 'far'}]}, "
        "{'id': 5, 'clips': [{'id': 6, 'text': 'Morning', 'duration_ms': 60000}]}]}]");
    set(desk, START, "objectives", "[{'id': 'rest', 'text': 'Rest'}]");
    play(desk, "");
    hands_click_tile(desk->editor, home);
    AWAIT(ex_play_get_selection(desk->editor->play)->len == 1);
    g_assert_true(ex_session_run_script(ex_play_get_session(desk->editor->play), "test",
                                        "play_cutscene('night')", NULL));

    hands_find("Sleep");
    g_assert_null(hands_look_for("Rest"));
    hands_click("Skip");
    hands_find("Wake?");
    g_assert_cmpstr(world_of(desk)->here, ==, "far");
    g_assert_cmpuint(ex_play_get_selection(desk->editor->play)->len, ==, 0);
    check_that_it_stands(desk);

    hands_do("key 1");
    hands_find("Morning");
    hands_do("key Escape");
    hands_find("Rest");
    g_assert_cmpstr(world_of(desk)->here, ==, "start");
    g_assert_cmpuint(ex_play_get_selection(desk->editor->play)->len, ==, 1);
}

static void test_winning(Desk *desk, gconstpointer unused)
{
    set(desk, START, "marks", "[{'id': 'well', 'x': 32, 'y': 24}]");
    set(desk, START, "phases", "[{'id': 'one', 'name': 'Day <1>'}, {'id': 'two', 'name': 'Day <2>'}]");
    set(desk, START, "counters", "[{'id': 1, 'label': 'Jars & pots', 'value': 3, 'out_of': 12}]");
    set(desk, START, "briefing", "{'situation': '" MARKUP "'}");
    set(desk, START, "objectives",
        "[{'id': 'secret', 'text': 'Secret', 'hidden': true, 'optional': true}, "
        "{'id': 'drink', 'text': 'Reach the <b>well', 'phase': 'two', 'aim': {'kind': 'reach', 'with': "
        "[{'name': 'who', 'character': 1}, {'name': 'area', 'mark': 'well'}]}}]");
    play(desk, "end_phase()");
    hands_find("Day <1>");
    hands_find("Jars & pots");
    hands_find("3 / 12");
    hands_click("Continue");
    hands_find("Reach the <b>well");
    g_assert_null(hands_look_for("Secret"));
    g_assert_false(gtk_widget_get_sensitive(hands_find("Continue")));
    hands_check_names(GTK_WIDGET(desk->editor->view));

    hands_click("Briefing");
    hands_find(MARKUP);
    g_assert_null(hands_look_for("Passages"));
    check_that_it_stands(desk);
    hands_do("key Escape");

    hands_click_tile(desk->editor, home);
    hands_click_tile(desk->editor, (ExPoint){32, 24});
    hands_find("Mission Complete");
    check_that_it_stands(desk);
    hands_click("Retry");
    hands_find("Day <1>");
    g_assert_cmpint(world_of(desk)->outcome, ==, EX_OUTCOME_RUNNING);
}

#define LONG_LABEL "Companies of Israel that have come down from the camp to the shore"

static void test_long_labels(Desk *desk, gconstpointer unused)
{
    set(desk, START, "counters",
        "[{'id': 1, 'label': 'Companies on the march'}, {'id': 2, 'label': '" LONG_LABEL "'}]");
    play(desk, "set_counter(1, 5)");

    GtkLabel *middling = GTK_LABEL(hands_find("Companies on the march"));
    GtkLabel *lengthy = GTK_LABEL(hands_find(LONG_LABEL));
    int height = 0;

    AWAIT(pango_layout_get_line_count(gtk_label_get_layout(lengthy)) > 1);
    g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(middling)));
    g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(lengthy)));
    pango_layout_get_pixel_size(gtk_label_get_layout(lengthy), NULL, &height);
    g_assert_cmpint(height, <=, gtk_widget_get_height(GTK_WIDGET(lengthy)));
}

static void test_losing(Desk *desk, gconstpointer unused)
{
    play(desk, "lose('" MARKUP "')");
    hands_find("Mission Failed");
    hands_find(MARKUP);
    hands_click("Back to Editing");
    AWAIT(!desk->editor->play);
}

static void test_failing_objective(Desk *desk, gconstpointer unused)
{
    set(desk, START, "objectives", "[{'id': 'hurry', 'text': 'Make haste'}]");
    play(desk, "fail_objective('hurry')");
    hands_find("Objective failed: Make haste");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/hud/markup-shows-as-typed-and-a-question-waits-for-the-mouse", test_question);
    hands_add_test("/ui/hud/a-line-can-wait-for-a-button", test_waiting);
    hands_add_test("/ui/hud/skipping-stops-at-a-choice-on-another-map", test_skipping);
    hands_add_test("/ui/hud/a-mission-is-won-and-retried", test_winning);
    hands_add_test("/ui/hud/a-counter-shows-all-of-a-long-label", test_long_labels);
    hands_add_test("/ui/hud/a-loss-gives-its-verdict", test_losing);
    hands_add_test("/ui/hud/a-loss-names-the-objective-that-failed", test_failing_objective);
    return g_test_run();
}
