#include "roleplay/hud/party-screen.h"

#include "roleplay/hud/dress.h"
#include "roleplay/hud/party-pages.h"
#include "roleplay/hud/wording.h"
#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/using.h"

#include <math.h>

/* What its own buttons ask for, beside the world's orders. */
#define SHOW_MEMBER "show_member"
#define SHOW_PAGE "show_page"
#define CLOSE "close"
#define CANCEL "cancel"

enum {
    MOST_WIDTH = 1000,
    MOST_HEIGHT = 540,
    MARGIN = 10,
    MEMBERS_WIDTH = 172,
    DETAIL_HEIGHT = 88,
    PORTRAIT_PIXELS = 48,
    TARGET_PIXELS = 44,
    LONGEST_PICTURE_SIDE = 384
};

struct ExRoleplayPartyScreen {
    ExRoleplayKit kit;
    void (*order)(gpointer data, const char *function, const ExValue *arguments);
    gpointer data;
    GtkWidget *widget;
    GtkWidget *heading, *members, *sorting, *columns;
    ExRoleplayPartyPage page;
    ExRoleplayWho guest; /* who was opened without being of the party */
    bool shows_equipment;
    char *aim_focus; /* while it asks whom to use something on, the button that led to that */
};

static ExRoleplayWho get_listed(const ExRoleplayPartyScreen *self, guint index)
{
    const ExWorld *world = self->page.world;

    return index == ex_roleplay_party_count(world) && ex_roleplay_party_find(world, self->guest) < 0
               ? self->guest
               : ex_roleplay_party_get(world, index);
}

static void add_member(ExRoleplayPartyScreen *self, ExRoleplayWho who)
{
    const ExWorld *world = self->page.world;
    GtkWidget *button =
        ex_roleplay_add_button(&self->kit, self->members, "member", ex_roleplay_name_who(world, who),
                               SHOW_MEMBER, ex_roleplay_list_of(ex_roleplay_who_write(who), NULL));

    ex_part_set_style(button, "current", ex_roleplay_who_equal(who, self->page.who));
    ex_roleplay_add_portrait(&self->kit, ex_roleplay_get_row(button), world, who, PORTRAIT_PIXELS);

    GtkWidget *column = ex_part_add_box(ex_roleplay_get_row(button), GTK_ORIENTATION_VERTICAL, 2, NULL);
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    ex_roleplay_add_filler(column, ex_roleplay_name_who(world, who), "amount");
    ex_roleplay_add_pools(column, world, who, 3);
}

static void add_mover(ExRoleplayPartyScreen *self, const char *sign, const char *name, int index, int step)
{
    GtkWidget *button = ex_roleplay_add_text_button(
        &self->kit, self->sorting, sign, "swap_party",
        ex_roleplay_list_of(ex_value_new_int(index + 1), ex_value_new_int(index + 1 + step), NULL));

    ex_widget_set_label(button, name);
    if (index + step < 0 || index + step >= (int)ex_roleplay_party_count(self->page.world))
        ex_roleplay_button_refuse(button);
}

static void fill_members(ExRoleplayPartyScreen *self)
{
    const int index = ex_roleplay_party_find(self->page.world, self->page.who);

    ex_widget_remove_children(self->members);
    ex_widget_remove_children(self->sorting);
    for (guint i = 0; ex_roleplay_who_is_anyone(get_listed(self, i)); i++)
        add_member(self, get_listed(self, i));
    if (index < 0 || ex_roleplay_party_count(self->page.world) < 2)
        return;
    ex_roleplay_add_filler(self->sorting, C_("party", "Order"), "faint");
    add_mover(self, "▲", _("Move Up"), index, -1);
    add_mover(self, "▼", _("Move Down"), index, 1);
}

static void add_tab(ExRoleplayPartyScreen *self, const char *label, bool is_equipment)
{
    ex_part_set_style(ex_roleplay_add_text_button(&self->kit, self->heading, label, SHOW_PAGE,
                                                  ex_roleplay_list_of(ex_value_new_bool(is_equipment), NULL)),
                      "current", is_equipment == self->shows_equipment);
}

void ex_roleplay_party_screen_renew(ExRoleplayPartyScreen *self)
{
    const ExWorld *world = self->page.world;

    if (!ex_roleplay_party_screen_is_open(self))
        return;

    g_autofree char *focus =
        self->aim_focus ? g_steal_pointer(&self->aim_focus) : ex_roleplay_dup_focus(self->widget);
    if (!self->guest.member && !ex_roleplay_find_body(world, self->guest))
        self->guest = (ExRoleplayWho){0};
    if (ex_roleplay_party_find(world, self->page.who) < 0)
        self->page.who =
            ex_roleplay_who_is_anyone(self->guest) ? self->guest : ex_roleplay_party_get(world, 0);
    if (!ex_roleplay_who_is_anyone(self->page.who)) {
        ex_roleplay_party_screen_close(self);
        return;
    }

    const guint item_index = self->page.store ? ex_roleplay_locate_focus(self->page.store) : 0;
    gtk_widget_set_sensitive(self->columns, TRUE);
    ex_widget_remove_children(self->heading);
    ex_widget_remove_children(self->columns);
    ex_widget_remove_children(self->page.detail);
    gtk_widget_add_css_class(GTK_WIDGET(ex_roleplay_add_filler(
                                 self->heading, ex_roleplay_name_who(world, self->page.who), "name")),
                             "large");
    add_tab(self, _("Character Sheet"), false);
    add_tab(self, _("Equipment"), true);
    gtk_widget_set_margin_start(
        ex_roleplay_add_text_button(&self->kit, self->heading, _("Close"), CLOSE, NULL), 24);
    fill_members(self);
    self->page.comparison = self->page.store = NULL;
    (self->shows_equipment ? ex_roleplay_add_equipment_page : ex_roleplay_add_sheet_page)(&self->page,
                                                                                          self->columns);
    /* The store goes before the slots, where the next Enter would take off what has just been put on. */
    if (!ex_roleplay_restore_focus(self->widget, focus) &&
        !(self->page.store && ex_roleplay_focus_at(self->page.store, item_index)) &&
        !ex_roleplay_focus_first(self->columns))
        ex_roleplay_focus_first(self->heading);
}

/* Returns false if there is nobody to choose. @arguments are the user, and the item or the skill. */
static bool ask_for_target(ExRoleplayPartyScreen *self, const char *function, const ExValue *arguments)
{
    const ExWorld *world = self->page.world;
    const char *id = ex_value_item(arguments, 1)->text;
    const bool is_item = g_str_equal(function, "consume");
    const ExItem *item = is_item ? ex_campaign_find(world->campaign, &ex_item_record, id, NULL) : NULL;
    const ExRoleplaySkill *skill =
        is_item ? NULL : ex_campaign_find(world->campaign, &ex_roleplay_skill_record, id, NULL);
    GtkWidget *first = NULL;

    if (!ex_roleplay_targets_have_scope(is_item ? ex_roleplay_item_get(item)->targets : skill->targets,
                                        EX_ROLEPLAY_PARTY_SINGLE) ||
        ex_roleplay_party_count(world) < 2 || ex_roleplay_party_find(world, self->page.who) < 0)
        return false;
    g_free(self->aim_focus);
    self->aim_focus = ex_roleplay_dup_focus(self->columns);
    ex_widget_remove_children(self->page.detail);
    gtk_widget_set_sensitive(self->columns, FALSE);
    ex_part_add_line(self->page.detail, _("On whom?"), "name");
    for (guint i = 0; i < ex_roleplay_party_count(world); i++) {
        const ExRoleplayWho on = ex_roleplay_party_get(world, i);
        ExValue *aimed = ex_value_copy(arguments);

        ex_value_append(aimed, ex_roleplay_who_write(on));

        GtkWidget *button = ex_roleplay_add_button(&self->kit, self->page.detail, "member",
                                                   ex_roleplay_name_who(world, on), function, aimed);
        GtkWidget *stack = ex_part_add_box(ex_roleplay_get_row(button), GTK_ORIENTATION_VERTICAL, 2, NULL);
        gtk_widget_set_tooltip_text(button, ex_roleplay_name_who(world, on));
        gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
        ex_roleplay_add_portrait(&self->kit, stack, world, on, TARGET_PIXELS);
        ex_roleplay_add_pools(stack, world, on, 1);
        if ((is_item ? ex_roleplay_check_consume(world, self->page.who, item, on)
                     : ex_roleplay_check_skill(world, self->page.who, skill, on)) != EX_ROLEPLAY_ALLOWED)
            ex_roleplay_button_refuse(button);
        else if (!first)
            first = button;
    }
    ex_roleplay_add_filler(self->page.detail, NULL, NULL);

    GtkWidget *cancel = ex_roleplay_add_text_button(&self->kit, self->page.detail, _("Cancel"), CANCEL, NULL);
    gtk_widget_grab_focus(first ? first : cancel);
    return true;
}

static bool is_aiming(const ExRoleplayPartyScreen *self)
{
    return !gtk_widget_get_sensitive(self->columns);
}

static void obey(gpointer data, const char *function, const ExValue *arguments)
{
    ExRoleplayPartyScreen *self = data;
    const bool is_use = g_str_equal(function, "consume") || g_str_equal(function, "use_skill");

    if (is_use && !is_aiming(self) && ask_for_target(self, function, arguments))
        return;
    if (g_str_equal(function, CLOSE))
        ex_roleplay_party_screen_close(self);
    else if (g_str_equal(function, SHOW_PAGE))
        self->shows_equipment = ex_value_item(arguments, 0)->integer != 0;
    else if (g_str_equal(function, SHOW_MEMBER))
        ex_roleplay_who_read(self->page.world, ex_value_item(arguments, 0), &self->page.who, NULL);
    else if (!g_str_equal(function, CANCEL))
        self->order(self->data, function, arguments);
    ex_roleplay_party_screen_renew(self);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                    int *least_baseline, int *natural_baseline)
{
    *least = *natural = 0;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const ExRoleplayCanvas canvas = ex_roleplay_canvas_of(widget, width, height);
    const int top = (int)ceil(EX_ROLEPLAY_BUTTONS_PIXELS / canvas.scale) + MARGIN / 2;
    const int wide = MIN(canvas.width - 2 * MARGIN, MOST_WIDTH);
    const int tall = MIN(canvas.height - top - MARGIN, MOST_HEIGHT);

    ex_roleplay_canvas_place(
        &canvas, gtk_widget_get_first_child(widget),
        (ExRect){(canvas.width - wide) / 2, MAX((canvas.height - tall) / 2, top), wide, tall});
}

ExRoleplayPartyScreen *ex_roleplay_party_screen_new(const ExWorld *world,
                                                    void (*order)(gpointer data, const char *function,
                                                                  const ExValue *arguments),
                                                    gpointer data)
{
    ExRoleplayPartyScreen *self = g_new(ExRoleplayPartyScreen, 1);
    GtkWidget *pane = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 8, "pane");

    *self = (ExRoleplayPartyScreen){{obey, self, ex_album_new(LONGEST_PICTURE_SIDE)}, order, data};
    self->widget = g_object_ref_sink(
        g_object_new(ADW_TYPE_BIN, "child", pane, "visible", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL));
    gtk_widget_add_css_class(self->widget, "dimming");
    gtk_widget_set_layout_manager(self->widget, gtk_custom_layout_new(NULL, measure, allocate));
    ex_widget_set_accessible_name(self->widget, _("Party"));
    self->heading = ex_part_add_box(pane, GTK_ORIENTATION_HORIZONTAL, 6, NULL);

    GtkWidget *body = ex_part_add_box(pane, GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    self->members = ex_roleplay_add_well(body, _("Party"), MEMBERS_WIDTH);
    self->sorting = ex_part_add_box(gtk_widget_get_first_child(body), GTK_ORIENTATION_HORIZONTAL, 4, NULL);

    GtkWidget *rest = ex_part_add_box(body, GTK_ORIENTATION_VERTICAL, 8, NULL);
    self->columns = ex_part_add_box(rest, GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    self->page = (ExRoleplayPartyPage){
        &self->kit, world, .detail = ex_part_add_box(rest, GTK_ORIENTATION_HORIZONTAL, 12, "well")};
    g_object_set(self->page.detail, "height-request", DETAIL_HEIGHT, "vexpand", FALSE, NULL);
    return self;
}

void ex_roleplay_party_screen_free(ExRoleplayPartyScreen *self)
{
    g_object_unref(self->widget);
    ex_album_free(self->kit.album);
    g_free(self->aim_focus);
    g_free(self);
}

GtkWidget *ex_roleplay_party_screen_get_widget(const ExRoleplayPartyScreen *self)
{
    return self->widget;
}

void ex_roleplay_party_screen_open(ExRoleplayPartyScreen *self, ExRoleplayWho who)
{
    const ExRoleplayLocation *location = ex_roleplay_get_location(self->page.world);

    self->page.who = who;
    self->guest = ex_roleplay_party_find(self->page.world, who) < 0 ? who : (ExRoleplayWho){0};
    ex_roleplay_dress(self->widget, self->page.world->campaign, location ? location->theme : NULL);
    gtk_widget_set_visible(self->widget, TRUE);
    ex_roleplay_party_screen_renew(self);
}

void ex_roleplay_party_screen_close(ExRoleplayPartyScreen *self)
{
    g_clear_pointer(&self->aim_focus, g_free);
    gtk_widget_set_visible(self->widget, FALSE);
}

bool ex_roleplay_party_screen_is_open(const ExRoleplayPartyScreen *self)
{
    return gtk_widget_get_visible(self->widget);
}

static void show_next_member(ExRoleplayPartyScreen *self, int step)
{
    guint count = 0;
    guint index = 0;

    for (; ex_roleplay_who_is_anyone(get_listed(self, count)); count++)
        index = ex_roleplay_who_equal(get_listed(self, count), self->page.who) ? count : index;
    if (count > 0)
        self->page.who = get_listed(self, (index + count + step) % count);
}

bool ex_roleplay_party_screen_take_key(ExRoleplayPartyScreen *self, guint keyval)
{
    if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
        show_next_member(self, keyval == GDK_KEY_Page_Up ? -1 : 1);
    else if (gdk_keyval_to_lower(keyval) == GDK_KEY_e)
        self->shows_equipment = !self->shows_equipment;
    else if (keyval != GDK_KEY_Escape)
        return ex_roleplay_steer(is_aiming(self) ? self->page.detail : self->widget, keyval);
    else if (!is_aiming(self))
        ex_roleplay_party_screen_close(self);
    ex_roleplay_party_screen_renew(self);
    return true;
}
