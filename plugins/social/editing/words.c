#include "social/editing/words.h"

#include "content/item.h"
#include "social/runtime/display.h"

const char *ex_social_get_name(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    const ExType *type = ex_campaign_find(campaign, record, id, NULL);

    return type ? ex_type_get_label(type) : id ? id : "–";
}

/* NULL if neither is given. */
static const char *name_party(const ExCampaign *campaign, const char *persona, const char *group)
{
    if (persona)
        return ex_social_get_name(campaign, &ex_social_persona_record, persona);
    return group ? ex_social_get_name(campaign, &ex_social_group_record, group) : NULL;
}

static char *describe_attitude(const ExCampaign *campaign, const char *attitude, const char *towards)
{
    const char *name = ex_social_get_name(campaign, &ex_social_attitude_record, attitude);

    /* TRANSLATORS: an attitude and a name, as in “Trust towards Ada”. */
    return towards ? g_strdup_printf(_("%s towards %s"), name, towards) : g_strdup(name);
}

static char *describe_quantity(const ExCampaign *campaign, const ExSocialMeasure *measure)
{
    if (measure->emotion)
        return g_strdup(ex_social_get_name(campaign, &ex_social_emotion_record, measure->emotion));
    if (measure->attitude)
        return describe_attitude(campaign, measure->attitude,
                                 name_party(campaign, measure->towards, measure->towards_group));
    if (measure->need)
        return g_strdup(ex_social_get_name(campaign, &ex_social_need_record, measure->need));
    return g_strdup(ex_social_get_name(campaign, &ex_item_record, measure->item));
}

/* Takes @what. */
static char *ascribe(char *what, const char *whose)
{
    g_autofree char *owned = what;

    /* TRANSLATORS: an emotion or the like, and whose it is, as in “Anger of Ada”. */
    return whose ? g_strdup_printf(C_("social", "%s of %s"), owned, whose) : g_steal_pointer(&owned);
}

char *ex_social_describe_measure(const ExCampaign *campaign, const ExSocialMeasure *measure)
{
    const char *whose =
        name_party(campaign, measure->social_group ? NULL : measure->persona, measure->social_group);

    if (!whose && measure->of == EX_SOCIAL_OF_TARGET)
        /* TRANSLATORS: whoever an action is done to, as in “Anger of the other”. */
        whose = C_("social", "the other");
    return ascribe(describe_quantity(campaign, measure), whose);
}

/* Takes @text. */
static char *add_difficulties(char *text, ExDifficulties only_on)
{
    GString *whole = g_string_new(text);

    g_free(text);
    for (int i = 0; i < EX_N_DIFFICULTIES; i++) {
        if (only_on >> i & 1)
            g_string_append_printf(whole, " · %s", _(ex_difficulty_choices[i].label));
    }
    return g_string_free(whole, FALSE);
}

char *ex_social_describe_condition(const ExCampaign *campaign, const void *data)
{
    const ExSocialCondition *condition = data;
    g_autofree char *measure = ex_social_describe_measure(campaign, &condition->measure);
    GString *text = g_string_new(measure);

    if (condition->at_least != EX_UNSET)
        g_string_append_printf(text, " ≥ %d", condition->at_least);
    if (condition->at_most != EX_UNSET)
        g_string_append_printf(text, " ≤ %d", condition->at_most);
    return g_string_free(text, FALSE);
}

char *ex_social_describe_effect(const ExCampaign *campaign, const void *data)
{
    const ExSocialEffect *effect = data;
    g_autofree char *measure = ex_social_describe_measure(campaign, &effect->measure);

    return effect->to == EX_UNSET ? g_strdup_printf("%s %+d", measure, effect->by)
                                  : g_strdup_printf("%s = %d", measure, effect->to);
}

char *ex_social_describe_feeling(const ExCampaign *campaign, const void *data)
{
    const ExSocialFeeling *feeling = data;
    const char *name = ex_social_get_name(campaign, &ex_social_emotion_record, feeling->emotion);

    return add_difficulties(feeling->start == EX_UNSET ? g_strdup(name)
                                                       : g_strdup_printf("%s = %d", name, feeling->start),
                            feeling->only_on);
}

int32_t ex_social_get_regard_start(const ExCampaign *campaign, const ExSocialRegard *regard)
{
    const ExSocialAttitude *attitude =
        ex_campaign_find(campaign, &ex_social_attitude_record, regard->attitude, NULL);

    return regard->start != EX_UNSET ? regard->start : attitude ? attitude->start : 0;
}

char *ex_social_describe_regard(const ExCampaign *campaign, const void *data)
{
    const ExSocialRegard *regard = data;
    g_autofree char *attitude = describe_attitude(
        campaign, regard->attitude, name_party(campaign, regard->towards, regard->towards_group));

    return add_difficulties(
        g_strdup_printf("%s = %d", attitude, ex_social_get_regard_start(campaign, regard)), regard->only_on);
}

char *ex_social_describe_link(const ExCampaign *campaign, const void *data)
{
    const ExSocialLink *link = data;
    const char *source = name_party(campaign, link->from, link->from_group);
    const char *emotion = ex_social_get_name(campaign, &ex_social_emotion_record, link->emotion);
    g_autofree char *followed =
        source || !link->along
            ? ascribe(g_strdup(emotion), source)
            /* TRANSLATORS: an emotion, and the attitude along which it spreads, as in “Fear along Trust”. */
            : g_strdup_printf(_("%s along %s"), emotion,
                              ex_social_get_name(campaign, &ex_social_attitude_record, link->along));

    return add_difficulties(g_strdup_printf("%s × %d%%", followed, link->strength), link->only_on);
}

char *ex_social_describe_meter(const ExCampaign *campaign, const void *data)
{
    const ExSocialMeter *meter = data;
    const ExSocialMeasure measure = {.emotion = meter->emotion,
                                     .attitude = meter->attitude,
                                     .towards = meter->towards,
                                     .need = meter->need};

    return ascribe(ex_social_measure_is_empty(&measure) ? g_strdup(_("Needs"))
                                                        : describe_quantity(campaign, &measure),
                   name_party(campaign, NULL, meter->social_group));
}

char *ex_social_describe_want(const ExCampaign *campaign, const void *data)
{
    const ExSocialWant *want = data;

    return add_difficulties(g_strdup_printf("%s × %d",
                                            ex_social_get_name(campaign, &ex_social_need_record, want->need),
                                            want->weight),
                            want->only_on);
}
