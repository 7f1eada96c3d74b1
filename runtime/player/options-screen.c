#include "player/options-screen.h"

#include "base/language.h"
#include "content/pseudo.h"
#include "content/translation.h"
#include "player/option-controls.h"
#include "player/scrim.h"
#include "player/text-size.h"

enum {
    PLATE_WIDTH = 960,
    N_COLUMNS = 2,
    COLUMN_GAP = 36
};

/* Each runs from a field of the options' table to the next section. */
static const struct {
    const char *first, *heading;
    int column;
} sections[] = {
    {"brightness", N_("Graphics"), 0},
    {"music_volume", N_("Audio"), 0},
    {"speed", N_("Game Play"), 1},
};

struct _ExOptionsScreen { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    bool is_for_test;
    GPtrArray *languages; /* codes; the player's begin with NULL, for the system's */
    guint language;       /* the index of the one that is chosen */
    char *spoken;         /* the language that the screen is in */
    GStrv told;           /* the languages of the player's campaign, or NULL */
    guint rebuilding;
    GtkDropDown *language_menu;
    GtkWidget *untold;
    GtkWidget *done;
};

G_DEFINE_FINAL_TYPE(ExOptionsScreen, ex_options_screen, ADW_TYPE_BIN)

static gboolean are_same(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(a, b) == 0;
}

/* Returns its index. */
static guint offer_language(ExOptionsScreen *self, const char *code)
{
    guint index = self->languages->len;

    if (!g_ptr_array_find_with_equal_func(self->languages, code, are_same, &index))
        g_ptr_array_add(self->languages, g_strdup(code));
    return index;
}

/* Takes @codes, which may be NULL. */
static void offer_languages(ExOptionsScreen *self, GStrv codes)
{
    for (guint i = 0; codes && codes[i]; i++)
        offer_language(self, codes[i]);
    g_strfreev(codes);
}

static void on_language_chosen(ExOptionsScreen *self)
{
    const guint index = gtk_drop_down_get_selected(self->language_menu);

    if (index == self->language || index >= self->languages->len)
        return;
    self->language = index;

    const char *code = g_ptr_array_index(self->languages, index);
    if (self->is_for_test)
        g_signal_emit_by_name(self, "language-chosen", code);
    else
        ex_preferences_set(ex_preferences_get_default(), "language",
                           code ? ex_value_new_text(code) : ex_value_new_null());
}

static char *dup_language_name(const char *code)
{
    if (!code)
        return g_strdup(_("System Language"));
    return g_str_equal(code, EX_PSEUDO_LANGUAGE) ? g_strdup(_("Pseudo-language"))
                                                 : ex_language_dup_name(code);
}

static GtkWidget *make_language_menu(ExOptionsScreen *self, const ExField *field)
{
    GtkStringList *names = gtk_string_list_new(NULL);

    for (guint i = 0; i < self->languages->len; i++)
        gtk_string_list_take(names, dup_language_name(g_ptr_array_index(self->languages, i)));
    self->language_menu = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(names), NULL));
    g_object_set(self->language_menu, "selected", self->language, "halign", GTK_ALIGN_END, "valign",
                 GTK_ALIGN_CENTER, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->language_menu), _(field->label));
    g_signal_connect_swapped(self->language_menu, "notify::selected", G_CALLBACK(on_language_chosen), self);
    return GTK_WIDGET(self->language_menu);
}

static bool lacks_language(const ExOptionsScreen *self)
{
    g_auto(GStrv) wanted = ex_language_list_wanted();
    char **code = wanted;

    while (self->told && *code && !g_strv_contains((const char *const *)self->told, *code))
        code++;
    return self->told && *wanted && !*code;
}

/* Why a test has no use for an option, or NULL. */
static const char *find_excuse(const ExField *field)
{
    if (g_str_equal(field->key, "skill"))
        return _("A test has the difficulty that is chosen beside Play.");
    return g_str_equal(field->key, "full_screen") ? _("A test stays in the editor’s window.") : NULL;
}

static void add_option(ExOptionsScreen *self, GtkWidget *column, const ExField *field)
{
    GtkWidget *row = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 8, "option");
    GtkWidget *words = GTK_WIDGET(ex_part_add_prose(NULL, _(field->label), NULL));
    const char *excuse = self->is_for_test ? find_excuse(field) : NULL;
    GtkWidget *control =
        field->kind == &ex_kind_text ? make_language_menu(self, field) : ex_option_control_new(field->key);

    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    if (excuse || field->help)
        ex_part_add_prose(column, excuse ? excuse : _(field->help), "detail");
    ex_part_add_to_row(row, words);
    gtk_widget_set_sensitive(control, !excuse);
    gtk_box_append(GTK_BOX(row), control);
    if (field->kind == &ex_kind_text) {
        self->untold = GTK_WIDGET(
            ex_part_add_prose(column, _("This campaign’s story is not in this language."), "detail"));
        gtk_widget_set_visible(self->untold, lacks_language(self));
    }
    /* A slider then keeps its place while the text changes size. */
    gtk_box_set_homogeneous(GTK_BOX(row), field->kind == &ex_kind_int);
}

static GtkWidget *make_columns(ExOptionsScreen *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", COLUMN_GAP, "homogeneous", TRUE, NULL);
    GtkWidget *columns[N_COLUMNS];
    GtkWidget *column = NULL;
    size_t next = 0;

    for (int i = 0; i < N_COLUMNS; i++) {
        columns[i] = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
        ex_part_add_to_row(row, columns[i]);
    }
    for (size_t i = 0; i < ex_options_record.n_fields; i++) {
        const ExField *field = &ex_options_record.fields[i];

        if (next < G_N_ELEMENTS(sections) && g_str_equal(field->key, sections[next].first)) {
            column = columns[sections[next].column];
            ex_part_add_line(column, _(sections[next++].heading), "subject");
        }
        add_option(self, column, field);
    }
    return row;
}

/* The language stays, for the player may not read the system's. */
static void restore_defaults(ExOptionsScreen *self)
{
    for (size_t i = 0; i < ex_options_record.n_fields; i++) {
        const ExField *field = &ex_options_record.fields[i];

        if (field->kind != &ex_kind_text && !(self->is_for_test && find_excuse(field)))
            ex_preferences_set(ex_preferences_get_default(), field->key, ex_value_new_null());
    }
}

static void leave(ExOptionsScreen *self)
{
    g_signal_emit_by_name(self, "closed");
}

static void build(ExOptionsScreen *self)
{
    GtkWidget *plate = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "plate");

    gtk_widget_add_css_class(plate, "options");
    gtk_widget_set_valign(plate, GTK_ALIGN_CENTER);
    g_object_set(ex_part_add_line(plate, _("Options"), "name"), "xalign", 0.5F, NULL);
    ex_part_add_scroller(plate, make_columns(self), PLATE_WIDTH, G_MAXINT16);

    GtkWidget *buttons = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    g_object_set(buttons, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE, NULL);
    ex_part_add_button(buttons, _("Restore Defaults"), NULL, G_CALLBACK(restore_defaults), self);
    self->done = ex_part_add_button(buttons, C_("options", "Done"), NULL, G_CALLBACK(leave), self);
    gtk_widget_add_css_class(self->done, "main");
    g_signal_connect(self->done, "map", G_CALLBACK(gtk_widget_grab_focus), NULL);
    ex_scrim_escape_to(plate, self->done);
    adw_bin_set_child(ADW_BIN(self), ex_scrim_new_confined(plate, PLATE_WIDTH, G_MAXINT16));
    g_free(self->spoken);
    self->spoken = g_strdup(ex_language_get());
}

static gboolean speak_anew(gpointer data)
{
    ExOptionsScreen *self = data;

    self->rebuilding = 0;
    if (!g_str_equal(self->spoken, ex_language_get()))
        build(self);
    gtk_widget_set_visible(self->untold, lacks_language(self));
    return G_SOURCE_REMOVE;
}

/* The window applies a language, and the menu that chose it is still at work. */
static void on_preferences_changed(ExOptionsScreen *self)
{
    if (!self->rebuilding)
        self->rebuilding = g_idle_add_full(G_PRIORITY_DEFAULT, speak_anew, self, NULL);
}

static gboolean ex_options_screen_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EX_OPTIONS_SCREEN(widget)->done);
}

static void ex_options_screen_finalize(GObject *object)
{
    ExOptionsScreen *self = EX_OPTIONS_SCREEN(object);

    g_clear_handle_id(&self->rebuilding, g_source_remove);
    g_ptr_array_unref(self->languages);
    g_strfreev(self->told);
    g_free(self->spoken);
    G_OBJECT_CLASS(ex_options_screen_parent_class)->finalize(object);
}

static void ex_options_screen_class_init(ExOptionsScreenClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_options_screen_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_options_screen_grab_focus;
    g_signal_new("closed", EX_TYPE_OPTIONS_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("language-chosen", EX_TYPE_OPTIONS_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ex_options_screen_init(ExOptionsScreen *self)
{
    self->languages = g_ptr_array_new_with_free_func(g_free);
    ex_text_size_follow(GTK_WIDGET(self), true);
    g_signal_connect_object(ex_preferences_get_default(), "changed", G_CALLBACK(on_preferences_changed), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *ex_options_screen_new(const ExCampaign *campaign)
{
    ExOptionsScreen *self = g_object_new(EX_TYPE_OPTIONS_SCREEN, NULL);

    self->told = campaign ? ex_campaign_list_languages(campaign) : NULL;
    offer_language(self, NULL);
    offer_languages(self, ex_language_list());
    offer_languages(self, g_strdupv(self->told));
    self->language = offer_language(self, ex_options()->language);
    build(self);
    return GTK_WIDGET(self);
}

GtkWidget *ex_options_screen_new_for_test(const ExCampaign *campaign)
{
    ExOptionsScreen *self = g_object_new(EX_TYPE_OPTIONS_SCREEN, NULL);

    self->is_for_test = true;
    offer_languages(self, ex_campaign_list_languages(campaign));
    offer_language(self, EX_PSEUDO_LANGUAGE);
    self->language = offer_language(self, ex_campaign_get_language(campaign));
    build(self);
    return GTK_WIDGET(self);
}
