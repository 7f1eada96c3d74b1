/* Personas, which are all that a character starts with socially, and the groups that they are in.
 *
 * Any number of characters may have one persona, each with values of its own. Where a persona is named as
 * someone else, it stands for all who have it. An entry of a list that is for other difficulties is passed
 * over, and of two for the same thing the first counts. */
#pragma once

#include "content/cast.h"
#include "social/runtime/motive.h"

enum {
    EX_SOCIAL_MOST_WEIGHT = 1000,
    EX_SOCIAL_MOST_STRENGTH = 1000, /* percent */
};

/* An emotion that it has. It has no others. */
typedef struct {
    ExNode node;
    char *emotion;
    GPtrArray *drifts_while; /* ExSocialCondition */
    int32_t start;           /* these three are EX_UNSET for the emotion's own */
    int32_t drift;
    int32_t drift_ms;
    ExDifficulties only_on;
} ExSocialFeeling;

/* An attitude that it has, towards a persona or else a group. */
typedef struct {
    ExNode node;
    char *attitude;
    char *towards;
    char *towards_group;
    int32_t start; /* or EX_UNSET for the attitude's own */
    int32_t count; /* towards so many of them, by lot; or 0 for all */
    ExDifficulties only_on;
} ExSocialRegard;

typedef enum {
    EX_SOCIAL_FOLLOWS_BOTH,
    EX_SOCIAL_FOLLOWS_RISES,
    EX_SOCIAL_FOLLOWS_FALLS,
} ExSocialFollows;

/* Changes of someone else's emotion that spread to it. They come from the first that is given of a persona, a
 * group, and those towards whom it has an attitude. */
typedef struct {
    ExNode node;
    char *from;
    char *from_group;
    char *along;
    char *emotion;
    char *into; /* or NULL for the same */
    int32_t strength;
    ExSocialFollows follows;
    ExDifficulties only_on;
} ExSocialLink;

/* A need that it has. */
typedef struct {
    ExNode node;
    char *need;
    char *swayed_by;
    int32_t weight;
    int32_t start; /* of an urge */
    ExDifficulties only_on;
} ExSocialWant;

typedef enum {
    EX_SOCIAL_BY_URGENCY,
    EX_SOCIAL_BY_RANK,
    EX_SOCIAL_BY_LOT,
} ExSocialImportance;

typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    GPtrArray *emotions;   /* ExSocialFeeling */
    GPtrArray *attitudes;  /* ExSocialRegard */
    GPtrArray *links;      /* ExSocialLink */
    GPtrArray *needs;      /* ExSocialWant */
    GPtrArray *actions;    /* ids */
    GPtrArray *belongings; /* ExStock */
    ExSocialImportance importance;
    int32_t randomness;
    int32_t foresight;
    int32_t pause_ms;
    ExPoint position; /* in the relationship graph; (0, 0) until it is dragged */
    bool carries_over;
} ExSocialPersona;

typedef struct {
    ExNode node;
    char *persona;
    int32_t weight;
} ExSocialMember;

typedef struct {
    EX_TYPE_MEMBERS;
    GPtrArray *members; /* ExSocialMember */
    ExPoint position;   /* as a persona's */
} ExSocialGroup;

extern const ExRecord ex_social_feeling_record;
extern const ExRecord ex_social_regard_record;
extern const ExRecord ex_social_link_record;
extern const ExRecord ex_social_want_record;
extern const ExRecord ex_social_persona_record;
extern const ExRecord ex_social_member_record;
extern const ExRecord ex_social_group_record;
