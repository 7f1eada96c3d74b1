/* The whole loop, from the welcome page to reopening the campaign. */
#include "ui/hands.h"

#include <math.h>

enum {
    N_ISRAELITES = 4,
    STEEP = 24,
    CAMP_RADIUS = 2
};

static const ExPoint hill = {42, 45};
static const ExPoint start = {34, 44};
static const ExPoint goal = {50, 45};

static ExEditor *make_a_campaign(ExWindow *window)
{
    hands_click("New Campaign…");
    hands_type("Red Sea & <Sinai>");
    hands_do("key Return");
    AWAIT(ex_window_get_editor(window));

    ExEditor *editor = ex_window_get_editor(window);
    g_assert_cmpstr(editor->campaign->manifest->title, ==, "Red Sea & <Sinai>");
    g_assert_true(g_str_has_suffix(ex_store_get_root(editor->campaign->store), "/Campaigns/red-sea-sinai"));
    return editor;
}

static void generate_a_desert_coast(ExEditor *editor)
{
    hands_click("Generate Terrain");
    hands_fill_in("Mountains", "0");
    hands_fill_in("Vegetation", "0");
    hands_click("Generate");
    AWAIT(ex_document_get_undo_label(editor->document));
    g_assert_cmpint(hands_elevation(editor, (ExPoint){0, 45}), <=, EX_WATER_ELEVATION);
    g_assert_cmpint(hands_elevation(editor, start), >=, 0);
    g_assert_cmpint(hands_count(editor, ex_map_get_area(editor->terrain->map), "grass"), ==, 0);

    hands_point_at_tile(editor, hill);
    /* A click of the wheel is a third of a doubling. */
    hands_do("click --repeat %ld 4", -3 - lround(3 * log2(ex_view_get_camera(editor->view)->zoom)));
    AWAIT(ex_view_get_camera(editor->view)->zoom == 0.5);
}

static void spray_grass(ExEditor *editor)
{
    const ExRect lawn = {33, 36, 15, 5};

    hands_click("Spray");
    hands_click("Grass");
    hands_drag_tiles(editor, (ExPoint){35, 38}, (ExPoint){45, 38});
    g_assert_cmpint(hands_count(editor, lawn, "grass"), >, 0);
    g_assert_cmpint(hands_count(editor, lawn, "grass"), <, lawn.width * lawn.height * 2 / 3);
}

static void raise_a_hill(ExEditor *editor)
{
    const int level = hands_elevation(editor, hill);

    hands_click("Elevation");
    hands_point_at_tile(editor, hill);
    hands_do("mousedown 1");
    AWAIT(hands_elevation(editor, hill) >= level + STEEP);
    hands_do("mouseup 1");
}

static void place_israelites(ExEditor *editor)
{
    hands_click("Characters");
    hands_click("Israelite");
    for (int i = 0; i < N_ISRAELITES; i++)
        hands_click_tile(editor, (ExPoint){start.x + i % 2, start.y + i / 2});
    g_assert_cmpuint(ex_editor_get_mission(editor)->characters->len, ==, N_ISRAELITES);
}

static void check_nobody_climbs(ExPlay *play)
{
    const ExPlace *place = ex_play_get_world(play)->place;

    for (guint slot = 0; slot < place->characters->len; slot++)
        g_assert_cmpint(
            ex_point_distance_squared(ex_character_get_tile(ex_place_get_character(place, slot)), hill), >,
            4);
}

static void send_them_round_the_hill(ExEditor *editor)
{
    hands_do("key F5");
    g_assert_nonnull(editor->play);
    g_signal_connect(editor->play, "ticked", G_CALLBACK(check_nobody_climbs), NULL);
    hands_drag_tiles(editor, (ExPoint){start.x - 2, start.y - 3}, (ExPoint){start.x + 3, start.y + 3});
    g_assert_cmpuint(ex_play_get_selection(editor->play)->len, ==, N_ISRAELITES);

    const ExPlace *place = ex_editor_get_world(editor)->place;
    hands_click_tile(editor, goal);
    g_assert_cmpuint(place->n_walking, ==, N_ISRAELITES);
    AWAIT(place->n_walking == 0);
    for (guint slot = 0; slot < N_ISRAELITES; slot++)
        g_assert_cmpint(
            ex_point_distance_squared(ex_character_get_tile(ex_place_get_character(place, slot)), goal), <=,
            CAMP_RADIUS * CAMP_RADIUS);
    hands_click("Stop");
    g_assert_null(editor->play);
}

static void test_whole_loop(void)
{
    ExWindow *window = hands_open_window(NULL);
    ExEditor *editor = make_a_campaign(window);
    g_autofree char *folder = g_strdup(ex_store_get_root(editor->campaign->store));

    generate_a_desert_coast(editor);
    spray_grass(editor);
    raise_a_hill(editor);
    place_israelites(editor);

    const uint64_t before_playing = ex_campaign_hash(editor->campaign);
    send_them_round_the_hill(editor);
    g_assert_cmphex(ex_campaign_hash(editor->campaign), ==, before_playing);

    hands_do("key ctrl+z");
    g_assert_cmpuint(ex_editor_get_mission(editor)->characters->len, ==, N_ISRAELITES - 1);
    hands_do("key ctrl+s");
    g_assert_false(ex_campaign_is_modified(editor->campaign));

    const uint64_t saved = ex_campaign_hash(editor->campaign);
    g_autofree char *files = ex_test_snapshot_folder(folder);
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    hands_do("key ctrl+q");
    AWAIT(!window);

    ExWindow *second = hands_open_window(NULL);
    hands_click("Red Sea & <Sinai>");
    g_assert_cmphex(ex_campaign_hash(ex_window_get_editor(second)->campaign), ==, saved);
    hands_click("Save");
    g_autofree char *files_again = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(files_again, ==, files);
    hands_close_window(second);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/scenario/make-a-map-put-people-on-it-press-play", test_whole_loop);
    return g_test_run();
}
