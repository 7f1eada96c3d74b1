#include "schema/plugin.h"

void ex_registry_add_plugins(ExRegistry *registry, const ExPlugin *const *plugins)
{
    for (; *plugins; plugins++) {
        if (!ex_registry_find_plugin(registry, (*plugins)->name))
            g_ptr_array_add(registry->plugins, (gpointer)*plugins);
        (*plugins)->add_to(registry);
    }
}

const ExPlugin *ex_registry_find_plugin(const ExRegistry *registry, const char *name)
{
    for (guint i = 0; i < registry->plugins->len; i++) {
        const ExPlugin *plugin = g_ptr_array_index(registry->plugins, i);

        if (g_str_equal(plugin->name, name))
            return plugin;
    }
    return NULL;
}
