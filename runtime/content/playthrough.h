/* A run of a chapter that is kept as a test: its start, a player's orders, and what it must show.
 *
 * It is no part of the game. Its ticks count from its head start, if it has one. It names characters as who.h
 * says. A Lua file in the same folder is a playthrough too, whose first call gives the same record without
 * orders. */
#pragma once

#include "content/campaign.h"
#include "content/difficulty.h"
#include "content/head-start.h"

#define EX_PLAYTHROUGHS_FOLDER "playthroughs"

/* All but the last three are the functions of the same names. */
typedef enum {
    EX_BID_MOVE,
    EX_BID_ATTACK_MOVE,
    EX_BID_ATTACK,
    EX_BID_FOLLOW,
    EX_BID_ACT,
    EX_BID_FETCH,
    EX_BID_USE_ITEM,
    EX_BID_HOLD,
    EX_BID_STOP,
    EX_BID_SET_INDEPENDENCE,
    EX_BID_SET_GROUP,
    EX_BID_START_ROUTINE,
    EX_BID_ANSWER,
    EX_BID_CONTINUE,
    EX_BID_NEXT_LINE,
    EX_BID_EVENT,
    EX_BID_SCRIPT, /* a line of the console, which no player has */
    EX_BID_PLUGIN, /* see session/player-orders.h */
    EX_N_BID_KINDS
} ExBidKind;

/* One of the player's orders. */
typedef struct {
    ExNode node;
    uint32_t tick;
    ExBidKind order;
    ExValue *who;
    char *action;
    char *item;
    ExValue *target;
    int32_t pile;
    int32_t x, y;
    char *function;
    ExValue *with;
} ExBid;

/* Something that the story did. It has one of the last five members. */
typedef struct {
    ExNode node;
    uint32_t tick;
    char *done, *failed;
    char *phase;
    char *cutscene;
    ExValue *died;
} ExStoryMilestone;

/* It has one of the last three members. */
typedef struct {
    ExNode node;
    int32_t count;
    ExValue *who;
    char *team;
    char *group;
} ExQuorum;

typedef struct {
    ExNode node;
    char *variable;
    ExValue *value;
} ExExpectedValue;

typedef struct {
    ExNode node;
    char *chapter;
    ExDifficulty difficulty;
    int64_t seed; /* EX_UNSET for the chapter's own */
    ExValue *legacy;
    bool carries_over;
    ExHeadStart head_start;
    int32_t answer;

    uint8_t outcome; /* as ExOutcome */
    int32_t within;  /* seconds */
    ExValue *alive;
    GPtrArray *at_least; /* ExQuorum */
    GPtrArray *done, *failed;
    GPtrArray *variables; /* ExExpectedValue */

    GPtrArray *orders;     /* ExBid */
    GPtrArray *milestones; /* ExStoryMilestone */
} ExPlaythrough;

enum {
    EX_LONGEST_PLAYTHROUGH = 10 * 60 * 60 /* seconds */
};

extern const ExChoice ex_bid_choices[];
extern const ExChoice ex_expected_outcome_choices[];
extern const ExRecord ex_bid_record;
extern const ExRecord ex_story_milestone_record;
extern const ExRecord ex_quorum_record;
extern const ExRecord ex_expected_value_record;
extern const ExRecord ex_playthrough_record;

/* The same without its last two members, for a script. */
extern const ExRecord ex_playthrough_heading_record;

void ex_playthrough_free(ExPlaythrough *playthrough);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPlaythrough, ex_playthrough_free)

void ex_bid_free(ExBid *bid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExBid, ex_bid_free)

static inline bool ex_bid_is_for_characters(ExBidKind kind)
{
    return kind < EX_BID_ANSWER;
}

static inline bool ex_path_is_of_playthroughs(const char *path)
{
    return g_str_has_prefix(path, EX_PLAYTHROUGHS_FOLDER "/");
}

/* In either form. */
bool ex_file_is_playthrough(const ExFile *file);

/* Its file's name, without folder and extension. */
char *ex_playthrough_dup_name(const char *path);

/* The ExFile of each, in the order of their names. The array borrows them. */
GPtrArray *ex_campaign_list_playthroughs(const ExCampaign *campaign);
