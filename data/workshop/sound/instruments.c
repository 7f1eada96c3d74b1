#include "instruments.h"

#include "filter.h"

#include <stdbool.h>

enum {
    N_RESONANCES = 3,
    MOST_PLAYERS = 6,
    CONTROL_FRAMES = 32
};

/* A peak of the instrument's body, which is the same whatever the note. */
typedef struct {
    double hertz, q, gain;
} Resonance;

static double get_hertz(double pitch)
{
    return 440 * exp2((pitch - 69) / 12);
}

typedef struct {
    double position; /* where it is plucked, as a share of its length */
    double softness; /* the power by which its partials fall away */
    double decay;    /* of a low partial */
    double dullness; /* the pitch at which a partial dies twice as fast */
    double ringing;  /* how long a note is left to sound after its time */
    double click;
    int n_strings; /* to a note */
    Resonance body[N_RESONANCES];
} Plucked;

static double get_response(const Resonance *body, double hertz)
{
    double response = 1;

    for (int i = 0; i < N_RESONANCES; i++) {
        const double off = body[i].q * (hertz / body[i].hertz - body[i].hertz / hertz);

        response += body[i].gain / sqrt(1 + off * off);
    }
    return response;
}

static void sound_partial(Clip *clip, const Note *note, double hertz, double gain, double decay, double held)
{
    const double onset = 0.002 * RATE;
    const double stopped_decay = 0.07;
    const double turn[2] = {cos(2 * G_PI * hertz / RATE), sin(2 * G_PI * hertz / RATE)};
    const double falls[2] = {exp(-1 / (decay * RATE)), exp(-(1 / decay + 1 / stopped_decay) / RATE)};
    double x = 1;
    double y = 0;

    for (int i = 0; gain > 1e-4; i++) {
        const double turned = x * turn[0] - y * turn[1];

        y = x * turn[1] + y * turn[0];
        x = turned;
        gain *= falls[i > held * RATE];
        clip_add(clip, (int)(note->at * RATE) + i, gain * y * MIN(i / onset, 1));
    }
}

static void pluck(Clip *clip, const Instrument *instrument, const Note *notes, int n_notes)
{
    const Plucked *timbre = instrument->timbre;
    const double stiffness = 0.00004;
    const double highest_hertz = 7500;

    for (const Note *note = notes; note < notes + n_notes; note++) {
        const double position = timbre->position * clip_draw(clip, 0.85, 1.15);

        for (int string = 0; string < timbre->n_strings; string++) {
            const double lowest = get_hertz(note->pitch + 0.05 * string - 0.025 * (timbre->n_strings - 1));

            for (int k = 1; k * lowest < highest_hertz; k++) {
                const double hertz = k * lowest * sqrt(1 + stiffness * k * k);
                const double gain = note->force * fabs(sin(G_PI * k * position)) *
                                    get_response(timbre->body, hertz) /
                                    pow(k, timbre->softness + 0.5 * (1 - note->force)) / (1 + string);

                sound_partial(clip, note, hertz, gain,
                              timbre->decay / (1 + pow(hertz / timbre->dullness, 1.5)),
                              note->seconds + timbre->ringing);
            }
        }
        clip_burst(clip, (Burst){note->at, 2400, timbre->click * note->force, 0.004});
        clip_ring(clip, (Ring){note->at, timbre->body[0].hertz, timbre->click * note->force, 0.025});
    }
}

typedef struct {
    double hollowness; /* from 0, every harmonic, to 1, only the odd ones */
    double harmonics;  /* about so many come through at full force... */
    double cutoff;     /* ...or those below this pitch */
    double attack, release, glide;
    double tonguing; /* how far it dips between two notes */
    double scoop;    /* semitones below, from which a phrase starts */
    double vibrato;  /* semitones */
    double wavering; /* semitones */
    double breath;
    int n_players;
    Resonance body[N_RESONANCES];
} Sustained;

/* What all who play one line have in common at a moment. */
typedef struct {
    const Note *note;
    double pitch, level, vibrato;
} Line;

static bool touches(const Note *note, const Note *next)
{
    return next->at - note->at - note->seconds < 0.04;
}

static void follow_notes(Line *line, const Sustained *timbre, const Note *last, double time)
{
    const double step = (double)CONTROL_FRAMES / RATE;
    const double tongue_seconds = 0.045;

    if (line->note < last && time >= line->note[1].at) {
        line->note++;
        if (!touches(line->note - 1, line->note))
            line->pitch = line->note->pitch - timbre->scoop;
    }

    const Note *note = line->note;
    const double age = time - note->at;
    const bool goes_on = note < last && touches(note, note + 1);
    /* A long note swells and sinks, and gains its vibrato gradually. */
    double target = note->force * (0.8 + 0.2 * sin(G_PI * MIN(age / note->seconds, 1)));

    if (!goes_on && age > note->seconds)
        target = 0;
    else if (goes_on && time > note[1].at - tongue_seconds)
        target *= 1 - (note[1].pitch == note->pitch ? sqrt(timbre->tonguing) : timbre->tonguing);
    line->level += (target - line->level) * step / (target > 0 ? timbre->attack : timbre->release);
    line->pitch += (note->pitch - line->pitch) * step / timbre->glide;
    line->vibrato += (timbre->vibrato * CLAMP(2 * age - 0.3, 0.15, 1) - line->vibrato) * step / 0.1;
}

/* A sawtooth with its corner rounded, so that it does not alias. */
static double get_saw(double phase, double step)
{
    const double after = MAX(0, 1 - phase / step);
    const double before = MAX(0, 1 - (1 - phase) / step);

    return 2 * phase - 1 + after * after - before * before;
}

typedef struct {
    guint32 seed;
    double phase, step, gain;
    double vibrato_hertz, detuning;
    Filter tone, breath, body[N_RESONANCES];
} Player;

static void direct(Player *player, const Sustained *timbre, const Line *line, double time)
{
    const double vibrato = sin(2 * G_PI * player->vibrato_hertz * time + 2 * drift(player->seed, time, 0.9));
    const double hertz = get_hertz(line->pitch + player->detuning + line->vibrato * vibrato +
                                   timbre->wavering * drift(player->seed + 1, time, 7));

    player->step = hertz / RATE;
    player->gain =
        line->level * (1 + 0.4 * line->vibrato * vibrato + 0.08 * drift(player->seed + 2, time, 9));
    filter_tune(&player->tone, hertz + (timbre->harmonics * hertz + timbre->cutoff) * pow(line->level, 1.5),
                0.6);
    filter_tune(&player->breath, 2 * hertz, 2.5);
}

static double blow(Player *player, const Sustained *timbre, double noise)
{
    player->phase += player->step - (player->phase + player->step >= 1);

    const double opposite = player->phase + (player->phase < 0.5 ? 0.5 : -0.5);
    const double wave =
        get_saw(player->phase, player->step) - timbre->hollowness * get_saw(opposite, player->step);
    const double source =
        filter_step(&player->tone, wave)->low + timbre->breath * filter_step(&player->breath, noise)->band;
    double sample = source;

    for (int i = 0; i < N_RESONANCES; i++)
        sample += timbre->body[i].gain * filter_step(&player->body[i], source)->band;
    return player->gain * sample;
}

static void sustain(Clip *clip, const Instrument *instrument, const Note *notes, int n_notes)
{
    const Sustained *timbre = instrument->timbre;
    const Note *last = &notes[n_notes - 1];
    const int first_frame = (int)(notes->at * RATE);
    const int n_frames = (int)((last->at + last->seconds + 7 * timbre->release) * RATE) - first_frame;
    const double pan = clip->pan;

    for (int number = 0; number < timbre->n_players; number++) {
        const double seat = timbre->n_players > 1 ? 2.0 * number / (timbre->n_players - 1) - 1 : 0;
        const int lag = timbre->n_players > 1 ? (int)(clip_draw(clip, -0.03, 0.01) * RATE) : 0;
        Player player = {g_rand_int(clip->random), .detuning = 0.07 * seat * (number % 2 ? 1 : -1)};
        Line line = {notes, notes->pitch - timbre->scoop};

        player.phase = clip_draw(clip, 0, 1);
        player.vibrato_hertz = clip_draw(clip, 4.8, 6);
        for (int i = 0; i < N_RESONANCES; i++)
            player.body[i] = filter_new(timbre->body[i].hertz * (1 + 0.05 * seat), timbre->body[i].q);
        clip->pan = pan + 0.4 * seat;
        for (int i = 0; i < n_frames; i++) {
            const double time = notes->at + (double)i / RATE;

            if (i % CONTROL_FRAMES == 0) {
                follow_notes(&line, timbre, last, time);
                direct(&player, timbre, &line, time);
            }
            clip_add(clip, first_frame + lag + i, blow(&player, timbre, clip_noise(clip)));
        }
    }
    clip->pan = pan;
}

/* The modes of a round skin. A blow near the rim brings out the high ones. */
static void strike_skin(Clip *clip, const Note *note, double hertz, double decay, double slope)
{
    static const double modes[] = {1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15, 5.1};

    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++)
        clip_ring(clip, (Ring){note->at, hertz * modes[i],
                               note->force * pow(modes[i], slope) * clip_draw(clip, 0.7, 1), decay / modes[i],
                               0.1 * note->force});
}

static void beat(Clip *clip, const Instrument *instrument, const Note *notes, int n_notes)
{
    for (const Note *note = notes; note < notes + n_notes; note++) {
        const Stroke stroke = (Stroke)note->pitch;

        clip->pan = stroke == STROKE_JINGLE ? 0.5 : stroke == STROKE_TEK ? -0.25 : 0;
        if (stroke == STROKE_DOUM || stroke == STROKE_WAR) {
            strike_skin(clip, note, stroke == STROKE_WAR ? 52 : 74, stroke == STROKE_WAR ? 0.3 : 0.16, -1.2);
            clip_burst(clip, (Burst){note->at, 450, 0.25 * note->force, 0.015});
        } else if (stroke == STROKE_TEK) {
            strike_skin(clip, &(Note){note->at, .force = 0.25 * note->force}, 310, 0.05, -0.3);
            clip_burst(clip, (Burst){note->at, 2600, 0.3 * note->force, 0.012});
        }
        for (int disc = 0; stroke == STROKE_JINGLE && disc < 14; disc++)
            clip_ring(clip, (Ring){note->at + clip_draw(clip, 0, 0.035), clip_draw(clip, 4500, 10500),
                                   0.035 * note->force, 0.045});
    }
}

/* clang-format off */
const Instrument lyre = {pluck, &(const Plucked){0.27, 1.5, 0.95, 900, 1.1, 0.03, 1,
    {{220, 3, 0.8}, {520, 3, 0.6}, {1900, 2, 0.6}}}, -0.4};
const Instrument oud = {pluck, &(const Plucked){0.13, 1.1, 0.5, 950, 0.08, 0.12, 2,
    {{125, 3, 1.2}, {310, 3, 1}, {1500, 2, 0.6}}}, 0.3};

const Instrument ney = {sustain, &(const Sustained){
    .hollowness = 0.4, .harmonics = 1.6, .attack = 0.055, .release = 0.09, .glide = 0.022, .tonguing = 0.3,
    .scoop = 0.7, .vibrato = 0.2, .wavering = 0.05, .breath = 0.33, .n_players = 1,
    .body = {{600, 1, 0.3}, {1400, 2, 0.4}, {3000, 2, 0.3}}}, 0.15};
const Instrument reed = {sustain, &(const Sustained){
    .hollowness = 0.55, .harmonics = 1, .cutoff = 1500, .attack = 0.03, .release = 0.06, .glide = 0.014,
    .tonguing = 0.55, .scoop = 0.9, .vibrato = 0.18, .wavering = 0.04, .breath = 0.1, .n_players = 1,
    .body = {{600, 2, 0.6}, {1150, 3, 2.2}, {2800, 4, 1.5}}}, -0.1};
const Instrument shawm = {sustain, &(const Sustained){
    .hollowness = 0.1, .harmonics = 1, .cutoff = 2400, .attack = 0.018, .release = 0.05, .glide = 0.009,
    .tonguing = 0.65, .scoop = 1, .vibrato = 0.25, .wavering = 0.06, .breath = 0.08, .n_players = 1,
    .body = {{1100, 3, 2.5}, {1700, 4, 2}, {3000, 4, 1.5}}}, 0.2};
const Instrument horn = {sustain, &(const Sustained){
    .harmonics = 1.2, .cutoff = 750, .attack = 0.05, .release = 0.11, .glide = 0.016, .tonguing = 0.7,
    .scoop = 0.5, .vibrato = 0.03, .wavering = 0.04, .breath = 0.03, .n_players = 3,
    .body = {{400, 1.5, 1.2}, {780, 2, 1}, {1500, 2, 0.4}}}, -0.2};
const Instrument rams_horn = {sustain, &(const Sustained){
    .harmonics = 3, .cutoff = 1700, .attack = 0.04, .release = 0.04, .glide = 0.03, .tonguing = 0.4,
    .scoop = 3, .vibrato = 0.05, .wavering = 0.2, .breath = 0.3, .n_players = 1,
    .body = {{700, 3, 2}, {1300, 4, 4}, {2400, 4, 2.5}}}, 0};
const Instrument violins = {sustain, &(const Sustained){
    .cutoff = 3300, .attack = 0.075, .release = 0.18, .glide = 0.022, .tonguing = 0.5, .vibrato = 0.17,
    .wavering = 0.05, .breath = 0.06, .n_players = MOST_PLAYERS,
    .body = {{290, 4, 0.8}, {500, 3, 1}, {2600, 2, 0.9}}}, -0.25};
const Instrument strings = {sustain, &(const Sustained){
    .cutoff = 2000, .attack = 0.3, .release = 0.4, .glide = 0.015, .tonguing = 0.4, .vibrato = 0.11,
    .wavering = 0.04, .breath = 0.05, .n_players = 4,
    .body = {{230, 3, 0.7}, {420, 3, 0.8}, {1900, 2, 0.6}}}, 0.2};
const Instrument basses = {sustain, &(const Sustained){
    .cutoff = 900, .attack = 0.1, .release = 0.25, .glide = 0.008, .tonguing = 0.8, .vibrato = 0.06,
    .wavering = 0.03, .breath = 0.04, .n_players = 3,
    .body = {{105, 2, 0.7}, {200, 3, 0.8}, {600, 2, 0.5}}}, 0.1};
const Instrument choir = {sustain, &(const Sustained){
    .hollowness = 0.2, .cutoff = 1300, .attack = 0.35, .release = 0.4, .glide = 0.03, .tonguing = 0.3,
    .vibrato = 0.22, .wavering = 0.1, .breath = 0.12, .n_players = MOST_PLAYERS,
    .body = {{680, 5, 6}, {1080, 6, 5}, {2750, 9, 4}}}, 0};
/* clang-format on */

const Instrument drums = {beat};
