#include "document/objectives.h"

#include "content/mark.h"
#include "document/names.h"
#include "document/objective-facts.h"
#include "document/placements.h"
#include "document/things.h"

enum {
    GOAL_COLOR = 0x26a269,
    USUAL_GATHERING = 10
};

/* An objective in the making. */
typedef struct {
    ExDocument *document;
    const char *chapter;
    const char *owner;
    const ExMission *mission;
    ExObjective *objective;
} Maker;

static ExOperand *add_operand(const Maker *maker, const char *name)
{
    ExOperand *operand = ex_record_new(&ex_operand_record);

    operand->name = g_strdup(name);
    g_ptr_array_add(maker->objective->aim.with, operand);
    return operand;
}

static bool is_in_group(const ExPlacement *placement, const char *group)
{
    return g_ptr_array_find_with_equal_func(placement->groups, group, g_str_equal, NULL);
}

static bool is_whole_group(const ExMission *mission, const GArray *ids, const char *group)
{
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(mission->characters, i);

        if (is_in_group(placement, group) != ex_ids_contain(ids, placement->id))
            return false;
    }
    return true;
}

static void note_group(const ExTextUse *use, gpointer groups)
{
    if (use->field->names == &ex_group_name_record)
        g_hash_table_add(groups, (gpointer)use->text);
}

static char *name_new_group(const ExMission *mission, ExAim aim)
{
    const char *stem = aim == EX_AIM_DEFEAT ? "enemies" : aim == EX_AIM_PROTECT ? "wards" : "party";
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    char *name = g_strdup(stem);

    ex_record_foreach_text(&ex_mission_record, mission, note_group, taken);
    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, number);
    }
    return name;
}

static bool name_these(const Maker *maker, const ExObjectiveDraft *draft, GError **error)
{
    const int32_t first_id = g_array_index(draft->ids, int32_t, 0);
    const ExPlacement *first = ex_mission_find_placement(maker->mission, first_id);
    ExOperand *who = add_operand(maker, "who");

    if (!first)
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no character with the id %lld"),
                       (long long)first_id);
    if (draft->ids->len == 1) {
        who->character = first->id;
        return true;
    }
    for (guint i = 0; i < first->groups->len; i++) {
        const char *group = g_ptr_array_index(first->groups, i);

        /* The player can change the groups that have numbers. */
        if (!g_ascii_isdigit(*group) && is_whole_group(maker->mission, draft->ids, group)) {
            who->group = g_strdup(group);
            return true;
        }
    }
    who->group = name_new_group(maker->mission, draft->aim);
    return ex_edit_set_membership(maker->document, maker->chapter, draft->ids, who->group, true, error);
}

/* That of the first who is placed and shares no affiliation with the player's teams, or NULL. */
static const ExTeam *find_enemy(const ExCampaign *campaign, const ExMission *mission)
{
    g_autoptr(GPtrArray) teams = ex_campaign_list_ids(campaign, &ex_team_record);
    guint friends = 0;

    for (guint i = 0; i < teams->len; i++) {
        const ExTeam *team = ex_campaign_find(campaign, &ex_team_record, g_ptr_array_index(teams, i), NULL);

        friends |= team->commandable ? team->affiliation : 0;
    }
    for (guint i = 0; i < mission->characters->len; i++) {
        const ExTeam *team = ex_placement_get_team(campaign, g_ptr_array_index(mission->characters, i));

        if (team && !team->commandable && !(team->affiliation & friends))
            return team;
    }
    return NULL;
}

static bool add_who(const Maker *maker, const ExObjectiveDraft *draft, GError **error)
{
    if (draft->ids && draft->ids->len > 0)
        return name_these(maker, draft, error);

    const ExTeam *enemy = find_enemy(ex_document_get_campaign(maker->document), maker->mission);
    if (draft->aim != EX_AIM_DEFEAT)
        add_operand(maker, "who")->the = EX_THE_PLAYERS_PEOPLE;
    else if (enemy)
        add_operand(maker, "who")->team = g_strdup(enemy->id);
    return true;
}

static bool add_area(const Maker *maker, ExRect area, GError **error)
{
    const ExMark mark = {.id = EX_GOAL_MARK, .area = area, .color = GOAL_COLOR};
    g_autofree char *address = ex_edit_add_thing(maker->document, maker->owner, "marks", &mark, NULL, error);

    if (address)
        add_operand(maker, "area")->mark = g_path_get_basename(address);
    return address != NULL;
}

/* It asks for all that the mission has of the item on every difficulty. */
static void add_item(const Maker *maker, const char *wanted)
{
    const GPtrArray *piles = maker->mission->items;
    const char *item =
        wanted || piles->len == 0 ? wanted : ((const ExPile *)g_ptr_array_index(piles, 0))->item;
    int64_t least = EX_MOST_ITEMS;

    for (ExDifficulty difficulty = 0; item && difficulty < EX_N_DIFFICULTIES; difficulty++)
        least = MIN(least, ex_mission_count_item(maker->mission, item, difficulty));
    if (item)
        add_operand(maker, "item")->item = g_strdup(item);
    add_operand(maker, "count")->value = ex_value_new_int(item && least > 0 ? least : USUAL_GATHERING);
}

static bool fill_aim(const Maker *maker, const ExObjectiveDraft *draft, GError **error)
{
    const ExAim aim = draft->aim;

    g_free(maker->objective->aim.name);
    maker->objective->aim.name = g_strdup(ex_aim_get_name(aim));
    if (aim == EX_AIM_GATHER)
        add_item(maker, draft->item);
    else if (aim != EX_AIM_TIME_LIMIT && aim != EX_AIM_CUSTOM && !add_who(maker, draft, error))
        return false;
    if (aim == EX_AIM_REACH_REGION)
        add_operand(maker, "region")->region = draft->region;
    return aim != EX_AIM_REACH || ex_rect_is_empty(draft->area) || add_area(maker, draft->area, error);
}

char *ex_edit_add_objective(ExDocument *document, const char *chapter, const ExObjectiveDraft *draft,
                            GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(document);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, error);
    g_autofree char *owner = ex_address_of_mission(chapter);
    char *address = NULL;

    if (!mission)
        return NULL;

    ExObjective *objective = ex_record_new(&ex_objective_record);
    objective->id = g_strdup(ex_aim_get_name(draft->aim));
    objective->phase = g_strdup(draft->phase);
    objective->optional = draft->optional;
    ex_document_begin(document, _("Add Objective"));
    if (fill_aim(&(Maker){document, chapter, owner, mission, objective}, draft, error)) {
        objective->text = ex_objective_suggest_text(campaign, mission, objective);
        address = ex_edit_add_thing(document, owner, "objectives", objective, NULL, error);
    }
    ex_document_finish(document, address != NULL);
    ex_record_free(&ex_objective_record, objective);
    return address;
}
