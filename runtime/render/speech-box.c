#include "render/speech-box.h"

#include <pango/pangocairo.h>

/* In view pixels: wider than any letter of the font. */
enum {
    WIDEST_LETTER = 20
};

static const struct {
    int width, most_lines;
} boxes[] = {
    [EX_BOX_SPEECH] = {EX_SPEECH_WIDTH, EX_SPEECH_MOST_LINES},
    [EX_BOX_ANSWER] = {EX_ANSWER_WIDTH, EX_ANSWER_MOST_LINES},
    [EX_BOX_CAPTION] = {EX_CAPTION_WIDTH, EX_CAPTION_MOST_LINES},
};

int ex_speech_box_get_width(ExSpeechBox box)
{
    return boxes[box].width;
}

int ex_speech_box_get_most_lines(ExSpeechBox box)
{
    return boxes[box].most_lines;
}

int ex_speech_box_count_lines(ExSpeechBox box, const char *text)
{
    if (!text)
        return 0;

    /* Each thread has a default font map of its own. */
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(EX_SPEECH_FONT);
    g_autoptr(PangoLayout) layout = pango_layout_new(context);

    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, boxes[box].width * PANGO_SCALE);
    pango_layout_set_wrap(layout, EX_SPEECH_WRAP);
    pango_layout_set_text(layout, text, -1);
    return pango_layout_get_line_count(layout);
}

/* Any two lines in a row hold more than the width of one, or they would not have been broken. */
static bool is_surely_short(ExSpeechBox box, const char *text)
{
    const int room = boxes[box].width * ((boxes[box].most_lines + 1) / 2);
    int taken = 0;

    for (const char *at = text; *at && taken <= room; at = g_utf8_next_char(at)) {
        const GUnicodeType type = g_unichar_type(g_utf8_get_char(at));

        if (type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
            type == G_UNICODE_PARAGRAPH_SEPARATOR)
            return false;
        taken += WIDEST_LETTER;
    }
    return taken <= room;
}

bool ex_speech_box_overflows(ExSpeechBox box, const char *text)
{
    return text && !is_surely_short(box, text) &&
           ex_speech_box_count_lines(box, text) > boxes[box].most_lines;
}
