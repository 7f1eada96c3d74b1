/* The campaign's people, animals and portraits. Each action lasts as long as the stock library's, but to keep
 * the campaign small, a sheet faces only as many ways as the part needs. */
#include "amorites.h"
#include "bearers.h"
#include "folk.h"
#include "gallery.h"
#include "gestures.h"
#include "herds.h"
#include "leaders.h"
#include "priests.h"
#include "promise/promise.h"
#include "repertoire.h"
#include "strangers.h"

#define FIGURE_COLOURS 96
#define SHORT_WALK_FRAMES 6

/* `who` is a bracketed list: the name, the number of variants, and whether they show a team's colour. */
#define NAME_AND_LOOKS(name, count, team) name, count, team
#define SHEET(who, ...) SHEET_OF(NAME_AND_LOOKS who, __VA_ARGS__)
#define SHEET_OF(...) SHEET_FOR(__VA_ARGS__)
#define SHEET_FOR(name, count, team, suffix, what, directions, length, time, ...) \
    ACTION(name, suffix, count, team, .action = (what), .ways = (directions), .frames = (length), \
           .frame_ms = (time), .colours = FIGURE_COLOURS, __VA_ARGS__)

#define PLAIN(who, suffix, what, directions, length, time) \
    SHEET(who, suffix, what, directions, length, time, .design = NULL)
#define GESTURE(who, suffix, what, gesture, directions, length, time) \
    SHEET(who, suffix, what, directions, length, time, .design = &(const Gesture){gesture})

#define FALLS(who) \
    PLAIN(who, "_die", ACTION_DIE, 1, DIE_FRAMES, FALL_FRAME_MS), PLAIN(who, "_dead", ACTION_DEAD, 1, 1, 0)

#define WALKS(who, length) \
    PLAIN(who, "_stand", ACTION_STAND, 8, 1, 0), PLAIN(who, "_walk", ACTION_WALK, 8, length, 0), FALLS(who)

#define GLANCES(who) GESTURE(who, "_idle", ACTION_STAND, GESTURE_GLANCE, 8, GLANCE_FRAMES, 760)

#define STOOPS(who, directions) \
    PLAIN(who, "_stoop", ACTION_STOOP, directions, STOOP_FRAMES, 150), \
        PLAIN(who, "_hide", ACTION_HIDE, directions, 1, 0)

#define RIDES(who, directions) SHEET(who, "_riding", ACTION_RIDING, directions, 1, 0, .shadowless = TRUE)

#define CARRIES(who, directions) \
    PLAIN(who, "_carry", ACTION_CARRY, directions, CARRY_FRAMES, 0), \
        PLAIN(who, "_hold", ACTION_HOLD, directions, 1, 0)

#define RESTS(who, directions) \
    PLAIN(who, "_pray", ACTION_PRAY, directions, PRAY_FRAMES, 480), PLAIN(who, "_sit", ACTION_SIT, 8, 1, 0), \
        PLAIN(who, "_get_up", ACTION_GET_UP, directions, GET_UP_FRAMES, 150)

#define CAMPS(who, building_directions) \
    PLAIN(who, "_sleep", ACTION_SLEEP, 1, SLEEP_FRAMES, 1200), \
        PLAIN(who, "_eat", ACTION_EAT, 1, EAT_FRAMES, 260), \
        PLAIN(who, "_sacrifice", ACTION_SACRIFICE, 1, SACRIFICE_FRAMES, 330), \
        PLAIN(who, "_jump", ACTION_JUMP, 1, JUMP_FRAMES, 140), \
        PLAIN(who, "_build", ACTION_BUILD, building_directions, BUILD_FRAMES, 170)

#define FIGHTS(who, directions, time) PLAIN(who, "_attack", ACTION_ATTACK, directions, ATTACK_FRAMES, time)
#define DANCES(who) GESTURE(who, "_dance", ACTION_STAND, GESTURE_DANCE, 4, DANCE_FRAMES, 120)
#define RAISES_STAFF(who) \
    GESTURE(who, "_raise_staff", ACTION_STAND, GESTURE_RAISE_STAFF, 8, RAISED_FRAMES, 200)

#define MOSES (moses, 1, FALSE)
#define AARON (aaron, 1, FALSE)
#define MIRIAM (miriam, 1, FALSE)
#define JOSHUA (joshua, 1, FALSE)
#define CALEB (caleb, 1, FALSE)
#define PHARAOH (pharaoh, 1, FALSE)
#define HIGH_PRIEST (high_priest, 1, FALSE)
#define LEVITE (levite, 1, TRUE)
#define CHILD (child, CHILD_VARIANTS, TRUE)
#define OLD_WOMAN (old_woman, OLD_WOMAN_VARIANTS, TRUE)
#define DANCER (dancer, DANCER_VARIANTS, FALSE)
#define SCOUT (scout, 1, TRUE)
#define EGYPTIAN (egyptian, EGYPTIAN_VARIANTS, FALSE)
#define CHIEFTAIN (chieftain, 1, FALSE)
#define SPEARMAN (amorite_spearman, 1, TRUE)
#define ARCHER (amorite_archer, 1, TRUE)
#define KING (king, 1, FALSE)
#define GIANT (giant, 1, FALSE)
#define ANGEL (angel, 1, FALSE)
#define GOAT (goat, HERD_VARIANTS, FALSE)
#define OX (ox, HERD_VARIANTS, FALSE)
#define DONKEY (donkey, HERD_VARIANTS, FALSE)

/* clang-format off */
static const Sheet sheets[] = {
    WALKS(MOSES, WALK_FRAMES), GLANCES(MOSES), STOOPS(MOSES, 4), RIDES(MOSES, 4), CARRIES(MOSES, 8),
    RESTS(MOSES, 4), CAMPS(MOSES, 4), RAISES_STAFF(MOSES),
    GESTURE(MOSES, "_raise_hands", ACTION_STAND, GESTURE_RAISE_HANDS, 8, RAISED_FRAMES, 240),
    GESTURE(MOSES, "_strike", ACTION_STAND, GESTURE_STRIKE, 4, STRIKE_FRAMES, 240),
    GESTURE(MOSES, "_carry_tablets", ACTION_WALK, GESTURE_SHOW_TABLETS, 8, SHORT_WALK_FRAMES, 0),
    GESTURE(MOSES, "_hold_tablets", ACTION_STAND, GESTURE_SHOW_TABLETS, 8, 1, 0),

    WALKS(AARON, WALK_FRAMES), GLANCES(AARON), STOOPS(AARON, 4), RIDES(AARON, 4), CARRIES(AARON, 4),
    RESTS(AARON, 4), CAMPS(AARON, 1), RAISES_STAFF(AARON),

    WALKS(MIRIAM, WALK_FRAMES), GLANCES(MIRIAM), STOOPS(MIRIAM, 4), RIDES(MIRIAM, 4), CARRIES(MIRIAM, 4),
    RESTS(MIRIAM, 1), CAMPS(MIRIAM, 1), DANCES(MIRIAM),

    WALKS(JOSHUA, WALK_FRAMES), GLANCES(JOSHUA), STOOPS(JOSHUA, 4), RIDES(JOSHUA, 4), CARRIES(JOSHUA, 4),
    RESTS(JOSHUA, 4), FIGHTS(JOSHUA, 8, BLOW_FRAME_MS),

    WALKS(CALEB, WALK_FRAMES), GLANCES(CALEB), STOOPS(CALEB, 4), RIDES(CALEB, 4), CARRIES(CALEB, 4),
    RESTS(CALEB, 1), FIGHTS(CALEB, 8, BLOW_FRAME_MS),

    WALKS(PHARAOH, SHORT_WALK_FRAMES), STOOPS(PHARAOH, 1), RIDES(PHARAOH, 4), CARRIES(PHARAOH, 4),
    RESTS(PHARAOH, 1), CAMPS(PHARAOH, 1),

    WALKS(HIGH_PRIEST, SHORT_WALK_FRAMES), STOOPS(HIGH_PRIEST, 1), RIDES(HIGH_PRIEST, 4),
    CARRIES(HIGH_PRIEST, 4), RESTS(HIGH_PRIEST, 4), CAMPS(HIGH_PRIEST, 1),

    WALKS(LEVITE, WALK_FRAMES), GLANCES(LEVITE), STOOPS(LEVITE, 4), RIDES(LEVITE, 4), CARRIES(LEVITE, 8),
    RESTS(LEVITE, 4), CAMPS(LEVITE, 4),

    WALKS(CHILD, SHORT_WALK_FRAMES), STOOPS(CHILD, 4), RIDES(CHILD, 4), CARRIES(CHILD, 4), RESTS(CHILD, 4),
    CAMPS(CHILD, 1),

    WALKS(OLD_WOMAN, SHORT_WALK_FRAMES), STOOPS(OLD_WOMAN, 4), RIDES(OLD_WOMAN, 4), CARRIES(OLD_WOMAN, 4),
    RESTS(OLD_WOMAN, 4), CAMPS(OLD_WOMAN, 1),

    WALKS(DANCER, SHORT_WALK_FRAMES), STOOPS(DANCER, 1), RIDES(DANCER, 4), CARRIES(DANCER, 4),
    RESTS(DANCER, 1), CAMPS(DANCER, 1), DANCES(DANCER),

    WALKS(SCOUT, WALK_FRAMES), GLANCES(SCOUT), STOOPS(SCOUT, 4), RIDES(SCOUT, 4), CARRIES(SCOUT, 4),
    RESTS(SCOUT, 1), CAMPS(SCOUT, 1),

    WALKS(EGYPTIAN, SHORT_WALK_FRAMES), STOOPS(EGYPTIAN, 1), RIDES(EGYPTIAN, 4), CARRIES(EGYPTIAN, 4),
    RESTS(EGYPTIAN, 1), CAMPS(EGYPTIAN, 1), SHEET(EGYPTIAN, "_swim", ACTION_SWIM, 4, 4, 220, .shadowless = TRUE),

    WALKS(CHIEFTAIN, SHORT_WALK_FRAMES), STOOPS(CHIEFTAIN, 1), CARRIES(CHIEFTAIN, 4), RESTS(CHIEFTAIN, 4),
    CAMPS(CHIEFTAIN, 1),
    SHEET(CHIEFTAIN, "_riding", ACTION_RIDING, 8, 1, 0, .shadowless = TRUE, .hover = ASTRIDE_HOVER),

    WALKS(SPEARMAN, SHORT_WALK_FRAMES), STOOPS(SPEARMAN, 1), RIDES(SPEARMAN, 4),
    FIGHTS(SPEARMAN, 8, BLOW_FRAME_MS),
    WALKS(ARCHER, SHORT_WALK_FRAMES), STOOPS(ARCHER, 1), RIDES(ARCHER, 4), FIGHTS(ARCHER, 8, SHOT_FRAME_MS),
    WALKS(KING, SHORT_WALK_FRAMES), STOOPS(KING, 1), RIDES(KING, 4), FIGHTS(KING, 4, BLOW_FRAME_MS),
    WALKS(GIANT, SHORT_WALK_FRAMES), STOOPS(GIANT, 1), FIGHTS(GIANT, 8, BLOW_FRAME_MS),

    SHEET(ANGEL, "_stand", ACTION_STAND, 4, RAISED_FRAMES, 160, .shadowless = TRUE),
    SHEET(ANGEL, "_walk", ACTION_WALK, 4, SHORT_WALK_FRAMES, 0, .shadowless = TRUE),
    SHEET(ANGEL, "_attack", ACTION_ATTACK, 1, ATTACK_FRAMES, BLOW_FRAME_MS, .shadowless = TRUE),

    WALKS(GOAT, SHORT_WALK_FRAMES), PLAIN(GOAT, "_idle", ACTION_IDLE, 4, IDLE_FRAMES, 500), RIDES(GOAT, 4),
    WALKS(OX, SHORT_WALK_FRAMES),
    WALKS(DONKEY, SHORT_WALK_FRAMES),
    WALKS((ark_bearers, 1, FALSE), SHORT_WALK_FRAMES),
    WALKS((grape_bearers, 1, TRUE), SHORT_WALK_FRAMES),
    {0},
};
/* clang-format on */

const Collection figures_collection = {
    .name = "figures",
    .library = PATH_OF_PROMISE,
    .types_file = "figures-sprites.json",
    .sheets = sheets,
    .write_portraits = gallery_write,
};
