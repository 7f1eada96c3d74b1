/* The example of a plugin. */
#pragma once

#include "schema/plugin.h"

extern const ExPlugin ex_plugin_tides_runtime;
