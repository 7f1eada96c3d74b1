#include "player/saver.h"

#include "player/notice.h"
#include "player/play-outlook.h"
#include "player/play-transport.h"
#include "player/save-chore.h"
#include "player/scrim.h"
#include "player/text-size.h"
#include "player/thumbnail.h"
#include "session/passage.h"

enum {
    FIRST_AUTOSAVE_TICKS = 5 * EX_TICKS_A_SECOND,
    AUTOSAVE_TICKS = 3 * 60 * EX_TICKS_A_SECOND
};

struct _ExSaver { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    const ExRegistry *registry;
    const ExCampaign *campaign;
    ExSavesOwner owner;
    char *folder;
    ExScriptPrint print;
    gpointer print_data;

    ExPlay *play;
    uint32_t next_autosave; /* a tick */
    /* Those of the game that was last loaded, until it is played. The session is only for comparing. */
    const ExSession *loaded;
    ExOutlook *outlook;

    GQueue chores;
    ExChore *current;  /* the first of them, while there is a thread */
    GThread *thread;   /* or NULL */
    GSource *finished; /* which the thread makes ready */
    ExChore *load;     /* among the chores, unless the player has called it off */

    GtkWidget *curtain; /* during a load */
    ExNotice *notice;
};

G_DEFINE_FINAL_TYPE(ExSaver, ex_saver, ADW_TYPE_BIN)

static gpointer work(gpointer data)
{
    const ExSaver *self = data;

    ex_chore_do(self->current);
    g_source_set_ready_time(self->finished, 0);
    return NULL;
}

static void carry_on(ExSaver *self)
{
    if (!self->thread && self->chores.length > 0) {
        self->current = g_queue_peek_head(&self->chores);
        self->thread = g_thread_new("saver", work, self);
    }
    g_signal_emit_by_name(self, "changed");
}

/* Takes @chore. */
static void enqueue(ExSaver *self, ExChore *chore)
{
    g_queue_push_tail(&self->chores, chore);
    carry_on(self);
}

static ExChore *await_chore(ExSaver *self)
{
    g_thread_join(g_steal_pointer(&self->thread));
    g_source_set_ready_time(self->finished, -1);
    return g_queue_pop_head(&self->chores);
}

static void call_off_load(ExSaver *self)
{
    self->load = NULL;
    g_clear_pointer(&self->curtain, gtk_widget_unparent);
}

static void forget_outlook(ExSaver *self)
{
    ex_record_free(&ex_outlook_record, g_steal_pointer(&self->outlook));
    self->loaded = NULL;
}

static ExSession *resume(const ExSaver *self, const ExSave *save, ExProblems *warnings, GError **error)
{
    ExWorld *world = ex_save_restore(save, self->campaign, NULL, warnings, error);
    g_autoptr(ExSession) session = world ? ex_session_new(self->registry, world) : NULL;

    if (session && self->print) {
        session->print = self->print;
        session->print_data = self->print_data;
    }
    return session && ex_session_tell_handlers(session, &ex_loaded_event, error) ? g_steal_pointer(&session)
                                                                                 : NULL;
}

static void finish_load(ExSaver *self, ExChore *chore)
{
    g_autoptr(ExProblems) warnings = ex_problems_new();
    ExSession *session = chore->save ? resume(self, chore->save, warnings, &chore->error) : NULL;
    g_autoptr(GString) caveats = g_string_new(NULL);

    call_off_load(self);
    if (!session) {
        const bool is_damaged = !chore->save && ex_save_error_is_damage(chore->error);

        ex_notice_tell(self->notice,
                       is_damaged ? _("This saved game is damaged") : _("The game cannot be loaded"),
                       chore->error->message);
        return;
    }
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(caveats, "%s%s", i > 0 ? "\n" : "",
                               ((const ExProblem *)g_ptr_array_index(warnings, i))->cause);
    ex_notice_tell(self->notice, _("Game loaded"), caveats->len > 0 ? caveats->str : NULL);
    forget_outlook(self);
    self->loaded = session;
    self->outlook = ex_record_copy(&ex_outlook_record, &chore->save->outlook);
    g_signal_emit_by_name(self, "loaded", session);
}

static gboolean on_finished(gpointer data)
{
    g_autoptr(ExSaver) self = g_object_ref(data);
    g_autoptr(ExChore) chore = await_chore(self);

    if (chore == self->load)
        finish_load(self, chore);
    else if (chore->kind == EX_CHORE_DELETE && chore->error)
        ex_notice_tell(self->notice, _("The game cannot be deleted"), chore->error->message);
    else if (chore->kind != EX_CHORE_LOAD && chore->error)
        ex_notice_tell(self->notice, _("The game cannot be saved"), chore->error->message);
    else if (chore->kind == EX_CHORE_SAVE)
        ex_notice_tell(self->notice, _("Game saved"), NULL);
    carry_on(self);
    return G_SOURCE_CONTINUE;
}

static void save(ExSaver *self, ExChoreKind kind, const char *path, const char *name)
{
    g_autoptr(GError) error = NULL;

    if (self->load || !ex_saver_get_world(self))
        return;
    if (ex_play_is_in_past(self->play) &&
        ex_dispatcher_handles(ex_play_get_session(self->play)->dispatcher, &ex_saving_event)) {
        ex_notice_tell(
            self->notice, _("The game cannot be saved"),
            _("This mission reacts to being saved, which would drop the rest of the run. Take over first."));
        return;
    }
    if (!ex_session_tell_handlers(ex_play_get_session(self->play), &ex_saving_event, &error)) {
        ex_notice_tell(self->notice, _("The game cannot be saved"), error->message);
        return;
    }

    ExChore *chore = ex_chore_new(kind, path);
    chore->save = ex_save_new(ex_play_get_world(self->play));
    chore->save->label.name = g_strdup(name);
    chore->save->label.date = g_get_real_time() / 1000;
    chore->picture = ex_play_photograph(self->play);
    ex_play_note_outlook(self->play, &chore->save->outlook);
    if (kind == EX_CHORE_SAVE)
        ex_notice_tell(self->notice, _("Saving…"), NULL);
    enqueue(self, chore);
}

/* A cutscene can be watched again, and a game that is decided is not worth the oldest autosave. */
static void on_ticked(ExSaver *self)
{
    const ExWorld *world = ex_saver_get_world(self);

    if (!world || world->tick < self->next_autosave || ex_plot_is_performing(&world->plot) ||
        world->plot.standing != EX_STANDING_OPEN || !ex_world_check_handlers(world, NULL) ||
        ex_saver_is_busy(self))
        return;
    self->next_autosave = world->tick + AUTOSAVE_TICKS;
    save(self, EX_CHORE_AUTOSAVE, self->folder, NULL);
}

void ex_saver_set_play(ExSaver *self, ExPlay *play)
{
    if (self->play)
        g_signal_handlers_disconnect_by_data(self->play, self);
    g_set_weak_pointer(&self->play, play);
    if (!play)
        return;

    const bool was_loaded = ex_play_get_session(play) == self->loaded;
    if (was_loaded)
        ex_play_restore_outlook(play, self->outlook);
    forget_outlook(self);
    self->next_autosave =
        ex_play_get_world(play)->tick + (was_loaded ? AUTOSAVE_TICKS : FIRST_AUTOSAVE_TICKS);
    if (self->owner == EX_SAVES_OF_PLAYER)
        g_signal_connect_object(play, "ticked", G_CALLBACK(on_ticked), self, G_CONNECT_SWAPPED);
}

void ex_saver_set_print(ExSaver *self, ExScriptPrint print, gpointer data)
{
    self->print = print;
    self->print_data = data;
}

const ExCampaign *ex_saver_get_campaign(ExSaver *self)
{
    return self->campaign;
}

const char *ex_saver_get_folder(ExSaver *self)
{
    return self->folder;
}

const ExWorld *ex_saver_get_world(ExSaver *self)
{
    const ExWorld *world = self->play ? ex_play_get_world(self->play) : NULL;

    return world && world->outcome == EX_OUTCOME_RUNNING ? world : NULL;
}

GdkTexture *ex_saver_photograph(ExSaver *self)
{
    g_autoptr(GdkPixbuf) picture = self->play ? ex_play_photograph(self->play) : NULL;
    g_autofree char *thumbnail = picture ? ex_thumbnail_encode(picture) : NULL;

    return ex_thumbnail_decode(thumbnail);
}

bool ex_saver_is_busy(ExSaver *self)
{
    return self->chores.length > 0;
}

void ex_saver_save(ExSaver *self, const char *path, const char *name)
{
    save(self, EX_CHORE_SAVE, path, name);
}

void ex_saver_quick_save(ExSaver *self)
{
    g_autofree char *path = ex_saves_dup_quick_path(self->folder);

    if (ex_saver_get_world(self))
        save(self, EX_CHORE_SAVE, path, NULL);
    else
        ex_notice_tell(self->notice, _("There is no game under way to save"), NULL);
}

static GtkWidget *make_curtain(ExSaver *self)
{
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 12, "plate");

    gtk_widget_add_css_class(plate, "outcome");
    g_object_set(plate, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(plate), g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    ex_part_add_line(plate, _("Loading…"), "news");
    ex_part_add_button(plate, _("Cancel"), NULL, G_CALLBACK(call_off_load), self);
    return ex_scrim_new(plate);
}

void ex_saver_load(ExSaver *self, const char *path)
{
    if (self->load)
        return;
    self->load = ex_chore_new(EX_CHORE_LOAD, path);
    self->curtain = make_curtain(self);
    gtk_widget_set_parent(self->curtain, GTK_WIDGET(self));
    enqueue(self, self->load);
}

void ex_saver_quick_load(ExSaver *self)
{
    g_autofree char *path = ex_saves_dup_quick_path(self->folder);

    /* The first one may be on its way. */
    if (ex_saver_is_busy(self) || g_file_test(path, G_FILE_TEST_EXISTS))
        ex_saver_load(self, path);
    else
        ex_notice_tell(self->notice, _("There is no quick save yet"), NULL);
}

void ex_saver_delete(ExSaver *self, const char *path)
{
    if (!self->load)
        enqueue(self, ex_chore_new(EX_CHORE_DELETE, path));
}

/* A game that is saved just before the window closes is still written. */
static void finish_chores(ExSaver *self)
{
    call_off_load(self);
    while (self->chores.length > 0) {
        const bool is_done = self->thread != NULL;
        g_autoptr(ExChore) chore = is_done ? await_chore(self) : g_queue_pop_head(&self->chores);

        if (!is_done && chore->kind != EX_CHORE_LOAD)
            ex_chore_do(chore);
        if (chore->error && chore->kind != EX_CHORE_LOAD)
            g_printerr("%s\n", chore->error->message);
    }
}

static void ex_saver_unrealize(GtkWidget *widget)
{
    finish_chores(EX_SAVER(widget));
    GTK_WIDGET_CLASS(ex_saver_parent_class)->unrealize(widget);
}

/* The pointer goes through it, to all but its children. */
static gboolean ex_saver_contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void ex_saver_dispose(GObject *object)
{
    finish_chores(EX_SAVER(object));
    ex_saver_set_play(EX_SAVER(object), NULL);
    G_OBJECT_CLASS(ex_saver_parent_class)->dispose(object);
}

static void ex_saver_finalize(GObject *object)
{
    ExSaver *self = EX_SAVER(object);

    g_source_destroy(self->finished);
    g_source_unref(self->finished);
    forget_outlook(self);
    g_free(self->folder);
    G_OBJECT_CLASS(ex_saver_parent_class)->finalize(object);
}

static void ex_saver_class_init(ExSaverClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_saver_dispose;
    G_OBJECT_CLASS(klass)->finalize = ex_saver_finalize;
    GTK_WIDGET_CLASS(klass)->unrealize = ex_saver_unrealize;
    GTK_WIDGET_CLASS(klass)->contains = ex_saver_contains;
    g_signal_new("loaded", EX_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_signal_new("changed", EX_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    return callback(data);
}

static void ex_saver_init(ExSaver *self)
{
    static const GSourceFuncs when_ready = {.dispatch = dispatch};

    self->finished = g_source_new((GSourceFuncs *)&when_ready, sizeof(GSource));
    g_source_set_callback(self->finished, on_finished, self, NULL);
    g_source_attach(self->finished, NULL);
    self->notice = ex_notice_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->notice));
    ex_text_size_follow(GTK_WIDGET(self), true);
}

ExSaver *ex_saver_new(const ExRegistry *registry, const ExCampaign *campaign, ExSavesOwner owner)
{
    ExSaver *self = g_object_new(EX_TYPE_SAVER, NULL);

    self->registry = registry;
    self->campaign = campaign;
    self->owner = owner;
    self->folder = ex_saves_dup_folder(campaign->manifest->id, owner);
    return self;
}
