#include "player/squad.h"

#include "render/multitude.h"
#include "render/scene.h"
#include "sim/carrying.h"

void ex_squad_init(ExSquad *selection, const ExWorld *world)
{
    *selection = (ExSquad){world, g_array_new(FALSE, FALSE, sizeof(int64_t)), g_byte_array_new(),
                           world->place->n_removed};
}

void ex_squad_clear(ExSquad *selection)
{
    g_clear_pointer(&selection->ids, g_array_unref);
    g_clear_pointer(&selection->marks, g_byte_array_unref);
}

void ex_squad_empty(ExSquad *selection)
{
    g_array_set_size(selection->ids, 0);
    g_byte_array_set_size(selection->marks, 0);
}

static void add(ExSquad *selection, const ExCharacter *character)
{
    if (character && ex_world_is_commandable(selection->world, character) &&
        ex_scene_mark(selection->marks, selection->world, character))
        g_array_append_val(selection->ids, character->id);
}

void ex_squad_add(ExSquad *selection, const GPtrArray *characters)
{
    for (guint i = 0; i < characters->len; i++)
        add(selection, g_ptr_array_index(characters, i));
}

void ex_squad_restore(ExSquad *selection, const GArray *ids)
{
    const ExPlace *place = selection->world->place;

    selection->n_removed = place->n_removed;
    ex_squad_empty(selection);
    for (guint i = 0; i < ids->len; i++)
        add(selection, ex_place_find_character(place, g_array_index(ids, int64_t, i), NULL));
}

void ex_squad_renew(ExSquad *selection)
{
    if (selection->n_removed == selection->world->place->n_removed)
        return;

    g_autoptr(GArray) ids = g_array_copy(selection->ids);
    ex_squad_restore(selection, ids);
}

void ex_squad_sort(ExSquad *selection)
{
    const ExPlace *place = selection->world->place;

    g_array_set_size(selection->ids, 0);
    for (guint slot = 0; slot < MIN(place->characters->len, selection->marks->len); slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);

        selection->marks->data[slot] &= ex_world_is_commandable(selection->world, character);
        if (ex_is_marked(selection->marks, slot))
            g_array_append_val(selection->ids, character->id);
    }
}

bool ex_squad_has(const ExSquad *selection, const ExCharacter *character)
{
    return ex_is_marked(selection->marks, ex_place_get_slot(selection->world->place, character));
}

const ExCharacter *ex_squad_get(const ExSquad *selection, guint index)
{
    return index < selection->ids->len
               ? ex_place_find_character(selection->world->place,
                                         g_array_index(selection->ids, int64_t, index), NULL)
               : NULL;
}

bool ex_squad_is_armed(const ExSquad *selection)
{
    for (guint i = 0; i < selection->ids->len; i += ex_squad_get_stride(selection)) {
        const ExCharacter *mover =
            ex_carrying_get_mover(selection->world, (ExCharacter *)ex_squad_get(selection, i));

        if (mover && ex_world_get_profile(selection->world, mover)->weapon)
            return true;
    }
    return false;
}
