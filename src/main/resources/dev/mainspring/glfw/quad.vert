// Makes one corner of a quad from the quad's eight words (see DrawList and Fill). There are no vertex attributes.
// The switches of QuadProgram are 0 unless the batch needs them, since a software renderer pays for every line.

uniform usamplerBuffer quads;
uniform int firstQuad;   // not a base vertex, which gl_VertexID leaves out on some Macs
uniform vec4 view;       // the centre, pixels in a unit, and 1 for y up or -1 for y down
uniform vec2 halfWindow; // in pixels
uniform float grid;      // steps in a unit: a power of two, with several hundred steps to a pixel
uniform vec3 texel;      // the size of a texel of the page, and the finest level that its texture has

noperspective out vec4 tint;
noperspective out vec2 point; // in the page, in texels if MIPMAPS; for a shape, in pixels from its centre
flat out vec4 bounds;         // what may be sampled; for a shape, its half size, radius and outline in pixels
flat out float shape;
flat out vec4 shrink;         // the mipmap level, how many samples a pixel takes, and the step between them

vec2 unpack(uint bits) {
    return vec2(int(bits & 16383u), int(bits >> 14 & 16383u));
}

#if MIPMAPS
// From how many texels a pixel covers along each side of the region
vec4 chooseMipmap(vec2 low, vec2 high, vec2 covered) {
    float most = max(covered.x, covered.y);
    float least = max(min(covered.x, covered.y), 1.0);
    // A region that is shrunk more along one side takes several samples along it, so the other side stays sharp
    float samples = most > SHRUNK ? min(floor(most / least + 0.5), 8.0) : 1.0;
    float span = max(most / samples, least);
    // A level serves alone until it is itself shrunk that much, which is sharper than blending all the way
    float level = floor(log2(span));
    level += clamp((span / exp2(level) - SHRUNK) / (2.0 - SHRUNK), 0.0, 1.0);
    // The coarsest level that still has a texel wholly within the region
    float coarsest = floor(log2(max(min(high.x - low.x, high.y - low.y), 1.0)) + 0.001);
    float block = float(1 << int(coarsest));
    coarsest -= any(greaterThanEqual(ceil(low / block), floor(high / block))) ? 1.0 : 0.0;
    vec2 stride = (covered.x > covered.y ? vec2(most, 0.0) : vec2(0.0, most)) / samples;
    return vec4(max(min(level, coarsest), texel.z), samples, stride);
}
#endif

void main() {
    int quad = firstQuad + (gl_VertexID >> 2);
    vec4 box = uintBitsToFloat(texelFetch(quads, 2 * quad));
    uvec4 words = texelFetch(quads, 2 * quad + 1);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec2 offset = vec2(corner.x - 0.5, 0.5 - corner.y) * box.zw;
    uint first = words.z >> 2 & 0xfffffffu;
    uint second = words.w >> 4;
    vec2 low = unpack(first);
    vec2 high = unpack(second);
    bool image = (words.z >> 30 | words.w & 15u) != 0u;

    // A hair inside the region, so that rounding never picks a neighbour's texel
    point = mix(low + 1.0 / 512.0, high - 1.0 / 512.0, corner);
#if MIPMAPS
    bounds = vec4(low, high);
    shrink = image ? chooseMipmap(low, high, (high - low) / max(abs(box.zw) * view.z, 0.001)) : vec4(0.0);
#else
    point *= texel.xy;
    bounds = vec4(low + 0.5, high - 0.5) * texel.xyxy;
    shrink = vec4(0.0);
#endif
    shape = 0.0;
#if SHAPES
    if (!image && (words.z & 2u) != 0u) {
        shape = 1.0;
        offset += sign(offset) / view.z; // room for the soft edge
        point = offset * view.z;
        bounds = vec4(box.zw * 0.5, uintBitsToFloat(uvec2(first, second) << 3)) * view.z;
        bounds.z = min(bounds.z, min(bounds.x, bounds.y));
    }
#endif

    vec4 color = vec4(ivec4(uvec4(words.y) >> uvec4(16, 8, 0, 24) & 255u)) / 255.0;
    // With premultiplied alpha, light that covers nothing is added
    tint = vec4(color.rgb * color.a, (words.z & 1u) == 0u ? color.a : 0.0);

    float angle = uintBitsToFloat(words.x);
    float quarters = angle * 0.63661977;
    bool upright = abs(quarters - roundEven(quarters)) < 0.00001;
    vec2 turn = vec2(cos(angle), sin(angle));
    turn = upright ? roundEven(turn) : turn;
    offset = vec2(offset.x * turn.x - offset.y * turn.y, (offset.x * turn.y + offset.y * turn.x) * view.w) * grid;

    // Two tiles must get the very same number for the edge that they share, or the background shows between them. In
    // whole steps of the grid the sum is exact. A size such as 0.1 is no whole number of steps, and its tiles were
    // placed with rounding errors too, so it grows by a little more than those.
    vec2 centre = box.xy * grid;
    vec2 eye = roundEven(view.xy * grid);
    vec2 exact = roundEven(centre) - eye + offset;
    vec2 grown = centre - eye + offset + sign(offset) * (abs(centre) + abs(eye) + abs(offset)) / 4194304.0;
    vec2 pixels = mix(grown, exact, equal(offset, roundEven(offset))) * (vec2(1.0, view.w) * (view.z / grid));
#if NEAREST
    // On whole pixels, every texel gets its share of them. Halves are common, so the rounding point is beside them.
    pixels = upright && image ? floor(pixels + halfWindow + 15.0 / 32.0) - halfWindow : pixels;
#endif
    gl_Position = vec4(pixels / halfWindow, 0.0, 1.0);
}
