#include "schema/plugin.h"

#include "roleplay/runtime/location.h"
#include "roleplay/runtime/sheet-types.h"
#include "roleplay/runtime/tiles.h"

static ExComponent *const components[] = {
    &ex_roleplay_sheet_types_component, &ex_roleplay_item_component,
    &ex_roleplay_member_component,      &ex_roleplay_character_type_component,
    &ex_roleplay_first_party_component, &ex_roleplay_sheet_operand_component,
    &ex_roleplay_tiles_component,       &ex_roleplay_tiles_operand_component,
    &ex_roleplay_adventure_types,       &ex_roleplay_adventure_settings,
    &ex_roleplay_adventure_start,       &ex_roleplay_opening,
    &ex_roleplay_adventure_operands,    NULL,
};

const ExPlugin ex_plugin_roleplay_runtime = {
    .name = "roleplay",
    .label = N_("Role-Playing"),
    .help = N_("Attributes, equipment, skills and a party; exits between maps; adventures and shops."),
    .components = components,
};
