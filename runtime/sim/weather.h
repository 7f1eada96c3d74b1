/* The weather as a game changes it. The rules follow a change at once. The light follows it gradually, so a
 * place remembers the changes that are still under way. Lightning has no state: it is drawn by lot from the
 * seed and the tick. */
#pragma once

#include "sim/world.h"

/* From some weather to that which the next change starts from, or after the last to the place's own. */
typedef struct {
    ExNode node;
    ExWeather from;
    uint32_t start, end;
} ExWeatherChange;

enum {
    /* No two flashes of lightning come closer than this. */
    EX_LIGHTNING_LEAST_GAP = 4 * EX_TICKS_A_SECOND,
    EX_THUNDER_DELAY = 18,
};

extern const ExRecord ex_weather_change_record;
extern const ExEventType ex_weather_changed_event;
extern const ExEventType ex_lightning_event;
extern const ExEventType ex_thunder_event;

/* The tick of the latest flash up to @tick, had there always been a storm; negative before the first. */
int64_t ex_weather_find_flash(const ExWorld *world, int64_t tick);

/* Changes it at the usual pace. What is EX_UNSET stays as it is. */
void ex_weather_set(ExWorld *world, int32_t time, int32_t temperature, int32_t sky);

void ex_weather_step(ExWorld *world);
void ex_weather_register(ExRegistry *registry);
