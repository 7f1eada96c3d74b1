/* tr() and tr_plural(), with which a script marks text for translation and fills its blanks. */
#pragma once

#include "schema/registry.h"

/* The member of their last argument that tells a message from another with the same words. */
#define EX_CONTEXT_KEY "context"

void ex_messages_register(ExRegistry *registry);
