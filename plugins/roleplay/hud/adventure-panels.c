#include "roleplay/hud/adventure-panels.h"

#include "content/message.h"
#include "content/translation.h"
#include "player/objective-row.h"
#include "player/tracker.h"
#include "roleplay/runtime/shop.h"

enum {
    PORTRAIT_PIXELS = 116,
    MARKER_PIXELS = 18,
    MOST_OBJECTIVES = 3,
    /* A text of more letters is set smaller. */
    LONG_TEXT = 220
};

char *ex_roleplay_scene_word(const ExRoleplayScene *scene, const ExRecord *record, const char *text)
{
    g_autofree char *bound = g_strdup(text);

    if (scene->world)
        ex_message_bind(&bound, scene->world->vars);
    return g_strdup(ex_translate(scene->campaign, record, bound));
}

GPtrArray *ex_roleplay_scene_list_selections(const ExRoleplayScene *scene)
{
    if (!scene->dialog || scene->page < scene->n_pages - 1)
        return g_ptr_array_new();
    return scene->world ? ex_roleplay_list_selections(scene->world, scene->dialog)
                        : g_ptr_array_ref(scene->dialog->selections);
}

static GtkWidget *make_marker(const ExRoleplayScene *scene, const char *path, const char *sign)
{
    GtkWidget *marker =
        path ? ex_roleplay_add_picture(scene->kit, NULL, scene->campaign, path, MARKER_PIXELS, NULL)
             : GTK_WIDGET(ex_roleplay_add_figure(NULL, NULL, "%s", sign));

    gtk_widget_add_css_class(marker, "marker");
    return marker;
}

/* The style sheet shows one of the two. */
static void add_markers(GtkWidget *row, const ExRoleplayScene *scene)
{
    const ExRoleplayTheme *theme = ex_roleplay_find_theme(scene->campaign, scene->theme);
    const char *plain = theme ? theme->marker : NULL;
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", make_marker(scene, plain, "◇"), "width-request", 22, NULL);
    GtkWidget *selected =
        make_marker(scene, theme && theme->selected_marker ? theme->selected_marker : plain, "◆");

    gtk_widget_add_css_class(selected, "selected");
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), selected);
    gtk_box_append(GTK_BOX(row), overlay);
}

static void add_caption(GtkWidget *row, const char *text)
{
    GtkLabel *label = ex_part_add_prose(NULL, text, NULL);

    gtk_label_set_yalign(label, 0.5F);
    ex_part_add_to_row(row, GTK_WIDGET(label));
}

static void add_line(GtkWidget *column, const ExRoleplayScene *scene, const char *text, const char *function,
                     const char *id)
{
    GtkWidget *row = ex_roleplay_get_row(
        ex_roleplay_add_button(scene->kit, column, "line", text, function,
                               id ? ex_roleplay_list_of(ex_value_new_text(id), NULL) : NULL));

    add_markers(row, scene);
    add_caption(row, text);
}

static void add_choices(GtkWidget *column, const ExRoleplayScene *scene, const GPtrArray *choices)
{
    for (guint i = 0; i < choices->len; i++) {
        const ExRoleplayChoice *choice = g_ptr_array_index(choices, i);
        g_autofree char *text = ex_roleplay_scene_word(scene, &ex_roleplay_choice_record, choice->text);

        add_line(column, scene, text ? text : choice->id, "choose", choice->id);
    }
}

static char *name_exit(const ExRoleplayScene *scene, const ExRoleplayLocationExit *exit)
{
    const ExRoleplayLocation *to =
        ex_campaign_find(scene->campaign, &ex_roleplay_location_record, exit->to, NULL);

    if (exit->text)
        return ex_roleplay_scene_word(scene, &ex_roleplay_location_exit_record, exit->text);
    return g_strdup(to ? ex_translate_name(scene->campaign, &ex_roleplay_location_record, &to->type)
                       : _("Leave"));
}

static void add_exit(GtkWidget *column, const ExRoleplayScene *scene, const ExRoleplayLocationExit *exit)
{
    static const char *const arrows[EX_ROLEPLAY_N_DIRECTIONS] = {"↑", "↗", "→", "↘", "↓", "↙",
                                                                 "←", "↖", "⇈", "⇊", "⇥", "↩"};
    g_autofree char *text = name_exit(scene, exit);
    GtkWidget *button = ex_roleplay_add_button(scene->kit, column, "line", text, "take_exit",
                                               ex_roleplay_list_of(ex_value_new_text(exit->id), NULL));
    GtkLabel *compass =
        ex_roleplay_add_figure(ex_roleplay_get_row(button), "compass", "%s", arrows[exit->direction]);

    gtk_widget_set_valign(GTK_WIDGET(compass), GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(ex_roleplay_direction_choices[exit->direction].label), -1);
    add_caption(ex_roleplay_get_row(button), text);
}

/* Unless the author has a choice for it. */
static bool offers_trade(const ExRoleplayScene *scene)
{
    const ExRoleplayLocation *location = scene->location;
    g_autoptr(GArray) offers = scene->world ? ex_roleplay_list_offers(scene->world, location) : NULL;

    for (guint i = 0; i < location->choices->len; i++) {
        if (((const ExRoleplayChoice *)g_ptr_array_index(location->choices, i))->then.shop)
            return false;
    }
    return offers ? offers->len > 0 : location->wares->len > 0 || location->buys_at > 0;
}

static void add_location(GtkWidget *column, const ExRoleplayScene *scene)
{
    const ExRoleplayLocation *location = scene->location;
    g_autoptr(GPtrArray) choices =
        scene->world ? ex_roleplay_list_choices(scene->world, location) : g_ptr_array_ref(location->choices);
    g_autoptr(GPtrArray) exits =
        scene->world ? ex_roleplay_list_exits(scene->world, location) : g_ptr_array_ref(location->exits);

    add_choices(column, scene, choices);
    if (offers_trade(scene))
        add_line(column, scene, _("Buy and sell"), "open_shop", NULL);
    if (exits->len > 0) {
        const bool is_later = gtk_widget_get_first_child(column) != NULL;

        /* Translators: the heading of the ways out of a place in an adventure. */
        ex_part_set_style(GTK_WIDGET(ex_part_add_line(column, C_("adventure", "Go"), "section")), "later",
                          is_later);
    }
    for (guint i = 0; i < exits->len; i++)
        add_exit(column, scene, g_ptr_array_index(exits, i));
}

void ex_roleplay_fill_menu(GtkWidget *column, const ExRoleplayScene *scene)
{
    g_autoptr(GPtrArray) selections = ex_roleplay_scene_list_selections(scene);

    ex_widget_remove_children(column);
    gtk_widget_set_sensitive(column, selections->len > 0 || !scene->dialog);
    if (selections->len > 0) {
        ex_part_add_line(column, _("Answer"), "section");
        add_choices(column, scene, selections);
    } else if (scene->location) {
        add_location(column, scene);
    }
}

void ex_roleplay_add_objectives(GtkWidget *row, const ExWorld *world)
{
    g_autoptr(GArray) listed = ex_tracker_list_objectives(world);

    if (listed->len == 0)
        return;

    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 2, "brief");
    ex_part_add_to_row(row, column);
    ex_part_set_style(GTK_WIDGET(ex_part_add_line(column, _("Objectives"), "section")), "later", true);
    for (guint i = 0; i < MIN(listed->len, MOST_OBJECTIVES); i++) {
        const guint index = g_array_index(listed, guint, i);

        gtk_box_append(GTK_BOX(column),
                       ex_objective_row_new(world->campaign,
                                            g_ptr_array_index(ex_world_get_mission(world)->objectives, index),
                                            ex_objective_find_state(&world->plot, index)));
    }
}

static GtkWidget *add_turner(GtkWidget *row, const ExRoleplayScene *scene, const char *name, int pages)
{
    const bool points_right = (pages > 0) == (gtk_widget_get_default_direction() != GTK_TEXT_DIR_RTL);
    GtkWidget *button = ex_roleplay_add_text_button(scene->kit, row, points_right ? "▶" : "◀", "turn_page",
                                                    ex_roleplay_list_of(ex_value_new_int(pages), NULL));

    ex_widget_set_accessible_name(button, name);
    return button;
}

/* It is in the same corner whoever speaks, so that the pointer can stay on it from page to page. */
static void add_pager(GtkWidget *parent, const ExRoleplayScene *scene)
{
    g_autoptr(GPtrArray) selections = ex_roleplay_scene_list_selections(scene);
    GtkWidget *row = ex_part_add_box(parent, GTK_ORIENTATION_HORIZONTAL, 8, NULL);

    gtk_widget_set_valign(row, GTK_ALIGN_START);
    if (scene->n_pages > 1) {
        gtk_widget_set_sensitive(add_turner(row, scene, _("Previous Page"), -1), scene->page > 0);
        ex_roleplay_add_figure(row, "faint", "%d / %d", scene->page + 1, scene->n_pages);
    }
    if (selections->len == 0 || scene->n_pages > 1)
        gtk_widget_set_sensitive(add_turner(row, scene, _("Next Page"), 1), selections->len == 0);
}

static char *word_text(const ExRoleplayScene *scene, const ExRoleplayPage *page)
{
    if (page)
        return ex_roleplay_scene_word(scene, &ex_roleplay_page_record, page->text);
    if (scene->sequence && scene->sequence->frames->len > 0)
        return ex_roleplay_scene_word(
            scene, &ex_roleplay_frame_record,
            ((const ExRoleplayFrame *)g_ptr_array_index(scene->sequence->frames, scene->page))->text);
    return scene->location && !scene->sequence
               ? ex_roleplay_scene_word(scene, &ex_roleplay_location_record, scene->location->description)
               : NULL;
}

void ex_roleplay_fill_text(GtkWidget *row, const ExRoleplayScene *scene)
{
    const ExRoleplayPage *page = scene->dialog && scene->dialog->pages->len > 0
                                     ? g_ptr_array_index(scene->dialog->pages, scene->page)
                                     : NULL;
    const ExCastMember *speaker =
        page ? ex_campaign_find(scene->campaign, &ex_cast_member_record, page->speaker, NULL) : NULL;
    const char *portrait = speaker ? ex_cast_member_get_portrait(scene->campaign, speaker, page->mood) : NULL;
    g_autofree char *text = word_text(scene, page);

    ex_widget_remove_children(row);
    ex_part_set_style(row, "narration", !speaker);
    if (portrait)
        ex_roleplay_add_picture(scene->kit, row, scene->campaign, portrait, PORTRAIT_PIXELS, "portrait");

    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 2, NULL);
    ex_part_add_to_row(row, column);
    if (speaker) {
        GtkWidget *heading = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 8, NULL);

        ex_roleplay_add_filler(
            heading, ex_translate_name(scene->campaign, &ex_cast_member_record, &speaker->type), "name");
        add_pager(heading, scene);
    }

    GtkLabel *words = ex_part_add_prose(ex_roleplay_add_scrolling(column, 0), text, "words");
    ex_part_set_style(GTK_WIDGET(words), "long", text && g_utf8_strlen(text, -1) > LONG_TEXT);
    if (!speaker && (scene->dialog || scene->sequence))
        add_pager(row, scene);
}
