/* What the view shows and how it moves. This runs on desktop GL, and again on GLES at double scale. */
#include "ui/hands.h"

static bool is_green(uint32_t color)
{
    return (color >> 8 & 0xff) > color >> 16 && (color >> 8 & 0xff) > (color & 0xff) + 30;
}

static void test_paint_appears_under_the_pointer(Desk *desk, gconstpointer unused)
{
    const ExPoint tile = {39, 29};
    const char *flavour = g_getenv("EXODUS_EXPECTED_GL");
    GtkGLArea *area = GTK_GL_AREA(hands_find("Map View"));

    if (flavour)
        g_assert_cmpstr(gdk_gl_context_get_use_es(gtk_gl_area_get_context(area)) ? "es" : "desktop", ==,
                        flavour);
    g_assert_false(is_green(hands_look_at(desk->editor, ex_tile_get_centre(tile))));
    hands_do("key p");
    hands_click_tile(desk->editor, tile);
    AWAIT(is_green(hands_look_at(desk->editor, ex_tile_get_centre(tile))));
    g_assert_false(is_green(hands_look_at(desk->editor, ex_tile_get_centre((ExPoint){37, 29}))));
}

static void test_every_mode_shows_its_brush(Desk *desk, gconstpointer unused)
{
    const ExPoint tile = {26, 20};
    const ExVector spot = {tile.x * EX_TILE_PIXELS + 4, tile.y * EX_TILE_PIXELS + 28};
    const ExMode *const modes[] = {&ex_tiles_mode, &ex_elevation_mode, &ex_features_mode, &ex_characters_mode,
                                   &ex_regions_mode};

    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        hands_do("key %s", modes[i]->shortcut);
        hands_point_at_tile(desk->editor, (ExPoint){38, 28});
        const uint32_t bare = hands_look_at(desk->editor, spot);

        hands_point_at_tile(desk->editor, tile);
        AWAIT(hands_look_at(desk->editor, spot) != bare);
    }
}

static void test_zoom_keeps_the_spot_under_the_pointer(Desk *desk, gconstpointer unused)
{
    const ExCamera *camera = ex_view_get_camera(desk->editor->view);
    const ExVector spot = ex_tile_get_centre((ExPoint){38, 20});
    const ExVector before = ex_camera_to_view(camera, spot);

    hands_point_at_tile(desk->editor, (ExPoint){38, 20});
    hands_do("click --repeat 8 --delay 10 4");
    AWAIT(camera->zoom == EX_MAX_ZOOM);
    g_assert_cmpfloat_with_epsilon(ex_camera_to_view(camera, spot).x, before.x, 4);
    g_assert_cmpfloat_with_epsilon(ex_camera_to_view(camera, spot).y, before.y, 4);

    hands_do("key ctrl+9");
    g_assert_true(ex_rect_covers(ex_camera_get_tiles(camera), ex_map_get_extent(desk->editor->terrain->map)));
}

static void test_pans_by_button_space_keys_and_minimap(Desk *desk, gconstpointer unused)
{
    const ExCamera *camera = ex_view_get_camera(desk->editor->view);
    const ExVector start = camera->centre;

    hands_point_at_tile(desk->editor, (ExPoint){32, 24});
    hands_do("mousedown 2");
    hands_do("mousemove_relative %d 0", 50 * camera->scale);
    hands_do("mouseup 2");
    g_assert_cmpfloat_with_epsilon(camera->centre.x, start.x - 50, 1);

    hands_do("keydown space mousedown 1");
    hands_do("mousemove_relative 0 %d", 40 * camera->scale);
    hands_do("mouseup 1 keyup space");
    g_assert_cmpfloat_with_epsilon(camera->centre.y, start.y - 40, 1);
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));

    hands_do("key Down");
    g_assert_cmpfloat(camera->centre.y, >, start.y - 39);
    hands_do("click 7");
    g_assert_cmpfloat(camera->centre.x, >, start.x - 49);

    hands_click("Minimap");
    g_assert_cmpfloat_with_epsilon(camera->centre.x, 32 * EX_TILE_PIXELS, EX_TILE_PIXELS / 2.0);
    g_assert_cmpfloat_with_epsilon(camera->centre.y, 24 * EX_TILE_PIXELS, EX_TILE_PIXELS / 2.0);
}

static void test_overlay_marks_what_blocks(Desk *desk, gconstpointer unused)
{
    const ExVector spot = {30 * EX_TILE_PIXELS + 2, 24 * EX_TILE_PIXELS + 30};

    hands_do("key 3");
    hands_click_tile(desk->editor, (ExPoint){30, 24});
    hands_click("Show Contours");

    const uint32_t plain = hands_look_at(desk->editor, spot);
    hands_click("Show What Blocks Walking");
    AWAIT((hands_look_at(desk->editor, spot) >> 8 & 0xff) + 25 < (plain >> 8 & 0xff));
    g_assert_cmpuint(desk->editor->overlays, ==, EX_OVERLAY_CONTOURS | EX_OVERLAY_PASSABILITY);
}

static gboolean count_frame(guint *frames)
{
    ++*frames;
    return FALSE;
}

static bool stays_still(const guint *frames)
{
    const guint before = *frames;

    hands_pause(400);
    return *frames == before;
}

static void test_nothing_is_drawn_until_asked(Desk *desk, gconstpointer unused)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk->window));
    guint frames = 0;
    const gulong handler = g_signal_connect_swapped(clock, "paint", G_CALLBACK(count_frame), &frames);

    hands_click_tile(desk->editor, (ExPoint){30, 24});
    AWAIT(stays_still(&frames));
    hands_do("key F8");

    const guint animated_from = frames;
    AWAIT(frames > animated_from + 3);
    hands_do("key F8");
    AWAIT(stays_still(&frames));
    g_signal_handler_disconnect(clock, handler);
}

static void note_end(gpointer has_ended)
{
    *(bool *)has_ended = true;
}

static gpointer let_go(gpointer icon)
{
    g_object_unref(icon);
    return NULL;
}

/* GTK itself holds on to the latest small icons, but not to one of this size. */
static GtkIconPaintable *look_up_large_icon(void)
{
    return gtk_icon_theme_lookup_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                      "ex-tiles-symbolic", NULL, 500, 1, GTK_TEXT_DIR_LTR, 0);
}

static void test_icons_end_only_on_the_main_thread(void)
{
    static bool has_ended;
    GtkIconPaintable *icon = look_up_large_icon();

    g_object_set_data_full(G_OBJECT(icon), "test", &has_ended, note_end);
    g_thread_join(g_thread_new("loader", let_go, icon));
    g_assert_false(has_ended);

    g_autoptr(GtkIconPaintable) again = look_up_large_icon();
    g_assert_true(again == icon);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/view/paint-appears-under-the-pointer", test_paint_appears_under_the_pointer);
    hands_add_test("/ui/view/every-mode-shows-its-brush", test_every_mode_shows_its_brush);
    hands_add_test("/ui/view/zoom-keeps-the-spot-under-the-pointer",
                   test_zoom_keeps_the_spot_under_the_pointer);
    hands_add_test("/ui/view/pans-by-button-space-keys-and-minimap",
                   test_pans_by_button_space_keys_and_minimap);
    hands_add_test("/ui/view/overlay-marks-what-blocks", test_overlay_marks_what_blocks);
    hands_add_test("/ui/view/nothing-is-drawn-until-asked", test_nothing_is_drawn_until_asked);
    g_test_add_func("/ui/view/icons-end-only-on-the-main-thread", test_icons_end_only_on_the_main_thread);
    return g_test_run();
}
