#include "screenplay/import.h"

#include "base/text.h"
#include "document/cast.h"
#include "document/list-command.h"
#include "screenplay/prose.h"

#include <string.h>

#define TITLE_PATTERN "^=== ?.*\\[([a-z0-9_-]+)/([a-z0-9_-]+)( part)?\\] ?=*$"

/* The lines from one title to the next. */
typedef struct {
    guint first, count;       /* from 0 */
    char *chapter, *cutscene; /* NULL before any title */
    bool is_excerpt;
} Section;

char *ex_episode_write_title(const ExEpisode *episode, bool is_excerpt)
{
    g_autofree char *description = ex_episode_describe(episode);
    g_autofree char *title = ex_prose_clean(description);

    return g_strdup_printf("=== %s [%s/%s%s] ===", title, episode->chapter, episode->cutscene->id,
                           is_excerpt ? " part" : "");
}

static void section_clear(gpointer data)
{
    g_free(((Section *)data)->chapter);
    g_free(((Section *)data)->cutscene);
}

static GArray *find_sections(char *const *lines)
{
    g_autoptr(GRegex) title = g_regex_new(TITLE_PATTERN, G_REGEX_CASELESS, 0, NULL);
    GArray *sections = g_array_new(FALSE, TRUE, sizeof(Section));

    g_array_set_clear_func(sections, section_clear);
    g_array_set_size(sections, 1);
    for (guint i = 0; lines[i]; i++) {
        g_autofree char *clean = strstr(lines[i], "===") ? ex_prose_clean(lines[i]) : NULL;
        g_autoptr(GMatchInfo) match = NULL;

        if (clean && g_regex_match(title, clean, 0, &match))
            g_array_append_vals(sections,
                                &(Section){i + 1, 0, g_match_info_fetch(match, 1),
                                           g_match_info_fetch(match, 2),
                                           g_match_info_get_match_count(match) > 3},
                                1);
        else
            g_array_index(sections, Section, sections->len - 1).count++;
    }
    return sections;
}

static bool is_blank(char *const *lines, const Section *section)
{
    for (guint i = 0; i < section->count; i++) {
        g_autofree char *clean = ex_prose_clean(lines[section->first + i]);

        if (*clean && !g_str_has_prefix(clean, EX_CONTEXT_MARK))
            return false;
    }
    return true;
}

static void part_free(gpointer data)
{
    ExReadingPart *part = data;

    g_free(part->chapter);
    ex_record_free(&ex_cutscene_record, part->merged);
    ex_text_draft_free(part->draft);
    ex_company_free(part->speakers);
    g_free(part);
}

static gboolean is_same_name(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = ex_prose_fold(a);
    g_autofree char *second = ex_prose_fold(b);

    return g_str_equal(first, second);
}

/* Each is reported where it first speaks. */
static void report_strangers(ExReading *import, const ExReadingPart *part)
{
    enum {
        MOST_STRANGERS = 200
    };

    for (guint i = 0; i < part->draft->entries->len && import->strangers->len < MOST_STRANGERS; i++) {
        const ExDraftEntry *entry = ex_text_draft_get_entry(part->draft, i);

        if (entry->is_heading || entry->speaker ||
            g_ptr_array_find_with_equal_func(import->strangers, entry->name, is_same_name, NULL))
            continue;

        const ExSpeaker *guess = ex_company_guess(part->speakers, entry->name);
        g_autofree char *hint = ex_guess_hint(&(ExGuess){.best = guess ? guess->label : NULL});
        g_ptr_array_add(import->strangers, ex_name_from_label(entry->name));
        ex_problems_add(import->problems, EX_SEVERITY_ERROR, NULL, entry->line,
                        _("“%s” is neither in the cast nor on the stage%s"), entry->name, hint);
    }
}

static bool find_episode(const ExReading *import, const ExCampaign *campaign, const ExReadingSource *source,
                         const Section *section, ExEpisode *episode, GError **error)
{
    if (!ex_campaign_find_episode(campaign, section->chapter ? section->chapter : source->chapter,
                                  section->chapter ? section->cutscene : source->cutscene, episode, error))
        return false;
    if (source->is_confined &&
        ((source->chapter && g_ascii_strcasecmp(source->chapter, episode->chapter) != 0) ||
         (source->cutscene && g_ascii_strcasecmp(source->cutscene, episode->cutscene->id) != 0)))
        return ex_fail(error, EX_ERROR_INVALID, "%s",
                       _("this is the title of another cutscene; remove it to use its lines here"));
    for (guint i = 0; i < import->parts->len; i++) {
        const ExReadingPart *part = g_ptr_array_index(import->parts, i);

        if (g_str_equal(part->chapter, episode->chapter) &&
            g_str_equal(part->merged->id, episode->cutscene->id))
            return ex_fail(error, EX_ERROR_INVALID, "%s",
                           _("there are lines for this cutscene above its title"));
    }
    return true;
}

static void add_part(ExReading *import, const ExCampaign *campaign, const ExReadingSource *source,
                     char *const *lines, const Section *section)
{
    g_autoptr(GError) error = NULL;
    ExEpisode episode;

    if (!find_episode(import, campaign, source, section, &episode, &error)) {
        ex_problems_add(import->problems, EX_SEVERITY_ERROR, NULL, MAX(section->first, 1), "%s",
                        error->message);
        import->is_unsafe = true;
        return;
    }

    ExReadingPart *part = g_new(ExReadingPart, 1);
    part->chapter = g_strdup(episode.chapter);
    part->speakers = ex_company_new(campaign, episode.stage);
    part->draft =
        ex_text_draft_read(part->speakers, lines + section->first, section->count, section->first + 1);
    import->is_unsafe |= ex_problems_find_error(part->draft->problems, NULL) != NULL;
    part->merged = ex_cutscene_merge(
        episode.cutscene, part->draft,
        &(ExMerging){part->speakers, section->is_excerpt, source->spares, &import->revision});
    g_ptr_array_add(import->parts, part);
    for (guint i = 0; i < part->draft->problems->len; i++)
        ex_problems_add_copy(import->problems, g_ptr_array_index(part->draft->problems, i));
    report_strangers(import, part);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (int)(*(const ExProblem *const *)a)->line - (int)(*(const ExProblem *const *)b)->line;
}

ExReading *ex_reading_new(const ExCampaign *campaign, const ExReadingSource *source)
{
    g_auto(GStrv) lines = ex_prose_split_lines(source->text);
    g_autoptr(GArray) sections = find_sections(lines);
    ExReading *import = g_new(ExReading, 1);

    *import = (ExReading){g_ptr_array_new_with_free_func(part_free), ex_problems_new(),
                          g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < sections->len; i++) {
        const Section *section = &g_array_index(sections, Section, i);

        if (i > 0 || sections->len == 1 || !is_blank(lines, section))
            add_part(import, campaign, source, lines, section);
    }
    g_ptr_array_sort(import->problems, compare_lines);
    for (guint i = 0; i < import->problems->len; i++)
        ((ExProblem *)import->problems->pdata[i])->file = g_strdup(source->file);
    return import;
}

void ex_reading_free(ExReading *import)
{
    g_ptr_array_unref(import->parts);
    g_ptr_array_unref(import->problems);
    g_ptr_array_unref(import->strangers);
    ex_revision_clear(&import->revision);
    g_free(import);
}

guint ex_reading_count_waiting(const ExReading *import, const char *name)
{
    guint count = 0;

    for (guint i = 0; i < import->parts->len; i++) {
        const ExTextDraft *draft = ((const ExReadingPart *)import->parts->pdata[i])->draft;

        for (guint n = 0; n < draft->entries->len; n++) {
            const ExDraftEntry *entry = ex_text_draft_get_entry(draft, n);

            count +=
                !entry->is_heading && !entry->speaker && entry->id == 0 && is_same_name(entry->name, name);
        }
    }
    return count;
}

bool ex_edit_replace_cutscene(ExDocument *document, const char *chapter, const ExCutscene *cutscene,
                              GError **error)
{
    g_autofree char *address = g_strdup_printf("missions/%s/cutscenes/%s", chapter, cutscene->id);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExListChange));
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &location, error))
        return false;
    if (cutscene->last_id > EX_LAST_SCENE_ID)
        return ex_fail(error, EX_ERROR_LIMIT, _("the cutscene has used all of its %d ids"), EX_LAST_SCENE_ID);
    if (!ex_record_equal(&ex_cutscene_record, cutscene, location.data))
        g_array_append_vals(
            changes, &(ExListChange){location.index, ex_record_copy(&ex_cutscene_record, cutscene)}, 1);
    ex_document_change_list(document, location.file, location.list_field, changes);
    return true;
}

bool ex_edit_apply_reading(ExDocument *document, const ExReading *import, GError **error)
{
    bool is_done = true;

    if (import->is_unsafe)
        return ex_fail(error, EX_ERROR_INVALID, "%s", _("the screenplay has errors, so nothing was changed"));
    ex_document_begin(document, _("Revise Screenplay"));
    for (guint i = 0; is_done && i < import->parts->len; i++) {
        const ExReadingPart *part = g_ptr_array_index(import->parts, i);

        is_done = ex_edit_replace_cutscene(document, part->chapter, part->merged, error);
    }
    return ex_document_finish(document, is_done);
}

bool ex_edit_add_speaker(ExDocument *document, const char *name, GError **error)
{
    g_autofree char *id = ex_edit_add_cast_member(document, name, NULL, error);

    return id != NULL;
}
