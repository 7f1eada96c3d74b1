#include "sim/census.h"

#include "sim/effort.h"

typedef struct {
    ExNode node;
    ExValue *region;
    char *team;
} Arguments;

static const ExField fields[] = {
    EX_VALUE(Arguments, region, N_("Region"), .names = &ex_region_record, .required = true,
             .help = EX_REGIONS_HELP),
    EX_REF(Arguments, team, N_("Team"), .to = &ex_team_record, .help = N_("Without one, everyone counts.")),
};

static const ExRecord arguments_record = EX_RECORD(Arguments, "census", fields, NULL);

typedef struct {
    bool regions[EX_REGIONS];
    const ExTeam *team; /* NULL for all */
} Question;

static bool understand(const ExContext *context, const Arguments *arguments, Question *question,
                       GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_map_name_regions(map, arguments->region, question->regions, error))
        return false;
    question->team =
        arguments->team ? ex_campaign_find(context->campaign, &ex_team_record, arguments->team, error) : NULL;
    return question->team || !arguments->team;
}

/* @team is as in ExCharacter. */
static bool asks_about(const ExWorld *world, const Question *question, guint team)
{
    return !question->team ||
           (team != EX_NO_TEAM && g_ptr_array_index(world->resolved_teams, team - 1) == question->team);
}

static ExValue *call_count(const ExContext *context, const void *arguments, GError **error)
{
    const ExWorld *world = context->world;
    Question question;
    int64_t count = 0;

    if (!understand(context, arguments, &question, error))
        return NULL;
    for (guint team = EX_NO_TEAM; team <= world->resolved_teams->len; team++) {
        for (int region = 0; asks_about(world, &question, team) && region < EX_REGIONS; region++)
            count += question.regions[region] ? ex_place_count_in_region(world->place, region, team) : 0;
    }
    return ex_value_new_int(count);
}

static ExValue *call_list(const ExContext *context, const void *arguments, GError **error)
{
    const ExPlace *place = context->world->place;
    Question question;

    if (!understand(context, arguments, &question, error))
        return NULL;

    ExValue *ids = ex_value_new_list();
    ex_effort_spend(context->world->place, place->characters->len, EX_EFFORT_LOOKING);
    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);

        if (question.regions[ex_terrain_get_tile(place->terrain, ex_character_get_tile(character)).region] &&
            asks_about(context->world, &question, character->team))
            ex_value_append(ids, ex_value_new_int(character->id));
    }
    return ids;
}

static const ExFunction functions[] = {
    {"count_in_region", EX_ROLE_PLAY, N_("Counts those in a region, however many they are, at once."),
     &arguments_record, 2, N_("a number"), call_count, N_("the number in the region {region}"),
     EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"characters_in_region", EX_ROLE_PLAY, N_("Lists those in a region."), &arguments_record, 2,
     N_("a list of ids"), call_list, N_("those in the region {region}"), EX_TOPIC_CHARACTERS, EX_SORT_WHO},
};

void ex_census_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
