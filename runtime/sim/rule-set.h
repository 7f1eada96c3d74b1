/* The rules that a plugin adds to the game. They run only in a campaign that has switched it on.
 *
 * They keep their state in components of the world or of a place (schema/component.h), and obey what
 * world.h says of it. They may change the world as any rule does, and report events, but run no Lua. */
#pragma once

#include "schema/plugin.h"
#include "sim/legacy.h"

/* Each may be NULL. */
typedef struct {
    /* Rebuilds what is derived, after all else has been. A new world is restored too, while it is empty. The
     * state may come from a damaged file, and may name types that the campaign no longer has. */
    bool (*restore)(ExWorld *world, GError **error);
    /* The current place has just been filled from its mission: the first, or one that is visited. */
    void (*populate)(ExWorld *world, const ExFile *file, ExProblems *problems);
    /* So many characters, whose ids start at @first_id, have just been placed, spawned or brought in. */
    void (*welcome)(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count);
    /* An order or a cutscene takes the ExCharacter of an array from whatever they were doing. */
    void (*interrupt)(ExWorld *world, const GPtrArray *characters);
    /* What to call something of its own that events name as they do a character. Translated; or NULL. */
    const char *(*name)(const ExWorld *world, int64_t id);
    /* Each tick, after the core's rules, but before the dead are gathered and the story moves on. */
    void (*step)(ExWorld *world);
    /* In the midst of whatever reports @event, so it only takes notes. */
    void (*hear)(ExWorld *world, const ExEvent *event);
    bool (*is_at_rest)(const ExWorld *world);
    /* Whether the place stands still for the player, as in a shop. Ticks then go on, and so do speech and the
     * triggers that events set off; but no rule runs, this one's step included, and timers wait. */
    bool (*holds_place)(const ExWorld *world);
    /* Whether the player has something left to read, so that a mission that is decided does not end yet. */
    bool (*has_more_to_say)(const ExWorld *world);
    /* See delay.h. */
    void (*delay)(ExWorld *world, uint32_t ticks);
    /* Before and after a transfer (transfer.h). On a first arrival, populate comes between them. */
    void (*depart)(ExWorld *world);
    void (*arrive)(ExWorld *world);
    /* Into and out of a component of the legacy. The second follows populate, if things carry over. */
    void (*bequeath)(const ExWorld *world, ExLegacy *legacy);
    void (*inherit)(ExWorld *world, const ExLegacy *legacy);
    /* The campaign has been edited during a play test, and the world restored on it. References in the state
     * have followed any renaming. The plugin may have been off in @former. */
    void (*revise)(ExWorld *world, const ExCampaign *former);
} ExRuleSet;

/* Takes an ExRuleSet. */
extern const ExExtensionPoint ex_rule_set_point;

/* Calls @hook, where they have it, in those of @world. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EX_RULE_SETS_CALL(world, hook, ...) \
    for (guint set_index = 0; set_index < (world)->rule_sets->len; set_index++) { \
        const ExRuleSet *rule_set = g_ptr_array_index((world)->rule_sets, set_index); \
\
        if (rule_set->hook) \
            rule_set->hook(__VA_ARGS__); \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Lists those of the world's campaign, and restores each. */
bool ex_rule_sets_restore(ExWorld *world, GError **error);
bool ex_rule_sets_are_at_rest(const ExWorld *world);
const char *ex_rule_sets_name(const ExWorld *world, int64_t id);
bool ex_rule_sets_hold_place(const ExWorld *world);
bool ex_rule_sets_have_more_to_say(const ExWorld *world);
