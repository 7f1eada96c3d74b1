#include "schema/plugin.h"

const ExPlugin ex_plugin_roleplay_runtime = {
    .name = "roleplay",
    .label = N_("Role-Playing"),
    .help = N_("Attributes, equipment, skills and a party; exits between maps; adventures and shops."),
};
