#include "schema/plugin.h"

const ExPlugin ex_plugin_social_editing = {
    .name = "social",
};
