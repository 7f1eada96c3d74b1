/* Setting what characters do by themselves, and seeing what comes of it. */
#include "document/placements.h"
#include "modes/ai-overlay.h"
#include "modes/characters.h"
#include "modes/moving.h"
#include "modes/selection.h"

static const ExChoice audiences[] = {
    {"nobody", N_("Nobody")}, {"selected", N_("Selected")}, {"everyone", N_("Everyone")}, {0}};

static const ExField option_fields[] = {
    EX_ENUM(ExAiOptions, independence, N_("Independence"), .choices = ex_independence_choices,
            .fallback = EX_INDEPENDENCE_HARASS,
            .help = N_("Avoid runs away, Guard stands its ground, Harass pursues a little, and Destroy "
                       "pursues to the death.")),
    EX_ENUM(ExAiOptions, sight, N_("Sight"), .choices = audiences, .fallback = EX_SHOWN_FOR_SELECTED,
            .help = N_("Shows the tiles on which they would see an enemy.")),
    EX_ENUM(ExAiOptions, sightings, N_("Who sees whom"), .choices = audiences,
            .fallback = EX_SHOWN_FOR_EVERYONE,
            .help = N_("Shows an arrow to the enemies whom they see from the start.")),
    EX_ENUM(ExAiOptions, wandering, N_("Wander areas"), .choices = audiences,
            .fallback = EX_SHOWN_FOR_EVERYONE),
    EX_BOOL(ExAiOptions, reach, N_("Reach"), .fallback = true,
            .help = N_("Stripes what the first of the selected has no route to, and shows which enemies it "
                       "can get at.")),
};

static const ExRecord options_record = EX_RECORD(ExAiOptions, "ai_options", option_fields, N_("AI options"));

typedef struct {
    char *report;
    bool has_report;
} State;

static void forget_report(void *data)
{
    g_free(((State *)data)->report);
    *(State *)data = (State){0};
}

static void follow(ExEditor *editor, guint changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TERRAIN))
        forget_report(ex_editor_get_state(editor, &ex_ai_mode)->own);
}

static char *report(ExEditor *editor)
{
    State *state = editor->current->own;

    if (!state->has_report)
        *state = (State){ex_ai_describe_selected(editor), true};
    return g_strdup(state->report ? state->report : _("Select someone to see what it sees and can reach."));
}

static void set(ExEditor *editor, const GArray *ids, const char *key, const ExValue *value)
{
    g_autoptr(GArray) copy = g_array_copy((GArray *)ids);
    g_autoptr(GError) error = NULL;

    if (ex_editor_may_edit(editor, &ex_characters_mode))
        ex_edit_set_placements(editor->document, editor->chapter, copy, key, value, &error);
    ex_editor_report(editor, error);
}

static void brush(ExEditor *editor, ExGesture *gesture)
{
    const ExAiOptions *options = editor->current->options;
    const ExValue level = {.kind = EX_VALUE_TEXT,
                           .text = (char *)ex_independence_choices[options->independence].name};
    const int32_t id = ex_selection_pick(editor, &gesture->now);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof id);

    if (id == 0)
        return;
    g_array_append_val(ids, id);
    set(editor, ex_selection_has(editor, id) ? editor->selection : ids, "independence", &level);
}

/* The gesture's state is the area that the one who was pressed on starts in. */
static void begin_wandering(ExEditor *editor, ExGesture *gesture)
{
    const int32_t id = ex_selection_pick(editor, &gesture->start);

    if (id == 0) {
        ex_editor_tell(editor, _("Drag from a character"));
        return;
    }
    if (!ex_selection_has(editor, id))
        ex_selection_take_one(editor, id);

    const ExRect area =
        ex_selection_get_shown_area(editor, ex_mission_find_placement(ex_editor_get_mission(editor), id));
    gesture->state = g_memdup2(&area, sizeof area);
    gesture->free_state = g_free;
}

/* A head may be over the next tile, so a click is told from a drag by where it began. */
static int measure_wandering(const ExGesture *gesture)
{
    const ExPoint tile = gesture->now.tile;

    if (ex_point_equal(tile, gesture->start.tile))
        return 0;
    return MIN(ex_point_count_steps(tile, ex_rect_clamp(*(const ExRect *)gesture->state, tile)), UINT8_MAX);
}

static void end_wandering(ExEditor *editor, ExGesture *gesture)
{
    if (gesture->state)
        set(editor, editor->selection, "wander",
            &(ExValue){.kind = EX_VALUE_INT, .integer = measure_wandering(gesture)});
}

static void preview_wandering(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                              const ExGesture *gesture, ExFrame *frame)
{
    if (gesture && gesture->state)
        ex_preview_tiles(frame, ex_rect_grow(*(const ExRect *)gesture->state, measure_wandering(gesture)));
    else
        ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    ex_ai_overlay_draw(editor, editor->current->options, frame);
}

#define OVERLAYS "sight sightings wandering reach"

static const ExTool tools[] = {
    {N_("Select and Move"), "ex-select-symbolic", 's',
     N_("Click or drag a box to select. Right-click to face that way."), OVERLAYS, .ignores_palette = true,
     .press = ex_moving_press, .drag = ex_moving_drag, .release = ex_moving_release,
     .preview = ex_moving_preview, .report = report},
    {N_("Independence Brush"), "ex-independence-symbolic", 'b',
     N_("Click or drag over characters to give them this independence."), "independence " OVERLAYS,
     .drag = brush, .preview = ex_moving_preview_hover, .report = report},
    {N_("Wander Area"), "ex-wander-symbolic", 'w',
     N_("Drag from a character to the edge of its area. Click it to have it stay."), OVERLAYS,
     .press = begin_wandering, .release = end_wandering, .preview = preview_wandering, .report = report},
};

const ExMode ex_ai_mode = {
    .label = N_("AI"),
    .icon = "ex-ai-symbolic",
    .shortcut = "<Shift>a",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .points_by_pixel = true,
    .selects_characters = true,
    .has_own_inspector = true,
    .character_keys = "team facing independence wander experience commandable hidden torch",
    .state_size = sizeof(State),
    .clear_state = forget_report,
    .follow = follow,
    .secondary = ex_characters_face_towards,
    .draw = draw,
};
