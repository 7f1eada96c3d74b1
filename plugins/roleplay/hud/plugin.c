#include "roleplay/hud/annex.h"

static const ExExtension extensions[] = {
    {&ex_annex_point, &ex_roleplay_annex},
    {0},
};

const ExPlugin ex_plugin_roleplay_hud = {
    .name = "roleplay",
    .extensions = extensions,
};
