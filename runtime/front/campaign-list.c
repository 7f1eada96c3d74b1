#include "front/campaign-list.h"

#include "base/package.h"
#include "base/program.h"
#include "content/manifest.h"
#include "front/cover.h"
#include "front/installer.h"
#include "front/screen-parts.h"
#include "player/scrim.h"

#define ENTRY_KEY "ex-entry"

enum {
    WIDTH = 920,
    HEIGHT = 760,
    DESCRIPTION_LINES = 3
};

typedef enum {
    INSTALLED,
    RECENT,
    INCLUDED,
} Shelf;

/* What a row holds. */
typedef struct {
    ExListing *listing;
    GtkPicture *picture; /* NULL if the campaign is damaged */
    GtkLabel *title, *description;
} Entry;

struct _ExCampaignList { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    GtkWidget *column;
};

G_DEFINE_FINAL_TYPE(ExCampaignList, ex_campaign_list, ADW_TYPE_BIN)

static void fill(gpointer data);

static ExScreens *get_screens(ExCampaignList *self)
{
    return EX_SCREENS(gtk_widget_get_parent(GTK_WIDGET(self)));
}

static void choose(const char *path, gpointer self)
{
    g_signal_emit_by_name(self, "chosen", path);
}

/* Only a package is installed. A campaign's folder is played where it is. */
static void take_files(const char *const *paths, gpointer data)
{
    g_autofree char *name = g_path_get_basename(paths[0]);

    if (!paths[1] && (g_file_test(paths[0], G_FILE_TEST_IS_DIR) || g_str_equal(name, EX_MANIFEST_FILE)))
        choose(paths[0], data);
    else
        ex_installer_offer(get_screens(data), paths, fill, data);
}

static Entry *get_entry(gpointer row)
{
    return g_object_get_data(row, ENTRY_KEY);
}

static void entry_free(gpointer entry)
{
    ex_listing_free(((Entry *)entry)->listing);
    g_free(entry);
}

static const ExListing *get_listing(GtkWidget *button)
{
    return get_entry(gtk_widget_get_parent(button))->listing;
}

static void on_play(ExCampaignList *self, GtkWidget *button)
{
    choose(get_listing(button)->path, self);
}

static void on_install(ExCampaignList *self, GtkWidget *button)
{
    take_files((const char *[]){get_listing(button)->path, NULL}, self);
}

static void on_remove(ExCampaignList *self, GtkWidget *button)
{
    ex_installer_offer_removal(get_screens(self), get_listing(button), fill, self);
}

static void on_forget(ExCampaignList *self, GtkWidget *button)
{
    ex_played_forget(get_listing(button)->path);
    fill(self);
}

/* Takes @name, which tells it from the same button of other campaigns. */
static GtkWidget *add_action(ExCampaignList *self, GtkWidget *row, const char *label, char *name,
                             GCallback clicked)
{
    g_autofree char *taken = name;
    GtkWidget *button = ex_screen_add_button(row, label, clicked, self);

    ex_widget_set_accessible_name(button, taken);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    return button;
}

static void describe(const Entry *entry, const char *text)
{
    g_autofree char *paragraph = text ? g_strdelimit(g_strdup(text), "\r\n", ' ') : NULL;

    ex_part_show_text(entry->description, paragraph);
}

static void add_picture(GtkWidget *row, Entry *entry)
{
    /* As an overlay, it asks for no room of its own. */
    GtkWidget *frame =
        g_object_new(GTK_TYPE_OVERLAY, "width-request", EX_COVER_WIDTH, "height-request", EX_COVER_HEIGHT,
                     "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    entry->picture = g_object_new(GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), GTK_WIDGET(entry->picture));
    gtk_widget_add_css_class(frame, "cover");
    gtk_box_append(GTK_BOX(row), frame);
}

static void add_words(GtkWidget *row, Entry *entry, Shelf shelf)
{
    const ExListing *listing = entry->listing;
    GtkWidget *words = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 2, NULL);
    g_autofree char *version = listing->version ? g_strdup_printf(_("Version %s"), listing->version) : NULL;
    g_autofree char *place = shelf == RECENT ? g_filename_display_name(listing->path) : NULL;
    const char *const facts[] = {listing->trouble ? C_("campaign", "Damaged") : NULL, listing->author,
                                 version, place};
    g_autoptr(GString) byline = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        if (facts[i])
            g_string_append_printf(byline, "%s%s", byline->len > 0 ? " · " : "", facts[i]);
    }
    entry->title = ex_part_add_line(words, listing->title, "subject");
    if (byline->len > 0)
        gtk_label_set_ellipsize(ex_part_add_line(words, byline->str, "detail"), PANGO_ELLIPSIZE_MIDDLE);
    entry->description = ex_part_add_prose(words, NULL, NULL);
    g_object_set(entry->description, "ellipsize", PANGO_ELLIPSIZE_END, "lines", DESCRIPTION_LINES, NULL);
    describe(entry, listing->trouble ? listing->trouble : listing->description);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    ex_part_add_to_row(row, words);
}

/* Takes @listing. */
static void add_campaign(ExCampaignList *self, ExListing *listing, Shelf shelf)
{
    GtkWidget *row = ex_part_add_box(self->column, GTK_ORIENTATION_HORIZONTAL, 8, "campaign");
    const char *title = listing->title;
    Entry *entry = g_new(Entry, 1);

    *entry = (Entry){listing};
    g_object_set_data_full(G_OBJECT(row), ENTRY_KEY, entry, entry_free);
    if (!listing->trouble)
        add_picture(row, entry);
    add_words(row, entry, shelf);
    if (shelf == INSTALLED)
        add_action(self, row, _("Remove"), g_strdup_printf(_("Remove “%s”"), title), G_CALLBACK(on_remove));
    if (shelf == RECENT)
        add_action(self, row, _("Forget"), g_strdup_printf(_("Forget “%s”"), title), G_CALLBACK(on_forget));
    if (listing->trouble) {
        gtk_widget_add_css_class(row, "damaged");
        return;
    }
    if (shelf == RECENT && !g_file_test(listing->path, G_FILE_TEST_IS_DIR))
        add_action(self, row, C_("campaign", "Install"), g_strdup_printf(_("Install “%s”"), title),
                   G_CALLBACK(on_install));
    gtk_widget_add_css_class(add_action(self, row, C_("campaign", "Play"),
                                        g_strdup_printf(_("Play “%s”"), title), G_CALLBACK(on_play)),
                             "main");
}

/* Empties @listings. */
static void add_shelf(ExCampaignList *self, const char *heading, GPtrArray *listings, Shelf shelf)
{
    if (listings->len > 0)
        ex_part_add_line(self->column, heading, "shelf");
    while (listings->len > 0)
        add_campaign(self, g_ptr_array_steal_index(listings, 0), shelf);
}

static void on_cover_read(GObject *row, GAsyncResult *result, gpointer unused);

/* One after another, from @row on. A row that has been taken out has none after it. */
static void read_covers(GtkWidget *row)
{
    while (row && !(get_entry(row) && get_entry(row)->picture))
        row = gtk_widget_get_next_sibling(row);
    if (row)
        ex_cover_read(row, get_entry(row)->listing->path, on_cover_read, NULL);
}

static void on_cover_read(GObject *row, GAsyncResult *result, gpointer unused)
{
    g_autoptr(ExCover) cover = ex_cover_read_finish(result);
    const Entry *entry = get_entry(row);

    if (cover) {
        gtk_picture_set_paintable(entry->picture, GDK_PAINTABLE(cover->picture));
        ex_label_set_text(entry->title, cover->title);
        describe(entry, cover->description);
    }
    read_covers(gtk_widget_get_next_sibling(GTK_WIDGET(row)));
}

static void fill(gpointer data)
{
    ExCampaignList *self = data;
    g_autoptr(GPtrArray) installed = ex_installed_list();
    g_autoptr(GPtrArray) recent = ex_played_list();
    g_autoptr(GPtrArray) included =
        ex_included_list((const char *[]){EX_GAME_CAMPAIGN, EX_EXAMPLE_CAMPAIGN, NULL});

    for (guint n = 0; n < included->len; n++) {
        const ExListing *shipped = g_ptr_array_index(included, n);

        for (guint i = recent->len; i-- > 0;) {
            if (g_str_equal(((const ExListing *)g_ptr_array_index(recent, i))->path, shipped->path))
                g_ptr_array_remove_index(recent, i);
        }
    }
    ex_widget_remove_children(self->column);
    add_shelf(self, C_("campaigns", "Installed"), installed, INSTALLED);
    add_shelf(self, C_("campaigns", "Played Lately"), recent, RECENT);
    add_shelf(self, C_("campaigns", "Included"), included, INCLUDED);
    read_covers(gtk_widget_get_first_child(self->column));
}

static GtkWindow *get_window(ExCampaignList *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void on_choose_files(ExCampaignList *self)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Campaigns"));
    gtk_file_filter_add_suffix(filter, &EX_PACKAGE_EXTENSION[1]);
    ex_choose_files(get_window(self), _("Install a Campaign"), filter, take_files, self);
}

static void on_choose_folder(ExCampaignList *self)
{
    ex_choose_folder(get_window(self), _("Play a Campaign’s Folder"), NULL, choose, self);
}

static void on_options(ExCampaignList *self)
{
    g_signal_emit_by_name(self, "options");
}

static void on_exit_clicked(ExCampaignList *self)
{
    gtk_window_close(get_window(self));
}

static gboolean on_drop(ExCampaignList *self, const GValue *value)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (const GSList *link = g_value_get_boxed(value); link; link = link->next) {
        if (g_file_peek_path(link->data))
            g_strv_builder_add(builder, g_file_peek_path(link->data));
    }

    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (*paths)
        take_files((const char *const *)paths, self);
    return *paths != NULL;
}

/* The first campaign's last button is its Play. */
static gboolean ex_campaign_list_grab_focus(GtkWidget *widget)
{
    GtkWidget *row = gtk_widget_get_first_child(EX_CAMPAIGN_LIST(widget)->column);

    while (row && (GTK_IS_LABEL(row) || gtk_widget_has_css_class(row, "damaged")))
        row = gtk_widget_get_next_sibling(row);
    return row && gtk_widget_grab_focus(gtk_widget_get_last_child(row));
}

static void ex_campaign_list_class_init(ExCampaignListClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_campaign_list_grab_focus;
    g_signal_new("chosen", EX_TYPE_CAMPAIGN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("options", EX_TYPE_CAMPAIGN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_campaign_list_init(ExCampaignList *self)
{
    GtkWidget *page = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "main-menu");
    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    ex_screen_add_centred(page, _("Exodus"), "banner");
    ex_screen_add_centred(page, _("Choose a campaign"), "byline");

    GtkWidget *plate = ex_part_add_box(page, GTK_ORIENTATION_VERTICAL, 8, "plate");
    gtk_widget_add_css_class(plate, "campaigns");
    self->column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, NULL);
    ex_part_add_scroller(plate, self->column, WIDTH, HEIGHT);
    g_object_set(plate, "vexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    ex_screen_add_centred(plate, _("Drop an .exodus file here to install it."), "detail");

    GtkWidget *buttons = ex_part_add_box(plate, GTK_ORIENTATION_HORIZONTAL, 10, "buttons");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    ex_screen_add_button(buttons, _("Install a Campaign…"), G_CALLBACK(on_choose_files), self);
    ex_screen_add_button(buttons, _("Play a Folder…"), G_CALLBACK(on_choose_folder), self);
    ex_screen_add_button(buttons, _("Options"), G_CALLBACK(on_options), self);
    ex_screen_add_button(buttons, _("Exit"), G_CALLBACK(on_exit_clicked), self);

    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    gtk_widget_add_css_class(GTK_WIDGET(self), "campaign-list");
    adw_bin_set_child(ADW_BIN(self), ex_plate_confine(page, WIDTH, HEIGHT));
    fill(self);
}

GtkWidget *ex_campaign_list_new(void)
{
    return g_object_new(EX_TYPE_CAMPAIGN_LIST, NULL);
}
