#include "content/shot.h"

#include "base/limits.h"

#define COORDINATE .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true

static const ExField shot_fields[] = {
    EX_REF(ExShot, weapon, N_("Weapon"), .to = &ex_weapon_record, .required = true),
    EX_INT(ExShot, x, N_("X"), COORDINATE, .position = EX_POSITION_X),
    EX_INT(ExShot, y, N_("Y"), COORDINATE, .position = EX_POSITION_Y),
    EX_POINT(ExShot, aim, N_("Aim"), .min = -EX_FARTHEST_AIM, .max = EX_FARTHEST_AIM, .unit = EX_UNIT_TILES,
             .required = true, .help = N_("How far east and south of it the tile is that it flies at.")),
    EX_REF(ExShot, team, N_("Team"), .to = &ex_team_record,
           .help = N_("It passes over that team’s friends. Without one, it hits anyone.")),
    EX_ONLY_ON_FIELD(ExShot),
};

const ExRecord ex_shot_record = EX_RECORD(ExShot, "shot", shot_fields, N_("Projectile in flight"));

const ExWeapon *ex_shot_check(const ExShot *shot, const ExCampaign *campaign, const ExMap *map,
                              GError **error)
{
    const ExWeapon *weapon = ex_campaign_find(campaign, &ex_weapon_record, shot->weapon, error);

    if (!weapon || !ex_map_check_point(map, ex_map_get_area(map), (ExPoint){shot->x, shot->y}, error))
        return NULL;
    if (!weapon->projectile)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is a hand weapon"), weapon->id);
    if (ex_point_equal(shot->aim, (ExPoint){0}))
        return ex_fail_null(error, EX_ERROR_INVALID, _("a shot needs two different tiles"));
    if (ex_point_count_steps(shot->aim, (ExPoint){0}) > EX_FARTHEST_AIM)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("a shot is aimed at most %d tiles away"),
                            EX_FARTHEST_AIM);
    return weapon;
}
