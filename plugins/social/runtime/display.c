#include "social/runtime/display.h"

#include "social/runtime/persona.h"

#define PERCENT .min = 0, .max = 100, .unit = EX_UNIT_PERCENT

static const ExField meter_fields[] = {
    EX_REF(ExSocialMeter, social_group, N_("Social group"), .to = &ex_social_group_record, .required = true),
    EX_TEXT(ExSocialMeter, label, N_("Label"), .translatable = true,
            .help = N_("Without one, it has the name of what it measures.")),
    EX_REF(ExSocialMeter, emotion, N_("Emotion"), .to = &ex_social_emotion_record),
    EX_REF(ExSocialMeter, attitude, N_("Attitude"), .to = &ex_social_attitude_record),
    EX_REF(ExSocialMeter, towards, N_("Towards"), .to = &ex_social_persona_record),
    EX_REF(ExSocialMeter, need, N_("Need"), .to = &ex_social_need_record),
    EX_INT(ExSocialMeter, fades_below, N_("Colour fades below"), PERCENT,
           .help =
               N_("The picture loses its colour as the bar falls below this. For an unwelcome emotion, the "
                  "empty part of the bar counts.")),
    EX_INT(ExSocialMeter, least_saturation, N_("Least saturation"), PERCENT, .fallback = 20),
};

static bool check_meter(const void *data, GError **error)
{
    const ExSocialMeter *meter = data;

    return !meter->attitude || meter->towards ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "towards");
}

const ExRecord ex_social_meter_record = EX_RECORD(
    ExSocialMeter, "social_meter", meter_fields, N_("Bar of a social group"), .check = check_meter,
    .help = N_("It measures an emotion, an attitude, or how well a need is met. With none of them, it "
               "measures all the members’ needs."));

static const ExField display_fields[] = {
    EX_LIST(ExSocialDisplay, meters, N_("Bars of groups"), .to = &ex_social_meter_record,
            .help = N_("Each is on show while its group has members.")),
    EX_BOOL(ExSocialDisplay, status, N_("Status panel"), .fallback = true,
            .help = N_("It tells of whoever is selected or clicked. The next five are its parts.")),
    EX_BOOL(ExSocialDisplay, portrait, N_("Portrait"), .fallback = true),
    EX_BOOL(ExSocialDisplay, emotions, N_("Emotions"), .fallback = true),
    EX_BOOL(ExSocialDisplay, attitudes, N_("Attitudes"), .fallback = true,
            .help = N_("Those towards the player’s character.")),
    EX_BOOL(ExSocialDisplay, need, N_("Most important need"), .fallback = true),
    EX_BOOL(ExSocialDisplay, belongings, N_("Belongings"), .fallback = true),
    EX_BOOL(ExSocialDisplay, signs, N_("Faces over heads"), .fallback = true),
    EX_INT(ExSocialDisplay, signs_from, N_("Faces from"), PERCENT, .fallback = 50,
           .help = N_(
               "How strong a feeling must be: from where its emotion rests or starts, to the farther end.")),
    EX_BOOL(ExSocialDisplay, names, N_("Names")),
};

const ExRecord ex_social_display_record =
    EX_RECORD(ExSocialDisplay, "social_display", display_fields, N_("Moods in the game"),
              .help = N_("What players see of emotions, attitudes and needs."));

typedef struct {
    ExSocialDisplay social_display;
} Component;

static const ExField component_fields[] = {
    EX_STRUCT(Component, social_display, N_("Moods in the game"), .to = &ex_social_display_record),
};

ExComponent ex_social_display_component = EX_COMPONENT(Component, component_fields, &ex_manifest_record);

const ExSocialDisplay *ex_social_get_display(const ExCampaign *campaign)
{
    return &((const Component *)ex_component_get(&ex_social_display_component, campaign->manifest))
                ->social_display;
}
