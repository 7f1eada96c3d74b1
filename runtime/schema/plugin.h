/* A plugin is a folder of plugins/ that is compiled in, and fills the same tables as the core does.
 *
 * It comes in parts, each a library that is linked only into the programs that need it. The part PART of
 * the plugin NAME defines one ExPlugin, ex_plugin_NAME_PART. */
#pragma once

#include "schema/registry.h"

typedef struct {
    const char *name; /* of its folder, and in a campaign's list of plugins */
    const char *help; /* marked with N_() */
    void (*add_to)(ExRegistry *registry);
} ExPlugin;

/* The parts that one program has, and then NULL. The build writes this list, and only main() reads it. */
extern const ExPlugin *const ex_plugins[];

void ex_registry_add_plugins(ExRegistry *registry, const ExPlugin *const *plugins);

/* The first part that the program has of a plugin, or NULL. */
const ExPlugin *ex_registry_find_plugin(const ExRegistry *registry, const char *name);
