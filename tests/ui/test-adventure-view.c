/* Adventures, shops and the party's screen, as a player meets them in the real window. */
#include "document/edits.h"
#include "plugins/inn.h"
#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/party.h"
#include "sim/inventory.h"
#include "support/support.h"
#include "ui/hands.h"

#define START "missions/start"

/* @json has ' for ". */
static void set(const Desk *desk, const char *address, const char *key, const char *json)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;

    ex_document_set(desk->editor->document, address, key, value, &error);
    g_assert_no_error(error);
}

static const ExWorld *play(const Desk *desk, const char *key, const char *json)
{
    set(desk, "campaign", "plugins", "['roleplay']");
    inn_write(desk->folder);
    /* Reloading it any later would be an edit, which sets the test aside. */
    AWAIT(ex_campaign_find(desk->editor->campaign, &ex_roleplay_location_record, "inn", NULL));
    set(desk, "campaign", "party", "['ada']");
    set(desk, START, key, json);
    hands_do("key F5");
    AWAIT(desk->editor->play);
    return ex_play_get_world(desk->editor->play);
}

static bool has_keyboard(const char *name)
{
    GtkWidget *widget = hands_look_for(name);
    GtkWidget *button = widget ? gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON) : NULL;

    return button && gtk_widget_is_focus(button);
}

static void test_mouse(Desk *desk, gconstpointer unused)
{
    const ExWorld *world = play(desk, "start_location", "'inn'");

    AWAIT(ex_roleplay_find_memory(world, "inn", NULL));
    hands_find("The <Inn>");
    hands_find("A fire burns & crackles.");
    hands_check_names(GTK_WIDGET(desk->editor->view));

    GtkWidget *stage = hands_find("Picture");
    hands_point(stage, gtk_widget_get_width(stage) * (double)INN_KEEPER_AT.x / INN_SIZE.x,
                gtk_widget_get_height(stage) * (double)INN_KEEPER_AT.y / INN_SIZE.y);
    hands_click_here();
    hands_click("Welcome, <b>friend</b> %s");
    hands_find("A key?");
    hands_click("Previous Page");
    hands_find("Welcome, *");
    hands_click("Next Page");
    hands_click("Yes, please");
    hands_click("Cellar");
    hands_find("Gold!");
    g_assert_cmpint(world->outcome, ==, EX_OUTCOME_RUNNING);
    hands_click("Next Page");
    AWAIT(world->outcome == EX_OUTCOME_WON);
}

static void test_keyboard(Desk *desk, gconstpointer unused)
{
    const ExWorld *world = play(desk, "start_location", "'inn'");

    AWAIT(ex_roleplay_find_memory(world, "inn", NULL));
    hands_find("Rest");
    hands_do("key Right key Return");
    AWAIT(ex_inventory_count(world, "coin") == 20);
    hands_find("Hire Bo");
    AWAIT(has_keyboard("Rest"));
    hands_do("key Return");
    hands_find("You sleep.");
    hands_do("key space");
    hands_find("You wake.");
    hands_do("key Left");
    hands_find("You sleep.");
    hands_do("key Escape");
    AWAIT(has_keyboard("Rest"));
    g_assert_false(ex_roleplay_has_condition(world, "shy"));
    hands_do("key Down");
    AWAIT(has_keyboard("Hire Bo"));
    hands_do("key c");
    hands_find("Character Sheet");
    hands_do("key Escape");
    AWAIT(!hands_look_for("Character Sheet") && has_keyboard("Hire Bo"));
    hands_do("key Return");
    AWAIT(ex_roleplay_party_count(world) == 2);
}

static void shop_and_hire(const Desk *desk, const ExWorld *world)
{
    hands_click_tile(desk->editor, (ExPoint){32, 24});
    hands_click("Hire Bo");
    hands_click("Buy and sell");

    const uint32_t clock = world->plot.clock;
    hands_click("Buy Sword for 10");
    hands_find("Sold out");
    hands_click("Buy Salve for 2");
    AWAIT(ex_inventory_count(world, "salve") == 1);
    g_assert_cmpint(ex_inventory_count(world, "coin"), ==, 3);
    hands_check_names(GTK_WIDGET(desk->editor->view));
    hands_click("Finish Trading");
    hands_find("Leave");
    g_assert_cmpuint(world->plot.clock, ==, clock);
    hands_click("Leave");
    AWAIT(world->plot.clock > clock);
}

static void test_shop_and_equipment(Desk *desk, gconstpointer unused)
{
    set(desk, START, "characters",
        "[{'id': 1, 'type': 'elder', 'cast': 'ada', 'x': 30, 'y': 24},"
        " {'id': 2, 'type': 'israelite', 'x': 32, 'y': 24, 'commandable': 'no', 'opens_location': 'inn'}]");

    const ExWorld *world = play(desk, "seed", "1");
    const ExRoleplayWho ada = ex_roleplay_who_of_member(world, "ada");
    const ExRoleplayWho bo = ex_roleplay_who_of_member(world, "bo");
    g_assert_true(ex_session_run_script(ex_play_get_session(desk->editor->play), "test",
                                        "give_item('coin', 20)", NULL));
    shop_and_hire(desk, world);

    hands_do("key c");
    hands_find("Strength: 10, with a base of 10 and a modifier of 0");
    hands_find("Flesh and bone");
    hands_do("key Next");
    hands_click("Dare");
    hands_find("Vigour: 4, with a base of 8 and a modifier of 0");
    hands_click("Move Up");
    AWAIT(ex_roleplay_party_find(world, bo) == 0);
    hands_do("key Next key e");
    hands_click("Equip Sword");
    AWAIT(ex_roleplay_get_equipped(world, ada, "hand"));
    hands_find("Unequip Sword");
    g_assert_false(has_keyboard("Unequip Sword"));
    hands_point(hands_find("Unequip Sword"), 20, 10);
    hands_find("13 → 10");
    hands_check_names(GTK_WIDGET(desk->editor->view));

    /* Only Bo is in need of it. */
    hands_click("Use Salve");
    hands_find("On whom?");
    hands_do("key Return");
    AWAIT(ex_inventory_count(world, "salve") == 0);
    g_assert_cmpint(
        ex_roleplay_read(world, bo,
                         ex_campaign_find(world->campaign, &ex_roleplay_attribute_record, "vigour", NULL))
            .value,
        ==, 8);
    hands_do("key Escape");
    AWAIT(!hands_look_for("Character Sheet"));
    g_assert_nonnull(desk->editor->play);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/adventure/it-is-won-with-the-mouse", test_mouse);
    hands_add_test("/ui/adventure/it-is-played-with-the-keyboard", test_keyboard);
    hands_add_test("/ui/adventure/a-shop-in-a-mission-sells-what-the-party-then-uses",
                   test_shop_and_equipment);
    return g_test_run();
}
