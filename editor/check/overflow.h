/* Texts that do not fit the box that the game shows them in. */
#pragma once

#include "content/campaign.h"
#include "render/speech-box.h"

/* Lines, answers and captions of cutscenes, and what steps say and ask. */
void ex_check_overflow(const ExFile *mission, ExProblems *problems);

/* Why @text, which may be NULL, does not fit; or NULL if it does. */
char *ex_overflow_describe(ExSpeechBox box, const char *text);

/* As much of a text as a problem quotes. */
char *ex_overflow_quote(const char *text);
