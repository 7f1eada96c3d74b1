#include "modes/people.h"

#include "modes/moment.h"
#include "render/scene.h"

bool ex_editor_has_placed(ExEditor *self, const ExCharacter *character)
{
    const int32_t id = ex_character_get_placement(character);

    return !ex_editor_get_moment(self) ||
           (id < EX_FIRST_SPAWNED_ID && ex_mission_find_placement(ex_editor_get_mission(self), id));
}

const ExCharacter *ex_editor_pick_character(ExEditor *self, ExVector point)
{
    const ExWorld *world = ex_editor_get_world(self);
    const ExCharacter *character = ex_scene_pick(world, world->tick, point);

    return character && ex_editor_has_placed(self, character) ? character : NULL;
}

GPtrArray *ex_editor_pick_characters(ExEditor *self, ExVector from, ExVector to)
{
    const ExWorld *world = ex_editor_get_world(self);
    g_autoptr(GPtrArray) boxed = ex_scene_pick_box(world, world->tick, from, to);
    GPtrArray *placed = g_ptr_array_sized_new(boxed->len);

    for (guint i = 0; i < boxed->len; i++) {
        if (ex_editor_has_placed(self, g_ptr_array_index(boxed, i)))
            g_ptr_array_add(placed, g_ptr_array_index(boxed, i));
    }
    return placed;
}
