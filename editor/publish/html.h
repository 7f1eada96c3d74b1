/* Writing a page in which an author's text stays text. */
#pragma once

#include "base/error.h"

/* As printf, but each argument is escaped, for an element or for a quoted attribute. */
void ex_html_add(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A paragraph for each part of @text between blank lines. NULL adds none. */
void ex_html_add_paragraphs(GString *html, const char *text);

/* A value for the property font-family: @family, which may be NULL, and then the generic @fallback. */
void ex_css_add_font(GString *css, const char *family, const char *fallback);

/* A code such as "pt_BR" or "sr_RS.UTF-8@latin" as HTML spells it: "pt-BR". It is "und" for anything else. */
char *ex_html_to_language_tag(const char *code);
