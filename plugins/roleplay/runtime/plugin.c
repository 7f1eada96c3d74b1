#include "schema/plugin.h"

#include "roleplay/runtime/adventure-functions.h"
#include "roleplay/runtime/adventure.h"
#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/placard.h"
#include "roleplay/runtime/sheet-rules.h"
#include "roleplay/runtime/sheet-types.h"
#include "roleplay/runtime/stepping.h"
#include "roleplay/runtime/tiles.h"
#include "roleplay/runtime/using.h"

static ExComponent *const components[] = {
    &ex_roleplay_sheet_types_component,
    &ex_roleplay_item_component,
    &ex_roleplay_member_component,
    &ex_roleplay_character_type_component,
    &ex_roleplay_first_party_component,
    &ex_roleplay_sheet_operand_component,
    &ex_roleplay_tiles_component,
    &ex_roleplay_tiles_operand_component,
    &ex_roleplay_adventure_types,
    &ex_roleplay_adventure_settings,
    &ex_roleplay_adventure_start,
    &ex_roleplay_opening,
    &ex_roleplay_adventure_operands,
    &ex_roleplay_company_component,
    &ex_roleplay_company_legacy_component,
    &ex_roleplay_venue_component,
    &ex_roleplay_adventure_state,
    &ex_roleplay_adventure_legacy,
    NULL,
};

static const ExExtension extensions[] = {
    {&ex_rule_set_point, &ex_roleplay_sheet_rules},
    {&ex_player_orders_point, ex_roleplay_sheet_orders},
    {&ex_outfitter_point, &ex_roleplay_outfitter},
    {&ex_item_rules_point, &ex_roleplay_item_rules},
    {&ex_obstacles_point, &ex_roleplay_obstacles},
    {&ex_rule_set_point, &ex_roleplay_adventure_rules},
    {&ex_player_orders_point, ex_roleplay_adventure_orders},
    {&ex_placard_point, &ex_roleplay_placard},
    {0},
};

static void add_to_runtime(ExRegistry *registry)
{
    ex_roleplay_sheets_register(registry);
    ex_roleplay_adventure_register(registry);
}

const ExPlugin ex_plugin_roleplay_runtime = {
    .name = "roleplay",
    .label = N_("Role-Playing"),
    .help = N_("Attributes, equipment, skills and a party; exits between maps; adventures and shops."),
    .components = components,
    .extensions = extensions,
    .add_to_runtime = add_to_runtime,
};
