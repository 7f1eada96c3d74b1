/* Painting and choosing regions. */
#include "modes/regions.h"

#include "modes/arrows.h"
#include "modes/probe.h"
#include "modes/region-overlay.h"
#include "terrain/partition.h"
#include "terrain/region-fill.h"

typedef struct {
    ExNode node;
    int32_t size;
    char *walker;
} Options;

static const ExField option_fields[] = {
    EX_BRUSH_SIZE_FIELD(Options, 9),
    EX_REF(Options, walker, N_("Walker"), .to = &ex_character_type_record, .required = true,
           .fallback_text = "israelite", .help = N_("Whose obstacles and routes count.")),
};

static const ExRecord options_record =
    EX_RECORD(Options, "region_options", option_fields, N_("Region options"));

static const Options *options_of(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_regions_mode)->options;
}

uint32_t ex_region_get_color(int id)
{
    /* Each hue is a golden angle from the last, so that no two close numbers look alike. */
    enum {
        HUE_STEP = 382,
        FIRST_HUE = 220,
        HUES = 1000,
        DEFAULT_REGION_COLOR = 0x77767b
    };
    float rgb[3];

    if (id == EX_DEFAULT_REGION)
        return DEFAULT_REGION_COLOR;
    gtk_hsv_to_rgb((float)((FIRST_HUE + id * HUE_STEP) % HUES) / HUES, 0.85F, id % 3 == 0 ? 0.62F : 0.85F,
                   &rgb[0], &rgb[1], &rgb[2]);
    return (uint32_t)(rgb[0] * UINT8_MAX) << 16 | (uint32_t)(rgb[1] * UINT8_MAX) << 8 |
           (uint32_t)(rgb[2] * UINT8_MAX);
}

const ExCharacterType *ex_regions_get_walker(ExEditor *editor)
{
    return ex_campaign_find(editor->campaign, &ex_character_type_record, options_of(editor)->walker, NULL);
}

static ExMobility get_mobility(ExEditor *editor)
{
    ExMobility mobility;

    ex_find_mobility(editor->campaign, options_of(editor)->walker, &mobility, NULL);
    return mobility;
}

ExSurvey *ex_regions_get_survey(ExEditor *editor)
{
    const ExMobility mobility = get_mobility(editor);

    if (editor->survey && !ex_mobility_equal(ex_survey_get_mobility(editor->survey), mobility))
        g_clear_pointer(&editor->survey, ex_survey_free);
    if (!editor->survey)
        editor->survey = ex_survey_new(editor->terrain, mobility);
    return editor->survey;
}

bool ex_regions_has(ExEditor *editor, int id)
{
    return ex_survey_count_tiles(ex_regions_get_survey(editor), id) > 0 ||
           ex_map_find_region(editor->terrain->map, id);
}

void ex_regions_choose(ExEditor *editor, int id)
{
    editor->region = id;
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

void ex_regions_choose_at(ExEditor *editor, const ExPointer *pointer)
{
    if (ex_rect_contains(ex_map_get_area(editor->terrain->map), pointer->tile))
        ex_regions_choose(editor, ex_terrain_get_tile(editor->terrain, pointer->tile).region);
}

void ex_regions_add(ExEditor *editor)
{
    int id = EX_DEFAULT_REGION + 1;

    if (!ex_editor_may_edit(editor, &ex_regions_mode))
        return;
    ex_editor_settle(editor);
    while (id < EX_REGIONS && ex_regions_has(editor, id))
        id++;
    id %= EX_REGIONS;
    if (ex_regions_has(editor, id)) {
        g_autofree char *message = g_strdup_printf(_("A map can have at most %d regions"), EX_REGIONS);

        ex_editor_tell(editor, message);
        return;
    }
    ex_edit_list_region(editor->document, editor->map, id);
    ex_regions_choose(editor, id);
    if (editor->current->tool->ignores_palette)
        ex_editor_set_tool(editor, &ex_regions_mode.tools[ex_regions_mode.first_tool]);
}

void ex_regions_delete_chosen(ExEditor *editor)
{
    ex_editor_settle(editor);
    if (editor->region == EX_DEFAULT_REGION)
        ex_editor_tell(editor, _("Region 0 holds the tiles that are in no other, and cannot be deleted"));
    else if (ex_editor_may_edit(editor, &ex_regions_mode))
        ex_edit_remove_region(editor->document, editor->map, editor->region);
}

void ex_regions_reveal_chosen(ExEditor *editor)
{
    const ExCamera *camera = ex_view_get_camera(editor->view);
    ExPoint middle;

    if (ex_survey_find_middle(ex_regions_get_survey(editor), editor->region, &middle) &&
        !ex_camera_shows(camera, ex_tile_get_centre(middle)))
        ex_view_look_at(editor->view, ex_tile_get_centre(middle), camera->zoom);
}

enum {
    POINT,
    BRUSH,
    ARROWS
};

static ExBrush brush_of(const ExEditor *editor, const ExTool *tool)
{
    return (ExBrush){tool->variant == BRUSH ? options_of(editor)->size : 1};
}

/* With Shift, a tool rubs regions out. */
static ExInk load_ink(ExEditor *editor, const ExGesture *gesture)
{
    ExInk ink = EX_NO_INK;

    ink.region = gesture->start.modifiers & GDK_SHIFT_MASK ? EX_DEFAULT_REGION : editor->region;
    return ink;
}

static void paint(ExEditor *editor, ExGesture *gesture)
{
    const ExStroke stroke = {brush_of(editor, gesture->tool), load_ink(editor, gesture), .density = 100};

    ex_stroke_draw_line(&stroke, editor->document, editor->map, gesture->previous.tile, gesture->now.tile);
}

static void draw_rectangle(ExEditor *editor, ExGesture *gesture)
{
    const ExInk ink = load_ink(editor, gesture);

    ex_edit_ink_area(editor->document, editor->map, ex_rect_between(gesture->start.tile, gesture->now.tile),
                     &ink);
}

static void fill(ExEditor *editor, ExGesture *gesture)
{
    ex_fill_region(editor->document, editor->map, editor->terrain, get_mobility(editor), gesture->now.tile,
                   load_ink(editor, gesture).region);
}

static void pick(ExEditor *editor, ExGesture *gesture)
{
    ex_regions_choose_at(editor, &gesture->now);
}

static void preview_brush(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    ex_preview_stroke(frame, brush_of(editor, tool), pointer->tile, pointer->tile);
}

static void preview_rectangle(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                              const ExGesture *gesture, ExFrame *frame)
{
    ex_preview_tiles(frame, ex_rect_between(gesture ? gesture->start.tile : pointer->tile, pointer->tile));
}

static void choose_or_reset(ExEditor *editor, const ExPointer *pointer)
{
    if (editor->current->tool->variant != ARROWS || !ex_arrows_reset_at(editor, pointer))
        ex_regions_choose_at(editor, pointer);
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    const bool with_arrows = editor->current->tool->variant == ARROWS;

    ex_region_overlay_draw(editor, frame, with_arrows ? ex_arrows_lift_name : NULL);
    if (with_arrows)
        ex_arrows_draw(editor, frame);
    ex_probe_draw(editor, frame);
}

static bool handle_key(ExEditor *editor, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        return ex_probe_put_away(editor);
    if (keyval != GDK_KEY_Delete && keyval != GDK_KEY_KP_Delete)
        return false;
    ex_regions_delete_chosen(editor);
    return true;
}

static const ExTool tools[] = {
    {N_("Region Brush"), "ex-brush-round-symbolic", 'b',
     N_("Drag to paint the chosen region; Shift rubs out. Right-click a region to choose it."), "size", BRUSH,
     .drag = paint, .preview = preview_brush},
    {N_("Region Rectangle"), "ex-rectangle-symbolic", 'r', N_("Drag from corner to corner."), "",
     .release = draw_rectangle, .preview = preview_rectangle},
    {N_("Fill Region"), "ex-fill-symbolic", 'f',
     N_("Click to paint as far as one can walk without entering another region."), "walker", .press = fill,
     .preview = preview_brush},
    {N_("Choose Region"), "ex-select-symbolic", 's', N_("Click a region to choose it. Delete removes it."),
     "", .press = pick, .preview = preview_brush, .ignores_palette = true, .only_looks = true},
    {N_("Ways to a Region"), "ex-arrows-symbolic", 'w',
     N_("Click a destination. Drag an arrow to override it; right-click its head to reset it."), "walker",
     ARROWS, .press = ex_arrows_grab, .release = ex_arrows_drop, .preview = ex_arrows_preview,
     .report = ex_arrows_report, .ignores_palette = true, .only_looks = true},
    /* Translators: a tool that shows the route between two tiles. */
    {N_("Probe"), "ex-probe-symbolic", 'p',
     N_("Click the start and the end of a trip, and drag them to move them. Esc puts it away."), "walker",
     .press = ex_probe_press, .drag = ex_probe_drag, .preview = ex_probe_preview, .report = ex_probe_report,
     .ignores_palette = true, .only_looks = true},
};

static void reveal(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);

    ex_regions_choose(editor, (int)g_ascii_strtoll(parts[3], NULL, 10));
}

const ExMode ex_regions_mode = {
    .label = N_("Regions"),
    .icon = "ex-regions-symbolic",
    .shortcut = "5",
    .lists = "regions",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .has_own_inspector = true,
    .reveal = reveal,
    .secondary = choose_or_reset,
    .draw = draw,
    .key = handle_key,
};
