/* The cast: who a speaker is, in every chapter. A character of a mission plays a member by naming it. */
#pragma once

#include "content/campaign.h"

typedef struct {
    ExNode node;
    char *id; /* the mood */
    char *picture;
} ExPortrait;

typedef struct {
    EX_TYPE_MEMBERS;
    char *character_type; /* NULL for a voice that is never on the stage */
    char *portrait;
    GPtrArray *moods; /* ExPortrait */
    uint32_t color;
    bool carries_over;
    EX_ROOM(32);
} ExCastMember;

extern const ExRecord ex_portrait_record;
extern ExRecord ex_cast_member_record;

/* The path of its portrait in a @mood, which may be NULL; or its usual one, or its type's, or NULL. */
const char *ex_cast_member_get_portrait(const ExCampaign *campaign, const ExCastMember *member,
                                        const char *mood);
