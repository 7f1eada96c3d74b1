#include "story/scenes.h"

#include "story/blocks.h"
#include "story/takes.h"

/* Goes to the first from @index on whose conditions hold. */
static void enter(const ExShow *show, guint index)
{
    ExPerformance *performance = show->performance;
    const GPtrArray *scenes = show->cutscene->scenes;
    const ExPrompter *prompter = show->scope.story->prompter;
    guint shortcut = 0;

    while (index < scenes->len &&
           !ex_conditions_hold(&show->scope, ex_cutscene_get_scene(show->cutscene, index)->conditions))
        index++;
    if (prompter && prompter->shortcut &&
        g_ptr_array_find(show->cutscene->scenes, prompter->shortcut, &shortcut) &&
        (index > shortcut || index < performance->n_reached))
        index = shortcut;
    performance->chosen = 0;
    if (index >= scenes->len) {
        performance->standing = EX_PERFORMANCE_CLOSING;
        return;
    }

    const ExScene *scene = ex_cutscene_get_scene(show->cutscene, index);
    performance->scene = scene->id;
    performance->scene_index = index;
    performance->scene_start = show->world->tick;
    performance->is_repeating = index < performance->n_reached;
    performance->n_reached = MAX(performance->n_reached, index + 1);
    ex_world_report(show->world, (ExEvent){&ex_scene_started_event, .text = show->cutscene->id,
                                           .amount = performance->own->len > 0 ? scene->number : scene->id});
    ex_takes_line_up(show, index);
    ex_show_note_start(show, scene->id);
}

void ex_scenes_begin(const ExShow *show)
{
    show->performance->standing = EX_PERFORMANCE_PLAYING;
    enter(show, 0);
}

/* An @id of 0 is the end. */
static guint find_index(const ExShow *show, const void *culprit, int32_t id)
{
    const int index = ex_cutscene_find_scene(show->cutscene, id);

    if (index < 0 && id != 0)
        ex_story_refuse(&show->scope, culprit, _("there is no scene with the id %d"), id);
    return index < 0 ? show->cutscene->scenes->len : (guint)index;
}

static guint choose_next(const ExShow *show, const ExScene *scene)
{
    if (show->performance->chosen != 0)
        return find_index(show, scene, show->performance->chosen);
    for (guint i = 0; i < scene->branches->len; i++) {
        const ExBranch *branch = g_ptr_array_index(scene->branches, i);

        if (ex_conditions_hold(&show->scope, branch->conditions))
            return find_index(show, branch, branch->scene);
    }
    return find_index(show, scene, scene->id) + 1;
}

static bool has_had_its_time(const ExShow *show, const ExScene *scene)
{
    return show->world->tick >= show->performance->scene_start + MAX(ex_ticks_from_ms(scene->duration_ms), 1);
}

const ExSceneClip *ex_scenes_step(const ExShow *show)
{
    ExPerformance *performance = show->performance;
    const ExSceneClip *visit = ex_takes_step(show, true);
    const ExScene *scene = ex_performance_get_scene(performance, show->cutscene);

    if (!scene)
        performance->standing = EX_PERFORMANCE_CLOSING;
    if (visit || !scene || performance->standing != EX_PERFORMANCE_PLAYING ||
        !has_had_its_time(show, scene) || !ex_takes_are_done(show, scene->ends))
        return visit;
    ex_show_note_end(show, scene->id, EX_TROUBLE_NONE);
    enter(show, choose_next(show, scene));
    return performance->standing == EX_PERFORMANCE_PLAYING ? ex_takes_step(show, false) : NULL;
}

bool ex_scenes_are_over(const ExShow *show)
{
    return show->performance->standing == EX_PERFORMANCE_CLOSING && !ex_takes_have_more_to_say(show);
}

bool ex_scenes_end_with_visit(const ExShow *show)
{
    const GPtrArray *scenes = show->cutscene->scenes;
    const ExScene *scene = ex_performance_get_scene(show->performance, show->cutscene);

    return scene && scene == g_ptr_array_index(scenes, scenes->len - 1) && scene->branches->len == 0 &&
           show->performance->chosen == 0 && has_had_its_time(show, scene) && ex_takes_end_with_visit(show);
}
