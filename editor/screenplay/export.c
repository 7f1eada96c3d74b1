#include "screenplay/export.h"

#include "base/text.h"
#include "content/action.h"
#include "document/schedule.h"
#include "screenplay/sheets.h"

const ExChoice ex_screenplay_formats[] = {
    {"txt", N_("Plain text")}, {"html", N_("Web page, for printing")}, {"csv", N_("Spreadsheet")}, {0}};

/* NULL for a clip that is no help to an actor. */
static char *describe_staging(const ExSheet *sheet, const ExSceneClip *clip)
{
    const char *actor = ex_company_find_for(sheet->speakers, clip)->label;
    const ExType *action = ex_campaign_find(sheet->campaign, &ex_action_record, clip->action, NULL);
    const ExMission *stage = ex_campaign_find(sheet->campaign, &ex_mission_record, clip->chapter, NULL);

    switch (clip->kind) {
    case EX_CLIP_WALK:
        return g_strdup_printf(_("%s walks."), actor);
    case EX_CLIP_ACT:
        return action ? g_strdup_printf(_("%s acts: %s."), actor, ex_type_get_label(action)) : NULL;
    case EX_CLIP_FADE:
        return g_strdup(clip->percent > 0 ? _("Fade out.") : _("Fade in."));
    case EX_CLIP_STILL:
        return clip->text ? g_strdup_printf(_("A picture: %s"), clip->text) : g_strdup(_("A picture."));
    case EX_CLIP_WAIT:
        return g_strdup(_("A pause."));
    case EX_CLIP_VISIT:
        return stage ? g_strdup_printf(_("Cut to “%s”."), stage->title ? stage->title : clip->chapter) : NULL;
    default:
        return NULL;
    }
}

/* With NULL, whether anyone does. */
static bool speaks(const ExCompany *speakers, const ExSceneClip *clip, const ExSpeaker *speaker)
{
    return ex_scene_clip_is_spoken(clip) && (!speaker || ex_company_find_for(speakers, clip) == speaker);
}

static bool speaks_in(const ExCompany *speakers, const ExScene *scene, const ExSpeaker *speaker)
{
    for (guint i = 0; i < scene->clips->len; i++) {
        if (speaks(speakers, ex_scene_get_clip(scene, i), speaker))
            return true;
    }
    return false;
}

static void add_notes(const ExSheet *sheet, const ExSheetClass *class, const char *notes)
{
    if (notes && class->notes && !sheet->is_excerpt)
        class->notes(sheet, notes);
}

/* Staging goes before a line that starts with it. */
static int compare_starts(gconstpointer a, gconstpointer b, gpointer schedule)
{
    const ExSceneClip *first = *(const ExSceneClip *const *)a;
    const ExSceneClip *second = *(const ExSceneClip *const *)b;
    const int32_t lead = ex_schedule_find_clip(schedule, first->id)->start -
                         ex_schedule_find_clip(schedule, second->id)->start;

    return lead != 0 ? lead : ex_scene_clip_is_spoken(first) - ex_scene_clip_is_spoken(second);
}

/* The first choice before a scene that has an answer which leads to it, or NULL. */
static const ExSceneClip *find_question(const ExSchedule *schedule, guint scene)
{
    const int32_t id = ex_cutscene_get_scene(schedule->cutscene, scene)->id;

    for (guint i = 0; i < schedule->clips->len && ex_schedule_get_clip(schedule, i)->scene < scene; i++) {
        const ExSceneClip *clip = ex_schedule_get_clip(schedule, i)->clip;

        for (guint n = 0; clip->kind == EX_CLIP_CHOICE && n < clip->answers->len; n++) {
            if (((const ExReply *)clip->answers->pdata[n])->scene == id)
                return clip;
        }
    }
    return NULL;
}

static void add_scene(ExSheet *sheet, const ExSheetClass *class, const ExSpeaker *speaker,
                      ExSchedule *schedule)
{
    const ExScene *scene = ex_cutscene_get_scene(sheet->episode->cutscene, sheet->scene);
    const bool is_shown = !speaker || speaks_in(sheet->speakers, scene, speaker);
    const ExSceneClip *question = find_question(schedule, sheet->scene);
    g_autoptr(GPtrArray) clips = g_ptr_array_new();

    g_ptr_array_extend(clips, scene->clips, NULL, NULL);
    g_ptr_array_sort_with_data(clips, compare_starts, schedule);
    if (question)
        sheet->previous = question;
    if (is_shown && class->scene)
        class->scene(sheet);
    for (guint i = 0; i < clips->len; i++) {
        const ExSceneClip *clip = g_ptr_array_index(clips, i);
        const bool is_wanted = speaks(sheet->speakers, clip, speaker);
        g_autofree char *context =
            is_wanted && sheet->previous && !speaks(sheet->speakers, sheet->previous, speaker)
                ? ex_sheet_quote(sheet, sheet->previous)
                : describe_staging(sheet, clip);

        if (is_shown && context && class->context)
            class->context(sheet, context);
        if (is_wanted) {
            add_notes(sheet, class, clip->notes);
            class->line(sheet, clip);
        }
        if (ex_scene_clip_is_spoken(clip))
            sheet->previous = clip;
    }
    add_notes(sheet, class, scene->notes);
}

/* Returns whether it added anything. */
static bool add_episode(ExSheet sheet, const ExSheetClass *class, const char *name)
{
    const ExCutscene *cutscene = sheet.episode->cutscene;
    g_autoptr(ExCompany) speakers = ex_company_new(sheet.campaign, sheet.episode->stage);
    const ExSpeaker *speaker = name ? ex_company_find(speakers, name) : NULL;
    bool is_wanted = !name;

    for (guint i = 0; speaker && i < cutscene->scenes->len; i++)
        is_wanted |= speaks_in(speakers, ex_cutscene_get_scene(cutscene, i), speaker);
    if (!is_wanted)
        return false;

    g_autoptr(ExSchedule) schedule = ex_schedule_new(sheet.campaign, cutscene, NULL, false);
    sheet.speakers = speakers;
    if (class->episode)
        class->episode(&sheet);
    add_notes(&sheet, class, cutscene->notes);
    for (sheet.scene = 0; sheet.scene < cutscene->scenes->len; sheet.scene++)
        add_scene(&sheet, class, speaker, schedule);
    return true;
}

static char *fail_for_speaker(const ExCampaign *campaign, const char *name, GError **error)
{
    g_autoptr(GPtrArray) labels = ex_campaign_list_speakers(campaign);
    g_autofree char *capitals = g_utf8_strup(name, -1);
    ExGuess guess = {.typed = capitals};

    for (guint i = 0; i < labels->len; i++) {
        if (!ex_text_same_title(name, labels->pdata[i]))
            ex_guess_offer(&guess, labels->pdata[i]);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("“%s” has no lines there%s"), name, hint);
}

char *ex_campaign_export_screenplay(const ExCampaign *campaign, const ExExportOptions *options,
                                    GError **error)
{
    static const ExSheetClass *const classes[] = {&ex_text_sheet, &ex_html_sheet, &ex_csv_sheet};
    const ExSheetClass *class = classes[options->format];
    g_autoptr(GArray) episodes =
        ex_campaign_list_episodes(campaign, options->chapter, options->cutscene, error);
    g_autoptr(GString) out = g_string_new(NULL);
    ExSheet sheet = {out, campaign, .is_excerpt = options->speaker != NULL};
    bool has_any = false;

    if (!episodes)
        return NULL;
    if (episodes->len == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, "%s", _("there is no cutscene to export"));
    if (class->start)
        class->start(&sheet);
    for (guint i = 0; i < episodes->len; i++) {
        sheet.episode = &g_array_index(episodes, ExEpisode, i);
        has_any |= add_episode(sheet, class, options->speaker);
    }
    if (class->end)
        class->end(&sheet);
    return has_any ? g_string_free(g_steal_pointer(&out), FALSE)
                   : fail_for_speaker(campaign, options->speaker, error);
}

GPtrArray *ex_campaign_list_speakers(const ExCampaign *campaign)
{
    g_autoptr(GArray) episodes = ex_campaign_list_episodes(campaign, NULL, NULL, NULL);
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < episodes->len; i++) {
        const ExEpisode *episode = &g_array_index(episodes, ExEpisode, i);
        g_autoptr(ExCompany) speakers = ex_company_new(campaign, episode->stage);
        g_autoptr(GPtrArray) lines = ex_cutscene_list_lines(episode->cutscene);

        for (guint n = 0; n < lines->len; n++) {
            const char *label = ex_company_find_for(speakers, lines->pdata[n])->label;

            if (!g_ptr_array_find_with_equal_func(labels, label, g_str_equal, NULL))
                g_ptr_array_add(labels, g_strdup(label));
        }
    }
    return labels;
}
