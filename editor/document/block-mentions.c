#include "document/block-mentions.h"

#include "document/names.h"
#include "document/wording.h"
#include "sim/character.h"

static void add_operands(GPtrArray *found, const GPtrArray *operands)
{
    for (guint i = 0; i < operands->len; i++) {
        g_ptr_array_add(found, operands->pdata[i]);
        add_operands(found, ((const ExOperand *)operands->pdata[i])->with);
    }
}

static void add_blocks(GPtrArray *found, const GPtrArray *blocks)
{
    for (guint i = 0; blocks && i < blocks->len; i++) {
        const ExBlock *block = blocks->pdata[i];

        add_operands(found, block->with);
        add_blocks(found, block->conditions);
        add_blocks(found, block->then);
        add_blocks(found, block->otherwise);
    }
}

GPtrArray *ex_trigger_list_operands(const ExTrigger *trigger)
{
    GPtrArray *found = g_ptr_array_new();

    add_blocks(found, trigger->when);
    add_blocks(found, trigger->conditions);
    add_blocks(found, trigger->steps);
    return found;
}

bool ex_operand_names_placement(const ExCampaign *campaign, const ExOperand *operand,
                                const ExPlacement *placement)
{
    if (operand->character)
        return operand->character == placement->id || operand->character / EX_CROWD_IDS == placement->id;
    if (operand->cast)
        return g_strcmp0(operand->cast, placement->cast) == 0;
    if (operand->group)
        return g_ptr_array_find_with_equal_func(placement->groups, operand->group, g_str_equal, NULL);
    for (int i = 0; operand->type && i < ex_placement_count_types(placement); i++) {
        if (g_str_equal(operand->type, ex_placement_get_type(placement, i)))
            return true;
    }

    const ExTeam *team = operand->team || operand->the == EX_THE_PLAYERS_PEOPLE
                             ? ex_placement_get_team(campaign, placement)
                             : NULL;
    return team && (operand->team ? g_str_equal(team->id, operand->team) : team->commandable);
}

const ExPlacement *ex_mission_find_named(const ExMission *mission, const ExOperand *thing)
{
    for (guint i = 0; thing->cast && i < mission->characters->len; i++) {
        const ExPlacement *placement = mission->characters->pdata[i];

        if (g_strcmp0(placement->cast, thing->cast) == 0)
            return placement;
    }
    return thing->character ? ex_mission_find_placement(mission, (int32_t)thing->character) : NULL;
}

GArray *ex_mission_list_mentioning(const ExCampaign *campaign, const ExMission *mission,
                                   const ExOperand *thing)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree char *id = NULL;
    const ExRecord *record = ex_operand_get_named(thing, &id);
    const ExPlacement *placement = ex_mission_find_named(mission, thing);
    const ExPile *pile = thing->pile ? ex_names_find(campaign, mission, record, id) : NULL;

    for (guint index = 0; record && index < mission->triggers->len; index++) {
        g_autoptr(GPtrArray) operands = ex_trigger_list_operands(mission->triggers->pdata[index]);
        bool is_mentioned = false;

        for (guint i = 0; i < operands->len && !is_mentioned; i++) {
            const ExOperand *operand = operands->pdata[i];
            g_autofree char *other = NULL;

            is_mentioned = (ex_operand_get_named(operand, &other) == record && g_str_equal(id, other)) ||
                           (placement && ex_operand_names_placement(campaign, operand, placement)) ||
                           (pile && g_strcmp0(operand->item, pile->item) == 0);
        }
        g_array_append_vals(found, &index, is_mentioned);
    }
    return found;
}
