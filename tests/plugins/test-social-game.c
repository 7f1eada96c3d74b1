/* The social model in a game: the bridge, the functions, and saving, rewinding and editing. */
#include "society.h"

#include "document/usages.h"
#include "schema/plugin.h"
#include "session/save.h"
#include "sim/transfer.h"
#include "sim/travel.h"
#include "sim/upheaval.h"
#include "trace/decisions.h"
#include "trace/telling.h"
#include "trace/trace.h"

enum {
    NURSE = 1,
    PATIENT,
    PLAYER
};

static const char types[] =
    "'emotions': [{'id': 'joy', 'states': [{'id': 'sad'}, {'id': 'glad', 'from': 50}]}, {'id': 'awe'}],"
    "'attitudes': [{'id': 'liking', 'deals_from': 20}],"
    "'needs': [{'id': 'care', 'of': 'target', 'emotion': 'joy', 'at_least': 50}, {'id': 'thirst', 'rise': 0},"
    "  {'id': 'chat', 'rise': 20}],"
    "'social_actions': ["
    "  {'id': 'console', 'done_to': 'someone', 'action': 'pray', 'target_action': 'sit',"
    "   'effects': [{'of': 'target', 'emotion': 'joy', 'by': 30}]},"
    "  {'id': 'feed', 'done_to': 'someone', 'needs_consent': true, 'spends': 'bread', 'duration_ms': 0,"
    "   'effects': [{'of': 'target', 'emotion': 'joy', 'by': 10}]},"
    "  {'id': 'drink', 'mark': 'well', 'effects': [{'need': 'thirst', 'to': 0}]},"
    "  {'id': 'decree', 'awaits_report': true, 'effects': [{'emotion': 'joy', 'by': 5}]},"
    "  {'id': 'gossip', 'done_to': 'someone', 'action': 'eat', 'effects': [{'need': 'chat', 'to': 0},"
    "   {'of': 'target', 'emotion': 'joy', 'by': 3}, {'attitude': 'liking', 'by': 1}]}],"
    "'personas': ["
    "  {'id': 'nurse', 'needs': [{'need': 'care'}, {'need': 'thirst', 'weight': 1}], 'actions': ['console', "
    "'drink'],"
    "   'attitudes': [{'attitude': 'liking', 'towards': 'patient'}], 'randomness': 0},"
    "  {'id': 'patient', 'name': 'Patient', 'emotions': [{'emotion': 'joy'}], 'carries_over': true},"
    "  {'id': 'player', 'attitudes': [{'attitude': 'liking', 'towards': 'patient'}]},"
    "  {'id': 'council', 'name': 'Council', 'emotions': [{'emotion': 'joy'}]},"
    "  {'id': 'villager', 'emotions': [{'emotion': 'joy', 'drift': -1, 'drift_ms': 1000}], 'needs': "
    "[{'need': 'chat'}],"
    "   'attitudes': [{'attitude': 'liking', 'towards': 'villager', 'count': 4}], 'actions': ['gossip'],"
    "   'links': [{'emotion': 'joy', 'along': 'liking'}]}],"
    "'social_groups': [{'id': 'ward', 'members': [{'persona': 'patient'}, {'persona': 'villager'}]}, {'id': "
    "'club'}],"
    "'cast': [{'id': 'ann', 'persona': 'patient'}]";

#define WARD(nurse, more) \
    "'bodiless': ['council'], 'marks': [{'id': 'well', 'x': 40, 'y': 3, 'width': 3, 'height': 3}], " \
    "'characters': [" \
    "{'id': 1, 'type': 'israelite', 'x': 3, 'y': 5, 'persona': 'nurse'" nurse "}," \
    "{'id': 2, 'type': 'israelite', 'x': 13, 'y': 5, 'cast': 'ann'}," \
    "{'id': 3, 'type': 'israelite', 'x': 13, 'y': 9, 'persona': 'player'}" more "]"
#define CROWD \
    ", {'id': 4, 'type': 'israelite', 'x': 5, 'y': 14, 'width': 30, 'height': 12, 'count': 30, 'wander': 2," \
    "'persona': 'villager'}"

static ExCharacter *find(const Revising *test, int64_t id)
{
    return ex_place_find_character(test->world->place, id, NULL);
}

static const char *get_shown(const Revising *test, int64_t id)
{
    const uint16_t action = ex_world_get_conduct(test->world, find(test, id))->action;

    return action == EX_NO_ACTION ? NULL : g_ptr_array_index(test->world->actions, action - 1);
}

/* It lasts until the next tick. */
static const ExEvent *await(const Revising *test, const ExEventType *type)
{
    for (int tick = 0; tick < 60 * EX_TICKS_A_SECOND; tick++) {
        ex_history_tick(test->history);
        for (guint i = 0; i < test->world->events->len; i++) {
            if (g_array_index(test->world->events, ExEvent, i).type == type)
                return &g_array_index(test->world->events, ExEvent, i);
        }
    }
    g_error("there was no event “%s”", type->name);
}

static void revise(const Revising *test, const char *script)
{
    revising_edit(test, script);
    g_assert_true(revising_revise(test, NULL));
}

static void test_walking_and_showing(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));

    society_run(test, "set_emotion(2, 'joy', 30)");
    g_assert_cmpint(await(test, &ex_social_begun_event)->other, ==, PATIENT);
    g_assert_true(ex_point_is_beside(ex_character_get_tile(find(test, NURSE)), (ExPoint){13, 5}));
    g_assert_cmpstr(get_shown(test, NURSE), ==, "pray");
    g_assert_cmpstr(get_shown(test, PATIENT), ==, "sit");
    society_run(test,
                "is(emotion(2, 'joy'), 30) is(social_action_of(1), 'console') is(urgency(1, 'care'), 40)");

    const uint32_t start = test->world->tick;
    await(test, &ex_social_done_event);
    g_assert_cmpuint(test->world->tick - start, ==, 60);
    society_play(test, 3);
    society_run(test,
                "is(emotion(2, 'joy'), 60) is(emotion_state(2, 'joy'), 'glad') is(social_action_of(1), nil)");
    society_run(test, "is(tostring(social_action_of(1)), 'nil')");
    g_assert_null(get_shown(test, NURSE));
    g_assert_null(get_shown(test, PATIENT));
}

static void test_marks_and_wandering(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD(", 'wander': 2", ""));

    society_run(test, "set_urge(1, 'thirst', 100)");
    await(test, &ex_social_done_event);
    g_assert_true(ex_rect_contains((ExRect){39, 2, 5, 5}, ex_character_get_tile(find(test, NURSE))));
    g_assert_cmpint(ex_world_get_conduct(test->world, find(test, NURSE))->errand, ==, EX_ERRAND_WANDER);

    revise(test, "remove(M .. '/marks/well')");
    society_run(test, "set_urge(1, 'thirst', 100)");
    society_play(test, 3);
    society_run(test, "is(social_action_of(1), nil) is(can_do_social_action(1, 'drink'), false)");
}

static void test_yielding_to_orders(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));

    society_run(test, "set_emotion(2, 'joy', 30)");
    society_play(test, 2);
    society_run(test, "is(social_action_of(1), 'console') move(1, 3, 25) is(social_action_of(1), nil)");
    await(test, &ex_social_chosen_event);
    g_assert_true(ex_point_equal(ex_character_get_tile(find(test, NURSE)), (ExPoint){3, 25}));
    society_run(test, "hold(1)");
    society_play(test, 20);
    society_run(test, "is(emotion(2, 'joy'), 30)");
}

static void test_yielding_to_cutscenes(void)
{
    g_autoptr(Revising) test = society_begin(
        types, WARD(", 'wander': 2",
                    CROWD) ", 'cutscenes': [{'id': 'scene', 'last_id': 3, 'scenes': [{'id': 1, 'clips': ["
                           "{'id': 2, 'kind': 'walk', 'character': 1, 'x': 3, 'y': 1},"
                           "{'id': 3, 'kind': 'wait', 'duration_ms': 8000}]}]}]");

    society_run(test, "set_emotion(2, 'joy', 30)");
    society_play(test, 2);
    society_run(test, "play_cutscene('scene')");
    society_play(test, 1);
    society_run(test, "vars.joy = emotion(persona('villager'), 'joy') set_emotion(2, 'joy', 90)");
    society_play(test, 6);
    society_run(test, "is(is_in_cutscene(), true) is(social_action_of(1), nil) is(character(1).y, 1)"
                      "is(emotion(persona('villager'), 'joy'), vars.joy)");
    society_play(test, 3);
    g_assert_cmpint(ex_world_get_conduct(test->world, find(test, NURSE))->errand, ==, EX_ERRAND_WANDER);
}

static void test_giving_up(void)
{
    g_autoptr(Revising) test = society_new(types, WARD("", ""));

    revising_edit(test, "for x = 11, 15 do for y = 3, 7 do"
                        "  if x ~= 13 or y ~= 5 then set_tile(x, y, {feature = 'boulder'}) end end end");
    revising_begin(test);
    society_run(test, "set_emotion(2, 'joy', 30)");
    g_assert_cmpint(await(test, &ex_social_failed_event)->amount, ==, EX_SOCIAL_OUT_OF_REACH);
    g_assert_cmpuint(test->world->tick, <, 20 * EX_TICKS_A_SECOND);
    society_play(test, 5);
    society_run(test, "is(emotion(2, 'joy'), 30) is(social_action_of(1), nil)");
    await(test, &ex_social_chosen_event);
}

static void test_turns(void)
{
    g_autoptr(Revising) test =
        society_begin(types, WARD("", ", {'id': 4, 'type': 'israelite', 'x': 0, 'y': 14, 'width': 40, "
                                      "'height': 18, 'count': 599, 'persona': 'nurse'}"));
    static const char count[] =
        "local n = 0 for _, id in ipairs(characters()) do n = n + (social_action_of(id) and 1 or 0) end ";
    g_autofree char *some = g_strconcat(count, "is(n, 300)", NULL);
    g_autofree char *all = g_strconcat(count, "is(n, 600)", NULL);

    society_run(test, "set_urge(persona('nurse'), 'thirst', 100)");
    society_play(test, 1);
    society_run(test, some);
    society_play(test, 2);
    society_run(test, all);
}

static void test_spreading_out_routes(void)
{
    g_autoptr(Revising) test =
        society_begin(types, WARD("", ", {'id': 4, 'type': 'israelite', 'x': 0, 'y': 10, 'width': 48, "
                                      "'height': 22, 'count': 300, 'persona': 'villager'}"));
    guint most = 0;

    society_run(test, "set_urge(persona('villager'), 'chat', 100)");
    for (int tick = 0; tick < 4 * EX_TICKS_A_SECOND; tick++) {
        ex_history_tick(test->history);
        most = MAX(most, test->world->place->effort);
    }
    g_assert_cmpuint(most, <, 5000);
    g_assert_cmpuint(test->world->place->n_walking, >, 150);
}

static void test_ordering(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));

    society_run(test, "do_social_action(3, 'feed', 2)");
    g_assert_false(ex_world_is_at_rest(test->world));
    g_assert_cmpint(await(test, &ex_social_failed_event)->amount, ==, EX_SOCIAL_NO_MEANS);
    society_run(test, "give_item('bread', 2) is(may_deal_with(2, 3), false) do_social_action(3, 'feed', 2)");
    g_assert_cmpint(await(test, &ex_social_failed_event)->amount, ==, EX_SOCIAL_NO_CONSENT);
    society_run(test, "set_attitude(2, 'liking', 3, 20) is(can_do_social_action(3, 'feed', 2), true)"
                      "do_social_action(3, 'feed', 2)");
    await(test, &ex_social_done_event);
    society_run(test, "is(emotion(2, 'joy'), 60) is(count_item('bread'), 1) do_social_action(3, 'feed', 1)");
    g_assert_cmpint(await(test, &ex_social_failed_event)->amount, ==, EX_SOCIAL_NO_DEALINGS);
}

static void test_reports(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));
    g_autofree char *name = ex_tell_name(test->world, ex_social_find_persona_party(test->world, "council"));

    g_assert_cmpstr(name, ==, "Council");
    society_run(test, "do_social_action(persona('council'), 'decree')");
    society_play(test, 30);
    society_run(
        test,
        "local it = persona('council') is(emotion(it, 'joy'), 50) finish_social_action(it)"
        "is(emotion(it, 'joy'), 55) do_social_action(it, 'decree')"
        "finish_social_action(it, {failed = true}) is(emotion(it, 'joy'), 55) is(social_action_of(it), nil)");
}

static void test_triggers(void)
{
    g_autoptr(Revising) test = society_begin(
        types, WARD("", "") ", 'triggers': [{'id': 'gloom', 'when': [{'event': 'emotion_fell', 'with': ["
                            "{'name': 'character', 'ask': 'social_group', 'with': [{'name': 'group', "
                            "'social_group': 'club'}]},"
                            "{'name': 'text', 'emotion': 'joy'}, {'name': 'amount', 'value': 50}]}],"
                            "'do': [{'do': 'change_emotion', 'with': [{'name': 'emotion', 'emotion': 'joy'}, "
                            "{'name': 'by', 'value': 7},"
                            "{'name': 'who', 'ask': 'persona', 'with': [{'name': 'persona', 'persona': "
                            "'council'}]}]}]}]");

    society_run(test,
                "change_emotion(2, 'joy', -1) change_emotion(2, 'joy', 1) join_social_group(2, 'club', 3)");
    society_play(test, 1);
    society_run(
        test,
        "is(times_fired('gloom'), 0) is(in_social_group(2, 'club'), true) change_emotion(2, 'joy', -1)");
    society_play(test, 1);
    society_run(test, "is(emotion(persona('council'), 'joy'), 57) leave_social_group(2, 'club')"
                      "is(#social_members('club'), 0) is(emotion(social_group('club'), 'joy'), nil)");
}

static void test_mistakes(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));
    g_autoptr(GError) error = NULL;

    ex_session_run_script(test->session, "test", "emotion(2, 'joi')", &error);
    ex_assert_failed(error, "there is no emotion “joi”; did you mean “joy”?");
    ex_session_run_script(test->session, "test", "set_attitude(2, 'liking', 77, 1)", &error);
    ex_assert_failed(error, "77");
    ex_session_run_script(test->session, "test", "do_social_action(3, 'feed', 2, {gives = 'cake'})", &error);
    ex_assert_failed(error, "there is no item “cake”");
    society_run(test,
                "is(emotion(1, 'joy'), nil) change_emotion(1, 'joy', 5) is(attitude(2, 'liking', 1), nil)");
}

static void test_coming_and_going(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", CROWD));

    society_run(
        test,
        "is(#social_members('ward'), 31) is(has_persona(2, 'patient'), true) set_emotion(2, 'joy', 30)");
    society_play(test, 2);
    society_run(test, "kill(2)");
    society_play(test, 2);
    society_run(
        test,
        "is(#social_members('ward'), 30) is(emotion(2, 'joy'), nil) is(social_action_of(1), nil)"
        "vars.new = spawn{type = 'israelite', x = 1, y = 1, cast = 'ann'}"
        "is(persona('patient'), vars.new) is(emotion(vars.new, 'joy'), 50)"
        "set_persona(vars.new, 'nurse') is(emotion(vars.new, 'joy'), nil) is(#social_members('ward'), 30)");
}

static void assert_in_next_chapter(const Revising *test, const char *script)
{
    g_autoptr(ExSession) next = ex_session_start_after(test->playing, test->world, "second", NULL);

    society_run(&(Revising){.session = next}, script);
}

static void test_carrying_over(void)
{
    static const char remembers[] =
        "is(emotion(2, 'joy'), 77) is(attitude(2, 'liking', 3), 9) is(belongings(2, 'gold'), 4)"
        "is(in_social_group(2, 'club'), true) is(in_social_group(2, 'ward'), false)"
        "is(emotion(persona('council'), 'joy'), 50)";
    static const char changes[] =
        "set_emotion({2, persona('council')}, 'joy', 77) set_attitude(2, 'liking', 3, 9)"
        "change_belongings(2, 'gold', 4) join_social_group(2, 'club') leave_social_group(2, 'ward')";
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));

    society_run(test, changes);
    assert_in_next_chapter(test, remembers);
    society_run(test, "remove_character(2)");
    society_play(test, 1);
    society_run(test, "is(emotion(2, 'joy'), nil)");
    assert_in_next_chapter(test, remembers);

    revising_begin(test);
    society_run(test, changes);
    society_run(test, "kill(2)");
    society_play(test, 1);
    assert_in_next_chapter(test, "is(emotion(2, 'joy'), 50)");
}

static void travel(const Revising *test, const char *to, const int64_t *ids, guint count)
{
    g_autoptr(GArray) who = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_array_append_vals(who, ids, count);
    g_assert_true(ex_transfer_ask(test->world, to, who, (ExPoint){20, 3}, NULL));
    ex_world_tick(test->world);
    g_assert_cmpstr(test->world->here, ==, to);
}

static void test_travelling(void)
{
    g_autoptr(Revising) test = society_new(types, WARD("", CROWD));

    revising_edit(test, "remove('missions/second/characters/3') remove('missions/second/characters/1')");
    revising_begin(test);
    society_run(
        test, "set_emotion(2, 'joy', 77) change_belongings(3, 'gold', 4) join_social_group(3, 'club')"
              "leave_social_group(2, 'ward') set_attitude(3, 'liking', 2, 9) set_attitude(2, 'liking', 1, 8)"
              "set_need_weight(1, 'thirst', 0) set_urge(1, 'thirst', 100)");
    travel(test, "second", (int64_t[]){PATIENT, PLAYER, NURSE}, 3);
    society_run(test, "local player, nurse = persona('player'), persona('nurse')"
                      "is(emotion(2, 'joy'), 77) is(in_social_group(2, 'ward'), false)"
                      "is(belongings(player, 'gold'), 4) is(social_members('club')[1], player)"
                      "is(attitude(player, 'liking', 2), 9) is(attitude(2, 'liking', nurse), 8)"
                      "is(urgency(nurse, 'thirst'), 0) set_need_weight(nurse, 'thirst', 1)"
                      "is(urgency(nurse, 'thirst'), 100) set_emotion(2, 'joy', 66)");
    travel(test, "start", (int64_t[]){PATIENT}, 1);
    society_run(test, "is(emotion(2, 'joy'), 66) is(has_persona(persona('player'), 'player'), false)"
                      "is(#social_members('club'), 0)");
}

static void test_staying_behind(void)
{
    g_autoptr(Revising) test = society_new(types, WARD("", ""));

    revising_edit(test, "set('missions/second/characters/2', {persona = 'player'})");
    revising_begin(test);
    society_run(test, "set_emotion(2, 'joy', 77)");
    travel(test, "second", (int64_t[]){PLAYER}, 1);

    g_autoptr(ExSession) next = ex_session_start_after(test->playing, test->world, "start", NULL);
    society_run(&(Revising){.session = next}, "is(emotion(2, 'joy'), 77)");
}

static void test_saving_on_another_map(void)
{
    g_autoptr(Revising) test = society_new(types, WARD("", CROWD));

    revising_edit(test, "set('missions/second', {seed = 1234})");
    revising_begin(test);
    travel(test, "second", (int64_t[]){PLAYER}, 1);

    g_autoptr(ExSession) loaded = revising_reload(test);
    for (int tick = 0; tick < 6 * EX_TICKS_A_SECOND; tick++) {
        ex_world_tick(test->world);
        ex_world_tick(loaded->world);
    }
    g_assert_cmphex(ex_world_hash(loaded->world), ==, ex_world_hash(test->world));
}

static void test_loading_after_an_edit(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));
    g_autofree char *path = g_build_filename(test->folder, "early.save", NULL);

    society_run(test, "set_emotion(2, 'joy', 77)");
    g_assert_true(ex_save_write(test->world, path, NULL));
    revise(test, "add('types/social/personas/patient', 'emotions', {emotion = 'awe', start = 7})"
                 "add('types/social/social_groups/club', 'members', {persona = 'patient'})");

    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExSession) loaded =
        ex_session_new(test->playing, ex_save_read(test->world->campaign, path, problems, NULL));
    society_run(&(Revising){.session = loaded},
                "is(emotion(2, 'joy'), 77) is(emotion(social_group('club'), 'awe'), 7)");
}

static void test_dying_in_a_vision(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));

    society_run(test, "set_emotion(2, 'joy', 77) remove_character(2)");
    society_play(test, 1);
    g_assert_true(ex_travel_visit(test->world, "second", NULL));
    society_run(test, "is(emotion(2, 'joy'), 77) kill(2)");
    ex_world_tick(test->world);
    society_run(test, "is(emotion(2, 'joy'), nil)");
    ex_travel_return(test->world);
    assert_in_next_chapter(test, "is(emotion(2, 'joy'), 77)");
}

static void test_vanishing(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_array_append_vals(ids, &(int64_t){PATIENT}, 1);
    ex_upheaval_dismiss(test->world, ids);
    society_play(test, 1);
    society_run(test, "is(#social_members('ward'), 0)");
}

static void test_losing_the_other(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));

    society_run(test, "set_emotion(2, 'joy', 30)");
    await(test, &ex_social_begun_event);
    society_run(test, "kill(2)");
    g_assert_cmpint(await(test, &ex_social_failed_event)->amount, ==, EX_SOCIAL_INTERRUPTED);
}

static void test_naming_several(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", CROWD));

    society_run(test,
                "set_persona(persona('villager'), 'patient') is(#social_members('ward'), 31)"
                "set_attitude(3, 'liking', 2, 10) vars.all = persona('patient')"
                "for _, id in ipairs(social_members('ward')) do if id ~= 2 then set_persona(id) end end "
                "is(persona('patient'), 2) change_attitude(3, 'liking', vars.all, 5)"
                "is(attitude(3, 'liking', 2), 15)");
}

static void test_saving_and_rewinding(void)
{
    enum {
        N_MOMENTS = 8,
        TICKS_APART = 71
    };
    g_autoptr(Revising) test = society_begin(types, WARD("", CROWD));
    uint64_t hashes[N_MOMENTS];

    society_run(test, "set_emotion(2, 'joy', 0)");
    for (int i = 0; i < N_MOMENTS; i++) {
        g_autoptr(ExSession) loaded = revising_reload(test);

        for (int tick = 0; tick < TICKS_APART; tick++) {
            ex_history_tick(test->history);
            ex_world_tick(loaded->world);
        }
        hashes[i] = ex_world_hash(test->world);
        g_assert_cmphex(ex_world_hash(loaded->world), ==, hashes[i]);
    }
    society_run(test, "is(emotion(2, 'joy'), 60)");
    for (uint32_t i = N_MOMENTS - 1; i-- > 0;) {
        g_assert_true(ex_history_seek(test->history, (i + 1) * TICKS_APART, NULL, NULL));
        g_assert_cmphex(ex_world_hash(test->world), ==, hashes[i]);
    }
}

static void test_editing(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", CROWD));

    society_run(test, "set_emotion(2, 'joy', 10) leave_social_group(2, 'ward')");
    society_play(test, 2);
    g_assert_true(ex_edit_rename(test->document, "types/social/emotions/joy", "cheer", NULL));
    g_assert_true(revising_revise(test, NULL));
    g_assert_true(ex_edit_rename(test->document, "types/social/personas/patient", "invalid", NULL));
    g_assert_true(revising_revise(test, NULL));
    revise(test, "add('types/social/personas/invalid', 'emotions', {emotion = 'awe', start = 7})");
    society_run(test,
                "is(emotion(2, 'cheer'), 10) is(emotion(2, 'awe'), 7) is(in_social_group(2, 'ward'), false)"
                "is(social_action_of(1), 'console')");

    revise(test, "set('types/social/emotions/cheer', {start = 20})");
    society_run(test, "is(emotion(2, 'cheer'), 20)");
    revise(test, "set(M .. '/characters/3', {persona = 'council'}) set(M, {bodiless = {}})");
    society_run(test, "is(persona('council'), 3)");
    revise(test, "delete('types/social/social_actions/console') remove(M .. '/characters/4')");
    society_play(test, 5);
    society_run(test,
                "is(social_action_of(1), nil) is(emotion(2, 'cheer'), 20) is(#social_members('ward'), 0)");
    revise(test, "delete('types/social/personas/invalid') delete('types/social/emotions/cheer')");
    society_play(test, 5);
    society_run(test, "is(emotion(2, 'awe'), nil)");
}

static void test_off(void)
{
    g_autoptr(Revising) test = society_new(types, WARD("", CROWD));
    g_autoptr(Revising) plain = society_new("'cast': [{'id': 'ann'}]", WARD("", CROWD));

    revising_edit(test, "set('campaign', {plugins = {}})");
    revising_edit(plain, "set('campaign', {plugins = {}})");
    revising_begin(test);
    revising_begin(plain);
    society_play(test, 10);
    society_play(plain, 10);
    g_assert_cmphex(ex_world_hash(test->world), ==, ex_world_hash(plain->world));
    g_assert_null(ex_social_get_model(test->world));

    g_autoptr(ExValue) saved = ex_record_write(&ex_place_record, test->world->place);
    g_assert_null(ex_value_get(saved, "society"));

    revise(test, "set('campaign', {plugins = {'social'}})");
    society_run(test, "is(#social_members('ward'), 31) set_emotion(2, 'joy', 5)");
    revise(test, "set('campaign', {plugins = {}})");
    society_play(test, 20);
    revise(test, "set('campaign', {plugins = {'social'}})");
    society_run(test, "is(emotion(2, 'joy'), 5)");
}

/* Overwrites one number of a record, or of the records within it. */
static void damage(GRand *random, const ExRecord *record, void *data)
{
    static const int64_t numbers[] = {
        -1, 0, 1, 2, 3, 7, 4000, 40000003, INT32_MAX, INT32_MIN, 50000002000001};
    const ExField *field = &record->fields[g_rand_int_range(random, 0, (int)record->n_fields)];
    const int64_t number = numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))];
    const guint any = g_rand_int(random);

    if (field->kind == &ex_kind_record) {
        damage(random, field->to, &EX_SLOT(char, field, data));
    } else if (field->kind == &ex_kind_int) {
        ex_field_set_int(field, data, number);
    } else if (field->kind == &ex_kind_block && EX_SLOT(GArray *, field, data)->len > 0) {
        const GArray *block = EX_SLOT(GArray *, field, data);

        damage(random, field->to, block->data + any % block->len * field->to->size);
    } else if (field->kind == &ex_kind_list && EX_SLOT(GPtrArray *, field, data)->len > 0) {
        damage(random, field->to,
               EX_SLOT(GPtrArray *, field, data)->pdata[any % EX_SLOT(GPtrArray *, field, data)->len]);
    } else if (field->kind == &ex_kind_ids && any % 8 == 0) {
        g_ptr_array_set_size(EX_SLOT(GPtrArray *, field, data), 0);
    }
}

static void test_damage(void)
{
    g_autoptr(Revising) test = society_begin(types, WARD("", CROWD));
    g_autofree char *path = g_build_filename(test->folder, "damaged.save", NULL);
    const ExField *society = ex_record_find_field(&ex_place_record, "society", NULL);
    int n_refused = 0, n_played = 0;

    society_play(test, 6);
    for (guint32 seed = 0; seed < (g_test_slow() ? 3000 : 200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExWorld) copy = ex_record_copy(&ex_world_record, test->world);
        g_autoptr(GError) error = NULL;

        g_assert_true(ex_world_restore(copy, test->world->campaign, NULL));
        for (int i = 0; i < 12; i++)
            damage(random, society->to, &EX_SLOT(char, society, copy->place));
        g_assert_true(ex_save_write(copy, path, NULL));

        g_autoptr(ExWorld) loaded = ex_save_read(test->world->campaign, path, NULL, &error);
        g_assert_true(!loaded != !error);
        for (int tick = 0; loaded && tick < 90; tick++)
            ex_world_tick(loaded);
        n_refused += !loaded;
        n_played += loaded != NULL;
    }
    g_assert_cmpint(n_refused, >, 10);
    g_assert_cmpint(n_played, >, 10);
}

static void test_reasons(void)
{
    g_autoptr(Revising) plain = society_begin(types, WARD("", ""));
    g_autoptr(Revising) test = society_begin(types, WARD("", ""));
    g_autoptr(GString) text = g_string_new(NULL);

    test->world->tracer = ex_trace_new();
    society_run(plain, "set_emotion(2, 'joy', 30) set_urge(1, 'thirst', 100)");
    society_run(test, "set_emotion(2, 'joy', 30) set_urge(1, 'thirst', 100)");
    society_play(plain, 1);
    society_play(test, 1);
    g_assert_cmphex(ex_world_hash(test->world), ==, ex_world_hash(plain->world));

    g_autoptr(GArray) remarks = ex_decisions_list(test->session, NURSE, 10);
    for (guint i = 0; i < remarks->len; i++)
        g_string_append_printf(text, "%s\n", g_array_index(remarks, ExRemark, i).text);
    ex_assert_contains(text->str, "the need care, which scores 400\n");
    ex_assert_contains(text->str, "the need thirst, which scores only 100\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ex_plugins_install(ex_plugins);
    g_test_add_func("/social/game/a-choice-is-walked-to-shown-and-then-takes-effect",
                    test_walking_and_showing);
    g_test_add_func("/social/game/a-wanderer-goes-to-a-mark-and-wanders-again", test_marks_and_wandering);
    g_test_add_func("/social/game/an-order-comes-before-any-choice", test_yielding_to_orders);
    g_test_add_func("/social/game/a-cutscene-takes-its-actors-and-stops-the-model",
                    test_yielding_to_cutscenes);
    g_test_add_func("/social/game/whoever-cannot-arrive-gives-up-for-a-while", test_giving_up);
    g_test_add_func("/social/game/a-large-crowd-takes-turns-to-choose", test_turns);
    g_test_add_func("/social/game/a-crowd-takes-turns-to-find-its-routes", test_spreading_out_routes);
    g_test_add_func("/social/game/a-mind-goes-along-to-another-map-and-back", test_travelling);
    g_test_add_func("/social/game/whoever-stays-on-another-map-still-carries-over", test_staying_behind);
    g_test_add_func("/social/game/a-game-saved-on-another-map-goes-on-alike", test_saving_on_another_map);
    g_test_add_func("/social/game/a-saved-game-gets-what-its-personas-have-gained",
                    test_loading_after_an_edit);
    g_test_add_func("/social/game/a-death-on-a-visited-map-is-not-remembered", test_dying_in_a_vision);
    g_test_add_func("/social/game/whoever-is-taken-off-the-map-drops-out", test_vanishing);
    g_test_add_func("/social/game/an-action-fails-if-the-other-dies", test_losing_the_other);
    g_test_add_func("/social/game/a-persona-stands-for-whoever-has-it", test_naming_several);
    g_test_add_func("/social/game/an-ordered-action-is-done-or-says-why-not", test_ordering);
    g_test_add_func("/social/game/a-persona-without-a-body-awaits-its-report", test_reports);
    g_test_add_func("/social/game/triggers-name-groups-and-personas", test_triggers);
    g_test_add_func("/social/game/a-mistake-in-a-call-is-named", test_mistakes);
    g_test_add_func("/social/game/minds-come-and-go-with-their-characters", test_coming_and_going);
    g_test_add_func("/social/game/a-persona-carries-over-unless-it-dies", test_carrying_over);
    g_test_add_func("/social/game/a-saved-or-rewound-game-goes-the-same-way", test_saving_and_rewinding);
    g_test_add_func("/social/game/a-play-test-follows-edits-and-keeps-the-rest", test_editing);
    g_test_add_func("/social/game/while-off-it-leaves-no-trace-and-loses-nothing", test_off);
    g_test_add_func("/social/game/a-damaged-save-is-refused-or-plays", test_damage);
    g_test_add_func("/social/game/a-tracer-hears-the-scores-and-changes-nothing", test_reasons);
    return g_test_run();
}
