#include "social/runtime/motive.h"

#include "content/action.h"
#include "content/item.h"
#include "social/runtime/persona.h"

static const ExChoice whose_choices[] = {{"self", N_("Its own")}, {"target", N_("The other’s")}, {0}};

#define MEASURE_FIELDS(Type, whose_help) \
    EX_ENUM(Type, of, N_("Whose"), .choices = whose_choices, .help = (whose_help)), \
        EX_REF(Type, persona, N_("Of the persona"), .to = &ex_social_persona_record), \
        EX_REF(Type, social_group, N_("Of the group"), .to = &ex_social_group_record), \
        EX_REF(Type, emotion, N_("Emotion"), .to = &ex_social_emotion_record), \
        EX_REF(Type, attitude, N_("Attitude"), .to = &ex_social_attitude_record, \
               .help = N_("Unless it says towards whom, its own is towards the other, and anyone else’s is " \
                          "towards itself.")), \
        EX_REF(Type, towards, N_("Towards"), .to = &ex_social_persona_record), \
        EX_REF(Type, towards_group, N_("Towards the group"), .to = &ex_social_group_record), \
        EX_REF(Type, need, N_("Urge"), .to = &ex_social_need_record), \
        EX_REF(Type, item, N_("Belonging"), .to = &ex_item_record)

#define WHOSE_HELP N_("A persona or a group takes the place of this.")

#define BOUNDS_FIELDS(Type) \
    EX_SOCIAL_VALUE(Type, at_least, N_("At least"), .optional = true, .unset_label = N_("any")), \
        EX_SOCIAL_VALUE(Type, at_most, N_("At most"), .optional = true, .unset_label = N_("any"))

static const ExField condition_fields[] = {
    MEASURE_FIELDS(ExSocialCondition, WHOSE_HELP),
    BOUNDS_FIELDS(ExSocialCondition),
};

const ExRecord ex_social_condition_record = EX_RECORD(
    ExSocialCondition, "social_condition", condition_fields, N_("Social condition"),
    .help = N_("It holds while one emotion, attitude, urge or count of belongings is within bounds."));

static const ExField effect_fields[] = {
    MEASURE_FIELDS(ExSocialEffect, WHOSE_HELP),
    EX_SOCIAL_VALUE(ExSocialEffect, by, N_("Changes by")),
    EX_SOCIAL_VALUE(ExSocialEffect, to, N_("Becomes"), .optional = true, .unset_label = N_("None")),
};

const ExRecord ex_social_effect_record =
    EX_RECORD(ExSocialEffect, "social_effect", effect_fields, N_("Social effect"),
              .help = N_("Changes one emotion, attitude, urge or count of belongings. In a group, it changes "
                         "that of each member."));

static const ExField need_fields[] = {
    EX_KEY(ExSocialNeed),
    EX_NAME(ExSocialNeed),
    EX_TEXT(ExSocialNeed, description, N_("Description"), .translatable = true),
    MEASURE_FIELDS(ExSocialNeed,
                   N_("The other is whichever acquaintance is the worst off. A persona or a group "
                      "takes the place of this.")),
    BOUNDS_FIELDS(ExSocialNeed),
    EX_INT(ExSocialNeed, mutual, N_("Mutual with"), .min = 0, .max = 1000,
           .help = N_("It wants so many others with whom the attitude is within the bounds both ways.")),
    EX_INT(ExSocialNeed, span, N_("Most urgent at"), .min = 1, .max = EX_SOCIAL_MOST, .optional = true,
           .help = N_("How far outside its bounds it is when it could not be more urgent.")),
    EX_INT(ExSocialNeed, rise, N_("Rise of the urge"), .min = 0, .max = EX_SOCIAL_MOST_URGE, .fallback = 1,
           .help = N_("A need that measures nothing is an urge. That rises from 0 to 100, and is borne up to "
                      "“at most”, or else 50.")),
    EX_SOCIAL_INTERVAL(ExSocialNeed, rise_ms, N_("Interval of the rise"), .fallback = 1000),
};

const ExRecord ex_social_need_record =
    EX_RECORD(ExSocialNeed, "need", need_fields, N_("Need"),
              .help = N_("Something that a character wants to keep within bounds. Without bounds, it wants "
                         "the best that there can be."));

static const ExChoice done_to_choices[] = {
    {"nobody", N_("Nobody")}, {"someone", N_("Someone")}, {"group", N_("A whole group")}, {0}};

static const ExChoice picks_choices[] = {
    {"best", N_("Whoever meets the need best")},
    {"highest", N_("By the highest attitude")},
    {"lowest", N_("By the lowest attitude")},
    {"any", N_("Anyone")},
    {0},
};

static const ExField action_fields[] = {
    EX_KEY(ExSocialAction),
    EX_NAME(ExSocialAction),
    EX_TEXT(ExSocialAction, description, N_("Description"), .translatable = true),
    EX_ENUM(ExSocialAction, done_to, N_("Done to"), .choices = done_to_choices),
    EX_REF(ExSocialAction, persona, N_("Only to the persona"), .to = &ex_social_persona_record),
    EX_REF(ExSocialAction, social_group, N_("Only to the group"), .to = &ex_social_group_record),
    EX_REF(ExSocialAction, attitude, N_("Takes the attitude"), .to = &ex_social_attitude_record,
           .help = N_("It is done only to those towards whom this is within the bounds. Without one, it is "
                      "done to anyone whom the character may deal with.")),
    BOUNDS_FIELDS(ExSocialAction),
    EX_ENUM(ExSocialAction, picks, N_("Picks"), .choices = picks_choices),
    EX_BOOL(ExSocialAction, needs_consent, N_("Needs consent"),
            .help = N_("The other refuses, unless it may deal with the character too.")),
    EX_BOOL(ExSocialAction, trades, N_("Trades"),
            .help = N_("The two exchange a belonging each. The other agrees only if it may deal with the "
                       "character, and gains by it.")),
    EX_LIST(ExSocialAction, conditions, N_("Conditions"), .to = &ex_social_condition_record),
    EX_LIST(ExSocialAction, effects, N_("Effects"), .to = &ex_social_effect_record,
            .help = N_("They apply when it is done.")),
    EX_SOCIAL_DURATION(ExSocialAction, rest_ms, N_("Not again for"),
                       .help = N_("For so long, the character does not do it to the same one again.")),
    EX_BOOL(ExSocialAction, offered, N_("Offered to the player")),
    EX_REF(ExSocialAction, spends, N_("Spends"), .to = &ex_item_record,
           .help = N_("It takes one of these from the store.")),
    EX_ID(ExSocialAction, mark, N_("Done at the mark"),
          .help = N_("The character goes there, and not to the other. It cannot be done in a mission without "
                     "this mark.")),
    EX_BOOL(ExSocialAction, from_afar, N_("Done from afar"), .help = N_("It does not walk to the other.")),
    EX_REF(ExSocialAction, action, N_("Shown as"), .to = &ex_action_record),
    EX_REF(ExSocialAction, target_action, N_("The other is shown as"), .to = &ex_action_record),
    EX_SOCIAL_DURATION(ExSocialAction, duration_ms, N_("Duration"), .fallback = 2000),
    EX_BOOL(ExSocialAction, awaits_report, N_("Awaits a report"),
            .help = N_("It lasts until a trigger or a script finishes it.")),
};

const ExRecord ex_social_action_record =
    EX_RECORD(ExSocialAction, "social_action", action_fields, N_("Social action"),
              .help = N_("Something that a character does to meet a need, or because it is told to."));
