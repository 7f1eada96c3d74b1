#include "social/runtime/readings.h"

#include "sim/saturation.h"

enum {
    NEED_COLOR = 0x58b848,
    MOST_SAMPLED = 32, /* of a group's members, for their needs */
    DISCRETE_STRENGTH = 50,
};

ExSocialReading ex_social_reading_of_emotion(const ExSocialEmotion *emotion, int32_t points)
{
    return (ExSocialReading){points,
                             ex_social_emotion_get_least(emotion),
                             ex_social_emotion_get_most(emotion),
                             emotion->color,
                             &ex_social_emotion_record,
                             &emotion->type,
                             ex_social_emotion_find_state(emotion, points),
                             emotion->unwelcome};
}

ExSocialReading ex_social_reading_of_attitude(const ExSocialAttitude *attitude, int32_t points)
{
    return (ExSocialReading){
        points,         attitude->least, attitude->most, attitude->color, &ex_social_attitude_record,
        &attitude->type};
}

/* @need is NULL for all of them. */
static bool read_needs(const ExSocialModel *model, const GPtrArray *members, const ExSocialNeed *need,
                       ExSocialReading *reading)
{
    g_autoptr(GArray) weighings = g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing));
    int64_t urgency = 0;
    int64_t weight = 0;

    for (guint i = 0; i < members->len; i += 1 + members->len / MOST_SAMPLED)
        ex_social_model_consider(model, g_ptr_array_index(members, i), weighings);
    for (guint i = 0; i < weighings->len; i++) {
        const ExSocialWeighing *weighing = &g_array_index(weighings, ExSocialWeighing, i);

        if (!need || ex_social_model_get_type(model, EX_SOCIAL_NEEDS, weighing->need) == need) {
            urgency += (int64_t)weighing->urgency * weighing->weight;
            weight += weighing->weight;
        }
    }
    *reading = (ExSocialReading){100 - (int32_t)(urgency / MAX(weight, 1)),
                                 0,
                                 100,
                                 NEED_COLOR,
                                 need ? &ex_social_need_record : NULL,
                                 need ? &need->type : NULL};
    return weight > 0;
}

static const void *find_type(const ExSocialModel *model, ExSocialKind kind, const char *id)
{
    return ex_social_model_get_type(model, kind, ex_social_model_find(model, kind, id));
}

bool ex_social_meter_read(const ExSocialMeter *meter, const ExWorld *world, ExSocialReading *reading)
{
    const ExSocialModel *model = ex_social_get_model(world);
    const int64_t group = ex_social_find_group_party(world, meter->social_group);
    int32_t points = 0;

    if (group == 0)
        return false;
    if (meter->emotion) {
        if (!ex_social_get_emotion(world, group, meter->emotion, &points))
            return false;
        *reading = ex_social_reading_of_emotion(find_type(model, EX_SOCIAL_EMOTIONS, meter->emotion), points);
        return true;
    }
    if (meter->attitude) {
        if (!ex_social_get_attitude(world, group, meter->attitude,
                                    ex_social_find_persona_party(world, meter->towards), &points))
            return false;
        *reading =
            ex_social_reading_of_attitude(find_type(model, EX_SOCIAL_ATTITUDES, meter->attitude), points);
        return true;
    }

    const ExSocialNeed *need = find_type(model, EX_SOCIAL_NEEDS, meter->need);
    return (need || !meter->need) &&
           read_needs(model, ex_social_model_get_members(model, group), need, reading);
}

typedef struct {
    const ExSocialModel *model;
    const ExCastMember *member; /* if it is given, only a state that has a portrait counts */
    ExSocialMood strongest;
} MoodSearch;

static bool has_portrait(const ExCastMember *member, const ExSocialState *state)
{
    for (guint i = 0; state && i < member->moods->len; i++) {
        if (g_str_equal(((const ExPortrait *)g_ptr_array_index(member->moods, i))->id, state->id))
            return true;
    }
    return false;
}

static ExSocialMood measure_mood(const ExSocialEmotion *emotion, int32_t points)
{
    const int32_t least = ex_social_emotion_get_least(emotion);
    const int32_t most = ex_social_emotion_get_most(emotion);
    const int32_t calm =
        CLAMP(emotion->rests_at != EX_UNSET ? emotion->rests_at : emotion->start, least, most);
    const int32_t reach = MAX(MAX(most - calm, calm - least), 1);
    const int strength =
        emotion->discrete ? (points != calm) * DISCRETE_STRENGTH : ABS(points - calm) * 100 / reach;

    return (ExSocialMood){emotion, ex_social_emotion_find_state(emotion, points), strength, points > calm};
}

static void weigh_feeling(ExSocialQuantity quantity, int32_t value, gpointer data)
{
    MoodSearch *search = data;
    const ExSocialEmotion *emotion =
        ex_social_model_get_type(search->model, EX_SOCIAL_EMOTIONS, quantity.index);

    if (emotion->hidden)
        return;

    const ExSocialMood mood = measure_mood(emotion, ex_social_to_points(value));
    if ((!search->member || has_portrait(search->member, mood.state)) &&
        (!search->strongest.emotion || mood.strength > search->strongest.strength))
        search->strongest = mood;
}

ExSocialMood ex_social_find_mood(const ExSocialModel *model, const ExSocialMind *mind)
{
    MoodSearch search = {model};

    ex_social_mind_foreach(mind, EX_SOCIAL_EMOTION, weigh_feeling, &search);
    return search.strongest;
}

const char *ex_social_find_portrait(const ExWorld *world, const ExSocialMind *mind,
                                    const ExCastMember *member)
{
    MoodSearch search = {ex_social_get_model(world), member};

    ex_social_mind_foreach(mind, EX_SOCIAL_EMOTION, weigh_feeling, &search);
    return ex_cast_member_get_portrait(world->campaign, member,
                                       search.strongest.state ? search.strongest.state->id : NULL);
}

const ExSocialNeed *ex_social_find_main_need(const ExSocialModel *model, const ExSocialMind *mind)
{
    /* Its luck is drawn afresh each second, and would have the panel flicker between two close needs. */
    const ExSocialPersona *persona = ex_social_model_get_type(model, EX_SOCIAL_PERSONAS, mind->persona);
    g_autoptr(GArray) weighings = g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing));
    int32_t need = EX_SOCIAL_NONE;
    int32_t highest = 0;

    ex_social_model_consider(model, mind, weighings);
    for (guint i = 0; i < weighings->len; i++) {
        const ExSocialWeighing *weighing = &g_array_index(weighings, ExSocialWeighing, i);
        const int32_t score =
            weighing->weight *
            (persona->importance == EX_SOCIAL_BY_URGENCY ? weighing->urgency : weighing->urgency > 0);

        if (score > highest || (score == highest && weighing->need < need)) {
            need = weighing->need;
            highest = score;
        }
    }
    return ex_social_model_get_type(model, EX_SOCIAL_NEEDS, need);
}

static int find_saturation(const ExSocialMeter *meter, const ExSocialReading *reading)
{
    const int share = (reading->value - reading->least) * 100 / MAX(reading->most - reading->least, 1);
    const int health = MIN(reading->is_unwelcome ? 100 - share : share, meter->fades_below);

    return meter->least_saturation + (100 - meter->least_saturation) * health / meter->fades_below;
}

/* Where no such bar is on show, the saturation is left to the story. */
static void fade(ExWorld *world)
{
    const GPtrArray *meters = ex_social_get_display(world->campaign)->meters;
    int lowest = G_MAXINT;

    if (world->tick % EX_TICKS_A_SECOND != 0)
        return;
    for (guint i = 0; i < meters->len; i++) {
        const ExSocialMeter *meter = g_ptr_array_index(meters, i);
        ExSocialReading reading;

        if (meter->fades_below > 0 && ex_social_meter_read(meter, world, &reading))
            lowest = MIN(lowest, find_saturation(meter, &reading));
    }
    if (lowest != G_MAXINT && lowest != ex_saturation_get_goal(world))
        ex_saturation_set(world, lowest, EX_TICKS_A_SECOND);
}

const ExRuleSet ex_social_fading_rule_set = {.step = fade};
