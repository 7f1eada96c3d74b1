/* The relationships of a campaign, as a graph. A party is a persona or a group, and goes by its address as a
 * type: "personas/ada". A tie is an entry in a list of one, and goes by that and its place:
 * "personas/ada/attitudes/2". Each edit here is one step. */
#pragma once

#include "document/document.h"
#include "social/runtime/persona.h"

typedef enum {
    EX_SOCIAL_TIE_ATTITUDE,   /* from the persona that has it */
    EX_SOCIAL_TIE_LINK,       /* to the persona that follows; from itself if it is along an attitude */
    EX_SOCIAL_TIE_MEMBERSHIP, /* to the group */
} ExSocialTieKind;

typedef struct {
    ExSocialTieKind kind;
    char *id, *from, *to;
    const void *entry; /* an ExSocialRegard, ExSocialLink or ExSocialMember, until the next edit */
} ExSocialTie;

/* ExSocialTie, with their texts. One whose other end is not given is left out. */
GArray *ex_social_list_ties(const ExCampaign *campaign);

/* What the id of a party or a tie stands for, until the next edit. */
typedef struct {
    const ExRecord *party_record;
    const ExType *party; /* itself, or the one that has it */
    const ExField *list; /* NULL for a party */
    guint index;
    const ExRecord *record; /* of @data, which is the party or the entry */
    const void *data;
} ExSocialSubject;

/* @id may be NULL. */
bool ex_social_find_subject(const ExCampaign *campaign, const char *id, ExSocialSubject *subject);

/* Sets a field of a party or a tie. */
bool ex_social_edit_set(ExDocument *document, const char *id, const char *key, const ExValue *value,
                        GError **error);
bool ex_social_edit_move(ExDocument *document, const char *party, ExPoint position, GError **error);

/* Returns the id of a tie between two parties, which is added unless there is one. @type is its attitude or
 * its emotion. A link gives both its personas that emotion, and a group has members in place of attitudes. */
char *ex_social_edit_tie(ExDocument *document, ExSocialTieKind kind, const char *type, const char *from,
                         const char *to, GError **error);
bool ex_social_edit_untie(ExDocument *document, const char *tie, GError **error);

/* Removes every tie that a party is at either end of, so that it can be deleted. */
bool ex_social_edit_isolate(ExDocument *document, const char *party, GError **error);

/* The first entry for @emotion among a persona's, or NULL. */
const ExSocialFeeling *ex_social_persona_find_feeling(const ExSocialPersona *persona, const char *emotion);
