#include "player/still.h"

#include "player/album.h"
#include "player/parts.h"
#include "render/speech-box.h"

enum {
    LONGEST_SIDE = 2560,
    BAND_WIDTH = EX_CAPTION_WIDTH + 48 /* with the padding of player.css */
};

struct ExStill {
    ExView *view;
    ExAlbum *album;
    char *path; /* of the picture on show */
    GtkPicture *picture;
    GtkLabel *caption;
    GtkWidget *band;
};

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
    return still;
}

void ex_still_free(ExStill *still)
{
    ex_view_remove_overlay(still->view, GTK_WIDGET(still->picture));
    ex_view_remove_overlay(still->view, still->band);
    ex_album_free(still->album);
    g_free(still->path);
    g_free(still);
}

void ex_still_update(ExStill *still, const ExWorld *world)
{
    const char *path = world ? world->plot.still : NULL;
    const char *text = world ? world->plot.caption : NULL;

    if (g_strcmp0(path, still->path) != 0) {
        g_free(still->path);
        still->path = g_strdup(path);
        gtk_picture_set_paintable(
            still->picture, path ? GDK_PAINTABLE(ex_album_get(still->album, world->campaign, path)) : NULL);
        gtk_widget_set_visible(GTK_WIDGET(still->picture), path != NULL);
    }
    ex_label_set_text(still->caption, text);
    gtk_widget_set_visible(still->band, text && *text);
    /* It makes way for speech. Without a picture, it is a title. */
    if (text)
        gtk_widget_set_valign(still->band, world->speech->len > 0 ? GTK_ALIGN_START
                                           : path                 ? GTK_ALIGN_END
                                                                  : GTK_ALIGN_CENTER);
}
