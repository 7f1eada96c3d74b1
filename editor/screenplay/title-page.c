#include "screenplay/title-page.h"

#include "screenplay/cues.h"
#include "screenplay/prose.h"

static bool is_byline(const char *line)
{
    return g_regex_match_simple("^((?i)written |screenplay |story )?(by|BY)( |$)|^By$", line, 0, 0);
}

/* A title may well be the name of its hero, so it takes a colon or some words below to make that a speech. */
static bool is_spoken(const ExCompany *speakers, const char *line, const char *next)
{
    g_auto(ExCue) cue = {0};
    g_autofree char *below = ex_prose_clean(next);

    if (!ex_cue_read(line, &cue))
        return false;
    if (ex_company_find(speakers, cue.name))
        return cue.has_colon || (*below && !is_byline(below));
    return cue.has_colon && ex_cue_is_in_capitals(cue.name) && !ex_cue_is_title_key(cue.name);
}

guint ex_title_page_count_lines(const ExCompany *speakers, char *const *lines, guint count)
{
    bool has_byline = false;

    for (guint i = 0; i < count; i++) {
        g_autofree char *line = ex_prose_clean(lines[i]);

        if (ex_cue_as_heading(line) || ex_cue_is_transition(line))
            return has_byline || g_str_has_prefix(line, "FADE IN") ? i : 0;
        if (is_spoken(speakers, line, i + 1 < count ? lines[i + 1] : NULL))
            return 0;
        has_byline |= is_byline(line);
    }
    return 0;
}
