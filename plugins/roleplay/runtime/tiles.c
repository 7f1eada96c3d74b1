#include "roleplay/runtime/tiles.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/block.h"
#include "content/mark.h"
#include "roleplay/runtime/sheet-types.h"

#define COORDINATE .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true
#define SIZE .min = 1, .max = EX_MAP_MAX_SIZE, .fallback = 1, .unit = EX_UNIT_TILES
#define TILE_FIELDS(Type) \
    EX_KEY(Type), EX_INT(Type, x, N_("X"), COORDINATE, .position = EX_POSITION_X), \
        EX_INT(Type, y, N_("Y"), COORDINATE, .position = EX_POSITION_Y), \
        EX_INT(Type, width, N_("Width"), SIZE, .position = EX_POSITION_WIDTH), \
        EX_INT(Type, height, N_("Height"), SIZE, .position = EX_POSITION_HEIGHT)

static const ExField solid_fields[] = {TILE_FIELDS(ExRoleplaySolid)};

const ExRecord ex_roleplay_solid_record =
    EX_RECORD(ExRoleplaySolid, "solid", solid_fields, N_("Solid tiles"),
              .help = N_("Nobody can walk there, whatever the ground is."));

static const ExField exit_fields[] = {
    TILE_FIELDS(ExRoleplayExit),
    EX_REF(ExRoleplayExit, to, N_("Leads to"), .to = &ex_mission_record,
           .help = N_("A mission, which need not be a chapter. It may be this one.")),
    EX_ID(ExRoleplayExit, arrival, N_("Arrives at"),
          .help = N_("The id of an exit or a mark there. Without one, it is the exit that leads back.")),
    EX_BOOL(ExRoleplayExit, closed, N_("Closed"), .help = N_("Until the story opens it.")),
    EX_BOOL(ExRoleplayExit, hidden, N_("Hidden"), .help = N_("The player is not shown it.")),
    EX_REF(ExRoleplayExit, key, N_("Requires"), .to = &ex_item_record,
           .help = N_("An item that must be in the store, or equipped.")),
    EX_TEXT(ExRoleplayExit, refusal, N_("While it is shut"), .translatable = true,
            .help = N_("The narrator says this.")),
};

const ExRecord ex_roleplay_exit_record =
    EX_RECORD(ExRoleplayExit, "map_exit", exit_fields, N_("Map exit"),
              .help = N_("It takes the party to another map. The one that is left stays as it is."));

static const ExField event_tile_fields[] = {
    TILE_FIELDS(ExRoleplayEventTile),
    EX_BOOL(ExRoleplayEventTile, once, N_("Only once")),
    EX_TEXT(ExRoleplayEventTile, text, N_("Text"), .translatable = true,
            .help = N_("The narrator says this.")),
    EX_LIST(ExRoleplayEventTile, targets, N_("Targets"), .to = &ex_roleplay_target_record,
            .help = N_("Their user is whoever steps on it.")),
    EX_TEXT(ExRoleplayEventTile, function, N_("Function"),
            .help = N_("The name of one in the mission’s handlers.")),
};

const ExRecord ex_roleplay_event_tile_record =
    EX_RECORD(ExRoleplayEventTile, "event_tile", event_tile_fields, N_("Event tile"),
              .help = N_("Something happens when the party steps on it."));

static const ExField tiles_fields[] = {
    EX_LIST(ExRoleplayTiles, solids, N_("Solid tiles"), .to = &ex_roleplay_solid_record),
    EX_LIST(ExRoleplayTiles, exits, N_("Exits"), .to = &ex_roleplay_exit_record),
    EX_LIST(ExRoleplayTiles, event_tiles, N_("Event tiles"), .to = &ex_roleplay_event_tile_record),
};

ExComponent ex_roleplay_tiles_component =
    EX_COMPONENT(ExRoleplayTiles, tiles_fields, &ex_mission_record, .twin = &ex_mission_contents_record);

typedef struct {
    char *exit, *event_tile, *mission;
} Operand;

static const ExField operand_fields[] = {
    EX_ID(Operand, exit, N_("Map exit"), .names = &ex_roleplay_exit_record),
    EX_ID(Operand, event_tile, N_("Event tile"), .names = &ex_roleplay_event_tile_record),
    EX_REF(Operand, mission, N_("Mission"), .to = &ex_mission_record),
};

ExComponent ex_roleplay_tiles_operand_component = EX_COMPONENT(Operand, operand_fields, &ex_operand_record);

static void offer_ids(ExGuess *guess, const GPtrArray *tiles)
{
    for (guint i = 0; i < tiles->len; i++)
        ex_guess_offer(guess, ((const ExRoleplaySolid *)g_ptr_array_index(tiles, i))->id);
}

const void *ex_roleplay_tiles_find(const GPtrArray *tiles, const char *id, GError **error)
{
    ExGuess guess = {.typed = id};

    for (guint i = 0; i < tiles->len; i++) {
        if (g_str_equal(((const ExRoleplaySolid *)g_ptr_array_index(tiles, i))->id, id))
            return g_ptr_array_index(tiles, i);
    }
    offer_ids(&guess, tiles);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("this mission has no such tile as “%s”%s"), id, hint);
}

static bool find_way_back(const ExMission *mission, const char *from, const char *to, ExRect *area,
                          GError **error)
{
    const GPtrArray *exits = ex_roleplay_tiles_get(mission)->exits;

    if (g_str_equal(from, to))
        return ex_fail(error, EX_ERROR_INVALID, _("a way within one map must say where it arrives"));
    for (guint i = 0; i < exits->len; i++) {
        const ExRoleplayExit *back = g_ptr_array_index(exits, i);

        if (g_strcmp0(back->to, from) == 0) {
            *area = back->area;
            return true;
        }
    }
    return ex_fail(error, EX_ERROR_NOT_FOUND,
                   _("“%s” has no exit that leads back, so name an exit or a mark there to arrive at"), to);
}

bool ex_roleplay_find_arrival(const ExCampaign *campaign, const char *from, const char *to,
                              const char *arrival, ExRect *area, GError **error)
{
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, to, error);

    if (!mission)
        return false;
    if (!arrival)
        return find_way_back(mission, from, to, area, error);

    const GPtrArray *exits = ex_roleplay_tiles_get(mission)->exits;
    const ExRoleplayExit *door = ex_roleplay_tiles_find(exits, arrival, NULL);
    const ExMark *mark = ex_mark_find(mission->marks, arrival, NULL);
    if (door || mark) {
        *area = door ? door->area : mark->area;
        return true;
    }

    ExGuess guess = {.typed = arrival};
    offer_ids(&guess, exits);
    for (guint i = 0; i < mission->marks->len; i++)
        ex_guess_offer(&guess, ((const ExMark *)g_ptr_array_index(mission->marks, i))->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("“%s” has no exit or mark “%s”%s"), to, arrival, hint);
}
