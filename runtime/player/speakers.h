/* The sound of a game that is played in a view. It holds the sound device for as long as it lasts, listens
 * from the view's camera, and shows the volume button in the view's top right corner. It keeps its own time,
 * so the music goes on while the game waits. */
#pragma once

#include "audio/audio.h"
#include "player/view.h"
#include "session/session.h"

typedef struct ExSpeakers ExSpeakers;

/* Borrows both. */
ExSpeakers *ex_speakers_new(ExView *view, const ExSession *session);
void ex_speakers_free(ExSpeakers *speakers);

/* Makes the volume button again, in the present language and over all that is in the view. */
void ex_speakers_renew_button(ExSpeakers *speakers);

/* Call this after each tick. */
void ex_speakers_hear(ExSpeakers *speakers);

/* While they are hushed, ticks pass unheard. Afterwards all sounds as it should by then. */
void ex_speakers_hush(ExSpeakers *speakers, bool is_hushed);

/* As ex_audio_jump(). @is_revised says that the world has another campaign. */
void ex_speakers_jump(ExSpeakers *speakers, bool is_revised);
void ex_speakers_set_racing(ExSpeakers *speakers, bool is_racing);

/* Whether the next tick should wait for a voice to finish. */
bool ex_speakers_hold_back(const ExSpeakers *speakers);

/* Has one of the characters with some int64_t @ids answer the player. */
void ex_speakers_answer(ExSpeakers *speakers, const GArray *ids, ExAnswer answer);
