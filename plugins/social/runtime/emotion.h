/* The kinds of emotion and of attitude: what a character can feel, and what it can think of another. */
#pragma once

#include "content/types.h"

enum {
    EX_SOCIAL_MOST = 1000000, /* no value is farther from 0 */
    EX_SOCIAL_SHORTEST_INTERVAL_MS = 100,
    EX_SOCIAL_LONGEST_MS = 3600000,
};

/* A named stretch of an emotion, which lasts up to the next. */
typedef struct {
    ExNode node;
    char *id; /* also the mood of the portrait that shows it */
    char *name;
    int32_t from; /* a discrete emotion ignores this */
} ExSocialState;

typedef struct {
    EX_TYPE_MEMBERS;
    GPtrArray *states; /* ExSocialState */
    char *conflicts_with;
    int32_t conflict;
    int32_t least, most; /* a discrete emotion ignores these */
    int32_t start;
    int32_t drift;
    int32_t drift_ms;
    int32_t rests_at; /* or EX_UNSET */
    uint32_t color;
    bool discrete; /* its value is the index of a state */
    bool unwelcome;
    bool hidden;
    bool is_worth;
} ExSocialEmotion;

typedef struct {
    EX_TYPE_MEMBERS;
    int32_t least, most;
    int32_t start;
    int32_t deals_from; /* or EX_UNSET */
    uint32_t color;
} ExSocialAttitude;

extern const ExRecord ex_social_state_record;
extern const ExRecord ex_social_emotion_record;
extern const ExRecord ex_social_attitude_record;

static inline int32_t ex_social_emotion_get_least(const ExSocialEmotion *emotion)
{
    return emotion->discrete ? 0 : emotion->least;
}

static inline int32_t ex_social_emotion_get_most(const ExSocialEmotion *emotion)
{
    return emotion->discrete ? MAX((int32_t)emotion->states->len - 1, 0) : emotion->most;
}

/* The value at which one of its states begins. */
static inline int32_t ex_social_emotion_get_level(const ExSocialEmotion *emotion, guint state)
{
    return emotion->discrete ? (int32_t)state
                             : ((const ExSocialState *)g_ptr_array_index(emotion->states, state))->from;
}

/* The state that @value is in, or NULL if it is below them all. */
const ExSocialState *ex_social_emotion_find_state(const ExSocialEmotion *emotion, int32_t value);

/* For the tables of this plugin. The arguments after the member are as EX_INT()'s. */
#define EX_SOCIAL_VALUE(Type, member, ...) \
    EX_INT(Type, member, __VA_ARGS__, .min = -EX_SOCIAL_MOST, .max = EX_SOCIAL_MOST)
#define EX_SOCIAL_INTERVAL(Type, member, ...) \
    EX_INT(Type, member, __VA_ARGS__, .min = EX_SOCIAL_SHORTEST_INTERVAL_MS, .max = EX_SOCIAL_LONGEST_MS, \
           .unit = EX_UNIT_MILLISECONDS)
#define EX_SOCIAL_DURATION(Type, member, ...) \
    EX_INT(Type, member, __VA_ARGS__, .min = 0, .max = EX_SOCIAL_LONGEST_MS, .unit = EX_UNIT_MILLISECONDS)
