#include "schema/plugin.h"

const ExPlugin ex_plugin_social_runtime = {
    .name = "social",
    .label = N_("Social AI"),
    .help = N_("Emotions, attitudes and needs, by which characters and groups choose what to do."),
};
