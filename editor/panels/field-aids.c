#include "panels/field-aids.h"

const ExExtensionPoint ex_field_aid_point = {"field aid"};

const ExFieldAid *ex_field_aid_find(const ExRecord *record, const char *key)
{
    static const ExFieldAid none = {0};
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_field_aid_point, NULL);

    for (guint i = 0; i < tables->len; i++) {
        for (const ExFieldAid *aid = g_ptr_array_index(tables, i); aid->record; aid++) {
            if (aid->record == record && g_strcmp0(aid->key, key) == 0)
                return aid;
        }
    }
    return &none;
}
