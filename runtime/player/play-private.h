/* What the parts of a game in play share: play.c keeps its time, play-input.c listens to the player,
 * play-picture.c draws the world, play-places.c follows it from map to map, play-story.c shows its story
 * and takes the player's part in that, play-panels.c keeps what lies over the view, play-transport.c moves it
 * through time, and play-jump.c has all the others follow. */
#pragma once

#include "player/caption.h"
#include "player/cards.h"
#include "player/commander.h"
#include "player/hud.h"
#include "player/letterbox.h"
#include "player/lookout.h"
#include "player/pace.h"
#include "player/play-transport.h"
#include "render/direction.h"
#include "session/transcript.h"

enum {
    EX_MARKER_TICKS = 18
};

typedef struct {
    bool is_under_way;
    uint32_t from, target;
} ExSeek;

/* How much of the run lies ahead. */
typedef struct {
    guint n_ticks, n_orders;
} ExFuture;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for those who read it. */
struct _ExPlay { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExView *view;
    ExSession *session;
    ExHistory *history; /* which then owns the session; or NULL */
    ExCommander commander;
    guint clock;
    gint64 last_frame_us;
    double moment;  /* see scene.h */
    guint n_orders; /* of the session, as the view was last drawn */
    ExViewer viewer;
    ExLookout lookout;
    GArray *aids; /* or NULL; see play-aids.h for these two */
    bool sees_through_shroud;

    double speed;         /* or 0 for the usual */
    int32_t speed_option; /* as it was last applied */
    ExPace pace;
    ExSeek seek;
    ExFuture future;            /* as last seen */
    GArray *wanted;             /* the selection before a series of jumps, or NULL */
    const ExCampaign *campaign; /* that the panels were made for; only for comparing */
    bool was_revised;

    GArray *sojourns; /* one for each place that the game has come through, and the last for where it is */

    ExPointer pointer;
    bool has_pointer;
    ExVector box_start;
    bool pressed;
    bool boxing;
    int64_t clicked; /* whom the last click selected, for telling a double click */
    gint64 click_us;
    ExPoint marker; /* where the last order pointed */
    bool is_marker_hostile;
    double marker_end;

    /* Lines are counted as in speech.h. */
    int64_t dismissed_line;
    int64_t busy_line;         /* the last during which the player selected or ordered anyone */
    int64_t lingering_line;    /* a question whose recorded answer is held back... */
    gint64 lingering_start_us; /* ...since then */
    GByteArray *speaker_marks; /* as in scene.h */
    GArray *transcript;        /* unless the history has it */
    bool is_skipping;
    bool is_covered;
    bool is_camp;

    ExSequel sequel;
    const char *offer_label, *offer_action; /* on the card of a victory; or NULL */
    ExPlayConcluded concluded;
    gpointer concluded_data;
    ExConclusion conclusion;
    guint concluding; /* the source that tells the owner */

    uint64_t languages; /* a hash of those that the panels were made in */
    ExLetterbox *letterbox;
    ExHud *hud;
    GPtrArray *annexes; /* these two are those of annex.c */
    GArray *covers;
    ExCaption *caption;
    GtkWidget *card;                    /* the briefing, the outcome or NULL */
    void (*main_choice)(gpointer data); /* of the card */
    const char *briefing_button;        /* its label, which is to be translated */
    GtkWidget *failure;                 /* NULL until a handler fails */
};

extern const ExViewDriver ex_play_driver;

/* Whether the player can neither select nor order anyone. */
bool ex_play_is_locked(const ExPlay *self);

/* Returns whether the game has a use for it. */
bool ex_play_take_key(ExPlay *self, guint keyval, GdkModifierType modifiers);

/* What a click of the main button would do. */
ExIntent ex_play_interpret_hovering(const ExPlay *self);

/* Gives an order as the commander does, and marks its goal on the map. */
void ex_play_obey(ExPlay *self, const ExIntent *intent);
void ex_play_select_everyone(ExPlay *self);
void ex_play_select_group(ExPlay *self, int number);

/* Call this after whatever the player does with the selection, its orders or the camera. */
void ex_play_note_command(ExPlay *self);

void ex_play_tick(ExPlay *self);

/* Call this for each frame while a seek is under way. */
void ex_play_seek_on(ExPlay *self);

/* Call the first after moving through the history. The second announces a branch since then. */
void ex_play_note_future(ExPlay *self);
void ex_play_watch_future(ExPlay *self);

/* Has the next frame draw the world exactly at its tick. */
void ex_play_show_present(ExPlay *self);

/* Call this at once when the world has been replaced. It finds out itself whether the campaign has too,
 * unless the new one may be at the address of the old. */
void ex_play_follow_jump(ExPlay *self, bool is_revised);

void ex_play_fill(gpointer data, ExFrame *frame);
void ex_play_draw_aids(ExPlay *self, ExFrame *frame);

void ex_play_start_places(ExPlay *self);

/* Call this after each tick and order, before anything reads the view's terrain or the selection. */
void ex_play_follow_place(ExPlay *self);

/* Call this instead after a jump. Returns whether the game is in the same place, in which case the selection
 * has yet to be made right. */
bool ex_play_find_places_again(ExPlay *self, bool is_revised);

void ex_play_start_panels(ExPlay *self);
void ex_play_end_panels(ExPlay *self);
void ex_play_remake_panels(ExPlay *self);

/* Call this for each frame. */
void ex_play_show_panels(ExPlay *self);

/* Makes the letterbox and the caption. */
void ex_play_stage_story(ExPlay *self);
void ex_play_end_story(ExPlay *self);
void ex_play_show_story(ExPlay *self);

/* It has no label in a game that is not recorded. */
ExCardButton ex_play_get_recording_button(const ExPlay *self);

/* Makes any card again, in the present language. */
void ex_play_renew_card(ExPlay *self);

/* Whether a mission is on show, rather than a cutscene, a card or a camp. */
bool ex_play_shows_mission(const ExPlay *self);
bool ex_play_is_in_cutscene(const ExPlay *self);

/* Whether the game is over, has failed or needs an answer, so that not even a single step can be taken. */
bool ex_play_is_stuck(const ExPlay *self);

/* Whether the next tick must wait for the player or for a voice, or will never come. */
bool ex_play_is_waiting(const ExPlay *self);

/* Whether the line on the screen has been dismissed, and is there all the same. */
bool ex_play_is_hurrying_line(const ExPlay *self);

/* Of the line on the screen, or 0. */
int64_t ex_play_get_line_number(const ExPlay *self);

void ex_play_open_briefing(ExPlay *self);
void ex_play_continue(ExPlay *self);
void ex_play_dismiss_line(ExPlay *self);
void ex_play_set_skipping(ExPlay *self, bool is_skipping);
bool ex_play_take_story_key(ExPlay *self, guint keyval);
