/* Placing trees, bushes and rocks. */
#include "modes/painting.h"
#include "render/scene.h"

typedef struct {
    ExNode node;
    int32_t size;
    int32_t density;
} Options;

static const ExField option_fields[] = {
    EX_BRUSH_SIZE_FIELD(Options, 7),
    EX_INT(Options, density, N_("Density"), .min = 1, .max = 100, .fallback = 10, .unit = EX_UNIT_PERCENT),
};

static const ExRecord options_record =
    EX_RECORD(Options, "feature_options", option_fields, N_("Feature options"));

enum {
    PLACE,
    SCATTER,
    ERASE
};

static ExBrush brush_of(const ExEditor *editor, const ExTool *tool)
{
    return (ExBrush){tool->variant == PLACE ? 1 : ((const Options *)editor->current->options)->size};
}

static void paint(ExEditor *editor, ExGesture *gesture)
{
    const Options *options = editor->current->options;
    const bool scattering = gesture->tool->variant == SCATTER;
    ExStroke stroke = {brush_of(editor, gesture->tool),
                       EX_NO_INK,
                       scattering ? options->density : 100,
                       gesture->luck,
                       scattering,
                       ex_painting_get_stencil(editor)};
    g_autoptr(GError) error = NULL;

    stroke.ink.feature = EX_NO_FEATURE;
    if (gesture->tool->variant == ERASE || ex_edit_load_ink(editor->document, editor->map, &ex_feature_record,
                                                            editor->current->choice, &stroke.ink, &error))
        ex_stroke_draw_line(&stroke, editor->document, editor->map, gesture->previous.tile,
                            gesture->now.tile);
    ex_editor_report(editor, error);
}

static void pick(ExEditor *editor, const ExPointer *pointer)
{
    const ExFeature *feature =
        ex_terrain_get_feature(editor->terrain, ex_map_clamp(editor->terrain->map, pointer->tile));

    if (feature)
        ex_editor_set_choice(editor, feature->id);
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    const ExFeature *feature =
        ex_campaign_find(editor->campaign, &ex_feature_record, editor->current->choice, NULL);
    const ExStencil stencil = ex_painting_get_stencil(editor);

    ex_painting_preview(editor, frame, brush_of(editor, tool), pointer->tile, pointer->tile);
    if (!feature || tool->variant != PLACE || gesture)
        return;
    for (int image = 0; image < ex_stencil_count_images(&stencil); image++) {
        const ExPoint at = ex_stencil_reflect(&stencil, image, pointer->tile);
        ExFigure ghost = ex_scene_get_feature_figure(editor->campaign, feature, at);

        ghost.opacity = EX_GHOST_OPACITY;
        if (ex_rect_contains(ex_frame_get_area(frame), at) && ex_stencil_allows(&stencil, at))
            ex_frame_add_figure(frame, &ghost);
    }
}

static void show(ExEditor *editor, ExFrame *frame)
{
    ex_scene_add_features(frame);
}

static const ExTool tools[] = {
    {N_("Place Feature"), "ex-place-symbolic", 'p',
     N_("Click to place one. Right-click to pick the one on a tile."), "", PLACE, .drag = paint,
     .preview = preview},
    {N_("Scatter"), "ex-scatter-symbolic", 's',
     N_("Drag to scatter them over bare land. Each new stroke adds more."), "size density", SCATTER,
     .drag = paint, .preview = preview},
    {N_("Erase Features"), "ex-erase-symbolic", 'e', N_("Drag over the tiles that they stand on."), "size",
     ERASE, .drag = paint, .preview = preview, .ignores_palette = true},
    EX_MIRROR_AXIS_TOOL,
};

const ExMode ex_features_mode = {
    .label = N_("Features"),
    .icon = "ex-features-symbolic",
    .shortcut = "3",
    .palette = &ex_feature_record,
    .first_choice = "palm",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .secondary = pick,
    .show = show,
    .draw = ex_painting_draw,
};
