/* A font that a campaign names, in a style sheet. */
#pragma once

/* A string of CSS. Only what a family's name is made of is kept, so nothing can end that. NULL if nothing is
 * left, or if @name is NULL. */
char *ex_font_family_quote(const char *name);
