/* The plan painter's pointer and keys. */
#include "base/limits.h"
#include "panels/plan-painter-private.h"

#include <math.h>

static void dab(ExPlanPainter *self, ExPoint at)
{
    ExPlanTile *tile = ex_plan_get_tile(self->plan, ex_plan_painter_get_turns(self), at);
    const ExPlanTool tool = ex_plan_painter_get_tool(self);

    if (tile && tool == EX_PLAN_TOOL_STAMP)
        *tile = (ExPlanTile){tile->part, g_intern_string(self->stamp->ground), self->stamp->elevation};
    else if (tile && tool != EX_PLAN_TOOL_MOVE)
        tile->part = (ExBuildingPart)tool;
}

static void put_cursor(ExPlanPainter *self, ExPoint at)
{
    const bool is_on_plan = self->plan && ex_plan_get_tile(self->plan, ex_plan_painter_get_turns(self), at);

    if (is_on_plan != self->has_cursor || !ex_point_equal(at, self->cursor))
        ex_board_refresh_soon(&self->board);
    self->has_cursor = is_on_plan;
    self->cursor = at;
}

static void on_moved(ExPlanPainter *self, double x, double y)
{
    /* GTK repeats the last motion after each layout, which must not take the cursor from the keys. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (ExVector){x, y};
    put_cursor(self, ex_tile_at(ex_board_locate(&self->board, x, y)));
}

static void on_left(ExPlanPainter *self)
{
    put_cursor(self, (ExPoint){-1, -1});
}

static void on_dragged(ExPlanPainter *self, double x, double y)
{
    if (!self->is_stroking)
        return;

    const ExVector by = {x / self->board.shown_zoom, y / self->board.shown_zoom};
    const ExVector way = {self->start.x + by.x - self->last.x, self->start.y + by.y - self->last.y};
    const int n_steps = 1 + (int)(2 * hypot(way.x, way.y) / EX_TILE_PIXELS);
    if (ex_plan_painter_get_tool(self) == EX_PLAN_TOOL_MOVE)
        self->plan->offsets[ex_plan_painter_get_turns(self)] =
            (ExPoint){self->start_offset.x + (int)lround(by.x), self->start_offset.y + (int)lround(by.y)};
    for (int i = 1; i <= n_steps; i++)
        dab(self,
            ex_tile_at((ExVector){self->last.x + way.x * i / n_steps, self->last.y + way.y * i / n_steps}));
    self->last = (ExVector){self->last.x + way.x, self->last.y + way.y};
    ex_board_refresh_soon(&self->board);
}

static void on_pressed(ExPlanPainter *self, double x, double y)
{
    gtk_widget_grab_focus(self->board.area);
    if (!self->plan)
        return;
    self->is_stroking = true;
    self->start = self->last = ex_board_locate(&self->board, x, y);
    self->start_offset = self->plan->offsets[ex_plan_painter_get_turns(self)];
    on_dragged(self, 0, 0);
}

static void on_released(ExPlanPainter *self)
{
    if (self->is_stroking)
        ex_plan_painter_commit(self);
}

static bool get_arrow(guint keyval, ExPoint *way)
{
    *way = (ExPoint){(keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                     (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};
    return way->x != 0 || way->y != 0;
}

static gboolean on_key_pressed(ExPlanPainter *self, guint keyval)
{
    const int turns = ex_plan_painter_get_turns(self);
    ExPoint way;

    if (!self->plan || (self->is_stroking && keyval != GDK_KEY_Escape))
        return FALSE;

    const ExRect area = ex_plan_get_area(self->plan, turns);
    if (self->is_stroking) {
        ex_plan_painter_reload(self);
    } else if (get_arrow(keyval, &way) && ex_plan_painter_get_tool(self) == EX_PLAN_TOOL_MOVE) {
        self->plan->offsets[turns].x += way.x;
        self->plan->offsets[turns].y += way.y;
        ex_plan_painter_commit(self);
    } else if (get_arrow(keyval, &way)) {
        put_cursor(self, self->has_cursor
                             ? ex_rect_clamp(area, (ExPoint){self->cursor.x + way.x, self->cursor.y + way.y})
                             : (ExPoint){0});
    } else if (keyval == GDK_KEY_space && self->has_cursor) {
        dab(self, self->cursor);
        ex_plan_painter_commit(self);
    } else {
        return FALSE;
    }
    return TRUE;
}

void ex_plan_painter_listen(ExPlanPainter *self)
{
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_released), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_left), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(self->board.area, drag);
    gtk_widget_add_controller(self->board.area, motion);
    gtk_widget_add_controller(self->board.area, keys);
    gtk_widget_set_focusable(self->board.area, TRUE);
}
