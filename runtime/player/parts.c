#include "player/parts.h"

#include "player/cursors.h"
#include "render/speech-box.h"

#include <math.h>

#define BOUNDS_KEY "ex-bounds"
#define SAVING_KEY "ex-percent-saved"
/* Any smaller could not be read, so texts then break earlier. */
#define LEAST_SCALE 0.6F

static gpointer add(GtkWidget *parent, GtkWidget *part, const char *style)
{
    if (style)
        gtk_widget_add_css_class(part, style);
    if (parent)
        gtk_box_append(GTK_BOX(parent), part);
    return part;
}

GtkWidget *ex_part_add_box(GtkWidget *parent, GtkOrientation orientation, int spacing, const char *style)
{
    return add(parent, gtk_box_new(orientation, spacing), style);
}

GtkLabel *ex_part_add_line(GtkWidget *parent, const char *text, const char *style)
{
    return add(parent,
               g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                            "single-line-mode", TRUE, NULL),
               style);
}

/* Pango aligns the lines of a paragraph by the way that its text runs, but GTK places the whole by the way
 * that the widget does. They differ for a campaign that lacks the player's language. */
static void follow_text(GtkLabel *label)
{
    /* Its replacement is FriBidi itself, or a whole layout. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    const PangoDirection direction = pango_find_base_dir(gtk_label_get_text(label), -1);
    G_GNUC_END_IGNORE_DEPRECATIONS

    gtk_widget_set_direction(GTK_WIDGET(label), direction == PANGO_DIRECTION_NEUTRAL ? GTK_TEXT_DIR_NONE
                                                : direction == PANGO_DIRECTION_RTL   ? GTK_TEXT_DIR_RTL
                                                                                     : GTK_TEXT_DIR_LTR);
}

GtkLabel *ex_part_add_prose(GtkWidget *parent, const char *text, const char *style)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "yalign", 0.0F, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

    follow_text(label);
    g_signal_connect(label, "notify::label", G_CALLBACK(follow_text), NULL);
    return add(parent, GTK_WIDGET(label), style);
}

GtkLabel *ex_part_add_speech(GtkWidget *parent, const char *text, const char *style)
{
    GtkLabel *label = ex_part_add_prose(parent, text, style);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(EX_SPEECH_FONT);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    pango_attr_list_insert(attributes, pango_attr_font_desc_new(font));
    gtk_label_set_attributes(label, attributes);
    gtk_label_set_wrap_mode(label, EX_SPEECH_WRAP);
    return label;
}

void ex_part_show_text(GtkLabel *label, const char *text)
{
    ex_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

GtkWidget *ex_part_add_button(GtkWidget *parent, const char *label, const char *help, GCallback clicked,
                              gpointer data)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", help, "focus-on-click", FALSE, NULL);

    gtk_widget_set_cursor(button, ex_cursor_get(EX_CURSOR_HAND));
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return add(parent, button, NULL);
}

static gboolean on_menu_key(GtkEventControllerKey *keys, guint keyval, guint keycode,
                            GdkModifierType modifiers, GtkPopover *popover)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(popover));

    if (keyval < GDK_KEY_F1 || keyval > GDK_KEY_F12)
        return FALSE;
    gtk_popover_popdown(popover);
    if (!gtk_event_controller_key_forward(keys, GTK_WIDGET(window)) && gtk_root_get_focus(window))
        gtk_event_controller_key_forward(keys, gtk_root_get_focus(window));
    return TRUE;
}

void ex_part_pass_function_keys(GtkPopover *popover)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_menu_key), popover);
    gtk_widget_add_controller(GTK_WIDGET(popover), keys);
}

void ex_part_set_style(GtkWidget *widget, const char *style, bool has_it)
{
    if (has_it == (bool)gtk_widget_has_css_class(widget, style))
        return;
    if (has_it)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

bool ex_part_is_pressed(GtkWidget *button)
{
    return gtk_widget_has_css_class(button, "pressed");
}

void ex_part_set_pressed(GtkWidget *button, bool is_pressed)
{
    if (is_pressed == ex_part_is_pressed(button))
        return;
    ex_part_set_style(button, "pressed", is_pressed);
    gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_PRESSED,
                                is_pressed ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE,
                                -1);
}

GtkImage *ex_part_add_image(GtkWidget *parent, int pixels, const char *style)
{
    return add(parent,
               g_object_new(GTK_TYPE_IMAGE, "pixel-size", pixels, "overflow", GTK_OVERFLOW_HIDDEN,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
               style);
}

void ex_part_show_image(GtkImage *image, GdkTexture *texture, const char *fallback)
{
    if (texture && gtk_image_get_paintable(image) != GDK_PAINTABLE(texture))
        gtk_image_set_from_paintable(image, GDK_PAINTABLE(texture));
    else if (!texture && g_strcmp0(gtk_image_get_icon_name(image), fallback) != 0)
        gtk_image_set_from_icon_name(image, fallback);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *bin)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Left to itself, a GtkScrolledWindow measures text as if it never wrapped. */
static void measure(GtkWidget *scroller, GtkOrientation orientation, int for_size, int *least, int *natural,
                    int *least_baseline, int *natural_baseline)
{
    const GtkRequisition *bounds = g_object_get_data(G_OBJECT(scroller), BOUNDS_KEY);
    GtkWidget *window = gtk_widget_get_first_child(scroller);
    GtkWidget *content =
        gtk_viewport_get_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(window))));
    int narrowest = 0;
    int height = 0;

    gtk_widget_measure(window, orientation, -1, least, NULL, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *natural = MAX(*least, bounds->width);
        return;
    }
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
    gtk_widget_measure(content, orientation, MAX(for_size < 0 ? bounds->width : for_size, narrowest), NULL,
                       &height, NULL, NULL);
    *natural = MAX(*least, MIN(height, bounds->height));
}

static void allocate(GtkWidget *bin, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, -1, NULL);
}

/* A row asks how wide its text would be at some height. For some texts, such as one that ends in a space, GTK
 * 4.8 contradicts itself and complains. */
static void measure_in_row(GtkWidget *bin, GtkOrientation orientation, int for_size, int *least, int *natural,
                           int *least_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(bin), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, natural, NULL, NULL);
}

void ex_part_add_to_row(GtkWidget *row, GtkWidget *content)
{
    GtkWidget *bin = g_object_new(ADW_TYPE_BIN, "child", content, "hexpand", TRUE, NULL);

    gtk_widget_set_layout_manager(bin, gtk_custom_layout_new(get_request_mode, measure_in_row, allocate));
    add(row, bin, NULL);
}

typedef struct {
    int width, height; /* before scaling */
    float scale;
} Shrunk;

static int get_percent(GtkWidget *shrinker)
{
    return 100 - GPOINTER_TO_INT(g_object_get_data(G_OBJECT(shrinker), SAVING_KEY));
}

/* @room is -1 if there is no limit. */
static Shrunk shrink(GtkWidget *bin, int room)
{
    GtkWidget *content = gtk_widget_get_first_child(bin);
    Shrunk shrunk = {.scale = (float)MAX(get_percent(bin), 100) / 100};
    int least = 0;

    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &least, &shrunk.width, NULL, NULL);
    if (room >= 0 && room < shrunk.width) {
        shrunk.width = CLAMP((int)((float)room / LEAST_SCALE), least, shrunk.width);
        shrunk.scale = (float)MAX(room, 1) / (float)MAX(shrunk.width, 1);
    } else if (room >= 0) {
        shrunk.scale = MIN(shrunk.scale, (float)MAX(room, 1) / (float)MAX(shrunk.width, 1));
        shrunk.width = MAX(shrunk.width, (int)((float)room / shrunk.scale));
    }
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, shrunk.width, NULL, &shrunk.height, NULL, NULL);
    return shrunk;
}

static void measure_shrunk(GtkWidget *bin, GtkOrientation orientation, int for_size, int *least, int *natural,
                           int *least_baseline, int *natural_baseline)
{
    const bool is_across = orientation == GTK_ORIENTATION_HORIZONTAL;
    const Shrunk shrunk = shrink(bin, is_across ? -1 : for_size);
    const int percent = get_percent(bin);

    *least = 0;
    *natural =
        is_across ? (shrunk.width * percent + 99) / 100 : (int)ceilf((float)shrunk.height * shrunk.scale);
}

static void allocate_shrunk(GtkWidget *bin, int width, int height, int baseline)
{
    GtkWidget *content = gtk_widget_get_first_child(bin);
    const Shrunk shrunk = shrink(bin, width);
    int least = 0;

    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, shrunk.width, &least, NULL, NULL, NULL);
    gtk_widget_allocate(content, shrunk.width,
                        CLAMP((int)ceilf((float)height / shrunk.scale), least, shrunk.height), -1,
                        gsk_transform_scale(NULL, shrunk.scale, shrunk.scale));
}

G_DECLARE_FINAL_TYPE(ExShrinker, ex_shrinker, EX, SHRINKER, AdwBin)

struct _ExShrinker { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(ExShrinker, ex_shrinker, ADW_TYPE_BIN)

/* The pointer goes through the margins of its content, to whatever is seen there. */
static gboolean ex_shrinker_contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void ex_shrinker_class_init(ExShrinkerClass *klass)
{
    GTK_WIDGET_CLASS(klass)->contains = ex_shrinker_contains;
}

static void ex_shrinker_init(ExShrinker *self)
{
}

GtkWidget *ex_part_new_shrinker(GtkWidget *content)
{
    GtkWidget *bin = g_object_new(ex_shrinker_get_type(), "child", content, NULL);

    gtk_widget_set_layout_manager(bin,
                                  gtk_custom_layout_new(get_request_mode, measure_shrunk, allocate_shrunk));
    return bin;
}

void ex_part_limit_shrinker(GtkWidget *shrinker, double share)
{
    const int saving = (int)(100 * (1 - MAX(share, LEAST_SCALE)));

    if (saving == GPOINTER_TO_INT(g_object_get_data(G_OBJECT(shrinker), SAVING_KEY)))
        return;
    g_object_set_data(G_OBJECT(shrinker), SAVING_KEY, GINT_TO_POINTER(saving));
    gtk_widget_queue_resize(shrinker);
}

GtkWidget *ex_part_add_scroller(GtkWidget *parent, GtkWidget *content, int width, int tallest)
{
    const GtkRequisition bounds = {width, tallest};
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE,
                                       "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
    GtkWidget *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
    GtkWidget *scroller = g_object_new(ADW_TYPE_BIN, "child", window, NULL);

    g_object_set_data_full(G_OBJECT(scroller), BOUNDS_KEY, g_memdup2(&bounds, sizeof bounds), g_free);
    gtk_widget_set_layout_manager(scroller, gtk_custom_layout_new(get_request_mode, measure, allocate));
    return add(parent, scroller, "scroller");
}

void ex_part_rewind_scroller(GtkWidget *scroller)
{
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(scroller))), 0);
}
