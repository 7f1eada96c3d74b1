#include "document/handlers.h"

#include "script/handlers.h"
#include "script/silence.h"
#include "session/dispatcher.h"

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *ex_mission_list_functions(const ExRegistry *registry, const ExWorld *world,
                                     const ExMission *mission)
{
    g_autofree char *text =
        mission->handlers ? ex_campaign_read_text(world->campaign, mission->handlers, NULL) : NULL;
    g_autoptr(ExValue) vars = NULL;
    /* The top level of such a file can only ask. */
    const ExContext context = ex_world_get_context((ExWorld *)world);
    const ExScriptHost host = {registry, EX_ROLE_PLAY, &context, .vars = &vars, .print = ex_print_nothing};
    g_autoptr(ExHandlers) handlers = text ? ex_handlers_open(&host, mission->handlers, text, NULL) : NULL;
    g_autoptr(ExValue) functions = handlers ? ex_handlers_list(handlers, NULL) : NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < ex_value_length(functions); i++) {
        if (!g_str_has_prefix(ex_value_item(functions, i)->key, EX_HANDLER_PREFIX))
            g_ptr_array_add(names, g_strdup(ex_value_item(functions, i)->key));
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}
