#include "sim/visiting.h"

/* Someone on foot holds a tile for longer than this, so nobody slips in and out unseen. */
enum {
    TICKS_A_LOOK = 8
};

/* What was last reported of the site with the same index. */
typedef struct {
    bool has_visitors;
} Visit;

static const ExField visit_fields[] = {EX_BOOL(Visit, has_visitors, N_("Has visitors"))};

const ExRecord ex_visit_record = EX_RECORD(Visit, "visit", visit_fields, N_("Visit"), .plain = true);

const ExEventType ex_building_entered_event = {
    "building_entered", N_("A character is in a building that was empty. The text is the building’s id."),
    N_("{character} enters the empty building {text}"), EX_TOPIC_MAP, &ex_building_record};
const ExEventType ex_building_emptied_event = {
    "building_emptied", N_("A building has lost its last visitor. The text is its id."),
    N_("the building {text} is left empty"), EX_TOPIC_MAP, &ex_building_record};

/* Sets @first to one of them, if there are any. */
static guint count_visitors(const ExPlace *place, const ExSite *site, const ExCharacter **first)
{
    const ExRect area = site->stands ? ex_rect_intersect(site->area, place->occupancy.extent) : (ExRect){0};
    guint count = 0;

    EX_FOREACH_TILE (at, area) {
        const ExCharacter *tenant = ex_place_get_tenant(place, *ex_occupancy_at(&place->occupancy, at));

        if (tenant && ex_terrain_get_site(place->terrain, at) == site && count++ == 0 && first)
            *first = tenant;
    }
    return count;
}

static guint count_sites(const ExPlace *place)
{
    return place->terrain ? place->terrain->stamps.sites->len : 0;
}

static const ExSite *get_site(const ExPlace *place, guint index)
{
    return ex_stamps_get_site(&place->terrain->stamps, index);
}

static bool had_visitors(const ExPlace *place, guint site)
{
    return site < place->visits->len && g_array_index(place->visits, Visit, site).has_visitors;
}

static void note(ExPlace *place, guint site, bool has_visitors)
{
    g_array_set_size(place->visits, count_sites(place));
    g_array_index(place->visits, Visit, site).has_visitors = has_visitors;
}

void ex_visiting_start(ExWorld *world)
{
    for (guint site = 0; site < count_sites(world->place); site++)
        note(world->place, site, count_visitors(world->place, get_site(world->place, site), NULL) > 0);
}

void ex_visiting_step(ExWorld *world)
{
    ExPlace *place = world->place;

    for (guint index = world->tick % TICKS_A_LOOK; index < count_sites(place); index += TICKS_A_LOOK) {
        const ExCharacter *visitor = NULL;

        if ((count_visitors(place, get_site(place, index), &visitor) > 0) == had_visitors(place, index))
            continue;

        const ExBuilding *building = get_site(place, index)->building;
        note(place, index, visitor != NULL);
        ex_world_report(world, visitor ? (ExEvent){&ex_building_entered_event, visitor->id,
                                                   .text = building->id, .at = ex_character_get_tile(visitor)}
                                       : (ExEvent){&ex_building_emptied_event, .text = building->id,
                                                   .at = {building->x, building->y}});
    }
}

bool ex_visiting_is_at_rest(const ExWorld *world)
{
    const ExPlace *place = world->place;

    for (guint site = 0; site < count_sites(place); site++) {
        if ((count_visitors(place, get_site(place, site), NULL) > 0) != had_visitors(place, site))
            return false;
    }
    return true;
}

typedef struct {
    ExNode node;
    char *id;
} Arguments;

static const ExField fields[] = {
    EX_ID(Arguments, id, N_("Building"), .names = &ex_building_record, .required = true)};
static const ExRecord arguments_record = EX_RECORD(Arguments, "building", fields, NULL);

static const ExSite *find_site(const ExContext *context, const Arguments *arguments, GError **error)
{
    return ex_context_get_map(context, error)
               ? ex_stamps_find_site(&context->world->place->terrain->stamps, arguments->id, error)
               : NULL;
}

static ExValue *call_visitors(const ExContext *context, const void *arguments, GError **error)
{
    const ExSite *site = find_site(context, arguments, error);

    return site ? ex_value_new_int(count_visitors(context->world->place, site, NULL)) : NULL;
}

static ExValue *call_building(const ExContext *context, const void *arguments, GError **error)
{
    const ExSite *site = find_site(context, arguments, error);

    if (!site)
        return NULL;

    ExValue *result = ex_record_write_all(&ex_building_record, site->building);
    ex_value_add(result, "width", ex_value_new_int(site->area.width));
    ex_value_add(result, "height", ex_value_new_int(site->area.height));
    ex_value_add(result, "stands", ex_value_new_bool(site->stands));
    return result;
}

static const ExFunction functions[] = {
    {"building", EX_ROLE_PLAY, N_("Looks at a building. One in a patch stands only while that is on."),
     &arguments_record, 1, "{id, type, x, y, rotation, width, height, stands}", call_building,
     N_("the building {id}"), EX_TOPIC_MAP, EX_SORT_ANY},
    {"visitors", EX_ROLE_PLAY, N_("Counts the characters in a building."), &arguments_record, 1,
     N_("a number"), call_visitors, N_("the number of visitors in {id}"), EX_TOPIC_MAP, EX_SORT_NUMBER},
};

void ex_visiting_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_building_entered_event);
    ex_registry_add_event(registry, &ex_building_emptied_event);
}
