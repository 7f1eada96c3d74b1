#include "schema/plugin.h"

#include "social/runtime/components.h"

static ExComponent *const components[] = {
    &ex_social_types_component,
    &ex_social_placement_component,
    &ex_social_cast_component,
    &ex_social_character_type_component,
    &ex_social_mission_component,
    &ex_social_operand_component,
    NULL,
};

const ExPlugin ex_plugin_social_runtime = {
    .name = "social",
    .label = N_("Social AI"),
    .help = N_("Emotions, attitudes and needs, by which characters and groups choose what to do."),
    .components = components,
};
