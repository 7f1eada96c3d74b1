/* The field tables and the registry as documentation. */
#pragma once

#include "schema/registry.h"

/* A JSON Schema for the canonical form of a file that holds @record. */
ExValue *ex_describe_json_schema(const ExRecord *record);

/* The reference page, in Markdown and in the language of the source. */
char *ex_describe_reference(const ExRegistry *registry);
