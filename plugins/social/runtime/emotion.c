#include "social/runtime/emotion.h"

#include "base/error.h"

static const ExField state_fields[] = {
    EX_ID(ExSocialState, id, N_("Id"), .is_key = true, .required = true,
          .help = N_("A portrait with this mood shows it.")),
    EX_NAME(ExSocialState),
    EX_SOCIAL_VALUE(ExSocialState, from, N_("From"),
                    .help = N_("The level at which it begins. A discrete emotion ignores this.")),
};

const ExRecord ex_social_state_record =
    EX_RECORD(ExSocialState, "emotion_state", state_fields, N_("State of an emotion"));

static const ExField emotion_fields[] = {
    EX_KEY(ExSocialEmotion),
    EX_NAME(ExSocialEmotion),
    EX_COLOR(ExSocialEmotion, color, N_("Colour"), .fallback = 0xe5a50a),
    EX_SOCIAL_VALUE(ExSocialEmotion, least, N_("Least")),
    EX_SOCIAL_VALUE(ExSocialEmotion, most, N_("Most"), .fallback = 100),
    EX_SOCIAL_VALUE(ExSocialEmotion, start, N_("Starts at"), .fallback = 50),
    EX_BOOL(ExSocialEmotion, discrete, N_("Discrete"),
            .help = N_("It is always in one of its states, with nothing in between. Its value is the number "
                       "of the state, from 0.")),
    EX_LIST(ExSocialEmotion, states, N_("States"), .to = &ex_social_state_record,
            .help = N_("Names for stretches of it. Passing from one to another is an event.")),
    EX_SOCIAL_VALUE(ExSocialEmotion, drift, N_("Drift"),
                    .help = N_("How much it changes by itself in each interval.")),
    EX_SOCIAL_INTERVAL(ExSocialEmotion, drift_ms, N_("Interval of the drift"), .fallback = 10000),
    EX_SOCIAL_VALUE(ExSocialEmotion, rests_at, N_("Rests at"), .optional = true, .unset_label = N_("None"),
                    .help = N_("It drifts towards this value, from either side.")),
    EX_REF(ExSocialEmotion, conflicts_with, N_("Conflicts with"), .to = &ex_social_emotion_record,
           .help = N_("When either of the two rises, the other falls.")),
    EX_INT(ExSocialEmotion, conflict, N_("Strength of the conflict"), .min = 0, .max = 100, .fallback = 50,
           .unit = EX_UNIT_PERCENT),
    EX_BOOL(ExSocialEmotion, is_worth, N_("Follows belongings"),
            .help = N_("It is set to what a character’s belongings are worth to it, whenever they change.")),
    EX_BOOL(ExSocialEmotion, unwelcome, N_("Unwelcome"), .help = N_("Less of it is better, as with anger.")),
    EX_BOOL(ExSocialEmotion, hidden, N_("Hidden"), .help = N_("The player is not shown it.")),
};

static bool check_range(int32_t least, int32_t most, GError **error)
{
    return least < most || ex_fail(error, EX_ERROR_INVALID, _("“least” must be less than “most”"));
}

static bool check_emotion(const void *data, GError **error)
{
    const ExSocialEmotion *emotion = data;

    return check_range(emotion->least, emotion->most, error);
}

const ExRecord ex_social_emotion_record =
    EX_RECORD(ExSocialEmotion, "emotion", emotion_fields, N_("Emotion"), .check = check_emotion,
              .help = N_("Something that a character feels more or less of."));

static const ExField attitude_fields[] = {
    EX_KEY(ExSocialAttitude),
    EX_NAME(ExSocialAttitude),
    EX_COLOR(ExSocialAttitude, color, N_("Colour"), .fallback = 0x3584e4),
    EX_SOCIAL_VALUE(ExSocialAttitude, least, N_("Least")),
    EX_SOCIAL_VALUE(ExSocialAttitude, most, N_("Most"), .fallback = 100),
    EX_SOCIAL_VALUE(ExSocialAttitude, start, N_("Starts at"), .fallback = 50,
                    .help = N_("Towards a stranger, when something first changes it.")),
    EX_SOCIAL_VALUE(
        ExSocialAttitude, deals_from, N_("Deals from"), .optional = true, .unset_label = N_("any"),
        .help = N_("With less than this towards someone, a character has no dealings with them.")),
};

static bool check_attitude(const void *data, GError **error)
{
    const ExSocialAttitude *attitude = data;

    return check_range(attitude->least, attitude->most, error);
}

const ExRecord ex_social_attitude_record =
    EX_RECORD(ExSocialAttitude, "attitude", attitude_fields, N_("Attitude"), .check = check_attitude,
              .help = N_("Something that a character thinks of another, or of a group. It goes one way."));

const ExSocialState *ex_social_emotion_find_state(const ExSocialEmotion *emotion, int32_t value)
{
    const ExSocialState *found = NULL;
    int32_t highest = INT32_MIN;

    for (guint i = 0; i < emotion->states->len; i++) {
        const int32_t level = ex_social_emotion_get_level(emotion, i);

        if (level <= value && level > highest) {
            found = g_ptr_array_index(emotion->states, i);
            highest = level;
        }
    }
    return found;
}
