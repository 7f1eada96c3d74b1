#include "sim/orders.h"

#include "sim/following.h"
#include "sim/movement.h"

typedef struct {
    ExNode node;
    GArray *who;
    int32_t x, y;
} MoveArguments;

static const ExField move_fields[] = {
    EX_NUMBERS(MoveArguments, who, N_("Who"), .required = true),
    EX_INT(MoveArguments, x, N_("X"), .required = true),
    EX_INT(MoveArguments, y, N_("Y"), .required = true),
};

static const ExRecord move_arguments = EX_RECORD(MoveArguments, "move", move_fields, NULL);
static const ExRecord who_arguments = {
    .name = "who", .size = sizeof(MoveArguments), .fields = move_fields, .n_fields = 1};

static ExValue *dispatch(ExWorld *world, const GArray *who, ExPoint target, ExDuty duty, GError **error)
{
    g_autoptr(GPtrArray) characters = ex_world_find_characters(world, who, error);

    if (!characters)
        return NULL;
    ex_following_release(world, characters);
    ex_movement_send(world, characters, target, duty);
    return ex_value_new_null();
}

static ExValue *call_move(const ExContext *context, const void *data, GError **error)
{
    const MoveArguments *arguments = data;
    const ExPoint target = {arguments->x, arguments->y};
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_map_check_point(map, ex_map_get_area(map), target, error))
        return NULL;
    return dispatch(context->world, arguments->who, target, EX_DUTY_NONE, error);
}

static ExValue *call_leave(const ExContext *context, const void *data, GError **error)
{
    const MoveArguments *arguments = data;
    const ExPoint exit = {arguments->x, arguments->y};
    const ExMap *map = ex_context_get_map(context, error);

    if (!map || !ex_map_check_edge(map, exit, error))
        return NULL;
    return dispatch(context->world, arguments->who, ex_map_clamp_to_area(map, exit), EX_DUTY_LEAVE, error);
}

static ExValue *stand(ExWorld *world, const GArray *who, ExDuty duty, GError **error)
{
    g_autoptr(GPtrArray) characters = ex_world_find_characters(world, who, error);

    if (!characters)
        return NULL;
    ex_following_release(world, characters);
    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        ex_movement_stop(world, character);
        character->duty = (uint8_t)duty;
    }
    return ex_value_new_null();
}

static ExValue *call_stop(const ExContext *context, const void *arguments, GError **error)
{
    return stand(context->world, ((const MoveArguments *)arguments)->who, EX_DUTY_NONE, error);
}

static ExValue *call_hold(const ExContext *context, const void *arguments, GError **error)
{
    return stand(context->world, ((const MoveArguments *)arguments)->who, EX_DUTY_HOLD, error);
}

static const ExFunction functions[] = {
    {"move", EX_ROLE_PLAY, N_("Sends a character or a group to a tile, or as near to it as they can get."),
     &move_arguments, 3, NULL, call_move},
    {"leave", EX_ROLE_PLAY,
     N_("Sends a character or a group out of the world, by a tile of the map’s edge or margin."),
     &move_arguments, 3, NULL, call_leave},
    {"stop", EX_ROLE_PLAY, N_("Cancels the orders of a character or a group."), &who_arguments, 1, NULL,
     call_stop},
    {"hold", EX_ROLE_PLAY,
     N_("Stops a character or a group, which then makes way for nobody until its next order."),
     &who_arguments, 1, NULL, call_hold},
};

void ex_orders_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_halted_event);
}
