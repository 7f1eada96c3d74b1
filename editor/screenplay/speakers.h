/* Who can speak on a stage, and what the screenplay calls them: the cast, the named characters, the narrator
 * and anyone else who has a line already. No two have the same label. */
#pragma once

#include "content/cast.h"
#include "content/cutscene.h"

typedef struct {
    char *label; /* in capitals */
    char *cast;  /* these three are as a clip has them */
    int64_t character;
    char *group;
    GPtrArray *moods; /* their ids */
    uint32_t color;
    bool has_color;
} ExSpeaker;

/* It holds no pointer into the campaign. */
typedef struct {
    GPtrArray *all;          /* ExSpeaker, the cast first */
    GHashTable *by_name;     /* folded */
    GHashTable *by_identity; /* private */
} ExCompany;

ExCompany *ex_company_new(const ExCampaign *campaign, const ExMission *stage);
void ex_company_free(ExCompany *speakers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCompany, ex_company_free)

/* By name or id, in any letter case, with or without accents; or NULL. */
const ExSpeaker *ex_company_find(const ExCompany *speakers, const char *name);

/* The speaker or the actor of a clip of the stage. */
const ExSpeaker *ex_company_find_for(const ExCompany *speakers, const ExSceneClip *clip);

/* The one that a name may be a slip for, or NULL. */
const ExSpeaker *ex_company_guess(const ExCompany *speakers, const char *name);

/* The first whose label goes on from @start, or NULL. */
const ExSpeaker *ex_company_complete(const ExCompany *speakers, const char *start);

/* Whether a character can be part of a name. */
bool ex_is_name_character(gunichar character);

/* "OLD MAN" gives "Old Man". A name that has small letters stays as it is. */
char *ex_name_from_label(const char *label);
