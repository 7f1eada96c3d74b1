/* The fields of a type of character, and of a team. */
#include "content/action.h"
#include "content/sound.h"
#include "content/weapon.h"

static const ExChoice natures[] = {
    {"person", N_("Person")},
    {"object", N_("Object")},
    {"animal", N_("Animal")},
    {"vehicle", N_("Vehicle")},
    {0},
};

#define SOUND_FIELD(member, ...) EX_REF(ExCharacterType, member, __VA_ARGS__, .to = &ex_sound_record)

static const ExField character_type_fields[] = {
    EX_KEY(ExCharacterType),
    EX_NAME(ExCharacterType),
    EX_ENUM(ExCharacterType, nature, N_("Nature"), .choices = natures,
            .help = N_("Objects and vehicles neither heal, thirst, sicken nor take fright.")),
    EX_BOOL(ExCharacterType, female, N_("Female")),
    EX_BOOL(ExCharacterType, old, N_("Old")),
    EX_REF(ExCharacterType, stand, N_("Standing"), .to = &ex_sprite_record, .required = true),
    EX_REF(ExCharacterType, walk, N_("Walking"), .to = &ex_sprite_record),
    EX_PATH(ExCharacterType, portrait, N_("Portrait"), .medium = EX_MEDIUM_PICTURE,
            .help = N_("Shown when it speaks.")),
    EX_BOOL(ExCharacterType, shadowless, N_("Casts no shadow")),
    EX_INT(ExCharacterType, speed, N_("Speed"), .min = 0, .max = 960, .fallback = 80,
           .unit = EX_UNIT_PIXELS_A_SECOND, .help = N_("On level ground. A tile is 32 pixels.")),
    EX_INT(ExCharacterType, mobility, N_("Mobility"), .min = 0, .max = 255, .fallback = 4,
           .help = N_("The greatest difference in elevation that it can take in one step. Above 32 it can "
                      "fly, and the higher this is, the more often it does.")),
    EX_INT(ExCharacterType, spacing, N_("Spacing"), .min = 0, .max = EX_TILE_PIXELS, .fallback = 14,
           .unit = EX_UNIT_PIXELS, .help = N_("How near others may come, except to squeeze past.")),
    EX_BOOL(ExCharacterType, swims, N_("Swims"), .help = N_("It crosses deep water, slowly.")),
    EX_BOOL(ExCharacterType, floats, N_("Floats"),
            .help = N_("It rides on the surface, and crosses water at its full speed.")),
    EX_BOOL(ExCharacterType, needs_water, N_("Keeps to water"),
            .help = N_("It floats, and never goes on dry land, like a boat.")),
    EX_INT(ExCharacterType, health, N_("Health"), .min = 1, .max = EX_MOST_HEALTH, .fallback = 100),
    /* Translators: a number that says who is friend and who is enemy. */
    EX_INT(ExCharacterType, affiliation, N_("Affiliation"), .fallback = 1,
           .help = N_("Friends share a bit of this byte.")),
    EX_INT(ExCharacterType, sight, N_("Sight"), .min = 0, .max = EX_MOST_SIGHT, .fallback = 8,
           .unit = EX_UNIT_TILES, .help = N_("Ahead. It sees half as far all round.")),
    EX_REF(ExCharacterType, weapon, N_("Weapon"), .to = &ex_weapon_record),
    EX_BOOL(ExCharacterType, shows_load, N_("Shows its load"),
            .help = N_("Whom it carries is drawn on top of it.")),
    EX_INT(ExCharacterType, load_height, N_("Height of its load"), .min = 0, .max = 256, .fallback = 24,
           .unit = EX_UNIT_PIXELS),
    EX_BOOL(ExCharacterType, portable, N_("Portable"),
            .help = N_("Anyone who picks things up can carry it, though their list does not name it.")),
    EX_REF(ExCharacterType, torch, N_("Torch"), .to = &ex_sprite_record,
           .help = N_("Drawn at its hand while its torch is lit.")),
    EX_REF(ExCharacterType, built, N_("Once built"), .to = &ex_character_type_record,
           .help = N_("What it becomes when builders have brought it to full health. It is placed with 1 "
                      "health, unless it is given a share below 100%.")),
    SOUND_FIELD(greeting, N_("Greeting"), .help = N_("Heard when the player selects it.")),
    SOUND_FIELD(reply, N_("Reply"), .help = N_("Heard when the player gives it an order.")),
    SOUND_FIELD(cry, N_("Cry"), .help = N_("Heard when it is hit.")),
    EX_LIST(ExCharacterType, actions, N_("Actions"), .to = &ex_ability_record),
};

ExRecord ex_character_type_record =
    EX_RECORD(ExCharacterType, "character_type", character_type_fields, N_("Character type"),
              .help = N_("A kind of person, animal or thing that can be placed in a mission."),
              EX_WITH_ROOM(ExCharacterType));

static const ExField team_fields[] = {
    EX_KEY(ExTeam),
    EX_NAME(ExTeam),
    EX_COLOR(ExTeam, color, N_("Colour"), .fallback = 0xffffff),
    EX_INT(ExTeam, affiliation, N_("Affiliation"), .help = N_("Friends share a bit of this byte.")),
    EX_BOOL(ExTeam, commandable, N_("Commandable"), .help = N_("The player gives its members orders.")),
    EX_INT(ExTeam, morale, N_("Morale"), .min = 0, .max = EX_MOST_MORALE, .fallback = EX_MOST_MORALE / 2,
           .help = N_("As a mission starts. It falls with losses, and rises with the enemy’s.")),
};

const ExRecord ex_team_record = EX_RECORD(
    ExTeam, "team", team_fields, N_("Team"),
    .help =
        N_("A side. A character that names none joins the team with its affiliation or, failing that, the "
           "team that matches its two lowest bits."));
