/* Finding a block by the words that a newcomer has for it. */
#pragma once

#include "content/phrase.h"

/* The likeliest meaning of what was typed comes first. */
typedef enum {
    EX_LIKENESS_NAME,
    EX_LIKENESS_SYNONYM,
    EX_LIKENESS_SENTENCE,
    EX_LIKENESS_NONE, /* though its help may have the words */
} ExLikeness;

/* Translated, with spaces between them. There may be none. */
const char *ex_phrase_get_synonyms(const ExPhrase *phrase);

/* @title is from ex_phrase_describe(). */
ExLikeness ex_phrase_liken(const ExPhrase *phrase, const char *title, const char *typed);
