/* The language of the programs' own words. A campaign's are in content/translation.h.
 * A language is named by a code such as "es" or "pt_BR". */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The one that the source is written in. */
#define EX_SOURCE_LANGUAGE "en"

/* Finds the catalogs in @folder, and takes the system's language. ex_program_init() calls it. */
void ex_language_init(const char *folder);

/* The codes of the languages that the programs speak: English, and then the rest in order. */
GStrv ex_language_list(void);

/* What any language calls itself, such as "Español"; or its code, if that is all we know of it. */
char *ex_language_dup_name(const char *code);

/* The codes of those whose names we know, in order. */
GStrv ex_language_list_named(void);

/* The code for "Français", "francais" or "French"; or NULL. */
const char *ex_language_find_by_name(const char *name);

bool ex_language_is_right_to_left(const char *code);

/* Messages are looked up in this language from now on, or in the system's if @code is NULL. It needs no
 * generated locale. With a window, call ex_direction_set_language(), which mirrors it too. */
void ex_language_set(const char *code);

/* The one of ex_language_list() that messages are in. */
const char *ex_language_get(void);

/* The codes that the user would like, best first, whether or not the programs speak them. */
GStrv ex_language_list_wanted(void);
