#include "ui/hands.h"

#include "app/application.h"
#include "base/program.h"
#include "schema/plugin.h"
#include "terrain/registry.h"
#include "terrain/starter.h"
#include "ui/click-clock.h"

#include <gdk/x11/gdkx.h>

enum {
    PATIENCE_SECONDS = 60,
    NAP_MS = 5,
    DRAG_STEPS = 4
};

#define REGISTRY_KEY "hands-registry"

void hands_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    ex_program_init();
    ex_plugins_install(ex_plugins);

    ExRegistry *registry = ex_editor_registry_new();
    GApplication *application = G_APPLICATION(ex_application_new(registry, NULL));
    g_object_set_data_full(G_OBJECT(application), REGISTRY_KEY, registry, (GDestroyNotify)ex_registry_free);
    g_assert_true(g_application_register(application, NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);
}

static void ring(gpointer rung)
{
    *(bool *)rung = true;
}

void hands_pause(guint ms)
{
    bool rung = false;

    g_timeout_add_once(ms, ring, &rung);
    while (!rung)
        g_main_context_iteration(NULL, TRUE);
}

static void list_texts(GtkWidget *widget, GString *texts)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_WINDOW(widget))
        g_string_append(texts, gtk_window_is_active(GTK_WINDOW(widget)) ? " [active window]" : " [window]");
    if (GTK_IS_LABEL(widget) && *gtk_label_get_text(GTK_LABEL(widget)))
        g_string_append_printf(texts, " %s |", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_texts(child, texts);
}

/* Nobody sees the screen of a test that fails, so its last words say what was there. */
static void give_up(const char *what)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    g_autoptr(GString) texts = g_string_new(NULL);

    for (const GList *window = windows; window; window = window->next)
        list_texts(window->data, texts);
    g_error("gave up waiting at %s. On the screen:%s", what, g_strdelimit(texts->str, "\n", ' '));
}

void hands_keep_waiting(gint64 start, const char *what)
{
    if (g_get_monotonic_time() - start > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC)
        give_up(what);
    hands_pause(NAP_MS);
}

/* One that is neither a main window nor kept above one is behind while another has the keyboard. */
static bool is_behind(GtkWindow *window, GtkWindow *older)
{
    return older && gtk_window_is_active(older) && !gtk_window_get_transient_for(window) &&
           !GTK_IS_APPLICATION_WINDOW(window) && ADW_IS_WINDOW(window);
}

static GtkWindow *active_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWindow *front = NULL;

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (gtk_widget_get_visible(GTK_WIDGET(window)) && !is_behind(window, front))
            front = window;
    }
    return front;
}

/* A window is not active while a popover of its own has taken the keyboard. */
static bool has_keyboard(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    return gtk_window_is_active(window) || (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
}

/* Waits until the events so far have been handled, and the newest window has the keyboard and is laid out. */
static void settle(void)
{
    gdk_display_sync(gdk_display_get_default());
    for (int frames = 0; frames < 2; frames++) {
        hands_pause(NAP_MS);
        AWAIT(!active_window() || has_keyboard(active_window()));

        GdkFrameClock *current =
            active_window() ? gtk_widget_get_frame_clock(GTK_WIDGET(active_window())) : NULL;
        g_autoptr(GdkFrameClock) clock = current ? g_object_ref(current) : NULL;
        GtkWindow *window = active_window();
        if (!clock)
            return;

        const gint64 frame = gdk_frame_clock_get_frame_counter(clock);
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
        AWAIT(gdk_frame_clock_get_frame_counter(clock) > frame || active_window() != window);
    }
}

ExWindow *hands_open_window(const char *campaign)
{
    GObject *application = G_OBJECT(g_application_get_default());
    ExWindow *window =
        ex_window_new(GTK_APPLICATION(application), g_object_get_data(application, REGISTRY_KEY));

    gtk_window_set_default_size(GTK_WINDOW(window), 1280, 720);
    gtk_window_present(GTK_WINDOW(window));
    if (campaign)
        ex_window_open(window, campaign);
    settle();
    return window;
}

void hands_close_window(ExWindow *window)
{
    gtk_window_destroy(GTK_WINDOW(window));
    settle();
}

static void set_up_desk(Desk *desk, gconstpointer unused)
{
    desk->folder = ex_test_make_folder();
    g_object_unref(ex_starter_create_blank(desk->folder, "Test", 64, 48, NULL));
    desk->window = hands_open_window(desk->folder);
    desk->editor = ex_window_get_editor(desk->window);
    g_object_add_weak_pointer(G_OBJECT(desk->window), (gpointer *)&desk->window);
}

static void clear_desk(Desk *desk, gconstpointer unused)
{
    if (desk->window)
        hands_close_window(desk->window);
    /* Anything that still holds the window is a leak. */
    AWAIT(!desk->window);
    ex_test_remove_folder(desk->folder);
}

void hands_add_test(const char *path, void (*test)(Desk *desk, gconstpointer unused))
{
    g_test_add(path, Desk, NULL, set_up_desk, test, clear_desk);
}

static bool is_named(GtkWidget *widget, const char *name)
{
    if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
        return false;

    g_autofree char *other =
        gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return other == NULL;
}

static GtkWidget *search(GtkWidget *widget, const char *name, bool by_text)
{
    /* A slider shares its name with the number beside it, and a menu its title with a page. */
    if (!gtk_widget_get_mapped(widget) || GTK_IS_RANGE(widget) ||
        gtk_widget_has_css_class(widget, "menu-title"))
        return NULL;
    if (GTK_IS_LABEL(widget) ? by_text && g_pattern_match_simple(name, gtk_label_get_text(GTK_LABEL(widget)))
                             : !by_text && is_named(widget, name))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *found = search(child, name, by_text);

        if (found)
            return found;
    }
    return NULL;
}

GtkWidget *hands_look_for(const char *name)
{
    GtkWidget *window = GTK_WIDGET(active_window());
    GtkWidget *control = search(window, name, false);

    return control ? control : search(window, name, true);
}

GtkWidget *hands_find(const char *name)
{
    for (const gint64 start = g_get_monotonic_time(); !hands_look_for(name);)
        hands_keep_waiting(start, name);
    settle();
    return hands_look_for(name);
}

static void on_finished(GObject *process, GAsyncResult *result, gpointer finished)
{
    g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL));
    ring(finished);
}

static void run(const char *const *arguments)
{
    g_autoptr(GSubprocess) process = g_subprocess_newv(arguments, G_SUBPROCESS_FLAGS_NONE, NULL);
    bool finished = false;

    g_assert_nonnull(process);
    g_subprocess_wait_check_async(process, NULL, on_finished, &finished);
    AWAIT(finished);
    settle();
}

void hands_do(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *line = g_strconcat("xdotool ", command, NULL);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    run((const char *const *)words);
}

void hands_type(const char *text)
{
    run((const char *[]){"xdotool", "type", "--", text, NULL});
}

static GtkWidget *find_toast_round(GtkWidget *widget)
{
    while (widget && !g_str_equal(gtk_widget_get_css_name(widget), "toast"))
        widget = gtk_widget_get_parent(widget);
    return widget;
}

/* Whether a toast is still up depends on the machine's speed, and it would take the click. */
static void clear_the_way(GtkNative *native, graphene_point_t point)
{
    GtkWidget *in_front =
        find_toast_round(gtk_widget_pick(GTK_WIDGET(native), point.x, point.y, GTK_PICK_DEFAULT));
    g_autoptr(AdwToast) toast = NULL;

    if (!in_front)
        return;
    g_object_get(in_front, "toast", &toast, NULL);
    g_test_message("Dismissing a toast that is in the way");
    adw_toast_dismiss(toast);
    /* Another may have been waiting. */
    settle();
    clear_the_way(native, point);
}

void hands_point(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    const int scale = gtk_widget_get_scale_factor(widget);
    graphene_point_t point;
    ExVector shadow;

    g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                           &GRAPHENE_POINT_INIT((float)x, (float)y), &point));
    if (!find_toast_round(widget))
        clear_the_way(native, point);
    gtk_native_get_surface_transform(native, &shadow.x, &shadow.y);
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    hands_do("mousemove --window %lu %d %d", gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
             (int)((point.x + shadow.x) * scale), (int)((point.y + shadow.y) * scale));
    G_GNUC_END_IGNORE_DEPRECATIONS
}

/* On a busy machine, GTK can lose a click whose release is made before it has seen the press. */
static void click_times(int count)
{
    for (int i = 0; i < count; i++) {
        click_clock_set(CLICK_COMING);
        hands_do("mousedown 1");
        if (i == 0)
            click_clock_set(CLICK_IS_FIRST);
        hands_do("mouseup 1");
    }
    click_clock_set(CLICK_OVER);
}

void hands_click_here(void)
{
    click_times(1);
}

void hands_double_click(void)
{
    click_times(2);
}

/* As a person would, if the middle of @widget is out of sight. */
static void scroll_to(GtkWidget *widget)
{
    for (GtkWidget *outer = gtk_widget_get_parent(widget); outer && !GTK_IS_NATIVE(outer);
         outer = gtk_widget_get_parent(outer)) {
        graphene_rect_t bounds;

        if (!GTK_IS_VIEWPORT(outer) || !gtk_widget_compute_bounds(widget, outer, &bounds))
            continue;

        GtkAdjustment *range = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(outer));
        const double top = gtk_adjustment_get_value(range) + bounds.origin.y;
        const double middle = bounds.origin.y + bounds.size.height / 2;
        if (middle < 0 || middle >= gtk_widget_get_height(outer)) {
            gtk_adjustment_clamp_page(range, top, top + bounds.size.height);
            settle();
        }
    }
}

static graphene_rect_t locate(GtkWidget *widget)
{
    graphene_rect_t bounds;

    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds));
    return bounds;
}

/* Returns whether the widget is still there, and has not moved meanwhile. */
static bool reach_for(const char *name)
{
    GtkWidget *found = hands_find(name);
    g_autoptr(GtkWidget) widget = found ? g_object_ref(found) : NULL;

    if (widget)
        scroll_to(widget);
    if (!widget || !gtk_widget_get_mapped(widget))
        return false;

    const graphene_rect_t before = locate(widget);
    /* The middle of a spin button is its minus. */
    hands_point(widget, GTK_IS_SPIN_BUTTON(widget) ? 12 : gtk_widget_get_width(widget) / 2.0,
                gtk_widget_get_height(widget) / 2.0);
    if (!gtk_widget_get_mapped(widget))
        return false;

    const graphene_rect_t after = locate(widget);
    return graphene_rect_equal(&before, &after);
}

void hands_click(const char *name)
{
    for (const gint64 start = g_get_monotonic_time(); !reach_for(name);)
        hands_keep_waiting(start, name);
    hands_click_here();
}

void hands_fill_in(const char *name, const char *text)
{
    hands_click(name);
    hands_do("key ctrl+a");
    hands_type(text);
    hands_do("key Tab");
}

static void point_at(ExEditor *editor, ExVector map_point)
{
    settle();

    const ExCamera *camera = ex_view_get_camera(editor->view);
    const ExVector point = ex_camera_to_view(camera, map_point);

    g_assert_true(point.x >= 0 && point.x < camera->width && point.y >= 0 && point.y < camera->height);
    hands_point(GTK_WIDGET(editor->view), point.x, point.y);
}

void hands_point_at_tile(ExEditor *editor, ExPoint tile)
{
    point_at(editor, ex_tile_get_centre(tile));
}

void hands_click_tile(ExEditor *editor, ExPoint tile)
{
    hands_point_at_tile(editor, tile);
    hands_click_here();
}

void hands_drag_tiles(ExEditor *editor, ExPoint from, ExPoint to)
{
    const ExVector start = ex_tile_get_centre(from);
    const ExVector end = ex_tile_get_centre(to);

    point_at(editor, start);
    hands_do("mousedown 1");
    for (int step = 1; step <= DRAG_STEPS; step++)
        point_at(editor, (ExVector){start.x + (end.x - start.x) * step / DRAG_STEPS,
                                    start.y + (end.y - start.y) * step / DRAG_STEPS});
    hands_do("mouseup 1");
}

uint32_t hands_look_at(ExEditor *editor, ExVector map_point)
{
    GtkWidget *view = GTK_WIDGET(editor->view);
    GtkNative *native = gtk_widget_get_native(view);
    const ExVector at = ex_camera_to_view(ex_view_get_camera(editor->view), map_point);
    const int scale = gtk_widget_get_scale_factor(view);
    graphene_point_t point;
    ExVector shadow;

    settle();
    g_assert_true(gtk_widget_compute_point(view, GTK_WIDGET(native),
                                           &GRAPHENE_POINT_INIT((float)at.x, (float)at.y), &point));
    gtk_native_get_surface_transform(native, &shadow.x, &shadow.y);

    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    XImage *image = XGetImage(gdk_x11_display_get_xdisplay(gdk_display_get_default()),
                              gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
                              (int)((point.x + shadow.x) * scale), (int)((point.y + shadow.y) * scale), 1, 1,
                              AllPlanes, ZPixmap);
    G_GNUC_END_IGNORE_DEPRECATIONS
    const uint32_t color = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return color;
}

int hands_count(ExEditor *editor, ExRect area, const char *id)
{
    int count = 0;

    EX_FOREACH_TILE (at, area) {
        const ExFeature *feature = ex_terrain_get_feature(editor->terrain, at);

        count +=
            g_str_equal(editor->terrain->grounds[ex_terrain_get_tile(editor->terrain, at).ground]->id, id) ||
            (feature && g_str_equal(feature->id, id));
    }
    return count;
}

int hands_elevation(ExEditor *editor, ExPoint tile)
{
    return ex_terrain_get_tile(editor->terrain, tile).elevation;
}

static bool shows_text(GtkWidget *widget)
{
    bool shows = GTK_IS_LABEL(widget) && *gtk_label_get_text(GTK_LABEL(widget));

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !shows;
         child = gtk_widget_get_next_sibling(child))
        shows = shows_text(child);
    return shows;
}

int hands_check_names(GtkWidget *widget)
{
    int count = 0;

    /* The toolkit makes the buttons of these two. */
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget) ||
        g_str_equal(gtk_widget_get_css_name(widget), "toast"))
        return 0;
    if (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_EDITABLE(widget) ||
        GTK_IS_DROP_DOWN(widget) || GTK_IS_SWITCH(widget) || GTK_IS_RANGE(widget) ||
        GTK_IS_FLOW_BOX_CHILD(widget) || GTK_IS_COLOR_CHOOSER(widget)) {
        if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL) &&
            !(GTK_IS_BUTTON(widget) && shows_text(widget)))
            g_error("a %s in a %s has no name", G_OBJECT_TYPE_NAME(widget),
                    G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
        return 1;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += GTK_IS_SCROLLBAR(child) ? 0 : hands_check_names(child);
    return count;
}
