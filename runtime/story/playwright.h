/* SetScene() and its five companions in play. They write a cutscene that the world keeps, and that takes its
 * turn once the script or the handler has ended. */
#pragma once

#include "sim/world.h"

/* Call this as one ends, so that the next writes a cutscene of its own. */
void ex_playwright_finish(ExWorld *world);

void ex_playwright_register(ExRegistry *registry);
