#include "screenplay/voices.h"

#include "art/files.h"
#include "art/source.h"
#include "audio/decoder.h"
#include "base/files.h"
#include "screenplay/import.h"
#include "screenplay/prose.h"
#include "sim/speech.h"

#include <string.h>

enum {
    DEEPEST_FOLDER = 4
};

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool list_files(GPtrArray *files, const char *path, int depth, ExProgress *progress, GError **error)
{
    if (depth == 0 && !g_file_test(path, G_FILE_TEST_EXISTS))
        return ex_file_fail(path, error);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) || depth > DEEPEST_FOLDER) {
        g_ptr_array_add(files, g_strdup(path));
        return true;
    }

    g_autoptr(GDir) folder = ex_progress_report(progress, 0, error) ? g_dir_open(path, 0, error) : NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);

        if (*name != '.' && !list_files(files, inner, depth + 1, progress, error))
            return false;
    }
    return folder != NULL;
}

/* From the name of each line's recording to its episode. Two chapters may, by their ids, give lines one name;
 * that has NULL. */
static GHashTable *index_lines(const GArray *episodes)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < episodes->len; i++) {
        ExEpisode *episode = &g_array_index(episodes, ExEpisode, i);
        g_autoptr(GPtrArray) lines = ex_cutscene_list_lines(episode->cutscene);

        for (guint n = 0; n < lines->len; n++) {
            char *name = ex_episode_name_voice(episode, lines->pdata[n]);

            g_hash_table_insert(names, name, g_hash_table_contains(names, name) ? NULL : episode);
        }
    }
    return names;
}

typedef struct {
    const ExCampaign *campaign;
    GHashTable *names;
    bool copies;
    ExVoices *voices;
} Gathering;

static bool pass_over(const Gathering *gathering, const char *file, const char *cause)
{
    g_ptr_array_add(gathering->voices->unmatched, g_strdup_printf("%s: %s", file, cause));
    return true;
}

/* Fails only if the campaign's folder cannot be written to. */
static bool take_file(const Gathering *gathering, const char *path, GError **error)
{
    g_autofree char *file = g_filename_display_basename(path);
    g_autofree char *name = g_ascii_strdown(file, -1);
    char *dot = strrchr(name, '.');
    g_autoptr(GError) failure = NULL;

    if (!dot || !g_strv_contains(ex_sound_extensions, dot + 1))
        return pass_over(gathering, file, _("this is not a WAV, FLAC, Ogg, Opus or MP3 file"));
    *dot = '\0';

    const ExEpisode *episode = g_hash_table_lookup(gathering->names, g_strstrip(name));
    if (!episode)
        return pass_over(gathering, file,
                         g_hash_table_contains(gathering->names, name)
                             ? _("lines of two cutscenes have this name; give one of them another id")
                             : _("no line has this name"));
    if (g_hash_table_contains(gathering->voices->paths, name))
        return pass_over(gathering, file, _("another file is for the same line"));

    g_autoptr(GBytes) bytes = ex_file_read(path, &failure);
    g_autoptr(ExDecoder) decoder =
        bytes ? ex_decoder_new(bytes, EX_LONGEST_VOICE_SECONDS, false, &failure) : NULL;
    if (!decoder)
        return pass_over(gathering, file, failure->message);

    const ExSoundFormat *format = ex_decoder_get_format(decoder);
    g_hash_table_insert(gathering->voices->lengths, g_strdup(name),
                        GINT_TO_POINTER((int)(format->frames * 1000 / format->rate)));

    g_autofree char *folder = g_strdup_printf("audio/%s/%s", episode->chapter, episode->cutscene->id);
    char *stored = gathering->copies
                       ? ex_art_store_file(gathering->campaign, folder, name, dot + 1, bytes, error)
                       : g_strdup(file);
    return stored && g_hash_table_insert(gathering->voices->paths, g_steal_pointer(&name), stored);
}

static void list_unvoiced(ExVoices *voices, const ExEpisode *episode)
{
    g_autoptr(GPtrArray) lines = ex_cutscene_list_lines(episode->cutscene);

    for (guint i = 0; i < lines->len; i++) {
        const ExSceneClip *clip = g_ptr_array_index(lines, i);
        g_autofree char *name = ex_episode_name_voice(episode, clip);
        g_autofree char *words = ex_prose_clean(clip->text);

        if (!clip->voice && !g_hash_table_contains(voices->paths, name))
            g_ptr_array_add(voices->unvoiced, g_strdup_printf("%s: %s", name, words));
    }
}

ExVoices *ex_voices_gather(const ExCampaign *campaign, const ExVoiceSource *source, ExProgress *progress,
                           GError **error)
{
    g_autoptr(GArray) episodes =
        ex_campaign_list_episodes(campaign, source->chapter, source->cutscene, error);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);

    if (!episodes)
        return NULL;
    for (const char *const *path = source->sources; *path; path++) {
        if (!list_files(files, *path, 0, progress, error))
            return NULL;
    }
    g_ptr_array_sort(files, compare_texts);

    g_autoptr(GHashTable) names = index_lines(episodes);
    g_autoptr(ExVoices) voices = g_new(ExVoices, 1);
    *voices = (ExVoices){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < files->len; i++) {
        if (!ex_progress_report(progress, (double)i / files->len, error) ||
            !take_file(&(Gathering){campaign, names, source->copies, voices}, files->pdata[i], error))
            return NULL;
    }
    for (guint i = 0; i < episodes->len; i++)
        list_unvoiced(voices, &g_array_index(episodes, ExEpisode, i));
    return g_steal_pointer(&voices);
}

void ex_voices_free(ExVoices *voices)
{
    g_hash_table_unref(voices->paths);
    g_hash_table_unref(voices->lengths);
    g_ptr_array_unref(voices->unmatched);
    g_ptr_array_unref(voices->unvoiced);
    g_free(voices);
}

int32_t ex_voice_fit_duration(const ExCampaign *campaign, const ExSceneClip *clip, int32_t ms)
{
    enum {
        STEP_MS = 100 /* which also leaves a breath after it */
    };
    const int32_t present =
        clip->duration_ms != EX_UNSET ? clip->duration_ms : ex_speech_get_reading_ms(campaign, clip->text);

    return clip->kind == EX_CLIP_LINE && ms > present ? MIN((ms / STEP_MS + 1) * STEP_MS, EX_LONGEST_CLIP_MS)
                                                      : clip->duration_ms;
}

static bool attach(ExDocument *document, const ExVoices *voices, const ExEpisode *episode, GError **error)
{
    ExCutscene *voiced = ex_record_copy(&ex_cutscene_record, episode->cutscene);
    g_autoptr(GPtrArray) lines = ex_cutscene_list_lines(voiced);

    for (guint i = 0; i < lines->len; i++) {
        ExSceneClip *clip = g_ptr_array_index(lines, i);
        g_autofree char *name = ex_episode_name_voice(episode, clip);
        const char *path = g_hash_table_lookup(voices->paths, name);

        if (path) {
            g_free(clip->voice);
            clip->voice = g_strdup(path);
            clip->duration_ms =
                ex_voice_fit_duration(ex_document_get_campaign(document), clip,
                                      GPOINTER_TO_INT(g_hash_table_lookup(voices->lengths, name)));
        }
    }

    const bool is_done = ex_edit_replace_cutscene(document, episode->chapter, voiced, error);
    ex_record_free(&ex_cutscene_record, voiced);
    return is_done;
}

/* Replacing one cutscene leaves the others, and so their episodes, where they are. */
bool ex_edit_attach_voices(ExDocument *document, const ExVoices *voices, GError **error)
{
    g_autoptr(GArray) episodes =
        ex_campaign_list_episodes(ex_document_get_campaign(document), NULL, NULL, NULL);
    bool is_done = true;

    ex_document_begin(document, _("Attach Voices"));
    for (guint i = 0; is_done && i < episodes->len; i++)
        is_done = attach(document, voices, &g_array_index(episodes, ExEpisode, i), error);
    return ex_document_finish(document, is_done);
}

char *ex_voices_summarise(const ExVoices *voices)
{
    const guint count = g_hash_table_size(voices->paths);

    return g_strdup_printf(ngettext("%u recording matches a line.", "%u recordings match lines.", count),
                           count);
}

static void add_list(char **report, const char *heading, const GPtrArray *items)
{
    g_autoptr(GString) text = g_string_new(heading);

    for (guint i = 0; i < items->len; i++)
        g_string_append(g_string_append(text, "\n  "), items->pdata[i]);
    if (items->len > 0)
        ex_prose_append(report, "\n", text->str);
}

char *ex_voices_report(const ExVoices *voices)
{
    char *report = NULL;

    add_list(&report, _("Files that were not used:"), voices->unmatched);
    add_list(&report, _("Lines that still have no voice:"), voices->unvoiced);
    return report;
}
