#include "panels/plan-painter-private.h"

#define SIDE_KEY "ex-side"
#define GROWS_KEY "ex-grows"

static const struct {
    ExPlanTool tool;
    const char *label, *hint;
} tools[] = {
    {(ExPlanTool)EX_PART_WALL, N_("_Wall"), N_("Paint the tiles that stop everyone.")},
    {(ExPlanTool)EX_PART_INTERIOR, N_("_Interior"), N_("Paint the floor, and a gap in the wall for a door.")},
    {(ExPlanTool)EX_PART_OUTSIDE, N_("_Outside"), N_("Paint the tiles that are no part of the building.")},
    {EX_PLAN_TOOL_STAMP, N_("_Stamp"), N_("Lay a ground or an elevation; none rubs out.")},
    {EX_PLAN_TOOL_MOVE, N_("_Move"), N_("Drag the picture over the plan, or use the arrow keys.")},
};

static const struct {
    const char *add, *remove;
} sides[EX_PLAN_SIDES] = {
    {N_("Add a Row Above"), N_("Remove the Top Row")},
    {N_("Add a Column on the Right"), N_("Remove the Right Column")},
    {N_("Add a Row Below"), N_("Remove the Bottom Row")},
    {N_("Add a Column on the Left"), N_("Remove the Left Column")},
};

static const ExRecord *get_sign_record(void)
{
    return ex_record_find_field(&ex_building_type_record, "legend", NULL)->to;
}

static const ExBuildingType *get_type(const ExPlanPainter *self)
{
    return ex_campaign_find(self->panel.editor->campaign, &ex_building_type_record, self->id, NULL);
}

static size_t get_tool_index(const ExPlanPainter *self)
{
    size_t index = G_N_ELEMENTS(tools) - 1;

    while (index > 0 && !gtk_toggle_button_get_active(self->tools[index]))
        index--;
    return index;
}

ExPlanTool ex_plan_painter_get_tool(const ExPlanPainter *self)
{
    return tools[get_tool_index(self)].tool;
}

int ex_plan_painter_get_turns(const ExPlanPainter *self)
{
    const ExBuildingType *type = get_type(self);
    const guint view = gtk_drop_down_get_selected(self->view);

    if (!type || view == 0 || view > type->views->len)
        return 0;
    return ((const ExBuildingView *)g_ptr_array_index(type->views, view - 1))->rotation / EX_QUARTER_TURN;
}

static ExPlanPicture get_picture(const ExPlanPainter *self)
{
    return (ExPlanPicture){
        self->panel.editor->campaign,
        get_type(self),
        self->plan,
        ex_plan_painter_get_turns(self),
        gtk_drop_down_get_selected(self->show),
        self->has_cursor && ex_plan_painter_get_tool(self) != EX_PLAN_TOOL_MOVE ? &self->cursor : NULL};
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    ExPlanPainter *self = data;
    const ExPlanPicture picture = get_picture(self);

    if (!picture.type || !picture.plan)
        return;
    ex_board_frame(&self->board, ex_plan_picture_measure(&picture, self->easel), cairo);
    ex_plan_picture_paint(&picture, self->easel, cairo);
}

static void refresh(gpointer data)
{
    ExPlanPainter *self = data;
    const ExPlanPicture picture = get_picture(self);
    const ExPlanTool tool = ex_plan_painter_get_tool(self);

    if (!picture.type || !picture.plan)
        return;
    ex_plan_picture_measure(&picture, self->easel);

    const ExRect area = ex_plan_get_area(self->plan, picture.turns);
    const ExPlanTile *tile =
        picture.cursor ? ex_plan_get_tile(self->plan, picture.turns, self->cursor) : NULL;
    g_autofree char *meaning = tile ? ex_plan_tile_describe(picture.campaign, tile) : NULL;
    g_autofree char *text = g_strdup_printf(_("%d × %d tiles. %s"), area.width, area.height,
                                            meaning ? meaning : _(tools[get_tool_index(self)].hint));
    const char *failure = ex_easel_get_failure(self->easel);
    ex_label_set_text(self->caption, failure ? failure : text);
    gtk_widget_set_visible(ex_form_get_widget(self->form), tool == EX_PLAN_TOOL_STAMP);
    ex_form_show(self->form, get_sign_record(), self->stamp, "ground elevation");
    gtk_widget_set_cursor_from_name(self->board.area, tool == EX_PLAN_TOOL_MOVE ? "move" : "crosshair");
    gtk_widget_queue_draw(self->board.area);
}

void ex_plan_painter_reload(ExPlanPainter *self)
{
    const ExBuildingType *type = get_type(self);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);

    self->is_stroking = false;
    g_free(self->plan);
    self->plan = type ? ex_plan_new(type) : NULL;
    g_ptr_array_add(labels, g_strdup(_("Unturned")));
    for (guint i = 0; type && i < type->views->len; i++)
        g_ptr_array_add(labels, g_strdup_printf(_("Turned %d°"),
                                                ((const ExBuildingView *)type->views->pdata[i])->rotation));
    ex_drop_down_offer(self->view, labels);
    gtk_widget_set_visible(GTK_WIDGET(self->view), labels->len > 1);
    ex_board_refresh_soon(&self->board);
}

void ex_plan_painter_commit(ExPlanPainter *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree ExPlan *plan = g_steal_pointer(&self->plan);
    g_autoptr(GError) error = NULL;

    self->is_stroking = false;
    ex_editor_settle(editor);
    ex_edit_set_plan(editor->document, self->id, plan, &error);
    ex_editor_report(editor, error);
    ex_plan_painter_reload(self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExPlanPainter *self = (ExPlanPainter *)panel;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    ex_easel_follow(self->easel, panel->editor->art_revision);
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES))
        ex_plan_painter_reload(self);
}

void ex_plan_painter_show(ExPlanPainter *painter, const char *id)
{
    if (g_strcmp0(id, painter->id) == 0)
        return;
    g_free(painter->id);
    painter->id = g_strdup(id);
    painter->board.zoom = 0;
    ex_easel_forget(painter->easel);
    ex_plan_painter_reload(painter);
}

static void on_resize_clicked(ExPlanPainter *self, GObject *button)
{
    const int shown = GPOINTER_TO_INT(g_object_get_data(button, SIDE_KEY));
    const ExPlanSide side = (shown + EX_PLAN_SIDES - ex_plan_painter_get_turns(self)) % EX_PLAN_SIDES;
    g_autoptr(GError) error = NULL;

    if (ex_plan_resize(self->plan, side, g_object_get_data(button, GROWS_KEY) != NULL, &error))
        ex_plan_painter_commit(self);
    ex_editor_report(self->panel.editor, error);
}

static void on_suit_clicked(ExPlanPainter *self)
{
    ex_plan_suit(self->plan, self->panel.editor->campaign, get_type(self));
    ex_plan_painter_commit(self);
}

static void on_stamp_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExPlanPainter *self = data;

    ex_field_set(field, self->stamp, value, NULL);
    ex_board_refresh_soon(&self->board);
}

static GtkWidget *make_tools(ExPlanPainter *self)
{
    GtkWidget *group = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(group, "linked");
    gtk_widget_add_css_class(group, "choices");
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        self->tools[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(tools[i].label), "use-underline", TRUE, "group",
                         self->tools[0], "active", i == 0, "tooltip-text", _(tools[i].hint), NULL);
        g_signal_connect_swapped(self->tools[i], "toggled", G_CALLBACK(ex_board_refresh_soon), &self->board);
        gtk_box_append(GTK_BOX(group), GTK_WIDGET(self->tools[i]));
    }
    return group;
}

/* The board, with the buttons for rows and columns round it. */
static GtkWidget *make_frame(ExPlanPainter *self)
{
    static const ExPoint cells[EX_PLAN_SIDES] = {{1, 0}, {2, 1}, {1, 2}, {0, 1}};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, NULL);

    gtk_grid_attach(grid, self->board.area, 1, 1, 1, 1);
    for (int side = 0; side < EX_PLAN_SIDES; side++) {
        GtkWidget *pair =
            g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "orientation",
                         side % 2 ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);

        for (int grows = 1; grows >= 0; grows--) {
            GtkWidget *button = ex_bar_add_button(pair, grows ? "list-add-symbolic" : "list-remove-symbolic",
                                                  _(grows ? sides[side].add : sides[side].remove),
                                                  G_CALLBACK(on_resize_clicked), self);

            gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
            g_object_set_data(G_OBJECT(button), SIDE_KEY, GINT_TO_POINTER(side));
            g_object_set_data(G_OBJECT(button), GROWS_KEY, GINT_TO_POINTER(grows));
        }
        gtk_grid_attach(grid, pair, cells[side].x, cells[side].y, 1, 1);
    }
    gtk_widget_add_css_class(GTK_WIDGET(grid), "plan");
    gtk_widget_set_direction(GTK_WIDGET(grid), GTK_TEXT_DIR_LTR);
    return GTK_WIDGET(grid);
}

static GtkWidget *make_controls(ExPlanPainter *self)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    /* In the order of ExPlanShow. */
    gpointer shows[] = {_("Over Exterior"), _("Over Interior"), _("Plan Alone"), _("Picture Alone")};

    self->show = ex_board_add_drop_down(&self->board, bar, _("What to Show"));
    ex_drop_down_offer(self->show, &(GPtrArray){shows, G_N_ELEMENTS(shows)});
    self->view = ex_board_add_drop_down(&self->board, bar, _("View"));
    ex_bar_add_button(bar, "view-refresh-symbolic", _("Start Again from the Picture’s Size"),
                      G_CALLBACK(on_suit_clicked), self);
    ex_board_add_zoom(&self->board, bar);
    return bar;
}

static void clear(ExPanel *panel)
{
    ExPlanPainter *self = (ExPlanPainter *)panel;

    ex_record_free(get_sign_record(), self->stamp);
    ex_easel_free(self->easel);
    g_free(self->plan);
    g_free(self->id);
}

ExPlanPainter *ex_plan_painter_new(ExEditor *editor)
{
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    ExPlanPainter *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(whole), editor, update, clear});

    self->easel = ex_easel_new(editor->campaign);
    self->stamp = ex_record_new(get_sign_record());
    self->form = ex_form_new(editor->campaign, on_stamp_edited, self);
    self->caption = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->caption), (const char *[]){"caption", "dim-label", NULL});
    ex_board_init(&self->board, _("Plan"), draw, refresh, self);
    ex_plan_painter_listen(self);
    gtk_box_append(whole, make_tools(self));
    gtk_box_append(whole, ex_form_get_widget(self->form));
    gtk_box_append(whole, make_frame(self));
    gtk_box_append(whole, make_controls(self));
    gtk_box_append(whole, GTK_WIDGET(self->caption));
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_plan_painter_get_widget(const ExPlanPainter *painter)
{
    return painter->panel.widget;
}
