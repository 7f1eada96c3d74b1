#include "content/message.h"

#include <string.h>

/* Unicode keeps these three for notes within a text. Between the first and the last come the context, the id,
 * the plural and the count, and then the name and the text of each value. */
#define OPEN "\ufff9"
#define NEXT "\ufffa"
#define CLOSE "\ufffb"
#define MARK_LENGTH strlen(OPEN)

enum {
    PART_CONTEXT,
    PART_ID,
    PART_PLURAL,
    PART_COUNT,
    PART_VALUES
};

enum {
    LONGEST_NAME = 64,
    LONGEST_MESSAGE = 16 * 1024,
    /* Messages within messages multiply, so unpacking has these bounds. */
    DEEPEST_MESSAGE = 8,
    MOST_WORK = 16 * LONGEST_MESSAGE
};

size_t ex_placeholder_measure(const char *text)
{
    if (text[0] != '{' || !(g_ascii_isalpha(text[1]) || text[1] == '_'))
        return 0;

    size_t end = 2;
    while (end <= LONGEST_NAME && (g_ascii_isalnum(text[end]) || text[end] == '_'))
        end++;
    return text[end] == '}' ? end + 1 : 0;
}

/* The next one from @text on, or NULL. */
static const char *find_placeholder(const char *text)
{
    while (text && (text = strchr(text, '{')) && ex_placeholder_measure(text) == 0)
        text++;
    return text;
}

static char *dup_name(const char *placeholder)
{
    return g_strndup(placeholder + 1, ex_placeholder_measure(placeholder) - 2);
}

char *ex_placeholders_find_extra(const char *text, const char *one, const char *other)
{
    for (const char *at = find_placeholder(text); at; at = find_placeholder(at + 1)) {
        g_autofree char *placeholder = g_strndup(at, ex_placeholder_measure(at));

        if (!(one && strstr(one, placeholder)) && !(other && strstr(other, placeholder)))
            return g_steal_pointer(&placeholder);
    }
    return NULL;
}

static char *spell(const ExValue *value)
{
    if (value && value->kind == EX_VALUE_INT)
        return g_strdup_printf("%" G_GINT64_FORMAT, value->integer);
    return value && (value->kind == EX_VALUE_TEXT || value->kind == EX_VALUE_NUMBER) ? g_strdup(value->text)
                                                                                     : NULL;
}

/* Returns the name of a placeholder that has no value, if there is one. */
static char *pack_values(GString *packed, const char *pattern, const ExValue *values, bool has_count)
{
    char *missing = NULL;

    for (const char *at = find_placeholder(pattern); at && packed->len <= LONGEST_MESSAGE;
         at = find_placeholder(at + 1)) {
        g_autofree char *name = dup_name(at);
        g_autofree char *text = spell(ex_value_get(values, name));
        g_autofree char *pair = text ? g_strconcat(NEXT, name, NEXT, text, NULL) : NULL;

        if (pair && !strstr(packed->str, pair))
            g_string_append(packed, pair);
        else if (!pair && !missing && !(has_count && g_str_equal(name, EX_COUNT_PLACEHOLDER)))
            missing = g_steal_pointer(&name);
    }
    return missing;
}

static char *pack(const ExMessage *message, const ExValue *values, char **missing, GError **error)
{
    g_autoptr(GString) pairs = g_string_new(NULL);
    g_autofree char *patterns = g_strconcat(message->id, " ", message->plural, NULL);

    if (strlen(patterns) <= LONGEST_MESSAGE)
        *missing = pack_values(pairs, patterns, values, message->plural != NULL);
    if (pairs->len == 0 && !message->context && !message->plural)
        return g_strdup(message->id);

    g_autofree char *packed =
        g_strdup_printf(OPEN "%s" NEXT "%s" NEXT "%s" NEXT "%" G_GINT64_FORMAT "%s" CLOSE,
                        message->context ? message->context : "", message->id,
                        message->plural ? message->plural : "", message->count, pairs->str);
    if (strlen(packed) > LONGEST_MESSAGE)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("a text with its values can have at most %d bytes"),
                            LONGEST_MESSAGE);
    return g_steal_pointer(&packed);
}

char *ex_message_pack(const ExMessage *message, const ExValue *values, GError **error)
{
    g_autofree char *missing = NULL;
    g_autofree char *packed = pack(message, values, &missing, error);

    if (packed && missing)
        return ex_fail_null(error, EX_ERROR_INVALID, _("no text or number is given for {%s}"), missing);
    return g_steal_pointer(&packed);
}

void ex_message_bind(char **text, const ExValue *variables)
{
    g_autofree char *missing = NULL;
    char *packed = find_placeholder(*text) && !ex_message_is_packed(*text)
                       ? pack(&(ExMessage){.id = *text}, variables, &missing, NULL)
                       : NULL;

    if (packed) {
        g_free(*text);
        *text = packed;
    }
}

bool ex_message_is_packed(const char *text)
{
    return text && strstr(text, OPEN);
}

typedef struct {
    ExWording wording;
    gpointer data;
    GString *words;
    gssize work_left;
} Unpacking;

/* @at is after the mark that opens a message. Returns what follows the message. */
static const char *split(const char *at, GPtrArray *parts)
{
    const char *start = at;

    for (int depth = 1; *at; at++) {
        depth += g_str_has_prefix(at, OPEN) - g_str_has_prefix(at, CLOSE);
        if (depth > 1 || (depth == 1 && !g_str_has_prefix(at, NEXT)))
            continue;
        g_ptr_array_add(parts, g_strndup(start, (size_t)(at - start)));
        start = at + MARK_LENGTH;
        if (depth == 0)
            return start;
    }
    return at;
}

/* A short message may have a vast translation, so that counts as work too. */
static const char *get_wording(Unpacking *self, const ExMessage *message)
{
    const char *wording = self->wording && self->work_left > 0 ? self->wording(message, self->data) : NULL;

    self->work_left -= wording ? (gssize)strlen(wording) : 0;
    return wording ? wording : message->plural && message->count != 1 ? message->plural : message->id;
}

static const char *find_value(const GPtrArray *parts, const char *name)
{
    for (guint i = PART_VALUES; i + 1 < parts->len; i += 2) {
        if (g_str_equal(parts->pdata[i], name))
            return parts->pdata[i + 1];
    }
    return *(const char *)parts->pdata[PART_PLURAL] && g_str_equal(name, EX_COUNT_PLACEHOLDER)
               ? parts->pdata[PART_COUNT]
               : NULL;
}

static void unpack(Unpacking *self, const char *text, int depth);

static void put_into_words(Unpacking *self, const GPtrArray *parts, int depth)
{
    const char *const *texts = (const char *const *)parts->pdata;
    const ExMessage message = {*texts[PART_CONTEXT] ? texts[PART_CONTEXT] : NULL, texts[PART_ID],
                               *texts[PART_PLURAL] ? texts[PART_PLURAL] : NULL,
                               g_ascii_strtoll(texts[PART_COUNT], NULL, 10)};
    const char *rest = get_wording(self, &message);

    for (const char *at; self->work_left > 0 && (at = find_placeholder(rest));
         rest = at + ex_placeholder_measure(at)) {
        g_autofree char *name = dup_name(at);
        const char *value = find_value(parts, name);

        g_string_append_len(self->words, rest, at - rest + (value ? 0 : (gssize)ex_placeholder_measure(at)));
        /* A value may be a name that has a translation of its own. */
        if (value)
            unpack(self, ex_message_is_packed(value) ? value : get_wording(self, &(ExMessage){.id = value}),
                   depth + 1);
    }
    g_string_append(self->words, rest);
}

static void unpack(Unpacking *self, const char *text, int depth)
{
    self->work_left -= depth > 0 ? (gssize)strlen(text) + 1 : 0;
    for (const char *open; (open = strstr(text, OPEN));) {
        g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);

        g_string_append_len(self->words, text, open - text);
        text = split(open + MARK_LENGTH, parts);
        if (parts->len >= PART_VALUES && depth < DEEPEST_MESSAGE)
            put_into_words(self, parts, depth);
    }
    g_string_append(self->words, text);
}

char *ex_message_unpack(const char *text, ExWording wording, gpointer data)
{
    Unpacking self = {wording, data, g_string_new(NULL), MOST_WORK};

    unpack(&self, text, 0);
    return g_string_free(self.words, FALSE);
}
