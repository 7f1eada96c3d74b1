#include "screenplay/cues.h"

#include "screenplay/prose.h"

#include <string.h>

#define DIGITS "0123456789"

/* The rest of @text after the first of @marks that it starts with, or NULL. */
static const char *skip_mark(const char *text, const char *const *marks)
{
    for (; *marks; marks++) {
        if (g_ascii_strncasecmp(text, *marks, strlen(*marks)) == 0)
            return text + strlen(*marks);
    }
    return NULL;
}

#define SKIP(text, ...) skip_mark((text), (const char *const[]){__VA_ARGS__, NULL})

static const char *skip_spaces(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

/* Where the bracket that was opened before @text is closed, or NULL. */
static const char *find_closing(const char *text)
{
    int depth = 1;

    for (const char *at = text; *at; at++) {
        depth += (SKIP(at, "(", "（") != NULL) - (SKIP(at, ")", "）") != NULL);
        if (depth == 0)
            return at;
    }
    return NULL;
}

const char *ex_cue_take_manner(const char *text, char **manner)
{
    static const char *const page_marks[] = {"contd", "cont", "continued", "continuing", "more", NULL};

    for (text = skip_spaces(text);;) {
        const char *inside = SKIP(text, "(", "（");
        const char *end = inside ? find_closing(inside) : NULL;

        if (!end)
            return text;

        g_autofree char *words = g_strstrip(g_strndup(inside, (gsize)(end - inside)));
        g_autofree char *folded = ex_prose_fold(words);
        if (!g_strv_contains(page_marks, folded))
            ex_prose_append(manner, ", ", words);
        text = skip_spaces(g_utf8_next_char(end));
    }
}

bool ex_cue_read(const char *line, ExCue *cue)
{
    /* Markdown's bold comes with text from Google Docs, and "^" marks two who speak at once in Fountain. */
    const size_t n_stars = strspn(line, "*");
    const char *start = line + n_stars + (line[n_stars] == '@');
    const char *end = start;

    if (!g_unichar_isalnum(g_utf8_get_char(start)))
        return false;
    while (ex_is_name_character(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    cue->name = g_strchomp(g_strndup(start, (gsize)(end - start)));
    cue->is_forced = line[n_stars] == '@';

    const char *after = ex_cue_take_manner(end + strspn(end, "*"), &cue->manner);
    after += strspn(after, "*^");

    const char *text = SKIP(after, ":", "：");
    cue->has_colon = text != NULL;
    cue->text = text ? text + MIN(strspn(text, "*"), n_stars) : after;
    if (text)
        cue->text = ex_cue_take_manner(cue->text, &cue->manner);
    return text || *after == '\0';
}

void ex_cue_clear(ExCue *cue)
{
    g_clear_pointer(&cue->name, g_free);
    g_clear_pointer(&cue->manner, g_free);
}

int32_t ex_cue_take_tag(char *line)
{
    char *tag = g_strrstr(line, "[#");

    if (!tag)
        return 0;

    const size_t n_digits = strspn(tag + 2, DIGITS);
    size_t n_backslashes = 0;
    while (tag - n_backslashes > line && *(tag - n_backslashes - 1) == '\\')
        n_backslashes++;
    if (n_digits == 0 || tag[2 + n_digits] != ']' || n_backslashes % 2 == 1)
        return 0;

    const guint64 number = g_ascii_strtoull(tag + 2, NULL, 10);
    const char *rest = tag + 2 + n_digits + 1;
    if (tag > line && tag[-1] == ' ' && !g_unichar_isalnum(g_utf8_get_char(rest)))
        tag--;
    memmove(tag, rest, strlen(rest) + 1);
    g_strstrip(line);
    return number <= EX_LAST_SCENE_ID ? (int32_t)number : 0;
}

const char *ex_cue_as_heading(const char *line)
{
    const char *unnumbered = skip_spaces(line + strspn(line, DIGITS ".)"));
    const char *numeral = SKIP(line, "SCENE ");

    if (*line == '#')
        return skip_spaces(line + strspn(line, "#"));
    if (*line == '.' && g_unichar_isalpha(g_utf8_get_char(line + 1)))
        return line + 1;
    if (SKIP(unnumbered, "INT.", "EXT.", "INT/EXT", "EXT/INT", "I/E ", "I/E.") ||
        (SKIP(unnumbered, "INT ", "EXT ", "EST. ") && ex_cue_is_in_capitals(unnumbered)))
        return unnumbered;
    return numeral && g_ascii_isdigit(*numeral) ? line : NULL;
}

const char *ex_cue_as_answer(const char *line)
{
    const size_t n_digits = strspn(line, DIGITS);
    /* The last is the bullet of Word's Symbol font. */
    const char *text =
        n_digits == 1 ? SKIP(line + 1, ".", ")") : SKIP(line, "-", "*", "–", "•", "●", "◦", "·", "\uf0b7");

    return text && (*text == ' ' || *text == '\0') ? skip_spaces(text) : NULL;
}

bool ex_cue_is_transition(const char *line)
{
    return *line == '>' || (ex_cue_is_in_capitals(line) &&
                            (g_str_has_suffix(line, " TO:") || SKIP(line, "FADE IN", "FADE OUT", "FADE TO ",
                                                                    "CUT TO ", "THE END", "CONTINUED")));
}

bool ex_cue_is_title_key(const char *name)
{
    static const char *const keys[] = {"title", "credit",  "author",    "authors", "source",   "draftdate",
                                       "date",  "contact", "copyright", "notes",   "revision", NULL};
    g_autofree char *folded = ex_prose_fold(name);

    return g_strv_contains(keys, folded);
}

bool ex_cue_is_in_capitals(const char *name)
{
    bool has_capital = false;

    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_islower(g_utf8_get_char(at)))
            return false;
        has_capital |= g_unichar_isupper(g_utf8_get_char(at));
    }
    return has_capital;
}

bool ex_cue_is_capitalised(const char *name)
{
    const char *space = strrchr(name, ' ');

    return g_unichar_isalpha(g_utf8_get_char(name)) && !g_unichar_islower(g_utf8_get_char(name)) &&
           !(space && g_unichar_islower(g_utf8_get_char(space + 1)));
}

bool ex_cue_ends_sentence(const char *text)
{
    return text && *text &&
           g_utf8_strchr(".!?…—\"”»。！？", -1, g_utf8_get_char(g_utf8_prev_char(text + strlen(text))));
}
