// The body's size, and the openings for its wheels.

uniform vec4 extent; // nose, tail, half width, belt height
uniform vec4 axles;  // wheelbase, front and rear radius, tyre width

float outsideArch(vec3 at) {
    float front = distance(at.xz, vec2(0.0, axles.y)) - axles.y;
    float rear = distance(at.xz, vec2(-axles.x, axles.z)) - axles.z;
    return abs(at.y) < extent.z - axles.w - 0.18 ? 1.0 : min(front, rear) - 0.04;
}
