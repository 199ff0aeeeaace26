#version 330 core

in vec3 local;
in vec4 data;

uniform vec3 paint;
uniform vec4 extent; // nose, tail, half width, belt height
uniform float braking;
uniform float wetness;

out vec4 fragment;

// Ripples blur it, so it needs only the paint's colour and a smear for the tail lamps.
void main() {
    float high = (local.z - extent.w + 0.12) / 0.2;
    float lamps = max(1.0 - high * high, 0.0) * smoothstep(0.15, 0.6, abs(local.y) / extent.z) *
                  (1.0 - smoothstep(0.1, 0.35, local.x - extent.y));
    float cover = 0.5 * wetness * (1.0 - smoothstep(0.3, 1.15 * extent.w, local.z));
    vec3 colour = 0.4 * sqrt(paint) * smoothstep(0.3, 0.6, local.z);
    fragment = gl_FrontFacing || data.x > 0.5
                   ? vec4(0.0)
                   : vec4(cover * colour + vec3(0.16 + 0.3 * braking, 0.01, 0.0) * wetness * lamps, cover);
}
