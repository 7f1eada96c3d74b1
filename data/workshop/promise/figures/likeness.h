/* A portrait that goes further than the stock library's: the head has proportions of its own, hair falls in
 * locks, and the sitter is lit against a place. It is twice the size, for fine screens. */
#pragma once

#include "backdrops.h"
#include "sitter.h"

typedef void (*Adorn)(Easel *easel, const Sitter *sitter);

typedef struct {
    Sitter sitter; /* whose sky the backdrop replaces */
    Backdrop backdrop;
    float breadth; /* of the head, about 1 */
    float drop;    /* the length of the face below the eyes, about 1 */
    float wave;    /* how far locks of hair and beard swing from side to side */
    float glory;   /* from 0 to 1: light that comes from the face */
    Adorn dress;   /* paints over the shoulders, or is NULL */
    Adorn crown;   /* paints last, over the head, or is NULL */
    Adorn instead; /* paints a sitter who is not human, or is NULL */
} Likeness;

Picture *likeness_paint(const Likeness *likeness);
