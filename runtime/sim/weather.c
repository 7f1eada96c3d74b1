#include "sim/weather.h"

#include "sim/vitals.h"

enum {
    /* There is one flash in each. */
    LIGHTNING_PERIOD = 9 * EX_TICKS_A_SECOND,
    MOST_CHANGES = 16,
    DEFAULT_CHANGE_MS = 3000,
    LONGEST_CHANGE_MS = 60 * 60 * 1000,
};

static const ExField change_fields[] = {
    EX_STRUCT(ExWeatherChange, from, N_("From"), .to = &ex_weather_record),
    EX_INT(ExWeatherChange, start, N_("Start")),
    EX_INT(ExWeatherChange, end, N_("End")),
};

static bool check_change(const void *data, GError **error)
{
    const ExWeatherChange *change = data;

    return change->start < change->end ||
           ex_fail(error, EX_ERROR_INVALID, _("a change of the weather ends before it starts"));
}

const ExRecord ex_weather_change_record = EX_RECORD(ExWeatherChange, "weather_change", change_fields,
                                                    N_("Change of the weather"), .check = check_change);

const ExEventType ex_weather_changed_event = {"weather_changed", N_("The weather has changed."),
                                              N_("the weather changes"), EX_TOPIC_EFFECTS};
const ExEventType ex_lightning_event = {"lightning", N_("Lightning flashes in a storm."),
                                        N_("lightning flashes"), EX_TOPIC_EFFECTS};
const ExEventType ex_thunder_event = {"thunder", N_("Thunder follows it, and is heard everywhere."),
                                      N_("thunder rolls"), EX_TOPIC_EFFECTS};

static int64_t flash_in(const ExWorld *world, int64_t period)
{
    return period * LIGHTNING_PERIOD + EX_TICKS_A_SECOND +
           ex_random_draw(world->seed, "lightning", 0, period) % (LIGHTNING_PERIOD - EX_LIGHTNING_LEAST_GAP);
}

int64_t ex_weather_find_flash(const ExWorld *world, int64_t tick)
{
    const int64_t period = tick / LIGHTNING_PERIOD;
    const int64_t flash = flash_in(world, period);

    return flash <= tick ? flash : flash_in(world, period - 1);
}

static void forget_changes(ExPlace *place, guint count)
{
    for (guint i = 0; i < count; i++)
        ex_record_free(&ex_weather_change_record, g_ptr_array_steal_index(place->weather_changes, 0));
}

void ex_weather_step(ExWorld *world)
{
    ExPlace *place = world->place;

    /* Once a change is complete, nothing shows of those before it. */
    for (guint count = place->weather_changes->len; count > 0; count--) {
        if (((const ExWeatherChange *)g_ptr_array_index(place->weather_changes, count - 1))->end <=
            world->tick) {
            forget_changes(place, count);
            break;
        }
    }
    if (place->weather.sky != EX_SKY_STORM)
        return;

    const int64_t age = world->tick - ex_weather_find_flash(world, world->tick);
    if (age == 0 || age == EX_THUNDER_DELAY)
        ex_world_report(world, (ExEvent){age == 0 ? &ex_lightning_event : &ex_thunder_event});
}

static void change_weather(ExWorld *world, const ExWeather *to, uint32_t ticks)
{
    ExPlace *place = world->place;

    if (ticks == 0) {
        forget_changes(place, place->weather_changes->len);
    } else {
        ExWeatherChange *change = ex_record_new(&ex_weather_change_record);

        ex_weather_assign(&change->from, &place->weather);
        change->start = world->tick;
        change->end = world->tick + ticks;
        forget_changes(place, place->weather_changes->len >= MOST_CHANGES);
        g_ptr_array_add(place->weather_changes, change);
    }
    ex_weather_assign(&place->weather, to);
    ex_vitals_review_all(world);
    ex_world_report(world, (ExEvent){&ex_weather_changed_event});
}

typedef struct {
    int32_t time, temperature, sky, dark;
    int32_t ms;
} SetArguments;

#define KEPT .optional = true, .help = N_("Without one, it stays as it is.")

static const ExField set_fields[] = {
    EX_ENUM(SetArguments, time, N_("Time of day"), .choices = ex_time_choices, KEPT),
    EX_ENUM(SetArguments, temperature, N_("Temperature"), .choices = ex_temperature_choices, KEPT),
    EX_ENUM(SetArguments, sky, N_("Sky"), .choices = ex_sky_choices, KEPT),
    EX_INTEGER(SetArguments, dark, ex_kind_bool, N_("Total darkness"), KEPT),
    EX_INT(SetArguments, ms, N_("Duration"), .min = 0, .max = LONGEST_CHANGE_MS, .optional = true,
           .unit = EX_UNIT_MILLISECONDS,
           .help =
               N_("How long the light takes to change. Without one, it is 3000, or 0 as a mission starts.")),
};

static const ExRecord set_arguments = EX_RECORD(SetArguments, "set_weather", set_fields, NULL, .plain = true);

static int32_t given_or(int32_t given, int32_t otherwise)
{
    return given == EX_UNSET ? otherwise : given;
}

static void set_weather(ExWorld *world, const SetArguments *given)
{
    const ExWeather *now = &world->place->weather;
    const ExWeather weather = {
        .time = given_or(given->time, (int32_t)now->time),
        .temperature = given_or(given->temperature, (int32_t)now->temperature),
        .sky = given_or(given->sky, (int32_t)now->sky),
        .dark = given_or(given->dark, now->dark),
    };
    const int32_t ms = given_or(given->ms, world->tick == 0 ? 0 : DEFAULT_CHANGE_MS);

    if (!ex_record_equal(&ex_weather_record, &weather, now))
        change_weather(world, &weather, (uint32_t)(ms * EX_TICKS_A_SECOND / 1000));
}

void ex_weather_set(ExWorld *world, int32_t time, int32_t temperature, int32_t sky)
{
    set_weather(world, &(SetArguments){time, temperature, sky, EX_UNSET, EX_UNSET});
}

static ExValue *call_set_weather(const ExContext *context, const void *arguments, GError **error)
{
    set_weather(context->world, arguments);
    return ex_value_new_null();
}

static ExValue *call_weather(const ExContext *context, const void *arguments, GError **error)
{
    return ex_record_write_all(&ex_weather_record, &context->world->place->weather);
}

static ExValue *call_difficulty(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_text(ex_difficulty_choices[context->world->difficulty].name);
}

static const ExFunction functions[] = {
    {"weather", EX_ROLE_PLAY, N_("Looks at the weather."), &ex_no_arguments, 0,
     "{time, temperature, sky, dark}", call_weather, N_("the weather"), EX_TOPIC_EFFECTS, EX_SORT_ANY},
    {"set_weather", EX_ROLE_PLAY,
     N_("Changes the weather. The rules follow at once, and the light gradually."), &set_arguments, 0, NULL,
     call_set_weather, N_("Change the time of day to {time} and the sky to {sky}"), EX_TOPIC_EFFECTS},
    {"difficulty", EX_ROLE_PLAY, N_("Says how hard the player has chosen the game to be."), &ex_no_arguments,
     0, N_("easy, medium or hard"), call_difficulty, N_("the difficulty"), EX_TOPIC_MISSION, EX_SORT_TEXT},
};

void ex_weather_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_weather_changed_event);
    ex_registry_add_event(registry, &ex_lightning_event);
    ex_registry_add_event(registry, &ex_thunder_event);
}
