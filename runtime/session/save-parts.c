#include "session/save-parts.h"

#include "base/hash.h"
#include "base/limits.h"
#include "content/hazard.h"
#include "content/script-file.h"
#include "content/variable.h"

enum {
    MOST_NAMED = 8
};

typedef enum {
    KIND_RULES,
    KIND_CHAPTER,
    KIND_MAP,
    KIND_SCRIPT,
    KIND_CHARACTER,
    KIND_TEAM,
    KIND_ACTION,
    KIND_WEAPON,
    KIND_ITEM,
    KIND_HAZARD,
    KIND_GROUND,
    KIND_FEATURE,
    KIND_BUILDING,
    N_KINDS
} Kind;

static const ExChoice kind_choices[] = {
    {"rules", N_("Rules")},
    {"chapter", N_("Chapter")},
    {"map", N_("Map")},
    {"script", N_("Script")},
    {"character", N_("Character type")},
    {"team", N_("Team")},
    {"action", N_("Action")},
    {"weapon", N_("Weapon")},
    {"item", N_("Item")},
    {"hazard", N_("Hazard")},
    {"ground", N_("Ground")},
    {"feature", N_("Feature")},
    {"building", N_("Building")},
    {0},
};

static const struct {
    const ExRecord *record;
    const char *phrase;
} kinds[N_KINDS] = {
    [KIND_RULES] = {NULL, N_("the rules of “%s”")},
    [KIND_CHAPTER] = {&ex_mission_record, N_("the chapter “%s”")},
    [KIND_MAP] = {&ex_map_record, N_("the map “%s”")},
    [KIND_SCRIPT] = {NULL, N_("the script “%s”")},
    [KIND_CHARACTER] = {&ex_character_type_record, N_("the character type “%s”")},
    [KIND_TEAM] = {&ex_team_record, N_("the team “%s”")},
    [KIND_ACTION] = {&ex_action_record, N_("the action “%s”")},
    [KIND_WEAPON] = {&ex_weapon_record, N_("the weapon “%s”")},
    [KIND_ITEM] = {&ex_item_record, N_("the item “%s”")},
    [KIND_HAZARD] = {&ex_hazard_type_record, N_("the hazard “%s”")},
    [KIND_GROUND] = {&ex_ground_record, N_("the ground “%s”")},
    [KIND_FEATURE] = {&ex_feature_record, N_("the feature “%s”")},
    [KIND_BUILDING] = {&ex_building_type_record, N_("the building “%s”")},
};

typedef struct {
    ExNode node;
    Kind kind;
    char *name;
    uint32_t hash;
    int32_t width, height; /* of a map */
} Part;

static const ExField part_fields[] = {
    EX_ENUM(Part, kind, N_("Kind"), .choices = kind_choices, .required = true),
    EX_TEXT(Part, name, N_("Name"), .required = true),
    EX_INT(Part, hash, N_("Hash")),
    EX_INT(Part, width, N_("Width"), .min = 0, .max = EX_MAP_MAX_SIZE, .unit = EX_UNIT_TILES),
    EX_INT(Part, height, N_("Height"), .min = 0, .max = EX_MAP_MAX_SIZE, .unit = EX_UNIT_TILES),
};

const ExRecord ex_save_part_record = EX_RECORD(Part, "save_part", part_fields, N_("Part of the campaign"));

/* Returns false if the campaign has no such part. */
static bool find_hash(const ExCampaign *campaign, Kind kind, const char *name, uint32_t *hash)
{
    if (kind == KIND_RULES) {
        *hash = (uint32_t)ex_record_hash(&ex_rules_record, &campaign->manifest->rules, 0);
        return true;
    }
    if (kind == KIND_SCRIPT) {
        const char *text = ex_campaign_get_script(campaign, name);

        *hash = (uint32_t)ex_hash_text(0, text);
        return text != NULL;
    }

    const void *data = ex_campaign_find(campaign, kinds[kind].record, name, NULL);
    if (data)
        *hash = (uint32_t)ex_record_hash(kinds[kind].record, data, 0);
    return data != NULL;
}

/* NULL for a part of another kind, and for a map that is gone. */
static const ExMap *find_map(const ExCampaign *campaign, const Part *part)
{
    return part->kind == KIND_MAP && part->name ? ex_campaign_find(campaign, &ex_map_record, part->name, NULL)
                                                : NULL;
}

static void add(GPtrArray *parts, const ExCampaign *campaign, Kind kind, const char *name)
{
    Part part = {.kind = kind, .name = (char *)name};
    const ExMap *map = find_map(campaign, &part);

    for (guint i = 0; kind <= KIND_SCRIPT && i < parts->len; i++) {
        const Part *other = g_ptr_array_index(parts, i);

        if (other->kind == kind && g_strcmp0(other->name, name) == 0)
            return;
    }
    if (map) {
        part.width = map->width;
        part.height = map->height;
    }
    if (name && find_hash(campaign, kind, name, &part.hash))
        g_ptr_array_add(parts, ex_record_copy(&ex_save_part_record, &part));
}

/* Those of a library never change. */
static void add_own_types(GPtrArray *parts, const ExCampaign *campaign, Kind kind)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, kinds[kind].record);

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);

        if (ex_campaign_find(campaign, kinds[kind].record, id, NULL) !=
            ex_campaign_find_stock(campaign, kinds[kind].record, id))
            add(parts, campaign, kind, id);
    }
}

char *ex_save_parts_dup_content_hash(const ExCampaign *campaign)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", ex_campaign_hash(campaign));
}

void ex_save_parts_gather(GPtrArray *parts, const ExWorld *world)
{
    const ExCampaign *campaign = world->campaign;

    for (guint i = 0; i < world->places->len; i++) {
        const ExPlace *place = g_ptr_array_index(world->places, i);
        const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, place->id, NULL);

        add(parts, campaign, KIND_CHAPTER, place->id);
        add(parts, campaign, KIND_MAP, place->map);
        add(parts, campaign, KIND_SCRIPT, mission ? mission->script : NULL);
        add(parts, campaign, KIND_SCRIPT, mission ? mission->handlers : NULL);
    }
    add(parts, campaign, KIND_RULES, campaign->manifest->id);
    for (guint i = 0; i < world->types->len; i++)
        add(parts, campaign, KIND_CHARACTER, g_ptr_array_index(world->types, i));
    for (Kind kind = KIND_TEAM; kind < N_KINDS; kind++)
        add_own_types(parts, campaign, kind);
}

bool ex_save_parts_check_maps(const GPtrArray *parts, const ExCampaign *campaign, GError **error)
{
    for (guint i = 0; i < parts->len; i++) {
        const Part *part = g_ptr_array_index(parts, i);
        const ExMap *map = part->width > 0 ? find_map(campaign, part) : NULL;

        if (map && (map->width != part->width || map->height != part->height))
            return ex_fail(error, EX_ERROR_INVALID, _("the map “%s” had %d × %d tiles, and now has %d × %d"),
                           part->name, part->width, part->height, map->width, map->height);
    }
    return true;
}

char *ex_save_parts_compare(const GPtrArray *parts, const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    int n_gone = 0;

    for (guint i = 0; i < parts->len; i++) {
        const Part *part = g_ptr_array_index(parts, i);
        uint32_t hash = 0;
        const bool exists = find_hash(campaign, part->kind, part->name ? part->name : "", &hash);

        if (exists && hash == part->hash)
            continue;

        /* What is gone is likelier to be why a game does not load, so it comes first. */
        g_autofree char *what = g_strdup_printf(_(kinds[part->kind].phrase), part->name);
        /* Translators: as in “changed: the map “elim””. */
        char *change = g_strdup_printf(exists ? _("changed: %s") : _("removed: %s"), what);
        g_ptr_array_insert(changes, exists ? -1 : n_gone++, change);
    }
    if (changes->len > MOST_NAMED) {
        const guint rest = changes->len - MOST_NAMED;

        g_ptr_array_set_size(changes, MOST_NAMED);
        g_ptr_array_add(changes, g_strdup_printf(ngettext("and %u more", "and %u more", rest), rest));
    }
    g_ptr_array_add(changes, NULL);
    return changes->len > 1 ? g_strjoinv("; ", (char **)changes->pdata) : NULL;
}
