#include "screenplay/lines.h"

#include "screenplay/prose.h"
#include "screenplay/writing.h"

#include <string.h>

static bool revise_text(char **text, const char *written)
{
    g_autofree char *present = ex_prose_escape(*text);

    if (g_str_equal(present, written))
        return false;

    g_autofree char *old = *text;
    *text = ex_prose_unescape(written);
    return g_strcmp0(old, *text) != 0;
}

static void take(char **field, char *text)
{
    g_free(*field);
    *field = text;
}

static const char *find_mood(const ExSpeaker *speaker, const char *word)
{
    g_autofree char *folded = ex_prose_fold(word);

    for (guint i = 0; i < speaker->moods->len; i++) {
        g_autofree char *mood = ex_prose_fold(speaker->moods->pdata[i]);

        if (g_str_equal(mood, folded))
            return speaker->moods->pdata[i];
    }
    return NULL;
}

/* The first part that names a portrait is the mood, and the rest is the direction. */
static void set_manner(ExSceneClip *clip, const ExSpeaker *speaker, const char *manner)
{
    g_auto(GStrv) parts = g_strsplit(manner ? manner : "", ", ", -1);

    take(&clip->mood, NULL);
    take(&clip->direction, NULL);
    for (char **part = parts; *part; part++) {
        const char *mood = clip->mood ? NULL : find_mood(speaker, *part);

        if (mood)
            clip->mood = g_strdup(mood);
        else
            ex_prose_append(&clip->direction, ", ", *part);
    }
}

static bool revise_answers(ExSceneClip *clip, const ExDraftEntry *speech)
{
    const guint count = speech->answers->len;
    bool changed = count != (clip->kind == EX_CLIP_CHOICE ? clip->answers->len : 0);

    if (changed) {
        clip->kind = count > 0 ? EX_CLIP_CHOICE : EX_CLIP_LINE;
        while (clip->answers->len > count)
            ex_record_free(&ex_answer_record, g_ptr_array_steal_index(clip->answers, clip->answers->len - 1));
        while (clip->answers->len < count)
            g_ptr_array_add(clip->answers, ex_record_new(&ex_answer_record));
    }
    for (guint i = 0; i < count; i++)
        changed |= revise_text(&((ExReply *)clip->answers->pdata[i])->text,
                               g_array_index(speech->answers, ExDraftAnswer, i).text);
    return changed;
}

static void note_voice(ExRevision *revision, const ExSpeaker *speaker, const ExSceneClip *clip)
{
    g_autofree char *words = ex_prose_escape(clip->text);

    if (!revision->revoiced)
        revision->revoiced = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(revision->revoiced, g_strdup_printf("%s: %s [#%d]", speaker->label, words, clip->id));
}

bool ex_clip_revise(ExSceneClip *clip, const ExDraftEntry *speech, const ExMerging *merging)
{
    const ExSpeaker *former = ex_company_find_for(merging->speakers, clip);
    const ExSpeaker *speaker = speech->speaker ? speech->speaker : former;
    g_autofree char *manner = ex_clip_write_manner(clip);
    const bool is_reworded = revise_text(&clip->text, speech->text);
    const bool is_redirected = g_strcmp0(manner, speech->manner) != 0;

    /* A spare may be of someone who has left the stage since. */
    if (!speaker)
        return is_reworded;
    if (speaker != former) {
        take(&clip->cast, g_strdup(speaker->cast));
        take(&clip->group, g_strdup(speaker->group));
        clip->character = speaker->character;
    }
    if (is_redirected || speaker != former)
        set_manner(clip, speaker, speech->manner);
    if (clip->voice && (is_reworded || speaker != former))
        note_voice(merging->revision, speaker, clip);

    g_autofree char *new_manner = ex_clip_write_manner(clip);
    return revise_answers(clip, speech) || is_reworded || speaker != former ||
           g_strcmp0(manner, new_manner) != 0;
}

void ex_clip_note_change(const ExSceneClip *was, const ExSceneClip *is, const ExMerging *merging)
{
    const ExSceneClip *clip = is ? is : was;
    const ExSpeaker *speaker = ex_company_find_for(merging->speakers, clip);
    const char *format = _("Changed: %s");
    g_autofree char *words = ex_prose_escape(clip->text);
    g_autofree char *line = g_strdup_printf("%s: %s [#%d]", speaker ? speaker->label : "?", words, clip->id);

    if (!was || !is)
        format = is ? _("Added: %s") : _("Removed: %s");
    else if (was->kind == EX_CLIP_CHOICE && is->answers->len < was->answers->len)
        format = _("Loses answers: %s");
    if (!merging->revision->details)
        merging->revision->details = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(merging->revision->details, g_strdup_printf(format, line));
}

static void index_heading(GHashTable *headings, const char *heading, int32_t id)
{
    g_autofree char *folded = ex_prose_fold(heading);

    if (*folded && !g_hash_table_contains(headings, folded))
        g_hash_table_insert(headings, g_steal_pointer(&folded), GINT_TO_POINTER(id));
}

/* Notes each run of the heading's words. One that another scene has too leads to 0. */
static void index_parts(GHashTable *parts, const ExDraftEntry *heading)
{
    enum {
        MOST_WORDS = 16
    };
    g_auto(GStrv) words = g_strsplit_set(heading->text, " .-/", MOST_WORDS);

    for (char **word = words; *word; word++)
        take(word, ex_prose_fold(*word));
    for (char **first = words; *first; first++) {
        g_autoptr(GString) run = g_string_new(NULL);

        for (char **last = first; *last && **first; last++) {
            gpointer owner = NULL;

            g_string_append(run, *last);

            const bool is_shared = g_hash_table_lookup_extended(parts, run->str, NULL, &owner) &&
                                   GPOINTER_TO_INT(owner) != heading->id;
            g_hash_table_insert(parts, g_strdup(run->str), GINT_TO_POINTER(is_shared ? 0 : heading->id));
        }
    }
}

static void index_part(gpointer part, gpointer id, gpointer headings)
{
    index_heading(headings, part, GPOINTER_TO_INT(id));
}

GHashTable *ex_text_draft_index_headings(const ExTextDraft *draft, const ExCutscene *cutscene)
{
    GHashTable *headings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < draft->entries->len; i++) {
        const ExDraftEntry *entry = ex_text_draft_get_entry(draft, i);

        if (entry->is_heading && entry->id) {
            index_heading(headings, entry->text, entry->id);
            index_parts(parts, entry);
        }
    }
    /* An answer that still has a scene's former name follows it. */
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        g_autofree char *heading = ex_scene_write_heading(cutscene, i);

        index_heading(headings, heading, ex_cutscene_get_scene(cutscene, i)->id);
    }
    g_hash_table_foreach(parts, index_part, headings);
    return headings;
}

/* 0 if it names none. */
static int32_t find_target(GHashTable *headings, const char *target)
{
    g_autofree char *folded = ex_prose_fold(target);
    guint64 id = 0;

    if (*target == '#' && g_ascii_string_to_unsigned(target + 1, 10, 1, EX_LAST_SCENE_ID, &id, NULL))
        return (int32_t)id;
    return GPOINTER_TO_INT(g_hash_table_lookup(headings, folded));
}

/* The clip cannot hold a name that leads nowhere, and the text is written afresh from the clips. */
static void keep_as_comment(ExSceneClip *clip, const ExDraftAnswer *answer)
{
    g_autofree char *comment = g_strdup_printf(EX_COMMENT_MARK " %s -> %s", answer->text, answer->target);

    if (!clip->notes || !strstr(clip->notes, comment))
        ex_prose_append(&clip->notes, "\n", comment);
}

bool ex_clip_redirect(ExSceneClip *clip, const ExDraftEntry *speech, GHashTable *headings,
                      ExProblems *problems)
{
    bool changed = false;

    for (guint i = 0; i < MIN(speech->answers->len, clip->answers->len); i++) {
        const ExDraftAnswer *written = &g_array_index(speech->answers, ExDraftAnswer, i);
        ExReply *answer = g_ptr_array_index(clip->answers, i);
        const int32_t scene = written->target ? find_target(headings, written->target) : 0;

        if (written->target && !scene) {
            g_autofree char *folded = ex_prose_fold(written->target);

            ex_problems_add(problems, EX_SEVERITY_ERROR, NULL, written->line,
                            g_hash_table_contains(headings, folded)
                                ? _("several scenes have “%s” in their headings")
                                : _("there is no scene “%s”"),
                            written->target);
            keep_as_comment(clip, written);
            continue;
        }
        changed |= answer->scene != scene;
        answer->scene = scene;
    }
    return changed;
}
