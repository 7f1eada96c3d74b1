/* The plugin's part in the game: who has a mind, and what each tick asks of the model. */
#include "content/translation.h"
#include "sim/corpses.h"
#include "sim/margin.h"
#include "sim/roles.h"
#include "sim/tracer.h"
#include "sim/travel.h"
#include "social/runtime/components.h"
#include "social/runtime/errands.h"
#include "social/runtime/memory.h"
#include "social/runtime/travellers.h"

enum {
    /* The rest wait for a later second. */
    MOST_CHOICES_A_TICK = 10
};

static ExSocialModel *get_model(const ExWorld *world)
{
    return &ex_social_get_society(world)->model;
}

static bool restore(ExWorld *world, GError **error)
{
    for (guint i = 0; i < world->places->len; i++) {
        ExSociety *society = ex_social_place_get_society(g_ptr_array_index(world->places, i));

        if (!ex_social_model_open(&society->model, world->campaign, world->difficulty, world->seed, error) ||
            !ex_social_errand_check_all(society, world, error))
            return false;
    }
    return true;
}

/* How a group's averages move as it first fills, or as some of it change maps, is no news. */
static void report_arrivals(ExWorld *world)
{
    if (get_model(world)->clock == 0 || ex_social_travellers_are_under_way(world))
        g_array_set_size(ex_social_model_get_crossings(get_model(world)), 0);
    ex_social_report_crossings(world);
}

bool ex_social_cast(ExWorld *world, int64_t id, int32_t persona)
{
    ExSocialModel *model = get_model(world);
    ExSocialMind *mind = ex_social_model_find_mind(model, id);
    const bool is_new = !mind;

    if (mind && mind->persona != persona)
        ex_social_errands_end(world, id, EX_SOCIAL_INTERRUPTED);
    if (mind && persona == EX_SOCIAL_NONE)
        ex_social_model_remove(model, mind);
    mind = persona != EX_SOCIAL_NONE ? ex_social_model_add(model, id, persona) : NULL;
    if (mind && is_new)
        ex_social_memory_recall(world, mind);
    report_arrivals(world);
    return mind || persona == EX_SOCIAL_NONE;
}

static const char *find_persona(const ExWorld *world, const ExCampaign *campaign,
                                const ExPlacement *placement, const ExCharacter *character)
{
    const char *member = ex_roles_find_member(world->place, character->id);
    const char *type = ex_world_get_type(world, character)->id;

    return ex_social_find_persona(placement, ex_campaign_find(campaign, &ex_cast_member_record, member, NULL),
                                  ex_campaign_find(campaign, &ex_character_type_record, type, NULL));
}

static int32_t find_index(const ExWorld *world, const char *persona)
{
    return ex_social_model_find(get_model(world), EX_SOCIAL_PERSONAS, persona);
}

static void welcome(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count)
{
    const guint n_minds = get_model(world)->minds->len;

    for (int64_t id = first_id; id < first_id + count; id++) {
        const ExCharacter *character = ex_place_find_character(world->place, id, NULL);
        const int32_t persona =
            character ? find_index(world, find_persona(world, world->campaign, placement, character))
                      : EX_SOCIAL_NONE;

        if (persona != EX_SOCIAL_NONE && !ex_social_cast(world, id, persona))
            break;
    }
    if (get_model(world)->minds->len > n_minds)
        ex_social_model_introduce(get_model(world), first_id, first_id + count - 1);
}

static void cast_bodiless(ExWorld *world, const ExMission *mission)
{
    const ExSocialModel *model = get_model(world);
    const GPtrArray *wanted = ex_social_get_bodiless(mission);

    for (int32_t persona = 0; persona < (int32_t)model->personas->len; persona++) {
        const int64_t id = ex_social_bodiless_id(persona);
        bool is_wanted = false;

        for (guint i = 0; i < wanted->len; i++)
            is_wanted |= find_index(world, g_ptr_array_index(wanted, i)) == persona;
        if (is_wanted != (ex_social_model_find_mind(model, id) != NULL))
            ex_social_cast(world, id, is_wanted ? persona : EX_SOCIAL_NONE);
    }
}

/* A small map's sectors are left until routes want them (ex_world_prepare()), but a crowd that chooses for
 * itself wants most of them in its first ticks. This changes no result. */
static void chart_for_crowds(const ExWorld *world)
{
    enum {
        FEWEST_IN_A_CROWD = 500,
        MOST_TILES = 256 * 256
    };
    const ExSocialModel *model = get_model(world);
    const ExPlace *place = world->place;

    if (!place->terrain || place->terrain->map->width * place->terrain->map->height > MOST_TILES)
        return;
    for (int32_t persona = 0; persona < (int32_t)model->personas->len; persona++) {
        const GPtrArray *members = ex_social_model_get_members(model, ex_social_persona_id(persona));
        const ExCharacter *first =
            members->len >= FEWEST_IN_A_CROWD
                ? ex_place_find_character(place, ((const ExSocialMind *)members->pdata[0])->id, NULL)
                : NULL;

        if (first)
            ex_navigator_prepare(place->navigator, ex_mobility_of(ex_world_get_type(world, first)));
    }
}

static void populate(ExWorld *world, const ExFile *file, ExProblems *problems)
{
    cast_bodiless(world, file->data);
    ex_social_model_introduce(get_model(world), 0, INT64_MAX);
    chart_for_crowds(world);
    if (get_model(world)->minds->len >= EX_SOCIAL_MOST_MINDS)
        ex_file_report(file, problems, EX_SEVERITY_WARNING, file->data,
                       _("at most %d characters can have a persona, and any others go without"),
                       EX_SOCIAL_MOST_MINDS);
}

static void hear(ExWorld *world, const ExEvent *event)
{
    const ExSocialMind *mind = event->type == &ex_died_event || event->type == &ex_left_event
                                   ? ex_social_model_find_mind(get_model(world), event->character)
                                   : NULL;

    if (!mind)
        return;
    /* What a cutscene shows on another map does not last. */
    if (!event->is_abroad)
        (event->type == &ex_died_event ? ex_social_memory_forget : ex_social_memory_keep)(world, mind);
    ex_social_errands_yield(world, mind->id);
    ex_social_cast(world, mind->id, EX_SOCIAL_NONE);
}

static void interrupt(ExWorld *world, const GPtrArray *characters)
{
    const GArray *errands = ex_social_get_society(world)->errands;

    for (guint i = 0; errands->len > 0 && i < characters->len; i++)
        ex_social_errands_yield(world, ((const ExCharacter *)g_ptr_array_index(characters, i))->id);
}

static void tell_reasons(const ExWorld *world, const ExSocialMind *mind, const GArray *weighings)
{
    for (guint i = weighings->len; i-- > 0;) {
        const ExSocialWeighing *weighing = &g_array_index(weighings, ExSocialWeighing, i);
        const ExType *need = ex_social_model_get_type(get_model(world), EX_SOCIAL_NEEDS, weighing->need);

        if (weighing->verdict != EX_SOCIAL_MET)
            world->tracer->hear_event(world->tracer, world,
                                      &(ExEvent){&ex_social_reasons[weighing->verdict], mind->id, need->id,
                                                 .at = {weighing->urgency, weighing->weight},
                                                 weighing->score});
    }
}

static bool poll(ExWorld *world, ExSocialMind *mind)
{
    g_autoptr(GArray) weighings =
        G_UNLIKELY(world->tracer) ? g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing)) : NULL;

    if (!ex_social_model_poll(get_model(world), mind, weighings))
        return false;
    if (weighings)
        tell_reasons(world, mind, weighings);
    ex_social_errands_start(world, mind);
    return true;
}

static void bar_actions(const ExWorld *world, ExSocialModel *model)
{
    for (int32_t i = 0; i < (int32_t)model->actions->len; i++) {
        const ExSocialAction *action = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, i);

        if (action)
            ex_social_model_bar(model, i, !ex_social_has_means(world, action));
    }
}

static bool stands_still(const ExWorld *world)
{
    return ex_social_get_society(world)->is_paused || ex_plot_is_performing(&world->plot);
}

static bool has_lost_body(const ExWorld *world, const ExSocialMind *mind)
{
    return !ex_social_id_is_abstract(mind->id) && !ex_place_find_character(world->place, mind->id, NULL);
}

/* A character can be taken off the map without an event. @minds may be an array of the model. */
static void dismiss_disembodied(ExWorld *world, const GPtrArray *minds)
{
    for (guint i = minds->len; i-- > 0;) {
        const ExSocialMind *mind = g_ptr_array_index(minds, i);

        if (has_lost_body(world, mind))
            ex_social_cast(world, mind->id, EX_SOCIAL_NONE);
    }
}

static void choose(ExWorld *world, const GPtrArray *due)
{
    /* Each second starts farther along, so that everyone gets a turn. */
    const guint first = get_model(world)->clock / EX_SOCIAL_STEPS_A_SECOND * MOST_CHOICES_A_TICK;

    bar_actions(world, get_model(world));
    for (guint i = 0, n_chosen = 0; i < due->len && n_chosen < MOST_CHOICES_A_TICK; i++) {
        ExSocialMind *mind = g_ptr_array_index(due, (first + i) % due->len);

        n_chosen += ex_social_errands_is_free(world, mind) && poll(world, mind);
    }
}

static void step(ExWorld *world)
{
    ExSocialModel *model = get_model(world);

    if (model->minds->len == 0 || stands_still(world))
        return;

    const GPtrArray *due = ex_social_model_step(model);
    ex_social_report_crossings(world);
    dismiss_disembodied(world, due);
    if (!ex_social_errands_are_behind(world))
        choose(world, due);
    ex_social_errands_step(world);
}

/* Like wandering, what characters choose for themselves never ends. */
static bool is_at_rest(const ExWorld *world)
{
    return stands_still(world) || !ex_social_errands_have_orders(world);
}

static const char *name(const ExWorld *world, int64_t id)
{
    ExSocialKind kind;
    const ExType *type =
        ex_social_id_is_abstract(id) ? ex_social_model_identify(get_model(world), id, &kind) : NULL;

    return type ? ex_translate_name(world->campaign, ex_social_kind_get_record(kind), type) : NULL;
}

/* Whoever has been given another persona in play keeps it, unless the edit is to its own. */
static void recast(ExWorld *world, const ExCampaign *former, const ExCharacter *character)
{
    const ExMission *before = ex_campaign_find(former, &ex_mission_record, world->here, NULL);
    const ExMission *after = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    const int32_t placement = ex_character_get_placement(character);
    const char *wanted = find_persona(world, world->campaign,
                                      after ? ex_mission_find_placement(after, placement) : NULL, character);
    const char *given =
        find_persona(world, former, before ? ex_mission_find_placement(before, placement) : NULL, character);
    const bool was_cast = ex_campaign_uses_plugin(former, EX_SOCIAL_PLUGIN) &&
                          (!given || ex_campaign_find(former, &ex_social_persona_record, given, NULL));

    if (!was_cast || g_strcmp0(given, wanted) != 0)
        ex_social_cast(world, character->id, find_index(world, wanted));
}

static void revise_place(ExWorld *world, gpointer former)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    ExSocialModel *model = get_model(world);

    dismiss_disembodied(world, model->minds);
    for (guint slot = 0; slot < world->place->characters->len; slot++)
        recast(world, former, ex_place_get_character(world->place, slot));
    if (mission)
        cast_bodiless(world, mission);
    ex_social_model_introduce(model, 0, INT64_MAX);
}

static void revise(ExWorld *world, const ExCampaign *former)
{
    ex_travel_foreach(world, revise_place, (gpointer)former);
}

const ExRuleSet ex_social_rule_set = {
    .restore = restore,
    .populate = populate,
    .welcome = welcome,
    .interrupt = interrupt,
    .name = name,
    .step = step,
    .hear = hear,
    .is_at_rest = is_at_rest,
    .depart = ex_social_travellers_depart,
    .arrive = ex_social_travellers_arrive,
    .bequeath = ex_social_memory_bequeath,
    .inherit = ex_social_memory_inherit,
    .revise = revise,
};
