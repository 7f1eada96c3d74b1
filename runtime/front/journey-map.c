#include "front/journey-map.h"

#include "base/hash.h"
#include "front/titles.h"
#include "player/album.h"
#include "player/parts.h"
#include "player/textures.h"
#include "render/route.h"
#include "render/scenery.h"

#include <math.h>

enum {
    LONGEST_SIDE = 2048,
    LEAST_WIDTH = 180,
    USUAL_WIDTH = 600,
    LONGEST_NAME = 22,
    GAP = 2
};

typedef struct {
    char *chapter;
    ExPoint place;
    GtkWidget *button;
    GtkWidget *name;
    bool is_reached;
    GdkRectangle bounds; /* of the button */
} Pin;

struct _ExJourneyMap { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    ExAlbum *album;
    GtkWidget *picture;
    uint64_t painted; /* a hash of what the parchment was painted from, or 0 */
    GArray *pins;
    char *marked;
    GdkRectangle area; /* of the picture */
};

G_DEFINE_FINAL_TYPE(ExJourneyMap, ex_journey_map, GTK_TYPE_WIDGET)

static void pin_clear(gpointer data)
{
    Pin *pin = data;

    g_free(pin->chapter);
    gtk_widget_unparent(pin->button);
    gtk_widget_unparent(pin->name);
}

static Pin *get_pin(const ExJourneyMap *self, guint index)
{
    return &g_array_index(self->pins, Pin, index);
}

graphene_point_t ex_journey_map_project(ExJourneyMap *self, ExPoint place)
{
    return GRAPHENE_POINT_INIT((float)self->area.x + (float)(place.x * self->area.width) / EX_PIN_PARTS,
                               (float)self->area.y + (float)(place.y * self->area.height) / EX_PIN_PARTS);
}

bool ex_journey_map_locate(ExJourneyMap *self, double x, double y, ExPoint *place)
{
    const double across = (x - self->area.x) / MAX(self->area.width, 1);
    const double down = (y - self->area.y) / MAX(self->area.height, 1);

    *place = (ExPoint){(int)lround(CLAMP(across, 0, 1) * EX_PIN_PARTS),
                       (int)lround(CLAMP(down, 0, 1) * EX_PIN_PARTS)};
    return gdk_rectangle_contains_point(&self->area, (int)x, (int)y);
}

const char *ex_journey_map_pick(ExJourneyMap *self, double x, double y)
{
    for (guint i = self->pins->len; i-- > 0;) {
        if (gdk_rectangle_contains_point(&get_pin(self, i)->bounds, (int)x, (int)y))
            return get_pin(self, i)->chapter;
    }
    return NULL;
}

static double get_ratio(const ExJourneyMap *self)
{
    GdkPaintable *picture = gtk_picture_get_paintable(GTK_PICTURE(self->picture));

    return picture ? gdk_paintable_get_intrinsic_aspect_ratio(picture) : 1;
}

static void ex_journey_map_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                                   int *natural, int *least_baseline, int *natural_baseline)
{
    const double share =
        orientation == GTK_ORIENTATION_HORIZONTAL ? 1 : MIN(1 / get_ratio(EX_JOURNEY_MAP(widget)), 1);

    *least = (int)(LEAST_WIDTH * share);
    *natural = (int)(USUAL_WIDTH * share);
}

static GdkRectangle get_natural_size(GtkWidget *child)
{
    GtkRequisition size;

    gtk_widget_get_preferred_size(child, NULL, &size);
    return (GdkRectangle){0, 0, size.width, size.height};
}

static void keep_on_map(const ExJourneyMap *self, GdkRectangle *box)
{
    box->x = MAX(MIN(box->x, self->area.x + self->area.width - box->width), self->area.x);
    box->y = MAX(MIN(box->y, self->area.y + self->area.height - box->height), self->area.y);
}

static bool is_free(const GArray *taken, const GdkRectangle *box)
{
    for (guint i = 0; i < taken->len; i++) {
        if (gdk_rectangle_intersect(&g_array_index(taken, GdkRectangle, i), box, NULL))
            return false;
    }
    return true;
}

/* Under its pin, over it or beside it. One for which there is no room is left to the pin's tooltip. */
static void place_name(const ExJourneyMap *self, const Pin *pin, GArray *taken)
{
    gtk_widget_set_child_visible(pin->name, TRUE);

    GdkRectangle box = get_natural_size(pin->name);
    const GdkRectangle *by = &pin->bounds;
    const ExPoint centred = {by->x + (by->width - box.width) / 2, by->y + (by->height - box.height) / 2};
    const ExPoint corners[] = {
        {centred.x, by->y + by->height + GAP},
        {centred.x, by->y - box.height - GAP},
        {by->x + by->width + GAP, centred.y},
        {by->x - box.width - GAP, centred.y},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        box.x = corners[i].x;
        box.y = corners[i].y;
        keep_on_map(self, &box);
        if (is_free(taken, &box)) {
            g_array_append_val(taken, box);
            gtk_widget_size_allocate(pin->name, &box, -1);
            return;
        }
    }
    gtk_widget_set_child_visible(pin->name, FALSE);
}

static void ex_journey_map_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ExJourneyMap *self = EX_JOURNEY_MAP(widget);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(GdkRectangle));
    GtkRequisition least;

    gtk_widget_get_preferred_size(self->picture, &least, NULL);
    self->area.width = MAX(MIN(width, (int)(height * get_ratio(self))), least.width);
    self->area.height = MAX(MIN(height, (int)(width / get_ratio(self))), least.height);
    self->area.x = (width - self->area.width) / 2;
    self->area.y = (height - self->area.height) / 2;
    gtk_widget_size_allocate(self->picture, &self->area, -1);
    for (guint i = 0; i < self->pins->len; i++) {
        Pin *pin = get_pin(self, i);
        const graphene_point_t centre = ex_journey_map_project(self, pin->place);

        pin->bounds = get_natural_size(pin->button);
        pin->bounds.x = (int)centre.x - pin->bounds.width / 2;
        pin->bounds.y = (int)centre.y - pin->bounds.height / 2;
        keep_on_map(self, &pin->bounds);
        gtk_widget_size_allocate(pin->button, &pin->bounds, -1);
        g_array_append_val(taken, pin->bounds);
    }
    for (guint i = 0; i < self->pins->len; i++)
        place_name(self, get_pin(self, i), taken);
}

static void ex_journey_map_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ExJourneyMap *self = EX_JOURNEY_MAP(widget);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ExVector));
    guint n_walked = 0;

    for (guint i = 0; i < self->pins->len; i++) {
        const graphene_point_t point = ex_journey_map_project(self, get_pin(self, i)->place);

        g_array_append_vals(points, &(ExVector){point.x, point.y}, 1);
        n_walked += i > 0 && get_pin(self, i)->is_reached;
    }
    gtk_widget_snapshot_child(widget, self->picture, snapshot);

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((float)self->area.x, (float)self->area.y, (float)self->area.width,
                                      (float)self->area.height));
    ex_route_draw(cr, points, n_walked);
    cairo_destroy(cr);
    for (guint i = 0; i < self->pins->len; i++) {
        gtk_widget_snapshot_child(widget, get_pin(self, i)->name, snapshot);
        gtk_widget_snapshot_child(widget, get_pin(self, i)->button, snapshot);
    }
}

static void on_pin_clicked(GtkWidget *button, ExJourneyMap *self)
{
    /* A handler may show the map anew. */
    g_autofree char *chapter = g_strdup(gtk_widget_get_name(button));

    g_signal_emit_by_name(self, "chosen", chapter);
}

static void add_pin(ExJourneyMap *self, const ExCampaign *campaign, guint index, ExPoint place, guint n_done)
{
    const char *chapter = g_ptr_array_index(campaign->manifest->chapters, index);
    const char *title = ex_title_of_chapter(campaign, chapter);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *label = g_strdup_printf(_("Chapter %u: %s"), index + 1, title);
    const Pin pin = {
        g_strdup(chapter),
        place,
        g_object_new(GTK_TYPE_BUTTON, "label", number, "name", chapter, "sensitive", index <= n_done, NULL),
        GTK_WIDGET(ex_part_add_line(NULL, title, "station")),
        .is_reached = index <= n_done,
    };

    gtk_widget_add_css_class(pin.button, "pin");
    gtk_widget_add_css_class(pin.button, index < n_done ? "done" : index == n_done ? "next" : "locked");
    ex_widget_set_label(pin.button, label);
    g_object_set(pin.name, "max-width-chars", LONGEST_NAME, "can-target", FALSE, "sensitive", pin.is_reached,
                 NULL);
    g_signal_connect(pin.button, "clicked", G_CALLBACK(on_pin_clicked), self);
    gtk_widget_set_parent(pin.name, GTK_WIDGET(self));
    gtk_widget_set_parent(pin.button, GTK_WIDGET(self));
    g_array_append_val(self->pins, pin);
}

static void show_picture(ExJourneyMap *self, const ExCampaign *campaign, const GArray *stations)
{
    GdkTexture *own = ex_album_get(self->album, campaign, campaign->manifest->front.journey_map);
    uint64_t painted = ex_hash_text(1, campaign->manifest->id);

    for (guint i = 0; i < stations->len; i++)
        painted = ex_hash_mix(ex_hash_mix(painted, (uint32_t)g_array_index(stations, ExPoint, i).x),
                              (uint32_t)g_array_index(stations, ExPoint, i).y);
    if (own || painted != self->painted) {
        g_autoptr(GdkTexture) picture =
            own ? g_object_ref(own)
                : ex_texture_new_from_surface(ex_scenery_paint_parchment(stations, campaign->manifest->id));

        gtk_picture_set_paintable(GTK_PICTURE(self->picture), GDK_PAINTABLE(picture));
    }
    self->painted = own ? 0 : painted;
}

static void show_mark(const ExJourneyMap *self)
{
    for (guint i = 0; i < self->pins->len; i++) {
        if (g_strcmp0(get_pin(self, i)->chapter, self->marked) == 0)
            gtk_widget_add_css_class(get_pin(self, i)->button, "marked");
        else
            gtk_widget_remove_css_class(get_pin(self, i)->button, "marked");
    }
}

void ex_journey_map_show(ExJourneyMap *self, const ExCampaign *campaign, guint n_done)
{
    g_autoptr(GArray) stations = ex_route_list_stations(campaign);

    show_picture(self, campaign, stations);
    g_array_set_size(self->pins, 0);
    for (guint i = 0; i < stations->len; i++) {
        if (g_array_index(stations, ExPoint, i).x != EX_UNSET)
            add_pin(self, campaign, i, g_array_index(stations, ExPoint, i), n_done);
    }
    show_mark(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void ex_journey_map_mark(ExJourneyMap *self, const char *chapter)
{
    g_autofree char *former = self->marked;

    self->marked = g_strdup(chapter);
    show_mark(self);
}

void ex_journey_map_move_pin(ExJourneyMap *self, const char *chapter, ExPoint place)
{
    for (guint i = 0; i < self->pins->len; i++) {
        if (g_strcmp0(get_pin(self, i)->chapter, chapter) == 0)
            get_pin(self, i)->place = place;
    }
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void ex_journey_map_dispose(GObject *object)
{
    ExJourneyMap *self = EX_JOURNEY_MAP(object);

    g_clear_pointer(&self->pins, g_array_unref);
    g_clear_pointer(&self->picture, gtk_widget_unparent);
    g_clear_pointer(&self->album, ex_album_free);
    g_clear_pointer(&self->marked, g_free);
    G_OBJECT_CLASS(ex_journey_map_parent_class)->dispose(object);
}

static void ex_journey_map_class_init(ExJourneyMapClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ex_journey_map_dispose;
    widget_class->measure = ex_journey_map_measure;
    widget_class->size_allocate = ex_journey_map_size_allocate;
    widget_class->snapshot = ex_journey_map_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("chosen", EX_TYPE_JOURNEY_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void ex_journey_map_init(ExJourneyMap *self)
{
    self->album = ex_album_new(LONGEST_SIDE);
    self->pins = g_array_new(FALSE, FALSE, sizeof(Pin));
    g_array_set_clear_func(self->pins, pin_clear);
    self->picture = g_object_new(GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_FILL, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_set_parent(self->picture, GTK_WIDGET(self));
    gtk_widget_add_css_class(GTK_WIDGET(self), "journey");
    ex_widget_set_accessible_name(GTK_WIDGET(self), _("Journey Map"));
}

ExJourneyMap *ex_journey_map_new(void)
{
    return g_object_new(EX_TYPE_JOURNEY_MAP, NULL);
}
