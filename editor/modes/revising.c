#include "modes/revising.h"

#include "base/hash.h"
#include "base/text.h"
#include "content/playthrough.h"
#include "content/script-file.h"
#include "document/snapshots.h"
#include "modes/aside.h"
#include "modes/log.h"
#include "modes/moment.h"
#include "modes/play-test.h"
#include "modes/preview-language.h"
#include "player/play-transport.h"
#include "session/replay.h"

enum {
    /* Half a word of a script is an error that nobody needs to hear of. */
    TYPING_REST_MS = 700,
    /* Beyond these, a revision would hold up each stroke. */
    MOST_CHARACTERS_AT_ONCE = 20000,
    MOST_TILES_AT_ONCE = 512 * 512
};

#define REVISER_KEY "ex-reviser"

/* It tells whether two campaigns that stem from one document have the same files. */
typedef struct {
    uint64_t scripts;
    uint64_t others;
} Edition;

typedef struct {
    ExRevisionReport report;
    ExEditor *editor;
    Edition edition; /* of the document, as its last step left it */
    Edition taken;   /* of the run, when it last had all of that; two edits may cancel out */
    guint timer;
    guint watch;
} Reviser;

static Reviser *get_reviser(ExEditor *editor)
{
    return editor->history ? g_object_get_data(G_OBJECT(editor), REVISER_KEY) : NULL;
}

/* Catalogs, playthroughs and the like are left out, for they decide nothing. */
static Edition find_edition(const ExCampaign *campaign)
{
    Edition edition = {0};

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const uint64_t hash = ex_hash_mix(ex_hash_text(0, file->path), file->revision);

        if (file->record == &ex_script_file_record && !ex_file_is_playthrough(file))
            edition.scripts += hash;
        else if (file->record == &ex_manifest_record || file->record == &ex_type_file_record ||
                 file->record == &ex_map_record || file->record == &ex_mission_record)
            edition.others += hash;
    }
    return edition;
}

static bool are_same(Edition edition, Edition other)
{
    return edition.scripts == other.scripts && edition.others == other.others;
}

static bool is_run_current(const Reviser *self)
{
    return are_same(self->taken, find_edition(ex_editor_get_test_world(self->editor)->campaign));
}

static bool is_quick(const Reviser *self)
{
    const ExPlace *place = ex_editor_get_test_world(self->editor)->place;
    const ExMap *map = place->terrain->map;

    return place->characters->len <= MOST_CHARACTERS_AT_ONCE &&
           map->width * map->height <= MOST_TILES_AT_ONCE;
}

static void set_state(Reviser *self, ExRevisionState state)
{
    self->report.state = state;
    g_clear_pointer(&self->report.refusal, g_free);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static bool revise(Reviser *self)
{
    ExEditor *editor = self->editor;
    const ExWorld *world = ex_editor_get_test_world(editor);
    g_autoptr(GError) error = NULL;

    g_ptr_array_set_size(self->report.notes, 0);
    if (!self->report.former_orders && ex_history_has_future(editor->history)) {
        self->report.former_orders = ex_history_recall_orders(editor->history);
        self->report.former_end = ex_history_get_end(editor->history);
    }

    const bool is_made =
        ex_history_revise(editor->history, ex_editor_snapshot_for_play(editor), self->report.notes, &error);
    set_state(self, is_made ? EX_REVISION_MADE : EX_REVISION_REFUSED);
    if (!is_made) {
        self->report.refusal = ex_text_to_sentence(error->message);
        return false;
    }
    /* Even where nothing differs at present, the future may have revisions that the document has undone. */
    if (ex_history_has_future(editor->history))
        ex_history_set_future(editor->history, &(GPtrArray){0}, world->tick);
    self->taken = find_edition(world->campaign);
    for (guint i = 0; i < self->report.notes->len; i++)
        ex_log_add(ex_editor_get_log(editor), EX_LOG_MESSAGE, g_ptr_array_index(self->report.notes, i), NULL);
    return true;
}

static void revise_in_view(Reviser *self)
{
    revise(self);
    ex_moment_renew(self->editor);
}

static gboolean on_rested(gpointer data)
{
    Reviser *self = data;

    if (self->editor->job || ex_document_is_mid_step(self->editor->document))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    revise_in_view(self);
    ex_editor_announce(self->editor, EX_CHANGED_WORLD | EX_CHANGED_MOMENT);
    return G_SOURCE_REMOVE;
}

void ex_revising_follow(ExEditor *editor)
{
    Reviser *self = get_reviser(editor);

    if (!self)
        return;

    const Edition former = self->edition;
    self->edition = find_edition(editor->campaign);
    if (are_same(former, self->edition))
        return;
    ex_editor_set_test_aside(editor);
    set_state(self, EX_REVISION_WAITING);
    if (is_quick(self) && former.others == self->edition.others)
        self->timer = g_timeout_add(TYPING_REST_MS, on_rested, self);
    else if (is_quick(self))
        revise_in_view(self);
    ex_editor_announce(editor, EX_CHANGED_MOMENT);
}

bool ex_revising_catch_up(ExEditor *editor)
{
    Reviser *self = get_reviser(editor);

    if (self->report.state == EX_REVISION_WAITING && revise(self) && self->report.notes->len > 0)
        ex_editor_tell(editor, _("Not all of the edits could take effect. The console says why."));
    if (self->report.state == EX_REVISION_REFUSED) {
        ex_editor_announce(editor, EX_CHANGED_MOMENT);
        return false;
    }
    set_state(self, EX_REVISION_NONE);
    g_ptr_array_set_size(self->report.notes, 0);
    g_clear_pointer(&self->report.former_orders, g_ptr_array_unref);
    return true;
}

/* A branch from before a revision drops that, and so the document's content has to enter the run again. */
static gboolean watch_for_branches(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Reviser *self = data;
    ExEditor *editor = self->editor;

    if (ex_play_is_seeking(editor->play) || is_run_current(self) || ex_history_has_future(editor->history) ||
        ex_document_is_mid_step(editor->document))
        return G_SOURCE_CONTINUE;
    if (revise(self)) {
        ex_revising_catch_up(editor);
        ex_play_renew_world(editor->play);
    } else {
        ex_editor_set_test_aside(editor);
    }
    return G_SOURCE_CONTINUE;
}

static void stop_watching(Reviser *self)
{
    if (self->watch)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->editor->view), self->watch);
    self->watch = 0;
}

/* A tick callback keeps the frames coming, which the canvas has no use for. */
static void on_editor_changed(Reviser *self, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_MOMENT)
        ex_editor_share_language(self->editor);
    if (!(changes & EX_CHANGED_PLAYING))
        return;
    stop_watching(self);
    if (self->editor->play)
        self->watch =
            gtk_widget_add_tick_callback(GTK_WIDGET(self->editor->view), watch_for_branches, self, NULL);
}

static void reviser_free(gpointer data)
{
    Reviser *self = data;

    g_signal_handlers_disconnect_by_data(self->editor, self);
    stop_watching(self);
    set_state(self, EX_REVISION_NONE);
    g_ptr_array_unref(self->report.notes);
    g_clear_pointer(&self->report.former_orders, g_ptr_array_unref);
    g_free(self);
}

void ex_revising_start(ExEditor *editor)
{
    Reviser *self = g_new(Reviser, 1);

    *self = (Reviser){{.notes = g_ptr_array_new_with_free_func(g_free)},
                      editor,
                      find_edition(editor->campaign),
                      find_edition(editor->campaign)};
    g_object_set_data_full(G_OBJECT(editor), REVISER_KEY, self, reviser_free);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_editor_changed), self);
}

void ex_revising_stop(ExEditor *editor)
{
    g_object_set_data(G_OBJECT(editor), REVISER_KEY, NULL);
}

const ExRevisionReport *ex_editor_get_revision_report(ExEditor *editor)
{
    const Reviser *self = get_reviser(editor);

    return self ? &self->report : NULL;
}

bool ex_editor_is_test_before_edits(ExEditor *editor)
{
    const Reviser *self = get_reviser(editor);

    return self && !is_run_current(self);
}
