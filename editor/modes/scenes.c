#include "document/cutscenes.h"
#include "modes/scene-commands.h"
#include "modes/scene-menus.h"
#include "modes/scenes-private.h"

typedef struct {
    ExNode node;
    bool through_camera;
} Options;

static const ExField option_fields[] = {EX_BOOL(Options, through_camera, N_("Look through the camera"))};
static const ExRecord options_record =
    EX_RECORD(Options, "scene_options", option_fields, N_("Scene options"));

/* The renderer knows a type by its address, and those of the snapshot are about to be freed. */
static void forget_types(ExEditor *editor)
{
    ExProjection *projection = &ex_scenes_get_state(editor)->projection;

    if (!projection->was_shown || editor->play)
        return;
    ex_scenes_drop_run(editor);
    projection->was_shown = false;
    ex_view_set_terrain(editor->view, editor->terrain, EX_FORGET_EVERYTHING);
}

static void on_document_changed(ExEditor *editor, const ExChange *change)
{
    ex_scenes_outdate(editor);
    if (change->record == &ex_type_file_record ||
        (change->record == &ex_manifest_record && change->kind == EX_CHANGE_FILE))
        forget_types(editor);
}

static void on_renamed(ExEditor *editor, const char *from, const char *to)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    g_autofree char *address =
        state->cutscene ? ex_address_of_cutscene(editor->chapter, state->cutscene) : NULL;

    if (g_strcmp0(from, address) == 0) {
        g_autofree char *id = g_path_get_basename(to);

        ex_scenes_open(editor, id);
    }
}

static void on_closing(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);

    state->is_closed = true;
    ex_scenes_drop_run(editor);
    g_clear_pointer(&state->next_run, ex_run_through_free);
    g_clear_pointer(&state->projection.caption, ex_caption_free);
    g_clear_pointer(&state->menu, ex_scene_menu_discard);
}

ExScenesState *ex_scenes_get_state(ExEditor *editor)
{
    ExScenesState *state = ex_editor_get_state(editor, &ex_scenes_mode)->own;

    if (!state->chosen) {
        state->chosen = g_array_new(FALSE, FALSE, sizeof(int32_t));
        state->actors = g_ptr_array_new_with_free_func(g_free);
        state->presumptions = g_array_new(FALSE, FALSE, sizeof(ExPresumption));
        g_signal_connect_swapped(editor->document, "changed", G_CALLBACK(on_document_changed), editor);
        g_signal_connect(editor, "renamed", G_CALLBACK(on_renamed), NULL);
        g_signal_connect(editor, "closing", G_CALLBACK(on_closing), NULL);
    }
    return state;
}

static void clear_state(void *data)
{
    ExScenesState *state = data;

    g_free(state->cutscene);
    g_clear_pointer(&state->chosen, g_array_unref);
    g_clear_pointer(&state->actors, g_ptr_array_unref);
    g_clear_pointer(&state->presumptions, g_array_unref);
    g_clear_pointer(&state->clipboard, g_array_unref);
    g_clear_pointer(&state->schedule, ex_schedule_free);
}

const ExCutscene *ex_scenes_get_cutscene(ExEditor *editor)
{
    const ExMission *mission = editor->terrain ? ex_editor_get_mission(editor) : NULL;
    const char *id = ex_scenes_get_state(editor)->cutscene;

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

    return cutscene ? ex_address_of_cutscene(editor->chapter, cutscene->id) : NULL;
}

static void start_afresh(ExEditor *editor, const char *cutscene)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    char *copy = g_strdup(cutscene);

    ex_scenes_drop_run(editor);
    g_free(state->cutscene);
    state->cutscene = copy;
    state->playhead = state->anchor = 0;
    g_array_set_size(state->chosen, 0);
    g_array_set_size(state->presumptions, 0);
}

void ex_scenes_open(ExEditor *editor, const char *cutscene)
{
    if (g_strcmp0(cutscene, ex_scenes_get_state(editor)->cutscene) != 0)
        start_afresh(editor, cutscene);
    ex_scenes_rehearse(editor);
    ex_scenes_choose(editor, 0);
}

const GArray *ex_scenes_list_chosen(ExEditor *editor)
{
    return ex_scenes_get_state(editor)->chosen;
}

int32_t ex_scenes_get_chosen(ExEditor *editor)
{
    const GArray *chosen = ex_scenes_list_chosen(editor);

    return chosen->len > 0 ? g_array_index(chosen, int32_t, chosen->len - 1) : 0;
}

char *ex_scenes_dup_chosen_address(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const int32_t id = ex_scenes_get_chosen(editor);
    const ExClipSlot *slot = schedule ? ex_schedule_find_clip(schedule, id) : NULL;
    g_autofree char *cutscene = ex_scenes_dup_address(editor);

    if (slot)
        return g_strdup_printf("%s/scenes/%d/clips/%d", cutscene,
                               ex_schedule_get_scene(schedule, slot->scene)->scene->id, id);
    return schedule && ex_schedule_find_scene(schedule, id) ? g_strdup_printf("%s/scenes/%d", cutscene, id)
                                                            : NULL;
}

static guint find_chosen(const GArray *chosen, int32_t id)
{
    guint index = 0;

    while (index < chosen->len && g_array_index(chosen, int32_t, index) != id)
        index++;
    return index;
}

bool ex_scenes_is_chosen(ExEditor *editor, int32_t id)
{
    return find_chosen(ex_scenes_list_chosen(editor), id) < ex_scenes_list_chosen(editor)->len;
}

void ex_scenes_choose_several(ExEditor *editor, const int32_t *ids, guint count)
{
    ExScenesState *state = ex_scenes_get_state(editor);

    state->anchor = 0;
    g_array_set_size(state->chosen, 0);
    g_array_append_vals(state->chosen, ids, count);
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

void ex_scenes_choose(ExEditor *editor, int32_t id)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExClipSlot *clip = schedule ? ex_schedule_find_clip(schedule, id) : NULL;
    const ExSceneSlot *scene = schedule ? ex_schedule_find_scene(schedule, id) : NULL;

    if (clip || scene)
        ex_scenes_set_playhead(editor, clip ? clip->start : scene->start);
    ex_scenes_choose_several(editor, &id, clip || scene);
    ex_scenes_get_state(editor)->anchor = id;
}

void ex_scenes_toggle_clip(ExEditor *editor, int32_t id)
{
    GArray *chosen = ex_scenes_get_state(editor)->chosen;

    if (!ex_schedule_find_clip(ex_scenes_get_schedule(editor), ex_scenes_get_chosen(editor)))
        g_array_set_size(chosen, 0);
    if (ex_scenes_is_chosen(editor, id))
        g_array_remove_index(chosen, find_chosen(chosen, id));
    else
        g_array_append_val(chosen, id);
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

bool ex_scenes_take_prompt(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    const bool prompts = state->prompts;

    state->prompts = false;
    return prompts;
}

bool ex_scenes_looks_through_camera(ExEditor *editor)
{
    return ((const Options *)ex_editor_get_state(editor, &ex_scenes_mode)->options)->through_camera;
}

void ex_scenes_look_through_camera(ExEditor *editor, bool looks)
{
    ((Options *)ex_editor_get_state(editor, &ex_scenes_mode)->options)->through_camera = looks;
    ex_projection_renew(editor);
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

static void drop_missing(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    const ExSchedule *schedule = state->chosen->len > 0 ? ex_scenes_get_schedule(editor) : NULL;

    for (guint i = state->chosen->len; i-- > 0;) {
        const int32_t id = g_array_index(state->chosen, int32_t, i);

        if (!schedule || !(ex_schedule_find_clip(schedule, id) || ex_schedule_find_scene(schedule, id)))
            g_array_remove_index(state->chosen, i);
    }
}

static void follow(ExEditor *editor, guint changes)
{
    ExScenesState *state = ex_scenes_get_state(editor);

    /* Panels hear of an edit before this mode's own handler does. */
    if (changes == 0 || (changes & EX_CHANGED_TERRAIN))
        ex_scenes_outdate(editor);
    if (changes & EX_CHANGED_TYPES)
        forget_types(editor);
    if (changes & EX_CHANGED_CHAPTER) {
        start_afresh(editor, NULL);
        g_ptr_array_set_size(state->actors, 0);
    }
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)) {
        const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);

        if (g_strcmp0(cutscene ? cutscene->id : NULL, state->cutscene) != 0)
            start_afresh(editor, cutscene ? cutscene->id : NULL);
        drop_missing(editor);
    }
    if (changes & (EX_CHANGED_TOOL | EX_CHANGED_PLAYING | EX_CHANGED_TERRAIN)) {
        ex_scenes_set_playing(editor, false);
        ex_projection_stop(editor);
        ex_projection_renew(editor);
    }
    if (changes &
        (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER | EX_CHANGED_TOOL | EX_CHANGED_PLAYING | EX_CHANGED_TYPES))
        ex_scenes_rehearse(editor);
}

/* The address is "missions/chapter/cutscenes/id/scenes/1/clips/2", or more or less of that. */
static void reveal(ExEditor *editor, const char *address)
{
    enum {
        CUTSCENE = 3,
        SCENE = 5,
        CLIP = 7
    };
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);
    const guint count = g_strv_length(parts);
    const guint last = count > CLIP && g_str_equal(parts[CLIP - 1], "clips") ? CLIP : SCENE;

    ex_scenes_open(editor, parts[CUTSCENE]);
    if (count > last)
        ex_scenes_choose(editor, (int32_t)g_ascii_strtoll(parts[last], NULL, 10));
}

const ExMode ex_scenes_mode = {
    .label = N_("Scenes"),
    .icon = "ex-scenes-symbolic",
    .shortcut = "<Shift>s",
    .lists = "cutscenes",
    .options = &options_record,
    .tools = &ex_directing_tool,
    .n_tools = 1,
    .points_by_pixel = true,
    .has_own_inspector = true,
    .state_size = sizeof(ExScenesState),
    .clear_state = clear_state,
    .follow = follow,
    .secondary_tool = &ex_directing_menu_tool,
    .draw = ex_directing_draw,
    .key = ex_scenes_take_key,
    .reveal = reveal,
};
