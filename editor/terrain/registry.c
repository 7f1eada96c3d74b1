#include "terrain/registry.h"

#include "document/area-functions.h"
#include "schema/plugin.h"
#include "session/session.h"
#include "terrain/region-functions.h"

ExRegistry *ex_editor_registry_new(void)
{
    ExRegistry *registry = ex_runtime_registry_new();

    ex_console_register(registry);
    ex_area_functions_register(registry);
    ex_region_functions_register(registry);
    ex_plugins_add_to_editor(registry);
    return registry;
}
