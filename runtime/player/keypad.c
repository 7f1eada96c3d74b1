#include "player/keypad.h"

#include "player/parts.h"
#include "player/play-private.h"

#define CONTROL_KEY "ex-control"
#define HELP_KEY "ex-help"

enum {
    /* Of the view's height, that a menu leaves free. */
    MENU_CLEARANCE = 110,
    LEAST_MENU_HEIGHT = 160,
    MENU_GAP = 6,
};

typedef struct {
    const ExControl *control;
    GtkWidget *button; /* or NULL */
} Key;

/* A disabled button gets no events of its own, and has the more need of help. */
static void on_motion(GtkEventController *motion, double x, double y, ExKeypad *keypad)
{
    GtkWidget *widget = gtk_widget_get_visible(GTK_WIDGET(keypad->popover))
                            ? NULL
                            : gtk_widget_pick(GTK_WIDGET(keypad->dashboard), x, y, GTK_PICK_INSENSITIVE);

    while (widget && !g_object_get_data(G_OBJECT(widget), HELP_KEY))
        widget = gtk_widget_get_parent(widget);
    keypad->hovered = widget;
}

static void on_leave(ExKeypad *keypad)
{
    keypad->hovered = NULL;
}

static gboolean drop_surface(gpointer popover)
{
    if (!gtk_widget_get_visible(popover))
        gtk_widget_unrealize(popover);
    return G_SOURCE_REMOVE;
}

/* GTK 4.8 goes on repeating the pointer's last motion in a popover that is hidden, and gives that the next
 * click. So its surface goes before the next frame, once the event that closed it has done with it. */
static void on_menu_closed(ExKeypad *keypad)
{
    g_idle_add_full(G_PRIORITY_HIGH, drop_surface, g_object_ref(keypad->popover), g_object_unref);
    gtk_widget_grab_focus(GTK_WIDGET(keypad->play->view));
}

static void key_clear(gpointer key)
{
    g_clear_object(&((Key *)key)->button);
}

void ex_keypad_init(ExKeypad *keypad, ExPlay *play, ExDashboard *dashboard)
{
    GtkEventController *motion = gtk_event_controller_motion_new();

    *keypad = (ExKeypad){play, dashboard, g_array_new(FALSE, FALSE, sizeof(Key)),
                         g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, NULL)};
    g_array_set_clear_func(keypad->keys, key_clear);
    ex_dashboard_add(dashboard, GTK_WIDGET(keypad->popover), EX_BERTH_POPOVER);
    g_signal_connect_data(keypad->popover, "closed", G_CALLBACK(on_menu_closed), keypad, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    ex_part_pass_function_keys(keypad->popover);
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), keypad);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), keypad);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), keypad);
    gtk_widget_add_controller(GTK_WIDGET(dashboard), motion);
}

void ex_keypad_clear(ExKeypad *keypad)
{
    g_clear_pointer(&keypad->keys, g_array_unref);
}

static void on_clicked(ExKeypad *keypad, GObject *button)
{
    gtk_widget_grab_focus(GTK_WIDGET(keypad->play->view));
    ex_keypad_press(keypad, g_object_get_data(button, CONTROL_KEY), NULL);
}

static GtkWidget *add_button(ExKeypad *keypad, GtkWidget *box, const ExControl *control)
{
    g_autofree char *tooltip = ex_control_dup_tooltip(control);
    GtkWidget *button = ex_part_add_button(box, _(control->name), tooltip, G_CALLBACK(on_clicked), keypad);

    if (control->icon)
        gtk_button_set_icon_name(GTK_BUTTON(button), control->icon);
    gtk_widget_add_css_class(button, control->icon ? "key" : "main");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    ex_widget_set_accessible_name(button, _(control->name));
    ex_keypad_explain(button, _(control->help));
    g_object_set_data(G_OBJECT(button), CONTROL_KEY, (gpointer)control);
    return button;
}

void ex_keypad_add_control(ExKeypad *keypad, GtkWidget *box, const ExControl *control)
{
    const Key key = {control, box ? g_object_ref(add_button(keypad, box, control)) : NULL};

    g_array_append_val(keypad->keys, key);
}

void ex_keypad_add(ExKeypad *keypad, GtkWidget *box, ExControlId first, ExControlId last)
{
    for (ExControlId id = first; id <= last; id++)
        ex_keypad_add_control(keypad, box, &ex_controls[id]);
}

static const Key *get_key(const ExKeypad *keypad, guint index)
{
    return &g_array_index(keypad->keys, Key, index);
}

GtkWidget *ex_keypad_get_button(const ExKeypad *keypad, const ExControl *control)
{
    GtkWidget *found = NULL;

    for (guint i = 0; i < keypad->keys->len; i++) {
        const Key *key = get_key(keypad, i);

        if (key->control == control && key->button && (!found || gtk_widget_get_mapped(key->button)))
            found = key->button;
    }
    return found;
}

const ExControl *ex_keypad_find(const ExKeypad *keypad, guint keyval, GdkModifierType modifiers)
{
    for (guint i = 0; i < keypad->keys->len; i++) {
        if (ex_control_has_key(get_key(keypad, i)->control, keypad->play, keyval, modifiers))
            return get_key(keypad, i)->control;
    }
    return NULL;
}

void ex_keypad_explain(GtkWidget *widget, const char *help)
{
    g_object_set_data(G_OBJECT(widget), HELP_KEY, (gpointer)help);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
}

const char *ex_keypad_get_help(const ExKeypad *keypad)
{
    return keypad->hovered && gtk_widget_get_mapped(keypad->hovered)
               ? g_object_get_data(G_OBJECT(keypad->hovered), HELP_KEY)
               : NULL;
}

static bool can_use(const ExKeypad *keypad, const ExControl *control)
{
    return !keypad->play->is_covered && control->get_state(keypad->play) >= EX_CONTROL_READY;
}

bool ex_keypad_is_open(const ExKeypad *keypad, const ExControl *control)
{
    return keypad->opened == control && gtk_widget_get_visible(GTK_WIDGET(keypad->popover));
}

void ex_keypad_update(ExKeypad *keypad)
{
    if (keypad->opened && !can_use(keypad, keypad->opened))
        gtk_popover_popdown(keypad->popover);
    for (guint i = 0; i < keypad->keys->len; i++) {
        const ExControl *control = get_key(keypad, i)->control;
        GtkWidget *button = get_key(keypad, i)->button;
        const ExControlState state = button ? control->get_state(keypad->play) : EX_CONTROL_ABSENT;

        if (!button)
            continue;
        gtk_widget_set_visible(button, state != EX_CONTROL_ABSENT);
        gtk_widget_set_sensitive(button, state >= EX_CONTROL_READY);
        ex_part_set_pressed(button, state == EX_CONTROL_ON || ex_keypad_is_open(keypad, control));
    }
}

static GdkRectangle find_anchor(const ExKeypad *keypad, const ExControl *control, const ExVector *at)
{
    GtkWidget *button = ex_keypad_get_button(keypad, control);
    graphene_rect_t bounds = {0};

    if (at) {
        const ExVector point = ex_camera_to_view(ex_view_get_camera(keypad->play->view), *at);

        return (GdkRectangle){(int)point.x, (int)point.y, 1, 1};
    }
    if (button && gtk_widget_compute_bounds(button, GTK_WIDGET(keypad->dashboard), &bounds))
        graphene_rect_inset(&bounds, 0, -MENU_GAP);
    return (GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                          (int)bounds.size.height};
}

/* It opens towards the middle of the view, and stays within it. One that rises from the foot clears the
 * speech. */
static void open_menu(ExKeypad *keypad, const ExControl *control, const ExVector *at)
{
    GtkWidget *dashboard = GTK_WIDGET(keypad->dashboard);
    GdkRectangle anchor = find_anchor(keypad, control, at);
    const int height = gtk_widget_get_height(dashboard);
    const bool rises = !at && anchor.y > height * 2 / 3;
    const bool is_on_left = anchor.x < gtk_widget_get_width(dashboard) / 2;
    const bool is_mirrored = gtk_widget_get_direction(dashboard) == GTK_TEXT_DIR_RTL;
    int menu_height = 0;

    if (rises)
        anchor.y = MIN(anchor.y, MAX(height - ex_caption_get_size(keypad->play->caption).height - MENU_GAP,
                                     LEAST_MENU_HEIGHT + MENU_GAP));
    keypad->opened = control;
    keypad->hovered = NULL;
    ex_menu_fill(keypad->popover, (ExMenu){keypad->play, .at = at}, control->menu,
                 MAX(rises ? anchor.y - MENU_GAP : height - MENU_CLEARANCE, LEAST_MENU_HEIGHT));
    gtk_widget_measure(gtk_popover_get_child(keypad->popover), GTK_ORIENTATION_VERTICAL, -1, NULL,
                       &menu_height, NULL, NULL);
    if (!rises)
        anchor.y = MIN(anchor.y, MAX(height - MENU_GAP - menu_height - anchor.height, 0));
    gtk_widget_set_halign(GTK_WIDGET(keypad->popover),
                          is_on_left != is_mirrored ? GTK_ALIGN_START : GTK_ALIGN_END);
    gtk_popover_set_position(keypad->popover, rises ? GTK_POS_TOP : GTK_POS_BOTTOM);
    gtk_popover_set_pointing_to(keypad->popover, &anchor);
    gtk_popover_popup(keypad->popover);
}

void ex_keypad_press(ExKeypad *keypad, const ExControl *control, const ExVector *at)
{
    if (!can_use(keypad, control))
        return;
    if (control->menu)
        open_menu(keypad, control, at);
    else
        control->run(keypad->play);
    ex_play_note_command(keypad->play);
}
