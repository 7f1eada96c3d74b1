#include "modes/choice.h"

#include "content/variable.h"
#include "document/things.h"
#include "modes/patches.h"
#include "modes/plugin-modes.h"
#include "modes/requests.h"
#include "modes/selection.h"

void ex_editor_choose(ExEditor *self, const char *address)
{
    char *copy = g_strdup(address);
    const bool differs = g_strcmp0(address, self->chosen) != 0;

    g_free(self->chosen);
    self->chosen = copy;
    if (copy)
        ex_selection_clear(self);
    if (differs)
        ex_editor_announce(self, EX_CHANGED_SELECTION);
}

bool ex_editor_locate_chosen(ExEditor *self, ExLocation *location)
{
    return self->chosen && ex_address_resolve(self->campaign, self->chosen, location, NULL);
}

char *ex_editor_address_owner(ExEditor *self, const char *key)
{
    if (ex_patches_get_open(self) && g_str_equal(key, "buildings"))
        return ex_address_of_patch(self->chapter, ex_patches_get_open(self)->id);
    return ex_record_find_field(&ex_mission_record, key, NULL) ? ex_address_of_mission(self->chapter)
                                                               : g_strconcat("maps/", self->map, NULL);
}

void ex_editor_bring_into_view(ExEditor *self, ExRect tiles)
{
    const ExCamera *camera = ex_view_get_camera(self->view);
    const ExVector middle = {(tiles.x + tiles.width / 2.0) * EX_TILE_PIXELS,
                             (tiles.y + tiles.height / 2.0) * EX_TILE_PIXELS};

    if (!ex_rect_is_empty(tiles) && !ex_rect_covers(ex_rect_grow(ex_camera_get_tiles(camera), -2), tiles))
        ex_view_look_at(self->view, middle, camera->zoom);
}

bool ex_editor_reveal(ExEditor *self, const char *address)
{
    g_autofree char *wanted = g_strdup(address);
    ExLocation location;

    if (!ex_address_resolve(self->campaign, wanted, &location, NULL))
        return false;

    const char *chapter = ex_editor_find_chapter_of(self, location.file->record, location.file->id);
    if (chapter && g_strcmp0(chapter, self->chapter) != 0)
        ex_editor_open_chapter(self, chapter);
    if (location.record == &ex_variable_record) {
        ex_editor_edit_variable(self, wanted);
        return true;
    }
    if (!chapter)
        return false;

    const ExMode *mode = ex_mode_find_for_address(wanted);
    if (!self->terrain || (mode && !ex_mode_is_offered(mode, self->campaign)))
        return true;
    if (mode) {
        ex_editor_set_mode(self, mode);
        ex_editor_set_layer(self, mode, true, ex_editor_get_state(self, mode)->is_locked);
    }
    if (mode && mode->reveal)
        mode->reveal(self, wanted);
    else if (mode)
        ex_editor_choose(self, wanted);
    if (location.data != location.file->data)
        ex_editor_bring_into_view(self, ex_thing_get_area(self->campaign, location.record, location.data));
    return true;
}
