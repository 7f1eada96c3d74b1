/* A player's orders, given with the mouse and the keys. */
#include "document/edits.h"
#include "ui/hands.h"

static const ExPoint leader_tile = {36, 24};
static const ExPoint follower_tile = {28, 24};

static void place(ExEditor *editor, ExPoint at)
{
    g_autoptr(ExPlacement) placement = ex_record_new(&ex_placement_record);

    placement->type = g_strdup("elder");
    placement->x = at.x;
    placement->y = at.y;
    g_assert_cmpint(ex_edit_place(editor->document, editor->chapter, placement, NULL), >, 0);
}

static void test_following_and_holding(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    place(editor, leader_tile);
    place(editor, follower_tile);
    hands_point_at_tile(editor, follower_tile);
    hands_do("key F5");

    const ExPlace *stage = ex_editor_get_world(editor)->place;
    const ExCharacter *leader = ex_place_get_occupant(stage, leader_tile);
    const ExCharacter *follower = ex_place_get_occupant(stage, follower_tile);

    hands_click_tile(editor, follower_tile);
    hands_point_at_tile(editor, leader_tile);
    hands_do("click 3");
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

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/orders/people-follow-hold-and-stop", test_following_and_holding);
    return g_test_run();
}
