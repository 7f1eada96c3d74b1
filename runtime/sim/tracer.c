#include "sim/tracer.h"

ExValue *ex_tracer_invoke(const ExFunction *function, const ExContext *context, const void *arguments,
                          GError **error)
{
    ExTracer *tracer = context && context->world ? context->world->tracer : NULL;

    if (G_UNLIKELY(tracer) && function->role != EX_ROLE_ASK && function->asks == EX_SORT_NONE)
        tracer->hear_call(tracer, context->world, function, arguments);
    return function->call(context, arguments, error);
}
