/* A tool does not hold on to a type that has gone. Its palette falls back on another, and its options on
 * none. */
#pragma once

#include "modes/editor.h"

void ex_fallbacks_start(ExEditor *editor);
