#include "roleplay/editing/adventure-problems.h"
#include "roleplay/editing/sheet-editing.h"

static const ExExtension extensions[] = {
    {&ex_check_point, &ex_roleplay_adventure_checks},
    {&ex_check_point, &ex_roleplay_sheet_checks},
    {&ex_check_point, &ex_roleplay_tile_checks},
    {&ex_links_point, &ex_roleplay_sheet_links},
    {0},
};

const ExPlugin ex_plugin_roleplay_editing = {
    .name = "roleplay",
    .extensions = extensions,
};
