#include "social/editing/problems.h"
#include "social/editing/ties.h"

static const void *find(const ExSocialCheck *check, const ExRecord *record, const char *id)
{
    return ex_campaign_find(check->campaign, record, id, NULL);
}

/* The core reports an emotion or a persona that does not exist. */
static void check_feels(const ExSocialCheck *check, const void *record, const char *persona,
                        const char *emotion)
{
    const ExSocialPersona *known = find(check, &ex_social_persona_record, persona);

    if (known && find(check, &ex_social_emotion_record, emotion) &&
        !ex_social_persona_find_feeling(known, emotion))
        ex_social_warn(check, record, _("“%s” does not have the emotion “%s”"), persona, emotion);
}

static void check_feelings(const ExSocialCheck *check, const GPtrArray *feelings)
{
    for (guint i = 0; i < feelings->len; i++) {
        const ExSocialFeeling *feeling = g_ptr_array_index(feelings, i);
        const ExSocialEmotion *emotion = find(check, &ex_social_emotion_record, feeling->emotion);

        if (emotion)
            ex_social_check_range(check, feeling, "start", feeling->start,
                                  ex_social_emotion_get_least(emotion), ex_social_emotion_get_most(emotion));
        ex_social_check_conditions(check, feeling->drifts_while);
    }
}

static void check_regards(const ExSocialCheck *check, const GPtrArray *regards)
{
    for (guint i = 0; i < regards->len; i++) {
        const ExSocialRegard *regard = g_ptr_array_index(regards, i);
        const ExSocialAttitude *attitude = find(check, &ex_social_attitude_record, regard->attitude);

        if (attitude)
            ex_social_check_range(check, regard, "start", regard->start, attitude->least, attitude->most);
        if (!regard->towards && !regard->towards_group)
            ex_social_warn(check, regard, _("its attitude “%s” is towards nobody"), regard->attitude);
    }
}

static void check_links(const ExSocialCheck *check, const ExSocialPersona *persona)
{
    for (guint i = 0; i < persona->links->len; i++) {
        const ExSocialLink *link = g_ptr_array_index(persona->links, i);

        if (!link->from && !link->from_group && !link->along)
            ex_social_warn(check, link, _("a link needs a persona, a group or an attitude to follow"));
        check_feels(check, link, link->from, link->emotion);
        check_feels(check, link, persona->id, link->into ? link->into : link->emotion);
    }
}

static char *name_feeling(const void *data, ExDifficulties *only_on)
{
    *only_on = ((const ExSocialFeeling *)data)->only_on;
    return g_strdup(((const ExSocialFeeling *)data)->emotion);
}

static char *name_want(const void *data, ExDifficulties *only_on)
{
    *only_on = ((const ExSocialWant *)data)->only_on;
    return g_strdup(((const ExSocialWant *)data)->need);
}

static char *name_regard(const void *data, ExDifficulties *only_on)
{
    const ExSocialRegard *regard = data;

    *only_on = regard->only_on;
    return g_strjoin(regard->towards ? " → " : " ⇒ ", regard->attitude,
                     regard->towards ? regard->towards : regard->towards_group, NULL);
}

/* Of two entries for the same thing the first counts, so one can be an exception to the next. */
static void check_repeats(const ExSocialCheck *check, const GPtrArray *entries,
                          char *(*name)(const void *entry, ExDifficulties *only_on))
{
    g_autoptr(GHashTable) covered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < entries->len; i++) {
        ExDifficulties only_on = 0;
        char *key = name(g_ptr_array_index(entries, i), &only_on);
        const guint own = only_on ? only_on : (1U << EX_N_DIFFICULTIES) - 1;
        const guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(covered, key));

        if ((own & ~earlier) == 0)
            ex_social_warn(check, g_ptr_array_index(entries, i),
                           _("“%s” is listed again, and only the first counts"), key);
        g_hash_table_insert(covered, key, GUINT_TO_POINTER(own | earlier));
    }
}

static bool would_help(const ExSocialCheck *check, const ExSocialNeed *need, const ExSocialEffect *effect)
{
    const ExSocialEmotion *emotion = find(check, &ex_social_emotion_record, need->emotion);
    const bool is_unbounded = need->at_least == EX_UNSET && need->at_most == EX_UNSET;
    const bool is_unwelcome = ex_social_need_is_urge(need) || need->need || (emotion && emotion->unwelcome);
    const bool wants_more = is_unbounded ? !is_unwelcome : need->at_least != EX_UNSET;
    const bool wants_less = is_unbounded ? is_unwelcome : need->at_most != EX_UNSET;
    const bool is_same = need->emotion    ? g_strcmp0(effect->emotion, need->emotion) == 0
                         : need->attitude ? g_strcmp0(effect->attitude, need->attitude) == 0
                         : need->item     ? g_strcmp0(effect->item, need->item) == 0
                                          : g_strcmp0(effect->need, need->need ? need->need : need->id) == 0;

    if (emotion && emotion->is_worth && effect->item)
        return true;
    return is_same &&
           (effect->to != EX_UNSET || (wants_more && effect->by > 0) || (wants_less && effect->by < 0));
}

/* By one of the persona's own actions, or by what anyone can do to others. */
static bool can_be_met(const ExSocialCheck *check, const ExSocialPersona *persona, const ExSocialNeed *need)
{
    const ExSocialEmotion *emotion = find(check, &ex_social_emotion_record, need->emotion);

    for (guint i = 0; i < check->actions->len; i++) {
        const ExSocialAction *action = g_ptr_array_index(check->actions, i);
        const bool is_own = g_ptr_array_find_with_equal_func(persona->actions, action->id, g_str_equal, NULL);

        if (action->trades && (need->item || (emotion && emotion->is_worth)))
            return true;
        for (guint j = 0; j < action->effects->len; j++) {
            const ExSocialEffect *effect = g_ptr_array_index(action->effects, j);
            const bool is_on_others =
                effect->of == EX_SOCIAL_OF_TARGET || effect->persona || effect->social_group;

            if ((is_own || is_on_others) && would_help(check, need, effect))
                return true;
        }
    }
    return false;
}

static void check_wants(const ExSocialCheck *check, const ExSocialPersona *persona)
{
    for (guint i = 0; i < persona->needs->len; i++) {
        const ExSocialWant *want = g_ptr_array_index(persona->needs, i);
        const ExSocialNeed *need = find(check, &ex_social_need_record, want->need);

        check_feels(check, want, persona->id, want->swayed_by);
        if (!need)
            continue;
        if (!need->social_group && (need->persona || need->of == EX_SOCIAL_OF_SELF))
            check_feels(check, want, need->persona ? need->persona : persona->id, need->emotion);
        if (!can_be_met(check, persona, need))
            ex_social_warn(check, want,
                           _("none of its actions can meet the need “%s”, nor can what others do to it"),
                           need->id);
    }
}

void ex_social_check_persona(const ExSocialCheck *check, const void *data)
{
    const ExSocialPersona *persona = data;

    check_feelings(check, persona->emotions);
    check_regards(check, persona->attitudes);
    check_links(check, persona);
    check_wants(check, persona);
    check_repeats(check, persona->emotions, name_feeling);
    check_repeats(check, persona->attitudes, name_regard);
    check_repeats(check, persona->needs, name_want);
}
