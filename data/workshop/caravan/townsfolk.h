/* Those who stand in front of the backgrounds, facing the player. */
#pragma once

#include "still.h"

typedef enum {
    FRAMING_FIGURE,
    FRAMING_PORTRAIT,
} Framing;

/* The design of each is a Framing. */
Shot compose_merchant(Model *model, const void *design);
Shot compose_old_woman(Model *model, const void *design);
Shot compose_guard(Model *model, const void *design);
Shot compose_driver(Model *model, const void *design);
