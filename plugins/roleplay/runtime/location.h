/* What an adventure is made of: locations, dialogs, sequences, conditions and themes. All five are kinds of
 * type, so ex_campaign_find() finds them. adventure.h plays them. */
#pragma once

#include "content/campaign.h"
#include "schema/component.h"

/* A fact that is either set or not, such as "met-the-guide". */
typedef struct {
    EX_TYPE_MEMBERS;
    bool at_start;
} ExRoleplayCondition;

/* What must be so for something to be offered. An empty one is open. */
typedef struct {
    ExNode node;
    GPtrArray *conditions; /* ids, all of which are set */
    GPtrArray *unless;     /* ids, none of which is */
    GPtrArray *items;      /* ExStock, which the store holds */
    GPtrArray *party;      /* ids of members of the cast, who are all in it */
} ExRoleplayGate;

typedef enum {
    EX_ROLEPLAY_ENDING_NONE,
    EX_ROLEPLAY_ENDING_LEAVE, /* back to the map */
    EX_ROLEPLAY_ENDING_WIN,
    EX_ROLEPLAY_ENDING_LOSE,
} ExRoleplayEnding;

/* What follows from a move of the player, in this order. Any member may be empty. */
typedef struct {
    ExNode node;
    GPtrArray *set, *clear; /* ids of conditions */
    GPtrArray *take, *give; /* ExStock */
    char *joins, *leaves;   /* members of the cast */
    char *sound;
    char *sequence;
    char *dialog;
    char *go; /* a location */
    bool shop;
    ExRoleplayEnding ends;
    GPtrArray *signals; /* names, each of which is reported to the triggers */
} ExRoleplayOutcome;

/* A line of a location's menu, or a selection at the end of a dialog. */
typedef struct {
    ExNode node;
    char *id;
    char *text;
    ExRoleplayGate needs;
    ExRoleplayOutcome then;
    bool once;
} ExRoleplayChoice;

/* Left or top is the start. */
typedef enum {
    EX_ROLEPLAY_ALIGN_FIXED,
    EX_ROLEPLAY_ALIGN_CENTER,
    EX_ROLEPLAY_ALIGN_START,
    EX_ROLEPLAY_ALIGN_END,
} ExRoleplayAlignment;

/* Someone or something in front of the background. stage.h says where it is drawn. */
typedef struct {
    ExNode node;
    char *id;
    char *name;
    char *picture; /* or else the portrait of the cast member, or the sprite of the item */
    char *cast;
    char *item;
    ExRoleplayAlignment x_align, y_align;
    int32_t x, y;          /* pixels of the background: its corner if fixed, and otherwise an offset */
    int32_t width, height; /* of one without a picture, which is a part of the background to click on */
    int32_t scale;         /* percent */
    bool mirrored;
    bool visible; /* at first; show_object() changes that */
    bool once;    /* it goes when it has been clicked */
    ExRoleplayGate needs;
    ExRoleplayOutcome then;
} ExRoleplayObject;

typedef enum {
    EX_ROLEPLAY_NORTH,
    EX_ROLEPLAY_NORTH_EAST,
    EX_ROLEPLAY_EAST,
    EX_ROLEPLAY_SOUTH_EAST,
    EX_ROLEPLAY_SOUTH,
    EX_ROLEPLAY_SOUTH_WEST,
    EX_ROLEPLAY_WEST,
    EX_ROLEPLAY_NORTH_WEST,
    EX_ROLEPLAY_UP,
    EX_ROLEPLAY_DOWN,
    EX_ROLEPLAY_IN,
    EX_ROLEPLAY_OUT,
    EX_ROLEPLAY_N_DIRECTIONS
} ExRoleplayDirection;

typedef struct {
    ExNode node;
    char *id;
    ExRoleplayDirection direction;
    char *to;   /* a location, or NULL for the way back to the map */
    char *text; /* or NULL for the name of that location */
    ExRoleplayGate needs;
    char *refusal; /* a dialog for while the gate is shut; without one, the exit is then hidden */
    ExRoleplayOutcome then;
} ExRoleplayLocationExit;

typedef struct {
    ExNode node;
    char *item;
    int32_t price; /* or EX_UNSET for that of the item; if that has none, it is not for sale */
    int32_t pays;  /* or EX_UNSET for the location's share of the price */
    int32_t stock; /* or EX_UNSET for no end */
    ExRoleplayGate needs;
} ExRoleplayWare;

typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    char *background;
    char *overlay;
    char *music;
    char *theme;
    GPtrArray *objects; /* ExRoleplayObject, from the back to the front */
    GPtrArray *exits;   /* ExRoleplayLocationExit */
    GPtrArray *choices; /* ExRoleplayChoice */
    GPtrArray *wares;   /* ExRoleplayWare */
    char *currency;
    int32_t
        buys_at; /* percent of the price of any item; at 0, it buys only the wares that say what it pays */
    ExRoleplayOutcome first_visit;
    ExRoleplayOutcome each_visit;
    int32_t graph_x, graph_y; /* in the editor's graph of exits, or EX_UNSET */
} ExRoleplayLocation;

typedef struct {
    ExNode node;
    char *speaker; /* a member of the cast, or NULL for the narrator */
    char *mood;
    char *text;
} ExRoleplayPage;

typedef struct {
    EX_TYPE_MEMBERS;
    GPtrArray *pages;      /* ExRoleplayPage */
    GPtrArray *selections; /* ExRoleplayChoice, offered with the last page */
    ExRoleplayGate needs;
    char *otherwise;        /* the dialog that is shown instead while the gate is shut */
    ExRoleplayOutcome then; /* when it ends, before that of any selection */
    bool must_answer;
    char *theme;
} ExRoleplayDialog;

/* One without a picture or music keeps that of the frame before. */
typedef struct {
    ExNode node;
    char *text;
    char *picture;
    char *music;
} ExRoleplayFrame;

typedef struct {
    EX_TYPE_MEMBERS;
    GPtrArray *frames;      /* ExRoleplayFrame */
    ExRoleplayOutcome then; /* its exit events */
    char *theme;
} ExRoleplaySequence;

/* Colours are 0xRRGGBB. */
typedef struct {
    EX_TYPE_MEMBERS;
    uint32_t text, panel, border, inset;
    char *font, *heading_font;
    char *marker, *selected_marker; /* pictures beside the lines of a menu */
} ExRoleplayTheme;

extern const ExChoice ex_roleplay_direction_choices[];

extern const ExRecord ex_roleplay_condition_record;
extern const ExRecord ex_roleplay_gate_record;
extern const ExRecord ex_roleplay_outcome_record;
extern const ExRecord ex_roleplay_choice_record;
extern const ExRecord ex_roleplay_object_record;
extern const ExRecord ex_roleplay_location_exit_record;
extern const ExRecord ex_roleplay_ware_record;
extern const ExRecord ex_roleplay_location_record;
extern const ExRecord ex_roleplay_page_record;
extern const ExRecord ex_roleplay_dialog_record;
extern const ExRecord ex_roleplay_frame_record;
extern const ExRecord ex_roleplay_sequence_record;
extern const ExRecord ex_roleplay_theme_record;

/* What adventures add to the records of the core. */

typedef struct {
    GPtrArray *locations, *dialogs, *sequences, *conditions, *adventure_themes;
} ExRoleplayAdventureTypes;

typedef struct {
    char *currency;        /* an item, for the shops that name none */
    char *adventure_theme; /* likewise */
} ExRoleplayAdventureSettings;

typedef struct {
    char *start_location;
} ExRoleplayAdventureStart;

/* What talking to a character opens. */
typedef struct {
    char *opens_location;
    char *opens_dialog;
} ExRoleplayOpening;

extern ExComponent ex_roleplay_adventure_types;    /* of a type file */
extern ExComponent ex_roleplay_adventure_settings; /* of the manifest */
extern ExComponent ex_roleplay_adventure_start;    /* of a mission */
extern ExComponent ex_roleplay_opening;            /* of a placement */
extern ExComponent ex_roleplay_adventure_operands; /* location, dialog, sequence and condition */

bool ex_roleplay_outcome_is_empty(const ExRoleplayOutcome *outcome);

/* The item that is money there, or NULL. */
const ExItem *ex_roleplay_location_get_currency(const ExCampaign *campaign,
                                                const ExRoleplayLocation *location);

/* The theme with @id, which may be NULL; or else the campaign's; or NULL for the look of its menus. */
const ExRoleplayTheme *ex_roleplay_find_theme(const ExCampaign *campaign, const char *id);

static inline ExRoleplayDirection ex_roleplay_direction_reverse(ExRoleplayDirection direction)
{
    return direction < EX_ROLEPLAY_UP ? (direction + EX_ROLEPLAY_SOUTH) % EX_ROLEPLAY_UP : direction ^ 1U;
}
