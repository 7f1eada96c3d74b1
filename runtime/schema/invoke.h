/* Calling a registered function through someone who wants to see its arguments. */
#pragma once

#include "schema/registry.h"

/* It is to call @function with @arguments, which are a record of the function's own kind. */
typedef ExValue *(*ExInvoke)(const ExFunction *function, const ExContext *context, const void *arguments,
                             GError **error);

/* As ex_registry_call(). */
ExValue *ex_registry_invoke(const ExRegistry *registry, ExRole role, const ExContext *context,
                            const char *name, const ExValue *arguments, ExInvoke invoke, GError **error);
