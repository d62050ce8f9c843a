// The linker drops the inputs that a variant does not read.

uniform sampler2D page;

noperspective in vec4 tint;
noperspective in vec2 point;
flat in vec4 bounds;
flat in float shape;

out vec4 color;

void main() {
#if REGIONS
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
