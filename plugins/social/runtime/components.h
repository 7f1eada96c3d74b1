/* What the plugin adds to the core's content: its kinds of type, and who has which persona. */
#pragma once

#include "schema/component.h"
#include "social/runtime/persona.h"

typedef struct {
    GPtrArray *emotions;
    GPtrArray *attitudes;
    GPtrArray *needs;
    GPtrArray *social_actions;
    GPtrArray *personas;
    GPtrArray *social_groups;
} ExSocialTypes;

/* Of a placement, a member of the cast or a type of character. The first of those that has one counts. */
typedef struct {
    char *persona;
} ExSocialCasting;

typedef struct {
    GPtrArray *bodiless; /* the ids of personas that take part without a character */
} ExSocialMission;

extern ExComponent ex_social_types_component;
extern ExComponent ex_social_placement_component;
extern ExComponent ex_social_cast_component;
extern ExComponent ex_social_character_type_component;
extern ExComponent ex_social_mission_component;
extern ExComponent ex_social_operand_component;

/* The id of the persona that a character has, or NULL. Each of the three may be NULL. */
const char *ex_social_find_persona(const ExPlacement *placement, const ExCastMember *member,
                                   const ExCharacterType *type);

static inline const GPtrArray *ex_social_get_bodiless(const ExMission *mission)
{
    return ((const ExSocialMission *)ex_component_get(&ex_social_mission_component, mission))->bodiless;
}
