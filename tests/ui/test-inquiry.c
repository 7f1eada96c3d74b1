/* Asking a play test why something has happened. */
#include "document/edits.h"
#include "modes/inquiry.h"
#include "modes/triggers.h"
#include "player/play-transport.h"
#include "runtime/blocks.h"
#include "support/stage.h"
#include "ui/hands.h"

enum {
    DAWN_TICK = 30,
    RAIN_TICK = 45
};

static void set_list(const Desk *desk, const char *key, const char *json)
{
    g_autofree char *address = ex_address_of_mission(desk->editor->chapter);
    g_autofree char *quoted = g_strdelimit(g_strdup_printf("[%s]", json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;

    ex_document_begin(desk->editor->document, "Set up");
    ex_document_finish(desk->editor->document,
                       ex_document_set(desk->editor->document, address, key, value, &error));
    g_assert_no_error(error);
}

#define AFTER(ms) WHEN("timer", GIVE("ms", "value", ms))

static void set_scene(const Desk *desk)
{
    set_list(desk, "variables", "{'id': 'water', 'start': 3}");
    set_list(
        desk, "characters",
        "{'id': 1, 'type': 'israelite_warrior', 'name': 'Joshua', 'x': 30, 'y': 24, 'independence': 'guard'},"
        "{'id': 2, 'type': 'egyptian_spearman', 'name': '<b>Amalek & %s', 'x': 36, 'y': 22, 'independence': "
        "'guard'}");
    set_list(desk, "triggers",
             TRIGGER("dawn", "'name': 'Dawn', " AFTER(1000) DO(STEP("hold", GIVE("who", "character", 2))))
                 AND TRIGGER("feast", "'name': 'Feast', " AFTER(500) IF(IS("water", "at_least", 5)) DO(""))
                     AND TRIGGER("rain", "'name': 'Rain', " AFTER(1500) DO(ADD("water", 4))));
}

static uint32_t get_tick(const Desk *desk)
{
    return ex_play_get_world(desk->editor->play)->tick;
}

static void await_pause_at(const Desk *desk, uint32_t tick)
{
    AWAIT(desk->editor->play && ex_play_is_paused(desk->editor->play) &&
          !ex_play_is_seeking(desk->editor->play));
    g_assert_cmpuint(get_tick(desk), ==, tick);
}

static void test_asking(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExInquiry *inquiry = ex_editor_get_inquiry(editor);

    set_scene(desk);
    hands_do("key shift+l");
    hands_click("Pause When “Dawn” Fires");
    AWAIT(ex_inquiry_breaks_on(inquiry, "dawn"));
    ex_editor_set_mode(editor, &ex_characters_mode);
    hands_click("Play");
    await_pause_at(desk, DAWN_TICK);
    hands_find("A wait of 1 second is over");

    hands_click("Feast");
    hands_find("False: water is at least 5");
    hands_find("water was 3");

    hands_click("Watch a Variable");
    hands_click("water = 3");
    hands_click("Pause When water Changes");
    AWAIT(ex_inquiry_has_flag(inquiry, "missions/start/variables/water", EX_FLAG_BREAKS));
    ex_play_set_paused(editor->play, false);
    await_pause_at(desk, RAIN_TICK);
    hands_find("Tick 45 · By the trigger “Rain”");

    /* With someone selected, a plain click on an enemy would be an order. */
    hands_click_tile(editor, (ExPoint){30, 24});
    AWAIT(inquiry->character == 1 && ex_play_get_selection(editor->play)->len == 1);
    hands_click("Click Without Giving Orders");
    AWAIT(inquiry->only_inspects);
    hands_click_tile(editor, (ExPoint){36, 22});
    hands_find("By the trigger “Dawn”");
    g_assert_cmpuint(ex_play_get_session(editor->play)->orders->len, ==, 0);
    hands_check_names(GTK_WIDGET(desk->window));

    hands_click("Have <b>Amalek & %s hold their ground");
    AWAIT(get_tick(desk) == DAWN_TICK);
    hands_find("Has not changed");

    /* A seek passes both breaks. */
    ex_play_seek(editor->play, 0);
    await_pause_at(desk, 0);
    ex_play_seek(editor->play, RAIN_TICK);
    await_pause_at(desk, RAIN_TICK);
    g_assert_cmpint(inquiry->character, ==, 2);

    hands_click("Feast");
    hands_click("False: water is at least 5");
    AWAIT(editor->current->mode == &ex_triggers_mode && ex_triggers_get_open(editor));
    g_assert_cmpstr(ex_triggers_get_open(editor)->id, ==, "feast");
}

static void test_triggers_mode(Desk *desk, gconstpointer unused)
{
    set_scene(desk);
    hands_do("key shift+l");
    hands_click("Pause When “Dawn” Fires");
    AWAIT(ex_inquiry_breaks_on(ex_editor_get_inquiry(desk->editor), "dawn"));
    hands_click("Play");
    await_pause_at(desk, DAWN_TICK);
    hands_find("A condition was false");

    /* No trigger fires between these two. */
    ex_play_seek(desk->editor->play, 0);
    await_pause_at(desk, 0);
    AWAIT(!hands_look_for("A condition was false"));
    for (int i = 1; i < DAWN_TICK; i++)
        ex_play_step(desk->editor->play);
    hands_find("A condition was false");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/inquiry/breaks-watches-and-reasons", test_asking);
    hands_add_test("/inquiry/the-triggers-mode-says-why-one-has-not-fired", test_triggers_mode);
    return g_test_run();
}
