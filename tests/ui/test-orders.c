/* A player's orders, given with the mouse and the keys. */
#include "document/edits.h"
#include "sim/vitals.h"
#include "support/stage.h"
#include "ui/hands.h"

static const ExPoint leader_tile = {36, 24};
static const ExPoint follower_tile = {28, 24};

static void place(ExEditor *editor, const char *type, ExPoint at)
{
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);

    placement->type = g_strdup(type);
    placement->x = at.x;
    placement->y = at.y;
    g_assert_cmpint(ex_edit_place(editor->document, editor->chapter, placement, NULL), >, 0);
}

static void test_following_and_holding(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    place(editor, "elder", leader_tile);
    place(editor, "elder", follower_tile);
    hands_point_at_tile(editor, follower_tile);
    hands_do("key F5");

    const ExPlace *stage = ex_editor_get_world(editor)->place;
    const ExCharacter *leader = ex_place_get_occupant(stage, leader_tile);
    const ExCharacter *follower = ex_place_get_occupant(stage, follower_tile);

    hands_click_tile(editor, follower_tile);
    hands_point_at_tile(editor, leader_tile);
    hands_do("click 3");
    hands_click("Follow");
    AWAIT(follower->duty == EX_DUTY_FOLLOW);

    hands_click_tile(editor, leader_tile);
    hands_click_tile(editor, (ExPoint){36, 19});
    AWAIT(leader->y == 19 && ex_world_is_at_rest(ex_editor_get_world(editor)));
    g_assert_cmpint(ex_point_distance_squared(ex_character_get_tile(follower), (ExPoint){36, 19}), <=, 2);

    hands_do("key ctrl+a");
    hands_find("2 selected*");
    hands_do("key h");
    AWAIT(leader->duty == EX_DUTY_HOLD && follower->duty == EX_DUTY_HOLD);
    hands_do("key s");
    AWAIT(leader->duty == EX_DUTY_NONE && follower->duty == EX_DUTY_NONE);
}

static void set_in_mission(ExEditor *editor, const char *key, const char *json)
{
    g_autofree char *address = ex_address_of_mission(editor->chapter);
    g_autoptr(ExValue) value = ex_test_parse(json);

    g_assert_true(ex_document_set(editor->document, address, key, value, NULL));
}

/* Whoever was placed first is in the first slot for as long as it lives. */
static const ExCharacter *start_with_first_selected(ExEditor *editor)
{
    hands_point_at_tile(editor, follower_tile);
    hands_do("key F5");
    hands_click_tile(editor, follower_tile);
    hands_find("Select Nobody");
    return ex_place_get_character(ex_editor_get_world(editor)->place, 0);
}

static void test_attacking(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    place(editor, "israelite_archer", follower_tile);
    place(editor, "serpent", (ExPoint){38, 24});
    place(editor, "serpent", (ExPoint){38, 30});

    const ExCharacter *archer = start_with_first_selected(editor);
    const ExWorld *world = ex_editor_get_world(editor);
    hands_click_tile(editor, (ExPoint){38, 24});
    AWAIT(ex_world_get_conduct(world, archer)->errand == EX_ERRAND_ATTACK);
    AWAIT(world->place->corpses->len > 0);

    hands_click("Attack");
    hands_find("Click a target*");
    hands_click_tile(editor, (ExPoint){35, 30});
    AWAIT(ex_world_get_conduct(world, archer)->errand == EX_ERRAND_ASSAULT);
    hands_click("Hold");
    AWAIT(archer->duty == EX_DUTY_HOLD);

    hands_click("Independence");
    hands_click("Destroy");
    AWAIT(archer->independence == EX_INDEPENDENCE_DESTROY);
    hands_click("Teams");
    hands_find("*Hostile");
    hands_do("key Escape");
}

static void test_fetching_and_using(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    place(editor, "elder", follower_tile);
    set_in_mission(editor, "items", "[{\"id\": 1, \"item\": \"torch\", \"x\": 31, \"y\": 25, \"count\": 2}]");

    const ExCharacter *elder = start_with_first_selected(editor);
    const ExWorld *world = ex_editor_get_world(editor);
    hands_click_tile(editor, (ExPoint){31, 25});
    hands_find("Picked up: Torch × 2");
    hands_do("key i");
    hands_click("Torch × 2");
    AWAIT(ex_conduct_has(ex_world_get_conduct(world, elder), EX_CONDITION_TORCH));
    hands_find("Torch lit");
    g_assert_cmpint(((const ExStock *)g_ptr_array_index(world->store, 0))->count, ==, 1);
}

static void test_acting_and_riding(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    place(editor, "elder", follower_tile);
    place(editor, "camel", (ExPoint){31, 24});

    const ExCharacter *elder = start_with_first_selected(editor);
    hands_click("Actions");
    hands_click("Pray");
    AWAIT(elder->activity == EX_ACTING);

    hands_point_at_tile(editor, (ExPoint){31, 24});
    hands_do("click 3");
    hands_click("Ride");
    AWAIT(elder->activity == EX_CARRIED);
    hands_click_tile(editor, (ExPoint){35, 26});
    AWAIT(elder->x == 35 && elder->y == 26);
    hands_click("Actions");
    hands_click("Get off");
    AWAIT(elder->activity == EX_STANDING);
}

static void test_selection_after_deaths(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    place(editor, "israelite_warrior", follower_tile);
    place(editor, "sheep", (ExPoint){30, 24});
    place(editor, "elder", leader_tile);
    start_with_first_selected(editor);

    const ExWorld *world = ex_editor_get_world(editor);
    hands_do("key ctrl+a");
    hands_find("3 selected");
    ex_vitals_kill((ExWorld *)world, ex_place_get_character(world->place, 0), EX_NO_ACTION);
    hands_find("2 selected");
    hands_do("key h");
    AWAIT(ex_place_get_character(world->place, 0)->duty == EX_DUTY_HOLD);
    g_assert_cmpint(ex_place_get_character(world->place, 1)->duty, ==, EX_DUTY_HOLD);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/orders/people-follow-hold-and-stop", test_following_and_holding);
    hands_add_test("/ui/orders/a-click-on-an-enemy-attacks-it", test_attacking);
    hands_add_test("/ui/orders/an-item-is-fetched-and-then-used-from-the-store", test_fetching_and_using);
    hands_add_test("/ui/orders/someone-prays-rides-and-gets-off", test_acting_and_riding);
    hands_add_test("/ui/orders/the-dead-leave-the-selection", test_selection_after_deaths);
    return g_test_run();
}
