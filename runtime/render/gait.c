#include "render/gait.h"

#include <math.h>

enum {
    LONGEST_EASING = 8,
    PASSING_SIDESTEP = 9, /* pixels, each to its own right */
    DIAGONAL_PIXELS = 45,
    WALKED_WRAP = UINT16_MAX + 1,
};

/* The easing must not be longer than the quickest step, because only two steps are known. */
#define EASING_IN_LEVEL_STEPS 0.67
/* After a stop, the legs go on walking for this share of the easing, and after a start they go on standing,
 * so that a pause shows the standing picture for a while or not at all. */
#define LINGERING 0.35
#define FACINGS_A_TICK 1.0

double ex_gait_get_easing(const ExCharacterType *type)
{
    return MIN(EASING_IN_LEVEL_STEPS * EX_TILE_PIXELS * EX_TICKS_A_SECOND / MAX(type->speed, 1),
               LONGEST_EASING);
}

/* The integral, up to @time, of a step's progress from 0 to 1. */
static double sum_progress(double time, double ticks)
{
    if (time <= 0)
        return 0;
    return time < ticks ? time * time / (2 * ticks) : time - ticks / 2;
}

/* How much of a step is still to be shown, from 1 to 0, at a @time since it began. */
static double find_remainder(double time, double ticks, double easing)
{
    if (ticks == 0 || time >= ticks + easing)
        return 0;
    return 1 - (sum_progress(time, ticks) - sum_progress(time - easing, ticks)) / easing;
}

/* Nobody stands on the centre of a tile, or a camp would be a chessboard. Two neighbours who lean towards
 * each other as far as they can still keep their spacing. */
static inline ExVector find_stance(int spacing, uint32_t luck)
{
    const double reach = (EX_TILE_PIXELS - MAX(spacing, EX_NATURAL_SPACING)) / 2.0;
    const double across = (luck >> 8 & 0xff) * (2.0 / UINT8_MAX) - 1;
    const double down = (luck >> 16 & 0xff) * (2.0 / UINT8_MAX) - 1;

    /* More of them lean far than little, which hides the rows better. */
    return (ExVector){reach * across * (1.5 - 0.5 * across * across),
                      reach * down * (1.5 - 0.5 * down * down)};
}

/* Takes a pose back by what remains of one step. In passing it keeps to the right, whatever its @stance. */
static void take_back(ExPose *pose, int way, double remainder, bool passing, ExVector stance)
{
    const ExPoint step = ex_point_step((ExPoint){0}, way);

    pose->feet.x -= step.x * remainder * EX_TILE_PIXELS;
    pose->feet.y -= step.y * remainder * EX_TILE_PIXELS;
    pose->walked -= remainder * (ex_way_is_diagonal(way) ? DIAGONAL_PIXELS : EX_TILE_PIXELS);
    if (passing) {
        /* It starts and ends gently, for the legs may then still be standing. */
        const double arch = 4 * remainder * (1 - remainder);
        const double length = ex_way_is_diagonal(way) ? G_SQRT2 : 1;
        const ExVector right = {-step.y / length, step.x / length};
        const double aside = arch * arch * (PASSING_SIDESTEP - stance.x * right.x - stance.y * right.y);

        pose->feet.x += aside * right.x;
        pose->feet.y += aside * right.y;
    }
}

/* It turns the shorter way round, through every facing between, within the step. */
static int find_facing(const ExCharacter *character, double time, double ticks)
{
    const int turn = ex_facing_get_turn(character->former_facing, ex_character_get_poise(character));
    const double rate = MAX(FACINGS_A_TICK, EX_FACINGS / 2.0 / MAX(ticks, 1));
    const int reach = (int)CLAMP(time * rate, 0, EX_FACINGS);

    return (character->former_facing + CLAMP(turn, -reach, reach) + EX_FACINGS) % EX_FACINGS;
}

ExPose ex_gait_get_pose(const ExCharacterType *type, const ExCharacter *character, double moment)
{
    const uint32_t luck = ex_gait_get_luck(character->id);
    const ExVector centre = ex_tile_get_centre(ex_character_get_tile(character));
    const ExVector stance = find_stance(type->spacing, luck);
    ExPose pose = {
        {centre.x + stance.x, centre.y + stance.y}, character->facing, false, character->walked, luck};

    if (character->step_end <= character->step_start)
        return pose;

    const double easing = ex_gait_get_easing(type) / (character->activity == EX_FLYING ? 2 : 1);
    const double time = moment - character->step_start;
    const double ticks = character->step_end - character->step_start;
    const double former_time = time + character->former_pause + character->former_ticks;
    const bool had_stopped =
        character->former_ticks == 0 || character->former_pause > (1 + LINGERING) * easing;

    take_back(&pose, character->step_way, find_remainder(time, ticks, easing),
              character->passing & EX_PASSING_NOW, stance);
    take_back(&pose, character->former_way, find_remainder(former_time, character->former_ticks, easing),
              character->passing & EX_PASSING_BEFORE, stance);
    /* Someone who has stopped may have turned to face an enemy. */
    if (time <= ticks + easing || character->facing == character->step_way * EX_FACINGS / EX_WAYS)
        pose.facing = find_facing(character, time, ticks);
    pose.is_walking =
        time <= ticks + (1 + LINGERING) * easing && (!had_stopped || time >= LINGERING * easing);
    return pose;
}

ExVector ex_gait_estimate_feet(const ExCharacter *character, double moment)
{
    const ExVector centre = ex_tile_get_centre(ex_character_get_tile(character));
    const ExVector stance = find_stance(EX_NATURAL_SPACING, ex_gait_get_luck(character->id));
    const ExPoint step = ex_point_step((ExPoint){0}, character->step_way);
    const double ticks = character->step_end - character->step_start;
    const double behind = EX_TILE_PIXELS * CLAMP(character->step_end - moment, 0, ticks) / MAX(ticks, 1);

    return (ExVector){centre.x + stance.x - step.x * behind, centre.y + stance.y - step.y * behind};
}

int ex_gait_get_frame(const ExPose *pose, const ExSprite *sprite, double moment)
{
    /* A whole number of cycles to the wrap of the count, so that the legs do not skip there. */
    const double cycles = sprite->stride > 0
                              ? pose->walked * (int)(WALKED_WRAP / sprite->stride) / WALKED_WRAP
                              : moment * 1000 / EX_TICKS_A_SECOND / ex_sprite_get_duration_ms(sprite);
    const double phase = cycles + (pose->luck >> 24) / 256.0;

    if (sprite->stride == 0)
        return ex_sprite_get_frame_at(sprite, phase - floor(phase));
    return MIN((int)((phase - floor(phase)) * sprite->frames), sprite->frames - 1);
}
