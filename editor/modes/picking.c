#include "modes/picking.h"

#include "content/building.h"
#include "content/cast.h"
#include "content/mark.h"
#include "document/names.h"
#include "document/placements.h"
#include "modes/canvas.h"
#include "modes/people.h"
#include "modes/pointed.h"
#include "modes/spotlight.h"
#include "player/toolkit.h"
#include "render/scene.h"

#define PICKING_KEY "ex-picking"
#define PLATE_COLOR UINT32_C(0x241f31e0)

enum {
    HOVER_COLOR = 0xf9f06b,
    LABEL_LIFT = 28
};

typedef enum {
    WANTS_NOTHING,
    WANTS_TILE,
    WANTS_AREA,
    WANTS_SOMEONE,
    WANTS_SEVERAL,
    WANTS_GROUP,
    WANTS_THING,
} Want;

typedef struct {
    ExEditor *editor;
    Want want;
    const ExRecord *named;
    ExPointedAt picked;
    gpointer data;
    GDestroyNotify free_data;
    GtkWidget *banner;
    guint position; /* in the history */
    ExPointer start, now;
    bool has_pointer;
    bool is_pressed;
} Picking;

static Want find_want(ExSort sort, const ExRecord *named)
{
    if (sort == EX_SORT_TILE || sort == EX_SORT_ANY)
        return WANTS_TILE;
    if (sort == EX_SORT_CHARACTER || sort == EX_SORT_SPEAKER)
        return WANTS_SOMEONE;
    if (sort != EX_SORT_NAME)
        return sort == EX_SORT_AREA ? WANTS_AREA : sort == EX_SORT_WHO ? WANTS_SEVERAL : WANTS_NOTHING;
    if (named == &ex_mark_record || named == &ex_group_name_record)
        return named == &ex_mark_record ? WANTS_AREA : WANTS_GROUP;
    return named == &ex_region_record || named == &ex_pile_record || named == &ex_building_record ||
                   named == &ex_team_record || named == &ex_character_type_record ||
                   named == &ex_cast_member_record || named == &ex_item_record
               ? WANTS_THING
               : WANTS_NOTHING;
}

bool ex_sort_can_be_picked(ExSort sort, const ExRecord *named)
{
    return find_want(sort, named) != WANTS_NOTHING;
}

/* What a click would give without making anything. */
static ExOperand *find_clicked(const Picking *self)
{
    ExEditor *editor = self->editor;
    const ExPoint tile = self->now.tile;

    if (self->want == WANTS_AREA)
        return ex_pointed_find_smallest(editor, &ex_mark_record, tile, INT_MAX);
    if (self->want == WANTS_THING || self->want == WANTS_GROUP)
        return ex_pointed_find_named(editor, self->named, &self->now);
    if (self->want != WANTS_TILE)
        return ex_pointed_find_someone(editor, &self->now);

    const bool is_plain = self->now.modifiers & GDK_SHIFT_MASK;
    ExOperand *found = is_plain ? NULL : ex_pointed_find_smallest(editor, &ex_mark_record, tile, 1);
    if (!found && !is_plain)
        found = ex_pointed_find_someone(editor, &self->now);
    return found ? found : ex_operand_new_tile(ex_map_clamp(editor->terrain->map, tile));
}

static bool is_dragging(const Picking *self)
{
    return self->is_pressed && !ex_point_equal(self->start.tile, self->now.tile) &&
           self->want != WANTS_SOMEONE && self->want != WANTS_THING;
}

static bool wants_people(const Picking *self)
{
    return self->want == WANTS_SEVERAL || self->want == WANTS_GROUP;
}

static ExRect get_dragged_area(const Picking *self)
{
    const ExMap *map = self->editor->terrain->map;

    return ex_rect_between(ex_map_clamp_to_area(map, self->start.tile),
                           ex_map_clamp_to_area(map, self->now.tile));
}

static ExOperand *make_group(const Picking *self)
{
    ExEditor *editor = self->editor;
    const ExMission *mission = ex_editor_get_mission(editor);
    g_autoptr(GPtrArray) boxed = ex_editor_pick_characters(editor, self->start.at, self->now.at);
    g_autoptr(GPtrArray) groups = ex_mission_list_groups(mission);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GError) error = NULL;
    g_autofree char *id = NULL;

    for (guint i = 0; i < boxed->len; i++)
        g_array_append_vals(ids, &(int32_t){ex_character_get_placement(boxed->pdata[i])}, 1);
    ex_ids_tidy(ids);
    if (ids->len == 1 && self->want == WANTS_SEVERAL)
        return ex_operand_new_placement(ex_mission_find_placement(mission, g_array_index(ids, int32_t, 0)));
    if (ids->len == 0 || !ex_editor_may_edit(editor, &ex_characters_mode))
        return NULL;
    for (guint number = 1; !id || g_ptr_array_find_with_equal_func(groups, id, g_str_equal, NULL); number++) {
        g_free(id);
        id = g_strdup_printf("group-%u", number);
    }
    if (ex_edit_set_membership(editor->document, editor->chapter, ids, id, true, &error))
        return ex_operand_new_name(&ex_group_name_record, id);
    ex_editor_report(editor, error);
    return NULL;
}

static void finish(ExEditor *editor, const ExOperand *operand)
{
    g_autofree Picking *self = g_object_steal_data(G_OBJECT(editor), PICKING_KEY);

    g_signal_handlers_disconnect_by_data(editor, self);
    ex_view_remove_overlay(editor->view, self->banner);
    if (!editor->play) {
        ex_view_set_driver(editor->view, &ex_canvas_driver, editor);
        ex_view_set_cursor(editor->view, editor->current->mode->points_by_pixel ? NULL : "crosshair");
    }
    self->picked(operand, self->data);
    if (self->free_data)
        self->free_data(self->data);
}

bool ex_editor_is_picking(ExEditor *self)
{
    return g_object_get_data(G_OBJECT(self), PICKING_KEY) != NULL;
}

bool ex_editor_stop_picking(ExEditor *self)
{
    const bool is_picking = ex_editor_is_picking(self);

    if (is_picking)
        finish(self, NULL);
    return is_picking;
}

static void fill(gpointer data, ExFrame *frame)
{
    const Picking *self = data;
    ExEditor *editor = self->editor;

    ex_canvas_driver.fill(editor, frame);
    if (is_dragging(self) && wants_people(self)) {
        ex_scene_add_selection_box(frame, self->start.at, self->now.at);
        return;
    }

    g_autoptr(ExOperand) found = self->has_pointer && !is_dragging(self) ? find_clicked(self) : NULL;
    if (found) {
        g_autofree char *name = ex_operand_describe(
            &(ExWording){editor->book, editor->campaign, ex_editor_get_mission(editor)}, NULL, found);

        ex_spotlight_mark(editor, frame, found, HOVER_COLOR);
        ex_frame_add_label(frame,
                           &(ExLabel){name, .at = self->now.at, .color = EX_OPAQUE_WHITE,
                                      .background = PLATE_COLOR, .lift = LABEL_LIFT, .is_urgent = true});
    } else if (self->has_pointer && self->want <= WANTS_AREA) {
        ex_preview_tiles(frame, self->is_pressed ? get_dragged_area(self) : ex_rect_of_point(self->now.tile));
    }
}

static void press(gpointer data, const ExPointer *pointer)
{
    Picking *self = data;

    self->start = self->now = *pointer;
    self->is_pressed = pointer->button == GDK_BUTTON_PRIMARY;
    if (pointer->button == GDK_BUTTON_SECONDARY)
        finish(self->editor, NULL);
}

static void point(gpointer data, const ExPointer *pointer)
{
    Picking *self = data;

    self->has_pointer = pointer != NULL;
    if (pointer)
        self->now = *pointer;
    ex_view_redraw(self->editor->view);
}

/* A click on nothing leaves it picking. */
static void release(gpointer data, const ExPointer *pointer)
{
    Picking *self = data;
    ExEditor *editor = self->editor;

    if (!self->is_pressed)
        return;

    g_autoptr(ExOperand) found = is_dragging(self) ? NULL : find_clicked(self);
    const bool makes = !found && (is_dragging(self) || self->want == WANTS_AREA || self->want == WANTS_GROUP);
    self->is_pressed = false;
    ex_view_redraw(editor->view);
    if (!found && !makes)
        return;
    ex_document_begin(editor->document, _("Pick on the Map"));
    if (makes)
        found = wants_people(self) ? make_group(self) : ex_editor_add_mark(editor, get_dragged_area(self));
    if (found)
        finish(editor, found);
    ex_document_end(editor->document);
}

static bool key(gpointer data, guint keyval, GdkModifierType modifiers)
{
    return keyval == GDK_KEY_Escape && ex_editor_stop_picking(((Picking *)data)->editor);
}

static void on_changed(ExEditor *editor, ExEditorChanges changes, const Picking *self)
{
    /* After an undo, the blank may be another's. */
    if (changes & (EX_CHANGED_CHAPTER | EX_CHANGED_TERRAIN | EX_CHANGED_TOOL | EX_CHANGED_PLAYING) ||
        (changes & EX_CHANGED_CONTENT && self->position != ex_document_get_position(editor->document)))
        finish(editor, NULL);
}

static GtkWidget *make_banner(const Picking *self)
{
    static const char *const prompts[] = {
        [WANTS_TILE] = N_("Click a tile, a point or a character, or drag an area"),
        [WANTS_AREA] = N_("Click a mark, or drag to make one"),
        [WANTS_SOMEONE] = N_("Click a character"),
        [WANTS_SEVERAL] = N_("Click a character, or drag round several to make a group"),
        [WANTS_GROUP] = N_("Click a member of a group, or drag round some to make one"),
    };
    const ExRecord *named = self->named;
    const char *prompt = self->want != WANTS_THING      ? prompts[self->want]
                         : named == &ex_region_record   ? N_("Click a tile of the region")
                         : named == &ex_building_record ? N_("Click a building")
                         : named == &ex_pile_record || named == &ex_item_record ? N_("Click some items")
                                                                                : prompts[WANTS_SOMEONE];
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, "valign",
                                  GTK_ALIGN_START, NULL);
    GtkWidget *cancel = g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "focus-on-click", FALSE, NULL);

    gtk_widget_add_css_class(bar, "picking-banner");
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(ex_editor_stop_picking), self->editor);
    gtk_box_append(GTK_BOX(bar),
                   g_object_new(GTK_TYPE_LABEL, "label", _(prompt), "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(bar), cancel);
    return bar;
}

void ex_editor_pick(ExEditor *self, ExSort sort, const ExRecord *named, ExPointedAt picked, gpointer data,
                    GDestroyNotify free_data)
{
    static const ExViewDriver driver = {fill, press, point, release, key, .slack = 0.5};

    ex_editor_stop_picking(self);
    ex_editor_settle(self);
    if (self->play || !self->terrain || !ex_sort_can_be_picked(sort, named)) {
        picked(NULL, data);
        if (free_data)
            free_data(data);
        return;
    }

    Picking *picking =
        g_memdup2(&(Picking){self, find_want(sort, named), named, picked, data, free_data}, sizeof(Picking));
    picking->banner = make_banner(picking);
    picking->position = ex_document_get_position(self->document);
    self->has_pointer = false;
    g_object_set_data(G_OBJECT(self), PICKING_KEY, picking);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), picking);
    g_signal_connect(self, "closing", G_CALLBACK(ex_editor_stop_picking), picking);
    ex_view_add_overlay(self->view, picking->banner);
    ex_view_set_driver(self->view, &driver, picking);
    ex_view_set_cursor(self->view, "crosshair");
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}
