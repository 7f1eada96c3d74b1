/* Features and characters as they are drawn and picked, and the camera. */
#include "render/gait.h"
#include "render/scene.h"
#include "studio.h"

#define ALL ((ExRect){0})

/* Figures stand at the middle of this view. */
static const ExCamera close_up = {{384, 256}, 1, 192, 192, 1};
static const ExRect body = {96 - 6, 96 - 30, 12, 22};

static ExFigure figure(const Studio *studio, const char *sprite, int south)
{
    return (ExFigure){.sprite = ex_campaign_find(studio->stage->campaign, &ex_sprite_record, sprite, NULL),
                      .at = {384, 256 + south},
                      .team = 0xffffff,
                      .opacity = UINT8_MAX};
}

static GdkPixbuf *draw(Studio *studio, const ExFigure *figures, guint count)
{
    g_auto(ExFrame) frame =
        ex_frame_start(ex_test_stage_run(studio->stage, "%s", "")->place->terrain, close_up);

    g_array_append_vals(frame.figures, figures, count);
    return studio_draw(studio, &frame);
}

static void test_depth(Studio *studio, gconstpointer flavour)
{
    const ExFigure boulder = figure(studio, "boulder", 0);
    const ExRect overlap = {96 - 3, 96 - 22, 6, 10};
    g_autoptr(GdkPixbuf) alone = draw(studio, &boulder, 1);
    g_autoptr(GdkPixbuf) behind = draw(studio, (ExFigure[]){boulder, figure(studio, "elder_stand", -2)}, 2);
    g_autoptr(GdkPixbuf) before = draw(studio, (ExFigure[]){figure(studio, "elder_stand", 2), boulder}, 2);

    g_assert_cmpint(count_differences(alone, behind, overlap, 2), ==, 0);
    g_assert_cmpint(count_differences(alone, before, overlap, 2), >, 50);
}

static void test_shadow(Studio *studio, gconstpointer flavour)
{
    const ExRect east = {96 + 14, 96 - 6, 50, 24};
    const ExRect west = {96 - 64, 96 - 6, 50, 24};
    ExFigure palm = figure(studio, "palm", 0);
    g_autoptr(GdkPixbuf) empty = draw(studio, NULL, 0);
    g_autoptr(GdkPixbuf) solid = draw(studio, &palm, 1);

    palm.opacity = 128;
    g_autoptr(GdkPixbuf) ghost = draw(studio, &palm, 1);
    g_assert_cmpfloat(mean_brightness(solid, east), <, mean_brightness(empty, east) - 5);
    g_assert_cmpint(count_differences(empty, solid, west, 0), ==, 0);
    g_assert_cmpint(count_differences(empty, ghost, east, 0), ==, 0);
    g_assert_cmpint(count_differences(empty, ghost, ALL, 8), >, 500);
}

static void test_team_colour(Studio *studio, gconstpointer flavour)
{
    ExFigure warrior = figure(studio, "israelite_warrior_stand", 0);

    warrior.row = ex_sprite_get_row(warrior.sprite, 0, EX_FACING_SOUTH);
    warrior.team = 0xff0000;
    g_autoptr(GdkPixbuf) red = draw(studio, &warrior, 1);
    warrior.team = 0x0000ff;
    g_autoptr(GdkPixbuf) blue = draw(studio, &warrior, 1);

    g_assert_cmpfloat(mean_colour(red, body).red, >, mean_colour(blue, body).red + 10);
    g_assert_cmpfloat(mean_colour(blue, body).blue, >, mean_colour(red, body).blue + 10);
    g_assert_cmpfloat_with_epsilon(mean_colour(blue, body).green, mean_colour(red, body).green, 1);
}

static void assert_all_differ(const GPtrArray *pictures)
{
    for (guint i = 0; i < pictures->len; i++) {
        for (guint j = 0; j < i; j++)
            g_assert_cmpint(count_differences(pictures->pdata[i], pictures->pdata[j], ALL, 8), >, 10);
    }
}

static void test_poses(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(g_object_unref);
    ExFigure walker = figure(studio, "israelite_walk", 0);

    for (int facing = 4; facing < 4 + EX_FACINGS; facing += 2) {
        walker.row = ex_sprite_get_row(walker.sprite, 0, facing % EX_FACINGS);
        for (walker.frame = 0; walker.frame < (facing == 4 ? walker.sprite->frames : 1); walker.frame++)
            g_ptr_array_add(pictures, draw(studio, &walker, 1));
    }
    assert_all_differ(pictures);
}

static void test_wading(Studio *studio, gconstpointer flavour)
{
    ExFigure elder = figure(studio, "elder_stand", 0);
    g_autoptr(GdkPixbuf) empty = draw(studio, NULL, 0);

    elder.sunk = 12;
    g_autoptr(GdkPixbuf) wading = draw(studio, &elder, 1);
    g_assert_cmpint(count_differences(empty, wading, (ExRect){0, 97, 192, 95}, 0), ==, 0);
    g_assert_cmpint(count_differences(empty, wading, (ExRect){0, 0, 192, 96}, 8), >, 150);
}

static void test_draughts(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(9, 9);
    const ExCamera camera = {{144, 144}, 1, 288, 288, 1};

    /* A swimmer with no picture of swimming is cut from its standing one. */
    ex_test_stage_add_types(
        stage, "{\"characters\": [{\"id\": \"diver\", \"stand\": \"fisherman_stand\", \"swims\": true}]}");
    ex_test_stage_set_elevation(stage, (ExRect){0, 0, 9, 6}, -20);
    ex_test_stage_set_elevation(stage, (ExRect){0, 6, 9, 3}, -4);
    const ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'boat', x = 4, y = 1}\n"
                                                    "spawn{type = 'diver', x = 4, y = 3}\n"
                                                    "spawn{type = 'fisherman', x = 4, y = 4}\n"
                                                    "spawn{type = 'fisherman', x = 4, y = 7}");
    g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, camera);

    ex_scene_add_characters(&frame, world, 0, NULL);
    g_assert_cmpint(g_array_index(frame.figures, ExFigure, 0).sunk, ==, 0);
    g_assert_cmpint(g_array_index(frame.figures, ExFigure, 1).sunk, >=, 26);
    g_assert_cmpstr(g_array_index(frame.figures, ExFigure, 2).sprite->id, ==, "fisherman_swim");
    g_assert_cmpint(g_array_index(frame.figures, ExFigure, 2).sunk, ==, 0);
    g_assert_cmpfloat_with_epsilon(g_array_index(frame.figures, ExFigure, 3).sunk, 9, 1.5);
}

static void test_missing_art(Studio *studio, gconstpointer flavour)
{
    ex_test_write(studio->stage->folder, "broken.png", "not a picture");
    ex_test_stage_add_types(
        studio->stage,
        "{\"sprites\": [{\"id\": \"broken\", \"picture\": \"broken.png\"}],"
        " \"grounds\": [{\"id\": \"ice\", \"picture\": \"absent.png\", \"color\": \"#20c0f0\"}]}");
    ex_test_stage_set_ground(studio->stage, (ExRect){8, 4, 4, 4}, "ice");
    ex_test_stage_set_ground(studio->stage, (ExRect){13, 9, 4, 4}, "unheard-of");

    const ExFigure figures[] = {figure(studio, "broken", 0), figure(studio, "unheard-of", 40)};
    g_autoptr(GdkPixbuf) picture = draw(studio, figures, G_N_ELEMENTS(figures));
    const ExRect markers[] = {{92, 82, 8, 8}, {92, 122, 8, 8}, {170, 170, 16, 16}};

    for (size_t i = 0; i < G_N_ELEMENTS(markers); i++) {
        const Colour marker = mean_colour(picture, markers[i]);

        g_assert_true(marker.red > 2 * marker.green && marker.blue > 2 * marker.green);
    }
    g_assert_cmpfloat_with_epsilon(mean_colour(picture, (ExRect){8, 8, 32, 32}).blue, 0xf0, 20);
}

static void test_world(Studio *studio, gconstpointer flavour)
{
    for (int size = EX_TILE_PIXELS; size >= 4; size /= 8) {
        const ExCamera camera = studio_camera(studio, size / 32.0);
        g_autoptr(GdkPixbuf) empty = studio_photograph(studio, camera);

        ex_test_stage_run(studio->stage, "spawn{type = 'egyptian_spearman', x = %d, y = 8}", size / 2);
        g_autoptr(GdkPixbuf) peopled = studio_photograph(studio, camera);
        const ExRect around = {(size / 2 - 1) * size, 6 * size, 4 * size, 4 * size};

        g_assert_cmpint(count_differences(empty, peopled, around, 8), >=, size);
        g_assert_cmpint(count_differences(empty, peopled, around, 0), ==,
                        count_differences(empty, peopled, ALL, 0));
    }
}

static void test_gliding(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(9, 3);
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 0, y = 1}, 5, 1)");
    const ExCharacter *elder = ex_place_get_character(world->place, 0);
    const double start = ex_scene_locate(world, elder, 0).x;
    const double easing = ex_gait_get_easing(ex_world_get_type(world, elder));

    while (world->tick < 60) {
        ex_world_tick(world);
        const double moment = world->tick - 0.5;
        const ExVector feet = ex_scene_locate(world, elder, moment);

        if (moment >= easing)
            g_assert_cmpfloat_with_epsilon(feet.x, start + 80 * (moment - easing / 2) / EX_TICKS_A_SECOND,
                                           0.001);
        g_assert_true(ex_scene_pick(world, moment, (ExVector){feet.x, feet.y - 20}) == elder);
        g_assert_null(ex_scene_pick(world, moment, (ExVector){feet.x + 30, feet.y}));
    }
}

static void test_picking(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(9, 9);
    const ExWorld *world =
        ex_test_stage_run(stage, "spawn{type = 'elder', x = 4, y = 5} spawn{type = 'elder', x = 4, y = 4}\n"
                                 "spawn{type = 'elder', x = 8, y = 8}");
    const ExCharacter *front = ex_place_get_character(world->place, 0);
    const ExVector feet = ex_scene_locate(world, front, 0);
    g_autoptr(GPtrArray) boxed = ex_scene_pick_box(world, 0, (ExVector){200, 200}, (ExVector){-500, -500});

    g_assert_true(ex_scene_pick(world, 0, (ExVector){feet.x, feet.y - 38}) == front);
    g_assert_cmpuint(boxed->len, ==, 2);
}

static void test_zooming(void)
{
    const ExVector pointer = {50, 170};
    ExCamera camera = close_up;
    const ExVector before = ex_camera_to_map(&camera, pointer);

    ex_camera_zoom_at(&camera, 3.3, pointer);
    g_assert_cmpfloat_with_epsilon(ex_camera_to_view(&camera, before).x, pointer.x, 1e-6);
    g_assert_cmpfloat_with_epsilon(ex_camera_to_view(&camera, before).y, pointer.y, 1e-6);

    camera.zoom = ex_camera_fit_zoom(&camera, (ExRect){0, 0, 12, 3});
    ex_camera_confine(&camera, (ExRect){0, 0, 12, 3}, 0);
    g_assert_true(camera.zoom == 0.5 && camera.centre.x == 192 && camera.centre.y == 48);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    studio_add_test("/render/figures/southern-one-is-in-front", test_depth);
    studio_add_test("/render/figures/shadow-falls-east-but-a-ghost-has-none", test_shadow);
    studio_add_test("/render/figures/clothes-take-the-team-colour", test_team_colour);
    studio_add_test("/render/figures/every-direction-and-walk-frame-differs", test_poses);
    studio_add_test("/render/figures/wader-is-cut-at-the-waterline", test_wading);
    studio_add_test("/render/figures/missing-art-is-marked", test_missing_art);
    studio_add_test("/render/scene/character-shows-on-its-tile-near-and-far", test_world);
    g_test_add_func("/render/scene/boat-rides-swimmer-sinks-and-wader-wades", test_draughts);
    g_test_add_func("/render/scene/walker-glides-and-is-picked-where-it-is-seen", test_gliding);
    g_test_add_func("/render/scene/picking-takes-the-front-one-or-all-in-a-box", test_picking);
    g_test_add_func("/render/camera/zooms-at-the-pointer-and-fits-the-map", test_zooming);
    return g_test_run();
}
