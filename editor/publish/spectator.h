/* Runs a game with the camera where a player who touched nothing would have it. */
#pragma once

#include "render/direction.h"
#include "session/session.h"

typedef struct {
    ExSession *session;
    ExCamera camera;
    ExCamera first; /* as it was before the director had it */
    bool is_aimed;  /* at a tile, which it then keeps to on other maps too */
    ExViewer viewer;
} ExSpectator;

/* Borrows @session. */
ExSpectator ex_spectator_start(ExSession *session, ExCamera camera, bool is_aimed);

/* Runs one tick. A question takes its first answer. */
bool ex_spectator_watch(ExSpectator *spectator, GError **error);

/* The camera for a picture. One that is aimed goes back to its place once the director lets go. */
ExCamera ex_spectator_get_camera(const ExSpectator *spectator);
