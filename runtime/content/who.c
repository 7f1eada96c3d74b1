#include "content/who.h"

#include "base/limits.h"

#include <string.h>

/* With the spaces round it, and the comma after it. The word or the number may have numbers in brackets. */
#define ITEM "\\G\\s*([^,\\[\\]]*[^,\\[\\]\\s])\\s*(?:\\[([^\\[\\]]*)\\]\\s*)?(?:,\\s*|$)"

typedef struct {
    ExWhoVisit visit;
    gpointer data;
    int64_t n_named;
} Walk;

static bool refuse(const char *what, GError **error)
{
    return ex_fail(error, EX_ERROR_INVALID,
                   _("%s names no characters; give ids or names between commas, as in “1-4, 12[1-5], moses”"),
                   what);
}

static bool tell(Walk *walk, ExWhoPart part)
{
    if ((!part.word || part.last != 0) && (part.first < 1 || part.last < part.first))
        return false;
    if (part.last - part.first >= EX_MAX_CHARACTERS - walk->n_named)
        return false;
    walk->n_named += part.last - part.first + 1;
    if (walk->visit)
        walk->visit(&part, walk->data);
    return true;
}

static bool read_number(char *text, int64_t *number)
{
    return g_ascii_string_to_signed(g_strstrip(text), 10, 1, INT64_MAX / 2, number, NULL);
}

static bool walk_range(Walk *walk, ExWhoPart part, char *text)
{
    char *dash = strchr(text, '-');

    if (dash)
        *dash = '\0';
    return read_number(text, &part.first) && read_number(dash ? dash + 1 : text, &part.last) &&
           tell(walk, part);
}

/* @members is NULL without brackets. */
static bool walk_item(Walk *walk, char *head, const char *members)
{
    const bool is_number = g_ascii_isdigit(*head);
    ExWhoPart part = {is_number ? NULL : head};

    if (!members)
        return is_number ? walk_range(walk, part, head) : tell(walk, part);

    g_auto(GStrv) ranges = g_strsplit(members, ",", -1);
    bool is_sound = *ranges && (!is_number || (read_number(head, &part.crowd) && part.crowd <= INT32_MAX));
    for (char **range = ranges; is_sound && *range; range++)
        is_sound = walk_range(walk, part, *range);
    return is_sound;
}

static bool walk_text(Walk *walk, const char *text)
{
    g_autoptr(GRegex) item = g_regex_new(ITEM, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;

    for (g_regex_match(item, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *head = g_match_info_fetch(match, 1);
        g_autofree char *members =
            g_match_info_get_match_count(match) > 2 ? g_match_info_fetch(match, 2) : NULL;

        if (!walk_item(walk, head, members))
            return false;
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return end > 0 && text[end] == '\0';
}

static bool walk_value(Walk *walk, const ExValue *who, GError **error)
{
    for (guint i = 0; who->kind == EX_VALUE_LIST && i < ex_value_length(who); i++) {
        if (!walk_value(walk, ex_value_item(who, i), error))
            return false;
    }
    if (who->kind == EX_VALUE_LIST || (who->kind == EX_VALUE_TEXT && walk_text(walk, who->text)) ||
        (who->kind == EX_VALUE_INT && tell(walk, (ExWhoPart){.first = who->integer, .last = who->integer})))
        return true;

    g_autofree char *what = ex_value_describe(who);
    return refuse(what, error);
}

bool ex_who_foreach(const ExValue *who, ExWhoVisit visit, gpointer data, GError **error)
{
    return !who || walk_value(&(Walk){visit, data}, who, error);
}
