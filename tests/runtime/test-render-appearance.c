/* How actions, loads, fliers, corpses, items and projectiles look. */
#include "render/appearance.h"
#include "render/scene.h"
#include "studio.h"

#define ALL ((ExRect){0})

static void pass(ExWorld *world, int ticks)
{
    while (ticks-- > 0)
        ex_world_tick(world);
}

static ExFigure look(const ExWorld *world, guint slot)
{
    ExFigure figure = {0};
    const bool shows =
        ex_appearance_of_character(world, ex_place_get_character(world->place, slot), world->tick, &figure);

    g_assert(shows && figure.sprite);
    return figure;
}

static void test_frames(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExWorld *world = ex_test_stage_run(
        stage, "act(spawn{type = 'israelite_warrior', x = 3, y = 3, facing = 4}, 'attack')");

    for (int frame = 0; frame < 6; frame++) {
        pass(world, 1);
        g_assert_cmpstr(look(world, 0).sprite->id, ==, "israelite_warrior_attack");
        g_assert_cmpint(look(world, 0).frame, ==, frame);
        g_assert_cmpint(look(world, 0).row % 8, ==, EX_EAST);
        pass(world, 2);
    }
    pass(world, 1);
    g_assert_cmpstr(look(world, 0).sprite->id, ==, "israelite_warrior_stand");
}

static void test_idling(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'elder', x = 3, y = 3}");
    int idling = 0;

    for (int second = 0; second < 200; second++, pass(world, EX_TICKS_A_SECOND))
        idling += g_str_equal(look(world, 0).sprite->id, "elder_idle");
    g_assert_cmpint(idling, >, 3);
    g_assert_cmpint(idling, <, 40);
}

static void test_lying(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(16, 8);

    ex_test_stage_add_types(stage,
                            "{\"characters\": [{\"id\": \"patient\", \"stand\": \"israelite_sleep\"}]}");
    ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'israelite', x = 2, y = 3}\n"
                                              "act(spawn{type = 'israelite', x = 6, y = 3}, 'sleep')\n"
                                              "spawn{type = 'patient', x = 10, y = 3}");
    pass(world, 5);
    for (guint slot = 0; slot < 3; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExVector feet = look(world, slot).at;
        const bool lies = slot > 0;

        g_assert_true(ex_scene_pick(world, world->tick, feet) == character);
        g_assert_true(ex_scene_pick(world, world->tick, (ExVector){feet.x - 22, feet.y - 5}) ==
                      (lies ? character : NULL));
        g_assert_true(ex_scene_pick(world, world->tick, (ExVector){feet.x, feet.y - 35}) ==
                      (lies ? NULL : character));
    }
}

static void test_things(void)
{
    static const struct {
        int anchor, hit, miss;
    } things[] = {{8, 16, 18}, {50, 25, 27}, {200, 26, 28}};

    for (size_t i = 0; i < G_N_ELEMENTS(things); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
        g_autofree char *types = g_strdup_printf(
            "{\"sprites\": [{\"id\": \"box\", \"picture\": \"box.png\", \"scale\": 2, \"anchor\": [%d, 32]}],"
            "\"characters\": [{\"id\": \"box\", \"nature\": \"object\", \"stand\": \"box\"}]}",
            things[i].anchor);

        ex_test_stage_add_types(stage, types);

        const ExWorld *world = ex_test_stage_run(stage, "spawn{type = 'box', x = 3, y = 3}");
        const ExVector at = look(world, 0).at;

        for (int side = -1; side <= 1; side += 2) {
            g_assert_nonnull(
                ex_scene_pick(world, world->tick, (ExVector){at.x + side * things[i].hit, at.y}));
            g_assert_null(ex_scene_pick(world, world->tick, (ExVector){at.x + side * things[i].miss, at.y}));
        }
    }
}

static void test_loads(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(16, 8);

    ex_test_stage_add_types(
        stage, "{\"characters\": [{\"id\": \"cart\", \"stand\": \"rock\", \"shadowless\": true}]}");
    ExWorld *world = ex_test_stage_run(
        stage, "local camel, cart = spawn{type = 'camel', x = 1, y = 1}, spawn{type = 'cart', x = 1, y = 5}\n"
               "burden(camel, spawn{type = 'elder', x = 2, y = 2})\n"
               "burden(cart, spawn{type = 'wood', x = 2, y = 6}) move(camel, 15, 1)");
    pass(world, 17);

    const ExFigure camel = look(world, 0);
    const ExFigure rider = look(world, 2);
    g_assert_cmpstr(rider.sprite->id, ==, "elder_riding");
    g_assert_cmpfloat(rider.at.x, ==, camel.at.x);
    g_assert_cmpint(rider.lift, ==,
                    ex_world_get_type(world, ex_place_get_character(world->place, 0))->load_height);
    g_assert_cmpint(rider.depth, >, camel.depth);
    g_assert_true(ex_scene_pick(world, world->tick, (ExVector){rider.at.x, rider.at.y - rider.lift - 8}) ==
                  ex_place_get_character(world->place, 2));
    g_assert_true(ex_scene_pick(world, world->tick, camel.at) == ex_place_get_character(world->place, 0));

    g_assert_false(ex_appearance_of_character(world, ex_place_get_character(world->place, 3), world->tick,
                                              &(ExFigure){0}));
    g_assert_true(look(world, 1).is_shadowless);
    g_assert_false(camel.is_shadowless);
}

static void test_flight(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(16, 8);
    ExWorld *world = ex_test_stage_run(stage, "fly(spawn{type = 'quail', x = 1, y = 1}, 9, 1)");
    int lift = 0;
    int highest = 0;

    for (; !ex_world_is_at_rest(world); pass(world, 1)) {
        g_assert_cmpint(ABS(look(world, 0).lift - lift), <=, 14);
        lift = look(world, 0).lift;
        highest = MAX(highest, lift);
    }
    g_assert_cmpint(highest, >, EX_BODY_HEIGHT);
    g_assert_cmpint(look(world, 0).lift, ==, 0);
}

static void test_corpse(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    ExWorld *world = ex_test_stage_run(stage, "kill(spawn{type = 'elder', x = 3, y = 3})");
    const ExCorpse *corpse = &g_array_index(world->place->corpses, ExCorpse, 0);
    ExFigure figure;

    g_assert_true(ex_appearance_of_corpse(world, corpse, 10, &figure));
    g_assert_cmpstr(figure.sprite->id, ==, "elder_die");
    g_assert_cmpint(figure.frame, ==, 3);
    g_assert_true(ex_appearance_of_corpse(world, corpse, 100, &figure));
    g_assert_cmpstr(figure.sprite->id, ==, "elder_dead");
    g_assert_cmpint(figure.depth, <, 0);
    g_assert_true(ex_appearance_of_corpse(world, corpse, 59 * EX_TICKS_A_SECOND, &figure));
    g_assert_cmpint(figure.opacity, ==, 127);
    g_assert_false(ex_appearance_of_corpse(world, corpse, 60 * EX_TICKS_A_SECOND, &figure));
}

static int count_changes(Studio *studio, const char *script, int ticks, ExRect pixels)
{
    ex_test_stage_run(studio->stage, "%s", "");

    g_autoptr(GdkPixbuf) before = studio_photograph(studio, studio_camera(studio, 1));
    pass(ex_test_stage_run(studio->stage, "%s", script), ticks);

    g_autoptr(GdkPixbuf) after = studio_photograph(studio, studio_camera(studio, 1));
    return count_differences(before, after, pixels, 8);
}

static void test_drawn(Studio *studio, gconstpointer flavour)
{
    g_assert_cmpint(
        count_changes(studio, "spawn{type = 'elder', x = 3, y = 3, action = 'invisible'}", 0, ALL), ==, 0);
    g_assert_cmpint(count_changes(studio, "place_item('gold', 6, 3)", 0, pixels_of(6, 3, 1, 1)), >, 100);
    g_assert_cmpint(
        count_changes(studio, "vars.a = spawn{type = 'elder', x = 9, y = 3}", 0, pixels_of(8, 2, 3, 2)), >,
        300);
    g_assert_cmpint(count_changes(studio, "set_condition(vars.a, 'torch')", 0, pixels_of(8, 2, 3, 2)), >, 20);
    g_assert_cmpint(count_changes(studio, "spawn{type = 'elder', x = 14, y = 3, action = 'dead'}", 0,
                                  pixels_of(13, 2, 3, 3)),
                    >, 300);
    g_assert_cmpint(count_changes(studio, "shoot('bow', {1, 12}, {9, 12})", 9, pixels_of(4, 10, 3, 2)), >,
                    15);
}

static void test_missing_action_art(Studio *studio, gconstpointer flavour)
{
    ex_test_stage_add_types(studio->stage,
                            "{\"sprites\": [{\"id\": \"elder_pray\", \"picture\": \"art/lost.png\"}]}");
    ex_test_stage_run(studio->stage, "spawn{type = 'elder', x = 3, y = 3, action = 'pray'}");

    g_autoptr(GdkPixbuf) picture = studio_photograph(studio, studio_camera(studio, 1));
    const ExFigure figure = look(studio->stage->session->world, 0);
    const Colour marker = mean_colour(picture, (ExRect){(int)figure.at.x - 3, (int)figure.at.y - 10, 6, 6});
    g_assert_cmpfloat(marker.blue, >, 1.5 * marker.green);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/appearance/an-action-shows-each-frame-once", test_frames);
    g_test_add_func("/render/appearance/the-idle-fidget-now-and-then", test_idling);
    g_test_add_func("/render/appearance/someone-who-lies-is-picked-where-it-lies", test_lying);
    g_test_add_func("/render/appearance/a-thing-is-picked-by-its-ends", test_things);
    g_test_add_func("/render/appearance/a-rider-is-on-top-and-a-hidden-load-is-not-drawn", test_loads);
    g_test_add_func("/render/appearance/a-flier-rises-and-sinks-smoothly", test_flight);
    g_test_add_func("/render/appearance/the-dead-fall-lie-and-fade", test_corpse);
    studio_add_test("/render/appearance/items-torches-corpses-and-shots-are-drawn-and-the-invisible-are-not",
                    test_drawn);
    studio_add_test("/render/appearance/an-action-without-its-picture-is-a-marker", test_missing_action_art);
    return g_test_run();
}
