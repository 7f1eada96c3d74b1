// A wall of water, with the wet bed before it and the foam behind. parting.h describes the field.
in vec2 v_source; // in tiles

uniform sampler2D field;
uniform sampler2D light; // its alpha is the share of it that is not from flames
uniform sampler2D noise;
uniform vec4 field_map; // from tiles to each texture: scale, then offset
uniform vec4 light_map;
uniform float phase;      // from 0 to 1 in 400 seconds
uniform float pixel_size; // in tiles

out vec4 pixel;

const vec3 ABYSS = vec3(0.02, 0.09, 0.19);
const vec3 DEEPS = vec3(0.03, 0.27, 0.42);
const vec3 GREEN = vec3(0.08, 0.58, 0.60);
const vec3 GLASS = vec3(0.50, 0.92, 0.80);
const vec3 FOAM = vec3(1.0, 1.0, 0.96);
const vec3 FOAM_SHADE = vec3(0.50, 0.72, 0.78);
const vec3 EMBER = vec3(1.0, 0.52, 0.12);
const vec3 FIRE = vec3(1.25, 0.92, 0.42);

float rise(float from, float to, float value)
{
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// Like step(), but never sharper than a pixel, for a value in tiles.
float edge(float value, float softness)
{
    return clamp(value / (softness + pixel_size) + 0.5, 0.0, 1.0);
}

// A rounded wave from 0 to 1 and back, once for each whole number.
float wave(float x)
{
    return smoothstep(0.0, 1.0, abs(fract(x) * 2.0 - 1.0));
}

// Lays a colour over a premultiplied one.
vec4 cover(vec4 under, vec3 color, float opacity)
{
    return mix(under, vec4(color, 1.0), opacity);
}

// Each cell of a drifting grid may have a fish.
float find_fish(vec2 tile, float shoal)
{
    vec2 place = tile * vec2(1.0, 2.2);
    place.x -= phase * 320.0 + floor(place.y) * 0.37;

    vec2 cell = mod(floor(place), 64.0);
    float lot = fract(dot(cell, vec2(0.7549, 0.5698)) * (cell.x + 7.0));
    vec2 at = (fract(place) - 0.5 - (lot - 0.5) * vec2(0.2, 0.4)) * (2.6 + 1.6 * lot);
    float body = 0.42 * (1.0 - (at.x - 0.2) * (at.x - 0.2) * 2.0);
    float tail = min(-0.9 * at.x - 0.32, (at.x + 0.82) * 4.0);

    return rise(0.0, 0.16, max(body, tail) - abs(at.y)) * step(fract(lot * 17.0), shoal);
}

void main()
{
    vec2 tile = v_source;
    vec4 wall = texture(field, tile * field_map.xy + field_map.zw);
    vec2 foot = tile + wall.zw;
    float away = max(length(wall.zw), 0.3);
    // 1 close up, and 0 where fine detail would only be speckle.
    float near = rise(0.30, 0.08, pixel_size);

    // Great swells run along the wall, and the foam boils upwards.
    vec4 swell = texture(noise, tile / vec2(64.0, 80.0) + phase * vec2(4.0, 3.0));
    vec4 froth = texture(noise, tile / vec2(14.0, 12.0) + (swell.ra - 0.5) * 0.07 + phase * vec2(9.0, 22.0));
    vec4 spume = texture(noise, tile / vec2(7.0, 5.0) + froth.ar * 0.09 + phase * vec2(-20.0, 70.0));
    float roll = wave((foot.x + foot.y) / 13.0 + phase * 44.0 + swell.r * 0.9);
    float fleck = (spume.a - 0.5) * near;
    float boil = (froth.r - 0.5) * 1.4 + (froth.a - 0.5) * 0.6 * near;

    float inward = wall.x + (swell.a - 0.5) * 0.6 + 0.15 + 0.35 * roll * rise(1.5, 0.5, away);
    float wet = edge(inward, 0.0);
    float level = max(wall.y, 0.02) * (1.36 - 0.42 * swell.r - 0.17 * roll);
    float behind = away - away / level; // tiles past the crest
    float curl = level * level;

    // The water climbs the face, and leans with the wind as it nears the top.
    vec2 flow = foot + vec2(curl * curl * 1.1 + swell.a * 0.8, 0.0);
    vec4 stream = texture(noise, flow / 30.0 + vec2(0.0, level * 0.085 - phase * 9.0));
    vec4 ripple = texture(noise, flow / 13.0 + vec2(0.0, (curl + level) * 0.17 - phase * 22.0) + froth.ar * 0.03);
    float streak = (stream.r - 0.5) * 0.9 + (stream.a - 0.5) * 0.55;
    float lace = rise(0.16, 0.0, ripple.b) * near;
    float flame = 1.0 - texture(light, (foot + wall.zw * 0.3) * light_map.xy + light_map.zw).a;

    // The thinner the water, the more light comes through.
    float clarity = level + streak * (0.2 + 0.45 * level) + (roll - 0.5) * 0.16 + (ripple.a - 0.5) * 0.09;
    vec3 face = mix(ABYSS, DEEPS, rise(-0.05, 0.40, clarity));
    face = mix(face, GREEN, rise(0.35, 0.74, clarity));
    face = mix(face, GLASS, rise(0.68, 1.10, clarity));
    face += GLASS * lace * (0.04 + 0.34 * curl) * rise(0.3, 0.7, stream.r);

    // Reefs and fish show dimly within.
    float reef = rise(0.0, 0.03, swell.a * 0.42 + froth.r * 0.05 - 0.10 - level);
    float shoal = rise(0.52, 0.66, swell.r) * rise(0.2, 0.3, level) * rise(0.72, 0.6, level);
    face = mix(face, ABYSS, max(reef * 0.4, find_fish(tile + stream.ra * 0.3, shoal - 0.01) * 0.55 * near));

    // Flames glitter in it, in upright bands.
    float gleam = stream.a * 0.42 + ripple.a * 0.42 + fleck * 0.36 + lace * 0.10 + flame * 0.12 - 0.07;
    face = mix(face, EMBER, min(flame * 1.4, 1.0) * rise(0.42, 0.68, gleam) * 0.7);
    face = mix(face, FIRE, min(flame * 2.2, 1.0) * rise(0.60, 0.70, gleam));

    // The crest hangs over in ragged tongues, shades the water under it, and streams down it.
    float thickness = (0.3 + 0.75 * roll) * rise(-1.0, 4.0, away);
    float under = behind + thickness + boil * 0.7 + fleck * 0.6 + (ripple.r + stream.a - 1.0) * 1.5 * thickness;
    face *= 1.0 - 0.34 * rise(-0.8, 0.0, under);
    face = mix(face, FOAM, rise(0.0, 0.22, rise(-2.4, 0.0, under) * 0.5 + ripple.a * 0.6 + fleck * 0.25 - 0.74) * 0.5);
    vec3 foam = mix(FOAM_SHADE, FOAM, rise(-0.2, 0.8, under * 0.6 + boil * 0.5 + (froth.b - 0.2) * 0.6 * near + fleck * 0.6));
    foam *= mix(vec3(1.0), vec3(1.25, 0.95, 0.70), flame);

    // The bed is dark with wet, and light plays on it.
    float damp = rise(3.3, 0.0, max(away, -wall.x)) * (1.0 - wet);
    vec4 color = vec4(ABYSS, 1.0) * damp * damp * 0.8;
    color.rgb += GLASS * damp * rise(0.14, 0.0, froth.b + fleck * 0.15) * swell.a * 0.2 * near;

    // Behind the crest the sea is heaped up and netted with foam, and spray blows over it.
    float heap = rise(3.3, 0.0, behind) * wet;
    float net = heap * 0.62 - spume.b * 0.8 - 0.3 + boil * 0.4 + streak * 0.4;
    float spray = rise(2.4, 0.0, behind - streak * 3.5 - boil) * heap;
    color = cover(color, mix(DEEPS, GREEN, heap * heap), heap * 0.9);
    color = cover(color, FOAM, heap * rise(0.0, 0.3, net) * 0.5 * near + spray * spray * 0.45);
    color = cover(color, FOAM, rise(0.0, 0.06, fleck + spray * 0.3 - 0.42) * heap);

    float before_crest = wet * (1.0 - edge(behind - boil * 0.8 - fleck * 0.7 - 0.15, 0.2));
    color = cover(color, mix(face, foam, edge(under, 0.08)), before_crest);

    // It seethes where it meets the bed.
    float seethe = rise(0.75, 0.0, abs(inward - 0.1)) + boil * 0.6 + fleck * 0.9 - spume.b * 0.5 * near;
    pixel = cover(color, mix(FOAM_SHADE, FOAM, fleck + 0.3),
                  rise(0.35, 0.95, seethe) * rise(0.9, 0.5, abs(inward)) * rise(2.0, 1.2, away) * 0.8);
}
