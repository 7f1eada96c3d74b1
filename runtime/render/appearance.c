#include "render/appearance.h"

#include "render/gait.h"
#include "sim/acting.h"
#include "sim/carrying.h"

#include <math.h>

enum {
    WAIST_HEIGHT = 18,
    SHOULDER_HEIGHT = 29,
    LOAD_HEIGHT = 10,
    ALTITUDE = 52,
    TORCH_HEIGHT = 22,
    TORCH_REACH = 10,
    SHOT_HEIGHT = 20,
    /* A wider thing would take the clicks that are meant for whoever stands beside it. */
    MOST_THING_HALF_WIDTH = 26,
    /* Those who lie or are dropped go under anyone who stands on their tile. */
    FLAT_DEPTH = -20,
    /* These are in ticks. */
    CLIMB_TICKS = 12,
    FADING_TICKS = 2 * EX_TICKS_A_SECOND,
    SHORTEST_REST = 10 * EX_TICKS_A_SECOND,
    LONGEST_REST = 40 * EX_TICKS_A_SECOND,
    NO_TEAM_COLOR = 0xffffff,
};

/* The share of a sprite's height that stays above water, however deep. */
#define HEAD_ROOM 0.35
/* A shot rises by this share of the way that it goes. */
#define ARC 0.06

/* The depth of the water at a point, in units of elevation. It changes smoothly from tile to tile. */
static double sound(const ExTerrain *terrain, ExVector point)
{
    const ExVector tiles = {point.x / EX_TILE_PIXELS - 0.5, point.y / EX_TILE_PIXELS - 0.5};
    const ExPoint first = {(int)floor(tiles.x), (int)floor(tiles.y)};
    double depth = 0;

    /* A wall of water has no shallows at its foot. */
    if (ex_terrain_is_parted(terrain, ex_map_clamp(terrain->map, ex_tile_at(point))))
        return 0;
    for (int corner = 0; corner < 4; corner++) {
        const ExPoint tile = {first.x + corner % 2, first.y + corner / 2};
        const int elevation = (int)ex_terrain_get_tile(terrain, ex_map_clamp(terrain->map, tile)).elevation;

        /* High banks and deeps count for no more than low ones, or the last step in would be a plunge. */
        depth += CLAMP(-elevation, -2, -2 * EX_WATER_ELEVATION) * (1 - fabs(tiles.x - tile.x)) *
                 (1 - fabs(tiles.y - tile.y));
    }
    return MAX(depth, 0);
}

/* How many pixels of something are under water, up to @most. */
static uint8_t sinking(const ExTerrain *terrain, ExVector feet, double most)
{
    const double pixels = sound(terrain, feet) * WAIST_HEIGHT / -EX_WATER_ELEVATION;

    return (uint8_t)CLAMP(most, 0, pixels);
}

uint8_t ex_appearance_get_wading(const ExTerrain *terrain, ExVector feet)
{
    return sinking(terrain, feet, WAIST_HEIGHT);
}

/* Whatever floats rides on the surface, and a swimmer sinks to its shoulders. */
static double find_draught(const ExCharacterType *type, const ExSprite *standing)
{
    if (type->floats || type->needs_water || !standing)
        return 0;
    return MIN(type->swims ? SHOULDER_HEIGHT : WAIST_HEIGHT,
               (1 - HEAD_ROOM) * standing->anchor.y / standing->scale);
}

static int get_looping_frame(const ExSprite *sprite, double ticks)
{
    return ex_sprite_get_frame(sprite, (int64_t)(ticks * 1000 / EX_TICKS_A_SECOND), 0);
}

/* @sprite is one of the skill's. */
static int get_frame(const ExSkill *skill, const ExSprite *sprite, double ticks)
{
    if (skill->action->loops)
        return get_looping_frame(sprite, ticks);
    return ex_sprite_get_frame_at(sprite, ticks / skill->ticks);
}

static void show(ExFigure *figure, const ExSprite *sprite, const ExPose *pose, int frame)
{
    figure->sprite = sprite;
    figure->row = sprite ? ex_sprite_get_row(sprite, pose->luck & 0xff, pose->facing) : 0;
    figure->frame = frame;
}

/* Each fidgets at intervals of its own. */
static bool show_idling(ExFigure *figure, const ExProfile *profile, const ExPose *pose, double moment)
{
    const ExSkill *idle = profile->by_effect[EX_EFFECT_IDLE];

    if (!idle || !idle->sprite)
        return false;

    const uint32_t rest = SHORTEST_REST + (pose->luck >> 8) % (LONGEST_REST - SHORTEST_REST);
    const double ticks = fmod(moment + (pose->luck >> 20) % rest, rest + idle->ticks) - rest;
    if (ticks >= 0)
        show(figure, idle->sprite, pose, get_frame(idle, idle->sprite, ticks));
    return ticks >= 0;
}

/* Returns false if the action has no picture. */
static bool show_action(ExFigure *figure, const ExSkill *skill, const ExConduct *conduct, const ExPose *pose,
                        double moment)
{
    const ExSprite *sprite = !pose->is_walking && skill->still ? skill->still : skill->sprite;
    const bool is_current = conduct->action == skill->number;

    if (!sprite || (is_current && moment < conduct->action_start && pose->is_walking))
        return false;
    if (is_current)
        show(figure, sprite, pose, get_frame(skill, sprite, moment - conduct->action_start));
    else
        show(figure, sprite, pose,
             sprite->stride > 0 && !pose->is_walking ? 0 : ex_gait_get_frame(pose, sprite, moment));
    return true;
}

/* It rises as it leaves the ground, and sinks in the first half of its landing. */
static double find_altitude(const ExCharacter *character, const ExConduct *conduct, const ExSkill *skill,
                            double moment)
{
    const double ticks = moment - conduct->action_start;
    const ExEffect effect = skill && conduct->action != EX_NO_ACTION ? skill->action->effect : EX_EFFECT_NONE;

    if (effect == EX_EFFECT_LAND && character->activity != EX_FLYING)
        return ALTITUDE * (1 - CLAMP(ticks / skill->ticks * 1.25, 0, 1));
    if (character->activity != EX_FLYING)
        return 0;
    if (effect == EX_EFFECT_TAKE_OFF)
        return ALTITUDE * CLAMP((ticks - skill->special) / MAX(skill->ticks - skill->special, 1), 0, 1);
    return ALTITUDE;
}

static void dress(const ExWorld *world, const ExCharacter *character, ExPose pose, double moment,
                  ExFigure *figure)
{
    const ExProfile *profile = ex_world_get_profile(world, character);
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = ex_acting_get_skill(world, character);
    const ExTeam *team = ex_world_get_team(world, character);
    const ExSprite *plain = pose.is_walking ? profile->walk : profile->stand;
    const bool is_at_ease = !pose.is_walking && character->activity == EX_STANDING &&
                            conduct->stance == EX_STANCE_IDLE && conduct->action == EX_NO_ACTION &&
                            conduct->partner == EX_NOBODY;

    if (conduct->action != EX_NO_ACTION && !pose.is_walking)
        pose.facing = character->facing;
    *figure = (ExFigure){.at = pose.feet,
                         .team = team ? team->color : NO_TEAM_COLOR,
                         .opacity = UINT8_MAX,
                         .is_shadowless = profile->type->shadowless,
                         .lift = (int16_t)lround(find_altitude(character, conduct, skill, moment)),
                         .stratum = (int8_t)(character->activity == EX_FLYING)};

    const bool has_picture = skill && show_action(figure, skill, conduct, &pose, moment);
    if (!has_picture && !(is_at_ease && show_idling(figure, profile, &pose, moment)))
        show(figure, plain, &pose, plain ? ex_gait_get_frame(&pose, plain, moment) : 0);
    /* A picture of swimming has its own waterline. */
    if (ex_character_holds_tile(character) && figure->lift == 0 &&
        !(has_picture && skill->action->effect == EX_EFFECT_SWIM))
        figure->sunk = sinking(world->place->terrain, pose.feet, find_draught(profile->type, figure->sprite));
}

static bool is_invisible(const ExWorld *world, const ExCharacter *character)
{
    return ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_INVISIBLE);
}

bool ex_appearance_of_character(const ExWorld *world, const ExCharacter *character, double moment,
                                ExFigure *figure)
{
    const ExCharacter *carrier =
        character->activity == EX_CARRIED ? ex_carrying_get_partner(world, character) : character;
    const ExCharacterType *type = ex_world_get_type(world, carrier);
    ExPose pose = ex_gait_get_pose(type, carrier, moment);

    if (is_invisible(world, character) || is_invisible(world, carrier) ||
        (carrier != character && !type->shows_load))
        return false;
    dress(world, carrier, pose, moment, figure);
    if (carrier == character)
        return true;

    const ExFigure under = *figure;
    pose.is_walking = false;
    pose.luck = ex_gait_get_luck(character->id);
    dress(world, character, pose, moment, figure);
    figure->lift = (int16_t)(under.lift + type->load_height - under.sunk);
    figure->stratum = under.stratum;
    figure->depth = 1;
    figure->is_shadowless = true;
    return true;
}

static int get_upright_height(const ExWorld *world, const ExCharacter *character)
{
    const ExProfile *profile = ex_world_get_profile(world, character);

    if (character->activity == EX_CARRIED)
        return SHOULDER_HEIGHT;
    if (profile->type->shows_load && !ex_carrying_is_free(world, character) &&
        profile->type->nature == EX_NATURE_PERSON)
        return EX_BODY_HEIGHT + LOAD_HEIGHT;
    if (!profile->stand || profile->type->nature == EX_NATURE_PERSON)
        return EX_BODY_HEIGHT;
    return CLAMP(profile->stand->anchor.y / profile->stand->scale, WAIST_HEIGHT, 2 * EX_TILE_PIXELS);
}

/* Only its picture tells, since an action or a type of the campaign's own may lie down too. */
static bool is_lying(const ExSprite *sprite)
{
    return sprite && 3 * sprite->anchor.y <= 2 * sprite->anchor.x;
}

static int get_upright_half_width(const ExProfile *profile)
{
    const ExSprite *sprite = profile->stand;

    if (profile->type->nature != EX_NATURE_OBJECT)
        return EX_BODY_HALF_WIDTH;
    return CLAMP(sprite ? sprite->anchor.x / sprite->scale : 0, EX_TILE_PIXELS / 2, MOST_THING_HALF_WIDTH);
}

ExBody ex_appearance_get_body(const ExWorld *world, const ExCharacter *character)
{
    const ExProfile *profile = ex_world_get_profile(world, character);
    const ExSkill *skill =
        ex_acting_look_up(world, character, ex_world_get_conduct(world, character)->action);
    const ExSprite *sprite = skill && skill->sprite ? skill->sprite : profile->stand;

    if (!ex_character_type_is_living(profile->type) || !is_lying(sprite))
        return (ExBody){get_upright_half_width(profile), get_upright_height(world, character)};
    return (ExBody){CLAMP(sprite->anchor.x / sprite->scale, EX_BODY_HALF_WIDTH, EX_BODY_HEIGHT),
                    CLAMP(sprite->anchor.y / sprite->scale, EX_BODY_DEPTH, EX_BODY_HEIGHT)};
}

bool ex_appearance_of_torch(const ExWorld *world, const ExCharacter *character, const ExFigure *bearer,
                            double moment, ExFigure *figure)
{
    const ExSprite *sprite = ex_world_get_profile(world, character)->torch;
    /* It is held in front, on the left. */
    const double angle = (character->facing - 2.5) * 2 * G_PI / EX_FACINGS;
    const bool is_low = character->activity == EX_ACTING || character->activity == EX_CARRIED;

    if (!sprite)
        return false;
    *figure = (ExFigure){
        .sprite = sprite,
        .at = {bearer->at.x + TORCH_REACH * sin(angle), bearer->at.y - TORCH_REACH / 2.0 * cos(angle)},
        .frame = get_looping_frame(sprite, moment + ex_gait_get_luck(character->id) % EX_TICKS_A_SECOND),
        .team = bearer->team,
        .opacity = UINT8_MAX,
        .is_shadowless = true,
        .stratum = bearer->stratum,
        .depth = bearer->depth,
        .lift = (int16_t)(bearer->lift + MAX(TORCH_HEIGHT / (is_low ? 2 : 1) - bearer->sunk, 0))};
    return true;
}

bool ex_appearance_of_corpse(const ExWorld *world, const ExCorpse *corpse, double moment, ExFigure *figure)
{
    const ExProfile *profile = g_ptr_array_index(world->profiles, corpse->type);
    const ExTeam *team =
        corpse->team != EX_NO_TEAM ? g_ptr_array_index(world->resolved_teams, corpse->team - 1) : NULL;
    const double age = MAX(moment - corpse->tick, 0);
    const double falling = 1 - MIN(age / CLIMB_TICKS, 1);
    const ExPoint step = ex_point_step((ExPoint){0}, corpse->step_way);
    const ExCharacter body = {.id = corpse->id, .x = corpse->x, .y = corpse->y, .facing = corpse->facing};
    const ExPose pose = ex_gait_get_pose(profile->type, &body, moment);
    double since = 0;
    const ExSkill *skill = ex_corpse_get_skill(world, corpse, moment, &since);
    const bool has_picture = skill && skill->sprite;
    /* Something with no picture of its end just fades away. */
    const double lifetime =
        has_picture ? ex_ticks_from_ms(world->campaign->manifest->rules.health.corpse_ms) : CLIMB_TICKS;
    const double presence = lifetime > 0 ? (lifetime - age) / MIN(lifetime, FADING_TICKS) : 1;

    *figure = (ExFigure){.at = {pose.feet.x - step.x * falling * corpse->shortfall,
                                pose.feet.y - step.y * falling * corpse->shortfall},
                         .team = team ? team->color : NO_TEAM_COLOR,
                         .opacity = (uint8_t)(UINT8_MAX * CLAMP(presence, 0, 1)),
                         .is_shadowless = profile->type->shadowless,
                         .depth = falling > 0 ? 0 : FLAT_DEPTH,
                         .lift = (int16_t)(corpse->was_aloft ? ALTITUDE * falling * (2 - falling) : 0)};
    show(figure, has_picture ? skill->sprite : profile->stand, &pose,
         has_picture ? get_frame(skill, skill->sprite, since) : 0);
    if (!profile->type->floats && !profile->type->needs_water && figure->lift == 0)
        figure->sunk = sinking(world->place->terrain, figure->at, EX_BODY_HEIGHT);
    return figure->opacity > 0;
}

ExFigure ex_appearance_of_pile(const ExWorld *world, const ExPile *pile, double moment)
{
    const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, pile->item, NULL);
    const ExSprite *sprite =
        ex_campaign_find(world->campaign, &ex_sprite_record, item ? item->sprite : NULL, NULL);

    return (ExFigure){.sprite = sprite,
                      .at = ex_tile_get_centre((ExPoint){pile->x, pile->y}),
                      .row = sprite ? ex_sprite_get_row(sprite, (guint)pile->id, EX_FACING_SOUTH) : 0,
                      .frame = sprite ? get_looping_frame(sprite, moment) : 0,
                      .team = NO_TEAM_COLOR,
                      .opacity = UINT8_MAX,
                      .depth = FLAT_DEPTH / 2};
}

ExFigure ex_appearance_of_projectile(const ExWorld *world, const ExProjectile *projectile, double moment)
{
    const ExWeapon *weapon = g_ptr_array_index(world->resolved_weapons, projectile->weapon);
    const ExSprite *sprite = ex_campaign_find(world->campaign, &ex_sprite_record, weapon->projectile, NULL);
    const ExPoint from = {projectile->from_x, projectile->from_y};
    const ExPoint aim = {projectile->aim_x, projectile->aim_y};
    const ExVector start = ex_tile_get_centre(from);
    const double steps = ex_point_count_steps(from, aim);
    const double progress = ex_projectile_get_progress(projectile, moment);
    const double share = progress / steps;
    const double height =
        share <= 1 ? SHOT_HEIGHT + ARC * steps * EX_TILE_PIXELS * 4 * share * (1 - share)
                   : SHOT_HEIGHT * (projectile->length - progress) / MAX(projectile->length - steps, 1);

    return (ExFigure){.sprite = sprite,
                      .at = {start.x + (aim.x - from.x) * share * EX_TILE_PIXELS,
                             start.y + (aim.y - from.y) * share * EX_TILE_PIXELS},
                      .row = sprite ? ex_sprite_get_row(sprite, 0, ex_facing_towards(from, aim)) : 0,
                      .frame = sprite ? get_looping_frame(sprite, moment - projectile->start) : 0,
                      .team = NO_TEAM_COLOR,
                      .opacity = UINT8_MAX,
                      .lift = (int16_t)height};
}
