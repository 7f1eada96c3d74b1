/* A screenplay as it was read, before it is merged into a cutscene.
 *
 *     # At the well [#3]
 *     // A comment.
 *     MOSES (angry, pointing): Which way? [#12]
 *       - East -> The dunes
 *       - West
 *     %% A note that an export has made, which reading passes over.
 *
 * Reading never fails. What is not understood is a problem, and is kept among the notes. */
#pragma once

#include "screenplay/speakers.h"

#define EX_COMMENT_MARK "//"
#define EX_CONTEXT_MARK "%%"

typedef struct {
    char *text;   /* as it is written, with its backslashes */
    char *target; /* a heading, or "#" and a scene's id; or NULL */
    guint line;
} ExDraftAnswer;

/* A heading or a speech. */
typedef struct {
    guint line, last_line; /* from 1 */
    int32_t tag;           /* the id that it claims, or 0 */
    int32_t id;            /* the one that merging gave it, or 0 */
    bool is_heading;
    char *notes;              /* the comments above it */
    char *text;               /* as it is written; never NULL */
    char *name;               /* of the speaker, as typed */
    const ExSpeaker *speaker; /* NULL if that is nobody's */
    char *manner;
    GArray *answers; /* ExDraftAnswer */
} ExDraftEntry;

typedef struct {
    GPtrArray *entries; /* ExDraftEntry */
    char *notes;        /* those after the last */
    GArray *asides;     /* the guint numbers of the lines that are comments */
    ExProblems *problems;
} ExTextDraft;

/* Reads @count of @lines, the first of which has the number @first. It borrows from @speakers. */
ExTextDraft *ex_text_draft_read(const ExCompany *speakers, char *const *lines, guint count, guint first);
void ex_text_draft_free(ExTextDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTextDraft, ex_text_draft_free)

static inline ExDraftEntry *ex_text_draft_get_entry(const ExTextDraft *draft, guint index)
{
    return g_ptr_array_index(draft->entries, index);
}

/* Adds an entry with empty text. */
ExDraftEntry *ex_text_draft_add_entry(ExTextDraft *draft, guint line);
void ex_text_draft_entry_add_answer(ExDraftEntry *entry, const char *text, const char *target, guint line);
