#include "player/still.h"

#include "content/cutscene.h"
#include "content/translation.h"
#include "player/album.h"
#include "player/parts.h"
#include "render/speech-box.h"

enum {
    LONGEST_SIDE = 2560,
    THUMBNAIL_SIDE = 192,
    THUMBNAIL_LETTERS = 28,
    BAND_WIDTH = EX_CAPTION_WIDTH + 48 /* with the padding of player.css */
};

struct ExStill {
    ExView *view;
    ExAlbum *album;
    char *path; /* of the picture on show */
    GtkPicture *picture;
    GtkLabel *caption;
    GtkWidget *band;

    ExAlbum *thumbnails;
    char *thumbnail_path;
    GtkWidget *corner;
    GtkPicture *thumbnail;
    GtkLabel *legend;
};

static void add_corner(ExStill *still)
{
    still->thumbnails = ex_album_new(THUMBNAIL_SIDE);
    still->corner = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, "still-corner");
    g_object_set(still->corner, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "can-target", FALSE,
                 "visible", FALSE, NULL);
    still->thumbnail = g_object_new(GTK_TYPE_PICTURE, "can-shrink", FALSE, "halign", GTK_ALIGN_CENTER,
                                    "visible", FALSE, "alternative-text", _("Still picture"), NULL);
    gtk_box_append(GTK_BOX(still->corner), GTK_WIDGET(still->thumbnail));
    still->legend = ex_part_add_line(still->corner, NULL, NULL);
    gtk_label_set_max_width_chars(still->legend, THUMBNAIL_LETTERS);
    ex_view_add_overlay(still->view, still->corner);
}

ExStill *ex_still_new(ExView *view)
{
    ExStill *still = g_new(ExStill, 1);

    *still = (ExStill){view, ex_album_new(LONGEST_SIDE),
                       .picture = g_object_new(GTK_TYPE_PICTURE, "can-target", FALSE, "visible", FALSE,
                                               "alternative-text", _("Still picture"), NULL),
                       .caption = ex_part_add_speech(NULL, NULL, "still-caption")};
    still->band =
        g_object_new(ADW_TYPE_CLAMP, "child", still->caption, "maximum-size", BAND_WIDTH,
                     "tightening-threshold", BAND_WIDTH, "can-target", FALSE, "visible", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(still->picture), "still");
    g_object_set(still->caption, "halign", GTK_ALIGN_CENTER, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER,
                 NULL);
    ex_view_add_overlay(view, GTK_WIDGET(still->picture));
    ex_view_add_overlay(view, still->band);
    add_corner(still);
    return still;
}

void ex_still_free(ExStill *still)
{
    ex_view_remove_overlay(still->view, GTK_WIDGET(still->picture));
    ex_view_remove_overlay(still->view, still->band);
    ex_album_free(still->album);
    g_free(still->path);
    ex_view_remove_overlay(still->view, still->corner);
    ex_album_free(still->thumbnails);
    g_free(still->thumbnail_path);
    g_free(still);
}

/* @shown is the path of what @picture has. */
static void show_picture(GtkPicture *picture, char **shown, ExAlbum *album, const ExWorld *world)
{
    const char *path = world ? world->plot.still : NULL;

    if (g_strcmp0(path, *shown) == 0)
        return;
    g_free(*shown);
    *shown = g_strdup(path);
    gtk_picture_set_paintable(picture,
                              path ? GDK_PAINTABLE(ex_album_get(album, world->campaign, path)) : NULL);
    gtk_widget_set_visible(GTK_WIDGET(picture), path != NULL);
}

static const char *get_caption(const ExWorld *world)
{
    return world ? ex_translate(world->campaign, &ex_scene_clip_record, world->plot.caption) : NULL;
}

static void show_in_corner(ExStill *still, const ExWorld *world)
{
    const char *text = get_caption(world);

    show_picture(still->thumbnail, &still->thumbnail_path, still->thumbnails, world);
    ex_part_show_text(still->legend, text);
    gtk_widget_set_visible(still->corner, still->thumbnail_path || (text && *text));
}

static void show_in_full(ExStill *still, const ExWorld *world)
{
    const char *text = get_caption(world);

    show_picture(still->picture, &still->path, still->album, world);
    ex_label_set_text(still->caption, text);
    gtk_widget_set_visible(still->band, text && *text);
    /* It makes way for speech. Without a picture, it is a title. */
    if (text)
        gtk_widget_set_valign(still->band, world->speech->len > 0 ? GTK_ALIGN_START
                                           : still->path          ? GTK_ALIGN_END
                                                                  : GTK_ALIGN_CENTER);
}

void ex_still_update(ExStill *still, const ExWorld *world, bool is_compact)
{
    show_in_corner(still, is_compact ? world : NULL);
    show_in_full(still, is_compact ? NULL : world);
}
