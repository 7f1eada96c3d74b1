#include "schema/plugin.h"

static const ExPlugin *const no_parts[] = {NULL};

/* Set once, as the program starts. */
static const ExPlugin *const *installed = no_parts;

#define FOREACH_PART(part) for (const ExPlugin *const *(part) = installed; *(part); (part)++)

void ex_plugins_install(const ExPlugin *const *parts)
{
    if (installed == parts)
        return;
    g_assert(installed == no_parts);
    installed = parts;
    FOREACH_PART (part) {
        for (ExComponent *const *component = (*part)->components; component && *component; component++)
            ex_component_install(*component, (*part)->name);
    }
}

GPtrArray *ex_plugins_list(void)
{
    GPtrArray *plugins = g_ptr_array_new();

    FOREACH_PART (part) {
        if (ex_plugins_find((*part)->name) == *part)
            g_ptr_array_add(plugins, (gpointer)*part);
    }
    return plugins;
}

const ExPlugin *ex_plugins_find(const char *name)
{
    FOREACH_PART (part) {
        if (g_str_equal((*part)->name, name))
            return *part;
    }
    return NULL;
}

bool ex_plugin_is_on(const char *name, const GPtrArray *switched_on)
{
    if (!name || g_ptr_array_find_with_equal_func((GPtrArray *)switched_on, name, g_str_equal, NULL))
        return true;

    const ExPlugin *plugin = ex_plugins_find(name);
    return plugin && plugin->is_always_on;
}

bool ex_plugin_check_on(const char *name, const GPtrArray *switched_on, GError **error)
{
    return ex_plugin_is_on(name, switched_on) ||
           ex_fail(error, EX_ERROR_INVALID,
                   _("this needs the plugin “%s”, which the campaign has not switched on"), name);
}

GPtrArray *ex_extensions_list(const ExExtensionPoint *point, const GPtrArray *switched_on)
{
    GPtrArray *tables = g_ptr_array_new();

    FOREACH_PART (part) {
        if (switched_on && !ex_plugin_is_on((*part)->name, switched_on))
            continue;
        for (const ExExtension *extension = (*part)->extensions; extension && extension->point; extension++) {
            if (extension->point == point)
                g_ptr_array_add(tables, (gpointer)extension->table);
        }
    }
    return tables;
}

const char *ex_extension_get_plugin(const void *table)
{
    FOREACH_PART (part) {
        for (const ExExtension *extension = (*part)->extensions; extension && extension->point; extension++) {
            if (extension->table == table)
                return (*part)->name;
        }
    }
    return NULL;
}

static void own(ExRegistry *registry, const GPtrArray *entries, guint first, const char *plugin)
{
    for (guint i = first; i < entries->len; i++)
        g_hash_table_insert(registry->owners, g_ptr_array_index(entries, i), (gpointer)plugin);
}

static void add_part(ExRegistry *registry, void (*add)(ExRegistry *registry), const char *plugin)
{
    const guint n_functions = registry->functions->len;
    const guint n_events = registry->events->len;

    if (add)
        add(registry);
    own(registry, registry->functions, n_functions, plugin);
    own(registry, registry->events, n_events, plugin);
}

void ex_plugins_add_to_runtime(ExRegistry *registry)
{
    FOREACH_PART (part)
        add_part(registry, (*part)->add_to_runtime, (*part)->name);
}

void ex_plugins_add_to_editor(ExRegistry *registry)
{
    FOREACH_PART (part)
        add_part(registry, (*part)->add_to_editor, (*part)->name);
}
