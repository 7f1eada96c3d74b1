#include "check/cutscenes.h"

#include "check/scene-clips.h"
#include "session/rehearsal.h"

#include <string.h>

enum {
    /* Beside the one with the first answers, each of these gives one other answer. */
    MOST_FURTHER_REHEARSALS = 8
};

static bool has_conditions(const GPtrArray *conditions)
{
    for (guint i = 0; i < conditions->len; i++) {
        if (!((const ExBlock *)g_ptr_array_index(conditions, i))->off)
            return true;
    }
    return false;
}

/* The ways through one cutscene. The index just past its last scene is its end. */
typedef struct {
    const ExClipChecker *checker;
    const ExCutscene *cutscene;
    bool *is_reached;
    GArray *waiting; /* indexes */
} Ways;

static void reach(const Ways *ways, guint index)
{
    if (!ways->is_reached[index])
        g_array_append_val(ways->waiting, index);
    ways->is_reached[index] = true;
}

/* A scene that is missing ends the game, if not well. */
static void lead_to(const Ways *ways, const void *record, int32_t id)
{
    const int index = ex_cutscene_find_scene(ways->cutscene, id);

    if (index < 0 && id != 0)
        ex_file_report(ways->checker->file, ways->checker->problems, EX_SEVERITY_ERROR, record,
                       _("there is no scene with the id %d"), id);
    reach(ways, index < 0 ? ways->cutscene->scenes->len : (guint)index);
}

/* Returns whether an answer is sure to say which scene is next. */
static bool follow_answers(const Ways *ways, const ExScene *scene)
{
    bool is_decided = false;

    for (guint i = 0; i < scene->clips->len; i++) {
        const ExSceneClip *clip = ex_scene_get_clip(scene, i);
        guint n_leading = 0;

        for (guint n = 0; clip->kind == EX_CLIP_CHOICE && n < clip->answers->len; n++) {
            const ExReply *answer = g_ptr_array_index(clip->answers, n);

            if (answer->scene != 0)
                lead_to(ways, clip, answer->scene);
            n_leading += answer->scene != 0;
        }
        is_decided |= n_leading > 0 && n_leading == clip->answers->len;
    }
    return is_decided;
}

static void follow_scene(const Ways *ways, guint index)
{
    const ExScene *scene = ex_cutscene_get_scene(ways->cutscene, index);
    bool is_decided = follow_answers(ways, scene);

    for (guint i = 0; !is_decided && i < scene->branches->len; i++) {
        const ExBranch *branch = g_ptr_array_index(scene->branches, i);

        lead_to(ways, branch, branch->scene);
        is_decided = !has_conditions(branch->conditions);
    }
    if (!is_decided || has_conditions(scene->conditions))
        reach(ways, index + 1);
}

/* Returns whether any way leads to its end. */
static bool check_ways(const ExClipChecker *checker, const ExCutscene *cutscene)
{
    const guint n_scenes = cutscene->scenes->len;
    g_autofree bool *is_reached = g_new0(bool, n_scenes + 1);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
    const Ways ways = {checker, cutscene, is_reached, waiting};

    reach(&ways, 0);
    for (guint i = 0; i < waiting->len; i++) {
        if (g_array_index(waiting, guint, i) < n_scenes)
            follow_scene(&ways, g_array_index(waiting, guint, i));
    }
    for (guint i = 0; i < n_scenes; i++) {
        if (!is_reached[i])
            ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING,
                           ex_cutscene_get_scene(cutscene, i), "%s",
                           _("no branch and no answer leads to this scene, and it follows none"));
    }
    if (!is_reached[n_scenes])
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, cutscene,
                       _("the cutscene “%s” goes round for ever: no way through its scenes leads to its end"),
                       cutscene->id);
    return is_reached[n_scenes];
}

typedef struct {
    const char *id;
    bool is_named;
} Search;

static void look_for_cutscene(const ExTextUse *use, gpointer data)
{
    Search *search = data;

    search->is_named |= use->field->names == &ex_cutscene_record && g_str_equal(use->text, search->id) &&
                        !strstr(use->address, "/when/");
}

static bool is_in_script(const ExCampaign *campaign, const char *path, const char *id)
{
    g_autofree char *text = path ? ex_campaign_read_text(campaign, path, NULL) : NULL;

    return text && strstr(text, "play_cutscene") && strstr(text, id);
}

static void check_use(const ExClipChecker *checker, const ExCutscene *cutscene)
{
    const ExMission *mission = checker->file->data;
    Search search = {cutscene->id};

    ex_record_foreach_text(&ex_mission_record, mission, look_for_cutscene, &search);
    if (!search.is_named && !is_in_script(checker->world->campaign, mission->script, cutscene->id) &&
        !is_in_script(checker->world->campaign, mission->handlers, cutscene->id))
        ex_file_report(checker->file, checker->problems, EX_SEVERITY_NOTE, cutscene,
                       _("nothing plays the cutscene “%s”; give a trigger the step “Play the cutscene”"),
                       cutscene->id);
}

/* The rehearsals of one cutscene. */
typedef struct {
    const ExClipChecker *checker;
    const ExRegistry *registry;
    const ExCutscene *cutscene;
    ExProgress *progress;
    GHashTable *settled; /* the scenes that have been played, and the clips that have a problem */
    bool may_fail;       /* for a reason that has been listed */
} Rehearsals;

/* The failure starts with its place, if it has one. */
static void report_failure(const Rehearsals *self, const GError *failure)
{
    ex_file_report(self->checker->file, self->checker->problems, EX_SEVERITY_WARNING, self->cutscene,
                   _("a rehearsal of the cutscene “%s” stopped: %s"), self->cutscene->id, failure->message);
}

static void rehearse(Rehearsals *self, const GArray *presumptions)
{
    const ExClipChecker *checker = self->checker;
    g_autoptr(ExRehearsal) rehearsal =
        ex_rehearsal_new_to_check(self->registry, checker->world->campaign, checker->file->id,
                                  self->cutscene->id, presumptions, self->progress);
    /* In a mission, anyone may have come or gone by the time that it plays. */
    const bool is_chapter =
        g_strcmp0(((const ExMission *)checker->file->data)->plays, self->cutscene->id) == 0;

    for (guint i = 0; rehearsal && i < self->cutscene->scenes->len; i++) {
        ExScene *scene = ex_cutscene_get_scene(self->cutscene, i);

        if (ex_rehearsal_find_timing(rehearsal, scene->id))
            g_hash_table_add(self->settled, scene);
        for (guint n = 0; n < scene->clips->len; n++) {
            ExSceneClip *clip = ex_scene_get_clip(scene, n);
            const ExTiming *timing = ex_rehearsal_find_timing(rehearsal, clip->id);

            if (timing && timing->trouble && (is_chapter || !timing->is_of_the_moment) &&
                g_hash_table_add(self->settled, clip))
                ex_file_report(checker->file, checker->problems, EX_SEVERITY_WARNING, clip, "%s",
                               timing->trouble);
        }
    }
    if (rehearsal && ex_rehearsal_get_failure(rehearsal) && !self->may_fail &&
        !ex_rehearsal_is_going_round(rehearsal) && is_chapter) {
        report_failure(self, ex_rehearsal_get_failure(rehearsal));
        self->may_fail = true;
    }
}

static bool has_unplayed_scenes(const Rehearsals *self)
{
    for (guint i = 0; i < self->cutscene->scenes->len; i++) {
        if (!g_hash_table_contains(self->settled, ex_cutscene_get_scene(self->cutscene, i)))
            return true;
    }
    return false;
}

static void rehearse_other_answers(Rehearsals *self)
{
    g_autoptr(GArray) presumptions = g_array_new(FALSE, FALSE, sizeof(ExPresumption));
    int n_left = MOST_FURTHER_REHEARSALS;

    g_array_set_size(presumptions, 1);
    for (guint i = 0; i < self->cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(self->cutscene, i);

        for (guint n = 0; n < scene->clips->len && g_hash_table_contains(self->settled, scene); n++) {
            const ExSceneClip *clip = ex_scene_get_clip(scene, n);

            for (int answer = 2; clip->kind == EX_CLIP_CHOICE && answer <= (int)clip->answers->len &&
                                 n_left > 0 && has_unplayed_scenes(self);
                 answer++, n_left--) {
                g_array_index(presumptions, ExPresumption, 0) = (ExPresumption){clip->id, answer};
                rehearse(self, presumptions);
            }
        }
    }
}

static void check_cutscene(const ExClipChecker *checker, const ExRegistry *registry,
                           const ExCutscene *cutscene, ExProgress *progress)
{
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    Rehearsals rehearsals = {checker, registry, cutscene, progress, settled};

    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        for (guint n = 0; n < scene->clips->len; n++) {
            const guint n_problems = checker->problems->len;

            ex_check_scene_clip(checker, ex_scene_get_clip(scene, n));
            if (checker->problems->len > n_problems)
                g_hash_table_add(settled, ex_scene_get_clip(scene, n));
        }
    }
    check_use(checker, cutscene);
    rehearsals.may_fail = !check_ways(checker, cutscene) || ex_problems_find_error(checker->problems, NULL);
    rehearse(&rehearsals, NULL);
    rehearse_other_answers(&rehearsals);
}

void ex_check_cutscenes(const ExFile *mission_file, const ExWorld *world, ExCheckCache *cache,
                        ExProgress *progress, ExProblems *problems)
{
    const ExMission *mission = mission_file->data;

    if (mission->cutscenes->len == 0)
        return;

    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_auto(ExClipChecker) checker = {mission_file, world, cache, problems};
    ex_clip_checker_init(&checker);
    for (guint i = 0; i < mission->cutscenes->len; i++)
        check_cutscene(&checker, registry, g_ptr_array_index(mission->cutscenes, i), progress);
}
