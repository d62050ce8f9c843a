uniform sampler2D page;

noperspective in vec4 tint;
#if defined(TEXTURED) || defined(EXACT)
noperspective in vec2 point;
#endif
#ifdef EXACT
flat in vec4 bounds;
flat in float shape;
#endif

out vec4 color;

void main() {
#ifdef EXACT
    // Pixels from the edge of a rounded box, negative inside. Circles and lines are such boxes too.
    vec2 beyond = abs(point) - bounds.xy + bounds.z;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - bounds.z;
    float hole = bounds.w > 0.0 ? clamp(0.5 - edge - bounds.w, 0.0, 1.0) : 0.0;
    float coverage = clamp(0.5 - edge, 0.0, 1.0) - hole;
#ifdef TEXTURED
    vec4 sampled = textureLod(page, min(max(point, bounds.xy), bounds.zw), 0.0);
#else
    vec4 sampled = vec4(1.0);
#endif
    color = tint * (shape > 0.5 ? vec4(coverage) : sampled);
#elif defined(TEXTURED)
    color = tint * texture(page, point);
#else
    color = tint;
#endif
}
