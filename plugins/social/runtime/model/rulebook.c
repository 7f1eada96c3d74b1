#include "social/runtime/model/rulebook.h"

enum {
    FARTHEST = EX_SOCIAL_MOST * EX_SOCIAL_POINT
};

const ExRecord *ex_social_kind_get_record(ExSocialKind kind)
{
    static const ExRecord *const records[EX_SOCIAL_N_KINDS] = {
        &ex_social_emotion_record, &ex_social_attitude_record, &ex_social_need_record,
        &ex_social_action_record,  &ex_social_persona_record,  &ex_social_group_record,
        &ex_item_record,
    };

    return records[kind];
}

static void number_types(ExSocialRulebook *book, const ExCampaign *campaign, ExSocialKind kind,
                         GPtrArray *ids)
{
    const ExRecord *record = ex_social_kind_get_record(kind);
    g_autoptr(GPtrArray) known = ex_campaign_list_ids(campaign, record);
    GPtrArray *types = book->types[kind] = g_ptr_array_new();
    GHashTable *indexes = book->indexes[kind] = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < ids->len; i++) {
        const ExType *type = ex_campaign_find(campaign, record, g_ptr_array_index(ids, i), NULL);

        /* A renaming may have given a type the id of one that was lost. */
        if (type && g_hash_table_contains(indexes, type->id))
            type = NULL;
        g_ptr_array_add(types, (gpointer)type);
        if (type)
            g_hash_table_insert(indexes, type->id, GUINT_TO_POINTER(types->len));
    }
    for (guint i = 0; i < known->len; i++) {
        const ExType *type = ex_campaign_find(campaign, record, g_ptr_array_index(known, i), NULL);

        if (!type || g_hash_table_contains(indexes, type->id))
            continue;
        g_ptr_array_add(ids, g_strdup(type->id));
        g_ptr_array_add(types, (gpointer)type);
        g_hash_table_insert(indexes, type->id, GUINT_TO_POINTER(types->len));
    }
}

GArray *ex_social_rulebook_add_array(ExSocialRulebook *book, guint element_size)
{
    GArray *array = g_array_new(FALSE, FALSE, element_size);

    g_ptr_array_add(book->arrays, array);
    return array;
}

static ExSocialRange make_range(int32_t least, int32_t most)
{
    return (ExSocialRange){least == EX_UNSET ? -FARTHEST : least * EX_SOCIAL_POINT,
                           most == EX_UNSET ? FARTHEST : most * EX_SOCIAL_POINT};
}

ExSocialRange ex_social_rulebook_get_range(const ExSocialRulebook *book, ExSocialQuantity quantity)
{
    switch (quantity.sort) {
    case EX_SOCIAL_EMOTION:
        return book->emotions[quantity.index].range;
    case EX_SOCIAL_ATTITUDE:
        return book->attitudes[quantity.index].range;
    case EX_SOCIAL_URGE:
        return make_range(0, EX_SOCIAL_MOST_URGE);
    case EX_SOCIAL_WEIGHT:
        return make_range(0, EX_SOCIAL_MOST_WEIGHT);
    case EX_SOCIAL_MEMBERSHIP:
        return (ExSocialRange){EX_SOCIAL_NONE, EX_SOCIAL_MOST_WEIGHT};
    default:
        return (ExSocialRange){0, FARTHEST};
    }
}

int64_t ex_social_rulebook_find_circle(const ExSocialRulebook *book, const char *persona, const char *group)
{
    if (!persona && !group)
        return 0;

    const int32_t index = persona ? ex_social_rulebook_find(book, EX_SOCIAL_PERSONAS, persona)
                                  : ex_social_rulebook_find(book, EX_SOCIAL_GROUPS, group);
    if (index == EX_SOCIAL_NONE)
        return EX_SOCIAL_NONE;
    return persona ? ex_social_persona_id(index) : ex_social_group_id(index);
}

static ExSocialQuantity find_quantity(const ExSocialRulebook *book, const ExSocialMeasure *measure)
{
    if (measure->emotion)
        return (ExSocialQuantity){EX_SOCIAL_EMOTION,
                                  ex_social_rulebook_find(book, EX_SOCIAL_EMOTIONS, measure->emotion)};
    if (measure->attitude)
        return (ExSocialQuantity){
            EX_SOCIAL_ATTITUDE, ex_social_rulebook_find(book, EX_SOCIAL_ATTITUDES, measure->attitude),
            ex_social_rulebook_find_circle(book, measure->towards, measure->towards_group)};
    if (measure->need)
        return (ExSocialQuantity){EX_SOCIAL_URGE,
                                  ex_social_rulebook_find(book, EX_SOCIAL_NEEDS, measure->need)};
    return (ExSocialQuantity){EX_SOCIAL_BELONGING,
                              ex_social_rulebook_find(book, EX_SOCIAL_ITEMS, measure->item)};
}

static ExSocialGauge make_gauge(const ExSocialRulebook *book, const ExSocialMeasure *measure)
{
    const ExSocialQuantity quantity = find_quantity(book, measure);
    const int64_t party = measure->social_group
                              ? ex_social_rulebook_find_circle(book, NULL, measure->social_group)
                              : ex_social_rulebook_find_circle(book, measure->persona, NULL);

    return (ExSocialGauge){quantity, party, party == 0 && measure->of == EX_SOCIAL_OF_TARGET,
                           quantity.index == EX_SOCIAL_NONE || quantity.towards == EX_SOCIAL_NONE ||
                               party == EX_SOCIAL_NONE};
}

GArray *ex_social_rulebook_add_tests(ExSocialRulebook *book, const GPtrArray *conditions)
{
    GArray *tests = ex_social_rulebook_add_array(book, sizeof(ExSocialTest));

    for (guint i = 0; i < conditions->len; i++) {
        const ExSocialCondition *condition = g_ptr_array_index(conditions, i);
        const ExSocialTest test = {make_gauge(book, &condition->measure),
                                   make_range(condition->at_least, condition->at_most)};

        g_array_append_val(tests, test);
    }
    return tests;
}

static void add_conflict(ExSocialEmotionRule *rule, ExSocialConflict conflict)
{
    EX_SOCIAL_FOREACH (const ExSocialConflict, known, rule->conflicts) {
        if (known->emotion == conflict.emotion)
            return;
    }
    g_array_append_val(rule->conflicts, conflict);
}

static void add_emotions(ExSocialRulebook *book)
{
    const GPtrArray *types = book->types[EX_SOCIAL_EMOTIONS];

    book->emotions = g_new0(ExSocialEmotionRule, types->len);
    for (guint i = 0; i < types->len; i++) {
        const ExSocialEmotion *type = g_ptr_array_index(types, i);

        if (type)
            book->emotions[i] = (ExSocialEmotionRule){
                type, make_range(ex_social_emotion_get_least(type), ex_social_emotion_get_most(type)),
                ex_social_rulebook_add_array(book, sizeof(ExSocialConflict))};
    }
    for (int32_t i = 0; i < (int32_t)types->len; i++) {
        const ExSocialEmotion *type = book->emotions[i].type;
        const int32_t other =
            ex_social_rulebook_find(book, EX_SOCIAL_EMOTIONS, type ? type->conflicts_with : NULL);

        if (!type || other == EX_SOCIAL_NONE || other == i)
            continue;
        add_conflict(&book->emotions[i], (ExSocialConflict){other, type->conflict});
        add_conflict(&book->emotions[other], (ExSocialConflict){i, type->conflict});
    }
}

static ExSocialAttitudeRule make_attitude(const ExSocialAttitude *type)
{
    return (ExSocialAttitudeRule){type, make_range(type->least, type->most),
                                  CLAMP(type->start, type->least, type->most) * EX_SOCIAL_POINT,
                                  make_range(type->deals_from, EX_UNSET).least};
}

/* What a need without bounds wants. */
static ExSocialRange get_ideal(const ExSocialRulebook *book, ExSocialQuantity quantity, ExSocialRange range)
{
    if (quantity.sort == EX_SOCIAL_URGE)
        return make_range(EX_UNSET, EX_SOCIAL_USUAL_PATIENCE);
    if (quantity.sort == EX_SOCIAL_BELONGING)
        return make_range(1, EX_UNSET);
    if (quantity.sort == EX_SOCIAL_EMOTION && book->emotions[quantity.index].type->unwelcome)
        return (ExSocialRange){range.least, range.least};
    return (ExSocialRange){range.most, range.most};
}

static ExSocialNeedRule make_need(const ExSocialRulebook *book, const ExSocialNeed *type, int32_t index)
{
    ExSocialNeedRule rule = {type, ex_social_need_is_urge(type) ? (ExSocialGauge){{EX_SOCIAL_URGE, index}}
                                                                : make_gauge(book, &type->measure)};
    const ExSocialQuantity quantity = rule.gauge.quantity;

    if (rule.gauge.is_void)
        return rule;

    const ExSocialRange range = ex_social_rulebook_get_range(book, quantity);
    const bool is_among_others =
        quantity.sort == EX_SOCIAL_ATTITUDE && quantity.towards == 0 && rule.gauge.party == 0;
    rule.bounds = type->at_least == EX_UNSET && type->at_most == EX_UNSET
                      ? get_ideal(book, quantity, range)
                      : make_range(type->at_least, type->at_most);

    const int32_t farthest = MAX(rule.bounds.least - range.least, range.most - rule.bounds.most);
    rule.span = type->span == EX_UNSET ? MAX(farthest, EX_SOCIAL_POINT) : type->span * EX_SOCIAL_POINT;
    rule.mutual = is_among_others ? type->mutual : 0;
    rule.is_about_others = rule.gauge.is_targets || is_among_others;
    return rule;
}

static ExSocialActionRule make_action(ExSocialRulebook *book, const ExSocialAction *type)
{
    ExSocialActionRule rule = {type,
                               ex_social_rulebook_add_tests(book, type->conditions),
                               ex_social_rulebook_add_array(book, sizeof(ExSocialShift)),
                               ex_social_rulebook_find_circle(book, type->persona, NULL),
                               ex_social_rulebook_find_circle(book, NULL, type->social_group),
                               ex_social_rulebook_find(book, EX_SOCIAL_ATTITUDES, type->attitude),
                               make_range(type->at_least, type->at_most)};

    rule.is_void = rule.persona == EX_SOCIAL_NONE || rule.group == EX_SOCIAL_NONE ||
                   (type->attitude && rule.attitude == EX_SOCIAL_NONE);
    for (guint i = 0; i < type->effects->len; i++) {
        const ExSocialEffect *effect = g_ptr_array_index(type->effects, i);
        const bool sets = effect->to != EX_UNSET;
        const ExSocialShift shift = {make_gauge(book, &effect->measure),
                                     (sets ? effect->to : effect->by) * EX_SOCIAL_POINT, sets};

        if (!shift.gauge.is_void)
            g_array_append_val(rule.shifts, shift);
    }
    return rule;
}

void ex_social_rulebook_init(ExSocialRulebook *book, const ExCampaign *campaign, GPtrArray *const *ids,
                             ExDifficulty difficulty)
{
    *book = (ExSocialRulebook){.arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                               .difficulty = difficulty};
    for (ExSocialKind kind = 0; kind < EX_SOCIAL_N_KINDS; kind++)
        number_types(book, campaign, kind, ids[kind]);

    const GPtrArray *attitudes = book->types[EX_SOCIAL_ATTITUDES];
    const GPtrArray *needs = book->types[EX_SOCIAL_NEEDS];
    const GPtrArray *actions = book->types[EX_SOCIAL_ACTIONS];
    add_emotions(book);
    book->attitudes = g_new0(ExSocialAttitudeRule, attitudes->len);
    book->needs = g_new0(ExSocialNeedRule, needs->len);
    book->actions = g_new0(ExSocialActionRule, actions->len);
    for (guint i = 0; i < attitudes->len; i++) {
        if (attitudes->pdata[i])
            book->attitudes[i] = make_attitude(attitudes->pdata[i]);
    }
    for (guint i = 0; i < needs->len; i++) {
        if (needs->pdata[i])
            book->needs[i] = make_need(book, needs->pdata[i], (int32_t)i);
    }
    for (guint i = 0; i < actions->len; i++) {
        if (actions->pdata[i])
            book->actions[i] = make_action(book, actions->pdata[i]);
    }
    ex_social_rulebook_add_personas(book);
}

void ex_social_rulebook_clear(ExSocialRulebook *book)
{
    for (ExSocialKind kind = 0; kind < EX_SOCIAL_N_KINDS; kind++) {
        g_ptr_array_unref(book->types[kind]);
        g_hash_table_unref(book->indexes[kind]);
    }
    g_free(book->emotions);
    g_free(book->attitudes);
    g_free(book->needs);
    g_free(book->actions);
    g_free(book->personas);
    g_ptr_array_unref(book->arrays);
}
