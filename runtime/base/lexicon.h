/* The programs' own words in a given language. gettext has but one for the whole process, and no thread may
 * change that. */
#pragma once

#include <glib.h>

typedef struct ExLexicon ExLexicon;

/* "es_MX" falls back on "es". It is empty for NULL, and for a language that the programs do not speak. */
ExLexicon *ex_lexicon_new(const char *language);
void ex_lexicon_free(ExLexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLexicon, ex_lexicon_free)

/* NULL if it lacks the message. @context may be NULL. */
const char *ex_lexicon_look_up(const ExLexicon *lexicon, const char *context, const char *message);
