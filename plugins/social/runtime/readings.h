/* The model's values as a player is shown them: bars, the strongest feeling and the most important need. It
 * also has the rule by which the picture's colour follows a group's bar. */
#pragma once

#include "sim/rule-set.h"
#include "social/runtime/display.h"
#include "social/runtime/society.h"

/* What a bar shows, in whole points. */
typedef struct {
    int32_t value, least, most;
    uint32_t color;
    const ExRecord *record; /* these two are of what it measures, or NULL for all needs */
    const ExType *type;
    const ExSocialState *state; /* or NULL */
    bool is_unwelcome;
} ExSocialReading;

ExSocialReading ex_social_reading_of_emotion(const ExSocialEmotion *emotion, int32_t points);
ExSocialReading ex_social_reading_of_attitude(const ExSocialAttitude *attitude, int32_t points);

/* Returns false if nobody here has what it measures. */
bool ex_social_meter_read(const ExSocialMeter *meter, const ExWorld *world, ExSocialReading *reading);

typedef struct {
    const ExSocialEmotion *emotion; /* NULL if there is none to show */
    const ExSocialState *state;     /* or NULL */
    int strength; /* percent: from where the emotion rests, or else starts, to the farther end of its range */
    bool is_high; /* it is above that point */
} ExSocialMood;

/* The strongest of the emotions that are not hidden. */
ExSocialMood ex_social_find_mood(const ExSocialModel *model, const ExSocialMind *mind);

/* The path of the portrait for the strongest feeling whose state @member has one for; or else its usual one.
 */
const char *ex_social_find_portrait(const ExWorld *world, const ExSocialMind *mind,
                                    const ExCastMember *member);

/* The most important that is not met, leaving luck aside; or NULL. It may be one that only the player can
 * meet, while the mind is busy with a lesser one. */
const ExSocialNeed *ex_social_find_main_need(const ExSocialModel *model, const ExSocialMind *mind);

extern const ExRuleSet ex_social_fading_rule_set;
