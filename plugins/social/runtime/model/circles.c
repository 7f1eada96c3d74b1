#include "social/runtime/model/model-private.h"

/* These ids are those of a crowd whose placement's id is higher than any can be. */
#define IDS_OF_A_KIND INT64_C(1000000)
#define FIRST_BODILESS INT64_C(50000001000000)
#define FIRST_PERSONA (FIRST_BODILESS + IDS_OF_A_KIND)
#define FIRST_GROUP (FIRST_PERSONA + IDS_OF_A_KIND)

int64_t ex_social_bodiless_id(int32_t persona)
{
    return FIRST_BODILESS + persona;
}

int64_t ex_social_persona_id(int32_t persona)
{
    return FIRST_PERSONA + persona;
}

int64_t ex_social_group_id(int32_t group)
{
    return FIRST_GROUP + group;
}

bool ex_social_id_is_abstract(int64_t id)
{
    return id >= FIRST_BODILESS && id < FIRST_GROUP + IDS_OF_A_KIND;
}

void ex_social_circles_open(ExSocialWorkings *workings)
{
    const int32_t n_personas = ex_social_rulebook_count(&workings->book, EX_SOCIAL_PERSONAS);
    const int32_t n_circles = n_personas + ex_social_rulebook_count(&workings->book, EX_SOCIAL_GROUPS);
    const int32_t n_emotions = ex_social_rulebook_count(&workings->book, EX_SOCIAL_EMOTIONS);

    workings->n_circles = (guint)n_circles;
    workings->circles = g_new(ExSocialCircle, workings->n_circles);
    for (int32_t i = 0; i < n_circles; i++) {
        const bool is_group = i >= n_personas;

        workings->circles[i] = (ExSocialCircle){
            is_group ? ex_social_group_id(i - n_personas) : ex_social_persona_id(i), g_ptr_array_new(),
            g_new(ExSocialTally, (guint)n_emotions), .is_group = is_group};
        for (int32_t emotion = 0; emotion < n_emotions; emotion++)
            workings->circles[i].tallies[emotion] = (ExSocialTally){.points = EX_UNSET};
    }
}

void ex_social_circles_close(ExSocialWorkings *workings)
{
    for (guint i = 0; i < workings->n_circles; i++) {
        g_ptr_array_unref(workings->circles[i].members);
        g_free(workings->circles[i].tallies);
    }
    g_free(workings->circles);
}

ExSocialCircle *ex_social_circles_find(const ExSocialModel *model, int64_t id)
{
    if (id >= FIRST_GROUP)
        return id - FIRST_GROUP < model->groups->len
                   ? &model->workings->circles[model->personas->len + (id - FIRST_GROUP)]
                   : NULL;
    return id >= FIRST_PERSONA && id - FIRST_PERSONA < model->personas->len
               ? &model->workings->circles[id - FIRST_PERSONA]
               : NULL;
}

ExSocialParty ex_social_party_find(const ExSocialModel *model, int64_t id)
{
    ExSocialCircle *circle = ex_social_circles_find(model, id);

    return (ExSocialParty){id, circle || id == 0 ? NULL : ex_social_model_find_mind(model, id), circle};
}

const GPtrArray *ex_social_model_get_members(const ExSocialModel *model, int64_t circle)
{
    const ExSocialCircle *found = ex_social_circles_find(model, circle);

    return found ? found->members : NULL;
}

const ExType *ex_social_model_identify(const ExSocialModel *model, int64_t party, ExSocialKind *kind)
{
    const ExSocialMind *mind = ex_social_model_find_mind(model, party);

    *kind = !mind && party >= FIRST_GROUP ? EX_SOCIAL_GROUPS : EX_SOCIAL_PERSONAS;
    if (!mind && !ex_social_id_is_abstract(party))
        return NULL;
    return ex_social_model_get_type(model, *kind, mind ? mind->persona : (int32_t)(party % IDS_OF_A_KIND));
}

guint ex_social_minds_locate(const GPtrArray *minds, int64_t id)
{
    guint low = 0, high = minds->len;

    while (low < high) {
        const guint middle = (low + high) / 2;

        if (((const ExSocialMind *)g_ptr_array_index(minds, middle))->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void ex_social_minds_insert(GPtrArray *minds, ExSocialMind *mind)
{
    g_ptr_array_insert(minds, (gint)ex_social_minds_locate(minds, mind->id), mind);
}

void ex_social_minds_steal(GPtrArray *minds, const ExSocialMind *mind)
{
    g_ptr_array_steal_index(minds, ex_social_minds_locate(minds, mind->id));
}

static void count(ExSocialCircle *circle, const ExSocialMind *mind, int64_t weight)
{
    circle->weight += weight;
    EX_SOCIAL_FOREACH_TRAIT (emotion, mind, EX_SOCIAL_EMOTION) {
        ExSocialTally *tally = &circle->tallies[emotion->index];

        tally->value += emotion->value * weight;
        tally->shown += emotion->shown * weight;
        tally->weight += weight;
    }
}

void ex_social_circles_attach(ExSocialModel *model, ExSocialMind *mind)
{
    EX_SOCIAL_FOREACH_TRAIT (membership, mind, EX_SOCIAL_MEMBERSHIP) {
        ExSocialCircle *circle = ex_social_circles_find(model, membership->towards);

        if (membership->value == EX_SOCIAL_NONE)
            continue;
        ex_social_minds_insert(circle->members, mind);
        count(circle, mind, membership->value);
    }
}

void ex_social_circles_detach(ExSocialModel *model, const ExSocialMind *mind)
{
    EX_SOCIAL_FOREACH_TRAIT (membership, mind, EX_SOCIAL_MEMBERSHIP) {
        ExSocialCircle *circle = ex_social_circles_find(model, membership->towards);

        if (membership->value == EX_SOCIAL_NONE)
            continue;
        ex_social_minds_steal(circle->members, mind);
        count(circle, mind, -membership->value);
    }
}

static void review(ExSocialModel *model, ExSocialCircle *group, int32_t emotion)
{
    ExSocialTally *tally = &group->tallies[emotion];
    const int32_t former = tally->points;

    tally->points =
        tally->weight > 0 ? ex_social_to_points((int32_t)(tally->value / tally->weight)) : EX_UNSET;
    if (former != EX_UNSET && tally->points != EX_UNSET)
        ex_social_note_crossings(model, group->id, emotion, former, tally->points);
}

void ex_social_circles_follow(ExSocialModel *model, const ExSocialMind *mind, int32_t emotion,
                              int32_t value_by, int32_t shown_by)
{
    EX_SOCIAL_FOREACH_TRAIT (membership, mind, EX_SOCIAL_MEMBERSHIP) {
        ExSocialCircle *circle = ex_social_circles_find(model, membership->towards);

        if (membership->value == EX_SOCIAL_NONE)
            continue;
        circle->tallies[emotion].value += (int64_t)value_by * membership->value;
        circle->tallies[emotion].shown += (int64_t)shown_by * membership->value;
        if (circle->is_group && value_by != 0)
            review(model, circle, emotion);
    }
}

void ex_social_circles_review(ExSocialModel *model)
{
    for (guint i = model->personas->len; i < model->workings->n_circles; i++) {
        for (guint emotion = 0; emotion < model->emotions->len; emotion++)
            review(model, &model->workings->circles[i], (int32_t)emotion);
    }
}

void ex_social_model_join(ExSocialModel *model, ExSocialMind *mind, int32_t group, int32_t weight)
{
    const ExSocialQuantity membership = {EX_SOCIAL_MEMBERSHIP, 0, ex_social_group_id(group)};

    ex_social_circles_detach(model, mind);
    ex_social_traits_make(mind->traits, membership, 0)->value = weight;
    ex_social_circles_attach(model, mind);
    ex_social_circles_review(model);
}

void ex_social_model_leave(ExSocialModel *model, ExSocialMind *mind, int32_t group)
{
    if (ex_social_mind_get_weight(mind, ex_social_group_id(group)) != EX_SOCIAL_NONE)
        ex_social_model_join(model, mind, group, EX_SOCIAL_NONE);
}
