#include "social/window/aids.h"

#include "social/editing/words.h"
#include "social/runtime/display.h"

enum {
    DESCRIPTION_LINES = 2
};

static bool is_among(const char *key, const char *keys)
{
    g_auto(GStrv) list = g_strsplit(keys, " ", -1);

    return g_strv_contains((const char *const *)list, key);
}

/* It names one number, so that each choice rules others out. */
static bool is_moot_in_measure(const ExSocialMeasure *measure, const char *key)
{
    if (is_among(key, "emotion attitude need item"))
        return !ex_social_measure_is_empty(measure);
    if (is_among(key, "towards towards_group"))
        return !measure->attitude || measure->towards || measure->towards_group;
    return is_among(key, "of persona social_group") &&
           (measure->persona || measure->social_group || measure->of == EX_SOCIAL_OF_TARGET);
}

static bool is_moot_in_condition(const void *data, const char *key)
{
    return is_moot_in_measure(&((const ExSocialCondition *)data)->measure, key);
}

static bool is_moot_in_effect(const void *data, const char *key)
{
    const ExSocialEffect *effect = data;

    return is_moot_in_measure(&effect->measure, key) || (g_str_equal(key, "by") && effect->to != EX_UNSET);
}

static bool is_moot_in_need(const void *data, const char *key)
{
    const ExSocialNeed *need = data;

    return is_moot_in_measure(&need->measure, key) || (g_str_equal(key, "mutual") && !need->attitude) ||
           is_among(key, ex_social_need_is_urge(need) ? "of persona social_group at_least" : "rise rise_ms");
}

static bool is_moot_in_emotion(const void *data, const char *key)
{
    const ExSocialEmotion *emotion = data;

    return (emotion->discrete && is_among(key, "least most")) ||
           (!emotion->conflicts_with && g_str_equal(key, "conflict"));
}

static bool is_moot_in_action(const void *data, const char *key)
{
    const ExSocialAction *action = data;

    if (action->done_to == EX_SOCIAL_DONE_ALONE)
        return is_among(key,
                        "persona social_group attitude at_least at_most picks needs_consent trades from_afar "
                        "target_action");
    return !action->attitude && is_among(key, "at_least at_most");
}

static bool is_moot_in_regard(const void *data, const char *key)
{
    const ExSocialRegard *regard = data;

    return (regard->towards || regard->towards_group) && is_among(key, "towards towards_group");
}

static bool is_moot_in_link(const void *data, const char *key)
{
    const ExSocialLink *link = data;

    return (link->from || link->from_group || link->along) && is_among(key, "from from_group along");
}

static bool is_moot_in_meter(const void *data, const char *key)
{
    const ExSocialMeter *meter = data;

    return ((meter->emotion || meter->attitude || meter->need) && is_among(key, "emotion attitude need")) ||
           (!meter->attitude && g_str_equal(key, "towards")) ||
           (meter->fades_below == 0 && g_str_equal(key, "least_saturation"));
}

/* Bars, plots and arrows are told apart by colour, so a new type takes the one that the fewest of its kind
 * have. Its own @color wins a tie. */
static uint32_t choose_color(const ExCampaign *campaign, const ExRecord *record, size_t offset,
                             uint32_t color)
{
    const uint32_t palette[] = {color,    0xe01b24, 0x33d17a, 0x3584e4, 0xc061cb,
                                0xff7800, 0x2ab7b7, 0xe5a50a, 0xf28cb1, 0x986a44};
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);
    guint fewest = G_MAXUINT;

    for (size_t i = 0; i < G_N_ELEMENTS(palette); i++) {
        guint count = 0;

        for (guint j = 0; j < ids->len; j++)
            count += G_STRUCT_MEMBER(uint32_t, ex_campaign_find(campaign, record, ids->pdata[j], NULL),
                                     offset) == palette[i];
        if (count < fewest) {
            fewest = count;
            color = palette[i];
        }
    }
    return color;
}

static void prepare_emotion(const ExCampaign *campaign, void *data)
{
    ExSocialEmotion *emotion = data;

    emotion->color =
        choose_color(campaign, &ex_social_emotion_record, offsetof(ExSocialEmotion, color), emotion->color);
}

static void prepare_attitude(const ExCampaign *campaign, void *data)
{
    ExSocialAttitude *attitude = data;

    attitude->color = choose_color(campaign, &ex_social_attitude_record, offsetof(ExSocialAttitude, color),
                                   attitude->color);
}

const ExFieldAid ex_social_field_aids[] = {
    {&ex_social_condition_record, .summarise = ex_social_describe_condition, .is_moot = is_moot_in_condition},
    {&ex_social_effect_record, .summarise = ex_social_describe_effect, .is_moot = is_moot_in_effect},
    {&ex_social_need_record, .is_moot = is_moot_in_need},
    {&ex_social_emotion_record, .is_moot = is_moot_in_emotion, .prepare = prepare_emotion},
    {&ex_social_attitude_record, .prepare = prepare_attitude},
    {&ex_social_action_record, .is_moot = is_moot_in_action},
    {&ex_social_feeling_record, .summarise = ex_social_describe_feeling},
    {&ex_social_regard_record, .summarise = ex_social_describe_regard, .is_moot = is_moot_in_regard},
    {&ex_social_link_record, .summarise = ex_social_describe_link, .is_moot = is_moot_in_link},
    {&ex_social_want_record, .summarise = ex_social_describe_want},
    {&ex_social_meter_record, .summarise = ex_social_describe_meter, .is_moot = is_moot_in_meter},
    {&ex_social_persona_record, "description", .lines = DESCRIPTION_LINES},
    {&ex_social_need_record, "description", .lines = DESCRIPTION_LINES},
    {&ex_social_action_record, "description", .lines = DESCRIPTION_LINES},
    {0},
};
