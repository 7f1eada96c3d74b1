/* The room that the game gives to a line of speech, an answer and a picture's caption, and how much of it a
 * text takes. The player sizes its panels from these numbers, and the checker measures against them. The
 * font is the system's, so another machine may break a text a word earlier or later. */
#pragma once

#include <pango/pango.h>
#include <stdbool.h>

#define EX_SPEECH_FONT "Serif 18px"
#define EX_SPEECH_WRAP PANGO_WRAP_WORD_CHAR

/* Widths are of the text alone, in view pixels: without portrait, padding or an answer's button. */
enum {
    EX_SPEECH_WIDTH = 640,
    EX_SPEECH_MOST_LINES = 4,
    EX_ANSWER_WIDTH = 590,
    EX_ANSWER_MOST_LINES = 2,
    EX_CAPTION_WIDTH = 760,
    EX_CAPTION_MOST_LINES = 3,
};

typedef enum {
    EX_BOX_SPEECH, /* a line, or a question */
    EX_BOX_ANSWER,
    EX_BOX_CAPTION,
} ExSpeechBox;

int ex_speech_box_get_width(ExSpeechBox box);
int ex_speech_box_get_most_lines(ExSpeechBox box);

/* How many lines a text wraps into; 0 for NULL. Any thread may ask. */
int ex_speech_box_count_lines(ExSpeechBox box, const char *text);

/* Whether that is more than the box has. Most texts are too short to need measuring, so this is quicker. */
bool ex_speech_box_overflows(ExSpeechBox box, const char *text);
