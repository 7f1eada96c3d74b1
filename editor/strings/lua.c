/* Gathering a script's texts without running it: the strings that it gives to tr(), or to any argument that
 * the registry calls translatable. */
#include "base/limits.h"
#include "content/block.h"
#include "content/message-functions.h"
#include "content/message.h"
#include "content/script-file.h"
#include "content/translation.h"
#include "document/lua-tokens.h"
#include "script/help.h"
#include "strings/texts-private.h"

#include <string.h>

#define NOTE_MARK "Translators:"

/* The tokens from @first up to @end. */
typedef struct {
    guint first, end;
} Span;

typedef struct {
    ExToken token;
    guint line;
    guint after; /* the token that follows it, or that follows its closing bracket */
} Word;

typedef struct {
    const ExGathering *gathering;
    const ExFile *file;
    GArray *words;
    GStrv lines;
    Span function; /* the name of the one that was last defined */
} Script;

/* What is known of a text from the call that it is in. */
typedef struct {
    const char *callee;
    Span speaker;
    bool is_text;
    bool is_boxed;
    ExSpeechBox box;
    int depth;
} Setting;

static const Word *get_word(const Script *script, guint index)
{
    return &g_array_index(script->words, Word, MIN(index, script->words->len - 1));
}

#define IS(script, index, ...) EX_TOKEN_IS(get_word(script, index)->token, __VA_ARGS__)

static char *dup_source(const Script *script, Span span)
{
    const char *start = get_word(script, span.first)->token.start;

    return span.first < span.end
               ? g_strndup(start, (size_t)(get_word(script, span.end - 1)->token.end - start))
               : NULL;
}

/* It ends with the empty token. */
static GArray *cut_up(const char *text)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(guint));
    Word word = {{text, text}, 1};

    do {
        const char *at = word.token.start;

        word.token = ex_token_read(word.token.end);
        for (; at < word.token.start; at++)
            word.line += *at == '\n';
        word.after = words->len + 1;
        if (EX_TOKEN_IS(word.token, "(", "{", "[")) {
            g_array_append_val(open, words->len);
        } else if (EX_TOKEN_IS(word.token, ")", "}", "]") && open->len > 0) {
            g_array_index(words, Word, g_array_index(open, guint, open->len - 1)).after = word.after;
            g_array_set_size(open, open->len - 1);
        }
        g_array_append_val(words, word);
    } while (*word.token.start);
    return words;
}

/* Takes the next of the parts of @rest that commas divide, or the words "and" and "or". */
static Span take_part(const Script *script, Span *rest, bool at_commas)
{
    Span part = {rest->first, rest->first};

    while (part.end < rest->end &&
           !(at_commas ? IS(script, part.end, ",", ";") : IS(script, part.end, "and", "or")))
        part.end = get_word(script, part.end)->after;
    part.end = MIN(part.end, rest->end);
    rest->first = part.end + 1;
    return part;
}

static Span get_inside(const Script *script, guint bracket)
{
    return (Span){bracket + 1, get_word(script, bracket)->after - 1};
}

static bool is_table(const Script *script, Span span)
{
    return span.first < span.end && IS(script, span.first, "{") &&
           get_word(script, span.first)->after == span.end;
}

/* The text of a string, or of several that are joined. NULL for anything else. */
static char *dup_literal(const Script *script, Span span)
{
    g_autoptr(GString) bytes = g_string_new(NULL);

    for (guint i = span.first; i < span.end; i += 2) {
        if (!ex_token_is_string(get_word(script, i)->token) || (i + 1 < span.end && !IS(script, i + 1, "..")))
            return NULL;
        ex_token_append_string(get_word(script, i)->token, bytes);
    }
    return bytes->len > 0 && g_utf8_validate_len(bytes->str, bytes->len, NULL) ? g_strdup(bytes->str) : NULL;
}

/* Whether words are joined to something that is only known in play. */
static bool is_pieced_together(const Script *script, Span span)
{
    bool is_joined = IS(script, span.first, "string") && IS(script, span.first + 2, "format");
    bool has_words = is_joined;

    for (guint i = span.first; i < span.end; i = get_word(script, i)->after) {
        g_autofree char *literal = IS(script, i - 1, "tr") ? NULL : dup_literal(script, (Span){i, i + 1});

        is_joined |= IS(script, i, "..");
        has_words |= literal && g_regex_match_simple("\\pL", literal, 0, 0);
    }
    return is_joined && has_words;
}

/* The comment just above @line, from where it addresses translators. */
static void append_note(GString *hint, const Script *script, guint line)
{
    guint first = line - 1;
    bool is_for_them = false;

    while (first > 0 && g_str_has_prefix(g_strchug(script->lines[first - 1]), "--"))
        first--;
    for (guint i = first; i + 1 < line; i++) {
        const char *words = script->lines[i] + strspn(script->lines[i], "- ");

        is_for_them |= g_ascii_strncasecmp(words, NOTE_MARK, strlen(NOTE_MARK)) == 0;
        if (is_for_them)
            g_string_append_printf(hint, "%s\n", words);
    }
}

static char *dup_hint(const Script *script, const Setting *setting, guint line)
{
    GString *hint = g_string_new(NULL);
    g_autofree char *speaker = dup_source(script, setting->speaker);
    g_autofree char *function = dup_source(script, script->function);

    append_note(hint, script, line);
    if (speaker && setting->box == EX_BOX_SPEECH)
        g_string_append_printf(hint, "Spoken by %s\n", g_str_equal(speaker, "0") ? "the narrator" : speaker);
    g_string_append_printf(hint, "Script “%s”", script->file->path);
    if (function)
        g_string_append_printf(hint, " › %s", function);
    if (setting->callee)
        g_string_append_printf(hint, " › %s", setting->callee);
    return g_string_free(hint, FALSE);
}

static void add(const Script *script, const Setting *setting, guint at, ExText text)
{
    g_autofree char *hint = dup_hint(script, setting, get_word(script, at)->line);
    g_autofree char *cast = dup_literal(script, setting->speaker);

    if (!text.context && setting->is_boxed && setting->box == EX_BOX_ANSWER)
        text.context = (char *)ex_translation_get_context(&ex_answer_record);
    text.speaker = cast;
    text.hint = hint;
    text.path = script->file->path;
    text.line = get_word(script, at)->line;
    text.is_boxed = setting->is_boxed;
    text.box = setting->box;
    ex_gathering_add(script->gathering, &text);
}

/* An argument, or a member of a table. */
typedef struct {
    const ExField *field; /* NULL if it is for none */
    Span value;
} Argument;

static void add_members(const Script *script, const ExRecord *record, Span table, GArray *arguments)
{
    for (Span rest = get_inside(script, table.first); rest.first < rest.end;) {
        Span member = take_part(script, &rest, true);
        const bool has_key = IS(script, member.first + 1, "=") && !IS(script, member.first + 2, "=");
        g_autofree char *key = has_key ? dup_source(script, (Span){member.first, member.first + 1}) : NULL;

        member.first += has_key ? 2 : 0;
        g_array_append_vals(
            arguments, &(Argument){key && record ? ex_record_find_field(record, key, NULL) : NULL, member},
            1);
    }
}

/* As ex_registry_call() names them. */
static GArray *list_arguments(const Script *script, const ExFunction *function, Span all)
{
    GArray *arguments = g_array_new(FALSE, FALSE, sizeof(Argument));

    for (guint i = 0; all.first < all.end; i++) {
        const Span value = take_part(script, &all, true);
        const bool names_the_rest =
            all.first >= all.end && is_table(script, value) &&
            (i >= function->n_positional || (i == 0 && IS(script, value.first + 2, "=")));

        if (names_the_rest)
            add_members(script, function->arguments, value, arguments);
        else
            g_array_append_vals(
                arguments,
                &(Argument){i < function->n_positional ? &function->arguments->fields[i] : NULL, value}, 1);
    }
    return arguments;
}

static Span find_argument(const GArray *arguments, const char *key)
{
    for (guint i = 0; i < arguments->len; i++) {
        const Argument *argument = &g_array_index(arguments, Argument, i);

        if (argument->field && g_str_equal(argument->field->key, key))
            return argument->value;
    }
    return (Span){0};
}

static char *dup_context(const Script *script, Span values)
{
    for (Span rest = is_table(script, values) ? get_inside(script, values.first) : (Span){0};
         rest.first < rest.end;) {
        const Span member = take_part(script, &rest, true);

        if (IS(script, member.first, EX_CONTEXT_KEY) && IS(script, member.first + 1, "="))
            return dup_literal(script, (Span){member.first + 2, member.end});
    }
    return NULL;
}

/* NULL too if the values are only known in play. */
static char *find_unfilled(const Script *script, const char *id, const char *plural, Span values)
{
    g_autoptr(GString) given = g_string_new(plural ? "{" EX_COUNT_PLACEHOLDER "}" : NULL);
    g_autofree char *patterns = g_strconcat(id, " ", plural, NULL);

    if (values.first < values.end && !is_table(script, values))
        return NULL;
    for (Span rest = is_table(script, values) ? get_inside(script, values.first) : (Span){0};
         rest.first < rest.end;) {
        const Span member = take_part(script, &rest, true);
        g_autofree char *key = dup_source(script, (Span){member.first, member.first + 1});

        if (IS(script, member.first, "["))
            return NULL;
        if (IS(script, member.first + 1, "="))
            g_string_append_printf(given, "{%s}", key);
    }
    return ex_placeholders_find_extra(patterns, given->str, NULL);
}

static void read_code(Script *script, Span span, Setting setting);

static void read_value(Script *script, const ExField *field, Span value, Setting setting)
{
    const bool holds_records = field && (field->kind == &ex_kind_list || field->kind == &ex_kind_record);
    const bool holds_answers = field && field->to == &ex_answer_record;
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Argument));

    if (++setting.depth < EX_MAX_NESTING && is_table(script, value) && (holds_records || holds_answers)) {
        add_members(script, field->to, value, members);
        setting.is_boxed |= holds_answers;
        setting.box = holds_answers ? EX_BOX_ANSWER : setting.box;
        for (guint i = 0; i < members->len; i++) {
            const Argument *member = &g_array_index(members, Argument, i);

            read_value(script,
                       member->field   ? member->field
                       : holds_answers ? &field->to->fields[0]
                                       : field,
                       member->value, setting);
        }
        return;
    }
    setting.is_text = field && field->translatable;
    if (!setting.is_text)
        setting = (Setting){.depth = setting.depth};
    while (value.first < value.end) {
        const Span choice = take_part(script, &value, false);
        g_autofree char *literal = setting.is_text ? dup_literal(script, choice) : NULL;

        if (literal || (setting.is_text && is_pieced_together(script, choice)))
            add(script, &setting, choice.first, (ExText){.id = literal});
        read_code(script, choice, setting);
    }
}

static void read_marking(Script *script, const GArray *arguments, const Setting *setting)
{
    const Span text = find_argument(arguments, "text");
    const Span values = find_argument(arguments, "values");
    g_autofree char *id = dup_literal(script, text);
    g_autofree char *plural = dup_literal(script, find_argument(arguments, "plural"));
    g_autofree char *context = dup_context(script, values);
    g_autofree char *unfilled = id ? find_unfilled(script, id, plural, values) : NULL;
    Setting used = *setting;

    /* One that is kept for later is taken to be spoken. */
    used.is_boxed |= !setting->is_text;
    if (id)
        add(script, &used, text.first, (ExText){context, id, plural, .unfilled = unfilled});
    else
        read_value(script, &ex_answer_record.fields[0], text, *setting);
    read_code(script, values, (Setting){.depth = setting->depth + 1});
}

static void read_call(Script *script, const ExFunction *function, Span all, const Setting *outer)
{
    g_autoptr(GArray) arguments = list_arguments(script, function, all);
    const Setting setting = {function->name, find_argument(arguments, "speaker"),
                             .is_boxed = ex_record_find_field(function->arguments, "voice", NULL) != NULL,
                             .depth = outer->depth};

    if (g_str_equal(function->name, "tr") || g_str_equal(function->name, "tr_plural")) {
        read_marking(script, arguments, outer);
        return;
    }
    for (guint i = 0; i < arguments->len; i++)
        read_value(script, g_array_index(arguments, Argument, i).field,
                   g_array_index(arguments, Argument, i).value, setting);
}

static const ExFunction *find_callee(const Script *script, guint at)
{
    const bool is_call = IS(script, at + 1, "(", "{") || ex_token_is_string(get_word(script, at + 1)->token);
    g_autofree char *name =
        is_call && !IS(script, at - 1, ".", ":", "function") ? dup_source(script, (Span){at, at + 1}) : NULL;

    return name ? ex_help_find_function(script->gathering->registry, EX_ROLE_PLAY, name) : NULL;
}

static void read_code(Script *script, Span span, Setting setting)
{
    for (guint at = span.first; at < span.end && setting.depth < EX_MAX_NESTING;) {
        const ExFunction *function = find_callee(script, at);
        const guint after = function ? get_word(script, at + 1)->after : at + 1;

        if (IS(script, at, "function") && !IS(script, at + 1, "("))
            script->function = (Span){at + 1, at + 2};
        if (function)
            read_call(script, function,
                      IS(script, at + 1, "(") ? get_inside(script, at + 1) : (Span){at + 1, after}, &setting);
        at = after;
    }
}

void ex_gather_script(const ExGathering *gathering, const ExFile *file)
{
    const char *text = file ? ex_campaign_get_script(gathering->campaign, file->path) : NULL;

    if (!text || !g_hash_table_add(gathering->visited, (gpointer)file))
        return;

    g_autoptr(GArray) words = cut_up(text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Script script = {gathering, file, words, lines};
    read_code(&script, (Span){0, words->len - 1}, (Setting){0});
    for (guint i = 0; i < words->len; i++) {
        char *literal = dup_literal(&script, (Span){i, i + 1});

        if (literal)
            g_hash_table_add(gathering->literals, literal);
    }
}
