#include "content/weapon.h"

#include "content/sound.h"

static const ExField weapon_fields[] = {
    EX_KEY(ExWeapon),
    EX_NAME(ExWeapon),
    EX_INT(ExWeapon, damage, N_("Damage"), .min = 0, .max = EX_MOST_HEALTH, .fallback = 10),
    EX_INT(ExWeapon, range, N_("Range"), .min = 1, .max = EX_MOST_SIGHT, .fallback = 1,
           .unit = EX_UNIT_TILES),
    EX_INT(ExWeapon, accuracy, N_("Accuracy"), .min = 0, .max = 100, .fallback = 70, .unit = EX_UNIT_PERCENT,
           .help = N_("The chance of a hit for someone healthy, without experience.")),
    EX_INT(ExWeapon, reload_ms, N_("Reload time"), .min = 0, .max = 60000, .fallback = 400,
           .unit = EX_UNIT_MILLISECONDS, .help = N_("The pause after each attack’s animation.")),
    EX_INT(ExWeapon, sickens, N_("Sickens"), .min = 0, .max = 100, .unit = EX_UNIT_PERCENT,
           .help = N_("The chance that a hit makes its victim sick.")),
    EX_REF(ExWeapon, projectile, N_("Projectile"), .to = &ex_sprite_record,
           .help = N_("Leave it empty for a hand weapon.")),
    EX_INT(ExWeapon, speed, N_("Speed"), .min = 30, .max = 960, .fallback = 420,
           .unit = EX_UNIT_PIXELS_A_SECOND, .help = N_("Of the projectile.")),
    EX_REF(ExWeapon, sound, N_("Sound"), .to = &ex_sound_record, .help = N_("Heard as it is swung or shot.")),
    EX_REF(ExWeapon, hit_sound, N_("Sound of a hit"), .to = &ex_sound_record),
};

const ExRecord ex_weapon_record =
    EX_RECORD(ExWeapon, "weapon", weapon_fields, N_("Weapon"),
              .help = N_("A hand weapon, or one that shoots. Teeth and claws are weapons too."));
