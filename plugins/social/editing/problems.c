#include "social/editing/problems.h"

#include "content/mark.h"
#include "social/editing/players.h"

void ex_social_warn(const ExSocialCheck *check, const void *record, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ex_file_report(check->file, check->problems, EX_SEVERITY_WARNING, record, "%s: %s", check->type->id,
                   cause);
}

void ex_social_check_range(const ExSocialCheck *check, const void *record, const char *key, int32_t value,
                           int32_t least, int32_t most)
{
    if (value != EX_UNSET && (value < least || value > most))
        ex_social_warn(check, record, _("“%s” is %d, which is outside the range from %d to %d"), key, value,
                       least, most);
}

static void check_emotion(const ExSocialCheck *check, const void *data)
{
    const ExSocialEmotion *emotion = data;
    const int32_t least = ex_social_emotion_get_least(emotion);
    const int32_t most = ex_social_emotion_get_most(emotion);

    if (emotion->discrete && emotion->states->len == 0) {
        ex_social_warn(check, emotion, _("a discrete emotion needs states"));
        return;
    }
    /* A discrete one that is given no start is in its first state. */
    if (!emotion->discrete ||
        emotion->start != ex_record_find_field(&ex_social_emotion_record, "start", NULL)->fallback)
        ex_social_check_range(check, emotion, "start", emotion->start, least, most);
    ex_social_check_range(check, emotion, "rests_at", emotion->rests_at, least, most);
    for (guint i = 0; i < emotion->states->len; i++) {
        const ExSocialState *state = g_ptr_array_index(emotion->states, i);
        const int32_t level = ex_social_emotion_get_level(emotion, i);

        if (level > most || ex_social_emotion_find_state(emotion, MAX(level, least)) != state)
            ex_social_warn(check, state, _("no value is ever in the state “%s”"), state->id);
    }
    if (g_strcmp0(emotion->conflicts_with, emotion->id) == 0)
        ex_social_warn(check, emotion, _("an emotion cannot conflict with itself"));
}

static void check_attitude(const ExSocialCheck *check, const void *data)
{
    const ExSocialAttitude *attitude = data;

    ex_social_check_range(check, attitude, "start", attitude->start, attitude->least, attitude->most);
    ex_social_check_range(check, attitude, "deals_from", attitude->deals_from, attitude->least,
                          attitude->most);
}

/* Returns false if it measures something that the campaign lacks, or nothing. */
static bool find_range(const ExCampaign *campaign, const ExSocialMeasure *measure, int32_t *least,
                       int32_t *most)
{
    const ExSocialEmotion *emotion =
        ex_campaign_find(campaign, &ex_social_emotion_record, measure->emotion, NULL);
    const ExSocialAttitude *attitude =
        ex_campaign_find(campaign, &ex_social_attitude_record, measure->attitude, NULL);

    *least = emotion ? ex_social_emotion_get_least(emotion) : attitude ? attitude->least : 0;
    *most = emotion         ? ex_social_emotion_get_most(emotion)
            : attitude      ? attitude->most
            : measure->need ? EX_SOCIAL_MOST_URGE
                            : INT32_MAX;
    return emotion || attitude || measure->need || measure->item;
}

static void check_bounds(const ExSocialCheck *check, const void *record, const ExSocialMeasure *measure,
                         int32_t at_least, int32_t at_most)
{
    int32_t least = 0;
    int32_t most = 0;

    if (find_range(check->campaign, measure, &least, &most) &&
        MAX(at_least, least) > (at_most == EX_UNSET ? most : MIN(at_most, most)))
        ex_social_warn(check, record, _("no value can be within “at_least” and “at_most”"));
}

static void check_measure(const ExSocialCheck *check, const void *record, const ExSocialMeasure *measure)
{
    const int count = !!measure->emotion + !!measure->attitude + !!measure->need + !!measure->item;
    const ExSocialNeed *need = ex_campaign_find(check->campaign, &ex_social_need_record, measure->need, NULL);

    if (count == 0)
        ex_social_warn(check, record,
                       _("a condition or an effect needs an emotion, an attitude, an urge or a belonging"));
    else if (count > 1)
        ex_social_warn(check, record,
                       _("only one of an emotion, an attitude, an urge and a belonging is heeded"));
    else if (need && !ex_social_need_is_urge(need))
        ex_social_warn(check, record, _("the need “%s” is about a value, and so has no urge"), need->id);
}

void ex_social_check_conditions(const ExSocialCheck *check, const GPtrArray *conditions)
{
    for (guint i = 0; i < conditions->len; i++) {
        const ExSocialCondition *condition = g_ptr_array_index(conditions, i);

        check_measure(check, condition, &condition->measure);
        check_bounds(check, condition, &condition->measure, condition->at_least, condition->at_most);
    }
}

static void check_need(const ExSocialCheck *check, const void *data)
{
    const ExSocialNeed *need = data;

    if (!ex_social_need_is_urge(need))
        check_measure(check, need, &need->measure);
    check_bounds(check, need, &need->measure, need->at_least, need->at_most);
    if (need->mutual > 0 && !need->attitude)
        ex_social_warn(check, need, _("only an attitude can be mutual"));
}

/* Whether anyone starts with it, or can come to have it by an action. */
static bool is_held(const ExSocialCheck *check, const char *attitude)
{
    for (guint i = 0; i < check->personas->len; i++) {
        const GPtrArray *regards =
            ((const ExSocialPersona *)g_ptr_array_index(check->personas, i))->attitudes;

        for (guint j = 0; j < regards->len; j++) {
            if (g_strcmp0(((const ExSocialRegard *)g_ptr_array_index(regards, j))->attitude, attitude) == 0)
                return true;
        }
    }
    for (guint i = 0; i < check->actions->len; i++) {
        const ExSocialAction *action = g_ptr_array_index(check->actions, i);

        /* One that takes the attitude cannot be what first gives it. */
        for (guint j = 0; j < action->effects->len && g_strcmp0(action->attitude, attitude) != 0; j++) {
            if (g_strcmp0(((const ExSocialEffect *)g_ptr_array_index(action->effects, j))->attitude,
                          attitude) == 0)
                return true;
        }
    }
    return false;
}

static bool takes_another(const ExSocialMeasure *measure)
{
    if (measure->persona || measure->social_group)
        return false;
    return measure->of == EX_SOCIAL_OF_TARGET ||
           (measure->attitude && !measure->towards && !measure->towards_group);
}

static bool is_marked_anywhere(const ExCampaign *campaign, const char *mark)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const ExMission *mission = file->data;

        /* A broken one might have it. */
        if (file->record == &ex_mission_record && (!mission || ex_mark_find(mission->marks, mark, NULL)))
            return true;
    }
    return false;
}

static void check_action(const ExSocialCheck *check, const void *data)
{
    const ExSocialAction *action = data;
    const bool is_alone = action->done_to == EX_SOCIAL_DONE_ALONE;

    ex_social_check_conditions(check, action->conditions);
    check_bounds(check, action, &(ExSocialMeasure){.attitude = action->attitude}, action->at_least,
                 action->at_most);
    if (!is_alone && ex_campaign_find(check->campaign, &ex_social_attitude_record, action->attitude, NULL) &&
        !is_held(check, action->attitude))
        ex_social_warn(check, action, _("it takes the attitude “%s”, which no persona has"),
                       action->attitude);
    if (action->trades && action->done_to != EX_SOCIAL_DONE_TO_SOMEONE)
        ex_social_warn(check, action, _("a trade must be done to someone"));
    for (guint i = 0; i < action->effects->len; i++) {
        const ExSocialEffect *effect = g_ptr_array_index(action->effects, i);

        check_measure(check, effect, &effect->measure);
        if (is_alone && takes_another(&effect->measure))
            ex_social_warn(check, effect,
                           _("an effect is about the other, but the action is done to nobody"));
        else if (effect->by == 0 && effect->to == EX_UNSET)
            ex_social_warn(check, effect, _("an effect has neither “by” nor “to”, and so does nothing"));
    }
    if (action->mark && !is_marked_anywhere(check->campaign, action->mark))
        ex_social_warn(check, action, _("no mission has the mark “%s”, so it can never be done"),
                       action->mark);
}

static GPtrArray *list_types(const ExCampaign *campaign, const ExRecord *record)
{
    GPtrArray *types = ex_campaign_list_ids(campaign, record);

    for (guint i = 0; i < types->len; i++)
        types->pdata[i] = (gpointer)ex_campaign_find(campaign, record, types->pdata[i], NULL);
    return types;
}

static void check_each(ExSocialCheck *check, const GPtrArray *types,
                       void (*check_one)(const ExSocialCheck *check, const void *data))
{
    for (guint i = 0; i < types->len; i++) {
        check->type = g_ptr_array_index(types, i);
        check_one(check, check->type);
    }
}

/* Those who share a persona carry over as their average, which is hardly meant of individuals. */
static void check_individuals(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    const GPtrArray *placements = ((const ExMission *)file->data)->characters;
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const bool is_individual = (placement->name || placement->cast) && !ex_placement_is_crowd(placement);
        const ExSocialPersona *persona =
            is_individual ? ex_campaign_find(campaign, &ex_social_persona_record,
                                             ex_social_get_persona_of(campaign, placement), NULL)
                          : NULL;
        const ExPlacement *first = g_hash_table_lookup(firsts, persona);

        if (!persona || !persona->carries_over)
            continue;
        if (!first)
            g_hash_table_insert(firsts, (gpointer)persona, (gpointer)placement);
        else if (ex_difficulties_meet(first->only_on, placement->only_on))
            ex_file_report(
                file, problems, EX_SEVERITY_WARNING, placement,
                _("characters %d and %d share the persona “%s”, so only their average carries over"),
                first->id, placement->id, persona->id);
    }
}

static void check_file(const ExCampaign *campaign, const ExFile *file, ExProblems *problems)
{
    if (file->record == &ex_mission_record) {
        check_individuals(campaign, file, problems);
        ex_social_check_triggers(campaign, file, problems);
    }
    if (file->record != &ex_type_file_record)
        return;

    const ExSocialTypes *types = ex_component_get(&ex_social_types_component, file->data);
    g_autoptr(GPtrArray) personas = list_types(campaign, &ex_social_persona_record);
    g_autoptr(GPtrArray) actions = list_types(campaign, &ex_social_action_record);
    ExSocialCheck check = {campaign, file, problems, personas, actions};

    check_each(&check, types->emotions, check_emotion);
    check_each(&check, types->attitudes, check_attitude);
    check_each(&check, types->needs, check_need);
    check_each(&check, types->social_actions, check_action);
    check_each(&check, types->personas, ex_social_check_persona);
}

const ExCheckExtension ex_social_checks = {check_file};
