/* All the records and functions that the editor knows. */
#pragma once

#include "document/console.h"

/* A registry of everything in the runtime and the editor. */
ExRegistry *ex_editor_registry_new(void);
