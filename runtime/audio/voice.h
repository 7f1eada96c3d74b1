/* The one voice that is heard at a time: a line of dialogue, or a character's answer to the player.
 * A line cuts an answer short, and an answer is dropped while anyone is speaking. */
#pragma once

#include "audio/shelf.h"
#include "render/camera.h"
#include "sim/world.h"

typedef struct ExVoice ExVoice;

ExVoice *ex_voice_new(ExShelf *shelf);
void ex_voice_free(ExVoice *voice);

/* Starts the voice of the line on the screen, if that is new, and stops that of a line that has gone. */
void ex_voice_follow(ExVoice *voice, const ExWorld *world);

/* Stops any voice, and takes the line on the screen for spoken. */
void ex_voice_pass_over(ExVoice *voice, const ExWorld *world);

/* Has the line on the screen spoken after all. */
void ex_voice_take_up(ExVoice *voice);

/* @sound may be NULL. */
void ex_voice_answer(ExVoice *voice, const ExCamera *camera, const ExCharacter *character, const char *sound);

void ex_voice_update(ExVoice *voice, double gain);

bool ex_voice_is_speaking_line(const ExVoice *voice);
