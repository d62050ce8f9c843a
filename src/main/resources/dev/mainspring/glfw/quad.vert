// Makes one corner of a quad from the quad's eight words (see DrawList and Fill). There are no vertex attributes.
// TEXTURED, SHAPES and REGIONS are 0 unless the batch needs them, since a software renderer pays for every line.

uniform usamplerBuffer quads;
uniform vec4 view;    // the centre, and clip units in a unit
uniform vec2 pixel;   // units in a pixel, and 1 for y up or -1 for y down
uniform vec2 texel;   // the size of a texel of the page

noperspective out vec4 tint;
noperspective out vec2 point; // in the page; for a shape, in pixels from its centre
flat out vec4 bounds;         // what may be sampled; for a shape, its half size, radius and outline in pixels
flat out float shape;

vec2 unpack(uint bits) {
    return vec2(int(bits & 16383u), int(bits >> 14 & 16383u));
}

void main() {
    int quad = gl_VertexID >> 2;
    vec4 box = uintBitsToFloat(texelFetch(quads, 2 * quad));
    uvec4 words = texelFetch(quads, 2 * quad + 1);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec2 offset = vec2(corner.x - 0.5, 0.5 - corner.y) * box.zw;
    uint first = words.z >> 2 & 0xfffffffu;
    uint second = words.w >> 4;

    // A hair inside the region, so that rounding never picks a neighbour's texel
    point = mix(unpack(first) + 1.0 / 512.0, unpack(second) - 1.0 / 512.0, corner) * texel;
    bounds = vec4(unpack(first) + 0.5, unpack(second) - 0.5) * texel.xyxy;
    shape = 0.0;
#if SHAPES
    if ((words.z & 0xc0000002u) == 2u && (words.w & 15u) == 0u) {
        shape = 1.0;
        offset += sign(offset) * pixel.x; // room for the soft edge
        point = offset / pixel.x;
        bounds = vec4(box.zw * 0.5, uintBitsToFloat(uvec2(first, second) << 3)) / pixel.x;
        bounds.z = min(bounds.z, min(bounds.x, bounds.y));
    }
#endif

    vec4 color = vec4(ivec4(uvec4(words.y) >> uvec4(16, 8, 0, 24) & 255u)) / 255.0;
    // With premultiplied alpha, light that covers nothing is added
    tint = vec4(color.rgb * color.a, (words.z & 1u) == 0u ? color.a : 0.0);

    float angle = uintBitsToFloat(words.x);
    vec2 turn = angle == 0.0 ? vec2(1.0, 0.0) : vec2(cos(angle), sin(angle));
    offset = vec2(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
    gl_Position = vec4(((box.xy - view.xy) * vec2(1.0, pixel.y) + offset) * view.zw, 0.0, 1.0);
}
