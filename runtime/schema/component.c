#include "schema/component.h"

#include "schema/record.h"

/* Tables live as long as the program does. Those that have been outgrown stay too, so that a pointer to a
 * field never dangles. */
static ExField *grow_table(ExRecord *record, size_t n_more)
{
    static GSList *tables;
    ExField *fields = g_new(ExField, record->n_fields + n_more);

    memcpy(fields, record->fields, record->n_fields * sizeof *fields);
    tables = g_slist_prepend(tables, fields);
    record->fields = fields;
    return fields;
}

static void append_fields(ExRecord *record, const ExComponent *component, const char *plugin)
{
    ExField *fields = grow_table(record, component->n_fields);

    for (size_t i = 0; i < component->n_fields; i++) {
        ExField field = component->fields[i];

        if (ex_record_find_field(record, field.key, NULL))
            g_error("the plugin %s gives %s a second field “%s”", plugin, record->name, field.key);
        /* A file that was written without the plugin has to open. */
        g_assert(!field.required);
        field.offset += component->offset;
        field.plugin = plugin;
        fields[record->n_fields++] = field;
    }
}

void ex_component_install(ExComponent *component, const char *plugin)
{
    ExRecord *host = component->host;
    const size_t size = (component->size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);

    if (size > host->room_size)
        g_error("%s has no room for the plugin %s; raise its EX_ROOM()", host->name, plugin);
    component->offset = host->room_offset;
    host->room_offset += size;
    host->room_size -= size;
    append_fields(host, component, plugin);
    if (component->twin) {
        append_fields(component->twin, component, plugin);
        component->twin->room_offset = host->room_offset;
        component->twin->room_size = host->room_size;
    }
}
