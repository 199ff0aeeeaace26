#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec3 position;

// All the ground beside the road: mown grass, or slabs of asphalt.
void main() {
    Grain grain = grainAt(position.xy);
    vec2 cell = (position.xy + groundOffset) / 10.0;
    vec2 pixel = fwidth(cell) + 0.004;
    vec2 inCell = abs(fract(cell) - 0.5);
    vec2 joints = max(1.0 - inCell / pixel, 0.0) * 0.004 / pixel;
    float mown = clamp((inCell.x - 0.25) / (pixel.x + 0.03), -1.0, 1.0);
    vec3 albedo = mix(grass(grain) * (1.0 + 0.09 * mown),
                      asphalt(grain) * (1.0 + 2.0 * max(joints.x, joints.y)), paved);
    fragment = litGround(albedo, paved, grain, position);
}
