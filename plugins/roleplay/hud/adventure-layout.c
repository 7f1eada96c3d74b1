#include "roleplay/hud/adventure-view-private.h"

#include <math.h>

/* In units of the canvas. */
enum {
    GAP = 10,
    TITLE_HEIGHT = 30,
    TEXT_HEIGHT = 150,
    TEXT_WIDTH = 760, /* at most, without a location */
    LEAST_TEXT_WIDTH = 520,
    MENU_WIDTH = 290,
    WIDEST_MENU = 380,
    SHOP_WIDTH = 450
};

/* The largest of a @shape in the middle of @room. */
static ExRect fit(ExRect room, double shape)
{
    const int width = (int)MIN(room.width, room.height * shape);
    const int height = (int)lround(width / shape);

    return (ExRect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
}

static void place_news(ExRoleplayAdventureView *self, const ExRoleplayCanvas *canvas, ExRect over)
{
    ex_roleplay_canvas_place(
        canvas, self->news,
        (ExRect){over.x, over.y + GAP, over.width, ex_roleplay_measure_height(self->news, over.width)});
}

static void lay_out_dialog(ExRoleplayAdventureView *self, const ExRoleplayCanvas *canvas, ExRect room)
{
    const int width = MIN(room.width, TEXT_WIDTH);
    const ExRect text = {room.x + (room.width - width) / 2, room.y + room.height - TEXT_HEIGHT, width,
                         TEXT_HEIGHT};
    const int padding = 32;
    const int height =
        MIN(ex_roleplay_measure_height(self->lines, WIDEST_MENU - padding) + padding, text.y - GAP - room.y);

    ex_roleplay_canvas_place(canvas, self->text, text);
    ex_roleplay_canvas_place(
        canvas, self->menu,
        (ExRect){text.x + text.width - WIDEST_MENU, text.y - GAP - height, WIDEST_MENU, height});
    place_news(self, canvas, room);
}

/* The picture is over the text, and the menu beside both, over the party. The whole is in the middle. */
static void lay_out_picture(ExRoleplayAdventureView *self, const ExRoleplayCanvas *canvas, ExRect room)
{
    const int least_side = self->layout == LAYOUT_SEQUENCE ? 0
                           : self->layout == LAYOUT_SHOP   ? SHOP_WIDTH
                                                           : MENU_WIDTH;
    const int gap = least_side > 0 ? GAP : 0;
    const int least_text = self->layout == LAYOUT_SEQUENCE ? TEXT_HEIGHT - 24 : TEXT_HEIGHT;
    const double shape = ex_roleplay_stage_view_get_shape(self->stage);
    const ExRect most = {0, 0, room.width - least_side - gap, room.height - least_text - GAP};
    const ExRect fitted = fit(most, shape);
    const int width = MIN(MAX(fitted.width, LEAST_TEXT_WIDTH), most.width);
    const int side = MAX(MIN(room.width - width - gap, least_side > 0 ? WIDEST_MENU : 0), least_side);
    const int text_height = MIN(room.height - fitted.height - GAP, 3 * TEXT_HEIGHT / 2);
    const int height = MAX(fitted.height + GAP + text_height, MIN(room.height, 3 * TEXT_HEIGHT));
    const ExPoint corner = {room.x + (room.width - width - gap - side) / 2,
                            room.y + (room.height - height) / 2};
    const ExRect picture = fit((ExRect){corner.x, corner.y, width, height - text_height - GAP}, shape);
    const int party = gtk_widget_should_layout(self->party)
                          ? MIN(ex_roleplay_measure_height(self->party, side), height / 2)
                          : 0;
    int title_width = 0;

    gtk_widget_measure(GTK_WIDGET(self->title), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &title_width, NULL,
                       NULL);
    title_width = MIN(title_width, width - 2 * GAP);
    ex_roleplay_canvas_place(canvas, GTK_WIDGET(self->stage), picture);
    ex_roleplay_canvas_place(canvas, GTK_WIDGET(self->title),
                             (ExRect){corner.x + (width - title_width) / 2, picture.y - TITLE_HEIGHT / 2,
                                      title_width, TITLE_HEIGHT});
    ex_roleplay_canvas_place(canvas, self->text,
                             (ExRect){corner.x, corner.y + height - text_height, width, text_height});
    ex_roleplay_canvas_place(
        canvas, self->menu,
        (ExRect){corner.x + width + gap, corner.y, side, height - (party > 0 ? party + GAP : 0)});
    ex_roleplay_canvas_place(canvas, self->party,
                             (ExRect){corner.x + width + gap, corner.y + height - party, side, party});
    place_news(self, canvas,
               (ExRect){picture.x, picture.y + TITLE_HEIGHT / 2, picture.width, picture.height});
}

void ex_roleplay_adventure_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ExRoleplayAdventureView *self = EX_ROLEPLAY_ADVENTURE_VIEW(widget);
    const ExRoleplayCanvas canvas = ex_roleplay_canvas_of(widget, width, height);
    const int top = MAX(self->kit.is_passive ? 0 : (int)ceil(EX_ROLEPLAY_BUTTONS_PIXELS / canvas.scale),
                        TITLE_HEIGHT / 2) +
                    GAP / 2;
    const ExRect room = {GAP, top, MAX(canvas.width - 2 * GAP, SHOP_WIDTH + LEAST_TEXT_WIDTH / 2),
                         MAX(canvas.height - top - GAP, 2 * TEXT_HEIGHT)};

    if (self->layout == LAYOUT_DIALOG)
        lay_out_dialog(self, &canvas, room);
    else
        lay_out_picture(self, &canvas, room);
}
