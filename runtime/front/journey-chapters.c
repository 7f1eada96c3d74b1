#include "base/text.h"
#include "front/camp-notice.h"
#include "front/journey-private.h"
#include "front/prompt.h"
#include "front/titles.h"
#include "front/wait.h"
#include "player/play-camp.h"
#include "player/play-outlook.h"
#include "player/play-recording.h"
#include "player/preferences.h"
#include "session/passage.h"

const char *ex_journey_get_playing(const ExJourney *journey)
{
    const ExWorld *world = journey->play && !journey->notice ? ex_play_get_world(journey->play) : NULL;

    return world && world->outcome == EX_OUTCOME_RUNNING ? world->chapter : NULL;
}

bool ex_journey_is_playing(const ExJourney *journey)
{
    return ex_journey_get_playing(journey) != NULL;
}

void ex_journey_set_next(ExJourney *journey, const char *chapter)
{
    g_free(journey->next);
    journey->next = g_strdup(chapter);
}

void ex_journey_note_ending(ExJourney *journey)
{
    const ExWorld *world = journey->play && !journey->notice ? ex_play_get_world(journey->play) : NULL;
    g_autoptr(GError) error = NULL;

    if (!world || journey->is_ending_noted || world->outcome == EX_OUTCOME_RUNNING ||
        world->outcome == EX_OUTCOME_LOST)
        return;
    journey->is_ending_noted = true;
    if (!ex_logbook_note_ending(journey->logbook, world, &error)) {
        g_printerr("%s\n", error->message);
        ex_prompt_report(journey->venue->screens, _("Your Progress Cannot Be Saved"), error);
    }
}

static void release_play(ExJourney *journey)
{
    if (journey->notice)
        ex_view_remove_overlay(journey->view, g_steal_pointer(&journey->notice));
    if (journey->view) {
        g_clear_object(&journey->play);
    } else if (journey->venue->host) {
        g_clear_weak_pointer(&journey->play);
        journey->venue->host->stop(journey->venue->host_data);
    }
    journey->is_ending_noted = false;
}

void ex_journey_end_game(ExJourney *journey)
{
    release_play(journey);
    if (journey->view)
        ex_screens_remove(journey->venue->screens, GTK_WIDGET(g_steal_pointer(&journey->view)));
}

void ex_journey_resume(ExJourney *journey)
{
    journey->menu = NULL;
    g_clear_pointer(&journey->music, ex_menu_music_stop);
    ex_screens_uncover(journey->venue->screens, GTK_WIDGET(journey->view));
}

static void on_requested(ExJourney *journey, ExPlayRequest request)
{
    switch (request) {
    case EX_PLAY_REQUEST_MENU:
        /* The menu would release a game that is over. */
        if (ex_journey_is_playing(journey))
            ex_journey_show_menu(journey);
        break;
    case EX_PLAY_REQUEST_OPTIONS:
        ex_journey_show_options(journey);
        break;
    case EX_PLAY_REQUEST_SAVES:
        ex_journey_show_saves(journey);
        break;
    case EX_PLAY_REQUEST_QUICK_SAVE:
        ex_saver_quick_save(journey->saver);
        break;
    case EX_PLAY_REQUEST_QUICK_LOAD:
        ex_saver_quick_load(journey->saver);
        break;
    case EX_PLAY_REQUEST_RECORDING:
        ex_journey_show_recording(journey);
        break;
    case EX_PLAY_REQUEST_EXIT:
        gtk_widget_activate_action(GTK_WIDGET(journey->view), "player.confirm-exit", NULL);
        break;
    }
}

/* Takes @session. One view serves chapter after chapter, and so keeps the art that it has loaded. */
static void stage(ExJourney *journey, ExSession *session,
                  ExPlay *(*make_play)(ExView *view, ExSession *session))
{
    ex_journey_note_ending(journey);
    release_play(journey);
    ex_journey_resume(journey);
    if (!journey->view) {
        journey->view = EX_VIEW(ex_view_new());
        ex_screens_push(journey->venue->screens, GTK_WIDGET(journey->view));
    }
    journey->play = make_play(journey->view, session);
    g_signal_connect_swapped(journey->play, "requested", G_CALLBACK(on_requested), journey);
    ex_play_show_opening_view(journey->view, session->world);
    gtk_widget_grab_focus(GTK_WIDGET(journey->view));
}

/* The way into a chapter or a camp. Its thread reads nothing of the journey that changes. */
typedef struct {
    ExJourney *journey;
    char *chapter;
    ExLegacy *legacy; /* or NULL */
    ExDifficulty difficulty;
    bool carries_over;
    bool is_briefed;
    ExSession *session;
} Departure;

static Departure *departure_new(ExJourney *journey, const char *chapter, ExLegacy *legacy)
{
    const ExDifficulty given = journey->venue->difficulty;
    Departure *departure = g_new(Departure, 1);

    *departure =
        (Departure){journey, g_strdup(chapter), legacy,
                    given == EX_N_DIFFICULTIES ? ex_options()->skill : given, ex_options()->carry_over};
    return departure;
}

static void departure_free(gpointer data)
{
    Departure *departure = data;

    g_clear_pointer(&departure->session, ex_session_free);
    g_clear_pointer(&departure->legacy, ex_legacy_free);
    g_free(departure->chapter);
    g_free(departure);
}

static bool set_out(gpointer data, ExProgress *progress, GError **error)
{
    Departure *departure = data;
    const ExJourney *journey = departure->journey;

    departure->session =
        ex_session_start_with(journey->venue->registry, journey->campaign, departure->chapter,
                              departure->difficulty, departure->legacy, departure->carries_over, error);
    return departure->session && ex_progress_report(progress, 1, error);
}

static void go_to_next(gpointer data)
{
    ExJourney *journey = data;

    if (journey->next)
        ex_journey_start_chapter(journey, journey->next, true);
    else
        ex_journey_show_ending(journey);
}

static void on_camp_concluded(gpointer data, ExConclusion conclusion)
{
    go_to_next(data);
}

static void on_camp_pitched(gpointer data, const GError *error)
{
    Departure *departure = data;
    ExJourney *journey = departure->journey;

    if (ex_wait_was_cancelled(error)) {
        ex_journey_show_menu(journey);
    } else if (error) {
        g_autofree char *cause = ex_text_to_sentence(error->message);

        g_printerr("%s\n", error->message);
        ex_prompt_ask(journey->venue->screens, _("The Camp Cannot Be Shown"), cause,
                      (ExPromptButton[]){{_("Continue"), go_to_next}, {0}}, journey, NULL);
    } else {
        stage(journey, g_steal_pointer(&departure->session), ex_play_new_camp);
        ex_play_set_sequel(journey->play, EX_SEQUEL_CHAPTER, on_camp_concluded, journey);
        journey->notice = ex_camp_notice_new(journey->campaign, journey->next, G_CALLBACK(go_to_next),
                                             G_CALLBACK(ex_journey_show_menu), journey);
        ex_view_add_overlay(journey->view, journey->notice);
    }
}

static void leave_behind(ExJourney *journey, const ExWorld *world)
{
    static const ExLabour labour = {N_("Making Camp…"), set_out, on_camp_pitched, departure_free};
    const char *camp = ex_world_get_mission(world)->station.camp;

    ex_journey_set_next(journey, ex_session_find_next_chapter(world));
    if (camp)
        ex_wait_for(journey->venue->screens, &labour, departure_new(journey, camp, ex_legacy_new(world)));
    else
        go_to_next(journey);
}

static void on_concluded(gpointer data, ExConclusion conclusion)
{
    ExJourney *journey = data;
    const ExWorld *world = ex_play_get_world(journey->play);

    ex_journey_note_ending(journey);
    if (conclusion == EX_CONCLUSION_RETRY)
        ex_journey_start_chapter(journey, world->chapter, false);
    else if (conclusion == EX_CONCLUSION_GO_ON)
        leave_behind(journey, world);
    else
        ex_journey_show_menu(journey);
}

static void follow_play(ExJourney *journey)
{
    ex_play_set_sequel(journey->play, EX_SEQUEL_CHAPTER, on_concluded, journey);
    g_signal_connect_swapped(journey->play, "ticked", G_CALLBACK(ex_journey_note_ending), journey);
    ex_saver_set_play(journey->saver, journey->play);
}

void ex_journey_adopt(ExJourney *journey, ExPlay *play)
{
    if (play == journey->play)
        return;
    if (journey->view)
        ex_journey_end_game(journey);
    journey->is_ending_noted = false;
    g_set_weak_pointer(&journey->play, play);
    ex_journey_resume(journey);
    follow_play(journey);
}

static void play(ExJourney *journey, ExSession *session, bool is_briefed)
{
    stage(journey, session, ex_play_new);
    follow_play(journey);
    ex_play_start_recording(journey->play);
    if (session->world->tick == 0 && ex_play_get_selection(journey->play)->len == 0)
        ex_play_select_lone_hero(journey->play);
    if (is_briefed)
        ex_play_show_briefing(journey->play);
}

void ex_journey_take_up(ExJourney *journey, ExSession *session)
{
    /* The saved game itself is the record, so this is worth no message if it fails. */
    ex_logbook_note_arrival(journey->logbook, session->world->chapter, NULL);
    if (journey->venue->host)
        journey->venue->host->take_up(journey->venue->host_data, session);
    else
        play(journey, session, session->world->tick == 0);
}

static void skip(gpointer data)
{
    ExJourney *journey = data;

    ex_logbook_note_arrival(journey->logbook, journey->next, NULL);
    go_to_next(journey);
}

/* A broken chapter need not bar the way to the rest. */
static void report_failure(ExJourney *journey, const char *chapter, const GError *error)
{
    g_autofree char *heading =
        g_strdup_printf(_("“%s” Cannot Be Played"), ex_title_of_chapter(journey->campaign, chapter));
    g_autofree char *cause = ex_text_to_sentence(error->message);
    const ExPromptButton buttons[] = {{_("Skip This Chapter"), skip}, {_("Close")}, {0}};
    GPtrArray *chapters = journey->campaign->manifest->chapters;
    guint index = 0;
    const bool has_next =
        g_ptr_array_find_with_equal_func(chapters, chapter, g_str_equal, &index) && index + 1 < chapters->len;

    ex_journey_set_next(journey, has_next ? g_ptr_array_index(chapters, index + 1) : NULL);
    g_printerr("%s\n", error->message);
    ex_prompt_ask(journey->venue->screens, heading, cause, journey->next ? buttons : buttons + 1, journey,
                  NULL);
}

static void on_chapter_started(gpointer data, const GError *error)
{
    Departure *departure = data;
    ExJourney *journey = departure->journey;

    if (!error) {
        play(journey, g_steal_pointer(&departure->session), departure->is_briefed);
        return;
    }
    ex_journey_show_menu(journey);
    if (!ex_wait_was_cancelled(error))
        report_failure(journey, departure->chapter, error);
}

/* Takes @departure. */
static void set_out_with_host(Departure *departure)
{
    ExJourney *journey = departure->journey;
    g_autoptr(ExOrigin) origin = ex_origin_new(departure->chapter, departure->difficulty);
    g_autoptr(GError) error = NULL;

    origin->carries_over = departure->carries_over;
    if (departure->legacy) {
        ex_record_clear(&ex_legacy_record, &origin->legacy);
        origin->legacy = *departure->legacy;
        g_clear_pointer(&departure->legacy, g_free);
    }
    ex_journey_note_ending(journey);
    if (!journey->venue->host->start(journey->venue->host_data, origin, &error))
        ex_journey_show_menu(journey);
    else if (departure->is_briefed)
        ex_play_show_briefing(journey->play);
    if (error)
        report_failure(journey, origin->chapter, error);
    departure_free(departure);
}

void ex_journey_start_chapter(ExJourney *journey, const char *chapter, bool is_briefed)
{
    static const ExLabour labour = {N_("Setting Out…"), set_out, on_chapter_started, departure_free};
    const ExLegacy *legacy = ex_logbook_find_legacy(journey->logbook, chapter);
    Departure *departure =
        departure_new(journey, chapter, legacy ? ex_record_copy(&ex_legacy_record, legacy) : NULL);

    departure->is_briefed = is_briefed;
    if (journey->venue->host)
        set_out_with_host(departure);
    else
        ex_wait_for(journey->venue->screens, &labour, departure);
}
