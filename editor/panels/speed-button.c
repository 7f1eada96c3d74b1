#include "modes/aside.h"
#include "panels/transport.h"
#include "player/play-transport.h"

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 16};

typedef struct {
    ExPanel panel;
    GtkLabel *label;
    GSimpleAction *choice;
} SpeedButton;

char *ex_speed_dup_text(double speed)
{
    g_autofree char *number = g_strdup_printf("%.3g", speed);

    /* TRANSLATORS: a speed, as in “2×” for twice the usual. */
    return g_strdup_printf(C_("speed", "%s×"), number);
}

void ex_transport_change_speed(ExEditor *editor, int direction)
{
    const double speed = ex_play_get_speed(editor->play);

    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        const double other = speeds[direction > 0 ? i : G_N_ELEMENTS(speeds) - 1 - i];

        if ((other - speed) * direction > 0) {
            ex_play_set_speed(editor->play, other);
            return;
        }
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const SpeedButton *self = (SpeedButton *)panel;

    if (!panel->editor->play || !(changes & (EX_CHANGED_WORLD | EX_CHANGED_MOMENT)))
        return;

    const double speed = ex_play_get_speed(panel->editor->play);
    g_autofree char *text = ex_speed_dup_text(speed);
    ex_label_set_text(self->label, text);
    g_simple_action_set_state(self->choice, g_variant_new_double(speed));
}

static void on_chosen(ExEditor *editor, GVariant *speed)
{
    if (ex_editor_take_test_up(editor))
        ex_play_set_speed(editor->play, g_variant_get_double(speed));
}

static GMenu *make_menu(void)
{
    GMenu *menu = g_menu_new();

    for (size_t i = G_N_ELEMENTS(speeds); i-- > 0;) {
        g_autofree char *label = ex_speed_dup_text(speeds[i]);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

        g_menu_item_set_action_and_target(item, "speed.choose", "d", speeds[i]);
        g_menu_append_item(menu, item);
    }
    return menu;
}

GtkWidget *ex_speed_button_new(ExEditor *editor)
{
    g_autoptr(GMenu) menu = make_menu();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) choice =
        g_simple_action_new_stateful("choose", G_VARIANT_TYPE_DOUBLE, g_variant_new_double(1));
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "menu-model", menu, "direction",
                                     GTK_ARROW_UP, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    SpeedButton *self = ex_panel_new(sizeof *self, (ExPanel){button, editor, update});

    self->label = label;
    self->choice = choice;
    g_signal_connect_swapped(choice, "activate", G_CALLBACK(on_chosen), editor);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(choice));
    gtk_widget_insert_action_group(button, "speed", G_ACTION_GROUP(actions));
    gtk_widget_add_css_class(GTK_WIDGET(label), "numeric");
    ex_widget_set_label(button, _("Speed of the Test"));
    return ex_panel_start(&self->panel);
}
