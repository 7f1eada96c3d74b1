#include "modes/play-screens.h"

#include "front/journey-map.h"
#include "modes/log.h"
#include "modes/play-test.h"
#include "modes/preview-language.h"
#include "modes/recordings.h"
#include "modes/tour.h"
#include "player/options-screen.h"
#include "player/saves-screen.h"
#include "player/scrim.h"

#define SCREENS_KEY "ex-play-screens"

/* It lasts from one test to the next that is loaded from it. */
typedef struct {
    ExEditor *editor;
    ExSaver *saver;
    GtkWidget *screen; /* or NULL */
    bool is_loading;
    guint stopping;
} Screens;

static void uncover(Screens *screens)
{
    if (!screens->screen)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(screens->editor->view));
    ex_view_remove_overlay(screens->editor->view, g_steal_pointer(&screens->screen));
    ex_play_set_covered(screens->editor->play, false);
}

static void raise_saver(const Screens *screens)
{
    GtkWidget *saver = GTK_WIDGET(screens->saver);

    gtk_widget_insert_before(saver, gtk_widget_get_parent(saver), NULL);
}

static void cover(Screens *screens, GtkWidget *screen)
{
    uncover(screens);
    screens->screen = screen;
    ex_view_add_overlay(screens->editor->view, screen);
    ex_play_set_covered(screens->editor->play, true);
    raise_saver(screens);
}

static void on_language_chosen(Screens *screens, const char *code)
{
    ex_editor_set_language(screens->editor, code);
}

static void show_options(Screens *screens)
{
    GtkWidget *screen = ex_options_screen_new_for_test(screens->editor->campaign);

    g_signal_connect_swapped(screen, "closed", G_CALLBACK(uncover), screens);
    g_signal_connect_swapped(screen, "language-chosen", G_CALLBACK(on_language_chosen), screens);
    cover(screens, screen);
}

static void show_saves(Screens *screens)
{
    ExJourneyMap *map = ex_journey_map_new();
    GtkWidget *screen = ex_saves_screen_new(screens->saver, GTK_WIDGET(map));

    ex_journey_map_show(map, screens->editor->campaign, EX_ALL_CHAPTERS);
    g_object_set(map, "can-target", FALSE, "can-focus", FALSE, NULL);
    g_signal_connect_swapped(screen, "closed", G_CALLBACK(uncover), screens);
    g_signal_connect_object(screen, "selected", G_CALLBACK(ex_journey_map_mark), map, G_CONNECT_SWAPPED);
    cover(screens, screen);
}

static void show_recording(Screens *screens)
{
    GtkWidget *screen = ex_editor_new_recording_screen(screens->editor);

    if (!screen)
        return;
    g_signal_connect_swapped(screen, "closed", G_CALLBACK(uncover), screens);
    cover(screens, screen);
}

static gboolean stop(gpointer data)
{
    Screens *screens = data;

    screens->stopping = 0;
    ex_editor_stop_playing(screens->editor);
    return G_SOURCE_REMOVE;
}

static void stop_soon(Screens *screens)
{
    if (!screens->stopping)
        screens->stopping = g_idle_add_full(G_PRIORITY_DEFAULT, stop, screens, NULL);
}

static void ask_to_stop(Screens *screens, const char *body)
{
    const ExConfirmation confirmation = {_("Stop the Test?"), body,
                                         _("Keep Playing"),   _("Back to Editing"),
                                         G_CALLBACK(uncover), G_CALLBACK(stop_soon)};

    cover(screens, ex_scrim_new_confirmation(&confirmation, screens));
}

static void on_requested(Screens *screens, int request)
{
    raise_saver(screens);
    switch ((ExPlayRequest)request) {
    case EX_PLAY_REQUEST_MENU:
        if (ex_tour_is_on(screens->editor) &&
            ex_play_get_world(screens->editor->play)->outcome == EX_OUTCOME_RUNNING)
            ex_tour_show_menu(screens->editor);
        else
            ask_to_stop(screens, _("A player would go to the main menu here."));
        break;
    case EX_PLAY_REQUEST_EXIT:
        ask_to_stop(screens, _("A player would leave the game here."));
        break;
    case EX_PLAY_REQUEST_OPTIONS:
        show_options(screens);
        break;
    case EX_PLAY_REQUEST_SAVES:
        show_saves(screens);
        break;
    case EX_PLAY_REQUEST_RECORDING:
        show_recording(screens);
        break;
    case EX_PLAY_REQUEST_QUICK_SAVE:
        ex_saver_quick_save(screens->saver);
        break;
    case EX_PLAY_REQUEST_QUICK_LOAD:
        ex_saver_quick_load(screens->saver);
        break;
    }
}

void ex_play_screens_take_up(ExEditor *editor, ExSession *session)
{
    g_autoptr(ExCampaign) campaign = ex_editor_snapshot_for_play(editor);
    g_autoptr(GError) error = NULL;

    if (!ex_session_replace_world(session, ex_record_copy(&ex_world_record, session->world), campaign,
                                  &error)) {
        ex_session_free(session);
        ex_editor_report(editor, error);
        return;
    }
    ex_editor_play_history(editor, ex_history_new(session, g_steal_pointer(&campaign)));
}

static void on_loaded(Screens *screens, ExSession *session)
{
    screens->is_loading = true;
    ex_play_screens_take_up(screens->editor, session);
    screens->is_loading = false;
}

static Screens *screens_new(ExEditor *editor)
{
    Screens *screens = g_new(Screens, 1);

    *screens = (Screens){editor, ex_saver_new(editor->registry, editor->campaign, EX_SAVES_OF_EDITOR)};
    ex_saver_set_print(screens->saver, ex_log_print, ex_editor_get_log(editor));
    g_signal_connect_swapped(screens->saver, "loaded", G_CALLBACK(on_loaded), screens);
    ex_view_add_overlay(editor->view, GTK_WIDGET(screens->saver));
    return screens;
}

void ex_play_screens_attach(ExEditor *editor)
{
    Screens *screens = g_object_get_data(G_OBJECT(editor), SCREENS_KEY);

    if (!screens) {
        screens = screens_new(editor);
        g_object_set_data_full(G_OBJECT(editor), SCREENS_KEY, screens, g_free);
    }
    ex_saver_set_play(screens->saver, editor->play);
    raise_saver(screens);
    g_signal_connect_swapped(editor->play, "requested", G_CALLBACK(on_requested), screens);
}

void ex_play_screens_detach(ExEditor *editor)
{
    Screens *screens = g_object_get_data(G_OBJECT(editor), SCREENS_KEY);

    uncover(screens);
    g_clear_handle_id(&screens->stopping, g_source_remove);
    g_signal_handlers_disconnect_by_data(editor->play, screens);
    if (screens->is_loading)
        return;
    ex_view_remove_overlay(editor->view, GTK_WIDGET(screens->saver));
    g_object_set_data(G_OBJECT(editor), SCREENS_KEY, NULL);
}
