#include "app/recording-window.h"

#include "app/side-window.h"
#include "base/language.h"
#include "front/titles.h"
#include "modes/proving.h"
#include "modes/recordings.h"
#include "player/play-transport.h"
#include "player/toolkit.h"

#define KEY "ex-recording-window"
#define INDEX_KEY "ex-keyframe"

enum {
    WIDTH = 400,
    HEIGHT = 520,
    MARGIN = 16,
    SPACING = 6,
    LONGEST_QUOTATION = 20000, /* in characters */
    KEYFRAMES_A_ROW = 4,
    SECONDS_A_MINUTE = 60
};

typedef struct {
    ExWindow *main_window;
    ExEditor *editor;
    ExRecording *recording;
    ExPlayback *playback; /* the latest */
    uint64_t stamp;       /* of the campaign on which that was played */
    ExPlay *play;         /* which shows that; a weak pointer */

    GtkLabel *verdict, *staleness, *changes;
    GtkWidget *go;
} Report;

static void report_free(gpointer data)
{
    Report *self = data;

    g_clear_weak_pointer(&self->play);
    g_clear_pointer(&self->playback, ex_playback_free);
    ex_recording_free(self->recording);
    g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

static char *dup_time(uint32_t ticks)
{
    const guint seconds = ticks / EX_TICKS_A_SECOND;

    return g_strdup_printf("%u:%02u", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

static void tell_error(const Report *self, const GError *error)
{
    if (error)
        ex_show_error(GTK_WINDOW(self->main_window), _("The Recording Cannot Be Shown"), error->message);
}

static bool play_back(Report *self)
{
    g_autoptr(GError) error = NULL;
    ExPlayback *playback = ex_editor_play_back(self->editor, self->recording, &error);

    tell_error(self, error);
    if (!playback)
        return false;
    g_clear_pointer(&self->playback, ex_playback_free);
    self->playback = playback;
    self->stamp = ex_campaign_stamp_run(self->editor->campaign, NULL);
    g_set_weak_pointer(&self->play, playback->likeness == EX_LIKENESS_NONE ? NULL : self->editor->play);
    return true;
}

static bool is_stale(const Report *self)
{
    return self->stamp != ex_campaign_stamp_run(self->editor->campaign, NULL);
}

static void show_staleness(const Report *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->staleness), is_stale(self));
    gtk_widget_set_sensitive(GTK_WIDGET(self->verdict), !is_stale(self));
}

static void on_editor_changed(GObject *window, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_CONTENT)
        show_staleness(g_object_get_data(window, KEY));
}

static void show_playback(const Report *self)
{
    const ExLikeness likeness = self->playback->likeness;
    g_auto(GStrv) changes = ex_playback_list_changes(self->recording, self->editor->campaign);
    g_autofree char *lines = g_strjoinv("\n", changes);

    g_object_set(self->verdict, "label", self->playback->verdict, "css-classes",
                 (const char *[]){likeness == EX_LIKENESS_NONE        ? "error"
                                  : likeness == EX_LIKENESS_DIVERGENT ? "warning"
                                                                      : "success",
                                  NULL},
                 NULL);
    g_object_set(self->changes, "label", lines, "visible", *lines != '\0', NULL);
    gtk_widget_set_visible(self->go, likeness == EX_LIKENESS_DIVERGENT);
    show_staleness(self);
}

static void play_again(Report *self)
{
    if (play_back(self))
        show_playback(self);
}

static bool is_on_show(const Report *self)
{
    return self->play && self->play == self->editor->play;
}

static void go_to_divergence(Report *self)
{
    if (!is_on_show(self) || is_stale(self))
        play_again(self);
    if (is_on_show(self) && self->playback->likeness == EX_LIKENESS_DIVERGENT)
        ex_play_seek(self->play, self->playback->divergence);
}

static void show_keyframe(GtkWidget *button, Report *self)
{
    g_autoptr(GError) error = NULL;

    ex_editor_show_keyframe(self->editor, self->recording,
                            GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), INDEX_KEY)), &error);
    tell_error(self, error);
}

static GtkLabel *add_text(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
    return GTK_LABEL(label);
}

static void add_heading(GtkBox *box, const char *text)
{
    gtk_widget_set_margin_top(GTK_WIDGET(add_text(box, text, "heading")), 2 * SPACING);
}

static void add_quotation(GtkBox *box, const char *heading, const char *text)
{
    if (!text)
        return;

    /* Laying out a stranger's megabytes would stop the window. */
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_QUOTATION));
    g_autofree char *shown = g_strconcat(start, g_str_equal(start, text) ? "" : "…", NULL);
    add_heading(box, heading);
    gtk_label_set_selectable(add_text(box, shown, NULL), TRUE);
}

static void add_facts(const Report *self, GtkBox *box, const char *path)
{
    const ExRecording *recording = self->recording;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *length = dup_time(recording->end - recording->start);
    g_autofree char *language = recording->language ? ex_language_dup_name(recording->language) : NULL;
    g_autofree char *facts =
        g_strjoin(" · ", length, _(ex_difficulty_choices[recording->origin.difficulty].label),
                  recording->resumes ? _("From a saved game") : _("From the start"), language, NULL);

    add_text(box, ex_title_of_chapter(self->editor->campaign, recording->origin.chapter), "title-3");
    add_text(box, name, "dim-label");
    add_text(box, facts, "dim-label");
    add_quotation(box, _("The Player’s Note"), recording->note);
    add_quotation(box, _("The Error That Stopped the Game"), recording->failure);
}

static GtkWidget *add_button(Report *self, GtkWidget *row, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

static void add_playback(Report *self, GtkBox *box)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);

    add_heading(box, _("With the Campaign as It Is Now"));
    self->verdict = add_text(box, NULL, NULL);
    self->staleness = add_text(box, _("The campaign has been edited since this run."), "warning");
    self->changes = add_text(box, NULL, NULL);
    self->go = add_button(self, row, _("_Go to That Tick"), G_CALLBACK(go_to_divergence));
    gtk_widget_add_css_class(self->go, "suggested-action");
    add_button(self, row, _("_Play It Again"), G_CALLBACK(play_again));
    gtk_box_append(box, row);
    show_playback(self);
}

static void add_keyframes(Report *self, GtkBox *box)
{
    const ExRecording *recording = self->recording;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", SPACING, "row-spacing", SPACING,
                                 "column-homogeneous", TRUE, "halign", GTK_ALIGN_START, NULL);

    add_heading(box, _("What the Player Saw"));
    add_text(box, _("Moments of the player’s own game, saved whole."), "dim-label");
    for (guint i = 0; i < recording->keyframes->len; i++) {
        const uint32_t tick = ex_recording_get_keyframe(recording, i)->world.tick;
        g_autofree char *time = dup_time(tick);
        g_autofree char *help = g_strdup_printf(_("Show the player’s game at tick %u"), tick);
        GtkWidget *button =
            gtk_button_new_with_label(i + 1 < recording->keyframes->len ? time : _("The End"));

        gtk_widget_set_tooltip_text(button, help);
        g_object_set_data(G_OBJECT(button), INDEX_KEY, GUINT_TO_POINTER(i));
        g_signal_connect(button, "clicked", G_CALLBACK(show_keyframe), self);
        gtk_grid_attach(grid, button, (int)(i % KEYFRAMES_A_ROW), (int)(i / KEYFRAMES_A_ROW), 1, 1);
    }
    gtk_box_append(box, GTK_WIDGET(grid));
}

static GtkWidget *make_content(Report *self, const char *path)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING,
                               "margin-start", MARGIN, "margin-end", MARGIN, "margin-top", MARGIN,
                               "margin-bottom", MARGIN, NULL);

    add_facts(self, box, path);
    add_playback(self, box);
    add_keyframes(self, box);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "vexpand", TRUE, NULL);
}

void ex_recording_window_present(ExWindow *main_window, ExRecording *recording, const char *path)
{
    ExEditor *editor = ex_window_get_editor(main_window);
    g_autoptr(Report) self = g_new(Report, 1);

    *self = (Report){main_window, editor, recording};
    if (!play_back(self))
        return;

    GtkWindow *former = g_object_get_data(G_OBJECT(editor), KEY);
    if (former)
        gtk_window_destroy(former);

    GtkWindow *window =
        ex_side_window_new_report(GTK_WINDOW(main_window), editor, _("Recording"), make_content(self, path));
    gtk_window_set_default_size(window, WIDTH, HEIGHT);
    gtk_window_set_focus(window, gtk_widget_get_last_child(gtk_widget_get_parent(self->go)));
    ex_side_window_register(window, editor, KEY, window);
    ex_side_window_close_on_escape(window);
    g_object_set_data_full(G_OBJECT(window), KEY, g_steal_pointer(&self), report_free);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), window, G_CONNECT_SWAPPED);
    gtk_window_present(window);
}
