// Finishes a chunk of ground: tint, light, cliffs, shore and sea. relief.h describes the fields.
in vec2 v_source; // in tiles from the chunk's corner

uniform sampler2D albedo;
uniform sampler2D relief;
uniform sampler2D cliffs;
uniform sampler2D tints;
uniform sampler2D noise;
uniform vec4 albedo_map; // from v_source to each texture: scale, then offset
uniform vec4 field_map;
uniform vec2 origin;      // the chunk's corner, in tiles, less whole repeats of the noise
uniform float pixel_size; // in tiles
uniform float contour_step;

out vec4 pixel;

const vec2 SUN = vec2(-0.80, -0.60); // across the map, towards the light
const vec3 SUNLIGHT = vec3(1.15, 1.14, 1.10);
const vec3 SHADE = vec3(0.62, 0.52, 0.50);
const vec3 ROCK = vec3(0.76, 0.55, 0.38);
const vec2 CRAG_SCALE = vec2(1.0 / 8.0, 1.0 / 16.0);
const vec3 SHALLOWS = vec3(0.30, 0.70, 0.68);
const vec3 SEA = vec3(0.16, 0.52, 0.59);
const vec3 DEEPS = vec3(0.10, 0.36, 0.49);
const vec3 FOAM = vec3(0.97, 0.98, 0.93);

// Like step(), but a pixel wide for a value that changes by @rate a tile.
float edge(float at, float value, float rate)
{
    return clamp((value - at) / (rate * clamp(pixel_size, 0.02, 1.0)) + 0.5, 0.0, 1.0);
}

float fade(float from, float to, float value)
{
    return 1.0 - smoothstep(from, to, value);
}

vec3 light(vec3 color, float facing)
{
    return color * mix(vec3(1.0), facing > 0.0 ? SUNLIGHT : SHADE, abs(facing));
}

vec3 shade_hills(vec3 color, vec2 slope, float height)
{
    float facing = -dot(slope, SUN) * 0.42;

    facing = facing / (1.0 + 0.55 * abs(facing)) - 0.035 * min(length(slope), 4.0);
    return light(color, clamp(facing, -1.0, 1.3)) * (1.0 + clamp(height, 0.0, 64.0) * 0.0012);
}

// Weathered sandstone: upright crags, each lit on its sunny side, crossed by level beds.
vec3 paint_rock(vec2 tile, vec4 crag, float height, float sunny, float near)
{
    float towards_sun = texture(noise, (tile + SUN * 0.07) * CRAG_SCALE).b;
    vec4 grain = texture(noise, tile * vec2(1.0 / 8.0, 1.0 / 2.0));
    float bed = fract(tile.y * 2.625 + crag.g * 2.0 + grain.r * 0.9 - height * 0.04);
    float bulge = (sqrt(crag.b) - sqrt(towards_sun)) * 2.4 + (crag.g - 0.5) * 0.5;

    vec3 rock = light(ROCK, clamp(sunny * 0.55 - 0.22 + bulge * near, -1.15, 1.1));
    float detail = (1.0 + (grain.a - 0.5) * 0.30) * (0.70 + 0.30 * smoothstep(0.0, 0.13, crag.b)) *
                   (1.06 - 0.24 * smoothstep(0.55, 1.0, bed) * smoothstep(0.25, 0.6, grain.a));
    return rock * mix(0.94, detail, near);
}

vec3 add_cliffs(vec3 color, vec4 cliff, vec2 tile, float height, float near)
{
    vec2 downhill = cliff.zw / max(length(cliff.zw), 0.05);
    vec4 crag = texture(noise, tile * CRAG_SCALE);
    float ragged = (crag.g - 0.5 + crag.b * 0.3) * near;
    float sunny = dot(downhill, SUN);

    // 1 at the lip and -1 at the foot. The viewer is to the south, and sees more of a face that looks that way.
    float level = cliff.y / max(cliff.x, 0.05);
    float reach = 0.60 + 0.22 * downhill.y;
    float within = edge(0.40, cliff.x + ragged * 0.2, 1.0);
    float face = within * edge(-reach, level + ragged * 0.22, 1.5) * (1.0 - edge(reach, level + ragged * 0.12, 1.5));

    vec3 rock = paint_rock(tile, crag, height, sunny, near) * (0.74 + 0.34 * smoothstep(-reach, reach, level));

    // The lip catches the light. The foot is dark, and darker where the cliff faces away from the sun.
    float below = fade(-0.3, 0.1, level);
    float shadow = below * smoothstep(0.06, 0.58, cliff.x) * (0.40 + 0.75 * clamp(0.35 - sunny, 0.0, 1.0));
    float lip = (1.0 - below) * within * fade(reach, reach + 0.2, level);
    color = mix(light(color, -shadow), ROCK * 1.22, lip * 0.6);
    return mix(color, rock, face);
}

vec3 add_water(vec3 land, vec3 bed, float shore, float height, vec2 tile, float broad, float near)
{
    float ripple = texture(noise, vec2(tile.x, tile.y * 4.0 + broad * 2.5) / 16.0).a;
    float depth = -height;

    vec3 water = mix(SHALLOWS, SEA, smoothstep(3.0, 8.5, depth));
    water = mix(water, DEEPS, smoothstep(8.0, 26.0, depth));
    water = mix(bed * vec3(0.80, 0.90, 0.84), water, clamp(0.30 - shore * 0.45 + max(depth, 0.0) * 0.06, 0.0, 1.0));
    water *= 1.0 + (ripple - 0.5) * 0.15 * near;
    water += smoothstep(0.74, 0.90, ripple + broad * 0.15) * 0.11 * near * min(-shore, 1.0);

    // Surf needs open water behind it, and a pool has only a glint at its rim.
    float open = 0.2 + 0.8 * smoothstep(-0.2, 1.0, depth);
    float surf = fade(0.02, 0.10 + 0.16 * ripple + min(pixel_size, 0.5) * 0.5, -shore) * open;
    float backwash = fade(0.0, 0.09, abs(shore + 0.62 + (ripple - 0.5) * 0.3)) * smoothstep(0.35, 0.7, ripple);
    water = mix(water, FOAM, max(surf * 0.9, backwash * open * 0.45) * (0.35 + 0.65 * near));

    land *= mix(vec3(0.76, 0.72, 0.66), vec3(1.0), smoothstep(0.04, 0.42, shore));
    return mix(water, land, edge(0.0, shore, 0.9));
}

vec3 add_contours(vec3 color, float height)
{
    float level = (height + 0.5) / contour_step;
    float distance = abs(fract(level + 0.5) - 0.5) / max(fwidth(level), 1e-5);
    bool major = mod(floor(level + 0.5), 4.0) == 0.0;
    float line = clamp((major ? 1.5 : 1.0) - distance, 0.0, 1.0) * fade(0.25, 0.6, fwidth(level));

    return mix(color, vec3(0.25, 0.12, 0.04), line * (major ? 0.75 : 0.5));
}

void main()
{
    vec2 tile = origin + v_source;
    vec2 in_field = v_source * field_map.xy + field_map.zw;
    vec4 land = texture(relief, in_field);
    float broad = texture(noise, tile / 16.0).r - 0.5;
    // 1 close up, and 0 where fine detail would only be speckle.
    float near = fade(0.06, 0.26, pixel_size);

    vec3 bed = texture(albedo, v_source * albedo_map.xy + albedo_map.zw).rgb * (1.0 + broad * 0.09 * near);
#ifdef TINTS
    vec4 tint = texture(tints, in_field);
    // Mixing in proportion to the ground's brightness keeps its texture.
    bed = bed * (1.0 - tint.a) + tint.rgb * (0.45 + 0.75 * bed.g);
#endif
    vec3 color = shade_hills(bed, land.zw, land.y);
#ifdef CLIFFS
    color = add_cliffs(color, texture(cliffs, in_field), tile, land.y, near);
#endif
    float dry = 1.0;
#ifdef WATER
    float shore = land.x + (broad * 0.3 + (texture(noise, tile / 8.0).r - 0.5) * 0.7) * near;
    color = add_water(color, bed, shore, land.y, tile, broad, near);
    dry = clamp(1.0 + shore, 0.0, 1.0);
#endif
#ifdef CONTOURS
    color = add_contours(color, land.y);
#endif
    pixel = vec4(color, dry);
}
