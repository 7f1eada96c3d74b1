#include "app/play-from-dialog.h"

#include "app/party-list.h"
#include "app/side-window.h"
#include "base/language.h"
#include "content/objective.h"
#include "content/pseudo.h"
#include "content/translation.h"
#include "modes/play-from.h"
#include "modes/preview-language.h"
#include "modes/tour.h"
#include "panels/drop-down.h"
#include "panels/scenes.h"

enum {
    WIDTH = 500,
    INDENT = 28
};

typedef enum {
    FROM_BEGINNING,
    FROM_PHASE,
    FROM_SCENE,
    FROM_MENU,
    N_STARTS
} Start;

typedef struct {
    char *cutscene;
    int32_t id;
} Scene;

/* It keeps ids of its own, for the document may be reloaded while it is open. */
typedef struct {
    ExPrompt prompt;
    ExEditor *editor;
    char *chapter;
    uint32_t usual_seed;
    bool is_cutscene; /* the chapter */
    GtkGrid *grid;
    int n_rows;

    GtkCheckButton *starts[N_STARTS];
    GtkDropDown *phase, *scene, *difficulty, *language;
    GPtrArray *phases, *languages;
    GArray *scenes;
    GtkCheckButton *is_new_player, *brings;
    GtkWidget *tile, *party, *party_box, *seed_box;
    GtkSpinButton *x, *y, *seed;
} Dialog;

static void dialog_free(gpointer data)
{
    Dialog *self = data;

    for (guint i = 0; i < self->scenes->len; i++)
        g_free(g_array_index(self->scenes, Scene, i).cutscene);
    g_array_unref(self->scenes);
    g_ptr_array_unref(self->phases);
    g_ptr_array_unref(self->languages);
    g_free(self->chapter);
    g_free(self);
}

static bool starts_from(const Dialog *self, Start start)
{
    return gtk_check_button_get_active(self->starts[start]);
}

static bool can_bring(const Dialog *self)
{
    return !self->is_cutscene && !starts_from(self, FROM_MENU);
}

static bool brings(const Dialog *self)
{
    return can_bring(self) && gtk_check_button_get_active(self->brings);
}

static double read_number(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value(button);
}

static ExOrigin *make_origin(const Dialog *self)
{
    ExOrigin *origin = ex_origin_new(self->chapter, gtk_drop_down_get_selected(self->difficulty));
    ExHeadStart *start = &origin->head_start;
    const uint32_t seed = (uint32_t)read_number(self->seed);

    if (seed != self->usual_seed)
        origin->seed = seed;
    if (starts_from(self, FROM_PHASE))
        start->phase = g_strdup(g_ptr_array_index(self->phases, gtk_drop_down_get_selected(self->phase)));
    if (starts_from(self, FROM_SCENE)) {
        const Scene *scene = &g_array_index(self->scenes, Scene, gtk_drop_down_get_selected(self->scene));

        start->cutscene = g_strdup(scene->cutscene);
        start->scene = scene->id;
    }
    if (brings(self)) {
        start->x = (int32_t)read_number(self->x);
        start->y = (int32_t)read_number(self->y);
        ex_party_list_read(self->party, start);
    }
    return origin;
}

/* It is out of the way while the game starts, and comes back if that fails. */
static void on_accepted(Dialog *self)
{
    ExEditor *editor = self->editor;
    g_autoptr(GtkWindow) window = g_object_ref(self->prompt.window);
    g_autoptr(ExOrigin) origin = make_origin(self);
    const guint language = gtk_drop_down_get_selected(self->language);
    g_autoptr(GError) error = NULL;

    gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
    ex_tour_end(editor);
    ex_editor_stop_playing(editor);
    ex_editor_set_language(editor, g_ptr_array_index(self->languages, language));
    ex_editor_set_difficulty(editor, origin->difficulty);
    if (starts_from(self, FROM_MENU))
        ex_tour_begin(editor, !gtk_check_button_get_active(self->is_new_player));
    else
        ex_editor_play_from(editor, origin, &error);
    ex_prompt_conclude(&self->prompt, error);
    if (error)
        gtk_window_present(window);
}

static void show_what_applies(Dialog *self)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->phase), starts_from(self, FROM_PHASE));
    gtk_widget_set_sensitive(GTK_WIDGET(self->scene), starts_from(self, FROM_SCENE));
    gtk_widget_set_sensitive(GTK_WIDGET(self->is_new_player), starts_from(self, FROM_MENU));
    gtk_widget_set_sensitive(GTK_WIDGET(self->brings), can_bring(self));
    gtk_widget_set_sensitive(self->tile, brings(self));
    gtk_widget_set_sensitive(self->party_box, brings(self));
    gtk_widget_set_sensitive(self->seed_box, !starts_from(self, FROM_MENU));
}

/* Without a @control, @name has the whole row. */
static void add_row(Dialog *self, gpointer name, gpointer control)
{
    gtk_grid_attach(self->grid, name, 0, self->n_rows, control ? 1 : 2, 1);
    if (control) {
        gtk_widget_set_hexpand(control, TRUE);
        gtk_grid_attach(self->grid, control, 1, self->n_rows, 1, 1);
    }
    self->n_rows++;
}

static void add_heading(Dialog *self, const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-top",
                                    self->n_rows > 0 ? 12 : 0, NULL);

    gtk_widget_add_css_class(label, "heading");
    add_row(self, label, NULL);
}

static GtkWidget *make_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-start", 4, NULL);
}

static GtkDropDown *make_menu(const char *name, GtkStringList *labels, guint selected)
{
    if (g_list_model_get_n_items(G_LIST_MODEL(labels)) == 0)
        gtk_string_list_append(labels, _("This chapter has none"));

    GtkDropDown *menu = ex_drop_down_new(labels);
    gtk_drop_down_set_selected(menu, selected);
    ex_widget_set_accessible_name(GTK_WIDGET(menu), name);
    return menu;
}

static GtkSpinButton *make_number(const char *name, double most, double value)
{
    GtkWidget *button = gtk_spin_button_new_with_range(0, most, 1);

    g_object_set(button, "value", value, "hexpand", TRUE, NULL);
    ex_widget_set_label(button, name);
    return GTK_SPIN_BUTTON(button);
}

static void add_start(Dialog *self, Start start, const char *label, gpointer control, bool is_possible,
                      bool was_last)
{
    self->starts[start] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "use-underline", TRUE, "group",
                                       self->starts[FROM_BEGINNING], "sensitive", is_possible, NULL);
    gtk_check_button_set_active(self->starts[start], is_possible && was_last);
    add_row(self, self->starts[start], control);
}

static void offer_phases(Dialog *self, const ExMission *mission, const ExHeadStart *last)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    guint selected = 0;

    for (guint i = 0; i < mission->phases->len; i++) {
        const ExPhase *phase = g_ptr_array_index(mission->phases, i);

        gtk_string_list_append(labels, phase->name ? phase->name : phase->id);
        g_ptr_array_add(self->phases, g_strdup(phase->id));
        selected = last && g_strcmp0(last->phase, phase->id) == 0 ? i : selected;
    }
    self->phase = make_menu(_("Phase"), labels, selected);
    add_start(self, FROM_PHASE, _("A p_hase"), self->phase, self->phases->len > 0, last && last->phase);
}

static void offer_scenes(Dialog *self, const ExMission *mission, const ExHeadStart *last)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    guint selected = 0;

    for (guint i = 0; i < mission->cutscenes->len; i++) {
        const ExCutscene *cutscene = g_ptr_array_index(mission->cutscenes, i);

        for (guint n = 0; n < cutscene->scenes->len; n++) {
            const ExScene *scene = ex_cutscene_get_scene(cutscene, n);
            g_autofree char *name = ex_scenes_name_scene(scene, n);

            if (last && g_strcmp0(last->cutscene, cutscene->id) == 0 && last->scene == scene->id)
                selected = self->scenes->len;
            /* The scene comes first, since the button shows only the beginning. */
            gtk_string_list_take(
                labels, g_strconcat(name, " · ", cutscene->name ? cutscene->name : cutscene->id, NULL));
            g_array_append_vals(self->scenes, &(Scene){g_strdup(cutscene->id), scene->id}, 1);
        }
    }
    self->scene = make_menu(_("Scene"), labels, selected);
    add_start(self, FROM_SCENE, _("A _scene"), self->scene, self->scenes->len > 0, last && last->cutscene);
}

static void offer_party(Dialog *self, const ExHeadStart *last)
{
    ExEditor *editor = self->editor;
    const bool had_tile = last && ex_head_start_has_tile(last);
    const ExPoint here = had_tile ? (ExPoint){last->x, last->y} : ex_editor_find_here(editor);
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label",
                                   _("With nobody ticked, all who take the player’s orders are brought."),
                                   "xalign", 0.0, "wrap", TRUE, NULL);

    self->brings = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Bring them to a _tile"), "use-underline",
                                TRUE, "active", had_tile, NULL);
    self->x = make_number(_("X"), editor->terrain->map->width - 1, here.x);
    self->y = make_number(_("Y"), editor->terrain->map->height - 1, here.y);
    self->tile = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(self->tile), GTK_WIDGET(self->x));
    gtk_box_append(GTK_BOX(self->tile), GTK_WIDGET(self->y));
    self->party = ex_party_list_new(editor, last);
    self->party_box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                   "margin-start", INDENT, NULL);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_box_append(GTK_BOX(self->party_box), self->party);
    gtk_box_append(GTK_BOX(self->party_box), note);
    add_row(self, self->brings, self->tile);
    add_row(self, self->party_box, NULL);
}

/* The first is the author's. */
static void offer_languages(Dialog *self)
{
    const ExCampaign *campaign = self->editor->campaign;
    const char *current = ex_editor_get_language(self->editor);
    g_auto(GStrv) codes = ex_campaign_list_languages(campaign);
    GtkStringList *labels = gtk_string_list_new(NULL);
    guint selected = 0;

    for (char **code = codes; *code; code++) {
        gtk_string_list_take(labels, ex_language_dup_name(*code));
        g_ptr_array_add(self->languages, code == codes ? NULL : g_strdup(*code));
    }
    gtk_string_list_append(labels, _("Pseudo-language"));
    g_ptr_array_add(self->languages, g_strdup(EX_PSEUDO_LANGUAGE));
    for (guint i = 0; i < self->languages->len; i++)
        selected = g_strcmp0(current, g_ptr_array_index(self->languages, i)) == 0 ? i : selected;
    self->language = make_menu(_("Language"), labels, selected);
    add_row(self, make_label(_("Language")), self->language);
}

static void draw_seed(GtkSpinButton *seed)
{
    gtk_spin_button_set_value(seed, g_random_int());
}

static void offer_conditions(Dialog *self, const ExOrigin *last)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    GtkWidget *dice = g_object_new(GTK_TYPE_BUTTON, "icon-name", "media-playlist-shuffle-symbolic", NULL);

    for (const ExChoice *choice = ex_difficulty_choices; choice->label; choice++)
        gtk_string_list_append(labels, _(choice->label));
    self->difficulty = make_menu(_("Difficulty"), labels, self->editor->difficulty);
    add_row(self, make_label(_("Difficulty")), self->difficulty);
    offer_languages(self);
    self->seed = make_number(_("Seed"), UINT32_MAX,
                             last && last->seed != EX_UNSET ? (uint32_t)last->seed : self->usual_seed);
    self->seed_box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    ex_widget_set_label(dice, _("Random Seed"));
    g_signal_connect_swapped(dice, "clicked", G_CALLBACK(draw_seed), self->seed);
    gtk_box_append(GTK_BOX(self->seed_box), GTK_WIDGET(self->seed));
    gtk_box_append(GTK_BOX(self->seed_box), dice);
    add_row(self, make_label(_("Seed")), self->seed_box);
}

void ex_play_from_dialog_start(GtkWindow *parent, ExEditor *editor)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    const ExOrigin *origin = ex_editor_get_last_origin(editor);
    const ExOrigin *last = origin && g_str_equal(origin->chapter, editor->chapter) ? origin : NULL;
    const ExHeadStart *start = last && ex_head_start_is_given(&last->head_start) ? &last->head_start : NULL;
    Dialog *self = g_new(Dialog, 1);

    *self = (Dialog){ex_prompt_new(parent, editor, _("Play From"), C_("game", "_Play")),
                     editor,
                     g_strdup(editor->chapter),
                     mission->seed,
                     mission->plays != NULL,
                     g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL),
                     .phases = g_ptr_array_new_with_free_func(g_free),
                     .languages = g_ptr_array_new_with_free_func(g_free),
                     .scenes = g_array_new(FALSE, FALSE, sizeof(Scene)),
                     .is_new_player = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("As a _new player"),
                                                   "use-underline", TRUE, NULL)};
    add_heading(self, _("Start From"));
    add_start(self, FROM_BEGINNING, _("The chapter’s _beginning"), NULL, true, true);
    offer_phases(self, mission, start);
    offer_scenes(self, mission, start);
    add_start(self, FROM_MENU, _("The campaign’s _main menu"), self->is_new_player, true, false);
    add_heading(self, _("Characters"));
    offer_party(self, start);
    add_heading(self, _("Options"));
    offer_conditions(self, last);
    for (Start each = 0; each < N_STARTS; each++)
        g_signal_connect_swapped(self->starts[each], "toggled", G_CALLBACK(show_what_applies), self);
    g_signal_connect_swapped(self->brings, "toggled", G_CALLBACK(show_what_applies), self);
    show_what_applies(self);

    gtk_box_append(self->prompt.content, GTK_WIDGET(self->grid));
    g_object_set(self->prompt.window, "default-width", WIDTH, "focus-widget", self->prompt.accept, NULL);
    g_object_set_data_full(G_OBJECT(self->prompt.window), "ex-play-from", self, dialog_free);
    g_signal_connect_swapped(self->prompt.accept, "clicked", G_CALLBACK(on_accepted), self);
    gtk_window_present(self->prompt.window);
}
