/* The sheets that each kind of character has, as entries for a collection. The rarer an action, the fewer
 * ways it faces, which keeps the library small. */
#pragma once

#include "catalogue.h"
#include "poses.h"

#define WALK_FRAMES 8
#define CARRY_FRAMES 6
#define FLICKER_FRAMES 6
#define FLICKER_FRAME_MS 90
#define STROKE_FRAME_MS 170
#define BLOW_FRAME_MS 100
#define SHOT_FRAME_MS 140
#define FALL_FRAME_MS 110

#define ACTION(name, suffix, count, team, ...) \
    { \
        .id = #name suffix, .subject = #name, .build = build_##name, .finish = &figure, .variants = (count), \
        .character = TRUE, .team_colour = (team), __VA_ARGS__ \
    }

#define MOTION(name, suffix, count, team, what, directions, length, time) \
    ACTION(name, suffix, count, team, .action = (what), .ways = (directions), .frames = (length), \
           .frame_ms = (time))

#define CHARACTER(name, count, team) \
    MOTION(name, "_stand", count, team, ACTION_STAND, 8, 1, 0), \
        MOTION(name, "_walk", count, team, ACTION_WALK, 8, WALK_FRAMES, STROKE_FRAME_MS)

#define DEATH(name, count, team, directions) \
    MOTION(name, "_die", count, team, ACTION_DIE, directions, DIE_FRAMES, FALL_FRAME_MS), \
        MOTION(name, "_dead", count, team, ACTION_DEAD, directions, 1, 0)

#define RIDING(name, count, team) \
    ACTION(name, "_riding", count, team, .action = ACTION_RIDING, .frames = 1, .shadowless = TRUE)

#define PERSON(name, count) \
    CHARACTER(name, count, TRUE), DEATH(name, count, TRUE, 4), \
        MOTION(name, "_idle", count, TRUE, ACTION_IDLE, 8, IDLE_FRAMES, 380), \
        MOTION(name, "_stoop", count, TRUE, ACTION_STOOP, 8, STOOP_FRAMES, 150), \
        MOTION(name, "_hide", count, TRUE, ACTION_HIDE, 8, 1, 0), RIDING(name, count, TRUE)

#define SOLDIER(name, count, attack_ms) \
    PERSON(name, count), MOTION(name, "_attack", count, TRUE, ACTION_ATTACK, 8, ATTACK_FRAMES, attack_ms)

#define CIVILIAN(name, count) \
    PERSON(name, count), MOTION(name, "_carry", count, TRUE, ACTION_CARRY, 8, CARRY_FRAMES, 0), \
        MOTION(name, "_hold", count, TRUE, ACTION_HOLD, 8, 1, 0), \
        MOTION(name, "_pray", count, TRUE, ACTION_PRAY, 4, PRAY_FRAMES, 480), \
        MOTION(name, "_sit", count, TRUE, ACTION_SIT, 8, 1, 0), \
        MOTION(name, "_get_up", count, TRUE, ACTION_GET_UP, 8, GET_UP_FRAMES, 150), \
        MOTION(name, "_sleep", count, TRUE, ACTION_SLEEP, 1, SLEEP_FRAMES, 1200), \
        MOTION(name, "_eat", count, TRUE, ACTION_EAT, 1, EAT_FRAMES, 260), \
        MOTION(name, "_sacrifice", count, TRUE, ACTION_SACRIFICE, 1, SACRIFICE_FRAMES, 330), \
        MOTION(name, "_build", count, TRUE, ACTION_BUILD, 8, BUILD_FRAMES, 170), \
        MOTION(name, "_jump", count, TRUE, ACTION_JUMP, 8, JUMP_FRAMES, 140), \
        MOTION(name, "_climb", count, TRUE, ACTION_CLIMB, 8, CLIMB_FRAMES, 170)

#define PREDATOR(name, attack_ms) \
    CHARACTER(name, 1, FALSE), DEATH(name, 1, FALSE, 4), \
        MOTION(name, "_attack", 1, FALSE, ACTION_ATTACK, 8, ATTACK_FRAMES, attack_ms)

#define OBJECT(name, length) MOTION(name, "", 1, FALSE, ACTION_STAND, 1, length, FLICKER_FRAME_MS)

/* Something that is held or thrown, with its anchor in its midst. */
#define HELD(name, ...) ACTION(name, "", 1, FALSE, .hover = 10, __VA_ARGS__)
