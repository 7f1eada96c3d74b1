#include "modes/scenes.h"

typedef struct {
    char *cutscene;
    int32_t chosen;
} State;

typedef struct {
    ExNode node;
    bool through_camera;
} Options;

static const ExField option_fields[] = {EX_BOOL(Options, through_camera, N_("Look through the camera"))};
static const ExRecord options_record =
    EX_RECORD(Options, "scene_options", option_fields, N_("Scene options"));

static State *get_state(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_scenes_mode)->own;
}

const ExCutscene *ex_scenes_get_cutscene(ExEditor *editor)
{
    const ExMission *mission = editor->terrain ? ex_editor_get_mission(editor) : NULL;
    const char *id = get_state(editor)->cutscene;

    if (!mission || mission->cutscenes->len == 0)
        return NULL;
    for (guint i = 0; i < mission->cutscenes->len; i++) {
        const ExCutscene *cutscene = g_ptr_array_index(mission->cutscenes, i);

        if (g_strcmp0(cutscene->id, id ? id : mission->plays) == 0)
            return cutscene;
    }
    return g_ptr_array_index(mission->cutscenes, 0);
}

char *ex_scenes_dup_address(ExEditor *editor)
{
    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);

    return cutscene ? g_strdup_printf("missions/%s/cutscenes/%s", editor->chapter, cutscene->id) : NULL;
}

void ex_scenes_open(ExEditor *editor, const char *cutscene)
{
    char *copy = g_strdup(cutscene);

    g_free(get_state(editor)->cutscene);
    get_state(editor)->cutscene = copy;
    ex_scenes_choose(editor, 0);
}

int32_t ex_scenes_get_chosen(ExEditor *editor)
{
    return get_state(editor)->chosen;
}

void ex_scenes_choose(ExEditor *editor, int32_t id)
{
    get_state(editor)->chosen = id;
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

static void clear_state(void *state)
{
    g_free(((State *)state)->cutscene);
}

static const ExTool tools[] = {
    {N_("Direct"), "ex-scenes-symbolic", 'v', N_("Drag an actor to where it should walk."), "through_camera"},
};

const ExMode ex_scenes_mode = {
    .label = N_("Scenes"),
    .icon = "ex-scenes-symbolic",
    .shortcut = "<Shift>s",
    .lists = "cutscenes",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .points_by_pixel = true,
    .has_own_inspector = true,
    .state_size = sizeof(State),
    .clear_state = clear_state,
};
