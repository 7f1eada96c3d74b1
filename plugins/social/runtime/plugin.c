#include "schema/plugin.h"

#include "session/player-orders.h"
#include "social/runtime/components.h"
#include "social/runtime/functions.h"
#include "social/runtime/memory.h"
#include "social/runtime/readings.h"
#include "social/runtime/society-private.h"

static ExComponent *const components[] = {
    &ex_social_types_component,
    &ex_social_placement_component,
    &ex_social_cast_component,
    &ex_social_character_type_component,
    &ex_social_mission_component,
    &ex_social_operand_component,
    &ex_social_place_component,
    &ex_social_world_component,
    &ex_social_legacy_component,
    &ex_social_display_component,
    NULL,
};

static const ExPlayerOrder orders[] = {{"do_social_action"}, {0}};

static const ExExtension extensions[] = {
    {&ex_rule_set_point, &ex_social_rule_set},
    {&ex_rule_set_point, &ex_social_fading_rule_set},
    {&ex_player_orders_point, orders},
    {0},
};

const ExPlugin ex_plugin_social_runtime = {
    .name = "social",
    .label = N_("Social AI"),
    .help = N_("Emotions, attitudes and needs, by which characters and groups choose what to do."),
    .components = components,
    .extensions = extensions,
    .add_to_runtime = ex_social_register,
};
