#include "sim/tidings.h"

#include "sim/travel.h"
#include "sim/variables.h"

typedef struct {
    ExNode node;
    char *event;
    char *text;
    int64_t character;
    int64_t other;
    ExPoint at;
    int32_t amount;
} Tiding;

static const ExField tiding_fields[] = {
    EX_TEXT(Tiding, event, N_("Event"), .required = true),
    EX_TEXT(Tiding, text, N_("Text")),
    EX_INT(Tiding, character, N_("Character")),
    EX_INT(Tiding, other, N_("Other character")),
    EX_POINT(Tiding, at, N_("Tile")),
    EX_INT(Tiding, amount, N_("Amount")),
};

const ExRecord ex_tiding_record = EX_RECORD(Tiding, "tiding", tiding_fields, N_("Event that waits"));

/* Only the last of several alike is kept, for a stage may count in a variable in every tick. */
static void forget(GPtrArray *tidings, const ExEvent *event)
{
    for (guint i = tidings->len; i-- > 0;) {
        const Tiding *tiding = g_ptr_array_index(tidings, i);

        if (g_str_equal(tiding->event, event->type->name) && g_strcmp0(tiding->text, event->text) == 0)
            ex_record_free(&ex_tiding_record, g_ptr_array_steal_index(tidings, i));
    }
}

static bool concerns_home(const ExWorld *world, const ExEvent *event)
{
    return event->type == &ex_loaded_event ||
           (event->type == &ex_variable_changed_event &&
            ex_variables_is_shared(world, ex_world_get_venue(world), event->text) &&
            ex_variables_is_shared(world, world->here, event->text));
}

static void add(GPtrArray *tidings, const ExEvent *event)
{
    const Tiding tiding = {.event = (char *)event->type->name,
                           .text = (char *)event->text,
                           .character = event->character,
                           .other = event->other,
                           .at = event->at,
                           .amount = event->amount};

    g_ptr_array_add(tidings, ex_record_copy(&ex_tiding_record, &tiding));
}

void ex_tidings_spread(ExWorld *world, const ExEvent *event)
{
    if (event->type != &ex_variable_changed_event || world->absences->len == 0 ||
        !ex_variables_is_shared(world, world->here, event->text))
        return;
    for (guint i = 0; i < world->places->len; i++) {
        const char *place = ((const ExPlace *)g_ptr_array_index(world->places, i))->id;
        GPtrArray *tidings = ex_travel_get_tidings(world, place);

        if (tidings && ex_variables_is_shared(world, place, event->text)) {
            forget(tidings, event);
            add(tidings, event);
        }
    }
}

void ex_tidings_keep(ExWorld *world, const ExEvent *event)
{
    if (event->is_abroad && !concerns_home(world, event))
        return;
    if (event->is_abroad)
        forget(world->tidings, event);
    add(world->tidings, event);
}

bool ex_tidings_release(ExWorld *world, ExEventTypeFind find, gconstpointer data)
{
    if (world->tidings->len == 0 || ex_world_is_abroad(world))
        return false;
    for (guint i = 0; i < world->tidings->len; i++) {
        Tiding *tiding = g_ptr_array_index(world->tidings, i);
        const ExEventType *type = find(tiding->event, data);

        if (type)
            ex_world_report(world, (ExEvent){type, tiding->character, tiding->text, tiding->other, tiding->at,
                                             tiding->amount});
        ex_record_free(&ex_tiding_record, tiding);
    }
    g_ptr_array_set_size(world->tidings, 0);
    return true;
}
