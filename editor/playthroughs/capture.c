#include "playthroughs/capture.h"

#include "playthroughs/bids.h"
#include "playthroughs/tryout.h"
#include "sim/speech.h"
#include "story/verdict.h"

enum {
    SPARE_SECONDS = 10,
    TIME_PERCENT = 125,
    SURVIVORS_PERCENT = 80
};

static ExPlaythrough *begin(const ExCapture *capture)
{
    const ExOrigin *origin = capture->origin;
    g_autoptr(ExValue) written = ex_record_write(&ex_origin_record, origin);
    ExPlaythrough *playthrough = ex_record_new(&ex_playthrough_record);

    playthrough->chapter = g_strdup(origin->chapter);
    playthrough->difficulty = origin->difficulty;
    playthrough->seed = origin->seed;
    playthrough->carries_over = origin->carries_over;
    playthrough->legacy = ex_value_copy(ex_value_get(written, "legacy"));
    ex_record_copy_into(&ex_head_start_record, &playthrough->head_start, &origin->head_start);
    playthrough->within = (int32_t)MIN(capture->end / EX_TICKS_A_SECOND + 1, EX_LONGEST_PLAYTHROUGH);
    return playthrough;
}

/* It is given as the playthrough will give it. A line of the console counts even if it fails part way. */
static void keep(ExTryout *tryout, const ExOrder *recorded, ExCapture *capture)
{
    const guint n_before = tryout->session->orders->len;
    g_autoptr(ExBid) bid = ex_bid_from_order(recorded, tryout->session, tryout->roll);
    ExOrder *order = bid ? ex_bid_to_order(bid, tryout->session, tryout->roll, NULL) : NULL;

    if (order && (ex_tryout_give(tryout, order, 0, NULL) ||
                  (order->script && tryout->session->orders->len > n_before)))
        g_ptr_array_add(tryout->playthrough->orders, g_steal_pointer(&bid));
    else
        capture->n_dropped++;
    ex_record_free(&ex_order_record, order);
}

static bool is_answer(const ExOrder *order)
{
    return !order->script && g_str_equal(order->name, ex_bid_choices[EX_BID_ANSWER].name);
}

/* A run that was broken off ends on a whole second, and outside any cutscene. */
static bool has_caught_up(const ExTryout *tryout, int64_t end)
{
    const ExWorld *world = tryout->world;

    return world->tick >= end && tryout->clock > 0 && tryout->clock % EX_TICKS_A_SECOND == 0 &&
           !ex_plot_locks_input(&world->plot) && !ex_verdict_is_given(world);
}

static void play(ExTryout *tryout, ExPlaythrough *playthrough, ExCapture *capture)
{
    const int64_t delay = (int64_t)ex_tryout_get_start(tryout) - capture->origin->tick;
    const int64_t end = capture->end + delay;
    g_autoptr(GPtrArray) orders = ex_orders_copy(capture->orders, delay);
    guint next = 0;
    guint next_answer = 0;

    tryout->limit += EX_TICKS_A_SECOND;
    while (ex_tryout_is_going(tryout) && !has_caught_up(tryout, end)) {
        for (; next < orders->len && ((const ExOrder *)orders->pdata[next])->tick <= tryout->world->tick;
             next++) {
            if (!is_answer(orders->pdata[next]))
                keep(tryout, orders->pdata[next], capture);
        }
        while (ex_speech_get_question(tryout->world) && next_answer < orders->len) {
            if (is_answer(orders->pdata[next_answer]))
                keep(tryout, orders->pdata[next_answer], capture);
            next_answer++;
        }
        if (ex_speech_get_question(tryout->world))
            playthrough->answer = 1;
        ex_tryout_tick(tryout);
    }
    for (guint i = 0; i < orders->len; i++)
        capture->n_dropped +=
            is_answer(orders->pdata[i]) ? i >= next_answer : i >= next && tryout->world->tick < end;
}

/* Those with names who are on the player's side, and each team that has the player's people. */
static void expect_survivors(const ExTryout *tryout, ExPlaythrough *playthrough)
{
    const ExWorld *world = tryout->world;
    g_autoptr(GArray) living = ex_roll_list_living(tryout->roll);
    g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_autoptr(GPtrArray) teams = g_ptr_array_new();
    const ExCharacter *own = NULL;

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExTeam *team = ex_world_get_team(world, character);

        if (!ex_world_is_commandable(world, character))
            continue;
        own = character;
        if (team && !g_ptr_array_find(teams, team, NULL))
            g_ptr_array_add(teams, (gpointer)team);
    }
    for (guint i = 0; i < living->len; i++) {
        const int64_t id = g_array_index(living, int64_t, i);
        const ExCharacter *character = ex_place_find_character(world->place, id, NULL);

        if (ex_roll_is_named(tryout->roll, id) &&
            (own && character ? ex_world_are_friends(world, own, character) : !own))
            g_array_append_val(named, id);
    }
    if (named->len > 0)
        playthrough->alive = ex_roll_name(tryout->roll, named);
    for (guint i = 0; i < teams->len; i++) {
        ExQuorum quorum = {.team = ((const ExTeam *)g_ptr_array_index(teams, i))->id};

        quorum.count = (ex_tryout_count(tryout, &quorum, NULL) * SURVIVORS_PERCENT + 99) / 100;
        g_ptr_array_add(playthrough->at_least, ex_record_copy(&ex_quorum_record, &quorum));
    }
}

static void expect(const ExTryout *tryout, ExPlaythrough *playthrough)
{
    const ExWorld *world = tryout->world;
    const int64_t seconds = tryout->clock / EX_TICKS_A_SECOND;

    playthrough->outcome = (uint8_t)world->outcome;
    playthrough->within = (int32_t)MIN(
        world->outcome == EX_OUTCOME_RUNNING ? seconds : seconds * TIME_PERCENT / 100 + SPARE_SECONDS,
        EX_LONGEST_PLAYTHROUGH);
    if (world->outcome != EX_OUTCOME_LOST)
        expect_survivors(tryout, playthrough);
    for (guint i = 0; i < world->plot.objectives->len; i++) {
        const ExObjectiveState *state = g_ptr_array_index(world->plot.objectives, i);

        if (state->standing == EX_STANDING_DONE)
            g_ptr_array_add(playthrough->done, g_strdup(state->id));
        else if (state->standing == EX_STANDING_FAILED && world->outcome == EX_OUTCOME_LOST)
            g_ptr_array_add(playthrough->failed, g_strdup(state->id));
    }
    for (guint i = 0; i < tryout->passings->len; i++) {
        ExStoryMilestone *milestone = ex_record_copy(&ex_story_milestone_record,
                                                     g_array_index(tryout->passings, ExPassing, i).milestone);

        milestone->tick -= ex_tryout_get_start(tryout);
        g_ptr_array_add(playthrough->milestones, milestone);
    }
}

ExPlaythrough *ex_capture(const ExProver *prover, ExCapture *capture, GError **error)
{
    g_autoptr(ExPlaythrough) playthrough = begin(capture);
    g_autoptr(ExTryout) tryout = ex_tryout_new(prover, playthrough, NULL, error);

    if (!tryout)
        return NULL;
    play(tryout, playthrough, capture);
    if (tryout->error) {
        g_propagate_error(error, g_steal_pointer(&tryout->error));
        return NULL;
    }
    capture->clock = tryout->clock;
    expect(tryout, playthrough);
    return g_steal_pointer(&playthrough);
}
