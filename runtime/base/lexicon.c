#include "base/lexicon.h"

#include "base/language.h"
#include "config.h"

#include <libintl.h>
#include <string.h>

#define MO_MAGIC 0x950412deU

/* Where the header of a compiled catalog has its numbers. An entry of either table is a length and a place.
 */
enum {
    COUNT_AT = 8,
    ORIGINALS_AT = 12,
    TRANSLATIONS_AT = 16,
    ENTRY_SIZE = 8
};

struct ExLexicon {
    char *bytes;
    gsize length;
    bool is_source;
};

ExLexicon *ex_lexicon_new(const char *language)
{
    ExLexicon *self = g_new0(ExLexicon, 1);
    g_auto(GStrv) spoken = ex_language_list();
    g_auto(GStrv) codes = g_get_locale_variants(language ? language : "");

    for (char **code = codes; *code && !self->bytes && !self->is_source; code++) {
        g_autofree char *path = g_build_filename(bindtextdomain(GETTEXT_PACKAGE, NULL), *code, "LC_MESSAGES",
                                                 GETTEXT_PACKAGE ".mo", NULL);

        self->is_source = g_str_equal(*code, EX_SOURCE_LANGUAGE);
        if (g_strv_contains((const char *const *)spoken, *code))
            g_file_get_contents(path, &self->bytes, &self->length, NULL);
    }
    return self;
}

void ex_lexicon_free(ExLexicon *lexicon)
{
    g_free(lexicon->bytes);
    g_free(lexicon);
}

/* 0 past the end. */
static gsize read_number(const ExLexicon *self, gsize at)
{
    guint32 number = 0;

    if (self->bytes && at + sizeof number <= self->length)
        memcpy(&number, self->bytes + at, sizeof number);
    return number;
}

static const char *read_text(const ExLexicon *self, gsize table_at, gsize index)
{
    const gsize at = read_number(self, read_number(self, table_at) + index * ENTRY_SIZE + sizeof(guint32));

    return self->bytes + MIN(at, self->length);
}

const char *ex_lexicon_look_up(const ExLexicon *lexicon, const char *context, const char *message)
{
    if (lexicon->is_source)
        return message;

    g_autofree char *key = context ? g_strconcat(context, "\4", message, NULL) : g_strdup(message);
    const gsize count = read_number(lexicon, 0) == MO_MAGIC ? read_number(lexicon, COUNT_AT) : 0;
    for (gsize i = 0; i < count; i++) {
        if (g_str_equal(read_text(lexicon, ORIGINALS_AT, i), key))
            return read_text(lexicon, TRANSLATIONS_AT, i);
    }
    return NULL;
}
