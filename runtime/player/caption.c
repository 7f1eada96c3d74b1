#include "player/caption.h"

#include "content/picture.h"
#include "player/toolkit.h"
#include "sim/speech.h"

enum {
    PORTRAIT_PIXELS = 88
};

struct ExCaption {
    ExView *view;
    const ExWorld *world;
    GtkWidget *panel;
    GtkImage *portrait;
    GtkLabel *speaker;
    GtkLabel *line;
    GHashTable *portraits; /* from a character type to its GdkTexture, or to NULL */
};

static void release_texture(gpointer texture)
{
    g_clear_object(&texture);
}

ExCaption *ex_caption_new(ExView *view, const ExWorld *world)
{
    ExCaption *caption = g_new(ExCaption, 1);
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    *caption = (ExCaption){
        view,
        world,
        g_object_new(GTK_TYPE_BOX, "spacing", 16, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                     "can-target", FALSE, "visible", FALSE, NULL),
        g_object_new(GTK_TYPE_IMAGE, "pixel-size", PORTRAIT_PIXELS, "valign", GTK_ALIGN_START, "overflow",
                     GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", 56, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL),
        g_hash_table_new_full(NULL, NULL, NULL, release_texture),
    };
    gtk_widget_add_css_class(caption->panel, "speech");
    gtk_widget_add_css_class(GTK_WIDGET(caption->portrait), "portrait");
    gtk_widget_add_css_class(GTK_WIDGET(caption->speaker), "speaker");
    gtk_box_append(words, GTK_WIDGET(caption->speaker));
    gtk_box_append(words, GTK_WIDGET(caption->line));
    gtk_box_append(GTK_BOX(caption->panel), GTK_WIDGET(caption->portrait));
    gtk_box_append(GTK_BOX(caption->panel), GTK_WIDGET(words));
    ex_view_add_overlay(view, caption->panel);
    return caption;
}

void ex_caption_free(ExCaption *caption)
{
    ex_view_remove_overlay(caption->view, caption->panel);
    g_hash_table_unref(caption->portraits);
    g_free(caption);
}

static GdkTexture *get_portrait(const ExCaption *caption, const ExCharacterType *type)
{
    if (!g_hash_table_contains(caption->portraits, type)) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GdkPixbuf) picture = ex_picture_load(caption->world->campaign, type->portrait, &error);

        if (!picture)
            g_printerr("%s\n", error->message);
        g_hash_table_insert(caption->portraits, (gpointer)type,
                            picture ? gdk_texture_new_for_pixbuf(picture) : NULL);
    }
    return g_hash_table_lookup(caption->portraits, type);
}

static void show_portrait(const ExCaption *caption, const ExCharacterType *type)
{
    const bool has_portrait = type && type->portrait;
    GdkTexture *texture = has_portrait ? get_portrait(caption, type) : NULL;

    gtk_widget_set_visible(GTK_WIDGET(caption->portrait), has_portrait);
    if (texture && gtk_image_get_paintable(caption->portrait) != GDK_PAINTABLE(texture))
        gtk_image_set_from_paintable(caption->portrait, GDK_PAINTABLE(texture));
    else if (!texture && !gtk_image_get_icon_name(caption->portrait))
        gtk_image_set_from_icon_name(caption->portrait, "avatar-default-symbolic");
}

void ex_caption_update(ExCaption *caption)
{
    const ExWorld *world = caption->world;
    const ExLine *line = ex_speech_get_line(world);
    const ExCharacter *speaker = line ? ex_place_find_character(world->place, line->speaker, NULL) : NULL;
    const ExCharacterType *type = speaker ? ex_world_get_type(world, speaker) : NULL;
    const char *name = line ? ex_place_get_name(world->place, line->speaker) : NULL;

    gtk_widget_set_visible(caption->panel, line != NULL);
    gtk_widget_set_visible(GTK_WIDGET(caption->speaker), name || type);
    ex_label_set_text(caption->speaker, name || !type ? name : ex_type_get_label(&type->type));
    ex_label_set_text(caption->line, line ? line->text : NULL);
    show_portrait(caption, type);
}
