/* Trips that do more than go somewhere: following, the margin, regions, and ground that changes. */
#include "march.h"
#include "nav/trip.h"
#include "sim/margin.h"

static void test_following(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(80, 40);
    ExWorld *world =
        ex_test_stage_run(stage, "vars.moses = spawn{type = 'elder', x = 8, y = 5}\n"
                                 "spawn_crowd{type = 'israelite', count = 6, area = {2, 3, 4, 5}}\n"
                                 "follow(characters(), vars.moses) move(vars.moses, 70, 30)");

    while (!ex_world_is_at_rest(world)) {
        g_assert_cmpuint(world->tick, <, 1300);
        tick(world);
        assert_camped(world, 1, 6, ex_character_get_tile(character(world, 0)), 12);
    }
    assert_at(world, 0, 70, 30);
    assert_camped(world, 1, 6, (ExPoint){70, 30}, 3);

    /* Back through them, and without the last, who has been told otherwise. */
    ex_test_stage_run(stage, "move(characters()[7], 75, 5) move(vars.moses, 10, 30)");
    run_to_rest(world, 1300);
    assert_at(world, 0, 10, 30);
    assert_camped(world, 1, 5, (ExPoint){10, 30}, 3);
    assert_at(world, 6, 75, 5);
}

static void test_host_following(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(200, 100);
    ExWorld *world = ex_test_stage_run(
        stage, "local moses = spawn{type = 'elder', x = 50, y = 50}\n"
               "follow(spawn_crowd{type = 'israelite', count = 1000, area = {0, 20, 45, 60}}, moses)\n"
               "move(moses, 160, 50)");

    run_to_rest(world, 6000);
    assert_at(world, 0, 160, 50);
    assert_camped(world, 1, 1000, (ExPoint){160, 50}, 24);
}

static guint run_counting_leavers(ExWorld *world)
{
    guint count = 0;

    while (!ex_world_is_at_rest(world)) {
        g_assert_cmpuint(world->tick, <, 3000);
        tick(world);
        for (guint i = 0; i < world->events->len; i++)
            count += g_array_index(world->events, ExEvent, i).type == &ex_left_event;
    }
    return count;
}

static void test_leaving(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(50, 30);
    ExWorld *world = ex_test_stage_run(
        stage, "vars.host = spawn_crowd{type = 'israelite', count = 200, area = {0, 5, 20, 20}}\n"
               "vars.dog = spawn{type = 'sheep', x = 0, y = 0} follow(vars.dog, vars.host[200])\n"
               "leave(vars.host, 50, 15)");

    g_assert_cmpuint(run_counting_leavers(world), ==, 200);
    ex_test_stage_run(stage,
                      "assert(#characters() == 1 and character(vars.dog).duty == 'none')\n"
                      "assert(character(vars.dog).x > 40 and character(vars.host[1]).activity == 'absent')");
}

static void test_no_way_out(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("....~\n....~\n....~");
    ExWorld *world = ex_test_stage_run(stage, "leave(spawn{type = 'elder', x = 0, y = 1}, 5, 1)");

    g_assert_cmpuint(run_counting_leavers(world), ==, 0);
    assert_at(world, 0, 3, 1);
}

static void test_walking_in(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(10, 6);
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 3, y = 6}, 9, 5)\n"
                                              "spawn{type = 'sheep', x = 3, y = 5}");

    tick(world);
    assert_at(world, 0, 3, 5);
    run_to_rest(world, 200);
    assert_at(world, 0, 9, 5);
}

static void test_convoy(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(40, 20);
    ExWorld *world = ex_test_stage_run(
        stage, "vars.ids = enter({type = 'camel', x = 0, y = 4, team = 'neutral'}, 12, {30, 10})");

    for (guint before = 0; !ex_world_is_at_rest(world); before = world->place->characters->len) {
        g_assert_cmpuint(world->tick, <, 1200);
        tick(world);
        if (world->place->characters->len > before)
            assert_at(world, before, -1, 4);
    }
    assert_camped(world, 0, 12, (ExPoint){30, 10}, 3.5);
    ex_test_stage_run(stage,
                      "for _, id in ipairs(vars.ids) do assert(character(id).team == 'neutral') end\n"
                      "assert(#vars.ids == 12 and spawn{type = 'elder', x = 0, y = 0} == vars.ids[12] + 1)");
}

static void test_convoy_into_its_camp(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(60, 40);
    ExWorld *world = ex_test_stage_run(stage, "enter({type = 'israelite', x = 30, y = -1}, 300, {30, 3})");

    run_to_rest(world, 9000);
    g_assert_cmpuint(world->place->characters->len, ==, 300);
    assert_camped(world, 0, 300, (ExPoint){30, 3}, 19);
}

static void test_blocked_convoy(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 20);
    ExWorld *world =
        ex_test_stage_run(stage, "vars.guard = spawn{type = 'israelite', affiliation = 2, x = 5, y = 0}\n"
                                 "enter({type = 'israelite', x = 5, y = -1}, 6, {5, 12})");

    run_to_rest(world, 300);
    g_assert_cmpuint(world->place->characters->len, ==, 2);
    ex_test_stage_run(stage, "move(vars.guard, 18, 0)");
    run_to_rest(world, 900);
    assert_camped(world, 1, 6, (ExPoint){5, 12}, 2);
}

static void test_guarded_exit(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 20);
    ExWorld *world = ex_test_stage_run(
        stage, "for y = 9, 11 do spawn{type = 'israelite', affiliation = 2, x = 19, y = y} end\n"
               "leave(spawn{type = 'elder', x = 5, y = 10}, 20, 10)");

    g_assert_cmpuint(run_counting_leavers(world), ==, 1);
}

static void test_orders_to_the_absent(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(20, 20);
    ExWorld *world = ex_test_stage_run(stage, "vars.all = spawn_crowd{type = 'israelite', count = 4, area = "
                                              "{0, 0, 3, 3}} leave(vars.all[1], -1, 0)");

    g_assert_cmpuint(run_counting_leavers(world), ==, 1);
    ex_test_stage_run(stage, "move(vars.all, 15, 15) assert(not pcall(move, vars.all[4] + 1, 15, 15))");
    run_to_rest(world, 600);
    assert_camped(world, 0, 3, (ExPoint){15, 15}, 1.5);
}

static void test_ring_of_followers(gconstpointer count)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(60, 60);
    ExWorld *world =
        ex_test_stage_run(stage,
                          "local ring = spawn_crowd{type = 'elder', count = %d, area = {0, 0, 60, 60}}\n"
                          "for i, id in ipairs(ring) do follow(id, ring[i %% #ring + 1]) end",
                          GPOINTER_TO_INT(count));

    run_to_rest(world, 3000);
    assert_camped(world, 0, GPOINTER_TO_INT(count), ex_character_get_tile(character(world, 0)), 4);
}

static void test_followers_cross_later(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("...~~~....\n...~~~....");
    ExWorld *world =
        ex_test_stage_run(stage, "local swimmer = spawn{type = 'fisherman', x = 1, y = 0}\n"
                                 "follow(spawn{type = 'elder', x = 0, y = 0}, swimmer) move(swimmer, 9, 0)");

    run_to_rest(world, 600);
    assert_at(world, 1, 2, 0);
    ex_test_stage_run(stage, "change_ground({3, 0, 3, 2}, {elevation = 0})");
    run_to_rest(world, 600);
    assert_camped(world, 1, 1, (ExPoint){9, 0}, 1.5);
}

static void test_stranding(gconstpointer change)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 9);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 25, area = {4, 2, 5, 5}}, 25, 4)");

    run_for(world, 7);
    ex_test_stage_run(stage, "change_ground({5, 3, 3, 3}, %s)", (const char *)change);
    for (guint slot = 0; slot < 25; slot++)
        g_assert_false(ex_rect_contains((ExRect){5, 3, 3, 3}, ex_character_get_tile(character(world, slot))));
    run_to_rest(world, 900);
    assert_camped(world, 0, 25, (ExPoint){25, 4}, 4);
}

enum {
    WEST,
    NORTH_PASS,
    SOUTH_PASS,
    EAST
};

/* A ridge with two passes. From (5, 10) to (135, 10), the northern is much the quicker. */
static ExTestStage *stage_with_two_passes(void)
{
    static const ExRect areas[] = {{0, 0, 60, 60}, {60, 0, 20, 30}, {60, 30, 20, 30}, {80, 0, 60, 60}};
    static const char *const names[] = {"West", "North Pass", "South Pass", "East"};
    ExTestStage *stage = ex_test_stage_new(140, 60);

    ex_test_stage_set_elevation(stage, (ExRect){60, 0, 20, 60}, 30);
    ex_test_stage_set_elevation(stage, (ExRect){60, 8, 20, 5}, 0);
    ex_test_stage_set_elevation(stage, (ExRect){60, 32, 20, 5}, 0);
    for (int id = WEST; id <= EAST; id++) {
        ExRegion *region = ex_record_new(&ex_region_record);

        region->id = id;
        region->name = g_strdup(names[id]);
        region->group = id == NORTH_PASS || id == SOUTH_PASS ? g_strdup("Passes") : NULL;
        g_ptr_array_add(stage->map->regions, region);
        EX_FOREACH_TILE (at, areas[id])
            ex_test_stage_tile(stage, at.x, at.y)->region = (uint8_t)id;
    }
    return stage;
}

static ExRegion *region_of(const ExTestStage *stage, int id)
{
    return g_ptr_array_index(stage->map->regions, id);
}

static void add_override(const ExTestStage *stage, int from, int to, ExPoint via)
{
    ExOverride *override = ex_record_new(&ex_override_record);

    override->to = to;
    override->via = via;
    g_ptr_array_add(region_of(stage, from)->overrides, override);
}

static ExTrip *plan(const ExTestStage *stage, const char *type, ExPoint from, ExPoint to)
{
    g_autoptr(ExTerrain) terrain = ex_terrain_new(stage->campaign, stage->map);
    g_autoptr(ExNavigator) navigator = ex_navigator_new(terrain);

    return ex_trip_plan(navigator, ex_campaign_find(stage->campaign, &ex_character_type_record, type, NULL),
                        from, to);
}

/* Runs to rest, and returns a bit for each region that anyone is seen in. */
static guint watch_regions(ExWorld *world)
{
    guint seen = 0;

    while (!ex_world_is_at_rest(world)) {
        g_assert_cmpuint(world->tick, <, 9000);
        tick(world);
        for (int region = WEST; region <= EAST; region++)
            seen |= (guint)(ex_place_count_in_region(world->place, region, 1) > 0) << region;
    }
    return seen;
}

/* One alone, and then a group, must go by @pass and no other. The first takes as long as the probe says. */
static void assert_goes_by(ExTestStage *stage, int pass)
{
    g_autoptr(ExTrip) trip = plan(stage, "elder", (ExPoint){5, 10}, (ExPoint){135, 10});
    ExWorld *world =
        ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 5, y = 10, experience = 100}, 135, 10)");

    g_assert_cmphex(watch_regions(world), ==, 1U << WEST | 1U << pass | 1U << EAST);
    assert_at(world, 0, 135, 10);
    g_assert_null(trip->objection);
    g_assert_cmpfloat_with_epsilon(trip->ms * EX_TICKS_A_SECOND / 1000.0, world->tick, world->tick * 0.02);

    ex_test_stage_run(stage,
                      "move(spawn_crowd{type = 'israelite', count = 80, area = {0, 0, 15, 15}}, 125, 10)");
    g_assert_cmphex(watch_regions(world), ==, 1U << WEST | 1U << pass | 1U << EAST);
    assert_camped(world, 1, 80, (ExPoint){125, 10}, 8);
}

static void test_quickest_pass(void)
{
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    assert_goes_by(stage, NORTH_PASS);
}

static void test_override(void)
{
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    add_override(stage, WEST, EAST, (ExPoint){70, 34});
    assert_goes_by(stage, SOUTH_PASS);
}

static void test_useless_overrides(void)
{
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    add_override(stage, WEST, EAST, (ExPoint){70, 22});
    add_override(stage, WEST, SOUTH_PASS, (ExPoint){5, 55});
    add_override(stage, NORTH_PASS, EAST, (ExPoint){700, 9});
    assert_goes_by(stage, NORTH_PASS);
}

static void test_circular_overrides(void)
{
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    add_override(stage, WEST, EAST, (ExPoint){70, 10});
    add_override(stage, NORTH_PASS, EAST, (ExPoint){40, 10});
    ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = 'elder', x = 5, y = 10}, 135, 10)");
    run_to_rest(world, 4000);
    assert_at(world, 0, 135, 10);
}

static void test_access(gconstpointer data)
{
    const ExAccess access = GPOINTER_TO_INT(data);
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    region_of(stage, access == EX_ACCESS_CLOSED ? NORTH_PASS : SOUTH_PASS)->access = access;
    stage->campaign->manifest->rules.preference = 400;
    if (access == EX_ACCESS_PREFERRED)
        region_of(stage, WEST)->access = region_of(stage, EAST)->access = access;
    assert_goes_by(stage, SOUTH_PASS);
}

static void test_objections(void)
{
    static const struct {
        const char *type;
        ExPoint from, to;
        const char *objection;
    } cases[] = {
        {"elder", {5, 10}, {135, 10}, "The region “East” is closed"},
        {"elder", {5, 10}, {70, 22}, "A cliff is in the way"},
        {"elder", {5, 10}, {10, 50}, "The end is in deep water"},
        {"elder", {5, 10}, {2, 57}, "Deep water is in the way"},
        {"elder", {5, 10}, {-3, 2}, "The end is off the map"},
        {"boat", {5, 10}, {10, 50}, "The start is on dry land"},
    };
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    region_of(stage, EAST)->access = EX_ACCESS_CLOSED;
    ex_test_stage_set_elevation(stage, (ExRect){0, 45, 20, 15}, -20);
    ex_test_stage_set_elevation(stage, (ExRect){0, 55, 5, 5}, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExTrip) trip = plan(stage, cases[i].type, cases[i].from, cases[i].to);

        ex_assert_contains(trip->objection, cases[i].objection);
    }
}

static void test_counting(void)
{
    g_autoptr(ExTestStage) stage = stage_with_two_passes();
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 5, area = {50, 8, 5, 5}}, 70, 10)\n"
               "spawn_crowd{type = 'israelite', affiliation = 2, count = 3, area = {65, 32, 5, 5}}\n"
               "assert(count_in_region('west') == 5 and count_in_region('Passes') == 3)");

    run_to_rest(world, 600);
    ex_test_stage_run(stage, "assert(count_in_region(0) == 0 and count_in_region('Passes') == 8)\n"
                             "assert(count_in_region('Passes', 'egypt') == 3)\n"
                             "assert(count_in_region('North Pass', 'egypt') == 0)\n"
                             "assert(count_in_region(1, 'neutral') == 0)\n"
                             "assert(#characters_in_region('Passes', 'israel') == 5)");
}

static void test_accented_names(void)
{
    g_autoptr(ExTestStage) stage = stage_with_two_passes();

    region_of(stage, WEST)->group = g_strdup("E\u0301gypte");
    ex_test_stage_run(stage,
                      "spawn{type = 'elder', x = 1, y = 1} assert(count_in_region('\u00e9gypte') == 1)");
}

static const char *const parties[] = {"spawn{type = 'elder', x = 5, y = 10}",
                                      "spawn_crowd{type = 'israelite', count = 80, area = {0, 0, 15, 15}}"};

static void test_way_closing(gconstpointer change)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parties); i++) {
        g_autoptr(ExTestStage) stage = stage_with_two_passes();
        const uint64_t content = ex_campaign_hash(stage->campaign);
        ExWorld *world = ex_test_stage_run(stage, "move(%s, 125, 10)", parties[i]);

        run_for(world, 200);
        ex_test_stage_run(stage, "%s", (const char *)change);
        g_assert_true(watch_regions(world) >> SOUTH_PASS & 1);
        assert_camped(world, 0, world->place->characters->len, (ExPoint){125, 10}, 8);
        g_assert_cmphex(ex_campaign_hash(stage->campaign), ==, content);
    }
}

static void test_sea_parting(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parties); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(140, 60);

        ex_test_stage_set_elevation(stage, (ExRect){60, 0, 20, 60}, -20);
        ExWorld *world = ex_test_stage_run(stage, "move(%s, 125, 10)", parties[i]);
        run_for(world, 100);
        for (int x = 60; x < 80; x++) {
            ex_test_stage_run(stage, "change_ground({%d, 40, 1, 6}, {elevation = 0, ground = 'dirt'})", x);
            run_for(world, 3);
        }
        ex_test_stage_run(stage, "assert(tile(70, 42).ground == 'dirt' and not tile(70, 42).water)");
        run_to_rest(world, 4000);
        assert_camped(world, 0, world->place->characters->len, (ExPoint){125, 10}, 8);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/following/followers-keep-close-until-told-otherwise", test_following);
    g_test_add_func("/sim/following/host-camps-round-its-leader", test_host_following);
    g_test_add_func("/sim/margin/crowd-leaves-the-world", test_leaving);
    g_test_add_func("/sim/margin/nobody-leaves-by-an-edge-out-of-reach", test_no_way_out);
    g_test_add_func("/sim/margin/first-step-is-onto-the-map", test_walking_in);
    g_test_add_func("/sim/margin/convoy-appears-out-of-sight", test_convoy);
    g_test_add_func("/sim/margin/convoy-squeezes-into-its-own-camp", test_convoy_into_its_camp);
    g_test_add_func("/sim/margin/blocked-convoy-waits-and-comes-on", test_blocked_convoy);
    g_test_add_func("/sim/margin/guard-on-the-way-out-is-passed", test_guarded_exit);
    g_test_add_func("/sim/margin/orders-pass-over-those-who-have-left", test_orders_to_the_absent);
    g_test_add_data_func("/sim/following/two-who-follow-each-other-rest", GINT_TO_POINTER(2),
                         test_ring_of_followers);
    g_test_add_data_func("/sim/following/ring-of-followers-rests", GINT_TO_POINTER(5),
                         test_ring_of_followers);
    g_test_add_func("/sim/following/followers-come-on-when-a-way-opens", test_followers_cross_later);
    g_test_add_data_func("/sim/groundwork/nobody-is-left-inside-a-wall", "{ground = 'wall'}", test_stranding);
    g_test_add_data_func("/sim/groundwork/nobody-is-left-inside-a-rock", "{feature = 'boulder'}",
                         test_stranding);
    g_test_add_func("/sim/regions/all-take-the-quicker-pass", test_quickest_pass);
    g_test_add_func("/sim/regions/override-steers-all-to-the-other-pass", test_override);
    g_test_add_func("/sim/regions/overrides-out-of-reach-or-for-others-do-nothing", test_useless_overrides);
    g_test_add_func("/sim/regions/overrides-in-a-circle-are-given-up", test_circular_overrides);
    g_test_add_data_func("/sim/regions/closed-pass-is-avoided", GINT_TO_POINTER(EX_ACCESS_CLOSED),
                         test_access);
    g_test_add_data_func("/sim/regions/preferred-pass-is-taken", GINT_TO_POINTER(EX_ACCESS_PREFERRED),
                         test_access);
    g_test_add_func("/sim/regions/trip-that-cannot-arrive-says-why", test_objections);
    g_test_add_func("/sim/regions/name-matches-however-its-accents-are-typed", test_accented_names);
    g_test_add_func("/sim/regions/counts-follow-the-walkers", test_counting);
    g_test_add_data_func("/sim/groundwork/rockfall-turns-walkers-to-the-other-pass",
                         "change_ground({70, 0, 1, 30}, {feature = 'boulder'})", test_way_closing);
    g_test_add_data_func("/sim/groundwork/closing-a-region-turns-them-too",
                         "change_access('North Pass', 'closed')", test_way_closing);
    g_test_add_func("/sim/groundwork/those-bound-for-the-shore-cross-a-parting-sea", test_sea_parting);
    return g_test_run();
}
