#include "render/climate.h"

#include "sim/weather.h"

enum {
    /* A flash is one pulse, because a flicker of the whole screen can bring on a seizure. */
    FLASH_RISE_TICKS = 2,
    FLASH_TICKS = 20,
};

#define FLASH_STRENGTH 0.7F

static const ExClimate times[] = {
    [EX_TIME_MORNING] = {{0.88F, 0.83F, 0.84F}, {0.07F, 0.06F, 0.1F}},
    [EX_TIME_FORENOON] = {{1, 1, 1}},
    [EX_TIME_AFTERNOON] = {{0.98F, 0.88F, 0.74F}, {0.01F}},
    [EX_TIME_NIGHT] = {{0.27F, 0.37F, 0.64F}, {0, 0.02F, 0.08F}},
};

static const ExClimate temperatures[] = {
    [EX_TEMPERATURE_COLD] = {{0.86F, 0.92F, 1}, {0.03F, 0.05F, 0.11F}},
    [EX_TEMPERATURE_NORMAL] = {{1, 1, 1}},
    [EX_TEMPERATURE_HOT] = {{1, 0.97F, 0.9F}, {0.05F, 0.04F, 0.02F}, .shimmer = 0.4F},
    [EX_TEMPERATURE_DESERT] = {{0.98F, 0.94F, 0.85F}, {0.14F, 0.12F, 0.1F}, .shimmer = 1},
};

static const ExClimate skies[] = {
    [EX_SKY_CLEAR] = {{1, 1, 1}},
    [EX_SKY_CLOUDS] = {{0.98F, 0.98F, 1}, .clouds = 1},
    [EX_SKY_RAIN] = {{0.74F, 0.78F, 0.86F}, {0.02F, 0.03F, 0.07F}, .clouds = 0.45F, .rain = 0.45F},
    [EX_SKY_STORM] = {{0.53F, 0.59F, 0.72F}, {0.01F, 0.03F, 0.08F}, .clouds = 0.75F, .rain = 1, .storm = 1},
};

static const ExRgb darkness = {0.035F, 0.045F, 0.09F};
static const ExRgb lightning = {0.92F, 0.96F, 1};

static ExClimate look_of(const ExWeather *weather)
{
    const ExClimate *time = &times[weather->time];
    const ExClimate *temperature = &temperatures[weather->temperature];
    const bool is_sunny = weather->time != EX_TIME_NIGHT && !weather->dark && weather->sky < EX_SKY_RAIN;
    ExClimate look = skies[weather->sky];

    /* A night is dark enough already, and must stay unlike total darkness. */
    if (weather->time == EX_TIME_NIGHT)
        look.light = ex_rgb_mix(look.light, skies[EX_SKY_CLEAR].light, 0.5F);
    look.light *= time->light * temperature->light;
    look.haze += time->haze + temperature->haze * (is_sunny ? 1.0F : 0.3F);
    look.shimmer = is_sunny ? temperature->shimmer : 0;
    if (weather->dark)
        look = (ExClimate){darkness, .rain = look.rain, .storm = look.storm};
    return look;
}

static ExClimate mix(ExClimate from, ExClimate to, float amount)
{
    if (amount >= 1)
        return to;
    return (ExClimate){
        ex_rgb_mix(from.light, to.light, amount),         ex_rgb_mix(from.haze, to.haze, amount),
        from.clouds + (to.clouds - from.clouds) * amount, from.shimmer + (to.shimmer - from.shimmer) * amount,
        from.rain + (to.rain - from.rain) * amount,       from.storm + (to.storm - from.storm) * amount,
    };
}

ExClimate ex_climate_at(const ExWorld *world, double moment)
{
    const ExPlace *place = world->place;
    const ExWeatherChange *const *changes = (const ExWeatherChange *const *)place->weather_changes->pdata;
    const guint count = place->weather_changes->len;
    ExClimate climate = look_of(count > 0 ? &changes[0]->from : &place->weather);

    for (guint i = 0; i < count; i++)
        climate = mix(climate, look_of(i + 1 < count ? &changes[i + 1]->from : &place->weather),
                      ex_ease_between(changes[i]->start, changes[i]->end, moment));
    return climate;
}

void ex_climate_add_lightning(ExClimate *climate, const ExWorld *world, double moment)
{
    if (climate->storm <= 0)
        return;

    const double age = moment - (double)ex_weather_find_flash(world, (int64_t)moment);
    const float fading = ex_ease_between(FLASH_TICKS, FLASH_RISE_TICKS, age);
    const float flash =
        FLASH_STRENGTH * climate->storm * ex_ease_between(0, FLASH_RISE_TICKS, age) * fading * fading;

    climate->light = ex_rgb_mix(climate->light, lightning, flash);
    climate->haze += (ExRgb){0.1F, 0.14F, 0.26F} * flash;
}
