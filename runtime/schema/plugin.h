/* A plugin is a folder of plugins/ that is compiled in, and fills the same tables as the core does.
 *
 * It comes in parts, each a library that is linked only into the programs that need it. The part PART of
 * the plugin NAME defines one ExPlugin, ex_plugin_NAME_PART. */
#pragma once

#include "schema/registry.h"

typedef struct {
    void (*add_to)(ExRegistry *registry);
} ExPlugin;

/* The parts that one program has, and then NULL. The build writes this list, and only main() reads it. */
extern const ExPlugin *const ex_plugins[];

static inline void ex_registry_add_plugins(ExRegistry *registry, const ExPlugin *const *plugins)
{
    for (; *plugins; plugins++)
        (*plugins)->add_to(registry);
}
