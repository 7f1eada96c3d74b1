#include "schema/plugin.h"

const ExPlugin ex_plugin_roleplay_window = {
    .name = "roleplay",
};
