#include "social/hud/offers.h"

#include "content/translation.h"

enum {
    MOST_AGENTS = 32
};

GArray *ex_social_list_agents(ExPlay *play)
{
    const ExWorld *world = ex_play_get_world(play);
    const ExSocialModel *model = ex_social_get_model(world);
    const GArray *selection = ex_play_get_selection(play);
    const guint count = selection->len > 0 ? MIN(selection->len, EX_SQUAD_SAMPLE) : model->minds->len;
    GArray *agents = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (guint i = 0; i < count && agents->len < MOST_AGENTS; i++) {
        const ExSocialMind *mind =
            selection->len > 0 ? ex_social_model_find_mind(model, g_array_index(selection, int64_t, i))
                               : g_ptr_array_index(model->minds, i);
        const ExCharacter *body = mind ? ex_place_find_character(world->place, mind->id, NULL) : NULL;

        if (body && ex_world_is_commandable(world, body))
            g_array_append_val(agents, mind->id);
    }
    return agents;
}

static bool knows(const ExWorld *world, int64_t id, const ExSocialAction *action)
{
    return g_ptr_array_find_with_equal_func(ex_social_get_persona(world, id)->actions, action->id,
                                            g_str_equal, NULL);
}

static int64_t find_distance(const ExWorld *world, int64_t id, int64_t other)
{
    const ExCharacter *from = ex_place_find_character(world->place, id, NULL);
    const ExCharacter *to = ex_place_find_character(world->place, other, NULL);

    return from && to ? ex_point_distance_squared(ex_character_get_tile(from), ex_character_get_tile(to)) : 0;
}

/* It has no actor if there is none. */
static ExSocialOffer find_offer(const ExWorld *world, const GArray *agents, const ExSocialAction *action,
                                int64_t subject)
{
    const bool has_target = action->done_to == EX_SOCIAL_DONE_TO_SOMEONE;
    ExSocialOffer best = {action};
    int64_t best_rank = INT64_MAX;

    for (guint i = 0; i < agents->len; i++) {
        const int64_t actor = g_array_index(agents, int64_t, i);
        const bool is_own = subject == 0 || subject == actor;

        if (has_target == is_own || !knows(world, actor, action))
            continue;

        ExSocialOffer offer = {action, actor, has_target ? subject : 0};
        offer.refusal = ex_social_check_action(world, actor, action->id, offer.target);

        const int64_t rank = (offer.refusal != EX_SOCIAL_ALLOWED ? INT32_MAX : INT64_C(0)) +
                             find_distance(world, actor, subject);
        if (offer.refusal != EX_SOCIAL_NO_DEALINGS && rank < best_rank) {
            best = offer;
            best_rank = rank;
        }
    }
    return best;
}

GArray *ex_social_list_offers(const ExWorld *world, const GArray *agents, int64_t subject)
{
    const ExSocialModel *model = ex_social_get_model(world);
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(ExSocialOffer));

    for (int32_t i = 0; i < (int32_t)model->actions->len; i++) {
        const ExSocialAction *action = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, i);
        const ExSocialOffer offer =
            action && action->offered ? find_offer(world, agents, action, subject) : (ExSocialOffer){0};

        if (offer.actor != 0)
            g_array_append_val(offers, offer);
    }
    return offers;
}

void ex_social_offer_accept(const ExSocialOffer *offer, ExAnnex *annex)
{
    ExValue *arguments = ex_value_new_list();

    ex_value_append(arguments, ex_value_new_int(offer->actor));
    ex_value_append(arguments, ex_value_new_text(offer->action->id));
    if (offer->target != 0)
        ex_value_append(arguments, ex_value_new_int(offer->target));
    ex_annex_order(annex, "do_social_action", arguments);
}

char *ex_social_offer_explain(const ExSocialOffer *offer, const ExCampaign *campaign)
{
    const ExType *missing = offer->refusal == EX_SOCIAL_NO_MEANS
                                ? ex_campaign_find(campaign, &ex_item_record, offer->action->spends, NULL)
                                : NULL;

    if (missing)
        return g_strdup_printf(_("Needs: %s"), ex_translate_name(campaign, &ex_item_record, missing));
    return g_strdup(offer->refusal != EX_SOCIAL_ALLOWED
                        ? ex_social_refusal_get_label(offer->refusal)
                        : ex_translate(campaign, &ex_social_action_record, offer->action->description));
}
