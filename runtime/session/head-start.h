/* A start that is not a chapter's beginning: in a phase, in a scene, or with some characters somewhere else.
 *
 * It is one of an origin's preparations, and the only one in which time passes. What comes before is played
 * out of sight rather than left out, so whatever a cutscene or a trigger sets up on the way is there. It says
 * where to get to and not when, and so still holds after the chapter is edited. */
#pragma once

#include "session/origin.h"

typedef struct {
    ExNode node;
    char *phase;    /* or NULL */
    char *cutscene; /* or NULL */
    int32_t scene;  /* of that; 0 for its beginning */
    int32_t x, y;   /* where characters are brought, or EX_UNSET */
    /* Who is brought. With neither, it is all who take the player's orders. */
    GArray *placements; /* their int64_t ids */
    GPtrArray *cast;    /* whoever of these nobody plays here is made */
} ExHeadStart;

ExHeadStart *ex_head_start_new(void);
void ex_head_start_free(ExHeadStart *start);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExHeadStart, ex_head_start_free)

static inline bool ex_head_start_has_tile(const ExHeadStart *start)
{
    return start->x != EX_UNSET && start->y != EX_UNSET;
}

/* Adds it to the preparations. */
void ex_head_start_add_to(const ExHeadStart *start, ExOrigin *origin);

/* A copy of the one that @origin has, or NULL. */
ExHeadStart *ex_head_start_dup_from(const ExOrigin *origin);

/* As ex_origin_start(), but a head start, which may take a while, can be cancelled. */
ExSession *ex_origin_start_with_progress(const ExOrigin *origin, const ExRegistry *registry,
                                         const ExCampaign *campaign, ExOriginWitness *witness,
                                         ExProgress *progress, GError **error);

/* Obeys a preparation, which may be a head start or any order. @progress may be NULL. */
bool ex_preparation_obey(ExSession *session, const ExOrder *preparation, ExProgress *progress,
                         GError **error);
