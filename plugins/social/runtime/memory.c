#include "social/runtime/memory.h"

#include "sim/travel.h"

enum {
    FARTHEST = EX_SOCIAL_MOST * EX_SOCIAL_POINT
};

/* One value. With none of the first four, it is a weight in the group that it is towards. */
typedef struct {
    ExNode node;
    char *persona;
    char *emotion, *attitude, *need, *item;
    char *towards, *towards_group;
    int32_t value;
} Memory;

static const ExField memory_fields[] = {
    EX_REF(Memory, persona, N_("Persona"), .to = &ex_social_persona_record, .required = true),
    EX_REF(Memory, emotion, N_("Emotion"), .to = &ex_social_emotion_record),
    EX_REF(Memory, attitude, N_("Attitude"), .to = &ex_social_attitude_record),
    EX_REF(Memory, need, N_("Urge"), .to = &ex_social_need_record),
    EX_REF(Memory, item, N_("Belonging"), .to = &ex_item_record),
    EX_REF(Memory, towards, N_("Towards"), .to = &ex_social_persona_record),
    EX_REF(Memory, towards_group, N_("Towards the group"), .to = &ex_social_group_record),
    EX_INT(Memory, value, N_("Value"), .min = -FARTHEST, .max = FARTHEST),
};

static const ExRecord memory_record =
    EX_RECORD(Memory, "social_memory", memory_fields, N_("Memory of a persona"));

typedef struct {
    GPtrArray *social_memories;
} Component;

static const ExField component_fields[] = {
    EX_LIST(Component, social_memories, N_("Memories of personas"), .to = &memory_record),
};

ExComponent ex_social_world_component = EX_COMPONENT(Component, component_fields, &ex_world_record);
ExComponent ex_social_legacy_component = EX_COMPONENT(Component, component_fields, &ex_legacy_record);

static GPtrArray *get_memories(const ExComponent *component, const void *host)
{
    return ((const Component *)ex_component_get(component, host))->social_memories;
}

static const ExSocialPersona *get_persona(const ExSocialModel *model, int32_t index)
{
    return ex_social_model_get_type(model, EX_SOCIAL_PERSONAS, index);
}

static void erase(GPtrArray *memories, const char *persona)
{
    for (guint i = memories->len; i-- > 0;) {
        if (g_strcmp0(((const Memory *)g_ptr_array_index(memories, i))->persona, persona) == 0)
            ex_record_free(&memory_record, g_ptr_array_steal_index(memories, i));
    }
}

typedef struct {
    const ExSocialModel *model;
    int32_t persona;
    GPtrArray *memories;
} Keeping;

static char *get_id(const Keeping *keeping, ExSocialQuantity quantity, ExSocialSort sort, ExSocialKind kind)
{
    return quantity.sort == sort
               ? ((const ExType *)ex_social_model_get_type(keeping->model, kind, quantity.index))->id
               : NULL;
}

/* An attitude towards one of a crowd is not kept, for that one is not in the next chapter. */
static void keep_value(ExSocialQuantity quantity, int32_t value, gpointer data)
{
    const Keeping *keeping = data;
    Memory memory = {.persona = get_persona(keeping->model, keeping->persona)->id,
                     get_id(keeping, quantity, EX_SOCIAL_EMOTION, EX_SOCIAL_EMOTIONS),
                     get_id(keeping, quantity, EX_SOCIAL_ATTITUDE, EX_SOCIAL_ATTITUDES),
                     get_id(keeping, quantity, EX_SOCIAL_URGE, EX_SOCIAL_NEEDS),
                     get_id(keeping, quantity, EX_SOCIAL_BELONGING, EX_SOCIAL_ITEMS),
                     .value = value};
    ExSocialKind kind = EX_SOCIAL_PERSONAS;
    const ExType *towards = ex_social_model_get_members(keeping->model, quantity.towards)
                                ? ex_social_model_identify(keeping->model, quantity.towards, &kind)
                                : NULL;

    if ((quantity.towards != 0 && !towards) ||
        (quantity.sort == EX_SOCIAL_MEMBERSHIP && kind != EX_SOCIAL_GROUPS))
        return;
    if (towards)
        *(kind == EX_SOCIAL_GROUPS ? &memory.towards_group : &memory.towards) = towards->id;
    if (quantity.sort != EX_SOCIAL_MEMBERSHIP &&
        ex_social_model_get(keeping->model, ex_social_persona_id(keeping->persona), quantity, &value))
        memory.value = value;
    g_ptr_array_add(keeping->memories, ex_record_copy(&memory_record, &memory));
}

static void keep(const ExSocialModel *model, int32_t persona, GPtrArray *memories)
{
    static const ExSocialSort sorts[] = {EX_SOCIAL_EMOTION, EX_SOCIAL_MEMBERSHIP, EX_SOCIAL_URGE,
                                         EX_SOCIAL_BELONGING, EX_SOCIAL_ATTITUDE};
    const GPtrArray *members = ex_social_model_get_members(model, ex_social_persona_id(persona));

    if (members->len == 0 || !get_persona(model, persona)->carries_over)
        return;
    erase(memories, get_persona(model, persona)->id);
    for (size_t i = 0; i < G_N_ELEMENTS(sorts); i++)
        ex_social_mind_foreach(members->pdata[0], sorts[i], keep_value, &(Keeping){model, persona, memories});
}

static bool is_last(const ExSocialModel *model, const ExSocialMind *mind)
{
    return ex_social_model_get_members(model, ex_social_persona_id(mind->persona))->len == 1;
}

void ex_social_memory_keep(ExWorld *world, const ExSocialMind *mind)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;

    if (is_last(model, mind))
        keep(model, mind->persona, get_memories(&ex_social_world_component, world));
}

void ex_social_memory_forget(ExWorld *world, const ExSocialMind *mind)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;

    if (is_last(model, mind))
        erase(get_memories(&ex_social_world_component, world), get_persona(model, mind->persona)->id);
}

static ExSocialQuantity find_quantity(const ExSocialModel *model, const Memory *memory, int64_t towards)
{
    if (memory->emotion)
        return (ExSocialQuantity){EX_SOCIAL_EMOTION,
                                  ex_social_model_find(model, EX_SOCIAL_EMOTIONS, memory->emotion)};
    if (memory->attitude)
        return (ExSocialQuantity){
            EX_SOCIAL_ATTITUDE, ex_social_model_find(model, EX_SOCIAL_ATTITUDES, memory->attitude), towards};
    if (memory->need)
        return (ExSocialQuantity){EX_SOCIAL_URGE, ex_social_model_find(model, EX_SOCIAL_NEEDS, memory->need)};
    return (ExSocialQuantity){EX_SOCIAL_BELONGING,
                              ex_social_model_find(model, EX_SOCIAL_ITEMS, memory->item)};
}

static void recall(ExSocialModel *model, ExSocialMind *mind, const Memory *memory)
{
    const int32_t persona = ex_social_model_find(model, EX_SOCIAL_PERSONAS, memory->towards);
    const int32_t group = ex_social_model_find(model, EX_SOCIAL_GROUPS, memory->towards_group);
    const int64_t towards = persona != EX_SOCIAL_NONE ? ex_social_persona_id(persona)
                            : group != EX_SOCIAL_NONE ? ex_social_group_id(group)
                                                      : 0;
    const ExSocialQuantity quantity = find_quantity(model, memory, towards);

    if (quantity.index != EX_SOCIAL_NONE)
        ex_social_model_recall(model, mind, quantity, memory->value);
    else if (!memory->attitude && group != EX_SOCIAL_NONE)
        ex_social_model_join(model, mind, group, CLAMP(memory->value, EX_SOCIAL_NONE, EX_SOCIAL_MOST_WEIGHT));
}

void ex_social_memory_recall(ExWorld *world, ExSocialMind *mind)
{
    ExSocialModel *model = &ex_social_get_society(world)->model;
    const GPtrArray *memories = get_memories(&ex_social_world_component, world);
    const ExSocialPersona *persona = get_persona(model, mind->persona);

    for (guint i = 0; persona->carries_over && i < memories->len; i++) {
        const Memory *memory = g_ptr_array_index(memories, i);

        if (g_strcmp0(memory->persona, persona->id) == 0)
            recall(model, mind, memory);
    }
}

static void copy_all(GPtrArray *to, const GPtrArray *from)
{
    for (guint i = 0; i < from->len; i++)
        g_ptr_array_add(to, ex_record_copy(&memory_record, g_ptr_array_index(from, i)));
}

static void keep_all(const ExPlace *place, GPtrArray *memories)
{
    const ExSocialModel *model = &ex_social_place_get_society(place)->model;

    for (guint i = 0; i < model->personas->len; i++)
        keep(model, (int32_t)i, memories);
}

/* Of a persona that is on several maps, the venue has the last word. */
void ex_social_memory_bequeath(const ExWorld *world, ExLegacy *legacy)
{
    GPtrArray *memories = get_memories(&ex_social_legacy_component, legacy);
    const ExPlace *venue = world->place;

    copy_all(memories, get_memories(&ex_social_world_component, world));
    for (guint i = 0; i < world->places->len; i++) {
        const ExPlace *place = g_ptr_array_index(world->places, i);

        if (g_str_equal(place->id, ex_world_get_venue(world)))
            venue = place;
        else if (!ex_travel_is_visiting(world, place->id))
            keep_all(place, memories);
    }
    keep_all(venue, memories);
}

void ex_social_memory_inherit(ExWorld *world, const ExLegacy *legacy)
{
    ExSocialModel *model = &ex_social_get_society(world)->model;

    copy_all(get_memories(&ex_social_world_component, world),
             get_memories(&ex_social_legacy_component, legacy));
    for (guint i = 0; i < model->minds->len; i++)
        ex_social_memory_recall(world, g_ptr_array_index(model->minds, i));
    g_array_set_size(ex_social_model_get_crossings(model), 0);
}
