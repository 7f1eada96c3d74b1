/* What a build without FluidSynth has in place of synthesizer.c. None is ever made, so none is ever used. */
#include "audio/synthesizer.h"

ExSynthesizer *ex_synthesizer_new(GError **error)
{
    return ex_fail_null(error, EX_ERROR_UNSUPPORTED,
                        _("MIDI needs FluidSynth, and this program was built without it"));
}

void ex_synthesizer_free(ExSynthesizer *self)
{
    g_assert_not_reached();
}

void ex_synthesizer_send(ExSynthesizer *self, const ExMidiMessage *message)
{
    g_assert_not_reached();
}

void ex_synthesizer_reset(ExSynthesizer *self)
{
    g_assert_not_reached();
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
void ex_synthesizer_render(ExSynthesizer *self, float *samples, int frames)
{
    g_assert_not_reached();
}
