#include "session/lapse.h"

#include "session/order-words.h"
#include "sim/acting.h"
#include "sim/corpses.h"
#include "sim/inventory.h"

#include <string.h>

/* Why someone takes no order. */
typedef enum {
    EXCUSE_NONE,
    EXCUSE_DEAD,
    EXCUSE_GONE,
    EXCUSE_FOREIGN,
    N_EXCUSES
} Excuse;

void ex_lapse_free(ExLapse *lapse)
{
    g_free(lapse->order);
    g_free(lapse->cause);
    g_free(lapse);
}

static Excuse find_excuse(const ExWorld *world, int64_t id, bool must_obey)
{
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);

    if (!character)
        return ex_corpses_find(world->place, id) ? EXCUSE_DEAD : EXCUSE_GONE;
    return must_obey && !ex_world_is_commandable(world, character) ? EXCUSE_FOREIGN : EXCUSE_NONE;
}

/* For @count characters, of whom @id is one. */
static char *describe_excuse(const ExWorld *world, Excuse excuse, int64_t id, guint count, GHashTable *names)
{
    g_autofree char *name = ex_character_recall(world, id, names);

    if (count == 1)
        return g_strdup_printf(excuse == EXCUSE_DEAD   ? _("%s is dead")
                               : excuse == EXCUSE_GONE ? _("%s is not on the map")
                                                       : _("%s does not obey the player"),
                               name);
    return g_strdup_printf(
        excuse == EXCUSE_DEAD ? ngettext("%u character is dead", "%u characters are dead", count)
        : excuse == EXCUSE_GONE
            ? ngettext("%u character is not on the map", "%u characters are not on the map", count)
            : ngettext("%u character does not obey the player", "%u characters do not obey the player",
                       count),
        count);
}

/* Takes those who have an excuse out of @ids, and says why; or returns NULL. */
static char *sift(const ExWorld *world, GArray *ids, bool must_obey, GHashTable *names)
{
    guint counts[N_EXCUSES] = {0};
    int64_t examples[N_EXCUSES] = {0};
    g_autoptr(GString) cause = g_string_new(NULL);

    for (guint i = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);
        const Excuse excuse = find_excuse(world, id, must_obey);

        if (excuse == EXCUSE_NONE)
            g_array_index(ids, int64_t, counts[excuse]) = id;
        examples[excuse] = id;
        counts[excuse]++;
    }
    g_array_set_size(ids, counts[EXCUSE_NONE]);
    for (Excuse excuse = EXCUSE_DEAD; excuse < N_EXCUSES; excuse++) {
        g_autofree char *part = counts[excuse] > 0
                                    ? describe_excuse(world, excuse, examples[excuse], counts[excuse], names)
                                    : NULL;

        if (part)
            g_string_append_printf(cause, "%s%s", cause->len > 0 ? "; " : "", part);
    }
    return cause->len > 0 ? g_strdup(cause->str) : NULL;
}

/* The target of an action with items is a pile. */
static bool acts_on_pile(const ExWorld *world, const ExOrder *order, const ExFunction *function)
{
    const ExField *field = ex_record_find_field(function->arguments, "action", NULL);
    const ExValue *value = field ? ex_order_get_argument(order, function, field) : NULL;
    const uint16_t number = value ? ex_acting_find_by_value(world, value, NULL) : EX_NO_ACTION;
    const ExAction *action = number != EX_NO_ACTION ? world->resolved_actions->pdata[number - 1] : NULL;

    return action && (action->effect == EX_EFFECT_TAKE || action->effect == EX_EFFECT_USE);
}

/* Says which of the things that an order is about is missing, or returns NULL. */
static char *find_missing(const ExWorld *world, const ExOrder *order, const ExFunction *function,
                          GHashTable *names)
{
    for (size_t i = 0; i < function->arguments->n_fields; i++) {
        const ExField *field = &function->arguments->fields[i];
        const ExValue *value = ex_order_get_argument(order, function, field);

        if (value && value->kind == EX_VALUE_TEXT && field->to == &ex_item_record &&
            ex_inventory_count(world, value->text) == 0)
            return g_strdup_printf(_("the store has no “%s”"), value->text);
        if (!value || value->kind != EX_VALUE_INT || value->integer == EX_NOBODY)
            continue;
        if (field->names == &ex_pile_record ||
            (field->names == &ex_placement_record && acts_on_pile(world, order, function))) {
            if (!ex_inventory_find_pile(world->place, value->integer, NULL))
                return g_strdup(_("the items are not there"));
        } else if (field->names == &ex_placement_record && find_excuse(world, value->integer, false)) {
            return describe_excuse(world, find_excuse(world, value->integer, false), value->integer, 1,
                                   names);
        }
    }
    return NULL;
}

static bool is_for_characters(const ExFunction *function)
{
    return function && function->n_positional > 0 && function->arguments->fields[0].kind == &ex_kind_numbers;
}

/* Says why none of an order applies, whoever it is for; or returns NULL. */
static char *find_obstacle(const ExWorld *world, const ExOrder *order, const ExFunction *function,
                           GHashTable *names)
{
    if (world->calls.failure)
        return g_strdup(_("an error had stopped the game by then"));
    if (world->outcome != EX_OUTCOME_RUNNING)
        return g_strdup(_("the game was over by then"));
    if (function && g_str_equal(function->name, "continue_mission") && !world->plot.may_continue)
        return g_strdup(_("the phase is not over"));
    if (!is_for_characters(function))
        return NULL;
    if (ex_plot_locks_input(&world->plot))
        return g_strdup(ex_plot_is_performing(&world->plot) ? _("a cutscene is playing")
                                                            : _("the player’s input is locked"));
    return find_missing(world, order, function, names);
}

/* Leaves in @order only those who can obey it. */
static void narrow(const ExWorld *world, ExOrder *order, const ExFunction *function, GHashTable *names,
                   ExLapse *lapse)
{
    const ExField *field = &function->arguments->fields[0];
    g_autoptr(GArray) ids = ex_order_dup_ids(order, function, field);

    if (!ids || ex_order_get_argument(order, function, field) != ex_value_item(order->arguments, 0))
        return;
    /* An item can be given to anyone. */
    lapse->cause = sift(world, ids, !g_str_equal(function->name, "use_item"), names);
    lapse->is_partial = lapse->cause && ids->len > 0;
    if (lapse->is_partial) {
        g_ptr_array_remove_index(order->arguments->items, 0);
        g_ptr_array_insert(order->arguments->items, 0, ex_numbers_write(ids));
    }
}

/* The sentence has said which function it is. */
static char *describe_failure(const ExOrder *order, const GError *error)
{
    g_autofree char *prefix = g_strconcat(order->name, ": ", NULL);

    return g_utf8_make_valid(error->message + (g_str_has_prefix(error->message, prefix) ? strlen(prefix) : 0),
                             -1);
}

ExLapse *ex_session_obey_again(ExSession *session, const ExOrder *order, GHashTable *names)
{
    const ExFunction *function = ex_order_get_function(order, session->registry);
    ExOrder *narrowed = ex_record_copy(&ex_order_record, order);
    g_autoptr(ExLapse) lapse = g_new(ExLapse, 1);
    g_autoptr(GError) error = NULL;

    *lapse = (ExLapse){order->tick, ex_order_describe(order, session, names),
                       find_obstacle(session->world, order, function, names)};
    if (!lapse->cause && is_for_characters(function) && !order->has_failed)
        narrow(session->world, narrowed, function, names, lapse);
    if ((!lapse->cause || lapse->is_partial) && !ex_session_obey(session, narrowed, &error) &&
        ((const ExOrder *)g_ptr_array_index(session->orders, session->orders->len - 1))->has_failed) {
        g_free(lapse->cause);
        lapse->cause = describe_failure(order, error);
        lapse->is_partial = false;
    }
    ex_record_free(&ex_order_record, narrowed);
    return lapse->cause && !order->has_failed ? g_steal_pointer(&lapse) : NULL;
}
