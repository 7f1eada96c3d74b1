/* How walkers are seen to move, sampled several times a tick. */
#include "render/gait.h"
#include "render/scene.h"
#include "support/support.h"

#include <math.h>

enum {
    SAMPLES_A_TICK = 4
};

/* The poses of everyone, as a GArray of ExPose for each slot. */
static GPtrArray *film(ExWorld *world, int ticks)
{
    GPtrArray *reels = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (guint slot = 0; slot < world->place->characters->len; slot++)
        g_ptr_array_add(reels, g_array_new(FALSE, FALSE, sizeof(ExPose)));
    for (int tick = 0; tick < ticks; tick++) {
        ex_world_tick(world);
        for (guint i = 0; i < reels->len * SAMPLES_A_TICK; i++) {
            const ExCharacter *character = ex_place_get_character(world->place, i / SAMPLES_A_TICK);
            const double moment = world->tick - 1 + (double)(i % SAMPLES_A_TICK) / SAMPLES_A_TICK;
            const ExPose pose = ex_gait_get_pose(ex_world_get_type(world, character), character, moment);

            g_array_append_val(reels->pdata[i / SAMPLES_A_TICK], pose);
        }
    }
    return reels;
}

static const ExPose *pose_at(const GArray *reel, guint sample)
{
    return &g_array_index(reel, ExPose, sample);
}

static double distance(ExVector a, ExVector b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* In pixels a tick, into a sample. */
static ExVector velocity_at(const GArray *reel, guint sample)
{
    const ExPose *pose = pose_at(reel, sample);

    return (ExVector){(pose->feet.x - pose[-1].feet.x) * SAMPLES_A_TICK,
                      (pose->feet.y - pose[-1].feet.y) * SAMPLES_A_TICK};
}

static void assert_is_smooth(const GArray *reel, const ExCharacterType *type)
{
    const double pace = (double)type->speed / EX_TICKS_A_SECOND;
    guint standing = G_MAXINT;

    for (guint i = 2; i < reel->len; i++) {
        const ExPose *pose = pose_at(reel, i);
        const double speed = distance(velocity_at(reel, i), (ExVector){0});

        g_assert_cmpfloat(speed, <, 2.2 * pace);
        g_assert_cmpfloat(distance(velocity_at(reel, i), velocity_at(reel, i - 1)), <, 0.25 * pace);
        g_assert_cmpint(ABS(ex_facing_get_turn(pose[-1].facing, pose->facing)), <=, 1);
        if (!pose->is_walking)
            g_assert_cmpfloat(speed, <, 0.9 * pace);
        else if (standing > 0)
            g_assert_cmpuint(standing, >=, 2 * SAMPLES_A_TICK);
        standing = pose->is_walking ? 0 : standing + 1;
    }
}

static void test_crowds_are_smooth(void)
{
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = ex_test_stage_new_rugged(random, 30, 20);
        ExWorld *world = ex_test_stage_run(
            stage,
            "local mix = {{type = 'sheep', percent = 20}, {type = 'camel', percent = 10}}\n"
            "move(spawn_crowd{type = 'israelite', mix = mix, count = 30, area = {0, 0, 10, 20}}, 26, 10)\n"
            "move(spawn_crowd{type = 'elder', count = 30, area = {20, 0, 10, 20}}, 3, 10)");
        g_autoptr(GPtrArray) reels = film(world, 600);

        for (guint slot = 0; slot < reels->len; slot++)
            assert_is_smooth(reels->pdata[slot],
                             ex_world_get_type(world, ex_place_get_character(world->place, slot)));
    }
}

static void test_stride(void)
{
    static const char *const types[] = {"israelite", "israelite_woman", "sheep", "camel"};

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("....2468864200..,,,,....");
        ExWorld *world = ex_test_stage_run(stage, "move(spawn{type = '%s', x = 0, y = 0}, 23, 0)", types[i]);
        const ExCharacterType *type = ex_world_get_type(world, ex_place_get_character(world->place, 0));
        const ExSprite *walk = ex_campaign_find(stage->campaign, &ex_sprite_record, type->walk, NULL);
        g_autoptr(GPtrArray) reels = film(world, 600);
        const GArray *reel = reels->pdata[0];
        int frames = 0;

        for (guint sample = 1; sample < reel->len; sample++) {
            const ExPose *pose = pose_at(reel, sample);
            const double covered = pose->feet.x - pose_at(reel, 0)->feet.x;

            frames +=
                (ex_gait_get_frame(pose, walk, 0) - ex_gait_get_frame(pose - 1, walk, 0) + walk->frames) %
                walk->frames;
            g_assert_cmpfloat_with_epsilon(frames, covered / walk->stride * walk->frames, 1.1);
        }
        g_assert_cmpint(frames, >, 100);
        g_assert_false(pose_at(reel, reel->len - 1)->is_walking);
    }
}

static void test_slanting_course(void)
{
    const ExCharacterType type = {.speed = 80};
    ExCharacter walker = {.facing = 4, .step_way = 2, .step_end = 12, .former_facing = 4};

    for (int step = 1; step <= 6; step++) {
        walker.former_facing = (uint8_t)ex_character_get_poise(&walker);
        walker.former_way = walker.step_way;
        walker.former_ticks = 12;
        walker.step_way = step < 5 && step % 2 == 0 ? 2 : 1;
        walker.facing = (uint8_t)(2 * walker.step_way);
        walker.step_start = walker.step_end;
        walker.step_end += 12;
        g_assert_cmpint(ex_gait_get_pose(&type, &walker, walker.step_end).facing, ==, step < 6 ? 4 : 2);
    }
}

static void test_passing(void)
{
    for (int length = 6; length <= 12; length++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(length, 1);
        ExWorld *world = ex_test_stage_run(stage,
                                           "for _ = 1, %d do spawn{type = 'elder', x = 0, y = 0} end\n"
                                           "move(characters()[1], %d, 0)",
                                           length, length - 1);
        g_autoptr(GPtrArray) reels = film(world, 400);
        const GArray *walker = reels->pdata[0];
        double nearest = INFINITY;

        g_assert_cmpint(ex_place_get_character(world->place, 0)->x, >=, length / 2);
        for (guint slot = 1; slot < reels->len; slot++) {
            for (guint i = 0; i < walker->len; i++)
                nearest =
                    MIN(nearest, distance(pose_at(walker, i)->feet, pose_at(reels->pdata[slot], i)->feet));
        }
        g_assert_cmpfloat(nearest, >, 10);
    }
}

static void test_packed_camp(void)
{
    static const char *const types[] = {"israelite", "camel"};

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 30);
        const ExWorld *world = ex_test_stage_run(
            stage, "spawn_crowd{type = '%s', count = 900, area = {0, 0, 30, 30}}", types[i]);
        const int spacing = ex_world_get_type(world, ex_place_get_character(world->place, 0))->spacing;
        double raggedness = 0;

        for (guint slot = 30; slot < 900; slot++) {
            const ExVector feet = ex_scene_locate(world, ex_place_get_character(world->place, slot), 0);
            const ExVector before = ex_scene_locate(world, ex_place_get_character(world->place, slot - 1), 0);
            const ExVector above = ex_scene_locate(world, ex_place_get_character(world->place, slot - 30), 0);

            g_assert_cmpfloat(MIN(distance(feet, before), distance(feet, above)), >=, spacing);
            raggedness += fabs(feet.x - above.x) / 870;
        }
        g_assert_cmpfloat(raggedness, >, (EX_TILE_PIXELS - spacing) / 3.0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/gait/crossing-crowds-never-jump-jerk-spin-or-flicker", test_crowds_are_smooth);
    g_test_add_func("/render/gait/frames-keep-pace-with-the-ground-on-slopes-and-in-water", test_stride);
    g_test_add_func("/render/gait/alternating-steps-keep-one-facing", test_slanting_course);
    g_test_add_func("/render/gait/those-who-change-places-pass-side-by-side", test_passing);
    g_test_add_func("/render/gait/packed-camp-is-ragged-but-keeps-its-spacing", test_packed_camp);
    return g_test_run();
}
