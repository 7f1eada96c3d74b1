#include "schema/plugin.h"
#include "social/editing/problems.h"

static const ExExtension extensions[] = {{&ex_check_point, &ex_social_checks}, {0}};

const ExPlugin ex_plugin_social_editing = {
    .name = "social",
    .extensions = extensions,
};
