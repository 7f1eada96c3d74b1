/* The passage from one session to another: into the next chapter, or through a saved game. */
#pragma once

#include "session/session.h"

/* Starts @chapter with the campaign's variables as @previous has them; and, if it @carries_over, with its
 * health, experience and inventory too. The session does not need @previous afterwards. */
ExSession *ex_session_start_next(const ExRegistry *registry, const ExWorld *previous, const char *chapter,
                                 ExDifficulty difficulty, bool carries_over, GError **error);

/* Tells the mission's handlers of ex_saving_event or ex_loaded_event. One may change the world, so this is
 * an order. */
bool ex_session_tell_handlers(ExSession *session, const ExEventType *type, GError **error);
