#include "roleplay/hud/kit.h"

#include "base/json.h"
#include "content/translation.h"
#include "player/cursors.h"
#include "player/preferences.h"
#include "player/textures.h"
#include "roleplay/runtime/paths.h"

#include <math.h>

#define DEED_KEY "ex-roleplay-deed"

enum {
    /* Of a canvas at the usual size of text, and at the largest. */
    USUAL_WIDTH = 1120,
    USUAL_HEIGHT = 630,
    LEAST_WIDTH = 960,
    LEAST_HEIGHT = 520
};

typedef struct {
    const ExRoleplayKit *kit;
    const char *function;
    ExValue *arguments;
    char *identity;
    bool is_refused;
} Deed;

static void deed_free(gpointer data)
{
    Deed *deed = data;

    ex_value_free(deed->arguments);
    g_free(deed->identity);
    g_free(deed);
}

static Deed *get_deed(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), DEED_KEY);
}

ExValue *ex_roleplay_list_of(ExValue *first, ...)
{
    ExValue *list = ex_value_new_list();
    va_list rest;

    va_start(rest, first);
    for (ExValue *item = first; item; item = va_arg(rest, ExValue *))
        ex_value_append(list, item);
    va_end(rest);
    return list;
}

static void on_clicked(GtkWidget *button)
{
    const Deed *deed = get_deed(button);

    if (deed->function && !deed->is_refused)
        deed->kit->order(deed->kit->data, deed->function, deed->arguments);
}

/* GTK also makes up a motion when a widget appears under a pointer that is at rest, which must not take the
 * keyboard from where the keys have led it. */
static void on_motion(GtkEventController *motion, double x, double y, GtkWidget *button)
{
    GdkEvent *event = gtk_event_controller_get_current_event(motion);

    if (event && gdk_event_get_time(event) != GDK_CURRENT_TIME && !gtk_widget_is_focus(button))
        gtk_widget_grab_focus(button);
}

GtkWidget *ex_roleplay_add_button(const ExRoleplayKit *kit, GtkWidget *parent, const char *style,
                                  const char *name, const char *function, ExValue *arguments)
{
    GtkWidget *button = gtk_button_new();
    Deed *deed = g_new(Deed, 1);

    *deed = (Deed){kit, function, arguments ? arguments : ex_value_new_list()};

    g_autofree char *written = ex_json_write_line(deed->arguments);
    deed->identity = g_strconcat(function ? function : "", written, NULL);
    g_object_set_data_full(G_OBJECT(button), DEED_KEY, deed, deed_free);
    gtk_button_set_child(GTK_BUTTON(button), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_widget_add_css_class(button, style);
    gtk_widget_set_cursor(button, function ? ex_cursor_get(EX_CURSOR_HAND) : NULL);
    ex_widget_set_accessible_name(button, name);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
    if (!kit->is_passive) {
        GtkEventController *motion = gtk_event_controller_motion_new();

        g_signal_connect(motion, "motion", G_CALLBACK(on_motion), button);
        gtk_widget_add_controller(button, motion);
    }
    gtk_box_append(GTK_BOX(parent), button);
    return button;
}

GtkWidget *ex_roleplay_add_text_button(const ExRoleplayKit *kit, GtkWidget *parent, const char *label,
                                       const char *function, ExValue *arguments)
{
    GtkWidget *button = ex_roleplay_add_button(kit, parent, "framed", label, function, arguments);

    gtk_widget_set_halign(ex_roleplay_get_row(button), GTK_ALIGN_CENTER);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    ex_part_add_line(ex_roleplay_get_row(button), label, NULL);
    return button;
}

void ex_roleplay_button_refuse(GtkWidget *button)
{
    get_deed(button)->is_refused = true;
    gtk_widget_add_css_class(button, "refused");
    gtk_widget_set_cursor(button, NULL);
    gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_DISABLED, TRUE, -1);
}

void ex_roleplay_button_watch(GtkWidget *button, GCallback visit, gpointer data)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(focus, "enter", visit, data);
    gtk_widget_add_controller(button, focus);
}

GtkLabel *ex_roleplay_add_filler(GtkWidget *parent, const char *text, const char *style)
{
    GtkLabel *label = ex_part_add_line(parent, text, style);

    g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, NULL);
    return label;
}

GtkLabel *ex_roleplay_add_figure(GtkWidget *parent, const char *style, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    GtkLabel *label = ex_part_add_line(parent, text, style);
    gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_NONE);
    gtk_label_set_xalign(label, 0.5F);
    /* A sign stays in front of its number, and a fraction in its order. */
    gtk_widget_set_direction(GTK_WIDGET(label), GTK_TEXT_DIR_LTR);
    return label;
}

GtkWidget *ex_roleplay_add_scrolling(GtkWidget *parent, int spacing)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE,
                                       "vscroll-policy", GTK_SCROLL_NATURAL, NULL);

    gtk_box_append(GTK_BOX(parent), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                 "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                                                 FALSE, "vexpand", TRUE, "focusable", FALSE, NULL));
    return column;
}

GtkWidget *ex_roleplay_add_picture(const ExRoleplayKit *kit, GtkWidget *parent, const ExCampaign *campaign,
                                   const char *path, int pixels, const char *style)
{
    GtkImage *image = ex_part_add_image(parent, pixels, style);

    gtk_image_set_from_paintable(image, GDK_PAINTABLE(ex_album_get(kit->album, campaign, path)));
    gtk_widget_set_size_request(GTK_WIDGET(image), pixels, pixels);
    g_object_set(image, "valign", GTK_ALIGN_CENTER, "halign", GTK_ALIGN_CENTER, NULL);
    return GTK_WIDGET(image);
}

void ex_roleplay_add_item_picture(const ExRoleplayKit *kit, GtkWidget *parent, const ExCampaign *campaign,
                                  const ExItem *item, int pixels)
{
    const char *path = item ? ex_roleplay_item_get(item)->picture : NULL;
    GtkWidget *image = ex_roleplay_add_picture(kit, parent, campaign, path, pixels, "item");

    if (item && !path) {
        g_autoptr(GdkTexture) texture = ex_texture_new_for_sprite(
            campaign, ex_campaign_find(campaign, &ex_sprite_record, item->sprite, NULL), 0, NULL);

        gtk_image_set_from_paintable(GTK_IMAGE(image), GDK_PAINTABLE(texture));
    }
}

void ex_roleplay_add_portrait(const ExRoleplayKit *kit, GtkWidget *parent, const ExWorld *world,
                              ExRoleplayWho who, int pixels)
{
    const ExCharacter *body = ex_roleplay_find_body(world, who);
    const char *path = who.member ? ex_cast_member_get_portrait(world->campaign, who.member, NULL)
                       : body     ? ex_world_get_type(world, body)->portrait
                                  : NULL;
    GtkWidget *image = ex_roleplay_add_picture(kit, parent, world->campaign, path, pixels, "portrait");

    if (!gtk_image_get_paintable(GTK_IMAGE(image)))
        gtk_image_set_from_icon_name(GTK_IMAGE(image), "ex-roleplay-party-symbolic");
    ex_part_set_style(image, "fallen", ex_roleplay_has_fallen(world, who));
}

void ex_roleplay_add_pools(GtkWidget *parent, const ExWorld *world, ExRoleplayWho who, int most)
{
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(world->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);

    for (guint i = 0; i < attributes->len && most > 0; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);
        const ExRoleplayReading reading = ex_roleplay_read(world, who, attribute);

        if (!ex_roleplay_attribute_is_pool(attribute) || reading.full <= 0)
            continue;

        const double share = CLAMP((double)reading.value / reading.full, 0, 1);
        GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", share, NULL);
        gtk_widget_add_css_class(bar, attribute->tie != EX_ROLEPLAY_HEALTH ? "pool"
                                      : share < 0.3                        ? "weak"
                                                                           : "sound");
        ex_widget_set_accessible_name(
            bar, ex_translate_name(world->campaign, &ex_roleplay_attribute_record, &attribute->type));
        gtk_box_append(GTK_BOX(parent), bar);
        most--;
    }
}

static GtkWidget *get_focus(GtkWidget *root)
{
    GtkWidget *focus = gtk_widget_get_root(root) ? gtk_root_get_focus(gtk_widget_get_root(root)) : NULL;

    return focus && gtk_widget_is_ancestor(focus, root) && get_deed(focus) ? focus : NULL;
}

char *ex_roleplay_dup_focus(GtkWidget *root)
{
    GtkWidget *focus = get_focus(root);

    return focus ? g_strdup(get_deed(focus)->identity) : NULL;
}

static void gather_buttons(GtkWidget *widget, GPtrArray *buttons)
{
    if (!gtk_widget_get_visible(widget) || !gtk_widget_get_sensitive(widget))
        return;
    if (get_deed(widget))
        g_ptr_array_add(buttons, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather_buttons(child, buttons);
}

static GPtrArray *list_buttons(GtkWidget *root)
{
    GPtrArray *buttons = g_ptr_array_new();

    gather_buttons(root, buttons);
    return buttons;
}

bool ex_roleplay_restore_focus(GtkWidget *root, const char *focus)
{
    g_autoptr(GPtrArray) buttons = list_buttons(root);

    for (guint i = 0; focus && i < buttons->len; i++) {
        if (g_str_equal(get_deed(g_ptr_array_index(buttons, i))->identity, focus))
            return gtk_widget_grab_focus(g_ptr_array_index(buttons, i));
    }
    return false;
}

guint ex_roleplay_locate_focus(GtkWidget *root)
{
    g_autoptr(GPtrArray) buttons = list_buttons(root);
    guint index = 0;

    return g_ptr_array_find(buttons, get_focus(root), &index) ? index : 0;
}

bool ex_roleplay_focus_at(GtkWidget *root, guint index)
{
    g_autoptr(GPtrArray) buttons = list_buttons(root);

    return buttons->len > 0 &&
           gtk_widget_grab_focus(g_ptr_array_index(buttons, MIN(index, buttons->len - 1)));
}

bool ex_roleplay_focus_first(GtkWidget *root)
{
    return ex_roleplay_focus_at(root, 0);
}

/* The nearest that way, by what is on the screen. Until that has been laid out, it is the next in order. */
static GtkWidget *find_neighbour(GtkWidget *root, GtkWidget *focus, int across, int down)
{
    g_autoptr(GPtrArray) buttons = list_buttons(root);
    GtkWidget *nearest = NULL;
    double least = G_MAXDOUBLE;
    graphene_rect_t from;
    guint index = 0;

    if (gtk_widget_get_width(focus) == 0 || !gtk_widget_compute_bounds(focus, root, &from))
        return g_ptr_array_find(buttons, focus, &index) && index + across + down < buttons->len
                   ? g_ptr_array_index(buttons, index + across + down)
                   : NULL;
    for (guint i = 0; i < buttons->len; i++) {
        graphene_rect_t to;

        if (!gtk_widget_compute_bounds(g_ptr_array_index(buttons, i), root, &to))
            continue;

        const double right = to.origin.x - (from.origin.x + from.size.width);
        const double left = from.origin.x - (to.origin.x + to.size.width);
        const double below = to.origin.y - (from.origin.y + from.size.height);
        const double above = from.origin.y - (to.origin.y + to.size.height);
        const double ahead = across > 0 ? right : across < 0 ? left : down > 0 ? below : above;
        const double aside = across != 0 ? MAX(below, above) : MAX(right, left);
        const double distance = ahead + (aside < 0 ? 0 : across != 0 ? aside + 1 : 1000 + aside);
        if (ahead > -2 && distance < least && g_ptr_array_index(buttons, i) != focus) {
            least = distance;
            nearest = g_ptr_array_index(buttons, i);
        }
    }
    return nearest;
}

bool ex_roleplay_steer(GtkWidget *root, guint keyval)
{
    GtkWidget *focus = get_focus(root);
    const int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
    const int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

    if (across == 0 && down == 0 && keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter &&
        keyval != GDK_KEY_space)
        return false;
    if (!focus) {
        ex_roleplay_focus_first(root);
    } else if (across == 0 && down == 0) {
        g_signal_emit_by_name(focus, "clicked");
    } else {
        GtkWidget *neighbour = find_neighbour(root, focus, across, down);

        if (neighbour)
            gtk_widget_grab_focus(neighbour);
    }
    return true;
}

ExRoleplayCanvas ex_roleplay_canvas_of(GtkWidget *screen, int width, int height)
{
    const double usual = MIN((double)width / USUAL_WIDTH, (double)height / USUAL_HEIGHT);
    const double largest = MIN((double)width / LEAST_WIDTH, (double)height / LEAST_HEIGHT);
    /* On a small screen, text keeps its size for as long as the panels fit. */
    const double scale = MAX(MIN(MAX(usual, 1) * ex_options()->text_size / 100, largest), 0.01);

    return (ExRoleplayCanvas){scale, (int)lround(width / scale), (int)lround(height / scale),
                              gtk_widget_get_direction(screen) == GTK_TEXT_DIR_RTL};
}

static int fit_width(GtkWidget *child, int width)
{
    int least = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return MAX(width, least);
}

int ex_roleplay_measure_height(GtkWidget *child, int width)
{
    int natural = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, fit_width(child, width), NULL, &natural, NULL, NULL);
    return natural;
}

void ex_roleplay_canvas_place(const ExRoleplayCanvas *canvas, GtkWidget *child, ExRect bounds)
{
    const int x = canvas->is_mirrored ? canvas->width - bounds.x - bounds.width : bounds.x;
    const graphene_point_t corner = {roundf((float)(x * canvas->scale)),
                                     roundf((float)(bounds.y * canvas->scale))};
    const int width = fit_width(child, bounds.width);
    int least = 0;

    if (!gtk_widget_should_layout(child))
        return;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    gtk_widget_allocate(child, width, MAX(bounds.height, least), -1,
                        gsk_transform_scale(gsk_transform_translate(NULL, &corner), (float)canvas->scale,
                                            (float)canvas->scale));
}
