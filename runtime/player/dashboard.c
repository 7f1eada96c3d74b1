#include "player/dashboard.h"

#define BERTH_KEY "ex-berth"
#define WITHHELD_KEY "ex-withheld"

enum {
    /* It leaves a strip of the map at each edge of the view, for scrolling. */
    MARGIN = 6,
    GAP = 4,
    CORNER_PIXELS = 38, /* that the volume button takes, which is never scaled */
    POINTER_CLEARANCE = 22,
    /* The plates need this much room, in heights of a line of their text. */
    LEAST_LINES_ACROSS = 30,
    LEAST_LINES_DOWN = 23,
};

struct _ExDashboard { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
    GtkRequisition avoided;
    int pointer_x, pointer_y;
    int foot_height;
};

G_DEFINE_FINAL_TYPE(ExDashboard, ex_dashboard, GTK_TYPE_WIDGET)

/* Lengths are the plates' own, before scaling, and x runs the way that text does. */
typedef struct {
    ExDashboard *self;
    float scale;
    int width, height;
    GdkRectangle avoided;
    int floor;          /* the top of the foot */
    GdkRectangle aside; /* of the plate that stands beside the head of the leading column, if any does */
} Layout;

static ExBerth get_berth(GtkWidget *plate)
{
    return (ExBerth)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(plate), BERTH_KEY));
}

static bool is_withheld(GtkWidget *plate)
{
    return g_object_get_data(G_OBJECT(plate), WITHHELD_KEY) != NULL;
}

/* The next one on show in a berth after @previous, or the first if that is NULL. */
static GtkWidget *find_plate(const Layout *layout, ExBerth berth, GtkWidget *previous)
{
    GtkWidget *plate = previous ? gtk_widget_get_next_sibling(previous)
                                : gtk_widget_get_first_child(GTK_WIDGET(layout->self));

    while (plate && (get_berth(plate) != berth || !gtk_widget_get_visible(plate) || is_withheld(plate)))
        plate = gtk_widget_get_next_sibling(plate);
    return plate;
}

static int measure(GtkWidget *plate, GtkOrientation orientation, int for_size, int room)
{
    int least = 0;
    int natural = 0;

    gtk_widget_measure(plate, orientation, for_size, &least, &natural, NULL, NULL);
    return MAX(least, MIN(natural, room));
}

static GdkRectangle fit(GtkWidget *plate, int widest, int tallest)
{
    const int width = measure(plate, GTK_ORIENTATION_HORIZONTAL, -1, widest);

    return (GdkRectangle){0, 0, width, measure(plate, GTK_ORIENTATION_VERTICAL, width, tallest)};
}

static bool is_mirrored(const Layout *layout)
{
    return gtk_widget_get_direction(GTK_WIDGET(layout->self)) == GTK_TEXT_DIR_RTL;
}

static void place(const Layout *layout, GtkWidget *plate, GdkRectangle box)
{
    const int left = is_mirrored(layout) ? layout->width - box.x - box.width : box.x;
    GskTransform *scaling =
        layout->scale < 1 ? gsk_transform_scale(NULL, layout->scale, layout->scale) : NULL;

    gtk_widget_allocate(plate, box.width, box.height, -1,
                        gsk_transform_translate(scaling, &GRAPHENE_POINT_INIT((float)left, (float)box.y)));
}

static void place_foot(Layout *layout)
{
    GtkWidget *foot = find_plate(layout, EX_BERTH_FOOT, NULL);

    layout->floor = layout->height;
    if (foot) {
        const int width = MAX(layout->width - 2 * MARGIN, measure(foot, GTK_ORIENTATION_HORIZONTAL, -1, 0));
        const int height = measure(foot, GTK_ORIENTATION_VERTICAL, width, G_MAXINT);

        layout->floor -= MARGIN + height;
        place(layout, foot, (GdkRectangle){MARGIN, layout->floor, width, height});
    }
    layout->self->foot_height = (int)((float)(layout->height - layout->floor) * layout->scale);
}

/* How far down a plate may reach, if it keeps within @reach of either side of the view. */
static int find_floor(const Layout *layout, int reach)
{
    return (reach > layout->avoided.x ? MIN(layout->avoided.y, layout->floor) : layout->floor) - GAP;
}

/* Whether @box, which has no room in the leading column, can stand beside its @head. If so, it is moved
 * there. */
static bool step_aside(Layout *layout, GtkWidget *head, GdkRectangle *box)
{
    const GdkRectangle aside = {box->x + box->width + GAP, MARGIN, box->width, box->height};
    int trail = 0;

    for (GtkWidget *plate = NULL; (plate = find_plate(layout, EX_BERTH_TRAIL, plate));)
        trail = MAX(trail, measure(plate, GTK_ORIENTATION_HORIZONTAL, -1, 0));
    if (layout->aside.width > 0 || box->height > gtk_widget_get_allocated_height(head) ||
        aside.x + aside.width + GAP + trail + (int)(CORNER_PIXELS / layout->scale) + MARGIN > layout->width)
        return false;
    *box = layout->aside = aside;
    return true;
}

/* Returns how far the column reaches from its side. */
static int place_column(Layout *layout, ExBerth berth, int widest)
{
    GtkWidget *head = find_plate(layout, berth, NULL);
    const bool is_lead = berth == EX_BERTH_LEAD;
    int reach = 0;
    int top = MARGIN;

    for (GtkWidget *plate = head; plate; plate = find_plate(layout, berth, plate))
        reach = MAX(reach, measure(plate, GTK_ORIENTATION_HORIZONTAL, -1, widest));
    for (GtkWidget *plate = head; plate; plate = find_plate(layout, berth, plate)) {
        const int corner = plate == head && !is_lead ? (int)(CORNER_PIXELS / layout->scale) : 0;
        const int width = is_lead ? reach : measure(plate, GTK_ORIENTATION_HORIZONTAL, -1, widest - corner);
        const int left = is_lead ? MARGIN : layout->width - MARGIN - corner - width;
        const int room = find_floor(layout, MARGIN + width) - top;
        const int height = measure(plate, GTK_ORIENTATION_VERTICAL, width, room);
        GdkRectangle box = {left, top, width, height};

        gtk_widget_set_child_visible(plate, plate == head || height <= room ||
                                                (is_lead && step_aside(layout, head, &box)));
        place(layout, plate, box);
        top += MAX(height + GAP, corner);
    }
    return MARGIN + reach;
}

/* In the middle of the view, or as near to it as there is room between @start and @end. */
static GdkRectangle fit_between(const Layout *layout, GtkWidget *plate, int start, int end)
{
    GdkRectangle box = fit(plate, end - start, layout->height);

    box.x = MAX(MIN((layout->width - box.width) / 2, end - box.width), start);
    return box;
}

static void place_notices(const Layout *layout, int lead, int trail)
{
    GtkWidget *banner = find_plate(layout, EX_BERTH_BANNER, NULL);
    GtkWidget *news = find_plate(layout, EX_BERTH_NEWS, NULL);

    if (banner) {
        GtkWidget *head = find_plate(layout, EX_BERTH_TRAIL, NULL);
        GdkRectangle box = fit_between(layout, banner, lead + GAP, layout->width - trail - GAP);

        box.y = MARGIN + GAP + MAX(head ? gtk_widget_get_allocated_height(head) : 0, layout->aside.height);
        place(layout, banner, box);
    }
    if (news) {
        GdkRectangle box = fit_between(layout, news, lead + GAP, layout->width - MARGIN);

        box.y = find_floor(layout, layout->width) - box.height;
        place(layout, news, box);
    }
}

/* After the pointer if there is room, and otherwise before it. */
static int flank(int pointer, int length, int room)
{
    const int after = pointer + POINTER_CLEARANCE;

    return after + length <= room ? after : MAX(pointer - POINTER_CLEARANCE / 2 - length, 0);
}

static void place_at_pointer(const Layout *layout)
{
    GtkWidget *plate = find_plate(layout, EX_BERTH_POINTER, NULL);
    const int x = (int)((float)layout->self->pointer_x / layout->scale);

    if (!plate)
        return;

    GdkRectangle box = fit(plate, layout->width, layout->height);
    box.x = flank(is_mirrored(layout) ? layout->width - x : x, box.width, layout->width);
    box.y = flank((int)((float)layout->self->pointer_y / layout->scale), box.height, layout->floor);
    place(layout, plate, box);
}

static float choose_scale(GtkWidget *widget, int width, int height)
{
    PangoFontMetrics *metrics = pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);
    const float line =
        (float)(pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics)) /
        PANGO_SCALE;

    pango_font_metrics_unref(metrics);
    return MIN(1, MIN((float)MAX(width, 1) / LEAST_LINES_ACROSS, (float)MAX(height, 1) / LEAST_LINES_DOWN) /
                      line);
}

static void ex_dashboard_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ExDashboard *self = EX_DASHBOARD(widget);
    const float scale = choose_scale(widget, width, height);
    Layout layout = {self, scale, (int)((float)width / scale), (int)((float)height / scale)};

    layout.avoided.x = (int)((float)(width - self->avoided.width) / 2 / scale);
    layout.avoided.y = (int)((float)(height - self->avoided.height) / scale);
    place_foot(&layout);

    const int lead = place_column(&layout, EX_BERTH_LEAD, layout.width / 2);
    const int trail =
        place_column(&layout, EX_BERTH_TRAIL,
                     layout.width - MAX(lead, layout.aside.x + layout.aside.width) - GAP - MARGIN);
    place_notices(&layout, lead, trail);
    place_at_pointer(&layout);

    GtkWidget *popover = find_plate(&layout, EX_BERTH_POPOVER, NULL);
    if (popover)
        gtk_popover_present(GTK_POPOVER(popover));
}

static gboolean ex_dashboard_contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void ex_dashboard_dispose(GObject *object)
{
    for (GtkWidget *plate; (plate = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(plate);
    G_OBJECT_CLASS(ex_dashboard_parent_class)->dispose(object);
}

static void ex_dashboard_class_init(ExDashboardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_dashboard_dispose;
    GTK_WIDGET_CLASS(klass)->size_allocate = ex_dashboard_size_allocate;
    GTK_WIDGET_CLASS(klass)->contains = ex_dashboard_contains;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void ex_dashboard_init(ExDashboard *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "hud");
}

ExDashboard *ex_dashboard_new(void)
{
    return g_object_new(EX_TYPE_DASHBOARD, NULL);
}

void ex_dashboard_add(ExDashboard *self, GtkWidget *plate, ExBerth berth)
{
    g_object_set_data(G_OBJECT(plate), BERTH_KEY, GINT_TO_POINTER(berth));
    gtk_widget_set_parent(plate, GTK_WIDGET(self));
}

void ex_dashboard_withhold(ExDashboard *self, GtkWidget *plate, bool withholds)
{
    if (withholds == is_withheld(plate))
        return;
    g_object_set_data(G_OBJECT(plate), WITHHELD_KEY, withholds ? plate : NULL);
    gtk_widget_set_child_visible(plate, !withholds);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void ex_dashboard_avoid(ExDashboard *self, GtkRequisition panel)
{
    if (panel.width != self->avoided.width || panel.height != self->avoided.height)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    self->avoided = panel;
}

void ex_dashboard_point(ExDashboard *self, int x, int y)
{
    if (x != self->pointer_x || y != self->pointer_y)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    self->pointer_x = x;
    self->pointer_y = y;
}

int ex_dashboard_get_foot_height(ExDashboard *self)
{
    return self->foot_height;
}
