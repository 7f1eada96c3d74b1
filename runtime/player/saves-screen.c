#include "player/saves-screen.h"

#include "player/saved-game-row.h"
#include "player/scrim.h"
#include "player/text-size.h"
#include "player/thumbnail.h"

#define GAME_KEY "ex-game"

enum {
    PLATE_WIDTH = 960,
    PLATE_HEIGHT = 680,
    LONGEST_NAME = 100,
    MOST_PLACE_LINES = 2,
    MOST_CAUSE_LINES = 8
};

struct _ExSavesScreen { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    ExSaver *saver;
    ExSavedGames *games;
    bool is_listing;
    char *doomed; /* the path of the game that the question is about */

    GtkOverlay *overlay;
    GtkWidget *plate;
    GtkWidget *question; /* or NULL */
    GtkListBox *list;
    GtkWidget *frame;
    GtkPicture *picture;
    GtkLabel *place, *damage;
    GtkWidget *naming;
    GtkEditable *name;
    GtkWidget *save, *load, *delete, *close;
};

G_DEFINE_FINAL_TYPE(ExSavesScreen, ex_saves_screen, ADW_TYPE_BIN)

/* NULL for the row of a new one. */
static const ExSavedGame *get_chosen(const ExSavesScreen *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    return row ? g_object_get_data(G_OBJECT(row), GAME_KEY) : NULL;
}

static char *dup_name(const ExSavesScreen *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
}

static void update_buttons(ExSavesScreen *self)
{
    const ExSavedGame *game = get_chosen(self);
    g_autofree char *name = dup_name(self);

    gtk_widget_set_sensitive(self->save, *name != '\0');
    gtk_widget_set_sensitive(self->load, game && !game->damage);
    gtk_widget_set_sensitive(self->delete, game != NULL);
}

static void on_selected(ExSavesScreen *self)
{
    if (self->is_listing)
        return;

    const ExSavedGame *game = get_chosen(self);
    const ExWorld *world = ex_saver_get_world(self->saver);
    g_autoptr(GdkTexture) picture = game ? ex_thumbnail_decode(game->label->thumbnail) : NULL;
    g_autofree char *usual = world ? ex_saves_dup_default_name(world) : g_strdup("");
    g_autofree char *place = game ? ex_saved_game_dup_place(game, ex_saver_get_campaign(self->saver)) : NULL;

    if (!game && world)
        picture = ex_saver_photograph(self->saver);
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(picture));
    gtk_widget_set_visible(self->frame, picture != NULL);
    ex_part_show_text(self->place, game && game->is_damaged ? _("This saved game is damaged")
                                   : game && game->damage   ? _("The game cannot be loaded")
                                   : game                   ? place
                                   : world                  ? _("The game as it is now")
                                                            : NULL);
    ex_part_show_text(self->damage, game ? game->damage : NULL);
    gtk_editable_set_text(self->name, game && game->kind == EX_SAVE_NAMED ? game->label->name : usual);
    update_buttons(self);
    g_signal_emit_by_name(self, "selected", game ? game->label->mission : world ? world->chapter : NULL);
}

/* The choice stays at the same height, so after a deletion it is on the next game. */
static void list_games(ExSavesScreen *self, int index)
{
    const ExCampaign *campaign = ex_saver_get_campaign(self->saver);
    const bool can_save = ex_saver_get_world(self->saver) != NULL;
    GtkListBoxRow *row = NULL;

    self->is_listing = true;
    while ((row = gtk_list_box_get_row_at_index(self->list, 0)))
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_clear_pointer(&self->games, g_ptr_array_unref);
    self->games = ex_saves_list(ex_saver_get_folder(self->saver));
    if (can_save)
        gtk_list_box_append(self->list, ex_saved_game_row_new(NULL, campaign));
    for (guint i = 0; i < self->games->len; i++) {
        GtkWidget *added = ex_saved_game_row_new(g_ptr_array_index(self->games, i), campaign);

        g_object_set_data(G_OBJECT(added), GAME_KEY, g_ptr_array_index(self->games, i));
        gtk_list_box_append(self->list, added);
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(
                                            self->list, MIN(index, (int)self->games->len + can_save - 1)));
    self->is_listing = false;
    gtk_widget_set_visible(self->naming, can_save);
    on_selected(self);
}

static gboolean ex_saves_screen_grab_focus(GtkWidget *widget)
{
    const ExSavesScreen *self = EX_SAVES_SCREEN(widget);

    return gtk_widget_grab_focus(gtk_widget_get_visible(self->naming)   ? GTK_WIDGET(self->name)
                                 : gtk_widget_get_sensitive(self->load) ? self->load
                                                                        : self->close);
}

static void on_saver_changed(ExSavesScreen *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    if (ex_saver_is_busy(self->saver) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    /* An earlier save may end while the player types. */
    g_autofree char *typed = get_chosen(self) ? NULL : g_strdup(gtk_editable_get_text(self->name));
    list_games(self, row ? gtk_list_box_row_get_index(row) : 0);
    if (typed)
        gtk_editable_set_text(self->name, typed);
    gtk_editable_set_position(self->name, -1);
    if (!typed && !self->question)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void end_question(ExSavesScreen *self)
{
    gtk_widget_set_can_focus(self->plate, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->question)
        gtk_overlay_remove_overlay(self->overlay, g_steal_pointer(&self->question));
}

static void ask(ExSavesScreen *self, const ExSavedGame *game, ExConfirmation confirmation)
{
    confirmation.refuse = _("Cancel");
    confirmation.refused = G_CALLBACK(end_question);
    g_free(self->doomed);
    self->doomed = g_strdup(game->path);
    self->question = ex_scrim_new_confirmation(&confirmation, self);
    gtk_overlay_add_overlay(self->overlay, self->question);
    gtk_widget_set_can_focus(self->plate, FALSE);
}

static void leave(ExSavesScreen *self)
{
    g_signal_emit_by_name(self, "closed");
}

static void save_over(ExSavesScreen *self)
{
    g_autofree char *name = dup_name(self);

    end_question(self);
    ex_saver_save(self->saver, self->doomed, name);
    leave(self);
}

static void save(ExSavesScreen *self)
{
    g_autofree char *name = dup_name(self);
    const ExSavedGame *chosen = get_chosen(self);
    /* Two games have one name if a file has been copied. */
    const bool is_chosen = chosen && chosen->kind == EX_SAVE_NAMED && g_str_equal(chosen->label->name, name);
    const ExSavedGame *namesake = is_chosen ? chosen : ex_saves_find(self->games, name);

    if (*name == '\0' || self->question)
        return;
    if (namesake) {
        g_autofree char *body = g_strdup_printf(_("“%s” will be replaced by the game as it is now."), name);

        ask(self, namesake,
            (ExConfirmation){_("Save Over It?"), body, .agree = _("Save Over"),
                             .agreed = G_CALLBACK(save_over)});
        return;
    }

    g_autofree char *path = ex_saves_dup_new_path(ex_saver_get_folder(self->saver), name);
    ex_saver_save(self->saver, path, name);
    leave(self);
}

static void load(ExSavesScreen *self)
{
    const ExSavedGame *game = get_chosen(self);

    if (game && !game->damage)
        ex_saver_load(self->saver, game->path);
}

static void delete_doomed(ExSavesScreen *self)
{
    end_question(self);
    ex_saver_delete(self->saver, self->doomed);
}

static void ask_to_delete(ExSavesScreen *self)
{
    const ExSavedGame *game = get_chosen(self);
    g_autofree char *body = g_strdup_printf(_("“%s” will be gone for good."), ex_saved_game_get_title(game));

    ask(self, game,
        (ExConfirmation){_("Delete This Game?"), body, .agree = _("Delete Game"),
                         .agreed = G_CALLBACK(delete_doomed)});
}

static GtkWidget *make_list(ExSavesScreen *self)
{
    GtkLabel *nothing = ex_part_add_prose(NULL, _("No game has been saved yet."), "setting");

    g_object_set(nothing, "xalign", 0.5F, "margin-top", 24, NULL);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE,
                              "activate-on-single-click", FALSE, NULL);
    gtk_list_box_set_placeholder(self->list, GTK_WIDGET(nothing));
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("Saved games"));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(load), self);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "overlay-scrolling", FALSE, "hexpand", TRUE, "css-classes",
                        (const char *[]){"scroller", "games", NULL}, NULL);
}

static GtkWidget *make_preview(ExSavesScreen *self, GtkWidget *map)
{
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, NULL);

    self->picture = g_object_new(GTK_TYPE_PICTURE, "alternative-text", _("Picture of the game"), NULL);
    self->frame = g_object_new(ADW_TYPE_BIN, "child", self->picture, NULL);
    gtk_box_append(GTK_BOX(column), self->frame);
    self->place = ex_part_add_prose(column, NULL, "setting");
    g_object_set(self->place, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "lines", MOST_PLACE_LINES,
                 "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    self->damage = ex_part_add_prose(column, NULL, "damage");
    g_object_set(self->damage, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, "lines",
                 MOST_CAUSE_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    if (map) {
        gtk_widget_set_vexpand(map, TRUE);
        gtk_box_append(GTK_BOX(column), map);
    }
    return column;
}

static void add_controls(ExSavesScreen *self)
{
    self->naming = ex_part_add_box(self->plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    gtk_box_append(GTK_BOX(self->naming), gtk_label_new(_("Name")));
    self->name = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "max-length", LONGEST_NAME,
                              "truncate-multiline", TRUE, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->name), _("Name of the saved game"));
    gtk_box_append(GTK_BOX(self->naming), GTK_WIDGET(self->name));
    self->save = ex_part_add_button(self->naming, _("Save Game"), NULL, G_CALLBACK(save), self);

    GtkWidget *row = ex_part_add_box(self->plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    g_object_set(row, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    self->load = ex_part_add_button(row, _("Load Game"), NULL, G_CALLBACK(load), self);
    self->delete = ex_part_add_button(row, _("Delete…"), NULL, G_CALLBACK(ask_to_delete), self);
    self->close = ex_part_add_button(row, _("Back"), NULL, G_CALLBACK(leave), self);
    gtk_widget_add_css_class(self->save, "main");
    gtk_widget_add_css_class(self->load, "main");
    ex_scrim_escape_to(self->plate, self->close);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(update_buttons), self);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(save), self);
}

static void ex_saves_screen_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(ex_saves_screen_parent_class)->map(widget);
    list_games(EX_SAVES_SCREEN(widget), 0);
    end_question(EX_SAVES_SCREEN(widget));
}

static void ex_saves_screen_dispose(GObject *object)
{
    ExSavesScreen *self = EX_SAVES_SCREEN(object);

    /* The list's selection changes as its rows go. */
    self->is_listing = true;
    G_OBJECT_CLASS(ex_saves_screen_parent_class)->dispose(object);
    g_clear_pointer(&self->games, g_ptr_array_unref);
    g_clear_pointer(&self->doomed, g_free);
    g_clear_object(&self->saver);
}

static void ex_saves_screen_class_init(ExSavesScreenClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_saves_screen_dispose;
    GTK_WIDGET_CLASS(klass)->map = ex_saves_screen_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_saves_screen_grab_focus;
    g_signal_new("closed", EX_TYPE_SAVES_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("selected", EX_TYPE_SAVES_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void ex_saves_screen_init(ExSavesScreen *self)
{
    self->plate = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "plate");
    self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child",
                                 ex_scrim_new_confined(self->plate, PLATE_WIDTH, PLATE_HEIGHT), NULL);
    gtk_widget_add_css_class(self->plate, "saves");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->overlay));
    ex_text_size_follow(GTK_WIDGET(self), true);
}

GtkWidget *ex_saves_screen_new(ExSaver *saver, GtkWidget *map)
{
    ExSavesScreen *self = g_object_new(EX_TYPE_SAVES_SCREEN, NULL);

    self->saver = g_object_ref(saver);
    g_object_set(ex_part_add_line(self->plate, _("Saved Games"), "name"), "xalign", 0.5F, NULL);

    GtkWidget *spread = ex_part_add_box(self->plate, GTK_ORIENTATION_HORIZONTAL, 16, "spread");
    g_object_set(spread, "vexpand", TRUE, "homogeneous", TRUE, NULL);
    gtk_box_append(GTK_BOX(spread), make_list(self));
    gtk_box_append(GTK_BOX(spread), make_preview(self, map));
    g_object_set(ex_part_add_prose(self->plate,
                                   _("In a game, F12 makes a quick save and Shift+F12 loads it."), "detail"),
                 "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "margin-top", 8, NULL);
    add_controls(self);
    g_signal_connect_object(saver, "changed", G_CALLBACK(on_saver_changed), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
