#include "document/buildings.h"

#include "base/limits.h"
#include "content/context.h"
#include "document/document.h"

typedef struct {
    ExNode node;
    char *type;
    char *id;
    char *patch;
    int32_t x, y;
    int32_t rotation;
} Arguments;

static const ExField place_fields[] = {
    EX_REF(Arguments, type, N_("Type"), .to = &ex_building_type_record, .required = true),
    EX_INT(Arguments, x, N_("X"), .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true,
           .help = N_("Of its top left tile.")),
    EX_INT(Arguments, y, N_("Y"), .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true),
    EX_INT(Arguments, rotation, N_("Rotation"), .min = 0, .max = 3 * EX_QUARTER_TURN,
           .help = N_("0, 90, 180 or 270 degrees clockwise. Its type needs a view for it.")),
    EX_ID(Arguments, id, N_("Id"), .help = N_("Without one, it is its type and a number.")),
    EX_ID(Arguments, patch, N_("Terrain patch"), .help = N_("Without one, it is on the map itself.")),
};

static const ExRecord place_arguments = EX_RECORD(Arguments, "place_building", place_fields, NULL);

static const ExField remove_fields[] = {EX_ID(Arguments, id, N_("Building"), .required = true)};
static const ExRecord remove_arguments = EX_RECORD(Arguments, "remove_building", remove_fields, NULL);

static const ExMission *get_mission(const ExContext *context)
{
    return ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, NULL);
}

static ExTerrain *survey(const ExContext *context, GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);

    return map ? ex_terrain_new_for_mission(context->campaign, map, get_mission(context)) : NULL;
}

/* Of the record that lists the buildings of a patch, or of the map. */
static char *address_owner(const ExContext *context, const ExTerrain *terrain, int patch)
{
    if (patch == EX_NO_PATCH)
        return ex_address_of_file(
            ex_campaign_find_file(context->campaign, &ex_map_record, get_mission(context)->map), "");

    g_autofree char *mission = ex_address_of_mission(context->chapter);
    return g_strconcat(mission, "/patches/", ex_stamps_get_patch(&terrain->stamps, patch)->patch->id, NULL);
}

static char *make_id(const ExTerrain *terrain, const char *type)
{
    enum {
        LONGEST_STEM = 48
    };
    guint number = terrain->stamps.sites->len;
    char *id = NULL;

    do {
        g_free(id);
        id = g_strdup_printf("%.*s-%u", LONGEST_STEM, type, ++number);
    } while (ex_stamps_find_site(&terrain->stamps, id, NULL));
    return id;
}

static ExValue *call_place(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    g_autoptr(ExTerrain) terrain = survey(context, error);
    const ExBuildingType *type =
        terrain ? ex_campaign_find(context->campaign, &ex_building_type_record, arguments->type, error)
                : NULL;
    const int patch = type && arguments->patch
                          ? ex_stamps_find_patch(&terrain->stamps, arguments->patch, error)
                          : EX_NO_PATCH;

    if (!type || (arguments->patch && patch == EX_NO_PATCH))
        return NULL;

    g_autofree char *id = arguments->id ? g_strdup(arguments->id) : make_id(terrain, type->id);
    const ExBuilding building = {
        .id = id, .type = type->id, .x = arguments->x, .y = arguments->y, .rotation = arguments->rotation};
    if (ex_stamps_find_site(&terrain->stamps, id, NULL))
        return ex_fail_null(error, EX_ERROR_EXISTS, _("the id “%s” is used twice"), id);
    if (!ex_building_check(&building, type, terrain->map, error))
        return NULL;

    g_autofree char *owner = address_owner(context, terrain, patch);
    g_autoptr(ExValue) item = ex_record_write(&ex_building_record, &building);
    return ex_document_insert(context->document, owner, "buildings", item, error) ? ex_value_new_text(id)
                                                                                  : NULL;
}

static ExValue *call_remove(const ExContext *context, const void *data, GError **error)
{
    g_autoptr(ExTerrain) terrain = survey(context, error);
    const ExSite *site =
        terrain ? ex_stamps_find_site(&terrain->stamps, ((const Arguments *)data)->id, error) : NULL;

    if (!site)
        return NULL;

    g_autofree char *owner = address_owner(context, terrain, site->patch);
    g_autofree char *address = g_strconcat(owner, "/buildings/", site->building->id, NULL);
    return ex_document_remove(context->document, address, error) ? ex_value_new_null() : NULL;
}

static const ExFunction functions[] = {
    {"place_building", EX_ROLE_EDIT, N_("Adds a building to the map, or to a patch of the mission."),
     &place_arguments, 3, N_("its id"), call_place},
    {"remove_building", EX_ROLE_EDIT, N_("Removes a building. The ground under it is as it was."),
     &remove_arguments, 1, NULL, call_remove},
};

void ex_building_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
