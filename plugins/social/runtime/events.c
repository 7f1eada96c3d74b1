#include "social/runtime/society.h"

const ExEventType ex_social_chosen_event = {"social_action_chosen",
                                            N_("A character has chosen a social action, or has been told to "
                                               "do one. The text is its id, and the other is "
                                               "its target."),
                                            N_("{character} sets out to do {text} with {other}"),
                                            EX_TOPIC_CHARACTERS, &ex_social_action_record};

const ExEventType ex_social_begun_event = {
    "social_action_begun", N_("A character has come to where a social action is done, and starts it."),
    N_("{character} starts to do {text} with {other}"), EX_TOPIC_CHARACTERS, &ex_social_action_record};

const ExEventType ex_social_done_event = {
    "social_action_done", N_("A character has finished a social action, and its effects have applied."),
    N_("{character} has done {text} with {other}"), EX_TOPIC_CHARACTERS, &ex_social_action_record};

const ExEventType ex_social_failed_event = {
    "social_action_failed",
    N_("A social action has come to nothing. The amount says why: 1, the character’s own attitude; 2, no "
       "consent; 3, a bad trade; 4, a condition; 5, too soon; 6, no item or mark; 7, no way there; 8, an "
       "interruption."),
    N_("{character} fails to do {text} with {other}, for reason {amount}"), EX_TOPIC_CHARACTERS,
    &ex_social_action_record};

const ExEventType ex_social_rose_event = {"emotion_rose",
                                          N_("An emotion of a character or a social group has risen into one "
                                             "of its states. The text is the emotion’s "
                                             "id, and the amount is the level at which that state begins."),
                                          N_("the {text} of {character} rises to {amount}"),
                                          EX_TOPIC_CHARACTERS, &ex_social_emotion_record};

const ExEventType ex_social_fell_event = {
    "emotion_fell",
    N_("An emotion of a character or a social group has fallen out of one of its states. The text is the "
       "emotion’s id, and the amount is the level at which that state begins."),
    N_("the {text} of {character} falls below {amount}"), EX_TOPIC_CHARACTERS, &ex_social_emotion_record};

const ExEventType ex_social_joined_event = {
    "joined_social_group", N_("A character has joined a social group in play. The text is the group’s id."),
    N_("{character} joins the social group {text}"), EX_TOPIC_CHARACTERS, &ex_social_group_record};

const ExEventType ex_social_left_event = {
    "left_social_group", N_("A character has been taken out of a social group. The text is the group’s id."),
    N_("{character} leaves the social group {text}"), EX_TOPIC_CHARACTERS, &ex_social_group_record};

#define REASON(words) \
    { \
        .sentence = (words), .topic = EX_TOPIC_CHARACTERS, .names = &ex_social_need_record \
    }

const ExEventType ex_social_reasons[EX_SOCIAL_MET] = {
    [EX_SOCIAL_CHOSEN] = REASON(N_("pursues the need {text}, which scores {amount}")),
    [EX_SOCIAL_OUTSCORED] = REASON(N_("puts off the need {text}, which scores only {amount}")),
    [EX_SOCIAL_HARMFUL] =
        REASON(N_("would do more harm than good for the need {text}, which scores {amount}")),
    [EX_SOCIAL_NO_CHANCE] = REASON(N_("can do nothing now for the need {text}, which scores {amount}")),
    [EX_SOCIAL_NO_ACTION] = REASON(N_("has no action for the need {text}, which scores {amount}")),
};
