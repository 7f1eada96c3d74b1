#include "panels/camp-preview.h"

#include "base/hash.h"
#include "base/text.h"
#include "front/theme.h"
#include "panels/panel.h"
#include "player/play-camp.h"

#define PREVIEW_KEY "ex-camp-preview"

typedef struct {
    ExPanel panel;
    ExView *view;
    GtkLabel *message;
    char *camp;
    uint64_t started; /* a hash of what is playing or being started, or 0 for nothing */
    bool is_starting;
    ExCampaign *snapshot;
    ExPlay *play;
} Preview;

/* What a thread starts. */
typedef struct {
    const ExRegistry *registry;
    ExCampaign *snapshot;
    char *camp;
    uint64_t hash;
    ExSession *session;
    GError *error;
} Start;

static void start_free(gpointer data)
{
    Start *start = data;

    g_clear_pointer(&start->session, ex_session_free);
    g_clear_pointer(&start->snapshot, ex_campaign_free);
    g_clear_error(&start->error);
    g_free(start->camp);
    g_free(start);
}

/* 0 if nothing should play. */
static uint64_t hash_wanted(const Preview *self)
{
    const ExEditor *editor = self->panel.editor;
    const ExMission *camp = ex_campaign_find(editor->campaign, &ex_mission_record, self->camp, NULL);
    uint64_t hash = ex_hash_text(editor->art_revision, self->camp);

    if (!camp || editor->play || !gtk_widget_get_mapped(self->panel.widget))
        return 0;
    for (guint i = 0; i < editor->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(editor->campaign->files, i);

        if (file->record != &ex_mission_record || file->data == camp)
            hash = ex_hash_mix(hash, file->revision);
    }
    return hash | 1;
}

static void stop(Preview *self, const char *message)
{
    if (self->play) {
        g_clear_object(&self->play);
        ex_view_set_terrain(self->view, NULL, EX_FORGET_EVERYTHING);
    }
    g_clear_pointer(&self->snapshot, ex_campaign_free);
    gtk_label_set_text(self->message, message);
    gtk_widget_set_visible(GTK_WIDGET(self->message), *message != '\0');
}

static void start_in_thread(GTask *task, gpointer widget, gpointer data, GCancellable *cancellable)
{
    Start *start = data;

    start->session = ex_session_start(start->registry, start->snapshot, start->camp, NULL, &start->error);
    g_task_return_boolean(task, TRUE);
}

static void follow(GtkWidget *widget);

static void play(Preview *self, Start *start)
{
    g_autofree char *failure = start->error ? ex_text_to_sentence(start->error->message) : g_strdup("");

    stop(self, failure);
    if (!start->session)
        return;
    self->snapshot = g_steal_pointer(&start->snapshot);
    self->play = ex_play_new_camp(self->view, g_steal_pointer(&start->session));
    ex_theme_apply(self->panel.widget, &self->snapshot->manifest->front.theme);
    ex_play_show_opening_view(self->view, ex_play_get_world(self->play));
}

/* @data is a reference to the widget, which the task does not hold, lest its thread be the last to let go. */
static void on_started(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) widget = data;
    Preview *self = g_object_get_data(G_OBJECT(widget), PREVIEW_KEY);
    Start *start = g_task_get_task_data(G_TASK(result));

    self->is_starting = false;
    if (start->hash == hash_wanted(self)) {
        self->started = start->hash;
        play(self, start);
    }
    start_free(start);
    follow(widget);
}

static void follow(GtkWidget *widget)
{
    Preview *self = g_object_get_data(G_OBJECT(widget), PREVIEW_KEY);
    const ExEditor *editor = self->panel.editor;
    const uint64_t wanted = hash_wanted(self);

    if (!wanted) {
        self->started = 0;
        stop(self, editor->play ? "" : _("No camp follows this chapter"));
    }
    if (wanted == self->started || self->is_starting)
        return;

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_started, g_object_ref(widget));
    Start *start = g_new(Start, 1);
    *start = (Start){editor->registry, ex_campaign_snapshot(editor->campaign, self->snapshot),
                     g_strdup(self->camp), wanted};
    self->is_starting = true;
    if (!self->play)
        stop(self, _("Starting the Game"));
    g_task_set_task_data(task, start, NULL);
    g_task_run_in_thread(task, start_in_thread);
}

void ex_camp_preview_show(GtkWidget *preview, const char *camp)
{
    Preview *self = g_object_get_data(G_OBJECT(preview), PREVIEW_KEY);

    g_free(self->camp);
    self->camp = g_strdup(camp);
    follow(preview);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_PLAYING))
        follow(panel->widget);
}

static void clear(ExPanel *panel)
{
    g_free(((Preview *)panel)->camp);
}

GtkWidget *ex_camp_preview_new(ExEditor *editor)
{
    GtkWidget *view = ex_view_new();
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", view, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    Preview *self = ex_panel_new(sizeof *self, (ExPanel){overlay, editor, update, clear});

    ex_widget_set_accessible_name(overlay, _("The camp"));
    self->view = EX_VIEW(view);
    self->message = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->message), "nothing");
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->message));
    g_object_set_data(G_OBJECT(overlay), PREVIEW_KEY, self);
    g_signal_connect_after(overlay, "map", G_CALLBACK(follow), NULL);
    g_signal_connect_after(overlay, "unmap", G_CALLBACK(follow), NULL);
    return ex_panel_start(&self->panel);
}
