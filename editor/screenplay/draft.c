#include "screenplay/draft.h"

#include "screenplay/cues.h"
#include "screenplay/prose.h"
#include "screenplay/title-page.h"

#include <string.h>

enum {
    MOST_WORDS_IN_A_NAME = 4,
    LONGEST_NAME = 40
};

typedef struct {
    const ExCompany *speakers;
    ExTextDraft *draft;
    guint line;
    ExDraftEntry *speech; /* the last, until a heading or a stray line */
    bool is_open;         /* the line before was part of it */
    bool is_block;        /* its name has no colon, so its text comes below */
    bool is_doubtful;     /* it is only some capitals on a line of their own so far */
    bool follows_stray;
    const char *closer; /* of the comment that is under way, or NULL */
} Reader;

static void answer_clear(gpointer data)
{
    g_free(((ExDraftAnswer *)data)->text);
    g_free(((ExDraftAnswer *)data)->target);
}

static void entry_free(gpointer data)
{
    ExDraftEntry *entry = data;

    g_free(entry->notes);
    g_free(entry->text);
    g_free(entry->name);
    g_free(entry->manner);
    g_array_unref(entry->answers);
    g_free(entry);
}

ExDraftEntry *ex_text_draft_add_entry(ExTextDraft *draft, guint line)
{
    ExDraftEntry *entry = g_new(ExDraftEntry, 1);

    *entry = (ExDraftEntry){line, line, .notes = g_steal_pointer(&draft->notes), .text = g_strdup(""),
                            .answers = g_array_new(FALSE, FALSE, sizeof(ExDraftAnswer))};
    g_array_set_clear_func(entry->answers, answer_clear);
    g_ptr_array_add(draft->entries, entry);
    return entry;
}

void ex_text_draft_entry_add_answer(ExDraftEntry *entry, const char *text, const char *target, guint line)
{
    g_array_append_vals(entry->answers, &(ExDraftAnswer){g_strdup(text), g_strdup(target), line}, 1);
}

static void add_comment(Reader *reader, guint line, const char *text)
{
    g_autofree char *comment = g_str_has_prefix(text, EX_COMMENT_MARK)
                                   ? g_strdup(text)
                                   : g_strconcat(EX_COMMENT_MARK " ", text, NULL);

    ex_prose_append(&reader->draft->notes, "\n", comment);
    g_array_append_val(reader->draft->asides, line);
    reader->is_open = false;
}

/* A paragraph of them is one problem. */
static void add_stray(Reader *reader, guint line, const char *text, const char *cause)
{
    if (!reader->follows_stray)
        ex_problems_add(reader->draft->problems, EX_SEVERITY_WARNING, NULL, line, "%s", cause);
    add_comment(reader, line, text);
    reader->follows_stray = true;
    reader->speech = NULL;
}

static const char *get_stray_cause(void)
{
    return _("nobody speaks this, so it is kept as a comment; a line starts with a name and a colon");
}

static void end_speech(Reader *reader)
{
    ExTextDraft *draft = reader->draft;
    ExDraftEntry *speech = g_steal_pointer(&reader->speech);

    if (speech && reader->is_doubtful) {
        g_autofree char *later = g_steal_pointer(&draft->notes);
        g_autofree char *text = speech->manner ? g_strdup_printf("%s (%s)", speech->name, speech->manner)
                                               : g_strdup(speech->name);

        draft->notes = g_steal_pointer(&speech->notes);
        add_stray(reader, speech->line, text, get_stray_cause());
        ex_prose_append(&draft->notes, "\n", later);
        g_ptr_array_remove_index(draft->entries, draft->entries->len - 1);
    }
    reader->is_open = reader->is_doubtful = false;
}

static bool awaits_text(const Reader *reader)
{
    return reader->speech && !*reader->speech->text && reader->speech->answers->len == 0 &&
           !reader->speech->tag;
}

/* Whether a line that could start a speech does, and is not the rest of one that was wrapped. */
static bool starts_speech(const Reader *reader, const ExCue *cue, bool is_known)
{
    const bool is_short = ex_prose_count_words(cue->name) <= MOST_WORDS_IN_A_NAME &&
                          g_utf8_strlen(cue->name, -1) <= LONGEST_NAME;
    const bool is_mid_sentence = reader->is_open && !ex_cue_ends_sentence(reader->speech->text);

    if (cue->is_forced || (is_known && cue->has_colon))
        return true;
    if (!cue->has_colon) {
        if (g_str_has_suffix(cue->name, ".") || (awaits_text(reader) && reader->is_open && !is_known))
            return false;
        return ex_cue_is_in_capitals(cue->name) ? is_known || (is_short && !is_mid_sentence)
                                                : is_known && !is_mid_sentence;
    }
    if (!is_short || !g_unichar_isalpha(g_utf8_get_char(cue->name)))
        return false;
    if (ex_cue_is_in_capitals(cue->name))
        return true;
    if (awaits_text(reader) && reader->is_open)
        return false;
    return !reader->is_open || ex_company_guess(reader->speakers, cue->name) ||
           (!is_mid_sentence && (ex_cue_is_capitalised(cue->name) || !strchr(cue->name, ' ')));
}

static void start_speech(Reader *reader, ExCue *cue, const ExSpeaker *speaker, int32_t tag)
{
    end_speech(reader);

    ExDraftEntry *speech = ex_text_draft_add_entry(reader->draft, reader->line);
    speech->name = g_steal_pointer(&cue->name);
    speech->manner = g_steal_pointer(&cue->manner);
    speech->speaker = speaker;
    speech->tag = tag;
    ex_prose_append(&speech->text, "", cue->text);
    reader->speech = speech;
    reader->is_open = true;
    reader->is_block = !cue->has_colon;
    reader->is_doubtful = !speaker && !cue->has_colon;
}

static void start_scene(Reader *reader, const char *heading, int32_t tag)
{
    end_speech(reader);

    ExDraftEntry *entry = ex_text_draft_add_entry(reader->draft, reader->line);
    entry->is_heading = true;
    entry->tag = tag;
    ex_prose_append(&entry->text, "", heading);
}

/* The last arrow that has no backslash. */
static char *find_arrow(char *text)
{
    char *found = NULL;

    for (char *at = text; *at; at++) {
        if (at[0] == '\\' && at[1])
            at++;
        else if (g_str_has_prefix(at, "->") || g_str_has_prefix(at, "→"))
            found = at;
    }
    return found;
}

static void add_answer(Reader *reader, const char *line, const char *answer)
{
    g_autofree char *text = g_strdup(answer);
    char *arrow = find_arrow(text);
    char *target = arrow ? g_strstrip(arrow + strlen(*arrow == '-' ? "->" : "→")) : NULL;

    if (arrow)
        *arrow = '\0';
    if (reader->speech->answers->len >= EX_MOST_ANSWERS) {
        ex_problems_add(reader->draft->problems, EX_SEVERITY_WARNING, NULL, reader->line,
                        _("a choice has at most %d answers, so this one is kept as a comment"),
                        EX_MOST_ANSWERS);
        add_comment(reader, reader->line, line);
    } else if (*g_strchomp(text)) {
        ex_text_draft_entry_add_answer(reader->speech, text, target && *target ? target : NULL, reader->line);
        reader->speech->last_line = reader->line;
        reader->is_open = true;
        reader->is_doubtful = false;
    }
}

static void continue_speech(Reader *reader, const char *line, int32_t tag)
{
    ExDraftEntry *speech = reader->speech;
    g_autofree char *manner = NULL;
    const char *rest = ex_cue_take_manner(line, &manner);

    if (speech->answers->len > 0) {
        ExDraftAnswer *answer = &g_array_index(speech->answers, ExDraftAnswer, speech->answers->len - 1);

        ex_prose_append(answer->target ? &answer->target : &answer->text, " ", line);
    } else if (*rest && *speech->text) {
        ex_prose_append(&speech->text, " ", line);
    } else {
        ex_prose_append(&speech->manner, ", ", manner);
        ex_prose_append(&speech->text, " ", rest);
    }
    speech->tag = tag ? tag : speech->tag;
    speech->last_line = reader->line;
    reader->is_open = true;
    reader->is_doubtful &= !*speech->text;
}

/* Returns whether the line is a comment, in our way or in one of Fountain's. */
static bool read_comment(Reader *reader, const char *line)
{
    if (g_str_has_prefix(line, EX_CONTEXT_MARK) || strspn(line, "=-_") == MAX(strlen(line), 3)) {
        g_array_append_val(reader->draft->asides, reader->line);
        reader->is_open = false;
        return true;
    }
    if (!reader->closer && g_str_has_prefix(line, "/*"))
        reader->closer = "*/";
    if (!reader->closer && !g_str_has_prefix(line, EX_COMMENT_MARK) && *line != '=' &&
        !(*line == '[' && line[1] != '#' && g_str_has_suffix(line, "]") && !reader->is_open) &&
        !g_str_has_prefix(line, "[["))
        return false;
    if (reader->closer && strstr(line, reader->closer))
        reader->closer = NULL;
    add_comment(reader, reader->line, line);
    return true;
}

static void read_line(Reader *reader, const char *whole)
{
    g_autofree char *line = g_strdup(whole);
    const int32_t tag = ex_cue_take_tag(line);
    g_auto(ExCue) cue = {0};
    const bool has_cue = ex_cue_read(line, &cue);
    const ExSpeaker *speaker = has_cue ? ex_company_find(reader->speakers, cue.name) : NULL;
    const char *heading = speaker ? NULL : ex_cue_as_heading(line);
    const char *answer = reader->speech && !speaker ? ex_cue_as_answer(line) : NULL;

    if (heading) {
        start_scene(reader, heading, tag);
    } else if (answer && !(awaits_text(reader) && reader->is_block)) {
        add_answer(reader, whole, answer);
    } else if (!speaker &&
               (ex_cue_is_transition(line) || (has_cue && cue.has_colon && reader->draft->entries->len == 0 &&
                                               ex_cue_is_title_key(cue.name)))) {
        end_speech(reader);
        add_comment(reader, reader->line, whole);
    } else if (has_cue && starts_speech(reader, &cue, speaker != NULL)) {
        start_speech(reader, &cue, speaker, tag);
    } else if (reader->is_open || awaits_text(reader)) {
        continue_speech(reader, line, tag);
    } else {
        add_stray(reader, reader->line, whole, get_stray_cause());
        return;
    }
    reader->follows_stray = false;
}

/* A row of a table comes with a tab where the colon would be. */
static char *clean_line(const ExCompany *speakers, const char *raw)
{
    const char *start = raw + strspn(raw, " \t");
    const char *tab = strchr(start, '\t');
    g_autofree char *first = tab ? g_strndup(start, (gsize)(tab - start)) : NULL;
    g_autofree char *name = tab ? ex_prose_clean(first) : NULL;
    g_autofree char *rest = ex_prose_clean(tab ? tab : "");
    g_auto(ExCue) cue = {0};

    if (*rest && *rest != ':' && *rest != '(' && ex_cue_read(name, &cue) && !cue.has_colon &&
        ex_company_find(speakers, cue.name))
        return g_strconcat(name, ": ", rest, NULL);
    return ex_prose_clean(raw);
}

ExTextDraft *ex_text_draft_read(const ExCompany *speakers, char *const *lines, guint count, guint first)
{
    ExTextDraft *draft = g_new(ExTextDraft, 1);
    Reader reader = {speakers, draft};
    const guint n_title_lines = ex_title_page_count_lines(speakers, lines, count);

    *draft = (ExTextDraft){g_ptr_array_new_with_free_func(entry_free), NULL,
                           g_array_new(FALSE, FALSE, sizeof(guint)), ex_problems_new()};
    for (guint i = 0; i < count; i++) {
        g_autofree char *line = clean_line(speakers, lines[i]);

        reader.line = first + i;
        if (!*line)
            reader.is_open = reader.follows_stray = false;
        else if (read_comment(&reader, line))
            continue;
        else if (i < n_title_lines)
            add_comment(&reader, reader.line, line);
        else
            read_line(&reader, line);
    }
    end_speech(&reader);
    if (reader.closer)
        ex_problems_add(draft->problems, EX_SEVERITY_ERROR, NULL, reader.line, "%s",
                        _("a comment that starts with “/*” has no “*/” to end it"));
    return draft;
}

void ex_text_draft_free(ExTextDraft *draft)
{
    g_ptr_array_unref(draft->entries);
    g_free(draft->notes);
    g_array_unref(draft->asides);
    g_ptr_array_unref(draft->problems);
    g_free(draft);
}
