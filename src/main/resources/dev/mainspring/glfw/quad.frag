// The linker drops the inputs that a variant does not read.

uniform sampler2D page;
uniform vec3 texel;

noperspective in vec4 tint;
noperspective in vec2 point;
flat in vec4 bounds;
flat in float shape;
flat in vec4 shrink;

out vec4 color;

#if MIPMAPS
// Reads only those texels of a level that lie wholly within the region, so that no neighbour bleeds in
vec4 sampleLevel(vec2 at, int level) {
    float perBlock = 1.0 / float(1 << level);
    vec2 inside = min(max(at * perBlock, ceil(bounds.xy * perBlock) + 0.5), floor(bounds.zw * perBlock) - 0.5);
    vec2 size = max(floor((1.0 / texel.xy + 0.5) * perBlock), 1.0);
    return textureLod(page, inside / size, float(level) - texel.z);
}

vec4 sampleMipmaps() {
    int level = int(shrink.x);
    float blend = fract(shrink.x);
    vec2 at = point - shrink.zw * (shrink.y - 1.0) * 0.5;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < int(shrink.y); i++) {
        sum += mix(sampleLevel(at, level), sampleLevel(at, level + 1), blend);
        at += shrink.zw;
    }
    // Plain colour takes no samples
    return shrink.y > 0.0 ? sum / shrink.y : vec4(1.0);
}
#endif

void main() {
#if MIPMAPS
    vec4 fill = sampleMipmaps();
#elif REGIONS
    vec4 fill = texture(page, min(max(point, bounds.xy), bounds.zw));
#elif TEXTURED
    vec4 fill = texture(page, point);
#else
    vec4 fill = vec4(1.0);
#endif

#if SHAPES
    // Pixels from the edge of a rounded box, negative inside. Circles and lines are such boxes too.
    vec2 beyond = abs(point) - bounds.xy + bounds.z;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - bounds.z;
    float hole = bounds.w > 0.0 ? clamp(0.5 - edge - bounds.w, 0.0, 1.0) : 0.0;
    fill = shape > 0.5 ? vec4(clamp(0.5 - edge, 0.0, 1.0) - hole) : fill;
#endif

    color = tint * fill;
}
