/* How far one character has come with a social action. A society keeps them in the order of their ids, and
 * errands.h has the rule. */
#pragma once

#include "social/runtime/society-private.h"

typedef enum {
    EX_SOCIAL_GOING,
    EX_SOCIAL_DOING,
    EX_SOCIAL_ATTENDING, /* to someone else's action */
} ExSocialStage;

/* Its times are by the model's clock. */
typedef struct {
    int64_t id;
    uint32_t wake;
    uint32_t until; /* the end of its stage */
    int16_t post_x, post_y;
    uint16_t shown; /* an action, as in ExConduct */
    uint8_t roam;   /* how far it wandered from its post, or 0 */
    uint8_t stage;
} ExSocialErrand;

extern const ExRecord ex_social_errand_record;

/* The index at which that of @id is, or would be. */
guint ex_social_errand_locate(const GArray *errands, int64_t id);
ExSocialErrand *ex_social_errand_find(const ExSociety *society, int64_t id);

bool ex_social_errand_check_all(const ExSociety *society, const ExWorld *world, GError **error);
