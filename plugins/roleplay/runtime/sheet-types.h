/* What character sheets are made of: attributes, skills and slots, which are types; what an item gains; and
 * the sheet that a cast member or a character type starts with. sheets.h has them in a game. */
#pragma once

#include "content/cast.h"
#include "schema/component.h"

enum {
    EX_ROLEPLAY_MOST_VALUE = 1000000000, /* of an attribute, either way */
    EX_ROLEPLAY_FULL_POWER = 100,        /* of a skill, in percent */
    EX_ROLEPLAY_MOST_POWER = 1000000,
};

/* See paths.h. */
typedef enum {
    EX_ROLEPLAY_ATTRIBUTES,
    EX_ROLEPLAY_ITEMS,
    EX_ROLEPLAY_SKILLS,
    EX_ROLEPLAY_N_TREES
} ExRoleplayTree;

typedef enum {
    EX_ROLEPLAY_USER,
    EX_ROLEPLAY_PARTY_SINGLE,
    EX_ROLEPLAY_PARTY_ALL,
    EX_ROLEPLAY_ENEMY_SINGLE,
    EX_ROLEPLAY_ENEMY_ALL,
    EX_ROLEPLAY_EVERYONE,
} ExRoleplayScope;

/* One thing that an item, a skill or a tile does. */
typedef struct {
    ExNode node;
    char *path; /* NULL for the whole tree */
    ExRoleplayTree tree;
    ExRoleplayScope scope;
    int32_t value;
    int32_t range;
    bool permanent;
    bool revives;
} ExRoleplayTarget;

/* What an attribute means to a body on a map. */
typedef enum {
    EX_ROLEPLAY_UNTIED,
    EX_ROLEPLAY_HEALTH,
    EX_ROLEPLAY_DAMAGE,
    EX_ROLEPLAY_ARMOUR,
    EX_ROLEPLAY_SPEED,
} ExRoleplayTie;

typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    char *branch;
    int32_t start;
    int32_t least, most;
    ExRoleplayTie tie;
    bool pool;
} ExRoleplayAttribute;

typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    char *branch;
    GPtrArray *targets; /* ExRoleplayTarget */
    char *paid_with;    /* an attribute, or NULL */
    char *sound;
    int32_t cost;
    bool passive;
} ExRoleplaySkill;

/* Where one item is worn or held. */
typedef struct {
    EX_TYPE_MEMBERS;
} ExRoleplaySlot;

/* The component of an ExItem. */
typedef struct {
    char *branch;
    GPtrArray *targets; /* ExRoleplayTarget */
    char *slot;         /* NULL unless it can be equipped */
    char *picture;      /* or NULL, and then the item's sprite shows it */
    int32_t price;
    bool reusable;
} ExRoleplayItem;

typedef struct {
    ExNode node;
    char *attribute;
    int32_t base;
} ExRoleplayScore;

typedef struct {
    ExNode node;
    char *skill;
    int32_t power;
} ExRoleplayTalent;

/* One line of a profile, such as a class or a home town. The label and the text are translatable. */
typedef struct {
    ExNode node;
    char *id;
    char *label; /* or NULL, and then the id serves */
    char *text;
} ExRoleplayFact;

/* The sheet that someone starts with. */
typedef struct {
    ExNode node;
    GPtrArray *attributes; /* ExRoleplayScore */
    GPtrArray *skills;     /* ExRoleplayTalent */
    GPtrArray *equipment;  /* the ids of items */
    GPtrArray *profile;    /* ExRoleplayFact */
} ExRoleplaySheet;

/* The component of an ExTypeFile. */
typedef struct {
    GPtrArray *attributes;
    GPtrArray *skills;
    GPtrArray *slots;
    GPtrArray *branches; /* ExType */
} ExRoleplaySheetTypes;

/* The component of the manifest. */
typedef struct {
    GPtrArray *party;
    bool party_may_fall;
} ExRoleplaySettings;

extern const ExChoice ex_roleplay_tree_choices[];
extern const ExChoice ex_roleplay_scope_choices[];
extern const ExRecord ex_roleplay_target_record;
extern const ExRecord ex_roleplay_attribute_record;
extern const ExRecord ex_roleplay_skill_record;
extern const ExRecord ex_roleplay_slot_record;
extern const ExRecord ex_roleplay_branch_record;
extern const ExRecord ex_roleplay_talent_record;
extern const ExRecord ex_roleplay_fact_record;
extern const ExRecord ex_roleplay_sheet_record;

extern ExComponent ex_roleplay_sheet_types_component;
extern ExComponent ex_roleplay_item_component;
extern ExComponent ex_roleplay_member_component; /* these two are an ExRoleplaySheet, under the key "sheet" */
extern ExComponent ex_roleplay_character_type_component;
extern ExComponent ex_roleplay_first_party_component; /* of the manifest */
extern ExComponent ex_roleplay_sheet_operand_component;

static inline const ExRoleplayItem *ex_roleplay_item_get(const ExItem *item)
{
    return ex_component_get(&ex_roleplay_item_component, item);
}

static inline const ExRoleplaySettings *ex_roleplay_get_settings(const ExCampaign *campaign)
{
    return ex_component_get(&ex_roleplay_first_party_component, campaign->manifest);
}

/* The ids of the cast members whom the party starts with. */
static inline const GPtrArray *ex_roleplay_get_first_party(const ExCampaign *campaign)
{
    return ex_roleplay_get_settings(campaign)->party;
}

/* That of a @member or, if that is NULL or has an empty one, of a @type. NULL if neither has any. */
const ExRoleplaySheet *ex_roleplay_sheet_find(const ExCastMember *member, const ExCharacterType *type);

/* Whether it never rises above its base and its modifiers, as health and mana do not. */
static inline bool ex_roleplay_attribute_is_pool(const ExRoleplayAttribute *attribute)
{
    return attribute->pool || attribute->tie == EX_ROLEPLAY_HEALTH;
}

/* The first attribute that is tied to health, or NULL. */
const ExRoleplayAttribute *ex_roleplay_find_health(const ExCampaign *campaign);
