#include "player/annexes.h"
#include "player/briefing-view.h"
#include "player/cards.h"
#include "player/play-private.h"
#include "player/play-recording.h"
#include "sim/speech.h"
#include "story/performer.h"

enum {
    LINGERING_US = 2 * G_USEC_PER_SEC
};

bool ex_play_is_in_cutscene(const ExPlay *self)
{
    const ExWorld *world = self->session->world;

    return ex_plot_is_performing(&world->plot) ||
           (ex_world_get_mission(world)->plays && world->outcome != EX_OUTCOME_RUNNING);
}

bool ex_play_shows_mission(const ExPlay *self)
{
    return !ex_play_is_in_cutscene(self) && !self->card && !self->is_camp;
}

int64_t ex_play_get_line_number(const ExPlay *self)
{
    return ex_speech_get_line_number(self->session->world);
}

bool ex_play_is_stuck(const ExPlay *self)
{
    const ExWorld *world = self->session->world;

    return world->outcome != EX_OUTCOME_RUNNING || !ex_world_check_handlers(world, NULL) ||
           ((ex_speech_get_question(world) || ex_annexes_hold_back(self)) && !ex_play_is_in_past(self));
}

/* A question was answered at the tick at which it came, so it would otherwise never be seen again. */
static bool lingers(const ExPlay *self)
{
    const double shown_us = self->lingering_line == ex_play_get_line_number(self)
                                ? (double)(g_get_monotonic_time() - self->lingering_start_us)
                                : 0;

    return shown_us * ex_play_get_speed(self) < LINGERING_US;
}

static void start_lingering(ExPlay *self)
{
    if (self->lingering_line == ex_play_get_line_number(self) && !self->commander.is_paused)
        return;
    self->lingering_line = ex_play_get_line_number(self);
    self->lingering_start_us = g_get_monotonic_time();
}

bool ex_play_is_waiting(const ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const ExLine *line = ex_speech_get_line(world);

    if (self->card || self->is_covered || ex_play_is_stuck(self))
        return true;
    if (!self->is_skipping && (self->commander.is_paused || ex_hud_is_reading(self->hud)))
        return true;
    if (!line || line->chosen || self->is_skipping || self->dismissed_line == ex_play_get_line_number(self))
        return false;
    if (line->answers->len > 0)
        return lingers(self);
    /* Nobody who asks for more speed wants to hear a line out. */
    if (self->speed > 1)
        return false;
    return (ex_caption_waits(self->caption) && line->end <= world->tick && !ex_play_is_in_past(self)) ||
           ex_speakers_hold_back(self->commander.speakers);
}

bool ex_play_is_hurrying_line(const ExPlay *self)
{
    return self->dismissed_line > 0 && self->dismissed_line == ex_play_get_line_number(self);
}

/* Takes @argument, which may be NULL. */
static void order(ExPlay *self, const char *function, ExValue *argument)
{
    g_autoptr(ExValue) arguments = ex_value_new_list();
    g_autoptr(GError) error = NULL;

    if (argument)
        ex_value_append(arguments, argument);
    if (!ex_session_obey(self->session, &(ExOrder){.name = (char *)function, .arguments = arguments},
                         &error) &&
        ex_world_check_handlers(self->session->world, NULL))
        g_warning("the player’s order was refused: %s", error->message);
    ex_play_follow_place(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

void ex_play_dismiss_line(ExPlay *self)
{
    const ExLine *line = ex_speech_get_line(self->session->world);

    if (!line || line->answers->len > 0 || self->seek.is_under_way ||
        self->dismissed_line == ex_play_get_line_number(self))
        return;
    self->dismissed_line = ex_play_get_line_number(self);
    /* Impatience is no reason to lose the rest of a run, so there the line is hurried through. */
    if (!ex_play_is_in_past(self))
        order(self, "next_line", NULL);
}

static void reply(gpointer data, int answer)
{
    ExPlay *self = data;
    const ExLine *question = ex_speech_get_question(self->session->world);

    if (answer == 0)
        ex_play_dismiss_line(self);
    else if (question && answer <= (int)question->answers->len)
        order(self, "answer", ex_value_new_int(answer));
}

void ex_play_continue(ExPlay *self)
{
    order(self, "continue_mission", NULL);
}

void ex_play_set_skipping(ExPlay *self, bool is_skipping)
{
    self->is_skipping = is_skipping;
    self->moment = self->session->world->tick;
    ex_speakers_hush(self->commander.speakers, is_skipping);
    ex_view_redraw(self->view);
}

static void toggle_skipping(ExPlay *self)
{
    ex_play_set_skipping(self, !self->is_skipping && ex_performer_can_skip(self->session->world));
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void lay_card(ExPlay *self, GtkWidget *card, void (*main_choice)(gpointer data))
{
    self->card = card;
    self->main_choice = main_choice;
    self->pressed = self->boxing = false;
    ex_view_add_overlay(self->view, card);
}

static void remove_card(ExPlay *self)
{
    if (self->card)
        ex_view_remove_overlay(self->view, g_steal_pointer(&self->card));
}

static void close_briefing(gpointer data)
{
    ExPlay *self = data;

    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    remove_card(self);
}

static void lay_briefing(ExPlay *self, const char *button)
{
    self->briefing_button = button;
    lay_card(self,
             ex_card_new_for_briefing(self->session->world, (ExCardButton){_(button), close_briefing}, self),
             close_briefing);
}

void ex_play_open_briefing(ExPlay *self)
{
    lay_briefing(self, N_("Back to the Game"));
}

void ex_play_show_briefing(ExPlay *self)
{
    const ExMission *mission = ex_world_get_mission(self->session->world);

    /* A cutscene that opens a mission comes after the briefing. */
    if (!self->card && !mission->plays && ex_mission_has_briefing(mission))
        lay_briefing(self, N_("Begin"));
}

/* The owner may well release the game, so nothing of it is on the stack. */
static gboolean tell_owner(gpointer data)
{
    ExPlay *self = data;

    self->concluding = 0;
    self->concluded(self->concluded_data, self->conclusion);
    return G_SOURCE_REMOVE;
}

static void conclude(ExPlay *self, ExConclusion conclusion)
{
    self->conclusion = conclusion;
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    /* At a lower priority, it would never run on a machine that can barely draw the frames. */
    if (self->concluded && !self->concluding)
        self->concluding = g_idle_add_full(G_PRIORITY_DEFAULT, tell_owner, self, NULL);
}

static void retry(gpointer data)
{
    conclude(data, EX_CONCLUSION_RETRY);
}

static void go_on(gpointer data)
{
    conclude(data, EX_CONCLUSION_GO_ON);
}

static void leave(gpointer data)
{
    conclude(data, EX_CONCLUSION_LEAVE);
}

static void choose_saved_game(gpointer data)
{
    ex_play_request(data, EX_PLAY_REQUEST_SAVES);
}

static void ask_for_recording(gpointer data)
{
    ex_play_request(data, EX_PLAY_REQUEST_RECORDING);
}

ExCardButton ex_play_get_recording_button(const ExPlay *self)
{
    return (ExCardButton){self->is_camp ? NULL : _("Save a Recording…"), ask_for_recording};
}

static void take_offer(gpointer data)
{
    const ExPlay *self = data;

    gtk_widget_activate_action(GTK_WIDGET(self->view), self->offer_action, NULL);
}

static void show_outcome(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const bool is_lost = world->outcome == EX_OUTCOME_LOST;
    const ExCardButton again = {_("Retry"), retry};
    const ExCardButton away = {self->sequel == EX_SEQUEL_EDITING ? _("Back to Editing") : _("Main Menu"),
                               leave};
    const ExCardButton onward =
        self->sequel == EX_SEQUEL_CHAPTER ? (ExCardButton){_("Continue"), go_on} : away;
    const ExCardButton after_defeat[] = {again, {_("Load a Game…"), choose_saved_game}, away, {0}};
    const ExCardButton after_victory[] = {onward, again, {0}};
    const ExCardButton *buttons = is_lost ? after_defeat : after_victory;
    const ExCardButton aside = !is_lost && self->offer_label ? (ExCardButton){self->offer_label, take_offer}
                                                             : ex_play_get_recording_button(self);

    lay_card(self, ex_card_new_for_outcome(world, buttons, aside, self), buttons[0].chosen);
    if (!is_lost && self->sequel == EX_SEQUEL_CHAPTER && ex_world_get_mission(world)->plays) {
        gtk_widget_set_visible(self->card, FALSE);
        go_on(self);
    }
}

void ex_play_renew_card(ExPlay *self)
{
    if (!self->card || self->concluding)
        return;
    remove_card(self);
    if (self->main_choice == close_briefing)
        lay_briefing(self, self->briefing_button);
    else
        show_outcome(self);
}

void ex_play_set_sequel(ExPlay *self, ExSequel sequel, ExPlayConcluded concluded, gpointer data)
{
    self->sequel = sequel;
    self->concluded = concluded;
    self->concluded_data = data;
}

void ex_play_offer_at_victory(ExPlay *self, const char *label, const char *action)
{
    self->offer_label = label;
    self->offer_action = action;
}

static bool is_enter(guint keyval)
{
    return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

static int get_digit(guint keyval)
{
    return g_unichar_digit_value(gdk_keyval_to_unicode(keyval));
}

static bool take_card_key(ExPlay *self, guint keyval)
{
    const bool closes =
        self->main_choice == close_briefing && (keyval == GDK_KEY_Escape || keyval == GDK_KEY_b);

    if (closes || is_enter(keyval))
        self->main_choice(self);
    return closes || is_enter(keyval);
}

bool ex_play_take_story_key(ExPlay *self, guint keyval)
{
    const ExWorld *world = self->session->world;
    const bool is_asking = ex_speech_get_question(world) != NULL;

    if (self->card)
        return take_card_key(self, keyval);
    if (self->is_camp && is_enter(keyval))
        go_on(self);
    else if (keyval == GDK_KEY_Escape && ex_performer_can_skip(world))
        toggle_skipping(self);
    else if (is_asking && get_digit(keyval) > 0)
        reply(self, get_digit(keyval));
    else if (keyval == GDK_KEY_space && !is_asking && ex_speech_get_line(world))
        ex_play_dismiss_line(self);
    else
        return false;
    return true;
}

/* A line goes with the next tick, but a player who has done with it need not wait for the end of a pause. */
static bool has_put_line_away(const ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const ExLine *line = ex_speech_get_line(world);

    return self->commander.is_paused && line && !world->plot.still &&
           (line->chosen || self->dismissed_line == ex_play_get_line_number(self));
}

void ex_play_show_story(ExPlay *self)
{
    const ExWorld *world = self->session->world;
    const bool is_over = world->outcome != EX_OUTCOME_RUNNING;
    const bool is_in_cutscene = ex_play_is_in_cutscene(self);

    start_lingering(self);
    if (is_over && !self->card && !self->is_camp)
        show_outcome(self);

    ex_letterbox_show(self->letterbox, self->is_skipping                             ? EX_SHOWING_SKIP
                                       : !is_in_cutscene                             ? EX_SHOWING_NOTHING
                                       : ex_performer_can_skip(world) && !self->card ? EX_SHOWING_SCENE
                                                                                     : EX_SHOWING_CHOICE);
    ex_caption_update(
        self->caption,
        self->is_skipping || self->seek.is_under_way || self->card || has_put_line_away(self) ? NULL : world);
}

void ex_play_stage_story(ExPlay *self)
{
    self->letterbox = ex_letterbox_new(self->view, G_CALLBACK(toggle_skipping), self);
    self->caption = ex_caption_new(self->view);
    ex_caption_listen(self->caption, reply, self);
}

void ex_play_end_story(ExPlay *self)
{
    g_clear_handle_id(&self->concluding, g_source_remove);
    remove_card(self);
}
