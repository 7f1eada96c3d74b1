/* The player's moves, which refuse whatever the screen does not offer. */
#include "base/text.h"
#include "roleplay/runtime/adventure-functions.h"
#include "roleplay/runtime/adventure.h"
#include "roleplay/runtime/shop.h"

enum {
    /* Of the dialogs and sequences that one order skips; they may lead to each other for ever. */
    MOST_SKIPPED = 256
};

typedef struct {
    ExNode node;
    char *id;
    char *item;
    int32_t count;
    int32_t pages;
    bool all;
} Arguments;

static const ExField id_fields[] = {EX_ID(Arguments, id, N_("Id"), .required = true)};
static const ExField page_fields[] = {EX_INT(Arguments, pages, N_("Pages"), .min = -1024, .max = 1024,
                                             .fallback = 1, .help = N_("Below 0, it turns back."))};
static const ExField skip_fields[] = {EX_BOOL(
    Arguments, all, N_("All"), .help = N_("It goes on through those that follow, up to a selection."))};
static const ExField trade_fields[] = {
    EX_REF(Arguments, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(Arguments, count, N_("Count"), .min = 1, .max = EX_MOST_ITEMS, .fallback = 1),
};

static const ExRecord id_arguments = EX_RECORD(Arguments, "choose", id_fields, NULL);
static const ExRecord page_arguments = EX_RECORD(Arguments, "turn_page", page_fields, NULL);
static const ExRecord skip_arguments = EX_RECORD(Arguments, "skip_pages", skip_fields, NULL);
static const ExRecord trade_arguments = EX_RECORD(Arguments, "buy", trade_fields, NULL);

static ExValue *answer(bool has_succeeded)
{
    return has_succeeded ? ex_value_new_null() : NULL;
}

static bool is_ready(const ExWorld *world)
{
    return ex_roleplay_adventure_is_open(world) && !ex_roleplay_get_adventure(world)->is_arriving &&
           !ex_plot_is_performing(&world->plot);
}

static bool has_settled(const ExWorld *world)
{
    return !ex_roleplay_get_adventure(world)->is_arriving && !ex_plot_is_performing(&world->plot);
}

static bool is_on_the_map(const ExWorld *world)
{
    return !ex_plot_locks_input(&world->plot);
}

/* For a move that comes before the chapter's first tick. */
static bool arrive(ExWorld *world, GError **error)
{
    return !ex_roleplay_get_adventure(world)->is_arriving ||
           ex_roleplay_enter_location(world, ex_roleplay_get_location(world), error);
}

/* The location, if its menu is on show. */
static const ExRoleplayLocation *find_location(ExWorld *world, GError **error)
{
    if (!arrive(world, error))
        return NULL;

    const ExRoleplayTelling *telling = ex_roleplay_get_telling(world);
    if (telling)
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” has yet to be read; skip_pages() does that"),
                            telling->dialog ? telling->dialog : telling->sequence);
    if (!ex_roleplay_get_location(world))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the player is in no location"));
    return ex_roleplay_get_location(world);
}

static const ExRoleplayTelling *find_telling(ExWorld *world, GError **error)
{
    if (!arrive(world, error))
        return NULL;
    if (!ex_roleplay_get_telling(world))
        return ex_fail_null(error, EX_ERROR_INVALID, _("no dialog or sequence is on show"));
    return ex_roleplay_get_telling(world);
}

/* Takes @offered, which holds some of @record. */
static const void *pick(GPtrArray *offered, const ExRecord *record, const char *id, GError **error)
{
    g_autoptr(GPtrArray) list = offered;
    g_autoptr(GString) others = g_string_new(NULL);

    for (guint i = 0; i < list->len; i++) {
        g_autofree char *key = ex_record_dup_key(record, g_ptr_array_index(list, i));

        if (ex_text_same_name(key, id))
            return g_ptr_array_index(list, i);
        g_string_append_printf(others, "%s%s", i > 0 ? ", " : "", key);
    }
    if (list->len == 0)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("“%s” is not on offer"), id);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("“%s” is not on offer, only: %s"), id, others->str);
}

static bool is_asking(const ExWorld *world)
{
    const ExRoleplayDialog *dialog = ex_roleplay_get_dialog(world);
    g_autoptr(GPtrArray) selections = dialog ? ex_roleplay_list_selections(world, dialog) : NULL;

    return selections && selections->len > 0;
}

static ExValue *call_choose(const ExContext *context, const void *arguments, GError **error)
{
    ExWorld *world = context->world;
    const char *id = ((const Arguments *)arguments)->id;

    if (!arrive(world, error))
        return NULL;
    if (is_asking(world)) {
        const ExRoleplayChoice *selection =
            pick(ex_roleplay_list_selections(world, ex_roleplay_get_dialog(world)),
                 &ex_roleplay_choice_record, id, error);

        return answer(selection && ex_roleplay_end_telling(world, selection, error));
    }

    const ExRoleplayLocation *location = find_location(world, error);
    const ExRoleplayChoice *choice =
        location ? pick(ex_roleplay_list_choices(world, location), &ex_roleplay_choice_record, id, error)
                 : NULL;
    return answer(choice && ex_roleplay_choose(world, choice, error));
}

static ExValue *call_examine(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayLocation *location = find_location(context->world, error);
    const ExRoleplayObject *object =
        location ? pick(ex_roleplay_list_objects(context->world, location), &ex_roleplay_object_record,
                        ((const Arguments *)arguments)->id, error)
                 : NULL;

    return answer(object && ex_roleplay_examine(context->world, object, error));
}

static ExValue *call_take_exit(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayLocation *location = find_location(context->world, error);
    const ExRoleplayLocationExit *exit =
        location ? pick(ex_roleplay_list_exits(context->world, location), &ex_roleplay_location_exit_record,
                        ((const Arguments *)arguments)->id, error)
                 : NULL;

    return answer(exit && ex_roleplay_take_exit(context->world, exit, error));
}

static ExValue *call_turn_page(const ExContext *context, const void *arguments, GError **error)
{
    ExWorld *world = context->world;
    const ExRoleplayTelling *telling = find_telling(world, error);

    if (!telling)
        return NULL;

    const int page = telling->page + ((const Arguments *)arguments)->pages;
    if (page >= ex_roleplay_count_pages(world) && !is_asking(world))
        return answer(ex_roleplay_end_telling(world, NULL, error));
    ex_roleplay_turn_to_page(world, page);
    return ex_value_new_null();
}

static ExValue *call_skip_pages(const ExContext *context, const void *arguments, GError **error)
{
    ExWorld *world = context->world;
    const bool skips_all = ((const Arguments *)arguments)->all;

    if (!arrive(world, error))
        return NULL;
    for (int i = 0; (i == 0 || skips_all) && ex_roleplay_get_telling(world); i++) {
        if (i == MOST_SKIPPED)
            return ex_fail_null(error, EX_ERROR_LIMIT,
                                _("one move leads through more than %d outcomes and dialogs; do they lead to "
                                  "each other for ever?"),
                                MOST_SKIPPED);
        if (is_asking(world)) {
            ex_roleplay_turn_to_page(world, INT32_MAX);
            break;
        }
        if (!ex_roleplay_end_telling(world, NULL, error))
            return NULL;
    }
    return ex_value_new_null();
}

static ExValue *call_dismiss_dialog(const ExContext *context, const void *arguments, GError **error)
{
    ExWorld *world = context->world;

    if (!find_telling(world, error))
        return NULL;
    if (is_asking(world) && ex_roleplay_get_dialog(world)->must_answer)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the dialog “%s” must be answered"),
                            ex_roleplay_get_dialog(world)->id);
    return answer(ex_roleplay_end_telling(world, NULL, error));
}

static ExValue *call_open_shop(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayLocation *location = find_location(context->world, error);
    g_autoptr(GArray) offers = location ? ex_roleplay_list_offers(context->world, location) : NULL;

    if (!offers)
        return NULL;
    if (offers->len == 0)
        return ex_fail_null(error, EX_ERROR_INVALID, _("the location “%s” has no wares"), location->id);
    ex_roleplay_get_adventure(context->world)->is_shopping = true;
    return ex_value_new_null();
}

static ExValue *call_close_shop(const ExContext *context, const void *arguments, GError **error)
{
    ex_roleplay_get_adventure(context->world)->is_shopping = false;
    return ex_value_new_null();
}

static ExValue *trade(ExWorld *world, const char *id, int count, GError **error)
{
    const ExItem *item = ex_campaign_find(world->campaign, &ex_item_record, id, error);
    const ExRoleplayLocation *location = item ? find_location(world, error) : NULL;
    g_autoptr(GArray) offers = location ? ex_roleplay_list_offers(world, location) : NULL;

    if (!offers)
        return NULL;

    const ExRoleplayOffer *offer = ex_roleplay_find_offer(offers, item);
    if (!offer)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("“%s” is not on offer"), id);
    if (!ex_roleplay_check_trade(world, offer, count, error))
        return NULL;
    ex_roleplay_trade(world, offer, count);
    return ex_value_new_null();
}

static ExValue *call_buy(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return trade(context->world, arguments->item, arguments->count, error);
}

static ExValue *call_sell(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return trade(context->world, arguments->item, -arguments->count, error);
}

static const ExFunction functions[] = {
    {"choose", EX_ROLE_PLAY,
     N_("Picks a selection of the dialog on show, whatever its page, or else a choice of the location."),
     &id_arguments, 1, NULL, call_choose, N_("Pick the choice {id} for the player"), EX_TOPIC_SPEECH},
    {"examine", EX_ROLE_PLAY, N_("Clicks an object of the location."), &id_arguments, 1, NULL, call_examine,
     N_("Examine the object {id} for the player"), EX_TOPIC_ITEMS},
    {"take_exit", EX_ROLE_PLAY, N_("Takes an exit of the location, or shows its refusal."), &id_arguments, 1,
     NULL, call_take_exit, N_("Take the exit {id} for the player"), EX_TOPIC_MAP},
    {"turn_page", EX_ROLE_PLAY,
     N_("Turns the pages of the dialog or the sequence on show. Past the last, it ends, unless it has "
        "selections."),
     &page_arguments, 1, NULL, call_turn_page, N_("Turn the page by {pages}"), EX_TOPIC_SPEECH},
    {"skip_pages", EX_ROLE_PLAY, N_("Ends any dialog or sequence on show, or goes to its selections."),
     &skip_arguments, 1, NULL, call_skip_pages, N_("Skip the remaining pages"), EX_TOPIC_SPEECH},
    {"dismiss_dialog", EX_ROLE_PLAY, N_("Ends the dialog on show without a selection."), &ex_no_arguments, 0,
     NULL, call_dismiss_dialog, N_("Dismiss the dialog"), EX_TOPIC_SPEECH},
    {"open_shop", EX_ROLE_PLAY, N_("Shows the location’s wares."), &ex_no_arguments, 0, NULL, call_open_shop,
     N_("Open the shop"), EX_TOPIC_ITEMS},
    {"close_shop", EX_ROLE_PLAY, N_("Goes back from the wares to the location."), &ex_no_arguments, 0, NULL,
     call_close_shop, N_("Close the shop"), EX_TOPIC_ITEMS},
    {"buy", EX_ROLE_PLAY, N_("Buys some of the location’s wares."), &trade_arguments, 2, NULL, call_buy,
     N_("Buy {count} of {item} for the player"), EX_TOPIC_ITEMS},
    {"sell", EX_ROLE_PLAY, N_("Sells some items from the store to the location."), &trade_arguments, 2, NULL,
     call_sell, N_("Sell {count} of {item} for the player"), EX_TOPIC_ITEMS},
};

const ExPlayerOrder ex_roleplay_adventure_orders[] = {
    {"choose", is_ready},    {"examine", is_ready},         {"take_exit", is_ready},
    {"turn_page", is_ready}, {"skip_pages", has_settled},   {"dismiss_dialog", is_ready},
    {"open_shop", is_ready}, {"close_shop", is_ready},      {"buy", is_ready},
    {"sell", is_ready},      {"speak_with", is_on_the_map}, {0},
};

void ex_roleplay_moves_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
