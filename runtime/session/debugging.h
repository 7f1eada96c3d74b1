/* What a play test needs of a dispatcher, beyond playing. */
#pragma once

#include "session/dispatcher.h"

/* Forgets the world's failure, and reads the handlers again, which may fail anew. This is no order, so the
 * game can no longer be played again from its orders. */
void ex_dispatcher_recover(ExDispatcher *dispatcher);
