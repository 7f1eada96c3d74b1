#include "modes/tour.h"

#include "content/translation.h"
#include "front/journey.h"
#include "modes/play-screens.h"
#include "modes/play-test.h"
#include "modes/preview-language.h"
#include "player/options-screen.h"
#include "player/text-size.h"
#include "session/logbook.h"

#define TOUR_KEY "ex-tour"

typedef struct {
    ExEditor *editor;
    ExVenue venue;
    ExJourney *journey;
    ExCampaign *campaign; /* the journey's */
    bool has_test;        /* whose end was not the journey's doing, if it ends */
    guint ending;
} Tour;

static Tour *get_tour(ExEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), TOUR_KEY);
}

bool ex_tour_is_on(ExEditor *editor)
{
    return get_tour(editor) != NULL;
}

bool ex_tour_is_between_tests(ExEditor *editor)
{
    return ex_tour_is_on(editor) && !editor->history;
}

static gboolean end_now(gpointer data)
{
    Tour *self = data;

    self->ending = 0;
    ex_tour_end(self->editor);
    return G_SOURCE_REMOVE;
}

static void end_soon(gpointer data)
{
    Tour *self = data;

    if (!self->ending)
        self->ending = g_idle_add_full(G_PRIORITY_DEFAULT, end_now, self, NULL);
}

static bool start_test(gpointer data, const ExOrigin *origin, GError **error)
{
    const Tour *self = data;
    ExHistory *history = ex_editor_begin_history(self->editor, origin, error);

    if (history) {
        ex_editor_play_history(self->editor, history);
        ex_play_show_opening_view(self->editor->view, ex_history_get_session(history)->world);
    }
    return history != NULL;
}

static void take_up_test(gpointer data, ExSession *session)
{
    ex_play_screens_take_up(((const Tour *)data)->editor, session);
}

static void stop_test(gpointer data)
{
    Tour *self = data;

    self->has_test = false;
    ex_editor_stop_playing(self->editor);
}

static GtkWidget *make_options(gpointer data)
{
    const Tour *self = data;
    GtkWidget *screen = ex_options_screen_new_for_test(self->editor->campaign);

    g_signal_connect_object(screen, "language-chosen", G_CALLBACK(ex_editor_set_language), self->editor,
                            G_CONNECT_SWAPPED);
    return screen;
}

/* A test that another replaces at once, as when a game is loaded, has not been stopped. */
static void follow_test(Tour *self)
{
    const ExEditor *editor = self->editor;

    if (editor->play) {
        g_clear_handle_id(&self->ending, g_source_remove);
        self->has_test = true;
        ex_journey_adopt(self->journey, editor->play);
    } else if (!editor->history && self->has_test) {
        end_soon(self);
    }
}

static void on_changed(Tour *self, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_PLAYING)
        follow_test(self);
    if (changes & EX_CHANGED_OPTIONS && g_strcmp0(ex_campaign_get_language(self->campaign),
                                                  ex_campaign_get_language(self->editor->campaign)) != 0) {
        ex_campaign_share_language(self->campaign, self->editor->campaign);
        ex_journey_follow_language(self->journey);
    }
}

static void on_screens_changed(Tour *self)
{
    GtkWidget *root = GTK_WIDGET(self->venue.root);
    GtkWidget *top = ex_screens_get_top(self->venue.screens);
    const bool was_visible = gtk_widget_get_visible(root);

    gtk_widget_set_visible(root, top != NULL);
    if (!top) {
        gtk_widget_grab_focus(GTK_WIDGET(self->editor->view));
    } else if (!was_visible) {
        gtk_widget_insert_before(root, gtk_widget_get_parent(root), NULL);
        gtk_widget_child_focus(top, GTK_DIR_TAB_FORWARD);
    }
}

static gboolean on_escape(GtkWidget *root, GVariant *unused, gpointer screens)
{
    return ex_screens_close_top(screens);
}

static GtkOverlay *make_root(ExScreens *screens)
{
    GtkOverlay *root =
        g_object_new(GTK_TYPE_OVERLAY, "child", screens, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new(on_escape, screens, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(root), keys);
    ex_text_size_follow(GTK_WIDGET(root), true);
    return root;
}

void ex_tour_begin(ExEditor *editor, bool goes_on)
{
    static const ExHost host = {start_test, take_up_test, stop_test, make_options, end_soon};
    g_autoptr(GError) error = NULL;

    ex_tour_end(editor);
    ex_editor_stop_playing(editor);
    ex_editor_settle(editor);
    ex_editor_renew_language(editor);
    if (!goes_on && !ex_logbook_erase_test(editor->campaign, &error)) {
        ex_editor_report(editor, error);
        return;
    }

    Tour *self = g_new(Tour, 1);
    ExScreens *screens = ex_screens_new();
    *self = (Tour){editor,
                   {editor->registry, make_root(screens), screens, editor->difficulty, &host, self},
                   .campaign = ex_editor_snapshot_for_play(editor)};
    g_object_set_data_full(G_OBJECT(editor), TOUR_KEY, self, g_free);
    ex_view_add_overlay(editor->view, GTK_WIDGET(self->venue.root));
    self->journey = ex_journey_new(&self->venue, self->campaign, NULL);
    g_signal_connect_swapped(screens, "changed", G_CALLBACK(on_screens_changed), self);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect(editor, "closing", G_CALLBACK(ex_tour_end), self);
    ex_editor_announce(editor, EX_CHANGED_PLAYING);
}

void ex_tour_end(ExEditor *editor)
{
    g_autofree Tour *self = g_object_steal_data(G_OBJECT(editor), TOUR_KEY);

    if (!self)
        return;
    g_clear_handle_id(&self->ending, g_source_remove);
    g_signal_handlers_disconnect_by_data(editor, self);
    g_signal_handlers_disconnect_by_data(self->venue.screens, self);
    ex_journey_free(self->journey);
    ex_text_size_follow(GTK_WIDGET(self->venue.root), false);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
    ex_view_remove_overlay(editor->view, GTK_WIDGET(self->venue.root));
    ex_editor_announce(editor, EX_CHANGED_PLAYING);
}

void ex_tour_show_menu(ExEditor *editor)
{
    ex_journey_show_menu(get_tour(editor)->journey);
}
