#include "player/squad.h"

#include "render/multitude.h"
#include "render/scene.h"
#include "sim/carrying.h"
#include "sim/groups.h"

void ex_squad_init(ExSquad *selection, const ExWorld *world)
{
    *selection = (ExSquad){world,
                           g_array_new(FALSE, FALSE, sizeof(int64_t)),
                           g_byte_array_new(),
                           g_array_new(FALSE, FALSE, sizeof(guint)),
                           g_array_new(FALSE, FALSE, sizeof(guint)),
                           world->place->n_removed};
}

void ex_squad_clear(ExSquad *selection)
{
    g_clear_pointer(&selection->ids, g_array_unref);
    g_clear_pointer(&selection->marks, g_byte_array_unref);
    g_clear_pointer(&selection->slots, g_array_unref);
    g_clear_pointer(&selection->positions, g_array_unref);
}

void ex_squad_empty(ExSquad *selection)
{
    g_array_set_size(selection->ids, 0);
    g_array_set_size(selection->slots, 0);
    g_byte_array_set_size(selection->marks, 0);
    selection->n_removed = selection->world->place->n_removed;
}

static void seat(ExSquad *selection, guint position, guint slot)
{
    g_array_index(selection->slots, guint, position) = slot;
    g_array_index(selection->positions, guint, slot) = position;
}

/* The character is marked already. */
static void append(ExSquad *selection, const ExCharacter *character)
{
    g_array_append_val(selection->ids, character->id);
    g_array_set_size(selection->slots, selection->ids->len);
    g_array_set_size(selection->positions, selection->marks->len);
    seat(selection, selection->ids->len - 1, ex_place_get_slot(selection->world->place, character));
}

static void add(const ExCharacter *character, gpointer data)
{
    ExSquad *selection = data;

    if (character && ex_world_is_commandable(selection->world, character) &&
        ex_scene_mark(selection->marks, selection->world, character))
        append(selection, character);
}

void ex_squad_add(ExSquad *selection, const GPtrArray *characters)
{
    ex_squad_renew(selection);
    for (guint i = 0; i < characters->len; i++)
        add(g_ptr_array_index(characters, i), selection);
}

void ex_squad_add_everyone(ExSquad *selection)
{
    const ExPlace *place = selection->world->place;

    ex_squad_renew(selection);
    for (guint slot = 0; slot < place->characters->len; slot++)
        add(ex_place_get_character(place, slot), selection);
}

void ex_squad_add_kin(ExSquad *selection)
{
    const ExPlace *place = selection->world->place;
    g_autofree bool *has_type = g_new0(bool, UINT16_MAX + 1);

    ex_squad_renew(selection);
    for (guint i = 0; i < selection->slots->len; i++)
        has_type[ex_place_get_character(place, g_array_index(selection->slots, guint, i))->type] = true;
    for (guint slot = 0; slot < place->characters->len; slot++) {
        if (has_type[ex_place_get_character(place, slot)->type])
            add(ex_place_get_character(place, slot), selection);
    }
}

void ex_squad_add_group(ExSquad *selection, int number)
{
    g_autofree char *name = g_strdup_printf("%d", number);

    ex_squad_renew(selection);
    ex_groups_foreach(selection->world, name, add, selection);
}

void ex_squad_restore(ExSquad *selection, const GArray *ids)
{
    const ExPlace *place = selection->world->place;

    ex_squad_empty(selection);
    for (guint i = 0; i < ids->len; i++)
        add(ex_place_find_character(place, g_array_index(ids, int64_t, i), NULL), selection);
}

static void drop(ExSquad *selection, guint slot)
{
    const guint position = g_array_index(selection->positions, guint, slot);

    seat(selection, position, g_array_index(selection->slots, guint, selection->slots->len - 1));
    g_array_remove_index_fast(selection->ids, position);
    g_array_set_size(selection->slots, selection->ids->len);
    selection->marks->data[slot] = false;
}

static void follow_vacancy(ExSquad *selection, ExVacancy vacancy)
{
    if (ex_is_marked(selection->marks, vacancy.slot))
        drop(selection, vacancy.slot);
    if (!ex_is_marked(selection->marks, vacancy.last))
        return;
    selection->marks->data[vacancy.last] = false;
    selection->marks->data[vacancy.slot] = true;
    seat(selection, g_array_index(selection->positions, guint, vacancy.last), vacancy.slot);
}

void ex_squad_renew(ExSquad *selection)
{
    const ExPlace *place = selection->world->place;

    if (place->n_removed - selection->n_removed > EX_VACANCIES_KEPT) {
        g_autoptr(GArray) ids = g_array_copy(selection->ids);

        ex_squad_restore(selection, ids);
    }
    for (; selection->n_removed != place->n_removed; selection->n_removed++)
        follow_vacancy(selection, place->vacancies[selection->n_removed % EX_VACANCIES_KEPT]);
}

void ex_squad_sort(ExSquad *selection)
{
    const ExPlace *place = selection->world->place;

    ex_squad_renew(selection);
    g_array_set_size(selection->ids, 0);
    g_array_set_size(selection->slots, 0);
    for (guint slot = 0; slot < MIN(place->characters->len, selection->marks->len); slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);

        selection->marks->data[slot] &= ex_world_is_commandable(selection->world, character);
        if (ex_is_marked(selection->marks, slot))
            append(selection, character);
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
