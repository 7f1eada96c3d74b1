/* The social model in a game. Each place has one, in which a character's mind has the character's id.
 *
 * This is what panels and tools read. They change it only by calling the plugin's functions. It stands still
 * during a cutscene. */
#pragma once

#include "sim/world.h"
#include "social/runtime/model/model.h"

#define EX_SOCIAL_PLUGIN "social"

/* That of the current place, or NULL while the plugin is off. */
const ExSocialModel *ex_social_get_model(const ExWorld *world);

/* The party that a persona or a group is: for a persona that exactly one has, that mind. 0 if it is unknown.
 */
int64_t ex_social_find_persona_party(const ExWorld *world, const char *persona);
int64_t ex_social_find_group_party(const ExWorld *world, const char *group);

/* NULL for someone who has none. */
const ExSocialPersona *ex_social_get_persona(const ExWorld *world, int64_t id);

/* In whole points. They return false if the party has no such value. */
bool ex_social_get_emotion(const ExWorld *world, int64_t party, const char *emotion, int32_t *points);
bool ex_social_get_attitude(const ExWorld *world, int64_t party, const char *attitude, int64_t towards,
                            int32_t *points);

/* What someone is on its way to do or is doing, or NULL. */
const ExSocialAction *ex_social_get_action(const ExWorld *world, int64_t id);

/* Whether someone could do an action now, if it were beside @target, which may be 0. */
ExSocialRefusal ex_social_check_action(const ExWorld *world, int64_t id, const char *action, int64_t target);

/* For the player, and translated. NULL for EX_SOCIAL_ALLOWED. */
const char *ex_social_refusal_get_label(ExSocialRefusal refusal);

/* The text of the first four is the action's id, and their other is its target. */
extern const ExEventType ex_social_chosen_event;
extern const ExEventType ex_social_begun_event;
extern const ExEventType ex_social_done_event;
extern const ExEventType ex_social_failed_event; /* its amount is an ExSocialRefusal */
extern const ExEventType ex_social_rose_event;
extern const ExEventType ex_social_fell_event;
extern const ExEventType ex_social_joined_event;
extern const ExEventType ex_social_left_event;

/* The reasons for a choice, which only a tracer hears (sim/decisions.h). Just before ex_social_chosen_event,
 * there is one for each need that is not met, from the lowest score up; an order has none. The text is the
 * need's id, the amount is its score, and the tile has its urgency as x and its weight as y.
 *
 * ex_social_model_consider() tells the same of the present, also for someone who finds nothing to do. */
extern const ExEventType ex_social_reasons[EX_SOCIAL_MET];

/* Returns false for any other event. */
static inline bool ex_social_event_get_verdict(const ExEvent *event, ExSocialVerdict *verdict)
{
    const uintptr_t offset = (uintptr_t)event->type - (uintptr_t)ex_social_reasons;

    *verdict = (ExSocialVerdict)MIN(offset / sizeof(ExEventType), EX_SOCIAL_MET);
    return offset < sizeof ex_social_reasons;
}
