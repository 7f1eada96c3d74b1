#include "social/runtime/errands.h"

#include "base/hash.h"
#include "sim/acting.h"
#include "sim/errands.h"
#include "sim/footwork.h"
#include "sim/inventory.h"
#include "sim/movement.h"
#include "sim/troupe.h"

G_STATIC_ASSERT((int)EX_SOCIAL_STEPS_A_SECOND == (int)EX_TICKS_A_SECOND);

enum {
    GLANCE_TICKS = 6,
    /* So many tiles may be searched for routes in a tick: for each mind, and however few there are. */
    SEARCH_A_MIND = 3,
    LEAST_SEARCH = 3000,
    MOST_TRIES = 60,
    TRIES_FOR_A_TILE = 10, /* after which anywhere in a mark will do */
    LONGEST_WAY_TICKS = 180 * EX_TICKS_A_SECOND,
};

static ExCharacter *find_body(const ExWorld *world, int64_t id)
{
    return ex_place_find_character(world->place, id, NULL);
}

static bool is_fighting(const ExWorld *world, const ExCharacter *body)
{
    return ex_world_get_conduct(world, body)->stance != EX_STANCE_IDLE;
}

static bool is_at_leisure(const ExWorld *world, const ExCharacter *body)
{
    const ExConduct *conduct = ex_world_get_conduct(world, body);

    if (is_fighting(world, body) || !ex_character_holds_tile(body) || conduct->action != EX_NO_ACTION ||
        ex_troupe_find(world, body->id))
        return false;
    return conduct->errand == EX_ERRAND_WANDER ||
           (conduct->errand == EX_ERRAND_NONE && body->activity == EX_STANDING && body->duty == EX_DUTY_NONE);
}

bool ex_social_errands_is_free(const ExWorld *world, const ExSocialMind *mind)
{
    const ExCharacter *body = find_body(world, mind->id);

    return !ex_social_errand_find(ex_social_get_society(world), mind->id) &&
           (!body || is_at_leisure(world, body));
}

/* Pointers to other errands do not survive this. */
static ExSocialErrand *add(ExWorld *world, int64_t id, ExSocialStage stage, uint32_t ticks)
{
    const ExSociety *society = ex_social_get_society(world);
    ExCharacter *body = find_body(world, id);
    ExConduct *conduct = body ? ex_world_get_conduct(world, body) : NULL;
    ExSocialErrand errand = {id, society->model.clock, society->model.clock + ticks, .stage = (uint8_t)stage};
    const guint index = ex_social_errand_locate(society->errands, id);

    if (conduct && conduct->errand == EX_ERRAND_WANDER) {
        errand.post_x = conduct->post_x;
        errand.post_y = conduct->post_y;
        errand.roam = conduct->roam;
        conduct->errand = EX_ERRAND_NONE;
    }
    if (conduct) {
        conduct->tries = 0;
        ex_movement_pause(world, body);
    }
    g_array_insert_val(society->errands, index, errand);
    return &g_array_index(society->errands, ExSocialErrand, index);
}

static void report(ExWorld *world, const ExEventType *type, int64_t id, ExSocialTask task,
                   ExSocialRefusal outcome)
{
    const ExType *action =
        ex_social_model_get_type(&ex_social_get_society(world)->model, EX_SOCIAL_ACTIONS, task.action);

    ex_world_report(world, (ExEvent){type, id, action->id, task.target, .amount = (int32_t)outcome});
}

static void end_task(ExWorld *world, ExSocialMind *mind, ExSocialRefusal outcome)
{
    ExSocialModel *model = &ex_social_get_society(world)->model;
    const ExSocialTask task = mind->task;
    const ExSocialAction *action = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, task.action);

    if (outcome == EX_SOCIAL_ALLOWED && !ex_social_has_means(world, action))
        outcome = EX_SOCIAL_NO_MEANS;
    if (outcome == EX_SOCIAL_ALLOWED && !ex_social_model_finish(model, mind))
        outcome = EX_SOCIAL_BAD_TRADE;
    if (outcome != EX_SOCIAL_ALLOWED) {
        ex_social_model_abandon(model, mind, task.need != EX_SOCIAL_NONE && outcome != EX_SOCIAL_INTERRUPTED);
        report(world, &ex_social_failed_event, mind->id, task, outcome);
        return;
    }
    if (action->spends)
        ex_inventory_change(world, action->spends, -1);
    report(world, &ex_social_done_event, mind->id, task, outcome);
    ex_social_report_crossings(world);
}

static void release_body(ExWorld *world, ExCharacter *body, const ExSocialErrand *errand)
{
    ExConduct *conduct = ex_world_get_conduct(world, body);

    if (errand->shown != EX_NO_ACTION && conduct->action == errand->shown)
        ex_acting_interrupt(world, body);
    if (errand->stage == EX_SOCIAL_GOING && body->duty == EX_DUTY_CHASE && !is_fighting(world, body))
        ex_movement_pause(world, body);
    if (errand->roam > 0 && conduct->errand == EX_ERRAND_NONE && ex_character_holds_tile(body)) {
        conduct->roam = errand->roam;
        ex_errands_resume(world, body, EX_ERRAND_WANDER, (ExPoint){errand->post_x, errand->post_y},
                          EX_NOBODY);
    }
}

void ex_social_errands_end(ExWorld *world, int64_t id, ExSocialRefusal outcome)
{
    const ExSociety *society = ex_social_get_society(world);
    const ExSocialErrand *errand = ex_social_errand_find(society, id);
    ExSocialMind *mind = ex_social_model_find_mind(&society->model, id);
    ExCharacter *body = errand ? find_body(world, id) : NULL;

    if (body)
        release_body(world, body, errand);
    if (errand)
        g_array_remove_index(society->errands, ex_social_errand_locate(society->errands, id));
    if (mind && ex_social_mind_is_busy(mind))
        end_task(world, mind, outcome);
}

void ex_social_errands_yield(ExWorld *world, int64_t id)
{
    const ExSociety *society = ex_social_get_society(world);
    ExSocialErrand *errand = ex_social_errand_find(society, id);

    if (!errand)
        return;

    /* The cutscene has not seen that it was a wanderer. This wakes as soon as the clock goes on. */
    const ExSocialErrand later = {id, .post_x = errand->post_x, errand->post_y, .roam = errand->roam,
                                  EX_SOCIAL_ATTENDING};
    errand->roam = 0;
    ex_social_errands_end(world, id, EX_SOCIAL_INTERRUPTED);
    if (later.roam > 0 && ex_plot_is_performing(&world->plot))
        g_array_insert_val(society->errands, ex_social_errand_locate(society->errands, id), later);
}

static void show(ExWorld *world, ExCharacter *body, ExSocialErrand *errand, const char *action)
{
    errand->shown = action ? ex_acting_find(world, action, NULL) : EX_NO_ACTION;
    if (errand->shown != EX_NO_ACTION)
        ex_acting_request(world, body, errand->shown);
}

/* A gesture that is shorter than its errand is made again. */
static void keep_showing(ExWorld *world, ExCharacter *body, const ExSocialErrand *errand, uint32_t now)
{
    const ExSkill *skill = ex_acting_look_up(world, body, errand->shown);

    if (skill && ex_world_get_conduct(world, body)->action == EX_NO_ACTION && !skill->action->loops &&
        (skill->action->effect == EX_EFFECT_NONE || skill->action->effect == EX_EFFECT_IDLE) &&
        now + skill->ticks <= errand->until)
        ex_acting_request(world, body, errand->shown);
}

/* One who is on its way to something of its own choice waits, and then goes on. */
static void engage(ExWorld *world, const ExCharacter *actor, const ExSocialMind *mind,
                   const ExSocialAction *action)
{
    const ExSociety *society = ex_social_get_society(world);
    const uint32_t ticks = ex_ticks_from_ms(action->duration_ms);
    ExCharacter *body = find_body(world, mind->id);
    ExSocialErrand *errand = ex_social_errand_find(society, mind->id);

    if (ex_social_errands_is_free(world, mind)) {
        show(world, body, add(world, mind->id, EX_SOCIAL_ATTENDING, ticks), action->target_action);
    } else if (errand && errand->stage == EX_SOCIAL_GOING && mind->need != EX_SOCIAL_NONE &&
               !is_fighting(world, body)) {
        errand->wake = society->model.clock + ticks;
        ex_movement_pause(world, body);
        show(world, body, errand, action->target_action);
    } else {
        return;
    }
    ex_character_face(body, ex_character_get_tile(actor));
}

static void begin(ExWorld *world, ExSocialMind *mind, const ExSocialAction *action, ExSocialErrand *errand)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;
    const ExSocialRefusal refusal = ex_social_has_means(world, action)
                                        ? ex_social_model_check(model, mind, &mind->task)
                                        : EX_SOCIAL_NO_MEANS;
    const ExSocialMind *other = ex_social_model_find_mind(model, mind->target);
    const ExCharacter *target = find_body(world, mind->target);
    ExCharacter *body = find_body(world, mind->id);

    if (body)
        ex_movement_pause(world, body);
    if (body && target)
        ex_character_face(body, ex_character_get_tile(target));
    if (refusal != EX_SOCIAL_ALLOWED) {
        ex_social_errands_end(world, mind->id, refusal);
        return;
    }
    errand->stage = EX_SOCIAL_DOING;
    errand->until = model->clock + ex_ticks_from_ms(action->duration_ms);
    errand->wake = MIN(errand->until, model->clock + GLANCE_TICKS);
    report(world, &ex_social_begun_event, mind->id, mind->task, refusal);
    if (body)
        show(world, body, errand, action->action);
    if (body && target && other &&
        ex_point_is_beside(ex_character_get_tile(body), ex_character_get_tile(target)))
        engage(world, body, other, action);
}

/* Each has its own tile in a mark. Returns false if there is no farther to go. */
static bool find_goal(const ExWorld *world, const ExCharacter *body, const ExSocialMind *mind,
                      const ExSocialAction *action, ExPoint *goal)
{
    const ExMark *mark = ex_social_find_mark(world, action);
    const ExCharacter *target = action->from_afar ? NULL : find_body(world, mind->target);
    const ExPoint at = ex_character_get_tile(body);

    if (!mark) {
        *goal = target ? ex_character_get_tile(target) : at;
        return ex_point_count_steps(at, *goal) > 1;
    }

    const uint32_t luck = ex_random_draw(world->seed, "mark", mind->id, mind->action);
    const ExPoint own = {mark->x + (int)(luck % (guint)MAX(mark->width, 1)),
                         mark->y + (int)((luck >> 16) % (guint)MAX(mark->height, 1))};
    *goal = ex_map_clamp_to_area(world->place->terrain->map, own);
    return ex_point_count_steps(at, *goal) > 1 &&
           !(ex_rect_contains(mark->area, at) && ex_world_get_conduct(world, body)->tries > TRIES_FOR_A_TILE);
}

static void go(ExWorld *world, ExSocialMind *mind, ExSocialErrand *errand)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;
    const ExSocialAction *action = ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, mind->action);
    ExCharacter *body = find_body(world, mind->id);
    ExPoint goal;

    if (body && ex_acting_interrupt(world, body) > world->tick)
        return;
    if (!body || !find_goal(world, body, mind, action, &goal)) {
        begin(world, mind, action, errand);
    } else if (model->clock >= errand->until || ex_world_get_conduct(world, body)->tries > MOST_TRIES ||
               ex_world_get_type(world, body)->speed == 0 || !ex_character_holds_tile(body)) {
        ex_social_errands_end(world, mind->id, EX_SOCIAL_OUT_OF_REACH);
    } else {
        ex_footwork_close_in(world, body, goal);
        /* At close quarters it goes a step at a time. */
        if (body->activity == EX_STANDING && ex_character_is_mid_step(body, world->tick))
            errand->wake = model->clock + (body->step_end - world->tick);
    }
}

/* An action that awaits a report is left to the story, which may itself have taken the other away. */
static bool has_lost_target(const ExSocialModel *model, const ExSocialMind *mind,
                            const ExSocialAction *action)
{
    return action->done_to == EX_SOCIAL_DONE_TO_SOMEONE && !action->awaits_report &&
           !ex_social_model_find_mind(model, mind->target);
}

static void advance(ExWorld *world, ExSocialErrand *errand)
{
    const ExSocialModel *model = &ex_social_get_society(world)->model;
    ExSocialMind *mind = ex_social_model_find_mind(model, errand->id);
    const ExSocialAction *action =
        mind ? ex_social_model_get_type(model, EX_SOCIAL_ACTIONS, mind->action) : NULL;
    ExCharacter *body = find_body(world, errand->id);

    errand->wake = model->clock + GLANCE_TICKS;
    if ((body && is_fighting(world, body)) || (!action && errand->stage != EX_SOCIAL_ATTENDING) ||
        (action && errand->stage == EX_SOCIAL_DOING && has_lost_target(model, mind, action))) {
        ex_social_errands_end(world, errand->id, EX_SOCIAL_INTERRUPTED);
    } else if (mind && errand->stage == EX_SOCIAL_GOING) {
        go(world, mind, errand);
    } else if (model->clock < errand->until) {
        errand->wake = MIN(errand->wake, errand->until);
        if (body)
            keep_showing(world, body, errand, model->clock);
    } else if (!action || !action->awaits_report) {
        ex_social_errands_end(world, errand->id, EX_SOCIAL_ALLOWED);
    }
}

void ex_social_errands_start(ExWorld *world, ExSocialMind *mind)
{
    report(world, &ex_social_chosen_event, mind->id, mind->task, EX_SOCIAL_ALLOWED);
    add(world, mind->id, EX_SOCIAL_GOING, LONGEST_WAY_TICKS);
}

/* Whether it is on its way to something of its own choice. */
static bool can_wait(const ExSociety *society, const ExSocialErrand *errand, const ExCharacter *body)
{
    const ExSocialMind *mind = body && errand->stage == EX_SOCIAL_GOING
                                   ? ex_social_model_find_mind(&society->model, errand->id)
                                   : NULL;

    return mind && mind->need != EX_SOCIAL_NONE;
}

/* About how many tiles it will take to find the way for someone who has just been sent. That is the square
 * round its goal, less what others who go there have had searched. */
static guint estimate_search(const ExWorld *world, const ExCharacter *body)
{
    if (body->activity != EX_WALKING || body->bearings != 0)
        return 0;

    const ExGoal *goal = ex_goals_get(world->place->goals, body->goal);
    const ExFlow *flow = ex_goals_get_flow(world->place->goals, body->goal);
    const ExPoint at = ex_character_get_tile(body);
    const guint side = 2 * (guint)ex_point_count_steps(at, ex_goal_get_tile(goal)) + 1;

    if (flow && ex_flow_get_cost(flow, at) != EX_UNREACHABLE)
        return 0;
    return side * side - MIN(flow ? flow->n_tiles : 0, side * side);
}

void ex_social_errands_step(ExWorld *world)
{
    const ExSociety *society = ex_social_get_society(world);
    const guint most_search = MAX(society->model.minds->len * SEARCH_A_MIND, LEAST_SEARCH);
    guint search = 0;

    for (guint i = 0; i < society->errands->len;) {
        ExSocialErrand *errand = &g_array_index(society->errands, ExSocialErrand, i++);
        const int64_t id = errand->id;

        if (errand->wake > society->model.clock)
            continue;

        const ExCharacter *body = find_body(world, id);
        if (search >= most_search && can_wait(society, errand, body))
            continue;
        advance(world, errand);
        search += body ? estimate_search(world, body) : 0;
        /* That may have added or removed some. */
        i = ex_social_errand_locate(society->errands, id);
        i += i < society->errands->len && g_array_index(society->errands, ExSocialErrand, i).id == id;
    }
}

bool ex_social_errands_are_behind(const ExWorld *world)
{
    const ExSociety *society = ex_social_get_society(world);

    for (guint i = 0; i < society->errands->len; i++) {
        const ExSocialErrand *errand = &g_array_index(society->errands, ExSocialErrand, i);

        if (errand->stage == EX_SOCIAL_GOING && errand->wake + EX_TICKS_A_SECOND < society->model.clock)
            return true;
    }
    return false;
}

bool ex_social_errands_have_orders(const ExWorld *world)
{
    const ExSociety *society = ex_social_get_society(world);

    for (guint i = 0; i < society->errands->len; i++) {
        const ExSocialErrand *errand = &g_array_index(society->errands, ExSocialErrand, i);
        const ExSocialAction *action = ex_social_get_action(world, errand->id);

        if (action && ex_social_model_find_mind(&society->model, errand->id)->need == EX_SOCIAL_NONE &&
            (errand->stage == EX_SOCIAL_GOING || !action->awaits_report))
            return true;
    }
    return false;
}
