#include "social/runtime/persona.h"

#define POSITION_FIELD(Type) \
    EX_POINT(Type, position, N_("Place in the graph"), .unit = EX_UNIT_PIXELS, .hidden = true, \
             .help = N_("Only the editor reads it."))

static const ExField feeling_fields[] = {
    EX_REF(ExSocialFeeling, emotion, N_("Emotion"), .to = &ex_social_emotion_record, .required = true),
    EX_SOCIAL_VALUE(ExSocialFeeling, start, N_("Starts at"), .optional = true),
    EX_SOCIAL_VALUE(ExSocialFeeling, drift, N_("Drift"), .optional = true),
    EX_SOCIAL_INTERVAL(ExSocialFeeling, drift_ms, N_("Interval of the drift"), .optional = true),
    EX_LIST(ExSocialFeeling, drifts_while, N_("Drifts only while"), .to = &ex_social_condition_record),
    EX_ONLY_ON_FIELD(ExSocialFeeling),
};

const ExRecord ex_social_feeling_record =
    EX_RECORD(ExSocialFeeling, "persona_emotion", feeling_fields, N_("Emotion of a persona"),
              .help = N_("Whatever it leaves out is as the emotion has it."));

static const ExField regard_fields[] = {
    EX_REF(ExSocialRegard, attitude, N_("Attitude"), .to = &ex_social_attitude_record, .required = true),
    EX_REF(ExSocialRegard, towards, N_("Towards"), .to = &ex_social_persona_record),
    EX_REF(ExSocialRegard, towards_group, N_("Towards the group"), .to = &ex_social_group_record,
           .help = N_("It also holds for any member towards whom it has none of its own.")),
    EX_SOCIAL_VALUE(ExSocialRegard, start, N_("Starts at"), .optional = true),
    EX_INT(ExSocialRegard, count, N_("Only so many"), .min = 0, .max = 100,
           .help = N_("It knows only so many of them, who are drawn by lot. With 0, it knows them all.")),
    EX_ONLY_ON_FIELD(ExSocialRegard),
};

const ExRecord ex_social_regard_record =
    EX_RECORD(ExSocialRegard, "persona_attitude", regard_fields, N_("Attitude of a persona"));

static const ExChoice follows_choices[] = {
    {"both", N_("Rises and falls")}, {"rises", N_("Only rises")}, {"falls", N_("Only falls")}, {0}};

static const ExField link_fields[] = {
    EX_REF(ExSocialLink, emotion, N_("Emotion"), .to = &ex_social_emotion_record, .required = true),
    EX_REF(ExSocialLink, from, N_("Of the persona"), .to = &ex_social_persona_record),
    EX_REF(ExSocialLink, from_group, N_("Of the group"), .to = &ex_social_group_record),
    EX_REF(ExSocialLink, along, N_("Along the attitude"), .to = &ex_social_attitude_record,
           .help = N_("It follows those towards whom it has this, each as far as the attitude is high.")),
    EX_REF(ExSocialLink, into, N_("Spreads into"), .to = &ex_social_emotion_record,
           .help = N_("Leave empty for the same emotion.")),
    EX_INT(ExSocialLink, strength, N_("Strength"), .min = -EX_SOCIAL_MOST_STRENGTH,
           .max = EX_SOCIAL_MOST_STRENGTH, .fallback = 50, .unit = EX_UNIT_PERCENT,
           .help = N_("Below 0, it goes the opposite way.")),
    EX_ENUM(ExSocialLink, follows, N_("Follows"), .choices = follows_choices),
    EX_ONLY_ON_FIELD(ExSocialLink),
};

const ExRecord ex_social_link_record =
    EX_RECORD(ExSocialLink, "emotional_link", link_fields, N_("Emotional link"),
              .help = N_("When someone else’s emotion changes, so does this persona’s."));

static const ExField want_fields[] = {
    EX_REF(ExSocialWant, need, N_("Need"), .to = &ex_social_need_record, .required = true),
    EX_INT(ExSocialWant, weight, N_("Weight"), .min = 0, .max = EX_SOCIAL_MOST_WEIGHT, .fallback = 10,
           .help = N_("How much it matters. For a belonging, this is also what it is worth in a trade.")),
    EX_REF(ExSocialWant, swayed_by, N_("Swayed by"), .to = &ex_social_emotion_record,
           .help = N_("The weight goes from nothing to double as this emotion goes from its least to its "
                      "most.")),
    EX_INT(ExSocialWant, start, N_("Urge at the start"), .min = 0, .max = EX_SOCIAL_MOST_URGE),
    EX_ONLY_ON_FIELD(ExSocialWant),
};

const ExRecord ex_social_want_record =
    EX_RECORD(ExSocialWant, "persona_need", want_fields, N_("Need of a persona"));

static const ExChoice importance_choices[] = {
    {"urgency", N_("Weight times urgency")}, {"rank", N_("Heaviest need first")}, {"lot", N_("By lot")}, {0}};

static const ExField persona_fields[] = {
    EX_KEY(ExSocialPersona),
    EX_NAME(ExSocialPersona),
    EX_TEXT(ExSocialPersona, description, N_("Description"), .translatable = true),
    EX_LIST(ExSocialPersona, emotions, N_("Emotions"), .to = &ex_social_feeling_record),
    EX_LIST(ExSocialPersona, attitudes, N_("Attitudes"), .to = &ex_social_regard_record,
            .help = N_("It deals only with those towards whom it has one.")),
    EX_LIST(ExSocialPersona, links, N_("Emotional links"), .to = &ex_social_link_record),
    EX_LIST(ExSocialPersona, needs, N_("Needs"), .to = &ex_social_want_record,
            .help = N_("Without any, it does only what it is told.")),
    EX_IDS(ExSocialPersona, actions, N_("Social actions"), .to = &ex_social_action_record),
    EX_LIST(ExSocialPersona, belongings, N_("Belongings"), .to = &ex_stock_record),
    EX_ENUM(ExSocialPersona, importance, N_("Importance"), .choices = importance_choices,
            .help = N_("How it ranks the needs that are not met.")),
    EX_INT(ExSocialPersona, randomness, N_("Randomness"), .min = 0, .max = 100, .fallback = 10,
           .unit = EX_UNIT_PERCENT, .help = N_("How far chance may raise or lower the score of a need.")),
    EX_INT(ExSocialPersona, foresight, N_("Foresight"), .min = 0, .max = EX_SOCIAL_MOST_STRENGTH,
           .fallback = 100, .unit = EX_UNIT_PERCENT,
           .help = N_("How much it minds the harm that an action would do to its other needs.")),
    EX_SOCIAL_DURATION(ExSocialPersona, pause_ms, N_("Pause between actions")),
    EX_BOOL(ExSocialPersona, carries_over, N_("Carries over"),
            .help = N_("Its emotions, attitudes, urges, belongings and groups last into the next chapter.")),
    POSITION_FIELD(ExSocialPersona),
};

const ExRecord ex_social_persona_record =
    EX_RECORD(ExSocialPersona, "persona", persona_fields, N_("Persona"),
              .help = N_("What a character feels, thinks of others, needs and can do about it."));

static const ExField member_fields[] = {
    EX_REF(ExSocialMember, persona, N_("Persona"), .to = &ex_social_persona_record, .required = true),
    EX_INT(ExSocialMember, weight, N_("Weight"), .min = 0, .max = EX_SOCIAL_MOST_WEIGHT, .fallback = 1,
           .help = N_("How much each character with this persona counts in the group’s averages.")),
};

const ExRecord ex_social_member_record =
    EX_RECORD(ExSocialMember, "social_member", member_fields, N_("Member of a social group"));

static const ExField group_fields[] = {
    EX_KEY(ExSocialGroup),
    EX_NAME(ExSocialGroup),
    EX_LIST(ExSocialGroup, members, N_("Members"), .to = &ex_social_member_record,
            .help = N_("Those who are in it at first. Anyone can join or leave in play.")),
    POSITION_FIELD(ExSocialGroup),
};

const ExRecord ex_social_group_record =
    EX_RECORD(ExSocialGroup, "social_group", group_fields, N_("Social group"),
              .help = N_("Characters whose emotions and attitudes are averaged, each by its weight."));
