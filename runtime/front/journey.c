#include "front/credits.h"
#include "front/information.h"
#include "front/journey-private.h"
#include "front/main-menu.h"
#include "front/prompt.h"
#include "front/theme.h"
#include "front/titles.h"
#include "player/options-screen.h"
#include "player/play-recording.h"
#include "player/saves-screen.h"

static void fill_menu(const ExJourney *journey)
{
    ex_main_menu_show(EX_MAIN_MENU(journey->menu), journey->campaign, ex_logbook_count_done(journey->logbook),
                      ex_journey_get_playing(journey));
}

static void stand_on_backdrop(ExJourney *journey, GtkWidget *screen)
{
    ExScreens *screens = journey->venue->screens;

    if (!journey->backdrop) {
        journey->backdrop = g_object_ref_sink(ex_backdrop_new(NULL));
        ex_backdrop_show(journey->backdrop, journey->campaign);
    }
    if (gtk_widget_get_parent(GTK_WIDGET(journey->backdrop))) {
        ex_screens_uncover(screens, GTK_WIDGET(journey->backdrop));
    } else {
        ex_screens_uncover(screens, GTK_WIDGET(journey->view));
        ex_screens_push_opaque(screens, GTK_WIDGET(journey->backdrop));
    }
    journey->menu = screen;
    ex_screens_push(screens, screen);
    if (!journey->music)
        journey->music = ex_menu_music_start(journey->campaign);
}

static void show_page(ExJourney *journey, GtkWidget *page)
{
    stand_on_backdrop(journey, page);
    g_signal_connect_swapped(page, "closed", G_CALLBACK(ex_journey_show_menu), journey);
}

static void show_information(ExJourney *journey)
{
    ExInformation *information = ex_information_new();

    ex_information_show(information, journey->campaign);
    show_page(journey, GTK_WIDGET(information));
}

static void show_credits(gpointer data)
{
    ExJourney *journey = data;
    ExCredits *credits = ex_credits_new();

    ex_credits_show(credits, journey->campaign);
    show_page(journey, GTK_WIDGET(credits));
}

void ex_journey_show_options(ExJourney *journey)
{
    const ExVenue *venue = journey->venue;

    ex_screens_push(venue->screens, venue->host ? venue->host->make_options(venue->host_data)
                                                : ex_options_screen_new(journey->campaign));
}

void ex_journey_show_saves(ExJourney *journey)
{
    ExJourneyMap *map = ex_journey_map_new();
    GtkWidget *screen = ex_saves_screen_new(journey->saver, GTK_WIDGET(map));

    g_object_set(map, "can-focus", FALSE, "can-target", FALSE, NULL);
    ex_journey_map_show(map, journey->campaign, ex_logbook_count_done(journey->logbook));
    g_signal_connect_object(screen, "selected", G_CALLBACK(ex_journey_map_mark), map, G_CONNECT_SWAPPED);
    ex_screens_push(journey->venue->screens, screen);
}

void ex_journey_show_recording(ExJourney *journey)
{
    if (journey->venue->host) {
        ex_journey_resume(journey);
        ex_play_request(journey->play, EX_PLAY_REQUEST_RECORDING);
        return;
    }
    ex_screens_push(journey->venue->screens, ex_play_new_recording_screen(journey->play));
}

void ex_journey_show_ending(ExJourney *journey)
{
    g_autofree char *body = g_strdup_printf(
        _("You have come to the end of “%s”. Any chapter can be played again from the main menu."),
        ex_title_of_campaign(journey->campaign));

    ex_journey_end_game(journey);
    ex_journey_show_menu(journey);
    ex_prompt_ask(journey->venue->screens, _("The Journey Is Complete"), body,
                  (ExPromptButton[]){{_("Continue"), show_credits}, {0}}, journey, NULL);
}

static void start_next(gpointer data)
{
    ExJourney *journey = data;

    ex_journey_start_chapter(journey, journey->next, true);
}

static void on_chapter_chosen(ExJourney *journey, const char *chapter)
{
    const char *playing = ex_journey_get_playing(journey);

    ex_journey_set_next(journey, chapter);
    if (!playing) {
        start_next(journey);
        return;
    }

    const bool is_same = g_str_equal(chapter, playing);
    g_autofree char *heading = g_strdup_printf(is_same ? _("Restart “%s”?") : _("Play “%s”?"),
                                               ex_title_of_chapter(journey->campaign, chapter));
    g_autofree char *body =
        g_strdup_printf(_("“%s” is under way. Whatever you have not saved of it will be lost."),
                        ex_title_of_chapter(journey->campaign, playing));
    ex_prompt_ask(journey->venue->screens, heading, body,
                  (ExPromptButton[]){
                      {is_same ? _("Restart") : C_("campaign", "Play"), start_next, .is_destructive = true},
                      {_("Cancel")},
                      {0}},
                  journey, NULL);
}

/* From the latest saved game of the chapter that the player has come to, or else from its start. */
static void go_on(ExJourney *journey)
{
    const char *chapter =
        g_ptr_array_index(journey->campaign->manifest->chapters, ex_logbook_count_done(journey->logbook));
    g_autoptr(ExSavedGames) games = ex_saves_list(ex_saver_get_folder(journey->saver));

    for (guint i = 0; i < games->len; i++) {
        const ExSavedGame *game = g_ptr_array_index(games, i);

        if (!game->damage && game->label->seconds > 0 && g_strcmp0(game->label->mission, chapter) == 0) {
            ex_saver_load(journey->saver, game->path);
            return;
        }
    }
    ex_journey_start_chapter(journey, chapter, true);
}

static void begin(ExJourney *journey)
{
    const GPtrArray *chapters = journey->campaign->manifest->chapters;

    if (chapters->len > 0)
        ex_journey_start_chapter(journey, g_ptr_array_index(chapters, 0), true);
    else
        ex_prompt_ask(journey->venue->screens, _("The Campaign Cannot Be Played"), _("It has no chapters."),
                      (ExPromptButton[]){{_("Close")}, {0}}, NULL, NULL);
}

static void leave(const ExJourney *journey, const char *action)
{
    if (journey->venue->host)
        journey->venue->host->leave(journey->venue->host_data);
    else
        gtk_widget_activate_action(journey->menu, action, NULL);
}

static void on_item_picked(ExJourney *journey, ExMenuItem item)
{
    switch (item) {
    case EX_MENU_RESUME:
        ex_journey_resume(journey);
        break;
    case EX_MENU_RESTART:
        on_chapter_chosen(journey, ex_journey_get_playing(journey));
        break;
    case EX_MENU_BEGIN:
        begin(journey);
        break;
    case EX_MENU_GO_ON:
        go_on(journey);
        break;
    case EX_MENU_SAVES:
        ex_journey_show_saves(journey);
        break;
    case EX_MENU_RECORDING:
        ex_journey_show_recording(journey);
        break;
    case EX_MENU_OPTIONS:
        ex_journey_show_options(journey);
        break;
    case EX_MENU_INFORMATION:
        show_information(journey);
        break;
    case EX_MENU_CREDITS:
        show_credits(journey);
        break;
    default:
        leave(journey, item == EX_MENU_CAMPAIGNS ? "player.campaigns" : "window.close");
    }
}

static void make_menu(ExJourney *journey)
{
    journey->menu = GTK_WIDGET(ex_main_menu_new());
    fill_menu(journey);
    g_signal_connect_swapped(journey->menu, "picked", G_CALLBACK(on_item_picked), journey);
    g_signal_connect_swapped(journey->menu, "chosen", G_CALLBACK(on_chapter_chosen), journey);
}

void ex_journey_show_menu(ExJourney *journey)
{
    ex_journey_note_ending(journey);
    if (!ex_journey_is_playing(journey))
        ex_journey_end_game(journey);
    make_menu(journey);
    stand_on_backdrop(journey, journey->menu);
}

/* Returns what is wrong with the campaign's catalogs, or NULL. */
static GError *choose_language(const ExJourney *journey)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    GError *trouble = NULL;

    if (journey->venue->host)
        return NULL;
    ex_titles_choose_language(journey->campaign, problems);
    gtk_window_set_title(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(journey->venue->root))),
                         ex_title_of_campaign(journey->campaign));
    if (ex_problems_find_error(problems, NULL))
        ex_problem_to_error(ex_problems_find_error(problems, NULL), &trouble);
    return trouble;
}

static void warn(const ExJourney *journey, const char *heading, const GError *trouble)
{
    if (!trouble)
        return;
    g_printerr("%s\n", trouble->message);
    if (journey->menu || journey->play)
        ex_prompt_report(journey->venue->screens, heading, trouble);
}

void ex_journey_follow_language(ExJourney *journey)
{
    g_autoptr(GError) trouble = choose_language(journey);
    GtkWidget *former = journey->menu;

    if (EX_IS_MAIN_MENU(former)) {
        make_menu(journey);
        ex_screens_replace(journey->venue->screens, former, journey->menu);
    }
    warn(journey, _("The Translation Cannot Be Used"), trouble);
}

static void hold_game(ExJourney *journey)
{
    if (journey->play)
        ex_play_set_covered(journey->play,
                            ex_screens_get_top(journey->venue->screens) != GTK_WIDGET(journey->view));
}

ExJourney *ex_journey_new(const ExVenue *venue, ExCampaign *campaign, const char *chapter)
{
    g_autoptr(GError) lost_progress = NULL;
    const ExSavesOwner owner = venue->host ? EX_SAVES_OF_EDITOR : EX_SAVES_OF_PLAYER;
    ExJourney *journey = g_new(ExJourney, 1);

    *journey = (ExJourney){venue, campaign, ex_logbook_open(campaign, owner, &lost_progress),
                           ex_saver_new(venue->registry, campaign, owner)};

    g_autoptr(GError) bad_catalog = choose_language(journey);
    ex_screens_uncover(venue->screens, NULL);
    ex_theme_apply(GTK_WIDGET(venue->root), &campaign->manifest->front.theme);
    gtk_overlay_add_overlay(venue->root, GTK_WIDGET(journey->saver));
    g_signal_connect_swapped(journey->saver, "loaded", G_CALLBACK(ex_journey_take_up), journey);
    g_signal_connect_swapped(venue->screens, "changed", G_CALLBACK(hold_game), journey);
    if (chapter)
        ex_journey_start_chapter(journey, chapter, true);
    else
        ex_journey_show_menu(journey);
    warn(journey, _("Your Progress Cannot Be Read"), lost_progress);
    warn(journey, _("The Translation Cannot Be Used"), bad_catalog);
    return journey;
}

void ex_journey_free(ExJourney *journey)
{
    const ExVenue *venue = journey->venue;

    ex_journey_note_ending(journey);
    ex_screens_uncover(venue->screens, GTK_WIDGET(journey->view));
    ex_journey_end_game(journey);
    g_signal_handlers_disconnect_by_data(venue->screens, journey);
    g_signal_handlers_disconnect_by_data(journey->saver, journey);
    gtk_overlay_remove_overlay(venue->root, GTK_WIDGET(journey->saver));
    ex_theme_apply(GTK_WIDGET(venue->root), NULL);
    g_clear_pointer(&journey->music, ex_menu_music_stop);
    g_clear_object(&journey->backdrop);
    g_free(journey->next);
    ex_logbook_free(journey->logbook);
    ex_campaign_free(journey->campaign);
    g_free(journey);
}
