#include "document/briefing.h"

char *ex_address_of_briefing_item(const char *chapter, const char *key, guint index)
{
    g_autofree char *mission = ex_address_of_mission(chapter);

    return g_strdup_printf("%s/briefing/%s/%u", mission, key, index);
}

bool ex_edit_add_briefing_item(ExDocument *document, const char *chapter, const char *key, GError **error)
{
    g_autofree char *mission = ex_address_of_mission(chapter);
    g_autofree char *address = g_strconcat(mission, "/briefing", NULL);
    g_autoptr(ExValue) item = ex_value_new_object();

    return ex_document_insert(document, address, key, item, error);
}
