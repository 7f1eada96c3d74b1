#include "modes/findings.h"

#include "check/check.h"
#include "document/snapshots.h"

enum {
    PAUSE_MS = 500,
    MOST_SIGNS = 200,
    SIGN_LIFT = 1
};

#define FINDINGS_KEY "ex-findings"

/* One check, which has the cache to itself. */
typedef struct {
    ExCampaign *snapshot;
    ExCheckCache *cache;
    ExProgress progress;
    ExProblems *problems;
    ExFindings *owner; /* NULL once that has gone */
} Run;

struct _ExFindings { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExEditor *editor;
    ExCheckCache *cache;
    Run *run;
    guint timer;
    bool is_stale;    /* it lacks a change that no run has been given */
    uint64_t loading; /* a hash of what loading had found by the last run */
    ExProblems *problems;
    guint counts[EX_N_SEVERITIES];
    ExFindingsView view;
    GPtrArray *shown;
    GPtrArray *marked; /* those of them that are on the open chapter's map */
};

G_DEFINE_FINAL_TYPE(ExFindings, ex_findings, G_TYPE_OBJECT)

static bool is_in_file(const ExProblem *problem, const ExFile *file)
{
    return file && g_strcmp0(problem->file, file->path) == 0;
}

static void filter(ExFindings *self)
{
    const ExEditor *editor = self->editor;
    const ExFile *file = ex_campaign_find_file(editor->campaign, &ex_mission_record, editor->chapter);
    const ExMission *mission = file ? file->data : NULL;
    const ExFile *map =
        mission ? ex_campaign_find_file(editor->campaign, &ex_map_record, mission->map) : NULL;

    g_ptr_array_set_size(self->shown, 0);
    g_ptr_array_set_size(self->marked, 0);
    for (ExSeverity severity = 0; self->problems && severity <= EX_SEVERITY_NOTE; severity++) {
        for (guint i = 0; !self->view.hides[severity] && i < self->problems->len; i++) {
            ExProblem *problem = g_ptr_array_index(self->problems, i);
            const bool is_here = is_in_file(problem, file) || is_in_file(problem, map) ||
                                 (mission && (g_strcmp0(problem->file, mission->script) == 0 ||
                                              g_strcmp0(problem->file, mission->handlers) == 0));

            if (problem->severity != severity || (self->view.only_this_chapter && !is_here))
                continue;
            g_ptr_array_add(self->shown, problem);
            if (is_here && !ex_rect_is_empty(problem->tiles))
                g_ptr_array_add(self->marked, problem);
        }
    }
    g_signal_emit_by_name(self, "changed");
}

static void take_problems(ExFindings *self, ExProblems *problems)
{
    g_autoptr(ExProblems) former = self->problems;

    self->problems = problems;
    for (int severity = 0; severity < EX_N_SEVERITIES; severity++)
        self->counts[severity] = 0;
    for (guint i = 0; i < problems->len; i++)
        self->counts[((const ExProblem *)g_ptr_array_index(problems, i))->severity]++;
    filter(self);
    if (self->view.is_open && self->editor->view)
        ex_view_redraw(self->editor->view);
}

static void run_free(gpointer data)
{
    Run *run = data;

    g_clear_pointer(&run->cache, ex_check_cache_free);
    g_clear_pointer(&run->problems, g_ptr_array_unref);
    g_free(run);
}

static void check_on_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Run *run = data;

    run->problems = ex_check_snapshot(run->snapshot, run->cache, &run->progress);
    g_clear_pointer(&run->snapshot, ex_campaign_free);
    g_task_return_boolean(task, TRUE);
}

static void check_after_pause(ExFindings *self);

static void on_checked(GObject *source, GAsyncResult *result, gpointer data)
{
    Run *run = data;
    ExFindings *self = run->owner;

    if (!self)
        return;
    self->run = NULL;
    self->cache = g_steal_pointer(&run->cache);
    if (!self->is_stale)
        take_problems(self, g_steal_pointer(&run->problems));
    else if (!self->timer)
        check_after_pause(self);
}

static uint64_t hash_loading(const ExCampaign *campaign)
{
    uint64_t hash = 0;

    for (guint i = 0; i < campaign->problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(campaign->problems, i);

        if (!problem->subject)
            hash =
                ex_hash_text(ex_hash_text(ex_hash_mix(hash, problem->line), problem->file), problem->cause);
    }
    return hash;
}

/* Whatever holds it up now starts the pause again as it ends. */
static gboolean start_checking(gpointer data)
{
    ExFindings *self = data;

    self->timer = 0;
    if (self->run || !self->editor->view || ex_document_is_mid_step(self->editor->document))
        return G_SOURCE_REMOVE;

    self->is_stale = false;
    self->loading = hash_loading(self->editor->campaign);
    self->run = g_new(Run, 1);
    *self->run =
        (Run){ex_document_snapshot(self->editor->document), g_steal_pointer(&self->cache), .owner = self};

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_checked, self->run);
    g_task_set_task_data(task, self->run, run_free);
    g_task_run_in_thread(task, check_on_thread);
    return G_SOURCE_REMOVE;
}

static void check_after_pause(ExFindings *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(PAUSE_MS, start_checking, self);
}

static void on_changed(ExFindings *self)
{
    self->is_stale = true;
    if (self->run)
        ex_progress_cancel(&self->run->progress);
}

static void on_settled(ExFindings *self)
{
    if (self->loading != hash_loading(self->editor->campaign))
        on_changed(self);
    if (self->is_stale)
        check_after_pause(self);
}

static void on_editor_changed(ExFindings *self, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_CHAPTER)
        filter(self);
}

static void ex_findings_finalize(GObject *object)
{
    ExFindings *self = EX_FINDINGS(object);

    on_changed(self);
    if (self->run)
        self->run->owner = NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->cache, ex_check_cache_free);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    g_ptr_array_unref(self->shown);
    g_ptr_array_unref(self->marked);
    G_OBJECT_CLASS(ex_findings_parent_class)->finalize(object);
}

static void ex_findings_class_init(ExFindingsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_findings_finalize;
    g_signal_new("changed", EX_TYPE_FINDINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_findings_init(ExFindings *self)
{
    self->cache = ex_check_cache_new();
    self->shown = g_ptr_array_new();
    self->marked = g_ptr_array_new();
    self->is_stale = true;
}

ExFindings *ex_editor_get_findings(ExEditor *editor)
{
    ExFindings *self = g_object_get_data(G_OBJECT(editor), FINDINGS_KEY);

    if (self)
        return self;
    self = g_object_new(EX_TYPE_FINDINGS, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), FINDINGS_KEY, self, g_object_unref);
    g_signal_connect_object(editor->document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor->document, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self, G_CONNECT_SWAPPED);
    check_after_pause(self);
    return self;
}

const ExProblems *ex_findings_get_all(ExFindings *self)
{
    return self->problems;
}

bool ex_findings_are_current(ExFindings *self)
{
    return !self->is_stale && !self->run;
}

guint ex_findings_count(ExFindings *self, ExSeverity severity)
{
    return self->counts[severity];
}

ExFindingsView ex_findings_get_view(ExFindings *self)
{
    return self->view;
}

void ex_findings_set_view(ExFindings *self, ExFindingsView view)
{
    self->view = view;
    filter(self);
    ex_view_redraw(self->editor->view);
}

const GPtrArray *ex_findings_get_shown(ExFindings *self)
{
    return self->shown;
}

void ex_findings_draw(ExEditor *editor, ExFrame *frame)
{
    static const uint32_t colors[] = {[EX_SEVERITY_ERROR] = 0xe01b24ff,
                                      [EX_SEVERITY_WARNING] = 0xc64600ff,
                                      [EX_SEVERITY_NOTE] = 0x1c71d8ff};
    const ExFindings *self = ex_editor_get_findings(editor);
    const ExRect in_view = ex_frame_get_area(frame);
    guint n_signs = 0;

    for (guint i = 0; self->view.is_open && i < self->marked->len; i++) {
        const ExProblem *problem = g_ptr_array_index(self->marked, i);
        const ExRect tiles = problem->tiles;
        const ExVector foot = {(tiles.x + tiles.width / 2.0) * EX_TILE_PIXELS,
                               (double)(tiles.y + tiles.height) * EX_TILE_PIXELS};

        if (ex_rect_is_empty(ex_rect_intersect(tiles, in_view)))
            continue;
        ex_frame_outline_tiles(frame, EX_LAYER_TOP, tiles, 2, colors[problem->severity]);
        if (n_signs++ < MOST_SIGNS)
            ex_frame_add_label(frame,
                               &(ExLabel){"!", .at = foot, .color = EX_OPAQUE_WHITE,
                                          .background = colors[problem->severity], .lift = -SIGN_LIFT});
    }
}
