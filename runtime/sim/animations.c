#include "sim/animations.h"

static const ExField showing_fields[] = {
    EX_STRUCT(ExShowing, animation, N_("Animation"), .to = &ex_animation_record, .required = true),
    EX_INT(ExShowing, start, N_("Start")),
};

const ExRecord ex_showing_record = EX_RECORD(ExShowing, "showing", showing_fields, N_("Animation in play"));

const ExEventType ex_animation_ended_event = {
    "animation_ended",
    N_("An animation that plays once is over. The text is its id, and x and y are its tile."),
    N_("the animation {text} ends"), EX_TOPIC_EFFECTS};

static bool check_tile(const ExPlace *place, const ExAnimation *animation, GError **error)
{
    return place->terrain
               ? ex_map_check_point(place->terrain->map, place->occupancy.extent, animation->at, error)
               : ex_fail(error, EX_ERROR_INVALID, _("an animation needs a map"));
}

static bool show(ExWorld *world, const ExAnimation *animation, GError **error)
{
    if (!ex_world_includes(world, animation->only_on))
        return true;
    if (!check_tile(world->place, animation, error))
        return false;
    if (world->place->animations->len >= EX_MOST_ANIMATIONS)
        return ex_fail(error, EX_ERROR_LIMIT, _("at most %d animations can play at once"),
                       EX_MOST_ANIMATIONS);

    ExShowing *showing = ex_record_new(&ex_showing_record);
    ex_record_copy_into(&ex_animation_record, &showing->animation, animation);
    showing->start = world->tick;
    g_ptr_array_add(world->place->animations, showing);
    return true;
}

void ex_animations_start(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    const GPtrArray *animations = ((const ExMission *)file->data)->animations;

    for (guint i = 0; i < animations->len; i++) {
        const ExAnimation *animation = g_ptr_array_index(animations, i);
        g_autoptr(GError) error = NULL;

        if (!show(world, animation, &error))
            ex_file_report(file, problems, EX_SEVERITY_WARNING, animation, _("an animation is left out: %s"),
                           error->message);
    }
}

bool ex_animations_check(const ExWorld *world, const ExPlace *place, GError **error)
{
    for (guint i = 0; i < place->animations->len; i++) {
        const ExShowing *showing = g_ptr_array_index(place->animations, i);

        if (showing->start > world->tick || !check_tile(place, &showing->animation, NULL))
            return ex_fail(error, EX_ERROR_INVALID, _("an animation is damaged"));
    }
    return true;
}

/* A light alone, or missing art, lasts a second. */
static bool has_ended(const ExWorld *world, const ExShowing *showing)
{
    const ExSprite *sprite =
        ex_campaign_find(world->campaign, &ex_sprite_record, showing->animation.sprite, NULL);
    const int64_t ms = sprite ? ex_sprite_get_duration_ms(sprite) : 1000;

    return (int64_t)(world->tick - showing->start) * 1000 >= ms * EX_TICKS_A_SECOND;
}

static void forget(ExPlace *place, guint index)
{
    ex_record_free(&ex_showing_record, g_ptr_array_steal_index(place->animations, index));
}

void ex_animations_step(ExWorld *world)
{
    ExPlace *place = world->place;

    for (guint i = 0; i < place->animations->len;) {
        const ExShowing *showing = g_ptr_array_index(place->animations, i);

        if (!showing->animation.once || !has_ended(world, showing)) {
            i++;
            continue;
        }
        ex_world_report(world, (ExEvent){&ex_animation_ended_event, .text = showing->animation.id,
                                         .at = showing->animation.at});
        forget(place, i);
    }
}

bool ex_animations_are_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->place->animations->len; i++) {
        if (((const ExShowing *)g_ptr_array_index(world->place->animations, i))->animation.once)
            return false;
    }
    return true;
}

static ExValue *call_add(const ExContext *context, const void *arguments, GError **error)
{
    const ExAnimation *animation = arguments;

    if (animation->sprite &&
        !ex_campaign_find(context->campaign, &ex_sprite_record, animation->sprite, error))
        return NULL;
    if (!animation->sprite && animation->light == 0)
        return ex_fail_null(error, EX_ERROR_INVALID, _("an animation needs a sprite or a light"));
    return show(context->world, animation, error) ? ex_value_new_null() : NULL;
}

typedef struct {
    ExNode node;
    char *id;
} RemoveArguments;

static const ExField remove_fields[] = {EX_ID(RemoveArguments, id, N_("Id"), .required = true)};
static const ExRecord remove_arguments = EX_RECORD(RemoveArguments, "remove_animation", remove_fields, NULL);

static ExValue *call_remove(const ExContext *context, const void *arguments, GError **error)
{
    const char *id = ((const RemoveArguments *)arguments)->id;
    ExPlace *place = context->world->place;
    const guint before = place->animations->len;

    for (guint i = before; id && i > 0; i--) {
        if (g_strcmp0(((const ExShowing *)g_ptr_array_index(place->animations, i - 1))->animation.id, id) ==
            0)
            forget(place, i - 1);
    }
    return ex_value_new_int(before - place->animations->len);
}

static const ExFunction functions[] = {
    {"add_animation", EX_ROLE_PLAY, N_("Starts an animation or a light on the map."), &ex_animation_record, 0,
     NULL, call_add, N_("Show the animation {sprite} at {at}"), EX_TOPIC_EFFECTS},
    {"remove_animation", EX_ROLE_PLAY, N_("Takes away every animation with an id."), &remove_arguments, 1,
     N_("how many there were"), call_remove, N_("Remove the animation {id}"), EX_TOPIC_EFFECTS},
};

void ex_animations_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_animation_ended_event);
}
