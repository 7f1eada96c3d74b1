#include "roleplay/hud/stage-view.h"

#include "player/cursors.h"
#include "player/parts.h"
#include "player/textures.h"

#include <math.h>

enum {
    FADE_MS = 260,
    HAZE_WIDTH = 7,
    HAZE_HEIGHT = 4,
    DRAG_THRESHOLD = 3
};

struct _ExRoleplayStageView { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    ExRoleplayStage *stage;
    GHashTable *names;
    char *lit;
    char *outlined;
    GtkLabel *tag;

    GdkTexture *picture; /* at the size of the screen's pixels; NULL when it must be painted again */
    GdkTexture *haze;
    GdkTexture *former;
    AdwAnimation *fade;

    bool is_editable;
    char *held; /* the object under a button that is down */
    ExPoint held_from;
    ExPoint shift;
};

G_DEFINE_FINAL_TYPE(ExRoleplayStageView, ex_roleplay_stage_view, GTK_TYPE_WIDGET)

static double get_zoom(ExRoleplayStageView *self)
{
    return (double)MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1) / self->stage->width;
}

static void repaint(ExRoleplayStageView *self)
{
    g_clear_object(&self->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void light(ExRoleplayStageView *self, const char *id)
{
    if (g_strcmp0(id, self->lit) == 0)
        return;

    const char *name = id ? g_hash_table_lookup(self->names, id) : NULL;
    g_free(self->lit);
    self->lit = g_strdup(id);
    ex_part_show_text(self->tag, name);
    ex_widget_set_accessible_name(GTK_WIDGET(self), name && *name ? name : _("Picture"));
    gtk_widget_set_cursor(GTK_WIDGET(self), id ? ex_cursor_get(EX_CURSOR_HAND) : NULL);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    repaint(self);
}

static const ExRoleplayLayer *pick(ExRoleplayStageView *self, double x, double y)
{
    return self->stage ? ex_roleplay_stage_pick(self->stage, x / get_zoom(self), y / get_zoom(self)) : NULL;
}

static void on_motion(ExRoleplayStageView *self, double x, double y, GtkEventController *motion)
{
    GdkEvent *event = gtk_event_controller_get_current_event(motion);
    const ExRoleplayLayer *layer = pick(self, x, y);

    /* One that GTK has made up must not put out what the keys have lit. */
    if (!self->held && event && gdk_event_get_time(event) != GDK_CURRENT_TIME)
        light(self, layer ? layer->object : NULL);
}

static void on_leave(ExRoleplayStageView *self)
{
    light(self, NULL);
}

static void on_drag_begin(ExRoleplayStageView *self, double x, double y)
{
    const ExRoleplayLayer *layer = pick(self, x, y);

    g_free(self->held);
    self->held = layer ? g_strdup(layer->object) : NULL;
    self->held_from = layer ? (ExPoint){layer->bounds.x, layer->bounds.y} : (ExPoint){0};
    self->shift = (ExPoint){0};
}

static void on_drag_update(ExRoleplayStageView *self, double dx, double dy)
{
    ExRoleplayLayer *layer =
        self->held ? (ExRoleplayLayer *)ex_roleplay_stage_find(self->stage, self->held) : NULL;

    if (!layer || !self->is_editable ||
        (self->shift.x == 0 && self->shift.y == 0 && hypot(dx, dy) < DRAG_THRESHOLD))
        return;
    self->shift = (ExPoint){(int)lround(dx / get_zoom(self)), (int)lround(dy / get_zoom(self))};
    layer->bounds.x = self->held_from.x + self->shift.x;
    layer->bounds.y = self->held_from.y + self->shift.y;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    repaint(self);
}

static void on_drag_end(ExRoleplayStageView *self, double dx, double dy)
{
    on_drag_update(self, dx, dy);

    g_autofree char *id = g_steal_pointer(&self->held);
    if (id && (self->shift.x != 0 || self->shift.y != 0))
        g_signal_emit_by_name(self, "dragged", id, self->shift.x, self->shift.y);
    else if (id)
        g_signal_emit_by_name(self, "examined", id);
}

static GdkTexture *paint(const ExRoleplayStage *stage, const char *lit, int width, int height, double shade)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, (double)width / stage->width, (double)height / stage->height);
    ex_roleplay_stage_paint(stage, cr, lit);
    cairo_set_source_rgba(cr, 0.03, 0.02, 0.02, shade);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return ex_texture_new_from_surface(surface);
}

/* An ancestor may scale the widget. */
static void renew_picture(ExRoleplayStageView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    graphene_rect_t bounds;

    if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds))
        return;

    const double scale = (double)bounds.size.width / MAX(gtk_widget_get_allocated_width(widget), 1) *
                         gtk_widget_get_scale_factor(widget);
    const int width = MAX((int)lround(gtk_widget_get_width(widget) * scale), 1);
    const int height = MAX((int)lround(gtk_widget_get_height(widget) * scale), 1);
    if (self->picture && gdk_texture_get_width(self->picture) == width &&
        gdk_texture_get_height(self->picture) == height)
        return;
    g_clear_object(&self->picture);
    self->picture = paint(self->stage, self->lit, width, height, 0);
}

static void draw_outline(ExRoleplayStageView *self, GtkSnapshot *snapshot, ExRect bounds)
{
    const float zoom = (float)get_zoom(self);
    const GdkRGBA colors[] = {{0, 0, 0, 0.8F}, {1, 1, 1, 1}};
    GskRoundedRect box;

    gsk_rounded_rect_init_from_rect(&box,
                                    &GRAPHENE_RECT_INIT((float)bounds.x * zoom, (float)bounds.y * zoom,
                                                        (float)bounds.width * zoom,
                                                        (float)bounds.height * zoom),
                                    2);
    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++) {
        gtk_snapshot_append_border(snapshot, &box, (float[]){2, 2, 2, 2},
                                   (GdkRGBA[]){colors[i], colors[i], colors[i], colors[i]});
        gsk_rounded_rect_shrink(&box, 1, 1, 1, 1);
    }
}

static void ex_roleplay_stage_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ExRoleplayStageView *self = EX_ROLEPLAY_STAGE_VIEW(widget);
    const graphene_rect_t whole =
        GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget));

    if (!self->stage)
        return;
    renew_picture(self);
    if (self->picture)
        gtk_snapshot_append_texture(snapshot, self->picture, &whole);
    if (self->former && adw_animation_get_state(self->fade) == ADW_ANIMATION_PLAYING) {
        gtk_snapshot_push_opacity(snapshot, adw_animation_get_value(self->fade));
        gtk_snapshot_append_texture(snapshot, self->former, &whole);
        gtk_snapshot_pop(snapshot);
    }

    const ExRoleplayLayer *outlined = ex_roleplay_stage_find(self->stage, self->outlined);
    if (outlined)
        draw_outline(self, snapshot, outlined->bounds);
    gtk_widget_snapshot_child(widget, GTK_WIDGET(self->tag), snapshot);
}

static void ex_roleplay_stage_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ExRoleplayStageView *self = EX_ROLEPLAY_STAGE_VIEW(widget);
    const ExRoleplayLayer *layer = self->stage ? ex_roleplay_stage_find(self->stage, self->lit) : NULL;
    GtkRequisition size;

    if (!layer || !gtk_widget_should_layout(GTK_WIDGET(self->tag)))
        return;
    gtk_widget_get_preferred_size(GTK_WIDGET(self->tag), NULL, &size);

    const double zoom = (double)width / self->stage->width;
    const int x = (int)((layer->bounds.x + layer->bounds.width / 2.0) * zoom) - size.width / 2;
    const int y = (int)(layer->bounds.y * zoom) - size.height - 2;
    gtk_widget_size_allocate(GTK_WIDGET(self->tag),
                             &(GtkAllocation){MAX(MIN(x, width - size.width - 4), 4),
                                              MAX(MIN(y, height - size.height - 4), 4), size.width,
                                              size.height},
                             -1);
}

static void ex_roleplay_stage_view_dispose(GObject *object)
{
    ExRoleplayStageView *self = EX_ROLEPLAY_STAGE_VIEW(object);

    if (self->fade)
        adw_animation_reset(self->fade);
    g_clear_object(&self->fade);
    if (self->tag)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->tag)));
    G_OBJECT_CLASS(ex_roleplay_stage_view_parent_class)->dispose(object);
}

static void ex_roleplay_stage_view_finalize(GObject *object)
{
    ExRoleplayStageView *self = EX_ROLEPLAY_STAGE_VIEW(object);

    g_clear_pointer(&self->stage, ex_roleplay_stage_free);
    g_clear_pointer(&self->names, g_hash_table_unref);
    g_clear_object(&self->picture);
    g_clear_object(&self->haze);
    g_clear_object(&self->former);
    g_free(self->lit);
    g_free(self->outlined);
    g_free(self->held);
    G_OBJECT_CLASS(ex_roleplay_stage_view_parent_class)->finalize(object);
}

static void ex_roleplay_stage_view_class_init(ExRoleplayStageViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_roleplay_stage_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = ex_roleplay_stage_view_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = ex_roleplay_stage_view_snapshot;
    GTK_WIDGET_CLASS(klass)->size_allocate = ex_roleplay_stage_view_size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("examined", EX_ROLEPLAY_TYPE_STAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    g_signal_new("dragged", EX_ROLEPLAY_TYPE_STAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 3, G_TYPE_STRING, G_TYPE_INT, G_TYPE_INT);
}

static void on_fading(double value, gpointer data)
{
    gtk_widget_queue_draw(data);
}

static void ex_roleplay_stage_view_init(ExRoleplayStageView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkGesture *drag = gtk_gesture_drag_new();

    self->tag = ex_part_add_line(NULL, NULL, "tag");
    g_object_set(self->tag, "can-target", FALSE, "visible", FALSE, "max-width-chars", 40, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->tag), widget);
    self->fade = adw_timed_animation_new(widget, 1, 0, FADE_MS,
                                         adw_callback_animation_target_new(on_fading, self, NULL));
    gtk_widget_add_css_class(widget, "picture-frame");
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_focusable(widget, TRUE);
    ex_widget_set_accessible_name(widget, _("Picture"));
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

static bool look_alike(const ExRoleplayStage *a, const ExRoleplayStage *b)
{
    if (!a || a->layers->len != b->layers->len)
        return false;
    for (guint i = 0; i < a->layers->len; i++) {
        const ExRoleplayLayer *one = &g_array_index(a->layers, ExRoleplayLayer, i);
        const ExRoleplayLayer *other = &g_array_index(b->layers, ExRoleplayLayer, i);

        if (one->image != other->image || one->mirrored != other->mirrored ||
            memcmp(&one->bounds, &other->bounds, sizeof one->bounds) != 0)
            return false;
    }
    return true;
}

void ex_roleplay_stage_view_set(ExRoleplayStageView *self, ExRoleplayStage *stage, GHashTable *names,
                                bool fades)
{
    const bool is_same = look_alike(self->stage, stage);

    /* A click goes through the others. */
    for (guint i = 0; i < stage->layers->len; i++) {
        ExRoleplayLayer *layer = &g_array_index(stage->layers, ExRoleplayLayer, i);

        if (layer->object && !g_hash_table_contains(names, layer->object))
            g_clear_pointer(&layer->object, g_free);
    }
    if (!is_same && fades && self->picture) {
        g_set_object(&self->former, self->picture);
        adw_animation_play(self->fade);
    }
    g_clear_pointer(&self->stage, ex_roleplay_stage_free);
    g_clear_pointer(&self->names, g_hash_table_unref);
    self->stage = stage;
    self->names = names;
    light(self, NULL);
    if (is_same)
        return;
    g_clear_object(&self->haze);

    /* Objects and the overlay would only make it blotchy. */
    GArray hindmost = {stage->layers->data, MIN(stage->layers->len, 1)};
    self->haze = paint(&(ExRoleplayStage){stage->width, stage->height, &hindmost}, NULL, HAZE_WIDTH,
                       HAZE_HEIGHT, 0.68);
    repaint(self);
}

void ex_roleplay_stage_view_set_editable(ExRoleplayStageView *self, bool is_editable)
{
    self->is_editable = is_editable;
}

void ex_roleplay_stage_view_outline(ExRoleplayStageView *self, const char *id)
{
    g_autofree char *former = self->outlined;

    self->outlined = g_strdup(id);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double ex_roleplay_stage_view_get_shape(ExRoleplayStageView *self)
{
    return self->stage ? (double)self->stage->width / self->stage->height
                       : (double)EX_ROLEPLAY_STAGE_WIDTH / EX_ROLEPLAY_STAGE_HEIGHT;
}

GdkTexture *ex_roleplay_stage_view_get_haze(ExRoleplayStageView *self)
{
    return self->haze;
}

static int compare_across(gconstpointer a, gconstpointer b)
{
    const ExRect one = (*(const ExRoleplayLayer *const *)a)->bounds;
    const ExRect other = (*(const ExRoleplayLayer *const *)b)->bounds;

    return (2 * one.x + one.width) - (2 * other.x + other.width);
}

void ex_roleplay_stage_view_light_next(ExRoleplayStageView *self, int step)
{
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    guint index = 0;

    for (guint i = 0; step != 0 && self->stage && i < self->stage->layers->len; i++) {
        if (g_array_index(self->stage->layers, ExRoleplayLayer, i).object)
            g_ptr_array_add(objects, &g_array_index(self->stage->layers, ExRoleplayLayer, i));
    }
    if (objects->len == 0) {
        light(self, NULL);
        return;
    }
    g_ptr_array_sort(objects, compare_across);
    if (g_ptr_array_find(objects, ex_roleplay_stage_find(self->stage, self->lit), &index))
        index = (index + objects->len + step) % objects->len;
    else
        index = step > 0 ? 0 : objects->len - 1;
    light(self, ((const ExRoleplayLayer *)g_ptr_array_index(objects, index))->object);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

const char *ex_roleplay_stage_view_get_lit(ExRoleplayStageView *self)
{
    return self->lit;
}
