/* Reading character sheets in a game. It needs neither a body nor a map.
 *
 * Every cast member has a sheet, and so has every character. The world holds only how each differs from the
 * one that it started with, so an edit of that shows at once. Nothing here changes the world: a screen gives
 * the orders `equip`, `unequip`, `consume` and `use_skill` (see using.h) and those of party.h. */
#pragma once

#include "roleplay/runtime/sheet-types.h"
#include "sim/world.h"

/* Whose sheet: a cast member's or, without one, that of a character in the current place. {0} is nobody. As
 * an argument of a function, it is the member's id or the character's. */
typedef struct {
    const ExCastMember *member;
    int64_t character;
} ExRoleplayWho;

static inline bool ex_roleplay_who_is_anyone(ExRoleplayWho who)
{
    return who.member || who.character != EX_NOBODY;
}

static inline bool ex_roleplay_who_equal(ExRoleplayWho a, ExRoleplayWho b)
{
    return a.member == b.member && a.character == b.character;
}

/* Nobody, if the campaign has no such member. */
ExRoleplayWho ex_roleplay_who_of_member(const ExWorld *world, const char *id);
/* The member that it plays, if any. */
ExRoleplayWho ex_roleplay_who_of_character(const ExWorld *world, int64_t id);
/* Reads an argument. Without one, it is the party's leader. */
bool ex_roleplay_who_read(const ExWorld *world, const ExValue *value, ExRoleplayWho *who, GError **error);
ExValue *ex_roleplay_who_write(ExRoleplayWho who);

/* NULL for someone who is not on this map, and for everyone while a cutscene shows another. */
ExCharacter *ex_roleplay_find_body(const ExWorld *world, ExRoleplayWho who);

typedef struct {
    int32_t base;
    int32_t current;  /* the base, as wounds, spending and potions have left it */
    int32_t modifier; /* of equipment and passive skills */
    int32_t value;    /* the current value and the modifier, within the attribute's range */
    int32_t full;     /* the base and the modifier, likewise */
} ExRoleplayReading;

ExRoleplayReading ex_roleplay_read(const ExWorld *world, ExRoleplayWho who,
                                   const ExRoleplayAttribute *attribute);

/* The sum of all that equipment and passive skills do to one @leaf of a tree: points for an attribute, and
 * percent for an item or a skill. */
int ex_roleplay_get_modifier(const ExWorld *world, ExRoleplayWho who, ExRoleplayTree tree,
                             const ExType *leaf);

/* Whether its health has run out. */
bool ex_roleplay_has_fallen(const ExWorld *world, ExRoleplayWho who);

/* In percent, or 0 for a skill that it does not have. */
int ex_roleplay_get_power(const ExWorld *world, ExRoleplayWho who, const ExRoleplaySkill *skill);

/* What it has in a slot, or NULL. An item that is equipped is not in the store. */
const ExItem *ex_roleplay_get_equipped(const ExWorld *world, ExRoleplayWho who, const char *slot);

/* These borrow what they list: the const ExItem that are equipped, the const ExRoleplaySkill that it has, and
 * the const ExRoleplayFact of its profile. ex_roleplay_path_list() gives the attributes, which all have. */
GPtrArray *ex_roleplay_list_equipment(const ExWorld *world, ExRoleplayWho who);
GPtrArray *ex_roleplay_list_skills(const ExWorld *world, ExRoleplayWho who);
GPtrArray *ex_roleplay_list_profile(const ExWorld *world, ExRoleplayWho who);

/* What an attribute would read with @item in its slot, for a screen that compares. */
ExRoleplayReading ex_roleplay_read_with(const ExWorld *world, ExRoleplayWho who,
                                        const ExRoleplayAttribute *attribute, const ExItem *item);
/* The same with the slot of @item empty. */
ExRoleplayReading ex_roleplay_read_without(const ExWorld *world, ExRoleplayWho who,
                                           const ExRoleplayAttribute *attribute, const ExItem *item);
