/* The passage from one session to another: into the next chapter, or through a saved game. */
#pragma once

#include "session/session.h"
#include "sim/legacy.h"

/* Starts @chapter with the campaign's variables as @legacy has them; and, if it @carries_over, with its
 * health, experience and inventory too. @legacy may be NULL, and is not needed afterwards. */
ExSession *ex_session_start_with(const ExRegistry *registry, const ExCampaign *campaign, const char *chapter,
                                 ExDifficulty difficulty, const ExLegacy *legacy, bool carries_over,
                                 GError **error);

/* Tells the mission's handlers of ex_saving_event or ex_loaded_event. One may change the world, so this is
 * an order. */
bool ex_session_tell_handlers(ExSession *session, const ExEventType *type, GError **error);
