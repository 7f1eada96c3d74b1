#include "modes/routine-edits.h"

#include "document/edits.h"
#include "document/placements.h"
#include "document/routines.h"
#include "document/things.h"
#include "modes/requests.h"
#include "modes/routines.h"

enum {
    CAMERA_MOVE_MS = 1500,
    PAUSE_MS = 1000
};

static bool begin(ExEditor *editor, const char *label)
{
    if (!editor->terrain || !ex_editor_may_edit(editor, &ex_routines_mode))
        return false;
    ex_document_begin(editor->document, label);
    return true;
}

static bool begin_with_routine(ExEditor *editor, const char *label)
{
    return ex_routines_get_current(editor) && begin(editor, label);
}

static bool begin_with_point(ExEditor *editor, const char *label)
{
    return ex_routines_get_chosen_point(editor) && begin(editor, label);
}

static bool finish(ExEditor *editor, const GError *error)
{
    ex_document_finish(editor->document, !error);
    ex_editor_report(editor, error);
    return !error;
}

/* An edit may replace the routine's own. */
static char *dup_current_id(ExEditor *editor)
{
    return g_strdup(ex_routines_get_current(editor)->id);
}

static bool add_copy(ExEditor *editor, const ExRoutine *routine, const char *stem, GError **error)
{
    g_autofree char *owner = ex_address_of_mission(editor->chapter);
    g_autofree char *address = ex_edit_add_thing(editor->document, owner, "routines", routine, stem, error);
    g_autofree char *id = address ? g_path_get_basename(address) : NULL;

    if (id)
        ex_routines_choose(editor, id, EX_NO_POINT);
    return id != NULL;
}

void ex_routines_add(ExEditor *editor)
{
    const bool is_patrol = editor->selection->len > 0;
    g_autoptr(GError) error = NULL;

    if (!begin(editor, _("Add Routine")))
        return;

    ExRoutine *routine = ex_record_new(&ex_routine_record);
    routine->repeats = is_patrol ? EX_FOR_EVER : 1;
    if (add_copy(editor, routine, is_patrol ? "patrol" : "routine", &error) && is_patrol)
        ex_routines_assign(editor, editor->selection, true);
    ex_record_free(&ex_routine_record, routine);
    finish(editor, error);
}

void ex_routines_duplicate(ExEditor *editor)
{
    g_autoptr(GError) error = NULL;

    if (!begin_with_routine(editor, _("Duplicate Routine")))
        return;
    add_copy(editor, ex_routines_get_current(editor), NULL, &error);
    finish(editor, error);
}

void ex_routines_delete(ExEditor *editor)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    g_autofree char *address =
        routine ? ex_address_of_routine(editor->chapter, routine->id, EX_NO_POINT) : NULL;

    if (address && ex_editor_may_edit(editor, &ex_routines_mode))
        ex_editor_delete(editor, address);
}

void ex_routines_set_repeats(ExEditor *editor, int repeats)
{
    g_autoptr(GError) error = NULL;

    if (!begin_with_routine(editor, _("Change Repeats")))
        return;

    g_autofree char *address =
        ex_address_of_routine(editor->chapter, ex_routines_get_current(editor)->id, EX_NO_POINT);
    ex_edit_set_int(editor->document, address, "repeats", repeats, &error);
    finish(editor, error);
}

static bool check_points(ExEditor *editor, bool is_for_camera, GError **error)
{
    const ExRoutine *routine = ex_routines_get_current(editor);

    for (guint i = 0; i < routine->points->len; i++) {
        if (!ex_routine_point_check(ex_routine_get_point(routine, i), editor->terrain->map, is_for_camera,
                                    error)) {
            ex_routine_prefix_error(routine, i, error);
            return false;
        }
    }
    return true;
}

void ex_routines_assign(ExEditor *editor, const GArray *ids, bool follow)
{
    g_autoptr(GError) error = NULL;

    if (!ex_editor_may_edit(editor, &ex_characters_mode) || !begin_with_routine(editor, _("Assign Routine")))
        return;

    const ExRoutine *routine = ex_routines_get_current(editor);
    g_autoptr(ExValue) id = ex_value_new_text(follow ? routine->id : NULL);
    if (follow && ex_routine_is_for_camera(ex_editor_get_mission(editor), routine))
        g_set_error(&error, EX_ERROR, EX_ERROR_INVALID, _("“%s” is a routine for the camera"), routine->id);
    else if (!follow || check_points(editor, false, &error))
        ex_edit_set_placements(editor->document, editor->chapter, ids, "routine", id, &error);
    finish(editor, error);
}

void ex_routines_assign_camera(ExEditor *editor, bool follows)
{
    g_autoptr(GError) error = NULL;

    if (!begin_with_routine(editor, _("Assign Routine")))
        return;

    const ExRoutine *routine = ex_routines_get_current(editor);
    g_autofree char *mission = ex_address_of_mission(editor->chapter);
    g_autoptr(ExValue) id = ex_value_new_text(follows ? routine->id : NULL);
    if (follows && ex_routines_find_walker(editor, routine))
        g_set_error(&error, EX_ERROR, EX_ERROR_INVALID, _("Characters follow “%s”, so the camera cannot"),
                    routine->id);
    else if (!follows || check_points(editor, true, &error))
        ex_document_set(editor->document, mission, "camera", id, &error);
    finish(editor, error);
}

bool ex_routines_add_point(ExEditor *editor, guint index, const ExPoint *tile)
{
    g_autoptr(GError) error = NULL;

    if (!begin_with_routine(editor, _("Add Point")))
        return false;

    g_autofree char *id = dup_current_id(editor);
    ExRoutinePoint *point = ex_record_new(&ex_routine_point_record);
    point->x = tile ? tile->x : EX_UNSET;
    point->y = tile ? tile->y : EX_UNSET;
    point->duration_ms = tile ? 0 : PAUSE_MS;
    if (tile && ex_routine_is_for_camera(ex_editor_get_mission(editor), ex_routines_get_current(editor))) {
        point->camera = EX_CAMERA_CENTRE;
        point->duration_ms = CAMERA_MOVE_MS;
    }
    if (ex_edit_insert_point(editor->document, editor->chapter, id, index, point, &error))
        ex_routines_choose(editor, id, (int)index);
    ex_record_free(&ex_routine_point_record, point);
    return finish(editor, error);
}

void ex_routines_delete_point(ExEditor *editor)
{
    const int index = ex_routines_get_chosen_index(editor);
    g_autoptr(GError) error = NULL;

    if (!begin_with_point(editor, _("Delete Point")))
        return;

    g_autofree char *id = dup_current_id(editor);
    const bool is_only = ex_routines_get_current(editor)->points->len == 1;
    if (ex_edit_remove_point(editor->document, editor->chapter, id, (guint)index, &error))
        ex_routines_choose(editor, id, is_only ? EX_NO_POINT : MAX(index - 1, 0));
    finish(editor, error);
}

void ex_routines_reorder_point(ExEditor *editor, int by)
{
    const int from = ex_routines_get_chosen_index(editor);
    g_autoptr(GError) error = NULL;

    if (!begin_with_point(editor, _("Reorder Points")))
        return;

    g_autofree char *id = dup_current_id(editor);
    const int to = CLAMP(from + by, 0, (int)ex_routines_get_current(editor)->points->len - 1);
    if (ex_edit_move_point(editor->document, editor->chapter, id, (guint)from, (guint)to, &error))
        ex_routines_choose(editor, id, to);
    finish(editor, error);
}

void ex_routines_put_point(ExEditor *editor, const ExPoint *tile)
{
    g_autofree char *address = g_strdup(editor->chosen);
    const ExValueKind kind = tile ? EX_VALUE_INT : EX_VALUE_NULL;
    const ExPoint at = tile ? *tile : (ExPoint){0};
    g_autoptr(GError) error = NULL;

    if (!begin_with_point(editor, _("Move Point")))
        return;
    if (ex_document_set(editor->document, address, "x", &(ExValue){kind, .integer = at.x}, &error))
        ex_document_set(editor->document, address, "y", &(ExValue){kind, .integer = at.y}, &error);
    finish(editor, error);
}

void ex_routines_set_target(ExEditor *editor, int64_t id)
{
    g_autofree char *address = g_strdup(editor->chosen);
    g_autoptr(GError) error = NULL;

    if (!begin_with_point(editor, _("Change Target")))
        return;
    ex_edit_set_int(editor->document, address, "target", id, &error);
    finish(editor, error);
}

void ex_routines_link_point(ExEditor *editor, const ExRoutine *other, guint index)
{
    g_autofree char *address = g_strdup(editor->chosen);
    const ExPlacement *partner = other ? ex_routines_find_walker(editor, other) : NULL;
    g_autoptr(GError) error = NULL;

    if (!begin_with_point(editor, _("Change Partner")))
        return;
    if (other && !partner && g_strcmp0(ex_editor_get_mission(editor)->camera, other->id) != 0)
        g_set_error(&error, EX_ERROR, EX_ERROR_INVALID,
                    _("Nobody follows “%s”, so there is nobody to wait for"), other->id);
    else
        ex_edit_set_partner(editor->document, address, partner ? partner->id : EX_CAMERA_ID,
                            other ? ex_routine_get_point_id(other, index) : EX_UNSET, &error);
    finish(editor, error);
}
