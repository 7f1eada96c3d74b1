/* Find and replace in every text that players see. Accents match however they are encoded, and straight
 * quotes and plain spaces match the typographer's too. */
#pragma once

#include "document/usages.h"

typedef struct {
    const char *text; /* taken as it is, and not empty */
    bool matches_case;
    bool whole_words;
} ExTextQuery;

typedef struct {
    guint use;      /* its text, among the search's */
    int start, end; /* in bytes */
} ExMatch;

/* It holds no pointer into the campaign. */
typedef struct {
    GRegex *pattern;
    GArray *uses;    /* ExUse */
    GArray *matches; /* ExMatch */
} ExTextSearch;

ExTextSearch *ex_text_search_new(const ExCampaign *campaign, const ExTextQuery *query, GError **error);
void ex_text_search_free(ExTextSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTextSearch, ex_text_search_free)

const ExUse *ex_text_search_get_use(const ExTextSearch *search, guint match);

/* Pango markup: the match in bold, with some of the text on either side. */
char *ex_text_search_mark_up(const ExTextSearch *search, guint match);

/* Such as "Elim › Cutscene “Arrival” › Scene 1 › Clip 4 › Text". */
char *ex_text_search_describe_place(const ExTextSearch *search, const ExCampaign *campaign, guint match);

/* How many of the lines that hold @count matches from @first on have a recorded voice. */
guint ex_text_search_count_voiced(const ExTextSearch *search, const ExCampaign *campaign, guint first,
                                  guint count);

/* Each is one step, and the campaign is as it was searched. @replacement is taken as it is. */
bool ex_edit_replace_match(ExDocument *document, const ExTextSearch *search, guint match,
                           const char *replacement, GError **error);
bool ex_edit_replace_all(ExDocument *document, const ExTextSearch *search, const char *replacement,
                         GError **error);
