/* Reading a catalog. */
#include "content/po.h"

#include <string.h>

#define SPACE " \t\r\f\v"
#define NO_BREAK_SPACE "\u00a0"
#define PLURALS_FIELD "Plural-Forms"

/* The parts of an entry, in the order in which they come. */
typedef enum {
    AT_COMMENTS,
    AT_CONTEXT,
    AT_ID,
    AT_PLURAL,
    AT_FORMS,
} Stage;

/* The kinds of comment, each of which an entry keeps as one text. */
typedef enum {
    NOTES,
    HINTS,
    PLACES,
    FLAGS,
    N_COMMENTS
} Comment;

static const struct {
    size_t member;
    const char *separator;
} comments[N_COMMENTS] = {
    [NOTES] = {offsetof(ExPoEntry, notes), "\n"},
    [HINTS] = {offsetof(ExPoEntry, hints), "\n"},
    [PLACES] = {offsetof(ExPoEntry, places), " "},
    [FLAGS] = {offsetof(ExPoEntry, flags), ", "},
};

typedef struct {
    ExPo *po;
    const char *line_start;
    guint line;
    bool is_line_begun; /* a keyword or a string has been read on it */

    ExPoEntry *entry;        /* the one that is being read */
    const char *start, *end; /* of its lines so far */
    GString *comments[N_COMMENTS];
    Stage stage;
    bool shares_line; /* with another entry */

    char **target; /* the member that strings are for, which is set when the next keyword comes */
    GString *text;
    guint keyword_line;
    bool has_string;
} Reader;

#define fail(error, ...) ex_fail(error, EX_ERROR_INVALID, __VA_ARGS__)

/* What is pasted from a web page or a letter may have no-break spaces for plain ones. */
static const char *skip_space(const char *at)
{
    for (at += strspn(at, SPACE); g_str_has_prefix(at, NO_BREAK_SPACE); at += strspn(at, SPACE))
        at += strlen(NO_BREAK_SPACE);
    return at;
}

static size_t measure_keyword(const char *at)
{
    size_t length = 0;

    while (at[length] && !strchr("\n\"", at[length]) && skip_space(at + length) == at + length)
        length++;
    return length;
}

static bool end_text(Reader *self, GError **error)
{
    char **target = g_steal_pointer(&self->target);

    if (!target)
        return true;
    if (!self->has_string || !g_utf8_validate_len(self->text->str, self->text->len, NULL)) {
        self->line = self->keyword_line;
        return fail(error, "%s",
                    self->has_string ? _("an escape in this text makes a byte that is not UTF-8")
                                     : _("a text in double quotes must follow the keyword"));
    }
    g_free(*target);
    *target = g_strdup(self->text->str);
    return true;
}

static guint find_line_of(const Reader *self, const char *words)
{
    const char *found = strstr(self->start, words);
    guint line = self->line;

    for (const char *at = found ? found : self->start; at < self->line_start; at++)
        line -= *at == '\n';
    return line;
}

static bool read_plurals(Reader *self, GError **error)
{
    g_autofree char *field = ex_po_dup_field(self->po, PLURALS_FIELD);
    ExPluralRule rule;

    /* A template that was copied leaves them to be filled in. */
    if (!field || !*field || strstr(field, "INTEGER"))
        return true;
    if (!ex_plural_rule_parse(&rule, field, error)) {
        self->line = find_line_of(self, PLURALS_FIELD);
        return false;
    }
    ex_plural_rule_clear(&self->po->plurals);
    self->po->plurals = rule;
    return true;
}

static void end_comments(Reader *self)
{
    for (Comment kind = 0; kind < N_COMMENTS; kind++) {
        if (self->comments[kind])
            G_STRUCT_MEMBER(char *, self->entry, comments[kind].member) =
                g_string_free(g_steal_pointer(&self->comments[kind]), FALSE);
    }
}

static bool end_entry(Reader *self, GError **error)
{
    if (!end_text(self, error))
        return false;

    ExPo *po = self->po;
    const bool is_header = !*self->entry->id && !self->entry->context && !self->entry->is_obsolete;
    const ExPoEntry *twin = is_header ? po->header : ex_po_find(po, self->entry->context, self->entry->id);
    if (twin && twin->line > 0 && !self->entry->is_obsolete) {
        self->line = self->entry->line;
        return fail(error, _("this message is translated on line %u too"), twin->line);
    }

    ExPoEntry *entry = self->entry;
    end_comments(self);
    self->entry = ex_po_entry_new(NULL, NULL, NULL);
    self->stage = AT_COMMENTS;
    if (!self->shares_line && !self->is_line_begun)
        entry->written = g_strndup(self->start, (size_t)(self->end - self->start));
    if (is_header) {
        ex_po_entry_free(po->header);
        po->header = entry;
    } else {
        ex_po_add(po, entry);
    }

    const bool is_sound = !is_header || read_plurals(self, error);
    self->start = self->line_start;
    self->shares_line = self->is_line_begun;
    return is_sound;
}

/* @at is after the backslash. Returns what follows the escape, or NULL if it is none. */
static const char *read_escape(const char *at, GString *text)
{
    static const char letters[] = "ntrabfv\\\"'?";
    const char *letter = *at ? strchr(letters, *at) : NULL;
    const int base = *at == 'x' ? 16 : 8;
    const char *digits = at + (base == 16);
    int byte = 0;

    if (letter) {
        g_string_append_c(text, "\n\t\r\a\b\f\v\\\"'?"[letter - letters]);
        return at + 1;
    }
    for (at = digits;
         at < digits + (base == 16 ? 2 : 3) && g_ascii_isxdigit(*at) && g_ascii_xdigit_value(*at) < base;
         at++)
        byte = byte * base + g_ascii_xdigit_value(*at);
    g_string_append_c(text, (char)byte);
    return at > digits ? at : NULL;
}

static const char *read_string(Reader *self, const char *at, GError **error)
{
    if (!self->target)
        return ex_fail_null(error, EX_ERROR_INVALID, _("this text follows no msgid or msgstr"));
    for (at++; *at != '"';) {
        const size_t plain = strcspn(at, "\"\\\n");

        g_string_append_len(self->text, at, (gssize)plain);
        at += plain;
        if (!*at || *at == '\n')
            return ex_fail_null(error, EX_ERROR_INVALID, _("the text lacks its closing double quote"));
        if (*at == '\\' && !(at = read_escape(at + 1, self->text)))
            return ex_fail_null(error, EX_ERROR_INVALID,
                                _("this backslash starts no escape; write “\\\\” for one in the text"));
    }
    self->has_string = true;
    return at + 1;
}

static char **begin_form(Reader *self, const char *keyword, GError **error)
{
    ExPoEntry *entry = self->entry;
    g_autofree char *expected =
        entry->plural ? g_strdup_printf("msgstr[%u]", entry->forms->len) : g_strdup("msgstr");

    if (self->stage < AT_ID || (!entry->plural && self->stage == AT_FORMS))
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” should come here, not “%s”"), "msgid", keyword);
    if (!g_str_equal(keyword, expected))
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” should come here, not “%s”"), expected, keyword);
    if (self->stage != AT_FORMS)
        entry->line = self->line;
    self->stage = AT_FORMS;
    g_ptr_array_add(entry->forms, NULL);
    return (char **)&entry->forms->pdata[entry->forms->len - 1];
}

/* The member that the strings after @keyword are for. */
static char **begin_part(Reader *self, const char *keyword, bool is_former, GError **error)
{
    const Stage stage = g_str_equal(keyword, "msgctxt")        ? AT_CONTEXT
                        : g_str_equal(keyword, "msgid")        ? AT_ID
                        : g_str_equal(keyword, "msgid_plural") ? AT_PLURAL
                                                               : AT_FORMS;

    if (stage == AT_FORMS && !is_former && g_str_has_prefix(keyword, "msgstr"))
        return begin_form(self, keyword, error);
    if (stage == AT_FORMS)
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("“%s” is no keyword of a catalog; write a double quote within a text as \\\""),
                            keyword);
    if (self->stage == AT_FORMS && !end_entry(self, error))
        return NULL;

    ExPoEntry *entry = self->entry;
    if (is_former)
        return stage == AT_CONTEXT ? &entry->former_context
               : stage == AT_ID    ? &entry->former_id
                                   : &entry->former_plural;
    if (stage <= self->stage || (stage == AT_PLURAL && self->stage != AT_ID))
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” should come here, not “%s”"),
                            self->stage < AT_ID ? "msgid" : "msgstr", keyword);
    self->stage = stage;
    return stage == AT_CONTEXT ? &entry->context : stage == AT_ID ? &entry->id : &entry->plural;
}

static bool read_parts(Reader *self, const char *at, bool is_obsolete, bool is_former, GError **error)
{
    enum {
        LONGEST_QUOTED = 40
    };

    for (at = skip_space(at); *at && *at != '\n' && *at != '#'; at = skip_space(at)) {
        if (*at == '"') {
            if (!(at = read_string(self, at, error)))
                return false;
            self->is_line_begun = true;
            continue;
        }

        const size_t length = measure_keyword(at);
        g_autofree char *keyword = g_utf8_make_valid(at, (gssize)MIN(length, LONGEST_QUOTED));
        if (!end_text(self, error) || !(self->target = begin_part(self, keyword, is_former, error)))
            return false;
        self->entry->is_obsolete |= is_obsolete;
        self->is_line_begun = true;
        self->keyword_line = self->line;
        self->has_string = false;
        g_string_truncate(self->text, 0);
        at += length;
    }
    return true;
}

static void add_comment(Reader *self, Comment kind, const char *text)
{
    if (self->comments[kind])
        g_string_append(g_string_append(self->comments[kind], comments[kind].separator), text);
    else
        self->comments[kind] = g_string_new(text);
}

static void read_flags(Reader *self, const char *text)
{
    g_auto(GStrv) flags = g_strsplit(text, ",", -1);

    for (char **flag = flags; *flag; flag++) {
        if (g_str_equal(g_strstrip(*flag), "fuzzy"))
            self->entry->is_fuzzy = true;
        else if (**flag)
            add_comment(self, FLAGS, *flag);
    }
}

/* @at is after the "#". */
static bool read_comment(Reader *self, const char *at, GError **error)
{
    if (self->stage == AT_FORMS && !end_entry(self, error))
        return false;

    const char *mark = *at ? strchr(".:,", *at) : NULL;
    const char *words = at + (mark != NULL);
    words += *words == ' ';

    g_autofree char *text = g_strchomp(g_strndup(words, strcspn(words, "\n")));
    if (*at == ',')
        read_flags(self, text);
    else
        add_comment(self, *at == ':' ? PLACES : mark ? HINTS : NOTES, text);
    return true;
}

static bool read_line(Reader *self, const char *at, GError **error)
{
    const bool is_obsolete = g_str_has_prefix(at, "#~");
    const char *rest = at + (is_obsolete ? 2 : *at == '#');
    const bool is_former = *at == '#' && *rest == '|';

    if (*at == '#' && !is_obsolete && !is_former)
        return read_comment(self, rest, error);
    return read_parts(self, rest + is_former, is_obsolete, is_former, error);
}

static bool read_all(Reader *self, const char *text, GError **error)
{
    for (const char *end = NULL; *text; text = end + (*end != '\0'), self->line += *end != '\0') {
        const char *first = skip_space(text);

        end = first + strcspn(first, "\n");
        self->line_start = text;
        if (first == end)
            continue;
        self->start = self->start ? self->start : text;
        if (!read_line(self, first, error))
            return false;
        self->is_line_begun = false;
        self->end = end;
    }
    self->line_start = text;
    if (self->stage == AT_FORMS)
        return end_entry(self, error);
    if (self->stage != AT_COMMENTS) {
        self->line = self->keyword_line;
        return fail(error, _("the file ends before the msgstr of this message"));
    }
    self->po->trailer = self->start ? g_strndup(self->start, (size_t)(self->end - self->start)) : NULL;
    return true;
}

ExPo *ex_po_read(const char *text, const char *language, const char *shown, ExProblems *problems)
{
    g_autoptr(ExPo) po = ex_po_new(language);
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Reader reader = {po, text, 1, .entry = ex_po_entry_new(NULL, NULL, NULL), .text = scratch};
    const bool is_sound = read_all(&reader, text, &error);

    end_comments(&reader);
    ex_po_entry_free(reader.entry);
    if (error && problems)
        ex_problems_add(problems, EX_SEVERITY_ERROR, shown, reader.line, "%s", error->message);
    return is_sound ? g_steal_pointer(&po) : NULL;
}
