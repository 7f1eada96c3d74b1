#include "audio/device.h"

#define AL_ALEXT_PROTOTYPES
#include <alext.h>
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

struct ExDevice {
    ALCdevice *device;
    ALCcontext *context;
};

/* Takes @handle, which may be NULL. */
static ExDevice *wrap(ALCdevice *handle, const ALCint *attributes)
{
    ALCcontext *context = handle ? alcCreateContext(handle, attributes) : NULL;

    if (!context) {
        g_clear_pointer(&handle, alcCloseDevice);
        return NULL;
    }

    ExDevice *device = g_new(ExDevice, 1);
    *device = (ExDevice){handle, context};
    ex_device_use(device);
    alDistanceModel(AL_NONE);
    return device;
}

/* ALSA, JACK and OpenAL each report every output that they try in vain, and only ALSA can be told not to.
 * Returns what restores standard error, or -1. */
static int hush(void)
{
    const int nowhere = g_getenv("ALSOFT_LOGLEVEL") ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);
    const int saved = nowhere >= 0 ? fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0) : -1;

    if (saved >= 0)
        dup2(nowhere, STDERR_FILENO);
    if (nowhere >= 0)
        close(nowhere);
    return saved;
}

static void unhush(int saved)
{
    if (saved < 0)
        return;
    dup2(saved, STDERR_FILENO);
    close(saved);
}

ExDevice *ex_device_open(void)
{
    const int saved = hush();
    ExDevice *device = wrap(alcOpenDevice(NULL), NULL);

    unhush(saved);
    return device;
}

ExDevice *ex_device_open_loopback(void)
{
    static const ALCint attributes[] = {
        ALC_FREQUENCY,
        EX_LOOPBACK_RATE,
        ALC_FORMAT_CHANNELS_SOFT,
        ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT,
        0,
    };

    return wrap(alcLoopbackOpenDeviceSOFT(NULL), attributes);
}

void ex_device_free(ExDevice *device)
{
    if (!device)
        return;
    alcMakeContextCurrent(NULL);
    alcDestroyContext(device->context);
    alcCloseDevice(device->device);
    g_free(device);
}

void ex_device_use(const ExDevice *device)
{
    if (alcGetCurrentContext() != device->context)
        alcMakeContextCurrent(device->context);
}

void ex_device_render(const ExDevice *loopback, float *samples, int frames)
{
    alcRenderSamplesSOFT(loopback->device, samples, frames);
}

guint ex_source_new(void)
{
    ALuint source = 0;

    alGenSources(1, &source);
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    /* Stereo goes to the speakers as it was mixed. */
    if (alIsExtensionPresent("AL_SOFT_direct_channels"))
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    ex_source_set_pan(source, 0);
    return source;
}

void ex_source_set_pan(guint source, double pan)
{
    /* This leaves a little in the far ear, without which headphones are tiring. */
    const double widest = 35 * G_PI / 180;

    alSource3f(source, AL_POSITION, (float)sin(pan * widest), 0, (float)-cos(pan * widest));
}

bool ex_source_is_playing(guint source)
{
    ALint state = AL_STOPPED;

    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}
