/* The widgets of a sheet's rows: chips, buttons, keys and dragging. */
#include "modes/spotlight.h"
#include "panels/blank-popover.h"
#include "panels/block-sheet.h"
#include "panels/paragraph.h"
#include "panels/passing-popover.h"

#define CHIP_KEY "ex-chip"
#define DROP_CLASS "drop-before"
#define NEEDED_CLASS "needed"

typedef struct {
    ExBlockRow *row;
    char *inner;
    char *key;
} Chip;

static void free_chip(gpointer data)
{
    g_free(((Chip *)data)->inner);
    g_free(((Chip *)data)->key);
    g_free(data);
}

static char *name_chip(const char *inner, const char *key)
{
    return g_strconcat(inner, "/", key, NULL);
}

void ex_block_row_focus(const ExBlockRow *row, const char *chip)
{
    for (GtkWidget *child = chip && row->paragraph ? gtk_widget_get_first_child(row->paragraph) : NULL; child;
         child = gtk_widget_get_next_sibling(child)) {
        const Chip *own = g_object_get_data(G_OBJECT(child), CHIP_KEY);
        g_autofree char *name = own ? name_chip(own->inner, own->key) : NULL;

        if (*chip ? g_strcmp0(name, chip) == 0 : gtk_widget_has_css_class(child, NEEDED_CLASS)) {
            gtk_widget_grab_focus(child);
            return;
        }
    }
    gtk_widget_grab_focus(row->kind == EX_ROW_END ? gtk_widget_get_first_child(row->widget) : row->widget);
}

static void on_popover_closed(GObject *popover, ExBlockSheet *sheet)
{
    if (!sheet->wanted)
        ex_block_sheet_want(sheet, g_object_get_data(popover, "ex-address"),
                            g_object_get_data(popover, CHIP_KEY));
}

void ex_block_row_pop_up(ExBlockRow *row, GtkWidget *popover, GtkWidget *anchor, const char *chip)
{
    row->sheet->subject = row;
    g_object_set_data_full(G_OBJECT(popover), "ex-address", g_strdup(row->address), g_free);
    g_object_set_data_full(G_OBJECT(popover), CHIP_KEY, g_strdup(chip), g_free);
    g_signal_connect(popover, "closed", G_CALLBACK(on_popover_closed), row->sheet);
    ex_popover_show_once(popover, row->sheet->panel.widget, anchor);
}

void ex_block_row_open_blank(ExBlockRow *row, GtkWidget *anchor, const char *inner, const char *key)
{
    g_autofree char *holder = g_strconcat(row->address, inner, NULL);
    g_autofree char *name = name_chip(inner, key);
    GtkWidget *popover = ex_blank_popover_new(row->sheet->panel.editor, holder, key);

    if (popover)
        ex_block_row_pop_up(row, popover, anchor, name);
}

static void on_chip_clicked(GtkWidget *button, const Chip *chip)
{
    if (!chip->key)
        ex_block_row_run(chip->row, "change");
    else if (g_str_equal(chip->key, EX_PART_NOT))
        ex_block_row_run(chip->row, "negate");
    else if (g_str_equal(chip->key, EX_PART_AT_ONCE))
        ex_block_row_run(chip->row, "at-once");
    else
        ex_block_row_open_blank(chip->row, button, chip->inner, chip->key);
}

static void on_chip_entered(const Chip *chip)
{
    ExEditor *editor = chip->row->sheet->panel.editor;
    g_autofree char *address = g_strconcat(chip->row->address, chip->inner, "/with/", chip->key, NULL);
    ExLocation at;

    if (ex_address_resolve(editor->campaign, address, &at, NULL))
        ex_spotlight_flash(editor, at.data);
}

static void on_chip_left(ExEditor *editor)
{
    ex_spotlight_flash(editor, NULL);
}

static GtkWidget *make_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, NULL);
}

static GtkWidget *make_chip(ExBlockRow *row, const ExSentencePart *part)
{
    static const char *const styles[] = {
        [EX_PART_EMPTY] = "unset",    [EX_PART_NEEDED] = NEEDED_CLASS, [EX_PART_PEOPLE] = "people",
        [EX_PART_PLACE] = "place",    [EX_PART_NAME] = "named",        [EX_PART_VALUE] = "literal",
        [EX_PART_TEXT] = "spoken",    [EX_PART_VARIABLE] = "variable", [EX_PART_FUNCTION] = "function",
        [EX_PART_COMMENT] = "remark",
    };
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", make_label(part->text), "tooltip-text", part->label, NULL);
    Chip *chip = g_memdup2(&(Chip){row, g_strdup(part->inner), g_strdup(part->key)}, sizeof(Chip));
    g_autofree char *name = g_strdup_printf(_("%s: %s"), part->label, part->text);

    gtk_widget_set_css_classes(button, (const char *[]){"chip", styles[part->kind], NULL});
    ex_widget_set_accessible_name(button, name);
    g_object_set_data_full(G_OBJECT(button), CHIP_KEY, chip, free_chip);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chip_clicked), chip);
    if (part->kind == EX_PART_PEOPLE || part->kind == EX_PART_PLACE || part->kind == EX_PART_NAME) {
        GtkEventController *motion = gtk_event_controller_motion_new();

        g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_chip_entered), chip);
        g_signal_connect_object(motion, "leave", G_CALLBACK(on_chip_left), row->sheet->panel.editor,
                                G_CONNECT_SWAPPED);
        gtk_widget_add_controller(button, motion);
    }
    return button;
}

/* The row before which the dragged one would land. */
static ExBlockRow *find_landing(const ExBlockRow *dragged, GtkGestureDrag *gesture)
{
    const GPtrArray *rows = dragged->sheet->rows;
    g_autofree char *inside = g_strconcat(dragged->address, "/", NULL);
    GtkWidget *grip = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture));
    ExBlockRow *nearest = NULL;
    double least = G_MAXDOUBLE;
    double start = 0;
    double offset = 0;

    gtk_gesture_drag_get_start_point(gesture, NULL, &start);
    gtk_gesture_drag_get_offset(gesture, NULL, &offset);
    for (guint i = 0; i < rows->len; i++) {
        ExBlockRow *row = rows->pdata[i];
        graphene_rect_t bounds;

        gtk_widget_remove_css_class(row->widget, DROP_CLASS);
        if (row->record == dragged->record && row->owner && !g_str_has_prefix(row->address, inside) &&
            gtk_widget_compute_bounds(row->widget, grip, &bounds) &&
            ABS(bounds.origin.y - start - offset) < least) {
            least = ABS(bounds.origin.y - start - offset);
            nearest = row;
        }
    }
    return nearest;
}

static void on_dragged(GtkGestureDrag *gesture, double x, double y, const ExBlockRow *row)
{
    const ExBlockRow *landing = find_landing(row, gesture);

    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_add_css_class(landing->widget, DROP_CLASS);
    if (gtk_widget_get_ancestor(row->widget, GTK_TYPE_VIEWPORT))
        ex_panel_scroll_to(landing->widget);
}

static void on_dropped(GtkGestureDrag *gesture, double x, double y, const ExBlockRow *row)
{
    const ExBlockRow *landing = find_landing(row, gesture);

    if (landing && landing != row)
        ex_block_row_move(row, ex_block_row_get_slot(landing));
}

static GtkWidget *make_grip(ExBlockRow *row)
{
    GtkWidget *grip = g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-drag-handle-symbolic", "tooltip-text",
                                   _("Drag to Move"), "valign", GTK_ALIGN_START, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();

    ex_widget_set_accessible_name(grip, _("Drag to Move"));
    gtk_widget_add_css_class(grip, "grip");
    gtk_widget_set_cursor_from_name(grip, "grab");
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), row);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_dropped), row);
    gtk_widget_add_controller(grip, GTK_EVENT_CONTROLLER(drag));
    return grip;
}

static void on_pressed(GtkGestureSingle *gesture, int n_presses, double x, double y, ExBlockRow *row)
{
    GtkWidget *pressed = gtk_widget_pick(row->widget, x, y, GTK_PICK_DEFAULT);

    if (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY) {
        ex_block_row_show_commands(row, pressed ? pressed : row->widget);
    } else if (!pressed || !gtk_widget_get_ancestor(pressed, GTK_TYPE_BUTTON)) {
        ex_block_row_focus(row, NULL);
        if (n_presses == 2 && row->kind == EX_ROW_BLOCK)
            ex_block_row_run(row, "change");
    }
}

static bool focus_neighbour(const ExBlockRow *row, int by)
{
    const GPtrArray *rows = row->sheet->rows;
    guint index = 0;

    g_ptr_array_find((GPtrArray *)rows, row, &index);
    for (index += (guint)by; index < rows->len; index += (guint)by) {
        if (((const ExBlockRow *)rows->pdata[index])->kind != EX_ROW_HEADING) {
            ex_block_row_focus(rows->pdata[index], NULL);
            return true;
        }
    }
    return false;
}

static gboolean on_key(ExBlockRow *row, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const bool is_arrow = keyval == GDK_KEY_Up || keyval == GDK_KEY_Down;

    if (is_arrow && !(modifiers & GDK_ALT_MASK))
        return focus_neighbour(row, keyval == GDK_KEY_Up ? -1 : 1);
    if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK))
        ex_block_row_show_commands(row, row->widget);
    else if (is_arrow)
        ex_block_row_run(row, keyval == GDK_KEY_Up ? "up" : "down");
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
        ex_block_row_run(row, "delete");
    else if (keyval == GDK_KEY_Insert || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        ex_block_row_run(row, "insert");
    else if (keyval == GDK_KEY_space)
        ex_block_row_run(row, "switch");
    else
        return FALSE;
    return TRUE;
}

static void on_focused(ExBlockRow *row)
{
    row->sheet->current = row;
}

static void start_row(ExBlockRow *row, const char *style)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    row->widget = g_object_new(GTK_TYPE_BOX, "spacing", 2, "focusable", row->kind == EX_ROW_BLOCK,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(row->widget, style);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), row);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), row);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focused), row);
    gtk_widget_add_controller(row->widget, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(row->widget, keys);
    gtk_widget_add_controller(row->widget, focus);
}

static void add_tool(ExBlockRow *row, const char *icon, const char *label, GCallback clicked)
{
    GtkWidget *button = ex_flat_button_new(icon, label, clicked, row);

    gtk_widget_add_css_class(button, "tool");
    gtk_box_append(GTK_BOX(row->widget), button);
}

void ex_block_row_build(ExBlockRow *row, const GArray *parts, bool is_item)
{
    g_autoptr(GString) name = g_string_new(NULL);

    start_row(row, "block");
    row->paragraph = g_object_new(EX_TYPE_PARAGRAPH, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    row->warning =
        g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "visible", FALSE, NULL);
    gtk_widget_add_css_class(row->warning, "warning");
    for (guint i = 0; i < parts->len; i++) {
        const ExSentencePart *part = &g_array_index(parts, ExSentencePart, i);
        GtkWidget *child = part->kind == EX_PART_WORDS ? make_label(part->text) : make_chip(row, part);

        if (part->kind == EX_PART_WORDS && strchr(",.;:", *part->text))
            gtk_widget_add_css_class(child, EX_PARAGRAPH_TIGHT);
        gtk_widget_set_parent(child, row->paragraph);
        g_string_append_printf(name, "%s%s", i > 0 ? " " : "", part->text);
    }
    ex_widget_set_accessible_name(row->widget, name->str);
    if (is_item)
        gtk_box_append(GTK_BOX(row->widget), make_grip(row));
    gtk_box_append(GTK_BOX(row->widget), row->paragraph);
    gtk_box_append(GTK_BOX(row->widget), row->warning);
    add_tool(row, "view-more-horizontal-symbolic", _("More Options"), G_CALLBACK(ex_block_row_show_options));
    add_tool(row, "pan-down-symbolic", _("Block Commands"), G_CALLBACK(ex_block_row_show_commands));
}

void ex_block_row_build_heading(ExBlockRow *row, const char *text)
{
    row->widget = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL);
    gtk_widget_add_css_class(row->widget, "branch");
}

static void on_add_clicked(ExBlockRow *row)
{
    ex_block_row_run(row, "insert");
}

void ex_block_row_build_end(ExBlockRow *row)
{
    const char *label = row->record == &ex_when_record   ? _("Add Event")
                        : row->record == &ex_test_record ? _("Add Condition")
                                                         : _("Add Step");
    GtkWidget *button = g_object_new(
        GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
        g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label", label, NULL), NULL);

    start_row(row, "end");
    ex_widget_set_accessible_name(button, label);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_add_clicked), row);
    gtk_box_append(GTK_BOX(row->widget), button);
}
