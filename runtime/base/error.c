#include "base/error.h"

G_DEFINE_QUARK(ex_error, ex_error)
