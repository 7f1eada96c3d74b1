#include "roleplay/runtime/sheet-types.h"

#include "content/block.h"
#include "roleplay/runtime/paths.h"

#define VALUE .min = -EX_ROLEPLAY_MOST_VALUE, .max = EX_ROLEPLAY_MOST_VALUE
#define DESCRIPTION(Type) EX_TEXT(Type, description, N_("Description"), .translatable = true)
#define BRANCH(Type) \
    EX_TEXT(Type, branch, N_("Branch"), \
            .help = \
                N_("Its place in the tree, such as “weapons.swords”. Its path is that, a dot and its id."))

const ExChoice ex_roleplay_tree_choices[] = {
    {"attributes", N_("Attributes")}, {"items", N_("Items")}, {"skills", N_("Skills")}, {0}};

const ExChoice ex_roleplay_scope_choices[] = {
    {"user", N_("The user")},
    {"party_single", N_("One of the party")},
    {"party_all", N_("The whole party")},
    {"enemy_single", N_("One enemy")},
    {"enemy_all", N_("All enemies")},
    {"everyone", N_("Everyone")},
    {0},
};

static const ExField target_fields[] = {
    EX_TEXT(ExRoleplayTarget, path, N_("Path"), .unset_label = N_("Everything"),
            .help = N_("An id, a path such as “body.strength”, or a whole branch. Leave empty for all.")),
    EX_ENUM(ExRoleplayTarget, tree, N_("Tree"), .choices = ex_roleplay_tree_choices),
    EX_INT(ExRoleplayTarget, value, N_("Value"), VALUE,
           .help = N_("Points of an attribute. As a modifier of items or skills, it is a percentage of their "
                      "effect; when it is used, it is a number of items or of points of power.")),
    EX_ENUM(ExRoleplayTarget, scope, N_("Affects"), .choices = ex_roleplay_scope_choices),
    EX_INT(ExRoleplayTarget, range, N_("Range"), .min = 1, .max = EX_MOST_SIGHT, .fallback = 8,
           .unit = EX_UNIT_TILES, .help = N_("On a map, it reaches enemies within this.")),
    EX_BOOL(ExRoleplayTarget, permanent, N_("Permanent"),
            .help = N_("When it is used, it changes the base value too.")),
    EX_BOOL(ExRoleplayTarget, revives, N_("Revives"), .help = N_("It reaches those who have fallen.")),
};

const ExRecord ex_roleplay_target_record =
    EX_RECORD(ExRoleplayTarget, "target", target_fields, N_("Target"),
              .help = N_("One thing that an item, a skill or an event tile does."));

static const ExChoice tie_choices[] = {{"nothing", N_("Nothing")}, {"health", N_("Health")},
                                       {"damage", N_("Damage")},   {"armour", N_("Armour")},
                                       {"speed", N_("Speed")},     {0}};

static const ExField attribute_fields[] = {
    EX_KEY(ExRoleplayAttribute),
    EX_NAME(ExRoleplayAttribute),
    DESCRIPTION(ExRoleplayAttribute),
    BRANCH(ExRoleplayAttribute),
    EX_INT(ExRoleplayAttribute, start, N_("Usual value"), VALUE, .help = N_("For a sheet that gives none.")),
    EX_INT(ExRoleplayAttribute, least, N_("Least"), VALUE),
    EX_INT(ExRoleplayAttribute, most, N_("Most"), VALUE, .fallback = 9999),
    EX_BOOL(ExRoleplayAttribute, pool, N_("Pool"),
            .help = N_("It is spent and refilled, and never rises above its base and its modifiers.")),
    EX_ENUM(ExRoleplayAttribute, tie, N_("Tied to"), .choices = tie_choices,
            .help = N_("On a map it is the character’s health, points added to each blow, points taken off "
                       "each blow, or a percentage added to its speed.")),
};

static bool check_attribute(const void *data, GError **error)
{
    const ExRoleplayAttribute *attribute = data;

    return attribute->least <= attribute->most ||
           ex_fail(error, EX_ERROR_INVALID, _("its least value, %d, is above its most, %d"), attribute->least,
                   attribute->most);
}

const ExRecord ex_roleplay_attribute_record =
    EX_RECORD(ExRoleplayAttribute, "attribute", attribute_fields, N_("Attribute"), .check = check_attribute,
              .help = N_("A number on every character sheet, with a base and a current value."));

static const ExField skill_fields[] = {
    EX_KEY(ExRoleplaySkill),
    EX_NAME(ExRoleplaySkill),
    DESCRIPTION(ExRoleplaySkill),
    BRANCH(ExRoleplaySkill),
    EX_LIST(ExRoleplaySkill, targets, N_("Targets"), .to = &ex_roleplay_target_record),
    EX_BOOL(ExRoleplaySkill, passive, N_("Passive"),
            .help = N_("Its targets are modifiers all the time, as those of equipment are.")),
    EX_REF(ExRoleplaySkill, paid_with, N_("Paid with"), .to = &ex_roleplay_attribute_record),
    EX_INT(ExRoleplaySkill, cost, N_("Cost"), .min = 0, .max = EX_ROLEPLAY_MOST_VALUE),
    EX_REF(ExRoleplaySkill, sound, N_("Sound"), .to = &ex_sound_record, .help = N_("Heard when it is used.")),
};

const ExRecord ex_roleplay_skill_record = EX_RECORD(ExRoleplaySkill, "skill", skill_fields, N_("Skill"),
                                                    .help = N_("Something that a character can learn."));

static const ExField slot_fields[] = {EX_KEY(ExRoleplaySlot), EX_NAME(ExRoleplaySlot)};

const ExRecord ex_roleplay_slot_record = EX_RECORD(ExRoleplaySlot, "slot", slot_fields, N_("Equipment slot"),
                                                   .help = N_("Where one item is worn or held."));

static const ExField branch_fields[] = {EX_KEY(ExType), EX_NAME(ExType)};

const ExRecord ex_roleplay_branch_record =
    EX_RECORD(ExType, "path_branch", branch_fields, N_("Branch"),
              .help = N_("What players see for the step of a path that has its id."));

static const ExField type_file_fields[] = {
    EX_LIST(ExRoleplaySheetTypes, attributes, N_("Attributes"), .to = &ex_roleplay_attribute_record),
    EX_LIST(ExRoleplaySheetTypes, skills, N_("Skills"), .to = &ex_roleplay_skill_record),
    EX_LIST(ExRoleplaySheetTypes, slots, N_("Equipment slots"), .to = &ex_roleplay_slot_record),
    EX_LIST(ExRoleplaySheetTypes, branches, N_("Names of branches"), .to = &ex_roleplay_branch_record),
};

ExComponent ex_roleplay_sheet_types_component =
    EX_COMPONENT(ExRoleplaySheetTypes, type_file_fields, &ex_type_file_record);

static const ExField item_fields[] = {
    BRANCH(ExRoleplayItem),
    EX_LIST(ExRoleplayItem, targets, N_("Targets"), .to = &ex_roleplay_target_record),
    EX_REF(ExRoleplayItem, slot, N_("Equipment slot"), .to = &ex_roleplay_slot_record,
           .help = N_("With one, it is equipped, and its targets are modifiers meanwhile.")),
    EX_BOOL(ExRoleplayItem, reusable, N_("Reusable"), .help = N_("Using it does not use it up.")),
    EX_INT(ExRoleplayItem, price, N_("Price"), .min = 0, .max = EX_MOST_ITEMS),
    EX_PATH(ExRoleplayItem, picture, N_("Picture"), .medium = EX_MEDIUM_PICTURE,
            .help = N_("For sheets and shops. Without one, they show its sprite.")),
};

ExComponent ex_roleplay_item_component = EX_COMPONENT(ExRoleplayItem, item_fields, &ex_item_record);

static const ExField score_fields[] = {
    EX_REF(ExRoleplayScore, attribute, N_("Attribute"), .to = &ex_roleplay_attribute_record,
           .required = true),
    EX_INT(ExRoleplayScore, base, N_("Base value"), VALUE),
};

static const ExRecord score_record = EX_RECORD(ExRoleplayScore, "score", score_fields, N_("Attribute"));

static const ExField talent_fields[] = {
    EX_REF(ExRoleplayTalent, skill, N_("Skill"), .to = &ex_roleplay_skill_record, .required = true),
    EX_INT(ExRoleplayTalent, power, N_("Power"), .min = 0, .max = EX_ROLEPLAY_MOST_POWER,
           .fallback = EX_ROLEPLAY_FULL_POWER, .unit = EX_UNIT_PERCENT,
           .help = N_("Of the values of the skill’s targets.")),
};

const ExRecord ex_roleplay_talent_record = EX_RECORD(ExRoleplayTalent, "talent", talent_fields, N_("Skill"));

static const ExField fact_fields[] = {
    EX_ID(ExRoleplayFact, id, N_("Id"), .is_key = true, .required = true),
    EX_TEXT(ExRoleplayFact, label, N_("Label"), .translatable = true),
    EX_TEXT(ExRoleplayFact, text, N_("Text"), .translatable = true),
};

const ExRecord ex_roleplay_fact_record =
    EX_RECORD(ExRoleplayFact, "profile_line", fact_fields, N_("Line of a profile"));

static const ExField sheet_fields[] = {
    EX_LIST(ExRoleplaySheet, attributes, N_("Attributes"), .to = &score_record),
    EX_LIST(ExRoleplaySheet, skills, N_("Skills"), .to = &ex_roleplay_talent_record),
    EX_IDS(ExRoleplaySheet, equipment, N_("Equipment"), .to = &ex_item_record),
    EX_LIST(ExRoleplaySheet, profile, N_("Profile"), .to = &ex_roleplay_fact_record,
            .help = N_("Words about it, such as its trade or its home.")),
};

const ExRecord ex_roleplay_sheet_record =
    EX_RECORD(ExRoleplaySheet, "character_sheet", sheet_fields, N_("Character sheet"),
              .help = N_("What a cast member, or each character of a type, starts with."));

typedef struct {
    ExRoleplaySheet sheet;
} Holder;

static const ExField holder_fields[] = {
    EX_STRUCT(Holder, sheet, N_("Character sheet"), .to = &ex_roleplay_sheet_record)};

ExComponent ex_roleplay_member_component = EX_COMPONENT(Holder, holder_fields, &ex_cast_member_record);
ExComponent ex_roleplay_character_type_component =
    EX_COMPONENT(Holder, holder_fields, &ex_character_type_record);

static const ExField first_party_fields[] = {
    EX_IDS(ExRoleplaySettings, party, N_("Party"), .to = &ex_cast_member_record,
           .help = N_("Whom the game starts with. The first is the leader.")),
    EX_BOOL(ExRoleplaySettings, party_may_fall, N_("The party may fall"),
            .help = N_("Otherwise the mission is lost when all of it have fallen.")),
};

ExComponent ex_roleplay_first_party_component =
    EX_COMPONENT(ExRoleplaySettings, first_party_fields, &ex_manifest_record);

typedef struct {
    char *attribute, *skill, *slot;
} Operand;

static const ExField operand_fields[] = {
    EX_REF(Operand, attribute, N_("Attribute"), .to = &ex_roleplay_attribute_record),
    EX_REF(Operand, skill, N_("Skill"), .to = &ex_roleplay_skill_record),
    EX_REF(Operand, slot, N_("Equipment slot"), .to = &ex_roleplay_slot_record),
};

ExComponent ex_roleplay_sheet_operand_component = EX_COMPONENT(Operand, operand_fields, &ex_operand_record);

static const ExRoleplaySheet *find_in(const ExComponent *component, const void *host)
{
    const ExRoleplaySheet *sheet = host ? ex_component_get(component, host) : NULL;

    return sheet &&
                   sheet->attributes->len + sheet->skills->len + sheet->equipment->len + sheet->profile->len >
                       0
               ? sheet
               : NULL;
}

const ExRoleplaySheet *ex_roleplay_sheet_find(const ExCastMember *member, const ExCharacterType *type)
{
    const ExRoleplaySheet *own = find_in(&ex_roleplay_member_component, member);

    return own ? own : find_in(&ex_roleplay_character_type_component, type);
}

const ExRoleplayAttribute *ex_roleplay_find_health(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);

    for (guint i = 0; i < attributes->len; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);

        if (attribute->tie == EX_ROLEPLAY_HEALTH)
            return attribute;
    }
    return NULL;
}
