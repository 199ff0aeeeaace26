#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec4 data; // 1 where it is mown, and the tint of the meadow

// All the ground beyond the verges. Paving is laid in slabs.
void main() {
    Grain grain = grainHere();
    vec2 cell = (position.xy + groundOffset) / 10.0;
    vec2 pixel = fwidth(cell) + 0.004;
    vec2 inCell = abs(fract(cell) - 0.5);
    vec2 joints = max(1.0 - inCell / pixel, 0.0) * 0.004 / pixel;
    float mown = clamp((inCell.x - 0.25) / (pixel.x + 0.03), -1.0, 1.0);
    float pattern = 1.0 + 0.09 * mown * data.x + 2.0 * max(joints.x, joints.y) * step(0.85, darkTone.a);
    fragment =
        litGround(surfaceColour(grain) * pattern * (1.0 + data.y * vec3(0.55, 0.33, 0.2)), darkTone.a, grain);
}
