#include "schema/plugin.h"

const ExPlugin ex_plugin_roleplay_editing = {
    .name = "roleplay",
};
