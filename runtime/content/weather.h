/* The weather that a mission starts with, and that a place has. */
#pragma once

#include "schema/record.h"

typedef enum {
    EX_TIME_MORNING,
    EX_TIME_FORENOON,
    EX_TIME_AFTERNOON,
    EX_TIME_NIGHT,
} ExTimeOfDay;

typedef enum {
    EX_TEMPERATURE_COLD,
    EX_TEMPERATURE_NORMAL,
    EX_TEMPERATURE_HOT,
    EX_TEMPERATURE_DESERT,
} ExTemperature;

typedef enum {
    EX_SKY_CLEAR,
    EX_SKY_CLOUDS,
    EX_SKY_RAIN,
    EX_SKY_STORM,
} ExSky;

typedef struct {
    ExNode node;
    ExTimeOfDay time;
    ExTemperature temperature;
    ExSky sky;
    bool dark; /* totally, whatever the time */
} ExWeather;

extern const ExChoice ex_time_choices[];
extern const ExChoice ex_temperature_choices[];
extern const ExChoice ex_sky_choices[];
extern const ExRecord ex_weather_record;

/* Copies the conditions alone, and none of the members that a newer version wrote. */
void ex_weather_assign(ExWeather *to, const ExWeather *from);
