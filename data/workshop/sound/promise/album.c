#include "../album.h"

#include "promise.h"

#define AMBIENCE "\"gain\": 60, \"range\": 48, \"variety\": 0, \"most\": 2"
#define EVENT "\"range\": 400, \"variety\": 0, \"gap_ms\": 1000, \"most\": 2"

static const Sound sounds[] = {
    SOUND(crowd, "Crowd on the march", 1, 13, LOOPS, AMBIENCE),
    SOUND(grumbling, "Angry crowd", 1, 11, LOOPS, AMBIENCE),
    SOUND(battle_din, "Din of battle", 1, 13, LOOPS, AMBIENCE),
    SOUND(chariots, "Chariots", 1, 9, LOOPS, AMBIENCE),
    SOUND(surf, "Surf", 1, 17, LOOPS, AMBIENCE),
    SOUND(spring, "Rushing water", 1, 9, LOOPS, "\"gain\": 70, \"range\": 28, \"most\": 2"),
    SOUND(timbrel, "Timbrels", 1, 9, LOOPS, "\"gain\": 60, \"range\": 32, \"variety\": 0, \"most\": 1"),
    SOUND(cheer, "Cheer", 1, 4.5, 0, "\"gain\": 70, " EVENT),
    SOUND(great_trumpet, "Great trumpet", 1, 13, STEREO, EVENT),
    SOUND(earthquake, "Earthquake", 1, 9, STEREO, EVENT),
    SOUND(sea_falls, "Falling water", 1, 11, STEREO, EVENT),
    SOUND(found, "Discovery", 1, 4, 0, "\"gain\": 70, " EVENT),
};

static const Piece pieces[] = {
    {"egypt", compose_egypt, "The House of Bondage"}, {"song", compose_song, "Miriam’s Song"},
    {"daily", compose_daily, "Daily Bread"},          {"battle", compose_battle, "The Battle"},
    {"mountain", compose_mountain, "The Mountain"},   {"stealth", compose_stealth, "By Night"},
    {"lament", compose_lament, "Forty Years"},        {"promise", compose_promise, "The Promise"},
};

const Album promise_album = {"promise", sounds, G_N_ELEMENTS(sounds), pieces, G_N_ELEMENTS(pieces)};
