#include "trace/extension.h"

const ExExtensionPoint ex_trace_point = {"trace"};

static GPtrArray *list_extensions(const ExWorld *world)
{
    return ex_extensions_list(&ex_trace_point, world->campaign->manifest->plugins);
}

char *ex_tell_name_by_plugins(const ExWorld *world, int64_t id)
{
    g_autoptr(GPtrArray) extensions = list_extensions(world);
    char *name = NULL;

    for (guint i = 0; !name && i < extensions->len; i++) {
        const ExTraceExtension *extension = g_ptr_array_index(extensions, i);

        name = extension->name ? extension->name(world, id) : NULL;
    }
    return name;
}

void ex_facts_add_by_plugins(const ExSession *session, int64_t id, GArray *facts)
{
    g_autoptr(GPtrArray) extensions = list_extensions(session->world);

    for (guint i = 0; i < extensions->len; i++) {
        const ExTraceExtension *extension = g_ptr_array_index(extensions, i);

        if (extension->add_facts)
            extension->add_facts(session, id, facts);
    }
}

bool ex_tell_event_by_plugins(const ExSession *session, const ExEvent *event, ExRemark *remark)
{
    g_autoptr(GPtrArray) extensions = list_extensions(session->world);

    for (guint i = 0; i < extensions->len; i++) {
        const ExTraceExtension *extension = g_ptr_array_index(extensions, i);

        if (extension->tell_event && extension->tell_event(session, event, remark))
            return true;
    }
    return false;
}
