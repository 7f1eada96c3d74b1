/* What the world holds of sheets, the party and a map's tiles. Only the rules of this folder include this.
 *
 * A ledger says how a sheet differs from the one that it started as. Any id in it may name what the campaign
 * has lost since, and is then passed over. */
#pragma once

#include "roleplay/runtime/sheets.h"

typedef struct {
    ExNode node;
    char *attribute;
    int32_t growth; /* of the base */
    int32_t drift;  /* of the current value from the base */
} ExRoleplayChange;

typedef struct {
    ExNode node;
    char *slot;
    char *item; /* NULL if the slot has been emptied */
} ExRoleplayWorn;

typedef struct {
    ExNode node;
    char *member; /* it has one of these two */
    int64_t character;
    GPtrArray *attributes; /* ExRoleplayChange */
    GPtrArray *skills;     /* ExRoleplayTalent; one without power is forgotten */
    GPtrArray *equipment;  /* ExRoleplayWorn */
    GPtrArray *profile;    /* ExRoleplayFact; one without text is struck out */
    int64_t body;          /* the character whose health is the member's just now, or 0; see bodies.h */
    bool has_fallen;
} ExRoleplayLedger;

/* The world's. A legacy has one too. */
typedef struct {
    ExNode node;
    GPtrArray *ledgers; /* of the cast */
    GPtrArray *party;   /* these two have the ids of members */
    GPtrArray *foes;
    int64_t leader; /* the body that led in the last tick, and where the party last stood */
    ExPoint footing;
    bool has_begun;
    bool
        is_awaited; /* it has fallen here, or come without bodies; the first who can appears at the footing */
    bool is_mustered; /* all of the party who can have a body here have been given one */

    /* Not saved. */
    const ExRoleplayAttribute *health; /* or NULL */
    bool is_current;                   /* the bodies agree with the campaign as it is now */
} ExRoleplayCompany;

/* A place's. */
typedef struct {
    ExNode node;
    GPtrArray *ledgers; /* of characters who are not of the cast */
    GPtrArray *opened;  /* the rest have ids: of the exits that the story has opened and closed, */
    GPtrArray *closed;
    GPtrArray *spent; /* and of the event tiles that have had their one turn */
} ExRoleplayVenue;

extern const ExRecord ex_roleplay_change_record;
extern const ExRecord ex_roleplay_worn_record;
extern const ExRecord ex_roleplay_ledger_record;
extern ExComponent ex_roleplay_company_component;
extern ExComponent ex_roleplay_company_legacy_component;
extern ExComponent ex_roleplay_venue_component;

static inline ExRoleplayCompany *ex_roleplay_get_company(const ExWorld *world)
{
    return ex_component_get(&ex_roleplay_company_component, world);
}

static inline ExRoleplayVenue *ex_roleplay_get_venue(const ExWorld *world)
{
    return ex_component_get(&ex_roleplay_venue_component, world->place);
}

/* The first returns NULL if there is none yet. */
ExRoleplayLedger *ex_roleplay_ledger_find(const ExWorld *world, ExRoleplayWho who);
ExRoleplayLedger *ex_roleplay_ledger_need(ExWorld *world, ExRoleplayWho who);

/* These three are for a list of records whose first field is the id of what each is about. */
void *ex_roleplay_entries_find(const GPtrArray *entries, const char *id);
void *ex_roleplay_entries_need(GPtrArray *entries, const ExRecord *record, const char *id);
void ex_roleplay_entries_drop(GPtrArray *entries, const ExRecord *record, const char *id);

/* For a list of ids. The first returns -1 if it lacks @id. */
int ex_roleplay_ids_find(const GPtrArray *ids, const char *id);
void ex_roleplay_ids_set(GPtrArray *ids, const char *id, bool is_in);
