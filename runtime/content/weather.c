#include "content/weather.h"

const ExChoice ex_time_choices[] = {
    {"morning", N_("Morning")},
    {"forenoon", N_("Forenoon")},
    {"afternoon", N_("Afternoon")},
    {"night", N_("Night")},
    {0},
};

const ExChoice ex_temperature_choices[] = {
    {"cold", N_("Cold")}, {"normal", N_("Normal")}, {"hot", N_("Hot")}, {"desert", N_("Desert")}, {0},
};

const ExChoice ex_sky_choices[] = {
    /* Translators: of the sky. */
    {"clear", N_("Clear")}, {"clouds", N_("Clouds")}, {"rain", N_("Rain")}, {"storm", N_("Storm")}, {0},
};

static const ExField weather_fields[] = {
    EX_ENUM(ExWeather, time, N_("Time of day"), .choices = ex_time_choices, .fallback = EX_TIME_FORENOON),
    EX_ENUM(ExWeather, temperature, N_("Temperature"), .choices = ex_temperature_choices,
            .fallback = EX_TEMPERATURE_NORMAL),
    EX_ENUM(ExWeather, sky, N_("Sky"), .choices = ex_sky_choices),
    EX_BOOL(ExWeather, dark, N_("Total darkness"),
            .help = N_("Only torches, placed lights and lightning show anything.")),
};

const ExRecord ex_weather_record = EX_RECORD(ExWeather, "weather", weather_fields, N_("Weather"));

void ex_weather_assign(ExWeather *to, const ExWeather *from)
{
    *to = (ExWeather){to->node, from->time, from->temperature, from->sky, from->dark};
}
