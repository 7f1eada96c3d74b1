/* Cutscenes within a mission. Each story also checks that a saved copy of the game goes on alike. */
#include "scenes.h"
#include "story.h"

#define STAGE(cutscenes, triggers) \
    .mission = "'variables': [{'id': 'n'}, {'id': 'm'}], 'characters': [" \
               "{'id': 1, 'type': 'israelite', 'x': 10, 'y': 10, 'cast': 'moses'}," \
               "{'id': 2, 'type': 'israelite', 'x': 10, 'y': 12}," \
               "{'id': 3, 'type': 'sheep', 'x': 2, 'y': 20, 'width': 4, 'height': 4, 'count': 9, " \
               "'groups': ['flock']}], 'cutscenes': [" cutscenes "], 'triggers': [" triggers "]", \
    .types = "{'cast': [{'id': 'moses', 'name': 'Moses', 'character_type': 'israelite'}," \
             "{'id': 'god', 'name': 'God'}], 'actions': [{'id': 'nod', 'duration_ms': 1000, 'number': 900}," \
             "{'id': 'sway', 'duration_ms': 500, 'loops': true}]}"
#define SHOW(parts, scenes) STAGE(CUTSCENE("c", parts, scenes), "")

#define PLAY "play_cutscene('c')"
#define GOES_ON "assert(is_in_cutscene())"
#define IS_OVER "assert(not is_in_cutscene())"
#define PLAY_STEP(id) STEP("play_cutscene", NAME("cutscene", "cutscene", id))
#define CHOICE(id, answers) CLIP(id, "choice", "'text': 'Well?', 'variable': 'm', 'answers': [" answers "]")
#define COUNT(scene, clip, amount) SCENE(scene, "", STEPS(clip, ADD("n", amount)))
#define NOD(id, actor) CLIP(id, "act", actor "'action': 'nod'")
#define IS_PACKED \
    "(function() for _, id in ipairs(group('flock')) do if math.abs(c(id).x - 3) > 1 or math.abs(c(id).y - " \
    "21) > 1 then return false end end return true end)()"
#define ROUND "start_routine(1, {{x = 20, y = 10}, {x = 20, y = 14}})"
#define TWO_LINES LINE(2, MOSES, "One", 1000) AND LINE(3, "'cast': 'god', ", "Two", 1000)

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the stories are joined from parts. */
static const Story stories[] = {
    {"/cutscenes/lines/follow-each-other-without-a-gap",
     {PLAY, "wait 29", "heard said:One 1", "heard said:Two 0", "wait 1", "heard said:Two 1", "wait 29",
      GOES_ON, "wait 1", IS_OVER, "heard cutscene_started:c 1", "heard scene_started:c 1",
      "heard cutscene_ended:c 1"},
     SHOW("", SCENE(1, "", TWO_LINES))},
    {"/cutscenes/lines/the-player-can-hurry-them",
     {PLAY, "wait 2", "next_line()", "wait 1", "heard said:Two 1", "next_line()", "wait 1", IS_OVER},
     SHOW("", SCENE(1, "", TWO_LINES))},
    {"/cutscenes/lines/outlast-their-scene-and-come-before-the-next",
     {PLAY, "wait 1", "heard scene_started 2", "wait 58", "heard said:Two 1", "heard said:Three 0", "wait 1",
      "heard said:Three 1", "rest", IS_OVER},
     SHOW("", SCENE(1, ENDS("time"), TWO_LINES) AND SCENE(4, ENDS("time"), LINE(5, "", "Three", 1000)))},
    {"/cutscenes/scenes/an-empty-one-takes-a-tick",
     {PLAY, "assert(n == 1)", "wait 1", "assert(n == 1)", "wait 1", "assert(n == 11)", "wait 1", IS_OVER},
     SHOW("", COUNT(1, 2, 1) AND SCENE(3, "", "") AND COUNT(4, 5, 10))},
    {"/cutscenes/scenes/one-lasts-at-least-its-duration",
     {PLAY, "wait 59", GOES_ON, "wait 1", IS_OVER},
     SHOW("", SCENE(1, FOR(2000) ", ", PAUSE(2, 100)))},
    {"/cutscenes/scenes/conditions-pass-one-over-and-a-branch-repeats-one",
     {PLAY, "rest", "assert(n == 103)"},
     SHOW("", SCENE(1, BRANCH(IS("n", "less", 3), 1), STEPS(2, ADD("n", 1)))
                  AND SCENE(3, IF(IS("n", "equal", 0)), STEPS(4, ADD("n", 10))) AND COUNT(5, 6, 100))},
    {"/cutscenes/scenes/an-answer-leads-to-one",
     {PLAY, "wait 300", GOES_ON, "answer(2)", "rest", "assert(m == 2 and n == 10)", "heard answered:c-2 1",
      PLAY, "answer(1)", "rest", "assert(m == 1 and n == 21)"},
     SHOW("", SCENE(1, ENDS("time"), CHOICE(2, "{'text': 'Yes'}, {'text': 'No', 'scene': 5}"))
                  AND COUNT(3, 4, 1) AND COUNT(5, 6, 10))},
    {"/cutscenes/indicator/walkers-go-on-after-the-dialogue",
     {PLAY, "wait 30", IS_OVER, "assert(c(1).x < 15)", "rest", "assert(at(1, 30, 10))"},
     SHOW("", SCENE(1, ENDS("dialogue"), LINE(2, MOSES, "Go", 1000) AND WALK(3, MOSES, 30, 10)))},
    {"/cutscenes/indicator/one-without-such-clips-waits-for-all",
     {PLAY, "wait 29", GOES_ON, "wait 1", IS_OVER},
     SHOW("", SCENE(1, ENDS("camera"), PAUSE(2, 1000)))},
    {"/cutscenes/indicator/steps-that-are-late-are-still-done",
     {PLAY, "wait 29", "assert(n == 0)", "wait 1", "assert(n == 1)", IS_OVER},
     SHOW("", SCENE(1, ENDS("time"), CLIP(2, "do", FROM(1000) DO(ADD("n", 1)))))},
    {"/cutscenes/indicator/a-later-scene-takes-an-actor-over",
     {PLAY, "rest", "assert(at(1, 10, 3) and at(2, 20, 16))"},
     SHOW("", SCENE(1, ENDS("time"),
                    WALK(2, MOSES, 20, 10) AND WALK(3, MOSES, 20, 20) AND WALK(4, WHO(2), 20, 12) AND WALK(
                        5, WHO(2), 20, 16)) AND SCENE(6, "", WALK(7, MOSES, 10, 3) AND PAUSE(8, 9000)))},
    {"/cutscenes/walks/follow-each-other-and-end-facing",
     {PLAY, "rest", "assert(at(1, 14, 5) and c(1).facing == 12)", "heard halted 2"},
     SHOW("", SCENE(1, "", WALK(2, MOSES, 14, 10) AND CLIP(3, "walk", MOSES TO(14, 5) ", 'facing': 12")))},
    {"/cutscenes/walks/a-crowd-and-a-group-are-waited-for",
     {PLAY, "rest", "heard halted 18", "for _, id in ipairs(group('flock')) do assert(c(id).y < 9) end"},
     SHOW("", SCENE(1, "", WALK(2, WHO(3), 20, 22)) AND SCENE(3, "", WALK(4, "'group': 'flock', ", 20, 5)))},
    {"/cutscenes/walks/a-duration-is-a-cap",
     {PLAY, "wait 15", IS_OVER, "rest", "assert(at(1, 30, 10))"},
     SHOW("", SCENE(1, "", CLIP(2, "walk", MOSES TO(30, 10) ", " FOR(500))))},
    {"/cutscenes/walks/one-who-is-walled-in-holds-nothing-up",
     {"change_ground({13, 0, 1, 32}, {feature = 'boulder'})", PLAY, "wait 60", IS_OVER,
      "assert(c(1).x == 12)"},
     SHOW("", SCENE(1, "", WALK(2, MOSES, 20, 10)))},
    {"/cutscenes/walks/nor-does-one-who-dies-or-is-carried-or-is-sent-elsewhere",
     {PLAY, "wait 5", "kill(1)", "wander(2)", "wait 15", IS_OVER,
      "stop(2) burden(spawn{type = 'israelite', x = 30, y = 30}, 2)", PLAY, "wait 1", IS_OVER},
     SHOW("", SCENE(1, "", WALK(2, MOSES, 30, 10) AND WALK(3, WHO(2), 30, 12)))},
    {"/cutscenes/afterwards/a-routine-goes-on-from-where-it-was",
     {ROUND, "wait 10", PLAY, "wait 100", GOES_ON, "heard reached 0", "assert(at(1, 10, 7))", "rest",
      "heard reached 2", "heard finished 1", "assert(at(1, 20, 14))"},
     SHOW("", SCENE(1, FOR(5000) ", ", WALK(2, MOSES, 10, 7)))},
    {"/cutscenes/afterwards/even-for-a-straggler-who-was-brought-near",
     {ROUND, "wait 10", PLAY, "assert(c(1).x > 30)", "rest", "heard finished 1", "assert(at(1, 20, 14))"},
     SHOW("", SCENE(1, "", CLIP(2, "walk", MOSES TO(47, 30) ", " FOR(100))))},
    {"/cutscenes/afterwards/a-march-and-a-task-go-on",
     {"attack_move(1, 30, 10) fetch(2, place_item('gold', 30, 14))", "wait 10", PLAY, "wait 20", "x = c(1).x",
      "wait 30", "assert(c(1).x == x)", "rest", "assert(at(1, 30, 10) and count_item('gold') == 1)"},
     SHOW("", SCENE(1, FOR(3000) ", ", NOD(2, MOSES) AND NOD(3, WHO(2)) AND NOD(4, MOSES)))},
    {"/cutscenes/afterwards/a-wanderer-wanders-where-it-was-left",
     {"wander(1, 2)", "wait 100", PLAY, "wait 390", "assert(at(1, 20, 10))", "wait 200",
      "assert(not at(1, 20, 10) and c(1).x >= 18)"},
     SHOW("", SCENE(1, FOR(13000) ", ", WALK(2, MOSES, 20, 10)))},
    {"/cutscenes/afterwards/followers-follow-again",
     {"follow(1, 2) follow(group('flock'), 1)", PLAY, "wait 10", "move(2, 40, 12)", "rest",
      "assert(c(1).x > 35 and c(group('flock')[9]).x > 33)"},
     SHOW("", SCENE(1, "", NOD(2, MOSES) AND WALK(3, WHO(3), 4, 28)))},
    {"/cutscenes/afterwards/a-rider-rides-on",
     {"camel = spawn{type = 'camel', x = 10, y = 9} burden(camel, 1)", ROUND, "wait 10", PLAY, "wait 10",
      "rest", "heard finished 1", "assert(at(camel, 20, 14))"},
     SHOW("", SCENE(1, "", WALK(2, MOSES, 10, 5)))},
    {"/cutscenes/afterwards/an-order-in-between-stands",
     {ROUND, "follow(2, 1)", PLAY, "wait 10", "move(1, 10, 3) stop(2)", "rest", "heard reached 0",
      "assert(at(1, 10, 3) and c(2).y > 10)"},
     SHOW("", SCENE(1, "", NOD(2, MOSES) AND NOD(3, WHO(2))))},
    {"/cutscenes/places/at-once-even-in-mid-step-and-round-a-taken-tile",
     {"move(1, 20, 10)", "wait 7", PLAY, "assert(at(1, 40, 25) and c(1).facing == 4)",
      "for _, id in ipairs(group('flock')) do assert(math.abs(c(id).x - 40) <= 2) end", "wait 60",
      "assert(at(1, 40, 25))"},
     SHOW("",
          SCENE(1, "",
                CLIP(2, "place", MOSES TO(40, 25) ", 'facing': 4") AND CLIP(3, "place", WHO(3) TO(40, 25))))},
    {"/cutscenes/places/end-an-action-that-loops-wherever-the-actor-goes",
     {"act({1, 2}, 'sleep')", "wait 30", "assert(c(1).action == 'sleep' and c(2).action == 'sleep')", PLAY,
      "assert(at(1, 40, 25) and at(2, 10, 12) and c(1).action == 'move' and c(2).action == 'move')",
      "wait 60", "assert(c(1).action == 'move')"},
     SHOW("", SCENE(1, "", CLIP(2, "place", MOSES TO(40, 25)) AND CLIP(3, "place", WHO(2) TO(10, 12))))},
    {"/cutscenes/places/a-crowd-that-is-there-already-leaves-no-gaps",
     {"assert(not " IS_PACKED ")", PLAY, "assert(" IS_PACKED ")", "rest", PLAY, "assert(" IS_PACKED ")"},
     SHOW("", SCENE(1, "", CLIP(2, "place", WHO(3) TO(3, 21))))},
    {"/cutscenes/status/its-time-stands-while-one-plays",
     {"set_status('Go', 1000)", "wait 10", PLAY, "wait 150", IS_OVER, "wait 18", "status Go", "wait 2",
      "status"},
     SHOW("", SCENE(1, "", PAUSE(2, 5000)))},
    {"/cutscenes/actions/are-repeated",
     {PLAY, "wait 85", GOES_ON, "wait 10", IS_OVER, "heard acted:nod 3"},
     SHOW("", SCENE(1, "", CLIP(2, "act", MOSES "'action': 'nod', 'repeats': 3")))},
    {"/cutscenes/actions/one-that-loops-ends-only-with-a-duration",
     {PLAY, "wait 29", GOES_ON, "wait 1", IS_OVER, "assert(c(1).action == 'sway' and c(2).action ~= 'sway')"},
     SHOW("", SCENE(1, "",
                    CLIP(2, "act", MOSES "'action': 'sway', 'repeats': 2")
                        AND CLIP(3, "act", WHO(2) "'action': 'sway', " FOR(700))))},
    {"/cutscenes/steps/wait-even-while-timers-are-frozen",
     {PLAY, "wait 29", "assert(n == 0 and now() == 0)", "wait 1", "assert(n == 1)", IS_OVER, "wait 30",
      "assert(now() == 1000)"},
     SHOW("", SCENE(1, "", STEPS(2, WAIT(1000) AND ADD("n", 1))))},
    {"/cutscenes/steps/can-play-another-after-this",
     {PLAY, "assert(n == 1)", "rest", "assert(n == 11)"},
     STAGE(CUTSCENE("c", "", SCENE(1, "", STEPS(2, PLAY_STEP("d") AND ADD("n", 1))))
               AND CUTSCENE("d", "", COUNT(1, 2, 10)),
           "")},
    {"/cutscenes/mission/timers-may-run",
     {PLAY, "wait 30", "assert(now() == 1000)"},
     SHOW("'freezes_timers': false, ", SCENE(1, "", PAUSE(2, 5000)))},
    {"/cutscenes/mission/a-trigger-waits-for-each",
     {GOES_ON, "wait 30", GOES_ON, "assert(n == 0)", "wait 30", "assert(n == 1)", IS_OVER,
      "refused did you mean “intro” | play_cutscene('intor')"},
     STAGE(CUTSCENE("intro", "", SCENE(1, "", PAUSE(2, 1000))),
           TRIGGER("t", WHEN("started", "") DO(PLAY_STEP("intro") AND PLAY_STEP("intro") AND ADD("n", 1))))},
    {"/cutscenes/mission/the-lines-of-the-dead-are-left-out",
     {"kill(1)", PLAY, "rest", "heard said:One 0", "heard said:Two 1"},
     SHOW("", SCENE(1, "", TWO_LINES))},
    {"/cutscenes/mission/or-are-still-heard",
     {"kill(1)", PLAY, "rest", "heard said:One 1"},
     SHOW("'if_dead': 'voice', ", SCENE(1, "", TWO_LINES))},
    {"/cutscenes/mission/or-nothing-plays",
     {PLAY, "rest", "kill(1)", PLAY, IS_OVER, "wait 1", "heard cutscene_started 1"},
     SHOW("'if_dead': 'cancel', ", SCENE(1, "", TWO_LINES))},
    {"/cutscenes/mission/one-who-is-far-is-brought-near",
     {PLAY, "assert(at(1, 40, 10) and at(2, 10, 12))", "rest", "assert(at(1, 45, 10))"},
     SHOW("", SCENE(1, "", WALK(2, MOSES, 45, 10) AND WALK(3, WHO(2), 20, 12) AND WALK(4, WHO(2), 45, 12)))},
    {"/cutscenes/mission/or-walks",
     {PLAY, "wait 1", "assert(c(1).x < 12)", "rest", "assert(at(1, 45, 10))"},
     SHOW("'if_far': 'walk', ", SCENE(1, "", WALK(2, MOSES, 45, 10)))},
    {"/cutscenes/mission/or-stays",
     {PLAY, "rest", "assert(at(1, 10, 10) and at(2, 20, 12))"},
     SHOW("'if_far': 'stay', ", SCENE(1, "", WALK(2, MOSES, 45, 10) AND WALK(3, WHO(2), 20, 12)))},
    {"/cutscenes/lua/scenes-play-in-the-order-of-their-numbers",
     {"SetScene(20) AddDialogue('Last', nil, {speaker = 'moses'}) SetScene(0) AddDialogue('First', '') "
      "AddCharacterMovement(2, 13 * 32 + 0.5, 12 * 32 + 31.9) AddCharacterAction(2, 900, 2) "
      "AddCameraMovement(0, 0, 9999.5) assert(at(2, 10, 12) and not is_speaking())",
      GOES_ON, "wait 60", "heard said:First 1", "heard said:Last 0", "rest", "assert(at(2, 13, 12))",
      "heard acted:nod 2", "heard said:Last 1", "heard cutscene_ended:script 1"},
     STAGE("", "")},
    {"/cutscenes/lua/an-indicator-ends-a-scene",
     {"AddCharacterMovement(group('flock'), 1200, 700) AddCharacterAction('moses', 'nod') SetIndicator(3)",
      "wait 35", IS_OVER, "heard halted 0", "rest", "heard halted 9"},
     STAGE("", "")},
    {"/cutscenes/lua/a-shot-takes-its-distance-at-its-speed",
     {"AddCameraMovement(16, 16) AddCameraMovement(16 + 96, 16 + 128, 80)", "wait 59", GOES_ON, "wait 1",
      IS_OVER},
     STAGE("", "")},
    {"/cutscenes/lua/each-script-writes-one-of-its-own",
     {PLAY, "SetScene(2) AddDialogue('Sooner')", "SetScene(1) AddDialogue('Later')", "wait 65",
      "heard said:Sooner 1", "heard said:Later 0", "rest", "heard cutscene_ended 3"},
     SHOW("", SCENE(1, "", TWO_LINES))},
    {"/cutscenes/lua/mistakes-are-refused",
     {"refused 1 to 4 | SetIndicator(5)",
      "refused no character with the id 99 | AddCharacterMovement(99, 0, 0)",
      "refused which has 1536 × 1024 pixels | AddCharacterMovement(1, 1536, 0)",
      "refused is not a number | AddCameraMovement('left', 0, 1)",
      "refused below 0 | AddCameraMovement(0, 0, -1)",
      "refused nor the number of an action | AddCharacterAction(1, 9999, 1)",
      "refused did you mean “moses” | AddDialogue('Hi', '', 'mosses')",
      "refused “text” is missing | AddDialogue()", IS_OVER},
     STAGE("", "")},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    return g_test_run();
}
