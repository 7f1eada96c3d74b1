/* How the emotions of everyone and of each group have gone during a play test. It covers the whole run,
 * future and all, and loses what a branch drops. It only reads the world. */
#pragma once

#include "session/history.h"

typedef struct {
    uint32_t tick;
    int32_t value; /* in the model's parts of a point, until the next sample; EX_UNSET while there is none */
} ExSocialSample;

typedef struct ExSocialChronicle ExSocialChronicle;

/* It follows @history from its present on, and must not be freed while that can still move. Beyond
 * @most_samples, it keeps them further apart. */
ExSocialChronicle *ex_social_chronicle_new(ExHistory *history, guint most_samples);
void ex_social_chronicle_free(ExSocialChronicle *chronicle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSocialChronicle, ex_social_chronicle_free)

/* The ExSocialSample of one of the model's parties and emotions, in order; or NULL. */
GArray *ex_social_chronicle_get(const ExSocialChronicle *chronicle, int64_t party, int32_t emotion);

guint ex_social_chronicle_count_samples(const ExSocialChronicle *chronicle);
