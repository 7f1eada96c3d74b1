#include "sim/projectiles.h"

#include "base/limits.h"
#include "sim/arms.h"
#include "sim/teams.h"

enum {
    PARTS_A_TILE = 65536,
    OVERSHOOT = 2,
    MOST_PROJECTILES = EX_MAX_CHARACTERS,
    /* Aims may be off the map by a weapon's range. */
    FARTHEST = EX_MAP_MAX_SIZE + 4 * EX_MOST_SIGHT,
};

#define TILE .min = -FARTHEST, .max = FARTHEST

static const ExField projectile_fields[] = {
    EX_INT(ExProjectile, weapon, N_("Weapon")),
    EX_INT(ExProjectile, shooter, N_("Shooter")),
    EX_INT(ExProjectile, team, N_("Team")),
    EX_INT(ExProjectile, affiliation, N_("Affiliation")),
    EX_INT(ExProjectile, mark, N_("Mark")),
    EX_INT(ExProjectile, is_true, N_("On target"), .min = 0, .max = 1),
    EX_INT(ExProjectile, start, N_("Start")),
    EX_INT(ExProjectile, from_x, N_("Origin X"), TILE),
    EX_INT(ExProjectile, from_y, N_("Origin Y"), TILE),
    EX_INT(ExProjectile, aim_x, N_("Aim X"), TILE),
    EX_INT(ExProjectile, aim_y, N_("Aim Y"), TILE),
    EX_INT(ExProjectile, pace, N_("Pace"), .min = 1, .max = PARTS_A_TILE, .fallback = 1),
    EX_INT(ExProjectile, passed, N_("Tiles passed")),
    EX_INT(ExProjectile, length, N_("Length")),
};

const ExRecord ex_projectile_record =
    EX_RECORD(ExProjectile, "projectile", projectile_fields, N_("Projectile"), .plain = true);

static ExPoint get_origin(const ExProjectile *projectile)
{
    return (ExPoint){projectile->from_x, projectile->from_y};
}

static ExPoint get_aim(const ExProjectile *projectile)
{
    return (ExPoint){projectile->aim_x, projectile->aim_y};
}

/* @projectile has its people. @aim is not @from. */
static ExProjectile direct(const ExWorld *world, ExProjectile projectile, const ExWeapon *weapon,
                           ExPoint from, ExPoint aim)
{
    const int steps = ex_point_count_steps(from, aim);
    const int64_t pixels =
        ex_square_root(ex_point_distance_squared(from, aim) * EX_TILE_PIXELS * EX_TILE_PIXELS);
    guint index = 0;

    g_ptr_array_find(world->resolved_weapons, weapon, &index);
    projectile.weapon = (uint16_t)index;
    projectile.start = world->tick;
    projectile.from_x = (int16_t)from.x;
    projectile.from_y = (int16_t)from.y;
    projectile.aim_x = (int16_t)aim.x;
    projectile.aim_y = (int16_t)aim.y;
    projectile.length = (uint8_t)MIN(steps + OVERSHOOT, UINT8_MAX);
    projectile.pace =
        (uint32_t)((int64_t)weapon->speed * steps * PARTS_A_TILE / (pixels * EX_TICKS_A_SECOND));
    return projectile;
}

static void launch(ExWorld *world, ExProjectile projectile)
{
    if (world->place->projectiles->len < MOST_PROJECTILES)
        g_array_append_val(world->place->projectiles, projectile);
}

bool ex_projectile_from_shot(const ExWorld *world, const ExShot *shot, ExProjectile *projectile,
                             GError **error)
{
    const ExWeapon *weapon = ex_shot_check(shot, world->campaign, world->place->terrain->map, error);
    const ExTeam *team =
        weapon && shot->team ? ex_campaign_find(world->campaign, &ex_team_record, shot->team, error) : NULL;

    if (!weapon || (shot->team && !team))
        return false;
    *projectile = direct(world,
                         (ExProjectile){.team = team ? ex_teams_get_number(world, team) : EX_NO_TEAM,
                                        .affiliation = team ? team->affiliation : 0},
                         weapon, (ExPoint){shot->x, shot->y}, ex_shot_get_target(shot));
    return true;
}

void ex_projectiles_start(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const GPtrArray *shots = ((const ExMission *)file->data)->shots;

    for (guint i = 0; world->place->terrain && i < shots->len; i++) {
        const ExShot *shot = g_ptr_array_index(shots, i);
        g_autoptr(GError) error = NULL;
        ExProjectile projectile;

        if (!ex_world_includes(world, shot->only_on))
            continue;
        if (ex_projectile_from_shot(world, shot, &projectile, &error))
            launch(world, projectile);
        else
            ex_file_report(file, problems, EX_SEVERITY_ERROR, shot, "%s", error->message);
    }
}

/* Where someone will be when the shot arrives, if it keeps going. */
static ExPoint lead(const ExWorld *world, ExPoint from, const ExCharacter *target, const ExWeapon *weapon)
{
    const ExPoint at = ex_character_get_tile(target);
    const ExPoint step = ex_point_step((ExPoint){0}, target->step_way);

    if (target->step_end < world->tick || target->step_end == target->step_start)
        return at;

    const int flight = ex_point_count_steps(from, at) * EX_TILE_PIXELS * EX_TICKS_A_SECOND / weapon->speed;
    const int steps =
        MIN((flight + (int)(world->tick - target->step_start)) / (int)(target->step_end - target->step_start),
            EX_MOST_SIGHT);
    return (ExPoint){at.x + step.x * steps, at.y + step.y * steps};
}

void ex_projectiles_loose(ExWorld *world, const ExCharacter *shooter, ExCharacter *target, bool is_true)
{
    const ExWeapon *weapon = ex_world_get_profile(world, shooter)->weapon;
    const ExPoint from = ex_character_get_tile(shooter);
    const int front = ex_facing_to_way(shooter->facing);
    const ExPoint ahead = ex_point_step((ExPoint){0}, front);
    const int side = ex_random_draw(world->seed, "miss", shooter->id, world->tick) % 2 ? 2 : -2;
    ExPoint aim = target ? lead(world, from, target, weapon) : from;

    /* A flier overhead leaves no line to follow. */
    if (target && is_true && ex_point_equal(ex_character_get_tile(target), from)) {
        ex_arms_hit(world, weapon, (ExAssailant){shooter->id, shooter->team}, target);
        return;
    }
    if (target && !is_true && !ex_point_is_beside(from, aim))
        aim = ex_point_step(aim, ex_way_turn(front, side));
    if (ex_point_equal(aim, from) || ex_point_count_steps(from, aim) > 3 * EX_MOST_SIGHT)
        aim = (ExPoint){from.x + ahead.x * weapon->range, from.y + ahead.y * weapon->range};
    launch(world, direct(world,
                         (ExProjectile){shooter->id, target ? target->id : EX_NOBODY, .team = shooter->team,
                                        .affiliation = shooter->affiliation, .is_true = is_true},
                         weapon, from, aim));
}

static ExCharacter *find_victim(const ExWorld *world, const ExProjectile *projectile, ExPoint at)
{
    ExCharacter *other = ex_place_get_occupant(world->place, at);

    if (other && other->id != projectile->mark && other->id != projectile->shooter &&
        !ex_world_are_allied(world, projectile->team, projectile->affiliation, other))
        return other;
    if (!projectile->is_true)
        return NULL;

    /* Its mark is seen somewhere between the tile that it holds and the one that it is leaving. */
    ExCharacter *mark = ex_place_find_character(world->place, projectile->mark, NULL);
    return mark && mark->activity != EX_CARRIED &&
                   (ex_point_equal(ex_character_get_tile(mark), at) ||
                    (ex_character_is_mid_step(mark, world->tick) &&
                     ex_point_equal(ex_character_get_origin(mark), at)))
               ? mark
               : NULL;
}

/* Takes it along its line as far as the tile @reached. Returns whether it is still in flight. */
static bool advance(const ExWorld *world, ExProjectile *projectile, uint64_t reached, ExImpact *impact)
{
    const ExTerrain *terrain = world->place->terrain;

    while (projectile->passed < MIN(reached, projectile->length)) {
        const ExPoint at =
            ex_line_get_tile(get_origin(projectile), get_aim(projectile), ++projectile->passed);

        if (!ex_rect_contains(ex_map_get_area(terrain->map), at))
            return false;
        *impact = (ExImpact){at, projectile->passed, find_victim(world, projectile, at),
                             ex_terrain_is_solid(terrain, at)};
        if (impact->victim || impact->is_stopped)
            return false;
    }
    return projectile->passed < projectile->length;
}

ExImpact ex_projectile_foresee(const ExWorld *world, ExProjectile projectile)
{
    ExImpact impact = {get_origin(&projectile)};

    advance(world, &projectile, projectile.length, &impact);
    return impact;
}

static bool fly(ExWorld *world, ExProjectile *projectile)
{
    const uint64_t reached =
        (uint64_t)(world->tick + 1 - projectile->start) * projectile->pace / PARTS_A_TILE;
    ExImpact impact = {0};
    const bool goes_on = advance(world, projectile, reached, &impact);

    if (impact.victim)
        ex_arms_hit(world, g_ptr_array_index(world->resolved_weapons, projectile->weapon),
                    (ExAssailant){projectile->shooter, projectile->team}, impact.victim);
    return goes_on;
}

void ex_projectiles_step(ExWorld *world)
{
    GArray *projectiles = world->place->projectiles;
    guint kept = 0;

    for (guint i = 0; i < projectiles->len; i++) {
        if (fly(world, &g_array_index(projectiles, ExProjectile, i)))
            g_array_index(projectiles, ExProjectile, kept++) = g_array_index(projectiles, ExProjectile, i);
    }
    g_array_set_size(projectiles, kept);
}

bool ex_projectiles_check(const ExWorld *world, const ExPlace *place, GError **error)
{
    for (guint i = 0; i < place->projectiles->len; i++) {
        const ExProjectile *projectile = &g_array_index(place->projectiles, ExProjectile, i);

        if (!place->terrain || projectile->weapon >= world->weapons->len ||
            projectile->team > world->teams->len || projectile->start > world->tick ||
            ex_point_equal(get_origin(projectile), get_aim(projectile)))
            return ex_fail(error, EX_ERROR_INVALID, _("a projectile is damaged"));
    }
    return true;
}

typedef struct {
    ExNode node;
    char *weapon;
    ExPoint from, to;
    uint8_t affiliation;
} Shot;

static const ExField shot_fields[] = {
    EX_REF(Shot, weapon, N_("Weapon"), .to = &ex_weapon_record, .required = true),
    EX_POINT(Shot, from, N_("From"), .unit = EX_UNIT_TILES, .required = true),
    EX_POINT(Shot, to, N_("To"), .unit = EX_UNIT_TILES, .required = true),
    EX_INT(Shot, affiliation, N_("Affiliation"), .help = N_("It passes over those who share a bit of this.")),
};

static const ExRecord shot_arguments = EX_RECORD(Shot, "shoot", shot_fields, NULL);

static ExValue *call_shoot(const ExContext *context, const void *arguments, GError **error)
{
    const Shot *shot = arguments;
    const ExMap *map = ex_context_get_map(context, error);
    const ExWeapon *weapon =
        map ? ex_campaign_find(context->campaign, &ex_weapon_record, shot->weapon, error) : NULL;

    if (!weapon || !ex_map_check_point(map, ex_map_get_extent(map), shot->from, error) ||
        !ex_map_check_point(map, ex_map_get_extent(map), shot->to, error))
        return NULL;
    if (!weapon->projectile)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is a hand weapon"), weapon->id);
    if (ex_point_equal(shot->from, shot->to))
        return ex_fail_null(error, EX_ERROR_INVALID, _("a shot needs two different tiles"));
    launch(context->world, direct(context->world, (ExProjectile){.affiliation = shot->affiliation}, weapon,
                                  shot->from, shot->to));
    ex_world_sound(context->world, weapon->sound, shot->from, EX_NOBODY);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"shoot", EX_ROLE_PLAY, N_("Launches a projectile that nobody has shot."), &shot_arguments, 3, NULL,
     call_shoot, N_("Shoot {weapon} from {from} at {to}"), EX_TOPIC_BATTLE},
};

void ex_projectiles_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
