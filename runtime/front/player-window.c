#include "front/player-window.h"

#include "front/backdrop.h"
#include "front/campaign-list.h"
#include "front/journey.h"
#include "front/prompt.h"
#include "front/wait.h"
#include "player/direction.h"
#include "player/options-screen.h"
#include "player/preferences.h"
#include "player/saves-screen.h"
#include "player/text-size.h"
#include "session/installed.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    MOST_FAREWELL_BUTTONS = 4,
    LONGEST_ABSENCE_MS = 250
};

struct _ExPlayerWindow { /* NOLINT(bugprone-reserved-identifier) */
    GtkApplicationWindow parent_instance;
    ExVenue venue;
    ExJourney *journey; /* NULL on the list */
    char *language;     /* these two are as the options last had them */
    bool is_full_screen;
    GtkWidget *farewell; /* the question before leaving, while it is on show */
    bool may_close;
    guint entrance; /* a timer, until the window is presented */
};

G_DEFINE_FINAL_TYPE(ExPlayerWindow, ex_player_window, GTK_TYPE_APPLICATION_WINDOW)

static void open_campaign(ExPlayerWindow *self, const char *path, const char *chapter);

static void on_campaign_chosen(ExPlayerWindow *self, const char *path)
{
    open_campaign(self, path, NULL);
}

static void show_options(ExPlayerWindow *self)
{
    ex_screens_push(self->venue.screens, ex_options_screen_new(NULL));
}

static GtkWidget *make_list(ExPlayerWindow *self)
{
    GtkWidget *list = ex_campaign_list_new();

    g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_campaign_chosen), self);
    g_signal_connect_swapped(list, "options", G_CALLBACK(show_options), self);
    gtk_window_set_title(GTK_WINDOW(self), _("Exodus"));
    return list;
}

static void show_list(gpointer data)
{
    ExPlayerWindow *self = data;
    ExBackdrop *backdrop = ex_backdrop_new(NULL);

    g_clear_pointer(&self->journey, ex_journey_free);
    ex_backdrop_show(backdrop, NULL);
    ex_screens_push(self->venue.screens, GTK_WIDGET(backdrop));
    ex_screens_push(self->venue.screens, make_list(self));
}

typedef struct {
    ExPlayerWindow *window;
    char *path;
    char *chapter;
    ExCampaign *campaign;
} Opening;

static void opening_free(gpointer data)
{
    Opening *opening = data;

    g_clear_pointer(&opening->campaign, ex_campaign_free);
    g_free(opening->chapter);
    g_free(opening->path);
    g_free(opening);
}

static bool read_campaign(gpointer data, ExProgress *progress, GError **error)
{
    Opening *opening = data;
    g_autofree char *name = g_path_get_basename(opening->path);
    g_autofree char *folder = g_path_get_dirname(opening->path);

    opening->campaign = ex_campaign_open_with_progress(opening->path, progress, error);
    if (opening->campaign)
        ex_played_note(g_str_equal(name, EX_MANIFEST_FILE) ? folder : opening->path);
    return opening->campaign != NULL;
}

static void on_opened(gpointer data, const GError *error)
{
    Opening *opening = data;
    ExPlayerWindow *self = opening->window;
    const bool was_given = !ex_screens_get_top(self->venue.screens);

    if (!error) {
        self->journey = ex_journey_new(&self->venue, g_steal_pointer(&opening->campaign), opening->chapter);
        return;
    }
    if (was_given)
        show_list(self);
    if (ex_wait_was_cancelled(error))
        return;
    g_printerr("%s\n", error->message);
    ex_prompt_report(self->venue.screens, _("The Campaign Cannot Be Played"), error);
    if (was_given)
        g_signal_emit_by_name(self, "refused");
}

static void open_campaign(ExPlayerWindow *self, const char *path, const char *chapter)
{
    static const ExLabour labour = {N_("Opening the Campaign…"), read_campaign, on_opened, opening_free};
    Opening *opening = g_new(Opening, 1);

    *opening = (Opening){self, g_strdup(path), g_strdup(chapter)};
    ex_wait_for(self->venue.screens, &labour, opening);
}

static bool is_playing(const ExPlayerWindow *self)
{
    return self->journey && ex_journey_is_playing(self->journey);
}

static void close_now(gpointer data)
{
    ExPlayerWindow *self = data;

    self->may_close = true;
    gtk_window_close(GTK_WINDOW(self));
}

static void show_menu(gpointer data)
{
    ex_journey_show_menu(((ExPlayerWindow *)data)->journey);
}

static void show_saves(gpointer data)
{
    const ExPlayerWindow *self = data;

    if (!EX_IS_SAVES_SCREEN(ex_screens_get_top(self->venue.screens)))
        ex_journey_show_saves(self->journey);
}

static void confirm_exit(GtkWidget *widget, const char *action, GVariant *unused)
{
    ExPlayerWindow *self = EX_PLAYER_WINDOW(widget);
    ExPromptButton buttons[MOST_FAREWELL_BUTTONS + 1] = {
        {_("Exit"), close_now, .is_destructive = is_playing(self)}};
    ExPromptButton *next = buttons + 1;

    if (self->farewell)
        return;
    if (is_playing(self))
        *next++ = (ExPromptButton){_("Save First…"), show_saves};
    if (self->journey && !ex_screens_find(self->venue.screens, EX_TYPE_BACKDROP))
        *next++ = (ExPromptButton){_("Main Menu"), show_menu};
    *next = (ExPromptButton){_("Cancel")};
    ex_prompt_ask(self->venue.screens, _("Exit the Game?"),
                  is_playing(self) ? _("Whatever you have not saved of this chapter will be lost.")
                                   : _("The chapters that you have completed are remembered."),
                  buttons, self, NULL);
    g_set_weak_pointer(&self->farewell, ex_screens_get_top(self->venue.screens));
}

static void leave_campaign(GtkWidget *widget, const char *action, GVariant *unused)
{
    ExPlayerWindow *self = EX_PLAYER_WINDOW(widget);

    if (is_playing(self))
        ex_prompt_ask(self->venue.screens, _("Leave This Campaign?"),
                      _("Whatever you have not saved of this chapter will be lost."),
                      (ExPromptButton[]){
                          {C_("campaign", "Leave"), show_list, .is_destructive = true}, {_("Cancel")}, {0}},
                      self, NULL);
    else
        show_list(self);
}

static gboolean on_escape(GtkWidget *widget, GVariant *unused, gpointer data)
{
    ExScreens *screens = EX_PLAYER_WINDOW(widget)->venue.screens;

    if (!ex_screens_close_top(screens) && !EX_IS_WAIT(ex_screens_get_top(screens)))
        confirm_exit(widget, NULL, NULL);
    return TRUE;
}

static gboolean toggle_full_screen(GtkWidget *widget, GVariant *unused, gpointer data)
{
    ex_preferences_set(ex_preferences_get_default(), "full_screen",
                       ex_value_new_bool(!ex_options()->full_screen));
    return TRUE;
}

static void take_language(ExPlayerWindow *self)
{
    g_free(self->language);
    self->language = g_strdup(ex_options()->language);
    ex_direction_set_language(self->language);
}

/* The options see to themselves, and only the list, a main menu or a game can lie under them. */
static void translate(ExPlayerWindow *self)
{
    GtkWidget *list = ex_screens_find(self->venue.screens, EX_TYPE_CAMPAIGN_LIST);

    take_language(self);
    if (list)
        ex_screens_replace(self->venue.screens, list, make_list(self));
    if (self->journey)
        ex_journey_follow_language(self->journey);
}

static void follow_options(ExPlayerWindow *self)
{
    if (ex_options()->full_screen != self->is_full_screen) {
        self->is_full_screen = ex_options()->full_screen;
        g_object_set(self, "fullscreened", self->is_full_screen, NULL);
    }
    if (g_strcmp0(self->language, ex_options()->language) != 0)
        translate(self);
}

static gboolean enter(gpointer data)
{
    ExPlayerWindow *self = data;

    g_clear_handle_id(&self->entrance, g_source_remove);
    gtk_window_present(GTK_WINDOW(self));
    return G_SOURCE_REMOVE;
}

static void enter_if_ready(ExPlayerWindow *self)
{
    GtkWidget *top = ex_screens_get_top(self->venue.screens);

    if (self->entrance && top && !EX_IS_WAIT(top))
        enter(self);
}

void ex_player_window_present(ExPlayerWindow *self)
{
    /* This loads the window's icon while the campaign is being read. */
    gtk_widget_realize(GTK_WIDGET(self));
    self->entrance = g_timeout_add(LONGEST_ABSENCE_MS, enter, self);
    g_signal_connect_swapped(self->venue.screens, "changed", G_CALLBACK(enter_if_ready), self);
    enter_if_ready(self);
}

static gboolean ex_player_window_close_request(GtkWindow *window)
{
    ExPlayerWindow *self = EX_PLAYER_WINDOW(window);

    if (self->may_close || !is_playing(self))
        return GTK_WINDOW_CLASS(ex_player_window_parent_class)->close_request(window);
    confirm_exit(GTK_WIDGET(self), NULL, NULL);
    return TRUE;
}

/* A game needs its view's GL to the last, and its threads end before the campaign does. */
static void ex_player_window_unrealize(GtkWidget *widget)
{
    ExPlayerWindow *self = EX_PLAYER_WINDOW(widget);

    g_signal_handlers_disconnect_by_data(ex_preferences_get_default(), self);
    g_clear_handle_id(&self->entrance, g_source_remove);
    g_clear_weak_pointer(&self->farewell);
    g_clear_pointer(&self->journey, ex_journey_free);
    ex_screens_uncover(self->venue.screens, NULL);
    GTK_WIDGET_CLASS(ex_player_window_parent_class)->unrealize(widget);
}

static void ex_player_window_finalize(GObject *object)
{
    g_free(EX_PLAYER_WINDOW(object)->language);
    G_OBJECT_CLASS(ex_player_window_parent_class)->finalize(object);
}

static void ex_player_window_class_init(ExPlayerWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ex_player_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = ex_player_window_close_request;
    widget_class->unrealize = ex_player_window_unrealize;
    gtk_widget_class_install_action(widget_class, "player.confirm-exit", NULL, confirm_exit);
    gtk_widget_class_install_action(widget_class, "player.campaigns", NULL, leave_campaign);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F11, 0, toggle_full_screen, NULL);
    g_signal_new("refused", EX_TYPE_PLAYER_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_player_window_init(ExPlayerWindow *self)
{
    self->venue.screens = ex_screens_new();
    self->venue.root = g_object_new(GTK_TYPE_OVERLAY, "child", self->venue.screens, NULL);
    gtk_window_set_child(GTK_WINDOW(self), GTK_WIDGET(self->venue.root));
    ex_text_size_follow(GTK_WIDGET(self->venue.root), true);
    take_language(self);
}

ExPlayerWindow *ex_player_window_new(GtkApplication *application, const ExRegistry *registry,
                                     const char *path, const ExPlayOptions *playing)
{
    ExPlayerWindow *self = g_object_new(EX_TYPE_PLAYER_WINDOW, "application", application, "default-width",
                                        WIDTH, "default-height", HEIGHT, NULL);

    self->venue.registry = registry;
    self->venue.difficulty = playing->difficulty;
    gtk_window_set_title(GTK_WINDOW(self), _("Exodus"));
    g_signal_connect_swapped(ex_preferences_get_default(), "changed", G_CALLBACK(follow_options), self);
    follow_options(self);
    if (path)
        open_campaign(self, path, playing->chapter);
    else
        show_list(self);
    return self;
}
