#include "social/runtime/model/model-private.h"

#define INDEX_FIELD(member, label) \
    EX_INT(ExSocialMind, member, label, .min = EX_SOCIAL_NONE, .max = INT32_MAX, .fallback = EX_SOCIAL_NONE)

enum {
    LAST_STEP = INT32_MAX,
    GREATEST_AGE = LAST_STEP / EX_SOCIAL_STEPS_A_SECOND + 1
};

static const ExField mind_fields[] = {
    EX_INT(ExSocialMind, id, N_("Id"), .min = 1, .max = INT64_MAX, .required = true),
    EX_INT(ExSocialMind, persona, N_("Persona"), .min = 0, .max = INT32_MAX),
    EX_INT(ExSocialMind, age, N_("Age"), .min = 0, .max = GREATEST_AGE),
    EX_INT(ExSocialMind, calm_till, N_("Pauses until")),
    INDEX_FIELD(action, N_("Social action")),
    EX_INT(ExSocialMind, target, N_("Target")),
    INDEX_FIELD(need, N_("Need")),
    INDEX_FIELD(gives, N_("Gives")),
    INDEX_FIELD(gets, N_("Gets")),
    EX_BLOCK(ExSocialMind, traits, N_("Values"), .to = &ex_social_trait_record, .max = EX_SOCIAL_MOST),
};

static const ExRecord mind_record = EX_RECORD(ExSocialMind, "mind", mind_fields, N_("Mind"));

static const ExField model_fields[] = {
    EX_INT(ExSocialModel, clock, N_("Tick"), .min = 0, .max = LAST_STEP),
    EX_IDS(ExSocialModel, emotions, N_("Emotions"), .to = &ex_social_emotion_record),
    EX_IDS(ExSocialModel, attitudes, N_("Attitudes"), .to = &ex_social_attitude_record),
    EX_IDS(ExSocialModel, needs, N_("Needs"), .to = &ex_social_need_record),
    EX_IDS(ExSocialModel, actions, N_("Social actions"), .to = &ex_social_action_record),
    EX_IDS(ExSocialModel, personas, N_("Personas"), .to = &ex_social_persona_record),
    EX_IDS(ExSocialModel, groups, N_("Social groups"), .to = &ex_social_group_record),
    EX_IDS(ExSocialModel, items, N_("Items"), .to = &ex_item_record),
    EX_LIST(ExSocialModel, minds, N_("Minds"), .to = &mind_record),
};

static void close_model(void *data)
{
    ExSocialWorkings *workings = g_steal_pointer(&((ExSocialModel *)data)->workings);

    if (!workings)
        return;
    ex_social_circles_close(workings);
    ex_social_rulebook_clear(&workings->book);
    for (int i = 0; i < EX_SOCIAL_STEPS_A_SECOND; i++)
        g_ptr_array_unref(workings->shifts[i]);
    g_hash_table_unref(workings->minds);
    g_array_unref(workings->crossings);
    g_free(workings);
}

const ExRecord ex_social_model_record =
    EX_RECORD(ExSocialModel, "social_model", model_fields, N_("Social model"),
              .derived = offsetof(ExSocialModel, workings), .clear_derived = close_model);

int32_t ex_social_model_find(const ExSocialModel *model, ExSocialKind kind, const char *id)
{
    return ex_social_rulebook_find(&model->workings->book, kind, id);
}

const void *ex_social_model_get_type(const ExSocialModel *model, ExSocialKind kind, int32_t index)
{
    const GPtrArray *types = model->workings->book.types[kind];

    return index >= 0 && (guint)index < types->len ? g_ptr_array_index(types, index) : NULL;
}

ExSocialMind *ex_social_model_find_mind(const ExSocialModel *model, int64_t id)
{
    return g_hash_table_lookup(model->workings->minds, &id);
}

GArray *ex_social_model_get_crossings(const ExSocialModel *model)
{
    return model->workings->crossings;
}

void ex_social_model_set_seed(ExSocialModel *model, uint32_t seed)
{
    model->workings->seed = seed;
}

void ex_social_model_bar(ExSocialModel *model, int32_t action, bool is_barred)
{
    model->workings->book.actions[action].is_barred = is_barred;
}

static GPtrArray *get_shift(const ExSocialModel *model, const ExSocialMind *mind)
{
    return model->workings->shifts[mind->id % EX_SOCIAL_STEPS_A_SECOND];
}

static void enrol(ExSocialModel *model, ExSocialMind *mind)
{
    g_hash_table_insert(model->workings->minds, &mind->id, mind);
    ex_social_minds_insert(get_shift(model, mind), mind);
    ex_social_circles_attach(model, mind);
}

ExSocialMind *ex_social_model_add(ExSocialModel *model, int64_t id, int32_t persona)
{
    ExSocialMind *mind = ex_social_model_find_mind(model, id);

    if (!mind && model->minds->len >= EX_SOCIAL_MOST_MINDS)
        return NULL;
    if (!mind) {
        mind = ex_record_new(&mind_record);
        mind->id = id;
        ex_social_minds_insert(model->minds, mind);
        enrol(model, mind);
    }
    mind->persona = persona;
    ex_social_outfit(model, mind);
    return mind;
}

void ex_social_model_introduce(ExSocialModel *model, int64_t first_id, int64_t last_id)
{
    const guint n_crossings = model->workings->crossings->len;

    for (guint i = ex_social_minds_locate(model->minds, first_id); i < model->minds->len; i++) {
        ExSocialMind *mind = g_ptr_array_index(model->minds, i);

        if (mind->id > last_id)
            break;
        ex_social_outfit(model, mind);
    }
    g_array_set_size(model->workings->crossings, n_crossings);
}

void ex_social_model_remove(ExSocialModel *model, ExSocialMind *mind)
{
    ex_social_circles_detach(model, mind);
    ex_social_circles_review(model);
    ex_social_minds_steal(get_shift(model, mind), mind);
    g_hash_table_remove(model->workings->minds, &mind->id);
    ex_social_minds_steal(model->minds, mind);
    ex_record_free(&mind_record, mind);
}

ExSocialKind ex_social_sort_get_kind(ExSocialSort sort)
{
    switch (sort) {
    case EX_SOCIAL_EMOTION:
        return EX_SOCIAL_EMOTIONS;
    case EX_SOCIAL_ATTITUDE:
        return EX_SOCIAL_ATTITUDES;
    case EX_SOCIAL_BELONGING:
        return EX_SOCIAL_ITEMS;
    case EX_SOCIAL_REST:
        return EX_SOCIAL_ACTIONS;
    default:
        return EX_SOCIAL_NEEDS;
    }
}

static bool is_sound(const ExSocialModel *model, const ExSocialTrait *trait)
{
    if (trait->sort == EX_SOCIAL_MEMBERSHIP)
        return trait->index == 0 && ex_social_circles_find(model, trait->towards);
    return (guint)trait->index < model->ids[ex_social_sort_get_kind(trait->sort)]->len &&
           (trait->towards == 0 || trait->sort == EX_SOCIAL_ATTITUDE || trait->sort == EX_SOCIAL_REST);
}

static bool check_mind(const ExSocialModel *model, guint index)
{
    const ExSocialMind *mind = g_ptr_array_index(model->minds, index);
    const ExSocialMind *former = index > 0 ? g_ptr_array_index(model->minds, index - 1) : NULL;
    const ExSocialTrait *previous = NULL;

    EX_SOCIAL_FOREACH (const ExSocialTrait, trait, mind->traits) {
        if (!is_sound(model, trait) ||
            (previous && !ex_social_trait_is_before(previous, ex_social_trait_get_quantity(trait))))
            return false;
        previous = trait;
    }
    return (!former || former->id < mind->id) && !ex_social_circles_find(model, mind->id) &&
           (guint)mind->persona < model->personas->len && mind->action < (int64_t)model->actions->len &&
           mind->need < (int64_t)model->needs->len &&
           MAX(mind->gives, mind->gets) < (int64_t)model->items->len;
}

static bool is_lost(const ExSocialModel *model, const ExSocialTrait *trait)
{
    ExSocialKind kind;

    if (ex_social_id_is_abstract(trait->towards) && !ex_social_model_identify(model, trait->towards, &kind))
        return true;
    return trait->sort != EX_SOCIAL_MEMBERSHIP &&
           !ex_social_model_get_type(model, ex_social_sort_get_kind(trait->sort), trait->index);
}

/* The types may have been edited since it was saved. */
static void mend(const ExSocialModel *model, ExSocialMind *mind)
{
    for (guint i = mind->traits->len; i-- > 0;) {
        ExSocialTrait *trait = &g_array_index(mind->traits, ExSocialTrait, i);
        const ExSocialRange range =
            ex_social_rulebook_get_range(&model->workings->book, ex_social_trait_get_quantity(trait));

        trait->value = CLAMP(trait->value, range.least, range.most);
        if (is_lost(model, trait))
            g_array_remove_index(mind->traits, i);
    }
    if (!ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, mind->action))
        mind->task = EX_SOCIAL_NO_TASK;
    ex_social_complete(model, mind);
}

bool ex_social_model_open(ExSocialModel *model, const ExCampaign *campaign, ExDifficulty difficulty,
                          uint32_t seed, GError **error)
{
    ExSocialWorkings *workings = g_new0(ExSocialWorkings, 1);

    close_model(model);
    model->workings = workings;
    ex_social_rulebook_init(&workings->book, campaign, model->ids, difficulty);
    ex_social_circles_open(workings);
    for (int i = 0; i < EX_SOCIAL_STEPS_A_SECOND; i++)
        workings->shifts[i] = g_ptr_array_new();
    workings->minds = g_hash_table_new(g_int64_hash, g_int64_equal);
    workings->crossings = g_array_new(FALSE, FALSE, sizeof(ExSocialCrossing));
    workings->seed = seed;

    for (guint i = 0; i < model->minds->len; i++) {
        if (!check_mind(model, i))
            return ex_fail(error, EX_ERROR_INVALID, _("the data of character %lld is damaged"),
                           (long long)((const ExSocialMind *)model->minds->pdata[i])->id);
    }
    for (guint i = model->minds->len; i-- > 0;) {
        const ExSocialMind *mind = g_ptr_array_index(model->minds, i);

        if (!workings->book.personas[mind->persona].type)
            ex_record_free(&mind_record, g_ptr_array_steal_index(model->minds, i));
    }
    for (guint i = 0; i < model->minds->len; i++) {
        mend(model, g_ptr_array_index(model->minds, i));
        enrol(model, g_ptr_array_index(model->minds, i));
    }
    ex_social_circles_review(model);
    return true;
}
