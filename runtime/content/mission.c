#include "content/mission.h"

#include "base/limits.h"
#include "content/action.h"
#include "content/animation.h"
#include "content/cast.h"
#include "content/cutscene.h"
#include "content/hazard.h"
#include "content/mark.h"
#include "content/objective.h"
#include "content/patch.h"
#include "content/shot.h"
#include "content/trigger.h"
#include "content/variable.h"

enum {
    /* A clip lacks so many of the first fields of a mission, and of the last. */
    N_NAMING_FIELDS = 2,
    N_STORY_FIELDS = 9
};

const ExChoice ex_independence_choices[] = {
    /* Translators: what a character does about enemies. */
    {"avoid", N_("Avoid")}, {"guard", N_("Guard")}, {"harass", N_("Harass")}, {"destroy", N_("Destroy")}, {0},
};

static const ExChoice commands[] = {
    {"by_team", N_("As its team is")}, {"yes", N_("Yes")}, {"no", N_("No")}, {0}};

static const ExChoice amities[] = {
    {"by_affiliation", N_("By affiliation")},
    {"friends", N_("Friends")},
    {"enemies", N_("Enemies")},
    {0},
};

static const ExField relation_fields[] = {
    EX_REF(ExRelation, team, N_("Team"), .to = &ex_team_record, .required = true),
    EX_REF(ExRelation, other, N_("Other team"), .to = &ex_team_record, .required = true),
    EX_ENUM(ExRelation, are, N_("They are"), .choices = amities, .required = true),
};

const ExRecord ex_relation_record =
    EX_RECORD(ExRelation, "relation", relation_fields, N_("Relation"),
              .help = N_("Makes two teams friends or enemies, whatever their members’ affiliations."));

const ExRecord ex_group_name_record = {.name = "group", .label = N_("Group")};

#define TYPE_FIELD EX_REF(ExPlacement, type, N_("Type"), .to = &ex_character_type_record, .required = true)

#define COORDINATE .min = -EX_MAP_MARGIN, .max = EX_MAP_MAX_SIZE, .required = true

#define POSITION_FIELDS \
    EX_INT(ExPlacement, x, N_("X"), .position = EX_POSITION_X, COORDINATE), \
        EX_INT(ExPlacement, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE)

#define TRAIT_FIELDS \
    EX_TEXT(ExPlacement, name, N_("Name"), .translatable = true), \
        EX_REF(ExPlacement, cast, N_("Plays"), .to = &ex_cast_member_record, \
               .help = N_("The member of the cast who it is.")), \
        EX_INT(ExPlacement, facing, N_("Facing"), .min = 0, .max = EX_FACINGS - 1, .optional = true, \
               .help = N_("Sixteenths of a turn, clockwise from north. Without one, it is south, and a " \
                          "crowd’s members look about.")), \
        EX_REF(ExPlacement, team, N_("Team"), .to = &ex_team_record, .optional = true, \
               .help = N_("Without one, the affiliation picks it.")), \
        EX_INT(ExPlacement, affiliation, N_("Affiliation"), .min = 0, .max = UINT8_MAX, .optional = true, \
               .help = \
                   N_("Friends share a bit of this byte. Without one, it is the team’s or the type’s.")), \
        EX_ENUM(ExPlacement, independence, N_("Independence"), .choices = ex_independence_choices, \
                .fallback = EX_INDEPENDENCE_GUARD), \
        EX_IDS(ExPlacement, groups, N_("Groups"), .names = &ex_group_name_record, \
               .help = N_("Names or numbers. 1 to 5 are the player’s.")), \
        EX_ID(ExPlacement, routine, N_("Routine"), .names = &ex_routine_record, \
              .help = N_("The id of one of the mission’s routines.")), \
        EX_INT(ExPlacement, health, N_("Health"), .min = 1, .max = 100, .fallback = 100, \
               .unit = EX_UNIT_PERCENT), \
        EX_INT(ExPlacement, experience, N_("Experience"), .min = 0, .max = EX_MOST_EXPERIENCE, \
               .help = N_("With more, it strays less, looks out more often and hits more often.")), \
        EX_ENUM(ExPlacement, commandable, N_("Commandable"), .choices = commands), \
        EX_REF(ExPlacement, action, N_("Action"), .to = &ex_action_record, \
               .help = N_("What it starts by doing.")), \
        EX_INT(ExPlacement, wander, N_("Wander"), .min = 0, .max = UINT8_MAX, .unit = EX_UNIT_TILES, \
               .help = N_("How far it wanders from where it starts.")), \
        EX_BOOL(ExPlacement, sick, N_("Sick")), \
        EX_BOOL(ExPlacement, hidden, N_("Hidden"), .help = N_("Enemies do not see it.")), \
        EX_BOOL(ExPlacement, torch, N_("Torch lit")), \
        EX_BOOL(ExPlacement, carries_over, N_("Carries over"), \
                .help = N_("It is marked to keep its health and experience for the next mission."))

#define CROWD_SIZE \
    .min = 1, .max = EX_MAP_MAX_SIZE, .fallback = 1, \
    .help = N_("Of the area that a crowd is spread over, in tiles.")

static const ExField share_fields[] = {
    EX_REF(ExShare, type, N_("Type"), .to = &ex_character_type_record, .required = true),
    EX_INT(ExShare, percent, N_("Share"), .min = 1, .max = 100, .fallback = 10, .unit = EX_UNIT_PERCENT,
           .required = true),
};

const ExRecord ex_share_record = EX_RECORD(ExShare, "share", share_fields, N_("Share of a crowd"));

#define MIX_FIELD \
    EX_LIST(ExPlacement, mix, N_("Mixed with"), .to = &ex_share_record, \
            .help = N_("Other types in a crowd. The rest are of its main type."))

/* What the first @n_shares of the mix add up to. */
static int sum_percent(const ExPlacement *crowd, guint n_shares)
{
    int sum = 0;

    for (guint i = 0; i < n_shares; i++)
        sum += ((const ExShare *)g_ptr_array_index(crowd->mix, i))->percent;
    return sum;
}

bool ex_placement_check_mix(const ExPlacement *crowd, GError **error)
{
    if (ex_placement_count_types(crowd) > EX_MAX_CROWD_TYPES)
        return ex_fail(error, EX_ERROR_LIMIT, _("a crowd has at most %d types"), EX_MAX_CROWD_TYPES);
    if (sum_percent(crowd, crowd->mix->len) > 100)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("the shares of the mix add up to %d%%, which is more than all"),
                       sum_percent(crowd, crowd->mix->len));
    return true;
}

static bool check_crowd(const void *data, GError **error)
{
    const ExPlacement *crowd = data;

    if (!ex_placement_check_mix(crowd, error))
        return false;
    return crowd->count <= (int64_t)crowd->width * crowd->height ||
           ex_fail(error, EX_ERROR_INVALID, _("a crowd of %d does not fit in %d × %d tiles"), crowd->count,
                   crowd->width, crowd->height);
}

static const ExField placement_fields[] = {
    EX_INT(ExPlacement, id, N_("Id"), .min = 1, .max = EX_MAX_PLACEMENT_ID, .is_key = true, .required = true,
           .read_only = true),
    TYPE_FIELD,
    POSITION_FIELDS,
    TRAIT_FIELDS,
    EX_INT(ExPlacement, carried_by, N_("Carried by"), .names = &ex_placement_record, .min = 1,
           .max = EX_MAX_PLACEMENT_ID, .optional = true, .unset_label = N_("None"),
           .help = N_("The id of the character that it rides, or whose load it is.")),
    EX_INT(ExPlacement, width, N_("Crowd width"), .position = EX_POSITION_WIDTH, CROWD_SIZE),
    EX_INT(ExPlacement, height, N_("Crowd height"), .position = EX_POSITION_HEIGHT, CROWD_SIZE),
    EX_INT(ExPlacement, count, N_("Crowd count"), .min = 1, .max = EX_MAX_CHARACTERS, .fallback = 1,
           .help = N_("So many are spread over the crowd’s area, which has its top left corner at X, Y.")),
    MIX_FIELD,
    EX_ONLY_ON_FIELD(ExPlacement),
};

ExRecord ex_placement_record =
    EX_RECORD(ExPlacement, "placement", placement_fields, N_("Character"), .check = check_crowd,
              .help = N_("One character on a tile, or a crowd in an area."), EX_WITH_ROOM(ExPlacement));

static const ExField spawn_fields[] = {TYPE_FIELD, POSITION_FIELDS, TRAIT_FIELDS};

const ExRecord ex_spawn_record = EX_RECORD(ExPlacement, "spawn", spawn_fields, N_("Character"));

static const ExField spawn_crowd_fields[] = {
    TYPE_FIELD,
    EX_INT(ExPlacement, count, N_("Count"), .min = 0, .max = EX_MAX_CHARACTERS, .fallback = 1,
           .required = true),
    EX_RECT(ExPlacement, area, N_("Area"), .required = true),
    MIX_FIELD,
    TRAIT_FIELDS,
};

const ExRecord ex_spawn_crowd_record =
    EX_RECORD(ExPlacement, "spawn_crowd", spawn_crowd_fields, N_("Crowd"), .check = check_crowd);

#define VIEW_COORDINATE \
    .min = 0, .max = EX_MAP_MAX_SIZE - 1, .optional = true, \
    .help = N_("Of the tile in the middle. Without one, it is that of the player’s first character.")

static const ExField opening_view_fields[] = {
    EX_INT(ExOpeningView, x, N_("X"), .position = EX_POSITION_X, VIEW_COORDINATE),
    EX_INT(ExOpeningView, y, N_("Y"), .position = EX_POSITION_Y, VIEW_COORDINATE),
    EX_INT(ExOpeningView, zoom, N_("Zoom"), .min = 1, .max = EX_MOST_OPENING_ZOOM, .fallback = 100,
           .unit = EX_UNIT_PERCENT),
};

const ExRecord ex_opening_view_record =
    EX_RECORD(ExOpeningView, "opening_view", opening_view_fields, N_("Opening view"),
              .help = N_("What the player sees as the mission starts."));

static const ExField mission_fields[] = {
    EX_TEXT(ExMission, title, N_("Title"), .translatable = true),
    EX_REF(ExMission, map, N_("Map"), .to = &ex_map_record, .required = true),
    EX_INT(ExMission, seed, N_("Seed"), .help = N_("The same seed and orders always give the same game.")),
    EX_PATH(ExMission, script, N_("Script"), .medium = EX_MEDIUM_SCRIPT,
            .help = N_("A Lua file that runs once, as the mission starts.")),
    EX_PATH(ExMission, handlers, N_("Handlers"), .medium = EX_MEDIUM_SCRIPT,
            .help = N_("A Lua file of functions, which events, timers, routines and actions call.")),
    EX_IDS(ExMission, playlist, N_("Playlist"), .to = &ex_music_record, .max = EX_MAX_PLAYLIST,
           .help = N_("Music, played in a random order. Without any, it is all the general music.")),
    EX_LIST(ExMission, sounds, N_("Sounds"), .to = &ex_placed_sound_record, .max = EX_MAX_PLACED_SOUNDS),
    EX_STRUCT(ExMission, weather, N_("Weather"), .to = &ex_weather_record),
    /* Translators: the fog that hides what has not been explored. */
    EX_BOOL(ExMission, shroud, N_("Shroud"),
            .help = N_("Regions are hidden until the player’s people see them, except on easy.")),
    EX_STRUCT(ExMission, opening_view, N_("Opening view"), .to = &ex_opening_view_record),
    EX_LIST(ExMission, marks, N_("Marks"), .to = &ex_mark_record),
    EX_LIST(ExMission, hazards, N_("Hazards"), .to = &ex_hazard_record),
    EX_LIST(ExMission, animations, N_("Animations"), .to = &ex_animation_record),
    EX_LIST(ExMission, patches, N_("Terrain patches"), .to = &ex_patch_record),
    EX_LIST(ExMission, routines, N_("Routines"), .to = &ex_routine_record),
    EX_ID(ExMission, camera, N_("Camera’s routine"), .names = &ex_routine_record,
          .help = N_("The id of the routine that the camera starts on.")),
    EX_LIST(ExMission, characters, N_("Characters"), .to = &ex_placement_record, .hidden = true),
    EX_LIST(ExMission, items, N_("Items on the map"), .to = &ex_pile_record),
    EX_LIST(ExMission, store, N_("Items in the store"), .to = &ex_stock_record),
    EX_LIST(ExMission, shots, N_("Projectiles in flight"), .to = &ex_shot_record),
    EX_LIST(ExMission, relations, N_("Relations of teams"), .to = &ex_relation_record),
    EX_STRUCT(ExMission, briefing, N_("Briefing"), .to = &ex_briefing_record, .hidden = true),
    EX_STRUCT(ExMission, station, N_("Station"), .to = &ex_station_record, .hidden = true),
    EX_LIST(ExMission, phases, N_("Phases"), .to = &ex_phase_record, .hidden = true),
    EX_LIST(ExMission, objectives, N_("Objectives"), .to = &ex_objective_record, .hidden = true),
    EX_LIST(ExMission, counters, N_("Counters"), .to = &ex_counter_record, .hidden = true),
    EX_LIST(ExMission, variables, N_("Variables"), .to = &ex_variable_record, .hidden = true),
    EX_LIST(ExMission, triggers, N_("Triggers"), .to = &ex_trigger_record, .hidden = true),
    EX_ID(ExMission, plays, N_("Plays"), .names = &ex_cutscene_record, .hidden = true,
          .help = N_("With one of its cutscenes here, the chapter is that cutscene, and ends with it.")),
    EX_LIST(ExMission, cutscenes, N_("Cutscenes"), .to = &ex_cutscene_record, .hidden = true),
};

ExRecord ex_mission_record = EX_RECORD(ExMission, "mission", mission_fields, N_("Mission"),
                                       .help = N_("A file in missions/."), EX_WITH_ROOM(ExMission));

ExRecord ex_mission_contents_record = {.name = "mission_contents",
                                       .label = N_("What a stamp holds of a mission"),
                                       .size = sizeof(ExMission),
                                       .fields = mission_fields + N_NAMING_FIELDS,
                                       .n_fields =
                                           G_N_ELEMENTS(mission_fields) - N_NAMING_FIELDS - N_STORY_FIELDS,
                                       .derived = offsetof(ExMission, title),
                                       EX_WITH_ROOM(ExMission)};

ExPlacement *ex_placement_from_arguments(const ExRecord *record, const ExPlacement *arguments)
{
    ExPlacement *placement = ex_record_new(&ex_placement_record);

    ex_record_copy_into(record, placement, arguments);
    return placement;
}

void ex_placement_free(ExPlacement *placement)
{
    ex_record_free(&ex_placement_record, placement);
}

bool ex_placement_check_area(const ExPlacement *placement, const ExMap *map, GError **error)
{
    const ExPoint at = {placement->x, placement->y};
    const bool is_beside_edge = ex_point_distance_squared(at, ex_map_clamp_to_area(map, at)) == 1;

    return (is_beside_edge && !ex_placement_is_crowd(placement)) ||
           ex_map_check_area(map, placement->area, error);
}

const char *ex_placement_get_type(const ExPlacement *placement, int index)
{
    return index == 0 ? placement->type
                      : ((const ExShare *)g_ptr_array_index(placement->mix, index - 1))->type;
}

/* How many of @count belong to the first @n_shares of the mix. Rounding these sums keeps errors from adding
 * up. */
static int count_mixed(const ExPlacement *crowd, guint n_shares, int count)
{
    return (int)(((int64_t)count * sum_percent(crowd, n_shares) + 50) / 100);
}

int ex_placement_share_out(const ExPlacement *placement, int index, int count)
{
    if (index == 0)
        return count - count_mixed(placement, placement->mix->len, count);
    return count_mixed(placement, (guint)index, count) - count_mixed(placement, (guint)index - 1, count);
}

const ExPlacement *ex_mission_find_placement(const ExMission *mission, int32_t id)
{
    const guint count = mission->characters->len;
    /* One usually stands at its number, or a little before it. */
    const guint guess = MIN((guint)id - 1, count - 1);

    for (guint i = 0; i < count; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, (guess + count - i) % count);

        if (placement->id == id)
            return placement;
    }
    return NULL;
}
