#include "screenplay/writing.h"

#include "screenplay/cues.h"
#include "screenplay/prose.h"

#include <string.h>

char *ex_clip_write_manner(const ExSceneClip *clip)
{
    g_autofree char *joined = g_strdup(clip->mood);
    g_autofree char *direction = ex_prose_clean(clip->direction);
    char *manner = NULL;

    ex_prose_append(&joined, ", ", direction);

    /* Brackets of its own might not pair up, or be taken for an id. */
    g_autoptr(GString) bracketed = g_string_new(joined);
    g_string_replace(bracketed, "(", "[", 0);
    g_string_replace(bracketed, "（", "[", 0);
    g_string_replace(bracketed, ")", "]", 0);
    g_string_replace(bracketed, "）", "]", 0);
    g_string_replace(bracketed, "[#", "[ #", 0);
    g_string_append_c(g_string_prepend_c(bracketed, '('), ')');
    ex_cue_take_manner(bracketed->str, &manner);
    return manner;
}

char *ex_scene_write_heading(const ExCutscene *cutscene, guint index)
{
    g_autofree char *name = ex_prose_escape(ex_cutscene_get_scene(cutscene, index)->name);

    return *name ? g_steal_pointer(&name) : g_strdup_printf("%s %u", _("Scene"), index + 1);
}

bool ex_heading_is_numbered(const char *heading)
{
    g_autofree char *word = ex_prose_fold(_("Scene"));
    g_autofree char *folded = ex_prose_fold(heading);
    const char *number = g_str_has_prefix(folded, word) ? folded + strlen(word) : "";

    return *heading == '\0' || (*number && number[strspn(number, "0123456789")] == '\0');
}

static void end_line(GString *text, int32_t tag)
{
    if (tag)
        g_string_append_printf(text, " [#%d]", tag);
    g_string_append_c(text, '\n');
}

void ex_write_heading(GString *text, const ExCutscene *cutscene, guint index, int32_t tag)
{
    g_autofree char *heading = ex_scene_write_heading(cutscene, index);

    g_string_append_printf(text, "%s# %s", text->len > 0 ? "\n" : "", heading);
    end_line(text, tag);
}

/* By its heading, unless that could be taken for another's. */
static char *write_target(const ExCutscene *cutscene, int32_t id)
{
    g_autofree char *heading = NULL;
    guint n_namesakes = 0;

    for (guint i = 0; i < cutscene->scenes->len && !heading; i++) {
        if (ex_cutscene_get_scene(cutscene, i)->id == id)
            heading = ex_scene_write_heading(cutscene, i);
    }

    g_autofree char *folded = ex_prose_fold(heading);
    for (guint i = 0; *folded && i < cutscene->scenes->len; i++) {
        g_autofree char *other = ex_scene_write_heading(cutscene, i);
        g_autofree char *other_folded = ex_prose_fold(other);

        n_namesakes += g_str_equal(folded, other_folded);
    }
    return heading && n_namesakes == 1 && *heading != '#' ? g_steal_pointer(&heading)
                                                          : g_strdup_printf("#%d", id);
}

static void write_speech(GString *text, const char *name, const char *manner, const char *words)
{
    g_string_append(text, name);
    if (manner)
        g_string_append_printf(text, " (%s)", manner);
    g_string_append(g_string_append(text, *words ? ": " : ":"), words);
}

static void write_answer(GString *text, const char *words, const char *target)
{
    g_string_append_printf(text, "  - %s%s%s\n", words, target ? " -> " : "", target ? target : "");
}

void ex_write_line(GString *text, const ExCompany *speakers, const ExCutscene *cutscene,
                   const ExSceneClip *clip, int32_t tag)
{
    g_autofree char *manner = ex_clip_write_manner(clip);
    g_autofree char *words = ex_prose_escape(clip->text);

    write_speech(text, ex_company_find_for(speakers, clip)->label, manner, words);
    end_line(text, tag);
    for (guint i = 0; clip->kind == EX_CLIP_CHOICE && i < clip->answers->len; i++) {
        const ExReply *answer = g_ptr_array_index(clip->answers, i);
        g_autofree char *answer_words = ex_prose_escape(answer->text);
        g_autofree char *target = answer->scene ? write_target(cutscene, answer->scene) : NULL;

        write_answer(text, answer_words, target);
    }
}

void ex_write_notes(GString *text, const char *notes)
{
    if (notes)
        g_string_append_c(g_string_append(text, notes), '\n');
}

char *ex_text_draft_entry_write(const ExDraftEntry *speech)
{
    GString *text = g_string_new(NULL);
    g_autofree char *capitals = g_utf8_strup(speech->name, -1);

    /* Nothing else is sure to be read as a speech again, whatever comes to stand above it. */
    if (!ex_cue_is_in_capitals(capitals))
        g_string_append_c(text, '@');
    write_speech(text, capitals, speech->manner, speech->text);
    g_string_append_c(text, '\n');
    for (guint i = 0; i < speech->answers->len; i++) {
        const ExDraftAnswer *answer = &g_array_index(speech->answers, ExDraftAnswer, i);

        write_answer(text, answer->text, answer->target);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

char *ex_cutscene_write_screenplay(const ExCompany *speakers, const ExCutscene *cutscene)
{
    GString *text = g_string_new(NULL);

    ex_write_notes(text, cutscene->notes);
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        ex_write_heading(text, cutscene, i, 0);
        for (guint n = 0; n < scene->clips->len; n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);

            if (!ex_scene_clip_is_spoken(clip))
                continue;
            ex_write_notes(text, clip->notes);
            ex_write_line(text, speakers, cutscene, clip, 0);
        }
        ex_write_notes(text, scene->notes);
    }
    return g_string_free(text, FALSE);
}
