/* A component is some fields that a plugin adds to a record of the core, which is its host.
 *
 * A host's struct keeps room for them. Installing a component gives it a place there, and appends its fields
 * to the host's table. From then on they are the host's own: saved, undone, renamed, translated, inspected
 * and documented by the same walkers. At their defaults they leave no trace in a file or a hash.
 *
 * The hosts are the records that are not const. A component of ex_type_file_record holds only lists of
 * types, and one of ex_operand_record only references. */
#pragma once

#include "schema/field.h"

typedef struct {
    ExRecord *host;
    size_t size; /* of its struct, which has no ExNode */
    const ExField *fields;
    size_t n_fields;
    ExRecord *twin; /* another record of the host's struct that is to gain the fields, or NULL */
    size_t offset;  /* within the host's struct; installing sets this */
} ExComponent;

/* The arguments after the table are the host, and then any designated initialisers of ExComponent. */
#define EX_COMPONENT(Type, table, ...) \
    { \
        .size = sizeof(Type), .fields = (table), .n_fields = G_N_ELEMENTS(table), .host = __VA_ARGS__ \
    }

/* Its struct within one of its host. It is const if that is. */
static inline void *ex_component_get(const ExComponent *component, const void *host)
{
    return (char *)host + component->offset;
}

/* For ex_plugins_install(). */
void ex_component_install(ExComponent *component, const char *plugin);
