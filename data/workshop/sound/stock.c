/* The album of the stock library. */
#include "album.h"
#include "pieces.h"

#define ANSWER "\"variety\": 8"
#define CRY "\"gain\": 60, \"variety\": 12, \"gap_ms\": 300, \"most\": 2"
#define BEAST "\"gain\": 70, \"variety\": 8, \"gap_ms\": 700, \"most\": 2"
#define WEAPON "\"gain\": 60, \"variety\": 10, \"gap_ms\": 110, \"most\": 3"
#define BLOW "\"gain\": 85, \"variety\": 10"
#define CHORE "\"gain\": 55, \"range\": 28, \"gap_ms\": 200, \"most\": 2"

static const Sound sounds[] = {
    SOUND(man_greeting, "Man’s greeting", 4, 1, 0, "\"gain\": 55, " ANSWER),
    SOUND(man_reply, "Man’s reply", 4, 1, 0, "\"gain\": 55, " ANSWER),
    SOUND(man_cry, "Man’s cry", 4, 1, 0, CRY),
    SOUND(man_death, "Man’s death", 3, 1.5, 0, CRY),
    SOUND(woman_greeting, "Woman’s greeting", 4, 1, 0, "\"gain\": 50, " ANSWER),
    SOUND(woman_reply, "Woman’s reply", 4, 1, 0, "\"gain\": 50, " ANSWER),
    SOUND(woman_cry, "Woman’s cry", 4, 1, 0, CRY),
    SOUND(woman_death, "Woman’s death", 3, 1.5, 0, CRY),
    SOUND(sheep, "Sheep", 3, 1.5, 0, BEAST),
    SOUND(camel, "Camel", 2, 2, 0, BEAST),
    SOUND(horse, "Horse", 2, 2, 0, BEAST),
    SOUND(quail, "Quail", 2, 1, 0, CHORE),
    SOUND(lion, "Lion", 2, 3, 0, "\"range\": 60, \"gap_ms\": 1200, \"most\": 2"),
    SOUND(serpent, "Serpent", 2, 1.8, 0, CHORE),
    SOUND(swing, "Swing", 4, 0.6, 0, WEAPON),
    SOUND(hit, "Hit", 6, 1, 0, BLOW),
    SOUND(bow, "Bow", 3, 0.7, 0, WEAPON),
    SOUND(sling, "Sling", 3, 0.8, 0, WEAPON),
    SOUND(arrow_hit, "Arrow’s hit", 3, 0.5, 0, BLOW),
    SOUND(stone_hit, "Stone’s hit", 3, 0.5, 0, BLOW),
    SOUND(pick_up, "Picking up", 2, 0.6, 0, CHORE),
    SOUND(put_down, "Putting down", 2, 0.6, 0, CHORE),
    SOUND(item, "Item", 1, 2.5, 0, "\"gain\": 60, \"variety\": 0, \"gap_ms\": 250, \"most\": 2"),
    SOUND(drink, "Drinking", 2, 1.2, 0, CHORE),
    SOUND(hammer, "Hammer", 3, 0.8, 0, "\"gain\": 80, \"gap_ms\": 150"),
    SOUND(eat, "Eating", 2, 1, 0, CHORE),
    SOUND(splash, "Splash", 3, 1.3, 0, WEAPON),
    SOUND(wings, "Wings", 2, 1.2, 0, CHORE),
    SOUND(shofar, "Shofar", 1, 4.5, 0, "\"range\": 120, \"variety\": 3, \"gap_ms\": 500, \"most\": 3"),
    SOUND(thunder, "Thunder", 3, 8, STEREO, "\"range\": 400, \"variety\": 12, \"most\": 3"),
    SOUND(rockfall, "Rockfall", 2, 3.2, 0, "\"range\": 60, \"variety\": 12, \"gap_ms\": 300, \"most\": 3"),
    SOUND(prayer, "Prayer", 1, 10.6, LOOPS, "\"gain\": 70, \"range\": 24, \"variety\": 0, \"most\": 2"),
    SOUND(fire, "Fire", 1, 9, LOOPS, "\"gain\": 80, \"range\": 20, \"most\": 3"),
    SOUND(rain, "Rain", 1, 9, LOOPS | STEREO, "\"gain\": 65, \"variety\": 0, \"most\": 2"),
    SOUND(wind, "Wind", 1, 17, LOOPS | STEREO, "\"gain\": 65, \"variety\": 0, \"most\": 2"),
    SOUND(insects, "Insects", 1, 9, LOOPS, "\"gain\": 50, \"range\": 20, \"most\": 2"),
    SOUND(water, "Water", 1, 9, LOOPS, "\"gain\": 60, \"range\": 24, \"most\": 3"),
    SOUND(camp, "Camp", 1, 17, LOOPS, "\"gain\": 55, \"range\": 36, \"most\": 2"),
};

static const Piece pieces[] = {
    {"israel", compose_israel, "Israel", TRUE},     {"journey", compose_journey, "The Journey", TRUE},
    {"night", compose_night, "Desert Night", TRUE}, {"enemy", compose_enemy, "The Enemy"},
    {"god", compose_god, "The Presence"},
};

const Album stock_album = {"stock", sounds, G_N_ELEMENTS(sounds), pieces, G_N_ELEMENTS(pieces)};
