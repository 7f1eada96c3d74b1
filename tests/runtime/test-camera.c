/* The director's camera, as a viewer sees it. */
#include "game.h"
#include "render/direction.h"
#include "render/headless.h"
#include "render/scene.h"

#include <math.h>

#define PEOPLE \
    "\"characters\": [{\"id\": 1, \"type\": \"elder\", \"x\": 30, \"y\": 8}," \
    "{\"id\": 2, \"type\": \"elder\", \"x\": 8, \"y\": 20}, {\"id\": 3, \"type\": \"elder\", \"x\": 9, " \
    "\"y\": 21}]"

enum {
    SECOND = EX_TICKS_A_SECOND
};

typedef struct {
    ExTestStage *stage;
    ExWorld *world;
    ExViewer viewer;
    ExCamera camera;
} Watcher;

static void watcher_clear(Watcher *watcher)
{
    ex_test_stage_free(watcher->stage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Watcher, watcher_clear)

static void watch(Watcher *watcher, guint ticks)
{
    for (guint i = 0; i <= ticks; i++) {
        play_for(watcher->stage, i > 0);
        ex_direction_obey(&watcher->viewer, watcher->world, watcher->world->tick,
                          ex_place_find_character(watcher->world->place, 2, NULL), &watcher->camera);
    }
}

/* The player looks at (20, 15) at twice the size, and has character 2 selected. */
static Watcher start_watching(const char *script)
{
    Watcher watcher = {start_game(PEOPLE, NULL),
                       .camera = {ex_tile_get_centre((ExPoint){20, 15}), 2, 160, 120, 1}};

    watcher.world = ex_test_stage_run(watcher.stage, "%s", script);
    return watcher;
}

typedef struct {
    double x, y; /* in tiles */
    double zoom;
    double turns;
    uint32_t fade;
    uint32_t tint_lost; /* 0xRRGGBB */
    bool is_on_feet;    /* which stand a little off their tile's centre */
} Sight;

static void assert_sight(const Watcher *watcher, Sight expected)
{
    g_auto(ExFrame) frame = ex_frame_start(watcher->world->place->terrain, watcher->camera);
    const double slack = expected.is_on_feet ? 0.4 : 0.01;

    ex_direction_color(&frame, watcher->world, watcher->world->tick);
    g_assert_cmpfloat_with_epsilon(watcher->camera.centre.x / EX_TILE_PIXELS - 0.5, expected.x, slack);
    g_assert_cmpfloat_with_epsilon(watcher->camera.centre.y / EX_TILE_PIXELS - 0.5, expected.y, slack);
    g_assert_cmpfloat_with_epsilon(watcher->camera.zoom, expected.zoom, 0.001);
    g_assert_cmpfloat_with_epsilon(remainder(watcher->camera.turn / (2 * G_PI) - expected.turns, 1), 0,
                                   0.001);
    g_assert_cmphex(frame.fade, ==, expected.fade);
    g_assert_cmphex(frame.tint ^ EX_NO_TINT, ==, expected.tint_lost);
}

/* Each takes two seconds, by its number and by its name. */
typedef struct {
    const char *name;
    const char *by_number;
    const char *by_name;
    Sight halfway, end;
} Action;

#define STILL 20, 15, 2

static const Action actions[] = {
    {"0-waits", "0", "'wait'", {STILL}, {STILL}},
    {"10-centres", "10, x = 10, y = 5", "'centre', x = 10, y = 5", {15, 10, 2}, {10, 5, 2}},
    {"12-finds-the-action", "12", "'centre_on_action'", {14.5, 18, 2}, {9, 21, 2}},
    {"14-finds-the-selected",
     "14",
     "'centre_on_selected'",
     {14, 17.5, 2, .is_on_feet = true},
     {8, 20, 2, .is_on_feet = true}},
    {"16-follows",
     "16",
     "'follow', target = 1",
     {30, 8, 2, .is_on_feet = true},
     {30, 8, 2, .is_on_feet = true}},
    {"50-pans", "50, x = 4, y = 2", "'pan', x = 4, y = 2", {22, 16, 2}, {24, 17, 2}},
    {"51-pans-west", "51, x = 4, y = 2", "'pan', x = -4, y = 2", {18, 16, 2}, {16, 17, 2}},
    {"52-pans-north", "52, x = 4, y = 2", "'pan', x = 4, y = -2", {22, 14, 2}, {24, 13, 2}},
    {"53-pans-both", "53, x = 4, y = 2", "'pan', x = -4, y = -2", {18, 14, 2}, {16, 13, 2}},
    {"1000-shows-the-whole-map", "1000", "'zoom', percent = 0", {20, 15, 1}, {19.5, 14.5, 0.125}},
    {"1050-zooms-to-half", "1050", "'zoom', percent = 50", {20, 15, 1.25}, {20, 15, 0.5}},
    {"1100-zooms-to-full-size", "1100", "'zoom'", {20, 15, 1.5}, {20, 15, 1}},
    {"2050-zooms-in", "2050", "'zoom_in'", {20, 15, 2.5}, {20, 15, 3}},
    {"3050-zooms-out", "3050", "'zoom_out'", {20, 15, 1.5}, {20, 15, 1}},
    {"6000-fades-in", "6000", "'fade_in'", {STILL, .fade = 0x80}, {STILL}},
    {"6002-fades-from-white", "6002", "'fade_in', color = '#ffffff'", {STILL, .fade = 0xffffff80}, {STILL}},
    {"6500-fades-from-a-colour",
     "6500",
     "'fade_in', color = '#ff8000'",
     {STILL, .fade = 0xff800080},
     {STILL}},
    {"7000-fades-out", "7000", "'fade_out'", {STILL, .fade = 0x80}, {STILL, .fade = 0xff}},
    {"7002-fades-to-white",
     "7002",
     "'fade_out', color = '#ffffff'",
     {STILL, .fade = 0xffffff80},
     {STILL, .fade = 0xffffffff}},
    {"7500-fades-to-a-colour",
     "7500",
     "'fade_out', color = '#ff8000'",
     {STILL, .fade = 0xff800080},
     {STILL, .fade = 0xff8000ff}},
    {"8050-rotates", "8050", "'rotate_clockwise', percent = 50", {STILL, 0.25}, {STILL, 0.5}},
    {"9050-rotates-back", "9050", "'rotate_anticlockwise', percent = 50", {STILL, -0.25}, {STILL, -0.5}},
    {"10000-tints",
     "10000",
     "'tint', color = '#ff8000'",
     {STILL, .tint_lost = 0x003f7f},
     {STILL, .tint_lost = 0x007fff}},
    {"negative-x-stays-put", "1100, x = -1, y = 5", "'zoom', x = -1, y = -1", {20, 15, 1.5}, {20, 15, 1}},
    {"position-moves-meanwhile", "1100, x = 10, y = -5", "'zoom', x = 10, y = 5", {15, 10, 1.5}, {10, 5, 1}},
};

static void test_action(gconstpointer data)
{
    const Action *action = data;

    for (int by_name = false; by_name <= true; by_name++) {
        g_auto(Watcher) watcher =
            start_watching(by_name ? "" : "vars.camera_color = '#ff8000' vars.camera_target = 1");

        ex_test_stage_run(watcher.stage, "camera{action = %s, duration_ms = 2000}",
                          by_name ? action->by_name : action->by_number);
        watch(&watcher, SECOND);
        assert_sight(&watcher, action->halfway);
        watch(&watcher, SECOND);
        assert_sight(&watcher, action->end);
    }
}

static void test_stop(void)
{
    g_auto(Watcher) watcher = start_watching("camera(10, {x = 10, y = 5, duration_ms = 2000})\n"
                                             "camera(7000, {duration_ms = 2000}) camera(20050)\n"
                                             "camera(2, {duration_ms = 1000})");

    watch(&watcher, 3 * SECOND);
    assert_sight(&watcher, (Sight){15, 10, 2, .fade = 0x80});
    g_assert_cmpfloat(ex_direction_shake(watcher.world, watcher.world->tick, watcher.camera).zoom, ==, 2);
}

static void test_random(void)
{
    g_auto(Watcher) watcher = start_watching("");
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < 20; i++) {
        ex_test_stage_run(watcher.stage, "camera(20)");
        watch(&watcher, 1);
        g_hash_table_add(
            seen, GSIZE_TO_POINTER(ex_map_index(watcher.stage->map, ex_tile_at(watcher.camera.centre))));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, 15);
}

static double measure_quake(const char *script)
{
    g_auto(Watcher) watcher = start_watching(script);
    double farthest = 0;

    for (int i = 0; i < SECOND; i++) {
        watch(&watcher, 1);

        const ExCamera shaken = ex_direction_shake(watcher.world, watcher.world->tick, watcher.camera);
        farthest = MAX(farthest, fabs(shaken.centre.x - watcher.camera.centre.x));
        g_assert_true(ex_camera_shows(&watcher.camera, ex_camera_to_map(&shaken, (ExVector){0.01, 0.01})));
        g_assert_true(
            ex_camera_shows(&watcher.camera, ex_camera_to_map(&shaken, (ExVector){159.99, 119.99})));
    }
    g_assert_false(watcher.viewer.is_directed);
    g_assert_true(ex_world_is_at_rest(watcher.world));
    g_assert_cmpfloat(ex_direction_shake(watcher.world, SECOND, watcher.camera).zoom, ==, 2);
    return farthest;
}

static void test_quake(void)
{
    const double half = measure_quake("camera(20050, {duration_ms = 1000})");

    g_assert_cmpfloat(half, >, 0.5);
    g_assert_cmpfloat_with_epsilon(measure_quake("camera('quake', {percent = 100, duration_ms = 1000})"),
                                   2 * half, 0.01);
}

static void test_action_is_where_people_move(void)
{
    g_auto(Watcher) watcher = start_watching("move(1, 30, 20) camera(12)");

    watch(&watcher, 0);
    assert_sight(&watcher, (Sight){30, 8, 2});
}

static void test_following(void)
{
    g_auto(Watcher) watcher = start_watching("camera('follow', {target = 1}) leave(1, 40, 8)");

    watch(&watcher, 2 * SECOND);
    g_assert_cmpfloat(watcher.camera.centre.x, >, ex_tile_get_centre((ExPoint){31, 8}).x);
    g_assert_cmpfloat(
        watcher.camera.centre.x, ==,
        ex_scene_locate(watcher.world, ex_place_find_character(watcher.world->place, 1, NULL), 2 * SECOND).x);
    watch(&watcher, 20 * SECOND);
    g_assert_false(watcher.viewer.is_directed);
    g_assert_cmpfloat(watcher.camera.centre.x, >, ex_tile_get_centre((ExPoint){38, 8}).x);
}

static void test_handing_back(void)
{
    g_auto(Watcher) watcher =
        start_watching("camera('centre', {x = 10, y = 5, duration_ms = 1000}) camera(8025)");

    watch(&watcher, SECOND / 2);
    watcher.camera.centre.x += 100;
    watch(&watcher, SECOND);
    assert_sight(&watcher, (Sight){10, 5, 2, 0.25});

    watcher.camera.centre = ex_tile_get_centre((ExPoint){25, 9});
    watch(&watcher, 1);
    assert_sight(&watcher, (Sight){25, 9, 2, 0.25});

    ex_test_stage_run(watcher.stage, "camera('pan', {x = 1}) camera(1100) camera(7000)");
    watch(&watcher, 0);
    assert_sight(&watcher, (Sight){26, 9, 1, 0.25, 0xff});
    ex_test_stage_run(watcher.stage, "camera('reset', {duration_ms = 500})");
    watch(&watcher, SECOND);
    assert_sight(&watcher, (Sight){25, 9, 2});
}

static void test_whole_turns(void)
{
    g_auto(Watcher) watcher = start_watching("");

    for (int i = 0; i < 30; i++) {
        ex_test_stage_run(watcher.stage, "camera(%d, {duration_ms = 100})", i < 20 ? 8010 : 9010);
        watch(&watcher, 5);
    }
    g_assert_cmpfloat(watcher.camera.turn, ==, 0);
}

static void test_saving(void)
{
    g_auto(Watcher) watcher = start_watching(
        "move(1, 5, 5) camera(16, {target = 1, duration_ms = 900}) camera(8333, {duration_ms = 3000})\n"
        "camera(2040, {duration_ms = 1000}) camera(2, {duration_ms = 2500})");

    assert_resumes_the_same(watcher.stage, 100, 11);
}

static void test_mistakes(void)
{
    g_auto(Watcher) watcher = start_watching("");

    assert_refused(watcher.stage, "camera(4321)", "no action of the camera has the number 4321");
    assert_refused(watcher.stage, "camera('zom')", "did you mean “zoom”?");
    assert_refused(watcher.stage, "camera('centre')", "“x” is missing");
    assert_refused(watcher.stage, "camera(10, {x = 400, y = 2})", "(400, 2)");
    assert_refused(watcher.stage, "camera('follow', {target = 99})", "99");
}

static const guchar *get_pixel(GdkPixbuf *picture, int x, int y)
{
    return gdk_pixbuf_get_pixels(picture) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(picture) +
           (ptrdiff_t)x * gdk_pixbuf_get_n_channels(picture);
}

static GdkPixbuf *photograph(Watcher *watcher, ExHeadless *headless, const char *script)
{
    ex_test_stage_run(watcher->stage, "%s", script);
    watch(watcher, 0);
    return ex_headless_photograph(headless, watcher->world, watcher->camera);
}

static void test_turned_picture(gconstpointer flavour)
{
    g_autoptr(ExHeadless) headless = ex_headless_new(GPOINTER_TO_INT(flavour), NULL);
    g_auto(Watcher) watcher = start_watching("camera(1100, {x = 7, y = 20})");

    watcher.camera.width = watcher.camera.height = 200;
    g_autoptr(GdkPixbuf) upright = photograph(&watcher, headless, "");
    g_autoptr(GdkPixbuf) turned = photograph(&watcher, headless, "camera(8025)");
    g_autoptr(GdkPixbuf) expected = gdk_pixbuf_rotate_simple(upright, GDK_PIXBUF_ROTATE_CLOCKWISE);
    EX_FOREACH_TILE (at, ((ExRect){0, 0, 200, 200}))
        g_assert_cmpint(abs(*get_pixel(turned, at.x, at.y) - *get_pixel(expected, at.x, at.y)), <=, 3);

    /* Who stood to the right of the centre is now below it. */
    const ExCharacter *picked =
        ex_scene_pick(watcher.world, 0, ex_camera_to_map(&watcher.camera, (ExVector){105, 132}));
    g_assert_cmpint(picked ? picked->id : 0, ==, 2);

    for (int i = 0; i < 2; i++) {
        g_autoptr(GdkPixbuf) picture =
            photograph(&watcher, headless, i == 0 ? "camera(8012, {x = 0, y = 0})" : "camera(1000)");

        for (int corner = 0; corner < 4; corner++)
            g_assert_cmpint(*get_pixel(picture, 1 + corner % 2 * 197, 1 + corner / 2 * 197), >, 120);
    }
}

static void test_colored_picture(void)
{
    g_autoptr(ExHeadless) headless = ex_headless_new(EX_GL_ANY, NULL);
    g_auto(Watcher) watcher = start_watching("");
    g_autoptr(GdkPixbuf) plain = photograph(&watcher, headless, "");
    g_autoptr(GdkPixbuf) tinted = photograph(&watcher, headless, "camera('tint', {color = '#ff8000'})");
    g_autoptr(GdkPixbuf) faded =
        photograph(&watcher, headless, "camera('fade_out', {color = '#0000ff', percent = 50})");
    const guchar *before = get_pixel(plain, 5, 5);

    g_assert_cmpint(get_pixel(tinted, 5, 5)[0], ==, before[0]);
    g_assert_cmpfloat_with_epsilon(get_pixel(tinted, 5, 5)[1], before[1] / 2.0, 2);
    g_assert_cmpint(get_pixel(tinted, 5, 5)[2], ==, 0);
    g_assert_cmpfloat_with_epsilon(get_pixel(faded, 5, 5)[0], before[0] / 2.0, 2);
    g_assert_cmpfloat_with_epsilon(get_pixel(faded, 5, 5)[2], 128, 2);
}

static int get_spread(GdkPixbuf *picture)
{
    return get_pixel(picture, 5, 5)[0] - get_pixel(picture, 5, 5)[2];
}

static void test_drained_picture(gconstpointer flavour)
{
    g_autoptr(ExHeadless) headless = ex_headless_new(GPOINTER_TO_INT(flavour), NULL);
    g_auto(Watcher) watcher = start_watching("");
    g_autoptr(GdkPixbuf) plain = photograph(&watcher, headless, "");
    g_autoptr(GdkPixbuf) half = photograph(&watcher, headless, "set_saturation(50)");
    g_autoptr(GdkPixbuf) grey = photograph(&watcher, headless, "set_saturation(0)");
    g_autoptr(GdkPixbuf) again = photograph(&watcher, headless, "set_saturation(100)");

    g_assert_cmpint(get_spread(plain), >, 20);
    g_assert_cmpfloat_with_epsilon(get_spread(half), get_spread(plain) / 2.0, 2);
    g_assert_cmpint(get_spread(again), ==, get_spread(plain));
    EX_FOREACH_TILE (at, ((ExRect){0, 0, watcher.camera.width, watcher.camera.height})) {
        const guchar *color = get_pixel(plain, at.x, at.y);

        for (int i = 0; i < 3; i++)
            g_assert_cmpfloat_with_epsilon(get_pixel(grey, at.x, at.y)[i],
                                           0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2], 2);
    }
}

static int get_pallor(const ExWorld *world)
{
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, (ExCamera){{0, 0}, 1, 16, 16, 1});

    ex_direction_color(&frame, world, world->tick);
    return frame.pallor;
}

static void test_saturation_glides(void)
{
    g_auto(Watcher) watcher = start_watching("set_saturation(0, 2000)");

    g_assert_cmpint(get_pallor(watcher.world), ==, 0);
    watch(&watcher, EX_TICKS_A_SECOND);
    g_assert_cmpint(get_pallor(watcher.world), ==, 128);
    ex_test_stage_run(watcher.stage, "camera('stop') camera('reset')");

    g_autoptr(ExValue) saved = ex_record_write(&ex_world_record, watcher.world);
    g_autoptr(ExWorld) loaded = ex_record_parse(&ex_world_record, saved, NULL);
    g_assert_true(ex_world_restore(loaded, watcher.world->campaign, NULL));
    g_assert_cmpint(get_pallor(loaded), ==, 128);
    for (int tick = 0; tick < EX_TICKS_A_SECOND; tick++)
        ex_world_tick(loaded);
    g_assert_cmpint(get_pallor(loaded), ==, UINT8_MAX);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autofree char *path = g_strconcat("/camera/action/", actions[i].name, NULL);

        g_test_add_data_func(path, &actions[i], test_action);
    }
    g_test_add_func("/camera/action/2-stops-the-others-after-its-duration", test_stop);
    g_test_add_func("/camera/action/20-centres-at-random", test_random);
    g_test_add_func("/camera/action/20050-shakes-within-the-view", test_quake);
    g_test_add_func("/camera/one-who-moves-outweighs-bystanders", test_action_is_where_people_move);
    g_test_add_func("/camera/follows-until-its-subject-is-gone", test_following);
    g_test_add_func("/camera/holds-the-view-and-hands-it-back", test_handing_back);
    g_test_add_func("/camera/whole-turns-end-exactly-upright", test_whole_turns);
    g_test_add_func("/camera/saved-mid-shot-goes-on-the-same", test_saving);
    g_test_add_func("/camera/mistakes-are-refused", test_mistakes);
    g_test_add_data_func("/camera/turned-picture-is-whole-and-can-be-picked/gl",
                         GINT_TO_POINTER(EX_GL_DESKTOP), test_turned_picture);
    g_test_add_data_func("/camera/turned-picture-is-whole-and-can-be-picked/gles", GINT_TO_POINTER(EX_GL_ES),
                         test_turned_picture);
    g_test_add_func("/camera/picture-is-tinted-and-faded", test_colored_picture);
    g_test_add_data_func("/camera/saturation/drains-the-picture/gl", GINT_TO_POINTER(EX_GL_DESKTOP),
                         test_drained_picture);
    g_test_add_data_func("/camera/saturation/drains-the-picture/gles", GINT_TO_POINTER(EX_GL_ES),
                         test_drained_picture);
    g_test_add_func("/camera/saturation/glides-through-a-reset-and-a-save", test_saturation_glides);
    return g_test_run();
}
