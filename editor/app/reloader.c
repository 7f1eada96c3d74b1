#include "app/reloader.h"

#include "app/files.h"
#include "app/side-window.h"
#include "document/snapshots.h"
#include "document/watcher.h"
#include "modes/own-files.h"
#include "panels/form.h"
#include "player/toolkit.h"

enum {
    RETRY_MS = 250
};

/* It counts references, because a question may outlast the editor. */
struct ExReloader {
    GtkWindow *window;
    ExEditor *editor;
    ExWatcher *watcher; /* NULL once it has been freed */
    ExDiskNews *news;   /* that a question is about */
    guint timer;
};

static bool has_modal_window(const ExReloader *self)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        const bool is_modal = gtk_window_get_modal(window) && gtk_widget_get_visible(GTK_WIDGET(window));

        for (GtkWindow *parent = window; is_modal && parent; parent = gtk_window_get_transient_for(parent)) {
            if (parent == self->window)
                return true;
        }
    }
    return false;
}

static bool is_busy(const ExReloader *self)
{
    const ExEditor *editor = self->editor;

    return self->news || editor->job || ex_document_is_mid_step(editor->document) || has_modal_window(self);
}

static char *describe_reloaded(const GPtrArray *paths)
{
    g_autofree char *name = g_filename_display_name(g_ptr_array_index(paths, 0));

    return paths->len == 1
               ? g_strdup_printf(_("Reloaded %s"), name)
               : g_strdup_printf(ngettext("Reloaded %u file", "Reloaded %u files", paths->len), paths->len);
}

/* A file that was not reloaded matters more than those that were. */
static void tell(const ExReloader *self, const GPtrArray *arrivals, const GPtrArray *taken)
{
    g_autofree char *message = NULL;

    for (guint i = 0; !message && i < arrivals->len; i++) {
        const ExProblem *problem =
            ex_problems_find_error(((const ExArrival *)g_ptr_array_index(arrivals, i))->problems, NULL);

        if (problem)
            message = g_strdup_printf(_("Not reloaded: %s: %s"), problem->file, problem->cause);
    }
    if (!message && taken->len > 0)
        message = describe_reloaded(taken);
    if (message)
        ex_editor_tell(self->editor, message);
}

static void reload(ExReloader *self, ExResolution resolution)
{
    g_autoptr(ExDiskNews) news = g_steal_pointer(&self->news);
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    ExEditor *editor = self->editor;
    const bool had_terrain = editor->terrain != NULL;

    ex_document_begin(editor->document, _("Reload"));
    if (news->media->len > 0)
        ex_document_reload_media(editor->document);
    ex_document_reload(editor->document, news->arrivals, resolution, taken);
    ex_editor_stay_in_chapter(editor);
    ex_document_end(editor->document);
    if (!had_terrain)
        ex_editor_open_chapter(editor, editor->chapter);
    for (guint i = 0; i < news->media->len; i++) {
        if (!ex_own_files_have(editor, g_ptr_array_index(news->media, i)))
            g_ptr_array_add(taken, g_ptr_array_index(news->media, i));
    }
    tell(self, news->arrivals, taken);
    ex_watcher_look_again(self->watcher);
}

static void on_answered(const char *response, gpointer data)
{
    ExReloader *self = data;

    if (self->watcher)
        reload(self, g_str_equal(response, "discard") ? EX_TAKE_THEIRS
                     : g_str_equal(response, "save")  ? EX_KEEP_MINE
                                                      : EX_DECIDE_LATER);
    g_rc_box_release(self);
}

static void ask(ExReloader *self, const GPtrArray *conflicts)
{
    g_autofree char *names = ex_files_name(conflicts);
    g_autofree char *body = g_strdup_printf(
        ngettext(
            "Another program has changed a file in which you have unsaved changes: %s.\n\n"
            "If you take its version, Undo brings yours back. If you keep yours, saving replaces the other.",
            "Another program has changed files in which you have unsaved changes: %s.\n\n"
            "If you take its versions, Undo brings yours back. If you keep yours, saving replaces the "
            "others.",
            conflicts->len),
        names);

    ex_ask(ex_side_window_find_front(self->window),
           &(ExQuestion){_("Changed Here and on Disk"), body, _("_Take Theirs"), _("_Keep Mine"), true},
           on_answered, g_rc_box_acquire(self));
}

static gboolean try_reloading(gpointer data)
{
    ExReloader *self = data;

    if (is_busy(self))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    self->news = ex_watcher_take_news(self->watcher);
    if (!self->news)
        return G_SOURCE_REMOVE;

    /* What is being typed is unsaved work too. */
    ex_form_commit_typing(self->window);

    g_autoptr(GPtrArray) conflicts = ex_reload_find_conflicts(self->editor->campaign, self->news->arrivals);
    if (conflicts->len > 0)
        ask(self, conflicts);
    else
        reload(self, EX_DECIDE_LATER);
    return G_SOURCE_REMOVE;
}

static void on_news(gpointer data)
{
    ExReloader *self = data;

    if (!self->timer && try_reloading(self) == G_SOURCE_CONTINUE)
        self->timer = g_timeout_add(RETRY_MS, try_reloading, self);
}

ExReloader *ex_reloader_new(ExWindow *window)
{
    ExReloader *self = g_rc_box_new0(ExReloader);

    self->window = GTK_WINDOW(window);
    self->editor = ex_window_get_editor(window);
    self->watcher = ex_watcher_new(self->editor->document, on_news, self);
    return self;
}

void ex_reloader_free(ExReloader *reloader)
{
    g_clear_handle_id(&reloader->timer, g_source_remove);
    g_clear_pointer(&reloader->watcher, ex_watcher_free);
    g_clear_pointer(&reloader->news, ex_news_free);
    g_rc_box_release(reloader);
}
