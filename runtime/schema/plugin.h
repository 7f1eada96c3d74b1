/* A plugin is a folder of plugins/ that is compiled in, and fills the same tables as the core does.
 *
 * It comes in parts, each a library that is linked only into the programs that need it. The part PART of
 * the plugin NAME defines one ExPlugin, ex_plugin_NAME_PART. A program installs its parts once, before it
 * makes any record or thread, and nothing about them changes afterwards. A campaign names the plugins that
 * are switched on; the data of the others is kept, but does nothing. */
#pragma once

#include "schema/component.h"
#include "schema/registry.h"

/* Somewhere that the core lets plugins in. The header that declares one says what table it takes. */
typedef struct {
    const char *name;
} ExExtensionPoint;

typedef struct {
    const ExExtensionPoint *point;
    const void *table;
} ExExtension;

typedef struct {
    const char *name;  /* of its folder, and in a campaign's list of plugins */
    const char *label; /* these two are marked with N_(), and only the first part needs them */
    const char *help;
    bool is_always_on; /* it adds nothing to a campaign, so there is nothing to switch */

    /* Each of the rest may be NULL. */
    ExComponent *const *components; /* up to a NULL */
    const ExExtension *extensions;  /* up to a {0} */
    void (*add_to_runtime)(ExRegistry *registry);
    void (*add_to_editor)(ExRegistry *registry);
} ExPlugin;

/* The parts that one program has, and then NULL. The build writes this list, and only main() reads it. */
extern const ExPlugin *const ex_plugins[];

/* Installing the same list again does nothing. */
void ex_plugins_install(const ExPlugin *const *parts);

/* The first part of each installed plugin. The array borrows them. */
GPtrArray *ex_plugins_list(void);
/* That of one, or NULL. */
const ExPlugin *ex_plugins_find(const char *name);

/* Whether a plugin is among the names that are @switched_on. A @name of NULL is the core, which is. */
bool ex_plugin_is_on(const char *name, const GPtrArray *switched_on);
bool ex_plugin_check_on(const char *name, const GPtrArray *switched_on, GError **error);

/* The tables that are given to @point, in the order of the parts: those of the plugins that are
 * @switched_on, or of all if that is NULL. The array borrows them. */
GPtrArray *ex_extensions_list(const ExExtensionPoint *point, const GPtrArray *switched_on);
/* The name of the plugin that gives @table to any point, or NULL. */
const char *ex_extension_get_plugin(const void *table);

/* Each calls what the parts have under the like name. */
void ex_plugins_add_to_runtime(ExRegistry *registry);
void ex_plugins_add_to_editor(ExRegistry *registry);
