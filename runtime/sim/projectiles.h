/* Arrows, stones and spears in flight. Each goes straight along a line of tiles, over its shooter's friends,
 * until it meets an enemy or something solid, or is spent. */
#pragma once

#include "content/shot.h"
#include "sim/world.h"

typedef struct {
    int64_t shooter;
    int64_t mark; /* whom it was aimed at */
    uint32_t start;
    int16_t from_x, from_y;
    int16_t aim_x, aim_y; /* another tile, through which its line runs */
    uint16_t weapon;      /* an index into the world's weapons */
    uint16_t team;
    uint8_t affiliation;
    uint8_t
        is_true; /* it hits its mark if it meets it, even a friend or in the air; otherwise it never does */
    uint8_t passed; /* tiles of its line */
    uint8_t length; /* at which it is spent */
    uint32_t pace;  /* 65536ths of a tile of its line, in a tick */
} ExProjectile;

extern const ExRecord ex_projectile_record;

/* Shoots at @target, or straight ahead if that is NULL. */
void ex_projectiles_loose(ExWorld *world, const ExCharacter *shooter, ExCharacter *target, bool is_true);

/* How many tiles of its line it has flown at a moment. */
static inline double ex_projectile_get_progress(const ExProjectile *projectile, double moment)
{
    return CLAMP((moment - projectile->start) * projectile->pace / 65536, 0, projectile->length);
}

/* What a mission's shot is in this world, if it leaves now. */
bool ex_projectile_from_shot(const ExWorld *world, const ExShot *shot, ExProjectile *projectile,
                             GError **error);

/* Where a projectile would end if nobody moved. */
typedef struct {
    ExPoint at;
    int passed;          /* tiles of its line */
    ExCharacter *victim; /* or NULL */
    bool is_stopped;     /* by something solid */
} ExImpact;

ExImpact ex_projectile_foresee(const ExWorld *world, ExProjectile projectile);

void ex_projectiles_start(ExWorld *world, const ExFile *file, ExProblems *problems);
bool ex_projectiles_check(const ExWorld *world, const ExPlace *place, GError **error);
void ex_projectiles_step(ExWorld *world);
void ex_projectiles_register(ExRegistry *registry);
