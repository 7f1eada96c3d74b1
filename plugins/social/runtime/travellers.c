#include "social/runtime/travellers.h"

typedef struct {
    ExSocialQuantity quantity;
    int32_t value;
} Value;

/* Its ids and indexes are those of the place that it has left. */
typedef struct {
    int64_t id;
    int32_t persona; /* or EX_SOCIAL_NONE */
    GArray *values;
} Traveller;

static void clear_traveller(gpointer traveller)
{
    g_array_unref(((Traveller *)traveller)->values);
}

static void pack_value(ExSocialQuantity quantity, int32_t value, gpointer values)
{
    const Value packed = {quantity, value};

    g_array_append_val((GArray *)values, packed);
}

static Traveller pack(const ExSocialModel *model, int64_t id)
{
    const ExSocialMind *mind = ex_social_model_find_mind(model, id);
    const Traveller traveller = {id, mind ? mind->persona : EX_SOCIAL_NONE,
                                 g_array_new(FALSE, FALSE, sizeof(Value))};

    for (ExSocialSort sort = 0; mind && sort < EX_SOCIAL_N_SORTS; sort++) {
        if (sort != EX_SOCIAL_REST)
            ex_social_mind_foreach(mind, sort, pack_value, traveller.values);
    }
    return traveller;
}

/* Its index, or the length of the array. */
static guint locate(const GArray *travellers, int64_t id)
{
    guint index = 0;

    while (index < travellers->len && g_array_index(travellers, Traveller, index).id != id)
        index++;
    return index;
}

void ex_social_travellers_depart(ExWorld *world)
{
    ExSociety *society = ex_social_get_society(world);
    const GArray *who = world->transfer.who;
    GArray *travellers = g_array_new(FALSE, FALSE, sizeof(Traveller));

    g_array_set_clear_func(travellers, clear_traveller);
    g_clear_pointer(&society->travellers, g_array_unref);
    society->travellers = travellers;
    for (guint i = 0; i < who->len; i++) {
        const int64_t id = g_array_index(who, int64_t, i);

        if (!ex_place_find_character(world->place, id, NULL) || locate(travellers, id) < travellers->len)
            continue;

        const Traveller traveller = pack(&society->model, id);
        g_array_append_val(travellers, traveller);
        ex_social_cast(world, id, EX_SOCIAL_NONE);
    }
}

static ExSociety *find_origin(const ExWorld *world)
{
    for (guint i = 0; i < world->places->len; i++) {
        ExSociety *society = ex_social_place_get_society(g_ptr_array_index(world->places, i));

        if (society->travellers)
            return society;
    }
    return NULL;
}

bool ex_social_travellers_are_under_way(const ExWorld *world)
{
    return find_origin(world) != NULL;
}

typedef struct {
    const ExSocialModel *from;
    ExSocialModel *to;
    const GArray *travellers;
    const GArray *new_ids; /* beside them */
} Journey;

static int32_t renumber(const Journey *journey, ExSocialKind kind, int32_t index)
{
    const ExType *type = ex_social_model_get_type(journey->from, kind, index);

    return ex_social_model_find(journey->to, kind, type ? type->id : NULL);
}

/* The id that a party has after the journey, or 0 if it has stayed behind. */
static int64_t readdress(const Journey *journey, int64_t party)
{
    const guint fellow = locate(journey->travellers, party);
    ExSocialKind kind;

    if (fellow < journey->travellers->len)
        return g_array_index(journey->new_ids, int64_t, fellow);
    if (!ex_social_model_get_members(journey->from, party))
        return journey->from == journey->to ? party : 0;

    const ExType *type = ex_social_model_identify(journey->from, party, &kind);
    const int32_t index = ex_social_model_find(journey->to, kind, type->id);
    return kind == EX_SOCIAL_GROUPS ? ex_social_group_id(index) : ex_social_persona_id(index);
}

static void unpack(const Journey *journey, ExSocialMind *mind, Value packed)
{
    const ExSocialQuantity former = packed.quantity;

    if (former.sort == EX_SOCIAL_MEMBERSHIP) {
        ExSocialKind kind;
        const ExType *circle = ex_social_model_identify(journey->from, former.towards, &kind);

        if (kind == EX_SOCIAL_GROUPS)
            ex_social_model_join(journey->to, mind, ex_social_model_find(journey->to, kind, circle->id),
                                 packed.value);
        return;
    }

    const ExSocialQuantity quantity = {
        former.sort, renumber(journey, ex_social_sort_get_kind(former.sort), former.index),
        former.sort == EX_SOCIAL_ATTITUDE ? readdress(journey, former.towards) : 0};
    ex_social_model_recall(journey->to, mind, quantity, packed.value);
}

void ex_social_travellers_arrive(ExWorld *world)
{
    ExSociety *origin = find_origin(world);
    const Journey journey = {&origin->model, &ex_social_get_society(world)->model, origin->travellers,
                             world->transfer.who};

    g_assert(journey.new_ids->len == journey.travellers->len);
    for (guint i = 0; i < journey.travellers->len; i++) {
        const int64_t id = g_array_index(journey.new_ids, int64_t, i);
        const int32_t persona = g_array_index(journey.travellers, Traveller, i).persona;

        /* What it was welcomed with is that of its type, or of whoever stood in for it here. */
        ex_social_cast(world, id, EX_SOCIAL_NONE);
        ex_social_cast(world, id, renumber(&journey, EX_SOCIAL_PERSONAS, persona));
    }
    for (guint i = 0; i < journey.travellers->len; i++) {
        const GArray *values = g_array_index(journey.travellers, Traveller, i).values;
        ExSocialMind *mind =
            ex_social_model_find_mind(journey.to, g_array_index(journey.new_ids, int64_t, i));

        for (guint j = 0; mind && j < values->len; j++)
            unpack(&journey, mind, g_array_index(values, Value, j));
    }
    g_array_set_size(ex_social_model_get_crossings(journey.to), 0);
    g_clear_pointer(&origin->travellers, g_array_unref);
}
