/* A whole plugin, as small as can be: a tide rises by its rate each tick, and reports when it is high.
 * docs/plugins.md goes through it. */
#include "tides.h"

#include "content/block.h"
#include "sim/rule-set.h"

enum {
    HIGH_WATER = 100
};

/* A new kind of type. */
typedef struct {
    EX_TYPE_MEMBERS;
    int32_t rate;
} Tide;

static const ExField tide_fields[] = {
    EX_KEY(Tide),
    EX_NAME(Tide),
    EX_INT(Tide, rate, N_("Rate"), .min = 1, .max = HIGH_WATER, .fallback = 1),
};

static const ExRecord tide_record = EX_RECORD(Tide, "tide", tide_fields, N_("Tide"));

typedef struct {
    GPtrArray *tides;
} Types;

static const ExField types_fields[] = {EX_LIST(Types, tides, N_("Tides"), .to = &tide_record)};
static ExComponent types = EX_COMPONENT(Types, types_fields, &ex_type_file_record);

/* A mission names a tide, and so may an operand of a block. */
typedef struct {
    char *tide;
} Choice;

static const ExField choice_fields[] = {EX_REF(Choice, tide, N_("Tide"), .to = &tide_record)};
static ExComponent of_mission = EX_COMPONENT(Choice, choice_fields, &ex_mission_record);
static ExComponent of_operand = EX_COMPONENT(Choice, choice_fields, &ex_operand_record);

/* The state of a game, and of what carries over. */
typedef struct {
    char *tide;
    int32_t water;
} Sea;

static const ExField sea_fields[] = {
    EX_REF(Sea, tide, N_("Tide"), .to = &tide_record),
    EX_INT(Sea, water, N_("Water"), .min = 0, .max = HIGH_WATER),
};
static ExComponent of_world = EX_COMPONENT(Sea, sea_fields, &ex_world_record);
static ExComponent of_legacy = EX_COMPONENT(Sea, sea_fields, &ex_legacy_record);

static Sea *get_sea(const ExWorld *world)
{
    return ex_component_get(&of_world, world);
}

static const ExEventType flooded = {"flooded", N_("A tide is high. The text is its id."),
                                    N_("the tide {text} is high"), .names = &tide_record};

static void populate(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const Choice *choice = ex_component_get(&of_mission, file->data);

    g_free(get_sea(world)->tide);
    get_sea(world)->tide = g_strdup(choice->tide);
}

static const Tide *find_rising_tide(const ExWorld *world)
{
    const Sea *sea = get_sea(world);

    return sea->water < HIGH_WATER ? ex_campaign_find(world->campaign, &tide_record, sea->tide, NULL) : NULL;
}

static void step(ExWorld *world)
{
    Sea *sea = get_sea(world);
    const Tide *tide = find_rising_tide(world);

    if (!tide)
        return;
    sea->water = MIN(sea->water + tide->rate, HIGH_WATER);
    if (sea->water == HIGH_WATER)
        ex_world_report(world, (ExEvent){&flooded, .text = tide->id});
}

static bool is_at_rest(const ExWorld *world)
{
    return !find_rising_tide(world);
}

static void bequeath(const ExWorld *world, ExLegacy *legacy)
{
    ((Sea *)ex_component_get(&of_legacy, legacy))->water = get_sea(world)->water;
}

static void inherit(ExWorld *world, const ExLegacy *legacy)
{
    get_sea(world)->water = ((const Sea *)ex_component_get(&of_legacy, legacy))->water;
}

static const ExRuleSet rules = {
    .populate = populate, .step = step, .is_at_rest = is_at_rest, .bequeath = bequeath, .inherit = inherit};

static ExValue *call_water_level(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_int(get_sea(context->world)->water);
}

static const ExFunction functions[] = {
    {"water_level", EX_ROLE_PLAY, N_("How high the water is."), &ex_no_arguments, 0, "0 to 100",
     call_water_level, N_("the level of the water"), .asks = EX_SORT_NUMBER},
};

static void add_to_runtime(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &flooded);
}

const ExPlugin ex_plugin_tides_runtime = {
    .name = "tides",
    .label = N_("Tides"),
    .help = N_("Water that rises."),
    .components = (ExComponent *const[]){&types, &of_mission, &of_operand, &of_world, &of_legacy, NULL},
    .extensions = (const ExExtension[]){{&ex_rule_set_point, &rules}, {0}},
    .add_to_runtime = add_to_runtime,
};
