#include "schema/plugin.h"

#include "import/editing/importers.h"

static void add_to(ExRegistry *registry)
{
    ex_registry_add_importer(registry, &ex_moving_ai_importer);
    ex_registry_add_importer(registry, &ex_height_map_importer);
}

const ExPlugin ex_plugin_import_editing = {.name = "import", .is_always_on = true, .add_to_editor = add_to};
