/* A gettext catalog in memory. Any thread may read one, from any bytes.
 *
 * An entry remembers how it was written, so a catalog that is read, changed and written differs only in the
 * entries that were changed. */
#pragma once

#include "base/problems.h"
#include "content/plurals.h"

/* Texts that are absent are NULL. Those of comments have a line for each, without its mark. */
typedef struct {
    char *context;
    char *id;
    char *plural;
    GPtrArray *forms; /* the translation, or one for each plural form */
    char *notes;      /* the translator's */
    char *hints;      /* ours, for the translator */
    char *places;
    char *flags; /* all but "fuzzy", between commas */
    char *former_context, *former_id, *former_plural;
    bool is_fuzzy;
    bool is_obsolete;
    guint line;    /* of its msgstr, or 0 */
    char *written; /* clear this after changing anything else */
} ExPoEntry;

typedef struct {
    ExPoEntry *header;
    GPtrArray *entries; /* in order; add to it with ex_po_add() */
    ExPluralRule plurals;
    char *trailer; /* comments after the last entry */

    GHashTable *index; /* private */
} ExPo;

ExPoEntry *ex_po_entry_new(const char *context, const char *id, const char *plural);
ExPoEntry *ex_po_entry_copy(const ExPoEntry *entry);
void ex_po_entry_free(ExPoEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPoEntry, ex_po_entry_free)

/* Whether they say the same, however they were written. */
bool ex_po_entry_equal(const ExPoEntry *a, const ExPoEntry *b);

/* The empty text for a form that it lacks. */
const char *ex_po_entry_get_form(const ExPoEntry *entry, guint form);
void ex_po_entry_set_form(ExPoEntry *entry, guint form, const char *text);

/* Whether any of its forms has text, finished or not. */
bool ex_po_entry_is_begun(const ExPoEntry *entry);

/* Also forgets what it was the translation of before, once it is not fuzzy. */
void ex_po_entry_set_fuzzy(ExPoEntry *entry, bool is_fuzzy);

/* Without entries, with an empty header, and with the usual plurals of @language. */
ExPo *ex_po_new(const char *language);
void ex_po_free(ExPo *po);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPo, ex_po_free)

/* Takes @entry. Unless it is obsolete, none with its context and id may be there yet. */
void ex_po_add(ExPo *po, ExPoEntry *entry);

/* Finds one that is not obsolete. */
ExPoEntry *ex_po_find(const ExPo *po, const char *context, const char *id);

/* How many forms @entry should have. */
guint ex_po_count_forms(const ExPo *po, const ExPoEntry *entry);

/* Whether it has all of them, and is not fuzzy. */
bool ex_po_is_translated(const ExPo *po, const ExPoEntry *entry);

/* A field of the header, or NULL. */
char *ex_po_dup_field(const ExPo *po, const char *name);
void ex_po_set_field(ExPo *po, const char *name, const char *value);

/* As ex_text_decode(), but the file may also be in the charset that its header names. The header of the
 * result names UTF-8. */
char *ex_po_decode(GBytes *bytes, guint *line, GError **error);

/* @text has "\n" line ends. It has the usual plurals of @language unless it gives its own. Its first mistake
 * goes to @problems, as of the file @shown, and the result is then NULL. */
ExPo *ex_po_read(const char *text, const char *language, const char *shown, ExProblems *problems);

char *ex_po_write(const ExPo *po);
