/* Giving a recorded order in a game that has gone differently, and saying what of it no longer applies. */
#pragma once

#include "session/session.h"

typedef struct {
    uint32_t tick;
    char *order; /* in words */
    char *cause;
    bool is_partial; /* the rest of its characters have obeyed it */
} ExLapse;

void ex_lapse_free(ExLapse *lapse);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLapse, ex_lapse_free)

/* Obeys as much of @order as a player could give now, and the session records just that. Returns NULL if that
 * was all of it, or if the order failed when it was first given too. A handler that fails because of it is no
 * lapse: ask ex_world_check_handlers(). @names is as for ex_character_recall(). */
ExLapse *ex_session_obey_again(ExSession *session, const ExOrder *order, GHashTable *names);
