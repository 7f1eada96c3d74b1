#include "front/main-menu.h"

#include "front/screen-parts.h"
#include "front/titles.h"

enum {
    CHAPTERS_WIDTH = 280,
    TALLEST_COLUMN = 520,
    TITLE_LINES = 2
};

static const char *const labels[EX_N_MENU_ITEMS] = {
    [EX_MENU_RESUME] = N_("Resume"),
    [EX_MENU_RESTART] = N_("Restart Chapter"),
    [EX_MENU_BEGIN] = N_("Begin the Journey"),
    [EX_MENU_GO_ON] = N_("Continue the Journey"),
    [EX_MENU_SAVES] = N_("Save and Load"),
    [EX_MENU_RECORDING] = N_("Save a Recording…"),
    [EX_MENU_OPTIONS] = N_("Options"),
    [EX_MENU_INFORMATION] = N_("Information"),
    [EX_MENU_CREDITS] = N_("Credits and Sources"),
    [EX_MENU_CAMPAIGNS] = N_("Other Campaigns"),
    [EX_MENU_EXIT] = N_("Exit"),
};

struct _ExMainMenu { /* NOLINT(bugprone-reserved-identifier) */
    GtkBox parent_instance;
    GtkLabel *title;
    GtkLabel *author;
    GtkWidget *items[EX_N_MENU_ITEMS];
    ExJourneyMap *map;
    GtkWidget *chapters;
    double focus; /* how far down the list the present chapter is, from 0 to 1 */
};

G_DEFINE_FINAL_TYPE(ExMainMenu, ex_main_menu, GTK_TYPE_BOX)

static ExMainMenu *find_menu(GtkWidget *part)
{
    return EX_MAIN_MENU(gtk_widget_get_ancestor(part, EX_TYPE_MAIN_MENU));
}

static void on_item_clicked(gpointer item, GtkWidget *button)
{
    g_signal_emit_by_name(find_menu(button), "picked", GPOINTER_TO_INT(item));
}

static void choose(ExMainMenu *self, const char *chapter)
{
    /* A handler may show the menu anew. */
    g_autofree char *copy = g_strdup(chapter);

    g_signal_emit_by_name(self, "chosen", copy);
}

static void on_chapter_clicked(GtkWidget *button, ExMainMenu *self)
{
    choose(self, gtk_widget_get_name(button));
}

static void on_chapter_state_changed(GtkWidget *button, GtkStateFlags before, ExMainMenu *self)
{
    const GtkStateFlags attended = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED;

    if (gtk_widget_get_state_flags(button) & ~before & attended)
        ex_journey_map_mark(self->map, gtk_widget_get_name(button));
}

static void add_chapter(ExMainMenu *self, const ExCampaign *campaign, guint index, guint n_done,
                        bool is_playing)
{
    const char *chapter = g_ptr_array_index(campaign->manifest->chapters, index);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);
    const char *kind = mission && mission->station.bonus ? _("Bonus chapter")
                       : mission && mission->plays       ? _("Cutscene")
                                                         : _("Mission");
    const char *state = is_playing       ? C_("chapter", "In progress")
                        : index < n_done ? C_("chapter", "Completed")
                        : index > n_done ? C_("chapter", "Locked")
                                         : NULL;
    g_autofree char *detail = g_strjoin(" · ", kind, state, NULL);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    GtkWidget *row = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "name", chapter, "sensitive",
                                     index <= n_done || is_playing, NULL);

    g_object_set(ex_part_add_line(row, number, "number"), "xalign", 0.5F, "valign", GTK_ALIGN_CENTER,
                 "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);

    GtkWidget *words = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    ex_part_add_to_row(row, words);
    g_object_set(ex_part_add_prose(words, ex_title_of_chapter(campaign, chapter), "subject"), "ellipsize",
                 PANGO_ELLIPSIZE_END, "lines", TITLE_LINES, NULL);
    ex_part_add_line(words, detail, "detail");
    gtk_widget_add_css_class(button, index < n_done ? "done" : index == n_done ? "next" : "locked");
    ex_widget_set_label(button, ex_title_of_chapter(campaign, chapter));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chapter_clicked), self);
    g_signal_connect(button, "state-flags-changed", G_CALLBACK(on_chapter_state_changed), self);
    gtk_box_append(GTK_BOX(self->chapters), button);
}

static GtkAdjustment *get_scrolling(const ExMainMenu *self)
{
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(self->chapters)));
}

/* A long list opens at the chapter that the player has come to. */
static void scroll_to_focus(const ExMainMenu *self)
{
    GtkAdjustment *range = get_scrolling(self);

    gtk_adjustment_set_value(range, self->focus * gtk_adjustment_get_upper(range) -
                                        gtk_adjustment_get_page_size(range) / 2);
}

void ex_main_menu_show(ExMainMenu *self, const ExCampaign *campaign, guint n_done, const char *playing)
{
    const GPtrArray *chapters = campaign->manifest->chapters;
    const bool is_midway = n_done > 0 && n_done < chapters->len;

    ex_part_show_text(self->title, ex_title_of_campaign(campaign));
    ex_part_show_text(self->author, campaign->manifest->author);
    gtk_widget_set_visible(self->items[EX_MENU_RESUME], playing != NULL);
    gtk_widget_set_visible(self->items[EX_MENU_RESTART], playing != NULL);
    gtk_widget_set_visible(self->items[EX_MENU_RECORDING], playing != NULL);
    gtk_widget_set_visible(self->items[EX_MENU_BEGIN], !playing && !is_midway);
    gtk_widget_set_visible(self->items[EX_MENU_GO_ON], !playing && is_midway);
    ex_widget_remove_children(self->chapters);
    for (guint i = 0; i < chapters->len; i++) {
        const bool is_playing = g_strcmp0(g_ptr_array_index(chapters, i), playing) == 0;

        add_chapter(self, campaign, i, n_done, is_playing);
        if (playing ? is_playing : i <= n_done)
            self->focus = (i + 0.5) / chapters->len;
    }
    scroll_to_focus(self);
    ex_journey_map_show(self->map, campaign, n_done);
    ex_journey_map_mark(self->map,
                        playing || n_done >= chapters->len ? playing : g_ptr_array_index(chapters, n_done));
}

static gboolean ex_main_menu_grab_focus(GtkWidget *widget)
{
    GtkWidget **item = EX_MAIN_MENU(widget)->items;

    while (!gtk_widget_get_visible(*item))
        item++;
    return gtk_widget_grab_focus(*item);
}

static void ex_main_menu_class_init(ExMainMenuClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_main_menu_grab_focus;
    g_signal_new("picked", EX_TYPE_MAIN_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT);
    g_signal_new("chosen", EX_TYPE_MAIN_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static GtkLabel *add_heading(ExMainMenu *self, const char *style)
{
    GtkLabel *label = ex_part_add_prose(GTK_WIDGET(self), NULL, style);

    g_object_set(label, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "ellipsize", PANGO_ELLIPSIZE_END,
                 "lines", TITLE_LINES, NULL);
    return label;
}

/* A @width of 0 leaves it as wide as it must be. */
static GtkWidget *add_column(GtkWidget *row, int width, const char *style)
{
    GtkWidget *plate = ex_part_add_box(row, GTK_ORIENTATION_VERTICAL, 0, "plate");
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, style);

    g_object_set(plate, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    ex_part_add_scroller(plate, column, width, TALLEST_COLUMN);
    return column;
}

static void ex_main_menu_init(ExMainMenu *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "main-menu");
    self->title = add_heading(self, "banner");
    self->author = add_heading(self, "byline");

    GtkWidget *row = ex_part_add_box(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, 22, "spread");
    GtkWidget *items = add_column(row, 0, "items");
    for (int item = 0; item < EX_N_MENU_ITEMS; item++) {
        self->items[item] =
            ex_screen_add_button(items, _(labels[item]), G_CALLBACK(on_item_clicked), GINT_TO_POINTER(item));
        if (item == EX_MENU_RESUME || item == EX_MENU_BEGIN || item == EX_MENU_GO_ON)
            gtk_widget_add_css_class(self->items[item], "main");
    }

    /* The list of chapters serves the keyboard. */
    self->map = g_object_new(EX_TYPE_JOURNEY_MAP, "hexpand", TRUE, "vexpand", TRUE, "can-focus", FALSE, NULL);
    g_signal_connect_swapped(self->map, "chosen", G_CALLBACK(choose), self);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->map));
    self->chapters = add_column(row, CHAPTERS_WIDTH, "chapters");
    g_signal_connect_object(get_scrolling(self), "changed", G_CALLBACK(scroll_to_focus), self,
                            G_CONNECT_SWAPPED);
}

ExMainMenu *ex_main_menu_new(void)
{
    return g_object_new(EX_TYPE_MAIN_MENU, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}
