#include "social/runtime/model/rulebook.h"

static int32_t choose(int32_t own, int32_t usual)
{
    return own == EX_UNSET ? usual : own;
}

/* Returns false if it names nothing, or the persona has it already. */
static bool add_outset(const ExSocialRulebook *book, ExSocialPersonaRule *rule, ExSocialOutset outset)
{
    const ExSocialQuantity quantity = outset.quantity;

    if (quantity.index == EX_SOCIAL_NONE || quantity.towards == EX_SOCIAL_NONE)
        return false;
    EX_SOCIAL_FOREACH (const ExSocialOutset, known, rule->outsets) {
        if (known->quantity.sort == quantity.sort && known->quantity.index == quantity.index &&
            known->quantity.towards == quantity.towards && (known->count > 0) == (outset.count > 0))
            return false;
    }

    const ExSocialRange range = ex_social_rulebook_get_range(book, quantity);
    outset.value = CLAMP(outset.value, range.least, range.most);
    g_array_append_val(rule->outsets, outset);
    return true;
}

static void add_feeling(ExSocialRulebook *book, ExSocialPersonaRule *rule, const ExSocialFeeling *feeling)
{
    const int32_t index = ex_social_rulebook_find(book, EX_SOCIAL_EMOTIONS, feeling->emotion);

    if (index == EX_SOCIAL_NONE || !ex_difficulties_have(feeling->only_on, book->difficulty))
        return;

    const ExSocialEmotion *type = book->emotions[index].type;
    /* The usual start, which is 50, is no state of a discrete emotion. */
    const int32_t usual = type->discrete && type->start > ex_social_emotion_get_most(type) ? 0 : type->start;
    const ExSocialOutset outset = {{EX_SOCIAL_EMOTION, index},
                                   choose(feeling->start, usual) * EX_SOCIAL_POINT};
    const int32_t by = choose(feeling->drift, type->drift);
    if (!add_outset(book, rule, outset) || by == 0)
        return;

    const ExSocialDrift drift = {index, by * EX_SOCIAL_POINT, choose(feeling->drift_ms, type->drift_ms),
                                 type->rests_at == EX_UNSET ? EX_UNSET : type->rests_at * EX_SOCIAL_POINT,
                                 ex_social_rulebook_add_tests(book, feeling->drifts_while)};
    g_array_append_val(rule->drifts, drift);
}

static void add_regard(const ExSocialRulebook *book, ExSocialPersonaRule *rule, const ExSocialRegard *regard)
{
    const int32_t index = ex_social_rulebook_find(book, EX_SOCIAL_ATTITUDES, regard->attitude);
    const int64_t circle = ex_social_rulebook_find_circle(book, regard->towards, regard->towards_group);

    if (index != EX_SOCIAL_NONE && circle != 0 && ex_difficulties_have(regard->only_on, book->difficulty))
        add_outset(
            book, rule,
            (ExSocialOutset){{EX_SOCIAL_ATTITUDE, index, circle},
                             choose(regard->start, book->attitudes[index].type->start) * EX_SOCIAL_POINT,
                             regard->count});
}

static void add_link(const ExSocialRulebook *book, ExSocialPersonaRule *rule, const ExSocialLink *link)
{
    const ExSocialChannel channel = {
        ex_social_rulebook_find_circle(book, link->from, link->from_group),
        ex_social_rulebook_find(book, EX_SOCIAL_ATTITUDES, link->along),
        ex_social_rulebook_find(book, EX_SOCIAL_EMOTIONS, link->emotion),
        ex_social_rulebook_find(book, EX_SOCIAL_EMOTIONS, link->into ? link->into : link->emotion),
        link->strength,
        link->follows};
    const bool has_source = channel.circle > 0 || (channel.circle == 0 && channel.attitude != EX_SOCIAL_NONE);

    if (has_source && channel.emotion != EX_SOCIAL_NONE && channel.into != EX_SOCIAL_NONE &&
        ex_difficulties_have(link->only_on, book->difficulty))
        g_array_append_val(rule->channels, channel);
}

static void add_want(const ExSocialRulebook *book, ExSocialPersonaRule *rule, const ExSocialWant *want)
{
    const ExSocialMotive motive = {ex_social_rulebook_find(book, EX_SOCIAL_NEEDS, want->need),
                                   ex_social_rulebook_find(book, EX_SOCIAL_EMOTIONS, want->swayed_by)};

    if (motive.need == EX_SOCIAL_NONE || book->needs[motive.need].gauge.is_void ||
        !ex_difficulties_have(want->only_on, book->difficulty) ||
        !add_outset(book, rule,
                    (ExSocialOutset){{EX_SOCIAL_WEIGHT, motive.need}, want->weight * EX_SOCIAL_POINT}))
        return;
    if (ex_social_need_is_urge(book->needs[motive.need].type))
        add_outset(book, rule,
                   (ExSocialOutset){{EX_SOCIAL_URGE, motive.need}, want->start * EX_SOCIAL_POINT});
    g_array_append_val(rule->motives, motive);
}

static void add_belonging(const ExSocialRulebook *book, ExSocialPersonaRule *rule, const ExStock *stock)
{
    if (ex_difficulties_have(stock->only_on, book->difficulty))
        add_outset(book, rule,
                   (ExSocialOutset){
                       {EX_SOCIAL_BELONGING, ex_social_rulebook_find(book, EX_SOCIAL_ITEMS, stock->item)},
                       MIN(stock->count, EX_SOCIAL_MOST) * EX_SOCIAL_POINT});
}

static ExSocialPersonaRule make_persona(ExSocialRulebook *book, const ExSocialPersona *type, int32_t index)
{
    ExSocialPersonaRule rule = {type,
                                ex_social_rulebook_add_array(book, sizeof(ExSocialOutset)),
                                ex_social_rulebook_add_array(book, sizeof(ExSocialDrift)),
                                ex_social_rulebook_add_array(book, sizeof(ExSocialChannel)),
                                ex_social_rulebook_add_array(book, sizeof(ExSocialMotive)),
                                ex_social_rulebook_add_array(book, sizeof(int32_t))};

    add_outset(book, &rule, (ExSocialOutset){{EX_SOCIAL_MEMBERSHIP, 0, ex_social_persona_id(index)}, 1});
    for (guint i = 0; i < type->emotions->len; i++)
        add_feeling(book, &rule, g_ptr_array_index(type->emotions, i));
    for (guint i = 0; i < type->attitudes->len; i++)
        add_regard(book, &rule, g_ptr_array_index(type->attitudes, i));
    for (guint i = 0; i < type->links->len; i++)
        add_link(book, &rule, g_ptr_array_index(type->links, i));
    for (guint i = 0; i < type->needs->len; i++)
        add_want(book, &rule, g_ptr_array_index(type->needs, i));
    for (guint i = 0; i < type->belongings->len; i++)
        add_belonging(book, &rule, g_ptr_array_index(type->belongings, i));
    for (guint i = 0; i < type->actions->len; i++) {
        const int32_t action = ex_social_rulebook_find(book, EX_SOCIAL_ACTIONS, type->actions->pdata[i]);

        if (action != EX_SOCIAL_NONE)
            g_array_append_val(rule.actions, action);
    }
    return rule;
}

static void add_members(ExSocialRulebook *book, const ExSocialGroup *group, int32_t index)
{
    for (guint i = 0; i < group->members->len; i++) {
        const ExSocialMember *member = g_ptr_array_index(group->members, i);
        const int32_t persona = ex_social_rulebook_find(book, EX_SOCIAL_PERSONAS, member->persona);

        if (persona != EX_SOCIAL_NONE && book->personas[persona].outsets)
            add_outset(
                book, &book->personas[persona],
                (ExSocialOutset){{EX_SOCIAL_MEMBERSHIP, 0, ex_social_group_id(index)}, member->weight});
    }
}

void ex_social_rulebook_add_personas(ExSocialRulebook *book)
{
    const GPtrArray *personas = book->types[EX_SOCIAL_PERSONAS];
    const GPtrArray *groups = book->types[EX_SOCIAL_GROUPS];

    book->personas = g_new0(ExSocialPersonaRule, personas->len);
    for (guint i = 0; i < personas->len; i++) {
        if (personas->pdata[i])
            book->personas[i] = make_persona(book, personas->pdata[i], (int32_t)i);
    }
    for (guint i = 0; i < groups->len; i++) {
        if (groups->pdata[i])
            add_members(book, groups->pdata[i], (int32_t)i);
    }
}
