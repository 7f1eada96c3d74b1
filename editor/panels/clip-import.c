#include "panels/clip-import.h"

#include "art/files.h"
#include "art/source.h"
#include "document/edits.h"
#include "modes/job.h"
#include "modes/own-files.h"
#include "modes/scenes.h"
#include "player/toolkit.h"
#include "screenplay/repertoire.h"
#include "screenplay/voices.h"

typedef struct {
    const ExCampaign *campaign;
    bool is_picture;
    char *address; /* of the clip */
    char *name;    /* for the copy */
    char *source;
    char *path; /* in the campaign */
    int32_t ms;
} Import;

static void import_free(gpointer data)
{
    Import *import = data;

    g_free(import->address);
    g_free(import->name);
    g_free(import->source);
    g_free(import->path);
    g_free(import);
}

static bool copy_file(gpointer data, ExProgress *progress, GError **error)
{
    Import *import = data;
    g_autoptr(ExArtSource) source = ex_art_source_load(import->source, error);

    if (!source)
        return false;
    if (!import->is_picture && source->picture)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is a picture, not a sound"), source->title);
    import->ms = (int32_t)MIN(source->seconds * 1000, EX_LONGEST_CLIP_MS);
    import->path =
        import->is_picture
            ? ex_art_store_picture(import->campaign, "art/stills", import->name, source, error)
            : ex_art_store_file(import->campaign, "audio", import->name,
                                source->extension ? source->extension : "wav", source->bytes, error);
    return import->path != NULL;
}

static bool give_file(ExDocument *document, const Import *import, GError **error)
{
    g_autoptr(ExValue) path = ex_value_new_text(import->path);
    ExLocation location;

    if (!ex_document_set(document, import->address, import->is_picture ? "picture" : "voice", path, error) ||
        !ex_address_resolve(import->campaign, import->address, &location, error))
        return false;

    const ExSceneClip *clip = location.data;
    const int32_t ms = ex_voice_fit_duration(import->campaign, clip, import->ms);
    return ms == clip->duration_ms || ex_edit_set_int(document, import->address, "duration_ms", ms, error);
}

static void finish_import(ExEditor *editor, gpointer data)
{
    const Import *import = data;
    g_autoptr(GError) error = NULL;

    ex_own_files_add(editor, import->path);
    ex_document_begin(editor->document, import->is_picture ? _("Import Picture") : _("Import Voice"));
    ex_document_finish(editor->document, give_file(editor->document, import, &error));
    ex_editor_report(editor, error);
}

/* NULL unless the chosen clip can have a file. */
static const ExSceneClip *find_clip(ExEditor *editor)
{
    const ExSchedule *schedule = editor->view ? ex_scenes_get_schedule(editor) : NULL;
    const ExClipSlot *slot = schedule ? ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor)) : NULL;

    return slot && (slot->clip->kind == EX_CLIP_STILL || ex_scene_clip_is_spoken(slot->clip)) ? slot->clip
                                                                                              : NULL;
}

void ex_clip_import_file(ExEditor *editor, const char *path)
{
    static const ExJobClass importing = {N_("Importing the File"), copy_file, finish_import, import_free};
    const ExSceneClip *clip = find_clip(editor);

    if (!clip || !ex_editor_may_edit(editor, &ex_scenes_mode))
        return;

    const ExEpisode episode = {editor->chapter, ex_editor_get_mission(editor),
                               ex_scenes_get_cutscene(editor)};
    Import *import = g_new(Import, 1);
    *import = (Import){editor->campaign, clip->kind == EX_CLIP_STILL, ex_scenes_dup_chosen_address(editor),
                       ex_episode_name_voice(&episode, clip), g_strdup(path)};
    ex_job_start(editor, &importing, import);
}

static void on_file_chosen(const char *path, gpointer editor)
{
    ex_clip_import_file(editor, path);
}

void ex_clip_import_ask(ExEditor *editor)
{
    const ExSceneClip *clip = find_clip(editor);

    if (!clip)
        return;

    const bool is_picture = clip->kind == EX_CLIP_STILL;
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, is_picture ? _("Pictures") : _("Sounds"));
    for (const char *const *extension = is_picture ? ex_picture_extensions : ex_sound_extensions; *extension;
         extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    ex_choose_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(editor->view))),
                   is_picture ? _("Choose a Picture") : _("Choose a Recording"), filter, on_file_chosen,
                   editor);
}
