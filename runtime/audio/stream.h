/* A long sound that is decoded as it plays, two seconds ahead. */
#pragma once

#include "audio/decoder.h"

typedef struct ExStream ExStream;

/* Takes @decoder. Nothing is heard until the first ex_stream_feed(). A placeholder never loops. */
ExStream *ex_stream_new(ExDecoder *decoder, bool loops, double from_seconds);
void ex_stream_free(ExStream *stream);

guint ex_stream_get_source(const ExStream *stream);

/* Keeps it playing at @gain. Returns false once it has ended. */
bool ex_stream_feed(ExStream *stream, double gain);

/* In seconds; infinite for a loop. */
double ex_stream_get_time_left(const ExStream *stream);
