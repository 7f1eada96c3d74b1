#include "sim/director.h"

#include "sim/camera-numbers.h"
#include "sim/framing.h"
#include "sim/hotspot.h"
#include "sim/saturation.h"

enum {
    ONE = EX_CHANNEL_ONE,
    /* No sum of pans or turns can pass this, so that a difference of two values fits. */
    MOST_VALUE = INT32_MAX / 2,
    MOST_ZOOM = 4 * ONE,
    /* A share multiplies a zoom that may be as small as a whole map needs. */
    MOST_ZOOM_SHARE = 1000 * ONE,
    /* A long shot of someone is not spent on catching up with them. */
    LONGEST_CATCH_UP_TICKS = EX_TICKS_A_SECOND,
};

/* How much of its colour the picture has lost. Only a game that has set its saturation has this channel. */
#define CHANNEL_PALLOR EX_N_CHANNELS

typedef struct {
    int32_t from, to;
    uint32_t start, end;
} Glide;

#define VALUE .min = -MOST_VALUE, .max = MOST_VALUE

static const ExField glide_fields[] = {
    EX_INT(Glide, from, N_("From"), VALUE),
    EX_INT(Glide, to, N_("To"), VALUE),
    EX_INT(Glide, start, N_("Start")),
    EX_INT(Glide, end, N_("End")),
};

static const ExRecord glide_record = EX_RECORD(Glide, "glide", glide_fields, N_("Glide"), .plain = true);

static const ExField director_fields[] = {
    EX_BLOCK(ExDirector, channels, N_("Channels"), .to = &glide_record, .max = CHANNEL_PALLOR + 1),
    EX_INT(ExDirector, followed, N_("Followed character")),
    EX_POINT(ExDirector, followed_at, N_("Last seen"), VALUE),
    EX_INT(ExDirector, stop_tick, N_("Stop")),
    EX_INT(ExDirector, n_takeovers, N_("Takeovers")),
    EX_BOOL(ExDirector, has_view, N_("Has the view")),
    EX_BOOL(ExDirector, is_on_routine, N_("On a routine")),
};

static bool check_director(const void *data, GError **error)
{
    const ExDirector *director = data;
    const bool is_unused = director->channels->len == 0 && !director->has_view && director->stop_tick == 0 &&
                           director->followed == 0 && director->n_takeovers == 0;

    return is_unused || director->channels->len >= EX_N_CHANNELS ||
           ex_fail(error, EX_ERROR_INVALID, _("the camera is damaged"));
}

const ExRecord ex_director_record =
    EX_RECORD(ExDirector, "director", director_fields, N_("Director’s camera"), .check = check_director);

static Glide *get_glide(const ExDirector *director, ExChannel channel)
{
    return &g_array_index(director->channels, Glide, channel);
}

static void have_channels(const ExDirector *director, guint count)
{
    g_array_set_size(director->channels, MAX(director->channels->len, count));
}

int32_t ex_director_read(const ExDirector *director, ExChannel channel, int64_t time)
{
    if (director->channels->len <= channel)
        return 0;

    const Glide *glide = get_glide(director, channel);
    const int64_t passed = time - (int64_t)glide->start * EX_TICK_PARTS;
    const int64_t length = ((int64_t)glide->end - glide->start) * EX_TICK_PARTS;
    if (passed >= length || length <= 0)
        return glide->to;

    /* It eases in and out. A quake keeps its strength for longer, and then dies away. */
    const int64_t share = MAX(passed, 0) * ONE / length;
    const int64_t square = share * share / ONE;
    const int64_t eased = channel == EX_CHANNEL_QUAKE
                              ? square * square / ONE * square / ONE
                              : share * share * (3 * (int64_t)ONE - 2 * share) / ONE / ONE;
    return (int32_t)(glide->from + ((int64_t)glide->to - glide->from) * eased / ONE);
}

static int32_t read_now(const ExWorld *world, ExChannel channel)
{
    return ex_director_read(&world->director, channel, (int64_t)world->tick * EX_TICK_PARTS);
}

/* What relative actions add to, so that two pans at once make their sum. */
static int64_t read_goal(const ExWorld *world, ExChannel channel)
{
    return get_glide(&world->director, channel)->to;
}

static void glide_to(ExWorld *world, ExChannel channel, int64_t value, uint32_t ticks)
{
    *get_glide(&world->director, channel) =
        (Glide){read_now(world, channel), (int32_t)CLAMP(value, -MOST_VALUE, MOST_VALUE), world->tick,
                world->tick + ticks};
}

static void set_now(ExWorld *world, ExChannel channel, int64_t value)
{
    glide_to(world, channel, value, 0);
}

static void take_view(ExWorld *world)
{
    if (world->director.has_view)
        return;
    world->director.has_view = true;
    world->director.n_takeovers++;
    for (ExChannel channel = EX_CHANNEL_X; channel <= EX_CHANNEL_ZOOM_SHARE; channel++)
        set_now(world, channel,
                channel == EX_CHANNEL_VIEW_SHARE || channel == EX_CHANNEL_ZOOM_SHARE ? ONE : 0);
}

static ExPoint locate_tile(ExPoint tile)
{
    return (ExPoint){tile.x * ONE + ONE / 2, tile.y * ONE + ONE / 2};
}

static ExPoint locate_character(const ExCharacter *character, uint32_t tick)
{
    const ExPoint to = locate_tile(ex_character_get_tile(character));

    if (!ex_character_is_mid_step(character, tick) || character->step_start > tick)
        return to;

    const ExPoint back = ex_point_step((ExPoint){0}, ex_way_opposite(character->step_way));
    const int32_t left = (int32_t)((int64_t)(character->step_end - tick) * ONE /
                                   (character->step_end - character->step_start));
    return (ExPoint){to.x + back.x * left, to.y + back.y * left};
}

/* Holds the view where it is, with the share of whoever is followed turned into a distance. */
static void stop_following(ExWorld *world)
{
    ExDirector *director = &world->director;

    if (director->followed == 0)
        return;

    const ExCharacter *followed = ex_place_find_character(world->place, director->followed, NULL);
    const ExPoint at = followed ? locate_character(followed, world->tick) : director->followed_at;
    const int64_t share = read_now(world, EX_CHANNEL_FOLLOWED_SHARE);
    set_now(world, EX_CHANNEL_X, read_now(world, EX_CHANNEL_X) + at.x * share / ONE);
    set_now(world, EX_CHANNEL_Y, read_now(world, EX_CHANNEL_Y) + at.y * share / ONE);
    set_now(world, EX_CHANNEL_VIEW_SHARE, read_now(world, EX_CHANNEL_VIEW_SHARE));
    set_now(world, EX_CHANNEL_SELECTED_SHARE, read_now(world, EX_CHANNEL_SELECTED_SHARE));
    set_now(world, EX_CHANNEL_FOLLOWED_SHARE, 0);
    director->followed = 0;
}

/* Goes to @at, plus the whole of the place that has the channel @share, if that is not EX_N_CHANNELS. */
static void aim(ExWorld *world, ExPoint at, ExChannel share, uint32_t ticks)
{
    take_view(world);
    stop_following(world);
    glide_to(world, EX_CHANNEL_X, at.x, ticks);
    glide_to(world, EX_CHANNEL_Y, at.y, ticks);
    for (ExChannel channel = EX_CHANNEL_VIEW_SHARE; channel <= EX_CHANNEL_FOLLOWED_SHARE; channel++)
        glide_to(world, channel, channel == share ? ONE : 0, ticks);
}

static void centre_on(ExWorld *world, ExPoint tile, uint32_t ticks)
{
    aim(world, locate_tile(tile), EX_N_CHANNELS, ticks);
}

static void follow(ExWorld *world, int64_t id, uint32_t ticks)
{
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);

    if (!character)
        return;
    aim(world, (ExPoint){0}, EX_CHANNEL_FOLLOWED_SHARE, MIN(ticks, LONGEST_CATCH_UP_TICKS));
    world->director.followed = id;
    world->director.followed_at = locate_character(character, world->tick);
}

static ExPoint draw_tile(const ExWorld *world, guint salt)
{
    const ExMap *map = world->place->terrain->map;

    return (ExPoint){(int)(ex_random_draw(world->seed, "camera x", salt, world->tick) % (guint)map->width),
                     (int)(ex_random_draw(world->seed, "camera y", salt, world->tick) % (guint)map->height)};
}

static void pan(ExWorld *world, const ExRoutinePoint *point, uint32_t ticks)
{
    take_view(world);
    stop_following(world);
    glide_to(world, EX_CHANNEL_X,
             read_goal(world, EX_CHANNEL_X) + (int64_t)(point->x == EX_UNSET ? 0 : point->x) * ONE, ticks);
    glide_to(world, EX_CHANNEL_Y,
             read_goal(world, EX_CHANNEL_Y) + (int64_t)(point->y == EX_UNSET ? 0 : point->y) * ONE, ticks);
}

/* To @percent of the art's own size, plus @kept percent of the zoom so far. */
static void zoom(ExWorld *world, int percent, int kept, uint32_t ticks)
{
    take_view(world);
    glide_to(world, EX_CHANNEL_ZOOM,
             MIN(((int64_t)percent * ONE + read_goal(world, EX_CHANNEL_ZOOM) * kept) / 100, MOST_ZOOM),
             ticks);
    glide_to(world, EX_CHANNEL_ZOOM_SHARE,
             MIN(read_goal(world, EX_CHANNEL_ZOOM_SHARE) * kept / 100, MOST_ZOOM_SHARE), ticks);
}

/* Sets three channels, from @red on, to @percent of a colour. */
static void glide_to_color(ExWorld *world, ExChannel red, uint32_t color, int percent, uint32_t ticks)
{
    for (int i = 0; i < 3; i++)
        glide_to(world, red + i,
                 (int64_t)(color >> (16 - 8 * i) & UINT8_MAX) * ONE * MIN(percent, 100) / UINT8_MAX / 100,
                 ticks);
}

static void fade(ExWorld *world, uint32_t color, int percent, uint32_t ticks)
{
    glide_to_color(world, EX_CHANNEL_FADE_RED, color, percent, ticks);
    glide_to(world, EX_CHANNEL_FADE, ONE * MIN(percent, 100) / 100, ticks);
}

/* Whole turns are dropped, so that the sum stays small, and the way back to upright is the short one. */
static void unwind(ExWorld *world)
{
    Glide *glide = get_glide(&world->director, EX_CHANNEL_TURN);
    const int32_t now = read_now(world, EX_CHANNEL_TURN);
    const int32_t whole = ex_floor_divide(now + ONE / 2, ONE) * ONE;

    *glide = (Glide){now - whole, (int32_t)CLAMP((int64_t)glide->to - whole, -MOST_VALUE, MOST_VALUE),
                     world->tick, glide->end};
}

static void rotate(ExWorld *world, int percent, uint32_t ticks)
{
    /* Counted in percent, so that ten tenths of a turn end exactly upright. */
    const int64_t goal =
        (read_goal(world, EX_CHANNEL_TURN) * 200 / ONE + (read_goal(world, EX_CHANNEL_TURN) < 0 ? -1 : 1)) /
        2;

    glide_to(world, EX_CHANNEL_TURN, (goal + percent) * ONE / 100, ticks);
}

static void quake(ExWorld *world, int percent, uint32_t ticks)
{
    set_now(world, EX_CHANNEL_QUAKE, ONE * MIN(percent, 100) / 100);
    if (ticks > 0)
        glide_to(world, EX_CHANNEL_QUAKE, 0, ticks);
}

static void reset(ExWorld *world, uint32_t ticks)
{
    if (world->director.has_view) {
        aim(world, (ExPoint){0}, EX_CHANNEL_VIEW_SHARE, ticks);
        glide_to(world, EX_CHANNEL_ZOOM, 0, ticks);
        glide_to(world, EX_CHANNEL_ZOOM_SHARE, ONE, ticks);
    }
    unwind(world);
    for (ExChannel channel = EX_CHANNEL_TURN; channel < EX_N_CHANNELS; channel++)
        glide_to(world, channel, 0, ticks);
}

static void stop(ExWorld *world)
{
    stop_following(world);
    for (ExChannel channel = 0; channel < EX_N_CHANNELS; channel++)
        set_now(world, channel, channel == EX_CHANNEL_QUAKE ? 0 : read_now(world, channel));
    world->director.stop_tick = 0;
}

static int get_percent(const ExRoutinePoint *point)
{
    static const int usual[EX_N_CAMERA_ACTIONS] = {
        [EX_CAMERA_ZOOM] = 100,    [EX_CAMERA_ZOOM_IN] = 50,          [EX_CAMERA_ZOOM_OUT] = 50,
        [EX_CAMERA_FADE_IN] = 100, [EX_CAMERA_FADE_OUT] = 100,        [EX_CAMERA_TINT] = 100,
        [EX_CAMERA_QUAKE] = 50,    [EX_CAMERA_ROTATE_CLOCKWISE] = 25, [EX_CAMERA_ROTATE_ANTICLOCKWISE] = 25,
    };

    return point->percent == EX_UNSET ? usual[point->camera] : point->percent;
}

void ex_director_perform(ExWorld *world, const ExRoutinePoint *point)
{
    const uint32_t ticks = ex_ticks_from_ms(point->duration_ms);
    const int percent = get_percent(point);

    if (!world->place->terrain)
        return;
    have_channels(&world->director, EX_N_CHANNELS);
    if (ex_routine_point_has_tile(point))
        centre_on(world, (ExPoint){point->x, point->y}, ticks);

    switch (point->camera) {
    case EX_CAMERA_STOP:
        world->director.stop_tick = world->tick + ticks;
        if (ticks == 0)
            stop(world);
        break;
    case EX_CAMERA_CENTRE_ON_ACTION:
        centre_on(world, ex_hotspot_find(world), ticks);
        break;
    case EX_CAMERA_CENTRE_ON_SELECTED:
        aim(world, (ExPoint){0}, EX_CHANNEL_SELECTED_SHARE, ticks);
        break;
    case EX_CAMERA_FOLLOW:
        follow(world, point->target, ticks);
        break;
    case EX_CAMERA_CENTRE_AT_RANDOM:
        centre_on(world, draw_tile(world, world->director.n_takeovers), ticks);
        break;
    case EX_CAMERA_PAN:
        pan(world, point, ticks);
        break;
    case EX_CAMERA_ZOOM:
        zoom(world, percent, 0, ticks);
        break;
    case EX_CAMERA_ZOOM_IN:
        zoom(world, 0, 100 + percent, ticks);
        break;
    case EX_CAMERA_ZOOM_OUT:
        zoom(world, 0, MAX(100 - percent, 0), ticks);
        break;
    case EX_CAMERA_FADE_IN:
        fade(world, point->color, percent, 0);
        fade(world, point->color, 0, ticks);
        break;
    case EX_CAMERA_FADE_OUT:
        fade(world, point->color, percent, ticks);
        break;
    case EX_CAMERA_ROTATE_CLOCKWISE:
        rotate(world, percent, ticks);
        break;
    case EX_CAMERA_ROTATE_ANTICLOCKWISE:
        rotate(world, -percent, ticks);
        break;
    case EX_CAMERA_TINT:
        glide_to_color(world, EX_CHANNEL_TINT_RED, ~point->color, percent, ticks);
        break;
    case EX_CAMERA_QUAKE:
        quake(world, percent, ticks);
        break;
    case EX_CAMERA_RESET:
        reset(world, ticks);
        break;
    default:
        break;
    }
}

void ex_director_set_on_routine(ExWorld *world, bool is_on_routine)
{
    world->director.is_on_routine = is_on_routine;
    if (!is_on_routine)
        stop_following(world);
}

void ex_director_drop_framing(ExDirector *director)
{
    for (guint channel = 0; channel <= EX_CHANNEL_ZOOM_SHARE && channel < director->channels->len; channel++)
        *get_glide(director, channel) = (Glide){0};
    director->followed = 0;
    director->stop_tick = 0;
    director->has_view = director->is_on_routine = false;
}

void ex_director_resume_framing(ExDirector *director, const ExDirector *former, uint32_t ticks)
{
    if (former->channels->len > 0)
        have_channels(director, EX_N_CHANNELS);
    for (guint channel = 0; channel <= EX_CHANNEL_ZOOM_SHARE && channel < former->channels->len; channel++) {
        const Glide *glide = get_glide(former, channel);

        *get_glide(director, channel) =
            (Glide){glide->from, glide->to, glide->start + ticks, glide->end + ticks};
    }
    director->followed = former->followed;
    director->followed_at = former->followed_at;
    director->stop_tick = former->stop_tick == 0 ? 0 : former->stop_tick + ticks;
    director->has_view = former->has_view;
    director->is_on_routine = former->is_on_routine;
    director->n_takeovers += former->has_view;
}

void ex_director_take_view(ExWorld *world)
{
    if (!world->place->terrain)
        return;
    g_array_set_size(world->director.channels, EX_N_CHANNELS);
    take_view(world);
}

void ex_director_hand_back(ExWorld *world, bool lifts_fade, uint32_t ticks)
{
    if (!world->director.has_view)
        return;
    stop_following(world);
    if (read_goal(world, EX_CHANNEL_ZOOM_SHARE) != ONE) {
        glide_to(world, EX_CHANNEL_ZOOM, 0, ticks);
        glide_to(world, EX_CHANNEL_ZOOM_SHARE, ONE, ticks);
    }
    if (lifts_fade && read_goal(world, EX_CHANNEL_FADE) != 0)
        fade(world, 0, 0, ticks);
}

ExPoint ex_director_locate(const ExWorld *world, ExPoint view)
{
    const ExDirector *director = &world->director;
    const ExPoint home = locate_tile(view);

    if (!director->has_view)
        return home;

    const int64_t unknown =
        (int64_t)read_now(world, EX_CHANNEL_VIEW_SHARE) + read_now(world, EX_CHANNEL_SELECTED_SHARE);
    const int64_t followed = read_now(world, EX_CHANNEL_FOLLOWED_SHARE);
    return (ExPoint){
        (int)(read_now(world, EX_CHANNEL_X) + (home.x * unknown + director->followed_at.x * followed) / ONE),
        (int)(read_now(world, EX_CHANNEL_Y) + (home.y * unknown + director->followed_at.y * followed) / ONE)};
}

static bool is_gliding(const ExWorld *world, ExChannel last)
{
    for (guint channel = 0; channel <= last && channel < world->director.channels->len; channel++) {
        if (get_glide(&world->director, channel)->end > world->tick)
            return true;
    }
    return false;
}

bool ex_director_is_busy(const ExWorld *world)
{
    return world->director.stop_tick != 0 || is_gliding(world, EX_N_CHANNELS - 1);
}

void ex_director_step(ExWorld *world)
{
    ExDirector *director = &world->director;

    if (director->channels->len == 0)
        return;

    const ExCharacter *followed = ex_place_find_character(world->place, director->followed, NULL);
    if (followed)
        director->followed_at = locate_character(followed, world->tick);
    else
        stop_following(world);
    if (director->stop_tick != 0 && director->stop_tick <= world->tick)
        stop(world);
    if (!is_gliding(world, EX_CHANNEL_ZOOM_SHARE) && !director->is_on_routine && director->followed == 0 &&
        !ex_plot_is_performing(&world->plot))
        director->has_view = false;
    if (get_glide(director, EX_CHANNEL_TURN)->end <= world->tick &&
        ABS(read_goal(world, EX_CHANNEL_TURN)) >= ONE)
        set_now(world, EX_CHANNEL_TURN, read_goal(world, EX_CHANNEL_TURN) % ONE);
}

void ex_saturation_set(ExWorld *world, int percent, uint32_t ticks)
{
    have_channels(&world->director, CHANNEL_PALLOR + 1);
    glide_to(world, CHANNEL_PALLOR, ONE * (100 - CLAMP(percent, 0, 100)) / 100, ticks);
}

int32_t ex_saturation_read(const ExWorld *world, int64_t time)
{
    return ONE - CLAMP(ex_director_read(&world->director, CHANNEL_PALLOR, time), 0, ONE);
}

int ex_saturation_get_goal(const ExWorld *world)
{
    return (ex_saturation_read(world, INT64_MAX / 2) * 100 + ONE / 2) / ONE;
}

typedef struct {
    ExNode node;
    int32_t percent;
    int32_t duration_ms;
} SaturationArguments;

static const ExField saturation_fields[] = {
    EX_INT(SaturationArguments, percent, N_("Saturation"), .min = 0, .max = 100, .fallback = 100,
           .unit = EX_UNIT_PERCENT, .required = true),
    EX_INT(SaturationArguments, duration_ms, N_("Duration"), .min = 0, .max = EX_LONGEST_POINT_MS,
           .unit = EX_UNIT_MILLISECONDS),
};

static const ExRecord saturation_record =
    EX_RECORD(SaturationArguments, "set_saturation", saturation_fields, NULL);

static ExValue *call_set_saturation(const ExContext *context, const void *data, GError **error)
{
    const SaturationArguments *arguments = data;

    ex_saturation_set(context->world, arguments->percent, ex_ticks_from_ms(arguments->duration_ms));
    return ex_value_new_null();
}

static ExValue *call_camera(const ExContext *context, const void *arguments, GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);
    ExRoutinePoint *point = ex_record_new(&ex_routine_point_record);

    ex_record_copy_into(&ex_camera_arguments_record, point, arguments);

    const bool is_valid = map && ex_camera_numbers_read(point, context->world->vars, error) &&
                          ex_routine_point_check(point, map, true, error) &&
                          (point->camera != EX_CAMERA_FOLLOW ||
                           ex_place_find_character(context->world->place, point->target, error));
    if (is_valid)
        ex_director_perform(context->world, point);
    ex_record_free(&ex_routine_point_record, point);
    return is_valid ? ex_value_new_null() : NULL;
}

static const ExFunction functions[] = {
    {"camera", EX_ROLE_PLAY, N_("Starts one action of the camera, alongside any others."),
     &ex_camera_arguments_record, 1, NULL, call_camera, N_("Camera: {action} at {tile} over {duration_ms}"),
     EX_TOPIC_EFFECTS},
    {"set_saturation", EX_ROLE_PLAY,
     N_("Drains the colour from the picture, or brings it back. At 0 only greys are left."),
     &saturation_record, 2, NULL, call_set_saturation,
     N_("Set the picture’s saturation to {percent} over {duration_ms}"), EX_TOPIC_EFFECTS},
};

void ex_director_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
