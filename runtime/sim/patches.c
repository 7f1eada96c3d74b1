#include "sim/patches.h"

#include "content/obstacles.h"
#include "sim/effort.h"
#include "sim/groundwork.h"

enum {
    LONGEST_SWEEP_MS = 60 * 60 * 1000
};

typedef enum {
    SWEEP_EAST,
    SWEEP_SOUTH,
    SWEEP_WEST,
    SWEEP_NORTH,
    SWEEP_MIDDLE,
} Sweep;

static const ExChoice sweeps[] = {{"east", N_("Eastwards")}, {"south", N_("Southwards")},
                                  {"west", N_("Westwards")}, {"north", N_("Northwards")},
                                  {"middle", N_("Middle")},  {0}};

/* A patch that has been switched. Any other is as its mission has it. */
typedef struct {
    ExNode node;
    char *id;
    ExRect start; /* what was on as the sweep began */
    int32_t ms;
    int32_t ticks; /* since then */
    Sweep sweep;
    bool on;
    bool is_under_way;
    bool opens; /* so routes count on its end already */
} PatchState;

static const ExField state_fields[] = {
    EX_ID(PatchState, id, N_("Patch"), .is_key = true, .required = true, .names = &ex_patch_record),
    EX_INT(PatchState, ms, N_("Duration"), .min = 0, .max = LONGEST_SWEEP_MS, .unit = EX_UNIT_MILLISECONDS,
           .help = N_("Without one, it changes at once.")),
    EX_ENUM(PatchState, sweep, N_("Sweep"), .choices = sweeps,
            .help = N_("The way that the change travels. “middle” opens from the patch’s long axis, and "
                       "closes onto it.")),
    EX_BOOL(PatchState, on, N_("On")),
    EX_BOOL(PatchState, is_under_way, N_("Under way")),
    EX_BOOL(PatchState, opens, N_("Opens ground")),
    EX_INT(PatchState, ticks, N_("Ticks so far"), .min = 0, .max = LONGEST_SWEEP_MS),
    EX_RECT(PatchState, start, N_("Area at the start")),
};

const ExRecord ex_patch_state_record =
    EX_RECORD(PatchState, "patch_state", state_fields, N_("State of a patch"));

static const ExRecord switch_arguments = {
    .name = "switch_patch", .size = sizeof(PatchState), .fields = state_fields, .n_fields = 3};
static const ExRecord patch_arguments = {
    .name = "patch", .size = sizeof(PatchState), .fields = state_fields, .n_fields = 1};

const ExEventType ex_patch_done_event = {
    "patch_done", N_("A terrain patch is all on, or all off. The text is its id."),
    N_("the patch {text} is all on, or all off"), EX_TOPIC_MAP, &ex_patch_record};

static int count_ticks(const PatchState *state)
{
    return (state->ms * EX_TICKS_A_SECOND + 999) / 1000;
}

/* The line in @area, of no thickness, at which a sweep starts or ends. */
static ExRect find_line(ExRect area, Sweep sweep, bool is_end)
{
    const bool is_upright =
        sweep == SWEEP_MIDDLE ? area.height > area.width : sweep == SWEEP_EAST || sweep == SWEEP_WEST;
    const bool is_forwards = sweep == SWEEP_EAST || sweep == SWEEP_SOUTH;
    const int halves = sweep == SWEEP_MIDDLE ? 1 : is_forwards == is_end ? 2 : 0;

    return is_upright ? (ExRect){area.x + area.width * halves / 2, area.y, 0, area.height}
                      : (ExRect){area.x, area.y + area.height * halves / 2, area.width, 0};
}

static int advance(int from, int to, const PatchState *state)
{
    return from + (int)((int64_t)(to - from) * state->ticks / count_ticks(state));
}

static ExRect get_final_cover(const PatchState *state, ExRect bounds)
{
    return state->on ? bounds : (ExRect){0};
}

/* Each edge moves evenly, so a sweep can take over from one that is half done. */
static ExRect get_cover(const PatchState *state, ExRect bounds)
{
    if (!state->is_under_way || state->ticks >= count_ticks(state))
        return get_final_cover(state, bounds);

    const ExRect start = ex_rect_intersect(state->start, bounds);
    const ExRect from = ex_rect_is_empty(start) && state->on ? find_line(bounds, state->sweep, false) : start;
    const ExRect to = state->on ? bounds : find_line(start, state->sweep, true);
    const ExPoint first = {advance(from.x, to.x, state), advance(from.y, to.y, state)};

    return (ExRect){first.x, first.y, advance(from.x + from.width, to.x + to.width, state) - first.x,
                    advance(from.y + from.height, to.y + to.height, state) - first.y};
}

static ExRect get_charted_cover(const PatchState *state, ExRect bounds)
{
    return state->is_under_way && !state->opens && state->ticks < count_ticks(state)
               ? state->start
               : get_final_cover(state, bounds);
}

static ExRect get_bounds(const ExPlace *place, guint patch)
{
    return ex_stamps_get_patch(&place->terrain->stamps, patch)->bounds;
}

/* A saved game may name a patch that its mission has since lost. */
static int find_patch(const ExPlace *place, const PatchState *state)
{
    return place->terrain ? ex_stamps_find_patch(&place->terrain->stamps, state->id, NULL) : EX_NO_PATCH;
}

static PatchState *find_state(const ExPlace *place, const char *id)
{
    for (guint i = 0; i < place->patches->len; i++) {
        PatchState *state = g_ptr_array_index(place->patches, i);

        if (g_str_equal(state->id, id))
            return state;
    }
    return NULL;
}

bool ex_patches_is_on(const ExPlace *place, const ExPatch *patch)
{
    const PatchState *state = find_state(place, patch->id);

    return state ? state->on : patch->on;
}

static void lay(const ExPlace *place, const PatchState *state)
{
    const int patch = find_patch(place, state);

    if (patch != EX_NO_PATCH) {
        ex_stamps_cover(place->terrain, patch, get_cover(state, get_bounds(place, patch)));
        ex_stamps_cover(place->charted, patch, get_charted_cover(state, get_bounds(place, patch)));
    }
}

void ex_patches_restore(ExPlace *place)
{
    const ExCampaign *campaign = place->terrain->campaign;
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, place->id, NULL);

    if (mission)
        ex_obstacles_lay(place->terrain, mission);
    if (!mission || mission->patches->len == 0)
        return;
    place->charted = ex_terrain_new_for_mission(campaign, place->terrain->map, mission);
    ex_stamps_add_patches(place->terrain, mission->patches);
    for (guint i = 0; i < place->patches->len; i++)
        lay(place, g_ptr_array_index(place->patches, i));
}

void ex_patches_rewind(ExPlace *place, const GPtrArray *former)
{
    for (guint i = 0; i < former->len; i++) {
        const PatchState *state = g_ptr_array_index(former, i);
        const int patch = find_patch(place, state);

        if (patch != EX_NO_PATCH && !find_state(place, state->id))
            lay(place, &(PatchState){.id = state->id,
                                     .on = ex_stamps_get_patch(&place->terrain->stamps, patch)->patch->on});
    }
    for (guint i = 0; i < place->patches->len; i++)
        lay(place, g_ptr_array_index(place->patches, i));
}

static void follow(ExWorld *world, guint patch, const PatchState *state)
{
    ExPlace *place = world->place;
    const ExRect bounds = get_bounds(place, patch);
    const ExRect changed = ex_stamps_cover(place->terrain, patch, get_cover(state, bounds));
    const ExRect recharted = ex_stamps_cover(place->charted, patch, get_charted_cover(state, bounds));

    if (!ex_rect_is_empty(recharted))
        ex_groundwork_note_change(place, recharted);
    if (ex_rect_is_empty(changed))
        return;
    ex_navigator_refresh(place->navigator);
    ex_groundwork_review(world, changed);
}

void ex_patches_step(ExWorld *world)
{
    const ExPlace *place = world->place;

    for (guint i = 0; i < place->patches->len; i++) {
        PatchState *state = g_ptr_array_index(place->patches, i);
        const int patch = state->is_under_way ? find_patch(place, state) : EX_NO_PATCH;

        if (!state->is_under_way)
            continue;
        state->is_under_way = ++state->ticks < count_ticks(state);
        if (patch != EX_NO_PATCH)
            follow(world, patch, state);
        if (!state->is_under_way)
            ex_world_report(world, (ExEvent){&ex_patch_done_event, .text = state->id});
    }
}

bool ex_patches_are_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->place->patches->len; i++) {
        if (((const PatchState *)g_ptr_array_index(world->place->patches, i))->is_under_way)
            return false;
    }
    return true;
}

/* The tiles of a patch on which someone on foot could stand, if so much of it were on. */
static int count_footholds(ExTerrain *terrain, guint patch, ExRect cover)
{
    const ExLaidPatch *laid = ex_stamps_get_patch(&terrain->stamps, patch);
    const ExRect before = laid->cover;
    int count = 0;

    ex_stamps_cover(terrain, patch, cover);
    EX_FOREACH_TILE (at, laid->bounds)
        count += ex_can_stand(terrain, (ExMobility){.element = EX_WADES}, at);
    ex_stamps_cover(terrain, patch, before);
    return count;
}

static int find_named_patch(const ExContext *context, const PatchState *arguments, GError **error)
{
    return ex_context_get_map(context, error)
               ? ex_stamps_find_patch(&context->world->place->terrain->stamps, arguments->id, error)
               : EX_NO_PATCH;
}

static ExValue *switch_patch(const ExContext *context, const PatchState *arguments, bool on, GError **error)
{
    ExPlace *place = context->world->place;
    const int patch = find_named_patch(context, arguments, error);
    PatchState *state = find_state(place, arguments->id);

    if (patch == EX_NO_PATCH)
        return NULL;
    if (!state) {
        state = ex_record_new(&ex_patch_state_record);
        state->id = g_strdup(arguments->id);
        g_ptr_array_add(place->patches, state);
    }
    *state = (PatchState){state->node,
                          state->id,
                          ex_stamps_get_patch(&place->terrain->stamps, patch)->cover,
                          .ms = arguments->ms,
                          .sweep = arguments->sweep,
                          .on = on,
                          .is_under_way = true};
    ex_effort_spend_on_area(place, get_bounds(place, patch), EX_EFFORT_CHANGING);
    state->opens = state->ms > 0 &&
                   count_footholds(place->charted, patch, get_final_cover(state, get_bounds(place, patch))) >=
                       count_footholds(place->charted, patch, state->start);
    follow(context->world, patch, state);
    return ex_value_new_null();
}

static ExValue *call_patch_on(const ExContext *context, const void *arguments, GError **error)
{
    return switch_patch(context, arguments, true, error);
}

static ExValue *call_patch_off(const ExContext *context, const void *arguments, GError **error)
{
    return switch_patch(context, arguments, false, error);
}

static ExValue *call_patch(const ExContext *context, const void *arguments, GError **error)
{
    const ExPlace *place = context->world->place;
    const int patch = find_named_patch(context, arguments, error);

    if (patch == EX_NO_PATCH)
        return NULL;

    const ExPatch *record = ex_stamps_get_patch(&place->terrain->stamps, patch)->patch;
    const PatchState *state = find_state(place, record->id);
    ExValue *result = ex_value_new_object();
    ex_value_add(result, "on", ex_value_new_bool(ex_patches_is_on(place, record)));
    ex_value_add(result, "sweeping",
                 ex_value_new_bool(state && state->is_under_way && state->ticks < count_ticks(state)));
    return result;
}

static const ExFunction functions[] = {
    {"patch_on", EX_ROLE_PLAY, N_("Switches a terrain patch on, at once or as a sweep."), &switch_arguments,
     1, NULL, call_patch_on, N_("Switch the patch {id} on, over {ms}"), EX_TOPIC_MAP},
    {"patch_off", EX_ROLE_PLAY,
     N_("Switches a terrain patch off, at once or as a sweep. The ground under it comes back."),
     &switch_arguments, 1, NULL, call_patch_off, N_("Switch the patch {id} off, over {ms}"), EX_TOPIC_MAP},
    {"patch", EX_ROLE_PLAY, N_("Looks at a terrain patch. While it sweeps, “on” is how it will end."),
     &patch_arguments, 1, "{on, sweeping}", call_patch, N_("the patch {id}"), EX_TOPIC_MAP, EX_SORT_ANY},
};

void ex_patches_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_patch_done_event);
}
