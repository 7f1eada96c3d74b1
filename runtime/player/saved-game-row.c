#include "player/saved-game-row.h"

#include "content/translation.h"
#include "player/objective-row.h"
#include "player/parts.h"
#include "player/thumbnail.h"

enum {
    PICTURE_WIDTH = EX_THUMBNAIL_WIDTH / 4,
    PICTURE_HEIGHT = EX_THUMBNAIL_HEIGHT / 4
};

const char *ex_saved_game_get_title(const ExSavedGame *game)
{
    return game->kind == EX_SAVE_QUICK       ? _("Quick save")
           : game->kind == EX_SAVE_AUTOMATIC ? _("Autosave")
                                             : game->label->name;
}

char *ex_saved_game_dup_place(const ExSavedGame *game, const ExCampaign *campaign)
{
    const char *chapter = game->label->mission;
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, chapter, NULL);
    const char *title = mission ? ex_translate(campaign, &ex_mission_record, mission->title) : NULL;
    g_autofree char *clock = ex_clock_dup_text(game->label->seconds);

    /* TRANSLATORS: a chapter's title, and the minutes and seconds played of it. */
    return chapter ? g_strdup_printf(_("%s, at %s"), title ? title : chapter, clock) : g_strdup("");
}

static char *dup_date(const ExSavedGame *game)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(game->label->date / 1000);

    /* TRANSLATORS: when a game was saved, as a format of g_date_time_format(). */
    return date ? g_date_time_format(date, _("%Y-%m-%d %H:%M")) : NULL;
}

/* A GtkPicture would ask for the whole size of its texture. */
static GtkWidget *make_picture(const ExSavedGame *game)
{
    g_autoptr(GdkTexture) texture =
        game && !game->damage ? ex_thumbnail_decode(game->label->thumbnail) : NULL;
    const char *icon = !game          ? "list-add-symbolic"
                       : game->damage ? "dialog-warning-symbolic"
                       : texture      ? NULL
                                      : "document-save-symbolic";
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "child", gtk_image_new_from_icon_name(icon),
                                    "width-request", PICTURE_WIDTH, "height-request", PICTURE_HEIGHT,
                                    "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    gtk_widget_add_css_class(frame, "thumbnail");
    if (texture)
        gtk_overlay_add_overlay(GTK_OVERLAY(frame),
                                g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "accessible-role",
                                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    return frame;
}

GtkWidget *ex_saved_game_row_new(const ExSavedGame *game, const ExCampaign *campaign)
{
    const char *title = game ? ex_saved_game_get_title(game) : _("New saved game");
    GtkWidget *box = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    gtk_box_append(GTK_BOX(box), make_picture(game));

    GtkWidget *words = ex_part_add_box(box, GTK_ORIENTATION_VERTICAL, 0, NULL);
    g_object_set(words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_label_set_max_width_chars(ex_part_add_line(words, title, "subject"), 1);
    ex_widget_set_accessible_name(row, title);
    if (!game)
        return row;

    g_autofree char *place = ex_saved_game_dup_place(game, campaign);
    g_autofree char *date = dup_date(game);
    gtk_label_set_max_width_chars(ex_part_add_line(words, game->damage ? _("Cannot be loaded") : place,
                                                   game->damage ? "damage" : "detail"),
                                  1);
    ex_part_add_line(words, date, "detail");
    return row;
}
