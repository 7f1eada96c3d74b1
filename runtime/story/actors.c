#include "story/actors.h"

#include "sim/behaviour.h"
#include "sim/carrying.h"
#include "sim/decisions.h"
#include "sim/interlude.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/roles.h"
#include "story/entrances.h"
#include "story/gestures.h"
#include "story/people.h"
#include "story/skipping.h"

enum {
    /* For a walk in which nobody takes a step. */
    PATIENCE = 20 * EX_TICKS_A_SECOND,
    /* How far from its mark someone is put who is brought near. */
    NEAR_TILES = 5
};

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

GPtrArray *ex_actors_list(const ExShow *show, const ExSceneClip *clip)
{
    const ExOperand operand = {.character = clip->cast ? 0 : clip->character,
                               .cast = clip->cast,
                               .group = clip->group,
                               .region = EX_UNSET};
    const int64_t work_left = show->scope.story->work_left;
    g_autoptr(GArray) ids =
        ex_scene_clip_has_actor(clip) ? ex_people_list(&show->scope, &operand, NULL) : NULL;
    GPtrArray *actors = g_ptr_array_new();

    /* That budget is for blocks, which can run away. */
    show->scope.story->work_left = work_left;
    ex_skipping_add_actors(show, ids ? ids->len : 0);
    for (guint i = 0; ids && i < ids->len; i++) {
        ExCharacter *actor =
            ex_place_find_character(show->world->place, g_array_index(ids, int64_t, i), NULL);

        if (actor)
            g_ptr_array_add(actors, actor);
    }
    return actors;
}

bool ex_actors_are_dead(const ExShow *show, const ExSceneClip *clip)
{
    if (!ex_scene_clip_has_actor(clip) ||
        (clip->cast && !ex_roles_find_player(show->world->place, clip->cast)))
        return false;

    g_autoptr(GPtrArray) actors = ex_actors_list(show, clip);
    return actors->len == 0;
}

/* Those who move for a clip: its actors or their mounts, less any who stay away. */
static GPtrArray *list_movers(const ExShow *show, const ExSceneClip *clip, ExTrouble *trouble)
{
    GPtrArray *movers = ex_actors_list(show, clip);
    GArray *stayers = show->performance->stayers;
    guint count = 0;

    *trouble = EX_TROUBLE_ABSENT;
    for (guint i = 0; i < movers->len; i++) {
        ExCharacter *mover = ex_carrying_get_mover(show->world, g_ptr_array_index(movers, i));

        if (!mover)
            *trouble = EX_TROUBLE_CARRIED;
        else if (clip->kind == EX_CLIP_WALK && g_array_binary_search(stayers, &mover->id, compare_ids, NULL))
            *trouble = EX_TROUBLE_LEFT_BEHIND;
        else
            movers->pdata[count++] = mover;
    }
    g_ptr_array_set_size(movers, (gint)count);
    if (count > 0)
        *trouble = EX_TROUBLE_NONE;
    return movers;
}

static ExPoint get_mark(const ExShow *show, const ExSceneClip *clip)
{
    return ex_map_clamp_to_area(show->world->place->terrain->map, (ExPoint){clip->x, clip->y});
}

static void gather_one(const ExShow *show, ExCharacter *mover, ExPoint mark, GArray *stayers)
{
    const ExPoint at = ex_character_get_tile(mover);

    if (ex_point_count_steps(at, mark) <= show->cutscene->far)
        return;
    if (show->cutscene->if_far == EX_IF_FAR_STAY)
        g_array_append_val(stayers, mover->id);
    else
        ex_entrances_bring_near(show->world, mover, mark,
                                ex_line_get_tile(mark, at, MIN(NEAR_TILES, show->cutscene->far)));
}

void ex_actors_gather(const ExShow *show)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) stayers = g_array_new(FALSE, FALSE, sizeof(int64_t));

    if (show->cutscene->if_far == EX_IF_FAR_WALK || !show->world->place->terrain)
        return;
    for (guint i = 0; i < show->cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(show->cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);
            const bool moves = clip->kind == EX_CLIP_WALK || clip->kind == EX_CLIP_PLACE;
            ExTrouble trouble = EX_TROUBLE_NONE;
            g_autoptr(GPtrArray) movers =
                moves && ex_scene_clip_has_tile(clip) ? list_movers(show, clip, &trouble) : NULL;

            for (guint m = 0; movers && m < movers->len; m++) {
                if (g_hash_table_add(seen, movers->pdata[m]) && clip->kind == EX_CLIP_WALK)
                    gather_one(show, movers->pdata[m], get_mark(show, clip), stayers);
            }
        }
    }
    g_array_sort(stayers, compare_ids);
    g_array_append_vals(show->performance->stayers, stayers->data, stayers->len);
}

void ex_actors_free(const ExShow *show, const GPtrArray *actors)
{
    ex_decision_note_for_all(show->world, actors, EX_DECIDED_TO_PLAY_PART,
                             (ExEvent){.text = show->cutscene->id});
    if (((const ExMission *)show->scope.file->data)->plays)
        ex_orders_release(show->world, actors);
    else
        ex_interlude_borrow(show->world, actors);
}

void ex_actors_turn(const ExSceneClip *clip, ExCharacter *actor)
{
    if (clip->facing != EX_UNSET)
        actor->facing = (uint8_t)clip->facing;
}

/* The goal that a walk gave someone, unless it has had another order since. */
static const ExGoal *find_goal(const ExWorld *world, const ExCharacter *mover, ExPoint mark)
{
    const ExGoal *goal = mover->goal != EX_NO_GOAL ? ex_goals_get(world->place->goals, mover->goal) : NULL;

    return goal && ex_point_equal(ex_goal_get_target(goal), mark) ? goal : NULL;
}

static bool is_on_the_way(const ExWorld *world, const ExCharacter *mover, ExPoint mark)
{
    if (mover->duty != EX_DUTY_NONE || ex_world_get_conduct(world, mover)->stance != EX_STANCE_IDLE)
        return false;
    if (ex_world_get_conduct(world, mover)->flight != EX_FLIGHT_NONE)
        return true;
    return (mover->activity == EX_WALKING || ex_character_is_mid_step(mover, world->tick)) &&
           (mover->activity == EX_FLYING || find_goal(world, mover, mark));
}

/* A tile that is solid or taken is reached from beside it. A crowd stands round its mark. */
static ExTrouble judge(const ExWorld *world, const GPtrArray *movers, ExPoint mark)
{
    for (guint i = 0; i < movers->len; i++) {
        const ExCharacter *mover = g_ptr_array_index(movers, i);
        const ExGoal *goal = find_goal(world, mover, mark);

        if (ex_point_count_steps(ex_character_get_tile(mover), mark) <= 1)
            continue;
        if (ex_world_get_type(world, mover)->speed == 0)
            return EX_TROUBLE_IMMOBILE;
        if (goal && ex_point_count_steps(ex_goal_get_tile(goal), mark) > 1)
            return EX_TROUBLE_NO_WAY;
        if (goal && movers->len == 1 && mover->activity != EX_WALKING)
            return EX_TROUBLE_BLOCKED;
    }
    return EX_TROUBLE_NONE;
}

ExTrouble ex_actors_judge_walk(const ExShow *show, const ExSceneClip *clip)
{
    ExTrouble trouble = EX_TROUBLE_NONE;
    g_autoptr(GPtrArray) movers = list_movers(show, clip, &trouble);

    return movers->len > 0 ? judge(show->world, movers, get_mark(show, clip)) : trouble;
}

/* In most ticks it looks at only one of them. The take's start is the end of the last step that it saw. */
static bool continue_walk(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    const ExWorld *world = show->world;
    const ExCharacter *awaited = ex_place_find_character(world->place, take->awaited, NULL);

    if (awaited && world->tick < MIN(take->end, take->start + PATIENCE) &&
        is_on_the_way(world, awaited, get_mark(show, clip)))
        return false;

    g_autoptr(GPtrArray) movers = list_movers(show, clip, trouble);
    if (movers->len == 0)
        return true;

    const ExPoint mark = get_mark(show, clip);
    take->awaited = 0;
    for (guint i = 0; i < movers->len; i++) {
        const ExCharacter *mover = g_ptr_array_index(movers, i);

        if (is_on_the_way(world, mover, mark)) {
            take->awaited = mover->id;
            take->start = MAX(take->start, mover->step_end);
        }
    }

    const bool is_stuck = take->awaited != 0 && world->tick >= take->start + PATIENCE;
    if (take->awaited != 0 && world->tick < take->end && !is_stuck)
        return false;
    *trouble = is_stuck ? EX_TROUBLE_BLOCKED : judge(world, movers, mark);
    for (guint i = 0; i < movers->len; i++) {
        if (!ex_behaviour_is_under_way(world, movers->pdata[i]))
            ex_actors_turn(clip, movers->pdata[i]);
    }
    return true;
}

static bool start_move(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    g_autoptr(GPtrArray) movers = list_movers(show, clip, trouble);

    if (movers->len == 0)
        return true;
    if (ex_scene_clip_has_tile(clip)) {
        ex_actors_free(show, movers);
        if (clip->kind == EX_CLIP_WALK) {
            ex_movement_send(show->world, movers, get_mark(show, clip), EX_DUTY_NONE);
            take->end = clip->duration_ms == EX_UNSET ? UINT32_MAX
                                                      : take->start + ex_ticks_from_ms(clip->duration_ms);
            return continue_walk(show, clip, take, trouble);
        }
        if (!ex_entrances_place(show->world, movers, get_mark(show, clip)))
            *trouble = EX_TROUBLE_NO_ROOM;
    }
    for (guint i = 0; i < movers->len; i++)
        ex_actors_turn(clip, movers->pdata[i]);
    return true;
}

bool ex_actors_start(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    return (clip->kind == EX_CLIP_ACT ? ex_gestures_start : start_move)(show, clip, take, trouble);
}

bool ex_actors_continue(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    return (clip->kind == EX_CLIP_ACT ? ex_gestures_continue : continue_walk)(show, clip, take, trouble);
}
